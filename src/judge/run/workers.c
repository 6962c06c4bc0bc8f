#include "judge/run/workers.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/run/interruption.h"
#include "judge/run/shared.h"

struct dispenser {
    atomic_size_t next;
    size_t count;
};

bool worker_take(struct worker *worker, size_t *task) {
    if (is_interrupted())
        return false;
    *task = worker->dispenser->next++;
    return *task < worker->dispenser->count;
}

void worker_cancel_the_rest(struct worker *worker) {
    worker->dispenser->next = worker->dispenser->count;
}

static pid_t start_worker(struct worker worker, void (*work)(struct worker *worker)) {
    pid_t starter = getpid();
    pid_t child = fork();
    if (child != 0)
        return child;
    leave_interruptions_to(starter);
    work(&worker);
    _exit(0);
}

void run_workers(size_t task_count, int jobs, void (*work)(struct worker *worker), void *context) {
    struct dispenser *dispenser = shared_allocate(sizeof *dispenser);
    dispenser->count = task_count;
    size_t count = task_count < (size_t)jobs ? task_count : (size_t)jobs;
    pid_t *children = allocate(count, sizeof *children);

    fflush(stdout);
    signal(SIGCHLD, SIG_DFL); /* If it came ignored, no child could be waited for. */
    for (size_t i = 0; i < count; i++)
        children[i] = start_worker((struct worker){(int)i, context, dispenser}, work);
    for (size_t i = 0; i < count; i++)
        while (children[i] > 0 && waitpid(children[i], NULL, 0) < 0 && errno == EINTR)
            continue;
    free(children);
    shared_free(dispenser, sizeof *dispenser);
}
