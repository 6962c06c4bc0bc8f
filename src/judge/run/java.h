/* What Java must be told about a source that can be called anything. */
#ifndef JUDGE_RUN_JAVA_H
#define JUDGE_RUN_JAVA_H

struct java_names {
    char *file;       /* Named after the public class, as javac demands. */
    char *main_class; /* With its package. */
    int line;         /* Where the main class is declared. */
};

/* The caller frees both names. */
struct java_names find_java_names(const char *source);

#endif
