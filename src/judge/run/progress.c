#include "judge/run/progress.h"

#include "base/clock.h"
#include "base/style.h"
#include "base/text.h"

static bool silent;
static double shown_at;

void progress_show(const char *format, ...) {
    enum { MOST_COLUMNS = 60 }; /* A line that wraps cannot be written over. */
    if (silent || clock_now() - shown_at < 0.05)
        return;
    shown_at = clock_now();
    if (!is_screen(stderr))
        return;

    va_list values;
    va_start(values, format);
    char *text = format_text_list(format, values);
    va_end(values);
    /* The cursor goes back to the start, so that an error message writes over the line. */
    fprintf(stderr, "\033[K%.*s\r", (int)wrap_point(text, MOST_COLUMNS), text);
    free(text);
}

void progress_clear(void) {
    if (!silent && is_screen(stderr))
        fputs("\r\033[K", stderr);
}

void progress_mute(bool muted) {
    silent = muted;
}
