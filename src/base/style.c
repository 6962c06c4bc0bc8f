#include "base/style.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool is_screen(FILE *out) {
    const char *terminal = getenv("TERM");
    return terminal && strcmp(terminal, "dumb") != 0 && isatty(fileno(out));
}

bool wants_colour(FILE *out) {
    const char *no_colour = getenv("NO_COLOR");
    return !(no_colour && *no_colour) && is_screen(out);
}

const char *style(FILE *out, enum style look) {
    static const char *const codes[] = {
        [STYLE_PLAIN] = "\033[0m",    [STYLE_STRONG] = "\033[0;1m",
        [STYLE_FAINT] = "\033[0;2m",  [STYLE_GOOD] = "\033[0;1;32m",
        [STYLE_BAD] = "\033[0;1;31m", [STYLE_NOTICE] = "\033[0;1;36m",
    };
    return wants_colour(out) ? codes[look] : "";
}
