/* race24: finds the command that was asked for, and answers --help and --version. */
#include <string.h>

#include "client/cli/commands.h"
#include "client/terminal/io/commands.h"

static const CliCommand *const commands[] = {
    &join_command,  &host_command, &screen_command, &solo_command,
    &solve_command, &rate_command, &check_command,  NULL,
};

static void print_usage(FILE *out)
{
    fputs("Usage: race24 COMMAND [ARGUMENTS]\n\n"
          "Play the 24 game with a class or alone, and solve, rate and check hands.\n\n",
          out);
    cli_list(out, commands);
    fputs("\nOptions:\n"
          "  --help      Show this help, or after a command, that command's\n"
          "  --version   Show the version\n\n"
          "Examples:\n"
          "  race24 join --name Ana\n"
          "  race24 solo\n"
          "  race24 solve 3 3 8 8\n\n"
          "Exit status:\n"
          "  0   Yes\n"
          "  1   No: no solution, or a wrong answer\n"
          "  2   Bad usage or input\n"
          "  3   Stopped at a limit\n",
          out);
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return CLI_BAD_INPUT;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("race24 " RACE24_VERSION);
        return CLI_YES;
    }
    bool wants_help = cli_is_help(argv[1]) || strcmp(argv[1], "help") == 0;
    if (wants_help && argc == 2) {
        print_usage(stdout);
        return CLI_YES;
    }
    const char *word = argv[wants_help ? 2 : 1];
    const CliCommand *command = cli_find(commands, word);
    if (!command)
        return cli_fail("race24", "unknown command \"%.40s\". Try \"race24 --help\".", word);
    return wants_help ? cli_help(command) : cli_run(command, argc - 1, argv + 1);
}

int main(int argc, char **argv)
{
    return cli_main("race24", run, argc, argv);
}
