/* TwentyFour TARGET NUM1...: prints a solution, a step to a line. Other programs read its three
 * fixed messages, so they go to standard output and never change. */
#include <stdio.h>
#include <string.h>

#include "client/cli/cli.h"
#include "client/cli/solve_watch.h"
#include "common/memory.h"
#include "common/number.h"
#include "common/solver/write.h"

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

int main(int argc, char **argv)
{
    int status = argc < 3 ? refuse("Not enough arguments.") : run((size_t)argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("TwentyFour: cannot write the output");
        return CLI_BAD_INPUT;
    }
    return status;
}
