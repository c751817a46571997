#include "server/store/load.h"

#include "server/store/rows.h"

typedef struct {
    Database *database;
    FactVisitor *visit;
    void *context;
} Loader;

static void visit_all(const Loader *loader, FactKind kind, const char *clause, Params params)
{
    for (Rows rows = rows_select(loader->database, kind, clause, params); rows_next(&rows);)
        loader->visit(loader->context, &rows.fact);
}

#define LAST_ID(table) "SELECT seq FROM sqlite_sequence WHERE name = '" table "'"

static void visit_last_ids(const Loader *loader)
{
    Fact fact = {.kind = FACT_LAST_IDS};
    fact.last_ids.room = database_run(loader->database, LAST_ID("rooms"), NO_PARAMS);
    fact.last_ids.player = database_run(loader->database, LAST_ID("seats"), NO_PARAMS);
    fact.last_ids.match = database_run(loader->database, LAST_ID("matches"), NO_PARAMS);
    fact.last_ids.roster = database_run(loader->database, LAST_ID("rosters"), NO_PARAMS);
    fact.last_ids.pupil = database_run(loader->database, LAST_ID("pupils"), NO_PARAMS);
    loader->visit(loader->context, &fact);
}

/* An attempt is kept with the round in which it came, so one pass reads both in step. */
static void visit_match(const Loader *loader, int64_t match)
{
    visit_all(loader, FACT_MATCH, "WHERE id = ?1", PARAMS(match));
    visit_all(loader, FACT_ENTRANT, "WHERE match_id = ?1 ORDER BY seat_id", PARAMS(match));

    Rows attempts = rows_select(loader->database, FACT_ATTEMPT, "WHERE match_id = ?1 ORDER BY seq",
                                PARAMS(match));
    bool more = rows_next(&attempts);
    Rows rounds = rows_select(loader->database, FACT_ROUND,
                              "WHERE match_id = ?1 ORDER BY round_number", PARAMS(match));
    while (rows_next(&rounds)) {
        const RoundFact *round = &rounds.fact.round;
        loader->visit(loader->context, &rounds.fact);
        visit_all(loader, FACT_HAND,
                  "WHERE room_id = ?1 AND round_number = ?2 ORDER BY table_number",
                  PARAMS(round->room, round->number));
        visit_all(loader, FACT_PLAY,
                  "WHERE match_id = ?1 AND round_number = ?2 ORDER BY seat_id, table_number",
                  PARAMS(match, round->number));
        for (; more && attempts.fact.attempt.round <= round->number; more = rows_next(&attempts))
            loader->visit(loader->context, &attempts.fact);
    }
    for (; more; more = rows_next(&attempts))
        loader->visit(loader->context, &attempts.fact);
}

void load_facts(Database *database, FactVisitor *visit, void *context)
{
    const Loader loader = {database, visit, context};
    visit_last_ids(&loader);
    visit_all(&loader, FACT_ROSTER, "ORDER BY id", NO_PARAMS);
    visit_all(&loader, FACT_PUPIL, "ORDER BY id", NO_PARAMS);
    visit_all(&loader, FACT_GAME, "ORDER BY title", NO_PARAMS);
    visit_all(&loader, FACT_ROOM, "WHERE NOT closed ORDER BY id", NO_PARAMS);
    visit_all(&loader, FACT_SEAT,
              "WHERE status <> 'retired' AND room_id IN (SELECT id FROM rooms WHERE NOT closed)"
              " ORDER BY id",
              NO_PARAMS);
    Rows rooms = rows_select(database, FACT_ROOM,
                             "WHERE NOT closed AND match_id IS NOT NULL ORDER BY id", NO_PARAMS);
    while (rows_next(&rooms))
        visit_match(&loader, rooms.fact.room.match);
}
