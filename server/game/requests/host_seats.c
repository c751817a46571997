/* The teacher's commands about one player. */
#include "server/game/flow/phase.h"
#include "server/game/flow/presence.h"
#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/people/seat.h"
#include "server/game/requests/handlers.h"
#include "server/game/rules/attempt.h"
#include "server/game/state/journal.h"

/* NULL once the request has been refused. */
static Seat *seat_meant(Request *request, int64_t player)
{
    Seat *seat = seat_with_id(request->room, player);
    if (seat == NULL)
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_player"));
    return seat;
}

/* Whether the seat may take the place of the pupil whose name it is given. A stray seat may also
 * take over from one of theirs that has gone offline here, as when a battery has died. */
static bool may_become(const Seat *seat, const Pupil *pupil)
{
    const Seat *held = roster_held_seat(pupil);
    return held == NULL ||
           (seat->pupil == NULL && seat->links != NULL && held->room == seat->room &&
            held->status == SEAT_ACTIVE && held->links == NULL);
}

static void handle_rename(Request *request)
{
    Seat *seat = seat_meant(request, request->message.rename.player);
    const char *name = seat ? request_read_name(request, request->message.rename.name) : NULL;
    if (name == NULL)
        return;
    Pupil *pupil = roster_pupil_meant(request->room->roster, name);
    if (pupil != NULL && pupil != seat->pupil && may_become(seat, pupil))
        presence_give_seat(seat, pupil);
    else
        seat_rename(seat, name);
    request_ok(request);
}

static void shut_out(Request *request, int64_t player, SeatStatus status)
{
    Seat *seat = seat_meant(request, player);
    if (seat == NULL)
        return;
    bool was_removed = seat->status == SEAT_REMOVED;
    presence_shut_out(seat, status);
    if (was_removed || seat == request->room->match.champion)
        phase_crown_again(request->room);
    request_ok(request);
}

static void handle_remove(Request *request)
{
    shut_out(request, request->message.remove.player, SEAT_REMOVED);
}

static void handle_release(Request *request)
{
    shut_out(request, request->message.release.player, SEAT_RELEASED);
}

static void handle_readmit(Request *request)
{
    Seat *seat = seat_meant(request, request->message.readmit.player);
    if (seat == NULL)
        return;
    if (seat->status == SEAT_REMOVED) {
        const Seat *held = seat->pupil != NULL ? roster_held_seat(seat->pupil) : NULL;
        seat_set_status(seat,
                        held != NULL && held->status == SEAT_ACTIVE ? SEAT_RELEASED : SEAT_ACTIVE);
        phase_crown_again(request->room);
    }
    request_ok(request);
}

static void handle_correct(Request *request)
{
    const Correct *correct = &request->message.correct;
    Room *room = request->room;
    Seat *seat = seat_meant(request, correct->player);
    if (seat == NULL ||
        !request_check_range(request, "points", correct->points, -CORRECTION_MAX, CORRECTION_MAX))
        return;
    if (correct->round != 0 &&
        (correct->round < room->match.first_round || correct->round > room->last_round)) {
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_round"));
        return;
    }
    if (seat->entrant.first_round == 0) {
        seat->entrant.first_round = room->round->number;
        journal_entrant(seat);
    }
    attempt_record(seat, (AttemptFact){.earlier = correct->round,
                                       .kind = "correction",
                                       .result = result_name(RESULT_CORRECTION),
                                       .points = correct->points});
    phase_crown_again(room);
    request_ok(request);
}

static void handle_more_time(Request *request)
{
    const MoreTime *more = &request->message.more_time;
    Seat *seat = seat_meant(request, more->player);
    if (seat == NULL ||
        !request_check_range(request, "seconds", more->seconds, 0, MORE_SECONDS_MAX))
        return;
    seat->profile->more_seconds = (int)more->seconds;
    seat_save_profile(seat);
    seat_touch(seat);
    for (size_t i = 0; seat->pupil != NULL && i < seat->pupil->seats.count; i++)
        seat_touch(seat->pupil->seats.items[i]);
    request_ok(request);
    phase_review(request->room);
}

static void handle_set_level(Request *request)
{
    const SetLevel *set = &request->message.set_level;
    if ((set->player != 0) == (set->pupil != 0)) {
        request_refuse(request, CODE_BAD_MESSAGE, PHRASE("error.level_one"));
        return;
    }
    if (!request_check_range(request, "level", set->level, LEVEL_LEAST, LEVEL_MOST))
        return;
    Seat *seat = seat_with_id(request->room, set->player);
    Pupil *pupil = seat != NULL ? seat->pupil : roster_pupil_with_id(request->game, set->pupil);
    if (seat == NULL && pupil == NULL) {
        request_refuse(request, CODE_NOT_FOUND,
                       PHRASE(set->player != 0 ? "error.no_player" : "error.no_pupil"));
        return;
    }
    skill_set(pupil != NULL ? &pupil->profile.skill : &seat->profile->skill, (int)set->level,
              set->fixed);
    if (pupil != NULL)
        journal_pupil(request->game, pupil);
    SeatList seats = pupil != NULL ? pupil->seats : (SeatList){&seat, 1, 1};
    for (size_t i = 0; i < seats.count; i++) {
        journal_seat(seats.items[i]);
        seat_touch(seats.items[i]);
    }
    room_touch_all(request->game, STALE_CONSOLE);
    request_ok(request);
}

const Command seat_commands[] = {
    {MESSAGE_SET_LEVEL, handle_set_level, ALWAYS}, {MESSAGE_RENAME, handle_rename, ALWAYS},
    {MESSAGE_REMOVE, handle_remove, ALWAYS},       {MESSAGE_READMIT, handle_readmit, ALWAYS},
    {MESSAGE_RELEASE, handle_release, ALWAYS},     {MESSAGE_CORRECT, handle_correct, IN_MATCH},
    {MESSAGE_MORE_TIME, handle_more_time, ALWAYS}, {0},
};
