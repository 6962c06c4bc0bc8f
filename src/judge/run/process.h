/* One run of a program under limits. Only a worker may call this: it ends all of its children. */
#ifndef JUDGE_RUN_PROCESS_H
#define JUDGE_RUN_PROCESS_H

#include <stdbool.h>
#include <stddef.h>

enum { MEGABYTE = 1 << 20, MOST_OUTPUT = MEGABYTE, KEPT_ERRORS = 1 << 16 };

struct run_limits {
    double cpu_seconds; /* The clock on the wall allows twice this, and one second more. */
    long long bytes;    /* Resident, of the program and all that it starts. */
};

struct launch {
    char *const *argv; /* argv[0] is a path. */
    char *const *environment;
    const char *input_path;
    struct run_limits limits;
    bool errors_as_output;
};

struct process {
    int start_error; /* An errno, if the program never started. */
    int exit_code, signal;
    bool over_memory, over_output, over_time, over_wall_time;
    double cpu_seconds;
    long long peak_bytes;

    /* The start of standard output and the end of standard error, each followed by a NUL. */
    size_t output_size, errors_size;
    char output[MOST_OUTPUT + 2], errors[2 * KEPT_ERRORS + 1];
};

/* Readies this worker, and returns the memory for its runs. */
struct process *process_new(void);

void process_run(struct process *process, const struct launch *launch);

#endif
