/* The path of a random game, planned before it has any apples.
 *
 * The gap of a move is the time since the head was last on that cell. A snake as long as the gap
 * bites its tail, and a snake one shorter misses it by one. So a walk that never has a gap below
 * `edge`, and meets `edge` itself on purpose, leaves it to the apples which of the two happens. */
#ifndef JUDGE_GAMES_WALK_H
#define JUDGE_GAMES_WALK_H

#include "base/random.h"
#include "judge/games/legal.h"

struct fresh_cell {
    baem_cell cell;
    long long second;
};

struct walk {
    struct legal_game *game; /* Receives the turns. */
    struct random *random;
    long long edge;   /* Even, as every gap is. */
    long long stride; /* The longest ordinary run. */
    int full_runs;    /* The percentage of runs that go as far as they can instead. */

    baem_cell head;
    baem_heading heading;
    long long second, run_length;
    long long last_edge;               /* The last second with a gap of `edge`, or 0. */
    long long final_gap;               /* Of the fatal move; 0 for a wall. */
    int visited[GRID_SIDE][GRID_SIDE]; /* 1 + the second of the last visit, or 0. */

    /* Each cell at its first visit, in order of time: where a meal can be. */
    struct fresh_cell *fresh;
    size_t fresh_count;
};

void walk_start(struct walk *walk);

/* Adds runs until the game has `turn_count` turns, or the walk is trapped. */
void walk_wander(struct walk *walk, size_t turn_count);

/* Three turns that lead back to beside the present run, so that the next move has this gap.
 * Returns false if they do not fit. */
bool walk_hook(struct walk *walk, long long gap);

/* Goes straight on, for at most `most` cells, while that is safe. */
void walk_ahead(struct walk *walk, long long most);

void walk_turn(struct walk *walk, baem_side side);

/* Makes the next move the fatal one. */
void walk_end(struct walk *walk);

#endif
