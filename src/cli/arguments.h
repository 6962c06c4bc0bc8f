/* The command line, taken apart. Options may stand anywhere, before the command too. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <stdbool.h>
#include <stddef.h>

enum option_id {
    OPTION_AS,
    OPTION_BOARDS,
    OPTION_ENCODING,
    OPTION_FORMAT,
    OPTION_FROM,
    OPTION_GAME,
    OPTION_HELP,
    OPTION_HTML,
    OPTION_JOBS,
    OPTION_JSON,
    OPTION_LANG,
    OPTION_MEMORY_LIMIT,
    OPTION_PROBLEM,
    OPTION_RANDOM,
    OPTION_SANDBOX,
    OPTION_SAVE,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_STRICT,
    OPTION_TIME_LIMIT,
    OPTION_TO,
    OPTION_VERSION,
    OPTION_COUNT
};

struct arguments {
    const char *program;               /* baem, as the user called it. */
    const char *options[OPTION_COUNT]; /* NULL if absent, "" for a switch that is present. */
    char **words;                      /* All that is not an option, ending in NULL. */
    size_t word_count;
    size_t dashes_at; /* How many words stand before "--"; word_count if there is none. */
    bool has_dashes;
};

/* Also chooses the language, so that a complaint about the rest is already in it. The words are
 * gathered at the front of argv. */
bool parse_arguments(int argc, char **argv, struct arguments *arguments);

const char *option_name(enum option_id id);

/* Leaves *value alone if the option is absent. Reports a bad value and returns false. */
bool option_number(const struct arguments *arguments, enum option_id id, long long least,
                   long long most, long long *value);

#endif
