/* Allocation for the command. It can do nothing without memory, so these never return NULL:
 * they say so and exit. The library, which must not exit, does not use them. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/message.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

_Noreturn void exit_out_of_memory(void);

/* Passes on what another allocator returned. */
void *allocated(void *memory) __attribute__((returns_nonnull));

/* Zeroed. */
void *allocate(size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Returns an array of `count` items, which only this function has allocated, with room for one
 * more. It doubles whenever `count` reaches a power of two, so nobody has to track a capacity. */
void *with_room_for_one(void *array, size_t count, size_t item_size)
    __attribute__((returns_nonnull));

char *copy_text(const char *text) __attribute__((returns_nonnull));
char *format_text(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));
char *format_text_list(const char *format, va_list values) PRINTF_LIKE(1, 0);

/* A string that is built by printing to `out`. It must stay in place until it is finished. */
struct builder {
    FILE *out;
    char *text;
    size_t size;
};
FILE *builder_start(struct builder *builder);
char *builder_finish(struct builder *builder) __attribute__((returns_nonnull));

/* A list of strings that it owns, ending in NULL as an argument vector does. Starts as {0}. */
struct strings {
    char **items;
    size_t count;
};
void strings_add(struct strings *list, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds each part of `text` between separators. */
void strings_add_split(struct strings *list, const char *text, char separator);
bool strings_contain(const struct strings *list, const char *text);
void strings_free(struct strings *list);

#endif
