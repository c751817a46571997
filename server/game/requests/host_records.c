/* The teacher's commands about stored results. When deleting, what is in memory goes first, or a
 * later fact would write it back. */
#include "server/game/flow/presence.h"
#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/requests/handlers.h"
#include "server/game/rules/match.h"
#include "server/game/rules/round.h"
#include "server/game/state/journal.h"
#include "server/game/views/publish.h"

static void erase_seat(Seat *seat)
{
    Room *room = seat->room;
    while (seat->links != NULL) /* not as at the end of a lesson */
        presence_refuse(room->game, seat->links, CODE_BAD_TOKEN, PHRASE("error.bad_token"));
    presence_shut_out(seat, SEAT_RETIRED);
    presence_forget_seats(room);
    publish_afresh(room);
}

static void erase_pupil(Pupil *pupil)
{
    while (pupil->seats.count > 0)
        erase_seat(pupil->seats.items[0]);
    roster_remove_pupil(pupil);
}

/* The kept rounds of earlier matches go in any case: the store still has those that remain. */
static void erase_matches(Game *game, EraseFact erase)
{
    for (size_t i = 0; i < game->rooms.count; i++) {
        Room *room = game->rooms.items[i];
        if ((erase.match != 0 && room->match.id == erase.match) ||
            (erase.roster != 0 && room->match.roster == erase.roster) ||
            (room->match.id != 0 && room->match.started_at < erase.before)) {
            bool running = match_is_running(room);
            match_forget(room);
            room->cancelled = running;
            if (running)
                room_notice(game, room, PHRASE("notice.cancelled"));
            journal_room(room, false);
            publish_afresh(room);
        }
        for (Round *round = room->round; round != NULL; round = round->older) {
            if (round->older != NULL && round->older->match != room->match.id) {
                round_free(round->older);
                round->older = NULL;
            }
        }
    }
}

static void erase_roster(Game *game, Roster *roster)
{
    for (size_t i = 0; i < game->rooms.count; i++)
        if (game->rooms.items[i]->roster == roster)
            room_use_roster(game->rooms.items[i], NULL);
    while (roster->pupils.count > 0)
        erase_pupil(roster->pupils.items[roster->pupils.count - 1]);
    roster_remove(game, roster);
}

static Seat *seat_anywhere(const Game *game, int64_t id)
{
    Seat *seat = NULL;
    for (size_t i = 0; seat == NULL && i < game->rooms.count; i++)
        seat = seat_with_id(game->rooms.items[i], id);
    return seat;
}

static void handle_erase(Request *request)
{
    Game *game = request->game;
    const Erase *asked = &request->message.erase;
    EraseFact erase = {asked->pupil, asked->player, asked->match, .roster = asked->roster};
    if ((erase.pupil != 0) + (erase.player != 0) + (erase.match != 0) + (erase.roster != 0) != 1) {
        request_refuse(request, CODE_BAD_MESSAGE, PHRASE("error.erase_one"));
        return;
    }
    Seat *seat = seat_anywhere(game, erase.player);
    if (seat != NULL && seat->pupil != NULL)
        erase = (EraseFact){.pupil = seat->pupil->id};
    Pupil *pupil = roster_pupil_with_id(game, erase.pupil);
    Roster *roster = roster_with_id(game, erase.roster);
    /* Retired seats and past matches are known only to the store. */
    bool stored = (erase.player > 0 && erase.player <= game->last_ids.player) ||
                  (erase.match > 0 && erase.match <= game->last_ids.match);
    if (pupil == NULL && roster == NULL && !stored) {
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.nothing_to_erase"));
        return;
    }
    Roster *their_class = pupil != NULL ? pupil->roster : NULL;
    if (erase.match != 0 || roster != NULL)
        erase_matches(game, erase);
    if (roster != NULL)
        erase_roster(game, roster);
    else if (pupil != NULL)
        erase_pupil(pupil);
    else if (seat != NULL)
        erase_seat(seat);
    if (their_class != NULL)
        short_names_assign(their_class);
    journal_change(game, (Fact){FACT_ERASE, .erase = erase});
    room_touch_all(game, STALE_CONSOLE | STALE_DOOR);
    request_ok_when_wiped(request);
}

static bool is_here(const Pupil *pupil)
{
    const Seat *seat = roster_held_seat(pupil);
    return seat != NULL && seat->links != NULL;
}

/* The store's list is a moment old, so whoever has come back since is spared. */
static void erase_idle(Game *game, const Idle *idle)
{
    for (size_t i = 0; i < idle->players.count; i++) {
        Seat *seat = seat_anywhere(game, idle->players.items[i]);
        if (seat == NULL || seat->links != NULL || seat->pupil != NULL)
            continue;
        erase_seat(seat);
        journal_change(game, (Fact){FACT_ERASE, .erase = {.player = idle->players.items[i]}});
    }
    for (size_t i = 0; i < idle->pupils.count; i++) {
        Pupil *pupil = roster_pupil_with_id(game, idle->pupils.items[i]);
        if (pupil == NULL || (pupil->listed && !pupil->roster->archived) || is_here(pupil))
            continue;
        erase_pupil(pupil);
        journal_change(game, (Fact){FACT_ERASE, .erase = {.pupil = idle->pupils.items[i]}});
    }
    for (size_t i = 0; i < idle->rosters.count; i++) {
        Roster *roster = roster_with_id(game, idle->rosters.items[i]);
        if (roster == NULL || !roster->archived || roster->pupils.count > 0)
            continue;
        EraseFact erase = {.roster = roster->id};
        erase_matches(game, erase);
        erase_roster(game, roster);
        journal_change(game, (Fact){FACT_ERASE, .erase = erase});
    }
}

static bool date_has_come(Request *request, int64_t date)
{
    bool has_come = date >= 1 && date <= request->game->date;
    if (!has_come)
        request_refuse(request, CODE_BAD_MESSAGE, PHRASE("error.date_to_come"));
    return has_come;
}

static void handle_preview_erase_old(Request *request)
{
    if (date_has_come(request, request->message.preview_erase_old.before))
        request_ask_store(request);
}

/* Only the store knows who has played since the date, so it is asked first. */
static void handle_erase_old(Request *request)
{
    Game *game = request->game;
    EraseFact erase = {.before = request->message.erase_old.before};
    if (!request->not_stored) {
        if (date_has_come(request, erase.before))
            request_ask_store(request);
    } else {
        erase_matches(game, erase);
        erase_idle(game, &request->idle);
        journal_change(game, (Fact){FACT_ERASE, .erase = erase});
        for (size_t i = 0; i < game->rosters.count; i++)
            short_names_assign(game->rosters.items[i]);
        room_touch_all(game, STALE_CONSOLE | STALE_DOOR);
        request_ok_when_wiped(request);
    }
}

static void handle_move_match(Request *request)
{
    Game *game = request->game;
    MoveFact move = {request->message.move_match.match, request->message.move_match.roster};
    Roster *roster;
    if (!request_find_roster(request, move.roster, &roster))
        return;
    if (move.match < 1 || move.match > game->last_ids.match) {
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_such_match"));
        return;
    }
    for (size_t i = 0; i < game->rooms.count; i++)
        if (game->rooms.items[i]->match.id == move.match)
            game->rooms.items[i]->match.roster = move.roster;
    journal_change(game, (Fact){FACT_MOVE, .move = move});
    /* Only the store knows whether it has been deleted. */
    request_ask_store(request);
}

/* The one who remains takes the other's place on the list, and any id and group that it lacks. */
static void merge(Pupil *pupil, Pupil *into)
{
    bool takes_place = pupil->listed && pupil->roster == into->roster;
    pupil->listed = false;
    into->listed |= takes_place && roster_pupil_named(into->roster, into->name_key) == NULL;
    roster_describe_pupil(into, into->name,
                          into->school_id != NULL ? into->school_id : pupil->school_id,
                          into->group != NULL || !takes_place ? into->group : pupil->group);
    profile_absorb(&into->profile, &pupil->profile);
    while (pupil->seats.count > 0)
        presence_give_seat(pupil->seats.items[0], into);
    for (size_t i = 0; i < into->seats.count; i++)
        seat_touch(into->seats.items[i]);
    roster_remove_pupil(pupil);
}

static void handle_merge_pupils(Request *request)
{
    Game *game = request->game;
    const MergePupils *asked = &request->message.merge_pupils;
    Pupil *pupil = roster_pupil_with_id(game, asked->pupil),
          *into = roster_pupil_with_id(game, asked->into);
    Seat *seat = seat_anywhere(game, asked->player);
    if ((asked->pupil != 0) == (asked->player != 0) || asked->pupil == asked->into) {
        request_refuse(request, CODE_BAD_MESSAGE, PHRASE("error.merge_one"));
        return;
    }
    if (into == NULL ||
        (pupil == NULL && (asked->player < 1 || asked->player > game->last_ids.player))) {
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_pupil"));
        return;
    }
    Roster *former = pupil != NULL ? pupil->roster : into->roster;
    if (pupil != NULL)
        merge(pupil, into);
    else if (seat != NULL && seat->pupil != into)
        presence_give_seat(seat, into);
    short_names_assign(former);
    short_names_assign(into->roster);
    journal_pupil(game, into);
    journal_change(game, (Fact){FACT_MERGE, .merge = {asked->pupil, asked->player, into->id}});
    room_touch_all(game, STALE_CONSOLE | STALE_DOOR);
    request_ok(request);
}

const Command record_commands[] = {
    {MESSAGE_MOVE_MATCH, handle_move_match, ALWAYS},
    {MESSAGE_MERGE_PUPILS, handle_merge_pupils, ALWAYS},
    {MESSAGE_ERASE, handle_erase, ALWAYS},
    {MESSAGE_PREVIEW_ERASE, request_ask_store, ALWAYS},
    {MESSAGE_READ_ROSTER, request_ask_store, ALWAYS},
    {MESSAGE_LIST_MATCHES, request_ask_store, ALWAYS},
    {MESSAGE_LIST_PUPILS, request_ask_store, ALWAYS},
    {MESSAGE_MATCH_REPORT, request_ask_store, ALWAYS},
    {MESSAGE_PUPIL_REPORT, request_ask_store, ALWAYS},
    {MESSAGE_PROGRESS_REPORT, request_ask_store, ALWAYS},
    {MESSAGE_ATTEMPT_LOG, request_ask_store, ALWAYS},
    {MESSAGE_EXPORT, request_ask_store, ALWAYS},
    {MESSAGE_ERASE_OLD, handle_erase_old, ALWAYS},
    {MESSAGE_PREVIEW_ERASE_OLD, handle_preview_erase_old, ALWAYS},
    {MESSAGE_EXPORT_PUPIL, request_ask_store, ALWAYS},
    {MESSAGE_BACKUP, request_ask_store, ALWAYS},
    {MESSAGE_LIST_BACKUPS, request_ask_store, ALWAYS},
    {MESSAGE_READ_BACKUP, request_ask_store, ALWAYS},
    {MESSAGE_DELETE_BACKUP, request_ask_store, ALWAYS},
    {MESSAGE_UPLOAD_BACKUP, request_ask_store, ALWAYS},
    {MESSAGE_CHECK_BACKUP, request_ask_store, ALWAYS},
    {MESSAGE_RESTORE, request_ask_store, ALWAYS},
    {0},
};
