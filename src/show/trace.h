/* A game second by second, for people and for programs. */
#ifndef SHOW_TRACE_H
#define SHOW_TRACE_H

#include <stdio.h>

#include "show/history.h"

enum trace_form {
    TRACE_LINES,
    TRACE_BOARDS, /* Each line is followed by the grid and the queue. */
    TRACE_JSON
};

/* A span may take years to print, so this stops as soon as a write fails. */
void print_trace(FILE *out, const struct history *history, struct span span, enum trace_form form);

#endif
