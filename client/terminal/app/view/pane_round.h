/* The open round: cards, the expression, what was said of it, and the buttons. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_PANE_ROUND_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_PANE_ROUND_H

#include "client/terminal/app/view/scene.h"

void pane_round(const Scene *scene, Rect area);

#endif
