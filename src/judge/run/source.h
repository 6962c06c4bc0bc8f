/* A learner's source file, as it was saved. */
#ifndef JUDGE_RUN_SOURCE_H
#define JUDGE_RUN_SOURCE_H

#include "base/memory.h"

struct source {
    char *text;         /* UTF-8, without a byte-order mark. */
    bool dropped_bytes; /* Some were not valid in the encoding. */
};

/* Reports a failure itself. */
bool source_load(struct source *source, const char *path, const char *encoding);

bool is_known_encoding(const char *encoding);

/* The files that a program may read its input from, instead of standard input. */
struct input_files {
    struct strings inside; /* Relative paths that stay within the program's folder. */
    char *doubtful;        /* The first name that the judge would not have, or NULL... */
    int doubtful_line;     /* ...and where it is written. */
};

struct input_files find_input_files(const char *text, bool hash_comments);
void input_files_free(struct input_files *files);

/* JavaScript solutions open this, and on the judge it works. */
bool is_standard_input_alias(const char *path);

#endif
