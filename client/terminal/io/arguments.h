/* The arguments that `join`, `host` and `screen` share. */
#ifndef RACE24_CLIENT_TERMINAL_IO_ARGUMENTS_H
#define RACE24_CLIENT_TERMINAL_IO_ARGUMENTS_H

#include "client/terminal/app/model/destination.h"

/* Reads what cli_options left, and --room's value or NULL. With no operand the host is empty.
 * False after printing an error. */
bool arguments_address(const char *command, int operands, char **argv, const char *room,
                       Destination *address);

#endif
