/* Ctrl-C and its kin, put off until there has been time to clean up. */
#ifndef JUDGE_RUN_INTERRUPTION_H
#define JUDGE_RUN_INTERRUPTION_H

#include <stdbool.h>
#include <sys/types.h>

/* Between these two calls, such a signal only asks for a stop. The second call then lets it have
 * its usual effect. */
void defer_interruptions(void);
void resume_interruptions(void);

/* For a new worker: the first process hears the signals for all. */
void leave_interruptions_to(pid_t parent);

/* Whether a stop was asked for, or this worker's parent is gone. */
bool is_interrupted(void);

#endif
