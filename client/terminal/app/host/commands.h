/* The teacher's typed commands. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_H

#include "client/terminal/app/host/host.h"

typedef enum {
    HOST_TAKEN,
    HOST_LATER, /* offer the same line again once something has happened */
    HOST_GRID,  /* show the live grid */
    HOST_SWITCH,
    HOST_QUIT,
} HostStatus;

HostStatus host_obey(Host *host, const char *line, int64_t now);

/* Whether the line asks to quit, which needs no server. */
bool host_is_quit(const char *line);

/* What Enter alone does now: "start", "resume", "reveal", "next" or "status". */
const char *host_usual_command(const Host *host);

#endif
