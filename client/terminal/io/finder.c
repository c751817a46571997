/* The asking side of protocol/discovery.h. Queries are repeated, since Wi-Fi loses broadcasts. */
#include "client/terminal/io/finder.h"

#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"
#include "protocol/discovery.h"

enum { REPEAT_MS = 250 };

typedef struct {
    DiscoveryReply reply;
    Destination address;
    int rank; /* of the address: lower is better */
} Found;

typedef struct {
    uv_udp_t ipv4, ipv6;
    int open_sockets;
    int port;
    uint64_t nonce;
    char bytes[2 * DISCOVERY_BYTES];
    Found found[FINDER_MAX_SERVERS];
    size_t count;
} Finder;

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Finder *finder = handle->data;
    *buffer = uv_buf_init(finder->bytes, sizeof finder->bytes);
}

/* A link-local address means nothing without its interface. */
static Destination sender_address(const struct sockaddr *sender, int port)
{
    Destination address = {.port = port};
    char host[INET6_ADDRSTRLEN] = "";
    const struct sockaddr_in6 *ipv6 = (const struct sockaddr_in6 *)sender;
    uv_ip_name(sender, host, sizeof host);
    Line text = line_of(host);
    if (sender->sa_family == AF_INET6 && ipv6->sin6_scope_id != 0)
        text = line_format("%s%%%u", host, (unsigned)ipv6->sin6_scope_id);
    text_copy(text.text, address.host, sizeof address.host);
    return address;
}

static void on_datagram(uv_udp_t *socket, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *sender, unsigned flags)
{
    (void)flags;
    Finder *finder = socket->data;
    Found found;
    if (size <= 0 || !sender ||
        !discovery_read_reply((const uint8_t *)buffer->base, (size_t)size, &found.reply) ||
        found.reply.nonce != finder->nonce)
        return;
    found.address = sender_address(sender, found.reply.port);
    /* The same address every time, because a remembered seat belongs to its address. */
    found.rank = sender->sa_family == AF_INET6;
    size_t index = 0;
    while (index < finder->count && finder->found[index].reply.server != found.reply.server)
        index++;
    if (index == FINDER_MAX_SERVERS)
        return;
    const Found *old = &finder->found[index];
    if (index == finder->count || found.rank < old->rank ||
        (found.rank == old->rank && strcmp(found.address.host, old->address.host) < 0))
        finder->found[index] = found;
    finder->count += index == finder->count;
}

/* A family that this machine lacks just finds nothing. */
static void listen_on(Finder *finder, uv_loop_t *loop, uv_udp_t *socket, int family)
{
    struct sockaddr_storage any = {.ss_family = (unsigned short)family};
    uv_udp_init(loop, socket);
    socket->data = finder;
    finder->open_sockets++;
    if (uv_udp_bind(socket, (struct sockaddr *)&any, family == AF_INET6 ? UV_UDP_IPV6ONLY : 0) != 0)
        return;
    if (family == AF_INET)
        uv_udp_set_broadcast(socket, 1);
    uv_udp_recv_start(socket, on_allocate, on_datagram);
}

static void ask_on(Finder *finder, const uv_interface_address_t *nic)
{
    uint8_t query[DISCOVERY_BYTES];
    discovery_write_query(finder->nonce, query);
    uv_buf_t buffer = uv_buf_init((char *)query, sizeof query);
    if (nic->address.address4.sin_family == AF_INET) {
        struct sockaddr_in to = nic->address.address4;
        if (!nic->is_internal)
            to.sin_addr.s_addr |= ~nic->netmask.netmask4.sin_addr.s_addr;
        to.sin_port = htons((uint16_t)finder->port);
        uv_udp_try_send(&finder->ipv4, &buffer, 1, (struct sockaddr *)&to);
    } else if (nic->address.address6.sin6_scope_id != 0) {
        /* Every IPv6 interface has a link-local address, whose scope is the interface. */
        struct sockaddr_in6 to;
        uv_ip6_addr(DISCOVERY_GROUP, finder->port, &to);
        to.sin6_scope_id = nic->address.address6.sin6_scope_id;
        uv_udp_try_send(&finder->ipv6, &buffer, 1, (struct sockaddr *)&to);
    }
}

static void on_closed(uv_handle_t *socket)
{
    ((Finder *)socket->data)->open_sockets--;
}

static void search(Finder *finder, Terminal *terminal)
{
    uv_interface_address_t *nics = NULL;
    int count = 0;
    if (uv_interface_addresses(&nics, &count) != 0)
        return;
    listen_on(finder, &terminal->loop, &finder->ipv4, AF_INET);
    listen_on(finder, &terminal->loop, &finder->ipv6, AF_INET6);
    for (int waited = 0; waited < (finder->count ? FINDER_SETTLE_MS : FINDER_GIVE_UP_MS);
         waited += REPEAT_MS) {
        for (int i = 0; i < count; i++)
            ask_on(finder, &nics[i]);
        for (int64_t until = terminal_now() + REPEAT_MS; terminal_now() < until;)
            terminal_wait(terminal, until);
    }
    uv_free_interface_addresses(nics, count);
    uv_close((uv_handle_t *)&finder->ipv4, on_closed);
    uv_close((uv_handle_t *)&finder->ipv6, on_closed);
    while (finder->open_sockets > 0)
        terminal_wait(terminal, NEVER);
}

static int by_address(const void *a, const void *b)
{
    return strcmp(((const Found *)a)->address.host, ((const Found *)b)->address.host);
}

/* Lists the servers, and returns the one that is picked; NULL if nobody is there to pick. */
static const Found *pick(Finder *finder, Terminal *terminal)
{
    Printer printer = terminal_printer(terminal);
    qsort(finder->found, finder->count, sizeof *finder->found, by_address);
    for (size_t i = 0; i < finder->count; i++) {
        const Found *found = &finder->found[i];
        printer_line(&printer, STYLE_PLAIN,
                     line_format("  %d. %s  %s", (int)i + 1,
                                 destination_format(&found->address).text, found->reply.name));
    }
    Line answer;
    while (terminal->input_is_tty &&
           terminal_ask(terminal, SAY(terminal->language, "term.pick_server"), &answer)) {
        int64_t number = 0;
        number_parse(answer.text, strlen(answer.text), &number);
        if (number >= 1 && number <= (int64_t)finder->count)
            return &finder->found[number - 1];
    }
    return NULL;
}

bool finder_find(Terminal *terminal, Destination *address, Line *why)
{
    Printer printer = terminal_printer(terminal);
    printer_line(&printer, STYLE_PLAIN, SAY(terminal->language, "term.searching"));
    Finder finder = {.port = address->port, .nonce = terminal_seed()};
    search(&finder, terminal);
    const Found *found = finder.count > 1 ? pick(&finder, terminal) : &finder.found[0];
    if (finder.count == 0 || !found) {
        *why = SAY(terminal->language, finder.count ? "term.many_servers" : "term.no_servers");
        return false;
    }
    memcpy(address->host, found->address.host, sizeof address->host);
    address->port = found->address.port;
    printer_line(&printer, STYLE_PLAIN,
                 SAY(terminal->language, "term.found_server", destination_format(address).text,
                     found->reply.name));
    return true;
}
