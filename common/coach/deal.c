/* Dealing walks an edition's deck in random order, until it has enough, the deck ends or its work
 * is spent. A deck that is not numbered, or is too large to shuffle, is drawn from instead. */
#include "common/coach/deal.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/coach/deck.h"
#include "common/maths/judge.h"

#define MAX_SHUFFLED 65536

/* Work is counted in the operations tried for a solution graph. The solver counts none, so its
 * verdicts are charged by the size of the hand. It finds a solution far sooner than it proves there
 * is none. The plain classic game gets the most, as its settings can ask for very rare hands. */
enum {
    CLASSIC_WORK = 24000000,
    TOPIC_WORK = 6000000,
    EXPLAIN_WORK = 600000,
    DRAW_WORK = 100,
    GRAPH_WORK = 100,         /* to set one up */
    METHOD_WORK = 100,        /* to list one */
    SPARE_PROOF_WORK = 10000, /* the two searches of countdown.h */
    SPARE_GRADE_WORK = 30000,
};
static const uint64_t solution_work[HAND_MAX_CARDS + 1] = {[3] = 100, 100, 200, 1000};
static const uint64_t proof_work[HAND_MAX_CARDS + 1] = {[3] = 100, 150, 500, 5000};

typedef struct {
    DeckRange range;
    uint64_t size, drawn;
    uint32_t *order; /* NULL if it is too large */
} Pool;

typedef ARRAY(Puzzle) Puzzles;

typedef struct {
    const DealRules *rules;
    const DeckInfo *deck;
    size_t wanted;
    int dots;                          /* 0 until known, and for hands that are not rated */
    Puzzles found[GRADE_MAX_DOTS + 1]; /* by dots */
    uint64_t work, most_work;
} Dealer;

static bool uses(const DealRules *rules, unsigned setting)
{
    return edition_info(rules->topic.edition)->settings & setting;
}

static Pool pool_open(const Dealer *dealer)
{
    const DealRules *rules = dealer->rules;
    Pool pool = {.range = dealer->deck->range, .size = UINT64_MAX};
    if (uses(rules, USES_HAND_SIZE))
        pool.range.size = rules->size;
    if (uses(rules, USES_CARD_RANGE)) {
        pool.range.lowest = rules->lowest;
        pool.range.highest = rules->highest;
    }
    if (!dealer->deck->draw)
        pool.size = deck_size(pool.range);
    if (pool.size <= MAX_SHUFFLED) {
        pool.order = memory_new(pool.size, sizeof *pool.order);
        for (uint32_t i = 0; i < pool.size; i++)
            pool.order[i] = i;
    }
    return pool;
}

static Hand pool_draw(Pool *pool, Rng *rng, bool decimals)
{
    uint64_t number = rng_below(rng, pool->order ? pool->size - pool->drawn : pool->size);
    pool->drawn++;
    if (pool->order) {
        uint32_t *slot = &pool->order[number];
        number = *slot;
        *slot = pool->order[pool->size - pool->drawn];
    }
    return deck_hand(pool->range, number, decimals);
}

static bool is_gentle_enough(const DealRules *rules, const Puzzle *puzzle)
{
    if (rules->most_cards > 0 && puzzle->hand.count > rules->most_cards)
        return false;
    for (int i = 0; rules->largest > 0 && i < puzzle->hand.count; i++)
        if (!fraction_is_within(puzzle->hand.cards[i].value, 0, rules->largest))
            return false;
    return rules->largest == 0 || uses(rules, USES_TARGET) || puzzle->target <= rules->largest;
}

/* False if this draw came to nothing. */
static bool draw(Dealer *dealer, Pool *pool, Rng *rng, Puzzle *puzzle)
{
    const DealRules *rules = dealer->rules;
    const DeckInfo *deck = dealer->deck;
    bool drawn = true;
    if (!deck->draw) {
        puzzle->hand = pool_draw(pool, rng, puzzle->rules.typing & TYPING_DECIMALS);
    } else {
        drawn = deck->draw(puzzle, rng);
        /* A decoy takes another hand's target, so that it looks like any other. */
        Puzzle other = *puzzle;
        if (drawn && rules->impossible) {
            drawn = deck->draw(&other, rng);
            puzzle->target = other.target;
        }
    }
    drawn =
        drawn && (!deck->admits || deck->admits(&puzzle->hand)) && is_gentle_enough(rules, puzzle);
    if (deck->draw || !drawn)
        dealer->work += DRAW_WORK;
    return drawn;
}

static bool is_solvable(Dealer *dealer, Puzzle puzzle)
{
    const DealRules *rules = dealer->rules;
    if (uses(rules, USES_FRACTIONS) && !rules->fractions && !rules->impossible)
        puzzle.rules.steps |= STEPS_WHOLE;
    bool solvable = study_decide(&puzzle, &dealer->work);
    dealer->work += puzzle.rules.spare_cards
                        ? SPARE_PROOF_WORK
                        : (solvable ? solution_work : proof_work)[puzzle.hand.count];
    return solvable;
}

/* A look through the methods of a puzzle. */
typedef struct {
    Dealer *dealer;
    const Puzzle *puzzle;
    bool seen_any, liked;
} Review;

/* The method counts as it is printed, which may regroup its steps. */
static bool practises_tables(const Puzzle *puzzle, const Expr *method, TimesTables tables)
{
    char text[EXPR_TEXT_SIZE];
    Expr printed;
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    expr_print(method, text, sizeof text);
    judge_read(puzzle, text, &printed);
    for (int i = expr_steps(&printed, steps); i-- > 0;)
        if (deck_is_table_fact(&steps[i], tables))
            return true;
    return false;
}

static bool review_method(const Expr *method, uint64_t key, void *context)
{
    (void)key;
    Review *review = context;
    const DeckInfo *deck = review->dealer->deck;
    TimesTables tables = review->seen_any ? 0 : review->dealer->rules->topic.tables;
    review->liked = (!deck->likes_method || deck->likes_method(method, !review->seen_any)) &&
                    (!tables || practises_tables(review->puzzle, method, tables));
    review->seen_any = true;
    review->dealer->work += METHOD_WORK;
    return review->liked && deck->likes_method;
}

/* The dots of a puzzle that can be solved, or 0 if it is not to be dealt. */
static int dots_of(Dealer *dealer, const Puzzle *puzzle)
{
    const DeckInfo *deck = dealer->deck;
    if (deck->likes) {
        dealer->work += (uint64_t)GRAPH_WORK << (puzzle->hand.count - 1);
        if (!deck->likes(puzzle))
            return 0;
    }
    Review review = {dealer, puzzle, .liked = true};
    bool reviewed = deck->likes_method || dealer->rules->topic.tables;
    Grade grade = study_methods(puzzle, reviewed ? review_method : NULL, &review);
    dealer->work += puzzle->rules.spare_cards ? SPARE_GRADE_WORK : grade.work;
    return review.liked ? grade.dots : 0;
}

static void consider(Dealer *dealer, const Puzzle *puzzle)
{
    const DealRules *rules = dealer->rules;
    if (!rules->unchecked && is_solvable(dealer, *puzzle) == rules->impossible)
        return;
    bool rated = !rules->unchecked && !rules->impossible;
    int dots = rated ? dots_of(dealer, puzzle) : 0;
    if (rated && dots == 0)
        return;
    if (dealer->dots == 0)
        dealer->dots = dots;
    Puzzles *found = &dealer->found[dots];
    for (size_t i = 0; i < found->count; i++)
        if (hand_same(&found->items[i].hand, &puzzle->hand))
            return;
    if (found->count < dealer->wanted)
        ARRAY_PUSH(*found, *puzzle);
}

static bool wants_more(const Dealer *dealer)
{
    return dealer->found[dealer->dots].count < dealer->wanted && dealer->work < dealer->most_work;
}

/* The hands with the nearest dots, the easier of two; NULL if there are none. */
static const Puzzles *best_found(const Dealer *dealer)
{
    const Puzzles *best = NULL;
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
static void walk_pool(Dealer *dealer, Rng *rng, const uint64_t *avoid, size_t count, Puzzles *old)
{
    uint64_t *keys = memory_new(count + 1, sizeof *keys);
    if (count > 0)
        memcpy(keys, avoid, count * sizeof *keys);
    qsort(keys, count, sizeof *keys, compare_keys);
    Pool pool = pool_open(dealer);
    Puzzle puzzle = puzzle_of_topic(dealer->rules->topic, &(Hand){0}, dealer->rules->target);
    while (wants_more(dealer) && pool.drawn < pool.size) {
        if (!draw(dealer, &pool, rng, &puzzle))
            continue;
        uint64_t key = hand_key(&puzzle.hand);
        if (bsearch(&key, keys, count, sizeof key, compare_keys))
            ARRAY_PUSH(*old, puzzle);
        else
            consider(dealer, &puzzle);
    }
    free(pool.order);
    free(keys);
}

void deal_shuffle(Hand *hand, Rng *rng)
{
    for (int i = hand->count - 1; i > 0; i--) {
        uint64_t other = rng_below(rng, (uint64_t)i + 1);
        Card card = hand->cards[i];
        hand->cards[i] = hand->cards[other];
        hand->cards[other] = card;
    }
}

static bool in_range(const DealRules *rules)
{
    bool size = rules->size >= HAND_MIN_CARDS && rules->size <= HAND_MAX_CARDS;
    bool cards = rules->lowest >= 0 && rules->lowest <= rules->highest &&
                 rules->highest <= DEAL_HIGHEST_CARD;
    return (size || !uses(rules, USES_HAND_SIZE)) && (cards || !uses(rules, USES_CARD_RANGE)) &&
           rules->dots >= 0 && rules->dots <= GRADE_MAX_DOTS;
}

bool deal_lacks_signs(Topic topic)
{
    unsigned needed = topic.tables ? SIGNS_MUL_DIV : SIGNS_ALL;
    return (topic_rules(topic).banned & needed) == needed;
}

static Dealer dealer_new(const DealRules *rules, int wanted, uint64_t most_work)
{
    return (Dealer){
        .rules = rules,
        .deck = deck_of(rules->topic.edition),
        .wanted = (size_t)(wanted < DEAL_MAX_WANTED ? wanted : DEAL_MAX_WANTED),
        .dots = rules->unchecked || rules->impossible ? 0 : rules->dots,
        .most_work = in_range(rules) && !deal_lacks_signs(rules->topic) ? most_work : 0,
    };
}

static void dealer_free(Dealer *dealer)
{
    for (int dots = 0; dots <= GRADE_MAX_DOTS; dots++)
        free(dealer->found[dots].items);
}

int deal_hands(const DealRules *rules, Rng *rng, const uint64_t *avoid, size_t avoid_count,
               Study *out, int wanted, bool *repeats)
{
    if (repeats)
        *repeats = false;
    if (!in_range(rules) || wanted < 1)
        return 0;
    Dealer dealer =
        dealer_new(rules, wanted, topic_is_plain(rules->topic) ? CLASSIC_WORK : TOPIC_WORK);
    Puzzles old = {0};
    walk_pool(&dealer, rng, avoid, avoid_count, &old);
    if (!best_found(&dealer)) {
        dealer.work = dealer.most_work / 2;
        for (size_t i = 0; i < old.count && wants_more(&dealer); i++)
            consider(&dealer, &old.items[i]);
        if (repeats)
            *repeats = best_found(&dealer) != NULL;
    }
    free(old.items);

    const Puzzles *best = best_found(&dealer);
    int count = best ? (int)best->count : 0;
    for (int i = 0; i < count; i++) {
        deal_shuffle(&best->items[i].hand, rng);
        study_puzzle(&best->items[i], &out[i]);
    }
    dealer_free(&dealer);
    return count;
}

/* Whether a hand soon turns up under the rules with another topic. */
static bool works_with(DealRules rules, Topic topic)
{
    rules.topic = topic;
    rules.dots = 0;
    rules.impossible = false;
    if (!in_range(&rules))
        return false;
    Rng rng;
    rng_seed_number(&rng, 0);
    Dealer dealer = dealer_new(&rules, 1, EXPLAIN_WORK);
    walk_pool(&dealer, &rng, NULL, 0, &(Puzzles){0});
    bool works = best_found(&dealer) != NULL;
    dealer_free(&dealer);
    return works;
}

Phrase deal_explain(const DealRules *rules)
{
    Topic topic = rules->topic;
    char signs[OPERATORS_TEXT_SIZE];
    char tables[TIMES_TABLES_TEXT_SIZE];
    operators_format(topic.banned, signs);
    times_tables_format(topic.tables, tables);
    if (topic.tables && deal_lacks_signs(topic))
        return PHRASE(deal_lacks_signs((Topic){topic.edition, 0, topic.tables})
                          ? "deal.tables_in_edition"
                          : "deal.tables_need_signs");
    if (topic.tables && works_with(*rules, (Topic){topic.edition, topic.banned, 0}))
        return PHRASE("deal.change_tables", tables);
    if (topic.banned && works_with(*rules, (Topic){.edition = topic.edition}))
        return PHRASE("deal.change_operators", signs);
    if (uses(rules, USES_CARD_RANGE))
        return PHRASE("error.no_hand", rules->size, rules->lowest, rules->highest, rules->target);
    return uses(rules, USES_TARGET) ? PHRASE("deal.change_target", rules->target)
                                    : PHRASE("deal.change_edition");
}

Puzzle deal_own_hand(Topic topic, const ListedHand *own, int64_t target)
{
    Puzzle puzzle = puzzle_of_topic(topic, &own->hand, own->has_target ? own->target : target);
    if (own->has_target || !edition_deals_target(topic.edition))
        return puzzle;
    Rng rng;
    rng_seed_number(&rng, hand_key(&own->hand));
    if (!deck_choose_target(&puzzle, &rng))
        puzzle.target = edition_info(topic.edition)->most_target;
    return puzzle;
}
