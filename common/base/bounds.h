/* The lesser and the greater of two whole numbers. */
#ifndef RACE24_COMMON_BASE_BOUNDS_H
#define RACE24_COMMON_BASE_BOUNDS_H

#include <stdint.h>

static inline int64_t least_of(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t most_of(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Negative, zero or positive, as qsort wants it. */
static inline int order_of(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

#endif
