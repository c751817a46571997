/* IP addresses as plain values, and which of a machine's addresses pupils can reach. No I/O. */
#ifndef RACE24_SERVER_NET_LAN_ADDRESS_H
#define RACE24_SERVER_NET_LAN_ADDRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* IPv4 is held as ::ffff:a.b.c.d. */
typedef struct {
    uint8_t bytes[16];
} Address;

/* One address of a network interface. */
typedef struct {
    const char *name;
    Address address, mask;
    uint8_t hardware[6];
} Interface;

Address address_from_ip4(const uint8_t bytes[4]);
bool address_is_ip4(const Address *address);
bool address_is_loopback(const Address *address);
bool address_is_wildcard(const Address *address);
bool address_equals(const Address *a, const Address *b);
bool address_is_on(const Address *address, const Interface *network);

/* Puts the addresses that are worth offering first, the likeliest foremost, and returns how
 * many they are. Loopback is offered only when nothing else is. */
size_t address_rank(Interface *interfaces, size_t count);

#endif
