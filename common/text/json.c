#include "common/text/json.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/text/text.h"

char *json_quote(const char *text)
{
    const char *end = text + strlen(text);
    char *quoted = memory_new((size_t)(end - text) + 1, strlen("\\u0000"));
    char *out = quoted;
    *out++ = '"';
    while (text < end) {
        int32_t code = (unsigned char)*text;
        const char *next =
            text + (code < 0x80 ? 1 : text_decode(text, (size_t)(end - text), &code));
        if (code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029) {
            out += snprintf(out, sizeof "\\u0000", "\\u%04x",
                            (uint16_t)(code == TEXT_BAD_BYTE ? 0xFFFD : code));
            text = next;
        } else if (code == '"' || code == '\\') {
            *out++ = '\\';
        }
        while (text < next)
            *out++ = *text++;
    }
    *out = '"';
    return quoted;
}
