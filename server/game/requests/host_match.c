/* The teacher's commands that set up and run a match. */

#include "server/game/flow/dealer.h"
#include "server/game/flow/pace.h"
#include "server/game/flow/phase.h"
#include "server/game/people/seat.h"
#include "server/game/requests/handlers.h"
#include "server/game/rules/match.h"
#include "server/game/rules/round.h"
#include "server/game/state/job.h"
#include "server/game/state/journal.h"

/* False once the request has been answered or put off. */
static bool own_hands_are_fit(Request *request, const Settings *settings)
{
    const Configure *change = &request->message.configure;
    const Job *job = request->job;
    bool affected = change->hands != NULL || change->target.set || change->decoys.set ||
                    change->edition != NULL || change->operators != NULL;
    if (!affected || settings->decoys || settings->hands.count == 0)
        return true;
    if (job == NULL)
        request_await(request, job_for_own_hands(request->game, settings));
    else if (job->impossible != NULL)
        request_refuse(request, CODE_UNSOLVABLE, dealer_impossible(job->impossible));
    return job != NULL && job->impossible == NULL;
}

void handle_configure(Request *request)
{
    Room *room = request->room;
    Settings settings = room->settings;
    Phrase why;
    if (!settings_apply(&settings, &request->message.configure, &why)) {
        request_refuse(request, CODE_BAD_MESSAGE, why);
        return;
    }
    if (!own_hands_are_fit(request, &settings))
        return;
    bool sound_changed = settings.sound != room->settings.sound;
    bool pace_changed = settings.auto_next != room->settings.auto_next ||
                        settings.reveal_seconds != room->settings.reveal_seconds;
    for (size_t i = 0; settings.edition != room->settings.edition && i < room->seats.count; i++)
        seat_touch_row(room->seats.items[i]);
    room->settings = settings;
    /* A teacher who hides the leaders or silences the room means now. */
    if (room->phase == PHASE_LOBBY || room->rules.leaderboard != settings.leaderboard ||
        sound_changed)
        room->stale |= STALE_STATE;
    room->rules.leaderboard = settings.leaderboard;
    room->stale |= STALE_CONSOLE;
    journal_room(room, false);
    /* A hand that is being dealt under the old settings might be refused under the new. */
    if (room->dealing != NULL)
        pace_move_on(room);
    else if (room->phase == PHASE_REVEAL && (pace_changed || room->problem.key != NULL))
        phase_reveal(room);
    request_ok(request);
}

/* A command meant for an earlier round, such as a double click's second, is answered and does
 * nothing. */
static bool is_out_of_date(Request *request, OptInt round)
{
    const Room *room = request->room;
    /* Any hand of a sprint names the sprint. */
    bool stale =
        round.set && (round.value > room->last_round ||
                      round.value < (room->round != NULL ? room->round->number : room->last_round));
    if (stale)
        request_ok(request);
    return stale;
}

static void open_round(Request *request, bool anew, const ListedHand *given)
{
    Room *room = request->room;
    Code code;
    Phrase why;
    if (request->job == NULL) {
        /* Or the match would deal by itself meanwhile, and that round would only flash by. */
        match_hold_still(room);
        request_await(request, dealer_job(room, anew, given));
    } else if (dealer_accepts(&room->settings, request->job, &code, &why)) {
        dealer_open(room, anew, request->job);
        request_ok(request);
    } else {
        request_refuse(request, code, why);
        if (room->phase == PHASE_REVEAL)
            phase_reveal(room);
    }
}

static void handle_start(Request *request)
{
    open_round(request, true, NULL);
}

/* A target alone, with cards still to be dealt. False once the request has been refused. */
static bool read_target(Request *request, Edition edition, OptInt target, ListedHand *given)
{
    Phrase why = PHRASE("error.target_needs_cards");
    *given = (ListedHand){.has_target = target.set, .target = target.value};
    if (!target.set ||
        (!edition_deals_target(edition) && puzzle_check_target(edition, target.value, &why)))
        return true;
    request_refuse(request, CODE_BAD_MESSAGE, why);
    return false;
}

static void handle_deal(Request *request)
{
    const DealRequest *asked = &request->message.deal;
    Edition edition = (Edition)request->room->settings.edition;
    ListedHand given;
    if (is_out_of_date(request, asked->round))
        return;
    bool good =
        asked->cards.items != NULL || asked->faces.items != NULL
            ? request_read_hand(request, edition,
                                (GivenHand){asked->cards, asked->faces, asked->target}, &given)
            : read_target(request, edition, asked->target, &given);
    if (good)
        open_round(request, !match_is_running(request->room), &given);
}

static void handle_end(Request *request)
{
    phase_end_match(request->room);
    request_ok(request);
}

static void handle_next(Request *request)
{
    Room *room = request->room;
    if (is_out_of_date(request, request->message.next.round))
        return;
    if (match_is_running(room) && !match_has_next(room))
        handle_end(request);
    else
        open_round(request, !match_is_running(room), NULL);
}

static void handle_reveal(Request *request)
{
    if (is_out_of_date(request, request->message.reveal.round))
        return;
    phase_close_round(request->room, OUTCOME_HOST);
    request_ok(request);
}

static void handle_pause(Request *request)
{
    phase_pause(request->room);
    match_hold_still(request->room);
    request->room->match.paused = true;
    journal_match(request->room);
    request_ok(request);
}

static void handle_resume(Request *request)
{
    phase_resume(request->room);
    request_ok(request);
}

static void handle_add_time(Request *request)
{
    Room *room = request->room;
    int64_t seconds = request->message.add_time.seconds;
    if (!request_check_range(request, "seconds", seconds, 1, MORE_SECONDS_MAX))
        return;
    if (!round_is_open(room) || room->round->clock.limit_ms == 0) {
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.no_clock"));
        return;
    }
    room->round->clock.limit_ms =
        most_of(room->round->clock.limit_ms, round_elapsed(room)) + 1000 * seconds;
    phase_retime(room);
    request_ok(request);
}

const Command match_commands[] = {
    {MESSAGE_CONFIGURE, handle_configure, ALWAYS}, {MESSAGE_START, handle_start, ALWAYS},
    {MESSAGE_DEAL, handle_deal, ALWAYS},           {MESSAGE_NEXT, handle_next, ALWAYS},
    {MESSAGE_REVEAL, handle_reveal, ALWAYS},       {MESSAGE_END, handle_end, ALWAYS},
    {MESSAGE_PAUSE, handle_pause, RUNNING},        {MESSAGE_RESUME, handle_resume, RUNNING},
    {MESSAGE_ADD_TIME, handle_add_time, RUNNING},  {0},
};
