/* Canonical forms, then the sorting of solutions by them. Keys are stored with results, so no
 * constant of a form may change.
 *
 * Each node's methods come from those of its operands, so the many ways to write one method are
 * merged as early as they can be. At a limit, every node keeps at least one method. */
#include "common/coach/methods.h"

#include "common/coach/grade.h"
#include "common/coach/place_index.h"

/* The `term` of the number 1, which is a product of no factors. */
#define ONE UINT64_C(0x9E3779B97F4A7C15)

/* MurmurHash3's finaliser, which keeps 0 in place, and its inverse. */
static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 33)) * UINT64_C(0xFF51AFD7ED558CCD);
    bits = (bits ^ (bits >> 33)) * UINT64_C(0xC4CEB9FE1A85EC53);
    return bits ^ (bits >> 33);
}

static uint64_t unscramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 33)) * UINT64_C(0x9CB4B2F8129337DB);
    bits = (bits ^ (bits >> 33)) * UINT64_C(0x4F74430C22A54005);
    return bits ^ (bits >> 33);
}

static uint64_t with_sign(uint64_t bits, Fraction value)
{
    return value.num < 0 ? 0 - bits : bits;
}

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static Form product(uint64_t factor, uint64_t unit, Fraction value)
{
    /* Whatever is multiplied by zero is thrown away, however it was arranged. */
    if (value.num == 0)
        return (Form){0};
    uint64_t size = scramble(factor != 0 ? factor : unit) + ONE;
    return (Form){.term = with_sign(size, value), .factor = factor, .unit = unit};
}

static Form sum(uint64_t term, Fraction value)
{
    /* Leaving the sign out makes (1-5)*(1-7) the same as (5-1)*(7-1). */
    uint64_t factor = unscramble(with_sign(term, value) - ONE);
    if (value.den == 1 && (value.num == 1 || value.num == -1))
        return (Form){.term = term, .unit = factor};
    return (Form){.term = term, .factor = factor};
}

static Form form_of_number(Fraction value)
{
    uint64_t size = with_sign((uint64_t)value.num, value);
    uint64_t factor = scramble(scramble(size - 1) + (uint64_t)value.den - 1);
    return product(factor, 0, value);
}

/* A power of 1 or -1 is still that factor, so which power is spent on it makes no new method. */
static Form power(Operator op, Form operand, Fraction value)
{
    if (value.den == 1 && (value.num == 1 || value.num == -1))
        return product(operand.factor, operand.unit, value);
    return product(scramble(operand.factor + ONE * (uint64_t)op), 0, value);
}

static Form form_combine(Operator op, Form left, Form right, Fraction result)
{
    switch (op) {
    case OPERATOR_ADD:
        return sum(left.term + right.term, result);
    case OPERATOR_SUB:
        return sum(left.term - right.term, result);
    case OPERATOR_MUL:
        return product(left.factor + right.factor, larger(left.unit, right.unit), result);
    case OPERATOR_DIV:
        return product(left.factor - right.factor, larger(left.unit, right.unit), result);
    default:
        return power(op, left, result);
    }
}

static uint64_t form_key(Form form, Fraction value)
{
    /* Zero has no sign to tell a-b from b-a. */
    uint64_t key = value.num == 0 ? larger(form.term, 0 - form.term) : form.term;
    return key != 0 ? key : 1;
}

uint64_t method_key(const Expr *expr)
{
    if (expr->count == 0)
        return form_key((Form){0}, fraction_whole(0));
    Fraction values[EXPR_MAX_NODES];
    Form forms[EXPR_MAX_NODES];
    expr_evaluate_nodes(expr, values);
    for (int i = 0; i < expr->count; i++) {
        const ExprNode *node = &expr->nodes[i];
        /* A part with no value counts as an ordinary one: positive, and not 1. */
        if (values[i].den == 0)
            values[i] = fraction_whole(2);
        forms[i] = node->is_number
                       ? form_of_number(values[i])
                       : form_combine(node->op, forms[node->left], forms[node->right], values[i]);
    }
    return form_key(forms[expr_root(expr)], values[expr_root(expr)]);
}

#define MAX_PAIRINGS 20000000

/* What spoils the look of a method. One of each kind outweighs any number of those before it. */
enum { OVER_ONE = 1, BRACKETS = 1 << 4, NEGATIVE = 1 << 12, FRACTION = 1 << 16 };

/* The ways of a node lie side by side. */
typedef struct {
    uint32_t first, end;
} Range;

typedef struct {
    Catalogue *catalogue;
    Range *ranges;    /* by node */
    PlaceIndex index; /* of ways, by node and form */
    uint64_t pairings;
    size_t most_ways;
} Sorter;

/* Nodes further from the root fill up sooner. That leaves room for those above them, so a list
 * that is cut short is still long. The root's depth is 1. */
static bool is_full(Sorter *sorter, uint64_t depth)
{
    Catalogue *catalogue = sorter->catalogue;
    if (sorter->pairings * depth < MAX_PAIRINGS &&
        catalogue->ways.count * depth < sorter->most_ways)
        return false;
    bool is_cramped =
        sorter->most_ways < METHODS_MAX_LISTED && sorter->pairings * depth < MAX_PAIRINGS;
    if (catalogue->status != METHODS_MEMORY)
        catalogue->status = is_cramped ? METHODS_MEMORY : METHODS_LIMIT;
    return true;
}

/* As many as fit beside the graph. The margin is for the one way that each node under way keeps. */
static size_t most_ways(const Sorter *sorter)
{
    enum { MARGIN = 256 };
    const SolutionGraph *graph = sorter->catalogue->graph;
    if (graph->most_bytes == SIZE_MAX)
        return METHODS_MAX_LISTED;
    size_t taken = ARRAY_BYTES_AT(graph->nodes, 0) + ARRAY_BYTES_AT(graph->steps, 0) +
                   graph->nodes.count * sizeof(Range);
    size_t count = METHODS_MAX_LISTED;
    while (count > MARGIN && taken + ARRAY_BYTES_AT(sorter->catalogue->ways, count + MARGIN) +
                                     place_index_peak_bytes(&sorter->index, count + MARGIN) >
                                 graph->most_bytes)
        count /= 2;
    return count;
}

static bool is_plainer(const Way *way, const Way *other)
{
    return way->blemishes != other->blemishes ? way->blemishes < other->blemishes
                                              : way->best_ease > other->best_ease;
}

static uint32_t as_operand(const Way *way, Operator outer, bool on_right)
{
    bool undone = on_right && (outer == OPERATOR_SUB || outer == OPERATOR_DIV);
    bool alike = operator_is_tight(outer) == operator_is_tight(way->op);
    bool bracketed = way->left && (alike ? undone : operator_is_tight(outer));
    if (operator_is_power(outer) || operator_is_power(way->op))
        bracketed = way->left && operator_is_power(outer);
    return way->blemishes + (bracketed ? BRACKETS : 0);
}

static void merge(Sorter *sorter, const Way *way)
{
    Catalogue *catalogue = sorter->catalogue;
    PlaceIndex *index = &sorter->index;
    uint32_t hash = place_index_hash(way->form.term, way->node);
    for (const PlaceSlot *at = place_index_first(index, hash); at->place;
         at = place_index_next(index, at)) {
        Way *old = &catalogue->ways.items[at->place];
        if (at->hash != hash || old->node != way->node || old->form.term != way->form.term ||
            old->form.factor != way->form.factor || old->form.unit != way->form.unit)
            continue;
        double ease = old->ease + way->ease;
        if (is_plainer(way, old))
            *old = *way;
        old->ease = ease;
        return;
    }
    place_index_add(index, hash, (uint32_t)catalogue->ways.count);
    ARRAY_PUSH(catalogue->ways, *way);
}

static void add_ways(Sorter *sorter, uint32_t node, const GraphStep *step, uint64_t depth)
{
    Catalogue *catalogue = sorter->catalogue;
    const SolutionGraph *graph = catalogue->graph;
    Fraction value = graph->nodes.items[node].value;
    double ease = effort_step_ease(graph, node, step);
    bool over_one = step->op == OPERATOR_DIV &&
                    fraction_equal(graph->nodes.items[step->right].value, fraction_whole(1));
    uint32_t blemishes =
        FRACTION * !fraction_is_whole(value) + NEGATIVE * (value.num < 0) + OVER_ONE * over_one;
    Range lefts = sorter->ranges[step->left];
    Range rights = sorter->ranges[step->right];
    bool binary = !operator_is_power(step->op);
    for (uint32_t l = lefts.first; l < lefts.end; l++) {
        if (!binary)
            rights = (Range){l, l + 1};
        for (uint32_t r = rights.first; r < rights.end; r++) {
            const Way *left = &catalogue->ways.items[l];
            const Way *right = &catalogue->ways.items[r];
            Way way = {
                .form = form_combine(step->op, left->form, right->form, value),
                .ease = left->ease * (binary ? right->ease : 1) * ease,
                .best_ease = left->best_ease * (binary ? right->best_ease : 1) * ease,
                .blemishes = blemishes + as_operand(left, step->op, false) +
                             (binary ? as_operand(right, step->op, true) : 0),
                .node = node,
                .left = l,
                .right = r,
                .op = step->op,
            };
            /* Nothing is built on the root, so its ways are merged by their method_key alone. */
            if (node == graph->root)
                way.form = (Form){.term = form_key(way.form, value)};
            merge(sorter, &way);
            sorter->pairings++;
            if (is_full(sorter, depth))
                return;
        }
    }
}

static void sort_node(Sorter *sorter, uint32_t place, uint64_t depth)
{
    Catalogue *catalogue = sorter->catalogue;
    const GraphNode *node = &catalogue->graph->nodes.items[place];
    const GraphStep *steps = catalogue->graph->steps.items;
    Range *range = &sorter->ranges[place];
    if (range->first)
        return;
    uint32_t unready = node->first_step;
    while (unready) {
        sort_node(sorter, steps[unready].left, depth + 1);
        sort_node(sorter, steps[unready].right, depth + 1);
        unready = steps[unready].next;
        if (unready && is_full(sorter, depth + 1))
            break;
    }
    range->first = (uint32_t)catalogue->ways.count;
    if (!node->first_step)
        ARRAY_PUSH(catalogue->ways,
                   (Way){form_of_number(node->value), .ease = 1, .best_ease = 1, .node = place});
    for (uint32_t at = node->first_step; at != unready; at = steps[at].next) {
        add_ways(sorter, place, &steps[at], depth);
        if (is_full(sorter, depth))
            break;
    }
    range->end = (uint32_t)catalogue->ways.count;
}

static int easier_first(const void *first, const void *second)
{
    const Way *a = first;
    const Way *b = second;
    if ((a->blemishes >= FRACTION) != (b->blemishes >= FRACTION))
        return a->blemishes < b->blemishes ? -1 : 1;
    if (a->ease != b->ease)
        return a->ease > b->ease ? -1 : 1;
    return (a->form.term > b->form.term) - (a->form.term < b->form.term);
}

void catalogue_make(Catalogue *catalogue, const SolutionGraph *graph)
{
    *catalogue = (Catalogue){.graph = graph, .status = graph->status};
    if (!graph->root)
        return;
    catalogue->ways.items = memory_grow(NULL, &catalogue->ways.capacity, 32, sizeof(Way));
    ARRAY_PUSH(catalogue->ways, (Way){0});
    Sorter sorter = {
        .catalogue = catalogue,
        .ranges = memory_new(graph->nodes.count, sizeof(Range)),
        .index = place_index_new(64),
    };
    sorter.most_ways = most_ways(&sorter);
    sort_node(&sorter, graph->root, 1);
    Range root = sorter.ranges[graph->root];
    free(sorter.ranges);
    free(sorter.index.slots);

    Way *methods = &catalogue->ways.items[root.first];
    catalogue->count = root.end - root.first;
    qsort(methods, catalogue->count, sizeof *methods, easier_first);
    catalogue->methods = methods;
}

void catalogue_free(Catalogue *catalogue)
{
    free(catalogue->ways.items);
    *catalogue = (Catalogue){0};
}

static Fraction value_of(const Catalogue *catalogue, const Way *way)
{
    return catalogue->graph->nodes.items[way->node].value;
}

/* The method_key of one of `methods`. */
static uint64_t key_of(const Catalogue *catalogue, const Way *method)
{
    /* add_ways has already put the key in `term`, unless the method is a lone card. */
    return method->left ? method->form.term : form_key(method->form, value_of(catalogue, method));
}

static int write_way(const Catalogue *catalogue, const Way *way, Expr *out)
{
    if (!way->left)
        return expr_add_card(out, card_of(value_of(catalogue, way), catalogue->graph->decimals));
    int left = write_way(catalogue, &catalogue->ways.items[way->left], out);
    if (operator_is_power(way->op))
        return expr_add_power(out, way->op, left);
    int right = write_way(catalogue, &catalogue->ways.items[way->right], out);
    return expr_add_operation(out, way->op, left, right);
}

void catalogue_write(const Catalogue *catalogue, const Way *way, Expr *out)
{
    out->count = 0;
    write_way(catalogue, way, out);
}

void catalogue_visit(const Catalogue *catalogue, MethodVisitor *visit, void *context)
{
    for (size_t i = 0; i < catalogue->count; i++) {
        Expr method;
        catalogue_write(catalogue, &catalogue->methods[i], &method);
        if (!visit(&method, key_of(catalogue, &catalogue->methods[i]), context))
            break;
    }
}

MethodsStatus methods_list(const SolverProblem *problem, size_t most_bytes, MethodVisitor *visit,
                           void *context)
{
    if (problem->count > METHODS_MAX_CARDS)
        return METHODS_LIMIT;
    SolutionGraph graph;
    graph_build(&graph, problem, most_bytes);
    Catalogue catalogue;
    catalogue_make(&catalogue, &graph);

    MethodsStatus status = catalogue.status;
    catalogue_visit(&catalogue, visit, context);
    catalogue_free(&catalogue);
    graph_free(&graph);
    return status;
}
