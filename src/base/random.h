/* Random numbers of our own (SplitMix64), so that a seed means the same on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

/* Both ends included. C does not fix the order in which operands are evaluated, so never draw
 * twice in one expression. */
static inline long long random_between(struct random *random, long long least, long long most) {
    return least + (long long)(random_next(random) % (uint64_t)(most - least + 1));
}

static inline bool random_chance(struct random *random, int percent) {
    return random_between(random, 1, 100) <= percent;
}

#endif
