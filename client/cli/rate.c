/* race24 rate: how hard a hand is for people. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/cli/commands.h"
#include "client/cli/hands.h"
#include "common/base/memory.h"
#include "common/coach/grade.h"
#include "program/cli.h"

static const char COMMAND[] = "race24 rate";

static void print_json(const HandsItem *item, int64_t target, Grade grade)
{
    fputs("{\"cards\":", stdout);
    hands_print_json(item);
    printf(",\"target\":%" PRId64, target);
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

static int answer(const HandsCommand *command, const HandsItem *item)
{
    int64_t target = *(const int64_t *)command->context;
    Hand hand = {.count = (int)item->count};
    memcpy(hand.cards, item->cards, item->count * sizeof *item->cards);
    SolutionGraph graph;
    Puzzle puzzle = puzzle_make(EDITION_CLASSIC, &hand, target);
    graph_of_puzzle(&graph, &puzzle);
    Grade grade = grade_hand(&hand, &graph);
    bool proved = graph.status == METHODS_COMPLETE;
    graph_free(&graph);

    if (!grade.solvable && !proved) {
        hands_refuse(command, item, "these cards are too large to rate: values pass 64 bits");
        return CLI_LIMIT;
    }
    if (command->json)
        print_json(item, target, grade);
    else
        print_text(&hand, target, grade);
    return grade.solvable ? CLI_YES : CLI_NO;
}

static int rate_main(int argc, char **argv)
{
    int64_t target = 24;
    HandsCommand command = {
        .name = COMMAND,
        .fewest_cards = HAND_MIN_CARDS,
        .most_cards = HAND_MAX_CARDS,
        .answer = answer,
        .context = &target,
    };
    const CliOption options[] = {
        {"--target", .number = &target},
        {"--json", .flag = &command.json},
    };
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands < 0)
        return CLI_BAD_INPUT;
    if (operands == 0)
        return hands_from_input(&command);
    return hands_from_arguments(&command, operands, (const char *const *)argv + 1, NULL);
}

const CliCommand rate_command = {
    .name = COMMAND,
    .arguments = "[--target T] [--json] [CARD...]",
    .summary = "Say how hard a hand is for people",
    .help = "It gives 3 to 6 cards a difficulty from 0 to 1, and 1 to 3 dots.\n"
            "Given no cards, it reads one hand a line from standard input.\n"
            "\n"
            "Options:\n"
            "  --target T   The number to make (default 24)\n"
            "  --json       Print each answer as one line of JSON\n"
            "\n"
            "Examples:\n"
            "  race24 rate 3 3 8 8\n"
            "  race24 rate --json < hands.txt\n",
    .run = rate_main,
};
