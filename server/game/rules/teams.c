#include "server/game/rules/teams.h"

#include <stdio.h>
#include <string.h>

#include "protocol/ranking.h"
#include "server/game/people/roster.h"
#include "server/game/rules/rating.h"

/* From 1; or 0 if there is no room for another team. */
static int team_named(Match *match, const char *name)
{
    for (int i = 0; i < match->team_count; i++)
        if (roster_name_key(match->teams[i].name) == roster_name_key(name))
            return i + 1;
    if (match->team_count == TEAMS_MAX)
        return 0;
    match->teams[match->team_count].name = memory_copy_text(name);
    return ++match->team_count;
}

bool teams_join(Seat *seat, const char *name)
{
    Match *match = &seat->room->match;
    seat->entrant.team = team_named(match, name);
    if (seat->entrant.team == 0)
        return false;
    match->teams[seat->entrant.team - 1].members++;
    match->teams[seat->entrant.team - 1].rating += seat->profile->rating;
    return true;
}

static void make_teams(Room *room)
{
    for (int number = 1; room->match.team_count < room->rules.team_count; number++) {
        char key[sizeof "team." + NUMBER_TEXT_SIZE];
        snprintf(key, sizeof key, "team.%d", number);
        team_named(&room->match, words_get(room->game->language, key));
    }
}

/* The smallest team, and of those the weakest. */
static const Team *neediest(const Match *match)
{
    const Team *best = &match->teams[0];
    for (const Team *team = best + 1; team < match->teams + match->team_count; team++)
        if (team->members != best->members ? team->members < best->members
                                           : team->rating < best->rating)
            best = team;
    return best;
}

/* Of those who have been enrolled. */
static void sum_up(const Room *room, TeamSum sums[TEAMS_MAX])
{
    for (size_t i = 0; room->match.team_count > 0 && i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        const Entrant *entrant = &seat->entrant;
        if (entrant->team > 0 && entrant->first_round != 0 && seat->status != SEAT_REMOVED)
            team_sum_add(&sums[entrant->team - 1], entrant->score, entrant->head_start);
    }
}

/* A newcomer starts from the team's mean, so that rounds that they never had do not lower it. */
static void give_head_starts(const Room *room, const SeatList *seats)
{
    TeamSum sums[TEAMS_MAX] = {{0}};
    sum_up(room, sums);
    for (size_t i = 0; i < seats->count; i++) {
        Entrant *entrant = &seats->items[i]->entrant;
        if (entrant->first_round == 0)
            entrant->head_start = team_sum_mean(&sums[entrant->team - 1]);
    }
}

void teams_assign(Room *room, SeatList *seats)
{
    if (room->rules.teams == TEAMS_OFF)
        return;
    for (size_t i = 0; room->rules.teams == TEAMS_GROUPS && i < seats->count; i++) {
        const Pupil *pupil = seats->items[i]->pupil;
        if (pupil != NULL && pupil->group != NULL)
            teams_join(seats->items[i], pupil->group);
    }
    if (room->rules.teams == TEAMS_AUTO || room->match.team_count == 0)
        make_teams(room);
    seat_list_sort(seats, rating_compare);
    for (size_t i = 0; i < seats->count; i++)
        if (seats->items[i]->entrant.team == 0)
            teams_join(seats->items[i], neediest(&room->match)->name);
    give_head_starts(room, seats);
}

static int by_score(const void *a, const void *b)
{
    const TeamScore *first = a, *second = b;
    int order = order_of(second->mean_tenths, first->mean_tenths);
    return order != 0 ? order : strcmp(first->name, second->name);
}

int teams_score(const Room *room, TeamScore out[TEAMS_MAX])
{
    TeamSum sums[TEAMS_MAX] = {{0}};
    sum_up(room, sums);
    int count = 0;
    for (int i = 0; i < room->match.team_count; i++)
        if (sums[i].players > 0)
            out[count++] =
                (TeamScore){room->match.teams[i].name, team_sum_tenths(&sums[i]), sums[i].players};
    qsort(out, (size_t)count, sizeof *out, by_score);
    return count;
}
