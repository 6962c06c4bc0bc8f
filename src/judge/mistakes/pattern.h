/* For a mistake without a name: what the failing games have in common and the passing ones lack. */
#ifndef JUDGE_MISTAKES_PATTERN_H
#define JUDGE_MISTAKES_PATTERN_H

#include "judge/run/runner.h"

struct pattern {
    char *words; /* "an apple is eaten after the last turn", or NULL. The caller frees it. */
    size_t failing, passing, passing_with_it;
};

struct pattern find_pattern(struct evidence evidence);

#endif
