/* A learner's source file, as it was saved. */
#ifndef JUDGE_RUN_SOURCE_H
#define JUDGE_RUN_SOURCE_H

#include <stdbool.h>

struct source {
    char *text;         /* UTF-8, without a byte-order mark. */
    bool dropped_bytes; /* Some were not valid in the encoding. */
};

/* Reports a failure itself. */
bool source_load(struct source *source, const char *path, const char *encoding);

/* Python obeys "# coding: cp949" in the first two lines, which is no longer true of the copy. */
void source_void_coding_comment(struct source *source);

bool is_known_encoding(const char *encoding);

#endif
