/* Writing a folder of files for the user: all of them or none. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include "base/memory.h"

/* Relative paths, and for each its text. */
struct folder {
    struct strings paths, contents;
};

/* `path` must be an empty folder, or not exist yet. Reports a failure itself. */
bool save_folder(const char *path, const struct folder *folder);

#endif
