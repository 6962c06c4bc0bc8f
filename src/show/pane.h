/* A rectangle of the terminal's screen that is filled line by line. Nothing spills out of it, so
 * a screen of any size can be drawn by the same code. */
#ifndef SHOW_PANE_H
#define SHOW_PANE_H

#include "show/picture.h"

struct pane {
    int y, x, height, width;
};

/* Call once, after curses has started. */
void start_pane_colours(void);

/* Each cuts a piece off `pane`, or as much as there is, and returns that piece. */
struct pane take_top(struct pane *pane, int height);
struct pane take_bottom(struct pane *pane, int height);
struct pane take_left(struct pane *pane, int width);

/* These use up the top of `pane`. Text is safe text. */
void put_line(struct pane *pane, enum style look, const char *text);
void put_paragraph(struct pane *pane, enum style look, const char *text);
void put_picture(struct pane *pane, const struct picture *picture);

int paragraph_height(const char *text, int width);

#endif
