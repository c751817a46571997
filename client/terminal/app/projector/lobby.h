/* The projector's lobby: the ways in, and who has come. */
#ifndef RACE24_CLIENT_TERMINAL_APP_PROJECTOR_LOBBY_H
#define RACE24_CLIENT_TERMINAL_APP_PROJECTOR_LOBBY_H

#include "client/terminal/app/projector/stage.h"

void lobby_draw(const Stage *stage, Rect area);

/* "192.168.1.20:2424", as a pupil would type it in a browser. */
Line lobby_address(const Board *board);

#endif
