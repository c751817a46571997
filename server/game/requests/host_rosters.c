/* The teacher's commands that keep and choose class lists. */
#include <string.h>

#include "common/text/name.h"
#include "common/text/text.h"
#include "server/game/people/relist.h"
#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/people/seat.h"
#include "server/game/requests/handlers.h"
#include "server/game/state/journal.h"

/* Cleans a name, an id or a group; it becomes NULL if nothing is left. False if it is too long. */
static bool clean_label(Request *request, const char **label)
{
    char text[NAME_SIZE];
    NameStatus status = name_clean(*label, text);
    *label = status == NAME_OK ? arena_copy_text(&request->arena, text) : NULL;
    return status == NAME_OK || status == NAME_EMPTY;
}

/* The rows, cleaned and paired with the pupils of `roster`; or NULL, after refusing the request. */
static ListedRow *read_rows(Request *request, const Roster *roster)
{
    const SaveRoster *save = &request->message.save_roster;
    if (save->pupils.count < 1 || save->pupils.count > ROSTER_PUPILS_MAX) {
        request_refuse(request, CODE_BAD_MESSAGE,
                       PHRASE("error.roster_size", ROSTER_PUPILS_MAX, save->pupils.count));
        return NULL;
    }
    ListedRow *rows = arena_new(&request->arena, save->pupils.count, sizeof *rows);
    for (size_t i = 0; i < save->pupils.count; i++) {
        PupilRow *row = &rows[i].given;
        *row = save->pupils.items[i];
        if (!clean_label(request, &row->name) || row->name == NULL ||
            !clean_label(request, &row->school_id) || !clean_label(request, &row->group)) {
            request_refuse(request, CODE_BAD_NAME,
                           PHRASE("error.roster_row", i + 1, NAME_MAX_CHARACTERS));
            return NULL;
        }
    }
    relist_pair(roster, rows, save->pupils.count, &request->arena);
    return rows;
}

static void replace_pupils(Game *game, Roster *roster, const ListedRow *rows, size_t count)
{
    SeatList respelt = {0};
    for (size_t i = 0; i < roster->pupils.count; i++)
        roster->pupils.items[i]->listed = false;
    for (const ListedRow *row = rows; row < rows + count; row++) {
        Pupil *pupil =
            row->pupil != NULL ? row->pupil : roster_add_pupil(roster, ++game->last_ids.pupil);
        for (size_t i = 0; i < pupil->seats.count; i++)
            if (strcmp(pupil->seats.items[i]->name, pupil->name) == 0 &&
                strcmp(pupil->name, row->name) != 0)
                ARRAY_PUSH(respelt, pupil->seats.items[i]);
        roster_describe_pupil(pupil, row->name, row->given.school_id, row->given.group);
        pupil->listed = true;
    }
    journal_roster(game, roster);
    for (size_t i = 0; i < roster->pupils.count; i++)
        journal_pupil(game, roster->pupils.items[i]);
    for (size_t i = 0; i < respelt.count; i++)
        seat_rename(respelt.items[i], respelt.items[i]->pupil->name);
    free(respelt.items);
}

static bool title_is_taken(const Game *game, const Roster *roster, const char *title)
{
    uint64_t key = roster_name_key(title);
    for (size_t i = 0; i < game->rosters.count; i++)
        if (game->rosters.items[i] != roster && game->rosters.items[i]->title_key == key)
            return true;
    return false;
}

static void set_title(const Game *game, Roster *roster, const char *wanted)
{
    char title[NAME_SIZE];
    text_copy(wanted, title, sizeof title);
    for (int suffix = 2; title_is_taken(game, roster, title); suffix++)
        name_with_suffix(wanted, suffix, title);
    roster_set_title(roster, title);
}

static void handle_save_roster(Request *request)
{
    const SaveRoster *save = &request->message.save_roster;
    Game *game = request->game;
    Roster *roster;
    if (!request_find_roster(request, save->roster, &roster))
        return;
    if (roster == NULL && game->rosters.count >= ROSTERS_MAX) {
        request_refuse(request, CODE_FULL, PHRASE("error.too_many_rosters", ROSTERS_MAX));
        return;
    }
    const char *title = request_read_name(request, save->title);
    const ListedRow *rows = title != NULL ? read_rows(request, roster) : NULL;
    if (rows == NULL)
        return;
    if (roster == NULL)
        roster = roster_add(game, ++game->last_ids.roster, title);
    set_title(game, roster, title);
    replace_pupils(game, roster, rows, save->pupils.count);
    bool use = !save->use.set || save->use.value;
    for (size_t i = 0; i < game->rooms.count; i++) {
        Room *room = game->rooms.items[i];
        if (room->roster == roster || (use && room == request->room))
            room_use_roster(room, roster);
    }
    room_touch_all(game, STALE_CONSOLE | STALE_DOOR);
    request_ok_with(request, (Ok){.roster = roster->id});
}

static RosterChange change_of(const char *change, const char *name, const Pupil *pupil)
{
    if (pupil == NULL)
        return (RosterChange){change, .name = name};
    const char *was = strcmp(name, pupil->name) != 0 ? pupil->name : NULL;
    return (RosterChange){change, name, pupil->id, was, pupil->school_id, .group = pupil->group};
}

static void handle_compare_roster(Request *request)
{
    size_t count = request->message.compare_roster.pupils.count;
    Roster *roster;
    if (!request_find_roster(request, request->message.compare_roster.roster, &roster))
        return;
    const ListedRow *rows = read_rows(request, roster);
    if (rows == NULL)
        return;
    ARRAY(RosterChange) changes = {0};
    Index staying = {0};
    for (const ListedRow *row = rows; row < rows + count; row++) {
        ARRAY_PUSH(changes,
                   change_of(row->pupil != NULL ? "stays" : "joins", row->name, row->pupil));
        changes.items[changes.count - 1].unsure = row->unsure;
        if (row->pupil != NULL)
            index_put(&staying, (uint64_t)row->pupil->id, row->pupil);
    }
    for (size_t i = 0; roster != NULL && i < roster->pupils.count; i++) {
        const Pupil *pupil = roster->pupils.items[i];
        if (pupil->listed && index_get(&staying, (uint64_t)pupil->id) == NULL)
            ARRAY_PUSH(changes, change_of("leaves", pupil->name, pupil));
    }
    request_ok_with(request, (Ok){.changes = {changes.items, changes.count}});
    index_free(&staying);
    free(changes.items);
}

static void handle_use_roster(Request *request)
{
    Roster *roster;
    if (!request_find_roster(request, request->message.use_roster.roster, &roster))
        return;
    room_use_roster(request->room, roster);
    request_ok(request);
}

const Command roster_commands[] = {
    {MESSAGE_SAVE_ROSTER, handle_save_roster, ALWAYS},
    {MESSAGE_COMPARE_ROSTER, handle_compare_roster, ALWAYS},
    {MESSAGE_USE_ROSTER, handle_use_roster, ALWAYS},
    {0},
};
