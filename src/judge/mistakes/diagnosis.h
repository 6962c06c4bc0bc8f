/* Naming a mistake by its fingerprint: the results that it gives. A wrong name is worse than none,
 * so a suspect must predict every single run. */
#ifndef JUDGE_MISTAKES_DIAGNOSIS_H
#define JUDGE_MISTAKES_DIAGNOSIS_H

#include "judge/mistakes/model.h"
#include "judge/run/runner.h"

/* The runner has run the whole suite, and may be given some more games. The result has a NULL
 * mistake unless exactly one fits. */
struct suspect diagnose(struct runner *runner, uint64_t seed);

#endif
