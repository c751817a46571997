/* The class, live: whoever needs the teacher comes first. */
#ifndef RACE24_CLIENT_TERMINAL_APP_DESK_CLASS_GRID_H
#define RACE24_CLIENT_TERMINAL_APP_DESK_CLASS_GRID_H

#include "client/terminal/app/host/state.h"

/* In as many columns as it takes. `scroll` is brought within its range. */
void class_grid_draw(const Host *host, Grid *grid, Rect area, int *scroll);

#endif
