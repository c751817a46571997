/* Exact fractions. A sum of two products of 64-bit numbers fits in 128 bits, so each operation
 * is done exactly there and checked only after it is reduced. */
#include "common/maths/fraction.h"

#include <math.h>

#include "common/base/number.h"

__extension__ typedef __int128 Wide;

static uint64_t narrow_gcd(uint64_t x, uint64_t y)
{
    while (y != 0) {
        uint64_t rest = x % y;
        x = y;
        y = rest;
    }
    return x;
}

/* The processor divides 64-bit numbers itself, and wider ones through a library call. */
static Wide gcd(Wide a, Wide b)
{
    while (b != 0 && (a > UINT64_MAX || b > UINT64_MAX)) {
        Wide rest = a % b;
        a = b;
        b = rest;
    }
    return b == 0 ? a : narrow_gcd((uint64_t)a, (uint64_t)b);
}

static FractionStatus reduce(Wide num, Wide den, Fraction *out)
{
    if (den == 0)
        return FRACTION_DIV_ZERO;
    if (den < 0) {
        num = -num;
        den = -den;
    }
    Wide common = den == 1 ? 1 : gcd(num < 0 ? -num : num, den);
    if (common > 1) {
        num /= common;
        den /= common;
    }
    if (num < INT64_MIN || num > INT64_MAX || den > INT64_MAX)
        return FRACTION_OVERFLOW;
    *out = (Fraction){(int64_t)num, (int64_t)den};
    return FRACTION_OK;
}

FractionStatus fraction_make(int64_t num, int64_t den, Fraction *out)
{
    if (den <= 0)
        return reduce(num, den, out);
    int64_t common = (int64_t)narrow_gcd(num < 0 ? -(uint64_t)num : (uint64_t)num, (uint64_t)den);
    *out = (Fraction){num / common, den / common};
    return FRACTION_OK;
}

/* The whole number whose square or cube is `value`, if there is one. */
static bool whole_root(int64_t value, int degree, int64_t *out)
{
    /* Floating point only proposes it, and is far less than a half out. */
    double size = fabs((double)value);
    int64_t root = (int64_t)(0.5 + (degree == 2 || size <= 1 ? sqrt(size) : pow(size, 1.0 / 3)));
    *out = value < 0 ? -root : root;
    return (Wide)root * root * (degree == 2 ? 1 : *out) == value;
}

static FractionStatus apply_power(Operator op, Fraction a, Fraction *out)
{
    int degree = operator_degree(op);
    Fraction result;
    if (operator_is_root(op)) {
        if (!whole_root(a.num, degree, &result.num) || !whole_root(a.den, degree, &result.den))
            return FRACTION_NO_ROOT;
    } else {
        result = a;
        while (--degree > 0)
            if (__builtin_mul_overflow(result.num, a.num, &result.num) ||
                __builtin_mul_overflow(result.den, a.den, &result.den))
                return FRACTION_OVERFLOW;
    }
    *out = result;
    return FRACTION_OK;
}

/* False if the result is beyond 64 bits, or may not be whole. */
static bool apply_to_wholes(Operator op, int64_t a, int64_t b, int64_t *out)
{
    return (op == OPERATOR_ADD && !__builtin_add_overflow(a, b, out)) ||
           (op == OPERATOR_SUB && !__builtin_sub_overflow(a, b, out)) ||
           (op == OPERATOR_MUL && !__builtin_mul_overflow(a, b, out));
}

FractionStatus fraction_apply(Operator op, Fraction a, Fraction b, Fraction *out)
{
    int64_t whole;
    if (a.den == 1 && b.den == 1 && apply_to_wholes(op, a.num, b.num, &whole)) {
        *out = fraction_whole(whole);
        return FRACTION_OK;
    }
    switch (op) {
    case OPERATOR_ADD:
        return reduce((Wide)a.num * b.den + (Wide)b.num * a.den, (Wide)a.den * b.den, out);
    case OPERATOR_SUB:
        return reduce((Wide)a.num * b.den - (Wide)b.num * a.den, (Wide)a.den * b.den, out);
    case OPERATOR_MUL:
        return reduce((Wide)a.num * b.num, (Wide)a.den * b.den, out);
    case OPERATOR_DIV:
        return reduce((Wide)a.num * b.den, (Wide)a.den * b.num, out);
    default:
        return apply_power(op, a, out);
    }
}

const char *operator_text(Operator op)
{
    static const char texts[][5] = {"+", "-", "*", "/", "^2", "^3", "sqrt", "cbrt"};
    return texts[op];
}

const char *operator_glyph(Operator op)
{
    static const char glyphs[][4] = {"+", "−", "×", "÷", "²", "³", "√", "∛"};
    return glyphs[op];
}

int fraction_compare(Fraction a, Fraction b)
{
    Wide left = (Wide)a.num * b.den;
    Wide right = (Wide)b.num * a.den;
    return (left > right) - (left < right);
}

bool fraction_is_within(Fraction value, int64_t target, int gap)
{
    Wide distance = value.num - (Wide)target * value.den;
    return (distance < 0 ? -distance : distance) <= (Wide)gap * value.den;
}

size_t fraction_format(Fraction value, char out[FRACTION_TEXT_SIZE])
{
    size_t length = number_format(value.num, out);
    if (!fraction_is_whole(value)) {
        out[length++] = '/';
        length += number_format(value.den, out + length);
    }
    return length;
}
