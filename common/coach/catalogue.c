/* Each node's methods come from those of its operands, so the many ways to write one method are
 * merged as early as they can be. At a limit, each node still to do keeps one method. */
#include "common/coach/catalogue.h"

#include <assert.h>

#include "common/coach/effort.h"
#include "common/coach/index.h"

#define MAX_PAIRINGS 20000000

/* (1-5)*(1-7) may count towards a method's ease, but nobody wants it shown. */
#define NEGATIVE_PLAINNESS 1e-3

/* The ways of a node lie side by side. */
typedef struct {
    uint32_t first, end;
} Range;

typedef struct {
    Catalogue *catalogue;
    Range *ranges; /* by node */
    Index index;   /* of ways, by node and form */
    uint64_t pairings;
} Sorter;

static bool is_full(Sorter *sorter)
{
    Catalogue *catalogue = sorter->catalogue;
    if (sorter->pairings < MAX_PAIRINGS && catalogue->ways.count < METHODS_MAX_LISTED)
        return false;
    catalogue->status = METHODS_LIMIT;
    return true;
}

static void merge(Sorter *sorter, const Way *way)
{
    Catalogue *catalogue = sorter->catalogue;
    Index *index = &sorter->index;
    uint32_t hash = index_hash(way->form.term, way->node);
    for (const IndexSlot *at = index_first(index, hash); at->place; at = index_next(index, at)) {
        Way *old = &catalogue->ways.items[at->place];
        if (at->hash != hash || old->node != way->node || old->form.term != way->form.term ||
            old->form.factor != way->form.factor || old->form.unit != way->form.unit)
            continue;
        double ease = old->ease + way->ease;
        if (way->plainness > old->plainness)
            *old = *way;
        old->ease = ease;
        return;
    }
    index_add(index, hash, (uint32_t)catalogue->ways.count);
    ARRAY_PUSH(catalogue->ways, *way);
}

static void add_ways(Sorter *sorter, uint32_t node, const ForestStep *step)
{
    Catalogue *catalogue = sorter->catalogue;
    const Forest *forest = catalogue->forest;
    Fraction value = forest->nodes.items[node].value;
    double ease = effort_step_ease(forest, node, step);
    double plainness = value.num < 0 ? ease * NEGATIVE_PLAINNESS : ease;
    Range lefts = sorter->ranges[step->left];
    Range rights = sorter->ranges[step->right];
    for (uint32_t l = lefts.first; l < lefts.end; l++) {
        for (uint32_t r = rights.first; r < rights.end; r++) {
            const Way *left = &catalogue->ways.items[l];
            const Way *right = &catalogue->ways.items[r];
            Form form = form_combine(step->op, left->form, right->form, value);
            /* The root is no operand, so only its key can tell methods apart. */
            if (node == forest->root)
                form = (Form){.term = form_key(form, value)};
            merge(sorter,
                  &(Way){form, left->ease * right->ease * ease,
                         left->plainness * right->plainness * plainness, node, l, r, step->op});
            sorter->pairings++;
            if (is_full(sorter))
                return;
        }
    }
}

static void sort_node(Sorter *sorter, uint32_t place)
{
    Catalogue *catalogue = sorter->catalogue;
    const ForestNode *node = &catalogue->forest->nodes.items[place];
    const ForestStep *steps = catalogue->forest->steps.items;
    Range *range = &sorter->ranges[place];
    if (range->first)
        return;
    for (uint32_t at = node->first_step; at; at = steps[at].next) {
        sort_node(sorter, steps[at].left);
        sort_node(sorter, steps[at].right);
        if (is_full(sorter))
            break;
    }
    range->first = (uint32_t)catalogue->ways.count;
    if (!node->first_step)
        ARRAY_PUSH(catalogue->ways, (Way){.form = form_of_number(node->value), 1, 1, place});
    for (uint32_t at = node->first_step; at; at = steps[at].next) {
        add_ways(sorter, place, &steps[at]);
        if (is_full(sorter))
            break;
    }
    range->end = (uint32_t)catalogue->ways.count;
}

static int easier_first(const void *first, const void *second)
{
    const Way *a = first;
    const Way *b = second;
    if (a->ease != b->ease)
        return a->ease > b->ease ? -1 : 1;
    return (a->form.term > b->form.term) - (a->form.term < b->form.term);
}

void catalogue_make(Catalogue *catalogue, const Forest *forest)
{
    *catalogue = (Catalogue){.forest = forest, .status = forest->status};
    if (!forest->root)
        return;
    ARRAY_PUSH(catalogue->ways, (Way){0});
    Sorter sorter = {
        .catalogue = catalogue,
        .ranges = memory_new(forest->nodes.count, sizeof(Range)),
        .index = index_new(64),
    };
    sort_node(&sorter, forest->root);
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
