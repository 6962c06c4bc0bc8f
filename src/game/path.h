/* The head's path, as if the body were harmless: straight runs from the start to a wall.
 * Apples have no say in it. docs/solver.md shows how the solver's parts fit together. */
#ifndef GAME_PATH_H
#define GAME_PATH_H

#include <stdbool.h>
#include <stdlib.h>

#include "baem.h"

/* Odd runs are vertical and even ones horizontal. Each ends on the line of the next, so:
 *
 *     run i lies on the row or column line[i],
 *     goes along it from line[i - 1] to line[i + 1],
 *     and takes the seconds from start[i] to start[i + 1], both ends included.
 *
 * Run 1 is the start cell, a vertical run of length 0; every later run has length 1 or more.
 * The last run ends on the first cell off the board. */
struct path {
    long long *line, *start; /* Indexed from 0 to last + 1. */
    size_t last;
};

enum { START_RUN = 1, FIRST_MOVING_RUN = 2 };

bool path_build(struct path *path, const baem_game *game);
void path_free(struct path *path);

/* The run that makes the move of `second`. Second 0 belongs to the first moving run. */
size_t path_run_at(const struct path *path, long long second);

/* Where the head is after `second`, which lies within `run`. */
baem_cell path_cell(const struct path *path, size_t run, long long second);
baem_heading path_heading(const struct path *path, size_t run);

static inline bool is_horizontal(size_t run) {
    return run % 2 == 0;
}

static inline long long path_wall_second(const struct path *path) {
    return path->start[path->last + 1];
}

/* Whether `run` passes the coordinate `position` along its line. */
static inline bool run_reaches(const struct path *path, size_t run, long long position) {
    long long from = path->line[run - 1];
    long long to = path->line[run + 1];
    return from <= to ? from <= position && position <= to : to <= position && position <= from;
}

/* The second in which it does. */
static inline long long run_second_at(const struct path *path, size_t run, long long position) {
    return path->start[run] + llabs(position - path->line[run - 1]);
}

/* Whether two perpendicular runs share a cell. */
static inline bool runs_cross(const struct path *path, size_t a, size_t b) {
    return run_reaches(path, a, path->line[b]) && run_reaches(path, b, path->line[a]);
}

#endif
