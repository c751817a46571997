#include "server/game/rules/match.h"

#include "server/game/rules/knockout.h"
#include "server/game/rules/round.h"
#include "server/game/rules/teams.h"
#include "server/game/state/journal.h"

bool match_is_running(const Room *room)
{
    return room->phase != PHASE_LOBBY && room->phase != PHASE_OVER;
}

bool match_has_next(const Room *room)
{
    const Settings *settings = &room->settings;
    if (room->round->mode->own_pace)
        return false;
    if (room->round->outcome == OUTCOME_CALLED || room->round->outcome == OUTCOME_REPLAYED ||
        room->match.turn == 0)
        return true;
    if (knockout_is_on(room))
        return knockout_has_next(room);
    return settings->rounds == 0 || room->match.turn < settings->rounds;
}

void match_hold_still(Room *room)
{
    room->move_on_at = GAME_NEVER;
    if (room->waits_for_players)
        room->stale |= STALE_STATE;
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
    room->cancelled = false;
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

static void remember_game(Room *room)
{
    Arena arena = {0};
    free(room->roster->last_game);
    room->roster->last_game = memory_copy_text(settings_to_text(&room->settings, &arena));
    journal_roster(room->game, room->roster);
    arena_free(&arena);
    for (size_t i = 0; i < room->game->rooms.count; i++)
        if (room->game->rooms.items[i]->roster == room->roster)
            room->game->rooms.items[i]->stale |= STALE_CONSOLE;
}

void match_begin(Room *room)
{
    Game *game = room->game;
    clear(room);
    room->match.id = ++game->last_ids.match;
    room->match.roster = room->roster != NULL ? room->roster->id : 0;
    room->match.mode = room->settings.mode;
    room->match.started_at = game->date;
    journal_match(room);
    if (room->roster != NULL)
        remember_game(room);
    game->auto_started |= room == game->rooms.items[0];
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

void match_enrol(Seat *seat)
{
    Room *room = seat->room;
    if (match_is_running(room) && needs_enrolling(seat))
        enrol(room, &(SeatList){&seat, 1, 1}, room->round->number);
}
