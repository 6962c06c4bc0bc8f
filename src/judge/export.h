/* The suite, in the forms that other judges take. */
#ifndef JUDGE_EXPORT_H
#define JUDGE_EXPORT_H

#include <stdbool.h>

enum export_format {
    EXPORT_OJ,  /* online-judge-tools: a flat folder of NAME.in and NAME.out. */
    EXPORT_ICPC /* A problem package in the legacy format, for problemtools and DOMjudge. */
};

/* Fills a new or empty folder, whole or not at all. Reports a failure itself. */
bool export_suite(enum export_format format, const char *path);

#endif
