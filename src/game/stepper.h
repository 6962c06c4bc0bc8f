/* The rules, one second at a time. Start reading here.
 *
 * Answers come from the solver, which skips whole runs; this is what it is tested against. */
#ifndef GAME_STEPPER_H
#define GAME_STEPPER_H

#include <stdbool.h>

#include "baem.h"

/* The stepper keeps every cell in memory, so it refuses wider boards. */
enum { STEPPER_MAX_WIDTH = 4096 };

enum square { SQUARE_EMPTY, SQUARE_APPLE, SQUARE_SNAKE };

/* The body, from the tail at the front to the head at the back, in a ring. */
struct queue {
    baem_cell *cells;
    size_t capacity, front, length;
};

struct stepper {
    const baem_game *game;
    unsigned char *grid; /* An enum square for each cell, row by row. */
    struct queue body;
    baem_heading heading;
    long long second;
    size_t next_turn;
    baem_ending ending; /* Set once stepper_advance has returned false. */
};

baem_status stepper_start(struct stepper *stepper, const baem_game *game);
void stepper_free(struct stepper *stepper);

/* Plays one second. Returns false if the game ends in it. */
bool stepper_advance(struct stepper *stepper);

/* Index 0 is the head. */
baem_cell stepper_body(const struct stepper *stepper, size_t index);
enum square stepper_square(const struct stepper *stepper, baem_cell cell);

#endif
