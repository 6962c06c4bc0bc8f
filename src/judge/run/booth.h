/* A worker's place for running one program on game after game, each time from a clean start. */
#ifndef JUDGE_RUN_BOOTH_H
#define JUDGE_RUN_BOOTH_H

#include "judge/games/legal.h"
#include "judge/run/finding.h"
#include "judge/run/outcome.h"
#include "judge/run/program.h"

struct setup {
    const struct program *program;
    enum build build;
    struct run_limits limits;
    bool as_on_the_judge; /* Without the input files that the program may open. */
};

struct attempt {
    struct legal_game game;
    int runs;        /* 0 until it has been run. */
    int start_error; /* An errno, if it could not be. */
    struct finding finding;
    struct outcome outcome;
};

/* A booth lasts as long as its worker, so there is nothing to close. */
struct booth {
    struct setup setup;
    char *folder, *input_path;
    int input;
    struct strings argv, environment;
    struct process *process;
};

struct booth booth_open(struct setup setup, int number);
void booth_run(struct booth *booth, struct attempt *attempt);

#endif
