/* The panes of the player's screen. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_PANES_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_PANES_H

#include "client/terminal/app/view/scene.h"

void pane_round(const Scene *scene, Rect area);
void pane_waiting(const Scene *scene, Rect area);
void pane_reveal(const Scene *scene, Rect area);
void pane_own_pace(const Scene *scene, Rect area); /* a sprint, for one who has no hand */
void pane_watching(const Scene *scene, Rect area);
void pane_over(const Scene *scene, Rect area);
void pane_side(const Scene *scene, Rect area);

#endif
