/* What the purity check must refuse: a file, a clock and libuv. It is never run. */
#include <stdio.h>
#include <time.h>

#include <uv.h>

int impure_call(const char *path);

int impure_call(const char *path)
{
    return remove(path) == 0 && time(NULL) > 0 && uv_hrtime() > 0;
}
