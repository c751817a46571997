/* The live grid: every player at a glance, in as many columns as it takes. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_LIVE_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_LIVE_H

#include "client/terminal/app/host/state.h"
#include "client/terminal/app/view/grid.h"

/* Draws the live grid from row `*scroll` on, which it keeps within the list. */
void host_draw_grid(const Host *host, Grid *grid, int *scroll, int64_t now);

#endif
