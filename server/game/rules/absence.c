#include "server/game/rules/absence.h"

#include "server/game/state/journal.h"

enum { LONG_ABSENCE_MS = 60 * 1000 };

void absence_note_deal(Room *room)
{
    const Game *game = room->game;
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->links == NULL && seat->entrant.first_round != 0 &&
            seat->entrant.away_since == 0) {
            seat->entrant.away_since = most_of(1, game->date - (game->now - seat->offline_since));
            journal_entrant(seat);
        }
    }
}

void absence_end(Seat *seat)
{
    if (seat->entrant.away_since == 0)
        return;
    seat->entrant.away_since = 0;
    journal_entrant(seat);
}

bool absence_is_long(const Seat *seat)
{
    int64_t since = seat->entrant.away_since;
    return since != 0 && seat->room->game->date - since >= LONG_ABSENCE_MS;
}
