/* The replay in a terminal: it takes the terminal over, reads keys, and gives it back. */
#ifndef SHOW_REPLAY_H
#define SHOW_REPLAY_H

#include "show/history.h"

/* Runs until the user quits. Returns false, having done nothing, if there is no terminal. */
bool replay_in_terminal(const struct history *history, struct span span, const char *name);

#endif
