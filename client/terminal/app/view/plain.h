/* The player's line mode, for scripts and screen readers, with no I/O. A line is an answer or a
 * word such as "hint"; the model's news is printed as sentences. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_PLAIN_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_PLAIN_H

#include "client/terminal/app/model/intents.h"
#include "client/terminal/app/view/printer.h"

typedef struct {
    Model *model;
    Printer printer;
    bool scripted; /* lines come from a pipe or a file, and may be ahead of the game */

    Told told;
    bool dealt;         /* a round has been open */
    int64_t wait_round; /* after "wait": lines are held while this is the round */
    int64_t praised;    /* the match whose end card has been told */
    bool invited, watching, warned, finished;
    Offer offered;
} Plain;

typedef enum {
    PLAIN_TAKEN,
    PLAIN_LATER, /* offer the same line again once something has happened */
    PLAIN_PRACTISE,
    PLAIN_QUIT,
} PlainStatus;

/* Becomes the model's observer, so `plain` must stay where it is. */
void plain_start(Plain *plain, Model *model, Printer printer, bool scripted);

PlainStatus plain_line(Plain *plain, const char *line, int64_t now);

/* Warns when time is running out, offers help to one who is stuck, and returns when to call it
 * again. */
int64_t plain_tick(Plain *plain, int64_t now);

/* Whether every line so far has had its answer. */
bool plain_is_idle(const Plain *plain);

#endif
