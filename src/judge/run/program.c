#include "judge/run/program.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/files.h"
#include "base/platform.h"
#include "base/text.h"
#include "judge/run/interruption.h"
#include "judge/run/java.h"
#include "judge/run/sandbox.h"

/* Settings of the user's that would colour a program's output, or slow its start. */
#define NOT_ON_THE_JUDGE "FORCE_COLOR= NODE_OPTIONS= NODE_EXTRA_CA_CERTS= JAVA_TOOL_OPTIONS="

#define CHECKED_FLAGS "-g1 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all -fsanitize="

/* -O0 keeps every fault on its line, but a few sources link only when optimised. */
static const struct {
    const char *folder, *flags;
} builds[] = {
    [BUILD_PLAIN] = {"plain", NULL},
    [BUILD_ALL_SANITIZERS] = {"checked", CHECKED_FLAGS "address,undefined -O0"},
    [BUILD_UBSAN_ONLY] = {"ubsan", CHECKED_FLAGS "undefined"},
};

static char *real_folder_of(const char *path) {
    char *real = realpath(path, NULL);
    const char *whole = real ? real : path;
    char *folder = format_text("%.*s", (int)(base_name(whole) - whole - 1), whole);
    free(real);
    return folder;
}

/* The template is split before anything is filled in, so a path with spaces stays one word. */
static void add_command(struct strings *argv, const struct program *program, enum build build,
                        const char *template) {
    char *tools = real_folder_of(program->tool);
    char *built = format_text("../%s", builds[build].folder); /* A class path can hold no colon. */
    const char *const values[][2] = {{"{tool}", program->tool},
                                     {"{tools}", tools},
                                     {"{source}", program->source_name},
                                     {"{built}", built},
                                     {"{class}", program->main_class}};
    size_t first = argv->count;
    strings_add_split(argv, template, ' ');
    for (char **word = argv->items + first; *word; word++)
        for (size_t i = 0; i < COUNT_OF(values); i++)
            if (has_prefix(*word, values[i][0]))
                *word = replace_all(*word, values[i][0], values[i][1]);
    free(tools);
    free(built);
}

static void replace_tool(struct program *program, char *path) {
    if (!path)
        return;
    free(program->tool);
    program->tool = path;
}

static bool look_behind_wrapper(struct program *program) {
    struct tool_call call = {0};
    add_command(&call.argv, program, BUILD_PLAIN, program->solution.language->locate);
    run_tools(&call, 1, 1);
    if (!call.succeeded) {
        if (!is_interrupted())
            print_error(_("cannot run %s: %s"), program->tool,
                        call.start_error ? describe_errno(call.start_error) : call.message);
        return false;
    }
    call.message[strcspn(call.message, "\n")] = '\0';
    replace_tool(program, realpath(call.message, NULL));
    return true;
}

static bool find_tool(struct program *program) {
    const struct language *language = program->solution.language;
    struct strings names = {0};
    strings_add_split(&names, language->tool_names, ' ');
    for (size_t i = 0; i < names.count && !program->tool; i++)
        program->tool = find_program(names.items[i]);
    if (!program->tool)
        print_error(_("%s needs %s, which is not installed; install the package %s"),
                    program->solution.name, names.items[0], language->package);
    strings_free(&names);
    if (!program->tool || (language->locate && !look_behind_wrapper(program)))
        return false;

    if (program->bubblewrap) {
        char *real = realpath(program->tool, NULL);
        if (real && is_system_path(real) && is_system_path(program->tool))
            free(real);
        else
            replace_tool(program, real);
        sandbox_add_toolchain(&program->readable, program->tool);
    }
    return true;
}

static void name_source(struct program *program, struct strings *warnings) {
    if (program->solution.language->source) {
        program->source_name = copy_text(program->solution.language->source);
        return;
    }
    struct java_names names = find_java_names(program->source.text);
    program->source_name = names.file;
    program->main_class = names.main_class;
    if (strcmp(names.main_class, "Main") != 0)
        strings_add(warnings,
                    _("%s:%d: the judge wants the class Main, in no package; this one is %s"),
                    program->solution.name, names.line, names.main_class);
}

/* In a sandbox, a command sees the system and the files that it names. */
static bool find_command(struct program *program) {
    char *const *command = program->solution.command;
    if (strchr(command[0], '/'))
        program->tool = copy_text(command[0]);
    else
        program->tool = program->bubblewrap ? find_program_in(command[0], SANDBOX_PATH)
                                            : find_program(command[0]);
    if (!program->tool) {
        print_error(_("cannot run %s: %s"), command[0], _("no such command is installed"));
        return false;
    }

    struct stat status;
    if (stat(program->tool, &status) != 0 || access(program->tool, X_OK) != 0) {
        print_error(_("cannot run %s: %s"), command[0], describe_errno(errno));
        return false;
    }
    char *here = realpath(".", NULL);
    for (char *const *word = command; here && *word; word++) {
        if (stat(*word, &status) != 0 || !S_ISREG(status.st_mode) || is_system_path(*word))
            continue;
        strings_add(&program->readable, "%s/%s", **word == '/' ? "" : here, *word);
    }
    free(here);
    return true;
}

bool program_open(struct program *program, const char *encoding, struct strings *warnings) {
    const struct language *language = program->solution.language;
    if (!language)
        return find_command(program);
    if (!source_load(&program->source, program->solution.name, encoding))
        return false;
    if (language->hash_comments)
        source_void_coding_comment(&program->source);
    program->data_files = find_data_files(program->source.text, language->hash_comments);
    name_source(program, warnings);
    return find_tool(program);
}

void program_free(struct program *program) {
    free(program->source.text);
    data_files_free(&program->data_files);
    free(program->source_name);
    free(program->main_class);
    free(program->tool);
    strings_free(&program->readable);
}

static struct strings confining_prefix(const struct program *program, const char *folder) {
    struct strings argv = {0};
    if (!program->bubblewrap)
        return argv;
    char *here = program->solution.command ? realpath(".", NULL) : NULL;
    sandbox_add_prefix(&argv,
                       (struct confinement){program->bubblewrap, &program->readable, folder, here});
    free(here);
    return argv;
}

bool program_compile_call(struct program *program, enum build build, struct tool_call *call) {
    char *folder = format_text("%s/%s", program->folder, builds[build].folder);
    char *copy = format_text("%s/%s", folder, program->source_name);
    bool copied =
        make_parents(copy) && write_file(copy, program->source.text, strlen(program->source.text));
    if (copied) {
        strings_add(&program->readable, "%s", folder);
        *call = (struct tool_call){.argv = confining_prefix(program, folder),
                                   .environment = program_environment(program, folder),
                                   .folder = program->readable.items[program->readable.count - 1]};
        add_command(&call->argv, program, build, program->solution.language->compile);
        if (builds[build].flags)
            strings_add_split(&call->argv, builds[build].flags, ' ');
    } else {
        print_error(_("cannot write %s: %s"), copy, describe_errno(errno));
    }
    free(copy);
    free(folder);
    return copied;
}

struct strings program_argv(const struct program *program, enum build build, const char *folder) {
    struct strings argv = confining_prefix(program, folder);
    char *const *command = program->solution.command;
    if (!command)
        add_command(&argv, program, build, program->solution.language->run);
    for (size_t i = 0; command && command[i]; i++)
        strings_add(&argv, "%s", i == 0 ? program->tool : command[i]);
    return argv;
}

struct strings program_environment(const struct program *program, const char *folder) {
    struct strings environment = {0};
    strings_add(&environment, "TMPDIR=%s", folder);
    if (program->solution.language) {
        strings_add(&environment, "LC_ALL=%s", platform_utf8_locale());
        strings_add_split(&environment,
                          "PYTHONHASHSEED=0 UBSAN_OPTIONS=print_stacktrace=1 "
                          "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                          ' ');
    }
    if (program->bubblewrap) {
        strings_add(&environment, "PATH=" SANDBOX_PATH);
        strings_add(&environment, "HOME=%s", folder);
    } else {
        inherit_environment(&environment, program->solution.language ? NOT_ON_THE_JUDGE : "");
    }
    return environment;
}

char *program_own_words(const struct program *program, const char *folder, char *message) {
    char *prefix = format_text("%s/", folder);
    message = replace_all(message, prefix, "");
    free(prefix);
    if (program->source_name)
        message = replace_all(message, program->source_name, program->solution.name);
    return message;
}
