/* The pieces that screens are made of. A click on one presses its key: a target is the key's
 * character, or for a card, minus one minus its place. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_WIDGETS_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_WIDGETS_H

#include "client/terminal/app/view/grid.h"
#include "common/maths/builder.h"

/* The heights of cards. */
enum { CARD_SMALL = 3, CARD_MEDIUM = 5, CARD_LARGE = 9 };

typedef struct {
    char key;          /* a letter, a sign, or '\r' */
    const char *label; /* NULL for a sign */
    bool off, primary;
} Button;

/* One row of buttons, stretched to fill `area`. */
void widget_buttons(Grid *grid, Rect area, const Button *buttons, size_t count);

typedef struct {
    Language language; /* for the decimal mark */
    int64_t dots;
    bool show_used;
    bool with_target; /* as one more card, in another colour */
} CardStyle;

/* The builder's cards, as large as `area` allows, each with the hand's dots. */
void widget_cards(Grid *grid, Rect area, const Builder *builder, CardStyle style);

void widget_card_backs(Grid *grid, Rect area, int count);

/* A bar that is filled for `part` of `whole`. */
void widget_bar(Grid *grid, Rect area, Style style, int64_t part, int64_t whole);

/* Draws the bar with the product's name, and returns what is left of it for a title. */
Rect widget_title_bar(Grid *grid, Rect row);

void widget_banner(Grid *grid, Rect row, Style style, const char *text);

/* Each of these cuts what it draws off the top of `area`. */
void widget_heading(Grid *grid, Rect *area, const char *title);
void widget_row(Grid *grid, Rect *area, Style style, const char *left, const char *right);
void widget_paragraph(Grid *grid, Rect *area, Align align, Style style, const char *text);

#endif
