/* Exact arithmetic for problems whose values may outgrow a double. A value is kept as its residue
 * modulo a 31-bit prime, and its exact value is worked out again from its origin when needed.
 * That happens on the worker's stack of ratios, so that a search does not allocate for each value.
 *
 * Why residues miss nothing: taking residues commutes with + - * and with division by anything
 * whose residue is not 0. So equal values get equal residues, provided that no stored value has
 * residue 0 without being 0. That is checked for each, and if it ever happens the search starts
 * again with another prime.
 *
 * Why they admit nothing false: a match of residues only leads to a comparison of the true values,
 * both when a duplicate is dropped and when a solution is claimed. */
#include "common/solver/engine.h"

static inline uint32_t hash_of(uint32_t residue, uint32_t prime)
{
    return (residue < prime - residue ? residue : prime - residue) * UINT32_C(0x9e3779b1);
}

static inline uint32_t add_mod(uint32_t a, uint32_t b, uint32_t prime)
{
    return a + b >= prime ? a + b - prime : a + b;
}

static inline uint32_t multiply_mod(uint32_t a, uint32_t b, uint32_t prime)
{
    return (uint32_t)((uint64_t)a * b % prime);
}

/* By the extended Euclidean algorithm. Zero gets zero. */
static uint32_t invert(uint32_t residue, uint32_t prime)
{
    int64_t factor = 0, next_factor = 1;
    for (uint32_t rest = prime, next = residue; next != 0;) {
        uint32_t times = rest / next, remainder = rest % next;
        int64_t later_factor = factor - times * next_factor;
        rest = next;
        next = remainder;
        factor = next_factor;
        next_factor = later_factor;
    }
    return (uint32_t)(factor < 0 ? factor + prime : factor);
}

static inline uint32_t combine(Value x, Move move, Value y, uint32_t prime)
{
    switch (move) {
    case MOVE_ADD:
        return add_mod(x.residue, y.residue, prime);
    case MOVE_SUB:
        return add_mod(x.residue, prime - y.residue, prime);
    case MOVE_SUB_FROM:
        return add_mod(y.residue, prime - x.residue, prime);
    case MOVE_MUL:
        return multiply_mod(x.residue, y.residue, prime);
    case MOVE_DIV:
        return multiply_mod(x.residue, y.inverse, prime);
    default:
        return multiply_mod(y.residue, x.inverse, prime);
    }
}

static void combine_exactly(Ratio *result, const Ratio *x, Move move, const Ratio *y)
{
    bool swapped = move >= MOVE_SUB_FROM;
    ratio_apply(result, swapped ? y : x, move_operator(move), swapped ? x : y);
}

/* The bottom of the worker's stack. Each level of evaluate() takes two places, and has fewer
 * leaves. */
static Ratio *stack_of(Worker *worker)
{
    if (!worker->ratios) {
        worker->ratio_count = 2 * (size_t)worker->search->leaf_count + 4;
        worker->ratios = ratio_new(worker->ratio_count);
    }
    return worker->ratios;
}

/* These two leave the value in `top`, and overwrite the stack above it. */
static void evaluate(const Search *search, uint32_t group, Origin origin, Ratio *top);

static void evaluate_entry(const Search *search, uint32_t group, uint32_t index, Ratio *top)
{
    const Group *members = &search->groups[group];
    if (members->size == 1)
        ratio_set(top, search->leaves[__builtin_ctzll(members->leaves)].number);
    else
        evaluate(search, group, members->entries[index].origin, top);
}

static void evaluate(const Search *search, uint32_t group, Origin origin, Ratio *top)
{
    evaluate_entry(search, origin.left, origin.x, top + 1);
    evaluate_entry(search, group - origin.left, origin.y, top + 2);
    combine_exactly(top, top + 1, origin.move, top + 2);
}

/* Whether an entry of the worker's table equals the value on top of the stack. */
static bool entry_equals(const Worker *worker, uint32_t index, Ratio *top)
{
    const Search *search = worker->search;
    if (search->meeting)
        evaluate_entry(search, worker->group, index, top + 1);
    else
        evaluate(search, worker->group, worker->entries[index].origin, top + 1);
    return ratio_equal(top, top + 1, top + 2);
}

/* From `slot` on, the first that holds this residue or is empty. */
static uint32_t find(const Worker *worker, uint32_t slot, uint32_t residue)
{
    slot &= worker->slot_mask;
    while (worker->slots[slot] && worker->entries[worker->slots[slot] - 1].value.residue != residue)
        slot = (slot + 1) & worker->slot_mask;
    return slot;
}

static bool make_entry(Search *search, uint32_t residue, bool is_zero, Entry *entry)
{
    if (residue == 0 && !is_zero) {
        search->halt = HALT_UNLUCKY_PRIME;
        return false;
    }
    entry->value = (Value){.residue = residue, .inverse = invert(residue, search->prime)};
    entry->hash = hash_of(residue, search->prime);
    return true;
}

static bool leaf(Search *search, Fraction number, Entry *entry)
{
    int64_t prime = search->prime;
    uint32_t num = (uint32_t)((number.num % prime + prime) % prime);
    uint32_t inverse = invert((uint32_t)(number.den % prime), search->prime);
    return make_entry(search, multiply_mod(num, inverse, search->prime), number.num == 0, entry);
}

/* Adds `value`, which is on top of the stack, unless a rule forbids it or the table has it. */
static bool add(Worker *worker, Ratio *value, uint32_t residue, Origin origin)
{
    Search *search = worker->search;
    if ((search->rule & SOLVER_NO_NEGATIVES && mp_isneg(&value->num)) ||
        (search->rule & SOLVER_WHOLE && !ratio_is_whole(value, value + 1)))
        return true;
    uint32_t slot = find(worker, table_slot(worker, hash_of(residue, search->prime)), residue);
    for (; worker->slots[slot]; slot = find(worker, slot + 1, residue))
        if (entry_equals(worker, worker->slots[slot] - 1, value))
            return true;
    Entry entry = {.origin = origin};
    return make_entry(search, residue, mp_iszero(&value->num), &entry) &&
           table_add(worker, slot, entry);
}

static unsigned moves_of(const Search *search, Pairs pairs, Value x, Value y)
{
    return engine_moves(search, pairs.left >= search->target, x.residue == 0, y.residue == 0);
}

static bool build(Worker *worker, Pairs pairs)
{
    const Search *search = worker->search;
    const Group *right = &search->groups[pairs.right];
    Ratio *exact_x = stack_of(worker), *exact_y = exact_x + 1, *exact = exact_y + 1;
    for (uint32_t i = pairs.from; i < pairs.to; i++) {
        Value x = search->groups[pairs.left].entries[i].value;
        evaluate_entry(search, pairs.left, i, exact_x);
        for (uint32_t j = 0; j < right->count; j++) {
            Value y = right->entries[j].value;
            evaluate_entry(search, pairs.right, j, exact_y);
            for (unsigned moves = moves_of(search, pairs, x, y); moves; moves &= moves - 1) {
                Origin origin = {i, j, (uint16_t)pairs.left, (uint8_t)__builtin_ctz(moves)};
                combine_exactly(exact, exact_x, origin.move, exact_y);
                if (!add(worker, exact, combine(x, origin.move, y, search->prime), origin))
                    return false;
            }
        }
    }
    return true;
}

/* Makes the exact test of a value that passed the filter. */
static bool confirm(Worker *worker, Pairs pairs, uint32_t residue, Origin origin)
{
    const Search *search = worker->search;
    uint32_t slot = find(worker, table_slot(worker, hash_of(residue, search->prime)), residue);
    for (; worker->slots[slot]; slot = find(worker, slot + 1, residue)) {
        Ratio *exact = stack_of(worker);
        evaluate(search, pairs.left + pairs.right, origin, exact);
        if (entry_equals(worker, worker->slots[slot] - 1, exact)) {
            worker->meeting = (Meeting){worker->group, worker->slots[slot] - 1, origin};
            return true;
        }
    }
    return false;
}

static bool meet(Worker *worker, Pairs pairs)
{
    const Search *search = worker->search;
    const Entry *xs = search->groups[pairs.left].entries;
    const Group *right = &search->groups[pairs.right];
    uint32_t prime = search->prime;
    for (uint32_t j = 0; j < right->count; j++) {
        Value y = right->entries[j].value;
        for (uint32_t i = pairs.from; i < pairs.to; i++) {
#pragma GCC unroll 6
            for (unsigned move = 0; move < MOVE_COUNT; move++) {
                uint32_t residue = combine(xs[i].value, move, y, prime);
                if (worker->filter[hash_of(residue, prime) >> worker->filter_shift] &&
                    moves_of(search, pairs, xs[i].value, y) >> move & 1 &&
                    confirm(worker, pairs, residue,
                            (Origin){i, j, (uint16_t)pairs.left, (uint8_t)move}))
                    return true;
            }
        }
    }
    return false;
}

const Arithmetic wide_arithmetic = {leaf, build, meet, .build_cost = 80, .meet_cost = 3};
