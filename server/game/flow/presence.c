#include "server/game/flow/presence.h"

#include "server/game/flow/pace.h"
#include "server/game/flow/phase.h"
#include "server/game/people/link.h"
#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/match.h"
#include "server/game/rules/outage.h"
#include "server/game/rules/round.h"
#include "server/game/rules/sprint.h"
#include "server/game/state/journal.h"
#include "server/game/views/publish.h"

static void note_presence(Seat *seat, int step, const char *notice)
{
    Room *room = seat->room;
    room->online += step;
    room->stale |= STALE_PROGRESS;
    deal_note_presence(seat);
    seat_touch(seat);
    if (room->online <= CROWD && !room->game->stopping)
        room_notice(room->game, room, PHRASE(notice, seat_public_name(seat), room->online));
}

static void player_came(Seat *seat)
{
    Room *room = seat->room;
    match_enrol(seat);
    round_admit(seat);
    note_presence(seat, +1, "notice.came");
    sprint_serve(seat);
    pace_note_arrival(room);
}

static void player_went(Seat *seat, int64_t silent_ms)
{
    Room *room = seat->room;
    seat->offline_since = room->game->now;
    seat->left_in_round = room->last_round;
    note_presence(seat, -1, "notice.went");
    outage_note_drop(seat, silent_ms);
    pace_note_drop(room, silent_ms);
}

void presence_enter(Link *link, Room *room, Role role, Seat *seat)
{
    link_enter(link, room, role, seat);
    /* First, as an arrival can close a round, which everyone is told at once. */
    publish_welcome(link);
    int count = 1;
    Link *oldest = link;
    for (; oldest->older != NULL; oldest = oldest->older)
        count++;
    if (seat != NULL)
        seat_touch_row(seat);
    if (seat != NULL && count == 1)
        player_came(seat);
    else if (count > SEAT_LINKS_MAX)
        presence_refuse(room->game, oldest, CODE_REPLACED, PHRASE("error.replaced"));
    publish_snapshot(link);
}

void presence_leave(Game *game, Link *link)
{
    Seat *seat = link->seat;
    if (link->gone)
        return;
    link_leave(game, link);
    if (seat != NULL)
        seat_touch_row(seat);
    if (seat != NULL && seat->links == NULL)
        player_went(seat, link->silent_ms);
}

void presence_close(Game *game, Link *link)
{
    outbox_close(&game->outbox, link->id);
    presence_leave(game, link);
}

void presence_refuse(Game *game, Link *link, Code code, Phrase why)
{
    link_send_error(game, link, (RequestId){0}, code, &why);
    presence_close(game, link);
}

void presence_shut_out(Seat *seat, SeatStatus status)
{
    static const char *const farewells[] = {
        [SEAT_RELEASED] = "error.released",
        [SEAT_REMOVED] = "error.removed",
        [SEAT_RETIRED] = "error.retired",
        [SEAT_DISCARDED] = "error.bad_token",
    };
    Code code = status == SEAT_REMOVED ? CODE_REMOVED : CODE_BAD_TOKEN;
    while (seat->links != NULL)
        presence_refuse(seat->room->game, seat->links, code, PHRASE(farewells[status]));
    seat_set_status(seat, status);
}

void presence_give_seat(Seat *seat, Pupil *pupil)
{
    Seat *other = roster_held_seat(pupil);
    if (other != NULL && other != seat && other->status == SEAT_ACTIVE &&
        seat->status == SEAT_ACTIVE)
        presence_shut_out(seat->links != NULL && other->links == NULL ? other : seat,
                          SEAT_RELEASED);
    seat_give_to(seat, pupil);
}

static bool has_gone(const Seat *seat)
{
    return seat != NULL && seat->status >= SEAT_RETIRED;
}

static void drop_gone(SeatList *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!has_gone(list->items[i]))
            list->items[kept++] = list->items[i];
    list->count = kept;
}

static void take_gone_out_of_match(Room *room)
{
    attempt_forget_retired(room);
    for (size_t i = 0; room->round != NULL && i < room->round->deals.count; i++) {
        Deal *deal = &room->round->deals.items[i];
        drop_gone(&deal->seats);
        if (has_gone(deal->winner))
            deal->winner = NULL;
        if (has_gone(deal->hold.seat))
            deal->hold.seat = NULL;
    }
    if (has_gone(room->match.champion)) {
        room->match.champion = NULL;
        journal_match(room);
    }
}

void presence_forget_seats(Room *room)
{
    take_gone_out_of_match(room);
    drop_gone(&room->stale_yous);
    drop_gone(&room->stale_rows);
    size_t kept = 0;
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (!has_gone(seat)) {
            room->seats.items[kept++] = seat;
            continue;
        }
        if (seat->play.solved && !room->round->mode->own_pace)
            room->round->solved--;
        if (seat->play.solved && deal_of(seat) != NULL)
            deal_of(seat)->solved--;
        seat_free(seat);
    }
    room->seats.count = kept;
    room->standings.fresh = false;
    room->stale |= STALE_PROGRESS | STALE_GRID | STALE_ALL_ROWS;
    journal_room(room, false);
}

static void free_seats(Room *room)
{
    match_forget(room);
    for (size_t i = 0; i < room->seats.count; i++)
        seat_free(room->seats.items[i]);
    room->seats.count = room->stale_yous.count = room->stale_rows.count = 0;
}

void presence_free_room(Room *room)
{
    Game *game = room->game;
    ARRAY_REMOVE(game->rooms, room);
    for (size_t i = 0; i < game->departed.count; i++)
        if (game->departed.items[i]->room == room)
            game->departed.items[i]->room = NULL;

    free_seats(room);
    free(room->seats.items);
    free(room->stale_yous.items);
    free(room->stale_rows.items);
    index_free(&room->seats_by_name);
    shares_free(&room->shares);

    for (int role = 0; role < ROLE_COUNT; role++)
        free(room->links[role].items);
    free(room->title);
    free(room->qr);
    free(room);
}

void presence_new_lesson(Room *room)
{
    phase_end_match(room);
    for (size_t i = 0; i < room->seats.count; i++)
        presence_shut_out(room->seats.items[i], SEAT_RETIRED);
    free_seats(room);
    room->locked = false;
    journal_room(room, false);
    publish_afresh(room);
}
