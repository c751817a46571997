/* Making puzzles, stating their rules, and checking cards that somebody chose. */
#include "common/maths/puzzle.h"

#include <math.h>

#include "common/text/text.h"

Puzzle puzzle_make(Edition edition, const Hand *hand, int64_t target)
{
    return (Puzzle){*hand, target, edition_info(edition)->rules, edition};
}

Puzzle puzzle_of_topic(Topic topic, const Hand *hand, int64_t target)
{
    return (Puzzle){*hand, target, topic_rules(topic), topic.edition};
}

Phrase puzzle_rules(const Puzzle *puzzle)
{
    char signs[PHRASE_ARG_SIZE] = "";
    size_t length = 0;
    for (Operator op = 0; op < OPERATOR_COUNT; op++) {
        if (puzzle_bans(puzzle->rules, op))
            continue;
        length += text_copy(length > 0 ? " " : "", signs + length, sizeof signs - length);
        length += text_copy(operator_glyph(op), signs + length, sizeof signs - length);
    }
    return PHRASE(edition_info(puzzle->edition)->rules_key, puzzle->target, signs);
}

static bool refuse(Phrase *why, Phrase cause)
{
    *why = cause;
    return false;
}

static bool check_card(const EditionInfo *info, Card card, Phrase *why)
{
    char face[CARD_TEXT_SIZE];
    card_format(card, face);
    if (!hand_can_type(info->rules.typing, card))
        return refuse(why, hand_explain_kind(card));
    if (fraction_compare(card.value, fraction_whole(info->least_card)) < 0 ||
        fraction_compare(card.value, fraction_whole(info->most_card)) > 0)
        return refuse(why, PHRASE("hand.range", face, info->least_card, info->most_card));
    Written written = card_written(card);
    if (card.decimal ? written.top > PUZZLE_MOST_DIGITS || written.bottom > PUZZLE_MOST_SCALE
                     : card_is_fraction(card) &&
                           (written.top > PUZZLE_MOST_TERM || written.bottom > PUZZLE_MOST_TERM))
        return refuse(why, PHRASE(card.decimal ? "hand.long_decimal" : "hand.long_fraction", face));
    return true;
}

bool puzzle_check_hand(Edition edition, const Hand *hand, Phrase *why)
{
    if (hand->count < HAND_MIN_CARDS)
        return refuse(why, hand_explain((HandScan){.status = HAND_TOO_FEW}));
    /* No sign makes |top| + bottom more than the product of its operands' own. */
    double bound = 1;
    for (int i = 0; i < hand->count; i++) {
        if (!check_card(edition_info(edition), hand->cards[i], why))
            return false;
        bound *= fabs((double)hand->cards[i].value.num) + (double)hand->cards[i].value.den;
    }
    return bound < (double)INT64_MAX || refuse(why, PHRASE("hand.too_large"));
}

bool puzzle_check_target(Edition edition, int64_t target, Phrase *why)
{
    StepRule steps = edition_info(edition)->rules.steps;
    int least = steps & STEPS_NOT_NEGATIVE ? (steps & STEPS_NOT_ZERO) != 0 : -PUZZLE_MOST_TARGET;
    return (target >= least && target <= PUZZLE_MOST_TARGET) ||
           refuse(why, PHRASE("hand.target", least, PUZZLE_MOST_TARGET));
}
