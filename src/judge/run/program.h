/* A solution, made ready to run: copied into a private folder and compiled there. */
#ifndef JUDGE_RUN_PROGRAM_H
#define JUDGE_RUN_PROGRAM_H

#include "judge/run/data_files.h"
#include "judge/run/languages.h"
#include "judge/run/source.h"
#include "judge/run/tools.h"

/* A source file, or else a command. */
struct solution {
    const char *name; /* The path of the source, or the command as text. */
    const struct language *language;
    char *const *command;
};

struct program {
    struct solution solution;
    const char *folder;     /* Holds all its files. */
    const char *bubblewrap; /* NULL to run it unconfined. */

    struct source source;
    struct data_files data_files;
    char *source_name, *main_class, *tool;
    struct strings readable; /* What it needs to see in a sandbox. */
};

/* Which of a program's builds. */
enum build { BUILD_PLAIN, BUILD_ALL_SANITIZERS, BUILD_UBSAN_ONLY };

/* Given the first three members, reads the source and finds the tools. Reports a failure itself.
 * Call program_free in either case. */
bool program_open(struct program *program, const char *encoding, struct strings *warnings);
void program_free(struct program *program);

/* Makes the build's folder, and returns the call that compiles in it. */
bool program_compile_call(struct program *program, enum build build, struct tool_call *call);

/* How to run a build with `folder` as its own. The caller frees both. */
struct strings program_argv(const struct program *program, enum build build, const char *folder);
struct strings program_environment(const struct program *program, const char *folder);

/* Frees a message that was printed in `folder`, and returns it with the user's own file named in
 * place of baem's copy. */
char *program_own_words(const struct program *program, const char *folder, char *message);

#endif
