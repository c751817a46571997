#include "server/net/http/websocket.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "tests/test.h"

enum { LIMIT = 70000, FINAL = 0x80 };

typedef ARRAY(uint8_t) Stream;

static void add_frame(Stream *stream, int first_byte, const void *payload, size_t size)
{
    static const uint8_t mask[] = {0x37, 0xfa, 0x21, 0x3d};
    uint8_t header[WEBSOCKET_HEADER_MAX_BYTES];
    size_t length = websocket_write_header(header, OPCODE_BINARY, size);
    header[0] = (uint8_t)first_byte;
    header[1] |= 0x80;
    memcpy(header + length, mask, sizeof mask);
    for (size_t i = 0; i < length + sizeof mask; i++)
        ARRAY_PUSH(*stream, header[i]);
    for (size_t i = 0; i < size; i++)
        ARRAY_PUSH(*stream, (uint8_t)(((const uint8_t *)payload)[i] ^ mask[i % 4]));
}

/* What the reader makes of the bytes, when they come `step` at a time. */
static void trace(const void *bytes, size_t size, size_t step, uint32_t limit, char out[256])
{
    static const char *const names[] = {"", "message", "ping", "refused", "closed"};
    WebSocketReader reader = {0};
    size_t length = 0;
    out[0] = '\0';
    WebSocketItem item = {0};
    for (size_t at = 0; at < size && item.code == 0; at += step) {
        Bytes input = {(const uint8_t *)bytes + at, size - at < step ? size - at : step};
        while (item.code == 0 && (item = websocket_read(&reader, &input, limit)).status) {
            length += (size_t)(item.code ? snprintf(out + length, 256 - length, "%s %d;",
                                                    names[item.status], item.code)
                                         : snprintf(out + length, 256 - length, "%s %.*s;",
                                                    names[item.status], (int)item.payload.count,
                                                    (const char *)item.payload.items));
        }
    }
    websocket_reader_free(&reader);
}

static void expect(const void *bytes, size_t size, uint32_t limit, const char *expected)
{
    for (size_t step = 1; step <= size; step++) {
        char seen[256];
        trace(bytes, size, step, limit, seen);
        assert_string_equal(seen, expected);
    }
}

static void expect_stream(Stream *stream, uint32_t limit, const char *expected)
{
    expect(stream->items, stream->count, limit, expected);
    free(stream->items);
    *stream = (Stream){0};
}

#define EXPECT(literal, expected) expect(literal, sizeof(literal) - 1, LIMIT, expected)

TEST(reads_the_masked_example_of_the_standard)
{
    EXPECT("\x82\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58", "message Hello;");
    EXPECT("\x89\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58", "ping Hello;");
}

TEST(joins_fragments_around_control_frames)
{
    Stream stream = {0};
    add_frame(&stream, OPCODE_BINARY, "one ", 4);
    add_frame(&stream, FINAL | OPCODE_PING, "there?", 6);
    add_frame(&stream, OPCODE_CONTINUATION, "", 0);
    add_frame(&stream, FINAL | OPCODE_PONG, "unasked", 7);
    add_frame(&stream, FINAL | OPCODE_CONTINUATION, "two", 3);
    add_frame(&stream, FINAL | OPCODE_BINARY, "", 0);
    expect_stream(&stream, 7, "ping there?;message one two;message ;");
}

TEST(counts_all_fragments_against_the_limit)
{
    Stream stream = {0};
    add_frame(&stream, OPCODE_BINARY, "1234", 4);
    add_frame(&stream, FINAL | OPCODE_CONTINUATION, "5678", 4);
    expect_stream(&stream, 7, "refused 1009;");
}

TEST(refuses_from_the_header_alone)
{
    EXPECT("\x82\xff\x7f\xff\xff\xff\xff\xff\xff\xff", "refused 1009;");
    EXPECT("\x82\xff\x00\x00\x00\x01\x00\x00\x00\x01", "refused 1009;");
    EXPECT("\x81\x85", "refused 1003;");
}

TEST(closes_on_each_breach_of_the_protocol)
{
    EXPECT("\x82\x05", "closed 1002;");             /* no mask */
    EXPECT("\xc2\x80", "closed 1002;");             /* a reserved bit */
    EXPECT("\x83\x80", "closed 1002;");             /* a reserved opcode */
    EXPECT("\x8b\x80", "closed 1002;");             /* a reserved control opcode */
    EXPECT("\x80\x80", "closed 1002;");             /* continues nothing */
    EXPECT("\x02\x80....\x82\x80", "closed 1002;"); /* begins within a message */
    EXPECT("\x09\x80", "closed 1002;");             /* a fragmented ping */
    EXPECT("\x89\xfe", "closed 1002;");             /* a long ping */
    EXPECT("\x82\xfe\x00\x7d", "closed 1002;");     /* a length in a longer form than it needs */
    EXPECT("\x82\xff\x00\x00\x00\x00\x00\x00\xff\xff", "closed 1002;");
    EXPECT("\x82\xff\x80\x00\x00\x00\x00\x00\x00\x00", "closed 1002;");
}

TEST(answers_a_close_with_its_code_if_that_is_legal)
{
    static const struct {
        const char *payload, *expected;
    } cases[] = {
        {"", "closed 1000;"},         {"\x03\xe9gone", "closed 1001;"},
        {"\x0f\xa0", "closed 4000;"}, {"\x03", "closed 1002;"},
        {"\x03\xed", "closed 1002;"}, {"\x03\xe7", "closed 1002;"},
        {"\x13\x88", "closed 1002;"}, {"\x03\xe8\xff", "closed 1007;"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stream stream = {0};
        add_frame(&stream, FINAL | OPCODE_CLOSE, cases[i].payload, strlen(cases[i].payload));
        expect_stream(&stream, LIMIT, cases[i].expected);
    }
}

TEST(reads_each_form_of_length_and_then_holds_no_memory)
{
    static const size_t sizes[] = {125, 126, 65535, 65536, LIMIT};
    Rng rng;
    rng_seed_number(&rng, 1);
    uint8_t *payload = memory_new(LIMIT, 1);
    rng_bytes(&rng, payload, LIMIT);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Stream stream = {0};
        add_frame(&stream, FINAL | OPCODE_BINARY, payload, sizes[i]);
        WebSocketReader reader = {0};
        Bytes input = {stream.items, stream.count};
        WebSocketItem item = websocket_read(&reader, &input, LIMIT);
        assert_int_equal(item.payload.count, sizes[i]);
        assert_memory_equal(item.payload.items, payload, sizes[i]);
        assert_int_equal(websocket_read(&reader, &input, LIMIT).status, WEBSOCKET_INCOMPLETE);
        assert_null(reader.bytes);
        free(stream.items);
    }
    free(payload);
}

TEST(writes_the_headers_of_the_standard)
{
    uint8_t header[WEBSOCKET_HEADER_MAX_BYTES];
    assert_int_equal(websocket_write_header(header, OPCODE_BINARY, 256), 4);
    assert_memory_equal(header, "\x82\x7e\x01\x00", 4);
    assert_int_equal(websocket_write_header(header, OPCODE_BINARY, 65536), 10);
    assert_memory_equal(header, "\x82\x7f\x00\x00\x00\x00\x00\x01\x00\x00", 10);
}

TEST(accepts_only_a_key_of_sixteen_bytes)
{
    char accept[WEBSOCKET_ACCEPT_SIZE];
    assert_true(websocket_accept("dGhlIHNhbXBsZSBub25jZQ==", accept));
    assert_string_equal(accept, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
    assert_false(websocket_accept("", accept));
    assert_false(websocket_accept("dGhlIHNhbXBsZSBub25jZQ", accept));
    assert_false(websocket_accept("dGhlIHNhbXBsZSBub25jZQAA==", accept));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_masked_example_of_the_standard),
        cmocka_unit_test(joins_fragments_around_control_frames),
        cmocka_unit_test(counts_all_fragments_against_the_limit),
        cmocka_unit_test(refuses_from_the_header_alone),
        cmocka_unit_test(closes_on_each_breach_of_the_protocol),
        cmocka_unit_test(answers_a_close_with_its_code_if_that_is_legal),
        cmocka_unit_test(reads_each_form_of_length_and_then_holds_no_memory),
        cmocka_unit_test(writes_the_headers_of_the_standard),
        cmocka_unit_test(accepts_only_a_key_of_sixteen_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
