/* Feeds a command its hands: the one in its arguments, or one for each line of standard input. */
#ifndef RACE24_CLIENT_CLI_HANDS_H
#define RACE24_CLIENT_CLI_HANDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/maths/card.h"

/* One hand to answer. It lasts until the answer returns. */
typedef struct {
    const Card *cards;
    size_t count;
    const char *expression; /* only for a command that `has_expression` */
    size_t line;            /* from 1; 0 for a hand from the arguments */
} HandsItem;

typedef struct HandsCommand {
    const char *name; /* "race24 solve" */
    bool json;
    size_t fewest_cards, most_cards;
    bool has_expression; /* a line is the cards, a tab, then an expression */
    /* Prints the answer on standard output, and returns an exit status. */
    int (*answer)(const struct HandsCommand *command, const HandsItem *item);
    void *context;
} HandsCommand;

/* Answers the hand in `words`, such as {"3", "3", "8 8"}, and returns the answer's status. */
int hands_from_arguments(const HandsCommand *command, int count, const char *const *words,
                         const char *expression);

/* Answers each line in order, and flushes before it waits for more. Blank lines are skipped. A
 * bad line is refused, and the rest are still answered. Returns CLI_BAD_INPUT if any was refused,
 * or else CLI_LIMIT if any answer stopped at a limit, or else CLI_YES. */
int hands_from_input(const HandsCommand *command);

/* Refuses a hand, and returns CLI_BAD_INPUT. The cause goes to standard error. A line also gets
 * {"error":...,"line":N} or "error: ..." as its answer, so that answers keep in step with lines. */
int hands_refuse(const HandsCommand *command, const HandsItem *item, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Prints the cards as JSON: [3,3,8,8] */
void hands_print_json(const HandsItem *item);

#endif
