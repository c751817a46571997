/* The port, and who gets in. A newcomer is always accepted, since only its first message shows
 * whether it is a seated pupil; at the limit, the least promising connection makes way. */
#include "server/net/http/hash.h"
#include "server/net/shell/connection.h"

int shell_descriptors_for(int connections)
{
    return 2 * connections + 2 * CONNECTIONS_SPARE + DESCRIPTORS_OF_OWN;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

Capacity shell_capacity(int connections, int descriptors)
{
    int total = least(descriptors, shell_descriptors_for(connections)) - DESCRIPTORS_OF_OWN;
    if (total < 8)
        total = 8;
    int members = total - least(CONNECTIONS_SPARE, total / 4);
    return (Capacity){least(connections, members - 1 - members / 8), members, total};
}

static void say_full(Connection *link)
{
    Shell *shell = connection_shell(link);
    const char *text = words_get(shell->options.language, "server.full");
    Message message = {.type = MESSAGE_ERROR, .error = {code_name(CODE_FULL), text}};
    Packet *packet = codec_encode(&message);
    output_packet(link, packet);
    packet_release(packet);
    connection_finish(link);
    shell_step(shell, (Event){.kind = EVENT_TURNED_AWAY});
}

bool listener_admit(Connection *link)
{
    Shell *shell = connection_shell(link);
    const Queue *members = &shell->queues[STAGE_MEMBER];
    if (members->count >= shell->options.capacity.members) {
        /* One that has missed its ping is probably dead, and may be this very pupil's. */
        if (shell->clock.now - members->oldest->since < shell->options.silence_ms / 2) {
            say_full(link);
            return false;
        }
        connection_drop(members->oldest);
    }
    connection_open(link);
    return true;
}

static void make_way(Shell *shell)
{
    Connection *link = shell->queues[STAGE_LEAVING].oldest;
    if (!link)
        link = shell->queues[STAGE_ENDED].oldest;
    if (!link)
        link = shell->queues[STAGE_STRANGER].oldest;
    if (link->stage == STAGE_STRANGER && link->speech != SPEECH_HTTP)
        say_full(link);
    connection_drop(link);
}

static bool identify(Connection *link)
{
    Endpoint theirs, ours;
    int their_size = sizeof theirs, our_size = sizeof ours;
    uv_os_fd_t descriptor;
    if (uv_fileno((uv_handle_t *)&link->tcp, &descriptor) != 0 ||
        uv_tcp_getpeername(&link->tcp, &theirs.any, &their_size) != 0 ||
        uv_tcp_getsockname(&link->tcp, &ours.any, &our_size) != 0)
        return false;
    link->socket = (uv_os_sock_t)descriptor;
    Address peer = network_address(&theirs.any), own = network_address(&ours.any);
    link->peer = hash_quick(peer.bytes, sizeof peer.bytes);
    link->remote = !address_is_loopback(&peer) && !address_equals(&peer, &own);
    return true;
}

static void on_connection(uv_stream_t *listener, int status)
{
    Shell *shell = listener->data;
    if (status != 0)
        return;
    shell_now(shell);
    Connection *link = connection_new(shell);
    if (uv_accept(listener, (uv_stream_t *)&link->tcp) != 0 || !identify(link)) {
        connection_drop(link);
        return;
    }
    int send_bytes = KERNEL_SEND_BYTES;
    uv_send_buffer_size((uv_handle_t *)&link->tcp, &send_bytes);
    uv_tcp_nodelay(&link->tcp, 1);
    if (link->remote && !shell->reached) {
        shell->reached = true;
        shell_step(shell, (Event){.kind = EVENT_REACHED});
    }
    input_start(link);
    if (connections_count(shell) > shell->options.capacity.total)
        make_way(shell);
}

static int listen_at(Shell *shell, const char *address)
{
    if (!network_parse(address, shell->options.port, &shell->bound))
        return UV_EINVAL;
    int size = sizeof shell->bound;
    int error = uv_tcp_bind(&shell->listener, &shell->bound.any, 0);
    if (!error) /* only this reports a busy port */
        error = uv_listen((uv_stream_t *)&shell->listener, LISTEN_BACKLOG, on_connection);
    return error ? error : uv_tcp_getsockname(&shell->listener, &shell->bound.any, &size);
}

bool listener_start(Shell *shell, Phrase *why)
{
    const char *bind = shell->options.bind;
    int port = shell->options.port;
    int error = listen_at(shell, bind ? bind : "::");
    uv_os_fd_t descriptor;
    bool has_socket = uv_fileno((uv_handle_t *)&shell->listener, &descriptor) == 0;
    if (error && !bind && !has_socket) /* the system has no IPv6 */
        error = listen_at(shell, "0.0.0.0");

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
