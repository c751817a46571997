/* A store in a folder of its own, and short ways to give it facts and to ask it things. */
#ifndef RACE24_TESTS_UNIT_STORE_FIXTURE_H
#define RACE24_TESTS_UNIT_STORE_FIXTURE_H

#include "tests/test.h"

#include "server/store/folder.h"
#include "server/store/store.h"

typedef struct {
    char folder[512];
    Store *store;
    Batch batch;
    Arena arena; /* for all that is returned below */
    int64_t match, round, table, seq;
    char settings[32]; /* of the latest match */
    int64_t level;     /* of a play: the latest hand's */
} Fixture;

/* An empty folder, with no store open. */
Fixture *fixture_new(void);
void fixture_free(Fixture *fixture);

void fixture_open(Fixture *fixture);
void fixture_close(Fixture *fixture);

Folder fixture_folder(Fixture *fixture);
const char *fixture_path(Fixture *fixture, const char *file);
Bytes fixture_read(Fixture *fixture, const char *file); /* a zero follows the bytes */
void fixture_write(Fixture *fixture, const char *file, Bytes bytes);
bool fixture_any_file_has(Fixture *fixture, const char *text);

/* Runs SQL on a connection of its own, and gives the last row's first column as text. */
const char *fixture_sql(Fixture *fixture, const char *sql);
const char *fixture_sql_in(Fixture *fixture, const char *file, const char *sql);

/* These add to the batch. All happens in room 1, and in the latest match, round and hand. */
#define ADD(fixture, KIND, ...) ARRAY_PUSH((fixture)->batch.facts, (Fact){FACT_##KIND, __VA_ARGS__})
void add_seat(Fixture *fixture, int64_t id, const char *name, int64_t pupil);
void add_match(Fixture *fixture, const char *mode, int64_t roster, int64_t players);
void add_round(Fixture *fixture, RoundFact round, HandFact hand);
void add_hand(Fixture *fixture, HandFact hand); /* a further one: a band's, or a sprint's next */
void add_ending(Fixture *fixture, int64_t player,
                const char *ending); /* a play; NULL if it is open */
void add_attempt(Fixture *fixture, AttemptFact attempt);

/* Commits the batch, empties it, and wipes what it has deleted. */
void fixture_commit(Fixture *fixture);

/* At rest. Returns the cause of a failure, or NULL. */
const char *fixture_scrub(Fixture *fixture);

/* What store_load visits, as a line of words; NULL if it fails. */
const char *fixture_load(Fixture *fixture);

/* The decoded reply. */
Message fixture_ask(Fixture *fixture, Message request);

#endif
