/* Where the terminal replay stands, and how it moves. It knows nothing of keys or screens. */
#ifndef SHOW_PLAYER_H
#define SHOW_PLAYER_H

#include "show/history.h"

enum action {
    ACTION_PLAY_OR_PAUSE,
    ACTION_STEP_BACK,
    ACTION_STEP_ON,
    ACTION_PREVIOUS_EVENT,
    ACTION_NEXT_EVENT,
    ACTION_START,
    ACTION_END,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_ASK_SECOND
};

enum { MOST_TYPED_DIGITS = 19 };

struct player {
    const struct history *history;
    struct span span;
    long long second;
    bool is_playing;
    int gear;
    bool is_asking; /* For a second to go to, of which `typed` holds the digits so far. */
    char typed[MOST_TYPED_DIGITS + 1];
};

/* Paused, at the start of the span. */
struct player player_of(const struct history *history, struct span span);
void player_act(struct player *player, enum action action);

/* Seconds of the game in a real second. */
int player_speed(const struct player *player);

/* While it plays, player_tick is due after every player_tick_ms. */
int player_tick_ms(const struct player *player);
void player_tick(struct player *player);

void player_type_digit(struct player *player, char digit);
void player_erase_digit(struct player *player);
void player_stop_asking(struct player *player, bool goes_there);

#endif
