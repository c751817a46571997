#include "server/net/lan/responder.h"

#include "common/base/memory.h"
#include "common/text/text.h"

static void on_allocate(uv_handle_t *receiver, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Responder *responder = receiver->data;
    *buffer = uv_buf_init((char *)responder->input, sizeof responder->input);
}

static bool may_answer(Responder *responder, const struct sockaddr *sender, uint64_t now)
{
    if (responder->second != now / 1000) {
        responder->second = now / 1000;
        responder->replies = 0;
    }
    if (responder->replies == DISCOVERY_REPLIES_PER_SECOND)
        return false;
    responder->replies++;
    Address peer = network_address(sender);
    if (address_is_loopback(&responder->bound))
        return address_is_loopback(&peer);
    return !responder->has_replier || network_is_neighbour(&responder->bound, &peer);
}

static void on_datagram(uv_udp_t *receiver, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *sender, unsigned flags)
{
    (void)buffer;
    (void)flags;
    Responder *responder = receiver->data;
    if (size <= 0 || !sender ||
        !discovery_read_query(responder->input, (size_t)size, &responder->reply.nonce) ||
        !may_answer(responder, sender, uv_now(receiver->loop)))
        return;
    uint8_t bytes[DISCOVERY_BYTES];
    size_t length = discovery_write_reply(&responder->reply, bytes);
    uv_buf_t reply = uv_buf_init((char *)bytes, (unsigned)length);
    /* If it cannot go now, the client will ask again. */
    uv_udp_try_send(responder->has_replier ? &responder->replier : receiver, &reply, 1, sender);
}

static int listen_at(Responder *responder, const Endpoint *at)
{
    bool is_ip6 = at->any.sa_family == AF_INET6;
    uv_udp_t *receiver = &responder->receivers[is_ip6];
    int error = uv_udp_bind(receiver, &at->any, is_ip6 ? UV_UDP_IPV6ONLY : 0);
    return error ? error : uv_udp_recv_start(receiver, on_allocate, on_datagram);
}

static int listen_on_all(Responder *responder, bool is_ip6)
{
    Endpoint all;
    network_parse(is_ip6 ? "::" : "0.0.0.0", responder->reply.port, &all);
    return listen_at(responder, &all);
}

static int bind_replier(Responder *responder, Endpoint at)
{
    if (at.any.sa_family == AF_INET)
        at.ip4.sin_port = 0;
    else
        at.ip6.sin6_port = 0;
    responder->has_replier = true;
    return uv_udp_bind(&responder->replier, &at.any, 0);
}

int responder_start(Responder *responder, uv_loop_t *loop, const Endpoint *bound)
{
    *responder = (Responder){.bound = network_address(&bound->any)};
    for (size_t i = 0; i < COUNT_OF(responder->receivers); i++) {
        uv_udp_init(loop, &responder->receivers[i]);
        responder->receivers[i].data = responder;
    }
    uv_udp_init(loop, &responder->replier);

    DiscoveryReply *reply = &responder->reply;
    char name[UV_MAXHOSTNAMESIZE];
    size_t size = sizeof name;
    if (uv_os_gethostname(name, &size) == 0)
        text_clean(name, reply->name, sizeof reply->name);
    reply->port = network_port(bound);
    int error = uv_random(NULL, NULL, &reply->server, sizeof reply->server, 0, NULL);
    if (error)
        return error;

    bool is_ip6 = bound->any.sa_family == AF_INET6;
    if (address_is_loopback(&responder->bound))
        return listen_at(responder, bound);
    if (address_is_wildcard(&responder->bound)) {
        if (is_ip6)
            listen_on_all(responder, true); /* IPv4 alone is enough to be found */
        return listen_on_all(responder, false);
    }
    /* A socket that is bound to one address hears no broadcast. */
    error = bind_replier(responder, *bound);
    return error ? error : listen_on_all(responder, is_ip6);
}

void responder_close(Responder *responder)
{
    for (size_t i = 0; i < COUNT_OF(responder->receivers); i++)
        uv_close((uv_handle_t *)&responder->receivers[i], NULL);
    uv_close((uv_handle_t *)&responder->replier, NULL);
}
