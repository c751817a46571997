/* Between matches: what to practise, how to play, and who has come. */
#ifndef RACE24_CLIENT_TERMINAL_APP_DESK_MENU_H
#define RACE24_CLIENT_TERMINAL_APP_DESK_MENU_H

#include "client/terminal/app/desk/desk.h"

void menu_draw(const Desk *desk, Grid *grid, Rect area);

#endif
