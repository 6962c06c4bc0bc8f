/* Random legal games that steer toward knife edges, where every meal decides the answer.
 * Uniformly random games would nearly all end on a wall within a few seconds. */
#ifndef JUDGE_GAMES_GENERATOR_H
#define JUDGE_GAMES_GENERATOR_H

#include "base/random.h"
#include "judge/games/legal.h"

enum { ANY_SIZE = 0 };

/* The same state of `random` gives the same game on every machine. */
struct legal_game generate_game(struct random *random, long long size);

#endif
