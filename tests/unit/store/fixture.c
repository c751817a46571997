#include "tests/unit/store/fixture.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

/* The folder's files, ending with NULL. */
static const char **files_of(Fixture *fixture)
{
    uv_fs_t request;
    int count = uv_fs_scandir(NULL, &request, fixture->folder, 0, NULL);
    assert_true(count >= 0);
    const char **names = arena_new(&fixture->arena, (size_t)count + 1, sizeof *names);
    uv_dirent_t entry;
    for (size_t i = 0; uv_fs_scandir_next(&request, &entry) == 0; i++)
        names[i] = arena_copy_text(&fixture->arena, entry.name);
    uv_fs_req_cleanup(&request);
    return names;
}

Fixture *fixture_new(void)
{
    Fixture *fixture = memory_new(1, sizeof *fixture);
    char temporary[400];
    size_t size = sizeof temporary;
    assert_int_equal(uv_os_tmpdir(temporary, &size), 0);
    snprintf(fixture->folder, sizeof fixture->folder, "%s/race24-Zoë 李-XXXXXX", temporary);
    uv_fs_t request;
    assert_int_equal(uv_fs_mkdtemp(NULL, &request, fixture->folder, NULL), 0);
    snprintf(fixture->folder, sizeof fixture->folder, "%s", request.path);
    uv_fs_req_cleanup(&request);
    return fixture;
}

void fixture_free(Fixture *fixture)
{
    fixture_close(fixture);
    uv_fs_t request;
    for (const char **file = files_of(fixture); *file != NULL; file++) {
        uv_fs_unlink(NULL, &request, fixture_path(fixture, *file), NULL);
        uv_fs_req_cleanup(&request);
    }
    assert_int_equal(uv_fs_rmdir(NULL, &request, fixture->folder, NULL), 0);
    uv_fs_req_cleanup(&request);
    free(fixture->batch.facts.items);
    arena_free(&fixture->arena);
    free(fixture);
}

void fixture_open(Fixture *fixture)
{
    Phrase why;
    fixture->store = store_open(fixture->folder, &why);
    if (fixture->store == NULL)
        fail_msg("%s: %s", why.key, why.args[1]);
}

void fixture_close(Fixture *fixture)
{
    store_close(fixture->store);
    fixture->store = NULL;
}

Folder fixture_folder(Fixture *fixture)
{
    Folder folder;
    Phrase why;
    assert_true(folder_find(fixture->folder, &fixture->arena, &folder, &why));
    return folder;
}

const char *fixture_path(Fixture *fixture, const char *file)
{
    char path[sizeof fixture->folder + 64];
    snprintf(path, sizeof path, "%s/%s", fixture->folder, file);
    return arena_copy_text(&fixture->arena, path);
}

Bytes fixture_read(Fixture *fixture, const char *file)
{
    FILE *stream = fopen(fixture_path(fixture, file), "rb");
    if (stream == NULL)
        return (Bytes){(const uint8_t *)"", 0};
    fseek(stream, 0, SEEK_END);
    size_t size = (size_t)ftell(stream);
    fseek(stream, 0, SEEK_SET);
    uint8_t *bytes = arena_new(&fixture->arena, size + 1, 1);
    assert_int_equal(fread(bytes, 1, size, stream), size);
    fclose(stream);
    return (Bytes){bytes, size};
}

void fixture_write(Fixture *fixture, const char *file, Bytes bytes)
{
    FILE *stream = fopen(fixture_path(fixture, file), "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes.items, 1, bytes.count, stream), bytes.count);
    fclose(stream);
}

bool fixture_any_file_has(Fixture *fixture, const char *text)
{
    size_t length = strlen(text);
    for (const char **file = files_of(fixture); *file != NULL; file++) {
        Bytes bytes = fixture_read(fixture, *file);
        for (size_t at = 0; at + length <= bytes.count; at++)
            if (bytes.items[at] == (uint8_t)*text && memcmp(bytes.items + at, text, length) == 0)
                return true;
    }
    return false;
}

static int keep_first_column(void *context, int count, char **values, char **names)
{
    (void)count;
    (void)names;
    snprintf(context, 256, "%s", values[0] != NULL ? values[0] : "NULL");
    return 0;
}

const char *fixture_sql(Fixture *fixture, const char *sql)
{
    return fixture_sql_in(fixture, "race24.db", sql);
}

const char *fixture_sql_in(Fixture *fixture, const char *file, const char *sql)
{
    sqlite3 *handle;
    char *value = arena_new(&fixture->arena, 256, 1);
    assert_int_equal(sqlite3_open(fixture_path(fixture, file), &handle), SQLITE_OK);
    if (sqlite3_exec(handle, sql, keep_first_column, value, NULL) != SQLITE_OK)
        fail_msg("%s: %s", sql, sqlite3_errmsg(handle));
    sqlite3_close(handle);
    return value;
}

void add_seat(Fixture *fixture, int64_t id, const char *name, int64_t pupil)
{
    ADD(fixture, SEAT, .seat = {id, 1, pupil, name, "token", "active", 0, 0});
}

void add_match(Fixture *fixture, const char *mode, int64_t roster, int64_t players)
{
    int64_t id = ++fixture->match;
    snprintf(fixture->settings, sizeof fixture->settings, "mode=%s\n", mode);
    ADD(fixture, ROOM,
        .room = {.id = 1, .code = "ABCD", .settings = "", .roster = roster, .match = id});
    ADD(fixture, MATCH,
        .match = {.id = id, .room = 1, .roster = roster, .mode = mode, .started_at = id});
    for (int64_t player = 1; player <= players; player++)
        ADD(fixture, ENTRANT, .entrant = {id, player, .first_round = fixture->round + 1});
}

void add_round(Fixture *fixture, RoundFact round, HandFact hand)
{
    round.room = 1;
    round.number = ++fixture->round;
    round.match = fixture->match;
    round.target = hand.target != 0 ? hand.target : 24;
    round.settings = round.settings != NULL ? round.settings
                                            : arena_copy_text(&fixture->arena, fixture->settings);
    ADD(fixture, ROUND, .round = round);
    fixture->table = 0;
    add_hand(fixture, hand);
}

void add_hand(Fixture *fixture, HandFact hand)
{
    hand.room = 1;
    hand.round = fixture->round;
    hand.table = ++fixture->table;
    hand.target = hand.target != 0 ? hand.target : 24;
    hand.edition = hand.edition != NULL ? hand.edition : "classic";
    fixture->level = hand.level;
    ADD(fixture, HAND, .hand = hand);
}

void add_ending(Fixture *fixture, int64_t player, const char *ending)
{
    ADD(fixture, PLAY,
        .play = {fixture->match, fixture->round, fixture->table, player, .ending = ending,
                 .level = fixture->level});
}

void add_attempt(Fixture *fixture, AttemptFact attempt)
{
    attempt.room = 1;
    attempt.table = attempt.table != 0 ? attempt.table : fixture->table;
    attempt.seq = ++fixture->seq;
    attempt.match = fixture->match;
    attempt.round = fixture->round;
    attempt.kind = attempt.kind != NULL ? attempt.kind : "submit";
    attempt.typed = attempt.typed != NULL ? attempt.typed : attempt.expr;
    ADD(fixture, ATTEMPT, .attempt = attempt);
}

void fixture_commit(Fixture *fixture)
{
    const char *cause = store_commit(fixture->store, &fixture->batch);
    if (cause != NULL)
        fail_msg("%s", cause);
    fixture->batch.facts.count = 0;
    assert_null(fixture_scrub(fixture));
}

const char *fixture_scrub(Fixture *fixture)
{
    bool put_off;
    const char *cause = store_scrub(fixture->store, true, &put_off);
    assert_false(put_off);
    return cause;
}

typedef struct {
    char text[2048];
    size_t used;
} Trace;

static void trace_fact(void *context, const Fact *fact)
{
    static const char *const kinds[] = {"last",    "roster", "pupil", "room", "seat",   "match",
                                        "entrant", "round",  "hand",  "play", "attempt"};
    const int64_t numbers[] = {fact->last_ids.player, fact->roster.id,    fact->pupil.id,
                               fact->room.id,         fact->seat.id,      fact->match.id,
                               fact->entrant.player,  fact->round.number, fact->hand.round,
                               fact->play.player,     fact->attempt.seq};
    Trace *trace = context;
    assert_true(trace->used < sizeof trace->text);
    trace->used +=
        (size_t)snprintf(trace->text + trace->used, sizeof trace->text - trace->used, "%s%s%d",
                         trace->used > 0 ? " " : "", kinds[fact->kind], (int)numbers[fact->kind]);
}

const char *fixture_load(Fixture *fixture)
{
    Trace trace = {0};
    Phrase why;
    bool loaded = store_load(fixture->store, trace_fact, &trace, &why);
    return loaded ? arena_copy_text(&fixture->arena, trace.text) : NULL;
}

Message fixture_ask(Fixture *fixture, Message request)
{
    Query query = {.request = request};
    query.request.id = (RequestId){true, 7};
    store_answer(fixture->store, &query);
    Message reply;
    Decoded decoded = codec_decode(query.reply->bytes, query.reply->size, &fixture->arena, &reply);
    assert_int_equal(decoded.status, DECODE_OK);
    assert_int_equal(reply.id.value, 7);
    packet_release(query.reply);
    return reply;
}
