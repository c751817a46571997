/* Lines of text as plain values. */
#include "common/text/line.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/text/text.h"

Line line_say(Language language, Phrase phrase)
{
    Line line;
    words_say(language, &phrase, line.text, sizeof line.text);
    return line;
}

Line line_of(const char *text)
{
    Line line;
    text_copy(text ? text : "", line.text, sizeof line.text);
    return line;
}

Line line_format(const char *format, ...)
{
    /* Longer than a line, so that it is line_of that makes the cut. */
    char text[sizeof(Line) + 8];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return line_of(text);
}

void line_add(Line *line, const char *separator, const char *text)
{
    if (!text || !text[0])
        return;
    size_t length = strlen(line->text);
    if (length > 0)
        length += text_copy(separator, line->text + length, sizeof line->text - length);
    text_copy(text, line->text + length, sizeof line->text - length);
}

bool word_is(const char *word, const char *wanted)
{
    return word && strcmp(word, wanted) == 0;
}

const char *line_after(const char *line, const char *spellings)
{
    while (*spellings) {
        size_t length = strcspn(spellings, "|");
        size_t same = 0;
        while (same < length &&
               tolower((unsigned char)line[same]) == (unsigned char)spellings[same])
            same++;
        if (same == length && (line[length] == '\0' || line[length] == ' '))
            return line + length + strspn(line + length, " ");
        spellings += length + (spellings[length] == '|');
    }
    return NULL;
}
