#include "base/memory.h"

#include <string.h>

#include "base/complain.h"

void exit_out_of_memory(void) {
    fprintf(stderr, "baem: %s: %s\n", _("error"), _("out of memory"));
    exit(EXIT_TROUBLE);
}

void *allocated(void *memory) {
    if (!memory)
        exit_out_of_memory();
    return memory;
}

void *allocate(size_t count, size_t item_size) {
    return allocated(calloc(count > 0 ? count : 1, item_size));
}

void *with_room_for_one(void *array, size_t count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    return allocated(is_full ? realloc(array, (count > 0 ? 2 * count : 1) * item_size) : array);
}

char *copy_text(const char *text) {
    return allocated(strdup(text));
}

FILE *builder_start(struct builder *builder) {
    builder->out = allocated(open_memstream(&builder->text, &builder->size));
    return builder->out;
}

char *builder_finish(struct builder *builder) {
    bool failed = ferror(builder->out);
    if (fclose(builder->out) != 0 || failed)
        exit_out_of_memory();
    return allocated(builder->text);
}

char *format_text_list(const char *format, va_list values) {
    struct builder builder;
    vfprintf(builder_start(&builder), format, values);
    return builder_finish(&builder);
}

char *format_text(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = format_text_list(format, values);
    va_end(values);
    return text;
}

void strings_add(struct strings *list, const char *format, ...) {
    if (!list->items)
        list->items = with_room_for_one(NULL, 0, sizeof *list->items);
    list->items = with_room_for_one(list->items, list->count + 1, sizeof *list->items);
    va_list values;
    va_start(values, format);
    list->items[list->count++] = format_text_list(format, values);
    va_end(values);
    list->items[list->count] = NULL;
}

void strings_add_split(struct strings *list, const char *text, char separator) {
    for (const char *end = NULL; (end = strchr(text, separator)); text = end + 1)
        strings_add(list, "%.*s", (int)(end - text), text);
    strings_add(list, "%s", text);
}

bool strings_contain(const struct strings *list, const char *text) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], text) == 0)
            return true;
    return false;
}

void strings_free(struct strings *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (struct strings){0};
}
