#include "server/game/rules/drill.h"

#include <string.h>

#include "server/game/people/seat.h"
#include "server/game/rules/levels.h"
#include "server/game/state/journal.h"

/* NULL if the seat has gone, or has been removed. */
static Seat *seat_of(const Link *link)
{
    Seat *seat = link->drill != NULL ? seat_with_token(link->room->game, link->drill->token) : NULL;
    return seat != NULL && seat->status == SEAT_ACTIVE ? seat : NULL;
}

static bool is_about(const Link *link, const Puzzle *puzzle)
{
    const Puzzle *own = seat_of(link) != NULL ? &link->drill->study.puzzle : NULL;
    return own != NULL && hand_same(&own->hand, &puzzle->hand) && own->target == puzzle->target &&
           own->edition == puzzle->edition && own->rules.banned == puzzle->rules.banned;
}

static void end(Link *link, bool solved)
{
    const Drill *drill = link->drill;
    Seat *seat = seat_of(link);
    if (seat != NULL && (solved || drill->misses + drill->hints > 0)) {
        int64_t ms = seat->room->game->now - drill->dealt_ms;
        levels_learn(seat, &(Performance){drill->level, &drill->study.puzzle, solved, ms,
                                          drill->hints, drill->misses, .in_sprint = false});
        journal_drill(seat, drill, solved);
    }
    free(link->drill);
    link->drill = NULL;
}

void drill_abandon(Link *link)
{
    if (link->drill != NULL)
        end(link, false);
}

void drill_begin(Link *link, const Seat *seat, const Study *study, int level)
{
    const Game *game = seat->room->game;
    drill_abandon(link);
    link->drill = memory_new(1, sizeof *link->drill);
    *link->drill =
        (Drill){.study = *study, .level = level, .dealt_at = game->date, .dealt_ms = game->now};
    memcpy(link->drill->token, seat->token, TOKEN_SIZE);
}

void drill_note_answer(Link *link, const Puzzle *puzzle, JudgeResult result)
{
    if (!is_about(link, puzzle) || result == JUDGE_INVALID)
        return;
    if (result == JUDGE_CORRECT) {
        end(link, true);
    } else if (link->drill->misses < PLAYER_ATTEMPTS_MAX) {
        link->drill->misses++;
        journal_drill(seat_of(link), link->drill, false);
    }
}

void drill_note_hint(Link *link, const Puzzle *puzzle)
{
    if (!is_about(link, puzzle) || link->drill->hints >= PLAYER_HINTS_MAX)
        return;
    link->drill->hints++;
    journal_drill(seat_of(link), link->drill, false);
}

void drill_note_shown(Link *link, const Puzzle *puzzle)
{
    drill_note_hint(link, puzzle);
    if (is_about(link, puzzle))
        end(link, false);
}
