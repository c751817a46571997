#include "tests/test.h"

#include <string.h>

#include "common/text/qr.h"
#include "common/text/text.h"

TEST(the_longest_text_fills_the_grid)
{
    char text[QR_MAX_BYTES + 2] = {0};
    Qr qr;
    assert_false(qr_encode(text, &qr));
    memset(text, 'a', QR_MAX_BYTES);
    assert_true(qr_encode(text, &qr));
    assert_int_equal(qr.size, QR_MAX_SIZE);
    char line[QR_LINE_SIZE];
    qr_line(&qr, 0, QR_INK_IS_LIGHT, line);
    assert_int_equal(strlen(line), QR_LINE_SIZE - 1);
    text[QR_MAX_BYTES] = 'a';
    assert_false(qr_encode(text, &qr));
}

static void expect_start(const Qr *qr, int index, QrInk ink, const char *expected)
{
    char line[QR_LINE_SIZE];
    qr_line(qr, index, ink, line);
    assert_int_equal(text_width(line), qr->size + 2 * QR_MARGIN);
    assert_memory_equal(line, expected, strlen(expected));
}

TEST(lines_draw_the_corner_square_inside_a_margin)
{
    Qr qr;
    assert_true(qr_encode("http://192.168.1.20:2424/", &qr));
    assert_int_equal(qr.size, 25);
    assert_int_equal(qr_line_count(&qr), 17);
    expect_start(&qr, 1, QR_INK_IS_DARK, "          ");
    expect_start(&qr, 2, QR_INK_IS_DARK, "    █▀▀▀▀▀█ ");
    expect_start(&qr, 3, QR_INK_IS_DARK, "    █ ███ █ ");
    expect_start(&qr, 2, QR_INK_IS_LIGHT, "████ ▄▄▄▄▄ █");
    expect_start(&qr, 15, QR_INK_IS_LIGHT, "██████████");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_text_fills_the_grid),
        cmocka_unit_test(lines_draw_the_corner_square_inside_a_margin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
