/* Feeds a command its hands: the one in its arguments, or one for each line of standard input. */
#ifndef RACE24_CLIENT_CLI_HANDS_H
#define RACE24_CLIENT_CLI_HANDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/maths/puzzle.h"

/* One hand to answer. It lasts until the answer returns. */
typedef struct {
    const Card *cards;
    size_t count;
    int64_t target;
    const char *expression; /* only for a command that `has_expression` */
    size_t line;            /* from 1; 0 for a hand from the arguments */
} HandsItem;

/* What the three commands take alike. All zeros is none of them. */
typedef struct {
    const char *edition, *operators;
    int64_t target;
    bool has_target, json;
} HandsOptions;

/* Their rows in a table of CliOption, and their lines of help. */
#define HANDS_OPTIONS(options)                                                                \
    {"--edition", .text = &(options).edition}, {"--operators", .text = &(options).operators}, \
        {"--target", .number = &(options).target, .given = &(options).has_target},            \
    {                                                                                         \
        "--json", .flag = &(options).json                                                     \
    }

#define HANDS_HELP                                                                              \
    "  --target T          The number to make (default 24; countdown has no default)\n"         \
    "  --edition NAME      The cards and rules: classic|double|add_subtract|multiply_divide|\n" \
    "                      fractions|decimals|integers|powers|krypto|countdown (default "       \
    "classic)\n"                                                                                \
    "  --operators SIGNS   The signs that are allowed (default \"+-*/\")\n"                     \
    "  --json              Print each answer as one line of JSON\n"

#define HANDS_TARGET_HELP \
    "With --edition or --operators, a hand may end in its own target: 3 8 9 = 14.\n"

typedef struct HandsCommand {
    const char *name; /* "race24 solve" */
    HandsOptions options;
    size_t fewest_cards, most_cards;
    bool has_expression; /* a line is the cards, a tab, then an expression */
    bool has_range;      /* it answers for a range of targets, so a hand has none */
    /* Prints the answer on standard output, and returns an exit status. */
    int (*answer)(const struct HandsCommand *command, const HandsItem *item);
    void *context;
    Topic topic; /* hands_prepare sets these two */
    PuzzleRules rules;
} HandsCommand;

/* Reads the edition and the operators. False after printing why they are bad. */
bool hands_prepare(HandsCommand *command);

/* Answers the hand in `cards`, such as "3 3 8 8", and returns the answer's status. With --edition
 * or --operators, a hand here or on a line may end in a target of its own: "3 8 9 = 14". */
int hands_from_text(const HandsCommand *command, const char *cards, const char *expression);

/* Answers the hand that is spread over `words`, or with no words each line of standard input. */
int hands_answer(const HandsCommand *command, int count, char *const *words);

/* The words with a space between each two. The caller frees the result. */
char *hands_join(int count, char *const *words);

/* Answers each line in order, and flushes before it waits for more. Blank lines are skipped. A
 * bad line is refused, and the rest are still answered. Returns CLI_BAD_INPUT if any was refused,
 * or else CLI_LIMIT if any answer stopped at a limit, or else CLI_YES. */
int hands_from_input(const HandsCommand *command);

/* Refuses a hand, and returns CLI_BAD_INPUT. The cause goes to standard error. A line also gets
 * {"error":...,"line":N} or "error: ..." as its answer, so that answers keep in step with lines. */
int hands_refuse(const HandsCommand *command, const HandsItem *item, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Makes the item a puzzle. False after refusing it, if the edition's search can't take its cards.
 */
bool hands_puzzle(const HandsCommand *command, const HandsItem *item, Puzzle *out);

/* Opens an answer in JSON: {"cards":[3,3,8,"1/2"] */
void hands_open_json(const HandsItem *item);

#endif
