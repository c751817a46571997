/* Dealing walks the pool of possible hands in random order, until it has enough, the pool ends or
 * its work is spent. A pool too large to shuffle is drawn from instead. */
#include "common/coach/deal.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/coach/grade.h"

#define MAX_SHUFFLED 65536

/* Work is counted in the operations tried for a solution graph. The solver counts none, so its
 * verdicts are charged by the size of the hand. It finds a solution far sooner than it proves there
 * is none. */
#define MAX_WORK 24000000
static const uint64_t solution_work[HAND_MAX_CARDS + 1] = {[3] = 100, 100, 200, 1000};
static const uint64_t proof_work[HAND_MAX_CARDS + 1] = {[3] = 100, 150, 500, 5000};

typedef struct {
    Edition edition;
    DeckRange range;
    uint64_t size, drawn;
    uint32_t *order; /* NULL if it is too large */
} Pool;

typedef ARRAY(Hand) Hands;

typedef struct {
    const DealRules *rules;
    size_t wanted;
    int dots;                        /* 0 until known, and for hands that are not rated */
    Hands found[GRADE_MAX_DOTS + 1]; /* by dots */
    uint64_t work;
} Dealer;

static Pool pool_open(const DealRules *rules)
{
    Pool pool = {rules->edition, .range = {rules->size, rules->lowest, rules->highest}};
    pool.size = puzzle_deck_size(pool.edition, pool.range);
    if (pool.size <= MAX_SHUFFLED) {
        pool.order = memory_new(pool.size, sizeof *pool.order);
        for (uint32_t i = 0; i < pool.size; i++)
            pool.order[i] = i;
    }
    return pool;
}

static bool pool_draw(Pool *pool, Rng *rng, Hand *hand)
{
    if (pool->drawn == pool->size)
        return false;
    uint64_t number = rng_below(rng, pool->order ? pool->size - pool->drawn : pool->size);
    pool->drawn++;
    if (pool->order) {
        uint32_t *slot = &pool->order[number];
        number = *slot;
        *slot = pool->order[pool->size - pool->drawn];
    }
    *hand = puzzle_deck_hand(pool->edition, pool->range, number);
    return true;
}

static bool suits(Dealer *dealer, const Hand *hand)
{
    const DealRules *rules = dealer->rules;
    if (rules->unchecked)
        return true;
    Puzzle puzzle = puzzle_make(rules->edition, hand, rules->target);
    if (!rules->fractions && !rules->impossible)
        puzzle.rules.steps |= STEPS_WHOLE;
    bool solvable = study_is_solvable(&puzzle);
    dealer->work += (solvable ? solution_work : proof_work)[hand->count];
    return solvable != rules->impossible;
}

static int dots_of(Dealer *dealer, const Hand *hand)
{
    if (dealer->rules->unchecked || dealer->rules->impossible)
        return 0;
    SolutionGraph graph;
    Puzzle puzzle = puzzle_make(dealer->rules->edition, hand, dealer->rules->target);
    graph_of_puzzle(&graph, &puzzle);
    int dots = grade_hand(hand, &graph).dots;
    dealer->work += graph.work;
    graph_free(&graph);
    return dots;
}

static void consider(Dealer *dealer, const Hand *hand)
{
    if (!suits(dealer, hand))
        return;
    int dots = dots_of(dealer, hand);
    if (dealer->dots == 0)
        dealer->dots = dots;
    Hands *found = &dealer->found[dots];
    for (size_t i = 0; i < found->count; i++)
        if (hand_same(&found->items[i], hand))
            return;
    if (found->count < dealer->wanted)
        ARRAY_PUSH(*found, *hand);
}

static bool wants_more(const Dealer *dealer)
{
    return dealer->found[dealer->dots].count < dealer->wanted && dealer->work < MAX_WORK;
}

/* The hands with the nearest dots, the easier of two; NULL if there are none. */
static const Hands *best_found(const Dealer *dealer)
{
    const Hands *best = NULL;
    int nearest = GRADE_MAX_DOTS + 1;
    for (int dots = 0; dots <= GRADE_MAX_DOTS; dots++) {
        if (dealer->found[dots].count > 0 && abs(dots - dealer->dots) < nearest) {
            nearest = abs(dots - dealer->dots);
            best = &dealer->found[dots];
        }
    }
    return best;
}

static int compare_keys(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* Considers new hands, and sets aside those that were dealt before. */
static void walk_pool(Dealer *dealer, Rng *rng, const uint64_t *avoid, size_t count, Hands *old)
{
    uint64_t *keys = memory_new(count + 1, sizeof *keys);
    if (count > 0)
        memcpy(keys, avoid, count * sizeof *keys);
    qsort(keys, count, sizeof *keys, compare_keys);
    Pool pool = pool_open(dealer->rules);
    for (Hand hand; wants_more(dealer) && pool_draw(&pool, rng, &hand);) {
        uint64_t key = hand_key(&hand);
        if (bsearch(&key, keys, count, sizeof key, compare_keys))
            ARRAY_PUSH(*old, hand);
        else
            consider(dealer, &hand);
    }
    free(pool.order);
    free(keys);
}

static Hand shuffled(Hand hand, Rng *rng)
{
    for (int i = hand.count - 1; i > 0; i--) {
        uint64_t other = rng_below(rng, (uint64_t)i + 1);
        Card card = hand.cards[i];
        hand.cards[i] = hand.cards[other];
        hand.cards[other] = card;
    }
    return hand;
}

static bool in_range(const DealRules *rules)
{
    return rules->size >= HAND_MIN_CARDS && rules->size <= HAND_MAX_CARDS && rules->lowest >= 0 &&
           rules->lowest <= rules->highest && rules->highest <= DEAL_HIGHEST_CARD &&
           rules->dots >= 0 && rules->dots <= GRADE_MAX_DOTS;
}

int deal_hands(const DealRules *rules, Rng *rng, const uint64_t *avoid, size_t avoid_count,
               Study *out, int wanted, bool *repeats)
{
    if (repeats)
        *repeats = false;
    if (!in_range(rules) || wanted < 1)
        return 0;
    Dealer dealer = {
        .rules = rules,
        .wanted = (size_t)(wanted < DEAL_MAX_WANTED ? wanted : DEAL_MAX_WANTED),
        .dots = rules->unchecked || rules->impossible ? 0 : rules->dots,
    };
    Hands old = {0};
    walk_pool(&dealer, rng, avoid, avoid_count, &old);
    if (!best_found(&dealer)) {
        dealer.work = MAX_WORK / 2;
        for (size_t i = 0; i < old.count && wants_more(&dealer); i++)
            consider(&dealer, &old.items[i]);
        if (repeats)
            *repeats = best_found(&dealer) != NULL;
    }
    free(old.items);

    const Hands *best = best_found(&dealer);
    int count = best ? (int)best->count : 0;
    for (int i = 0; i < count; i++) {
        Hand hand = shuffled(best->items[i], rng);
        Puzzle puzzle = puzzle_make(rules->edition, &hand, rules->target);
        study_puzzle(&puzzle, &out[i]);
    }
    for (int dots = 0; dots <= GRADE_MAX_DOTS; dots++)
        free(dealer.found[dots].items);
    return count;
}
