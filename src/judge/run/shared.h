/* Memory through which workers hand back their results. */
#ifndef JUDGE_RUN_SHARED_H
#define JUDGE_RUN_SHARED_H

#include <sys/mman.h>

#include "base/memory.h"

/* Zeroed, and the same for all processes that are forked afterwards. */
static inline void *shared_allocate(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    return allocated(memory == MAP_FAILED ? NULL : memory);
}

static inline void shared_free(void *memory, size_t size) {
    munmap(memory, size);
}

#endif
