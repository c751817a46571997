#include "tests/fuzz/fuzz.h"

#include "common/text/text.h"

Bytes fuzz_take(Bytes *input, size_t count)
{
    Bytes taken = {input->items, count < input->count ? count : input->count};
    input->items += taken.count;
    input->count -= taken.count;
    return taken;
}

uint8_t fuzz_take_byte(Bytes *input)
{
    return input->count > 0 ? *fuzz_take(input, 1).items : 0;
}

char *fuzz_text(Bytes input)
{
    const uint8_t *end = memchr(input.items, 0, input.count);
    size_t length = end != NULL ? (size_t)(end - input.items) : input.count;
    return memcpy(memory_new(length + 1, 1), input.items, length);
}

bool fuzz_is_safe(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        int32_t code;
        size_t taken = text_decode(text, left, &code);
        if (code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
            (code >= 0x2066 && code <= 0x2069))
            return false;
        text += taken;
        left -= taken;
    }
    return true;
}

static void append(Transcript *transcript, const void *bytes, size_t size)
{
    if (size == 0)
        return;
    transcript->items =
        memory_grow(transcript->items, &transcript->capacity, transcript->count + size, 1);
    memcpy(transcript->items + transcript->count, bytes, size);
    transcript->count += size;
}

void transcript_add(Transcript *transcript, int kind, const void *bytes, size_t size)
{
    append(transcript, &kind, sizeof kind);
    append(transcript, &size, sizeof size);
    append(transcript, bytes, size);
}

void fuzz_any_split_reads_the_same(StreamReading *read, Bytes input)
{
    const size_t pieces[] = {1, 2 + input.count % 13};
    Transcript whole = {0};
    read(input, input.count, &whole);
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        Transcript split = {0};
        read(input, pieces[i], &split);
        assert(split.count == whole.count);
        assert(whole.count == 0 || memcmp(split.items, whole.items, whole.count) == 0);
        free(split.items);
    }
    free(whole.items);
}
