/* The classic edition has a rung for each level. Any other keeps its own deck, which is spread over
 * the levels that it suits, so that a pupil's level means about the same in all of them. */
#include "common/coach/ladder.h"

#include "common/base/bounds.h"
#include "common/base/memory.h"
#include "common/coach/rung.h"

enum {
    ADD = 1 << OPERATOR_ADD,
    SUB = 1 << OPERATOR_SUB,
    MUL = 1 << OPERATOR_MUL,
    DIV = 1 << OPERATOR_DIV,
    ALL = SIGNS_ALL,
};

/* clang-format off */
static const Rung rungs[LEVEL_MOST + 1] = {
    /*      cards      target    signs            needed     tables brackets difficulty */
    [1]  = {3, 1, 4,   3,  8,    ADD,             0,         1,     false,   0,   1000},
    [2]  = {3, 1, 7,   7,  15,   ADD,             0,         1,     false,   0,   1000},
    [3]  = {3, 1, 9,   2,  10,   ADD | SUB,       SUB,       1,     false,   0,   1000},
    [4]  = {3, 3, 14,  5,  20,   ADD | SUB,       SUB,       1,     false,   0,   1000},
    [5]  = {3, 1, 5,   7,  26,   ADD | MUL,       MUL,       5,     false,   0,   1000},
    [6]  = {3, 2, 9,   5,  40,   ADD | SUB | MUL, MUL,       5,     false,   0,   1000},
    [7]  = {3, 2, 10,  12, 72,   ADD | SUB | MUL, MUL,       10,    true,    0,   1000},
    [8]  = {3, 2, 18,  3,  72,   ALL,             DIV,       12,    true,    600, 1000},
    [9]  = {4, 1, 6,   10, 20,   ADD | SUB | MUL, 0,         6,     true,    60,  220},
    [10] = {4, 1, 10,  0,  0,    ALL,             0,         12,    true,    0,   200},
    [11] = {4, 1, 10,  0,  0,    ALL,             0,         12,    true,    200, 380},
    [12] = {4, 1, 12,  0,  0,    ALL,             0,         12,    true,    400, 620},
    [13] = {4, 1, 13,  0,  0,    ALL,             0,         0,     true,    620, 820},
    [14] = {4, 1, 13,  0,  0,    ALL,             0,         0,     true,    820, 1000},
    [15] = {4, 2, 15,  30, 99,   ALL,             0,         0,     true,    930, 1000},
    [16] = {5, 2, 13,  101, 499, ALL,             0,         0,     true,    950, 1000},
};

/* In place of the first rungs, where every hand must multiply or divide. */
enum { PRODUCT_RUNGS_TO = 4 };
static const Rung product_rungs[PRODUCT_RUNGS_TO + 1] = {
    [1]  = {3, 1, 3,   2,  12,   ADD | MUL,       0,         3,     false,   0,   1000},
    [2]  = {3, 1, 4,   4,  12,   ADD | MUL,       0,         3,     false,   0,   1000},
    [3]  = {3, 1, 4,   6,  20,   ADD | MUL,       0,         4,     false,   0,   1000},
    [4]  = {3, 1, 5,   6,  24,   ADD | MUL,       0,         5,     false,   0,   1000},
};

/* In place of the later ones, where none may. */
enum { SUM_RUNGS_FROM = 5, SUM_RUNGS_TO = 12 };
static const Rung sum_rungs[SUM_RUNGS_TO + 1] = {
    [5]  = {3, 4, 20,  5,  30,   ADD | SUB,       SUB,       1,     false,   0,   1000},
    [6]  = {4, 1, 6,   3,  15,   ADD | SUB,       SUB,       1,     false,   0,   1000},
    [7]  = {4, 2, 10,  5,  24,   ADD | SUB,       SUB,       1,     false,   0,   1000},
    [8]  = {4, 3, 20,  5,  40,   ADD | SUB,       SUB,       1,     false,   0,   1000},
    [9]  = {4, 6, 40,  10, 99,   ADD | SUB,       SUB,       1,     false,   0,   1000},
    [10] = {5, 3, 20,  5,  60,   ADD | SUB,       SUB,       1,     false,   0,   1000},
    [11] = {5, 6, 50,  10, 150,  ADD | SUB,       SUB,       1,     false,   0,   1000},
    [12] = {5, 11, 99, 10, 300,  ADD | SUB,       SUB,       1,     false,   0,   1000},
};
/* clang-format on */

/* The classic levels that a deck's easy hands and its hardest are like. This is a judgement. */
typedef struct {
    int first, last;
} Span;

static const Span spans[EDITION_COUNT] = {
    [EDITION_CLASSIC] = {LEVEL_LEAST, LEVEL_MOST},
    [EDITION_DOUBLE] = {10, 15},
    [EDITION_ADD_SUBTRACT] = {LEVEL_LEAST, 9},
    [EDITION_MULTIPLY_DIVIDE] = {4, 11},
    [EDITION_FRACTIONS] = {10, 16},
    [EDITION_DECIMALS] = {10, 16},
    [EDITION_INTEGERS] = {10, 15},
    [EDITION_POWERS] = {10, 16},
    [EDITION_KRYPTO] = {10, 15},
    [EDITION_COUNTDOWN] = {11, 16},
};

enum {
    SPAN_EASIEST = 150,   /* the difficulty at a span's first level: the rest is for those below */
    CHOICES_A_HAND = 4,   /* from an edition's deck, among which the nearest is dealt */
    TRIES_A_HAND = 24,    /* on a rung, after which the nearest will do */
    TRIES_MOST = 400,     /* with none that the rung admits */
    DRAWS_MOST = 6000,    /* most of which cost only a few sums */
    REPEAT_DISTANCE = 40, /* a repeat is as bad as a hand so far from the difficulty wanted */
};

/* The hands that are nearest to what is wanted, so far. */
typedef struct {
    int easiest, hardest;
    const uint64_t *avoid;
    size_t avoid_count;
    Study *hands; /* the nearest first */
    int distances[DEAL_MAX_WANTED];
    int count, wanted;
} Shortlist;

static int distance_of(const Shortlist *list, const Hand *hand, int difficulty)
{
    int distance = (int)most_of(0, most_of(list->easiest - difficulty, difficulty - list->hardest));
    uint64_t key = hand_key(hand);
    for (size_t i = 0; i < list->avoid_count; i++)
        if (list->avoid[i] == key)
            return distance + REPEAT_DISTANCE;
    return distance;
}

static bool would_take(const Shortlist *list, int distance)
{
    return list->count < list->wanted || distance < list->distances[list->count - 1];
}

static bool has_cards(const Shortlist *list, const Hand *hand)
{
    for (int i = 0; i < list->count; i++)
        if (hand_same(&list->hands[i].puzzle.hand, hand))
            return true;
    return false;
}

static void offer(Shortlist *list, const Study *study)
{
    int distance = distance_of(list, &study->puzzle.hand, study->difficulty);
    if (!would_take(list, distance))
        return;
    int at = list->count < list->wanted ? list->count++ : list->count - 1;
    for (; at > 0 && list->distances[at - 1] > distance; at--) {
        list->hands[at] = list->hands[at - 1];
        list->distances[at] = list->distances[at - 1];
    }
    list->hands[at] = *study;
    list->distances[at] = distance;
}

static bool only_adds(unsigned banned)
{
    return (banned & SIGNS_MUL_DIV) == SIGNS_MUL_DIV;
}

static Rung rung_of(Topic topic, int level)
{
    bool multiplies = topic.tables || (topic.banned & SIGNS_ADD_SUB) == SIGNS_ADD_SUB;
    if (only_adds(topic.banned) && level >= SUM_RUNGS_FROM)
        return rung_within(sum_rungs[least_of(level, SUM_RUNGS_TO)], topic);
    return rung_within(
        multiplies && level <= PRODUCT_RUNGS_TO ? product_rungs[level] : rungs[level], topic);
}

static void search_rung(Shortlist *list, const DealRules *rules, int level, Rng *rng)
{
    Rung rung = rung_of(rules->topic, level);
    list->easiest = rung.easiest;
    list->hardest = rung.hardest;
    for (int draws = 0, tries = 0; draws < DRAWS_MOST && would_take(list, 0); draws++) {
        if (tries >= (list->count > 0 ? TRIES_A_HAND * (list->wanted + 1) : TRIES_MOST))
            return;
        Puzzle puzzle;
        Study study;
        if (!rung_draw(&rung, rules, rng, &puzzle))
            continue;
        tries++;
        if (has_cards(list, &puzzle.hand) ||
            !would_take(list, distance_of(list, &puzzle.hand, rung.easiest)) ||
            (rung.most_target == 0 && !study_is_solvable(&puzzle)))
            continue;
        study_puzzle(&puzzle, &study);
        if (rung_admits(&rung, rules, &study))
            offer(list, &study);
    }
}

/* Tries the level, then the one below, the one above, and so on. */
static void search_rungs(Shortlist *list, const DealRules *rules, int level, Rng *rng)
{
    for (int i = 0; i < 2 * LEVEL_MOST && list->count == 0; i++) {
        int other = i % 2 == 0 ? level + i / 2 : level - (i + 1) / 2;
        if (other >= LEVEL_LEAST && other <= LEVEL_MOST)
            search_rung(list, rules, other, rng);
    }
}

static int difficulty_in(Span span, int level)
{
    if (level < span.first)
        return SPAN_EASIEST * (level - LEVEL_LEAST) / (span.first - LEVEL_LEAST);
    int from = span.first > LEVEL_LEAST ? SPAN_EASIEST : 0;
    return from + (STUDY_HARDEST - from) * ((int)least_of(level, span.last) - span.first) /
                      (span.last - span.first);
}

static void search_deck(Shortlist *list, const DealRules *rules, int level, Rng *rng)
{
    DealRules graded = *rules;
    list->easiest = list->hardest = difficulty_in(spans[rules->topic.edition], level);
    graded.dots = 1 + list->easiest * GRADE_MAX_DOTS / (STUDY_HARDEST + 1);
    int choices = (int)least_of((int64_t)CHOICES_A_HAND * (list->wanted + 1), DEAL_MAX_WANTED);
    Study *studies = memory_new((size_t)choices, sizeof *studies);
    int found = deal_hands(&graded, rng, list->avoid, list->avoid_count, studies, choices, NULL);
    for (int i = 0; i < found; i++)
        offer(list, &studies[i]);
    free(studies);
}

int ladder_deal(const DealRules *rules, int level, Rng *rng, const uint64_t *avoid,
                size_t avoid_count, Study *out, int wanted)
{
    Shortlist list = {.avoid = avoid,
                      .avoid_count = avoid_count,
                      .hands = out,
                      .wanted = (int)least_of(wanted, DEAL_MAX_WANTED)};
    if (wanted < 1 || deal_lacks_signs(rules->topic))
        return 0;
    if (rules->topic.edition == EDITION_CLASSIC)
        search_rungs(&list, rules, level, rng);
    else
        search_deck(&list, rules, level, rng);
    return list.count;
}

int ladder_level_of(const Puzzle *puzzle, int level)
{
    Span span = spans[puzzle->edition];
    if (puzzle->edition == EDITION_CLASSIC && only_adds(puzzle->rules.banned))
        span.last = SUM_RUNGS_TO;
    return (int)most_of(span.first, least_of(level, span.last));
}
