/* Schoolbook arithmetic on 32-bit limbs, so that no compiler needs a 128-bit type. */
#include "common/solver/big.h"

#include <assert.h>
#include <string.h>

static void trim(Big *a)
{
    while (a->length > 0 && a->limbs[a->length - 1] == 0)
        a->length--;
    a->negative = a->negative && a->length > 0;
}

static uint32_t limb(const Big *a, size_t index)
{
    return index < a->length ? a->limbs[index] : 0;
}

static int compare_magnitudes(const Big *a, const Big *b)
{
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    for (size_t i = a->length; i-- > 0;)
        if (a->limbs[i] != b->limbs[i])
            return a->limbs[i] < b->limbs[i] ? -1 : 1;
    return 0;
}

/* Gives `result` the sign of `large`, and the magnitude |large| + direction * |small|. */
static void add_magnitudes(Big *result, const Big *large, const Big *small, int direction)
{
    size_t length = large->length;
    assert(length < BIG_LIMBS);
    int64_t carry = 0;
    for (size_t i = 0; i < length; i++) {
        carry += large->limbs[i] + direction * (int64_t)limb(small, i);
        result->limbs[i] = (uint32_t)carry;
        carry = (carry - (uint32_t)carry) / (INT64_C(1) << 32);
    }
    result->limbs[length] = (uint32_t)carry;
    result->length = length + 1;
    result->negative = large->negative;
    trim(result);
}

void big_set(Big *result, int64_t value)
{
    uint64_t magnitude = big_magnitude(value);
    result->negative = value < 0;
    result->limbs[0] = (uint32_t)magnitude;
    result->limbs[1] = (uint32_t)(magnitude >> 32);
    result->length = 2;
    trim(result);
}

bool big_equal(const Big *a, const Big *b)
{
    return a->negative == b->negative && compare_magnitudes(a, b) == 0;
}

void big_negate(Big *a)
{
    a->negative = !a->negative && a->length > 0;
}

void big_add(Big *sum, const Big *a, const Big *b)
{
    int direction = a->negative == b->negative ? 1 : -1;
    if (compare_magnitudes(a, b) >= 0)
        add_magnitudes(sum, a, b, direction);
    else
        add_magnitudes(sum, b, a, direction);
}

void big_multiply(Big *product, const Big *a, const Big *b)
{
    size_t length = a->length + b->length;
    assert(length <= BIG_LIMBS);
    uint32_t limbs[BIG_LIMBS];
    memset(limbs, 0, length * sizeof *limbs);
    for (size_t i = 0; i < a->length; i++) {
        uint64_t carry = 0;
        for (size_t j = 0; j < b->length; j++) {
            carry += (uint64_t)a->limbs[i] * b->limbs[j] + limbs[i + j];
            limbs[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        limbs[i + b->length] = (uint32_t)carry;
    }
    memcpy(product->limbs, limbs, length * sizeof *limbs);
    product->negative = a->negative != b->negative;
    product->length = length;
    trim(product);
}

/* Divides the magnitude in place, and returns the remainder. */
static uint32_t divide_by_limb(Big *a, uint32_t divisor)
{
    uint64_t rest = 0;
    for (size_t i = a->length; i-- > 0;) {
        rest = rest << 32 | a->limbs[i];
        a->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    trim(a);
    return (uint32_t)rest;
}

/* Long division, a bit at a time. `a` holds the dividend and receives the quotient. */
static void divide_by_bits(Big *a, Big *rest, const Big *divisor)
{
    Big one;
    big_set(&one, 1);
    big_set(rest, 0);
    for (size_t bit = 32 * a->length; bit-- > 0;) {
        uint32_t mask = UINT32_C(1) << bit % 32;
        add_magnitudes(rest, rest, rest, 1);
        if (a->limbs[bit / 32] & mask)
            big_add(rest, rest, &one);
        a->limbs[bit / 32] &= ~mask;
        if (compare_magnitudes(rest, divisor) >= 0) {
            add_magnitudes(rest, rest, divisor, -1);
            a->limbs[bit / 32] |= mask;
        }
    }
}

void big_divide(Big *quotient, Big *remainder, const Big *a, const Big *b)
{
    assert(b->length > 0);
    Big whole = *a, rest;
    if (b->length == 1)
        big_set(&rest, divide_by_limb(&whole, b->limbs[0]));
    else
        divide_by_bits(&whole, &rest, b);
    whole.negative = a->negative != b->negative;
    rest.negative = a->negative;
    trim(&whole);
    trim(&rest);
    *quotient = whole;
    *remainder = rest;
}

size_t big_print(const Big *a, char text[BIG_TEXT_SIZE])
{
    Big rest = *a;
    char *end = text + BIG_TEXT_SIZE - 1, *start = end;
    *end = '\0';
    do
        *--start = (char)('0' + divide_by_limb(&rest, 10));
    while (rest.length > 0);
    if (a->negative)
        *--start = '-';
    size_t length = (size_t)(end - start);
    memmove(text, start, length + 1);
    return length;
}
