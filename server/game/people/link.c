#include "server/game/people/link.h"

Link *link_open(Game *game, LinkId id, uint64_t peer, bool remote)
{
    Link *link = memory_new(1, sizeof *link);
    link->id = id;
    link->peer = peer;
    link->remote = remote;
    index_put(&game->links, id, link);
    return link;
}

Link *link_find(const Game *game, LinkId id)
{
    return index_get(&game->links, id);
}

void link_enter(Link *link, Room *room, Role role, Seat *seat)
{
    link->room = room;
    link->role = role;
    link->place = room->links[role].count;
    ARRAY_PUSH(room->links[role], link);
    room->game->welcomed++;
    shares_add(&room->game->shares, link->peer, +1);
    if (seat != NULL) {
        shares_add(&room->shares, seat->peer, -1);
        shares_add(&room->shares, link->peer, +1);
        seat->peer = link->peer;
        seat->remote = link->remote;
        link->seat = seat;
        link->older = seat->links;
        seat->links = link;
    }
}

void link_leave(Game *game, Link *link)
{
    link->gone = true;
    index_remove(&game->links, link->id);
    ARRAY_PUSH(game->departed, link);
    if (link->role == ROLE_STRANGER)
        return;
    LinkList *peers = &link->room->links[link->role];
    Link *last = peers->items[--peers->count];
    peers->items[link->place] = last;
    last->place = link->place;
    game->welcomed--;
    shares_add(&game->shares, link->peer, -1);
    if (link->seat == NULL)
        return;
    Link **place = &link->seat->links;
    while (*place != link)
        place = &(*place)->older;
    *place = link->older;
    link->seat = NULL;
}

void link_sweep(Game *game)
{
    size_t kept = 0;
    for (size_t i = 0; i < game->departed.count; i++) {
        Link *link = game->departed.items[i];
        if (link->first_waiting != NULL) {
            game->departed.items[kept++] = link;
        } else {
            practice_free(&link->practice);
            free(link->drill);
            free(link->name);
            free(link->site);
            free(link);
        }
    }
    game->departed.count = kept;
}

void link_set_language(Game *game, Link *link, const char *tag)
{
    link->language = words_language(tag);
    link->team_language = tag != NULL ? link->language : game->language;
    if (link->team_language != game->language)
        game->other_languages |= UINT64_C(1) << link->language;
}

void link_share(Game *game, const Link *link, Packet *packet)
{
    outbox_send(&game->outbox, link->id, packet_in_language(packet, link->team_language));
}

void link_give(Game *game, const Link *link, Packet *packet)
{
    if (!link->gone)
        link_share(game, link, packet);
    packet_release(packet);
}

void link_send(Game *game, const Link *link, const Message *message)
{
    link_give(game, link, codec_encode(message));
}

void link_send_error(Game *game, const Link *link, RequestId id, Code code, const Phrase *why)
{
    char text[WORDS_TEXT_SIZE];
    Refusal refusal = {code_name(code), words_say(link->language, why, text, sizeof text)};
    link_send(game, link, &(Message){MESSAGE_ERROR, id, .error = refusal});
}

void link_send_all(Game *game, const LinkList *links, Packet *packet)
{
    for (size_t i = 0; i < links->count; i++)
        link_share(game, links->items[i], packet);
}

void link_send_seat(const Seat *seat, Packet *packet)
{
    for (const Link *link = seat->links; link != NULL; link = link->older)
        link_share(seat->room->game, link, packet);
}
