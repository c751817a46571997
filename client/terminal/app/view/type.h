/* Numbers in type that is larger than the terminal's own, made of blocks. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_TYPE_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_TYPE_H

#include "client/terminal/app/view/grid.h"
#include "common/text/line.h"

/* Beyond TYPE_LARGE come its multiples: TYPE_LARGE + 1 is twice its size. */
typedef int TypeSize;
enum { TYPE_ORDINARY, TYPE_MEDIUM, TYPE_LARGE, TYPE_LARGEST = TYPE_LARGE + 7 };

enum { TYPE_LARGE_WIDTH = 6, TYPE_LARGE_HEIGHT = 5 }; /* of a digit */

/* The largest size in which every face fits, so that none stands out. A face is a number as it is
 * written on a card, or a time such as 0:42. */
TypeSize type_choose(Look look, Rect room, const Line *faces, int count);

/* In the middle of `area`. A fraction is stacked if there is room. */
void type_draw(Grid *grid, Rect area, Style style, const char *face, TypeSize size);

/* Draws one face as large as `area` allows. */
void type_fill(Grid *grid, Rect area, Style style, Line face);

Line type_true_minus(const char *face);

/* The character that shows these halves of a cell. */
const char *type_block(bool upper, bool lower);

#endif
