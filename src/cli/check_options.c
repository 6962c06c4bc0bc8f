#include "cli/check_options.h"

#include <limits.h>

#include "base/platform.h"
#include "cli/input.h"
#include "judge/run/sandbox.h"

enum { MOST_JOBS = 256, MOST_SECONDS = 3600, MOST_MEGABYTES = 1 << 20 };

const struct option_help check_options[] = {
    {OPTION_AS, "LANGUAGE",
     N_("c, cpp, java, python, pypy, javascript or mjs (default: by extension)")},
    {OPTION_ENCODING, "NAME", N_("the source's encoding, such as CP949 (default: UTF-8)")},
    {OPTION_GAME, "FILE", N_("try the games of this file first")},
    {OPTION_SAVE, "FILE", N_("save the failing game")},
    {OPTION_RANDOM, "N", N_("how many random games follow the suite (default: 2 s worth)")},
    {OPTION_SEED, "S", N_("the seed of the random games (default: 1)")},
    {OPTION_TIME_LIMIT, "SECONDS", N_("the CPU time of a run (default: the judge's)")},
    {OPTION_MEMORY_LIMIT, "MB", N_("the memory of a run (default: the judge's)")},
    {OPTION_JOBS, "N", N_("how many runs at a time (default: one for each core)")},
    {OPTION_SANDBOX, NULL, N_("confine each solution with bubblewrap (Linux only)")},
    {OPTION_JSON, NULL, N_("print a line of JSON for each solution")},
    {OPTION_PROBLEM, "3190", N_("the only problem that can be checked")},
    {0},
};

bool option_language(const struct arguments *arguments, const struct language **language) {
    const char *name = arguments->options[OPTION_AS];
    if (!name || (*language = language_named(name)))
        return true;
    char *names = language_names();
    print_error(_("--as must be one of %s, found '%s'"), names, name);
    free(names);
    return false;
}

static bool option_time_limit(const struct arguments *arguments, double *seconds) {
    const char *text = arguments->options[OPTION_TIME_LIMIT];
    char *end = NULL;
    if (!text || ((*seconds = strtod(text, &end)) > 0 && *seconds <= MOST_SECONDS && *end == '\0'))
        return true;
    print_error(_("--time-limit must be seconds, above 0 and up to %d, found '%s'"), MOST_SECONDS,
                text);
    return false;
}

static bool read_numbers(const struct arguments *arguments, struct check_settings *settings) {
    long long seed = 1;
    long long jobs = smaller(platform_core_count(), MOST_JOBS);
    long long megabytes = LANGUAGE_DEFAULT;
    if (!option_number(arguments, OPTION_SEED, 0, LLONG_MAX, &seed) ||
        !option_number(arguments, OPTION_JOBS, 1, MOST_JOBS, &jobs) ||
        !option_number(arguments, OPTION_MEMORY_LIMIT, 1, MOST_MEGABYTES, &megabytes) ||
        !option_number(arguments, OPTION_RANDOM, 0, MAX_COUNT, &settings->random_games))
        return false;
    settings->seed = (uint64_t)seed;
    settings->jobs = (int)jobs;
    settings->limits.bytes = megabytes > 0 ? megabytes * MEGABYTE : LANGUAGE_DEFAULT;
    return option_time_limit(arguments, &settings->limits.cpu_seconds);
}

/* Their layout may be anything, but a solution need only be right within the judge's limits. */
static enum exit_code load_own_games(const char *path, struct legal_games *games) {
    baem_file file;
    if (!load_games(path, (struct input_form){BAEM_PROBLEM_3190, BAEM_STRICT, BAEM_LENIENT},
                    &file)) {
        print_note(_("the games of --game must be within the judge's limits"));
        return EXIT_TROUBLE;
    }
    enum exit_code code = EXIT_FINE;
    if (file.count > MOST_OWN_GAMES) {
        print_error(_("--game takes at most %d games"), MOST_OWN_GAMES);
        code = EXIT_TROUBLE;
    } else {
        *games = legal_games_of(&file);
    }
    for (size_t i = 0; i < games->count; i++)
        if (!check_recorded_answer(path, &file.entries[i], games->items[i].answer))
            code = EXIT_WRONG;
    baem_file_free(&file);
    return code;
}

enum exit_code read_check_settings(const struct arguments *arguments,
                                   struct check_settings *settings) {
    const char *encoding = arguments->options[OPTION_ENCODING];
    *settings = (struct check_settings){.limits.cpu_seconds = LANGUAGE_DEFAULT,
                                        .random_games = LANGUAGE_DEFAULT,
                                        .encoding = encoding ? encoding : "UTF-8"};
    struct input_form form;
    if (!option_input(arguments, &form) || !read_numbers(arguments, settings))
        return EXIT_TROUBLE;
    if (form.problem != BAEM_PROBLEM_3190) {
        print_error(_("baem check is for problem 3190 only"));
        return EXIT_TROUBLE;
    }
    if (!is_known_encoding(settings->encoding)) {
        print_error(_("unknown encoding '%s'; Korean Windows uses CP949"), settings->encoding);
        return EXIT_TROUBLE;
    }
    const char *save = arguments->options[OPTION_SAVE];
    if (save && language_of_file(save)) { /* As when its value was forgotten. */
        print_error(_("--save takes the file to write, but %s looks like a solution"), save);
        return EXIT_TROUBLE;
    }
    if (arguments->options[OPTION_SANDBOX] && !(settings->bubblewrap = sandbox_find()))
        return EXIT_TROUBLE;
    const char *games = arguments->options[OPTION_GAME];
    return games ? load_own_games(games, &settings->own_games) : EXIT_FINE;
}

void check_settings_free(struct check_settings *settings) {
    free((void *)settings->bubblewrap);
    free(settings->own_games.items);
}
