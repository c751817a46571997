/* The decks. docs/editions.md describes each. */
#include "common/coach/deck.h"

#include "common/coach/study.h"

#define ALL_TABLES ((1U << (TIMES_TABLE_MOST + 1)) - 2)

/* How many hands of `size` cards there are with `values` different cards to choose from. */
static uint64_t count_hands(int values, int size)
{
    uint64_t count = 1;
    for (int i = 1; i <= size; i++)
        count = count * (uint64_t)(values + i - 1) / (uint64_t)i;
    return count;
}

uint64_t deck_size(DeckRange range)
{
    return count_hands(range.highest - range.lowest + 1 + range.other_count, range.size);
}

/* Hands are numbered by their last card, then by the one before, and so on. */
Hand deck_hand(DeckRange range, uint64_t number, bool decimals)
{
    Hand hand = {.count = range.size};
    int wholes = range.highest - range.lowest + 1;
    for (int size = range.size; size > 0; size--) {
        int low = 0;
        for (int high = wholes + range.other_count - 1; low < high;) {
            int middle = (low + high + 1) / 2;
            if (count_hands(middle, size) <= number)
                low = middle;
            else
                high = middle - 1;
        }
        number -= count_hands(low, size);
        hand.cards[size - 1] = low < wholes ? card_whole(range.lowest + low)
                                            : card_of(range.others[low - wholes], decimals);
    }
    return hand;
}

static bool is_factor(Fraction value)
{
    return fraction_is_whole(value) && llabs(value.num) <= TIMES_TABLE_MOST;
}

bool deck_is_table_fact(const ExprStep *step, TimesTables tables)
{
    Fraction other = step->op == OPERATOR_MUL ? step->left : step->result;
    if (!operator_is_tight(step->op) || !is_factor(other) || !is_factor(step->right))
        return false;
    int64_t a = llabs(other.num);
    int64_t b = llabs(step->right.num);
    return (tables >> a & 1 && b > 1) || (tables >> b & 1 && a > 1);
}

/* A random walk through the answers to a hand, in search of a target. */
typedef struct {
    Puzzle *puzzle;
    Rng *rng;
    bool any_target;
    bool facts_only; /* every step must be in the times tables */
    int steps_left;
} Walk;

static bool is_good_target(const Puzzle *puzzle, int64_t target)
{
    const EditionInfo *info = edition_info(puzzle->edition);
    for (int i = 0; i < puzzle->hand.count; i++)
        if (card_equal(puzzle->hand.cards[i], card_whole(target)))
            return false;
    return target >= info->least_target && target <= info->most_target;
}

static bool walk_from(Walk *walk, const Hand *hand)
{
    int count = hand->count;
    if (count == 1) {
        int64_t target = walk->puzzle->target = hand->cards[0].value.num;
        return walk->any_target ? llabs(target) <= PUZZLE_MOST_TARGET
                                : is_good_target(walk->puzzle, target);
    }
    int moves = count * count * OPERATOR_COUNT;
    int start = (int)rng_below(walk->rng, (uint64_t)moves);
    for (int i = 0; i < moves && walk->steps_left > 0; i++) {
        /* 7 shares no factor with `moves`, so this stride meets each once. */
        int move = (start + 7 * i) % moves;
        int a = move / OPERATOR_COUNT / count;
        int b = move / OPERATOR_COUNT % count;
        ExprStep step = {hand->cards[a].value, hand->cards[b].value, .op = move % OPERATOR_COUNT};
        if (a == b || puzzle_bans(walk->puzzle->rules, step.op))
            continue;
        walk->steps_left--;
        if (fraction_apply(step.op, step.left, step.right, &step.result) != FRACTION_OK ||
            !puzzle_allows(walk->puzzle->rules, step.op, step.result) ||
            (walk->facts_only && !deck_is_table_fact(&step, ALL_TABLES)))
            continue;
        Hand next = *hand;
        next.cards[a].value = step.result;
        next.cards[b] = next.cards[--next.count];
        if (walk_from(walk, &next))
            return true;
    }
    return false;
}

bool deck_choose_target(Puzzle *puzzle, Rng *rng)
{
    enum { MOST_STEPS = 20000 };
    return walk_from(&(Walk){puzzle, rng, .steps_left = MOST_STEPS}, &puzzle->hand) ||
           walk_from(&(Walk){puzzle, rng, .any_target = true, .steps_left = MOST_STEPS},
                     &puzzle->hand);
}

static int between(Rng *rng, int lowest, int highest)
{
    return lowest + (int)rng_below(rng, (uint64_t)(highest - lowest) + 1);
}

/* Two hands in three have three cards. */
static void draw_small_hand(Hand *hand, Rng *rng, int lowest, int highest)
{
    hand->count = rng_below(rng, 3) == 0 ? 4 : 3;
    for (int i = 0; i < hand->count; i++)
        hand->cards[i] = card_whole(between(rng, lowest, highest));
}

enum { DRAW_STEPS = 60 }; /* a hand with no target within these is not worth more */

static bool draw_add_subtract(Puzzle *puzzle, Rng *rng)
{
    static const int highest[] = {6, 10, 10, 20};
    draw_small_hand(&puzzle->hand, rng, 1, highest[rng_below(rng, COUNT_OF(highest))]);
    return walk_from(&(Walk){puzzle, rng, .steps_left = DRAW_STEPS}, &puzzle->hand);
}

/* In half of the hands one card is a multiple of another, so that there is something to divide. */
static bool draw_multiply_divide(Puzzle *puzzle, Rng *rng)
{
    Card *cards = puzzle->hand.cards;
    draw_small_hand(&puzzle->hand, rng, 2, rng_below(rng, 2) == 0 ? 6 : TIMES_TABLE_MOST);
    if (rng_below(rng, 2) == 0)
        cards[0].value.num *= cards[1].value.num;
    return walk_from(&(Walk){puzzle, rng, .facts_only = true, .steps_left = DRAW_STEPS},
                     &puzzle->hand);
}

/* Moves `wanted` of a pack's cards, chosen at random, to its front and into the hand. */
static void draw_from_pack(uint8_t *pack, int count, int wanted, Hand *hand, Rng *rng)
{
    for (hand->count = 0; hand->count < wanted; hand->count++) {
        int at = between(rng, hand->count, count - 1);
        hand->cards[hand->count] = card_whole(pack[at]);
        pack[at] = pack[hand->count];
    }
}

static bool draw_krypto(Puzzle *puzzle, Rng *rng)
{
    uint8_t pack[] = {1,  1,  1,  2,  2,  2,  3,  3,  3,  4,  4,  4,  5,  5,  5,  6,  6,  6,  7,
                      7,  7,  7,  8,  8,  8,  8,  9,  9,  9,  9,  10, 10, 10, 10, 11, 11, 12, 12,
                      13, 13, 14, 14, 15, 15, 16, 16, 17, 17, 18, 19, 20, 21, 22, 23, 24, 25};
    draw_from_pack(pack, (int)sizeof pack, 6, &puzzle->hand, rng);
    puzzle->target = puzzle->hand.cards[--puzzle->hand.count].value.num;
    return true;
}

static bool draw_countdown(Puzzle *puzzle, Rng *rng)
{
    uint8_t pack[] = {1, 1, 2, 2, 3, 3, 4,  4,  5,  5,  6,  6,
                      7, 7, 8, 8, 9, 9, 10, 10, 25, 50, 75, 100};
    const EditionInfo *info = edition_info(puzzle->edition);
    draw_from_pack(pack, (int)sizeof pack, 6, &puzzle->hand, rng);
    puzzle->target = between(rng, info->least_target, info->most_target);
    return is_good_target(puzzle, puzzle->target);
}

static bool has_two_digits(const Hand *hand)
{
    for (int i = 0; i < hand->count; i++)
        if (hand->cards[i].value.num > 9)
            return true;
    return false;
}

/* A fraction, a decimal or a negative number. */
static bool is_special(Card card)
{
    return !fraction_is_whole(card.value) || card.value.num < 0;
}

/* One or two special cards, and no zero. Two alike would cancel each other. */
static bool has_special_cards(const Hand *hand)
{
    int specials = 0;
    for (int i = 0; i < hand->count; i++) {
        Card card = hand->cards[i];
        if (card.value.num == 0 ||
            (is_special(card) && i > 0 && card_equal(card, hand->cards[i - 1])))
            return false;
        specials += is_special(card);
    }
    return specials == 1 || specials == 2;
}

/* Whether some of the cards in the set `among`, but not the whole hand, make the target. The rest
 * of such a hand may only cancel out. */
static bool part_makes_target(const Puzzle *puzzle, unsigned among)
{
    for (unsigned set = among; set != 0; set = (set - 1) & among) {
        Puzzle part = *puzzle;
        part.hand.count = 0;
        for (int i = 0; i < puzzle->hand.count; i++)
            if (set >> i & 1)
                part.hand.cards[part.hand.count++] = puzzle->hand.cards[i];
        if (part.hand.count < puzzle->hand.count && study_is_solvable(&part))
            return true;
    }
    return false;
}

static bool needs_every_card(const Puzzle *puzzle)
{
    return !part_makes_target(puzzle, (1U << puzzle->hand.count) - 1);
}

static bool needs_a_special_card(const Puzzle *puzzle)
{
    unsigned plain = 0;
    for (int i = 0; i < puzzle->hand.count; i++)
        plain |= (unsigned)!is_special(puzzle->hand.cards[i]) << i;
    return !part_makes_target(puzzle, plain);
}

/* The easiest method has no step beyond hundredths, and so none that recurs. */
static bool keeps_to_hundredths(const Expr *method, bool easiest)
{
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    for (int i = easiest ? expr_steps(method, steps) : 0; i-- > 0;)
        if (100 % steps[i].result.den != 0)
            return false;
    return true;
}

/* No method may spend its power on a 1 or a 0, or multiply it by 0. */
static bool puts_its_power_to_work(const Expr *method, bool easiest)
{
    (void)easiest;
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    for (int i = expr_steps(method, steps); i-- > 0;) {
        Fraction result = steps[i].result;
        if (operator_is_power(steps[i].op) ? result.den == 1 && llabs(result.num) <= 1
                                           : operator_is_tight(steps[i].op) && result.num == 0)
            return false;
    }
    return true;
}

/* Each list starts with larger whole numbers, of which a part can be taken. */
static const Fraction fractions[] = {{15, 1}, {16, 1}, {18, 1}, {20, 1}, {1, 2},
                                     {1, 3},  {2, 3},  {1, 4},  {3, 4},  {1, 5},
                                     {2, 5},  {1, 6},  {5, 6},  {1, 8},  {3, 8}};

/* 15, 16, 20, 0.1, 0.2, 0.25, 0.4, 0.5, 0.6, 0.75, 0.8, 1.2, 1.5 and 2.5 */
static const Fraction decimals[] = {{15, 1}, {16, 1}, {20, 1}, {1, 10}, {1, 5}, {1, 4}, {2, 5},
                                    {1, 2},  {3, 5},  {3, 4},  {4, 5},  {6, 5}, {3, 2}, {5, 2}};

static const DeckInfo decks[EDITION_COUNT] = {
    [EDITION_CLASSIC] = {.range = {.size = 4, .lowest = 1, .highest = 9}},
    [EDITION_DOUBLE] = {{.size = 4, .lowest = 1, .highest = 24}, .admits = has_two_digits},
    [EDITION_ADD_SUBTRACT] = {.draw = draw_add_subtract, .likes = needs_every_card},
    [EDITION_MULTIPLY_DIVIDE] = {.draw = draw_multiply_divide, .likes = needs_every_card},
    [EDITION_FRACTIONS] = {{4, 1, 12, fractions, COUNT_OF(fractions)},
                           .admits = has_special_cards,
                           .likes = needs_a_special_card},
    [EDITION_DECIMALS] = {{4, 1, 12, decimals, COUNT_OF(decimals)},
                          .admits = has_special_cards,
                          .likes = needs_a_special_card,
                          .likes_method = keeps_to_hundredths},
    [EDITION_INTEGERS] = {{.size = 4, .lowest = -9, .highest = 9},
                          .admits = has_special_cards,
                          .likes = needs_a_special_card},
    [EDITION_POWERS] = {{.size = 4, .lowest = 1, .highest = 9},
                        .likes_method = puts_its_power_to_work},
    [EDITION_KRYPTO] = {.draw = draw_krypto},
    [EDITION_COUNTDOWN] = {.draw = draw_countdown},
};

const DeckInfo *deck_of(Edition edition)
{
    return &decks[edition];
}
