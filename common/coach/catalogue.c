/* Each node's methods come from those of its operands, so the many ways to write one method are
 * merged as early as they can be. At a limit, every node keeps at least one method. */
#include "common/coach/catalogue.h"

#include <assert.h>

#include "common/coach/effort.h"
#include "common/coach/place_index.h"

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
} Sorter;

/* Nodes further from the root fill up sooner. That leaves room for those above them, so a list
 * that is cut short is still long. The root's depth is 1. */
static bool is_full(Sorter *sorter, uint64_t depth)
{
    Catalogue *catalogue = sorter->catalogue;
    if (sorter->pairings * depth < MAX_PAIRINGS &&
        catalogue->ways.count * depth < METHODS_MAX_LISTED)
        return false;
    catalogue->status = METHODS_LIMIT;
    return true;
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

static void add_ways(Sorter *sorter, uint32_t node, const ForestStep *step, uint64_t depth)
{
    Catalogue *catalogue = sorter->catalogue;
    const Forest *forest = catalogue->forest;
    Fraction value = forest->nodes.items[node].value;
    double ease = effort_step_ease(forest, node, step);
    bool over_one = step->op == OPERATOR_DIV &&
                    fraction_equal(forest->nodes.items[step->right].value, fraction_whole(1));
    uint32_t blemishes =
        FRACTION * !fraction_is_whole(value) + NEGATIVE * (value.num < 0) + OVER_ONE * over_one;
    Range lefts = sorter->ranges[step->left];
    Range rights = sorter->ranges[step->right];
    for (uint32_t l = lefts.first; l < lefts.end; l++) {
        for (uint32_t r = rights.first; r < rights.end; r++) {
            const Way *left = &catalogue->ways.items[l];
            const Way *right = &catalogue->ways.items[r];
            Way way = {
                .form = form_combine(step->op, left->form, right->form, value),
                .ease = left->ease * right->ease * ease,
                .best_ease = left->best_ease * right->best_ease * ease,
                .blemishes = blemishes + as_operand(left, step->op, false) +
                             as_operand(right, step->op, true),
                .node = node,
                .left = l,
                .right = r,
                .op = step->op,
            };
            /* The root is no operand, so only its key can tell methods apart. */
            if (node == forest->root)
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
    const ForestNode *node = &catalogue->forest->nodes.items[place];
    const ForestStep *steps = catalogue->forest->steps.items;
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

void catalogue_make(Catalogue *catalogue, const Forest *forest)
{
    *catalogue = (Catalogue){.forest = forest, .status = forest->status};
    if (!forest->root)
        return;
    catalogue->ways.items = memory_grow(NULL, &catalogue->ways.capacity, 32, sizeof(Way));
    ARRAY_PUSH(catalogue->ways, (Way){0});
    Sorter sorter = {
        .catalogue = catalogue,
        .ranges = memory_new(forest->nodes.count, sizeof(Range)),
        .index = place_index_new(64),
    };
    sort_node(&sorter, forest->root, 1);
    Range root = sorter.ranges[forest->root];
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

Fraction catalogue_value(const Catalogue *catalogue, const Way *way)
{
    return catalogue->forest->nodes.items[way->node].value;
}

uint64_t catalogue_key(const Catalogue *catalogue, const Way *method)
{
    /* Only a lone card has not been through add_ways. */
    return method->left ? method->form.term
                        : form_key(method->form, catalogue_value(catalogue, method));
}

static int write_way(const Catalogue *catalogue, const Way *way, Expr *out)
{
    if (!way->left) {
        assert(fraction_is_whole(catalogue_value(catalogue, way)));
        return expr_add_number(out, catalogue_value(catalogue, way).num);
    }
    int left = write_way(catalogue, &catalogue->ways.items[way->left], out);
    int right = write_way(catalogue, &catalogue->ways.items[way->right], out);
    return expr_add_operation(out, way->op, left, right);
}

void catalogue_write(const Catalogue *catalogue, const Way *way, Expr *out)
{
    out->count = 0;
    write_way(catalogue, way, out);
}
