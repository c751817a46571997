/* The projector's full screen: its frame, and which scene is in it. */
#ifndef RACE24_CLIENT_TERMINAL_APP_PROJECTOR_SHOW_H
#define RACE24_CLIENT_TERMINAL_APP_PROJECTOR_SHOW_H

#include "client/terminal/app/projector/projector.h"
#include "client/terminal/app/view/grid.h"

/* Draws on a blank grid, and returns when the picture may next change by itself. */
int64_t show_draw(const Projector *projector, Grid *grid, int64_t now);

#endif
