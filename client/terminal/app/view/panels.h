/* What a pupil's screen, the projector and the teacher's all show of a room. Those that take a
 * pointer to an area cut what they draw off its top. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_PANELS_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_PANELS_H

#include "client/terminal/app/view/widgets.h"
#include "protocol/message.h"

typedef struct {
    Grid *grid;
    const State *state;
    Language language;
    int64_t player; /* these two are marked as the reader's own; 0 and NULL for none */
    const char *team;
} Easel;

/* The time left, and a bar that runs down with it. */
void panel_clock(const Easel *easel, Rect row, int64_t left_ms);
Style panel_clock_style(int64_t left_ms);

void panel_leaders(const Easel *easel, Rect *area);
void panel_seated(const Easel *easel, Rect *area, const Standing *seated, size_t count);
void panel_teams(const Easel *easel, Rect *area);
void panel_goal(const Easel *easel, Rect *area);

/* The wall from the method `first` on. `scroll_sign` stands beside the count of those that did not
 * fit. A wall of another round gives way to the state's own solution. */
void panel_wall(const Easel *easel, Rect area, const Wall *wall, size_t first,
                const char *scroll_sign);

/* Tables side by side, in as many bands as it takes. */
void panel_tables(const Easel *easel, Rect *area, const TableView *tables, size_t count);

/* The same, with cards as large as the room that is left allows. */
void panel_tables_large(const Easel *easel, Rect *area, const TableView *tables, size_t count);

/* How many of them `area` shows whole; at least one band. */
size_t panel_tables_fitting(Rect area, const TableView *tables, size_t count);

/* The first three places, each with everyone who shares it. Where teams play, it is they who win.
 */
void panel_podium(const Easel *easel, Rect area);

#endif
