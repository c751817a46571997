/* What the commands of race24 share: exit statuses, options and errors. A command's main gets its
 * own name as argv[0]. --help never reaches it. */
#ifndef RACE24_CLIENT_CLI_CLI_H
#define RACE24_CLIENT_CLI_CLI_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/words.h"

enum { CLI_YES = 0, CLI_NO = 1, CLI_BAD_INPUT = 2, CLI_LIMIT = 3 };

/* An option, and where its value goes. Exactly one of the pointers is set. */
typedef struct {
    const char *name; /* "--target" */
    bool *flag;
    const char **text;
    int64_t *number;
} CliOption;

/* Takes the options out of argv, wherever they stand, as "--name value" or "--name=value". Only
 * "--" and a letter start an option, so "-3" is an operand, as is everything after a bare "--".
 * Returns how many operands there are, now from argv[1] on; or -1 after printing an error. */
int cli_options(int argc, char **argv, const CliOption *options, size_t count);

/* Prints "race24 COMMAND: ..." on standard error, made safe for a terminal, and returns
 * CLI_BAD_INPUT. */
int cli_fail(const char *command, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Formats a message that may quote the user, as one safe line. */
#define CLI_MESSAGE_SIZE 512
void cli_format(char out[CLI_MESSAGE_SIZE], const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));

/* The user's language, from LC_ALL, LC_MESSAGES or LANG. */
Language cli_language(void);

/* Prints `text`, which may hold any bytes, as a quoted JSON string on standard output. */
void cli_print_json_string(const char *text);

/* Prints "[3,3,8,8]" on standard output. */
void cli_print_json_cards(const int64_t *cards, size_t count);

#endif
