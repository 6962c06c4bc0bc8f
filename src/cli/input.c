#include "cli/input.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "game/limits.h"

bool option_input(const struct arguments *arguments, struct input_form *form) {
    const char *problem = arguments->options[OPTION_PROBLEM];
    if (problem && strcmp(problem, "3190") != 0 && strcmp(problem, "10875") != 0) {
        print_error(_("--problem must be 3190 or 10875, found '%s'"), problem);
        return false;
    }
    form->problem =
        problem && strcmp(problem, "10875") == 0 ? BAEM_PROBLEM_10875 : BAEM_PROBLEM_3190;
    form->limits = form->layout = arguments->options[OPTION_STRICT] ? BAEM_STRICT : BAEM_LENIENT;
    return true;
}

static bool is_standard_input(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

const char *input_name(const char *path) {
    return is_standard_input(path) ? "<stdin>" : path;
}

static bool is_incomplete(const struct bytes *text, struct input_form form) {
    baem_file file;
    baem_status status = baem_read(text->data, text->size, form.problem, form.limits, &file, NULL);
    baem_file_free(&file);
    return status == BAEM_INCOMPLETE;
}

/* Stops as soon as a game is complete, but not in the middle of a paste: the rest of it would go
 * to the shell. */
static bool read_typed(struct input_form form, struct bytes *text) {
    enum { PASTE_GAP_MS = 60 };
    print_wrapped(
        stderr, 0, "%s",
        form.problem == BAEM_PROBLEM_3190
            ? _("Paste or type a game: the board size N, the number of apples K, K lines "
                "like \"2 3\", the number of turns L, and L lines like \"4 D\". Ctrl-C "
                "quits; baem --help tells more.")
            : _("Paste or type a game: the board's half width H, the number of turns, "
                "and for each a line like \"4 R\". Ctrl-C quits; baem --help tells more."));
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    do {
        if (!read_more(STDIN_FILENO, MAX_INPUT_BYTES, text))
            return false;
    } while (!text->at_end && (poll(&keyboard, 1, PASTE_GAP_MS) > 0 || is_incomplete(text, form)));
    return true;
}

static bool read_input(const char *path, struct input_form form, struct bytes *text) {
    if (!is_standard_input(path))
        return read_file(path, MAX_INPUT_BYTES, text);
    if (isatty(STDIN_FILENO))
        return read_typed(form, text);
    return read_to_end(STDIN_FILENO, MAX_INPUT_BYTES, text);
}

bool load_games(const char *path, struct input_form form, baem_file *file) {
    struct complaint complaint = {.translate = translate};
    struct bytes text = {0};
    baem_status status = BAEM_OK;
    if (read_input(path, form, &text))
        status = read_games(text.data, text.size, form, file, &complaint);
    else if (errno == EFBIG)
        status = complain_too_long(&complaint);
    else
        status = complain(&complaint, 0, N_("cannot be read: %s"), describe_errno(errno));

    if (status != BAEM_OK)
        print_input_error(input_name(path), text.data, text.size, &complaint.error);
    free(text.data);
    return status == BAEM_OK;
}

bool check_recorded_answer(const char *path, const baem_entry *entry, long long second) {
    if (entry->recorded_line == 0 || entry->recorded_answer == second)
        return true;
    print_safe(stderr, input_name(path));
    fprintf(stderr, ":%zu: ", entry->recorded_line);
    fprintf(stderr, _("line %zu records the answer %lld, but the game ends in second %lld\n"),
            entry->recorded_line, entry->recorded_answer, second);
    return false;
}
