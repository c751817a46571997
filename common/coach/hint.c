/* A hint is advice on the easiest method from where the pupil stands. The last operation is never
 * named, so however many hints are taken, something is left to find. */
#include "common/coach/hint.h"

#include <stdio.h>
#include <string.h>

#include "common/coach/countdown.h"
#include "common/coach/methods.h"

typedef enum {
    ADVICE_MAKE_BOTH,
    ADVICE_MAKE_ONE,
    ADVICE_STEP,
    ADVICE_POWER,
    ADVICE_ROOT,
    ADVICE_LAST_STEP,
    ADVICE_FINISHED,
} AdviceKind;

typedef struct {
    AdviceKind kind;
    char first[PHRASE_ARG_SIZE], second[PHRASE_ARG_SIZE];
    char cue[HINT_CUE_SIZE];
} Advice;

typedef enum { FROM_SCRATCH, FROM_GOOD_START, FROM_DEAD_END } Standing;

/* Each text takes the advice as {1} and {2}, the target as {3}, and the pupil's part as {4}. */
static const char keys[][ADVICE_FINISHED + 1][20] = {
    [FROM_SCRATCH] = {"hint.make_both", "hint.make_one", "hint.step", "hint.power", "hint.root",
                      "hint.last_step", "hint.one_card"},
    [FROM_GOOD_START] = {"hint.good.make_both", "hint.good.make_one", "hint.good.step",
                         "hint.good.power", "hint.good.root", "hint.good.last_step",
                         "hint.finished"},
    [FROM_DEAD_END] = {"hint.dead.make_both", "hint.dead.make_one", "hint.dead.step",
                       "hint.dead.power", "hint.dead.root", "hint.dead.last_step", "hint.one_card"},
};

/* What a pupil's unfinished work has made of the cards. */
typedef struct {
    Expr parts; /* the cards, then every operation so far */
    Fraction values[2 * HAND_MAX_CARDS + 1];
    PuzzleRules rules; /* for the steps that are left */
    unsigned spent;    /* a bit for each part that is an operand of a later one */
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
static void add_piece(Work *work, const Expr *piece)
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
                !puzzle_allows(work->rules, node->op, *value))
                return;
            if (operator_is_power(node->op)) {
                if (!(work->rules.steps & STEPS_ONE_POWER))
                    return;
                work->rules.steps &= ~(unsigned)STEPS_ONE_POWER;
            }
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
    Work work = {.rules = puzzle->rules};
    Reading reading = {.cards = hand->cards, .count = hand->count, .typing = puzzle->rules.typing};
    for (int i = 0; i < hand->count; i++)
        work.values[expr_add_card(&work.parts, hand->cards[i])] = hand->cards[i].value;
    for (const char *end = text + strnlen(text, EXPR_MAX_BYTES); text < end;) {
        Expr piece;
        text = expr_parse_piece(reading, text, end, &piece);
        add_piece(&work, &piece);
    }
    Puzzle rest = *puzzle;
    rest.rules = work.rules;
    rest.hand.count = 0;
    for (int part = 0; part < work.parts.count; part++)
        if (!(work.spent >> part & 1))
            rest.hand.cards[rest.hand.count++] =
                card_of(work.values[part], puzzle->rules.typing & TYPING_DECIMALS);
    latest->count = 0;
    expr_add_copy(latest, &work.parts, expr_root(&work.parts));
    return rest;
}

/* A method, with the value of each node. */
typedef struct {
    Expr expr;
    Fraction values[EXPR_MAX_NODES];
    bool decimals;
} Plan;

static bool is_card(const Plan *plan, int index)
{
    return plan->expr.nodes[index].is_number;
}

static Card value_at(const Plan *plan, int index)
{
    return card_of(plan->values[index], plan->decimals);
}

static bool is_spare_one(const Plan *plan, int index)
{
    return is_card(plan, index) && fraction_equal(plan->values[index], fraction_whole(1));
}

/* What is left of a part without the steps that only multiply or divide it by a 1. */
static int without_ones(const Plan *plan, int index)
{
    const ExprNode *node = &plan->expr.nodes[index];
    if (node->is_number || !operator_is_tight(node->op))
        return index;
    int left = without_ones(plan, node->left);
    int right = without_ones(plan, node->right);
    if (is_spare_one(plan, right))
        return left;
    return node->op == OPERATOR_MUL && is_spare_one(plan, left) ? right : index;
}

/* A step of the method that can be done at once. With `past_ones`, 6*1 counts as a 6. */
static int opening(const Plan *plan, int index, bool past_ones)
{
    const int operands[] = {plan->expr.nodes[index].left, plan->expr.nodes[index].right};
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        int operand = past_ones ? without_ones(plan, operands[i]) : operands[i];
        if (!is_card(plan, operand))
            return opening(plan, operand, past_ones);
    }
    return index;
}

static int first_step(const Plan *plan)
{
    /* "Start with 1*1" teaches nothing, but it is better than giving the last step away. */
    int root = expr_root(&plan->expr);
    int step = opening(plan, root, true);
    return step == root ? opening(plan, root, false) : step;
}

static void cue_add(Advice *advice, const char *part)
{
    size_t length = strlen(advice->cue);
    snprintf(advice->cue + length, sizeof advice->cue - length, "%s%s", length > 0 ? " " : "",
             part);
}

static void cue_add_value(Advice *advice, const Plan *plan, int index)
{
    char text[CARD_TEXT_SIZE];
    card_format(value_at(plan, index), text);
    cue_add(advice, text);
}

static void cue_add_cards(Advice *advice, const Plan *plan, int index)
{
    const ExprNode *node = &plan->expr.nodes[index];
    if (node->is_number) {
        cue_add_value(advice, plan, index);
        return;
    }
    cue_add_cards(advice, plan, node->left);
    if (!operator_is_power(node->op))
        cue_add_cards(advice, plan, node->right);
}

/* The cards of one part of the method, and what they make. */
static void cue_part(Advice *advice, const Plan *plan, int index)
{
    cue_add_cards(advice, plan, index);
    cue_add(advice, "=");
    cue_add_value(advice, plan, index);
}

static void cue_step(Advice *advice, const Plan *plan, int index)
{
    const ExprNode *node = &plan->expr.nodes[index];
    if (operator_is_power(node->op) && !is_card(plan, node->left)) {
        cue_part(advice, plan, node->left);
        return;
    }
    if (!operator_is_root(node->op))
        cue_add_value(advice, plan, node->left);
    cue_add(advice, operator_text(node->op));
    if (operator_is_root(node->op) || !operator_is_power(node->op))
        cue_add_value(advice, plan, operator_is_root(node->op) ? node->left : node->right);
}

/* Names one step by the values of its operands. */
static Advice name_step(const Plan *plan, int index, AdviceKind kind)
{
    const ExprNode *node = &plan->expr.nodes[index];
    char left[CARD_TEXT_SIZE];
    char right[CARD_TEXT_SIZE];
    card_format_operand(value_at(plan, node->left), left);
    card_format_operand(value_at(plan, node->right), right);
    Advice advice = {.kind = kind};
    if (operator_is_root(node->op))
        snprintf(advice.first, sizeof advice.first, "%s%s", operator_glyph(node->op), left);
    else if (operator_is_power(node->op))
        snprintf(advice.first, sizeof advice.first, "%s%s", left, operator_glyph(node->op));
    else
        snprintf(advice.first, sizeof advice.first, "%s%s%s", left, operator_text(node->op), right);
    cue_step(&advice, plan, index);
    return advice;
}

/* The two numbers that meet in the last step. One that is already there is named second. */
static Advice idea(const Plan *plan)
{
    const ExprNode *last = &plan->expr.nodes[expr_root(&plan->expr)];
    bool left_is_card = is_card(plan, last->left);
    bool both = !left_is_card && !is_card(plan, last->right);
    Advice advice = {.kind = both ? ADVICE_MAKE_BOTH : ADVICE_MAKE_ONE};
    card_format(value_at(plan, left_is_card ? last->right : last->left), advice.first);
    card_format(value_at(plan, left_is_card ? last->left : last->right), advice.second);
    cue_part(&advice, plan, left_is_card ? last->right : last->left);
    return advice;
}

/* Where the method's power or root is, or -1. */
static int find_power(const Plan *plan)
{
    int index = expr_root(&plan->expr);
    while (index >= 0 && (is_card(plan, index) || !operator_is_power(plan->expr.nodes[index].op)))
        index--;
    return index;
}

static Advice advice_on(const Plan *plan, int level)
{
    int root = expr_root(&plan->expr);
    if (is_card(plan, root) || opening(plan, root, false) == root) {
        Advice advice = {.kind = is_card(plan, root) ? ADVICE_FINISHED : ADVICE_LAST_STEP};
        cue_part(&advice, plan, root);
        return advice;
    }
    /* The power is the idea of a method that has one. */
    int power = find_power(plan);
    if (power >= 0 && level < HINT_LEVELS)
        return name_step(plan, power,
                         operator_is_root(plan->expr.nodes[power].op) ? ADVICE_ROOT : ADVICE_POWER);
    int step = first_step(plan);
    return level < HINT_LEVELS || step == power ? idea(plan) : name_step(plan, step, ADVICE_STEP);
}

/* The easiest method of a puzzle that uses every card. False if it has none. */
static bool find_easiest(const Puzzle *puzzle, Expr *out)
{
    SolutionGraph graph;
    graph_of_puzzle(&graph, puzzle);
    Catalogue catalogue;
    catalogue_make(&catalogue, &graph);
    bool possible = catalogue.count > 0;
    if (possible)
        catalogue_write(&catalogue, &catalogue.methods[0], out);
    catalogue_free(&catalogue);
    graph_free(&graph);
    return possible;
}

/* False if the target can't be made. Where cards may be left out, `part` is NULL or a card that
 * must not be. */
static bool advise(const Puzzle *puzzle, const Card *part, int level, Advice *out)
{
    Plan plan;
    plan.decimals = puzzle->rules.typing & TYPING_DECIMALS;
    if (puzzle->rules.spare_cards ? !countdown_easiest(puzzle, part, &plan.expr)
                                  : !find_easiest(puzzle, &plan.expr))
        return false;
    expr_evaluate_nodes(&plan.expr, plan.values);
    *out = advice_on(&plan, level);
    return true;
}

static Phrase say(Standing standing, const Advice *advice, const Puzzle *puzzle, const Expr *part)
{
    const char *key = keys[standing][advice->kind];
    if (advice->kind == ADVICE_FINISHED)
        return PHRASE(key, puzzle->target);
    char text[PHRASE_ARG_SIZE] = "";
    if (part)
        expr_print(part, text, sizeof text);
    Phrase phrase = PHRASE(key, advice->first, advice->second, puzzle->target, text);
    phrase.decimals = puzzle->rules.typing & TYPING_DECIMALS;
    return phrase;
}

static Hint hint_of(Standing standing, const Advice *advice, const Puzzle *puzzle, const Expr *part)
{
    Hint hint = {say(standing, advice, puzzle, part),
                 .needless = standing == FROM_GOOD_START && advice->kind == ADVICE_FINISHED};
    if (!hint.needless)
        memcpy(hint.cue, advice->cue, sizeof hint.cue);
    return hint;
}

Hint hint_give(const Puzzle *puzzle, const char *partial_work, int level)
{
    Expr latest;
    Advice advice;
    Puzzle rest = read_work(puzzle, partial_work ? partial_work : "", &latest);
    bool started = latest.count > 1;
    if (started && advise(&rest, &rest.hand.cards[rest.hand.count - 1], level, &advice))
        return hint_of(FROM_GOOD_START, &advice, puzzle, &latest);
    if (!advise(puzzle, NULL, level, &advice))
        return (Hint){.phrase =
                          PHRASE(puzzle->rules.near > 0 ? "hint.only_near" : "hint.impossible",
                                 puzzle->target)};
    /* Where cards may be left out, a part that is of no use may have spoiled nothing. */
    bool spoiled = started && !(rest.rules.spare_cards && countdown_is_solvable(&rest));
    return hint_of(spoiled ? FROM_DEAD_END : FROM_SCRATCH, &advice, puzzle, NULL);
}
