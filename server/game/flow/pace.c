#include "server/game/flow/pace.h"

#include "server/game/flow/dealer.h"
#include "server/game/flow/phase.h"
#include "server/game/people/room.h"
#include "server/game/rules/match.h"
#include "server/game/rules/outage.h"
#include "server/game/rules/round.h"
#include "server/game/state/job.h"
#include "server/game/state/journal.h"
#include "server/game/views/publish.h"

enum {
    /* Time for the rest to come back after a restart or a sleep: once there are as many as a
     * start needs, and once there is anyone. */
    AUTO_RESUME_MS = 5000,
    AUTO_RESUME_FEW_MS = 30000,

    SETTLE_MS = 3000,     /* time for a reload before a round closes without its player */
    ENTER_REST_MS = 2000, /* Enter pressed twice must not close the round that it has just opened */
};

/* False if the class is there. Whoever comes next starts the reveal again. */
static bool wait_for_class(Room *room)
{
    int64_t until = outage_wait_until(room);
    if (until <= room->game->now)
        return false;
    if (!room->waits_for_players)
        room_notice(room->game, room, PHRASE("notice.waiting"));
    match_hold_still(room);
    room->waits_for_players = true;
    room->move_on_at = until;
    room->stale |= STALE_STATE;
    return true;
}

void pace_move_on(Room *room)
{
    match_hold_still(room);
    bool running = match_is_running(room);
    if (room->phase == PHASE_PAUSED) {
        phase_resume(room);
    } else if (running && !match_has_next(room)) {
        phase_end_match(room);
    } else if (!running || room->online > 0 || !wait_for_class(room)) {
        Job *job = dealer_job(room, !running, NULL);
        room->dealing = job;
        room->dealing_unasked = false;
        job_start(room->game, job);
    }
}

/* A match may end without its class, unless the teacher has yet to decide on a spoilt hand. */
static void move_on_unasked(Room *room)
{
    outage_review(room);
    bool needs_class =
        room->waits_for_players || (room->phase == PHASE_REVEAL && !room->round->mode->own_pace &&
                                    (match_has_next(room) || outage_offers_replay(room->round)));
    if (needs_class && wait_for_class(room))
        return;
    if (room->phase == PHASE_PAUSED && room->online == 0) {
        room->move_on_at = GAME_NEVER; /* whoever comes next calls --auto-start again */
        return;
    }
    pace_move_on(room);
    room->dealing_unasked = true;
}

void pace_take_deal(Room *room, const Job *job)
{
    Code code;
    room->dealing = NULL;
    if (match_is_running(room) && room->online == 0) {
        wait_for_class(room);
    } else if (room->dealing_unasked && room->online == 0) {
        room->game->auto_started = false; /* those who set it off have gone again */
    } else if (dealer_accepts(&room->settings, job, &code, &room->problem)) {
        dealer_open(room, !match_is_running(room), job);
    } else {
        room->stale |= STALE_STATE | STALE_CONSOLE;
        room_notice(room->game, room, room->problem);
    }
}

/* Under --auto-start, starts once enough players are there, or resumes once any are back. */
static void call_auto_start(Room *room)
{
    Game *game = room->game;
    if (game->auto_start == 0 || room != game->rooms.items[0] || room->online == 0)
        return;
    bool enough = room->online >= game->auto_start;
    if (room->phase == PHASE_PAUSED && room->interrupted)
        room->move_on_at =
            least_of(room->move_on_at, game->now + (enough ? AUTO_RESUME_MS : AUTO_RESUME_FEW_MS));
    else if (enough && !match_is_running(room) && !game->auto_started && room->dealing == NULL)
        room->move_on_at = game->now;
    game->auto_started |= enough || match_is_running(room);
}

/* A sprint cannot be dealt again, so its clock waits, and what the silence took is given back. */
void pace_note_drop(Room *room, int64_t silent_ms)
{
    if (!match_is_running(room) || room->game->stopping)
        return;
    room->settle_at = room->game->now + SETTLE_MS;
    if (room->phase != PHASE_ROUND || !room->round->mode->own_pace ||
        (silent_ms == 0 && room->online > 0) || 2 * (size_t)room->online >= room->seats.count ||
        outage_wait_until(room) <= room->game->now)
        return;
    Stopwatch *clock = &room->round->clock;
    if (clock->limit_ms > 0)
        clock->limit_ms += least_of(silent_ms, room->game->now - clock->running_since);
    phase_pause(room);
    wait_for_class(room);
}

void pace_note_arrival(Room *room)
{
    if (room->waits_for_players && room->phase == PHASE_PAUSED)
        phase_resume(room);
    else if (room->waits_for_players)
        phase_reveal(room);
    call_auto_start(room);
}

void pace_interrupt(Game *game)
{
    for (size_t i = 0; i < game->rooms.count; i++) {
        Room *room = game->rooms.items[i];
        if (room->phase != PHASE_ROUND && room->phase != PHASE_REVEAL)
            continue;
        phase_pause(room);
        room->interrupted = true;
        if (!game->stopping && !game->waits_for_disk)
            room_notice(game, room, PHRASE("notice.slept"));
        call_auto_start(room);
    }
}

void pace_press_enter(Room *room)
{
    if (room->phase != PHASE_ROUND && room->dealing == NULL)
        pace_move_on(room);
    else if (room->phase == PHASE_ROUND &&
             room->game->now - room->round->clock.running_since >= ENTER_REST_MS)
        phase_close_round(room, OUTCOME_HOST);
}

/* An untimed round that nobody is at has no clock worth keeping. */
static int64_t clock_save_due(const Room *room)
{
    bool worth =
        room->phase == PHASE_ROUND && (room->round->clock.limit_ms > 0 || room->online > 0);
    return worth && !room->game->outbox.failing ? room->save_clock_at : GAME_NEVER;
}

int64_t pace_deadline(const Room *room)
{
    int64_t due = least_of(least_of(room->move_on_at, room->settle_at), clock_save_due(room));
    return least_of(due, least_of(round_deadline(room), publish_deadline(room)));
}

void pace_expire(Room *room)
{
    int64_t now = room->game->now;
    bool settled = now >= room->settle_at;
    if (settled) {
        room->settle_at = GAME_NEVER;
        outage_review(room);
    }
    if (settled || now >= round_deadline(room))
        phase_review(room);
    if (now >= clock_save_due(room)) {
        room->save_clock_at = now + CLOCK_SAVE_MS;
        journal_round(room);
        round_note_overdue(room);
    }
    if (now >= room->move_on_at)
        move_on_unasked(room);
}
