/* Keeping a room's snapshots. */
#include "client/terminal/app/model/room_view.h"

static ViewPhase phase_named(const char *name)
{
    static const char *const names[] = {
        [VIEW_LOBBY] = "lobby",   [VIEW_ROUND] = "round", [VIEW_PAUSED] = "paused",
        [VIEW_REVEAL] = "reveal", [VIEW_OVER] = "over",
    };
    ViewPhase phase = VIEW_LOBBY;
    while (phase < VIEW_UNKNOWN && !word_is(name, names[phase]))
        phase++;
    return phase;
}

void room_view_keep(RoomView *room, const SessionEvent *event)
{
    const Message *message = event->message;
    if (message->type == MESSAGE_STATE) {
        room->state = message->state;
        room->state_at = event->now;
        room->phase = phase_named(room->state.phase);
        session_keep(event, &room->state_arena);
    } else if (message->type == MESSAGE_WALL) {
        room->wall = message->wall;
        session_keep(event, &room->wall_arena);
    } else if (message->type == MESSAGE_BOARD) {
        room->board = message->board;
        session_keep(event, &room->board_arena);
    }
}

void room_view_free(RoomView *room)
{
    attempts_free(&room->attempts);
    arena_free(&room->state_arena);
    arena_free(&room->wall_arena);
    arena_free(&room->board_arena);
}

int64_t room_view_countdown(int64_t ms, int64_t since, int64_t now)
{
    int64_t bounded = ms < INT32_MAX ? ms : INT32_MAX;
    return bounded > now - since ? bounded - (now - since) : 0;
}

int64_t room_view_time_left(const RoomView *room, int64_t now)
{
    bool open = room->phase == VIEW_ROUND || room->phase == VIEW_PAUSED;
    OptInt left = open ? room->state.remaining_ms : room->state.next_ms;
    if (!left.set)
        return -1;
    return room_view_countdown(left.value, room->phase == VIEW_PAUSED ? now : room->state_at, now);
}
