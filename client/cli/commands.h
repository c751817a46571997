/* The commands of race24 that answer hands. */
#ifndef RACE24_CLIENT_CLI_COMMANDS_H
#define RACE24_CLIENT_CLI_COMMANDS_H

#include "program/cli.h"

extern const CliCommand solve_command, rate_command, check_command;

#endif
