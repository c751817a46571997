/* QR codes, as a grid of modules and as lines for a terminal. */
#ifndef RACE24_COMMON_TEXT_QR_H
#define RACE24_COMMON_TEXT_QR_H

#include <stdbool.h>
#include <stddef.h>

#define QR_MAX_BYTES 213 /* of text: what version 10 holds at level M */
#define QR_MAX_SIZE 57   /* modules a side, in version 10 */

/* A plain value. `size` leaves out the light margin that a scanner needs. */
typedef struct {
    int size;
    bool dark[QR_MAX_SIZE][QR_MAX_SIZE]; /* by row, then column */
} Qr;

/* False if `text` is empty or too long. */
bool qr_encode(const char *text, Qr *out);

/* Whether a module is dark. All outside the grid are light. */
bool qr_is_dark(const Qr *qr, int row, int column);

/* On a terminal, a character is one module wide and two high. */
#define QR_MARGIN 4 /* light modules on each side, as ISO/IEC 18004 asks */
#define QR_LINE_SIZE (3 * (QR_MAX_SIZE + 2 * QR_MARGIN) + 1)

/* Which modules the terminal's foreground colour draws. */
typedef enum { QR_INK_IS_DARK, QR_INK_IS_LIGHT } QrInk;

int qr_line_count(const Qr *qr);

/* One line of half blocks in UTF-8, size + 2 * QR_MARGIN columns wide, with no line break. */
void qr_line(const Qr *qr, int line, QrInk ink, char out[QR_LINE_SIZE]);

#endif
