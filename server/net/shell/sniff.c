#include "server/net/shell/sniff.h"

#include <string.h>

#include "common/base/memory.h"

static const struct {
    char start[SNIFF_BYTES + 1];
    Speech speech;
} STARTS[] = {
    {"GET ", SPEECH_HTTP}, {"HEAD", SPEECH_HTTP}, {"POST", SPEECH_HTTP}, {"PUT ", SPEECH_HTTP},
    {"DELE", SPEECH_HTTP}, {"OPTI", SPEECH_HTTP}, {"PATC", SPEECH_HTTP}, {"CONN", SPEECH_HTTP},
    {"TRAC", SPEECH_HTTP}, {"PROP", SPEECH_HTTP}, {"PRI ", SPEECH_HTTP}, {"\x16\x03", SPEECH_TLS},
};

Speech sniff(const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        size_t length = strlen(STARTS[i].start);
        if (memcmp(bytes, STARTS[i].start, count < length ? count : length) == 0)
            return count < length ? SPEECH_UNKNOWN : STARTS[i].speech;
    }
    return SPEECH_FRAMES;
}
