/* One line on standard error that is written over and over, if that is a terminal. */
#ifndef JUDGE_RUN_PROGRESS_H
#define JUDGE_RUN_PROGRESS_H

#include <stdbool.h>

#include "game/message.h"

/* Shows what is being done. It is dropped if it comes too soon after the last to be read. */
void progress_show(const char *format, ...) PRINTF_LIKE(1, 2);
void progress_clear(void);

/* Hides the steps of a job while the line tells of something larger. */
void progress_mute(bool muted);

#endif
