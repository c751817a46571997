/* A target is drawn by joining the cards at random, so that most draws can be solved. The pupil may
 * see a plainer way than that one, so it is the easiest method that is held to the rung. */
#include "common/coach/rung.h"

#include <string.h>

#include "common/base/bounds.h"
#include "common/coach/deck.h"
#include "common/maths/judge.h"

static int between(Rng *rng, int lowest, int highest)
{
    return lowest + (int)rng_below(rng, (uint64_t)(highest - lowest) + 1);
}

/* The place of one of the bits that are set, each equally often. */
static int any_bit(Rng *rng, unsigned bits)
{
    for (uint64_t skipped = rng_below(rng, (uint64_t)__builtin_popcount(bits)); skipped > 0;
         skipped--)
        bits &= bits - 1;
    return __builtin_ctz(bits);
}

Rung rung_within(Rung rung, Topic topic)
{
    enum { LEAST_DEALT = 10, MOST_DEALT = 60 };
    unsigned allowed = SIGNS_ALL & ~topic.banned;
    rung.signs &= allowed;
    rung.needed &= allowed;
    if (rung.signs == 0 || (topic.tables && !(rung.signs & SIGNS_MUL_DIV)))
        rung.signs = allowed;
    /* Few hands make one fixed target by way of a given table, or with no adding. */
    if (rung.most_target == 0 && (topic.tables || !(allowed & 1 << OPERATOR_ADD))) {
        rung.least_target = LEAST_DEALT;
        rung.most_target = MOST_DEALT;
    }
    /* If every step makes less, the cards must be well above the target. */
    if (!(allowed & (1 << OPERATOR_ADD | 1 << OPERATOR_MUL))) {
        rung.least_target = 1;
        rung.most_card = (int)least_of(3 * (int64_t)rung.most_card, DEAL_HIGHEST_CARD);
    }
    for (int table = 1; table <= TIMES_TABLE_MOST; table++) {
        if (topic.tables >> table & 1) {
            rung.most_target =
                (int)most_of(rung.most_target, (int64_t)table * (rung.most_card + 1));
            rung.needed = 0;
        }
    }
    return rung;
}

/* Makes the first two cards a fact from one of the tables, and returns its sign. */
static Operator draw_fact(const Rung *rung, TimesTables tables, Rng *rng, Hand *hand)
{
    int table = any_bit(rng, tables);
    int times = between(rng, 2, (int)most_of(2, least_of(rung->most_card, TIMES_TABLE_MOST)));
    Operator op = (Operator)any_bit(rng, rung->signs & SIGNS_MUL_DIV);
    hand->cards[0] = card_whole(op == OPERATOR_MUL ? times : times * table);
    hand->cards[1] = card_whole(table);
    return op;
}

/* Puts the result of two cards in their place. False unless it is whole and above 0. */
static bool join(Hand *hand, int a, Operator op, int b)
{
    Fraction left = hand->cards[a].value, right = hand->cards[b].value, result;
    bool turned = left.num < right.num;
    if (fraction_apply(op, turned ? right : left, turned ? left : right, &result) != FRACTION_OK ||
        !fraction_is_whole(result) || result.num < 1)
        return false;
    hand->cards[a].value = result;
    hand->cards[b] = hand->cards[--hand->count];
    return true;
}

static bool draw_target(const Rung *rung, TimesTables tables, Rng *rng, Puzzle *puzzle)
{
    Operator fact = tables ? draw_fact(rung, tables, rng, &puzzle->hand) : OPERATOR_ADD;
    Hand rest = puzzle->hand;
    bool joined = !tables || join(&rest, 0, fact, 1);
    while (joined && rest.count > 1) {
        int b = between(rng, 1, rest.count - 1);
        int a = between(rng, 0, b - 1);
        joined = join(&rest, a, (Operator)any_bit(rng, rung->signs), b);
    }
    puzzle->target = rest.cards[0].value.num;
    return joined && puzzle->target >= rung->least_target && puzzle->target <= rung->most_target;
}

bool rung_draw(const Rung *rung, const DealRules *rules, Rng *rng, Puzzle *out)
{
    Hand hand = {.count = rung->cards};
    for (int i = 0; i < hand.count; i++)
        hand.cards[i] = card_whole(between(rng, rung->least_card, rung->most_card));
    *out = puzzle_of_topic(rules->topic, &hand, rules->target);
    if (rung->most_target == 0)
        return true;
    if (!draw_target(rung, rules->topic.tables, rng, out))
        return false;
    /* A child who sees the target among the cards takes it for the answer. */
    for (int i = 0; i < hand.count; i++)
        if (out->hand.cards[i].value.num == out->target)
            return false;
    deal_shuffle(&out->hand, rng);
    return true;
}

/* Whether a child at this rung has met such a step. */
static bool is_known(const Rung *rung, const ExprStep *step, TimesTables tables)
{
    if (!(rung->signs >> step->op & 1))
        return false;
    if (rung->most_factor == 0)
        return true;
    if (!fraction_is_whole(step->result) || step->result.num < 1)
        return false;
    TimesTables known = tables | ((2U << rung->most_factor) - 4);
    bool spends_a_one = rung->needed == 0 && (step->left.num == 1 || step->right.num == 1);
    return !operator_is_tight(step->op) || spends_a_one || deck_is_table_fact(step, known);
}

bool rung_admits(const Rung *rung, const DealRules *rules, const Study *study)
{
    TimesTables tables = rules->topic.tables;
    const char *text = study->methods[0].text;
    Expr method;
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    if ((study->needs_fractions && !rules->fractions) || (!rung->brackets && strchr(text, '(')) ||
        !judge_read(&study->puzzle, text, &method))
        return false;
    bool has_needed = rung->needed == 0, has_fact = tables == 0;
    for (int i = expr_steps(&method, steps); i-- > 0;) {
        if (!is_known(rung, &steps[i], tables))
            return false;
        has_needed |= rung->needed >> steps[i].op & 1;
        has_fact |= deck_is_table_fact(&steps[i], tables);
    }
    return has_needed && has_fact;
}
