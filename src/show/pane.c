#include "show/pane.h"

#include <curses.h>
#include <string.h>

#include "base/text.h"

/* Each style that has a colour is also the number of its colour pair. */
void start_pane_colours(void) {
    if (!wants_colour(stdout) || !has_colors() || start_color() == ERR)
        return;
    short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
    init_pair(STYLE_GOOD, COLOR_GREEN, background);
    init_pair(STYLE_BAD, COLOR_RED, background);
    init_pair(STYLE_NOTICE, COLOR_CYAN, background);
}

static void use_style(enum style look) {
    bool has_colour = look == STYLE_GOOD || look == STYLE_BAD || look == STYLE_NOTICE;
    attr_t weight = look == STYLE_FAINT ? A_DIM : A_BOLD;
    short pair = (short)(has_colour && COLOR_PAIRS > 0 ? look : 0);
    wattr_set(stdscr, look == STYLE_PLAIN ? A_NORMAL : weight, pair, NULL);
}

struct pane take_top(struct pane *pane, int height) {
    struct pane top = {pane->y, pane->x, (int)clamped(height, 0, pane->height), pane->width};
    pane->y += top.height;
    pane->height -= top.height;
    return top;
}

struct pane take_bottom(struct pane *pane, int height) {
    struct pane bottom = *pane;
    *pane = take_top(&bottom, pane->height - height);
    return bottom;
}

struct pane take_left(struct pane *pane, int width) {
    struct pane left = {pane->y, pane->x, pane->height, (int)clamped(width, 0, pane->width)};
    pane->x += left.width;
    pane->width -= left.width;
    return left;
}

/* A number that is cut off would pass for a smaller one, so a mark ends every cut line. */
void put_line(struct pane *pane, enum style look, const char *text) {
    struct pane line = take_top(pane, 1);
    if (line.height == 0 || line.width == 0)
        return;
    use_style(look);
    if (text_width(text) <= line.width) {
        mvaddstr(line.y, line.x, text);
    } else {
        mvaddnstr(line.y, line.x, text, line.width > 2 ? (int)wrap_point(text, line.width - 1) : 0);
        addch('~');
    }
}

static const char *after_first_line(const char *text, int width) {
    const char *end = text + wrap_point(text, width);
    return end + strspn(end, " \n");
}

void put_paragraph(struct pane *pane, enum style look, const char *text) {
    for (; *text; text = after_first_line(text, pane->width)) {
        char *line = format_text("%.*s", (int)wrap_point(text, pane->width), text);
        put_line(pane, look, line);
        free(line);
    }
}

int paragraph_height(const char *text, int width) {
    int height = 0;
    for (; *text; text = after_first_line(text, width))
        height++;
    return height;
}

void put_picture(struct pane *pane, const struct picture *picture) {
    struct pane place = take_top(pane, picture->height);
    for (int y = 0; y < place.height; y++) {
        for (int x = 0; x < smaller(place.width, picture->width); x++) {
            struct glyph glyph = picture->glyphs[y * picture->width + x];
            use_style(glyph.look);
            mvaddch(place.y + y, place.x + x, (chtype)glyph.character);
        }
    }
}
