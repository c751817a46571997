/* The command `import`: a class list is read, shown and compared with the one that it replaces, and
 * is saved only once the teacher says yes. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_IMPORT_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_IMPORT_H

#include "client/terminal/app/host/call.h"

void import_begin(Call *call);

#endif
