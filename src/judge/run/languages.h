/* The languages that baem builds and runs. Adding one is adding an entry in languages.c. */
#ifndef JUDGE_RUN_LANGUAGES_H
#define JUDGE_RUN_LANGUAGES_H

#include <stdbool.h>

#include "judge/run/process.h"

/* Lists and commands are words between spaces. In a command, {tool} is the tool's path, {tools} the
 * folder that it really lies in, {source} the name of the source's copy, {built} the folder in
 * which that was compiled, and {class} Java's main class. */
struct language {
    const char *name;
    const char *extensions; /* A file goes to the first language that lists its extension. */
    const char *tool_names; /* The first that is installed is the tool. */
    const char *package;    /* What to install if none is. */
    const char *locate;     /* Prints the real tool, which a version manager's slow script hides. */
    const char *source;     /* Not the user's name, which could shadow a module. NULL for Java. */
    const char *compile, *run;
    bool is_script;      /* It runs from its source, and compiling only checks the syntax. */
    bool hash_comments;  /* Comments are Python's. */
    bool has_sanitizers; /* Its compiler takes -fsanitize. */
    struct run_limits limits;
    long long random_games; /* About two seconds' worth. */
};

/* Ends in an entry without a name. */
extern const struct language languages[];

/* These return NULL if there is none. */
const struct language *language_named(const char *name);
const struct language *language_of_file(const char *path);

bool language_takes_file(const struct language *language, const char *path);

/* "c, cpp, ...", for the caller to free. */
char *language_names(void);

#endif
