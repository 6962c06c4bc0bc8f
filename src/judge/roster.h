/* The solutions among some files and folders. */
#ifndef JUDGE_ROSTER_H
#define JUDGE_ROSTER_H

#include "judge/run/program.h"

/* Starts as {0} but for the first two members. */
struct roster {
    const struct language *forced; /* By --as, or NULL. */
    bool skips_links; /* A link in a stranger's folder could show the compiler the user's files. */
    struct solution *solutions;
    size_t count;
    bool has_folder;
    bool is_incomplete; /* A folder below one that was named could not be read. */
};

/* Adds a file, or the sources in a folder and all below it. Reports a failure itself. */
bool roster_add(struct roster *roster, const char *path);
void roster_free(struct roster *roster);

#endif
