/* The games that every solution gets, smallest first. They are in suite.txt, each under the
 * situation that it was picked for. */
#ifndef JUDGE_GAMES_SUITE_H
#define JUDGE_GAMES_SUITE_H

#include "judge/games/legal.h"

enum { MOST_SUITE_GAMES = 100 };

/* The caller frees the items. */
struct legal_games load_suite(void);

/* Of a game by its index, each for the caller to free: "meal corner before-bite"; a name that is
 * fit for a file, "007-meal-corner-before-bite"; and what it tests, in words. */
char *suite_game_situation(size_t index);
char *suite_game_name(size_t index);
char *suite_game_purpose(size_t index);

#endif
