#include "server/game/views/history.h"

#include "server/game/people/link.h"
#include "server/game/views/view.h"

typedef ARRAY(const Attempt *) Picked;

static AttemptList list_of(const Picked *picked)
{
    return (AttemptList){picked->items, picked->count};
}

/* A class gets all of an ordinary round; a crowd the least that it may be sent. */
static size_t entries_shown(const Room *room)
{
    return room->online <= CROWD ? CLASS_HISTORY_SHOWN : HISTORY_SHOWN;
}

static void reverse(Picked *picked)
{
    for (size_t low = 0, high = picked->count; low + 1 < high; low++, high--) {
        const Attempt *moved = picked->items[low];
        picked->items[low] = picked->items[high - 1];
        picked->items[high - 1] = moved;
    }
}

/* The current round's attempts after `seq`. Earlier rounds have none: closing sends them all. */
static AttemptList attempts_after(const Round *round, int64_t seq)
{
    size_t first = round->attempts.count;
    while (first > 0 && round->attempts.items[first - 1]->fact.seq > seq)
        first--;
    size_t count = round->attempts.count - first;
    return (AttemptList){count > 0 ? round->attempts.items + first : NULL, count};
}

/* The end of `attempts` that holds the latest `most` that everyone may see. */
static AttemptList latest(AttemptList attempts, size_t most)
{
    size_t first = attempts.count;
    for (; first > 0 && most > 0; first--)
        most -= view_shows(attempts.items[first - 1], NULL);
    return first == 0 ? attempts : (AttemptList){attempts.items + first, attempts.count - first};
}

static void send_to_hosts(Room *room, const LinkList *hosts, AttemptList attempts)
{
    for (size_t sent = 0; hosts->count > 0 && sent < attempts.count; sent += HOST_ROWS_A_MESSAGE) {
        size_t count = (size_t)least_of((int64_t)(attempts.count - sent), HOST_ROWS_A_MESSAGE);
        Packet *packet = view_host_history((AttemptList){attempts.items + sent, count});
        link_send_all(room->game, hosts, packet);
        packet_release(packet);
    }
}

static void send_to_seat(const Seat *seat, AttemptList attempts)
{
    Packet *packet = seat->links != NULL ? view_history(attempts, seat) : NULL;
    if (packet != NULL)
        link_send_seat(seat, packet);
    packet_release(packet);
}

/* One packet serves all but the authors, whose own entries it would otherwise blank out. */
static void send_to_all(Room *room, AttemptList attempts)
{
    const LinkList *players = &room->links[ROLE_PLAYER];
    uint64_t mark = ++room->history_sendings;
    for (size_t i = 0; i < attempts.count; i++) {
        Seat *author = attempts.items[i]->seat;
        if (author->history_mark != mark && view_shows(attempts.items[i], author)) {
            author->history_mark = mark;
            send_to_seat(author, attempts);
        }
    }
    Packet *shared = view_history(attempts, NULL);
    if (shared == NULL)
        return;
    for (size_t i = 0; i < players->count; i++)
        if (players->items[i]->seat->history_mark != mark)
            outbox_send(&room->game->outbox, players->items[i]->id, shared);
    link_send_all(room->game, &room->links[ROLE_SCREEN], shared);
    packet_release(shared);
}

/* Sends what is new to hosts and authors, and then `for_all` to everyone. */
static void send(Room *room, AttemptList for_all)
{
    AttemptList news = attempts_after(room->round, room->seq_told_own);
    int64_t covered = for_all.count > 0 ? for_all.items[0]->fact.seq : GAME_NEVER;
    room->seq_told_own = room->last_seq;
    send_to_hosts(room, &room->links[ROLE_HOST], news);
    for (size_t i = 0; i < news.count && news.items[i]->fact.seq < covered; i++)
        send_to_seat(news.items[i]->seat, (AttemptList){&news.items[i], 1});
    send_to_all(room, for_all);
}

void history_send_news(Room *room, bool to_all)
{
    AttemptList for_all = {0};
    if (room->round == NULL)
        return;
    if (to_all && !room->round->mode->own_pace) {
        for_all = latest(attempts_after(room->round, room->seq_told_all), entries_shown(room));
        room->seq_told_all = room->last_seq;
    }
    send(room, for_all);
}

void history_send_answers(Room *room)
{
    room->seq_told_all = room->last_seq;
    AttemptList all = latest(attempts_after(room->round, 0), entries_shown(room));
    send(room, room->round->mode->own_pace ? (AttemptList){0} : all);
}

void history_send_names(Room *room)
{
    Picked picked = {0};
    for (const Round *round = room->round; round != NULL; round = round->older) {
        for (size_t i = round->attempts.count; i > 0 && picked.count < entries_shown(room); i--) {
            const Attempt *attempt = round->attempts.items[i - 1];
            if (attempt->seat->name_stale && view_names_author(attempt) &&
                view_shows(attempt, NULL) && attempt->fact.seq <= room->seq_told_all)
                ARRAY_PUSH(picked, attempt);
        }
    }
    reverse(&picked);
    send_to_all(room, list_of(&picked));
    free(picked.items);
    for (size_t i = 0; i < room->seats.count; i++)
        room->seats.items[i]->name_stale = false;
}

/* The latest attempts of the kept rounds; and of the current one, all of the player's own, and
 * for a host all there are. */
static Picked pick_recent(const Link *link)
{
    const Room *room = link->room;
    bool host = link->role == ROLE_HOST;
    size_t places = entries_shown(room);
    int own_left = link->seat != NULL ? link->seat->play.attempts : 0;
    Picked picked = {0};
    for (const Round *round = room->round; round != NULL; round = round->older) {
        bool whole = host && round == room->round;
        for (size_t i = round->attempts.count; i > 0 && (places > 0 || own_left > 0 || whole);
             i--) {
            const Attempt *attempt = round->attempts.items[i - 1];
            bool own = attempt->seat == link->seat;
            own_left -= own;
            if (whole || own || (places > 0 && (host || view_shows(attempt, NULL))))
                ARRAY_PUSH(picked, attempt);
            places -= places > 0 && view_shows(attempt, NULL);
        }
    }
    reverse(&picked);
    return picked;
}

void history_send_recent(Link *link)
{
    Room *room = link->room;
    Picked picked = pick_recent(link);
    Packet *packet = NULL;
    if (link->role == ROLE_HOST && picked.count > 0)
        send_to_hosts(room, &(LinkList){&link, 1, 1}, list_of(&picked));
    else if ((packet = view_history(list_of(&picked), link->seat)) != NULL)
        link_give(room->game, link, packet);
    else
        link_send(room->game, link, &(Message){.type = MESSAGE_HISTORY});
    free(picked.items);
}
