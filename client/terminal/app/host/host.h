/* The teacher's client with no I/O: typed commands and the server's messages go in; requests come
 * out through `session`, and lines through the printer. Others may read its fields. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_HOST_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_HOST_H

#include "client/terminal/app/view/grid.h"
#include "client/terminal/app/view/printer.h"

typedef struct {
    Session session;
    Printer printer;
    Language language;
    RoomView room;
    Console console;
    ARRAY(SeatRow) seats; /* by `player`; the rows own their texts */
    bool refused;         /* some command has failed */
    char next_room[32];   /* after HOST_SWITCH */

    Told told;
    bool greeted;
    int64_t wait_round; /* after "wait": lines are held until this round has closed */
    Arena console_arena;
} Host;

typedef enum {
    HOST_TAKEN,
    HOST_LATER, /* offer the same line again once something has happened */
    HOST_GRID,  /* show the live grid */
    HOST_SWITCH,
    HOST_QUIT,
} HostStatus;

/* `hello` gives the key and the room. */
Host *host_new(const Hello *hello, Printer printer, uint64_t seed);
void host_free(Host *host);

/* Prints the greeting, once all of the first snapshot is in. Call it after each event. */
void host_settle(Host *host);

/* Whether every command so far has had its answer, and its effects have arrived. */
bool host_is_idle(const Host *host);

HostStatus host_obey(Host *host, const char *line, int64_t now);

/* Whether the line asks to quit, which needs no server. */
bool host_is_quit(const char *line);

/* What Enter alone does now: "start", "resume", "reveal", "next" or "status". */
const char *host_usual_command(const Host *host);

/* "Round 3 of 10 · 0:42 · 5 of 12 solved" */
Line host_summary(const Host *host, int64_t now);

/* Draws the live grid from row `*scroll` on, which it keeps within the list. */
void host_draw_grid(const Host *host, Grid *grid, int *scroll, int64_t now);

#endif
