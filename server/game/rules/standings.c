#include "server/game/rules/standings.h"

#include "server/game/rules/teams.h"

/* The points that count where a knockout player has got to. */
static int64_t knockout_score(const Entrant *entrant)
{
    if (entrant->reached == KNOCKOUT_FINAL)
        return entrant->stage_score;
    return entrant->reached == KNOCKOUT_SEMIFINAL ? entrant->semifinal_score : 0;
}

int standings_compare(const Seat *a, const Seat *b)
{
    const Seat *champion = a->room->match.champion;
    const Entrant *first = &a->entrant, *second = &b->entrant;
    const int orders[] = {
        order_of(b == champion, a == champion),
        order_of(second->reached, first->reached),
        order_of(knockout_score(second), knockout_score(first)),
        order_of(second->score, first->score),
        order_of(second->solves, first->solves),
        order_of(first->solving_ms, second->solving_ms),
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return order_of(a->id, b->id);
}

static void offer_leader(Standings *standings, const Seat *seat)
{
    int place = standings->leader_count;
    if (place < LEADERS_SHOWN)
        standings->leader_count++;
    for (; place > 0 && standings_compare(seat, standings->leaders[place - 1]) < 0; place--)
        if (place < LEADERS_SHOWN)
            standings->leaders[place] = standings->leaders[place - 1];
    if (place < LEADERS_SHOWN)
        standings->leaders[place] = seat;
}

const Standings *standings_of(Room *room)
{
    Standings *standings = &room->standings;
    if (standings->fresh)
        return standings;
    *standings = (Standings){.fresh = true};
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        if (seat->status == SEAT_REMOVED)
            continue;
        standings->total += seat->entrant.score;
        /* Those with nothing yet are the bottom ranks, which are never shown. */
        if (seat->entrant.score > 0 || seat == room->match.champion)
            offer_leader(standings, seat);
    }
    standings->team_count = teams_score(room, standings->teams);
    return standings;
}
