#include "judge/run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/platform.h"
#include "judge/run/interruption.h"

enum { OUTPUT, ERRORS, STREAM_COUNT };
enum { TICK_NANOSECONDS = 10000000, MOST_CHILDREN = 256 };

static void set_limit(int resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
    setrlimit(resource, &limit);
}

/* Its only job is to end a pselect. */
static void wake_up(int number) {
    (void)number;
}

/* Programs inherit the worker's limits. Memory is watched instead, because a limit on address
 * space would keep Java and node from starting. */
struct process *process_new(void) {
    set_limit(RLIMIT_STACK, (rlim_t)256 * MEGABYTE);
    set_limit(RLIMIT_FSIZE, (rlim_t)64 * MEGABYTE);
    set_limit(RLIMIT_CORE, 0);
    platform_adopt_orphans();

    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
    return allocate(1, sizeof(struct process));
}

/* Returns an errno, or 0. */
static int spawn(const struct launch *launch, const int *write_ends, pid_t *child) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, write_ends[OUTPUT], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, write_ends[launch->errors_as_output ? OUTPUT : ERRORS],
                                     STDERR_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, launch->input_path, O_RDONLY, 0);

    sigset_t signals;
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    /* This only stops a program whose watcher was killed. It must not stop the watcher itself. */
    double own_seconds = (double)clock() / CLOCKS_PER_SEC;
    set_limit(RLIMIT_CPU, (rlim_t)(own_seconds + 2 * launch->limits.cpu_seconds + 5));
    int error =
        posix_spawn(child, launch->argv[0], &files, &attributes, launch->argv, launch->environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

/* Returns an errno, or 0. Either way, read_ends are the caller's to close. */
static int start(const struct launch *launch, int *read_ends, pid_t *child) {
    int write_ends[STREAM_COUNT] = {-1, -1};
    int error = 0;
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        int ends[2] = {-1, -1};
        if (pipe(ends) != 0)
            error = errno;
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        read_ends[stream] = ends[0];
        write_ends[stream] = ends[1];
    }
    if (error == 0)
        error = spawn(launch, write_ends, child);
    close(write_ends[OUTPUT]);
    close(write_ends[ERRORS]);
    return error;
}

/* Reads what is waiting, and closes the stream at its end. Returns whether there was something. */
static bool read_stream(struct process *process, int *read_ends, int stream) {
    if (stream == ERRORS && process->errors_size == 2 * (size_t)KEPT_ERRORS) {
        memcpy(process->errors, process->errors + KEPT_ERRORS, KEPT_ERRORS);
        process->errors_size = KEPT_ERRORS;
    }
    char *buffer = stream == OUTPUT ? process->output : process->errors;
    size_t *size = stream == OUTPUT ? &process->output_size : &process->errors_size;
    size_t capacity = (stream == OUTPUT ? sizeof process->output : sizeof process->errors) - 1;
    if (read_ends[stream] < 0)
        return false;

    ssize_t count = read(read_ends[stream], buffer + *size, capacity - *size);
    *size += count > 0 ? (size_t)count : 0;
    if (count == 0) {
        close(read_ends[stream]);
        read_ends[stream] = -1;
    }
    return count > 0;
}

/* Sleeps until there is output, a child ends, or a tick has passed. */
static void await_news(struct process *process, int *read_ends) {
    fd_set readable;
    FD_ZERO(&readable);
    int count = 0;
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        if (read_ends[stream] >= 0)
            FD_SET(read_ends[stream], &readable);
        count = read_ends[stream] >= count ? read_ends[stream] + 1 : count;
    }
    sigset_t none;
    sigemptyset(&none);
    if (pselect(count, &readable, NULL, NULL, &(struct timespec){0, TICK_NANOSECONDS}, &none) <= 0)
        return;
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        if (read_ends[stream] >= 0 && FD_ISSET(read_ends[stream], &readable))
            read_stream(process, read_ends, stream);
}

static void add_descendants(pid_t parent, struct process_use *total) {
    pid_t children[MOST_CHILDREN];
    size_t count = platform_children(parent, children, COUNT_OF(children));
    for (size_t i = 0; i < count; i++) {
        struct process_use use = platform_process_use(children[i]);
        total->cpu_seconds += use.cpu_seconds;
        total->resident_bytes += use.resident_bytes;
        add_descendants(children[i], total);
    }
}

/* Returns whether the run should be ended. Filling memory takes time, so a program that is over
 * its time goes on a little, to show whether memory is the real cause. */
static bool note_use(struct process *process, struct process_use use, struct run_limits limits) {
    if (use.cpu_seconds > process->cpu_seconds)
        process->cpu_seconds = use.cpu_seconds;
    if (use.resident_bytes > process->peak_bytes)
        process->peak_bytes = use.resident_bytes;
    process->over_memory = process->peak_bytes > limits.bytes;
    process->over_time = process->cpu_seconds > limits.cpu_seconds;
    return process->over_memory || process->cpu_seconds > limits.cpu_seconds + 0.3;
}

/* The child stays unreaped, so that its number cannot pass to a stranger before the kill. */
static bool has_ended(pid_t child) {
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)child, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid != 0;
}

static void watch(struct process *process, pid_t child, int *read_ends, struct run_limits limits) {
    double started = clock_now();
    double looked = started;
    do {
        await_news(process, read_ends);
        if (clock_now() - looked < TICK_NANOSECONDS / 1e9)
            continue;
        looked = clock_now();
        struct process_use use = {0};
        add_descendants(getpid(), &use);
        process->over_wall_time = looked - started > 2 * limits.cpu_seconds + 1;
        if (note_use(process, use, limits) || process->over_wall_time || is_interrupted())
            return;
    } while (process->output_size <= MOST_OUTPUT && !has_ended(child));
}

/* Ends the program's group, and then those that left it, which this worker has adopted. Returns
 * what they all used. */
static struct process_use end_all(struct process *process, pid_t child) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    struct process_use total = {0};
    for (pid_t awaited = child; awaited > 0;) {
        int status = 0;
        struct rusage usage = {0};
        wait4(awaited, &status, 0, &usage);
        total.cpu_seconds += platform_cpu_seconds(&usage);
        if (platform_peak_bytes(&usage) > total.resident_bytes)
            total.resident_bytes = platform_peak_bytes(&usage);
        if (awaited == child) {
            process->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
            process->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        }

        pid_t orphans[MOST_CHILDREN];
        bool has_any = waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
        size_t count = has_any ? platform_children(getpid(), orphans, COUNT_OF(orphans)) : 0;
        for (size_t i = 0; i < count; i++)
            kill(orphans[i], SIGKILL);
        awaited = count > 0 ? orphans[0] : 0;
    }
    return total;
}

void process_run(struct process *process, const struct launch *launch) {
    memset(process, 0, offsetof(struct process, output));
    int read_ends[STREAM_COUNT];
    pid_t child = 0;
    process->start_error = start(launch, read_ends, &child);
    if (process->start_error == 0) {
        watch(process, child, read_ends, launch->limits);
        note_use(process, end_all(process, child), launch->limits);
    }
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        while (read_stream(process, read_ends, stream))
            continue;
        if (read_ends[stream] >= 0)
            close(read_ends[stream]);
    }
    process->over_output = process->output_size > MOST_OUTPUT;
    process->output[process->output_size] = '\0';
    process->errors[process->errors_size] = '\0';
}
