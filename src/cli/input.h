/* Games from a file, a pipe or the keyboard. Each function reports its own failure. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/commands.h"
#include "game/reader.h"

/* The help for the options that option_input reads. */
#define PROBLEM_OPTION                                                                             \
    { OPTION_PROBLEM, "3190|10875", N_("the problem that the games belong to (default: 3190)") }
#define STRICT_OPTION                                                                              \
    { OPTION_STRICT, NULL, N_("accept only the judge's limits and exact layout") }

bool option_input(const struct arguments *arguments, struct input_form *form);

/* A `path` of NULL or "-" means standard input. */
const char *input_name(const char *path);
bool load_games(const char *path, struct input_form form, baem_file *file);

/* Says so, and returns false, if the entry records an answer other than `second`. */
bool check_recorded_answer(const char *path, const baem_entry *entry, long long second);

#endif
