/* race24 rate: how hard a hand is for people. */
#include <inttypes.h>
#include <stdio.h>

#include "client/cli/commands.h"
#include "client/cli/hands.h"
#include "common/base/memory.h"
#include "common/coach/countdown.h"
#include "program/cli.h"

static const char COMMAND[] = "race24 rate";

static void print_json(const HandsItem *item, Grade grade)
{
    hands_open_json(item);
    printf(",\"target\":%" PRId64, item->target);
    if (grade.solvable)
        printf(",\"solvable\":true,\"difficulty\":%.6f,\"dots\":%d,\"needs_fractions\":%s}\n",
               grade.difficulty, grade.dots, grade.needs_fractions ? "true" : "false");
    else
        puts(",\"solvable\":false}");
}

static void print_text(const Hand *hand, int64_t target, Grade grade)
{
    static const char *const dot_names[] = {"1 dot (easy)", "2 dots (medium)", "3 dots (hard)"};
    char cards[HAND_TEXT_SIZE];
    hand_format(hand, cards);
    if (grade.solvable)
        printf("%s: difficulty %.4f, %s%s\n", cards, grade.difficulty, dot_names[grade.dots - 1],
               grade.needs_fractions ? ", needs fractions" : "");
    else
        printf("%s: no solution makes %" PRId64 "\n", cards, target);
}

/* `proved` is whether the search was complete. */
static Grade grade_of(const Puzzle *puzzle, bool *proved)
{
    *proved = true;
    if (puzzle->rules.spare_cards)
        return countdown_methods(puzzle, NULL, NULL);
    SolutionGraph graph;
    graph_of_puzzle(&graph, puzzle);
    Grade grade = grade_puzzle(puzzle, &graph);
    *proved = graph.status == METHODS_COMPLETE;
    graph_free(&graph);
    return grade;
}

static int answer(const HandsCommand *command, const HandsItem *item)
{
    Puzzle puzzle;
    if (!hands_puzzle(command, item, &puzzle))
        return CLI_BAD_INPUT;
    bool proved;
    Grade grade = grade_of(&puzzle, &proved);
    if (!grade.solvable && !proved) {
        hands_refuse(command, item, "these cards are too large to rate: values pass 64 bits");
        return CLI_LIMIT;
    }
    if (command->options.json)
        print_json(item, grade);
    else
        print_text(&puzzle.hand, puzzle.target, grade);
    return grade.solvable ? CLI_YES : CLI_NO;
}

static int rate_main(int argc, char **argv)
{
    HandsCommand command = {
        .name = COMMAND,
        .fewest_cards = HAND_MIN_CARDS,
        .most_cards = HAND_MAX_CARDS,
        .answer = answer,
    };
    const CliOption options[] = {HANDS_OPTIONS(command.options)};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands < 0 || !hands_prepare(&command))
        return CLI_BAD_INPUT;
    return hands_answer(&command, operands, argv + 1);
}

const CliCommand rate_command = {
    .name = COMMAND,
    .arguments = "[--target T] [--json] [OPTIONS] [CARD...]",
    .summary = "Say how hard a hand is for people",
    .help = "It gives 3 to 6 cards a difficulty from 0 to 1, and 1 to 3 dots.\n"
            "Given no cards, it reads one hand a line from standard input.\n" HANDS_TARGET_HELP "\n"
            "Options:\n" HANDS_HELP "\n"
            "Examples:\n"
            "  race24 rate 3 3 8 8\n"
            "  race24 rate --edition krypto 2 4 7 9 13 = 11\n"
            "  race24 rate --json < hands.txt\n",
    .run = rate_main,
};
