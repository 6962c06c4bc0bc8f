/* Runs one program on lists of games, in parallel, and remembers what happened.
 *
 * The results are those of running the games one after another: whatever other workers had run
 * ahead is kept, so that no game runs twice, but is not evidence until it is asked for. */
#ifndef JUDGE_RUN_RUNNER_H
#define JUDGE_RUN_RUNNER_H

#include "judge/run/booth.h"

enum { MOST_ATTEMPTS = 6144, BATCH = 256 };

struct runner {
    struct setup setup;
    int jobs;
    const char *activity; /* For the line of progress. */
    double deadline;      /* If not 0, no run starts after this time. */

    /* In shared memory, which also keeps it out of the memory that programs are charged for. */
    struct attempt *attempts;
    uint64_t hashes[MOST_ATTEMPTS];
    bool is_evidence[MOST_ATTEMPTS];
    size_t count;

    size_t runs;
    int limit_hits;
    bool has_timed_out;
    double slowest;
    long long largest;
    bool is_spent;  /* It is past its deadline, or can remember no more. */
    bool is_broken; /* It was interrupted, or has reported that it cannot run the program. */
};

struct runner *runner_new(struct setup setup, int jobs);
void runner_free(struct runner *runner);

/* Returns the attempt at the first game whose verdict is in the set `stop_on`, or NULL. */
const struct attempt *runner_try(struct runner *runner, const struct legal_game *games,
                                 size_t count, unsigned stop_on);

/* Makes room, after a list of games that all passed, by forgetting the latest if there are many. */
void runner_forget_surplus(struct runner *runner);

/* The attempts that count. The caller frees the list. */
struct evidence {
    const struct attempt **attempts;
    size_t count;
};
struct evidence runner_evidence(const struct runner *runner);

#endif
