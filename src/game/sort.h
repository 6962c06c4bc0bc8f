/* Sorting by a 64-bit key. The solver sorts a lot, and qsort would call a function for each step.
 */
#ifndef GAME_SORT_H
#define GAME_SORT_H

#include <stddef.h>
#include <stdint.h>

/* `id` is the index of the run or apple that the key belongs to. */
struct keyed {
    long long key;
    uint32_t id;
};

/* Stable and linear. `scratch` has room for `count` items. Keys differ by less than 2^63. */
void sort_keyed(struct keyed *items, size_t count, struct keyed *scratch);

/* In sorted items, the end of the stretch that shares its key with items[from]. */
static inline size_t end_of_group(const struct keyed *items, size_t from, size_t count) {
    size_t end = from + 1;
    while (end < count && items[end].key == items[from].key)
        end++;
    return end;
}

/* In sorted values, how many are less than `bound`. */
size_t count_below(const long long *values, size_t count, long long bound);

#endif
