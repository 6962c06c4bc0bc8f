/* A mistake, explained to the one who made it. */
#ifndef JUDGE_MISTAKES_LESSON_H
#define JUDGE_MISTAKES_LESSON_H

#include <stdio.h>

#include "judge/mistakes/model.h"

/* What a program with the mistake does, what the rule is, and how it is usually mended. */
void print_advice(FILE *out, int indent, const struct mistake *mistake);

/* The real board and the mistaken one, in the first second in which they differ. Prints nothing,
 * and returns false, for a mistake that shows only in the output. */
bool print_parting(FILE *out, int indent, struct suspect suspect, const struct legal_game *game);

/* The smallest game on which the suspect goes wrong. */
struct legal_game smallest_game(struct suspect suspect);

#endif
