/* Seeded games that really play. Uniformly random ones nearly all end on a wall at once. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "baem.h"
#include "base/random.h"

enum { MOST_TEST_ITEMS = 1200 };

struct test_game {
    baem_game game; /* Points into the arrays below. */
    baem_cell apples[MOST_TEST_ITEMS];
    baem_turn turns[MOST_TEST_ITEMS];
};

/* The snake steers clear of danger, or fills the board with tight coils. Afterwards one turn may
 * be flipped or delayed, so that it dies midway with turns left over. */
void make_test_game(struct test_game *made, baem_problem problem, uint64_t seed);

#endif
