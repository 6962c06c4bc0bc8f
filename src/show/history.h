/* A solved game, with the questions that every view asks of it. No answer takes longer for a
 * later second. */
#ifndef SHOW_HISTORY_H
#define SHOW_HISTORY_H

#include "game/timeline.h"
#include "show/box.h"

struct history {
    const baem_game *game;
    baem_timeline *timeline;
    baem_ending ending;
    long long *apple_visits; /* For each apple, when the path first visits it. */
};

/* Seconds, both ends included. */
struct span {
    long long from, to;
};

/* What happens in one second. */
struct moment {
    long long second;
    baem_snake snake;
    baem_cell target; /* Where the head goes, or in the last second tries to go. */
    bool ate, is_last;
    const baem_turn *turn; /* The turn after the move, or NULL. */
};

/* `game` is valid, and outlives the history. */
struct history history_of(const baem_game *game);
void history_free(struct history *history);

/* `second` is from 0, the start, to the last. */
struct moment moment_at(const struct history *history, long long second);

/* How much has happened by the end of `second`. Nothing moves, eats or turns in the last. */
long long moves_by(const struct history *history, long long second);
size_t meals_by(const struct history *history, long long second);
size_t turns_by(const struct history *history, long long second);

/* The body after `second` is the head's path during these seconds. */
struct span body_span(const struct history *history, long long second);

/* The cells that a run covers within `span`, which has a second in common with it. */
struct box box_of_run(const struct path *path, size_t run, struct span span);

/* Whether an apple of the game is still on the board after `second`. */
bool apple_remains(const struct history *history, size_t apple, long long second);

/* The nearest second with a meal or a turn. Failing that, the last second or the start. */
long long event_after(const struct history *history, long long second);
long long event_before(const struct history *history, long long second);

#endif
