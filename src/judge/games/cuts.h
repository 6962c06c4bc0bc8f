/* Ways to make a game smaller. They cut games, not text: times move with the cells. */
#ifndef JUDGE_GAMES_CUTS_H
#define JUDGE_GAMES_CUTS_H

#include "judge/games/legal.h"

/* Big cuts come first. */
extern const size_t tactic_count;

/* The games that a tactic makes of `game`, as far as they are legal and smaller. The caller frees
 * the items. */
struct legal_games cut_game(const struct legal_game *game, size_t tactic);

#endif
