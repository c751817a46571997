#include "common/base/memory.h"
#include "tests/test.h"

TEST(an_array_keeps_its_items_as_it_grows)
{
    ARRAY(int) squares = {0};
    for (int i = 0; i < 1000; i++)
        ARRAY_PUSH(squares, i * i);
    assert_int_equal(squares.count, 1000);
    for (int i = 0; i < 1000; i++)
        assert_int_equal(squares.items[i], i * i);
    free(squares.items);
}

TEST(an_arena_gives_zeroed_aligned_room_of_any_size)
{
    Arena arena = {0};
    const char *first = arena_copy_text(&arena, "kept");
    for (size_t size = 1; size < 300000; size *= 3) {
        unsigned char *room = arena_new(&arena, size, 1);
        assert_int_equal((uintptr_t)room % _Alignof(max_align_t), 0);
        assert_int_equal(room[0] | room[size - 1], 0);
        room[size - 1] = 0xff;
    }
    assert_string_equal(first, "kept");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_keeps_its_items_as_it_grows),
        cmocka_unit_test(an_arena_gives_zeroed_aligned_room_of_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
