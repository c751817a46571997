/* Putting past results under another class, pupil or name. Each works within the caller's
 * transaction, and does no harm if it is repeated. */
#ifndef RACE24_SERVER_STORE_REFILE_H
#define RACE24_SERVER_STORE_REFILE_H

#include "server/game/state/facts.h"
#include "server/store/database.h"

void refile_match(Database *database, const MoveFact *move);
void refile_seats(Database *database, const MergeFact *merge);

/* Call it before the pupil's row is replaced: past seats that bore the old name get the new one. */
void refile_name(Database *database, const PupilFact *pupil);

#endif
