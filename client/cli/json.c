#include "client/cli/json.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/number.h"
#include "common/text/json.h"

void json_print_string(const char *text)
{
    char *quoted = json_quote(text);
    fputs(quoted, stdout);
    free(quoted);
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
