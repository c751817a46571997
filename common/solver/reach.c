/* A set's values come from those of its two parts, for each way to split it. Sets of equal cards
 * are one group, whichever hand they are in. */
#include "common/solver/reach.h"

#include <assert.h>

#include "common/base/inline.h"
#include "common/base/memory.h"
#include "common/solver/split.h"

/* Groups form a tree, in which a child has one more card, no lower than any of its parent's. */
typedef struct Group {
    int64_t card; /* that one */
    struct Group *first_child, *next_sibling;
    int64_t *values; /* NULL until they are asked for */
    size_t count;
} Group;

/* Nearly all values are small, and a bit for each sorts them and drops their repeats at once. */
enum { SMALL_WORDS = 4096, SMALL_LIMIT = 64 * SMALL_WORDS };

/* The values of one group while they are collected. It is left empty after each. */
typedef struct {
    uint64_t small[SMALL_WORDS];
    ARRAY(int64_t) large;
    size_t most_count; /* bounds on what it holds */
    int64_t most_value;
} Sieve;

typedef struct Store {
    Group root;
    size_t group_count, value_count;
    Sieve sieve;
} Store;

static inline void sieve_add(Sieve *sieve, int64_t value)
{
    if (value < SMALL_LIMIT)
        sieve->small[value >> 6] |= UINT64_C(1) << (value & 63);
    else
        ARRAY_PUSH(sieve->large, value);
}

static int compare_values(const void *first, const void *second)
{
    int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

/* Empties the sieve into a group. */
static void sieve_pour(Sieve *sieve, Group *group)
{
    int64_t *values = memory_grow(NULL, &(size_t){0}, sieve->most_count + 1, sizeof *values);
    size_t count = 0;
    int64_t words = sieve->most_value < SMALL_LIMIT ? sieve->most_value / 64 + 1 : SMALL_WORDS;
    for (int64_t word = 0; word < words; word++) {
        if (!sieve->small[word])
            continue;
        for (uint64_t bits = sieve->small[word]; bits; bits &= bits - 1)
            values[count++] = 64 * word + __builtin_ctzll(bits);
        sieve->small[word] = 0;
    }
    const int64_t *large = sieve->large.items;
    if (sieve->large.count > 1)
        qsort(sieve->large.items, sieve->large.count, sizeof *large, compare_values);
    for (size_t i = 0; i < sieve->large.count; i++)
        if (i == 0 || large[i] != large[i - 1])
            values[count++] = large[i];
    values[count] = REACH_END;
    sieve->large.count = sieve->most_count = 0;
    sieve->most_value = 0;

    int64_t *fitted = realloc(values, (count + 1) * sizeof *values);
    group->values = fitted ? fitted : values;
    group->count = count;
}

static inline void add_steps(Sieve *sieve, unsigned banned, int64_t high, int64_t low)
{
    if (!(banned >> OPERATOR_ADD & 1))
        sieve_add(sieve, high + low);
    if (!(banned >> OPERATOR_SUB & 1) && high != low)
        sieve_add(sieve, high - low);
    if (low == 1)
        return;
    if (!(banned >> OPERATOR_MUL & 1))
        sieve_add(sieve, high * low);
    if (high % low == 0 && !(banned >> OPERATOR_DIV & 1))
        sieve_add(sieve, high / low);
}

ALWAYS_INLINE void add_pairs(Sieve *sieve, unsigned banned, Values few, Values many)
{
    for (size_t i = 0; i < few.count; i++) {
        int64_t a = few.items[i];
        const int64_t *b = many.items;
        for (; *b < a; b++)
            add_steps(sieve, banned, a, *b);
        for (; *b != REACH_END; b++)
            add_steps(sieve, banned, *b, a);
    }
}

static void add_split(Sieve *sieve, unsigned banned, Values few, Values many)
{
    int64_t most = (values_largest(few) + 1) * (values_largest(many) + 1);
    sieve->most_value = most > sieve->most_value ? most : sieve->most_value;
    sieve->most_count += OPERATOR_COUNT * few.count * many.count;
    /* The usual case gets a copy of the loops that tests for no sign. */
    if (banned)
        add_pairs(sieve, banned, few, many);
    else
        add_pairs(sieve, 0, few, many);
}

static Group *group_of(Reach *reach, unsigned set)
{
    if (reach->groups[set])
        return reach->groups[set];
    int highest = 31 - __builtin_clz(set);
    Group *parent = group_of(reach, set ^ 1U << highest);
    Group *group = parent->first_child;
    while (group && group->card != reach->cards[highest])
        group = group->next_sibling;
    if (!group) {
        group = memory_new(1, sizeof *group);
        *group = (Group){.card = reach->cards[highest], .next_sibling = parent->first_child};
        parent->first_child = group;
        reach->store->group_count++;
    }
    return reach->groups[set] = group;
}

static void fill(Reach *reach, unsigned set, Group *group)
{
    /* The parts come first, since filling them takes the sieve too. */
    Values parts[1 << HAND_MAX_CARDS];
    size_t count = 0;
    for (Split split = {0}; split_next(set, reach->twins, &split);) {
        parts[count++] = reach_values(reach, split.small);
        parts[count++] = reach_values(reach, split.rest);
    }
    Sieve *sieve = &reach->store->sieve;
    if (count == 0) {
        sieve->most_count = 1;
        sieve->most_value = group->card;
        sieve_add(sieve, group->card);
    }
    for (size_t i = 0; i < count; i += 2)
        add_split(sieve, reach->banned, parts[i], parts[i + 1]);
    sieve_pour(sieve, group);
    reach->store->value_count += group->count;
}

Values reach_values(Reach *reach, unsigned set)
{
    Group *group = group_of(reach, set);
    if (!group->values)
        fill(reach, set, group);
    return (Values){group->values, group->count};
}

static void forget_children(Group *parent)
{
    while (parent->first_child) {
        Group *child = parent->first_child;
        parent->first_child = child->next_sibling;
        forget_children(child);
        free(child->values);
        free(child);
    }
}

/* No step gives more than (a+1)*(b+1)-1, so none passes the product of each card plus 1. */
bool reach_fits(const Card *cards, size_t count)
{
    int64_t room = REACH_LARGEST;
    for (size_t i = 0; i < count; i++) {
        Fraction value = cards[i].value;
        if (!fraction_is_whole(value) || value.num < 1 || value.num >= room)
            return false;
        room /= value.num + 1;
    }
    return count >= 1 && count <= HAND_MAX_CARDS;
}

void reach_open(Reach *reach, const Card *cards, size_t count)
{
    assert(reach_fits(cards, count));
    Store *store = reach->store ? reach->store : memory_new(1, sizeof *store);
    if (store->group_count > REACH_KEPT_SETS || store->value_count > REACH_KEPT_VALUES) {
        forget_children(&store->root);
        store->group_count = store->value_count = 0;
    }
    *reach =
        (Reach){reach->banned, .all = (1U << count) - 1, .groups = {&store->root}, .store = store};
    for (size_t i = 0; i < count; i++)
        reach->cards[i] = cards[i].value.num;
    qsort(reach->cards, count, sizeof *reach->cards, compare_values);
    for (size_t i = 1; i < count; i++)
        if (reach->cards[i] == reach->cards[i - 1])
            reach->twins |= 1U << i;
}

void reach_free(Reach *reach)
{
    Store *store = reach->store;
    if (!store)
        return;
    forget_children(&store->root);
    free(store->sieve.large.items);
    free(store);
    reach->store = NULL;
}
