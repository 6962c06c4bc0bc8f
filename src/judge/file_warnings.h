/* Warnings for a program that uses files which the judge does not have. */
#ifndef JUDGE_FILE_WARNINGS_H
#define JUDGE_FILE_WARNINGS_H

#include "judge/check.h"

/* May run the program on `game`, once with its input files and once without. */
void warn_of_data_files(struct runner *runner, const struct legal_game *game,
                        struct report *report);

#endif
