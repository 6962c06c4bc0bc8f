/* Finding and running the programs that baem relies on, such as compilers. */
#ifndef JUDGE_RUN_TOOLS_H
#define JUDGE_RUN_TOOLS_H

#include "base/memory.h"

/* The path of an executable, looked up in `folders` as a shell does in PATH; or NULL. */
char *find_program_in(const char *name, const char *folders);
char *find_program(const char *name);

struct tool_call {
    struct strings argv, environment;
    const char *folder; /* To run in; NULL for the present one. */

    int start_error;
    bool succeeded, over_limit;
    char message[8192]; /* The start of all that it printed. */
};

/* Fills in the results, and frees each call's argv and environment. */
void run_tools(struct tool_call *calls, size_t count, int jobs);

/* Adds baem's own environment to `settings`, apart from the variables that it already has and
 * those in `left_out`, which is a list like "A= B=". */
void inherit_environment(struct strings *settings, const char *left_out);

#endif
