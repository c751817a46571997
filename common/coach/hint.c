/* A hint is advice on the easiest method from where the pupil stands. The last operation is never
 * named, so however many hints are taken, something is left to find. */
#include "common/coach/hint.h"

#include <stdio.h>
#include <string.h>

#include "common/coach/methods.h"

typedef enum { ADVICE_MAKE_BOTH, ADVICE_MAKE_ONE, ADVICE_STEP, ADVICE_LAST_STEP } AdviceKind;

typedef struct {
    AdviceKind kind;
    char first[PHRASE_ARG_SIZE], second[PHRASE_ARG_SIZE];
} Advice;

typedef enum { FROM_SCRATCH, FROM_GOOD_START, FROM_DEAD_END } Standing;

/* Each text takes the advice as {1} and {2}, the target as {3}, and the pupil's part as {4}. */
static const char *const keys[][ADVICE_LAST_STEP + 1] = {
    [FROM_SCRATCH] = {"hint.make_both", "hint.make_one", "hint.step", "hint.last_step"},
    [FROM_GOOD_START] = {"hint.good.make_both", "hint.good.make_one", "hint.good.step",
                         "hint.good.last_step"},
    [FROM_DEAD_END] = {"hint.dead.make_both", "hint.dead.make_one", "hint.dead.step",
                       "hint.last_step"},
};

/* What a pupil's unfinished work has made of the cards. */
typedef struct {
    Expr parts; /* the cards, then every operation so far */
    Fraction values[2 * HAND_MAX_CARDS];
    unsigned spent; /* a bit for each part that is an operand of a later one */
} Work;

/* The first part worth `value` that is not `taken`, so a card before an equal result; or -1. */
static int find_part(const Work *work, Fraction value, unsigned taken)
{
    for (int part = 0; part < work->parts.count; part++)
        if (!(taken >> part & 1) && fraction_equal(work->values[part], value))
            return part;
    return -1;
}

/* Does a piece's operations, up to the first number that is not to hand or step that fails. */
static void add_piece(Work *work, const Expr *piece, PuzzleRules rules)
{
    int parts[EXPR_MAX_NODES];
    unsigned held = 0;
    for (int i = 0; i < piece->count; i++) {
        const ExprNode *node = &piece->nodes[i];
        if (node->is_number) {
            parts[i] = find_part(work, node->card.value, work->spent | held);
            if (parts[i] < 0)
                return;
        } else {
            int left = parts[node->left], right = parts[node->right];
            Fraction *value = &work->values[work->parts.count];
            if (fraction_apply(node->op, work->values[left], work->values[right], value) !=
                    FRACTION_OK ||
                !puzzle_allows(rules, node->op, *value))
                return;
            work->spent |= 1U << left | 1U << right;
            parts[i] = expr_add_operation(&work->parts, node->op, left, right);
        }
        held |= 1U << parts[i];
    }
}

/* The puzzle that is left after the work in `text`, with each finished part as one card. A later
 * piece may use an earlier result, as in "6+2=8, 8*3". `latest` gets the part finished last. */
static Puzzle read_work(const Puzzle *puzzle, const char *text, Expr *latest)
{
    const Hand *hand = &puzzle->hand;
    Work work = {0};
    for (int i = 0; i < hand->count; i++)
        work.values[expr_add_card(&work.parts, hand->cards[i])] = hand->cards[i].value;
    for (const char *end = text + strnlen(text, EXPR_MAX_BYTES); text < end;) {
        Expr piece;
        text = expr_parse_piece(hand->cards, hand->count, text, end, &piece);
        add_piece(&work, &piece, puzzle->rules);
    }
    Puzzle rest = *puzzle;
    rest.hand.count = 0;
    for (int part = 0; part < work.parts.count; part++)
        if (!(work.spent >> part & 1))
            rest.hand.cards[rest.hand.count++] = (Card){work.values[part]};
    latest->count = 0;
    expr_add_copy(latest, &work.parts, expr_root(&work.parts));
    return rest;
}

static bool is_spare_one(const Catalogue *catalogue, const Way *way)
{
    return !way->left && fraction_equal(catalogue_value(catalogue, way), fraction_whole(1));
}

/* What is left of a way without the steps that only multiply or divide it by a 1. */
static const Way *without_ones(const Catalogue *catalogue, const Way *way)
{
    if (!way->left || !operator_is_tight(way->op))
        return way;
    const Way *left = without_ones(catalogue, &catalogue->ways.items[way->left]);
    const Way *right = without_ones(catalogue, &catalogue->ways.items[way->right]);
    if (is_spare_one(catalogue, right))
        return left;
    return way->op == OPERATOR_MUL && is_spare_one(catalogue, left) ? right : way;
}

/* A step of the method that can be done at once. With `past_ones`, 6*1 counts as a 6. */
static const Way *opening(const Catalogue *catalogue, const Way *way, bool past_ones)
{
    const uint32_t operands[] = {way->left, way->right};
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        const Way *operand = &catalogue->ways.items[operands[i]];
        if (past_ones)
            operand = without_ones(catalogue, operand);
        if (operand->left)
            return opening(catalogue, operand, past_ones);
    }
    return way;
}

static Advice first_step(const Catalogue *catalogue, const Way *method)
{
    const Way *ways = catalogue->ways.items;
    /* "Start with 1*1" teaches nothing, but it is better than giving the last step away. */
    const Way *way = opening(catalogue, method, true);
    if (way == method)
        way = opening(catalogue, method, false);
    char left[CARD_TEXT_SIZE];
    char right[CARD_TEXT_SIZE];
    card_format_operand((Card){catalogue_value(catalogue, &ways[way->left])}, left);
    card_format_operand((Card){catalogue_value(catalogue, &ways[way->right])}, right);
    Advice advice = {.kind = ADVICE_STEP};
    snprintf(advice.first, sizeof advice.first, "%s%c%s", left, operator_symbol(way->op), right);
    return advice;
}

/* The two numbers that meet in the last step. One that is already there is named second. */
static Advice idea(const Catalogue *catalogue, const Way *way)
{
    const Way *left = &catalogue->ways.items[way->left];
    const Way *right = &catalogue->ways.items[way->right];
    Advice advice = {.kind = left->left && right->left ? ADVICE_MAKE_BOTH : ADVICE_MAKE_ONE};
    fraction_format(catalogue_value(catalogue, left->left ? left : right), advice.first);
    fraction_format(catalogue_value(catalogue, left->left ? right : left), advice.second);
    return advice;
}

/* False if the target can't be made from there. */
static bool advise(const Puzzle *puzzle, int level, Advice *out)
{
    SolutionGraph graph;
    graph_of_puzzle(&graph, puzzle);
    Catalogue catalogue;
    catalogue_make(&catalogue, &graph);
    bool possible = catalogue.count > 0;
    if (!possible || puzzle->hand.count <= 2)
        *out = (Advice){.kind = ADVICE_LAST_STEP};
    else if (level >= HINT_LEVELS)
        *out = first_step(&catalogue, &catalogue.methods[0]);
    else
        *out = idea(&catalogue, &catalogue.methods[0]);
    catalogue_free(&catalogue);
    graph_free(&graph);
    return possible;
}

static Phrase say(Standing standing, const Advice *advice, int64_t target, const Expr *part)
{
    char text[PHRASE_ARG_SIZE] = "";
    if (part)
        expr_print(part, text, sizeof text);
    const char *key = keys[standing][advice->kind];
    return PHRASE(key, advice->first, advice->second, target, text);
}

Phrase hint_give(const Puzzle *puzzle, const char *partial_work, int level)
{
    Expr latest;
    Advice advice;
    Puzzle rest = read_work(puzzle, partial_work ? partial_work : "", &latest);
    bool started = rest.hand.count < puzzle->hand.count;
    if (started && advise(&rest, level, &advice)) {
        if (rest.hand.count == 1)
            return PHRASE("hint.finished", puzzle->target);
        return say(FROM_GOOD_START, &advice, puzzle->target, &latest);
    }
    if (!advise(puzzle, level, &advice))
        return PHRASE("hint.impossible", puzzle->target);
    return say(started ? FROM_DEAD_END : FROM_SCRATCH, &advice, puzzle->target, NULL);
}
