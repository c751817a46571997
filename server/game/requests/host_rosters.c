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

static bool has_room_for_class(Request *request)
{
    if (request->game->rosters.count >= ROSTERS_MAX)
        request_refuse(request, CODE_FULL, PHRASE("error.too_many_rosters", ROSTERS_MAX));
    return request->game->rosters.count < ROSTERS_MAX;
}

/* A teacher who hides one class's names would not want the next one's shown even for a minute. */
static Roster *add_class(Game *game, const char *title)
{
    bool short_names = false;
    for (size_t i = 0; i < game->rosters.count; i++)
        short_names |= game->rosters.items[i]->short_names && !game->rosters.items[i]->archived;
    Roster *roster = roster_add(game, ++game->last_ids.roster, title);
    roster->short_names = short_names;
    set_title(game, roster, title);
    return roster;
}

static void use_class(Room *room, Roster *roster)
{
    if (roster != NULL && roster->archived) {
        roster->archived = false;
        journal_roster(room->game, roster);
        room_touch_all(room->game, STALE_CONSOLE);
    }
    room_use_roster(room, roster);
}

static void handle_save_roster(Request *request)
{
    const SaveRoster *save = &request->message.save_roster;
    Game *game = request->game;
    Roster *roster;
    if (!request_find_roster(request, save->roster, &roster) ||
        (roster == NULL && !has_room_for_class(request)))
        return;
    const char *title = request_read_name(request, save->title);
    const ListedRow *rows = title != NULL ? read_rows(request, roster) : NULL;
    if (rows == NULL)
        return;
    if (roster == NULL)
        roster = add_class(game, title);
    set_title(game, roster, title);
    replace_pupils(game, roster, rows, save->pupils.count);
    room_note_roster(game, roster);
    if ((!save->use.set || save->use.value) && request->room->roster != roster)
        use_class(request->room, roster);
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
    use_class(request->room, roster);
    request_ok(request);
}

/* The rooms that used it take `successor`, which may be NULL. */
static void archive(Game *game, Roster *roster, Roster *successor)
{
    roster->archived = true;
    for (size_t i = 0; i < game->rooms.count; i++)
        if (game->rooms.items[i]->roster == roster)
            room_use_roster(game->rooms.items[i], successor);
}

static void handle_edit_roster(Request *request)
{
    const EditRoster *asked = &request->message.edit_roster;
    Game *game = request->game;
    Roster *roster = request_need_roster(request, asked->roster);
    const char *title = NULL;
    if (roster == NULL ||
        (asked->title != NULL && (title = request_read_name(request, asked->title)) == NULL))
        return;
    if (title != NULL)
        set_title(game, roster, title);
    if (asked->short_names.set)
        roster->short_names = asked->short_names.value;
    if (asked->archived.set && asked->archived.value)
        archive(game, roster, NULL);
    else if (asked->archived.set)
        roster->archived = false;
    journal_roster(game, roster);
    room_note_roster(game, roster);
    request_ok(request);
}

/* The pupils themselves move, so each stays one record: one level, one export, one deletion. */
static void handle_carry_roster(Request *request)
{
    const CarryRoster *asked = &request->message.carry_roster;
    Game *game = request->game;
    Roster *old = request_need_roster(request, asked->roster);
    const char *title = old != NULL ? request_read_name(request, asked->title) : NULL;
    if (title == NULL || !has_room_for_class(request))
        return;
    if (roster_count_listed(old) == 0) {
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.class_empty", old->title));
        return;
    }
    Roster *next = add_class(game, title);
    next->short_names = old->short_names;
    next->last_game = memory_copy_text(old->last_game);
    for (size_t i = 0; i < old->pupils.count;) {
        Pupil *pupil = old->pupils.items[i];
        if (pupil->listed) {
            roster_move_pupil(pupil, next);
            journal_pupil(game, pupil);
        } else {
            i++;
        }
    }
    archive(game, old, next);
    journal_roster(game, old);
    journal_roster(game, next);
    room_note_roster(game, next);
    request_ok_with(request, (Ok){.roster = next->id});
}

const Command roster_commands[] = {
    {MESSAGE_SAVE_ROSTER, handle_save_roster, ALWAYS},
    {MESSAGE_COMPARE_ROSTER, handle_compare_roster, ALWAYS},
    {MESSAGE_USE_ROSTER, handle_use_roster, ALWAYS},
    {MESSAGE_EDIT_ROSTER, handle_edit_roster, ALWAYS},
    {MESSAGE_CARRY_ROSTER, handle_carry_roster, ALWAYS},
    {0},
};
