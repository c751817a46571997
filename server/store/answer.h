/* The store's side of protocol/schema/records.def. */
#ifndef RACE24_SERVER_STORE_ANSWER_H
#define RACE24_SERVER_STORE_ANSWER_H

#include "server/game/state/facts.h"
#include "server/store/database.h"

/* As store_answer. */
void answer_query(Database *database, Query *query);

#endif
