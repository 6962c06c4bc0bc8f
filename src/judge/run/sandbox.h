/* Confinement by bubblewrap. docs/teaching.md says what it protects against. */
#ifndef JUDGE_RUN_SANDBOX_H
#define JUDGE_RUN_SANDBOX_H

#include "base/memory.h"

#define SANDBOX_PATH "/usr/local/bin:/usr/bin:/bin"

/* Tries bubblewrap, and returns its path. Otherwise reports why it cannot be used: NULL. */
char *sandbox_find(void);

struct confinement {
    const char *bubblewrap;
    const struct strings *readable; /* Besides the system. */
    const char *writable;
    const char *start; /* The folder to start in; NULL for the writable one. */
};

/* Adds the words that go before a command to confine it. Paths are the same inside as outside. */
void sandbox_add_prefix(struct strings *argv, struct confinement confinement);

bool is_system_path(const char *path);

/* Adds what a compiler or an interpreter outside the system's folders needs to run. */
void sandbox_add_toolchain(struct strings *readable, const char *tool);

#endif
