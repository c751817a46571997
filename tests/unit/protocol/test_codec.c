#include <string.h>

#include "protocol/codec.h"
#include "protocol/frame.h"
#include "protocol/limits.h"
#include "tests/test.h"

#define BYTES(text) ((Bytes){(const uint8_t *)(text), sizeof(text) - 1})
#define SUBMIT "\xa4type\xa6submit"
#define ROUND "\xa5round"
#define EXPR \
    "\xa4"   \
    "expr"

/* The status alone, and the bad field if there is one. */
static const char *finding(Bytes bytes)
{
    static const char *const statuses[] = {"ok", "bad frame", "unknown type"};
    Arena arena = {0};
    Message message;
    Decoded decoded = codec_decode(bytes.items, bytes.count, &arena, &message);
    arena_free(&arena);
    return decoded.status == DECODE_BAD_FIELD ? decoded.field : statuses[decoded.status];
}

TEST(a_message_has_exactly_these_bytes)
{
    Packet *packet = codec_encode(&(Message){MESSAGE_SUBMIT, {true, 7}, .submit = {300, "1+2"}});
    Bytes expected = BYTES("\x84" SUBMIT "\xa2id\x07" ROUND "\xcd\x01\x2c" EXPR "\xa3"
                           "1+2");
    assert_int_equal(packet->size, expected.count);
    assert_memory_equal(packet->bytes, expected.items, expected.count);
    packet_release(packet);
}

TEST(lists_parts_and_absent_fields_survive_a_round_trip)
{
    State sent = {
        .phase = "round",
        .cards = {(const int64_t[]){INT64_MIN, -1, INT64_MAX}, 3},
        .remaining_ms = SOME_INT(0),
        .leaders = {(const Standing[]){{"李明", -20, 0, true, 1}}, 1},
        .claim = &(Claim){3, "", false, 5},
    };
    Packet *packet = codec_encode(&(Message){MESSAGE_STATE, .state = sent});
    Arena arena = {0};
    Message got;
    assert_int_equal(codec_decode(packet->bytes, packet->size, &arena, &got).status, DECODE_OK);
    packet_release(packet);
    assert_memory_equal(got.state.cards.items, sent.cards.items, 3 * sizeof(int64_t));
    assert_string_equal(got.state.leaders.items[0].name, "李明");
    assert_int_equal(got.state.claim->remaining_ms, 5);
    assert_true(got.state.remaining_ms.set && got.state.leaders.items[0].advanced);
    assert_false(got.id.set || got.state.next_ms.set || got.state.teams.items || got.state.winner);
    arena_free(&arena);
}

TEST(every_encoding_of_a_value_is_accepted)
{
    const Bytes frames[] = {
        BYTES("\x83" SUBMIT ROUND "\x02" EXPR "\xa1x"),
        BYTES("\xde\x00\x03" SUBMIT ROUND "\xd0\x02" EXPR "\xd9\x01x"),
        BYTES("\xdf\x00\x00\x00\x03" SUBMIT ROUND "\xd3\0\0\0\0\0\0\0\x02" EXPR "\xdb\0\0\0\x01x"),
        BYTES("\x83" EXPR "\xa1x"
              "\xda\x00\x05round\xcb\x40\0\0\0\0\0\0\0" SUBMIT),
        BYTES("\x86" SUBMIT ROUND "\x02" EXPR "\xa1x"
              "\xa2id\xc0"
              "\x01\x91\xd4\x01\x02"
              "\xa3new\xc7\x02\x05hi"),
    };
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        Arena arena = {0};
        Message got;
        assert_int_equal(codec_decode(frames[i].items, frames[i].count, &arena, &got).status,
                         DECODE_OK);
        assert_int_equal(got.submit.round, 2);
        assert_string_equal(got.submit.expr, "x");
        arena_free(&arena);
    }
}

TEST(a_bad_field_is_named)
{
    assert_string_equal(finding(BYTES("\x80")), "type");
    assert_string_equal(finding(BYTES("\x81\xa4type\xa2no")), "unknown type");
    assert_string_equal(finding(BYTES("\x82" SUBMIT "\xa2id\xff")), "id");
    assert_string_equal(finding(BYTES("\x83" SUBMIT ROUND "\xc0" EXPR "\xa0")), "round");
    assert_string_equal(finding(BYTES("\x83" SUBMIT ROUND "\xca\x3f\xc0\0\0" EXPR "\xa0")),
                        "round");
    assert_string_equal(finding(BYTES("\x83" SUBMIT ROUND "\xcf\x80\0\0\0\0\0\0\0" EXPR "\xa0")),
                        "round");
    assert_string_equal(finding(BYTES("\x84" SUBMIT ROUND "\x01" ROUND "\x02" EXPR "\xa0")),
                        "round");
    assert_string_equal(finding(BYTES("\x83" SUBMIT ROUND "\x01" EXPR "\xa2\xc0\xaf")), "expr");
}

TEST(a_nul_does_not_cut_a_text_short)
{
    Bytes frame = BYTES("\x83" SUBMIT ROUND "\x01" EXPR "\xa3"
                        "4\0x");
    Arena arena = {0};
    Message got;
    codec_decode(frame.items, frame.count, &arena, &got);
    assert_int_equal(strlen(got.submit.expr), 3);
    arena_free(&arena);
}

TEST(what_is_not_one_whole_map_is_a_bad_frame)
{
    const Bytes frames[] = {BYTES(""),
                            BYTES("\x01"),
                            BYTES("\x80\x80"),
                            BYTES("\x81\xc1\x01"),
                            BYTES("\xdd\xff\xff\xff\xff"),
                            BYTES("\xdf\xff\xff\xff\xff"),
                            BYTES("\x81\xdb\xff\xff\xff\xff")};
    for (size_t i = 0; i < COUNT_OF(frames); i++)
        assert_string_equal(finding(frames[i]), "bad frame");
    Bytes whole = BYTES("\x83" SUBMIT ROUND "\xcd\x01\x2c" EXPR "\xd9\x01x");
    for (size_t size = 0; size < whole.count; size++)
        assert_string_equal(finding((Bytes){whole.items, size}), "bad frame");
}

TEST(nesting_is_limited)
{
    uint8_t frame[64] = "\x82\xa4type\xa4ping\x00";
    size_t start = 12;
    memset(frame + start, 0x91, FRAME_MAX_DEPTH);
    assert_string_equal(finding((Bytes){frame, start + FRAME_MAX_DEPTH + 1}), "bad frame");
    frame[start + FRAME_MAX_DEPTH - 1] = 0;
    assert_string_equal(finding((Bytes){frame, start + FRAME_MAX_DEPTH}), "ok");
}

TEST(frames_come_out_the_same_however_the_stream_is_cut)
{
    Bytes stream = BYTES("\0\0\0\x03xyz"
                         "\0\0\0\0"
                         "\0\0\0\x05hello");
    for (size_t piece = 1; piece <= stream.count; piece++) {
        FrameReader reader = {0};
        char seen[16] = {0};
        size_t used = 0;
        for (size_t at = 0; at < stream.count; at += piece) {
            Bytes frame,
                input = {stream.items + at, stream.count - at < piece ? stream.count - at : piece};
            while (frame_read(&reader, &input, 5, &frame) == FRAME_READY) {
                memcpy(seen + used, frame.items, frame.count);
                used += frame.count;
                seen[used++] = '|';
            }
        }
        assert_string_equal(seen, "xyz||hello|");
        assert_null(reader.partial);
    }
}

TEST(a_long_frame_is_refused_by_its_header_alone)
{
    FrameReader reader = {0};
    uint8_t header[FRAME_HEADER_BYTES];
    frame_write_header(header, FRAME_MAX_BYTES + 1);
    Bytes frame, input = {header, sizeof header};
    assert_int_equal(frame_read(&reader, &input, FRAME_MAX_BYTES, &frame), FRAME_TOO_LONG);
    assert_null(reader.partial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_has_exactly_these_bytes),
        cmocka_unit_test(lists_parts_and_absent_fields_survive_a_round_trip),
        cmocka_unit_test(every_encoding_of_a_value_is_accepted),
        cmocka_unit_test(a_bad_field_is_named),
        cmocka_unit_test(a_nul_does_not_cut_a_text_short),
        cmocka_unit_test(what_is_not_one_whole_map_is_a_bad_frame),
        cmocka_unit_test(nesting_is_limited),
        cmocka_unit_test(frames_come_out_the_same_however_the_stream_is_cut),
        cmocka_unit_test(a_long_frame_is_refused_by_its_header_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
