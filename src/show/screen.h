/* The screen of the terminal replay: the board beside the queue and the turns, above the keys. */
#ifndef SHOW_SCREEN_H
#define SHOW_SCREEN_H

#include "show/player.h"

struct screen {
    const char *name;
    baem_cell focus; /* A board too large for the screen is shown around this cell. */
};

/* Draws all of it afresh, for the size that the terminal has now. */
void draw_screen(struct screen *screen, const struct player *player);

#endif
