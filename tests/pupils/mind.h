/* How long a simulated pupil needs for a hand. Nothing here knows the product's grades or levels.
 * docs/levels.md says which figures are fitted, to whose data, and which are assumed. */
#ifndef RACE24_TESTS_PUPILS_MIND_H
#define RACE24_TESTS_PUPILS_MIND_H

#include "common/base/rng.h"
#include "common/maths/hand.h"

/* The last two are children of another cast, to show what depends on the model. They see an answer
 * soon or never. The abrupt then wait for the solution, and the hasty skip. */
typedef enum { KIND_ADULT, KIND_CHILD, KIND_ABRUPT, KIND_HASTY, KIND_COUNT } Kind;

typedef struct {
    double slowness; /* 0 for the middle adult; each 1 more takes e times as long on their hands */
    double with_tables; /* more slowness, where adding and taking away will not do */
    double stamina_ms;  /* the mean time before giving up */
    double asks;        /* the chance of taking a hint that is offered */
    Kind kind;
} Mind;

/* One pupil's go at one hand. Times are from when it was dealt. */
typedef struct {
    int64_t found_ms; /* when the answer is ready, unless they have given up */
    int64_t give_up_ms;
    int64_t slip_ms; /* when a wrong answer is sent; INT64_MAX for none */
    bool asks;
} Effort;

Mind mind_draw(Kind kind, Rng *rng);
Effort mind_try(const Mind *mind, const Hand *hand, int64_t target, Rng *rng);

/* A hint halves what is left of the search. */
void mind_take_hint(Effort *effort, int64_t at_ms);

#endif
