/* Asking a pupil who they are, with the names that the room has waiting. */
#ifndef RACE24_CLIENT_TERMINAL_IO_JOIN_FORM_H
#define RACE24_CLIENT_TERMINAL_IO_JOIN_FORM_H

#include "client/terminal/io/seat_file.h"
#include "client/terminal/io/terminal.h"

typedef enum { FORM_ANSWERED, FORM_CANCELLED, FORM_FAILED } FormStatus;

/* Asks for a clean name, and first for `address->room` if the server needs one. The list offers
 * the seats that this account remembers too. After FORM_FAILED, `why` says what went wrong. */
FormStatus join_form_ask(Terminal *terminal, Destination *address, char name[NAME_SIZE], Line *why);

#endif
