/* A solved game. The body after any second is the stretch of the path that ends at the head, so
 * the path and the meals tell everything. */
#ifndef GAME_TIMELINE_H
#define GAME_TIMELINE_H

#include "game/board.h"
#include "game/meals.h"

struct baem_timeline {
    struct path path;
    struct meals meals;
    baem_ending ending;
};

/* The move of the last second is never completed. */
static inline long long moves_made(const baem_timeline *timeline, long long second) {
    return clamped(second, 0, timeline->ending.second - 1);
}

/* Solves a valid game, or returns NULL if memory ran out. Tests vary `most_by_pairs`. */
baem_timeline *timeline_build(const baem_game *game, size_t most_by_pairs);

#endif
