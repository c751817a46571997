/* The teacher's commands, a table for each topic. The server checks ranges and phases. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_TABLES_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_COMMANDS_TABLES_H

#include "client/terminal/app/host/call.h"

extern const Command match_commands[], player_commands[], class_commands[], record_commands[],
    room_commands[], year_commands[], backup_commands[];

#endif
