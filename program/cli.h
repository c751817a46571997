/* What the three programs' command lines share: commands, options, errors and exit statuses. */
#ifndef RACE24_PROGRAM_CLI_H
#define RACE24_PROGRAM_CLI_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "common/text/words.h"

enum { CLI_YES = 0, CLI_NO = 1, CLI_BAD_INPUT = 2, CLI_LIMIT = 3 };

/* A program's main: readies the standard streams, calls `run`, and fails if output was lost. */
int cli_main(const char *program, int (*run)(int argc, char **argv), int argc, char **argv);

typedef struct {
    const char *name; /* "race24 solve" */
    const char *arguments, *summary;
    const char *help;                  /* the manual pages are made from its layout */
    int (*run)(int argc, char **argv); /* its arguments start at argv[1] */
} CliCommand;

/* `commands` ends with NULL, which is also what an unknown word finds. */
const CliCommand *cli_find(const CliCommand *const *commands, const char *word);
void cli_list(FILE *out, const CliCommand *const *commands);

/* Runs the command, or prints its help if any argument asks for that. */
int cli_run(const CliCommand *command, int argc, char **argv);
int cli_help(const CliCommand *command);
bool cli_is_help(const char *word);

/* An option, and where its value goes. Exactly one of `flag`, `text` and `number` is set. */
typedef struct {
    const char *name; /* "--target" */
    bool *flag;
    const char **text;
    int64_t *number;
    bool *given; /* unless NULL, it is set when the option appears */
} CliOption;

/* Takes the options out of argv, wherever they stand, as "--name value" or "--name=value". Only
 * "--" and a letter start an option, so "-3" is an operand, as is everything after a bare "--".
 * Returns how many operands there are, now from argv[1] on; or -1 after printing an error. */
int cli_options(const char *command, int argc, char **argv, const CliOption *options, size_t count);

/* Each prints "COMMAND: ..." on standard error, made safe for a terminal, and returns
 * CLI_BAD_INPUT. */
int cli_fail(const char *command, const char *format, ...) __attribute__((format(printf, 2, 3)));
int cli_refuse(const char *command, Language language, const Phrase *why);
int cli_one_too_many(const char *command, const char *operand);

/* Formats a message that may quote the user, as one safe line. */
enum { CLI_MESSAGE_SIZE = WORDS_TEXT_SIZE };
void cli_format(char out[CLI_MESSAGE_SIZE], const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));

#endif
