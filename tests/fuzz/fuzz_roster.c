/* The class list reader. The input is a file, and its length picks the layout. */
#include "common/text/name.h"
#include "protocol/codec.h"
#include "server/import/roster.h"
#include "tests/fuzz/fuzz.h"

static void check_label(const char *label)
{
    char clean[NAME_SIZE];
    assert(label == NULL || (fuzz_is_safe(label) && name_clean(label, clean) <= NAME_EMPTY));
}

/* The preview is safe to print, and `save_roster` would take its rows. */
static void check_preview(const RosterPreview *preview)
{
    assert(preview->pupils.count >= 1 && preview->pupils.count <= ROSTER_PUPILS_MAX);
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const layouts[] = {NULL, "last_first", NULL, "first_last", NULL, "whole"};
    ReadRoster request = {.file = {data, size}, .layout = layouts[size % COUNT_OF(layouts)]};
    Arena arena = {0};
    RosterPreview preview;
    Phrase why = {0};
    char text[WORDS_TEXT_SIZE];
    if (roster_read(&request, LANGUAGE_ENGLISH, &arena, &preview, &why)) {
        check_preview(&preview);
        check_crosses_the_wire(&preview, &arena);
    } else {
        assert(why.key != NULL);
        assert(fuzz_is_safe(words_say(LANGUAGE_ENGLISH, &why, text, sizeof text)));
    }
    arena_free(&arena);
    return 0;
}
