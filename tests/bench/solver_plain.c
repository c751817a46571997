/* The baseline for solver.sh. `solver-plain TARGET` reads one hand a line from standard input, and
 * prints how many of them plain recursion can solve. */
#include <stdio.h>
#include <string.h>

#include "common/maths/hand.h"
#include "tests/bench/solver_plain.h"

int main(int argc, char **argv)
{
    int64_t target;
    if (argc != 2 || number_parse(argv[1], strlen(argv[1]), &target) != NUMBER_OK) {
        fputs("Usage: solver-plain TARGET < HANDS\n", stderr);
        return 2;
    }
    int solvable = 0;
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        int64_t cards[PLAIN_MAX_NUMBERS];
        Card read[PLAIN_MAX_NUMBERS];
        HandScan scan = hand_scan(line, strlen(line), read, PLAIN_MAX_NUMBERS);
        for (size_t i = 0; i < scan.count; i++)
            cards[i] = read[i].value.num;
        if (scan.status != HAND_OK || scan.count == 0) {
            fprintf(stderr, "solver-plain: a hand is 1 to %d whole numbers\n", PLAIN_MAX_NUMBERS);
            return 2;
        }
        Fraction numbers[PLAIN_MAX_NUMBERS];
        for (size_t i = 0; i < scan.count; i++)
            numbers[i] = fraction_whole(cards[i]);
        solvable += plain_solve((SolverProblem){numbers, scan.count, target, SOLVER_ANY});
    }
    printf("%d\n", solvable);
    return 0;
}
