/* Turns arguments and input lines into hands, and refuses those that aren't. */
#include "client/cli/hands.h"

#include <stdio.h>
#include <string.h>

#include "client/cli/input.h"
#include "common/base/memory.h"
#include "common/maths/hand.h"
#include "common/text/json.h"
#include "program/cli.h"

enum { QUOTED_BYTES = 40 };

typedef ARRAY(Card) Cards;

int hands_refuse(const HandsCommand *command, const HandsItem *item, const char *format, ...)
{
    char message[CLI_MESSAGE_SIZE];
    va_list args;
    va_start(args, format);
    cli_format(message, format, args);
    va_end(args);
    if (item->line == 0)
        return cli_fail(command->name, "%s", message);

    if (command->json) {
        char *quoted = json_quote(message);
        printf("{\"error\":%s,\"line\":%lu}\n", quoted, (unsigned long)item->line);
        free(quoted);
    } else {
        printf("error: %s\n", message);
    }
    return cli_fail(command->name, "line %lu: %s", (unsigned long)item->line, message);
}

/* Adds the numbers in `text` to `cards`. */
static HandScan scan_into(Cards *cards, const char *text, size_t length)
{
    size_t most = length / 2 + 1;
    cards->items = memory_grow(cards->items, &cards->capacity, cards->count + most, sizeof(Card));
    HandScan scan = hand_scan(text, length, cards->items + cards->count, most);
    cards->count += scan.count;
    return scan;
}

static int refuse_number(const HandsCommand *command, const HandsItem *item, HandScan scan)
{
    bool cut = scan.bad_length > QUOTED_BYTES;
    if (memchr(scan.bad, '\0', scan.bad_length))
        return hands_refuse(command, item, "there is a zero byte: save the file as UTF-8");
    return hands_refuse(command, item, "\"%.*s%s\" %s", cut ? QUOTED_BYTES : (int)scan.bad_length,
                        scan.bad, cut ? "..." : "",
                        scan.status == HAND_NUMBER_TOO_LARGE ? "does not fit in 64 bits"
                                                             : "is not a whole number");
}

static int answer(const HandsCommand *command, HandsItem *item, const Cards *cards)
{
    item->cards = cards->items;
    item->count = cards->count;
    if (item->count < command->fewest_cards)
        return hands_refuse(command, item, "too few cards: give at least %lu",
                            (unsigned long)command->fewest_cards);
    if (item->count > command->most_cards)
        return hands_refuse(command, item, "too many cards: give at most %lu",
                            (unsigned long)command->most_cards);
    return command->answer(command, item);
}

int hands_from_arguments(const HandsCommand *command, int count, const char *const *words,
                         const char *expression)
{
    HandsItem item = {.expression = expression};
    Cards cards = {0};
    HandScan scan = {0};
    for (int i = 0; i < count && !scan.bad; i++)
        scan = scan_into(&cards, words[i], strlen(words[i]));
    int status = scan.bad ? refuse_number(command, &item, scan) : answer(command, &item, &cards);
    free(cards.items);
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

static int answer_line(const HandsCommand *command, const InputLine *line, size_t number,
                       Cards *cards)
{
    HandsItem item = {.line = number};
    if (line->too_long)
        return hands_refuse(command, &item, "the line is longer than %d MiB",
                            (int)(INPUT_MAX_LINE_BYTES >> 20));
    if (!command->has_expression && memchr(line->text, ';', line->length))
        hand_join_cells(line->text);
    if (is_blank(line))
        return CLI_YES;

    char *end = line->text + line->length;
    char *cards_end = command->has_expression ? memchr(line->text, '\t', line->length) : end;
    if (!cards_end)
        return hands_refuse(command, &item, "expected the cards, a tab, then the expression");
    if (command->has_expression)
        item.expression = take_expression(line->text, cards_end, end);
    cards->count = 0;
    HandScan scan = scan_into(cards, line->text, (size_t)(cards_end - line->text));
    return scan.bad ? refuse_number(command, &item, scan) : answer(command, &item, cards);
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

void hands_print_json(const HandsItem *item)
{
    char text[256] = "[";
    size_t length = 1;
    for (size_t i = 0; i < item->count; i++) {
        if (length + 1 + CARD_TEXT_SIZE > sizeof text) {
            fwrite(text, 1, length, stdout);
            length = 0;
        }
        if (i > 0)
            text[length++] = ',';
        length += card_format(item->cards[i], text + length);
    }
    text[length++] = ']';
    fwrite(text, 1, length, stdout);
}
