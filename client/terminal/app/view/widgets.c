/* Buttons, cards, bars and rows. */
#include "client/terminal/app/view/widgets.h"

#include <string.h>

#include "client/terminal/app/view/type.h"
#include "common/maths/maths_line.h"
#include "common/text/text.h"

enum { BRAND_FROM_WIDTH = 60 };

static Line key_name(const Button *button)
{
    bool is_letter = button->key >= 'a' && button->key <= 'z';
    return button->key == '\r'  ? line_of("Enter")
           : button->key == ' ' ? line_of("Space")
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

static Rect inside(Rect box)
{
    return rect_centre(box, box.width - 2, box.height - 2);
}

/* A used card is an empty, dashed place, so that it shows without colour too. */
static void draw_card(Grid *grid, Rect area, const char *digits, TypeSize type, int64_t dots,
                      bool used)
{
    static const char *const pips[] = {"", "●", "● ●", "● ● ●"};
    int count = (int)strlen(digits);
    Style face = used ? STYLE_DIM : STYLE_CARD;
    grid_fill(grid, area, face, " ");
    grid_box(grid, area, used ? STYLE_DIM : STYLE_CARD_EDGE, used);
    Rect room = count > area.width - 2 ? area : inside(area);
    Rect foot = rect_cut_bottom(&area, 1);
    if (room.height >= TYPE_LARGE_HEIGHT + 2) {
        grid_text(grid, rect_cut_top(&room, 1), ALIGN_LEFT, face,
                  used ? "" : type_true_minus(digits).text);
        foot = rect_cut_bottom(&room, 1);
    }
    type_draw(grid, room, face, digits, used ? TYPE_ORDINARY : type);
    if (!used && dots > 0 && dots < (int64_t)COUNT_OF(pips) && foot.width >= 5)
        grid_text(grid, foot, ALIGN_CENTRE, STYLE_CARD_DOTS, pips[dots]);
}

/* Where the card at `place` of `count` lies. */
static Rect card_area(Rect area, int count, int place)
{
    int width = (area.width + 1) / count - 1;
    if (width < TYPE_LARGE_WIDTH + 2) /* a card that narrow looks wrong at full height */
        area = rect_centre(area, area.width, CARD_MEDIUM);
    int widest = area.height >= CARD_LARGE    ? (3 * area.height + 1) / 2
                 : area.height >= CARD_MEDIUM ? 9
                                              : 7;
    width = width < widest ? width : widest;
    /* An even width centres the large digits, and an odd one the others. */
    width -= width > 4 && width % 2 == (area.height >= CARD_LARGE);
    int gap = count * (width + 2) - 2 <= area.width ? 2 : 1;
    Rect row = rect_centre(area, count * (width + gap) - gap, area.height);
    rect_cut_left(&row, place * (width + gap));
    return rect_cut_left(&row, width);
}

static void draw_target(Grid *grid, Rect area, const char *digits, TypeSize type)
{
    grid_fill(grid, area, STYLE_BRAND, " ");
    grid_box(grid, area, STYLE_BRAND, false);
    grid_text(grid, (Rect){area.x, area.y, area.width, 1}, ALIGN_CENTRE, STYLE_BRAND, " = ");
    type_draw(grid, (int)strlen(digits) > area.width - 2 ? area : inside(area), STYLE_BRAND, digits,
              type);
}

void widget_cards(Grid *grid, Rect area, const Builder *builder, CardStyle style)
{
    int cards = builder->puzzle.hand.count, count = cards + (style.with_target && cards > 0);
    Line faces[HAND_MAX_CARDS + 1];
    for (int place = 0; place < count; place++) {
        char face[CARD_TEXT_SIZE];
        card_format(place < cards ? builder_card(builder, place)
                                  : card_whole(builder->puzzle.target),
                    face);
        faces[place] = line_maths(style.language, face);
    }
    for (int place = 0; place < count; place++) {
        Rect card = card_area(area, count, place);
        Rect room = inside(card);
        /* A tall card keeps a row for its corner, and one for its dots. */
        room.height -= room.height >= TYPE_LARGE_HEIGHT + 2 ? 2 : 0;
        TypeSize type = type_choose(grid->look, room, faces, count);
        if (place == cards) {
            draw_target(grid, card, faces[place].text, type);
        } else {
            draw_card(grid, card, faces[place].text, type, style.dots,
                      style.show_used && builder_is_used(builder, place));
            grid_set_target(grid, card, -1 - place);
        }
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

Rect widget_title_bar(Grid *grid, Rect row)
{
    grid_fill(grid, row, STYLE_BAR, " ");
    if (row.width >= BRAND_FROM_WIDTH)
        grid_text(grid, rect_cut_left(&row, 8), ALIGN_LEFT, STYLE_BRAND, " Race24 ");
    return rect_centre(row, row.width - 2, 1);
}

void widget_banner(Grid *grid, Rect row, Style style, const char *text)
{
    grid_fill(grid, row, style, " ");
    grid_text(grid, row, ALIGN_CENTRE, style, text);
}
