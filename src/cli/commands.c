#include "cli/commands.h"

const struct command *const commands[] = {
    &solve_command,  &explain_command, &trace_command,
    &replay_command, &check_command,   &mistakes_command,
    &gen_command,    &export_command,  NULL,
};
