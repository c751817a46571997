/* The key decoder. */
#include <string.h>

#include "client/terminal/app/view/keys.h"
#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/text/line.h"
#include "tests/test.h"

static Line spell(Key key)
{
    static const char *const names[] = {
        [KEY_NONE] = "",         [KEY_ENTER] = "enter",  [KEY_BACKSPACE] = "back",
        [KEY_DELETE] = "delete", [KEY_ESCAPE] = "esc",   [KEY_UP] = "up",
        [KEY_DOWN] = "down",     [KEY_PAGE_UP] = "pgup", [KEY_PAGE_DOWN] = "pgdn",
    };
    if (key.kind == KEY_TEXT)
        return line_format(key.code < 128 ? "%s%c" : "%sU+%X", key.pasted ? "~" : "", key.code);
    if (key.kind == KEY_CONTROL)
        return line_format("^%c", key.code);
    return key.kind == KEY_CLICK ? line_format("%d,%d", key.x, key.y) : line_of(names[key.kind]);
}

static Line decode(Keys *keys, const char *bytes)
{
    Line line = {""};
    for (; *bytes; bytes++) {
        Key out[KEYS_PER_BYTE];
        size_t count = keys_feed(keys, (uint8_t)*bytes, out);
        for (size_t i = 0; i < count; i++)
            line_add(&line, " ", spell(out[i]).text);
    }
    line_add(&line, " ", spell(keys_flush(keys)).text);
    return line;
}

TEST(bytes_become_keys)
{
    static const char *const cases[][2] = {
        {"3+\r\n\n\x7f\b\x03", "3 + enter enter back back ^C"},
        {"×（😀", "U+D7 U+FF08 U+1F600"},
        {"\xc3(\x80\xff\xc0\x80\xed\xa0\x80\xc2\x9bx", "( x"},
        {"\033", "esc"},
        {"\033\0333", "esc esc 3"},
        {"\033[A\033OB\033[1;5A\033[5~\033[6~\033[3~\033OM", "up down up pgup pgdn delete enter"},
        {"\033[C\033OP\033[15~\033[[A\033[?1;2c1", "1"},
        {"\033[<0;12;5M\033[<0;12;5m\033[<2;1;1M\033[<32;1;1M", "11,4"},
        {"\033[<64;1;1M\033[<65;1;1M\033[<0;0;0M", "up down"},
        {"\033[M !\"q", "0,1 q"},
        {"\033[200~q1\033[201~q", "~q ~1 q"},
        {"\033[<0;99999999999999999999999999999999999999;1M1", "1"},
        {"\033[12\x03", "^C"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(decode(&(Keys){0}, cases[i][0]).text, cases[i][1]);
}

TEST(no_bytes_give_a_control_as_text_or_block_ctrl_c)
{
    static const char likely[] = "\033\033[[O<;M~0129";
    Rng rng;
    rng_seed_number(&rng, 24);
    Keys keys = {0};
    for (int i = 0; i < 100000; i++) {
        uint8_t byte = rng_below(&rng, 2) ? (uint8_t)likely[rng_below(&rng, sizeof likely - 1)]
                                          : (uint8_t)rng_next(&rng);
        Key out[KEYS_PER_BYTE];
        size_t count = keys_feed(&keys, byte, out);
        Key last = count > 0 ? out[count - 1] : (Key){.kind = KEY_NONE};
        if (last.kind == KEY_TEXT)
            assert_true((last.code >= ' ' && last.code < 0x7f) || last.code >= 0xa0);
        if (byte == 3)
            assert_true(last.kind == KEY_CONTROL && last.code == 'C');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_become_keys),
        cmocka_unit_test(no_bytes_give_a_control_as_text_or_block_ctrl_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
