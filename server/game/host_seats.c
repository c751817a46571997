/* The teacher's commands about one player. */
#include "server/game/attempt.h"
#include "server/game/handlers.h"
#include "server/game/journal.h"
#include "server/game/knockout.h"
#include "server/game/round.h"
#include "server/game/seat.h"

/* NULL once the request has been refused. */
static Seat *seat_meant(Request *request, int64_t player)
{
    Seat *seat = seat_with_id(request->room, player);
    if (seat == NULL)
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_player"));
    return seat;
}

void handle_rename(Request *request)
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
    seat_set_status(seat, status);
    request_ok(request);
}

void handle_remove(Request *request)
{
    shut_out(request, request->message.remove.player, SEAT_REMOVED);
}

void handle_release(Request *request)
{
    shut_out(request, request->message.release.player, SEAT_RELEASED);
}

void handle_readmit(Request *request)
{
    Seat *seat = seat_meant(request, request->message.readmit.player);
    if (seat == NULL)
        return;
    if (seat->status == SEAT_REMOVED)
        seat_set_status(seat, SEAT_ACTIVE);
    request_ok(request);
}

void handle_correct(Request *request)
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

void handle_more_time(Request *request)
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
    round_review(request->room);
}
