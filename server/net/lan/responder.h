/* Answers discovery queries (protocol/discovery.h). A server that is bound to one address answers
 * only that address's network, so one on loopback sends nothing to any other. */
#ifndef RACE24_SERVER_NET_LAN_RESPONDER_H
#define RACE24_SERVER_NET_LAN_RESPONDER_H

#include "protocol/discovery.h"
#include "server/net/lan/network.h"

typedef struct {
    uv_udp_t receivers[2]; /* IPv4, IPv6 */
    uv_udp_t replier;      /* sends the replies from the bound address, if that is one on a LAN */
    bool has_replier;
    Address bound;
    DiscoveryReply reply;
    uint64_t second; /* of the loop's time, and the replies in it */
    int replies;
    uint8_t input[2 * DISCOVERY_BYTES];
} Responder;

/* Returns 0, or libuv's error. Either way, it must be closed. */
int responder_start(Responder *responder, uv_loop_t *loop, const Endpoint *bound);

/* It must stay where it is until the loop has run once more. */
void responder_close(Responder *responder);

#endif
