/* Whole files in and out. On failure these return false with the cause in errno. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. `data` ends in an extra NUL, and is the owner's to free, after a failure too. */
struct bytes {
    char *data;
    size_t size, capacity;
    bool at_end;
};

/* Reads once, whatever is there. More than `limit` bytes in all are EFBIG. */
bool read_more(int descriptor, size_t limit, struct bytes *bytes);
bool read_to_end(int descriptor, size_t limit, struct bytes *bytes);
bool read_file(const char *path, size_t limit, struct bytes *bytes);

bool write_all(int descriptor, const char *data, size_t size);

/* For a folder of baem's own: creates or replaces the file in place. */
bool write_file(const char *path, const char *data, size_t size);

/* For work that must not be left half done: Ctrl-C and its kin take effect only afterwards. */
sigset_t hold_signals(void);
void release_signals(sigset_t before);

/* For the user's files: all or nothing. Reports a failure itself. */
bool save_file(const char *path, const char *data, size_t size);

/* Makes the folders that lead to `path`, where they are missing. */
bool make_parents(const char *path);

/* These remove all that is in a folder, and never follow a link. */
bool empty_folder(const char *path);
bool remove_tree(const char *path);

/* What follows the last slash. */
const char *base_name(const char *path);

#endif
