/* Names that stand side by side on a line, turned into a row each. The rows keep their line. */
#ifndef RACE24_SERVER_IMPORT_ACROSS_H
#define RACE24_SERVER_IMPORT_ACROSS_H

#include "server/import/grid.h"

/* "Ana, Bo, Cy", if that row is the grid's last. False leaves the grid as it was. */
bool across_turn_row(Grid *grid, size_t row, Arena *arena);

/* An e-mail's recipients, or Chinese names between commas or spaces, in a grid of whole lines. */
bool across_turn_lines(Grid *grid, Arena *arena);

#endif
