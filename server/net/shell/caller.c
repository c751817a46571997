#include "server/net/shell/caller.h"

#include "common/base/hash.h"
#include "server/net/lan/network.h"

static void set_peer(Connection *connection, const Address *address, bool remote)
{
    Connections *all = connection->all;
    connection_set_peer(connection, hash_bytes(address->bytes, sizeof address->bytes));
    connection->remote = remote;
    if (remote && !all->reached) {
        all->reached = true;
        driver_step(all->driver, (Event){.kind = EVENT_REACHED});
    }
}

bool caller_identify(Connection *connection)
{
    Endpoint theirs, ours;
    int their_size = sizeof theirs, our_size = sizeof ours;
    if (uv_tcp_getpeername(&connection->tcp, &theirs.any, &their_size) != 0 ||
        uv_tcp_getsockname(&connection->tcp, &ours.any, &our_size) != 0)
        return false;
    Address peer = network_address(&theirs.any), own = network_address(&ours.any);
    connection->local_socket = address_is_loopback(&peer) || address_equals(&peer, &own);
    set_peer(connection, &peer, !connection->local_socket);
    return true;
}

/* A page comes as many requests, and the game needs to hear of its name once. */
static void note_name(Connections *all, const Host *host)
{
    if (all->names->count > 0 || !hosts_is_name(host) || hash_text(host->name) == all->last_name)
        return;
    all->last_name = hash_text(host->name);
    driver_step(all->driver, (Event){.kind = EVENT_NAMED, .name = host->name});
}

bool caller_note_request(Connection *connection, const HttpRequest *request)
{
    Connections *all = connection->all;
    /* Anyone can write these headers, so only this machine is believed. */
    bool forwarded = connection->local_socket && hosts_is_forwarded(request, all->port);
    Endpoint client;
    if (forwarded && request->forwarded_for && network_parse(request->forwarded_for, 0, &client)) {
        Address address = network_address(&client.any);
        set_peer(connection, &address, true);
    }
    connection->remote |= forwarded;

    Host host;
    if (hosts_read(request->host, &host))
        note_name(all, &host);
    if (request->upgrade && hosts_read(request->origin, &host) &&
        (hosts_is_name(&host) || request->forwarded_for)) {
        free(connection->origin);
        connection->origin = memory_new(1, sizeof *connection->origin);
        *connection->origin = host;
    }
    return forwarded;
}
