#include "server/net/shell/listener.h"

#include "server/net/shell/caller.h"
#include "server/net/shell/output.h"

static void make_room(Connections *all)
{
    Connection *connection = all->queues[CONNECTION_LEAVING].oldest;
    if (!connection)
        connection = all->queues[CONNECTION_ENDED].oldest;
    if (!connection)
        connection = connections_giver(all, CONNECTION_STRANGER, 0);
    if (!connection)
        connection = all->queues[CONNECTION_STRANGER].oldest;
    if (connection->state == CONNECTION_STRANGER && connection->transport != TRANSPORT_HTTP)
        output_turn_away(connection);
    connection_drop(connection);
}

static void on_connection(uv_stream_t *port, int status)
{
    Listener *listener = (Listener *)port;
    Connections *all = listener->connections;
    if (status != 0)
        return;
    driver_now(all->driver);
    Connection *connection = connection_new(all, port->loop);
    if (uv_accept(port, (uv_stream_t *)&connection->tcp) != 0 || !caller_identify(connection)) {
        connection_drop(connection);
        return;
    }
    int send_bytes = KERNEL_SEND_BYTES;
    uv_send_buffer_size((uv_handle_t *)&connection->tcp, &send_bytes);
    uv_tcp_nodelay(&connection->tcp, 1);
    connection_start_reading(connection);
    if (connections_count(all) > all->total_max)
        make_room(all);
}

static int listen_at(Listener *listener, const char *address, int port)
{
    if (!network_parse(address, port, &listener->bound))
        return UV_EINVAL;
    int size = sizeof listener->bound;
    int error = uv_tcp_bind(&listener->tcp, &listener->bound.any, 0);
    if (!error) /* only this reports a busy port */
        error = uv_listen((uv_stream_t *)&listener->tcp, LISTEN_BACKLOG, on_connection);
    return error ? error : uv_tcp_getsockname(&listener->tcp, &listener->bound.any, &size);
}

void listener_init(Listener *listener, uv_loop_t *loop, Connections *connections)
{
    *listener = (Listener){.connections = connections};
    uv_tcp_init(loop, &listener->tcp);
}

bool listener_start(Listener *listener, const char *bind, int port, Phrase *why)
{
    int error = listen_at(listener, bind ? bind : "::", port);
    uv_os_fd_t descriptor;
    bool has_socket = uv_fileno((uv_handle_t *)&listener->tcp, &descriptor) == 0;
    if (error && !bind && !has_socket) /* the system has no IPv6 */
        error = listen_at(listener, "0.0.0.0", port);

    listener->connections->port = network_port(&listener->bound);
    if (error == UV_EADDRINUSE)
        *why = PHRASE("server.port_busy", port, port < 65535 ? port + 1 : PROTOCOL_DEFAULT_PORT);
    else if (error == UV_EACCES)
        *why = PHRASE("server.port_denied", port);
    else if (error == UV_EADDRNOTAVAIL && bind)
        *why = PHRASE("server.not_our_address", bind);
    else if (error)
        *why = PHRASE("server.cannot_start", uv_strerror(error));
    return !error;
}

void listener_close(Listener *listener)
{
    uv_close((uv_handle_t *)&listener->tcp, NULL);
}
