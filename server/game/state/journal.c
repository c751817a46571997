#include "server/game/state/journal.h"

static const char *keep(Game *game, const char *text)
{
    return arena_copy_text(outbox_texts(&game->outbox), text);
}

static SkillFact skill_fact(const Skill *skill)
{
    return (SkillFact){skill->standing, skill->best, skill->owed_ms, skill->hands, skill->fixed};
}

void journal_roster(Game *game, const Roster *roster)
{
    RosterFact fact = {roster->id, keep(game, roster->title), roster->archived, roster->short_names,
                       keep(game, roster->last_game)};
    outbox_fact(&game->outbox, (Fact){FACT_ROSTER, .roster = fact});
}

void journal_pupil(Game *game, const Pupil *pupil)
{
    PupilFact fact = {
        .id = pupil->id,
        .roster = pupil->roster->id,
        .name = keep(game, pupil->name),
        .school_id = keep(game, pupil->school_id),
        .group = keep(game, pupil->group),
        .shown_as = keep(game, pupil->shown_as),
        .listed = pupil->listed,
        .more_seconds = pupil->profile.more_seconds,
        .rating = pupil->profile.rating,
        .skill = skill_fact(&pupil->profile.skill),
        .keepsakes = pupil->profile.keepsakes,
    };
    outbox_fact(&game->outbox, (Fact){FACT_PUPIL, .pupil = fact});
}

void journal_game(Game *game, const char *title, const char *settings)
{
    GameFact fact = {keep(game, title), keep(game, settings)};
    outbox_fact(&game->outbox, (Fact){FACT_GAME, .game = fact});
}

void journal_room(const Room *room, bool closed)
{
    Game *game = room->game;
    RoomFact fact = {
        .id = room->id,
        .code = keep(game, room->code),
        .title = keep(game, room->title),
        .settings = settings_to_text(&room->settings, outbox_texts(&game->outbox)),
        .roster = room->roster != NULL ? room->roster->id : 0,
        .match = room->match.id,
        .last_round = room->last_round,
        .last_seq = room->last_seq,
        .locked = room->locked,
        .closed = closed,
    };
    outbox_fact(&game->outbox, (Fact){FACT_ROOM, .room = fact});
}

void journal_seat(const Seat *seat)
{
    Game *game = seat->room->game;
    SeatFact fact = {
        .id = seat->id,
        .room = seat->room->id,
        .pupil = seat->pupil != NULL ? seat->pupil->id : 0,
        .name = keep(game, seat->name),
        .token = keep(game, seat->token),
        .status = seat_status_name(seat->status),
        .more_seconds = seat->profile->more_seconds,
        .rating = seat->profile->rating,
        .skill = skill_fact(&seat->profile->skill),
        .nonce = keep(game, seat->nonce),
        .keepsakes = seat->profile->keepsakes,
    };
    outbox_fact(&game->outbox, (Fact){FACT_SEAT, .seat = fact});
}

void journal_match(const Room *room)
{
    const Match *match = &room->match;
    Outbox *outbox = &room->game->outbox;
    MatchFact fact = {
        .id = match->id,
        .room = room->id,
        .roster = match->roster,
        .mode = mode_of(match->mode)->name,
        .started_at = match->started_at,
        .ended_at = match->ended_at,
        .champion = match->champion != NULL ? match->champion->id : 0,
        .paused = match->paused,
    };
    outbox_fact(outbox, (Fact){FACT_MATCH, .match = fact});
}

void journal_entrant(const Seat *seat)
{
    const Room *room = seat->room;
    const Entrant *entrant = &seat->entrant;
    EntrantFact fact = {
        .match = room->match.id,
        .player = seat->id,
        .first_round = entrant->first_round,
        .table = entrant->table,
        .reached = knockout_name(entrant->reached),
        .semifinal = entrant->semifinal_table,
        .head_start = entrant->head_start,
        .removed = seat->status == SEAT_REMOVED,
        .away_since = entrant->away_since,
        .sits_out = entrant->sits_out,
        .ruling = ruling_name(entrant->ruling),
    };
    if (entrant->team > 0)
        fact.team = keep(room->game, room->match.teams[entrant->team - 1].name);
    outbox_fact(&room->game->outbox, (Fact){FACT_ENTRANT, .entrant = fact});
}

void journal_round(const Room *room)
{
    const Round *round = room->round;
    Outbox *outbox = &room->game->outbox;
    RoundFact fact = {
        .room = room->id,
        .number = round->number,
        .match = round->match,
        .turn = round->turn,
        .practice = round->turn == 0,
        .settings = settings_to_text(&room->rules, outbox_texts(outbox)),
        .target = round->target,
        .stage = room->match.stage,
        .knockout = knockout_name(room->match.knockout),
        .sudden_death = round->sudden_death,
        .opened_at = round->opened_at,
        .limit_ms = round->clock.limit_ms,
        .elapsed_ms = stopwatch_read(&round->clock, room->game->now),
        .outcome = outcome_name(round->outcome),
    };
    outbox_fact(outbox, (Fact){FACT_ROUND, .round = fact});
}

void journal_hand(const Deal *deal)
{
    const Round *round = deal->round;
    Game *game = round->room->game;
    char cards[HAND_TEXT_SIZE];
    hand_format(&deal->study.puzzle.hand, cards);
    HandFact fact = {
        .room = round->room->id,
        .round = round->number,
        .table = deal->table,
        .cards = keep(game, cards),
        .target = deal->study.puzzle.target,
        .edition = edition_info(deal->study.puzzle.edition)->name,
        .solvable = deal->study.solvable,
        .dots = deal->dots,
        .difficulty = deal->study.difficulty,
        .level = deal->level,
        .player = round->sharing == SHARED_BY_NONE ? deal->seats.items[0]->id : 0,
        .opened_ms = deal->opened_ms,
    };
    outbox_fact(&game->outbox, (Fact){FACT_HAND, .hand = fact});
}

void journal_drill(const Seat *seat, const Drill *drill, bool solved)
{
    Game *game = seat->room->game;
    const Puzzle *puzzle = &drill->study.puzzle;
    char cards[HAND_TEXT_SIZE];
    hand_format(&puzzle->hand, cards);
    PracticeFact fact = {
        .player = seat->id,
        .at = drill->dealt_at,
        .edition = edition_info(puzzle->edition)->name,
        .cards = keep(game, cards),
        .target = puzzle->target,
        .dots = drill->study.dots,
        .hand_level = drill->level,
        .tries = drill->misses + solved,
        .hints = drill->hints,
        .elapsed_ms = game->now - drill->dealt_ms,
        .solved = solved,
        .level = skill_level(&seat->profile->skill),
    };
    outbox_fact(&game->outbox, (Fact){FACT_PRACTICE, .practice = fact});
}

void journal_play(const Seat *seat, const Deal *deal)
{
    const Play *play = &seat->play;
    PlayFact fact = {
        .match = deal->round->match,
        .round = deal->round->number,
        .player = seat->id,
        .table = deal->table,
        .from_ms = play->from_ms,
        .until_ms = play->until_ms,
        .ending = ending_name(play->ending),
        .rating_change = play->rating_change,
        .level = skill_level(&seat->profile->skill),
    };
    outbox_fact(&seat->room->game->outbox, (Fact){FACT_PLAY, .play = fact});
}

AttemptFact journal_copy_attempt(const AttemptFact *attempt, Arena *arena)
{
    AttemptFact copy = *attempt;
    const char **texts[] = {&copy.kind,  &copy.typed,   &copy.expr, &copy.result,
                            &copy.value, &copy.message, &copy.slip, &copy.cue};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = arena_copy_text(arena, *texts[i]);
    return copy;
}

void journal_attempt(Game *game, const AttemptFact *attempt)
{
    AttemptFact fact = journal_copy_attempt(attempt, outbox_texts(&game->outbox));
    outbox_fact(&game->outbox, (Fact){FACT_ATTEMPT, .attempt = fact});
}

void journal_change(Game *game, Fact change)
{
    outbox_fact(&game->outbox, change);
}
