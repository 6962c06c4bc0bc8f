/* All that differs between Linux (with WSL) and macOS. */
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/resource.h>
#include <sys/types.h>

/* A UTF-8 locale that every installation has. */
const char *platform_utf8_locale(void);

/* Makes the C library read and measure text as UTF-8, whatever locale the user has named. This
 * costs half as much again as starting baem, so it waits until some text needs it. */
void platform_use_utf8(void);

int platform_core_count(void);

/* What a finished process used. */
double platform_cpu_seconds(const struct rusage *usage);
long long platform_peak_bytes(const struct rusage *usage);

/* What a running process uses; zeros if it is gone. */
struct process_use {
    double cpu_seconds;
    long long resident_bytes;
};
struct process_use platform_process_use(pid_t process);

/* Lists at most `most` children of a process, and returns how many. */
size_t platform_children(pid_t parent, pid_t *children, size_t most);

/* Where the system allows it, a process that loses its parent becomes a child of this one, and so
 * can be found even after it has left its process group. */
void platform_adopt_orphans(void);

/* Whether bubblewrap can work here. */
bool platform_has_namespaces(void);

#endif
