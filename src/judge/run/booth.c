#include "judge/run/booth.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "game/scanner.h"

struct booth booth_open(struct setup setup, int number) {
    const struct program *program = setup.program;
    struct booth booth = {.setup = setup,
                          .folder = format_text("%s/run-%d", program->folder, number),
                          .input_path = format_text("%s/stdin-%d", program->folder, number),
                          .process = process_new()};
    booth.argv = program_argv(program, setup.build, booth.folder);
    booth.environment = program_environment(program, booth.folder);
    /* A file, as on the judge: some programs ask for its size, or map it. */
    booth.input = open(booth.input_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    return booth;
}

/* A command stays in the user's folder, where its relative paths mean something. */
static bool enter_clean_folder(const struct booth *booth) {
    return (empty_folder(booth->folder) || mkdir(booth->folder, 0700) == 0) &&
           (booth->setup.program->solution.command || chdir(booth->folder) == 0);
}

static bool lay_files(const struct booth *booth, const char *game) {
    const struct program *program = booth->setup.program;
    size_t size = strlen(game);
    if (!enter_clean_folder(booth) || pwrite(booth->input, game, size, 0) != (ssize_t)size ||
        ftruncate(booth->input, (off_t)size) != 0)
        return false;

    /* These names are guesses, so one that cannot be written is no failure. */
    for (size_t i = 0; i < program->data_files.inside.count; i++) {
        const char *name = program->data_files.inside.items[i];
        if ((!booth->setup.as_on_the_judge || is_standard_input_alias(name)) && make_parents(name))
            write_file(name, game, size);
    }
    const struct language *language = program->solution.language;
    return !language || !language->is_script ||
           write_file(program->source_name, program->source.text, strlen(program->source.text));
}

static void keep_errors(const struct booth *booth, struct attempt *attempt) {
    const struct program *program = booth->setup.program;
    char *errors = valid_utf8(booth->process->errors, booth->process->errors_size);
    if (booth->setup.build != BUILD_PLAIN)
        attempt->finding = read_finding(errors, program->source_name);
    errors = program_own_words(program, booth->folder, errors);

    size_t room = sizeof attempt->outcome.errors - 1;
    const char *end = errors + (strlen(errors) > room ? strlen(errors) - room : 0);
    while (is_continuation(*end))
        end++;
    snprintf(attempt->outcome.errors, room + 1, "%s", end);
    free(errors);
}

/* Bubblewrap passes on a signal as a shell does. */
static void unwrap_signal(struct process *process) {
    enum { SIGNAL_BASE = 128, LAST_SIGNAL = 31 };
    if (process->exit_code > SIGNAL_BASE && process->exit_code <= SIGNAL_BASE + LAST_SIGNAL) {
        process->signal = process->exit_code - SIGNAL_BASE;
        process->exit_code = 0;
    }
}

void booth_run(struct booth *booth, struct attempt *attempt) {
    struct process *process = booth->process;
    char *game = legal_text(&attempt->game);
    if (lay_files(booth, game))
        process_run(process, &(struct launch){booth->argv.items, booth->environment.items,
                                              booth->input_path, booth->setup.limits, false});
    else
        process->start_error = errno;
    free(game);

    if (booth->setup.program->bubblewrap)
        unwrap_signal(process);
    attempt->start_error = process->start_error;
    judge_process(process, attempt->game.answer, &attempt->outcome);
    if (attempt->outcome.verdict != VERDICT_AC)
        keep_errors(booth, attempt);
    attempt->runs++;
}
