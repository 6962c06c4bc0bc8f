#include "base/platform.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__

#include <libproc.h>
#include <mach/mach_time.h>

#define UTF8_LOCALE "en_US.UTF-8"
enum { MAXRSS_UNIT = 1, HAS_NAMESPACES = false };

struct process_use platform_process_use(pid_t process) {
    struct proc_taskinfo task;
    mach_timebase_info_data_t tick;
    if (proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) != (int)sizeof task ||
        mach_timebase_info(&tick) != 0)
        return (struct process_use){0};
    double ticks = (double)(task.pti_total_user + task.pti_total_system);
    return (struct process_use){ticks * tick.numer / tick.denom / 1e9,
                                (long long)task.pti_resident_size};
}

size_t platform_children(pid_t parent, pid_t *children, size_t most) {
    int size =
        proc_listpids(PROC_PPID_ONLY, (uint32_t)parent, children, (int)(most * sizeof *children));
    return size > 0 ? (size_t)size / sizeof *children : 0;
}

void platform_adopt_orphans(void) {
    /* macOS always hands orphans to launchd. */
}

#else

#include <glob.h>
#include <sys/prctl.h>

#define UTF8_LOCALE "C.UTF-8"
enum { MAXRSS_UNIT = 1024, HAS_NAMESPACES = true };

static void read_proc_file(const char *path, char *text, size_t size) {
    FILE *file = fopen(path, "re");
    text[file ? fread(text, 1, size - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
}

struct process_use platform_process_use(pid_t process) {
    enum { USER_TICKS = 14, SYSTEM_TICKS = 15, RESIDENT_PAGES = 24 }; /* As numbered in proc(5). */
    char path[64];
    char text[1024];
    snprintf(path, sizeof path, "/proc/%d/stat", (int)process);
    read_proc_file(path, text, sizeof text);

    /* Field 2 is the name, in parentheses, and may hold anything. */
    long long fields[RESIDENT_PAGES + 1] = {0};
    const char *at = strrchr(text, ')');
    for (int field = 3; field <= RESIDENT_PAGES && at && (at = strchr(at, ' ')); field++)
        fields[field] = strtoll(++at, NULL, 10);
    return (struct process_use){(double)(fields[USER_TICKS] + fields[SYSTEM_TICKS]) /
                                    (double)sysconf(_SC_CLK_TCK),
                                fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE)};
}

/* Each thread lists the children that it started. */
size_t platform_children(pid_t parent, pid_t *children, size_t most) {
    char text[4096];
    snprintf(text, sizeof text, "/proc/%d/task/*/children", (int)parent);
    glob_t lists = {0};
    size_t count = 0;
    glob(text, GLOB_NOSORT, NULL, &lists);
    for (size_t i = 0; i < lists.gl_pathc; i++) {
        read_proc_file(lists.gl_pathv[i], text, sizeof text);
        /* A number without its space was cut off by the buffer, and would name a stranger. */
        for (char *at = text; count < most && strchr(at, ' '); at++)
            children[count++] = (pid_t)strtol(at, &at, 10);
    }
    globfree(&lists);
    return count;
}

void platform_adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

#endif

const char *platform_utf8_locale(void) {
    return UTF8_LOCALE;
}

void platform_use_utf8(void) {
    static bool done;
    if (!done)
        setlocale(LC_CTYPE, UTF8_LOCALE);
    done = true;
}

int platform_core_count(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

double platform_cpu_seconds(const struct rusage *usage) {
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

long long platform_peak_bytes(const struct rusage *usage) {
    return (long long)usage->ru_maxrss * MAXRSS_UNIT;
}

bool platform_has_namespaces(void) {
    return HAS_NAMESPACES;
}
