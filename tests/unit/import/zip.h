/* Makes workbooks for tests: zip archives whose parts are stored as they are. */
#ifndef RACE24_TESTS_UNIT_IMPORT_ZIP_H
#define RACE24_TESTS_UNIT_IMPORT_ZIP_H

#include <string.h>
#include <zlib.h>

#include "common/base/memory.h"
#include "protocol/message.h"

typedef struct {
    const char *path, *text;
    size_t claimed; /* its size, unless 0 */
} ZipPart;

static inline uint8_t *zip_put(uint8_t *out, uint64_t value, int size)
{
    for (; size > 0; size--, value >>= 8)
        *out++ = (uint8_t)value;
    return out;
}

/* What a part's own header and the directory both say. */
static inline uint8_t *zip_put_details(uint8_t *out, const ZipPart *part)
{
    size_t size = strlen(part->text);
    out = zip_put(zip_put(out, 10, 2) + 8, crc32(0, (const Bytef *)part->text, (uInt)size), 4);
    out = zip_put(zip_put(out, size, 4), part->claimed > 0 ? part->claimed : size, 4);
    return zip_put(out, strlen(part->path), 2) + 2;
}

static inline uint8_t *zip_put_text(uint8_t *out, const char *text)
{
    while (*text != '\0')
        *out++ = (uint8_t)*text++;
    return out;
}

/* `parts` ends with one that has no path. */
static inline Bytes zip_pack(const ZipPart *parts, Arena *arena)
{
    size_t count = 0, size = 22, starts[8];
    for (; parts[count].path != NULL; count++)
        size += 76 + 2 * strlen(parts[count].path) + strlen(parts[count].text);
    uint8_t *file = arena_new(arena, size, 1), *out = file;
    for (size_t i = 0; i < count; i++) {
        starts[i] = (size_t)(out - file);
        out = zip_put_details(zip_put_text(out, "PK\3\4"), &parts[i]);
        out = zip_put_text(zip_put_text(out, parts[i].path), parts[i].text);
    }
    size_t directory = (size_t)(out - file);
    for (size_t i = 0; i < count; i++) {
        out = zip_put_details(zip_put_text(out, "PK\1\2") + 2, &parts[i]);
        out = zip_put_text(zip_put(out + 10, starts[i], 4), parts[i].path);
    }
    out = zip_put(zip_put(zip_put_text(out, "PK\5\6") + 4, count, 2), count, 2);
    zip_put(zip_put(out, size - 22 - directory, 4), directory, 4);
    return (Bytes){file, size};
}

/* One sheet after a hidden one, and its shared strings. */
static inline Bytes zip_xlsx(const char *sheet, const char *strings, Arena *arena)
{
    const ZipPart parts[] = {{"xl/workbook.xml",
                              "<workbook><sheet name='Codes' state='hidden' r:id='a'/>"
                              "<sheet name='5B' r:id='b'/></workbook>"},
                             {"xl/_rels/workbook.xml.rels",
                              "<R><Relationship Id='b' Target='/xl/s.xml'/>"
                              "<Relationship Id='c' Type='x/sharedStrings' Target='t.xml'/></R>"},
                             {"xl/s.xml", sheet},
                             {"xl/t.xml", strings},
                             {0}};
    return zip_pack(parts, arena);
}

#endif
