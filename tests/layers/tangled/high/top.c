#include "tangled/high/top.h"

#include "tangled/low/calls.h"

int top(void)
{
    return 0;
}
