#include "tests/bench/load/crowd.h"

#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "protocol/cards.h"
#include "protocol/frame.h"
#include "protocol/schema.h"
#include "server/net/http/websocket.h"
#include "server/net/lan/network.h"
#include "tests/bench/load/subject.h"

enum { PATIENCE_SECONDS = 120, EVENTS = 256, MASK_BYTES = 4 };

void buffer_add(Buffer *buffer, const void *bytes, size_t size)
{
    buffer->items = memory_grow(buffer->items, &buffer->capacity, buffer->count + size + 1, 1);
    memcpy(buffer->items + buffer->count, bytes, size);
    buffer->count += size;
}

Crowd crowd_new(int capacity)
{
    return (Crowd){.epoll = epoll_create1(EPOLL_CLOEXEC),
                   .clients = memory_new((size_t)capacity, sizeof(Client)),
                   .capacity = capacity};
}

void crowd_free(Crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++) {
        close(crowd->clients[i].socket);
        free(crowd->clients[i].unread.items);
    }
    close(crowd->epoll);
    free(crowd->clients);
    free(crowd->witnessed.items);
    free(crowd->state.items);
}

Client *crowd_connect(Crowd *crowd, int port, Transport transport, bool is_player)
{
    bench_require(crowd->count < crowd->capacity, "room in the crowd");
    Client *client = &crowd->clients[crowd->count++];
    *client =
        (Client){socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), transport, .is_player = is_player};
    Endpoint server;
    network_parse("127.0.0.1", port, &server);
    bench_require(connect(client->socket, &server.any, sizeof server.ip4) == 0, "connecting");
    setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(client->socket, SOL_SOCKET, SO_TIMESTAMPNS, &(int){1}, sizeof(int));
    /* A reset leaves no port waiting, so that runs can follow each other. */
    setsockopt(client->socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0},
               sizeof(struct linger));
    epoll_ctl(crowd->epoll, EPOLL_CTL_ADD, client->socket,
              &(struct epoll_event){EPOLLIN, {client}});
    return client;
}

void crowd_write(const Client *client, const void *bytes, size_t size)
{
    bench_require(send(client->socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size, "sending");
}

static void send_message(const Client *client, const Message *message)
{
    Packet *packet = codec_encode(message);
    uint8_t bytes[512] = {0};
    size_t start = FRAME_HEADER_BYTES;
    if (client->transport == OVER_TCP) {
        frame_write_header(bytes, packet->size);
    } else {
        start = websocket_write_header(bytes, OPCODE_BINARY, packet->size) + MASK_BYTES;
        bytes[1] |= 0x80; /* masked, with zeros */
    }
    bench_require(start + packet->size <= sizeof bytes, "a short request");
    memcpy(bytes + start, packet->bytes, packet->size);
    crowd_write(client, bytes, start + packet->size);
    packet_release(packet);
}

void crowd_request(Crowd *crowd, Client *client, Message message)
{
    message.id = (RequestId){true, ++crowd->last_id};
    client->asked_at = bench_now();
    send_message(client, &message);
}

Client *crowd_add_host(Crowd *crowd, int port, const char *room)
{
    Client *host = crowd_connect(crowd, port, OVER_TCP, false);
    Hello hello = {PROTOCOL_VERSION, "host", .room = room, .key = BENCH_HOST_KEY};
    send_message(host, &(Message){MESSAGE_HELLO, .hello = hello});
    return host;
}

Client *crowd_add_player(Crowd *crowd, int port, Transport transport, const char *room)
{
    static const char handshake[] = "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                                    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    Client *player = crowd_connect(crowd, port, transport, true);
    player->awaits_handshake = transport == OVER_WEBSOCKET;
    if (player->awaits_handshake)
        crowd_write(player, handshake, strlen(handshake));
    char name[32];
    snprintf(name, sizeof name, "Pupil %05d", crowd->count);
    Hello hello = {PROTOCOL_VERSION, .name = name, .room = room};
    send_message(player, &(Message){MESSAGE_HELLO, .hello = hello});
    return player;
}

/* The server writes a map's header, then "type", then a short string. */
static MessageType peek_type(Bytes frame)
{
    const uint8_t *name = frame.items + (frame.items[0] == 0xde ? 3 : 1) + sizeof "type";
    return schema_find((const char *)name + 1, name[0] & 0x1f);
}

static void decode_and_take(Crowd *crowd, Client *client, Bytes frame)
{
    Arena arena = {0};
    Message message;
    Decoded decoded = codec_decode(frame.items, frame.count, &arena, &message);
    bench_require(decoded.status == DECODE_OK, "decoding");
    if (message.type == MESSAGE_ERROR) {
        bench_require(false, message.error.message);
    } else if (message.type == MESSAGE_STATE) {
        crowd->state.count = 0;
        buffer_add(&crowd->state, frame.items, frame.count);
        crowd->state_is_round = strcmp(message.state.phase, "round") == 0;
        crowd->state_round = message.state.round;
        crowd->state_hand = cards_from_wire(message.state.cards);
        crowd->state_target = message.state.target;
    } else if (message.type == MESSAGE_VERDICT) {
        client->waited = bench_now() - client->asked_at;
        bench_require(result_named(message.verdict.result) == RESULT_CORRECT &&
                          !(message.verdict.saved.set && !message.verdict.saved.value),
                      "a correct and saved verdict");
        crowd->verdicts++;
    } else {
        if (message.ok.room)
            snprintf(crowd->room, sizeof crowd->room, "%s", message.ok.room);
        if (message.ok.records && message.ok.records->file) {
            crowd->file_bytes += (int64_t)message.ok.records->file->bytes.count;
            crowd->file_next = message.ok.records->file->next;
        }
        crowd->replies++;
    }
    arena_free(&arena);
}

static void take_frame(Crowd *crowd, Client *client, Bytes frame)
{
    MessageType type = peek_type(frame);
    if (type == MESSAGE_ERROR || type == MESSAGE_VERDICT || type == MESSAGE_OK)
        decode_and_take(crowd, client, frame);
    crowd->entered += client->is_player && type == MESSAGE_WELCOME;
    if (type != MESSAGE_STATE || !client->is_player)
        return;
    if (frame.count != crowd->state.count ||
        memcmp(frame.items, crowd->state.items, frame.count) != 0)
        decode_and_take(crowd, client, frame);
    if (crowd->state_is_round && !client->dealt && crowd->arrived_at > crowd->dealt_at)
        crowd->dealt_at = crowd->arrived_at;
    crowd->dealt += crowd->state_is_round - client->dealt;
    client->dealt = crowd->state_is_round;
    client->round = crowd->state_round;
    client->hand = crowd->state_hand;
    client->target = crowd->state_target;
}

/* Takes the first item of `input` if it is whole, and returns its length or 0. */
static size_t take_item(Crowd *crowd, Client *client, Bytes input)
{
    if (client->awaits_handshake) {
        const uint8_t *end = memmem(input.items, input.count, "\r\n\r\n", 4);
        client->awaits_handshake = !end;
        return end ? (size_t)(end + 4 - input.items) : 0;
    }
    if (input.count < 2)
        return 0;
    size_t from = 0, start = FRAME_HEADER_BYTES, size = 0;
    if (client->transport == OVER_WEBSOCKET) {
        from = input.items[1] < 126 ? 1 : 2;
        start = input.items[1] < 126 ? 2 : input.items[1] == 126 ? 4 : 10;
    }
    for (size_t i = from; i < start && i < input.count; i++)
        size = size << 8 | input.items[i];
    if (input.count < start + size)
        return 0;
    if (client->transport == OVER_TCP || (input.items[0] & 0x0f) == OPCODE_BINARY)
        take_frame(crowd, client, (Bytes){input.items + start, size});
    return start + size;
}

static ssize_t receive(Crowd *crowd, const Client *client, struct iovec room)
{
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(sizeof(struct timespec))];
    } stamp;
    struct msghdr message = {
        .msg_iov = &room, .msg_iovlen = 1, .msg_control = &stamp, .msg_controllen = sizeof stamp};
    ssize_t size = recvmsg(client->socket, &message, 0);
    if (size > 0 && message.msg_controllen > 0) {
        struct timespec time;
        memcpy(&time, CMSG_DATA(&stamp.header), sizeof time);
        crowd->arrived_at = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    } else {
        crowd->arrived_at = bench_now();
    }
    return size;
}

static void read_from(Crowd *crowd, Client *client)
{
    uint8_t bytes[64 * 1024];
    ssize_t size = receive(crowd, client, (struct iovec){bytes, sizeof bytes});
    bench_require(size > 0, "a link staying open");
    crowd->bytes += client->is_player ? size : 0;
    if (client == crowd->witness)
        buffer_add(&crowd->witnessed, bytes, (size_t)size);

    Buffer earlier = client->unread;
    Bytes input = {bytes, (size_t)size};
    if (earlier.count > 0) {
        buffer_add(&earlier, bytes, (size_t)size);
        input = (Bytes){earlier.items, earlier.count};
    }
    for (size_t taken; (taken = take_item(crowd, client, input)) > 0;)
        input = (Bytes){input.items + taken, input.count - taken};
    client->unread = earlier;
    if (input.items == earlier.items)
        return;
    client->unread = (Buffer){0};
    if (input.count > 0)
        buffer_add(&client->unread, input.items, input.count);
    free(earlier.items);
}

static bool read_some(Crowd *crowd, double seconds)
{
    struct epoll_event events[EVENTS];
    int count = epoll_wait(crowd->epoll, events, EVENTS, (int)(seconds * 1000 + 0.999));
    for (int i = 0; i < count; i++)
        read_from(crowd, events[i].data.ptr);
    return count != 0;
}

void crowd_await(Crowd *crowd, const int *counter, int value)
{
    while (*counter != value)
        bench_require(read_some(crowd, PATIENCE_SECONDS), "an answer in time");
}

void crowd_read_until(Crowd *crowd, double time)
{
    for (double left; (left = time - bench_now()) > 0;)
        read_some(crowd, left);
}

void crowd_settle(Crowd *crowd, double quiet_seconds)
{
    while (read_some(crowd, quiet_seconds))
        continue;
}
