#include <string.h>

#include "protocol/settings.h"
#include "tests/test.h"

static const char *refusal_of(const char *name, const char *value)
{
    Settings settings = settings_default();
    Configure change = {0};
    Phrase why = {.key = "accepted"};
    if (settings_read(&change, settings_find(name), value, &why))
        settings_apply(&settings, &change, &why);
    return why.key;
}

TEST(the_defaults_are_those_that_outside_programs_rely_on)
{
    Settings settings = settings_default();
    assert_int_equal(settings.mode, MODE_EVERYONE);
    assert_int_equal(settings.rounds, 10);
    assert_int_equal(settings.seconds, 60);
    assert_int_equal(settings.target, 24);
    assert_int_equal(settings.table_size, 4);
    assert_true(settings.auto_next && !settings.decoys);
}

TEST(choices_stand_in_the_order_of_their_enums)
{
    assert_int_equal(settings_choice(settings_find("mode"), "tables"), MODE_TABLES);
    assert_int_equal(settings_choice(settings_find("difficulty"), "easy"), DIFFICULTY_EASY);
    assert_int_equal(settings_choice(settings_find("difficulty"), "rising"), DIFFICULTY_RISING);
    assert_int_equal(settings_choice(settings_find("seating"), "rating"), SEATING_RATING);
    assert_int_equal(settings_choice(settings_find("teams"), "auto"), TEAMS_AUTO);
}

TEST(a_bad_value_is_refused_with_its_cause)
{
    assert_string_equal(refusal_of("hand-size", "6"), "accepted");
    assert_string_equal(refusal_of("hand_size", "7"), "error.range");
    assert_string_equal(refusal_of("rounds", "3.5"), "error.range");
    assert_string_equal(refusal_of("mode", "rac"), "error.choice");
    assert_string_equal(refusal_of("mode", "race|tables"), "error.choice");
    assert_string_equal(refusal_of("decoys", "maybe"), "error.choice");
    assert_string_equal(refusal_of("card_min", "10"), "error.card_range");
    assert_null(settings_find("round"));
}

TEST(stored_text_gives_the_same_settings_back)
{
    Arena arena = {0};
    Settings settings = settings_default();
    Configure change = {.mode = "race",
                        .target = SOME_INT(-5),
                        .hints = SOME_BOOL(false),
                        .hands = "99 99 99 99 99 99\r\n0,1,2"};
    Phrase why;
    assert_true(settings_apply(&settings, &change, &why));
    const char *text = settings_to_text(&settings, &arena);
    assert_non_null(strstr(text, "\nhands=99 99 99 99 99 99; 0 1 2\n"));
    Settings back = settings_from_text(text);
    assert_string_equal(settings_to_text(&back, &arena), text);
    assert_int_equal(back.target, -5);
    assert_int_equal(settings_from_text("later=1\nrounds=x\nseconds=5\n").seconds, 5);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_those_that_outside_programs_rely_on),
        cmocka_unit_test(choices_stand_in_the_order_of_their_enums),
        cmocka_unit_test(a_bad_value_is_refused_with_its_cause),
        cmocka_unit_test(stored_text_gives_the_same_settings_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
