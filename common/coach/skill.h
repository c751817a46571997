/* What is known of one pupil's place on the ladder, how that is learnt, and what a hand is worth to
 * them. */
#ifndef RACE24_COMMON_COACH_SKILL_H
#define RACE24_COMMON_COACH_SKILL_H

#include "common/coach/ladder.h"

enum { SKILL_USUAL_POINTS = 100, SKILL_USUAL_MS = 45000 }; /* of one hand at a pupil's own level */

/* A plain value, which is stored. All zeros stands for nothing known: see skill_guess. */
typedef struct {
    int standing; /* in thousandths of a level */
    int best;   /* the highest that has been borne out, so that sinking on purpose gains nothing */
    int hands;  /* that it has been learnt from */
    bool fixed; /* the teacher has fixed the level */
} Skill;

/* How one hand went. */
typedef struct {
    int level; /* that it was dealt for */
    const Study *study;
    bool solved, skipped;
    int64_t ms; /* spent on it */
    int hints, misses;
} Performance;

/* A first guess, from the rating that tables go by. 1000, a newcomer's, gives a gentle start. */
Skill skill_guess(int rating);

int skill_level(const Skill *skill);
void skill_set(Skill *skill, int level, bool fixed);
void skill_learn(Skill *skill, const Performance *performance);

/* What solving a hand of this level is worth to this pupil, before hints are charged. */
int64_t skill_points(const Skill *skill, int level);

/* How long a pupil may work on a hand of this level before being offered a hint. */
int64_t skill_patience_ms(int level);

#endif
