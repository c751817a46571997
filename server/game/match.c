#include "server/game/match.h"

#include "server/game/dealer.h"
#include "server/game/journal.h"
#include "server/game/knockout.h"
#include "server/game/rating.h"
#include "server/game/room.h"
#include "server/game/round.h"
#include "server/game/seat.h"
#include "server/game/standings.h"
#include "server/game/teams.h"

enum {
    SETTLE_MS = 3000,   /* time for a reload before a round closes without its player */
    REGROUP_MS = 15000, /* time to open the laptops that were shut during a pause */

    /* Time for the rest to come back after a restart or a sleep: once there are as many as a
     * start needs, and once there is anyone. */
    AUTO_RESUME_MS = 5000,
    AUTO_RESUME_FEW_MS = 30000,
};

bool match_is_running(const Room *room)
{
    return room->phase != PHASE_LOBBY && room->phase != PHASE_OVER;
}

bool match_has_next(const Room *room)
{
    const Settings *settings = &room->settings;
    if (room->round->outcome == OUTCOME_CALLED || room->match.turn == 0)
        return true;
    if (knockout_is_on(room))
        return knockout_has_next(room);
    return settings->rounds == 0 || room->match.turn < settings->rounds;
}

void match_hold_still(Room *room)
{
    room->move_on_at = GAME_NEVER;
    room->waits_for_players = room->interrupted = false;
    room->dealing = NULL;
    if (room->problem.key != NULL)
        room->stale |= STALE_CONSOLE;
    room->problem.key = NULL;
}

static void clear(Room *room)
{
    Match *match = &room->match;
    for (int i = 0; i < match->team_count; i++)
        free(match->teams[i].name);
    free(match->dealt.items);
    *match = (Match){0};
    for (size_t i = 0; i < room->seats.count; i++)
        room->seats.items[i]->entrant = (Entrant){0};
    room->standings.fresh = false;
}

void match_forget(Room *room)
{
    clear(room);
    match_hold_still(room);
    round_free(room->round);
    room->round = NULL;
    room->phase = PHASE_LOBBY;
    for (size_t i = 0; i < room->seats.count; i++)
        room->seats.items[i]->play = (Play){0};
}

static bool starts_by_itself(const Room *room)
{
    return room->game->auto_start > 0 && room == room->game->rooms.items[0];
}

void match_begin(Room *room)
{
    Game *game = room->game;
    match_end(room);
    clear(room);
    room->match.id = ++game->last_ids.match;
    room->match.roster = room->roster != NULL ? room->roster->id : 0;
    room->match.mode = room->settings.mode;
    room->match.started_at = game->date;
    journal_match(room);
    if (starts_by_itself(room))
        game->auto_started = true;
}

static void enrol(Room *room, SeatList *newcomers, int64_t round)
{
    teams_assign(room, newcomers);
    for (size_t i = 0; i < newcomers->count; i++) {
        Seat *seat = newcomers->items[i];
        if (seat->entrant.first_round == 0)
            seat->entrant.first_round = round;
        journal_entrant(seat);
        room->standings.fresh = false;
    }
}

static bool needs_enrolling(const Seat *seat)
{
    bool teams = seat->room->rules.teams != TEAMS_OFF;
    return seat->entrant.first_round == 0 || (teams && seat->entrant.team == 0);
}

void match_enrol_present(Room *room, int64_t round)
{
    SeatList newcomers = {0};
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->links != NULL && needs_enrolling(seat))
            ARRAY_PUSH(newcomers, seat);
    }
    enrol(room, &newcomers, round);
    free(newcomers.items);
}

void match_count_round(Room *room, const RoundFact *fact)
{
    Match *match = &room->match;
    if (fact->stage != match->stage) {
        match->stage = (int)fact->stage;
        match->stage_turns = match->sudden_deaths = 0;
        for (size_t i = 0; i < room->seats.count; i++)
            room->seats.items[i]->entrant.stage_score = 0;
    }
    match->stage_turns += fact->turn != match->turn;
    match->sudden_deaths += fact->sudden_death;
    match->turn = (int)fact->turn;
    match->knockout = knockout_named(fact->knockout);
    room->standings.fresh = false;
}

void match_reveal(Room *room)
{
    Outcome outcome = room->round->outcome;
    match_hold_still(room);
    room->phase = PHASE_REVEAL;
    room->stale |= STALE_STATE;
    if ((outcome == OUTCOME_CALLED || outcome == OUTCOME_SKIPPED) && match_has_next(room))
        room->move_on_at = room->game->now;
    else if (room->settings.auto_next)
        room->move_on_at = room->game->now + 1000 * (int64_t)room->settings.reveal_seconds;
}

void match_move_on(Room *room)
{
    match_hold_still(room);
    bool running = match_is_running(room);
    if (room->phase == PHASE_PAUSED) {
        match_resume(room);
    } else if (running && !match_has_next(room)) {
        match_end(room);
    } else if (running && room->online == 0 && room->links[ROLE_HOST].count == 0) {
        room->waits_for_players = true;
        room->stale |= STALE_STATE;
    } else {
        Job *job = dealer_job(room, !running, NULL);
        room->dealing = job;
        job_start(room->game, job);
    }
}

void match_take_deal(Room *room, const Job *job)
{
    Code code;
    room->dealing = NULL;
    if (dealer_accepts(&room->settings, job, &code, &room->problem)) {
        dealer_open(room, !match_is_running(room), job);
    } else {
        room->stale |= STALE_STATE | STALE_CONSOLE;
        room_notice(room->game, room, room->problem);
    }
}

void match_pause(Room *room)
{
    if (room->phase != PHASE_ROUND && room->phase != PHASE_REVEAL)
        return;
    match_hold_still(room);
    round_stop_clock(room);
    room->phase = PHASE_PAUSED;
    round_retime(room);
}

void match_resume(Room *room)
{
    if (room->phase != PHASE_PAUSED)
        return;
    match_hold_still(room);
    if (round_is_open(room)) {
        room->round->regroup_ms = round_elapsed(room) + REGROUP_MS;
        round_start_clock(room);
        round_retime(room);
    } else {
        match_reveal(room);
    }
}

static void announce_leaders(Room *room)
{
    const Standings *standings = standings_of(room);
    room_notice(room->game, room, PHRASE("notice.over"));
    for (int i = 0; room->rules.leaderboard && i < standings->leader_count; i++) {
        const Seat *seat = standings->leaders[i];
        room_notice(room->game, room,
                    PHRASE("notice.place", i + 1, seat->name, seat->entrant.score));
    }
}

void match_end(Room *room)
{
    if (!match_is_running(room))
        return;
    round_close(room, OUTCOME_HOST);
    match_hold_still(room);
    knockout_crown(room);
    room->match.ended_at = most_of(1, room->game->date);
    room->phase = PHASE_OVER;
    room->stale |= STALE_STATE;
    journal_match(room);
    rating_save(room);
    announce_leaders(room);
}

void match_call_auto_start(Room *room)
{
    Game *game = room->game;
    if (!starts_by_itself(room) || room->online == 0)
        return;
    bool enough = room->online >= game->auto_start;
    if (room->phase == PHASE_PAUSED && room->interrupted)
        room->move_on_at =
            least_of(room->move_on_at, game->now + (enough ? AUTO_RESUME_MS : AUTO_RESUME_FEW_MS));
    else if (enough && !match_is_running(room) && !game->auto_started && room->dealing == NULL)
        room->move_on_at = game->now;
    game->auto_started |= enough || match_is_running(room);
}

static void note_presence(Seat *seat, int step, const char *notice)
{
    Room *room = seat->room;
    room->online += step;
    room->stale |= STALE_PROGRESS;
    round_tally(seat, step);
    seat_touch(seat);
    if (room->online <= CROWD && !room->game->stopping)
        room_notice(room->game, room, PHRASE(notice, seat->name, room->online));
}

void match_player_came(Seat *seat)
{
    Room *room = seat->room;
    if (match_is_running(room) && needs_enrolling(seat))
        enrol(room, &(SeatList){&seat, 1, 1}, room->round->number);
    round_admit(seat);
    note_presence(seat, +1, "notice.came");
    if (room->waits_for_players)
        match_reveal(room);
    match_call_auto_start(room);
}

void match_player_went(Seat *seat)
{
    Room *room = seat->room;
    seat->offline_since = room->game->now;
    seat->left_in_round = room->last_round;
    note_presence(seat, -1, "notice.went");
    if (room->phase == PHASE_ROUND)
        room->settle_at = room->game->now + SETTLE_MS;
}
