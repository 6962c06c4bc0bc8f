/* Colour, for terminals only and never against NO_COLOR. It never carries meaning alone. */
#ifndef BASE_STYLE_H
#define BASE_STYLE_H

#include <stdbool.h>
#include <stdio.h>

enum style { STYLE_PLAIN, STYLE_STRONG, STYLE_FAINT, STYLE_GOOD, STYLE_BAD, STYLE_NOTICE };

/* Whether `out` is a terminal that understands escape codes. */
bool is_screen(FILE *out);
bool wants_colour(FILE *out);

/* The escape code that switches `out` to a style, or "". */
const char *style(FILE *out, enum style look);

#endif
