/* Whole numbers to and from text. */
#include "common/base/number.h"

#include <stdbool.h>

NumberStatus number_parse(const char *text, size_t length, int64_t *out)
{
    bool negative = length > 0 && text[0] == '-';
    size_t at = negative || (length > 0 && text[0] == '+');
    if (at == length)
        return NUMBER_MALFORMED;

    /* Built up as a negative number, because -INT64_MIN does not fit. */
    int64_t value = 0;
    bool overflow = false;
    for (; at < length; at++) {
        if (text[at] < '0' || text[at] > '9')
            return NUMBER_MALFORMED;
        overflow |= __builtin_mul_overflow(value, 10, &value);
        overflow |= __builtin_sub_overflow(value, text[at] - '0', &value);
    }
    if (overflow || (!negative && value == INT64_MIN))
        return NUMBER_TOO_LARGE;
    *out = negative ? value : -value;
    return NUMBER_OK;
}

size_t number_format(int64_t value, char *out)
{
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    size_t length = value < 0 ? 2 : 1;
    for (uint64_t higher = rest; higher >= 10; higher /= 10)
        length++;
    out[0] = '-';
    out[length] = '\0';
    char *digit = out + length;
    do {
        *--digit = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
    return length;
}
