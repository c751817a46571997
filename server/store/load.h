/* Reading back the facts that the game is rebuilt from. */
#ifndef RACE24_SERVER_STORE_LOAD_H
#define RACE24_SERVER_STORE_LOAD_H

#include "server/game/state/facts.h"
#include "server/store/database.h"

/* Receives a fact whose texts last only for the call. */
typedef void FactVisitor(void *context, const Fact *fact);

/* As store_load, within the caller's transaction. */
void load_facts(Database *database, FactVisitor *visit, void *context);

#endif
