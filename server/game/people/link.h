/* Links: who is connected, and sending to them. */
#ifndef RACE24_SERVER_GAME_PEOPLE_LINK_H
#define RACE24_SERVER_GAME_PEOPLE_LINK_H

#include "server/game/state/model.h"

Link *link_open(Game *game, LinkId id, uint64_t peer, bool remote);

/* NULL once the link has gone. */
Link *link_find(const Game *game, LinkId id);

/* These only keep the lists; flow/presence.h does what follows for the match. A link that has left
 * stays readable until link_sweep. */
void link_enter(Link *link, Room *room, Role role, Seat *seat);
void link_leave(Game *game, Link *link);

/* Frees the links that have gone and have no request waiting. */
void link_sweep(Game *game);

void link_send(Game *game, const Link *link, const Message *message);
void link_send_error(Game *game, const Link *link, RequestId id, Code code, const Phrase *why);

/* `tag` is that of `hello`, and may be NULL. */
void link_set_language(Game *game, Link *link, const char *tag);

/* Sends a packet, or its translation if it has one for this link. */
void link_share(Game *game, const Link *link, Packet *packet);

/* Sends a packet, and gives up the caller's reference to it. */
void link_give(Game *game, const Link *link, Packet *packet);

/* Sends a packet to each of `links`, or to each link of a seat. */
void link_send_all(Game *game, const LinkList *links, Packet *packet);
void link_send_seat(const Seat *seat, Packet *packet);

#endif
