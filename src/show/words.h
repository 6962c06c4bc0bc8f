/* The words that all views share, in the user's language. */
#ifndef SHOW_WORDS_H
#define SHOW_WORDS_H

#include "base/language.h"
#include "show/history.h"

/* A sentence at most. It is passed by value, so there is nothing to free. */
struct phrase {
    char text[400];
};

struct phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);

int number_width(long long number);

/* "(row,column)" in every language, with no space at which a line could break. */
struct phrase cell_phrase(baem_cell cell);

/* The most characters that a cell of the game takes, a cell of the wall included. */
int widest_cell(const baem_game *game);

const char *heading_word(baem_heading heading);

/* A turn as the game's input writes it: "12 L". */
struct phrase turn_phrase(const baem_game *game, size_t turn);

/* The meal, the turn or the crash of a second, in a few words; "" if the snake only moves. */
const char *event_words(const struct history *history, const struct moment *moment);

/* The one sentence on why the game ends. */
struct phrase cause_phrase(const struct history *history);

#endif
