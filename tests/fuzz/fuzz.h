/* What the fuzz targets share. Each fuzz_NAME.c defines LLVMFuzzerTestOneInput, and is linked
 * either with libFuzzer or with replay.c. A broken promise fails an assertion. */
#ifndef RACE24_TESTS_FUZZ_FUZZ_H
#define RACE24_TESTS_FUZZ_FUZZ_H

#undef NDEBUG
#include <assert.h>
#include <string.h>

#include "common/base/memory.h"
#include "protocol/message.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Takes up to `count` bytes off the front. */
Bytes fuzz_take(Bytes *input, size_t count);

/* Takes one byte; 0 at the end. */
uint8_t fuzz_take_byte(Bytes *input);

/* A terminated copy with no slack, so that reading past it is noticed. The caller frees it. */
char *fuzz_text(Bytes input);

/* Whether the text is UTF-8 with no control character and nothing that reorders a line. */
bool fuzz_is_safe(const char *text);

/* All that a stream parser gave, to compare two readings of one stream. */
typedef ARRAY(uint8_t) Transcript;
void transcript_add(Transcript *transcript, int kind, const void *bytes, size_t size);

/* Reads a whole stream, which it takes off `input` in pieces of `piece` bytes. */
typedef void StreamReading(Bytes input, size_t piece, Transcript *transcript);

/* Asserts that a stream reads the same whole, byte by byte and in other pieces. */
void fuzz_any_split_reads_the_same(StreamReading *read, Bytes input);

#endif
