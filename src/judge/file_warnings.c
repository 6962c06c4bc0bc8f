#include "judge/file_warnings.h"

#include <string.h>

#include "base/files.h"
#include "base/language.h"

static bool same_result(const struct outcome *a, const struct outcome *b) {
    return a->verdict == b->verdict &&
           (a->verdict == VERDICT_AC ||
            (strcmp(a->output, b->output) == 0 && strcmp(a->errors, b->errors) == 0));
}

/* The source may open the file only where ONLINE_JUDGE is not defined, or only if it is there.
 * Running it without the file tells for certain. */
static bool differs_without_files(const struct runner *runner, const struct attempt *usual,
                                  struct report *report) {
    struct runner *bare = runner_new(runner->setup, 1);
    bare->setup.as_on_the_judge = true;
    bare->has_timed_out = true;
    const struct attempt *without = runner_try(bare, &usual->game, 1, ANY_VERDICT);
    bool differs = without && !same_result(&usual->outcome, &without->outcome);
    report->runs += bare->runs;
    runner_free(bare);
    return differs;
}

static bool needs_input_file(const struct runner *runner, const struct attempt *usual,
                             struct report *report) {
    const struct data_files *files = &runner->setup.program->data_files;
    const struct outcome *outcome = &usual->outcome;
    if (!strings_contain(&files->inside, files->input.name))
        return outcome->verdict != VERDICT_AC && outcome->token_count == 0;
    if (outcome->verdict == VERDICT_RE && strstr(outcome->errors, base_name(files->input.name)))
        return true; /* It looks for the file in some other place. */
    return differs_without_files(runner, usual, report);
}

void warn_of_data_files(struct runner *runner, const struct legal_game *game,
                        struct report *report) {
    const struct data_files *files = &runner->setup.program->data_files;
    const struct attempt *usual =
        files->input.name || files->output.name ? runner_try(runner, game, 1, ANY_VERDICT) : NULL;
    if (!usual)
        return;
    if (files->input.name && needs_input_file(runner, usual, report))
        strings_add(&report->warnings,
                    _("%s:%d: the judge has no file %s; read standard input instead"), report->name,
                    files->input.line, files->input.name);
    if (files->output.name && usual->outcome.verdict == VERDICT_WA &&
        usual->outcome.token_count == 0)
        strings_add(&report->warnings,
                    _("%s:%d: the judge does not read %s; print to standard output instead"),
                    report->name, files->output.line, files->output.name);
}
