/* The key decoder. It holds the bytes of one unfinished character or sequence. */
#include "client/terminal/app/view/keys.h"

#include <string.h>

#include "common/text/text.h"

enum { ESC = 0x1b, DEL = 0x7f, MAX_PARAMETER = 9999 };
enum { BUTTON_LEFT = 0, WHEEL_UP = 64, WHEEL_DOWN = 65, BUTTON_MODIFIERS = 4 | 8 | 16 };

static const Key no_key = {.kind = KEY_NONE};

static Key mouse_key(int button, int column, int row)
{
    button &= ~BUTTON_MODIFIERS;
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return (Key){.kind = button == WHEEL_UP ? KEY_UP : KEY_DOWN};
    if (button != BUTTON_LEFT || column < 1 || row < 1)
        return no_key;
    return (Key){.kind = KEY_CLICK, .x = column - 1, .y = row - 1};
}

/* The numbers of "ESC [ < 0 ; 12 ; 5 M" and the like. */
static void read_parameters(const Keys *keys, int out[3])
{
    size_t index = 0;
    for (size_t i = 2; i < keys->count && index < 3; i++) {
        char byte = keys->held[i];
        if (byte == ';')
            index++;
        else if (byte >= '0' && byte <= '9' && out[index] <= MAX_PARAMETER)
            out[index] = out[index] * 10 + (byte - '0');
    }
}

static Key end_sequence(Keys *keys, uint8_t final)
{
    int numbers[3] = {0};
    read_parameters(keys, numbers);
    bool overlong = keys->count == sizeof keys->held;
    bool is_mouse = keys->count > 2 && keys->held[2] == '<';
    keys->count = 0;
    if (overlong)
        return no_key;
    if (is_mouse)
        return final == 'M' ? mouse_key(numbers[0], numbers[1], numbers[2]) : no_key;
    if (final == 'A' || final == 'B')
        return (Key){.kind = final == 'A' ? KEY_UP : KEY_DOWN};
    if (final == 'C' || final == 'D')
        return (Key){.kind = final == 'C' ? KEY_RIGHT : KEY_LEFT};
    if (final == 'M') /* the keypad's */
        return (Key){.kind = KEY_ENTER};
    if (final != '~')
        return no_key;
    if (numbers[0] == 200 || numbers[0] == 201)
        keys->pasting = numbers[0] == 200;
    return (Key){.kind = numbers[0] == 3   ? KEY_DELETE
                         : numbers[0] == 5 ? KEY_PAGE_UP
                         : numbers[0] == 6 ? KEY_PAGE_DOWN
                                           : KEY_NONE};
}

static void hold(Keys *keys, uint8_t byte)
{
    if (keys->count < sizeof keys->held)
        keys->held[keys->count++] = (char)byte;
}

/* Terminals without SGR reports send "ESC [ M" and three bytes, each a number plus 32. */
static Key feed_old_mouse(Keys *keys, uint8_t byte)
{
    hold(keys, byte);
    if (keys->count < 6)
        return no_key;
    keys->count = 0;
    const uint8_t *report = (const uint8_t *)keys->held + 3;
    return mouse_key(report[0] - 32, report[1] - 32, report[2] - 32);
}

static Key feed_sequence(Keys *keys, uint8_t byte)
{
    bool is_csi = keys->count > 1 && keys->held[1] == '[';
    if (is_csi && keys->count > 2 && keys->held[2] == 'M')
        return feed_old_mouse(keys, byte);
    /* After "ESC [", an M opens an old mouse report, and a [ a Linux console's function key. */
    bool opens_more = keys->count == 1 || (is_csi && keys->count == 2 && strchr("M[", byte));
    if (opens_more || byte < 0x40) {
        hold(keys, byte);
        return no_key;
    }
    if (keys->count > 2 && keys->held[2] == '[')
        byte = 0;
    return end_sequence(keys, byte);
}

static Key feed_utf8(Keys *keys, uint8_t byte)
{
    if (byte >= 0xc0)
        keys->count = 0;
    else if (keys->count == 0)
        return no_key;
    hold(keys, byte);
    uint8_t lead = (uint8_t)keys->held[0];
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (keys->count < length)
        return no_key;
    keys->count = 0;
    int32_t code;
    text_decode(keys->held, length, &code);
    return code >= 0xa0 ? (Key){.kind = KEY_TEXT, .code = code} : no_key;
}

static Key feed_ascii(Keys *keys, uint8_t byte, bool after_return)
{
    keys->count = 0;
    if (byte == ESC)
        hold(keys, byte);
    else if (byte == '\r' || (byte == '\n' && !after_return))
        return (Key){.kind = KEY_ENTER};
    else if (byte == DEL || byte == '\b')
        return (Key){.kind = KEY_BACKSPACE};
    else if (byte >= ' ')
        return (Key){.kind = KEY_TEXT, .code = byte};
    else if (byte >= 1 && byte <= 26 && byte != '\n')
        return (Key){.kind = KEY_CONTROL, .code = 'A' + byte - 1};
    return no_key;
}

static Key feed(Keys *keys, uint8_t byte)
{
    bool after_return = keys->after_return;
    keys->after_return = byte == '\r';
    Key key;
    /* A control breaks off any sequence, so that Ctrl-C always gets through. */
    if (keys->count > 0 && keys->held[0] == ESC && byte >= ' ')
        key = feed_sequence(keys, byte);
    else if (byte >= 0x80)
        key = feed_utf8(keys, byte);
    else
        key = feed_ascii(keys, byte, after_return);
    key.pasted = keys->pasting;
    return key;
}

size_t keys_feed(Keys *keys, uint8_t byte, Key out[KEYS_PER_BYTE])
{
    size_t count = 0;
    /* Escape and then a key that opens no sequence is two keys, typed quickly. */
    if (keys_is_unsure(keys) && byte != '[' && byte != 'O')
        out[count++] = keys_flush(keys);
    out[count] = feed(keys, byte);
    return count + (out[count].kind != KEY_NONE);
}

bool keys_is_unsure(const Keys *keys)
{
    return keys->count == 1 && keys->held[0] == ESC;
}

Key keys_flush(Keys *keys)
{
    if (!keys_is_unsure(keys))
        return no_key;
    keys->count = 0;
    return (Key){.kind = KEY_ESCAPE, .pasted = keys->pasting};
}
