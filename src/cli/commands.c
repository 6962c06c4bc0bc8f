#include "cli/commands.h"

const struct command *const commands[] = {
    &solve_command,
    &explain_command,
    &trace_command,
    &replay_command,
    NULL,
};
