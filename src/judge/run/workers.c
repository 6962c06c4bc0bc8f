#include "judge/run/workers.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

struct dispenser {
    atomic_size_t next;
    size_t count;
};

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static struct sigaction usual_actions[COUNT_OF(interruptions)];
static atomic_int *received_signal; /* Shared with all workers. */
static pid_t parent;                /* In a worker. */

void *shared_allocate(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    return allocated(memory == MAP_FAILED ? NULL : memory);
}

void shared_free(void *memory, size_t size) {
    munmap(memory, size);
}

static void note_signal(int number) {
    *received_signal = number;
}

void defer_interruptions(void) {
    received_signal = shared_allocate(sizeof *received_signal);
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        sigaction(interruptions[i], NULL, &usual_actions[i]);
        bool is_under_nohup = interruptions[i] == SIGHUP && usual_actions[i].sa_handler == SIG_IGN;
        if (!is_under_nohup)
            sigaction(interruptions[i], &action, NULL);
    }
}

void resume_interruptions(void) {
    for (size_t i = 0; i < COUNT_OF(interruptions); i++)
        sigaction(interruptions[i], &usual_actions[i], NULL);
    int number = *received_signal;
    shared_free(received_signal, sizeof *received_signal);
    received_signal = NULL;
    if (number != 0) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

bool is_interrupted(void) {
    return (received_signal && *received_signal != 0) || (parent != 0 && getppid() != parent);
}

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
    parent = starter;
    for (size_t i = 0; i < COUNT_OF(interruptions); i++)
        signal(interruptions[i], SIG_IGN); /* The first process hears them for all. */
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
