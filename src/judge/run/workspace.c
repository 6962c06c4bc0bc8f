#include "judge/run/workspace.h"

#include <errno.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/files.h"
#include "base/memory.h"
#include "judge/run/interruption.h"
#include "judge/run/progress.h"

static char *workspace;
static pid_t owner;

static void remove_workspace(void) {
    if (workspace && getpid() == owner)
        remove_tree(workspace);
    free(workspace);
    workspace = NULL;
}

const char *workspace_open(void) {
    const char *named = getenv("TMPDIR");
    const char *parent = named && *named ? named : "/tmp";
    char *pattern = format_text("%s/baem-XXXXXX", parent);
    defer_interruptions();
    owner = getpid();
    workspace = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
    if (workspace) {
        atexit(remove_workspace);
    } else {
        print_error(_("cannot make a temporary folder in %s: %s"), parent, describe_errno(errno));
        resume_interruptions();
    }
    free(pattern);
    return workspace;
}

void workspace_close(void) {
    progress_clear();
    remove_workspace();
    resume_interruptions();
}
