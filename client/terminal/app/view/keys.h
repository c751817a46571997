/* Turns the bytes that a terminal sends into keys and clicks: UTF-8, escape sequences, mouse
 * reports and bracketed paste. Any bytes are safe, however they are split; what is not understood
 * gives no key. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_KEYS_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    KEYS_PER_BYTE = 2,
    KEYS_WAIT_MS = 80, /* for another byte while keys_is_unsure, before keys_flush */
};

typedef enum {
    KEY_NONE,
    KEY_TEXT,    /* `code` is a code point that is no control */
    KEY_CONTROL, /* `code` is the capital letter held with Ctrl */
    KEY_ENTER,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_ESCAPE,
    KEY_UP, /* also the wheel */
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_CLICK, /* the left button went down at `x`, `y`, counted from 0 */
} KeyKind;

typedef struct {
    KeyKind kind;
    int32_t code;
    int x, y;
    bool pasted; /* so it is no shortcut */
    int64_t at;  /* when it came, for whoever reads the terminal to fill in */
} Key;

/* All zeros is ready. */
typedef struct {
    char held[32];
    size_t count;
    bool pasting, after_return;
} Keys;

/* Returns how many keys the byte completes. */
size_t keys_feed(Keys *keys, uint8_t byte, Key out[KEYS_PER_BYTE]);

/* Whether the last byte may be the Escape key or the start of a sequence. Only time can tell. */
bool keys_is_unsure(const Keys *keys);

/* Settles that it was the Escape key. */
Key keys_flush(Keys *keys);

#endif
