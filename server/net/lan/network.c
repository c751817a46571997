#include "server/net/lan/network.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"

bool network_parse(const char *text, int port, Endpoint *endpoint)
{
    char bare[ENDPOINT_TEXT_SIZE];
    size_t length = strlen(text);
    if (length >= sizeof bare)
        return false;
    if (length > 2 && text[0] == '[' && text[length - 1] == ']')
        snprintf(bare, sizeof bare, "%.*s", (int)length - 2, text + 1);
    else
        snprintf(bare, sizeof bare, "%s", strcmp(text, "localhost") == 0 ? "127.0.0.1" : text);
    return uv_ip4_addr(bare, port, &endpoint->ip4) == 0 ||
           uv_ip6_addr(bare, port, &endpoint->ip6) == 0;
}

static Address address_of(const Endpoint *endpoint, bool is_ip4)
{
    if (is_ip4)
        return address_from_ip4((const uint8_t *)&endpoint->ip4.sin_addr);
    Address address;
    memcpy(address.bytes, &endpoint->ip6.sin6_addr, sizeof address.bytes);
    return address;
}

Address network_address(const struct sockaddr *endpoint)
{
    return address_of((const Endpoint *)endpoint, endpoint->sa_family == AF_INET);
}

int network_port(const Endpoint *endpoint)
{
    return ntohs(endpoint->any.sa_family == AF_INET ? endpoint->ip4.sin_port
                                                    : endpoint->ip6.sin6_port);
}

const char *network_join(const char *address, int port, char out[ENDPOINT_TEXT_SIZE])
{
    bool needs_brackets = strchr(address, ':') && address[0] != '[';
    snprintf(out, ENDPOINT_TEXT_SIZE, needs_brackets ? "[%s]:%d" : "%s:%d", address, port);
    return out;
}

static Interface interface_of(const uv_interface_address_t *system)
{
    bool is_ip4 = system->address.address4.sin_family == AF_INET;
    Interface network = {
        .name = system->name,
        .address = address_of((const Endpoint *)&system->address, is_ip4),
        .mask = address_of((const Endpoint *)&system->netmask, is_ip4), /* has no family on BSD */
    };
    memcpy(network.hardware, system->phys_addr, sizeof network.hardware);
    return network;
}

static void add(AddressList *list, const Address *address)
{
    bool is_ip4 = address_is_ip4(address);
    uv_inet_ntop(is_ip4 ? AF_INET : AF_INET6, address->bytes + (is_ip4 ? 12 : 0),
                 list->items[list->count++], ADDRESS_TEXT_SIZE);
}

static void add_interfaces(AddressList *list, bool with_ip6)
{
    uv_interface_address_t *system;
    int system_count;
    if (uv_interface_addresses(&system, &system_count) != 0)
        return;
    Interface *interfaces = memory_new((size_t)system_count, sizeof *interfaces);
    size_t count = 0;
    for (int i = 0; i < system_count; i++)
        if (with_ip6 || system[i].address.address4.sin_family == AF_INET)
            interfaces[count++] = interface_of(&system[i]);
    count = address_rank(interfaces, count);
    for (size_t i = 0; i < count && i < ADDRESSES_MAX; i++)
        add(list, &interfaces[i].address);
    free(interfaces);
    uv_free_interface_addresses(system, system_count);
}

AddressList network_list(const Endpoint *bound)
{
    AddressList list = {0};
    Address address = network_address(&bound->any);
    if (address_is_wildcard(&address)) {
        add_interfaces(&list, bound->any.sa_family == AF_INET6);
        address = address_from_ip4((const uint8_t[4]){127, 0, 0, 1});
    }
    if (list.count == 0)
        add(&list, &address);
    return list;
}

bool network_is_neighbour(const Address *own, const Address *peer)
{
    uv_interface_address_t *system;
    int count;
    if (uv_interface_addresses(&system, &count) != 0)
        return false;
    const char *name = NULL;
    for (int i = 0; i < count; i++) {
        Interface network = interface_of(&system[i]);
        if (address_equals(&network.address, own))
            name = network.name;
    }
    /* Any address of that interface will do: an IPv6 query comes from a link-local one. */
    bool found = false;
    for (int i = 0; name && i < count; i++) {
        Interface network = interface_of(&system[i]);
        found |= strcmp(network.name, name) == 0 && address_is_on(peer, &network);
    }
    uv_free_interface_addresses(system, count);
    return found;
}

/* The "bad ports" of the Fetch standard. */
bool network_browsers_block(int port)
{
    static const uint16_t ports[] = {
        1,    7,    9,    11,   13,   15,   17,   19,   20,   21,   22,   23,   25,   37,
        42,   43,   53,   69,   77,   79,   87,   95,   101,  102,  103,  104,  109,  110,
        111,  113,  115,  117,  119,  123,  135,  137,  139,  143,  161,  179,  389,  427,
        465,  512,  513,  514,  515,  526,  530,  531,  532,  540,  548,  554,  556,  563,
        587,  601,  636,  989,  990,  993,  995,  1719, 1720, 1723, 2049, 3659, 4045, 4190,
        5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080};
    for (size_t i = 0; i < COUNT_OF(ports); i++)
        if (ports[i] == port)
            return true;
    return false;
}
