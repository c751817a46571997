/* Asking a pupil who they are, with the names that the room has waiting. */
#ifndef RACE24_CLIENT_TERMINAL_IO_DOOR_H
#define RACE24_CLIENT_TERMINAL_IO_DOOR_H

#include "client/terminal/io/seat_file.h"
#include "client/terminal/io/terminal.h"

typedef enum { DOOR_ANSWERED, DOOR_CANCELLED, DOOR_FAILED } DoorStatus;

/* Asks for a clean name, and first for `address->room` if the server needs one. The list offers
 * the seats that this account remembers too. After DOOR_FAILED, `why` says what went wrong. */
DoorStatus door_ask(Terminal *terminal, Destination *address, char name[NAME_SIZE], Line *why);

#endif
