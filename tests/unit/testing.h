/* cmocka, with the headers that it wants first. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_cell_equal(a, b)                                                                    \
    do {                                                                                           \
        assert_int_equal((a).row, (b).row);                                                        \
        assert_int_equal((a).column, (b).column);                                                  \
    } while (0)

#endif
