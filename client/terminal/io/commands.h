/* The commands of race24 that play or run a match. */
#ifndef RACE24_CLIENT_TERMINAL_IO_COMMANDS_H
#define RACE24_CLIENT_TERMINAL_IO_COMMANDS_H

#include "program/cli.h"

extern const CliCommand join_command, host_command, screen_command, solo_command;

#endif
