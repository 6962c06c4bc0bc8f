/* Every tiny game, in order of size. Cuts can get stuck where no single step fails; this cannot. */
#ifndef JUDGE_GAMES_TINY_H
#define JUDGE_GAMES_TINY_H

#include "judge/games/legal.h"

/* The first `most` games on boards up to 3x3 with K + L below `weight`, in which every turn is
 * made and every apple lies on the path. The caller frees the items. */
struct legal_games tiny_games(size_t weight, size_t most);

#endif
