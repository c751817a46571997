/* The teacher's commands for a bad day: a hand that an outage has spoilt, and a flood of seats. */
#include "server/game/flow/crowding.h"
#include "server/game/flow/phase.h"
#include "server/game/people/room.h"
#include "server/game/people/seat.h"
#include "server/game/requests/handlers.h"
#include "server/game/rules/outage.h"
#include "server/game/views/publish.h"

static void handle_replay(Request *request)
{
    Room *room = request->room;
    Round *round = room->round;
    if (round->mode->own_pace || round->turn == 0) {
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.no_replay"));
        return;
    }
    if (request->message.replay.round == round->number && round->outcome != OUTCOME_REPLAYED) {
        phase_close_round(room, OUTCOME_HOST);
        outage_void_round(room);
        phase_reveal(room);
        publish_afresh(room);
        room_notice(room->game, room, PHRASE("notice.replayed", round->turn));
    }
    request_ok(request);
}

static void handle_discard(Request *request)
{
    IntList players = request->message.discard.players;
    for (size_t i = 0; i < players.count; i++) {
        Seat *seat = seat_with_id(request->room, players.items[i]);
        if (seat != NULL)
            crowding_discard(seat);
    }
    crowding_sweep(request->room);
    request_ok(request);
}

const Command trouble_commands[] = {
    {MESSAGE_REPLAY, handle_replay, RUNNING},
    {MESSAGE_DISCARD, handle_discard, ALWAYS},
    {0},
};
