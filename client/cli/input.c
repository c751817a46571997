/* Standard input, a line at a time. It calls read() itself, because stdio can't say whether the
 * next line would block. */
#include "client/cli/input.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"

enum { CHUNK_BYTES = 32768 };

static void read_more(Input *input)
{
    input->end -= input->start;
    if (input->start > 0)
        memmove(input->buffer, input->buffer + input->start, input->end);
    input->start = 0;
    input->buffer = memory_grow(input->buffer, &input->capacity, input->end + CHUNK_BYTES + 1, 1);

    fflush(stdout);
    ssize_t count = read(STDIN_FILENO, input->buffer + input->end, CHUNK_BYTES);
    if (count > 0) {
        input->end += (size_t)count;
    } else if (count == 0 || errno != EINTR) {
        input->ended = true;
        input->error = count == 0 ? 0 : errno;
    }
}

bool input_next_line(Input *input, InputLine *line)
{
    *line = (InputLine){0};
    size_t length = 0;
    for (;;) {
        if (input->after_cr && input->start < input->end) {
            input->start += input->buffer[input->start] == '\n';
            input->after_cr = false;
        }
        size_t at = input->start + length;
        while (at < input->end && input->buffer[at] != '\n' && input->buffer[at] != '\r')
            at++;
        length = at - input->start;
        if (length > INPUT_MAX_LINE_BYTES) {
            line->too_long = true;
            input->start = at;
            length = 0;
        }
        if (at < input->end || input->ended)
            break;
        read_more(input);
    }

    bool terminated = input->start + length < input->end;
    if (!terminated && length == 0 && !line->too_long)
        return false;
    line->text = input->buffer + input->start;
    line->length = length;
    input->after_cr = terminated && line->text[length] == '\r';
    line->text[length] = '\0';
    input->start += length + terminated;
    input->number++;
    return true;
}
