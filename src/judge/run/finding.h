/* What a sanitizer or a library's assertion has found, picked out of standard error. */
#ifndef JUDGE_RUN_FINDING_H
#define JUDGE_RUN_FINDING_H

struct finding {
    int line;       /* In the learner's source; 0 if the report names none. */
    char text[256]; /* Empty if there is no finding. */
};

struct finding read_finding(const char *errors, const char *source_name);

#endif
