/* The side pane: the player's table, the leaders, teams, the class's goal, and the history. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_PANE_SIDE_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_PANE_SIDE_H

#include "client/terminal/app/view/scene.h"

void pane_side(const Scene *scene, Rect area);

#endif
