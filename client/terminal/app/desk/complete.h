/* What Tab does on the teacher's command line. */
#ifndef RACE24_CLIENT_TERMINAL_APP_DESK_COMPLETE_H
#define RACE24_CLIENT_TERMINAL_APP_DESK_COMPLETE_H

#include "client/terminal/app/host/state.h"

/* Finishes the command, option, setting, name or file that `line` ends in, as far as that is sure.
 * Returns the choices that are left, or nothing. */
Line complete_command(const Host *host, Line *line);

#endif
