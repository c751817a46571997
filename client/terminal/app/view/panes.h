/* The parts of the player's screen. Only screen.c and the panes use this. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_PANES_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_PANES_H

#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/screen.h"
#include "client/terminal/app/view/widgets.h"

/* One drawing of the screen. */
typedef struct {
    Screen *screen;
    Grid *grid;
    const Model *model;
    const State *state;
    Language language;
    int64_t now;
    bool side_hidden; /* there is no room for the side pane, so a button leads to it */
} Scene;

/* The main pane of each phase. */
void pane_round(const Scene *scene, Rect area);
void pane_waiting(const Scene *scene, Rect area);
void pane_reveal(const Scene *scene, Rect area);
void pane_watching(const Scene *scene, Rect area);
void pane_over(const Scene *scene, Rect area);

/* Scores and history, beside or below the main pane. */
void pane_side(const Scene *scene, Rect area);

/* These cut what they draw off `area`. */
void pane_feedback(const Scene *scene, Rect *area);

void pane_standings(const Scene *scene, Rect *area, const Standing *standings, size_t count);

/* Why the round closed, or who took the card, as told to this player. */
Line pane_outcome(const Scene *scene);

/* The first item to show of a scrolled list of `count`. */
size_t pane_first_item(const Scene *scene, size_t count);

#endif
