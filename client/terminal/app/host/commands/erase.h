/* Deleting for good, after a question that says what goes. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_ERASE_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_ERASE_H

#include "client/terminal/app/host/call.h"

/* For a command whose `also[0]` takes the same fields as its request, and gets the `loss`. */
void erase_begin(Call *call);

#endif
