/* QR codes, from libqrencode. */
#include "common/text/qr.h"

#include <assert.h>
#include <qrencode.h>
#include <string.h>

bool qr_encode(const char *text, Qr *out)
{
    memset(out, 0, sizeof *out);
    if (text[0] == '\0' || strlen(text) > QR_MAX_BYTES)
        return false;
    /* Level M survives a smudged projector screen, and keeps the modules large. */
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (!code)
        return false;
    assert(code->width <= QR_MAX_SIZE);
    out->size = code->width;
    for (int row = 0; row < out->size; row++)
        for (int column = 0; column < out->size; column++)
            out->dark[row][column] = code->data[row * out->size + column] & 1;
    QRcode_free(code);
    return true;
}

bool qr_is_dark(const Qr *qr, int row, int column)
{
    return row >= 0 && row < qr->size && column >= 0 && column < qr->size && qr->dark[row][column];
}

int qr_line_count(const Qr *qr)
{
    return (qr->size + 2 * QR_MARGIN + 1) / 2;
}

void qr_line(const Qr *qr, int line, QrInk ink, char out[QR_LINE_SIZE])
{
    static const char blocks[2][2][4] = {{" ", "▄"}, {"▀", "█"}};
    bool inked = ink == QR_INK_IS_DARK;
    int row = 2 * line - QR_MARGIN;
    for (int column = -QR_MARGIN; column < qr->size + QR_MARGIN; column++) {
        bool upper = qr_is_dark(qr, row, column) == inked;
        bool lower = qr_is_dark(qr, row + 1, column) == inked;
        size_t length = strlen(blocks[upper][lower]);
        memcpy(out, blocks[upper][lower], length);
        out += length;
    }
    *out = '\0';
}
