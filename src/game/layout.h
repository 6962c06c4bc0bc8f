/* The judge's exact layout. A text has it if it equals its own game, written out again. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "game/message.h"

/* `game` is the first game that was read from `text`. Names the first difference, if any. */
baem_status check_layout(const char *text, size_t size, const baem_game *game,
                         struct complaint *complaint);

#endif
