#include "tangled/high/top.h"
#include "tangled/low/calls.h"

int ping(int count)
{
    return count > 0 ? pong(count - 1) : top();
}
