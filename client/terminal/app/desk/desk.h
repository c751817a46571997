/* The teacher's full screen, with no I/O: keys go in, and commands go to a Host. Every control is a
 * key that no command starts with, so a letter always begins a command. */
#ifndef RACE24_CLIENT_TERMINAL_APP_DESK_DESK_H
#define RACE24_CLIENT_TERMINAL_APP_DESK_DESK_H

#include "client/terminal/app/desk/scroll.h"
#include "client/terminal/app/host/commands.h"
#include "client/terminal/app/view/editor.h"

/* A longer answer covers the class, until Escape. */
enum { DESK_SHORT_ANSWER = 2 };

/* It must stay where it is while open. */
typedef struct {
    Host *host;
    Editor editor;
    ARRAY(Line) typed; /* commands that wait for the one before */
    Scroll answer;     /* to the latest command */
    Scroll news;
    Line completions; /* that Tab could not choose between */
    int scroll;       /* of the long answer, or else of the class */
    size_t game;      /* in the menu; 0 is the settings as they are */
    ViewPhase phase;  /* this and the round have been on show since `moved_at` */
    int64_t round, moved_at;
    int64_t answer_until; /* when a short answer gives way to the news */
} Desk;

typedef enum { DESK_GO_ON, DESK_REDRAW, DESK_SUSPEND, DESK_QUIT } DeskWish;

/* Makes its own host. */
void desk_open(Desk *desk, const Hello *hello, Look look, Language language, const Outside *outside,
               uint64_t seed);
void desk_close(Desk *desk);

/* `shown` is what was last drawn, for clicks. */
DeskWish desk_key(Desk *desk, const Grid *shown, Key key, int64_t now);

/* Runs the commands whose turn has come. Call it after each event. */
HostStatus desk_obey(Desk *desk, int64_t now);

/* Whether a game can be chosen; and whether a long answer is on show. */
bool desk_has_menu(const Desk *desk);
bool desk_has_page(const Desk *desk);

/* The menu's games from 1, the teacher's saved ones last; NULL past those. */
const char *desk_game_name(const Desk *desk, size_t game);

#endif
