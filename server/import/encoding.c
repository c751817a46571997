#include "server/import/encoding.h"

#include <ctype.h>
#include <iconv.h>
#include <string.h>

#include "common/text/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A, ESCAPE = 0x1B, EXAMPLE_BYTES = 60 };

#define STARTS_WITH(file, literal) \
    ((file).count >= sizeof(literal) - 1 && memcmp((file).items, literal, sizeof(literal) - 1) == 0)

const char *encoding_foreign_kind(Bytes file)
{
    if (STARTS_WITH(file, "\xD0\xCF\x11\xE0"))
        return "roster.old_workbook";
    if (STARTS_WITH(file, "%PDF") || STARTS_WITH(file, "{\\rtf"))
        return "roster.document";
    if (STARTS_WITH(file, "\x89PNG") || STARTS_WITH(file, "\xFF\xD8\xFF") ||
        STARTS_WITH(file, "GIF8"))
        return "roster.picture";
    return NULL;
}

/* In any script, UTF-16's spaces and separators have a zero byte, on the side that tells its
 * order. The zeros that pad a fixed-width export stand anywhere. */
static const char *unmarked_utf16(Bytes file)
{
    size_t zeros[2] = {0, 0}, breaks = 0, wide_breaks = 0;
    for (size_t i = 0; i < file.count; i++) {
        zeros[i % 2] += file.items[i] == 0;
        if (file.items[i] != 0 && strchr(" \t\r\n,;", file.items[i]) != NULL) {
            breaks++;
            wide_breaks += (i ^ 1) < file.count && file.items[i ^ 1] == 0;
        }
    }
    if (breaks > 0 ? 2 * wide_breaks <= breaks : zeros[0] + zeros[1] == 0)
        return NULL;
    return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

const char *encoding_of(Bytes file, const char *named)
{
    if (STARTS_WITH(file, "\xEF\xBB\xBF"))
        return "UTF-8";
    if (STARTS_WITH(file, "\xFF\xFE"))
        return STARTS_WITH(file, "\xFF\xFE\0\0") ? "UTF-32LE" : "UTF-16LE";
    if (STARTS_WITH(file, "\xFE\xFF") || STARTS_WITH(file, "\0\0\xFE\xFF"))
        return file.items[0] == 0 ? "UTF-32BE" : "UTF-16BE";
    const char *found = named != NULL ? named : unmarked_utf16(file);
    return found == NULL && text_is_utf8((const char *)file.items, file.count) ? "UTF-8" : found;
}

/* Tidies `length` bytes in place, and counts the lines. False at a control that no text has. */
static bool tidy(char *text, size_t length, int *lines)
{
    char *out = text;
    int32_t code, previous = 0;
    for (size_t at = 0, size; at < length; at += size, previous = code) {
        size = text_decode(text + at, length - at, &code);
        if (code == ESCAPE && text[at + 1] == '[') { /* a colour, in text copied from a terminal */
            size_t end = 2 + strspn(text + at + 2, "0123456789;");
            size = text[at + end] == 'm' ? end + 1 : size;
        }
        if (code == BYTE_ORDER_MARK || code == ESCAPE || code == 0 ||
            (code == '\n' && previous == '\r') || (code == DOS_END_OF_FILE && at + 1 == length))
            continue;
        if ((code >= '\n' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029) {
            *out++ = '\n';
            ++*lines;
        } else if (text_is_space(code)) {
            *out++ = code == '\t' ? '\t' : ' ';
        } else if (code >= ' ') {
            out = (char *)memmove(out, text + at, size) + size;
        } else {
            return false;
        }
    }
    *out = '\0';
    return true;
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

char *encoding_read(Bytes file, const char *encoding, Arena *arena, Phrase *why)
{
    /* To iconv, no name is the locale's encoding, and a slash asks it to drop letters. */
    bool is_name = isalnum((unsigned char)*encoding) && strchr(encoding, '/') == NULL;
    iconv_t converter = is_name ? iconv_open("UTF-8", encoding) : NULL;
    if (!is_name || (intptr_t)converter == -1) {
        *why = PHRASE("roster.bad_encoding",
                      text_quote(encoding, strlen(encoding), (char[TEXT_QUOTE_SIZE]){0}));
        return NULL;
    }
    size_t left = file.count, room = 4 * file.count;
    char *text = arena_new(arena, room + 1, 1), *out = text, *in = (char *)file.items;
    iconv(converter, &in, &left, &out, &room);
    iconv(converter, NULL, NULL, &out, &room); /* a last letter may be waiting for an accent */
    iconv_close(converter);
    int line = 1;
    if (!tidy(text, (size_t)(out - text), &line))
        *why = PHRASE("roster.binary");
    else if (left > 0)
        *why = PHRASE("roster.encoding", line, encoding);
    else if (is_markup(text))
        *why = PHRASE("roster.markup");
    else
        return text;
    return NULL;
}

/* The first cells that have more than ASCII. Headings may be among them, and tell as much. */
static const char *example_of(const char *text, Arena *arena)
{
    char example[2 * EXAMPLE_BYTES + 3] = "";
    for (size_t used = 0, length; *text != '\0' && used < EXAMPLE_BYTES; text += length) {
        char cell[EXAMPLE_BYTES];
        length = strcspn(text += strspn(text, "\n\t,;|\" "), "\n\t,;|\"");
        const char *letter = text;
        while (letter < text + length && (unsigned char)*letter < 0x80)
            letter++;
        if (letter == text + length)
            continue;
        text_copy(text, cell, length < sizeof cell ? length + 1 : sizeof cell);
        used += text_copy(used > 0 ? ", " : "", example + used, sizeof example - used);
        used += text_clean(cell, example + used, sizeof example - used);
    }
    return arena_copy_text(arena, example);
}

void encoding_offer(Bytes file, Arena *arena, RosterPreview *preview)
{
    /* What spreadsheets save as plain CSV around the world. */
    static const char *const common[] = {
        ENCODING_ASSUMED, "windows-1250", "windows-1251", "windows-1253", "windows-1254",
        "windows-1255",   "windows-1256", "windows-1257", "windows-1258", "windows-874",
        "macintosh",      "cp850",        "gbk",          "big5",         "cp932",
        "cp949"};
    EncodingChoice *choices = arena_new(arena, COUNT_OF(common), sizeof *choices);
    preview->encodings.items = choices;
    for (size_t i = 0; i < COUNT_OF(common); i++) {
        Arena scratch = {0};
        const char *text = encoding_read(file, common[i], &scratch, &(Phrase){0});
        if (text != NULL)
            choices[preview->encodings.count++] =
                (EncodingChoice){common[i], example_of(text, arena)};
        arena_free(&scratch);
    }
}
