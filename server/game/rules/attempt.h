/* Attempts, and the points that they carry. A score changes only here, by the same steps in
 * play and after a restart, so it is always the sum of what is stored. */
#ifndef RACE24_SERVER_GAME_RULES_ATTEMPT_H
#define RACE24_SERVER_GAME_RULES_ATTEMPT_H

#include "server/game/state/model.h"

typedef enum { AWARD_CARD, AWARD_BONUS, AWARD_HINT, AWARD_PENALTY } Award;

/* What the seat would get now; negative for a cost. docs/rules.md has the table. */
int64_t attempt_points(const Seat *seat, Award award);

/* The same for a near answer. Only the best counts, so this and AWARD_CARD give only the gain. */
int64_t attempt_near_points(const Seat *seat, int64_t value);

/* Adds an attempt to the current round, and stores it. Of `fact`, the caller fills in from
 * `earlier` to `points`; its texts are copied. */
const Attempt *attempt_record(Seat *seat, AttemptFact fact);

/* Adds a stored attempt to the current round. */
const Attempt *attempt_restore(Seat *seat, const AttemptFact *fact);

/* Among the kept rounds, the seat's answer to round `number` that a request repeats; or NULL. */
const Attempt *attempt_find(const Seat *seat, int64_t number, uint64_t request, uint64_t digest);

Verdict attempt_verdict(const AttemptFact *fact);

/* Drops the attempts of retired and discarded seats from every kept round. */
void attempt_forget_retired(Room *room);

/* Takes back the room's current round's attempts, as VoidFact says. */
void attempt_void_round(Round *round);

#endif
