#include "judge/luck.h"

#include "base/language.h"

static void add_finding(struct report *report, const struct attempt *attempt) {
    char *place = attempt->finding.line > 0
                      ? format_text("%s:%d", report->name, attempt->finding.line)
                      : copy_text(report->name);
    char *game = legal_line(&attempt->game);
    strings_add(&report->warnings,
                report->verdict == VERDICT_AC
                    ? _("%s: right only by luck: %s. This game shows it: %s")
                    : _("%s: a fault at run time: %s. This game shows it: %s"),
                place, attempt->finding.text, game);
    free(place);
    free(game);
}

/* Returns whether this build works. */
static bool try_build(struct setup setup, int jobs, const struct legal_games *suite,
                      struct report *report) {
    struct runner *runner = runner_new(setup, jobs);
    runner->activity = _("Looking for undefined behaviour");
    runner->has_timed_out = true;
    unsigned stop_on = ONLY(VERDICT_RE) | ANY_LIMIT;
    const struct attempt *found = NULL;
    if (has_counterexample(report))
        found = runner_try(runner, &report->counterexample.game, 1, stop_on);
    if (!found && !(ONLY(report->verdict) & ANY_LIMIT)) /* Each run could take that limit. */
        found = runner_try(runner, suite->items, suite->count, stop_on);

    /* ASan cannot start under some kernels and limits, and then fails before any line of ours. */
    bool crashed = found && found->outcome.verdict == VERDICT_RE;
    bool works = !runner->is_broken &&
                 !(crashed && found->finding.line == 0 && setup.build == BUILD_ALL_SANITIZERS);
    if (works && crashed && *found->finding.text)
        add_finding(report, found);
    report->runs += runner->runs;
    runner_free(runner);
    return works;
}

void warn_of_undefined_behaviour(struct program *program, bool is_built, int jobs,
                                 const struct legal_games *suite, struct report *report) {
    /* Sanitizers cost time and memory, which are not what is being judged. */
    struct run_limits limits = {2 * report->limits.cpu_seconds + 0.3,
                                report->limits.bytes + 1024LL * MEGABYTE};
    if (is_built && try_build((struct setup){program, BUILD_ALL_SANITIZERS, limits, false}, jobs,
                              suite, report))
        return;

    struct tool_call call = {0};
    if (program_compile_call(program, BUILD_UBSAN_ONLY, &call))
        run_tools(&call, 1, 1);
    if (!call.succeeded ||
        !try_build((struct setup){program, BUILD_UBSAN_ONLY, limits, false}, jobs, suite, report))
        strings_add(&report->warnings,
                    _("%s: the search for undefined behaviour was skipped, because the compiler's "
                      "sanitizers are missing"),
                    report->name);
}
