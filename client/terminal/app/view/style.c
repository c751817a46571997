/* The palette, and the ASCII stand-ins. Text on the terminal's own background uses its own colours,
 * which suit it whether it is light or dark; cards and buttons bring both of theirs. */
#include "client/terminal/app/view/style.h"

#include <string.h>
#include <utf8proc.h>

#include "common/base/memory.h"
#include "common/text/text.h"

#define SGR(parameters) "\x1b[0" parameters "m"

const char *style_sequence(Style style, bool colour)
{
    static const char *const sequences[][2] = {
        [STYLE_PLAIN] = {SGR(""), SGR("")},
        [STYLE_BOLD] = {SGR(";1"), SGR(";1")},
        [STYLE_DIM] = {SGR(";2"), SGR(";38;5;244")},
        [STYLE_ACCENT] = {SGR(";1"), SGR(";1;38;5;69")},
        [STYLE_GOOD] = {SGR(";1"), SGR(";1;32")},
        [STYLE_BAD] = {SGR(";1"), SGR(";1;31")},
        [STYLE_WARM] = {SGR(";1"), SGR(";1;38;5;172")},
        [STYLE_BAR] = {SGR(";7"), SGR(";38;5;231;48;5;25")},
        [STYLE_BRAND] = {SGR(";1;7"), SGR(";1;38;5;17;48;5;220")},
        [STYLE_ALERT] = {SGR(";1;7"), SGR(";1;38;5;231;48;5;124")},
        [STYLE_CARD] = {SGR(";1"), SGR(";1;38;5;18;48;5;230")},
        [STYLE_CARD_EDGE] = {SGR(""), SGR(";38;5;179;48;5;230")},
        [STYLE_CARD_DOTS] = {SGR(""), SGR(";38;5;160;48;5;230")},
        [STYLE_BUTTON] = {SGR(";7"), SGR(";38;5;255;48;5;238")},
        [STYLE_BUTTON_KEY] = {SGR(";1;7"), SGR(";1;38;5;220;48;5;238")},
        [STYLE_BUTTON_OFF] = {SGR(";2"), SGR(";38;5;243;48;5;236")},
        [STYLE_PRIMARY] = {SGR(";1;7"), SGR(";1;38;5;231;48;5;28")},
        [STYLE_PAPER] = {SGR(";7"), SGR(";38;5;16;48;5;231")},
        [STYLE_INK] = {SGR(""), SGR(";48;5;16")},
    };
    return sequences[style][colour];
}

static const char *stand_in(int32_t code)
{
    static const struct {
        const char *characters, *ascii;
    } groups[] = {
        {"✅", "OK"},  {"❌", "X "}, {"╭╮╰╯", "+"}, {"─–—−", "-"}, {"│", "|"},     {"┄▄…", "."},
        {"┆", ":"},   {"━", "="},  {"█░", "#"},   {"▀’", "'"},   {"●★", "*"},    {"·", "-"},
        {"›►→", ">"}, {"×", "x"},  {"÷", "/"},    {"¡¿", " "},   {"«»“”", "\""}, {"↑", "^"},
        {"↓", "v"},   {"←", "<"},  {"🎉🔥", "**"},
    };
    char character[5] = "";
    utf8proc_encode_char(code, (utf8proc_uint8_t *)character);
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (strstr(groups[i].characters, character))
            return groups[i].ascii;
    return NULL;
}

/* The letter under the accents, as n is under ñ; or a question mark. */
static char base_letter(int32_t code)
{
    utf8proc_int32_t parts[8];
    int boundary = 0;
    utf8proc_ssize_t count =
        utf8proc_decompose_char(code, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE, &boundary);
    bool found = count > 0 && count <= (int)COUNT_OF(parts) && parts[0] >= ' ' && parts[0] < 0x7f;
    return found ? (char)parts[0] : '?';
}

void style_to_ascii(const char *text, char *out, size_t size)
{
    size_t used = 0;
    for (size_t length; (length = text_character_length(text)) > 0; text += length) {
        int32_t code;
        text_decode(text, length, &code);
        char character[64];
        text_copy(text, character, length < sizeof character ? length + 1 : sizeof character);
        const char *ascii = code > 0x7f ? stand_in(code) : NULL;
        char letter = code > 0 ? base_letter(code) : '?';
        for (int column = text_width(character); column > 0 && used + 1 < size; column--)
            out[used++] = ascii && *ascii ? *ascii++ : letter;
    }
    out[used] = '\0';
}
