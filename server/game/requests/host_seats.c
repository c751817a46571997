/* The teacher's commands about one player. */
#include "server/game/flow/phase.h"
#include "server/game/flow/presence.h"
#include "server/game/people/seat.h"
#include "server/game/requests/handlers.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/knockout.h"
#include "server/game/state/journal.h"

/* NULL once the request has been refused. */
static Seat *seat_meant(Request *request, int64_t player)
{
    Seat *seat = seat_with_id(request->room, player);
    if (seat == NULL)
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_player"));
    return seat;
}

static void handle_rename(Request *request)
{
    Seat *seat = seat_meant(request, request->message.rename.player);
    const char *name = seat ? request_read_name(request, request->message.rename.name) : NULL;
    if (name == NULL)
        return;
    seat_rename(seat, name);
    request_ok(request);
}

static void shut_out(Request *request, int64_t player, SeatStatus status)
{
    Seat *seat = seat_meant(request, player);
    if (seat == NULL)
        return;
    presence_shut_out(seat, status);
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
    if (seat->status == SEAT_REMOVED)
        seat_set_status(seat, SEAT_ACTIVE);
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
    if (seat->entrant.first_round == 0) {
        seat->entrant.first_round = room->round->number;
        journal_entrant(seat);
    }
    attempt_record(seat, (AttemptFact){.kind = "correction",
                                       .result = result_name(RESULT_CORRECTION),
                                       .points = correct->points});
    /* An appeal about the final's last card can only come after it. */
    if (room->phase == PHASE_OVER) {
        knockout_crown(room);
        room->stale |= STALE_STATE;
        journal_match(room);
    }
    request_ok(request);
}

static void handle_more_time(Request *request)
{
    const MoreTime *more = &request->message.more_time;
    Seat *seat = seat_meant(request, more->player);
    if (seat == NULL ||
        !request_check_range(request, "seconds", more->seconds, 0, MORE_SECONDS_MAX))
        return;
    seat->more_seconds = (int)more->seconds;
    journal_seat(seat);
    seat_touch(seat);
    request_ok(request);
    phase_review(request->room);
}

const Command seat_commands[] = {
    {MESSAGE_RENAME, handle_rename, ALWAYS},
    {MESSAGE_REMOVE, handle_remove, ALWAYS},
    {MESSAGE_READMIT, handle_readmit, ALWAYS},
    {MESSAGE_RELEASE, handle_release, ALWAYS},
    {MESSAGE_CORRECT, handle_correct, IN_MATCH},
    {MESSAGE_MORE_TIME, handle_more_time, ALWAYS},
    {0},
};
