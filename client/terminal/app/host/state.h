/* What the teacher's client knows. Requests go out through `session`, and lines through `printer`.
 */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_STATE_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_STATE_H

#include "client/terminal/app/view/printer.h"

typedef struct {
    Session session;
    Printer printer;
    Language language;
    RoomView room;
    Console console;
    ARRAY(SeatRow) seats; /* by `player`; the rows own their texts */
    bool refused;         /* some command has failed */
    char next_room[32];   /* after HOST_SWITCH */

    Told told;
    bool greeted;
    int64_t wait_round; /* after "wait": lines are held until this round has closed */
    Arena console_arena;
} Host;

#endif
