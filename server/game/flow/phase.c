#include "server/game/flow/phase.h"

#include "server/game/people/room.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/rules/feats.h"
#include "server/game/rules/knockout.h"
#include "server/game/rules/match.h"
#include "server/game/rules/round.h"
#include "server/game/rules/sprint.h"
#include "server/game/rules/standings.h"
#include "server/game/state/journal.h"
#include "server/game/views/publish.h"

enum {
    REGROUP_MS = 15000, /* time to open the laptops that were shut during a pause */
    REPLAY_MS = 3000,   /* time for the rest to reconnect, once the first is back */
};

static void enter(Room *room, Phase phase)
{
    match_hold_still(room);
    room->phase = phase;
    room->stale |= STALE_STATE;
    if (room->match.paused && phase != PHASE_PAUSED) {
        room->match.paused = false;
        journal_match(room);
    }
}

void phase_reveal(Room *room)
{
    Outcome outcome = room->round->outcome;
    enter(room, PHASE_REVEAL);
    /* A sprint has no answers to show. */
    if (room->round->mode->own_pace ||
        ((outcome == OUTCOME_CALLED || outcome == OUTCOME_SKIPPED) && match_has_next(room)))
        room->move_on_at = room->game->now;
    else if (outcome == OUTCOME_REPLAYED)
        room->move_on_at = room->game->now + REPLAY_MS;
    else if (room->settings.auto_next)
        room->move_on_at = room->game->now + 1000 * (int64_t)room->settings.reveal_seconds;
}

void phase_close_round(Room *room, Outcome outcome)
{
    if (!round_is_open(room))
        return;
    round_close(room, outcome);
    phase_reveal(room);
    publish_answers(room);
}

void phase_review(Room *room)
{
    Outcome outcome = room->phase == PHASE_ROUND ? round_review(room) : OUTCOME_OPEN;
    if (outcome != OUTCOME_OPEN)
        phase_close_round(room, outcome);
}

void phase_start_clock(Room *room)
{
    enter(room, PHASE_ROUND);
    room->round->clock.running_since = room->game->now;
    room->save_clock_at = room->game->now + CLOCK_SAVE_MS;
    sprint_serve_all(room);
}

void phase_retime(Room *room)
{
    room->stale |= STALE_STATE;
    for (size_t i = 0; i < room->seats.count; i++)
        if (room->seats.items[i]->profile->more_seconds > 0 || room->round->mode->own_pace)
            seat_touch(room->seats.items[i]);
    if (round_is_open(room)) {
        journal_round(room);
        phase_review(room);
    }
}

void phase_pause(Room *room)
{
    if (room->phase != PHASE_ROUND && room->phase != PHASE_REVEAL)
        return;
    enter(room, PHASE_PAUSED);
    stopwatch_stop(&room->round->clock, room->game->now);
    phase_retime(room);
}

void phase_resume(Room *room)
{
    if (room->phase != PHASE_PAUSED)
        return;
    if (round_is_open(room)) {
        room->round->regroup_ms = round_elapsed(room) + REGROUP_MS;
        phase_start_clock(room);
        phase_retime(room);
    } else {
        phase_reveal(room);
    }
}

static void announce_leaders(Room *room)
{
    const Standings *standings = standings_of(room);
    room_notice(room->game, room, PHRASE("notice.over"));
    for (int i = 0; room->rules.leaderboard && i < standings->leader_count; i++) {
        const Seat *seat = standings->leaders[i];
        room_notice(room->game, room,
                    PHRASE("notice.place", standings->ranks[i], seat_public_name(seat),
                           seat->entrant.score));
    }
    if (room->rules.leaderboard && standings->more_tied > 0)
        room_notice(room->game, room, PHRASE("notice.more_tied", standings->more_tied));
}

void phase_end_match(Room *room)
{
    if (!match_is_running(room))
        return;
    phase_close_round(room, OUTCOME_HOST);
    enter(room, PHASE_OVER);
    room->stale |= room->round->dropped_at_once > 0 ? STALE_CONSOLE : 0;
    knockout_crown(room);
    room->match.ended_at = most_of(1, room->game->date);

    journal_match(room);
    feats_keep_bests(room);
    room->stale |= STALE_END_CARDS;
    announce_leaders(room);
}

void phase_crown_again(Room *room)
{
    if (room->phase != PHASE_OVER)
        return;
    knockout_crown(room);
    room->stale |= STALE_STATE;
    journal_match(room);
}
