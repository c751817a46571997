/* With cards to spare, the solver marks a whole range at once. Other editions are asked about each
 * target in turn. */
#include "client/cli/solve_range.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/coach/study.h"
#include "common/solver/countdown.h"
#include "program/cli.h"
#include "program/platform.h"

enum { MOST_ASKED_IN_TURN = 1000 };

/* A target as text. A run misses each one many times, so it is printed once and copied. */
typedef struct {
    char digits[sizeof "1000000"];
    uint8_t length;
} Label;

_Static_assert(COUNTDOWN_HIGHEST_MARKED <= 9999999, "a label holds any target");

typedef struct {
    int64_t lowest, highest;
    bool *made; /* by target, as are the labels */
    Label *labels;
    char *list; /* room to print them all */
    Reach reach;
} Range;

static bool parse_range(const char *text, Range *range)
{
    const char *dash = strchr(text, '-');
    return dash && number_parse(text, (size_t)(dash - text), &range->lowest) == NUMBER_OK &&
           number_parse(dash + 1, strlen(dash + 1), &range->highest) == NUMBER_OK &&
           range->lowest <= range->highest && range->highest <= COUNTDOWN_HIGHEST_MARKED;
}

static size_t size_of(const Range *range)
{
    return (size_t)(range->highest - range->lowest + 1);
}

static void mark(Range *range, Puzzle *puzzle)
{
    if (!puzzle->rules.spare_cards) {
        for (puzzle->target = range->lowest; puzzle->target <= range->highest; puzzle->target++)
            range->made[puzzle->target] = study_is_solvable(puzzle);
        return;
    }
    memset(range->made + range->lowest, false, size_of(range));
    reach_open(&range->reach, puzzle->hand.cards, (size_t)puzzle->hand.count);
    if (range->highest > 0)
        countdown_mark(&range->reach, range->lowest > 0 ? range->lowest : 1, range->highest,
                       range->made);
}

/* Writes the targets that were missed to `list`, and returns how many. */
static size_t list_missed(const Range *range, char separator)
{
    const bool *end = range->made + range->highest + 1;
    char *out = range->list;
    size_t missed = 0;
    for (const bool *at = range->made + range->lowest;
         (at = memchr(at, false, (size_t)(end - at))) != NULL; at++) {
        if (missed++ > 0)
            *out++ = separator;
        const Label *label = &range->labels[at - range->made];
        memcpy(out, label->digits, sizeof label->digits);
        out += label->length;
    }
    *out = '\0';
    return missed;
}

static int answer(const HandsCommand *command, const HandsItem *item)
{
    Range *range = command->context;
    Puzzle puzzle;
    if (!hands_puzzle(command, item, &puzzle))
        return CLI_BAD_INPUT;
    /* Only for an edition's own cards is the quick search sure to be complete. */
    Phrase why;
    if (!puzzle.rules.spare_cards && !puzzle_check_hand(puzzle.edition, &puzzle.hand, &why)) {
        char cause[WORDS_TEXT_SIZE];
        words_say(platform_language(), &why, cause, sizeof cause);
        return hands_refuse(command, item, "%s", cause);
    }
    mark(range, &puzzle);

    size_t missed = list_missed(range, command->options.json ? ',' : ' ');
    unsigned long made = size_of(range) - missed;
    if (command->options.json) {
        hands_open_json(item);
        printf(",\"made\":%lu,\"missed\":[%s]}\n", made, range->list);
    } else {
        printf("made %lu of %lu%s%s\n", made, (unsigned long)size_of(range),
               missed > 0 ? "; missed " : "", range->list);
    }
    return made > 0 ? CLI_YES : CLI_NO;
}

int solve_range(HandsCommand command, const char *text, int count, char *const *words)
{
    Range range = {.reach.banned = command.rules.banned};
    if (!parse_range(text, &range))
        return cli_fail(
            command.name,
            "--targets takes a rising range within 0 to %d, such as 100-999, not \"%.40s\"",
            COUNTDOWN_HIGHEST_MARKED, text);
    if (!command.rules.spare_cards && size_of(&range) > MOST_ASKED_IN_TURN)
        return cli_fail(command.name, "--targets takes at most %d targets in this edition",
                        MOST_ASKED_IN_TURN);
    range.made = memory_new((size_t)range.highest + 1, sizeof *range.made);
    range.labels = memory_new((size_t)range.highest + 1, sizeof *range.labels);
    for (int64_t target = range.lowest; target <= range.highest; target++)
        range.labels[target].length = (uint8_t)number_format(target, range.labels[target].digits);
    range.list = memory_new(size_of(&range), sizeof(Label));
    command.has_range = true;
    command.answer = answer;
    command.context = &range;
    int status = hands_answer(&command, count, words);
    reach_free(&range.reach);
    free(range.list);
    free(range.labels);
    free(range.made);
    return status;
}
