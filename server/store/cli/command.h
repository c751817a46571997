/* What the subcommands share: their arguments, and how they end. `command` is the subcommand's
 * name, and each function gives the exit status. */
#ifndef RACE24_SERVER_STORE_CLI_COMMAND_H
#define RACE24_SERVER_STORE_CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>

#include "common/words.h"

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 2, KEEP_GOING = -1 };

typedef struct {
    const char *name; /* NULL for the operand */
    bool is_switch;
    const char *value; /* NULL until it is given */
} CommandOption;

/* Gives KEEP_GOING, unless it has printed `help` or an error. */
int command_read_options(int argc, char **argv, CommandOption *options, size_t count,
                         const char *help);

/* Each prints an error. `detail` may be "". */
int command_fail(const char *command, const char *text, const char *detail);
int command_refuse(const char *command, Phrase why);

/* Fails if any of the output was not written. */
int command_finish(const char *command);

#endif
