/* Reads, checks, packs and prints a teacher's list of hands. */
#include "common/maths/hand_list.h"

#include <assert.h>
#include <string.h>

#include "common/text/text.h"

/* A packed decimal or whole number is its digits, and DIGITS more for each decimal place. The
 * fractions come after those. */
enum {
    DIGITS = PUZZLE_MOST_DIGITS + 1,
    FIRST_FRACTION = 4 * DIGITS,
    TERMS = PUZZLE_MOST_TERM + 1,
    ENTRY_TEXT_SIZE = HAND_MAX_CARDS * sizeof "-100/100" + sizeof "; = -1000000",
};
static_assert(PUZZLE_MOST_SCALE == 1000 && FIRST_FRACTION + TERMS * TERMS <= UINT16_MAX,
              "every face must fit in 16 bits");

static uint16_t pack_face(Card card)
{
    Written written = card_written(card);
    if (card_is_fraction(card))
        return (uint16_t)(FIRST_FRACTION + written.top * TERMS + written.bottom);
    for (; written.bottom > 1; written.bottom /= 10)
        written.top += DIGITS;
    return (uint16_t)written.top;
}

static Card unpack_face(int face, bool negative)
{
    bool fraction = face >= FIRST_FRACTION;
    int top = fraction ? (face - FIRST_FRACTION) / TERMS : face % DIGITS;
    int bottom = fraction ? (face - FIRST_FRACTION) % TERMS : 1;
    for (; !fraction && face >= DIGITS; face -= DIGITS)
        bottom *= 10;
    Fraction value = {0, 1};
    fraction_make(negative ? -top : top, bottom, &value);
    return card_of(value, !fraction);
}

static PackedHand pack(const ListedHand *listed)
{
    const Hand *hand = &listed->hand;
    PackedHand packed = {.count = (unsigned)hand->count & 7U, .has_target = listed->has_target};
    packed.target = (uint32_t)(listed->target + PUZZLE_MOST_TARGET) & 0x3FFFFF;
    unsigned negative = 0;
    for (int i = 0; i < hand->count; i++) {
        packed.faces[i] = pack_face(hand->cards[i]);
        negative |= (unsigned)(hand->cards[i].value.num < 0) << i;
    }
    packed.negative = negative & 0x3F;
    return packed;
}

ListedHand hand_list_unpack(const PackedHand *packed)
{
    ListedHand listed = {.hand.count = packed->count, .has_target = packed->has_target};
    listed.target = (int64_t)packed->target - PUZZLE_MOST_TARGET;
    for (int i = 0; i < listed.hand.count; i++)
        listed.hand.cards[i] = unpack_face(packed->faces[i], packed->negative >> i & 1);
    return listed;
}

static bool check(const ListedHand *listed, Edition edition, Phrase *why)
{
    return puzzle_check_hand(edition, &listed->hand, why) &&
           (!listed->has_target || puzzle_check_target(edition, listed->target, why));
}

/* The first equals sign, or the end. */
static Token find_equals(const char *text, const char *end)
{
    Token token = token_read(text, end, TYPING_PLAIN);
    while (token.kind != TOKEN_END && token.kind != TOKEN_EQUALS)
        token = token_read(token.end, end, TYPING_PLAIN);
    return token;
}

/* Reads a hand, or a blank as a hand of no cards. */
static bool read_entry(const char *text, const char *end, Edition edition, ListedHand *out,
                       Phrase *why)
{
    Token equals = find_equals(text, end);
    *out = (ListedHand){.has_target = equals.kind == TOKEN_EQUALS};
    HandScan scan = hand_scan_for(edition_info(edition)->rules.typing, text,
                                  (size_t)(equals.start - text), out->hand.cards, HAND_MAX_CARDS);
    out->hand.count = (int)scan.count;
    if (scan.status != HAND_OK) {
        *why = hand_explain(scan);
        return false;
    }
    if (!out->has_target)
        return scan.count == 0 || check(out, edition, why);
    Card target;
    scan = hand_scan(equals.end, (size_t)(end - equals.end), &target, 1);
    if (scan.status != HAND_OK || scan.count == 0) {
        *why = PHRASE("hand.no_target");
        return false;
    }
    out->target = target.value.num;
    return check(out, edition, why);
}

bool hand_list_read_one(const char *text, Edition edition, ListedHand *out, Phrase *why)
{
    return read_entry(text, text + strlen(text), edition, out, why) && check(out, edition, why);
}

/* Reads a copy of the list, which it may change. */
static int read_list(char *text, Edition edition, PackedHand *out, int most, Phrase *why)
{
    int count = 0;
    int line = 1;
    for (bool starts_line = true; *text != '\0';) {
        if (starts_line)
            hand_join_cells(edition_info(edition)->rules.typing, text);
        char *end = text + strcspn(text, ";\r\n");
        ListedHand listed;
        bool good = read_entry(text, end, edition, &listed, why);
        if (good && listed.hand.count > 0 && count == most) {
            *why = PHRASE("hand.too_many", most);
            good = false;
        }
        if (!good) {
            phrase_place(why, "hand.at_line", line);
            return -1;
        }
        if (listed.hand.count > 0)
            out[count++] = pack(&listed);
        starts_line = *end != ';';
        line += starts_line;
        text = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    }
    return count;
}

int hand_list_read(const char *text, Edition edition, PackedHand *out, int most, Phrase *why)
{
    char *copy = memory_copy_text(text);
    int count = read_list(copy, edition, out, most, why);
    free(copy);
    return count;
}

bool hand_list_check(const PackedHand *hands, int count, Edition edition, Phrase *why)
{
    for (int i = 0; i < count; i++) {
        ListedHand listed = hand_list_unpack(&hands[i]);
        if (!check(&listed, edition, why)) {
            phrase_place(why, "hand.at_own", i + 1);
            return false;
        }
    }
    return true;
}

char *hand_list_format(const PackedHand *hands, int count, Arena *arena)
{
    size_t size = (size_t)count * ENTRY_TEXT_SIZE + 1;
    size_t length = 0;
    char *text = arena_new(arena, size, 1);
    for (int i = 0; i < count; i++) {
        ListedHand listed = hand_list_unpack(&hands[i]);
        char cards[HAND_TEXT_SIZE];
        hand_format(&listed.hand, cards);
        length += text_copy(i > 0 ? "; " : "", text + length, size - length);
        length += text_copy(cards, text + length, size - length);
        if (listed.has_target) {
            length += text_copy(" = ", text + length, size - length);
            length += number_format(listed.target, text + length);
        }
    }
    return text;
}
