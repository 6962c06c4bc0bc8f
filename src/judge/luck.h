/* What works here only by luck, and may not on the judge: undefined behaviour. It adds a warning
 * and runs to a report, and never changes its verdict. */
#ifndef JUDGE_LUCK_H
#define JUDGE_LUCK_H

#include "judge/check.h"

/* For C and C++. `is_built` tells whether the build with all sanitizers has compiled. */
void warn_of_undefined_behaviour(struct program *program, bool is_built, int jobs,
                                 const struct legal_games *suite, struct report *report);

#endif
