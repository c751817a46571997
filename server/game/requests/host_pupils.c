/* The teacher's commands about one pupil of a class. */
#include <string.h>

#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/requests/handlers.h"
#include "server/game/state/journal.h"

/* A pupil as they are to be. */
typedef struct {
    Roster *roster;
    const char *name, *school_id, *group, *shown_as;
    bool listed;
} Wanted;

static void handle_list_class(Request *request)
{
    const Roster *roster = request_need_roster(request, request->message.list_class.roster);
    if (roster == NULL)
        return;
    ClassPupil *rows = arena_new(&request->arena, roster->pupils.count, sizeof *rows);
    for (size_t i = 0; i < roster->pupils.count; i++) {
        const Pupil *pupil = roster->pupils.items[i];
        rows[i] = (ClassPupil){.pupil = pupil->id,
                               .name = pupil->name,
                               .school_id = pupil->school_id,
                               .group = pupil->group,
                               .shown_as = pupil->shown_as,
                               .short_name = pupil->short_name,
                               .unlisted = !pupil->listed,
                               .level = skill_level(&pupil->profile.skill),
                               .fixed = pupil->profile.skill.fixed};
    }
    request_ok_with(request, (Ok){.pupils = {rows, roster->pupils.count}});
}

/* Lays what the request gives over `wanted`. False once the request has been refused. */
static bool read_texts(Request *request, Wanted given, Wanted *wanted)
{
    if (given.name != NULL && (wanted->name = request_read_name(request, given.name)) == NULL)
        return false;
    return request_read_label(request, given.school_id, &wanted->school_id) &&
           request_read_label(request, given.group, &wanted->group) &&
           request_read_label(request, given.shown_as, &wanted->shown_as);
}

static Wanted as_they_are(const Pupil *pupil)
{
    return (Wanted){pupil->roster, pupil->name,     pupil->school_id,
                    pupil->group,  pupil->shown_as, pupil->listed};
}

/* `pupil` is NULL for a newcomer. A second tap must not make a namesake, so none gets a suffix. */
static bool has_place(Request *request, const Pupil *pupil, const Wanted *wanted)
{
    const Roster *roster = wanted->roster;
    const Pupil *namesake = roster_pupil_named(roster, roster_name_key(wanted->name));
    bool joins = pupil == NULL || !pupil->listed || pupil->roster != roster;
    if (wanted->listed && namesake != NULL && namesake != pupil)
        request_refuse(request, CODE_NAME_TAKEN,
                       PHRASE("error.pupil_listed", namesake->name, roster->title));
    else if (wanted->listed && joins && roster_count_listed(roster) >= ROSTER_PUPILS_MAX)
        request_refuse(request, CODE_FULL, PHRASE("error.class_full", ROSTER_PUPILS_MAX));
    else
        return true;
    return false;
}

static void change(Game *game, Pupil *pupil, const Wanted *wanted)
{
    Roster *former = pupil->roster;
    SeatList respelt = {0};
    for (size_t i = 0; i < pupil->seats.count; i++)
        if (strcmp(pupil->seats.items[i]->name, pupil->name) == 0 &&
            strcmp(pupil->name, wanted->name) != 0)
            ARRAY_PUSH(respelt, pupil->seats.items[i]);
    roster_describe_pupil(pupil, wanted->name, wanted->school_id, wanted->group);
    roster_show_pupil_as(pupil, wanted->shown_as);
    roster_move_pupil(pupil, wanted->roster);
    pupil->listed = wanted->listed;
    journal_pupil(game, pupil);
    for (size_t i = 0; i < respelt.count; i++)
        seat_rename(respelt.items[i], pupil->name);
    free(respelt.items);
    if (former != pupil->roster)
        room_note_roster(game, former);
    room_note_roster(game, pupil->roster);
}

/* As when a whole list is saved: the same name is the same child, unless the ids differ. */
static Pupil *returning_pupil(const Wanted *wanted)
{
    uint64_t key = roster_name_key(wanted->name);
    for (size_t i = wanted->roster->pupils.count; i > 0; i--) {
        Pupil *pupil = wanted->roster->pupils.items[i - 1];
        if (!pupil->listed && pupil->name_key == key &&
            (pupil->school_id == NULL || wanted->school_id == NULL ||
             strcmp(pupil->school_id, wanted->school_id) == 0))
            return pupil;
    }
    return NULL;
}

static void handle_add_pupil(Request *request)
{
    const AddPupil *asked = &request->message.add_pupil;
    Wanted given = {NULL, asked->name, asked->school_id, asked->group, .shown_as = asked->shown_as};
    Wanted wanted = {request_need_roster(request, asked->roster), .listed = true};
    if (wanted.roster == NULL || !read_texts(request, given, &wanted) ||
        !has_place(request, NULL, &wanted))
        return;
    Pupil *pupil = returning_pupil(&wanted);
    if (pupil == NULL)
        pupil = roster_add_pupil(wanted.roster, ++request->game->last_ids.pupil);
    if (wanted.school_id == NULL)
        wanted.school_id = pupil->school_id;
    change(request->game, pupil, &wanted);
    request_ok_with(request, (Ok){.pupil = pupil->id});
}

static void handle_edit_pupil(Request *request)
{
    const EditPupil *asked = &request->message.edit_pupil;
    Pupil *pupil = roster_pupil_with_id(request->game, asked->pupil);
    if (pupil == NULL) {
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_pupil"));
        return;
    }
    Wanted given = {NULL, asked->name, asked->school_id, asked->group, .shown_as = asked->shown_as};
    Wanted wanted = as_they_are(pupil);
    if (asked->roster != 0 && (wanted.roster = request_need_roster(request, asked->roster)) == NULL)
        return;
    /* Whoever is moved to a class is meant to be on its list. */
    wanted.listed =
        asked->listed.set ? asked->listed.value : pupil->listed || wanted.roster != pupil->roster;
    if (!read_texts(request, given, &wanted) || !has_place(request, pupil, &wanted))
        return;
    change(request->game, pupil, &wanted);
    request_ok(request);
}

const Command pupil_commands[] = {
    {MESSAGE_LIST_CLASS, handle_list_class, ALWAYS},
    {MESSAGE_ADD_PUPIL, handle_add_pupil, ALWAYS},
    {MESSAGE_EDIT_PUPIL, handle_edit_pupil, ALWAYS},
    {0},
};
