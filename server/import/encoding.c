#include "server/import/encoding.h"

#include <string.h>
#include <utf8proc.h>

#include "common/text/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A, ESCAPE = 0x1B, REPLACEMENT = 0xFFFD };

typedef struct {
    const char *name;
    size_t unit; /* bytes; 0 for Windows-1252 */
    bool big_endian;
} Encoding;

static const Encoding utf8 = {"UTF-8", 1, false}, windows = {"Windows-1252", 0, false};
static const Encoding utf16_little = {"UTF-16", 2, false}, utf16_big = {"UTF-16", 2, true};
static const Encoding utf32_little = {"UTF-32", 4, false}, utf32_big = {"UTF-32", 4, true};

#define STARTS_WITH(file, literal) \
    ((file).count >= sizeof(literal) - 1 && memcmp((file).items, literal, sizeof(literal) - 1) == 0)

/* The key of the words that refuse a well-known kind of file, or NULL. */
static const char *foreign_kind(Bytes file)
{
    if (STARTS_WITH(file, "PK\3\4") || STARTS_WITH(file, "\xD0\xCF\x11\xE0"))
        return "roster.workbook";
    if (STARTS_WITH(file, "%PDF") || STARTS_WITH(file, "{\\rtf"))
        return "roster.document";
    if (STARTS_WITH(file, "\x89PNG") || STARTS_WITH(file, "\xFF\xD8\xFF") ||
        STARTS_WITH(file, "GIF8"))
        return "roster.picture";
    return NULL;
}

/* Some school systems export a web page or XML under the name .xls. */
static bool is_markup(const char *text)
{
    static const char *const starts[] = {"<?xml", "<!", "<html", "<HTML", "<table",      "<TABLE",
                                         "<meta", "{",  "[{",    "[\"",   "BEGIN:VCARD", "[\n"};
    text += strspn(text, " \t\n");
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(text, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* In any script, UTF-16's spaces and separators have a zero byte, on the side that tells its
 * order. The zeros that pad a fixed-width export stand anywhere. */
static const Encoding *unmarked_utf16(Bytes file)
{
    size_t zeros[2] = {0, 0}, breaks = 0, wide_breaks = 0;
    for (size_t i = 0; i < file.count; i++) {
        zeros[i % 2] += file.items[i] == 0;
        if (file.items[i] != 0 && strchr(" \t\r\n,;", file.items[i]) != NULL) {
            breaks++;
            wide_breaks += (i ^ 1) < file.count && file.items[i ^ 1] == 0;
        }
    }
    bool is_wide = breaks > 0 ? 2 * wide_breaks > breaks : zeros[0] + zeros[1] > 0;
    if (!is_wide)
        return NULL;
    return zeros[0] > zeros[1] ? &utf16_big : &utf16_little;
}

static const Encoding *detect(Bytes file)
{
    if (STARTS_WITH(file, "\xEF\xBB\xBF"))
        return &utf8;
    if (STARTS_WITH(file, "\xFF\xFE"))
        return STARTS_WITH(file, "\xFF\xFE\0\0") ? &utf32_little : &utf16_little;
    if (STARTS_WITH(file, "\xFE\xFF"))
        return &utf16_big;
    if (STARTS_WITH(file, "\0\0\xFE\xFF"))
        return &utf32_big;
    const Encoding *wide = unmarked_utf16(file);
    if (wide != NULL)
        return wide;
    return text_is_utf8((const char *)file.items, file.count) ? &utf8 : &windows;
}

static int32_t from_windows(uint8_t byte)
{
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/* Takes one unit of UTF-16 or UTF-32 off the front. */
static int64_t take_unit(Bytes *file, const Encoding *encoding)
{
    if (file->count < encoding->unit)
        return TEXT_BAD_BYTE;
    int64_t unit = 0;
    for (size_t i = 0; i < encoding->unit; i++)
        unit = unit * 256 + file->items[encoding->big_endian ? i : encoding->unit - 1 - i];
    file->items += encoding->unit;
    file->count -= encoding->unit;
    return unit;
}

/* Takes one code point off the front of a file that is not empty, or gives TEXT_BAD_BYTE. */
static int32_t take_code(Bytes *file, const Encoding *encoding)
{
    if (encoding->unit <= 1) {
        int32_t code = from_windows(file->items[0]);
        size_t size = 1;
        if (encoding == &utf8)
            size = text_decode((const char *)file->items, file->count, &code);
        file->items += size;
        file->count -= size;
        return code;
    }
    int64_t code = take_unit(file, encoding);
    if (encoding->unit == 2 && code >= 0xD800 && code < 0xDC00) {
        int64_t low = take_unit(file, encoding);
        if (low >= 0xDC00 && low < 0xE000)
            code = 0x10000 + (code - 0xD800) * 0x400 + (low - 0xDC00);
    }
    return code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? TEXT_BAD_BYTE : (int32_t)code;
}

static bool is_line_break(int32_t code)
{
    return (code >= '\n' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

static bool is_binary(int32_t code)
{
    return code < ' ' && code != '\t' && !is_line_break(code);
}

/* Takes the rest of a colour code, such as [31m, which a terminal leaves in copied text. */
static void skip_colour(Bytes *file, const Encoding *encoding)
{
    Bytes rest = *file;
    int32_t code = rest.count > 0 ? take_code(&rest, encoding) : 0;
    for (bool more = code == '['; more; more = code == ';' || (code >= '0' && code <= '9'))
        code = rest.count > 0 ? take_code(&rest, encoding) : 0;
    if (code == 'm')
        *file = rest;
}

static bool has_binary_bytes(Bytes file)
{
    for (size_t i = 0; i < file.count; i++)
        if (is_binary(file.items[i]))
            return true;
    return false;
}

bool encoding_read(Bytes file, Arena *arena, PlainText *plain, Phrase *why)
{
    const char *kind = foreign_kind(file);
    if (kind != NULL) {
        *why = PHRASE(kind);
        return false;
    }
    const Encoding *encoding = detect(file);
    uint8_t *out = arena_new(arena, 3 * file.count + 1, 1);
    *plain = (PlainText){(const char *)out, encoding->name, encoding == &windows};
    int32_t previous = 0;
    int line = 1;
    for (Bytes rest = file; rest.count > 0;) {
        int32_t code = take_code(&rest, encoding);
        if (code == ESCAPE)
            skip_colour(&rest, encoding);
        if (code == BYTE_ORDER_MARK || code == ESCAPE || (code == 0 && encoding->unit <= 1) ||
            (code == DOS_END_OF_FILE && rest.count == 0))
            continue;
        if (code == TEXT_BAD_BYTE || is_binary(code)) {
            *why =
                has_binary_bytes(file) ? PHRASE("roster.binary") : PHRASE("roster.encoding", line);
            return false;
        }
        if (!is_line_break(code)) {
            out += utf8proc_encode_char(code != '\t' && text_is_space(code) ? ' ' : code, out);
        } else if (code != '\n' || previous != '\r') {
            *out++ = '\n';
            line++;
        }
        previous = code;
    }
    if (is_markup(plain->text)) {
        *why = PHRASE("roster.markup");
        return false;
    }
    return true;
}

static bool is_lower(int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_LL;
}

static bool is_upper(int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_LU;
}

/* Whether `code`, beyond ASCII, is out of place in a Western name between these neighbours. */
static bool is_out_of_place(int32_t before, int32_t code, int32_t after)
{
    bool follows_letter = is_lower(before) || is_upper(before);
    bool precedes_letter = is_lower(after) || is_upper(after);
    switch (code) {
    case 0x2018: /* an opening quote, used for an apostrophe */
        return !precedes_letter;
    case 0x2019: /* apostrophes, dashes, quotes, the Catalan middle dot, and Mª */
    case 0xB4:
    case 0x2013:
    case 0x201C:
    case 0x201D:
    case 0xB7:
    case 0xAA:
        return false;
    default:
        if (is_upper(code))
            return is_lower(before) || (follows_letter && is_lower(after));
        return code == REPLACEMENT || (!is_lower(code) && (follows_letter || precedes_letter));
    }
}

bool encoding_is_garbled(const char *name)
{
    const char *end = name + strlen(name);
    int32_t before = ' ', code = ' ';
    int run = 0; /* Cyrillic, Greek and Chinese code pages give long runs of accents */
    while (code != '\0') {
        int32_t after = '\0';
        if (name < end)
            name += text_decode(name, (size_t)(end - name), &after);
        run = code >= 0x80 ? run + 1 : 0;
        if (run >= 4 || (run > 0 && is_out_of_place(before, code, after)))
            return true;
        before = code;
        code = after;
    }
    return false;
}

bool encoding_is_doubtful(const char *name)
{
    static const char *const signs[] = {"ì", "ù", "û",  "ý",  "Ý",  "ð",
                                        "þ", "Þ", "øí", "øá", "Èe", "Õ"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(name, signs[i]) != NULL)
            return true;
    return false;
}
