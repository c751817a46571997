#include "client/cli/json.h"

#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"

void json_print_string(const char *text)
{
    const char *end = text + strlen(text);
    const char *unwritten = text;
    putchar('"');
    while (text < end) {
        int32_t code = (unsigned char)*text;
        size_t size = code < 0x80 ? 1 : text_decode(text, (size_t)(end - text), &code);
        bool control = code < ' ' || (code >= 0x7F && code <= 0x9F) || (code | 1) == 0x2029;
        if (control || code == '"' || code == '\\') {
            fwrite(unwritten, 1, (size_t)(text - unwritten), stdout);
            if (control)
                printf("\\u%04x", code == TEXT_BAD_BYTE ? 0xFFFDU : (unsigned)code);
            else
                printf("\\%c", code);
            unwritten = text + size;
        }
        text += size;
    }
    fwrite(unwritten, 1, (size_t)(end - unwritten), stdout);
    putchar('"');
}

void json_print_cards(const Card *cards, size_t count)
{
    char text[256] = "[";
    size_t length = 1;
    for (size_t i = 0; i < count; i++) {
        if (length + 1 + NUMBER_TEXT_SIZE > sizeof text) {
            fwrite(text, 1, length, stdout);
            length = 0;
        }
        if (i > 0)
            text[length++] = ',';
        length += number_format(cards[i].value.num, text + length);
    }
    text[length++] = ']';
    fwrite(text, 1, length, stdout);
}
