/* Deleting rows for good. scrub.h goes on to every stale copy of their bytes. */
#ifndef RACE24_SERVER_STORE_ERASE_H
#define RACE24_SERVER_STORE_ERASE_H

#include "server/game/state/facts.h"
#include "server/store/database.h"

/* Deletes the classes, pupils, seats and matches within the caller's transaction, and notes there
 * that a scrub is due. */
void erase_rows(Database *database, const EraseFact *erase);

/* Deletes all that leads from those to their results, which no report then finds. Call it once, as
 * the batch ends. */
void erase_orphans(Database *database);

/* Deletes the results themselves, of a few matches at a time. Start with 0, and give it what it
 * returns until that is 0 again. */
int64_t erase_some_results(Database *database, int64_t done);

/* Counts what erase_rows would take. False if there is no such thing to delete. */
bool erase_preview(Database *database, EraseFact erase, Loss *loss);

/* Who has nothing left once all that is older than `before` has gone; and all that then goes. */
Idle erase_find_idle(Database *database, int64_t before, Arena *arena);
Loss erase_preview_old(Database *database, int64_t before);

/* Deletes the seats that can never be taken again and have no results. No list shows them, so
 * the teacher could not erase their names. */
void erase_unused_seats(Database *database);

void erase_round(Database *database, const VoidFact *voided);

/* Does what SeatFact says of discarded seats, for all at once, since they come in thousands. */
void erase_discarded_seats(Database *database);

#endif
