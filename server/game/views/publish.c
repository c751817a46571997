#include "server/game/views/publish.h"

#include "server/game/people/link.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/levels.h"
#include "server/game/rules/round.h"
#include "server/game/views/end_card.h"
#include "server/game/views/history.h"
#include "server/game/views/view.h"

enum { CAN_WAIT = STALE_PROGRESS | STALE_HISTORY | STALE_GRID | STALE_ALL_ROWS | STALE_DOOR };

/* `seat` is NULL for an onlooker. */
typedef Packet *DealViewer(Room *room, const Seat *seat);

/* One who sits down during the reveal has not played, and must not change what the room sees. */
static bool is_played(const Deal *deal)
{
    for (size_t i = 0; i < deal->seats.count; i++)
        if (deal->round->outcome == OUTCOME_OPEN || deal->seats.items[i]->play.faced)
            return true;
    return false;
}

/* Onlookers and watchers are shown the first deal that anybody plays, unless hands are hidden. NULL
 * in the lobby. */
static const Deal *deal_shown(const Room *room, const Seat *seat)
{
    const Deal *own = seat != NULL ? deal_of(seat) : NULL;
    const Round *round = room->round;
    if (own != NULL || round == NULL || round_hides_hands(round))
        return own;
    for (size_t i = 0; i < round->deals.count; i++)
        if (is_played(&round->deals.items[i]))
            return &round->deals.items[i];
    return &round->deals.items[0];
}

static Packet *state_of(Room *room, const Seat *seat)
{
    const Deal *deal = deal_shown(room, seat);
    return deal == NULL && seat != NULL ? view_state_without_hand(room) : view_state(room, deal);
}

static Packet *wall_of(Room *room, const Seat *seat)
{
    const Deal *deal = deal_shown(room, seat);
    return deal != NULL ? view_wall(deal, 0, 0) : NULL;
}

static bool gets_board(const Seat *seat)
{
    const Room *room = seat->room;
    return view_is_watching(seat) ||
           (room->phase == PHASE_OVER && room->match.knockout >= KNOCKOUT_SEMIFINAL);
}

static void send_to_onlookers(Room *room, Packet *packet)
{
    link_send_all(room->game, &room->links[ROLE_SCREEN], packet);
    link_send_all(room->game, &room->links[ROLE_HOST], packet);
}

/* Gives everyone the view of their own deal, each encoded once. */
static void send_by_deal(Room *room, DealViewer *view)
{
    const LinkList *players = &room->links[ROLE_PLAYER];
    Packet *general = view(room, NULL);
    if (room->round == NULL || room->round->sharing == SHARED_BY_ROOM) {
        link_send_all(room->game, players, general);
    } else {
        size_t count = 1 + room->round->deals.count; /* the first is for those who have none */
        Packet **packets = memory_new(count, sizeof(Packet *));
        for (size_t i = 0; i < players->count; i++) {
            const Seat *seat = players->items[i]->seat;
            Packet **packet = &packets[deal_of(seat) != NULL ? seat->play.table : 0];
            if (*packet == NULL)
                *packet = view(room, seat);
            if (*packet != NULL)
                link_share(room->game, players->items[i], *packet);
        }
        for (size_t i = 0; i < count; i++)
            packet_release(packets[i]);
        free(packets);
    }
    if (general != NULL)
        send_to_onlookers(room, general);
    packet_release(general);
}

static int by_hand(const void *a, const void *b)
{
    uint64_t first = hand_key(&(*(const Deal *const *)a)->study.puzzle.hand),
             second = hand_key(&(*(const Deal *const *)b)->study.puzzle.hand);
    return (first > second) - (first < second);
}

/* The wall of each band's hand that somebody had, in an order that tells nothing of their levels.
 */
static void send_bands_walls(Room *room, const LinkList *links)
{
    const Deal *deals[BAND_COUNT];
    int count = 0;
    for (size_t i = 0; i < room->round->deals.count && i < BAND_COUNT; i++) {
        const Deal *deal = &room->round->deals.items[i];
        bool had = false;
        for (size_t s = 0; s < deal->seats.count; s++)
            had |= deal->seats.items[s]->play.faced;
        if (had)
            deals[count++] = deal;
    }
    qsort(deals, (size_t)count, sizeof(const Deal *), by_hand);
    for (int i = 0; i < count; i++) {
        Packet *wall = view_wall(deals[i], i + 1, count);
        link_send_all(room->game, links, wall);
        packet_release(wall);
    }
}

static void send_board(Room *room)
{
    const LinkList *players = &room->links[ROLE_PLAYER];
    bool watchers = room->round != NULL && room->round->mode->at_tables;
    if (!watchers && room->links[ROLE_SCREEN].count + room->links[ROLE_HOST].count == 0)
        return;
    Packet *board = view_board(room);
    send_to_onlookers(room, board);
    for (size_t i = 0; watchers && i < players->count; i++)
        if (gets_board(players->items[i]->seat))
            outbox_send(&room->game->outbox, players->items[i]->id, board);
    packet_release(board);
}

static void send_state(Room *room)
{
    send_by_deal(room, state_of);
    send_board(room);
    room->stale &= ~(unsigned)(STALE_STATE | STALE_PROGRESS | STALE_DEALS | STALE_TALLY);
    for (size_t i = 0; room->round != NULL && i < room->round->deals.count; i++)
        room->round->deals.items[i].stale = false;
}

/* A claim or a taken card matters to its table at once, however large the room. */
static void send_stale_deals(Room *room)
{
    for (size_t i = 0; i < room->round->deals.count; i++) {
        Deal *deal = &room->round->deals.items[i];
        if (!deal->stale)
            continue;
        deal->stale = false;
        Packet *state = view_state(room, deal);
        for (size_t s = 0; s < deal->seats.count; s++)
            link_send_seat(deal->seats.items[s], state);
        packet_release(state);
    }
}

/* In a sprint each player's state is their own, and is dear to send to all. They get the class's
 * tally with each hand, and otherwise at intervals, so that their traffic is the same in any room.
 */
static void send_sprint_progress(Room *room)
{
    Packet *state = view_state(room, NULL);
    send_to_onlookers(room, state);
    packet_release(state);
    send_board(room);
    room->stale |= STALE_TALLY;
}

static void send_states(Room *room, unsigned sending)
{
    int64_t now = room->game->now;
    bool sprints = room->phase == PHASE_ROUND && room->round->mode->own_pace;
    bool tally_due =
        ((sending & STALE_PROGRESS) || (sending & STALE_TALLY)) && now >= room->tally_at;
    if ((sending & STALE_STATE) || tally_due || ((sending & STALE_PROGRESS) && !sprints)) {
        send_state(room);
        if (sprints)
            room->tally_at =
                now + least_of(room->online * (int64_t)TALLY_MS_A_PLAYER, TALLY_EVERY_MAX_MS);
        return;
    }
    if (sending & STALE_DEALS)
        send_stale_deals(room);
    if (sending & STALE_PROGRESS)
        send_sprint_progress(room);
}

static void send_yous(Room *room)
{
    for (size_t i = 0; i < room->stale_yous.count; i++) {
        Seat *seat = room->stale_yous.items[i];
        seat->you_stale = false;
        if (seat->links == NULL)
            continue;
        Packet *you = view_you(seat);
        link_send_seat(seat, you);
        packet_release(you);
    }
    room->stale_yous.count = 0;
}

static void send_rows(Room *room, const LinkList *hosts, const SeatList *seats, bool reset)
{
    for (size_t sent = 0; hosts->count > 0 && (reset || sent < seats->count); reset = false) {
        size_t count = (size_t)least_of((int64_t)(seats->count - sent), HOST_ROWS_A_MESSAGE);
        Packet *rows = view_seats(count > 0 ? seats->items + sent : NULL, count, reset);
        link_send_all(room->game, hosts, rows);
        packet_release(rows);
        sent += count;
    }
}

static void send_grid(Room *room)
{
    bool all = room->stale & STALE_ALL_ROWS;
    send_rows(room, &room->links[ROLE_HOST], all ? &room->seats : &room->stale_rows, all);
    for (size_t i = 0; i < room->stale_rows.count; i++)
        room->stale_rows.items[i]->row_stale = false;
    room->stale_rows.count = 0;
}

static void send_door(Room *room)
{
    if (room->links[ROLE_GUEST].count == 0)
        return;
    Packet *door = view_door(room);
    link_send_all(room->game, &room->links[ROLE_GUEST], door);
    packet_release(door);
}

static int64_t progress_interval(const Room *room)
{
    return room->online <= CROWD ? 0 : least_of(room->online, PROGRESS_EVERY_MAX_MS);
}

int64_t publish_deadline(const Room *room)
{
    return least_of(room->stale & CAN_WAIT ? room->progress_at : GAME_NEVER,
                    room->stale & STALE_TALLY ? room->tally_at : GAME_NEVER);
}

void publish_room(Room *room)
{
    unsigned stale = room->stale;
    if (stale == 0)
        return;
    bool due = (stale & CAN_WAIT) && room->game->now >= room->progress_at;
    unsigned sending = due ? stale : stale & ~(unsigned)CAN_WAIT;
    send_states(room, sending);
    send_yous(room);
    for (size_t i = 0; (stale & STALE_END_CARDS) && i < room->links[ROLE_PLAYER].count; i++)
        end_card_send(room->links[ROLE_PLAYER].items[i]);
    if (stale & STALE_HISTORY)
        history_send_news(room, due);
    if (stale & STALE_NAMES)
        history_send_names(room);
    if (sending & STALE_GRID)
        send_grid(room);
    if (sending & STALE_DOOR)
        send_door(room);
    for (size_t i = 0; (sending & STALE_CONSOLE) && i < room->links[ROLE_HOST].count; i++) {
        const Link *host = room->links[ROLE_HOST].items[i];
        link_give(room->game, host, view_console(room, host->language));
    }
    room->stale &= ~sending | STALE_TALLY;
    if (due)
        room->progress_at = room->game->now + progress_interval(room);
}

void publish_deal(Room *room)
{
    room->progress_at = room->game->now + progress_interval(room);
    publish_room(room);
}

static void send_walls(Room *room)
{
    if (!room->round->mode->own_pace)
        send_by_deal(room, wall_of);
    if (room->round->sharing == SHARED_BY_BAND) {
        send_bands_walls(room, &room->links[ROLE_SCREEN]);
        send_bands_walls(room, &room->links[ROLE_HOST]);
    }
}

void publish_answers(Room *room)
{
    send_state(room);
    send_yous(room);
    history_send_answers(room);
    send_walls(room);
}

void publish_afresh(Room *room)
{
    for (size_t i = 0; i < room->seats.count; i++)
        seat_touch(room->seats.items[i]);
    send_rows(room, &room->links[ROLE_HOST], &room->seats, true);
    if (room->round != NULL && !round_is_open(room))
        send_walls(room);
    room->standings.fresh = false;
    room->stale &= ~(unsigned)(STALE_DEALS | STALE_ALL_ROWS);
    room->stale |= STALE_STATE | STALE_CONSOLE | STALE_DOOR;
}

void publish_welcome(Link *link)
{
    Room *room = link->room;
    Game *game = room->game;
    const Seat *seat = link->seat;
    Welcome welcome = {.version = PROTOCOL_VERSION, .room = room->code};
    if (seat != NULL)
        welcome = (Welcome){PROTOCOL_VERSION, room->code, seat->id, seat_public_name(seat),
                            .token = seat->token};
    if (link->gets_pass)
        welcome.key = game->gate.pass;
    link_send(game, link, &(Message){MESSAGE_WELCOME, .welcome = welcome});
}

void publish_snapshot(Link *link)
{
    Room *room = link->room;
    Game *game = room->game;
    const Seat *seat = link->seat;
    if (link->role == ROLE_GUEST) {
        link_give(game, link, view_door(room));
        return;
    }
    link_give(game, link, state_of(room, seat));
    if (seat != NULL)
        link_give(game, link, view_you(seat));
    history_send_recent(link);
    bool walls = room->round != NULL && !round_is_open(room) && !room->round->mode->own_pace;
    if (walls && seat == NULL && room->round->sharing == SHARED_BY_BAND)
        send_bands_walls(room, &(LinkList){&link, 1, 1});
    else if (walls && deal_shown(room, seat) != NULL)
        link_give(game, link, wall_of(room, seat));
    end_card_send(link);
    if (seat == NULL || gets_board(seat))
        link_give(game, link, view_board(room));
    if (link->role == ROLE_HOST) {
        link_give(game, link, view_console(room, link->language));
        send_rows(room, &(LinkList){&link, 1, 1}, &room->seats, true);
    }
}
