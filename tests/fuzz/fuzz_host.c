/* The teacher's terminal and the projector's. Up to its first zero byte the input is what the
 * teacher types. The rest is messages from a server, each after a byte for its length, which may
 * answer those commands. Neither can put a control character on a screen. */
#include "client/terminal/app/desk/draw.h"
#include "client/terminal/app/projector/show.h"
#include "protocol/limits.h"
#include "tests/fuzz/fuzz.h"

static const char *read_file(const char *path, size_t most, Output *bytes)
{
    for (const char *at = path; *at != '\0' && bytes->count < most; at++)
        ARRAY_PUSH(*bytes, *at);
    return path[0] == 'x' ? "no such file" : NULL;
}

static const char *write_file(const char *path, const Output *bytes)
{
    return path[0] == 'x' && bytes->count > 0 ? "disk full" : NULL;
}

static bool has_file(const char *path)
{
    return path[0] == 'a';
}

static void list_files(const char *start, Texts *paths)
{
    ARRAY_PUSH(*paths, memory_copy_text(start));
}

static Line format_date(int64_t ms)
{
    return line_of(ms > 0 ? "2026-09-01" : "");
}

static bool parse_date(const char *text, int64_t *ms)
{
    *ms = 1;
    return text[0] == '2';
}

static void hear(Session *session, Message message)
{
    Packet *packet = codec_encode(&message);
    session_receive(session, (Bytes){packet->bytes, packet->size}, 0);
    packet_release(packet);
}

static void enter_lobby(Session *session)
{
    session_connected(session, 0);
    hear(session, (Message){MESSAGE_WELCOME, .welcome = {PROTOCOL_VERSION, .room = "BCDF"}});
    hear(session, (Message){MESSAGE_STATE, .state = {.phase = "lobby", .target = 24}});
}

static void meet_class(Host *host)
{
    static const SeatRow rows[] = {{1, "Ana Ruiz", .status = "waiting"},
                                   {2, "Ana Li", .status = "offline"}};
    hear(&host->session, (Message){MESSAGE_CONSOLE, .console = {&(Configure){0}, .address = ""}});
    hear(&host->session, (Message){MESSAGE_SEATS, .seats = {true, {rows, COUNT_OF(rows)}}});
    hear(&host->session,
         (Message){MESSAGE_OK, .id = {true, host->session.next_id - 1}}); /* its ping */
    host_settle(host);
    assert(host->greeted);
    host->session.next_id = 1;
}

/* Whatever was typed, the server can read what is sent. */
static void check_requests(const Session *session)
{
    for (size_t i = 0; i < session->request_count; i++) {
        const Packet *packet = session->requests[i].packet;
        Arena arena = {0};
        Message message;
        assert(codec_decode(packet->bytes, packet->size, &arena, &message).status == DECODE_OK);
        arena_free(&arena);
    }
}

static void check_grid(const Grid *grid)
{
    for (int i = 0; i < grid->width * grid->height; i++)
        assert(fuzz_is_safe(grid->cells[i].text));
}

/* The messages answer the first request if their id is 1. */
static void hear_the_rest(Desk *desk, Projector *projector, Bytes input)
{
    while (input.count > 0) {
        uint8_t length = fuzz_take_byte(&input);
        Bytes message = fuzz_take(&input, length);
        session_receive(&desk->host->session, message, 0);
        session_receive(&projector->session, message, 0);
        host_settle(desk->host);
        desk_obey(desk, 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Outside outside = {read_file,  write_file,  has_file,
                                    list_files, format_date, parse_date};
    Bytes input = {data, size};
    Look look = {true, size % 2 == 0};
    Desk desk;
    Grid grid = {0};
    Keys keys = {0};
    Projector *projector = projector_new(NULL, LANGUAGE_ENGLISH, NULL, 1);
    desk_open(&desk, &(Hello){.key = "k"}, look, LANGUAGE_ENGLISH, &outside, 1);
    enter_lobby(&projector->session);
    enter_lobby(&desk.host->session);
    meet_class(desk.host);
    grid_reset(&grid, 60, 12, look);
    desk_draw(&desk, &grid, 0);

    for (uint8_t byte; (byte = fuzz_take_byte(&input)) != 0;) {
        Key out[KEYS_PER_BYTE];
        for (size_t i = 0, count = keys_feed(&keys, byte, out); i < count; i++)
            desk_key(&desk, &grid, out[i], 0);
        desk_obey(&desk, 0);
    }
    check_requests(&desk.host->session);
    hear_the_rest(&desk, projector, input);

    int width = 1 + (int)(size * 37 % 100), height = 1 + (int)(size * 11 % 31);
    grid_reset(&grid, width, height, look);
    desk_draw(&desk, &grid, 0);
    check_grid(&grid);
    grid_reset(&grid, width, height, look);
    show_draw(projector, &grid, 0);
    check_grid(&grid);
    grid_free(&grid);
    desk_close(&desk);
    projector_free(projector);
    return 0;
}
