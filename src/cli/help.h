#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/commands.h"

void print_general_help(void);
void print_command_help(const struct command *command);

#endif
