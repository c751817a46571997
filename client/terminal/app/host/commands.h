/* The teacher's typed commands. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_H

#include "client/terminal/app/host/call.h"
#include "client/terminal/app/host/host.h"

HostStatus host_obey(Host *host, const char *line, int64_t now);

/* Whether a command waits for "yes"; and dropping it, which counts as a failure. */
bool host_is_asking(const Host *host);
void host_drop_question(Host *host);

/* Whether the line asks to quit, which needs no server. */
bool host_is_quit(const char *line);

/* What Enter alone does now: "start", "resume", "reveal", "next" or "status". */
const char *host_usual_command(const Host *host);

/* Every command in turn; NULL past the last. */
const Command *host_command_at(size_t index);

/* The one that a line starts with, or NULL. `rest` gets its arguments. */
const Command *host_find_command(const char *line, const char **rest);

/* Whether a reply that may take long is awaited: a deck, an export, a backup or a report. */
bool host_is_fetching(const Host *host);

/* Runs a control of the match, such as "pause", ahead of such a reply. False if there is none to
 * pass, or if the last control has had no answer yet. */
bool host_interject(Host *host, const char *line, int64_t now);

#endif
