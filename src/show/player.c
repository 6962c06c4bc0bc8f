#include "show/player.h"

#include <string.h>

#include "base/memory.h"
#include "game/board.h"

static const int speeds[] = {1, 2, 4, 10, 25, 100, 1000};
enum { FIRST_GEAR = 2, MOST_TICKS_A_SECOND = 25 };

struct player player_of(const struct history *history, struct span span) {
    return (struct player){
        .history = history, .span = span, .second = span.from, .gear = FIRST_GEAR};
}

static void pause_at(struct player *player, long long second) {
    player->second = clamped(second, player->span.from, player->span.to);
    player->is_playing = false;
}

static void play_or_pause(struct player *player) {
    if (player->second == player->span.to)
        player->second = player->span.from;
    player->is_playing = !player->is_playing;
}

static void shift_gear(struct player *player, int change) {
    player->gear = (int)clamped(player->gear + change, 0, COUNT_OF(speeds) - 1);
}

static void start_asking(struct player *player) {
    player->is_playing = false;
    player->is_asking = true;
    memset(player->typed, 0, sizeof player->typed);
}

void player_act(struct player *player, enum action action) {
    switch (action) {
    case ACTION_PLAY_OR_PAUSE:
        play_or_pause(player);
        break;
    case ACTION_STEP_BACK:
        pause_at(player, player->second - 1);
        break;
    case ACTION_STEP_ON:
        pause_at(player, player->second + 1);
        break;
    case ACTION_PREVIOUS_EVENT:
        pause_at(player, event_before(player->history, player->second));
        break;
    case ACTION_NEXT_EVENT:
        pause_at(player, event_after(player->history, player->second));
        break;
    case ACTION_START:
        pause_at(player, player->span.from);
        break;
    case ACTION_END:
        pause_at(player, player->span.to);
        break;
    case ACTION_SLOWER:
        shift_gear(player, -1);
        break;
    case ACTION_FASTER:
        shift_gear(player, +1);
        break;
    case ACTION_ASK_SECOND:
        start_asking(player);
        break;
    }
}

int player_speed(const struct player *player) {
    return speeds[player->gear];
}

/* High speeds skip seconds, because a terminal cannot show them all. */
static int ticks_a_second(const struct player *player) {
    return (int)smaller(player_speed(player), MOST_TICKS_A_SECOND);
}

int player_tick_ms(const struct player *player) {
    return 1000 / ticks_a_second(player);
}

void player_tick(struct player *player) {
    pause_at(player, player->second + player_speed(player) / ticks_a_second(player));
    player->is_playing = player->second < player->span.to;
}

void player_type_digit(struct player *player, char digit) {
    if (!player->is_asking)
        start_asking(player);
    size_t count = strlen(player->typed);
    if (count < MOST_TYPED_DIGITS)
        player->typed[count] = digit;
}

void player_erase_digit(struct player *player) {
    size_t count = strlen(player->typed);
    if (count > 0)
        player->typed[count - 1] = '\0';
}

/* strtoll turns too large a number into LLONG_MAX, which leads to the end, as it should. */
void player_stop_asking(struct player *player, bool goes_there) {
    if (goes_there && player->typed[0] != '\0')
        pause_at(player, strtoll(player->typed, NULL, 10));
    player->is_asking = false;
}
