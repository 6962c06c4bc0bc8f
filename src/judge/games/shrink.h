/* From a game that fails to a smallest one that fails the same way. */
#ifndef JUDGE_GAMES_SHRINK_H
#define JUDGE_GAMES_SHRINK_H

#include "judge/games/legal.h"

struct oracle {
    /* Returns the first of the games that fails, or NULL; it may give up and return NULL. */
    const struct legal_game *(*first_failing)(void *context, const struct legal_games *games);
    void *context;
    bool is_slow; /* It cannot afford a thousand games. */
};

struct legal_game shrink_game(struct legal_game game, struct oracle oracle);

#endif
