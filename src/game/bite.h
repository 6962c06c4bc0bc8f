/* The first second in which the head enters a cell that the tail has not left. */
#ifndef GAME_BITE_H
#define GAME_BITE_H

#include "game/meals.h"

/* Sets *second to that second, or to NEVER. Returns false if memory ran out.
 * `most_by_pairs` is explained in crossings.h, and does not change the result. */
bool find_first_bite(const struct path *path, const struct meals *meals, size_t most_by_pairs,
                     long long *second);

#endif
