#include "show/history.h"

#include "base/memory.h"
#include "game/sort.h"

struct history history_of(const baem_game *game) {
    struct history history = {.game = game};
    history.apple_visits = allocate(game->apple_count, sizeof *history.apple_visits);
    if (baem_timeline_new(game, &history.timeline, NULL) != BAEM_OK ||
        !find_first_visits(game, &history.timeline->path, history.apple_visits))
        exit_out_of_memory();
    history.ending = baem_timeline_ending(history.timeline);
    return history;
}

void history_free(struct history *history) {
    baem_timeline_free(history->timeline);
    free(history->apple_visits);
}

long long moves_by(const struct history *history, long long second) {
    return moves_made(history->timeline, second);
}

size_t meals_by(const struct history *history, long long second) {
    const struct meals *meals = &history->timeline->meals;
    return count_below(meals->seconds, meals->count, moves_by(history, second) + 1);
}

/* Every run but the first begins with a turn, so count the runs up to the next move. */
size_t turns_by(const struct history *history, long long second) {
    long long next_move = clamped(second + 1, 0, history->ending.second);
    return path_run_at(&history->timeline->path, next_move) - FIRST_MOVING_RUN;
}

struct moment moment_at(const struct history *history, long long second) {
    baem_snake snake = baem_timeline_snake(history->timeline, second);
    bool is_last = second == history->ending.second;
    size_t turns = turns_by(history, second);
    const baem_turn *latest = turns > 0 ? &history->game->turns[turns - 1] : NULL;
    return (struct moment){
        .second = second,
        .snake = snake,
        .target = is_last ? history->ending.cell : snake.head,
        .ate = meals_by(history, second) > meals_by(history, second - 1),
        .is_last = is_last,
        .turn = latest && latest->second == second ? latest : NULL,
    };
}

struct span body_span(const struct history *history, long long second) {
    long long moves = moves_by(history, second);
    return (struct span){moves - meals_through(&history->timeline->meals, moves), moves};
}

struct box box_of_run(const struct path *path, size_t run, struct span span) {
    return box_between(path_cell(path, run, larger(span.from, path->start[run])),
                       path_cell(path, run, smaller(span.to, path->start[run + 1])));
}

bool apple_remains(const struct history *history, size_t apple, long long second) {
    return history->apple_visits[apple] > moves_by(history, second);
}

long long event_after(const struct history *history, long long second) {
    const struct meals *meals = &history->timeline->meals;
    size_t meal = meals_by(history, second);
    size_t turn = turns_by(history, second);
    long long next = history->ending.second;
    if (meal < meals->count)
        next = smaller(next, meals->seconds[meal]);
    if (turn < history->game->turn_count)
        next = smaller(next, history->game->turns[turn].second);
    return next;
}

long long event_before(const struct history *history, long long second) {
    size_t meals = meals_by(history, second - 1);
    size_t turns = turns_by(history, second - 1);
    return larger(meals > 0 ? history->timeline->meals.seconds[meals - 1] : 0,
                  turns > 0 ? history->game->turns[turns - 1].second : 0);
}
