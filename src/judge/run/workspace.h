/* The private temporary folder of a check. It goes away on every way out, Ctrl-C included. */
#ifndef JUDGE_RUN_WORKSPACE_H
#define JUDGE_RUN_WORKSPACE_H

/* Returns its absolute path, or reports why there is none and returns NULL. */
const char *workspace_open(void);

/* Does not return if baem was interrupted meanwhile. */
void workspace_close(void);

#endif
