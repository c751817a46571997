/* Reading the address and the room from a command line. */
#include "client/terminal/io/arguments.h"

#include <string.h>

#include "common/text/text.h"
#include "program/cli.h"
#include "protocol/message.h"

bool arguments_address(const char *command, int operands, char **argv, const char *room,
                       Destination *address)
{
    *address = (Destination){.port = PROTOCOL_DEFAULT_PORT};
    if (operands > 1) {
        cli_one_too_many(command, argv[2]);
    } else if (operands == 1 && !destination_parse(argv[1], address)) {
        cli_fail(command,
                 "\"%.80s\" is no address. Examples: 192.168.1.20, teacher-pc:2424, [fd00::5]:2424",
                 argv[1]);
    } else if (room && strlen(room) >= sizeof address->room) {
        cli_fail(command, "that is too long for a room's code.");
    } else {
        if (room)
            text_clean(room, address->room, sizeof address->room);
        return true;
    }
    return false;
}
