#include "judge/check.h"

#include <string.h>

#include "base/clock.h"
#include "base/complain.h"
#include "base/text.h"
#include "judge/file_warnings.h"
#include "judge/games/generator.h"
#include "judge/games/shrink.h"
#include "judge/games/suite.h"
#include "judge/luck.h"
#include "judge/mistakes/diagnosis.h"
#include "judge/run/interruption.h"
#include "judge/run/progress.h"
#include "judge/run/shared.h"

enum { SHRINK_SECONDS = 10, MOST_LIMIT_HITS = 3, COMMAND_GAMES = 200, MOST_CONFINED_GAMES = 200 };

struct check {
    const struct check_settings *settings;
    struct report *report;
    struct program program;
    struct runner *runner;
    struct legal_games suite;
    struct random random;
    size_t affordable_games; /* About two seconds' worth. */
    bool has_all_sanitizers;
};

static void settle_limits(struct check *check) {
    const struct check_settings *settings = check->settings;
    const struct language *language = check->program.solution.language;
    struct run_limits limits = (language ? language : language_named("c"))->limits;
    if (settings->limits.cpu_seconds > 0)
        limits.cpu_seconds = settings->limits.cpu_seconds;
    if (settings->limits.bytes > 0)
        limits.bytes = settings->limits.bytes;
    check->report->limits = limits;

    long long games = language ? language->random_games : COMMAND_GAMES;
    check->affordable_games = (size_t)games;
    if (settings->bubblewrap) /* Each start then costs as much as a script's. */
        games = smaller(games, MOST_CONFINED_GAMES);
    check->report->random_games =
        (size_t)(settings->random_games == LANGUAGE_DEFAULT ? games : settings->random_games);
}

static void note_compile_error(struct check *check, const struct tool_call *call) {
    struct report *report = check->report;
    const char *message =
        call->over_limit ? _("Compiling took too much time or memory.\n") : call->message;
    report->verdict = VERDICT_CE;
    report->compiler_message =
        program_own_words(&check->program, call->folder, valid_utf8(message, strlen(message)));
}

/* The build with sanitizers is made alongside. */
static bool compile(struct check *check) {
    struct program *program = &check->program;
    if (!program->solution.language)
        return true;
    struct tool_call calls[2] = {0};
    size_t count = program->solution.language->has_sanitizers ? 2 : 1;
    if (!program_compile_call(program, BUILD_PLAIN, &calls[0]) ||
        (count > 1 && !program_compile_call(program, BUILD_ALL_SANITIZERS, &calls[1])))
        return false;

    progress_show("%s", _("Compiling"));
    run_tools(calls, count, check->settings->jobs);
    if (is_interrupted())
        return false;
    if (calls[0].start_error != 0) {
        print_error(_("cannot run %s: %s"), program->tool, describe_errno(calls[0].start_error));
        return false;
    }
    if (!calls[0].succeeded)
        note_compile_error(check, &calls[0]);
    check->has_all_sanitizers = calls[1].succeeded;
    return true;
}

static const struct attempt *try_random_games(struct check *check, size_t count, unsigned stop_on) {
    struct legal_game *games = shared_allocate(BATCH * sizeof *games);
    const struct attempt *found = NULL;
    for (size_t done = 0; done < count && !found && !check->runner->is_broken; done += BATCH) {
        size_t size = count - done < BATCH ? count - done : BATCH;
        for (size_t i = 0; i < size; i++)
            games[i] = generate_game(&check->random, ANY_SIZE);
        if (stop_on == ANY_FAILURE)
            runner_forget_surplus(check->runner);
        found = runner_try(check->runner, games, size, stop_on);
    }
    shared_free(games, BATCH * sizeof *games);
    return found;
}

static const struct attempt *find_failure(struct check *check) {
    struct runner *runner = check->runner;
    const struct legal_games *own = &check->settings->own_games;
    runner->activity = _("Trying your games");
    const struct attempt *failure = runner_try(runner, own->items, own->count, ANY_FAILURE);
    runner->activity = _("Trying the suite");
    if (!failure)
        failure = runner_try(runner, check->suite.items, check->suite.count, ANY_FAILURE);
    runner->activity = _("Trying random games");
    return failure ? failure : try_random_games(check, check->report->random_games, ANY_FAILURE);
}

/* Runs on past the first failure. Returns whether the whole suite was run. */
static bool gather_evidence(struct check *check) {
    struct runner *runner = check->runner;
    runner->activity = _("Looking for the cause");
    if (ONLY(check->report->verdict) & ANY_LIMIT ||
        runner_try(runner, check->suite.items, check->suite.count, SLOW_FAILURES))
        return false;
    size_t count = check->affordable_games / 20;
    try_random_games(check,
                     count < check->report->random_games ? count : check->report->random_games,
                     SLOW_FAILURES);
    return true;
}

static void keep_if_smaller(struct report *report, const struct attempt *attempt) {
    if (attempt->outcome.verdict == report->verdict &&
        legal_is_smaller(&attempt->game, &report->counterexample.game))
        report->counterexample = *attempt;
}

static const struct legal_game *first_failing_alike(void *context,
                                                    const struct legal_games *games) {
    struct check *check = context;
    struct runner *runner = check->runner;
    for (size_t next = 0; next < games->count && runner->limit_hits < MOST_LIMIT_HITS;) {
        const struct attempt *found = runner_try(runner, games->items + next, games->count - next,
                                                 ONLY(check->report->verdict) | ANY_LIMIT);
        if (!found)
            break;
        if (found->outcome.verdict == check->report->verdict) {
            keep_if_smaller(check->report, found);
            return &found->game;
        }
        while (legal_hash(&games->items[next++]) != legal_hash(&found->game))
            continue;
    }
    return NULL;
}

static void shrink_counterexample(struct check *check) {
    struct runner *runner = check->runner;
    struct evidence evidence = runner_evidence(runner);
    for (size_t i = 0; i < evidence.count; i++)
        keep_if_smaller(check->report, evidence.attempts[i]);
    free(evidence.attempts);

    runner->activity = _("Shrinking the failing game");
    runner->limit_hits = 0;
    runner->deadline = clock_now() + SHRINK_SECONDS;
    shrink_game(check->report->counterexample.game,
                (struct oracle){first_failing_alike, check, check->affordable_games < 1000});
    check->report->shrinking_was_cut = runner->is_spent || runner->limit_hits >= MOST_LIMIT_HITS;
    runner->deadline = 0;
    runner->is_spent = false;
}

static void explain_failure(struct check *check, const struct attempt *failure) {
    struct report *report = check->report;
    report->verdict = failure->outcome.verdict;
    report->counterexample = *failure;
    bool has_whole_suite = gather_evidence(check);
    shrink_counterexample(check);

    check->runner->activity = _("Looking for the cause");
    if (has_whole_suite)
        report->culprit = diagnose(check->runner, check->settings->seed);
    if (has_whole_suite && !report->culprit.mistake) {
        struct evidence evidence = runner_evidence(check->runner);
        report->pattern = find_pattern(evidence);
        free(evidence.attempts);
    }
}

static bool run_and_judge(struct check *check) {
    struct report *report = check->report;
    struct setup setup = {&check->program, BUILD_PLAIN, report->limits, false};
    struct runner *runner = check->runner = runner_new(setup, check->settings->jobs);
    const struct attempt *failure = find_failure(check);
    if (failure)
        explain_failure(check, failure);
    if (!runner->is_broken)
        warn_of_data_files(runner, &check->suite.items[0], report);
    if (!runner->is_broken && setup.program->solution.language &&
        setup.program->solution.language->has_sanitizers)
        warn_of_undefined_behaviour(&check->program, check->has_all_sanitizers, runner->jobs,
                                    &check->suite, report);

    report->runs += runner->runs;
    report->slowest = runner->slowest;
    report->largest = runner->largest;
    return !runner->is_broken && !is_interrupted();
}

bool check_solution(struct solution solution, const struct check_settings *settings,
                    const char *folder, struct report *report) {
    struct check check = {
        .settings = settings,
        .report = report,
        .program = {.solution = solution, .folder = folder, .bubblewrap = settings->bubblewrap},
        .suite = load_suite(),
        .random = {settings->seed},
    };
    *report = (struct report){.name = solution.name,
                              .own_games = settings->own_games.count,
                              .suite_games = check.suite.count};
    settle_limits(&check);
    bool done = program_open(&check.program, settings->encoding, &report->warnings) &&
                compile(&check) && (report->verdict == VERDICT_CE || run_and_judge(&check));
    if (check.program.source.dropped_bytes && report->verdict != VERDICT_AC)
        strings_add(&report->warnings,
                    _("%s: bytes that are not %s were dropped; for a file from Korean Windows, add "
                      "--encoding CP949"),
                    report->name, settings->encoding);
    runner_free(check.runner);
    program_free(&check.program);
    free(check.suite.items);
    return done;
}

void report_free(struct report *report) {
    strings_free(&report->warnings);
    free(report->compiler_message);
    free(report->pattern.words);
}
