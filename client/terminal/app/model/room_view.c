/* Keeping a room's snapshots. History entries come again when a round closes and after a
 * reconnect, so they are merged. */
#include "client/terminal/app/model/room_view.h"

#include <string.h>

#include "protocol/cards.h"
#include "protocol/mode.h"

static Entry entry_copy(const Entry *entry)
{
    Entry copy = *entry;
    copy.result = memory_copy_text(entry->result);
    copy.name = memory_copy_text(entry->name);
    copy.expr = memory_copy_text(entry->expr);
    copy.value = memory_copy_text(entry->value);
    return copy;
}

static void entry_free(const Entry *entry)
{
    free((char *)entry->result);
    free((char *)entry->name);
    free((char *)entry->expr);
    free((char *)entry->value);
}

bool attempts_merge(Attempts *attempts, const Entry *entry)
{
    size_t place = attempts->count;
    while (place > 0 && attempts->items[place - 1].seq >= entry->seq)
        place--;
    if (place < attempts->count && attempts->items[place].seq == entry->seq) {
        entry_free(&attempts->items[place]);
        attempts->items[place] = entry_copy(entry);
        return false;
    }
    ARRAY_PUSH(*attempts, (Entry){0});
    Entry *items = attempts->items;
    memmove(&items[place + 1], &items[place], (attempts->count - 1 - place) * sizeof *items);
    items[place] = entry_copy(entry);
    if (attempts->count > ATTEMPTS_MAX) {
        entry_free(&items[0]);
        memmove(&items[0], &items[1], --attempts->count * sizeof *items);
    }
    return true;
}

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
    for (size_t i = 0; i < room->attempts.count; i++)
        entry_free(&room->attempts.items[i]);
    free(room->attempts.items);
    arena_free(&room->state_arena);
    arena_free(&room->wall_arena);
    arena_free(&room->board_arena);
}

Topic room_view_topic(const State *state)
{
    Topic topic = {0};
    topic_parse(state->edition, state->operators, NULL, &topic, NULL);
    return topic;
}

Puzzle room_view_puzzle(const State *state)
{
    Hand hand;
    cards_read(state->cards, state->faces, &hand, NULL);
    return puzzle_of_topic(room_view_topic(state), &hand, state->target);
}

bool room_view_own_pace(const State *state)
{
    return mode_of(mode_named(state->mode))->own_pace;
}

bool room_view_claim_failed(const State *before, const State *after)
{
    return before->round == after->round && before->claim && !after->claim && !after->winner &&
           !after->outcome;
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
