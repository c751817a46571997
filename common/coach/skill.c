/* A staircase. A miss takes a pupil down about three times as far as a solve takes them up, so they
 * come to rest where they solve three hands in four, whatever the hands really ask of them.
 *
 * Steps are in proportion to time: a solve earns PAR_MS, and each hand spends what it took. So all
 * who are at rest solve about one hand in PAR_MS, at any level, and score alike. Ground that is
 * given up faster than time passes, by an early skip or hint, is owed, and comes out of later
 * points. */
#include "common/coach/skill.h"

#include <math.h>

#include "common/base/bounds.h"

enum {
    ONE_LEVEL = 1000,
    LOWEST = LEVEL_LEAST * ONE_LEVEL - ONE_LEVEL / 2,
    HIGHEST = LEVEL_MOST * ONE_LEVEL + ONE_LEVEL / 2 - 1,
};

/* The steps of a pupil who has been placed, as time. */
enum {
    LEVEL_MS = 130000, /* that make one level */
    PAR_MS = 50000,
    MISS_MS = 94000,
    LEAST_SOLVE_MS = 20000, /* for a slow solve: a child who is slow and sure must still rise */
    HINT_MS = 12000,
    SLIP_MS = 2000,
    SLIPS_COUNTED = 3,
    /* A miss within this time counts for more, so that one who is always quick rests at 3 in 4 too.
     */
    HASTY_MS = 25000,
    HASTIEST_MISS_MS = 3 * PAR_MS,
};

/* A newcomer's steps are longer, and shrink with each hand. */
enum { PLACING_HANDS = 8, FIRST_STRIDE = 6, LONGEST_STRIDE = 3 * ONE_LEVEL };

enum {
    OWED_FREE_MS = 100000,
    OWED_MS_A_POINT = 400, /* a little dearer than par, so that a short cut never breaks even */
    OWED_MOST_MS = 600000,
    USUAL_FALL = 2 * ONE_LEVEL, /* below one's best, which costs nothing */
    HALVING_FALL = ONE_LEVEL,   /* each further one halves the points */
    BEST_FADE_MS = 400000,      /* of work on hands that get solved, for each level */
};

static int within(int64_t value, int least, int most)
{
    return (int)most_of(least, least_of(value, most));
}

/* Most children's ratings fall, since few solve four cards quickly. One that has risen shows that
 * they can; even so, the guess stays below where they are likely to rest. */
Skill skill_guess(int rating)
{
    enum { NEWCOMER = 1000, GENTLE = 2, CAN_PLAY = 6, BEST_GUESS = 11 };
    enum { RATING_A_LEVEL_UP = 50, RATING_A_LEVEL_DOWN = 400 };
    int64_t lead = ((int64_t)rating - NEWCOMER) * ONE_LEVEL;
    int64_t standing = lead > 0 ? (int64_t)CAN_PLAY * ONE_LEVEL + lead / RATING_A_LEVEL_UP
                                : (int64_t)GENTLE * ONE_LEVEL + lead / RATING_A_LEVEL_DOWN;
    return (Skill){.standing = within(standing, LOWEST, BEST_GUESS * ONE_LEVEL)};
}

int skill_level(const Skill *skill)
{
    return (within(skill->standing, LOWEST, HIGHEST) + ONE_LEVEL / 2) / ONE_LEVEL;
}

/* The teacher's word counts for half of the placing, and wipes the slate. */
void skill_set(Skill *skill, int level, bool fixed)
{
    *skill = (Skill){.standing = level * ONE_LEVEL,
                     .best = level * ONE_LEVEL,
                     .hands = (int)most_of(skill->hands, PLACING_HANDS / 2),
                     .fixed = fixed};
}

static int64_t step_ms(const Performance *hand)
{
    if (!hand->solved)
        return -MISS_MS - (HASTIEST_MISS_MS - MISS_MS) * most_of(0, HASTY_MS - hand->ms) / HASTY_MS;
    int64_t overtime_ms = most_of(0, hand->ms - SKILL_FAIR_TRY_MS);
    return most_of(-MISS_MS, most_of(LEAST_SOLVE_MS, PAR_MS - hand->ms) - overtime_ms / 2 -
                                 (int64_t)HINT_MS * hand->hints -
                                 SLIP_MS * least_of(hand->misses, SLIPS_COUNTED));
}

/* From 1 to 0. Rising on a hand far below a pupil, or sinking on one far above, would mean nothing.
 * Such hands come when a class shares one, or an edition has none at their level. */
static double weight_of(const Skill *skill, const Performance *hand, bool rises)
{
    double above = ladder_level_of(hand->puzzle, hand->level) - (double)skill->standing / ONE_LEVEL;
    double beyond = (rises ? -above : above) - 1.5;
    return fmax(0, fmin(1, 1 - beyond / 2));
}

static int stride_of(const Skill *skill, double ms)
{
    double placing = fmax(0, 1 - (double)skill->hands / PLACING_HANDS);
    return within(lround(ms * ONE_LEVEL / LEVEL_MS * (1 + (FIRST_STRIDE - 1) * placing)),
                  -LONGEST_STRIDE, LONGEST_STRIDE);
}

/* The points that a hand would earn with nothing owed. */
static int64_t worth_of(const Skill *skill)
{
    int64_t fall = most_of(0, skill->best - skill->standing - USUAL_FALL);
    return llround(SKILL_USUAL_POINTS * exp2(-(double)fall / HALVING_FALL));
}

/* Whatever is owed, a hand earns a point for each second that it took. That is well under the usual
 * pace, and one who is truly struggling loses little. */
static int64_t repayment_of(const Skill *skill, int64_t ms)
{
    int64_t due = most_of(0, skill->owed_ms - OWED_FREE_MS) / OWED_MS_A_POINT;
    return least_of(due, most_of(0, worth_of(skill) - ms / 1000));
}

int64_t skill_points(const Skill *skill, int64_t ms, bool in_sprint)
{
    return most_of(1, worth_of(skill) - (in_sprint ? repayment_of(skill, ms) : 0));
}

static void note_owed(Skill *skill, const Performance *hand)
{
    int64_t earned_ms = (hand->solved ? PAR_MS : 0) - hand->ms;
    int64_t repaid = hand->solved ? repayment_of(skill, hand->ms) : 0;
    skill->owed_ms = within(skill->owed_ms + earned_ms - step_ms(hand) - repaid * OWED_MS_A_POINT,
                            0, OWED_MOST_MS);
}

static void note_best(Skill *skill, const Performance *hand, bool tried)
{
    /* Being put right after too long a stride is not giving up ground. */
    if (tried && skill->hands < PLACING_HANDS)
        skill->best = skill->standing;
    else if (hand->solved)
        skill->best -= (int)(least_of(hand->ms, SKILL_FAIR_TRY_MS) * ONE_LEVEL / BEST_FADE_MS);
    skill->best = (int)most_of(skill->best, skill->standing);
}

void skill_learn(Skill *skill, const Performance *performance)
{
    int64_t step = step_ms(performance);
    double weight = weight_of(skill, performance, step > 0);
    bool tried = performance->solved || performance->ms >= SKILL_PATIENCE_MS / 2;
    if (performance->in_sprint)
        note_owed(skill, performance);
    if (!skill->fixed)
        skill->standing =
            within(skill->standing + stride_of(skill, weight * (double)step), LOWEST, HIGHEST);
    note_best(skill, performance, tried);
    /* Or a few quick skips would use up the placing, and leave a long climb through easy hands. */
    skill->hands += tried && weight > 0;
}
