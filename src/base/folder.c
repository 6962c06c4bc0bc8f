#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "base/complain.h"
#include "base/files.h"

/* Returns an errno, or 0. */
static int check_empty(const char *path) {
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    int cause = 0;
    for (struct dirent *entry = readdir(folder); entry && !cause; entry = readdir(folder))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            cause = ENOTEMPTY;
    closedir(folder);
    return cause;
}

static int write_files(const char *path, const struct folder *folder) {
    int cause = 0;
    for (size_t i = 0; i < folder->paths.count && !cause; i++) {
        char *file = format_text("%s/%s", path, folder->paths.items[i]);
        const char *text = folder->contents.items[i];
        if (!make_parents(file) || !write_file(file, text, strlen(text)))
            cause = errno;
        free(file);
    }
    return cause;
}

/* The length of the shortest start of `path` that names nothing yet, or 0 if all of it exists. */
static int missing_part(const char *path) {
    char *start = copy_text(path);
    size_t length = 0;
    bool exists = true;
    while (exists && path[length]) {
        length += 1 + strcspn(path + length + 1, "/");
        start[length] = '\0';
        exists = lstat(start, &(struct stat){0}) == 0 || errno != ENOENT;
        start[length] = path[length];
    }
    free(start);
    return exists ? 0 : (int)length;
}

/* It writes in place, because the folder may be the present one or a mount point, which a rename
 * cannot replace. Signals wait until it is whole or gone. */
bool save_folder(const char *path, const struct folder *folder) {
    char *made = format_text("%.*s", missing_part(path), path);
    int cause = *made && !strstr(path + strlen(made), "/..") ? 0 : check_empty(path);
    if (cause == 0) {
        sigset_t before = hold_signals();
        cause = write_files(path, folder);
        if (cause != 0)
            (void)(*made ? remove_tree(made) : empty_folder(path));
        release_signals(before);
    }
    free(made);
    if (cause != 0)
        print_error(_("cannot write %s: %s"), path, describe_errno(cause));
    return cause == 0;
}
