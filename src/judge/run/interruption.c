#include "judge/run/interruption.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "judge/run/shared.h"

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static struct sigaction usual_actions[COUNT_OF(interruptions)];
static atomic_int *received_signal; /* Shared with all workers. */
static pid_t first_parent;          /* In a worker. */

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

void leave_interruptions_to(pid_t parent) {
    first_parent = parent;
    for (size_t i = 0; i < COUNT_OF(interruptions); i++)
        signal(interruptions[i], SIG_IGN);
}

bool is_interrupted(void) {
    return (received_signal && *received_signal != 0) ||
           (first_parent != 0 && getppid() != first_parent);
}
