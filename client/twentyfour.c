/* TwentyFour TARGET NUM1...: prints a solution, a step to a line. Other programs read its three
 * fixed messages, so they go to standard output and never change. */
#include <stdio.h>
#include <string.h>

#include "client/cli/solve_watch.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/solver/write.h"
#include "program/cli.h"

static const char help[] = "Usage: TwentyFour TARGET NUM1...\n"
                           "\n"
                           "Makes TARGET from the numbers, each used once, with + - * and /.\n"
                           "Prints one step a line. For more options, see race24 solve.\n"
                           "\n"
                           "Options:\n"
                           "  --help      Show this help\n"
                           "  --version   Show the version\n"
                           "\n"
                           "Examples:\n"
                           "  TwentyFour 24 3 3 8 8\n"
                           "  TwentyFour 100 1 2 3 4 5\n"
                           "\n"
                           "Exit status:\n"
                           "  0   Solved\n"
                           "  1   No solution exists\n"
                           "  2   Bad usage or input\n"
                           "  3   Stopped at a limit\n";

static int refuse(const char *reason)
{
    printf("%s\nUsage: TwentyFour TARGET NUM1...\n", reason);
    return CLI_BAD_INPUT;
}

static void print_line(void *context, const char *text)
{
    (void)context;
    puts(text);
}

static int solve(const SolverProblem *problem)
{
    if (problem->count > SOLVER_MAX_CARDS) {
        fprintf(stderr, "Search stopped at its limit of %d numbers.\n", SOLVER_MAX_CARDS);
        return CLI_LIMIT;
    }
    SolveLimits limits = {SOLVE_DEFAULT_SECONDS, SOLVE_DEFAULT_MEBIBYTES};
    SolverStep *steps = memory_new(problem->count, sizeof *steps);
    SolverResult result = solve_watched(problem, limits, steps);
    int status = CLI_YES;
    if (result == SOLVER_SOLVED) {
        write_steps(problem, steps, print_line, NULL);
    } else if (result == SOLVER_IMPOSSIBLE) {
        puts("No solution exists!");
        status = CLI_NO;
    } else {
        char message[SOLVE_MESSAGE_SIZE];
        solve_explain_limit(result, limits, message);
        fprintf(stderr, "%s\n", message);
        status = CLI_LIMIT;
    }
    free(steps);
    return status;
}

static int run(size_t count, char **words)
{
    Fraction *numbers = memory_new(count, sizeof *numbers);
    bool well_formed = true;
    for (size_t i = 0; i < count && well_formed; i++) {
        numbers[i].den = 1;
        well_formed = number_parse(words[i], strlen(words[i]), &numbers[i].num) == NUMBER_OK;
    }
    SolverProblem problem = {numbers + 1, count - 1, numbers[0].num, SOLVER_ANY};
    int status = well_formed ? solve(&problem) : refuse("Badly formatted argument.");
    free(numbers);
    return status;
}

static int answer(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        fputs(help, stdout);
    else if (argc == 2 && strcmp(argv[1], "--version") == 0)
        puts("TwentyFour " RACE24_VERSION);
    else
        return argc < 3 ? refuse("Not enough arguments.") : run((size_t)argc - 1, argv + 1);
    return CLI_YES;
}

int main(int argc, char **argv)
{
    return cli_main("TwentyFour", answer, argc, argv);
}
