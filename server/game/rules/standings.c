#include "server/game/rules/standings.h"

#include "protocol/ranking.h"
#include "server/game/rules/sprint.h"
#include "server/game/rules/teams.h"

/* The points that count where a knockout player has got to. */
static int64_t knockout_score(const Entrant *entrant)
{
    if (entrant->reached == KNOCKOUT_FINAL)
        return entrant->stage_score;
    return entrant->reached == KNOCKOUT_SEMIFINAL ? entrant->semifinal_score : 0;
}

static Merit merit_of(const Seat *seat)
{
    const Entrant *entrant = &seat->entrant;
    return (Merit){
        .removed = seat->status == SEAT_REMOVED,
        .champion = seat == seat->room->match.champion,
        .reached = (int)entrant->reached,
        .stage_score = knockout_score(entrant),
        .score = entrant->score,
        .solves = entrant->solves,
        .solving_ms = entrant->solving_ms,
        .player = seat->id,
    };
}

int standings_compare(const Seat *a, const Seat *b)
{
    Merit first = merit_of(a), second = merit_of(b);
    return merit_compare(&first, &second);
}

static bool are_level(const Seat *a, const Seat *b)
{
    Merit first = merit_of(a), second = merit_of(b);
    return merit_is_level(&first, &second);
}

/* Those with nothing yet are the bottom ranks, which are never shown. */
static bool may_lead(const Seat *seat)
{
    return seat->status != SEAT_REMOVED &&
           (seat->entrant.score > 0 || seat == seat->room->match.champion);
}

static void offer_leader(Standings *standings, const Seat *seat)
{
    enum { MOST = COUNT_OF(standings->leaders) };
    int place = standings->leader_count;
    if (place < MOST)
        standings->leader_count++;
    for (; place > 0 && standings_compare(seat, standings->leaders[place - 1]) < 0; place--)
        if (place < MOST)
            standings->leaders[place] = standings->leaders[place - 1];
    if (place < MOST)
        standings->leaders[place] = seat;
}

/* Past the leaders, keeps only those who share the last one's place, and counts any that do not
 * fit. */
static void cut_after_ties(const Room *room, Standings *standings)
{
    if (standings->leader_count <= LEADERS_SHOWN)
        return;
    const Seat *last = standings->leaders[LEADERS_SHOWN - 1];
    while (!are_level(last, standings->leaders[standings->leader_count - 1]))
        standings->leader_count--;
    if (standings->leader_count < LEADERS_SHOWN + TIED_SHOWN)
        return;
    last = standings->leaders[standings->leader_count - 1];
    for (size_t i = 0; i < room->seats.count; i++)
        standings->more_tied += are_level(last, room->seats.items[i]) &&
                                standings_compare(last, room->seats.items[i]) < 0;
}

/* A finalist who has not scored is not shown, but still holds a place above the others. */
static void rank_leaders(const Room *room, Standings *standings)
{
    for (int i = 0; i < standings->leader_count; i++) {
        bool shared = i > 0 && are_level(standings->leaders[i], standings->leaders[i - 1]);
        standings->ranks[i] = shared ? standings->ranks[i - 1] : i + 1;
    }
    for (size_t s = 0; room->match.knockout >= KNOCKOUT_SEMIFINAL && s < room->seats.count; s++) {
        const Seat *seat = room->seats.items[s];
        for (int i = 0; !may_lead(seat) && i < standings->leader_count; i++)
            standings->ranks[i] += standings_compare(seat, standings->leaders[i]) < 0;
    }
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
        standings->solves += seat->entrant.solves;
        standings->finished +=
            room->round != NULL && room->round->mode->own_pace && sprint_is_finished(seat);
        standings->entrants += seat->entrant.first_round != 0;
        if (may_lead(seat))
            offer_leader(standings, seat);
    }
    cut_after_ties(room, standings);
    rank_leaders(room, standings);
    standings->team_count = teams_score(room, standings->teams);
    return standings;
}
