#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/memory.h"

enum { CHUNK = 16384 };

static bool fail_with(int cause) {
    errno = cause;
    return false;
}

static bool reserve(struct bytes *bytes, size_t capacity) {
    char *data = realloc(bytes->data, capacity + 1);
    if (!data)
        return false;
    bytes->data = data;
    bytes->capacity = capacity;
    return true;
}

/* Memory may run out before the limit does. If the input is also too long, that is the cause
 * which the user can mend, so read on to find out. */
static bool fail_without_memory(int descriptor, size_t size, size_t limit) {
    char chunk[CHUNK];
    ssize_t count = 0;
    while (size <= limit && (count = read(descriptor, chunk, sizeof chunk)) > 0)
        size += (size_t)count;
    return fail_with(size > limit ? EFBIG : ENOMEM);
}

bool read_more(int descriptor, size_t limit, struct bytes *bytes) {
    size_t doubled = 2 * bytes->size + CHUNK;
    if (bytes->size == bytes->capacity && !reserve(bytes, doubled > limit ? limit + 1 : doubled))
        return fail_without_memory(descriptor, bytes->size, limit);

    ssize_t count = read(descriptor, bytes->data + bytes->size, bytes->capacity - bytes->size);
    bytes->size += count > 0 ? (size_t)count : 0;
    bytes->data[bytes->size] = '\0';
    bytes->at_end = count == 0;
    if (count < 0)
        return errno == EINTR;
    return bytes->size <= limit || fail_with(EFBIG);
}

bool read_to_end(int descriptor, size_t limit, struct bytes *bytes) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        if ((size_t)status.st_size > limit)
            return fail_with(EFBIG);
        if (!reserve(bytes, bytes->size + (size_t)status.st_size + 1))
            return fail_with(ENOMEM);
    }
    while (!bytes->at_end)
        if (!read_more(descriptor, limit, bytes))
            return false;
    return true;
}

/* Closes the descriptor. The first failure is the one that errno tells. */
static bool close_after(int descriptor, bool succeeded) {
    int cause = errno;
    bool closed = close(descriptor) == 0;
    return succeeded ? closed : fail_with(cause);
}

bool read_file(const char *path, size_t limit, struct bytes *bytes) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor >= 0 && close_after(descriptor, read_to_end(descriptor, limit, bytes));
}

bool write_all(int descriptor, const char *data, size_t size) {
    while (size > 0) {
        ssize_t count = write(descriptor, data, size);
        if (count < 0 && errno != EINTR)
            return false;
        data += count > 0 ? count : 0;
        size -= count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool write_file(const char *path, const char *data, size_t size) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return descriptor >= 0 && close_after(descriptor, write_all(descriptor, data, size));
}

sigset_t hold_signals(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

void release_signals(sigset_t before) {
    sigprocmask(SIG_SETMASK, &before, NULL);
}

/* Writes beside the file, then renames. */
static bool replace_file(const char *path, mode_t mode, const char *data, size_t size) {
    sigset_t before = hold_signals();
    char *draft = format_text("%.*s.baem-XXXXXX", (int)(base_name(path) - path), path);
    int descriptor = mkstemp(draft);
    bool saved = descriptor >= 0 && close_after(descriptor, write_all(descriptor, data, size)) &&
                 chmod(draft, mode) == 0 && rename(draft, path) == 0;
    int cause = errno;
    if (!saved && descriptor >= 0)
        unlink(draft);
    free(draft);
    release_signals(before);
    return saved || fail_with(cause);
}

bool save_file(const char *path, const char *data, size_t size) {
    struct stat status;
    bool saved = false;
    if (stat(path, &status) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        saved = replace_file(path, 0666 & ~mask, data, size);
    } else if (S_ISREG(status.st_mode)) {
        char *behind_links = realpath(path, NULL);
        saved = behind_links && access(behind_links, W_OK) == 0 &&
                replace_file(behind_links, status.st_mode & 0777, data, size);
        free(behind_links);
    } else { /* A device or a pipe, which must not be replaced. */
        saved = write_file(path, data, size);
    }
    if (!saved)
        print_error(_("cannot write %s: %s"), path, describe_errno(errno));
    return saved;
}

bool make_parents(const char *path) {
    char *parent = copy_text(path);
    bool made = true;
    for (char *slash = strchr(parent + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(parent, 0777) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(parent);
    return made;
}

/* Works from descriptors, so that no path grows too long. A program may have locked its folders. */
static bool empty_folder_in(int parent, const char *name) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(status.st_mode) &&
        (status.st_mode & S_IRWXU) != S_IRWXU)
        fchmodat(parent, name, S_IRWXU, 0);
    DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!folder)
        return false;
    bool emptied = true;
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *inner = entry->d_name;
        if (strcmp(inner, ".") != 0 && strcmp(inner, "..") != 0 &&
            unlinkat(dirfd(folder), inner, 0) != 0)
            emptied &= empty_folder_in(dirfd(folder), inner) &&
                       unlinkat(dirfd(folder), inner, AT_REMOVEDIR) == 0;
    }
    closedir(folder);
    return emptied;
}

bool empty_folder(const char *path) {
    return empty_folder_in(AT_FDCWD, path);
}

bool remove_tree(const char *path) {
    return empty_folder(path) && rmdir(path) == 0;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
