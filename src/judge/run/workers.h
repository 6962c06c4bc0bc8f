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

#endif
