/* A pupil searches at random: they join two numbers, then two more, and see whether the last two
 * make the target. The less likely one such try is to work, the longer the hand takes. */
#include "tests/pupils/mind.h"

#include <math.h>

#include "common/base/hash.h"

/* Fitted to the timed trials of Wurgaft and others (CogSci 2025), on four cards and the target 24.
 * Times are natural logs of seconds. */
#define SURE_TIME 2.75    /* of a hand where every try works */
#define LUCK_POWER 0.577  /* times -log of the chance that a try works */
#define USUAL_TIME 4.8    /* of the middle adult, over the hands of the trials */
#define ADULT_SPREAD 0.65 /* between people */
#define HAND_SPREAD 0.49  /* between hands that are equally likely to be stumbled on */
#define TRY_SPREAD 0.74   /* between one go and another */
#define ADULT_STAMINA 4.3e5

/* Assumed. The quickest children match the quickest adults, and the rest spread far below. */
#define CHILD_SPREAD (3 * ADULT_SPREAD)
#define CHILD_SLOWNESS (2 * (CHILD_SPREAD - ADULT_SPREAD))
#define QUICKEST (-3 * ADULT_SPREAD)
#define CHILD_TABLES_SPREAD 0.5
#define MOST_IMPATIENCE 4.0 /* a child gives up from 1 to this many times as soon as an adult */
#define USUAL_NUMBER 10.0   /* the mean of the cards and the target, in the trials */
#define SLIP_CHANCE 0.2
#define FIRST_LOOK_MS 20000 /* nobody gives up sooner: the trials do not record when people did */
#define CARD_MS 700         /* no answer is entered quicker than this a card */
static const double size_factors[HAND_MAX_CARDS + 1] = {[3] = 1.0 / 3, 1, 1.5, 2};
static const double sign_habits[OPERATOR_COUNT] = {
    [OPERATOR_ADD] = 4, [OPERATOR_SUB] = 2, [OPERATOR_MUL] = 3, [OPERATOR_DIV] = 1};

/* What the abrupt and the hasty would have found within SEEN_MS, they see several times sooner. */
enum { SEEN_MS = 60000, SEEN_SOONER = 4, HASTY_MS = 20000, NEVER_MS = 1000000000 };

/* A hand that only a fraction solves is never stumbled on, but can still be thought out. */
#define LEAST_CHANCE 1e-4

static double uniform(Rng *rng)
{
    return ((double)(rng_next(rng) >> 11) + 0.5) / 0x1p53;
}

static double normal(Rng *rng)
{
    double radius = sqrt(-2 * log(uniform(rng)));
    return radius * cos(2 * M_PI * uniform(rng));
}

Mind mind_draw(Kind kind, Rng *rng)
{
    double rank = normal(rng);
    Mind mind = {ADULT_SPREAD * rank, .stamina_ms = ADULT_STAMINA, .asks = uniform(rng)};
    if (kind != KIND_ADULT) {
        mind.slowness = fmax(QUICKEST, CHILD_SLOWNESS + CHILD_SPREAD * rank);
        mind.with_tables = CHILD_TABLES_SPREAD * fabs(normal(rng));
        mind.stamina_ms /= pow(MOST_IMPATIENCE, uniform(rng));
    }
    mind.kind = kind;
    return mind;
}

/* The larger comes first. Below 0 if it would not be tried. */
static int64_t joined(int64_t a, int64_t b, Operator op)
{
    int64_t large = a > b ? a : b, small = a > b ? b : a;
    if (op == OPERATOR_DIV)
        return small != 0 && large % small == 0 ? large / small : -1;
    return op == OPERATOR_ADD ? a + b : op == OPERATOR_SUB ? large - small : a * b;
}

typedef struct {
    int count;
    int64_t values[HAND_MAX_CARDS];
} Numbers;

/* That one try works. */
static double chance_of(const Numbers *numbers, int64_t target)
{
    double works = 0, all = 0;
    for (int b = 1; b < numbers->count; b++) {
        for (int a = 0; a < b; a++) {
            for (Operator op = 0; op < OPERATOR_COUNT; op++) {
                Numbers next = *numbers;
                int64_t value = next.values[a] = joined(next.values[a], next.values[b], op);
                next.values[b] = next.values[--next.count];
                if (next.count == 1 && value == target)
                    return 1;
                all += value >= 0 ? sign_habits[op] : 0;
                if (next.count > 1 && value >= 0)
                    works += sign_habits[op] * chance_of(&next, target);
            }
        }
    }
    return works / all;
}

static bool sums_will_do(const Numbers *numbers, int64_t target)
{
    for (unsigned taken = 0; taken < 1U << numbers->count; taken++) {
        int64_t sum = 0;
        for (int i = 0; i < numbers->count; i++)
            sum += taken >> i & 1 ? -numbers->values[i] : numbers->values[i];
        if (sum == target)
            return true;
    }
    return false;
}

/* The log of the middle adult's seconds. */
static double adult_time(const Numbers *numbers, int64_t target)
{
    double sum = (double)target;
    for (int i = 0; i < numbers->count; i++)
        sum += (double)numbers->values[i];
    return SURE_TIME - LUCK_POWER * log(fmax(LEAST_CHANCE, chance_of(numbers, target))) +
           log(size_factors[numbers->count] * sqrt(sum / (numbers->count + 1) / USUAL_NUMBER));
}

Effort mind_try(const Mind *mind, const Hand *hand, int64_t target, Rng *rng)
{
    Numbers numbers = {hand->count};
    for (int i = 0; i < hand->count; i++)
        numbers.values[i] = hand->cards[i].value.num;
    Rng quirk; /* the same for everyone who gets this hand */
    rng_seed_number(&quirk, hash_pair(hand_key(hand), (uint64_t)target));
    /* People differ more on a harder hand, which also fits the trials better. */
    double slowness = mind->slowness + (sums_will_do(&numbers, target) ? 0 : mind->with_tables);
    double time = adult_time(&numbers, target) * (1 + slowness / USUAL_TIME) +
                  HAND_SPREAD * normal(&quirk) + TRY_SPREAD * normal(rng);
    Effort effort = {.found_ms =
                         llround(fmin(fmax(1000 * exp(time), CARD_MS * hand->count), NEVER_MS))};
    effort.give_up_ms = FIRST_LOOK_MS + llround(-mind->stamina_ms * log(uniform(rng)));
    effort.slip_ms = llround(uniform(rng) * (double)effort.found_ms);
    if (uniform(rng) >= SLIP_CHANCE)
        effort.slip_ms = INT64_MAX;
    effort.asks = uniform(rng) < mind->asks;
    if (mind->kind == KIND_ABRUPT || mind->kind == KIND_HASTY) {
        bool sees_it = effort.found_ms < SEEN_MS;
        effort.found_ms =
            sees_it ? CARD_MS * hand->count + effort.found_ms / SEEN_SOONER : NEVER_MS;
        effort.give_up_ms = mind->kind == KIND_HASTY && !sees_it ? HASTY_MS : NEVER_MS;
    }
    return effort;
}

void mind_take_hint(Effort *effort, int64_t at_ms)
{
    effort->found_ms = at_ms + (effort->found_ms - at_ms) / 2;
    effort->asks = false;
}
