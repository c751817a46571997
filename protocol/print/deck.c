/* Hands to print, in ASCII that any printer has, and their answers. */
#include <string.h>

#include "common/maths/maths_line.h"
#include "common/maths/puzzle.h"
#include "protocol/cards.h"
#include "protocol/print/figures.h"
#include "protocol/print/print.h"

enum { CARD_WIDTH = 7 };

static OptInt target_of(const Ok *deck, const DealtHand *hand)
{
    return hand->target.set ? hand->target : deck->target;
}

static Line dots_of(const DealtHand *hand)
{
    return line_format("%.*s", hand->dots >= 0 && hand->dots <= 3 ? (int)hand->dots : 0, "***");
}

static void print_cards(const Sheet *sheet, const Ok *deck, size_t index)
{
    const DealtHand *dealt = &deck->hands.items[index];
    Hand hand;
    cards_read(dealt->cards, dealt->faces, &hand, NULL);
    Line edge = line_format("%4s", ""), middle = line_format("%3d.", (int)index + 1);
    for (int i = 0; i < hand.count; i++) {
        char face[CARD_TEXT_SIZE];
        int spare = CARD_WIDTH - (int)card_format(hand.cards[i], face);
        spare = spare > 0 ? spare : 0;
        line_add(&edge, " ", "+-------+");
        line_add(&middle, " ",
                 line_format("|%*s%s%*s|", spare / 2, "", line_maths(sheet->language, face).text,
                             spare - spare / 2, "")
                     .text);
    }
    line_add(&middle, " ", line_format("= %d", (int)target_of(deck, dealt).value).text);
    line_add(&middle, " ", dots_of(dealt).text);
    sheet->write(sheet->context, SHEET_TEXT, "");
    sheet->write(sheet->context, SHEET_TEXT, edge.text);
    sheet->write(sheet->context, SHEET_TEXT, middle.text);
    sheet->write(sheet->context, SHEET_TEXT, edge.text);
}

void print_deck(const Sheet *sheet, const Ok *deck)
{
    Topic topic = {0};
    topic_parse(deck->edition, deck->operators, NULL, &topic, NULL);
    Puzzle rules = puzzle_of_topic(topic, &(Hand){0}, deck->target.value);
    sheet_text(sheet, SHEET_HEADING,
               line_format("%s: ______________________   %s: ____________",
                           words_get(sheet->language, "host.name"),
                           words_get(sheet->language, "host.print.date"))
                   .text);
    if (!edition_deals_target(topic.edition))
        sheet_text(sheet, SHEET_TEXT, line_say(sheet->language, puzzle_rules(&rules)).text);
    for (size_t i = 0; i < deck->hands.count; i++)
        print_cards(sheet, deck, i);
}

void print_deck_key(const Sheet *sheet, const Ok *deck)
{
    sheet_heading(sheet, "host.print.key");
    sheet_text(sheet, SHEET_NOTE, words_get(sheet->language, "host.print.key.help"));
    Columns columns = columns_start(sheet, ">||");
    for (size_t i = 0; i < deck->hands.count; i++) {
        const DealtHand *hand = &deck->hands.items[i];
        columns_add(&columns, line_format("%d.", (int)i + 1).text);
        columns_add(
            &columns,
            figure_hand(sheet->language, hand->cards, hand->faces, target_of(deck, hand)).text);
        columns_add(&columns, line_maths(sheet->language, hand->solution).text);
    }
    columns_print(&columns);
}
