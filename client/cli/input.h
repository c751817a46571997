/* Standard input, a line at a time. Lines end with LF, CR LF or CR, and may hold any bytes. */
#ifndef RACE24_CLIENT_CLI_INPUT_H
#define RACE24_CLIENT_CLI_INPUT_H

#include <stdbool.h>
#include <stddef.h>

#define INPUT_MAX_LINE_BYTES ((size_t)4 << 20)

/* All zeros is ready to read, and free(buffer) releases it. */
typedef struct {
    char *buffer;
    size_t capacity;
    size_t start, end; /* of what has been read and not yet returned */
    size_t number;     /* of the latest line, from 1 */
    bool after_cr, ended;
    int error; /* the errno that ended the input, or 0 */
} Input;

typedef struct {
    char *text; /* terminated, and the caller's to change until the next line is read */
    size_t length;
    bool too_long; /* its text is lost */
} InputLine;

/* False at the end of the input. Standard output is flushed before each wait, so a program that
 * sends a line and awaits its answer works, and a big file still gets few writes. */
bool input_next_line(Input *input, InputLine *line);

#endif
