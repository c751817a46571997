#include "tests/test.h"

#include "common/base/rng.h"

/* RFC 8439, appendix A.1: the first 16 bytes of test vectors 1, 2 and 3. */
TEST(the_stream_is_chacha20)
{
    uint8_t key[RNG_SEED_BYTES] = {0};
    uint8_t stream[128];
    Rng rng;
    rng_seed(&rng, key);
    rng_bytes(&rng, stream, 7);
    rng_bytes(&rng, stream + 7, sizeof stream - 7);
    assert_memory_equal(stream, "\x76\xb8\xe0\xad\xa0\xf1\x3d\x90\x40\x5d\x6a\xe5\x53\x86\xbd\x28",
                        16);
    assert_memory_equal(stream + 64,
                        "\x9f\x07\xe7\xbe\x55\x51\x38\x7a\x98\xba\x97\x7c\x73\x2d\x08\x0d", 16);

    key[31] = 1;
    rng_seed(&rng, key);
    rng_bytes(&rng, stream, sizeof stream);
    assert_memory_equal(stream + 64,
                        "\x3a\xeb\x52\x24\xec\xf8\x49\x92\x9b\x9d\x82\x8d\xb1\xce\xd4\xdd", 16);
}

TEST(numbers_are_little_endian_on_every_platform)
{
    Rng rng;
    rng_seed_number(&rng, 0);
    assert_int_equal(rng_next(&rng), 0x903df1a0ade0b876U);
}

/* The values are those of release 1.0.0. */
TEST(a_seed_gives_the_released_stream_and_a_copy_repeats_it)
{
    Rng rng;
    rng_seed_number(&rng, 0x0123456789abcdefU);
    assert_int_equal(rng_next(&rng), 0x4fb0e90c4f17ff81U);
    uint8_t skipped[1001];
    rng_bytes(&rng, skipped, sizeof skipped);
    assert_int_equal(rng_next(&rng), 0xdd84a7dcae7422bbU);

    Rng copy = rng;
    uint64_t digest = 0;
    for (uint64_t bound = 1; bound <= 10000; bound++) {
        uint64_t draw = rng_below(&rng, bound);
        assert_int_equal(rng_below(&copy, bound), draw);
        digest = digest * 31 + draw;
    }
    assert_int_equal(digest, 0x15128e63b706517cU);
}

/* A plain remainder would give the lowest third half of the draws. */
TEST(a_huge_bound_is_not_biased)
{
    const uint64_t third = UINT64_C(1) << 62;
    Rng rng;
    rng_seed_number(&rng, 7);
    int counts[3] = {0};
    for (int i = 0; i < 6000; i++)
        counts[rng_below(&rng, 3 * third) / third]++;
    for (int i = 0; i < 3; i++)
        assert_in_range(counts[i], 1850, 2150);
    assert_int_equal(rng_below(&rng, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_chacha20),
        cmocka_unit_test(numbers_are_little_endian_on_every_platform),
        cmocka_unit_test(a_seed_gives_the_released_stream_and_a_copy_repeats_it),
        cmocka_unit_test(a_huge_bound_is_not_biased),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
