/* What works here only by luck, and may not on the judge. These add warnings, and runs, to a
 * report; they never change its verdict. */
#ifndef JUDGE_LUCK_H
#define JUDGE_LUCK_H

#include "judge/check.h"

/* For a program that needs its input laid in a file. */
void warn_of_input_files(struct runner *runner, const struct legal_game *game,
                         struct report *report);

/* For C and C++. `is_built` tells whether the build with all sanitizers has compiled. */
void warn_of_undefined_behaviour(struct program *program, bool is_built, int jobs,
                                 const struct legal_games *suite, struct report *report);

#endif
