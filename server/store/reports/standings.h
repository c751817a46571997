/* Who came where in a match: players, teams, and a knockout's bracket. */
#ifndef RACE24_SERVER_STORE_REPORTS_STANDINGS_H
#define RACE24_SERVER_STORE_REPORTS_STANDINGS_H

#include "protocol/ranking.h"
#include "server/store/reports/ledger.h"

typedef struct {
    const Player *player;
    Merit merit;
    ResultRow row;
} Place;

/* A place for each of the ledger's players, best first, in `arena`. */
const Place *standings_places(const Ledger *ledger, Arena *arena);

/* Fills in `standings`, `teams` and `bracket`. */
void standings_report(const Ledger *ledger, Language language, Arena *arena, MatchReport *report);

#endif
