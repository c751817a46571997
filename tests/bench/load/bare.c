#include "tests/bench/load/bare.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "protocol/frame.h"
#include "server/net/lan/network.h"
#include "tests/bench/load/subject.h"

typedef struct {
    uv_tcp_t listener;
    ARRAY(uv_stream_t *) streams;
    FrameReader orders;
    char input[READ_BYTES], bytes[READ_BYTES];
    uv_buf_t output;
} Bare;

/* uv_try_write is the cheapest that libuv offers: no request, no callback. */
static void write_to(Bare *bare, uv_stream_t *stream)
{
    bench_require(uv_try_write(stream, &bare->output, 1) == (int)bare->output.len, "a bare write");
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    *buffer = uv_buf_init(((Bare *)handle->data)->input, READ_BYTES);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer)
{
    Bare *bare = stream->data;
    if (size <= 0) {
        uv_read_stop(stream);
        return;
    }
    if (stream != bare->streams.items[0]) {
        write_to(bare, stream);
        return;
    }
    Bytes input = {(const uint8_t *)buffer->base, (size_t)size}, order;
    while (frame_read(&bare->orders, &input, sizeof bare->bytes, &order) == FRAME_READY) {
        memcpy(bare->bytes, order.items + 1, order.count - 1);
        bare->output = uv_buf_init(bare->bytes, (unsigned)order.count - 1);
        for (size_t i = 1; order.items[0] == BARE_BROADCAST && i < bare->streams.count; i++)
            write_to(bare, bare->streams.items[i]);
    }
}

static void on_connection(uv_stream_t *listener, int status)
{
    Bare *bare = listener->data;
    uv_tcp_t *tcp = memory_new(1, sizeof *tcp);
    uv_tcp_init(listener->loop, tcp);
    tcp->data = bare;
    bench_require(status == 0 && uv_accept(listener, (uv_stream_t *)tcp) == 0, "a bare accept");
    uv_tcp_nodelay(tcp, 1);
    uv_read_start((uv_stream_t *)tcp, on_allocate, on_read);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers. */
    ARRAY_PUSH(bare->streams, (uv_stream_t *)tcp);
}

int bare_main(void)
{
    Bare bare = {0};
    Endpoint at;
    int size = sizeof at;
    network_parse("127.0.0.1", 0, &at);
    uv_tcp_init(uv_default_loop(), &bare.listener);
    bare.listener.data = &bare;
    bench_require(uv_tcp_bind(&bare.listener, &at.any, 0) == 0 &&
                      uv_listen((uv_stream_t *)&bare.listener, LISTEN_BACKLOG, on_connection) ==
                          0 &&
                      uv_tcp_getsockname(&bare.listener, &at.any, &size) == 0,
                  "listening");
    printf("Listening on 127.0.0.1:%d\n", network_port(&at));
    fflush(stdout);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
