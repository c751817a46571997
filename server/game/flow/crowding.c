#include "server/game/flow/crowding.h"

#include "server/game/flow/phase.h"
#include "server/game/flow/presence.h"
#include "server/game/people/seat.h"

void crowding_discard(Seat *seat)
{
    seat_set_status(seat, SEAT_REMOVED);
    presence_shut_out(seat, SEAT_DISCARDED);
}

void crowding_sweep(Room *room)
{
    bool had_champion = room->match.champion != NULL;
    presence_forget_seats(room);
    if (had_champion)
        phase_crown_again(room);
}

/* A flood comes after the class, so the newest goes first; but never one with points to lose. */
bool crowding_find_seat(Room *room, const Link *asker)
{
    if (room->seats.count < (size_t)room->game->max_players)
        return true;
    uint64_t giver = shares_giver(&room->shares, asker->peer);
    for (size_t i = room->seats.count; giver != 0 && i-- > 0;) {
        Seat *seat = room->seats.items[i];
        if (seat->peer == giver && seat->entrant.score <= 0) {
            crowding_discard(seat);
            crowding_sweep(room);
            return true;
        }
    }
    return false;
}

static Link *last_link_of(const Game *game, Role role, uint64_t peer)
{
    for (size_t r = 0; r < game->rooms.count; r++) {
        const LinkList *links = &game->rooms.items[r]->links[role];
        for (size_t i = links->count; i-- > 0;)
            if (links->items[i]->peer == peer)
                return links->items[i];
    }
    return NULL;
}

static size_t count_links(const Game *game, Role role)
{
    size_t count = 0;
    for (size_t r = 0; r < game->rooms.count; r++)
        count += game->rooms.items[r]->links[role].count;
    return count;
}

/* Those who only look go before those who play, and a teacher never does. Within one address, only
 * their numbers tell a flood of onlookers from the class. */
static Link *link_to_close(const Game *game, const Link *asker, Role role)
{
    uint64_t giver = shares_giver(&game->shares, asker->peer);
    Link *link = NULL;
    for (Role each = ROLE_GUEST; link == NULL && each <= ROLE_PLAYER; each++) {
        if (giver != 0)
            link = last_link_of(game, each, giver);
        else if (role == ROLE_PLAYER && count_links(game, each) > count_links(game, role) + 1)
            link = last_link_of(game, each, asker->peer);
    }
    return link;
}

bool crowding_find_link(Game *game, const Link *asker, Role role)
{
    if (game->max_links == 0 || game->welcomed < game->max_links)
        return true;
    Link *link = link_to_close(game, asker, role);
    if (link != NULL)
        presence_refuse(game, link, CODE_FULL, PHRASE("error.gave_way"));
    return link != NULL;
}
