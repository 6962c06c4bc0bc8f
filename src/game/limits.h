/* What baem accepts, and the much less that the judge does. */
#ifndef GAME_LIMITS_H
#define GAME_LIMITS_H

#include <stdbool.h>

#include "baem.h"
#include "game/message.h"

/* With sizes and times up to 10^18, no second or distance exceeds 3 * 10^18 + 1, which fits a
 * long long. With counts up to 10^7, every index fits 32 bits. */
#define MAX_NUMBER 1000000000000000000LL
#define MAX_COUNT 10000000LL
#define MAX_INPUT_BYTES ((size_t)1 << 30)

/* The judge's limits for problem 3190. */
enum {
    JUDGE_MIN_SIZE = 2,
    JUDGE_MAX_SIZE = 100,
    JUDGE_MAX_APPLES = 100,
    JUDGE_MAX_TURNS = 100,
    JUDGE_MAX_TIME = 10000
};

struct range {
    long long least, most;
};

struct limits {
    struct range size, apples, turns;
    struct range time; /* As written: a second in 3190, a duration in 10875. */
    bool plain_apples; /* No apple is repeated, or lies on the start cell. */
};

const struct limits *limits_of(baem_problem problem, baem_strictness strictness);

static inline bool in_range(long long value, struct range range) {
    return range.least <= value && value <= range.most;
}

baem_status check_problem(baem_problem problem, struct complaint *complaint);

/* Checks a game that was built from arrays against baem's limits. */
baem_status check_game(const baem_game *game, struct complaint *complaint);

#endif
