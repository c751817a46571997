#include "common/maths/maths_line.h"

#include <string.h>

#include "common/maths/hand.h"

Line line_maths(Language language, const char *text)
{
    Line line = line_of(text);
    for (char *point = line.text; (point = strchr(point, '.')) != NULL; point++)
        *point = words_get(language, "maths.decimal_mark")[0];
    return line;
}

Line line_value(Language language, const char *expr, const char *value)
{
    Card card;
    char face[CARD_TEXT_SIZE];
    if (!expr || !value || !strpbrk(expr, ".,") ||
        hand_parse_face(value, strlen(value), &card) != HAND_OK)
        return line_of(value);
    card_format(card_of(card.value, true), face);
    return line_maths(language, face);
}
