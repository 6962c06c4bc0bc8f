/* How and why a game ends, in words and a picture. */
#ifndef SHOW_EXPLAIN_H
#define SHOW_EXPLAIN_H

#include <stdio.h>

#include "show/history.h"

/* The whole story: the board, the meals and turns, the turns never made, and the ending. */
void print_explanation(FILE *out, const struct history *history);

/* Only the ending: the last board, the legend, and one sentence on the cause. */
void print_ending(FILE *out, int indent, const struct history *history);

#endif
