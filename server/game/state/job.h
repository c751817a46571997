/* Solving that is done off the loop. A job holds copies of all that it needs. */
#ifndef RACE24_SERVER_GAME_STATE_JOB_H
#define RACE24_SERVER_GAME_STATE_JOB_H

#include "common/coach/deal.h"
#include "common/coach/hint.h"
#include "server/game/state/model.h"

typedef enum {
    JOB_DEAL,   /* rules, wanted, avoid -> studies, repeats; or problem */
    JOB_DECK,   /* the same, but with `rising` or no dots, as many hands of each grade */
    JOB_LADDER, /* rules, levels, wanted (of each), avoid -> studies, study_levels; or problem */
    JOB_STUDY,  /* puzzles[0] -> studies */
    JOB_CHECK,  /* puzzles -> impossible */
    JOB_HINT,   /* puzzles[0], work, level -> hint */
} JobKind;

struct Job {
    JobKind kind;
    Link *asker; /* whose first waiting request needs it; NULL if a room does */
    Rng rng;
    DealRules rules;
    int wanted;
    unsigned levels; /* the bit 1 << level for each */
    ARRAY(uint64_t) avoid;
    ARRAY(ListedHand)
    own; /* the teacher's: they become `puzzles` first, as finding a target is a search */
    ARRAY(Puzzle) puzzles;
    char *work;
    int level;
    bool long_solo; /* counts against LONG_SOLO_JOBS_MAX */

    ARRAY(Study) studies;
    ARRAY(int) study_levels;
    bool repeats;
    const Puzzle *impossible; /* the first of `puzzles` that is */
    Hint hint;
    Phrase problem;
};

Job *job_new(Game *game, JobKind kind);

/* With the rules for a hand of any difficulty under these settings. */
Job *job_under(Game *game, JobKind kind, const Settings *settings);
Job *job_for_hint(Game *game, const Puzzle *puzzle, const char *work, int level);

/* Checks the teacher's own hands. */
Job *job_for_own_hands(Game *game, const Settings *settings);

/* The level that `studies.items[index]` was dealt for, or 0. */
int job_level_of(const Job *job, size_t index);

/* Hands the job to the shell, and takes it back. */
void job_start(Game *game, Job *job);
void job_finish(Game *game, const Job *job);

void job_free(Job *job);

#endif
