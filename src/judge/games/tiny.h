/* Tiny games in order of size, for when the cuts are stuck on a game that is not the smallest. */
#ifndef JUDGE_GAMES_TINY_H
#define JUDGE_GAMES_TINY_H

#include "judge/games/legal.h"

/* The first `most` games on boards up to 3x3 with K + L up to `heaviest` that are worth
 * trying: the very smallest, and those with a knife edge. The caller frees the items. */
struct legal_games tiny_games(size_t heaviest, size_t most);

#endif
