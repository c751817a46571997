/* Exact arithmetic in doubles, for problems whose height (search.h), target and all, is under
 * 2^52. Ten cards up to 13 with a target up to 15,000 always qualify.
 *
 * A value is a numerator and a denominator that are never reduced. Both are integers under 2^52,
 * so a double holds them, and every sum and product of them, without rounding. Its key is their
 * quotient, which is the only thing ever rounded.
 *
 * Why the key misses nothing: IEEE 754 division gives the true quotient, correctly rounded, so it
 * depends on the value alone. 2/6 and 1/3 get the same bits, and no gcd is needed.
 *
 * Why it admits nothing false: a match of keys only leads to a comparison of the fractions.
 *
 * search_attempt() also brings whole-number problems of greater height. Their products may be
 * rounded, but only beyond 2^53, where nothing is stored. */
#include <math.h>
#include <string.h>

#include "common/solver/engine.h"

/* The multiplier is even, which drops the sign bit. */
static inline uint64_t scramble(double key)
{
    uint64_t bits;
    memcpy(&bits, &key, sizeof bits);
    return bits * UINT64_C(0x9e3779b97f4a7c16);
}

static inline uint32_t hash_of(double key)
{
    return (uint32_t)(scramble(key) >> 32);
}

/* The cross products may need 104 bits. If they agree as doubles they differ by less than 2^53,
 * and then their low 64 bits settle it. */
static inline bool same(Value a, Value b)
{
    return a.num * b.den == b.num * a.den &&
           (uint64_t)(int64_t)a.num * (uint64_t)(int64_t)b.den ==
               (uint64_t)(int64_t)b.num * (uint64_t)(int64_t)a.den;
}

static inline Value quotient(double num, double den)
{
    return den < 0 ? (Value){.num = -num, .den = -den} : (Value){.num = num, .den = den};
}

static inline Value combine(Value x, Move move, Value y)
{
    switch (move) {
    case MOVE_ADD:
        return (Value){.num = x.num * y.den + y.num * x.den, .den = x.den * y.den};
    case MOVE_SUB:
        return (Value){.num = x.num * y.den - y.num * x.den, .den = x.den * y.den};
    case MOVE_SUB_FROM:
        return (Value){.num = y.num * x.den - x.num * y.den, .den = x.den * y.den};
    case MOVE_MUL:
        return (Value){.num = x.num * y.num, .den = x.den * y.den};
    case MOVE_DIV:
        return quotient(x.num * y.den, y.num * x.den);
    default:
        return quotient(y.num * x.den, x.num * y.den);
    }
}

/* The slot that holds `value`, or else the empty one where it belongs. */
static inline uint32_t find(const Worker *worker, Value value, uint32_t hash)
{
    uint32_t slot = table_slot(worker, hash);
    for (; worker->slots[slot]; slot = (slot + 1) & worker->slot_mask) {
        const Entry *entry = &worker->entries[worker->slots[slot] - 1];
        if (entry->hash == hash && same(entry->value, value))
            break;
    }
    return slot;
}

static bool leaf(Search *search, Fraction number, Entry *entry)
{
    (void)search;
    entry->value = (Value){.num = (double)number.num, .den = (double)number.den};
    entry->hash = hash_of(entry->value.num / entry->value.den);
    return true;
}

/* Whether a goal, in its lowest terms, is beyond all that the other numbers can make. With a large
 * target most goals are, and a search that must be complete has far fewer pairs to try. */
static bool is_out_of_reach(const Worker *worker, Value goal)
{
    Fraction lowest;
    fraction_make((int64_t)fabs(goal.num), (int64_t)goal.den, &lowest);
    return (double)(lowest.num + lowest.den) > worker->most_height;
}

static inline bool add(Worker *worker, SolverRule rule, Value value, Origin origin)
{
    if (rule & SOLVER_NO_NEGATIVES && value.num < 0)
        return true;
    /* A fraction lies at least 1/den from any integer: too far for its key to round to one. */
    double key = value.num / value.den;
    if (rule & SOLVER_WHOLE) {
        if (fabs(key) >= NARROW_HEIGHT || key != (double)(int64_t)key)
            return true;
        value = (Value){.num = key, .den = 1};
    }
    uint32_t hash = hash_of(key);
    if (worker->filter && !worker->filter[hash >> worker->filter_shift])
        return true;
    uint32_t slot = find(worker, value, hash);
    if (worker->slots[slot] ||
        (fabs(value.num) + value.den > worker->most_height && is_out_of_reach(worker, value)))
        return true;
    return table_add(worker, slot, (Entry){value, hash, origin});
}

/* Where a filter keeps the five magnitudes that the six moves have. A division by zero gives a key
 * like any other, and is discarded later. Nearly all of a long search is spent here. */
typedef struct {
    size_t sum, difference, product, quotient, inverse;
} Places;

static inline Places places_of(Value x, Value y, unsigned shift)
{
    double p = x.num * y.den, q = x.den * y.num, num = x.num * y.num, den = x.den * y.den;
    return (Places){scramble((p + q) / den) >> shift, scramble((p - q) / den) >> shift,
                    scramble(num / den) >> shift, scramble(p / q) >> shift,
                    scramble(q / p) >> shift};
}

static inline bool any_is_marked(const uint8_t *filter, Places at)
{
    return filter[at.sum] | filter[at.difference] | filter[at.product] | filter[at.quotient] |
           filter[at.inverse];
}

static void preview(Worker *worker, Pairs pairs)
{
    const Entry *xs = worker->search->groups[pairs.left].entries;
    const Group *right = &worker->search->groups[pairs.right];
    uint8_t *filter = worker->filter;
    unsigned shift = worker->filter_shift + 32;
    for (uint32_t j = 0; j < right->count; j++) {
        Value y = right->entries[j].value;
        for (const Entry *x = xs + pairs.from, *end = xs + pairs.to; x < end; x++) {
            Places at = places_of(x->value, y, shift);
            filter[at.sum] = filter[at.difference] = filter[at.product] = 1;
            filter[at.quotient] = filter[at.inverse] = 1;
        }
    }
}

static bool build(Worker *worker, Pairs pairs)
{
    const Search *search = worker->search;
    const Entry *xs = search->groups[pairs.left].entries;
    const Group *right = &search->groups[pairs.right];
    SolverRule rule = search->rule;
    const uint8_t *filter = worker->filter;
    unsigned shift = worker->filter_shift + 32;
    for (uint32_t j = 0; j < right->count; j++) {
        Value y = right->entries[j].value;
        for (uint32_t i = pairs.from; i < pairs.to; i++) {
            Value x = xs[i].value;
            if (filter && !any_is_marked(filter, places_of(x, y, shift)))
                continue;
            unsigned moves =
                engine_moves(search, pairs.left >= search->target, x.num == 0, y.num == 0);
#pragma GCC unroll 6
            for (unsigned move = 0; move < MOVE_COUNT; move++) {
                Origin origin = {i, j, (uint16_t)pairs.left, (uint8_t)move};
                if (moves >> move & 1 && !add(worker, rule, combine(x, move, y), origin))
                    return false;
            }
        }
    }
    return true;
}

/* Makes the exact test of a pair that passed the filter. */
__attribute__((noinline)) static bool confirm(Worker *worker, Pairs pairs, uint32_t i, uint32_t j)
{
    const Search *search = worker->search;
    Value x = search->groups[pairs.left].entries[i].value;
    Value y = search->groups[pairs.right].entries[j].value;
    unsigned moves = engine_moves(search, pairs.left >= search->target, x.num == 0, y.num == 0);
#pragma GCC unroll 6
    for (unsigned move = 0; move < MOVE_COUNT; move++) {
        if (!(moves >> move & 1))
            continue;
        Value value = combine(x, move, y);
        uint32_t hash = hash_of(value.num / value.den);
        if (!worker->filter[hash >> worker->filter_shift])
            continue;
        uint32_t found = worker->slots[find(worker, value, hash)];
        if (found) {
            Origin origin = {i, j, (uint16_t)pairs.left, (uint8_t)move};
            worker->meeting = (Meeting){worker->group, found - 1, origin};
            return true;
        }
    }
    return false;
}

static bool meet(Worker *worker, Pairs pairs)
{
    const Entry *xs = worker->search->groups[pairs.left].entries;
    const Group *right = &worker->search->groups[pairs.right];
    const uint8_t *filter = worker->filter;
    unsigned shift = worker->filter_shift + 32;
    for (uint32_t j = 0; j < right->count; j++) {
        Value y = right->entries[j].value;
        for (const Entry *x = xs + pairs.from, *end = xs + pairs.to; x < end; x++)
            if (any_is_marked(filter, places_of(x->value, y, shift)) &&
                confirm(worker, pairs, (uint32_t)(x - xs), j))
                return true;
    }
    return false;
}

const Arithmetic narrow_arithmetic = {
    leaf, build, meet, .build_cost = 4, .meet_cost = 1, .preview = preview};
