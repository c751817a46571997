#include "protocol/mode.h"

#include <string.h>

static const Mode modes[MODE_COUNT] = {
#define MODE(UPPER, name, ...) {#name, __VA_ARGS__},
#include "protocol/schema/modes.def"
#undef MODE
};

const Mode *mode_of(int mode)
{
    return &modes[mode];
}

int mode_named(const char *name)
{
    for (int mode = 0; name != NULL && mode < MODE_COUNT; mode++)
        if (strcmp(modes[mode].name, name) == 0)
            return mode;
    return 0;
}
