#include "protocol/outline.h"

#include "protocol/limits.h"

typedef struct {
    const uint8_t *at, *end;
} Cursor;

/* What follows a tag from 0xc0 to 0xdf: a length of `width` bytes, which counts bytes, or values
 * if `values_each` is set; and `fixed` more bytes. */
typedef struct {
    uint8_t width, fixed, values_each;
} Layout;

enum { FIRST_TAG = 0xc0, UNUSED_TAG = 0xc1, LAST_TAG = 0xdf };

static const Layout layouts[] = {
    {0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0},             /* nil, unused, false, true */
    {1, 0, 0}, {2, 0, 0}, {4, 0, 0},                        /* bin */
    {1, 1, 0}, {2, 1, 0}, {4, 1, 0},                        /* ext */
    {0, 4, 0}, {0, 8, 0},                                   /* float */
    {0, 1, 0}, {0, 2, 0}, {0, 4, 0}, {0, 8, 0},             /* uint */
    {0, 1, 0}, {0, 2, 0}, {0, 4, 0}, {0, 8, 0},             /* int */
    {0, 2, 0}, {0, 3, 0}, {0, 5, 0}, {0, 9, 0}, {0, 17, 0}, /* fixext */
    {1, 0, 0}, {2, 0, 0}, {4, 0, 0},                        /* str */
    {2, 0, 1}, {4, 0, 1},                                   /* array */
    {2, 0, 2}, {4, 0, 2},                                   /* map */
};

static bool skip_bytes(Cursor *cursor, uint64_t count)
{
    if (count > (uint64_t)(cursor->end - cursor->at))
        return false;
    cursor->at += count;
    return true;
}

static bool skip_value(Cursor *cursor, int depth);

static bool skip_values(Cursor *cursor, uint64_t count, int depth)
{
    if (depth >= FRAME_MAX_DEPTH)
        return false;
    for (uint64_t i = 0; i < count; i++)
        if (!skip_value(cursor, depth + 1))
            return false;
    return true;
}

static bool skip_value(Cursor *cursor, int depth)
{
    if (cursor->at == cursor->end)
        return false;
    uint64_t tag = *cursor->at++;
    if (tag < 0x80 || tag > LAST_TAG)
        return true; /* fixint */
    if (tag < 0x90)
        return skip_values(cursor, 2 * (tag & 0x0f), depth); /* fixmap */
    if (tag < 0xa0)
        return skip_values(cursor, tag & 0x0f, depth); /* fixarray */
    if (tag < FIRST_TAG)
        return skip_bytes(cursor, tag & 0x1f); /* fixstr */

    Layout layout = layouts[tag - FIRST_TAG];
    const uint8_t *digits = cursor->at;
    if (tag == UNUSED_TAG || !skip_bytes(cursor, layout.width))
        return false;
    uint64_t length = 0;
    for (int i = 0; i < layout.width; i++)
        length = length << 8 | digits[i];
    if (layout.values_each > 0)
        return skip_values(cursor, length * layout.values_each, depth);
    return skip_bytes(cursor, length + layout.fixed);
}

bool outline_is_sound(const uint8_t *bytes, size_t size)
{
    if (size == 0)
        return false;
    Cursor cursor = {bytes, bytes + size};
    return skip_value(&cursor, 0) && cursor.at == cursor.end;
}
