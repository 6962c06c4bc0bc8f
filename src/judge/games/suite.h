/* The games that every solution gets, smallest first. They are in suite.txt, each under the
 * situation that it was picked for. */
#ifndef JUDGE_GAMES_SUITE_H
#define JUDGE_GAMES_SUITE_H

#include "judge/games/legal.h"

enum { MOST_SUITE_GAMES = 100 };

/* The caller frees the items. */
struct legal_games load_suite(void);

/* Fit for a file name, and sorted as the games are: "007-meal-corner-before-bite". */
char *suite_game_name(size_t index);

/* One line on what the game tests, in the user's language. The caller frees both. */
char *suite_game_purpose(size_t index);

#endif
