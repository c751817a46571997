/* The TCP side of a client. libuv finishes closing a socket after the link has dropped it, so each
 * socket is its own allocation. A dropped socket has no link, and its callbacks do nothing. */
#include "client/terminal/io/uplink.h"

#include <string.h>

#include "protocol/frame.h"
#include "protocol/limits.h"

enum { MAX_ADDRESSES = 8, READ_BYTES = 64 * 1024, JOIN_TRIES = 3, JOIN_MS = 12000 };

typedef struct {
    uv_tcp_t tcp;
    uv_connect_t connect;
    Uplink *link;
    FrameReader reader;
    char bytes[READ_BYTES];
} Socket;

typedef struct {
    uv_write_t request;
    uint8_t header[FRAME_HEADER_BYTES];
    Packet *packet;
} Write;

struct Uplink {
    Terminal *terminal;
    Session *session;
    Destination address;
    struct sockaddr_storage places[MAX_ADDRESSES];
    size_t place_count, place; /* the one being tried, or that last worked */
    size_t tries_left;
    Socket *socket;
    int64_t give_up_at; /* on the place being tried */
    int64_t online_at;
    bool has_connected;
    int error; /* why the last connect failed; 0 if it did not */
};

static void on_closed(uv_handle_t *handle)
{
    Socket *socket = handle->data;
    frame_reader_free(&socket->reader);
    free(socket);
}

static void let_go(Uplink *link)
{
    link->give_up_at = NEVER;
    if (!link->socket)
        return;
    link->socket->link = NULL;
    uv_close((uv_handle_t *)&link->socket->tcp, on_closed);
    link->socket = NULL;
}

static void drop(Uplink *link)
{
    let_go(link);
    if (link->session->status == SESSION_ONLINE)
        link->online_at = terminal_now();
    session_disconnected(link->session, terminal_now());
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Socket *socket = handle->data;
    *buffer = uv_buf_init(socket->bytes, sizeof socket->bytes);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    Socket *socket = stream->data;
    Uplink *link = socket->link;
    if (!link)
        return;
    Bytes input = {(const uint8_t *)buffer->base, count > 0 ? (size_t)count : 0}, frame;
    FrameStatus status;
    while ((status = frame_read(&socket->reader, &input, SERVER_FRAME_MAX_BYTES, &frame)) ==
           FRAME_READY)
        session_receive(link->session, frame, terminal_now());
    if (count < 0 || status == FRAME_TOO_LONG)
        drop(link);
}

static void try_place(Uplink *link);

static void try_next_place(Uplink *link, int error)
{
    let_go(link);
    link->error = error;
    link->place = (link->place + 1) % link->place_count;
    if (--link->tries_left > 0)
        try_place(link);
    else
        drop(link);
}

static void on_connect(uv_connect_t *request, int error)
{
    Socket *socket = request->handle->data;
    Uplink *link = socket->link;
    if (!link)
        return;
    if (error || (error = uv_read_start(request->handle, on_allocate, on_read))) {
        try_next_place(link, error);
        return;
    }
    uv_tcp_nodelay(&socket->tcp, 1);
    link->error = 0;
    link->has_connected = true;
    link->give_up_at = NEVER;
    session_connected(link->session, terminal_now());
}

static void try_place(Uplink *link)
{
    Socket *socket = link->socket = memory_new(1, sizeof *socket);
    uv_tcp_init(&link->terminal->loop, &socket->tcp);
    socket->tcp.data = socket;
    socket->link = link;
    link->give_up_at = terminal_now() + UPLINK_CONNECT_MS / (int64_t)link->place_count;
    int error = uv_tcp_connect(&socket->connect, &socket->tcp,
                               (const struct sockaddr *)&link->places[link->place], on_connect);
    if (error)
        try_next_place(link, error);
}

/* A failed write needs no handling: the read fails too, after any last words of the server. */
static void on_written(uv_write_t *request, int error)
{
    (void)error;
    Write *write = (Write *)request;
    packet_release(write->packet);
    free(write);
}

static void send_packet(Uplink *link, Packet *packet)
{
    Write *write = memory_new(1, sizeof *write);
    write->packet = packet;
    frame_write_header(write->header, packet->size);
    uv_buf_t parts[] = {uv_buf_init((char *)write->header, sizeof write->header),
                        uv_buf_init((char *)packet->bytes, (unsigned)packet->size)};
    int error = uv_write(&write->request, (uv_stream_t *)&link->socket->tcp, parts, 2, on_written);
    if (error)
        on_written(&write->request, error);
}

int64_t uplink_serve(Uplink *link)
{
    if (link->session->status == SESSION_ONLINE)
        link->online_at = terminal_now();
    if (link->socket && terminal_now() >= link->give_up_at)
        try_next_place(link, UV_ETIMEDOUT);
    while (!uplink_has_failed(link)) {
        Packet *packet = NULL;
        SessionOrder order = session_next(link->session, terminal_now(), &packet);
        if (order == SESSION_WAIT)
            break;
        if (order == SESSION_SEND) {
            send_packet(link, packet);
            continue;
        }
        let_go(link);
        if (order == SESSION_OPEN) {
            link->tries_left = link->place_count;
            try_place(link);
        }
    }
    int64_t deadline = uplink_has_failed(link) ? 0 : session_deadline(link->session);
    return deadline < link->give_up_at ? deadline : link->give_up_at;
}

Uplink *uplink_open(Terminal *terminal, const Destination *address, Session *session)
{
    Uplink *link = memory_new(1, sizeof *link);
    *link = (Uplink){
        .terminal = terminal, .session = session, .address = *address, .give_up_at = NEVER};
    link->online_at = terminal_now();
    uv_getaddrinfo_t request;
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
    if (uv_getaddrinfo(&terminal->loop, &request, NULL, address->host,
                       line_format("%d", address->port).text, &hints) != 0)
        return link;
    for (const struct addrinfo *found = request.addrinfo;
         found && link->place_count < MAX_ADDRESSES; found = found->ai_next)
        memcpy(&link->places[link->place_count++], found->ai_addr, found->ai_addrlen);
    uv_freeaddrinfo(request.addrinfo);
    return link;
}

void uplink_close(Uplink *link)
{
    let_go(link);
    free(link);
}

bool uplink_has_connected(const Uplink *link)
{
    return link->has_connected;
}

/* A join's `welcome` may have been lost, and its nonce makes it safe to ask again. */
static bool may_ask_again(const Uplink *link)
{
    const Session *session = link->session;
    return session->hello.nonce && link->has_connected && !session->refused_hello &&
           session->failures < JOIN_TRIES && terminal_now() - link->online_at < JOIN_MS;
}

bool uplink_has_failed(const Uplink *link)
{
    const Session *session = link->session;
    /* A removed player waits to be readmitted, and has reached the server too. */
    bool never_reached = !session->welcomed && session->failures > 0 &&
                         session->code != CODE_REMOVED && !may_ask_again(link);
    bool abandoned = session->status == SESSION_OFFLINE && link->terminal->input_ended &&
                     terminal_now() - link->online_at > UPLINK_LINGER_MS;
    return link->place_count == 0 || session->status == SESSION_ENDED || never_reached || abandoned;
}

Line uplink_failure(const Uplink *link)
{
    Language language = link->terminal->language;
    Line address = destination_format(&link->address);
    if (link->session->refusal.text[0])
        return link->session->refusal;
    if (link->place_count == 0)
        return SAY(language, "term.no_such_host", link->address.host);
    if (link->error)
        return SAY(language, "term.unreachable", address.text, uv_strerror(link->error));
    return SAY(language, "term.no_answer", address.text);
}
