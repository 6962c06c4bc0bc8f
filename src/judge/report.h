/* A report in words. */
#ifndef JUDGE_REPORT_H
#define JUDGE_REPORT_H

#include "judge/check.h"

/* `baem` is the command as the user typed it, and `saved` the file that holds the counterexample,
 * or NULL: together they make the command that replays it. */
void print_report(FILE *out, const struct report *report, const char *baem, const char *saved);

#endif
