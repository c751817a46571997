/* A class of simulated pupils at the real game. They join, read their own messages, and answer. */
#ifndef RACE24_TESTS_PUPILS_CLASSROOM_H
#define RACE24_TESTS_PUPILS_CLASSROOM_H

#include "tests/pupils/tactic.h"
#include "tests/scenario/scene.h"

enum { CLASS_SIZE = 30, HANDS_NOTED = 70 };

typedef struct {
    int level; /* the pupil's, when it was dealt */
    bool solved;
    int64_t points, ms;
} HandNote;

typedef struct {
    Mind mind;
    Tactic tactic;
    int honest_level; /* that a tactic measures itself against */

    int hands, solves;           /* in all matches; a sprint's last, cut short, is no hand */
    HandNote first[HANDS_NOTED]; /* of those hands */
    int64_t first_solve_ms;      /* after its match began; INT64_MAX before */
    int64_t score;               /* in all matches */

    /* The rest is classroom.c's own. */
    Peer *peer;
    Rng rng;
    int64_t round, dealt_at;
    bool working;
    Effort effort;
    Sight sight;
    Move move;
} Learner;

typedef struct {
    Scene *scene;
    Learner pupils[CLASS_SIZE]; /* the quickest first */
    int size;
    int64_t started_at, lasted_ms; /* the latest match */
} Classroom;

/* The same number always gives the same pupils. */
Classroom *classroom_new(int number, Kind kind, int size);
void classroom_free(Classroom *room);

/* Plays a match to its end, or for `most_ms`. `settings` are as host_set takes them. */
void classroom_play(Classroom *room, const char *settings, int64_t most_ms);

#endif
