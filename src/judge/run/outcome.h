/* What one run amounts to. */
#ifndef JUDGE_RUN_OUTCOME_H
#define JUDGE_RUN_OUTCOME_H

#include "judge/run/process.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_RE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_COUNT
};

/* Sets of verdicts. */
#define ONLY(verdict) (1U << (verdict))
#define ANY_VERDICT (~0U)
#define ANY_FAILURE (~ONLY(VERDICT_AC))
/* After one of these, more runs would mostly be more waiting. */
#define SLOW_FAILURES (ONLY(VERDICT_TLE) | ONLY(VERDICT_MLE))
#define ANY_LIMIT (SLOW_FAILURES | ONLY(VERDICT_OLE))

/* "WA", and "wrong answer" in the user's language. */
const char *verdict_code(enum verdict verdict);
const char *verdict_words(enum verdict verdict);

/* It holds no pointers, because it travels from a worker in shared memory. */
struct outcome {
    enum verdict verdict;
    int exit_code, signal;
    bool was_idle; /* Over the time on the wall, but not over the CPU time. */
    double cpu_seconds;
    long long peak_bytes;

    size_t token_count;
    long long last_number; /* The last token, or -1 if that is not a plain number. */

    /* Kept for failures only, as valid UTF-8: the output with its middle cut out if it is long,
     * and the end of standard error. */
    char output[4096], errors[2048];
};

/* Fills in all but `errors`. */
void judge_process(const struct process *process, long long answer, struct outcome *outcome);

#endif
