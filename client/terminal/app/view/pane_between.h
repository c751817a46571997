/* The main pane whenever the player has no cards to work on: the lobby, a pause, the wall of
 * methods, watching a tournament, and the final standings. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_PANE_BETWEEN_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_PANE_BETWEEN_H

#include "client/terminal/app/view/scene.h"

void pane_waiting(const Scene *scene, Rect area);
void pane_reveal(const Scene *scene, Rect area);
void pane_watching(const Scene *scene, Rect area);
void pane_over(const Scene *scene, Rect area);

#endif
