/* Checking many solutions at once. Each is judged in a process of its own, exactly as it would be
 * alone, so that none can disturb another. */
#ifndef JUDGE_CLASS_H
#define JUDGE_CLASS_H

#include "judge/check.h"
#include "judge/roster.h"

struct grade {
    bool is_judged;
    enum verdict verdict;
    const struct mistake *mistake;
    double slowest;
    long long largest;
    size_t warning_count;
    char *json;
};

/* One grade for each solution. Works in `folder`. */
struct grade *check_class(const struct roster *roster, const struct check_settings *settings,
                          const char *folder);
void grades_free(struct grade *grades, size_t count);

#endif
