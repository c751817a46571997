#include "server/net/lan/address.h"

#include <string.h>

#include "common/base/memory.h"

enum { IP4_AT = 12 };

typedef enum {
    RANK_PRIVATE, /* IPv4, as nearly every school has */
    RANK_PUBLIC,
    RANK_IP6, /* long to type */
    RANK_VIRTUAL,
    RANK_TUNNEL,
    RANK_SELF_ASSIGNED, /* no router answered */
    RANK_LOOPBACK,
    RANK_USELESS, /* IPv6 link-local, which no browser accepts */
} Rank;

/* How the names begin on Linux and macOS, and what they hold on Windows. */
static const char *const VIRTUAL_NAMES[] = {"docker",  "br-",  "veth", "virbr",  "vmnet",
                                            "vboxnet", "lxc",  "lxd",  "podman", "cni",
                                            "bridge",  "vnic", "awdl", "llw"};
static const char *const VIRTUAL_WORDS[] = {"vEthernet", "VirtualBox", "VMware", "Bluetooth"};
static const char *const TUNNEL_NAMES[] = {"tun",   "tap", "utun",      "wg",      "ppp",
                                           "ipsec", "zt",  "tailscale", "cscotun", "gpd"};
static const char *const TUNNEL_WORDS[] = {"VPN",       "vpn",       "TAP",
                                           "WireGuard", "Tailscale", "ZeroTier"};

Address address_from_ip4(const uint8_t bytes[4])
{
    Address address = {{[10] = 0xff, [11] = 0xff}};
    memcpy(address.bytes + IP4_AT, bytes, 4);
    return address;
}

bool address_equals(const Address *a, const Address *b)
{
    return memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

bool address_is_ip4(const Address *address)
{
    Address mapped = address_from_ip4(address->bytes + IP4_AT);
    return address_equals(address, &mapped);
}

/* Whether it is IPv4 and lies in first.second.0.0/bits, for `bits` up to 16. */
static bool is_in(const Address *address, int first, int second, int bits)
{
    int start = address->bytes[IP4_AT] << 8 | address->bytes[IP4_AT + 1];
    return address_is_ip4(address) && (start ^ (first << 8 | second)) >> (16 - bits) == 0;
}

bool address_is_loopback(const Address *address)
{
    return is_in(address, 127, 0, 8) || address_equals(address, &(Address){{[15] = 1}});
}

bool address_is_wildcard(const Address *address)
{
    Address any_ip4 = address_from_ip4((const uint8_t[4]){0});
    return address_equals(address, &any_ip4) || address_equals(address, &(Address){{0}});
}

bool address_is_on(const Address *address, const Interface *network)
{
    for (size_t i = 0; i < sizeof address->bytes; i++)
        if ((address->bytes[i] ^ network->address.bytes[i]) & network->mask.bytes[i])
            return false;
    return address_is_ip4(address) == address_is_ip4(&network->address);
}

static bool begins_with_any(const char *name, const char *const *starts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strncmp(name, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static bool holds_any(const char *name, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strstr(name, words[i]))
            return true;
    return false;
}

static bool is_tunnel(const Interface *network)
{
    const Address *address = &network->address;
    bool has_no_hardware = memcmp(network->hardware, (const uint8_t[6]){0}, 6) == 0;
    bool has_no_neighbours = address_is_ip4(address) && network->mask.bytes[15] == 0xff;
    return has_no_hardware || has_no_neighbours ||
           begins_with_any(network->name, TUNNEL_NAMES, COUNT_OF(TUNNEL_NAMES)) ||
           holds_any(network->name, TUNNEL_WORDS, COUNT_OF(TUNNEL_WORDS));
}

static bool is_virtual(const Interface *network)
{
    /* Windows may call these just "Ethernet 2". */
    bool is_virtualbox = memcmp(network->hardware, "\x0a\x00\x27", 3) == 0;
    bool is_vmware = memcmp(network->hardware, "\x00\x50\x56\xc0", 4) == 0;
    return is_virtualbox || is_vmware ||
           begins_with_any(network->name, VIRTUAL_NAMES, COUNT_OF(VIRTUAL_NAMES)) ||
           holds_any(network->name, VIRTUAL_WORDS, COUNT_OF(VIRTUAL_WORDS));
}

static Rank rank_of(const Interface *network)
{
    const Address *address = &network->address;
    if (address_is_loopback(address))
        return RANK_LOOPBACK;
    if (address->bytes[0] == 0xfe && (address->bytes[1] & 0xc0) == 0x80)
        return RANK_USELESS;
    if (is_in(address, 169, 254, 16))
        return RANK_SELF_ASSIGNED;
    if (is_tunnel(network))
        return RANK_TUNNEL;
    if (is_virtual(network))
        return RANK_VIRTUAL;
    if (is_in(address, 10, 0, 8) || is_in(address, 172, 16, 12) || is_in(address, 192, 168, 16))
        return RANK_PRIVATE;
    return address_is_ip4(address) ? RANK_PUBLIC : RANK_IP6;
}

static int order_of(const Interface *network)
{
    return 2 * (int)rank_of(network) + !address_is_ip4(&network->address);
}

size_t address_rank(Interface *interfaces, size_t count)
{
    /* An insertion sort, since among equals the system's own order should stand. */
    for (size_t i = 1; i < count; i++) {
        Interface moved = interfaces[i];
        size_t at = i;
        for (; at > 0 && order_of(&interfaces[at - 1]) > order_of(&moved); at--)
            interfaces[at] = interfaces[at - 1];
        interfaces[at] = moved;
    }
    size_t offered = 0;
    while (offered < count && rank_of(&interfaces[offered]) < RANK_LOOPBACK)
        offered++;
    return offered == 0 && count > 0 && rank_of(interfaces) == RANK_LOOPBACK ? 1 : offered;
}
