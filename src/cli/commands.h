/* The commands. Each is one file that defines one of these. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "base/complain.h"
#include "cli/arguments.h"

struct option_help {
    enum option_id id;
    const char *value; /* Its placeholder, or NULL for a switch. */
    const char *help;  /* NULL ends a list. */
};

struct command {
    const char *name;
    const char *operands;
    size_t most_words;
    const char *summary, *description, *examples;
    const struct option_help *options; /* All that it takes, apart from --lang and --help. */
    enum exit_code (*run)(const struct arguments *arguments);
};

extern const struct command solve_command;
extern const struct command explain_command;
extern const struct command trace_command;
extern const struct command replay_command;
extern const struct command check_command;
extern const struct command mistakes_command;
extern const struct command gen_command;
extern const struct command export_command;

/* In the order of the help, ending in NULL. */
extern const struct command *const commands[];

#endif
