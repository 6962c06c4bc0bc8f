/* Work shared out among child processes. Processes, not threads: each can have its own folder and
 * limits, owns whatever its program leaves behind, and can die without taking the others along. */
#ifndef JUDGE_RUN_WORKERS_H
#define JUDGE_RUN_WORKERS_H

#include <stdbool.h>
#include <stddef.h>

struct worker {
    int number;
    void *context;
    struct dispenser *dispenser;
};

/* Runs `work` in up to `jobs` workers, and waits for them. Results come back in shared memory. */
void run_workers(size_t task_count, int jobs, void (*work)(struct worker *worker), void *context);

/* Tasks are handed out in order, so those that were taken are always the first ones. */
bool worker_take(struct worker *worker, size_t *task);
void worker_cancel_the_rest(struct worker *worker);

/* Zeroed, and the same for all workers that start afterwards. */
void *shared_allocate(size_t size);
void shared_free(void *memory, size_t size);

/* Between these two calls, Ctrl-C and its kin only ask for a stop, so that there is time to clean
 * up. The second call then lets the signal have its usual effect. */
void defer_interruptions(void);
void resume_interruptions(void);

/* Whether a stop was asked for, or this worker's parent is gone. */
bool is_interrupted(void);

#endif
