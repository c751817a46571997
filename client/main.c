/* race24: finds the command that was asked for, and answers --help and --version. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/cli/cli.h"
#include "client/cli/commands.h"
#include "client/terminal/commands.h"
#include "common/memory.h"

typedef struct {
    const char *name, *arguments, *summary;
    const char *help; /* the manual pages are made from its layout */
    int (*run)(int argc, char **argv);
} Command;

static const Command commands[] = {
    {"join", "[HOST[:PORT]] [--name NAME] [--room CODE] [--plain]", "Play in a class's match",
     "Given no address, it looks for a server on this network. Run again, it takes the same seat.\n"
     "Type an answer and press Enter, or click. The other keys are shown on the screen.\n"
     "\n"
     "Options:\n"
     "  --name NAME   Your name (default: ask)\n"
     "  --room CODE   The room, if the server has several\n"
     "  --port N      The port to use or to look on (default 2424)\n"
     "  --plain       Work line by line, for scripts and screen readers; type help for the words\n"
     "\n"
     "Examples:\n"
     "  race24 join\n"
     "  race24 join 192.168.1.20 --name Ana\n"
     "  race24 join [fd00::5]:2424 --plain\n",
     join_main},
    {"host", "[HOST[:PORT]] [--host-key KEY] [--room CODE] [--plain]", "Run a match as the teacher",
     "Given no address, it uses the server on this computer. Enter alone starts the match or goes\n"
     "on with it, and help lists the commands. From a pipe it runs a command a line, and exits 1\n"
     "if any failed.\n"
     "\n"
     "Options:\n"
     "  --host-key KEY   The server's key (default: $RACE24_HOST_KEY, or ask)\n"
     "  --room CODE      The room (default: the server's first)\n"
     "  --plain          Work line by line, for scripts and screen readers\n"
     "\n"
     "Examples:\n"
     "  race24 host 192.168.1.20\n"
     "  printf 'set mode race\\ndeal 3 3 8 8\\n' | race24 host --host-key KEY\n",
     host_main},
    {"solo", "[--solvable] [--difficulty LEVEL] [--cards \"3 3 8 8\"] [OPTIONS]",
     "Practise alone, with no server",
     "It deals any four cards of 1 to 9. Some hands are impossible: call them with Give Up.\n"
     "\n"
     "Options:\n"
     "  --solvable           Deal only hands that have a solution\n"
     "  --difficulty LEVEL   easy, medium or hard, which imply --solvable; or mixed (default)\n"
     "  --cards CARDS        Start with this hand\n"
     "  --target T           The number to make (default 24)\n"
     "  --plain              Work line by line, for scripts and screen readers\n"
     "\n"
     "Examples:\n"
     "  race24 solo --difficulty easy\n"
     "  echo \"8/(3-8/3)\" | race24 solo --cards \"3 3 8 8\"\n",
     solo_main},
    {"solve", "[--target T] [--all] [--json] [OPTIONS] [CARD...]", "Solve a hand of any size",
     "Given no cards, it reads one hand a line from standard input.\n"
     "\n"
     "Options:\n"
     "  --target T          The number to make (default 24)\n"
     "  --all               List one solution for each distinct method\n"
     "  --rule RULE         any (default); whole: no fractions; chain: each step takes the\n"
     "                      result so far, then a card; whole-chain: both\n"
     "  --steps             Print each step before the expression\n"
     "  --timeout SECONDS   Stop searching a hand after this long (default 30; 0: never)\n"
     "  --memory MIB        The most memory that a search may take (default 900)\n"
     "  --json              Print each answer as one line of JSON\n"
     "\n"
     "Examples:\n"
     "  race24 solve 3 3 8 8\n"
     "  race24 solve --target 100 --all 1 2 3 4 5\n"
     "  race24 solve --json < hands.txt\n",
     solve_main},
    {"rate", "[--target T] [--json] [CARD...]", "Say how hard a hand is for people",
     "It gives 3 to 6 cards a difficulty from 0 to 1, and 1 to 3 dots.\n"
     "Given no cards, it reads one hand a line from standard input.\n"
     "\n"
     "Options:\n"
     "  --target T   The number to make (default 24)\n"
     "  --json       Print each answer as one line of JSON\n"
     "\n"
     "Examples:\n"
     "  race24 rate 3 3 8 8\n"
     "  race24 rate --json < hands.txt\n",
     rate_main},
    {"check", "[--target T] [--json] [--cards \"3 3 8 8\" EXPRESSION]", "Judge an answer",
     "Given no cards, it reads lines from standard input: the cards, a tab, the expression.\n"
     "\n"
     "Options:\n"
     "  --cards CARDS   The dealt cards\n"
     "  --target T      The number to make (default 24)\n"
     "  --json          Print each verdict as one line of JSON\n"
     "\n"
     "Examples:\n"
     "  race24 check --cards \"3 3 8 8\" \"8/(3-8/3)\"\n"
     "  race24 check --json < attempts.tsv\n",
     check_main},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: race24 COMMAND [ARGUMENTS]\n\n"
          "Play the 24 game with a class or alone, and solve, rate and check hands.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(stream, "  %-7s %s\n", commands[i].name, commands[i].summary);
    fputs("\nOptions:\n"
          "  --help      Show this help, or after a command, that command's\n"
          "  --version   Show the version\n\n"
          "Exit status:\n"
          "  0   Yes\n"
          "  1   No: no solution, or a wrong answer\n"
          "  2   Bad usage or input\n"
          "  3   Stopped at a limit\n",
          stream);
}

static int print_help(const Command *command)
{
    printf("Usage: race24 %s %s\n\n%s.\n%s", command->name, command->arguments, command->summary,
           command->help);
    return CLI_YES;
}

static const Command *find_command(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(name, commands[i].name) == 0)
            return &commands[i];
    return NULL;
}

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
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
    bool wants_help = is_help(argv[1]) || strcmp(argv[1], "help") == 0;
    if (wants_help && argc == 2) {
        print_usage(stdout);
        return CLI_YES;
    }
    const char *name = argv[wants_help ? 2 : 1];
    const Command *command = find_command(name);
    if (!command)
        return cli_fail("", "unknown command \"%.40s\". Try \"race24 --help\".", name);
    for (int i = 2; i < argc && strcmp(argv[i], "--") != 0; i++)
        wants_help |= is_help(argv[i]);
    return wants_help ? print_help(command) : command->run(argc - 1, argv + 1);
}

int main(int argc, char **argv)
{
    int status = run(argc, argv);
    /* Answers that were lost to a full disk must not look like success. */
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_fail("", "cannot write the output: %s", strerror(errno));
    return status;
}
