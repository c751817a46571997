#include "tangled/low/calls.h"

int pong(int count)
{
    return ping(count);
}
