#include "server/game/flow/restore.h"

#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/people/saved_games.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/match.h"
#include "server/game/rules/round.h"
#include "server/game/rules/sprint.h"
#include "server/game/rules/teams.h"

static Room *room_with_id(const Game *game, int64_t id)
{
    for (size_t i = 0; i < game->rooms.count; i++)
        if (game->rooms.items[i]->id == id)
            return game->rooms.items[i];
    return NULL;
}

/* The room whose latest round is this one, or NULL. */
static Room *room_in_round(const Game *game, int64_t id, int64_t round)
{
    Room *room = room_with_id(game, id);
    return room != NULL && room->round != NULL && room->round->number == round ? room : NULL;
}

static void restore_roster(Game *game, const RosterFact *fact)
{
    Roster *roster = roster_add(game, fact->id, fact->title);
    roster->archived = fact->archived;
    roster->short_names = fact->short_names;
    roster->last_game = memory_copy_text(fact->last_game);
}

static void restore_pupil(Game *game, const PupilFact *fact)
{
    Roster *roster = roster_with_id(game, fact->roster);
    if (roster == NULL)
        return;
    Pupil *pupil = roster_add_pupil(roster, fact->id);
    roster_describe_pupil(pupil, fact->name, fact->school_id, fact->group);
    roster_show_pupil_as(pupil, fact->shown_as);
    pupil->listed = fact->listed;
    pupil->profile =
        profile_restore(fact->rating, fact->more_seconds, fact->skill, fact->keepsakes);
}

static void restore_seat(Game *game, const SeatFact *fact)
{
    Room *room = room_with_id(game, fact->room);
    if (room != NULL)
        seat_restore(room, fact, roster_pupil_with_id(game, fact->pupil));
}

static void restore_match(Game *game, const MatchFact *fact)
{
    Room *room = room_with_id(game, fact->room);
    if (room == NULL)
        return;
    room->match = (Match){
        .id = fact->id,
        .roster = fact->roster,
        .started_at = fact->started_at,
        .ended_at = fact->ended_at,
        .mode = mode_named(fact->mode),
        .paused = fact->paused,
        .champion = seat_with_id(room, fact->champion),
    };
}

/* The seat with this number in the room that shows this match, or NULL. */
static Seat *seat_in_match(const Game *game, int64_t match, int64_t player)
{
    for (size_t i = 0; i < game->rooms.count; i++)
        if (game->rooms.items[i]->match.id == match)
            return seat_with_id(game->rooms.items[i], player);
    return NULL;
}

static void restore_entrant(Game *game, const EntrantFact *fact)
{
    Seat *seat = seat_in_match(game, fact->match, fact->player);
    if (seat == NULL)
        return;
    seat->entrant = (Entrant){
        .first_round = fact->first_round,
        .head_start = fact->head_start,
        .table = (int)fact->table,
        .semifinal_table = (int)fact->semifinal,
        .away_since = fact->away_since,
        .sits_out = fact->sits_out,
        .ruling = ruling_named(fact->ruling),
        .reached = knockout_named(fact->reached),
    };
    if (fact->team != NULL)
        teams_join(seat, fact->team);
}

static void restore_round(Game *game, const RoundFact *fact)
{
    Room *room = room_with_id(game, fact->room);
    if (room == NULL || room->match.id != fact->match)
        return;
    room->rules = settings_from_text(fact->settings);
    round_begin(room, fact);
}

/* Studying waits until it is known which round is the last. */
static void restore_hand(Game *game, const HandFact *fact)
{
    Room *room = room_in_round(game, fact->room, fact->round);
    Hand hand;
    if (room == NULL || hand_parse(fact->cards, &hand) != HAND_OK)
        return;
    Study study = {puzzle_of_topic(settings_topic(&room->rules), &hand, fact->target),
                   .solvable = fact->solvable};
    Round *round = room->round;
    Seat *seat = seat_with_id(room, fact->player);
    study.dots = (int)fact->dots;
    if (!round->mode->own_pace) {
        round_add_deal(round, &study, (int)fact->dots, (int)fact->level);
        return;
    }
    room->last_round = most_of(room->last_round, fact->round + fact->table);
    round->clock.banked_ms = most_of(round->clock.banked_ms, fact->opened_ms);
    if (seat != NULL)
        sprint_lay(seat, &study, (int)fact->table, (int)fact->level, fact->opened_ms);
}

static void restore_play(Game *game, const PlayFact *fact)
{
    Seat *seat = seat_in_match(game, fact->match, fact->player);
    Round *round = seat != NULL ? seat->room->round : NULL;
    if (round == NULL || round->number != fact->round)
        return;
    Play *play = &seat->play;
    if (!round->mode->own_pace && fact->table >= 1 && (size_t)fact->table <= round->deals.count)
        play->table = (int)fact->table;
    const Deal *deal = deal_of(seat);
    if (deal == NULL || deal->table != fact->table)
        return;
    *play = (Play){play->table,
                   true,
                   fact->from_ms,
                   fact->until_ms,
                   ending_named(fact->ending),
                   .rating_change = (int)fact->rating_change};
    round->clock.banked_ms = most_of(round->clock.banked_ms,
                                     deal->opened_ms + most_of(fact->from_ms, fact->until_ms - 1));
    /* A card stays gone even if whoever took it has been deleted, and a vote stays carried. */
    if (play->ending == ENDING_TAKEN || play->ending == ENDING_SKIPPED)
        deal_of(seat)->outcome = play->ending == ENDING_TAKEN ? OUTCOME_SOLVED : OUTCOME_SKIPPED;
}

static void restore_attempt(Game *game, const AttemptFact *fact)
{
    Room *room = room_in_round(game, fact->room, fact->round);
    Seat *seat = room != NULL ? seat_with_id(room, fact->player) : NULL;
    if (seat == NULL)
        return;
    attempt_restore(seat, fact);
    room->round->clock.banked_ms = most_of(room->round->clock.banked_ms, fact->elapsed_ms);
}

void restore_fact(Game *game, const Fact *fact)
{
    switch (fact->kind) {
    case FACT_LAST_IDS:
        game->last_ids = fact->last_ids;
        break;
    case FACT_ROSTER:
        restore_roster(game, &fact->roster);
        break;
    case FACT_GAME:
        saved_games_put(game, fact->game.title, fact->game.settings);
        break;
    case FACT_PUPIL:
        restore_pupil(game, &fact->pupil);
        break;
    case FACT_ROOM:
        room_restore(game, &fact->room)->roster = roster_with_id(game, fact->room.roster);
        break;
    case FACT_SEAT:
        restore_seat(game, &fact->seat);
        break;
    case FACT_MATCH:
        restore_match(game, &fact->match);
        break;
    case FACT_ENTRANT:
        restore_entrant(game, &fact->entrant);
        break;
    case FACT_ROUND:
        restore_round(game, &fact->round);
        break;
    case FACT_HAND:
        restore_hand(game, &fact->hand);
        break;
    case FACT_PLAY:
        restore_play(game, &fact->play);
        break;
    case FACT_ATTEMPT:
        restore_attempt(game, &fact->attempt);
        break;
    case FACT_PRACTICE:
    case FACT_ERASE:
    case FACT_MOVE:
    case FACT_MERGE:
    case FACT_VOID:
        break;
    }
}

static void finish_round(Room *room)
{
    Round *round = room->round;
    for (size_t i = 0; i < round->deals.count; i++) {
        Deal *deal = &round->deals.items[i];
        Puzzle puzzle = deal->study.puzzle;
        study_puzzle(&puzzle, &deal->study);
    }
    round_gather(room);
    room->rules.leaderboard = room->settings.leaderboard;
    room->interrupted = round_is_open(room) && !room->match.paused;
    if (room->match.ended_at != 0)
        room->phase = PHASE_OVER;
    else
        room->phase = round_is_open(room) || room->match.paused ? PHASE_PAUSED : PHASE_REVEAL;
    room->waits_for_players = room->phase == PHASE_REVEAL;
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        seat->offline_since = room->game->now;
        seat->left_in_round = room->last_round;
        if (seat->play.faced && seat->play.until_ms == 0)
            seat->play.until_ms = most_of(1, deal_age(deal_of(seat)));
    }
}

void restore_finish(Game *game)
{
    for (size_t i = 0; i < game->rosters.count; i++)
        short_names_assign(game->rosters.items[i]);
    for (size_t i = 0; i < game->rooms.count; i++) {
        Room *room = game->rooms.items[i];
        room->seq_told_own = room->seq_told_all = room->last_seq;
        if (room->round != NULL && (room->round->deals.count > 0 || room->round->mode->own_pace))
            finish_round(room);
        else
            match_forget(room);
    }
}
