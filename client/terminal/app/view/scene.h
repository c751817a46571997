/* What the panes of the player's screen draw from, and the parts that several of them draw. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_SCENE_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_SCENE_H

#include "client/terminal/app/model/model.h"
#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/panels.h"

/* One drawing of the screen. */
typedef struct {
    Grid *grid;
    const Model *model;
    const State *state;
    Language language;
    int64_t now;
    int *scroll; /* as in Screen */
    const Easel *easel;
    bool practising;
    bool side_hidden; /* there is no room for the side pane, so a button leads to it */
} Scene;

/* The hand, and its target if each hand has its own. */
void scene_cards(const Scene *scene, Rect area, bool show_used);

/* It cuts what it draws off `area`. */
void scene_feedback(const Scene *scene, Rect *area);

/* Why the round closed, or who took the card, as told to this player. */
Line scene_outcome(const Scene *scene);

/* How many have solved the hand; empty if only one can. */
Line scene_progress(const Scene *scene);

/* The first item to show of a scrolled list of `count`. */
size_t scene_first_item(const Scene *scene, size_t count);

#endif
