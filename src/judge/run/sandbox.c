#include "judge/run/sandbox.h"

#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/files.h"
#include "base/platform.h"
#include "base/text.h"
#include "judge/run/tools.h"

/* Of /etc, only what it takes to load libraries and to find and start a toolchain. */
static const char *const system_paths[] = {
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/java*",
    "/etc/crypto-policies",
};

bool is_system_path(const char *path) {
    return has_prefix(path, "/usr/") || has_prefix(path, "/bin/");
}

/* Not the whole prefix: for a tool in ~/bin, that would be the home folder. */
void sandbox_add_toolchain(struct strings *readable, const char *tool) {
    static const char *const parts[] = {"lib", "lib64", "libexec", "include", "conf"};
    if (is_system_path(tool))
        return;
    char *bin = format_text("%.*s", (int)(base_name(tool) - tool - 1), tool);
    bool has_prefix_folder = strcmp(base_name(bin), "bin") == 0;
    strings_add(readable, "%s", has_prefix_folder ? bin : tool);
    for (size_t i = 0; has_prefix_folder && i < COUNT_OF(parts); i++)
        strings_add(readable, "%.*s%s", (int)(base_name(bin) - bin), bin, parts[i]);
    free(bin);
}

static void add_mount(struct strings *argv, const char *how, const char *path) {
    strings_add(argv, "%s", how);
    strings_add(argv, "%s", path);
    strings_add(argv, "%s", path);
}

void sandbox_add_prefix(struct strings *argv, struct confinement confinement) {
    /* Started by root, bubblewrap would leave the program the power to mount things writable. */
    strings_add(argv, "%s", confinement.bubblewrap);
    strings_add_split(argv,
                      "--unshare-all --cap-drop ALL --new-session --die-with-parent "
                      "--proc /proc --dev /dev",
                      ' ');

    glob_t system = {0};
    for (size_t i = 0; i < COUNT_OF(system_paths); i++)
        glob(system_paths[i], i > 0 ? GLOB_APPEND : 0, NULL, &system);
    for (size_t i = 0; i < system.gl_pathc; i++)
        add_mount(argv, "--ro-bind", system.gl_pathv[i]);
    globfree(&system);
    for (size_t i = 0; confinement.readable && i < confinement.readable->count; i++)
        add_mount(argv, "--ro-bind-try", confinement.readable->items[i]);
    if (confinement.writable)
        add_mount(argv, "--bind", confinement.writable);

    const char *start = confinement.start ? confinement.start : confinement.writable;
    strings_add(argv, "--dir");
    strings_add(argv, "%s", start);
    strings_add(argv, "--chdir");
    strings_add(argv, "%s", start);
    strings_add_split(argv, "--remount-ro /proc --remount-ro /dev --remount-ro / --", ' ');
}

/* A file that baem's caller left open would be within reach of every program. */
static void withhold_open_files(void) {
    glob_t open_files = {0};
    glob("/dev/fd/*", 0, NULL, &open_files);
    for (size_t i = 0; i < open_files.gl_pathc; i++) {
        int descriptor = (int)strtol(base_name(open_files.gl_pathv[i]), NULL, 10);
        if (descriptor > STDERR_FILENO)
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    globfree(&open_files);
}

char *sandbox_find(void) {
    if (!platform_has_namespaces()) {
        print_error(_("--sandbox works only on Linux"));
        return NULL;
    }
    char *bubblewrap = find_program("bwrap");
    if (!bubblewrap) {
        print_error(_("--sandbox needs bwrap, which is not installed"));
        print_hint(_("install the package bubblewrap"));
        return NULL;
    }

    withhold_open_files();
    struct tool_call trial = {0};
    sandbox_add_prefix(&trial.argv, (struct confinement){.bubblewrap = bubblewrap, .start = "/"});
    strings_add_split(&trial.argv, "/bin/echo confined", ' ');
    run_tools(&trial, 1, 1);
    if (trial.succeeded && strstr(trial.message, "confined"))
        return bubblewrap;

    trial.message[strcspn(trial.message, "\n")] = '\0';
    print_error(_("--sandbox: bubblewrap cannot start, so nothing was run: %s"),
                trial.start_error ? describe_errno(trial.start_error) : trial.message);
    print_hint(_("it needs user namespaces, which containers and some systems turn off"));
    free(bubblewrap);
    return NULL;
}
