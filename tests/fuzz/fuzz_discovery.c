/* Discovery. The input is a datagram, read as a query and as a reply. */
#include "protocol/discovery.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t out[DISCOVERY_BYTES];
    uint64_t nonce, nonce_again;
    DiscoveryReply reply = {.port = 1}, again;
    bool is_query = discovery_read_query(data, size, &nonce);
    if (is_query) {
        discovery_write_query(nonce, out);
        assert(discovery_read_query(out, sizeof out, &nonce_again) && nonce_again == nonce);
        /* Even the longest reply amplifies nothing. */
        memset(reply.name, 'x', sizeof reply.name - 1);
        assert(discovery_write_reply(&reply, out) <= size);
    }
    if (discovery_read_reply(data, size, &reply)) {
        assert(!is_query && fuzz_is_safe(reply.name) && reply.port >= 1 && reply.port <= 65535);
        assert(discovery_read_reply(out, discovery_write_reply(&reply, out), &again));
        assert(again.nonce == reply.nonce && again.server == reply.server);
        assert(again.port == reply.port && strcmp(again.name, reply.name) == 0);
    }
    return 0;
}
