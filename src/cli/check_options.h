/* The many options of `baem check`. Each function reports a bad one itself. */
#ifndef CLI_CHECK_OPTIONS_H
#define CLI_CHECK_OPTIONS_H

#include "cli/commands.h"
#include "judge/check.h"

extern const struct option_help check_options[];

/* EXIT_WRONG means that the file of --game records a wrong answer; the check can go on. */
enum exit_code read_check_settings(const struct arguments *arguments,
                                   struct check_settings *settings);
void check_settings_free(struct check_settings *settings);

/* Leaves *language alone without --as. */
bool option_language(const struct arguments *arguments, const struct language **language);

#endif
