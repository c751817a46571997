/* The teacher's commands that keep and choose class lists. */
#include <string.h>

#include "common/text/name.h"
#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/requests/handlers.h"
#include "server/game/state/journal.h"

/* An id or a group, cleaned like a name; NULL if nothing is left. False if it is too long. */
static bool clean_label(Request *request, const char *raw, const char **label)
{
    char text[NAME_SIZE];
    NameStatus status = name_clean(raw, text);
    *label = status == NAME_OK ? arena_copy_text(&request->arena, text) : NULL;
    return status == NAME_OK || status == NAME_EMPTY;
}

/* `taken` holds, for each name so far, how many have had it. */
static const char *unique_name(Request *request, Index *taken, const char *name)
{
    int *count = index_get(taken, roster_name_key(name));
    char other[NAME_SIZE];
    if (count != NULL) {
        do
            name_with_suffix(name, ++*count, other);
        while (index_get(taken, roster_name_key(other)) != NULL);
        name = arena_copy_text(&request->arena, other);
    }
    count = arena_new(&request->arena, 1, sizeof *count);
    *count = 1;
    index_put(taken, roster_name_key(name), count);
    return name;
}

/* The rows, cleaned and with distinct names; or NULL, after refusing the request. */
static PupilRow *read_rows(Request *request)
{
    const SaveRoster *save = &request->message.save_roster;
    PupilRow *rows = arena_new(&request->arena, save->pupils.count, sizeof *rows);
    Index taken = {0};
    for (size_t i = 0; rows != NULL && i < save->pupils.count; i++) {
        const PupilRow *given = &save->pupils.items[i];
        if (clean_label(request, given->name, &rows[i].name) && rows[i].name != NULL &&
            clean_label(request, given->school_id, &rows[i].school_id) &&
            clean_label(request, given->group, &rows[i].group)) {
            rows[i].name = unique_name(request, &taken, rows[i].name);
        } else {
            request_refuse(request, CODE_BAD_NAME,
                           PHRASE("error.roster_row", i + 1, NAME_MAX_CHARACTERS));
            rows = NULL;
        }
    }
    index_free(&taken);
    return rows;
}

/* The pupil of an earlier list whom this row means. Two different ids are two pupils. */
static Pupil *earlier_pupil(const Roster *roster, const PupilRow *row)
{
    uint64_t key = roster_name_key(row->name);
    Pupil *namesake = NULL;
    for (size_t i = 0; i < roster->pupils.count; i++) {
        Pupil *pupil = roster->pupils.items[i];
        bool both_have_ids = pupil->school_id != NULL && row->school_id != NULL;
        if (pupil->listed)
            continue;
        if (both_have_ids && strcmp(pupil->school_id, row->school_id) == 0)
            return pupil;
        if (!both_have_ids && pupil->name_key == key)
            namesake = pupil;
    }
    return namesake;
}

static void replace_pupils(Game *game, Roster *roster, const PupilRow *rows, size_t count)
{
    for (size_t i = 0; i < roster->pupils.count; i++)
        roster->pupils.items[i]->listed = false;
    for (size_t i = 0; i < count; i++) {
        Pupil *pupil = earlier_pupil(roster, &rows[i]);
        if (pupil == NULL)
            pupil = roster_add_pupil(roster, ++game->last_ids.pupil);
        roster_describe_pupil(pupil, rows[i].name, rows[i].school_id, rows[i].group);
        pupil->listed = true;
    }
    journal_roster(game, roster);
    for (size_t i = 0; i < roster->pupils.count; i++)
        journal_pupil(game, roster->pupils.items[i]);
}

/* 0 means none. False once the request has been refused. */
static bool find_roster(Request *request, int64_t id, Roster **roster)
{
    *roster = roster_with_id(request->game, id);
    if (id != 0 && *roster == NULL)
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_roster"));
    return id == 0 || *roster != NULL;
}

static void handle_save_roster(Request *request)
{
    const SaveRoster *save = &request->message.save_roster;
    Game *game = request->game;
    Roster *roster;
    if (!find_roster(request, save->roster, &roster) ||
        !request_check_range(request, "pupils", (int64_t)save->pupils.count, 1, ROSTER_PUPILS_MAX))
        return;
    if (roster == NULL && game->rosters.count >= ROSTERS_MAX) {
        request_refuse(request, CODE_FULL, PHRASE("error.too_many_rosters", ROSTERS_MAX));
        return;
    }
    const char *title = request_read_name(request, save->title);
    const PupilRow *rows = title != NULL ? read_rows(request) : NULL;
    if (rows == NULL)
        return;
    if (roster == NULL)
        roster = roster_add(game, ++game->last_ids.roster, NULL);
    free(roster->title);
    roster->title = memory_copy_text(title);
    replace_pupils(game, roster, rows, save->pupils.count);
    room_use_roster(request->room, roster);
    room_touch_all(game, STALE_CONSOLE | STALE_DOOR);
    request_ok_with(request, (Ok){.roster = roster->id});
}

static void handle_use_roster(Request *request)
{
    Roster *roster;
    if (!find_roster(request, request->message.use_roster.roster, &roster))
        return;
    room_use_roster(request->room, roster);
    request_ok(request);
}

const Command roster_commands[] = {
    {MESSAGE_SAVE_ROSTER, handle_save_roster, ALWAYS},
    {MESSAGE_USE_ROSTER, handle_use_roster, ALWAYS},
    {0},
};
