/* Reading back the facts that a game is rebuilt from. */
#ifndef RACE24_SERVER_STORE_LOAD_H
#define RACE24_SERVER_STORE_LOAD_H

#include "server/store/database.h"
#include "server/store/store.h"

void load_facts(Database *database, FactVisitor *visit, void *context);

#endif
