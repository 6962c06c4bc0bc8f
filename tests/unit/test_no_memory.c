/* Makes each allocation of the library fail in turn. The leak sanitizer watches the clean-up. */
#include "testing.h"

#include <string.h>

#include "failing_allocator.h"
#include "game/stepper.h"

static int allocations, failing_allocation;

/* The parentheses keep the header's macros away from the real functions. */
void *failing_malloc(size_t size) {
    return ++allocations == failing_allocation ? NULL : (malloc)(size);
}

void *failing_calloc(size_t count, size_t size) {
    return ++allocations == failing_allocation ? NULL : (calloc)(count, size);
}

void *failing_realloc(void *memory, size_t size) {
    return ++allocations == failing_allocation ? NULL : (realloc)(memory, size);
}

static baem_status read_and_solve(const char *text, baem_strictness strictness) {
    baem_file file;
    baem_ending ending = {0};
    struct stepper stepper = {0};
    baem_status status = baem_read(text, strlen(text), BAEM_PROBLEM_3190, strictness, &file, NULL);
    if (status == BAEM_OK)
        status = baem_solve(&file.entries[0].game, &ending, NULL);
    if (status == BAEM_OK) {
        assert_int_equal(ending.second, 7);
        status = stepper_start(&stepper, &file.entries[0].game);
    }
    stepper_free(&stepper);
    baem_file_free(&file);
    return status;
}

static void fail_each_allocation(const char *text, baem_strictness strictness) {
    allocations = failing_allocation = 0;
    assert_int_equal(read_and_solve(text, strictness), BAEM_OK);
    int total = allocations;
    assert_true(total > 10);
    for (failing_allocation = 1; failing_allocation <= total; failing_allocation++) {
        allocations = 0;
        assert_int_equal(read_and_solve(text, strictness), BAEM_NO_MEMORY);
    }
}

TEST(every_failed_allocation_is_an_error) {
    fail_each_allocation("4\n2\n1 2\n2 3\n2\n2 D\n4 D\n", BAEM_STRICT);
    fail_each_allocation("4\n2\n1 2\n2 3\n2\n2 D\n4 D\n7\n3\n1\n1 2\n1\n1 D\n", BAEM_LENIENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_failed_allocation_is_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
