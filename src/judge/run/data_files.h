/* The files that a source seems to use in place of standard input and output. */
#ifndef JUDGE_RUN_DATA_FILES_H
#define JUDGE_RUN_DATA_FILES_H

#include "base/memory.h"

struct file_mention {
    char *name; /* NULL if there is none. */
    int line;
};

struct data_files {
    struct strings inside;             /* Inputs whose paths stay within the program's folder. */
    struct file_mention input, output; /* The likeliest of each that the judge would not have. */
};

struct data_files find_data_files(const char *source, bool hash_comments);
void data_files_free(struct data_files *files);

/* JavaScript solutions open this, and on the judge it works. */
bool is_standard_input_alias(const char *path);

#endif
