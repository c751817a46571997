/* A store in memory, which keeps the contract of server/game/state/facts.h. All zeros is empty. */
#ifndef RACE24_TESTS_SCENARIO_FAKE_STORE_H
#define RACE24_TESTS_SCENARIO_FAKE_STORE_H

#include "server/game/game.h"
#include "server/game/state/index.h"

typedef ARRAY(Fact *) FactRows;

typedef struct {
    FactRows rows[FACT_ERASE]; /* by kind, in the order of their first writing */
    Index by_key;
    int64_t last_ids[FACT_ENTRANT]; /* by kind; they outlive their rows */
    Arena arena;
} FakeStore;

void fake_store_commit(FakeStore *store, const Batch *batch);

/* Calls game_restore with what a real store would load. */
void fake_store_load(const FakeStore *store, Game *game);

/* Recalls a `submit`, finds nobody idle, and answers any other query with a bare `ok`. */
void fake_store_answer(const FakeStore *store, Query *query);

/* The row with this key, or NULL. `second` is 0 for a kind whose key is one id. */
const Fact *fake_store_row(const FakeStore *store, FactKind kind, int64_t first, int64_t second);

/* The sum of a player's stored points in a match. */
int64_t fake_store_score(const FakeStore *store, int64_t match, int64_t player);

void fake_store_free(FakeStore *store);

#endif
