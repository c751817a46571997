/* What is known of one pupil's place on the ladder, how that is learnt, and what a hand is worth to
 * them. docs/levels.md gives the rules, and how well they work. */
#ifndef RACE24_COMMON_COACH_SKILL_H
#define RACE24_COMMON_COACH_SKILL_H

#include "common/coach/ladder.h"

/* These are the same at every level, so that neither a score nor a pace gives a level away. */
enum {
    SKILL_USUAL_POINTS = 100,  /* for solving a hand */
    SKILL_USUAL_MS = 36000,    /* that a hand takes, solved or not */
    SKILL_PATIENCE_MS = 40000, /* before a hint is offered */
    SKILL_FAIR_TRY_MS = 80000, /* before the solution is */
};

/* A plain value, which is stored. All zeros stands for nothing known: see skill_guess. */
typedef struct {
    int standing; /* in thousandths of a level */
    int best;     /* likewise: the highest of late */
    int owed_ms;  /* the time that early skips and hints have saved, less what was worked off */
    int hands;    /* that it has been learnt from */
    bool fixed;   /* the teacher has fixed the level */
} Skill;

/* How one hand went. */
typedef struct {
    int level; /* that it was dealt for */
    const Puzzle *puzzle;
    bool solved;
    int64_t ms; /* spent on it */
    int hints, misses;
    bool in_sprint; /* where time that is saved on one hand earns points on others */
} Performance;

/* A first guess, from the rating that tables go by. 1000, a newcomer's, gives a gentle start. */
Skill skill_guess(int rating);

int skill_level(const Skill *skill);
void skill_set(Skill *skill, int level, bool fixed);
void skill_learn(Skill *skill, const Performance *performance);

/* What a hand at this pupil's level is worth if they solve it in `ms`, before hints are charged. */
int64_t skill_points(const Skill *skill, int64_t ms, bool in_sprint);

#endif
