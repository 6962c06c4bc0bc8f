#include "base/complain.h"

#include <errno.h>
#include <string.h>

#include "base/style.h"
#include "base/text.h"
#include "game/scanner.h"

static void print_line(const char *place, enum style look, const char *kind, const char *format,
                       va_list values) PRINTF_LIKE(4, 0);

static void print_line(const char *place, enum style look, const char *kind, const char *format,
                       va_list values) {
    char *message = format_text_list(format, values);
    if (place) {
        print_safe(stderr, place);
        fputs(": ", stderr);
    }
    fprintf(stderr, "%s%s:%s ", style(stderr, look), kind, style(stderr, STYLE_PLAIN));
    print_safe(stderr, message);
    fputc('\n', stderr);
    free(message);
}

void print_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line("baem", STYLE_BAD, _("error"), format, values);
    va_end(values);
}

void print_hint(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line(NULL, STYLE_NOTICE, _("hint"), format, values);
    va_end(values);
}

void print_note(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line("baem", STYLE_NOTICE, _("note"), format, values);
    va_end(values);
}

/* A long line is cut to the bytes around the fault, between characters. */
static void print_excerpt(const char *text, size_t size, const baem_error *error) {
    enum { REACH = 40, SLACK = 3 };
    size_t at = error->offset;
    size_t first = at;
    size_t end = at;
    while (first > 0 && !is_line_break(text[first - 1]) &&
           at - first < REACH + (is_continuation(text[first - (first == size)]) ? SLACK : 0))
        first--;
    while (end < size && !is_line_break(text[end]) &&
           end - at < REACH + (is_continuation(text[end]) ? SLACK : 0))
        end++;
    if (first == end)
        return;
    const char *cut_before = first > 0 && !is_line_break(text[first - 1]) ? "..." : "";
    const char *cut_after = end < size && !is_line_break(text[end]) ? "..." : "";

    char *before = safe_text(text + first, at - first, ONE_LINE);
    char *after = safe_text(text + at, end - at, ONE_LINE);
    int margin = fprintf(stderr, "%5zu ", error->line);
    fprintf(stderr, "| %s%s%s%s\n", cut_before, before, after, cut_after);
    fprintf(stderr, "%*s| %*s%s^%s\n", margin, "", text_width(cut_before) + text_width(before), "",
            style(stderr, STYLE_GOOD), style(stderr, STYLE_PLAIN));
    free(before);
    free(after);
}

static void print_error_at(const char *place, const char *format, ...) PRINTF_LIKE(2, 3);

static void print_error_at(const char *place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line(place, STYLE_BAD, _("error"), format, values);
    va_end(values);
}

void print_input_error(const char *name, const char *text, size_t size, const baem_error *error) {
    char *place = error->line > 0 ? format_text("%s:%zu:%zu", name, error->line, error->column)
                                  : copy_text(name);
    print_error_at(place, "%s", error->message);
    free(place);
    if (error->line > 0)
        print_excerpt(text, size, error);
    if (*error->hint)
        print_hint("%s", error->hint);
}

const char *describe_errno(int number) {
    static const struct {
        int number;
        const char *cause;
    } causes[] = {
        {ENOENT, N_("No such file or directory")},
        {EACCES, N_("Permission denied")},
        {EISDIR, N_("Is a directory (a folder), not a file")},
        {ENOTDIR, N_("Not a directory")},
        {ENOTEMPTY, N_("the folder is not empty")},
        {ENOEXEC, N_("not a program; does a script lack its #! line?")},
        {ENOSPC, N_("No space left on device")},
        {EROFS, N_("Read-only file system")},
        {EFBIG, N_("File too large")},
        {ENOMEM, N_("out of memory")},
    };
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (causes[i].number == number)
            return _(causes[i].cause);
    return strerror(number);
}
