#include <stdint.h>
#include <string.h>

#include "base/files.h"
#include "cli/check_options.h"
#include "judge/class_table.h"
#include "judge/report.h"
#include "judge/report_json.h"
#include "judge/run/workspace.h"

static bool save_counterexample(const char *path, const struct report *report) {
    char *text = legal_text(&report->counterexample.game);
    bool saved = save_file(path, text, strlen(text));
    free(text);
    return saved;
}

static enum exit_code deliver(const struct arguments *arguments, const struct report *report) {
    const char *save = has_counterexample(report) ? arguments->options[OPTION_SAVE] : NULL;
    bool saved = save && save_counterexample(save, report);
    if (arguments->options[OPTION_JSON]) {
        char *line = report_json(report);
        puts(line);
        free(line);
    } else {
        print_report(stdout, report, arguments->program, saved ? save : NULL);
    }
    if (save && !saved)
        return EXIT_TROUBLE;
    return report->verdict == VERDICT_AC ? EXIT_FINE : EXIT_WRONG;
}

static enum exit_code check_one(const struct arguments *arguments,
                                const struct check_settings *settings, struct solution solution) {
    const char *folder = workspace_open();
    if (!folder)
        return EXIT_TROUBLE;
    struct report report;
    bool judged = check_solution(solution, settings, folder, &report);
    workspace_close();
    enum exit_code code = judged ? deliver(arguments, &report) : EXIT_TROUBLE;
    report_free(&report);
    return code;
}

static enum exit_code check_many(const struct arguments *arguments,
                                 const struct check_settings *settings,
                                 const struct roster *roster) {
    if (roster->count == 0 || arguments->options[OPTION_SAVE]) {
        print_error(roster->count == 0 ? _("found no source files to check")
                                       : _("--save needs a single solution; with several, --json "
                                           "has the counterexamples"));
        return EXIT_TROUBLE;
    }
    const char *folder = workspace_open();
    if (!folder)
        return EXIT_TROUBLE;
    struct grade *grades = check_class(roster, settings, folder);
    workspace_close();

    enum exit_code code = roster->is_incomplete ? EXIT_TROUBLE : EXIT_FINE;
    for (size_t i = 0; i < roster->count; i++) {
        if (arguments->options[OPTION_JSON])
            puts(grades[i].json);
        if (!grades[i].is_judged)
            code = EXIT_TROUBLE;
        else if (grades[i].verdict != VERDICT_AC && code == EXIT_FINE)
            code = EXIT_WRONG;
    }
    if (!arguments->options[OPTION_JSON])
        print_class_table(stdout, roster, grades);
    grades_free(grades, roster->count);
    return code;
}

static enum exit_code check_sources(const struct arguments *arguments,
                                    const struct check_settings *settings) {
    struct roster roster = {.skips_links = settings->bubblewrap != NULL};
    bool listed = option_language(arguments, &roster.forced);
    for (size_t i = 0; listed && i < arguments->word_count; i++)
        listed = roster_add(&roster, arguments->words[i]);

    enum exit_code code = EXIT_TROUBLE;
    if (listed && roster.count == 1 && !roster.has_folder)
        code = check_one(arguments, settings, roster.solutions[0]);
    else if (listed)
        code = check_many(arguments, settings, &roster);
    roster_free(&roster);
    return code;
}

static enum exit_code check_command_line(const struct arguments *arguments,
                                         const struct check_settings *settings) {
    struct builder name;
    builder_start(&name);
    for (size_t i = 0; i < arguments->word_count; i++)
        fprintf(name.out, "%s%s", i > 0 ? " " : "", arguments->words[i]);
    struct solution solution = {.name = builder_finish(&name), .command = arguments->words};
    enum exit_code code = check_one(arguments, settings, solution);
    free(name.text);
    return code;
}

static enum exit_code run_check(const struct arguments *arguments) {
    if (arguments->word_count == 0 || (arguments->has_dashes && arguments->dashes_at > 0)) {
        print_error(_("name either source files, or a command after --"));
        print_hint(_("see baem %s --help"), "check");
        return EXIT_TROUBLE;
    }
    struct check_settings settings;
    enum exit_code code = read_check_settings(arguments, &settings);
    if (code != EXIT_TROUBLE) {
        enum exit_code judged = arguments->has_dashes ? check_command_line(arguments, &settings)
                                                      : check_sources(arguments, &settings);
        code = judged > code ? judged : code;
    }
    check_settings_free(&settings);
    return code;
}

const struct command check_command = {
    .name = "check",
    .operands = "SOURCE... | DIR... | -- COMMAND [ARG...]",
    .most_words = SIZE_MAX,
    .summary = N_("judge a solution, show a tiny failing game, and name the mistake"),
    .description = N_("Judges solutions of problem 3190 in C, C++, Java, Python, PyPy or "
                      "JavaScript, or any command. For a wrong one it shows a smallest failing "
                      "game and, if it can, names the mistake. For several it prints a table.\n\n"
                      "The code runs with your own rights, and can do all that you can. For other "
                      "people's code, add --sandbox."),
    .examples = "  baem check snake.py\n"
                "  baem check --as pypy --save failing.txt snake.py\n"
                "  baem check --sandbox homework/\n"
                "  baem check -- ./a.out\n",
    .options = check_options,
    .run = run_check,
};
