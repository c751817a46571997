/* Lays out the teacher's full screen. */
#ifndef RACE24_CLIENT_TERMINAL_APP_DESK_DRAW_H
#define RACE24_CLIENT_TERMINAL_APP_DESK_DRAW_H

#include "client/terminal/app/desk/desk.h"

/* Returns when the picture will next change by itself. */
int64_t desk_draw(Desk *desk, Grid *grid, int64_t now);

#endif
