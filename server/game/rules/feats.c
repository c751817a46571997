#include "server/game/rules/feats.h"

#include "server/game/people/seat.h"

int feats_streak(const Seat *seat)
{
    const Feats *feats = &seat->entrant.feats;
    return feats->solved_turn >= seat->room->match.turn - 1 ? feats->streak : 0;
}

static void note_solve(Feats *feats, const Attempt *attempt)
{
    feats->streak = feats_streak(attempt->seat) + 1;
    feats->best_streak = (int)most_of(feats->best_streak, feats->streak);
    feats->solved_turn = attempt->round->turn;
    feats->unaided += feats->hinted_hand != attempt->number;
    feats->comebacks += feats->missed_hand == attempt->number;
    feats->calls += attempt->result == RESULT_UNSOLVABLE;
}

void feats_note_attempt(const Attempt *attempt)
{
    Feats *feats = &attempt->seat->entrant.feats;
    if (attempt->round->turn == 0)
        return;
    switch (attempt->result) {
    case RESULT_CORRECT:
    case RESULT_UNSOLVABLE:
        if (attempt->fact.bonus)
            feats->further_methods++;
        else
            note_solve(feats, attempt);
        break;
    case RESULT_WRONG_VALUE:
    case RESULT_WRONG_RULE:
    case RESULT_WRONG_CARDS:
    case RESULT_DIV_ZERO:
    case RESULT_NEAR:
        feats->missed_hand = attempt->number;
        feats->tries++;
        feats->came_near |= attempt->result == RESULT_NEAR;
        break;
    case RESULT_HINT:
        feats->hinted_hand = attempt->number;
        break;
    case RESULT_SKIPPED:
        feats->streak = 0;
        break;
    case RESULT_STEP_RIGHT:
        feats->right_steps++;
        break;
    default:
        break;
    }
}

void feats_note_find(Seat *seat, const Deal *deal, Find *find)
{
    /* Where only one has a hand or may solve it, its method is always theirs alone. */
    const Round *round = seat->room->round;
    if (round->turn == 0 || round->mode->contest || round->mode->own_pace || deal->seats.count == 1)
        return;
    if (find->players == 1) {
        find->finder = seat->id;
        seat->entrant.feats.own_methods++;
    } else if (find->players == 2) {
        Seat *first = seat_with_id(seat->room, find->finder);
        if (first != NULL)
            first->entrant.feats.own_methods--;
    }
}

void feats_keep_bests(Room *room)
{
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        Keepsakes *own = &seat->profile->keepsakes;
        if (seat->entrant.solves <= own->most_solved)
            continue;
        /* A first match has nothing to beat. */
        own->best_match = own->most_solved > 0 ? room->match.id : 0;
        own->most_solved = seat->entrant.solves;
        seat_save_profile(seat);
    }
}
