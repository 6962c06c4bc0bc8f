#include "games.h"

#include <stdlib.h>

#include "game/board.h"
#include "game/stepper.h"

static bool is_free(const struct stepper *stepper, baem_cell cell) {
    return on_board(stepper->game, cell) && stepper_square(stepper, cell) != SQUARE_SNAKE;
}

/* Higher is more attractive: never a dead end, and otherwise tight coils or straight runs. */
static long long appeal(const struct stepper *stepper, baem_heading heading, long long coiling,
                        struct random *random) {
    baem_cell next = moved(stepper_body(stepper, 0), heading, 1);
    if (!is_free(stepper, next))
        return -100;
    int blocked = 0;
    for (baem_heading side = 0; side < HEADING_COUNT; side++)
        blocked += !is_free(stepper, moved(next, side, 1));
    if (blocked == HEADING_COUNT)
        return -50;
    return coiling * blocked + (heading == stepper->heading ? 3 : 0) + random_between(random, 0, 6);
}

static void steer(struct test_game *made, struct random *random) {
    struct stepper stepper;
    if (stepper_start(&stepper, &made->game) != BAEM_OK)
        abort();
    long long seconds = random_between(random, 1, random_chance(random, 5) ? MOST_TEST_ITEMS : 120);
    long long coiling = random_between(random, -1, 5);
    size_t count = 0;
    while (stepper.second < seconds && stepper_advance(&stepper)) {
        long long ahead = appeal(&stepper, stepper.heading, coiling, random);
        long long left = appeal(&stepper, turned(stepper.heading, BAEM_TURN_LEFT), coiling, random);
        long long right =
            appeal(&stepper, turned(stepper.heading, BAEM_TURN_RIGHT), coiling, random);
        if (ahead > larger(left, right))
            continue;
        baem_side side = left > right ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
        made->turns[count++] = (baem_turn){stepper.second, side};
        stepper.heading = turned(stepper.heading, side);
    }
    made->game.turn_count = count;
    stepper_free(&stepper);
}

/* A maze of 2x2 blocks, in which each block is joined to the one above or the one to its left. */
enum { MOST_BLOCKS = 10 };
struct maze {
    long long blocks;
    baem_heading join[MOST_BLOCKS][MOST_BLOCKS];
};

static bool joins(const struct maze *maze, baem_cell block, baem_heading way) {
    baem_cell next = moved(block, way, 1);
    if (smaller(next.row, next.column) < 0 || larger(next.row, next.column) >= maze->blocks)
        return false;
    if (way == BAEM_UP || way == BAEM_LEFT)
        return maze->join[block.row][block.column] == way;
    return maze->join[next.row][next.column] == (way == BAEM_DOWN ? BAEM_UP : BAEM_LEFT);
}

/* Keeping one hand on the maze's wall visits every cell, lap after lap: the tightest coil. */
static void coil(struct test_game *made, long long blocks, struct random *random) {
    struct maze maze = {.blocks = blocks};
    for (int row = 0; row < blocks; row++)
        for (int column = 0; column < blocks; column++)
            maze.join[row][column] =
                row > 0 && (column == 0 || random_chance(random, 50)) ? BAEM_UP : BAEM_LEFT;

    static const baem_heading around[2][2] = {{BAEM_RIGHT, BAEM_DOWN}, {BAEM_UP, BAEM_LEFT}};
    baem_cell cell = {0, 0};
    baem_heading heading = BAEM_RIGHT;
    long long seconds = random_between(random, 1, MOST_TEST_ITEMS / 2);
    for (long long second = 1; second <= seconds; second++) {
        cell = moved(cell, heading, 1);
        baem_heading next = around[cell.row % 2][cell.column % 2];
        if (joins(&maze, (baem_cell){cell.row / 2, cell.column / 2}, turned(next, BAEM_TURN_LEFT)))
            next = turned(next, BAEM_TURN_LEFT);
        if (next != heading)
            made->turns[made->game.turn_count++] = (baem_turn){
                second, next == turned(heading, BAEM_TURN_LEFT) ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT};
        heading = next;
    }
}

static void disturb(struct test_game *made, struct random *random) {
    size_t count = made->game.turn_count;
    if (count == 0)
        return;
    size_t at = (size_t)random_between(random, 0, (long long)count - 1);
    if (random_chance(random, 50)) {
        made->turns[at].side = !made->turns[at].side;
        return;
    }
    long long delay = random_between(random, 1, 3);
    for (; at < count; at++)
        made->turns[at].second += delay;
}

void make_test_game(struct test_game *made, baem_problem problem, uint64_t seed) {
    struct random random = {seed};
    long long blocks = random_chance(&random, 20) ? random_between(&random, 1, MOST_BLOCKS) : 0;
    long long widest = random_chance(&random, 30) ? 30 : 8;
    long long size = blocks > 0 ? 2 * blocks : random_between(&random, 1, widest);
    made->game = (baem_game){problem, size, made->apples, 0, made->turns, 0};
    if (problem == BAEM_PROBLEM_3190)
        made->game.apple_count = (size_t)random_between(&random, 0, size * size);
    /* Repeated apples and apples on the start cell are meant to occur. */
    for (size_t i = 0; i < made->game.apple_count; i++) {
        made->apples[i].row = random_between(&random, 1, size);
        made->apples[i].column = random_between(&random, 1, size);
    }
    if (blocks > 0)
        coil(made, blocks, &random);
    else
        steer(made, &random);
    if (random_chance(&random, 60))
        disturb(made, &random);
}
