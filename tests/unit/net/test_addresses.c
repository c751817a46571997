#include <stdio.h>
#include <string.h>

#include "protocol/discovery.h"
#include "server/net/shell/shell.h"
#include "tests/test.h"

static Address parsed(const char *text)
{
    Endpoint endpoint;
    assert_true(network_parse(text, 0, &endpoint));
    return network_address(&endpoint.any);
}

static Interface card(const char *name, const char *address)
{
    const char *mask = strchr(address, ':') ? "ffff:ffff:ffff:ffff::" : "255.255.255.0";
    return (Interface){name, parsed(address), parsed(mask), {0x3c, 0x22, 0xfb, 1, 2, 3}};
}

static void expect_order(Interface *interfaces, size_t count, const char *expected)
{
    char names[200] = "";
    count = address_rank(interfaces, count);
    for (size_t i = 0, length = 0; i < count; i++)
        length +=
            (size_t)snprintf(names + length, sizeof names - length, "%s;", interfaces[i].name);
    assert_string_equal(names, expected);
}

#define EXPECT_ORDER(expected, ...)                               \
    do {                                                          \
        Interface interfaces[] = {__VA_ARGS__};                   \
        expect_order(interfaces, COUNT_OF(interfaces), expected); \
    } while (0)

TEST(puts_the_lan_before_vpns_and_virtual_networks)
{
    EXPECT_ORDER("wlan0;wlan6;docker0;tun0;eth0;", card("lo", "127.0.0.1"),
                 card("eth0", "169.254.3.4"), card("tun0", "10.8.0.2"),
                 card("docker0", "172.17.0.1"), card("local6", "fe80::1"), card("wlan6", "fd00::5"),
                 card("wlan0", "192.168.1.20"));
    EXPECT_ORDER("en0;bridge100;utun3;", card("utun3", "192.168.9.2"),
                 card("bridge100", "192.168.64.1"), card("en0", "198.51.100.7"));
    EXPECT_ORDER("Wi-Fi;vEthernet (WSL);School VPN;", card("School VPN", "10.1.1.1"),
                 card("vEthernet (WSL)", "172.20.0.1"), card("Wi-Fi", "10.20.30.40"));
}

TEST(knows_a_tunnel_or_a_virtual_card_under_any_name)
{
    Interface no_hardware = card("work", "10.0.0.1"), alone = card("Ethernet 3", "10.0.1.1");
    Interface virtualbox = card("Ethernet 2", "192.168.56.1");
    memset(no_hardware.hardware, 0, sizeof no_hardware.hardware);
    alone.mask = parsed("255.255.255.255");
    memcpy(virtualbox.hardware, (uint8_t[]){0x0a, 0x00, 0x27}, 3);
    EXPECT_ORDER("Wi-Fi;Ethernet 2;work;Ethernet 3;", no_hardware, alone, virtualbox,
                 card("Wi-Fi", "172.31.0.9"));
}

TEST(offers_loopback_only_when_there_is_nothing_else)
{
    EXPECT_ORDER("lo;", card("lo6", "::1"), card("eth0", "fe80::1"), card("lo", "127.0.0.1"));
    EXPECT_ORDER("", card("eth0", "fe80::1"));
}

TEST(knows_loopback_and_neighbours_in_every_spelling)
{
    static const char *const loopbacks[] = {"localhost", "127.9.9.9", "[::1]", "::ffff:127.0.0.1"};
    for (size_t i = 0; i < COUNT_OF(loopbacks); i++) {
        Address address = parsed(loopbacks[i]);
        assert_true(address_is_loopback(&address));
    }
    Interface lan = card("eth0", "192.168.1.20");
    Address near = parsed("::ffff:192.168.1.99"), far = parsed("192.168.2.20");
    assert_false(address_is_loopback(&near));
    assert_true(address_is_on(&near, &lan));
    assert_false(address_is_on(&far, &lan));
}

TEST(keeps_room_for_returning_pupils_within_any_descriptor_limit)
{
    for (int descriptors = 64; descriptors < 100000; descriptors += descriptors / 3) {
        Capacity capacity = shell_capacity(CONNECTIONS_USUAL, descriptors);
        assert_in_range(capacity.usual, 1, capacity.members - 1);
        assert_in_range(capacity.total, capacity.members + 1, descriptors - DESCRIPTORS_OF_OWN);
    }
    Capacity ample = shell_capacity(30, shell_descriptors_for(30));
    assert_int_equal(ample.usual, 30);
    assert_true(ample.members >= 60);
}

TEST(a_discovery_reply_fits_in_a_query_and_is_safe_to_print)
{
    uint8_t bytes[DISCOVERY_BYTES];
    uint64_t nonce;
    DiscoveryReply sent = {.nonce = UINT64_MAX - 1, .server = 7, .port = 65535}, read;
    discovery_write_query(sent.nonce, bytes);
    assert_false(discovery_read_query(bytes, DISCOVERY_BYTES - 1, &nonce));
    assert_false(discovery_read_reply(bytes, DISCOVERY_BYTES, &read));
    assert_true(discovery_read_query(bytes, DISCOVERY_BYTES, &nonce));
    assert_true(nonce == sent.nonce);

    memset(sent.name, 'n', sizeof sent.name - 1);
    sent.name[1] = '\x1b';
    size_t size = discovery_write_reply(&sent, bytes);
    assert_true(size <= DISCOVERY_BYTES);
    assert_false(discovery_read_query(bytes, DISCOVERY_BYTES, &nonce));
    for (size_t cut = 0; cut < size; cut++)
        assert_false(discovery_read_reply(bytes, cut, &read));
    assert_true(discovery_read_reply(bytes, size, &read));
    assert_true(read.nonce == sent.nonce && read.server == 7 && read.port == 65535);
    assert_int_equal(strspn(read.name, "n"), sizeof sent.name - 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puts_the_lan_before_vpns_and_virtual_networks),
        cmocka_unit_test(knows_a_tunnel_or_a_virtual_card_under_any_name),
        cmocka_unit_test(offers_loopback_only_when_there_is_nothing_else),
        cmocka_unit_test(knows_loopback_and_neighbours_in_every_spelling),
        cmocka_unit_test(keeps_room_for_returning_pupils_within_any_descriptor_limit),
        cmocka_unit_test(a_discovery_reply_fits_in_a_query_and_is_safe_to_print),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
