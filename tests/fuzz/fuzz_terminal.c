/* The terminal client, in an open round. Up to its first zero byte the input is what a keyboard
 * sends. The rest is messages from a server, each after a byte for its length. Neither can put a
 * control character on the screen. */
#include "client/terminal/app/view/screen.h"
#include "protocol/limits.h"
#include "tests/fuzz/fuzz.h"

enum { CTRL_C = 3 };

static void hear(Model *model, Message message)
{
    Packet *packet = codec_encode(&message);
    session_receive(&model->session, (Bytes){packet->bytes, packet->size}, 0);
    packet_release(packet);
}

static Model *model_in_round(bool buzzer)
{
    static const int64_t cards[] = {1, 3, 8, 12};
    Model *model = model_new(&(Hello){.name = "Ana"}, 1);
    session_connected(&model->session, 0);
    hear(model, (Message){MESSAGE_WELCOME, .welcome = {PROTOCOL_VERSION, "BCDF", 1, "Ana", "t"}});
    hear(model, (Message){MESSAGE_STATE, .state = {"round",
                                                   1,
                                                   {cards, COUNT_OF(cards)},
                                                   24,
                                                   .hints = true,
                                                   .preview = true,
                                                   .buzzer = buzzer}});
    assert(model_is_playing(model));
    return model;
}

static void draw(Screen *screen, Grid *grid, int width, int height)
{
    grid_reset(grid, width, height, (Look){true, width % 2 == 0});
    screen_draw(screen, grid, 0);
    for (int i = 0; i < grid->width * grid->height; i++)
        assert(fuzz_is_safe(grid->cells[i].text));
}

static void type_keys(Screen *screen, const Grid *shown, Bytes *input)
{
    Keys keys = {0};
    for (uint8_t byte; (byte = fuzz_take_byte(input)) != 0;) {
        Key out[KEYS_PER_BYTE];
        size_t count = keys_feed(&keys, byte, out);
        assert(count <= KEYS_PER_BYTE);
        /* Ctrl-C always gets through. */
        assert(byte != CTRL_C || (count > 0 && out[count - 1].code == 'C'));
        for (size_t i = 0; i < count; i++) {
            int32_t code = out[i].code;
            assert(out[i].kind != KEY_NONE && out[i].x >= 0 && out[i].y >= 0);
            assert(out[i].kind != KEY_TEXT || (code >= 0x20 && code < 0x7f) ||
                   (code >= 0xa0 && code <= 0x10ffff));
            screen_key(screen, shown, out[i]);
        }
    }
    keys_flush(&keys);
    assert(!keys_is_unsure(&keys));
}

/* Whatever was typed, the server can read what the client sends. */
static void check_requests(const Session *session)
{
    for (size_t i = 0; i < session->request_count; i++) {
        const Packet *packet = session->requests[i].packet;
        Arena arena = {0};
        Message message;
        assert(packet->size <= FRAME_MAX_BYTES);
        assert(codec_decode(packet->bytes, packet->size, &arena, &message).status == DECODE_OK);
        arena_free(&arena);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes input = {data, size};
    Screen screen = {.model = model_in_round(size % 3 == 0)};
    Grid grid = {0};
    /* Only a click needs something to land on. */
    if (memchr(data, 'M', size) != NULL)
        draw(&screen, &grid, 80, 24);
    type_keys(&screen, &grid, &input);
    check_requests(&screen.model->session);
    while (input.count > 0) {
        uint8_t length = fuzz_take_byte(&input);
        session_receive(&screen.model->session, fuzz_take(&input, length), 0);
    }
    draw(&screen, &grid, 1 + (int)(size * 37 % 100), 1 + (int)(size * 11 % 31));
    grid_free(&grid);
    model_free(screen.model);
    return 0;
}
