/* A report as one line of JSON. Its keys are a promise to programs, and never translated. */
#ifndef JUDGE_REPORT_JSON_H
#define JUDGE_REPORT_JSON_H

#include "judge/check.h"

/* Both return a line without its line feed, for the caller to free. */
char *report_json(const struct report *report);

/* For a file that baem could not judge: the same keys, and null for a verdict. */
char *unjudged_json(const char *name);

#endif
