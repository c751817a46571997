/* The class list reader. The input is a file, and its length picks the options. */
#include "common/text/name.h"
#include "protocol/codec.h"
#include "server/import/roster.h"
#include "tests/fuzz/fuzz.h"
#include "tests/unit/import/zip.h"

static void check_label(const char *label)
{
    char clean[NAME_SIZE];
    assert(label == NULL || (fuzz_is_safe(label) && name_clean(label, clean) <= NAME_EMPTY));
}

/* The preview is safe to print, and `save_roster` would take its rows. */
static void check_preview(const RosterPreview *preview)
{
    assert(preview->pupils.count <= ROSTER_PUPILS_MAX);
    assert(preview->skipped.count <= ROSTER_SKIPPED_MAX);
    for (size_t i = 0; i < preview->pupils.count; i++) {
        const PupilRow *row = &preview->pupils.items[i];
        char clean[NAME_SIZE];
        assert(fuzz_is_safe(row->name) && name_clean(row->name, clean) == NAME_OK);
        check_label(row->school_id);
        check_label(row->group);
    }
    for (size_t i = 0; i < preview->skipped.count; i++) {
        const SkippedRow *row = &preview->skipped.items[i];
        assert(row->line >= 1 && fuzz_is_safe(row->text) && fuzz_is_safe(row->reason));
    }
    for (size_t i = 0; i < preview->detected.count; i++)
        assert(fuzz_is_safe(preview->detected.items[i]));
    for (size_t i = 0; i < preview->warnings.count; i++)
        assert(fuzz_is_safe(preview->warnings.items[i]));
    for (size_t i = 0; i < preview->rows.count; i++) {
        const ListRow *row = &preview->rows.items[i];
        assert(fuzz_is_safe(row->name));
        for (size_t j = 0; j < row->cells.count; j++)
            assert(fuzz_is_safe(row->cells.items[j]));
    }
    for (size_t i = 0; i < preview->encodings.count; i++)
        assert(fuzz_is_safe(preview->encodings.items[i].example));
    for (size_t i = 0; i < preview->sheets.count; i++)
        assert(fuzz_is_safe(preview->sheets.items[i]));
    assert(preview->title == NULL || fuzz_is_safe(preview->title));
}

static void check_crosses_the_wire(const RosterPreview *preview, Arena *arena)
{
    Message sent = {MESSAGE_OK, {true, 1}, .ok = {.records = &(Records){.preview = preview}}}, got;
    Packet *packet = codec_encode(&sent);
    assert(codec_decode(packet->bytes, packet->size, arena, &got).status == DECODE_OK);
    assert(got.ok.records->preview->pupils.count == preview->pupils.count);
    packet_release(packet);
}

static void check_request(const ReadRoster *request)
{
    Arena arena = {0};
    RosterPreview preview;
    Phrase why = {0};
    char text[WORDS_TEXT_SIZE];
    if (roster_read(request, LANGUAGE_ENGLISH, &arena, &preview, &why)) {
        assert(preview.pupils.count > 0 || (request->table && preview.warnings.count > 0));
        assert(!request->table ||
               preview.rows.count == preview.pupils.count + preview.skipped.count);
        check_preview(&preview);
        check_crosses_the_wire(&preview, &arena);
    } else {
        assert(why.key != NULL);
        assert(fuzz_is_safe(words_say(LANGUAGE_ENGLISH, &why, text, sizeof text)));
    }
    arena_free(&arena);
}

/* An archive's check sums would keep a fuzzer from its XML, so that is packed here. */
static Bytes pack_xml(const char *xml, Arena *arena)
{
    if (strstr(xml, "<sheetData") != NULL)
        return zip_xlsx(xml, "<sst><si><t>Name</t></si><si><t>Bo Li</t></si></sst>", arena);
    return zip_pack((ZipPart[]){{"content.xml", xml}, {0}}, arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int64_t columns[] = {2, 1, 3};
    static const ReadRoster choices[] = {
        {.table = true},
        {.layout = "last_first"},
        {.layout = "whole", .table = true},
        {.encoding = "gbk", .family_first = {true, true}},
        {.columns = {columns, 2}, .id_column = {true, 3}, .sheet = 2},
        {.columns = {columns, 3}, .lists = true, .table = true},
        {.table = false}};
    ReadRoster request = choices[size % COUNT_OF(choices)];
    Arena arena = {0};
    request.file = (Bytes){data, size};
    if (size > 0 && data[0] == '<')
        request.file = pack_xml(memcpy(arena_new(&arena, size + 1, 1), data, size), &arena);
    check_request(&request);
    arena_free(&arena);
    return 0;
}
