/* The data folder: one SQLite database, its backups, and a lock that keeps a second server out.
 *
 * Every call blocks on the disk. Threads may be in store_answer, store_scrub, store_is_damaged and
 * store_back_up while another is in store_commit. Otherwise calls must not overlap.
 * Paths are UTF-8 on every platform. A Phrase that a call fills in names the cause and,
 * where there is one, the way out. */
#ifndef RACE24_SERVER_STORE_STORE_H
#define RACE24_SERVER_STORE_STORE_H

#include "server/game/state/facts.h"
#include "server/store/load.h"

typedef struct Store Store;

/* 128 bits in hexadecimal, and a terminator. */
enum { STORE_HOST_KEY_SIZE = 33 };

/* Opens `folder`, or for NULL the platform's user data folder. Creates what is missing, for its
 * owner alone, and brings an older database up to date. Gives NULL, and leaves the database
 * untouched, if it is empty, visibly damaged, newer, another program's, or in use by another
 * server. */
Store *store_open(const char *folder, Phrase *why);

/* The key that was drawn when the database was made, valid until store_close. A key given on
 * the command line is used instead of it, and is never stored. */
const char *store_host_key(const Store *store);

/* The same key without opening the store, so also beside a running server. Creates nothing. */
bool store_read_host_key(const char *folder, char key[STORE_HOST_KEY_SIZE], Phrase *why);

/* What the teacher should know of the latest opening: a migration, a restore or a fresh start. */
Phrase store_news(const Store *store);

/* What they should know of where the results are kept; its key is NULL if nothing. */
Phrase store_warning(const Store *store);

/* Visits the facts that a game is rebuilt from, in the order that game_restore asks for. */
bool store_load(Store *store, FactVisitor *visit, void *context, Phrase *why);

/* Writes all of the batch or none, and returns NULL once it would survive a power cut. Otherwise
 * returns the cause, which is a static text. A batch may be offered again after either outcome. */
const char *store_commit(Store *store, const Batch *batch);

/* Wipes what has been deleted from every file. Returns NULL, or why it failed as a static text.
 * Commits go on meanwhile, except while the database is rewritten. Unless it is small or `at_rest`
 * allows the wait, that last part is left for a later call, and `*put_off` is set. */
const char *store_scrub(Store *store, bool at_rest, bool *put_off);

/* Checks every page of a database that was too large for store_open to wait for. */
bool store_is_damaged(Store *store);

/* Fills in `reply` or `recalled`, from what was committed when the call began and the query's
 * `unsaved`. A failing disk gives the reply `error`, or recalls nothing. */
void store_answer(Store *store, Query *query);

/* Whether anything is newer than the latest daily backup, which never blocks; and taking one. */
bool store_needs_backup(const Store *store);
bool store_back_up(Store *store, Phrase *why);

/* A backup is restored when the store is opened. One that has become due meanwhile is announced by
 * a query's `restores`, or by a touch of the lock's file. The server then stops its game, reopens
 * the store, loads a new game, and ends the restore once that can be joined. */
const char *store_lock_path(const Store *store);
bool store_restore_is_due(const Store *store);
bool store_reopen(Store *store, Phrase *why);
void store_end_restore(Store *store);

void store_close(Store *store); /* NULL is allowed */

#endif
