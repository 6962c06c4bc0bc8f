#include "cli/arguments.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/complain.h"
#include "cli/suggest.h"

/* getopt_long returns this plus the option's id, clear of the characters that it also returns. */
enum { FIRST_CODE = 256, WORD_CODE = 1 };

#define OPTION(id, name, argument) [id] = {name, argument, NULL, FIRST_CODE + (id)}

static const struct option known_options[OPTION_COUNT + 1] = {
    OPTION(OPTION_AS, "as", required_argument),
    OPTION(OPTION_BOARDS, "boards", no_argument),
    OPTION(OPTION_ENCODING, "encoding", required_argument),
    OPTION(OPTION_FORMAT, "format", required_argument),
    OPTION(OPTION_FROM, "from", required_argument),
    OPTION(OPTION_GAME, "game", required_argument),
    OPTION(OPTION_HELP, "help", no_argument),
    OPTION(OPTION_HTML, "html", required_argument),
    OPTION(OPTION_JOBS, "jobs", required_argument),
    OPTION(OPTION_JSON, "json", no_argument),
    OPTION(OPTION_LANG, "lang", required_argument),
    OPTION(OPTION_MEMORY_LIMIT, "memory-limit", required_argument),
    OPTION(OPTION_PROBLEM, "problem", required_argument),
    OPTION(OPTION_RANDOM, "random", required_argument),
    OPTION(OPTION_SANDBOX, "sandbox", no_argument),
    OPTION(OPTION_SAVE, "save", required_argument),
    OPTION(OPTION_SEED, "seed", required_argument),
    OPTION(OPTION_SIZE, "size", required_argument),
    OPTION(OPTION_STRICT, "strict", no_argument),
    OPTION(OPTION_TIME_LIMIT, "time-limit", required_argument),
    OPTION(OPTION_TO, "to", required_argument),
    OPTION(OPTION_VERSION, "version", no_argument),
};

const char *option_name(enum option_id id) {
    return known_options[id].name;
}

/* `code` is getopt's optopt: which known option was misused, if any. */
static void report_bad_option(const char *word, int code) {
    if (code >= FIRST_CODE) {
        const struct option *option = &known_options[code - FIRST_CODE];
        print_error(option->has_arg ? _("--%s needs a value") : _("--%s takes no value"),
                    option->name);
        return;
    }
    print_error(_("unknown option %s"), word);
    struct suggestion suggestion = suggestion_for(word + strspn(word, "-"));
    for (int id = 0; id < OPTION_COUNT; id++)
        suggestion_consider(&suggestion, known_options[id].name);
    if (suggestion.best)
        print_hint(_("did you mean --%s?"), suggestion.best);
    else
        print_hint(_("baem --help lists the commands and options"));
}

bool parse_arguments(int argc, char **argv, struct arguments *arguments) {
    *arguments = (struct arguments){.program = argv[0], .words = argv};
    const char *bad_word = NULL;
    int bad_code = 0;
    opterr = 0;
    /* The leading "-" returns words in their order, so only "--" can end the loop early. */
    for (int code = 0, at = optind; code != -1 && at < argc; at = optind) {
        code = getopt_long(argc, argv, "-h", known_options, NULL);
        if (code == WORD_CODE)
            arguments->words[arguments->word_count++] = optarg;
        else if (code == 'h')
            arguments->options[OPTION_HELP] = "";
        else if (code >= FIRST_CODE)
            arguments->options[code - FIRST_CODE] = optarg ? optarg : "";
        else if (code == -1)
            arguments->has_dashes = true;
        else if (!bad_word) {
            bad_word = argv[at];
            bad_code = optopt;
        }
    }
    arguments->dashes_at = arguments->word_count;
    while (optind < argc)
        arguments->words[arguments->word_count++] = argv[optind++];
    arguments->words[arguments->word_count] = NULL;

    if (!choose_language(arguments->options[OPTION_LANG])) {
        print_error(_("--lang must be ko or en, found '%s'"), arguments->options[OPTION_LANG]);
        return false;
    }
    if (bad_word)
        report_bad_option(bad_word, bad_code);
    return !bad_word;
}

bool option_number(const struct arguments *arguments, enum option_id id, long long least,
                   long long most, long long *value) {
    const char *text = arguments->options[id];
    if (!text)
        return true;
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno != 0 || end == text || *end != '\0' || number < least || number > most) {
        print_error(_("--%s must be a whole number from %lld to %lld, found '%s'"), option_name(id),
                    least, most, text);
        return false;
    }
    *value = number;
    return true;
}
