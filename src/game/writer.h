/* A game as text, in the judge's exact layout. */
#ifndef GAME_WRITER_H
#define GAME_WRITER_H

#include "baem.h"

/* Returns a string for the caller to free, or NULL if memory ran out. */
char *write_game(const baem_game *game);

#endif
