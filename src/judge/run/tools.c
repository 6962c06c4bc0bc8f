#include "judge/run/tools.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "judge/run/process.h"
#include "judge/run/shared.h"
#include "judge/run/workers.h"

extern char **environ;

/* Far more than any honest source needs, and an end to one that includes /dev/zero. */
static const struct run_limits tool_limits = {30, 2048LL * MEGABYTE};

static bool is_executable(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

/* Programs are started from other folders, so the result is absolute. Links are kept, because some
 * compilers go by the name that they were called by. */
static char *executable_in(const char *folder, const char *name) {
    char *absolute = realpath(*folder ? folder : ".", NULL);
    char *path = absolute ? format_text("%s/%s", absolute, name) : NULL;
    free(absolute);
    if (path && is_executable(path))
        return path;
    free(path);
    return NULL;
}

char *find_program_in(const char *name, const char *folders) {
    struct strings list = {0};
    strings_add_split(&list, folders, ':');
    char *path = NULL;
    for (size_t i = 0; i < list.count && !path; i++)
        path = executable_in(list.items[i], name);
    strings_free(&list);
    return path;
}

char *find_program(const char *name) {
    const char *folders = getenv("PATH");
    return find_program_in(name, folders ? folders : "/usr/bin:/bin");
}

static bool has_variable(const struct strings *list, size_t count, const char *variable) {
    for (size_t i = 0; i < count; i++)
        if (strncmp(list->items[i], variable, strcspn(variable, "=") + 1) == 0)
            return true;
    return false;
}

void inherit_environment(struct strings *settings, const char *left_out) {
    struct strings unwanted = {0};
    strings_add_split(&unwanted, left_out, ' ');
    size_t own = settings->count;
    for (char **variable = environ; *variable; variable++)
        if (!has_variable(settings, own, *variable) &&
            !has_variable(&unwanted, unwanted.count, *variable))
            strings_add(settings, "%s", *variable);
    strings_free(&unwanted);
}

static void call_tools(struct worker *worker) {
    struct process *process = process_new();
    for (size_t task = 0; worker_take(worker, &task);) {
        struct tool_call *call = (struct tool_call *)worker->context + task;
        if (call->folder && chdir(call->folder) != 0) {
            call->start_error = errno;
            continue;
        }
        char **environment = call->environment.items ? call->environment.items : environ;
        process_run(process, &(struct launch){call->argv.items, environment, "/dev/null",
                                              tool_limits, true});
        call->start_error = process->start_error;
        call->over_limit = process->over_memory || process->over_time || process->over_wall_time;
        call->succeeded = !process->start_error && !process->exit_code && !process->signal;
        snprintf(call->message, sizeof call->message, "%.*s", (int)sizeof call->message - 1,
                 process->output);
    }
}

void run_tools(struct tool_call *calls, size_t count, int jobs) {
    struct tool_call *shared = shared_allocate(count * sizeof *calls);
    for (size_t i = 0; i < count; i++) {
        shared[i] = calls[i];
        shared[i].start_error = ECHILD; /* Until a worker reports. */
    }
    run_workers(count, jobs, call_tools, shared);
    for (size_t i = 0; i < count; i++) {
        calls[i] = shared[i];
        strings_free(&calls[i].argv);
        strings_free(&calls[i].environment);
    }
    shared_free(shared, count * sizeof *calls);
}
