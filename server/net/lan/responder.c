#include "server/net/lan/responder.h"

#include "common/base/memory.h"
#include "common/text/text.h"

static void on_allocate(uv_handle_t *ear, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Responder *responder = ear->data;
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
    return !responder->has_mouth || network_is_neighbour(&responder->bound, &peer);
}

static void on_datagram(uv_udp_t *ear, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *sender, unsigned flags)
{
    (void)buffer;
    (void)flags;
    Responder *responder = ear->data;
    if (size <= 0 || !sender ||
        !discovery_read_query(responder->input, (size_t)size, &responder->reply.nonce) ||
        !may_answer(responder, sender, uv_now(ear->loop)))
        return;
    uint8_t bytes[DISCOVERY_BYTES];
    size_t length = discovery_write_reply(&responder->reply, bytes);
    uv_buf_t reply = uv_buf_init((char *)bytes, (unsigned)length);
    /* If it cannot go now, the client will ask again. */
    uv_udp_try_send(responder->has_mouth ? &responder->mouth : ear, &reply, 1, sender);
}

static int open_ear(Responder *responder, const Endpoint *at)
{
    bool is_ip6 = at->any.sa_family == AF_INET6;
    uv_udp_t *ear = &responder->ears[is_ip6];
    int error = uv_udp_bind(ear, &at->any, is_ip6 ? UV_UDP_IPV6ONLY : 0);
    return error ? error : uv_udp_recv_start(ear, on_allocate, on_datagram);
}

static int open_wide_ear(Responder *responder, bool is_ip6)
{
    Endpoint all;
    network_parse(is_ip6 ? "::" : "0.0.0.0", responder->reply.port, &all);
    return open_ear(responder, &all);
}

static int open_mouth(Responder *responder, Endpoint at)
{
    if (at.any.sa_family == AF_INET)
        at.ip4.sin_port = 0;
    else
        at.ip6.sin6_port = 0;
    responder->has_mouth = true;
    return uv_udp_bind(&responder->mouth, &at.any, 0);
}

int responder_start(Responder *responder, uv_loop_t *loop, const Endpoint *bound)
{
    *responder = (Responder){.bound = network_address(&bound->any)};
    for (size_t i = 0; i < COUNT_OF(responder->ears); i++) {
        uv_udp_init(loop, &responder->ears[i]);
        responder->ears[i].data = responder;
    }
    uv_udp_init(loop, &responder->mouth);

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
        return open_ear(responder, bound);
    if (address_is_wildcard(&responder->bound)) {
        if (is_ip6)
            open_wide_ear(responder, true); /* IPv4 alone is enough to be found */
        return open_wide_ear(responder, false);
    }
    /* A socket that is bound to one address hears no broadcast. */
    error = open_mouth(responder, *bound);
    return error ? error : open_wide_ear(responder, is_ip6);
}

void responder_close(Responder *responder)
{
    for (size_t i = 0; i < COUNT_OF(responder->ears); i++)
        uv_close((uv_handle_t *)&responder->ears[i], NULL);
    uv_close((uv_handle_t *)&responder->mouth, NULL);
}
