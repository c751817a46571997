/* Buttons, cards, bars and rows. */
#include "client/terminal/view/widgets.h"

#include <assert.h>

#include "client/terminal/model/line.h"
#include "common/text.h"

enum { MAX_BUTTONS = 8, LARGE_WIDTH = 6, LARGE_HEIGHT = 5, MEDIUM_WIDTH = 3, MEDIUM_HEIGHT = 3 };

/* clang-format off */
static const char *const large_digits[LARGE_HEIGHT][10] = {
    {"▄████▄", " ▄██  ", "▄████▄", "▄████▄", "██  ██", "██████", "▄████▄", "██████", "▄████▄", "▄████▄"},
    {"██  ██", "▀▀██  ", "▀▀  ██", "▀▀  ██", "██  ██", "██    ", "██    ", "    ██", "██  ██", "██  ██"},
    {"██  ██", "  ██  ", " ▄▄██▀", "  ███ ", "██████", "█████▄", "█████▄", "  ▄██ ", " ████ ", "▀█████"},
    {"██  ██", "  ██  ", "██▀   ", "▄▄  ██", "    ██", "▄▄  ██", "██  ██", "  ██  ", "██  ██", "    ██"},
    {"▀████▀", "██████", "██████", "▀████▀", "    ██", "▀████▀", "▀████▀", "  ██  ", "▀████▀", "▀████▀"},
};
static const char *const medium_digits[MEDIUM_HEIGHT][10] = {
    {"█▀█", "▄█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█"},
    {"█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█"},
    {"▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀"},
};
/* clang-format on */

static Line key_name(const Button *button)
{
    bool is_letter = button->key >= 'a' && button->key <= 'z';
    return button->key == '\r' ? line_of("Enter")
                               : line_format("%c", button->key - (is_letter ? 'a' - 'A' : 0));
}

static int natural_width(const Button *button)
{
    return text_width(key_name(button).text) + (button->label ? 1 + text_width(button->label) : 0);
}

static void draw_button(Grid *grid, Rect area, const Button *button)
{
    Style face = button->off ? STYLE_BUTTON_OFF : button->primary ? STYLE_PRIMARY : STYLE_BUTTON;
    grid_fill(grid, area, face, " ");
    grid_set_target(grid, area, button->key);
    Rect text = rect_centre(area, natural_width(button), 1);
    int used = grid_text(grid, text, ALIGN_LEFT, face == STYLE_BUTTON ? STYLE_BUTTON_KEY : face,
                         key_name(button).text);
    rect_cut_left(&text, used + 1);
    if (button->label)
        grid_text(grid, text, ALIGN_LEFT, face, button->label);
}

void widget_buttons(Grid *grid, Rect area, const Button *buttons, size_t count)
{
    assert(count <= MAX_BUTTONS);
    int spare = area.width + 1;
    for (size_t i = 0; i < count; i++)
        spare -= natural_width(&buttons[i]) + 1;
    for (size_t i = 0; i < count; i++) {
        int width = natural_width(&buttons[i]);
        int share = spare / (int)(count - i);
        share = width + share < 1 ? 1 - width : share;
        spare -= share;
        draw_button(grid, rect_cut_left(&area, width + share), &buttons[i]);
        rect_cut_left(&area, 1);
    }
}

/* Draws digits in the largest type that fits. False if only ordinary type does. */
static bool draw_digits(Grid *grid, Rect area, Style style, const char *digits, int count)
{
    bool large = area.height >= LARGE_HEIGHT && area.width >= count * (LARGE_WIDTH + 1) - 1;
    int width = large ? LARGE_WIDTH : MEDIUM_WIDTH, height = large ? LARGE_HEIGHT : MEDIUM_HEIGHT;
    int whole = count * (width + 1) - 1;
    /* The medium type needs half blocks to be read. */
    if (digits[0] == '-' || whole > area.width || height > area.height ||
        (!large && !grid->look.utf8))
        return false;
    Rect place = rect_centre(area, whole, height);
    for (int row = 0; row < height; row++) {
        Line line = {""};
        for (int i = 0; i < count; i++)
            line_add(&line, " ", (large ? large_digits : medium_digits)[row][digits[i] - '0']);
        grid_text(grid, rect_cut_top(&place, 1), ALIGN_LEFT, style, line.text);
    }
    return true;
}

static Rect inside(Rect box)
{
    return rect_centre(box, box.width - 2, box.height - 2);
}

/* A used card is an empty, dashed place, so that it shows without colour too. */
static void draw_card(Grid *grid, Rect area, int64_t card, int64_t dots, bool used)
{
    static const char *const pips[] = {"", "●", "● ●", "● ● ●"};
    char digits[NUMBER_TEXT_SIZE];
    int count = (int)number_format(card, digits);
    Style face = used ? STYLE_DIM : STYLE_CARD;
    grid_fill(grid, area, face, " ");
    grid_box(grid, area, used ? STYLE_DIM : STYLE_CARD_EDGE, used);
    Rect room = inside(area);
    Rect corner = {0};
    Rect foot = rect_cut_bottom(&area, 1);
    if (room.height >= LARGE_HEIGHT + 2) {
        corner = rect_cut_top(&room, 1);
        foot = rect_cut_bottom(&room, 1);
    }
    if (!used && draw_digits(grid, room, face, digits, count))
        grid_text(grid, corner, ALIGN_LEFT, face, digits);
    else
        grid_text(grid, rect_centre(room, room.width, 1), ALIGN_CENTRE, face, digits);
    if (!used && dots > 0 && dots < (int64_t)COUNT_OF(pips) && foot.width >= 5)
        grid_text(grid, foot, ALIGN_CENTRE, STYLE_CARD_DOTS, pips[dots]);
}

/* Where the card at `place` of `count` lies. */
static Rect card_area(Rect area, int count, int place)
{
    int widest = area.height >= CARD_LARGE ? area.height + 5 : area.height >= CARD_MEDIUM ? 9 : 7;
    int width = (area.width + 1) / count - 1;
    /* An even width centres the large digits, and an odd one the others. */
    width = width < widest ? width : widest;
    width -= width > 4 && width % 2 == (area.height >= CARD_LARGE);
    int gap = count * (width + 2) - 2 <= area.width ? 2 : 1;
    Rect row = rect_centre(area, count * (width + gap) - gap, area.height);
    rect_cut_left(&row, place * (width + gap));
    return rect_cut_left(&row, width);
}

void widget_cards(Grid *grid, Rect area, const Builder *builder, int64_t dots, bool show_used)
{
    for (int place = 0; place < builder->hand.count; place++) {
        Rect card = card_area(area, builder->hand.count, place);
        draw_card(grid, card, builder_card(builder, place), dots,
                  show_used && builder_is_used(builder, place));
        grid_set_target(grid, card, -1 - place);
    }
}

void widget_card_backs(Grid *grid, Rect area, int count)
{
    for (int place = 0; place < count; place++) {
        Rect card = card_area(area, count, place);
        grid_box(grid, card, STYLE_ACCENT, false);
        grid_fill(grid, inside(card), STYLE_ACCENT, "░");
    }
}

void widget_bar(Grid *grid, Rect area, Style style, int64_t part, int64_t whole)
{
    double share = part >= whole ? 1 : part > 0 ? (double)part / (double)whole : 0;
    int filled = (int)(share * area.width);
    grid_fill(grid, rect_cut_left(&area, filled + (filled == 0 && part > 0)), style, "━");
    grid_fill(grid, area, STYLE_DIM, "─");
}

void widget_heading(Grid *grid, Rect *area, const char *title)
{
    Rect row = rect_cut_top(area, 1);
    rect_cut_left(&row, grid_text(grid, row, ALIGN_LEFT, STYLE_ACCENT, title) + 1);
    grid_fill(grid, row, STYLE_DIM, "─");
}

void widget_row(Grid *grid, Rect *area, Style style, const char *left, const char *right)
{
    Rect row = rect_cut_top(area, 1);
    int used = grid_text(grid, row, ALIGN_RIGHT, style, right);
    rect_cut_right(&row, used + (used > 0));
    grid_text(grid, row, ALIGN_LEFT, style, left);
}

void widget_paragraph(Grid *grid, Rect *area, Align align, Style style, const char *text)
{
    rect_cut_top(area, grid_wrap(grid, *area, align, style, text));
}
