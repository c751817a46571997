/* Checking, cleaning and measuring UTF-8. Every function takes any bytes. */
#include "common/text/text.h"

#include <string.h>
#include <utf8proc.h>

enum {
    REPLACEMENT = 0xFFFD,
    EMOJI_STYLE = 0xFE0F,
    FIRST_FLAG_LETTER = 0x1F1E6,
    LAST_FLAG_LETTER = 0x1F1FF,
};

size_t text_decode(const char *text, size_t length, int32_t *code)
{
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, code);
    if (size > 0)
        return (size_t)size;
    *code = TEXT_BAD_BYTE;
    return 1;
}

/* text_decode for terminated text, with U+FFFD for a bad byte. */
static size_t decode(const char *text, int32_t *code)
{
    size_t length = 1;
    while (length < 4 && text[length - 1] != '\0')
        length++;
    size_t size = text_decode(text, length, code);
    if (*code == TEXT_BAD_BYTE)
        *code = REPLACEMENT;
    return size;
}

bool text_is_utf8(const char *text, size_t length)
{
    int32_t code = 0;
    for (size_t at = 0; at < length && code != TEXT_BAD_BYTE;)
        at += (unsigned char)text[at] < 0x80 ? 1 : text_decode(text + at, length - at, &code);
    return code != TEXT_BAD_BYTE;
}

bool text_is_space(int32_t code)
{
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0x85 || code == 0xA0 ||
           code == 0x1680 || (code >= 0x2000 && code <= 0x200A) || code == 0x2028 ||
           code == 0x2029 || code == 0x202F || code == 0x205F || code == 0x3000;
}

size_t text_copy(const char *text, char *out, size_t size)
{
    size_t length = 0;
    while (length < size - 1 && text[length] != '\0')
        length++;
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    memmove(out, text, length);
    out[length] = '\0';
    return length;
}

static bool is_control(int32_t code)
{
    bool direction = code == 0x061C || code == 0x200E || code == 0x200F ||
                     (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x206F);
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0xFEFF || direction;
}

static size_t clean(const char *text, bool keep_marks, char *out, size_t size)
{
    size_t length = 0;
    while (*text != '\0') {
        int32_t code;
        text += decode(text, &code);
        if (text_is_space(code) && (is_control(code) || code == 0x2028 || code == 0x2029))
            code = ' ';
        if (is_control(code) && !(keep_marks && (code == 0x200E || code == 0x200F)))
            continue;
        utf8proc_uint8_t bytes[4];
        size_t count = (size_t)utf8proc_encode_char(code, bytes);
        if (length + count >= size)
            break;
        memcpy(out + length, bytes, count);
        length += count;
    }
    out[length] = '\0';
    return length;
}

size_t text_clean(const char *text, char *out, size_t size)
{
    return clean(text, false, out, size);
}

size_t text_clean_to_show(const char *text, char *out, size_t size)
{
    return clean(text, true, out, size);
}

const char *text_quote(const char *text, size_t length, char out[TEXT_QUOTE_SIZE])
{
    char start[TEXT_QUOTE_SIZE / 3]; /* a bad byte grows to three */
    text_copy(text, start, length < sizeof start ? length + 1 : sizeof start);
    text_clean(start, out, TEXT_QUOTE_SIZE);
    return out;
}

size_t text_character_length(const char *text)
{
    size_t length = 0;
    int32_t previous = 0;
    int32_t state = 0;
    while (text[length] != '\0') {
        int32_t code;
        size_t size = decode(text + length, &code);
        if (length > 0 && utf8proc_grapheme_break_stateful(previous, code, &state))
            break;
        previous = code;
        length += size;
    }
    return length;
}

/* Terminals draw a flag, or an emoji with all its parts, in two columns. */
static int character_width(const char *text, size_t length)
{
    int width = 0;
    for (size_t at = 0; at < length;) {
        int32_t code;
        at += decode(text + at, &code);
        if (code == EMOJI_STYLE || (code >= FIRST_FLAG_LETTER && code <= LAST_FLAG_LETTER))
            return 2;
        width += utf8proc_charwidth(code);
    }
    return width < 2 ? width : 2;
}

int text_width(const char *text)
{
    int width = 0;
    for (size_t length; (length = text_character_length(text)) > 0; text += length)
        width += character_width(text, length);
    return width;
}

size_t text_fit(const char *text, int columns)
{
    size_t fitted = 0;
    for (size_t length; (length = text_character_length(text + fitted)) > 0; fitted += length) {
        columns -= character_width(text + fitted, length);
        if (columns < 0)
            break;
    }
    return fitted;
}

int text_truncate(const char *text, int columns, const char *ellipsis, char *out, size_t size)
{
    if (text_width(text) <= columns || text_width(ellipsis) > columns)
        ellipsis = "";
    size_t fitted = text_fit(text, columns - text_width(ellipsis));
    size_t length = text_copy(text, out, fitted < size ? fitted + 1 : size);
    text_copy(ellipsis, out + length, size - length);
    return text_width(out);
}
