/* Practice with no server. A Solo answers a model's requests with the messages that a server would
 * send, so the same model and the same screens serve both. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_SOLO_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_SOLO_H

#include "client/terminal/app/model/model.h"
#include "common/coach/practice.h"

typedef struct {
    int64_t target;
    bool solvable;    /* deal only hands that have a solution */
    int dots;         /* 1 to 3, which implies `solvable`; 0 for any */
    ListedHand first; /* dealt first, solvable or not, unless it is empty */
    Topic topic;
    bool sums;
    int level;   /* of the ladder, in place of `target` and `dots`; 0 for none */
    int64_t day; /* unless 0, the first hand is that day's: see practice_daily */
} SoloRules;

typedef struct Solo Solo;

/* NULL if no hand turns up under the rules; `why`, unless it is NULL, then says what to change. */
Solo *solo_new(const SoloRules *rules, Language language, uint64_t seed, Phrase *why);

/* Practice for a player who has a seat, by their room's rules and at their level. The server deals
 * and is told of the work, so that it counts; while it cannot, hands are dealt here. `seat` must
 * outlive the Solo. */
Solo *solo_for_seat(Model *seat, uint64_t seed);

void solo_free(Solo *solo); /* NULL is allowed */

/* It lasts as long as the Solo. */
Model *solo_model(Solo *solo);

/* Answers everything that the model has asked. */
void solo_serve(Solo *solo, int64_t now);

#endif
