/* The snapshots that a server has sent of its room, kept for players and hosts alike. Their texts
 * are as they came: whoever shows them makes them safe. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_ROOM_VIEW_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_ROOM_VIEW_H

#include "client/terminal/app/model/session.h"
#include "common/maths/puzzle.h"

enum { ATTEMPTS_MAX = 1000 };

/* The history: the latest attempts, each once, in order of `seq`. The entries own their texts. */
typedef ARRAY(Entry) Attempts;

/* Copies `entry` in, over any with the same `seq`, and drops the oldest beyond ATTEMPTS_MAX.
 * Returns whether it is new. */
bool attempts_merge(Attempts *attempts, const Entry *entry);

typedef enum {
    VIEW_UNSEEN, /* no `state` yet */
    VIEW_LOBBY,
    VIEW_ROUND,
    VIEW_PAUSED,
    VIEW_REVEAL,
    VIEW_OVER,
    VIEW_UNKNOWN, /* a newer server's phase */
} ViewPhase;

/* All zeros is empty. */
typedef struct {
    ViewPhase phase;
    State state;
    Wall wall;
    Board board;
    Attempts attempts;
    int64_t state_at; /* when it came */
    Arena state_arena, wall_arena, board_arena;
} RoomView;

/* Keeps a `state`, `wall` or `board`, and ignores other messages. */
void room_view_keep(RoomView *room, const SessionEvent *event);
void room_view_free(RoomView *room);

/* What a state asks of its players. An edition that this version does not know counts as classic.
 */
Topic room_view_topic(const State *state);
Puzzle room_view_puzzle(const State *state);

/* Whether each player works through hands of their own, as in a sprint. */
bool room_view_own_pace(const State *state);

/* Whether a claim under the buzzer rule has come to nothing between two states of a round. */
bool room_view_claim_failed(const State *before, const State *after);

/* What is left at `now` of a time that came at `since`: from 0 to about a month. */
int64_t room_view_countdown(int64_t ms, int64_t since, int64_t now);

/* The time left in the round, or until the next deal. -1 if there is no such clock. */
int64_t room_view_time_left(const RoomView *room, int64_t now);

#endif
