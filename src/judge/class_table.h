#ifndef JUDGE_CLASS_TABLE_H
#define JUDGE_CLASS_TABLE_H

#include "judge/class.h"

/* A row for each solution, then the counts of the verdicts and of the commonest mistakes. */
void print_class_table(FILE *out, const struct roster *roster, const struct grade *grades);

#endif
