/* Turns arguments and input lines into hands, and refuses those that aren't. */
#include "client/cli/hands.h"

#include <stdio.h>
#include <string.h>

#include "client/cli/input.h"
#include "common/base/memory.h"
#include "common/solver/reach.h"
#include "common/text/json.h"
#include "program/cli.h"
#include "program/platform.h"

enum { QUOTED_BYTES = 40, USUAL_TARGET = 24 };

/* Room for a hand, which is kept from line to line. */
typedef struct {
    Card *items;
    size_t capacity;
} Cards;

bool hands_prepare(HandsCommand *command)
{
    Phrase why;
    if (!topic_parse(command->options.edition, command->options.operators, NULL, &command->topic,
                     &why)) {
        cli_refuse(command->name, platform_language(), &why);
        return false;
    }
    command->rules = topic_rules(command->topic);
    return true;
}

/* Without these options, input is read and refused exactly as programs written for it expect. */
static bool has_topic(const HandsCommand *command)
{
    return command->options.edition || command->options.operators;
}

int hands_refuse(const HandsCommand *command, const HandsItem *item, const char *format, ...)
{
    char message[CLI_MESSAGE_SIZE];
    va_list args;
    va_start(args, format);
    cli_format(message, format, args);
    va_end(args);
    if (item->line == 0)
        return cli_fail(command->name, "%s", message);

    if (command->options.json) {
        char *quoted = json_quote(message);
        printf("{\"error\":%s,\"line\":%lu}\n", quoted, (unsigned long)item->line);
        free(quoted);
    } else {
        printf("error: %s\n", message);
    }
    return cli_fail(command->name, "line %lu: %s", (unsigned long)item->line, message);
}

static const char *fault_of(const HandsCommand *command, HandStatus status)
{
    if (status == HAND_NUMBER_TOO_LARGE)
        return "does not fit in 64 bits";
    if (!has_topic(command))
        return "is not a whole number";
    switch (status) {
    case HAND_OVER_ZERO:
        return "divides by zero";
    case HAND_WRONG_KIND:
        return "is no card in this edition: fractions and decimals each have their own --edition";
    case HAND_UNCLEAR_COMMA:
        return "has a comma that may be a decimal mark: put spaces between the cards";
    default:
        return "is not a number";
    }
}

static int refuse_word(const HandsCommand *command, const HandsItem *item, const char *word,
                       size_t length, const char *fault)
{
    bool cut = length > QUOTED_BYTES;
    if (memchr(word, '\0', length))
        return hands_refuse(command, item, "there is a zero byte: save the file as UTF-8");
    return hands_refuse(command, item, "\"%.*s%s\" %s", cut ? QUOTED_BYTES : (int)length, word,
                        cut ? "..." : "", fault);
}

/* Whether the text is one whole number. */
static bool read_target(const char *text, const char *end, int64_t *target)
{
    Card card;
    HandScan scan = hand_scan(text, (size_t)(end - text), &card, 1);
    if (scan.status != HAND_OK || scan.count != 1)
        return false;
    *target = card.value.num;
    return true;
}

/* Where the cards end and a hand's own target is marked, or NULL. The mark is "=", or the only tab
 * after a cell of several cards; a row with a cell for each card has no target. */
static const char *find_target(const HandsCommand *command, const char *text, const char *end)
{
    if (!has_topic(command))
        return NULL;
    const char *equals = memchr(text, '=', (size_t)(end - text));
    if (equals)
        return equals;
    while (end > text && (end[-1] == '\t' || end[-1] == ' '))
        end--;
    const char *tab = memchr(text, '\t', (size_t)(end - text));
    if (!tab || command->has_expression)
        return tab;
    Card card;
    HandScan first = hand_scan_for(command->rules.typing, text, (size_t)(tab - text), &card, 1);
    return first.status == HAND_TOO_MANY && !memchr(tab + 1, '\t', (size_t)(end - tab - 1)) ? tab
                                                                                            : NULL;
}

/* A hand's own target comes first, then --target, then 24 unless the edition never deals it. */
static int choose_target(const HandsCommand *command, HandsItem *item, const char *mark,
                         const char *end)
{
    if (mark && command->has_range)
        return hands_refuse(command, item, "with --targets, a hand has no target of its own");
    if (mark && !read_target(mark + 1, end, &item->target))
        return refuse_word(command, item, mark + 1, (size_t)(end - mark - 1),
                           "is no target: give one whole number");
    if (mark || command->has_range)
        return CLI_YES;
    item->target = command->options.has_target ? command->options.target : USUAL_TARGET;
    if (command->options.has_target ||
        edition_info(command->topic.edition)->least_target <= USUAL_TARGET)
        return CLI_YES;
    return hands_refuse(command, item,
                        "the target is missing: give --target 952, or \"= 952\" after the cards");
}

static int answer(const HandsCommand *command, HandsItem *item, const char *text, const char *end,
                  Cards *cards)
{
    const char *mark = find_target(command, text, end);
    size_t length = (size_t)((mark ? mark : end) - text), most = length / 2 + 1;
    cards->items = memory_grow(cards->items, &cards->capacity, most, sizeof(Card));
    HandScan scan = hand_scan_for(command->rules.typing, text, length, cards->items, most);
    if (scan.bad)
        return refuse_word(command, item, scan.bad, scan.bad_length,
                           fault_of(command, scan.status));
    item->cards = cards->items;
    item->count = scan.count;
    if (item->count < command->fewest_cards)
        return hands_refuse(command, item, "too few cards: give at least %lu",
                            (unsigned long)command->fewest_cards);
    if (item->count > command->most_cards)
        return hands_refuse(command, item, "too many cards: give at most %lu",
                            (unsigned long)command->most_cards);
    int status = choose_target(command, item, mark, end);
    return status == CLI_YES ? command->answer(command, item) : status;
}

int hands_from_text(const HandsCommand *command, const char *cards, const char *expression)
{
    Cards room = {0};
    int status = answer(command, &(HandsItem){.expression = expression}, cards,
                        cards + strlen(cards), &room);
    free(room.items);
    return status;
}

char *hands_join(int count, char *const *words)
{
    size_t size = 1;
    for (int i = 0; i < count; i++)
        size += strlen(words[i]) + 1;
    char *text = memory_new(size, 1), *end = text;
    for (int i = 0; i < count; i++) {
        if (i > 0)
            *end++ = ' ';
        size_t length = strlen(words[i]);
        end = (char *)memcpy(end, words[i], length + 1) + length;
    }
    return text;
}

int hands_answer(const HandsCommand *command, int count, char *const *words)
{
    if (count == 0)
        return hands_from_input(command);
    char *cards = hands_join(count, words);
    int status = hands_from_text(command, cards, NULL);
    free(cards);
    return status;
}

static bool is_blank(const InputLine *line)
{
    Card card;
    return hand_scan(line->text, line->length, &card, 0).status == HAND_OK;
}

/* The cell between `tab` and `end`. Its quotes are the file's if the cards have them too. */
static const char *take_expression(const char *line, char *tab, char *end)
{
    char *start = tab + 1;
    /* A zero byte would hide the rest from the judge, so another control takes its place. */
    for (char *at = start; at < end; at++)
        if (*at == '\0')
            *at = '\x1A';
    if (tab > line && tab[-1] == '"' && end - start >= 2 && start[0] == '"' && end[-1] == '"') {
        end[-1] = '\0';
        start++;
    }
    return start;
}

/* The tab before the expression, or NULL. A cell with the target may come between it and the
 * cards. */
static char *find_expression(const HandsCommand *command, char *line, const char *end)
{
    char *first = memchr(line, '\t', (size_t)(end - line));
    if (!first || !has_topic(command))
        return first;
    char *second = memchr(first + 1, '\t', (size_t)(end - first - 1));
    return second && second[strspn(second, " \t")] != '\0' ? second : first;
}

static int answer_line(const HandsCommand *command, const InputLine *line, size_t number,
                       Cards *cards)
{
    HandsItem item = {.line = number};
    if (line->too_long)
        return hands_refuse(command, &item, "the line is longer than %d MiB",
                            (int)(INPUT_MAX_LINE_BYTES >> 20));
    if (!command->has_expression && memchr(line->text, ';', line->length))
        hand_join_cells(command->rules.typing, line->text);
    if (is_blank(line))
        return CLI_YES;

    char *end = line->text + line->length;
    char *cards_end = command->has_expression ? find_expression(command, line->text, end) : end;
    if (!cards_end)
        return hands_refuse(command, &item, "expected the cards, a tab, then the expression");
    if (command->has_expression)
        item.expression = take_expression(line->text, cards_end, end);
    return answer(command, &item, line->text, cards_end, cards);
}

int hands_from_input(const HandsCommand *command)
{
    Input input = {0};
    Cards cards = {0};
    int outcome = CLI_YES;
    for (InputLine line; !ferror(stdout) && input_next_line(&input, &line);) {
        int status = answer_line(command, &line, input.number, &cards);
        if (status == CLI_BAD_INPUT || (status == CLI_LIMIT && outcome == CLI_YES))
            outcome = status;
    }
    if (input.error != 0)
        outcome = cli_fail(command->name, "cannot read the input: %s", strerror(input.error));
    free(input.buffer);
    free(cards.items);
    return outcome;
}

bool hands_puzzle(const HandsCommand *command, const HandsItem *item, Puzzle *out)
{
    if (item->count > HAND_MAX_CARDS) {
        hands_refuse(command, item, "too many cards for these rules: give at most %d",
                     HAND_MAX_CARDS);
        return false;
    }
    if (command->rules.spare_cards && !reach_fits(item->cards, item->count)) {
        hands_refuse(command, item,
                     "these cards must be above 0, and no larger than six cards of 1000");
        return false;
    }
    Hand hand = {.count = (int)item->count};
    memcpy(hand.cards, item->cards, item->count * sizeof *item->cards);
    *out = puzzle_of_topic(command->topic, &hand, item->target);
    return true;
}

void hands_open_json(const HandsItem *item)
{
    char text[256] = "{\"cards\":[";
    size_t length = strlen(text);
    for (size_t i = 0; i < item->count; i++) {
        if (length + sizeof ",\"\"" + CARD_TEXT_SIZE > sizeof text) {
            fwrite(text, 1, length, stdout);
            length = 0;
        }
        bool quoted = !fraction_is_whole(item->cards[i].value);
        if (i > 0)
            text[length++] = ',';
        if (quoted)
            text[length++] = '"';
        length += card_format(item->cards[i], text + length);
        if (quoted)
            text[length++] = '"';
    }
    text[length++] = ']';
    fwrite(text, 1, length, stdout);
}
