/* cmocka, after the headers that it needs but does not include. */
#ifndef RACE24_TESTS_TEST_H
#define RACE24_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Opens a test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
