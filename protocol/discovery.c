#include "protocol/discovery.h"

#include <assert.h>
#include <string.h>

#include "common/text/text.h"

enum { AT_VERSION = 7, AT_NONCE = 8, AT_SERVER = 16, AT_PORT = 24, AT_LENGTH = 26, AT_NAME = 27 };
static_assert(AT_NAME + DISCOVERY_NAME_SIZE <= DISCOVERY_BYTES, "a reply fits in a query");

static const uint8_t QUERY_MARK[AT_VERSION] = {'R', 'A', 'C', 'E', '2', '4', '?'};
static const uint8_t REPLY_MARK[AT_VERSION] = {'R', 'A', 'C', 'E', '2', '4', '!'};

static void put(uint8_t *out, uint64_t number, int count)
{
    for (int i = 0; i < count; i++)
        out[i] = (uint8_t)(number >> (8 * (count - 1 - i)));
}

static uint64_t get(const uint8_t *bytes, int count)
{
    uint64_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static void begin(uint8_t out[DISCOVERY_BYTES], const uint8_t mark[AT_VERSION], uint64_t nonce)
{
    memset(out, 0, DISCOVERY_BYTES);
    memcpy(out, mark, AT_VERSION);
    out[AT_VERSION] = PROTOCOL_VERSION;
    put(out + AT_NONCE, nonce, 8);
}

void discovery_write_query(uint64_t nonce, uint8_t out[DISCOVERY_BYTES])
{
    begin(out, QUERY_MARK, nonce);
}

size_t discovery_write_reply(const DiscoveryReply *reply, uint8_t out[DISCOVERY_BYTES])
{
    begin(out, REPLY_MARK, reply->nonce);
    put(out + AT_SERVER, reply->server, 8);
    put(out + AT_PORT, (uint64_t)reply->port, 2);
    size_t length = text_copy(reply->name, (char *)out + AT_NAME, DISCOVERY_NAME_SIZE);
    out[AT_LENGTH] = (uint8_t)length;
    return AT_NAME + length;
}

bool discovery_read_query(const uint8_t *bytes, size_t size, uint64_t *nonce)
{
    if (size < DISCOVERY_BYTES || memcmp(bytes, QUERY_MARK, AT_VERSION) != 0)
        return false;
    *nonce = get(bytes + AT_NONCE, 8);
    return true;
}

bool discovery_read_reply(const uint8_t *bytes, size_t size, DiscoveryReply *reply)
{
    if (size < AT_NAME || memcmp(bytes, REPLY_MARK, AT_VERSION) != 0)
        return false;
    size_t length = bytes[AT_LENGTH];
    if (length >= DISCOVERY_NAME_SIZE || length > size - AT_NAME)
        return false;
    char name[DISCOVERY_NAME_SIZE] = {0};
    memcpy(name, bytes + AT_NAME, length);
    text_clean(name, reply->name, sizeof reply->name);
    reply->nonce = get(bytes + AT_NONCE, 8);
    reply->server = get(bytes + AT_SERVER, 8);
    reply->port = (int)get(bytes + AT_PORT, 2);
    return reply->port != 0;
}
