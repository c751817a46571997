/* The commands of race24-server that start no server. */
#ifndef RACE24_SERVER_CLI_COMMANDS_H
#define RACE24_SERVER_CLI_COMMANDS_H

#include "program/cli.h"

extern const CliCommand roster_command, export_command, report_command, key_command, backup_command,
    restore_command;

#endif
