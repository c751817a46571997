/* What the projector's scenes draw from, and the parts that several of them draw. Nobody scrolls a
 * projector, so everything grows and shrinks with the window. */
#ifndef RACE24_CLIENT_TERMINAL_APP_PROJECTOR_STAGE_H
#define RACE24_CLIENT_TERMINAL_APP_PROJECTOR_STAGE_H

#include "client/terminal/app/projector/projector.h"
#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/panels.h"

enum { STAGE_PAGE_MS = 6000 };

/* One drawing of the screen. */
typedef struct {
    Grid *grid;
    const Projector *projector;
    const State *state;
    const Board *board;
    const Easel *easel;
    Language language;
    int64_t now;
} Stage;

/* A centred paragraph, cut off the top of `area`. */
void stage_say(const Stage *stage, Rect *area, Style style, Line line);

/* Cuts a column off the right of `area`, which is empty on a narrow screen. */
Rect stage_cut_side(Rect *area);

/* Draws the goal, the teams, and the bracket or the one table or the leaders, at the side of
 * `area`. It takes no room if there is none of these. */
void stage_scores(const Stage *stage, Rect *area);

/* Tables that do not fit take turns, STAGE_PAGE_MS each. */
void stage_tables(const Stage *stage, Rect area, const TableView *tables, size_t count);

/* The rules of the game rather than of one hand; empty for classic hands with their own targets. */
Line stage_general_rules(const Stage *stage);

/* Empty for the classic game. It names no target that belongs to one hand. */
Line stage_special_rules(const Stage *stage);

#endif
