/* Who may see what. Every snapshot for a player, a screen or a guest is built in view.c and
 * view_board.c, and what only the teacher sees in view_host.c. Each function returns a packet
 * whose one reference is the caller's. */
#ifndef RACE24_SERVER_GAME_VIEWS_VIEW_H
#define RACE24_SERVER_GAME_VIEWS_VIEW_H

#include "server/game/state/model.h"

typedef LIST_OF(const Attempt *) AttemptList;

/* `deal` is NULL in the lobby, and for those who may see nobody's hand. */
Packet *view_state(Room *room, const Deal *deal);

/* For a player who has no deal. */
Packet *view_state_without_hand(Room *room);
Packet *view_you(const Seat *seat);

/* Of a deal that is no longer secret. `part` and `parts` are 0, unless several are shown together.
 */
Packet *view_wall(const Deal *deal, int part, int parts);

bool view_is_watching(const Seat *seat);

/* An expression with its steps, in `arena`. */
Method view_method(const Puzzle *puzzle, const char *text, int found, Arena *arena);

/* Whether an attempt is in the history of `viewer`, which is NULL for a screen. */
bool view_shows(const Attempt *attempt, const Seat *viewer);

/* Those of `attempts` that `viewer` is shown; NULL if there is none. */
Packet *view_history(AttemptList attempts, const Seat *viewer);

Packet *view_door(const Room *room);
Packet *view_board(Room *room);

Packet *view_host_history(AttemptList attempts);
Packet *view_console(const Room *room, Language language);
Packet *view_seats(Seat *const *seats, size_t count, bool reset);

/* The parts that these files share. */
Standing *view_seated(const Deal *deal, Arena *arena, size_t *count);
const char *view_name(const Seat *seat); /* NULL for no seat, and for one that was removed */
bool view_names_author(const Attempt *attempt);
const char *view_solution(const Deal *deal);
const char *view_address(const Game *game);
Entry view_entry(const Attempt *attempt);

#endif
