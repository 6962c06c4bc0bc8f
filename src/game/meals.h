/* When the snake grows: an apple is eaten in the first second in which the path visits it. */
#ifndef GAME_MEALS_H
#define GAME_MEALS_H

#include <limits.h>

#include "game/path.h"

#define NEVER LLONG_MAX

struct meals {
    long long *seconds; /* Strictly increasing. They follow the path, even past a bite. */
    size_t count;
    bool every_second; /* Problem 10875; the list is empty then. */
};

bool meals_find(struct meals *meals, const baem_game *game, const struct path *path);
void meals_free(struct meals *meals);

/* How often the snake has grown by the end of `second`, which is 0 or more. */
long long meals_through(const struct meals *meals, long long second);

/* For each apple of the game, the first second in which the path visits it, or NEVER. That is 0
 * for an apple on the start cell. Returns false if memory ran out. */
bool find_first_visits(const baem_game *game, const struct path *path, long long *visits);

#endif
