#include "server/options.h"

#include <string.h>

#include "server/keys.h"
#include "server/net/lan/network.h"
#include "tests/test.h"

#define ARGUMENTS(...)                                             \
    (int)COUNT_OF(((char *[]){"server", __VA_ARGS__})), (char *[]) \
    {                                                              \
        "server", __VA_ARGS__                                      \
    }

static Options accepted(int argc, char **argv)
{
    Options options;
    char error[WORDS_TEXT_SIZE];
    if (!options_read(argc, argv, &options, error))
        fail_msg("%s", error);
    return options;
}

static void refused(const char *cause, int argc, char **argv)
{
    Options options;
    char error[WORDS_TEXT_SIZE];
    assert_false(options_read(argc, argv, &options, error));
    if (!strstr(error, cause))
        fail_msg("\"%s\" does not say \"%s\"", error, cause);
}

TEST(reads_values_apart_or_attached)
{
    Options options = accepted(ARGUMENTS("--bind", "::1", "--host-key=a=b", "--no-browser",
                                         "--mode=race", "--target", "-5", "--table-size", "3"));
    assert_string_equal(options.bind, "::1");
    assert_string_equal(options.host_key, "a=b");
    assert_true(options.no_browser);
    assert_int_equal(options.port, 2424);
    assert_string_equal(options.settings.mode, "race");
    assert_int_equal(options.settings.target.value, -5);
    assert_int_equal(options.settings.table_size.value, 3);
    assert_false(options.settings.rounds.set);
}

TEST(reads_a_switch_in_every_form)
{
    Configure settings = accepted(ARGUMENTS("--decoys", "--no-auto-next", "--hints=off", "--bonus",
                                            "false", "--ladder", "true", "--practice"))
                             .settings;
    assert_true(settings.decoys.value && settings.ladder.value && settings.practice.value);
    assert_true(settings.auto_next.set && settings.hints.set && settings.bonus.set);
    assert_false(settings.auto_next.value || settings.hints.value || settings.bonus.value);
}

TEST(names_the_cause_of_each_refusal)
{
    refused("no option --colour", ARGUMENTS("--colour"));
    refused("no option --no-rounds", ARGUMENTS("--no-rounds"));
    refused("\"serve\" is neither", ARGUMENTS("serve"));
    refused("--port needs a value", ARGUMENTS("--port"));
    refused("--data needs a value", ARGUMENTS("--data", "--no-browser"));
    refused("--host-key needs a value", ARGUMENTS("--host-key", ""));
    refused("0 to 65535, not \"65536\"", ARGUMENTS("--port", "65536"));
    refused("takes no value", ARGUMENTS("--no-decoys=off"));
    refused("--bind takes an address", ARGUMENTS("--bind", "10.0.0"));
    refused("with no path", ARGUMENTS("--host-name", "https://school.example/race24"));
    refused("--host-name takes", ARGUMENTS("--host-name", "a,,b"));
    refused("up to 8 names", ARGUMENTS("--host-name", "a,b,c,d,e,f,g,h,i"));
    refused("--language", ARGUMENTS("--language", "tlh"));
    refused("rounds", ARGUMENTS("--rounds", "-1"));
    refused("mode", ARGUMENTS("--mode", "solo"));
    refused("decoys", ARGUMENTS("--decoys", "maybe"));
    refused("no option --[2J", ARGUMENTS("--\x1b[2J"));
}

TEST(knows_a_weak_key_and_a_port_that_browsers_block)
{
    const char *const weak[] = {"x", "teacher", "password1234", "1234567890123456",
                                "abababababababababab"};
    for (size_t i = 0; i < COUNT_OF(weak); i++)
        assert_true(keys_is_weak(weak[i]));
    assert_false(keys_is_weak("plum violin otter") || keys_is_weak("9f2c41d07be3a586"));
    assert_true(network_browsers_block(6000) && network_browsers_block(10080));
    assert_false(network_browsers_block(2424) || network_browsers_block(80));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_values_apart_or_attached),
        cmocka_unit_test(reads_a_switch_in_every_form),
        cmocka_unit_test(knows_a_weak_key_and_a_port_that_browsers_block),
        cmocka_unit_test(names_the_cause_of_each_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
