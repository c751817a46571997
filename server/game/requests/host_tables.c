/* The teacher's rulings in a match at tables. */
#include "server/game/flow/phase.h"
#include "server/game/people/seat.h"
#include "server/game/requests/handlers.h"
#include "server/game/rules/knockout.h"
#include "server/game/rules/round.h"
#include "server/game/rules/seating.h"

/* NULL once the request has been refused. */
static Seat *player_meant(Request *request, int64_t player)
{
    Seat *seat = seat_with_id(request->room, player);
    if (seat != NULL && seat->status != SEAT_REMOVED)
        return seat;
    request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_player"));
    return NULL;
}

/* The same, for one who has a table. */
static Seat *seated_player_meant(Request *request, int64_t player)
{
    Seat *seat = player_meant(request, player);
    if (seat == NULL || (request->room->round->mode->at_tables && seat->entrant.table != 0))
        return seat;
    request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.no_table", seat->name));
    return NULL;
}

/* In a semi-final the absent keep their places; before it, their chairs can be given away. */
static bool is_full(const Room *room, int table)
{
    int seated = 0;
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        seated += seat->entrant.table == table && seat->status != SEAT_REMOVED &&
                  (seat->links != NULL || room->match.knockout >= KNOCKOUT_SEMIFINAL);
    }
    return seated >= room->rules.table_size;
}

static void swap_places(Request *request, Seat *seat)
{
    Seat *other = seated_player_meant(request, request->message.move_player.swap);
    if (other == NULL)
        return;
    int table = other->entrant.table;
    if (table != seat->entrant.table) {
        round_move(other, seat->entrant.table);
        round_move(seat, table);
    }
    request_ok(request);
}

static void move_to_table(Request *request, Seat *seat, int64_t table)
{
    if (!request_check_range(request, "table", table, 1, seating_count(request->room)))
        return;
    if (table == seat->entrant.table) {
        request_ok(request);
    } else if (is_full(request->room, (int)table)) {
        request_refuse(request, CODE_FULL, PHRASE("error.table_full", table));
    } else {
        round_move(seat, (int)table);
        request_ok(request);
    }
}

static void handle_move_player(Request *request)
{
    const MovePlayer *move = &request->message.move_player;
    Seat *seat = seated_player_meant(request, move->player);
    if (seat != NULL && move->swap != 0)
        swap_places(request, seat);
    else if (seat != NULL)
        move_to_table(request, seat, move->table);
    phase_review(request->room);
}

static void handle_put_through(Request *request)
{
    const PutThrough *put = &request->message.put_through;
    Room *room = request->room;
    Seat *seat = player_meant(request, put->player);
    if (seat == NULL)
        return;
    Knockout stage = room->match.knockout;
    bool in_stage = knockout_is_in_stage(seat), over = room->phase == PHASE_OVER;
    /* A second tap names the stage that the first has just left, and so does nothing. */
    bool stale = put->from != NULL &&
                 knockout_named(put->from) != most_of(seat->entrant.reached, KNOCKOUT_QUALIFYING);
    if (stage == KNOCKOUT_NONE || (over && !(stage == KNOCKOUT_FINAL && in_stage)) ||
        (stage == KNOCKOUT_QUALIFYING && !in_stage)) {
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.no_stage", seat->name));
        return;
    }
    if (!stale && in_stage) {
        knockout_put_through(seat, !put->undo);
        phase_crown_again(room);
    } else if (!stale && !put->undo && !knockout_bring_back(seat)) {
        request_refuse(request, CODE_FULL, PHRASE("error.stage_full", SEATED_SHOWN));
        return;
    }
    room->stale |= STALE_STATE;
    request_ok(request);
}

const Command table_commands[] = {
    {MESSAGE_MOVE_PLAYER, handle_move_player, RUNNING},
    {MESSAGE_PUT_THROUGH, handle_put_through, IN_MATCH},
    {0},
};
