#include "judge/run/runner.h"

#include "base/clock.h"
#include "base/complain.h"
#include "judge/run/interruption.h"
#include "judge/run/progress.h"
#include "judge/run/shared.h"
#include "judge/run/workers.h"

struct batch {
    struct runner *runner;
    unsigned stop_on;
    size_t first_new; /* The attempts from here on have yet to be run. */
};

struct runner *runner_new(struct setup setup, int jobs) {
    struct runner *runner = allocate(1, sizeof *runner);
    runner->setup = setup;
    runner->jobs = jobs;
    runner->activity = _("Running");
    runner->attempts = shared_allocate(MOST_ATTEMPTS * sizeof *runner->attempts);
    return runner;
}

void runner_free(struct runner *runner) {
    if (runner)
        shared_free(runner->attempts, MOST_ATTEMPTS * sizeof *runner->attempts);
    free(runner);
}

static bool stops(const struct attempt *attempt, unsigned stop_on) {
    return attempt->runs > 0 && (stop_on & ONLY(attempt->outcome.verdict));
}

static bool is_late(const struct runner *runner) {
    return runner->deadline > 0 && clock_now() > runner->deadline;
}

static void run_batch(struct worker *worker) {
    const struct batch *batch = worker->context;
    const struct runner *runner = batch->runner;
    struct booth booth = booth_open(runner->setup, worker->number);
    for (size_t task = 0; !is_late(runner) && worker_take(worker, &task);) {
        struct attempt *attempt = &runner->attempts[batch->first_new + task];
        progress_show(_("%s: run %zu"), runner->activity, runner->runs + task + 1);
        booth_run(&booth, attempt);
        /* A first start can be slow through no fault of the program. */
        if (attempt->outcome.verdict == VERDICT_TLE && !runner->has_timed_out)
            booth_run(&booth, attempt);
        if (stops(attempt, batch->stop_on) || attempt->start_error != 0)
            worker_cancel_the_rest(worker);
    }
}

/* The index of the game's attempt, which is added if it is new; MOST_ATTEMPTS if there is no room.
 */
static size_t attempt_for(struct runner *runner, const struct legal_game *game) {
    uint64_t hash = legal_hash(game);
    size_t index = 0;
    while (index < runner->count && runner->hashes[index] != hash)
        index++;
    if (index == runner->count && index < MOST_ATTEMPTS) {
        runner->attempts[index].game = *game;
        runner->attempts[index].runs = 0;
        runner->hashes[index] = hash;
        runner->is_evidence[runner->count++] = false;
    }
    return index;
}

static void run_new_attempts(struct batch *batch) {
    struct runner *runner = batch->runner;
    run_workers(runner->count - batch->first_new, runner->jobs, run_batch, batch);
    size_t end = batch->first_new;
    while (end < runner->count && runner->attempts[end].runs > 0)
        runner->runs += (size_t)runner->attempts[end++].runs;
    runner->count = end;
}

static void admit_as_evidence(struct runner *runner, size_t index) {
    const struct outcome *outcome = &runner->attempts[index].outcome;
    if (runner->is_evidence[index])
        return;
    runner->is_evidence[index] = true;
    runner->limit_hits += (ONLY(outcome->verdict) & ANY_LIMIT) != 0;
    runner->has_timed_out |= outcome->verdict == VERDICT_TLE;
    runner->slowest =
        outcome->cpu_seconds > runner->slowest ? outcome->cpu_seconds : runner->slowest;
    runner->largest = larger(runner->largest, outcome->peak_bytes);
}

static void explain_missing_result(struct runner *runner, size_t index) {
    const char *name = runner->setup.program->solution.name;
    if (index == MOST_ATTEMPTS || is_late(runner)) {
        runner->is_spent = true;
        return;
    }
    runner->is_broken = true;
    if (is_interrupted())
        return;
    progress_clear();
    print_error(_("cannot run %s: %s"), name,
                index < runner->count ? describe_errno(runner->attempts[index].start_error)
                                      : _("the process that watched it was killed"));
}

static const struct attempt *try_batch(struct runner *runner, const struct legal_game *games,
                                       size_t count, unsigned stop_on) {
    struct batch batch = {runner, stop_on, runner->count};
    size_t indexes[BATCH];
    for (size_t i = 0; i < count; i++) {
        indexes[i] = attempt_for(runner, &games[i]);
        if (indexes[i] == MOST_ATTEMPTS || stops(&runner->attempts[indexes[i]], stop_on))
            count = i + 1;
    }
    run_new_attempts(&batch);

    for (size_t i = 0; i < count; i++) {
        size_t index = indexes[i];
        if (index >= runner->count || runner->attempts[index].start_error || is_interrupted()) {
            explain_missing_result(runner, index);
            return NULL;
        }
        admit_as_evidence(runner, index);
        if (stops(&runner->attempts[index], stop_on))
            return &runner->attempts[index];
    }
    return NULL;
}

const struct attempt *runner_try(struct runner *runner, const struct legal_game *games,
                                 size_t count, unsigned stop_on) {
    const struct attempt *found = NULL;
    for (size_t done = 0; done < count && !found && !runner->is_broken && !runner->is_spent;
         done += BATCH)
        found =
            try_batch(runner, games + done, count - done < BATCH ? count - done : BATCH, stop_on);
    return found;
}

void runner_forget_surplus(struct runner *runner) {
    if (runner->count > MOST_ATTEMPTS / 2)
        runner->count = MOST_ATTEMPTS / 2;
}

struct evidence runner_evidence(const struct runner *runner) {
    struct evidence evidence = {allocate(runner->count, sizeof(const struct attempt *)), 0};
    for (size_t i = 0; i < runner->count; i++)
        if (runner->is_evidence[i])
            evidence.attempts[evidence.count++] = &runner->attempts[i];
    return evidence;
}
