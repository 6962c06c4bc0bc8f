/* Judging one solution: build it, run it until it fails, shrink that game, and find out why. */
#ifndef JUDGE_CHECK_H
#define JUDGE_CHECK_H

#include "judge/mistakes/model.h"
#include "judge/mistakes/pattern.h"

enum { LANGUAGE_DEFAULT = -1 };

/* Few enough that the runner never has to forget them, or the suite after them. */
enum { MOST_OWN_GAMES = 2000 };

struct check_settings {
    struct run_limits limits; /* Each may be LANGUAGE_DEFAULT, */
    long long random_games;   /* and so may this. */
    uint64_t seed;
    int jobs;
    const char *encoding;
    const char *bubblewrap;       /* NULL to run unconfined. */
    struct legal_games own_games; /* The user's, which come first. */
};

struct report {
    const char *name;
    enum verdict verdict;
    struct run_limits limits;
    size_t runs, own_games, suite_games, random_games;
    double slowest;
    long long largest;
    struct strings warnings;

    char *compiler_message; /* For CE. */

    /* For the other failures. */
    struct attempt counterexample;
    bool shrinking_was_cut;
    struct suspect culprit;
    struct pattern pattern;
};

static inline bool has_counterexample(const struct report *report) {
    return report->verdict != VERDICT_AC && report->verdict != VERDICT_CE;
}

/* Works in `folder`, which exists. Returns false if it was interrupted, or has reported that baem
 * itself cannot do the job. Call report_free in either case. */
bool check_solution(struct solution solution, const struct check_settings *settings,
                    const char *folder, struct report *report);
void report_free(struct report *report);

#endif
