/* How text looks on a terminal, and what stands in where it has no colour or no UTF-8. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_STYLE_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_STYLE_H

#include <stdbool.h>
#include <stddef.h>

/* What a terminal can show. */
typedef struct {
    bool colour, utf8;
} Look;

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_ACCENT,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_WARM,
    STYLE_BAR,
    STYLE_BRAND,
    STYLE_ALERT,
    STYLE_CARD,
    STYLE_CARD_EDGE,
    STYLE_CARD_DOTS,
    STYLE_BUTTON,
    STYLE_BUTTON_KEY,
    STYLE_BUTTON_OFF,
    STYLE_PRIMARY,
    STYLE_PAPER, /* black on white, for a camera */
    STYLE_INK,
} Style;

/* The escape sequence that sets a style from any other. */
const char *style_sequence(Style style, bool colour);

/* Copies clean text with ASCII for every character, in as many columns, so that a layout holds. */
void style_to_ascii(const char *text, char *out, size_t size);

#endif
