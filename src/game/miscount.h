/* A wrong K or L derails the stream of tokens some way past the mistake. The lines show where. */
#ifndef GAME_MISCOUNT_H
#define GAME_MISCOUNT_H

#include "game/message.h"
#include "game/scanner.h"

/* If the game at `start` has an item on each line, and a count that does not match those lines,
 * says so in a hint and returns true. */
bool hint_miscount(struct scanner start, baem_problem problem, struct complaint *complaint);

#endif
