/* Standard input, a line at a time. It calls read() itself, because stdio can't say whether the
 * next line would block. */
#include "client/cli/lines.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/memory.h"

enum { CHUNK_BYTES = 32768 };

static void read_more(Lines *lines)
{
    lines->end -= lines->start;
    if (lines->start > 0)
        memmove(lines->buffer, lines->buffer + lines->start, lines->end);
    lines->start = 0;
    lines->buffer = memory_grow(lines->buffer, &lines->capacity, lines->end + CHUNK_BYTES + 1, 1);

    fflush(stdout);
    ssize_t count = read(STDIN_FILENO, lines->buffer + lines->end, CHUNK_BYTES);
    if (count > 0) {
        lines->end += (size_t)count;
    } else if (count == 0 || errno != EINTR) {
        lines->ended = true;
        lines->error = count == 0 ? 0 : errno;
    }
}

bool lines_next(Lines *lines, Line *line)
{
    *line = (Line){0};
    size_t length = 0;
    for (;;) {
        if (lines->after_cr && lines->start < lines->end) {
            lines->start += lines->buffer[lines->start] == '\n';
            lines->after_cr = false;
        }
        size_t at = lines->start + length;
        while (at < lines->end && lines->buffer[at] != '\n' && lines->buffer[at] != '\r')
            at++;
        length = at - lines->start;
        if (length > LINES_MAX_BYTES) {
            line->too_long = true;
            lines->start = at;
            length = 0;
        }
        if (at < lines->end || lines->ended)
            break;
        read_more(lines);
    }

    bool terminated = lines->start + length < lines->end;
    if (!terminated && length == 0 && !line->too_long)
        return false;
    line->text = lines->buffer + lines->start;
    line->length = length;
    lines->after_cr = terminated && line->text[length] == '\r';
    line->text[length] = '\0';
    lines->start += length + terminated;
    lines->number++;
    return true;
}
