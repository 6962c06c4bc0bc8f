#include "game/timeline.h"

#include "game/bite.h"
#include "game/board.h"
#include "game/crossings.h"
#include "game/limits.h"

static baem_cell head_after(const baem_timeline *timeline, long long second) {
    return path_cell(&timeline->path, path_run_at(&timeline->path, second), second);
}

baem_timeline *timeline_build(const baem_game *game, size_t most_by_pairs) {
    baem_timeline *timeline = calloc(1, sizeof *timeline);
    long long bite = NEVER;
    if (!timeline || !path_build(&timeline->path, game) ||
        !meals_find(&timeline->meals, game, &timeline->path) ||
        !find_first_bite(&timeline->path, &timeline->meals, most_by_pairs, &bite)) {
        baem_timeline_free(timeline);
        return NULL;
    }

    long long second = smaller(bite, path_wall_second(&timeline->path));
    timeline->ending = (baem_ending){
        .second = second,
        .cause = second == bite ? BAEM_HIT_BODY : BAEM_HIT_WALL,
        .cell = head_after(timeline, second),
        .length = 1 + meals_through(&timeline->meals, second - 1),
    };
    return timeline;
}

baem_status baem_timeline_new(const baem_game *game, baem_timeline **timeline, baem_error *error) {
    struct complaint complaint = {.translate = untranslated};
    baem_status status = check_game(game, &complaint);
    *timeline = status == BAEM_OK ? timeline_build(game, MOST_RUNS_BY_PAIRS) : NULL;
    if (status == BAEM_OK && !*timeline)
        status = complain_no_memory(&complaint);
    if (status != BAEM_OK && error)
        *error = complaint.error;
    return status;
}

void baem_timeline_free(baem_timeline *timeline) {
    if (!timeline)
        return;
    path_free(&timeline->path);
    meals_free(&timeline->meals);
    free(timeline);
}

baem_status baem_solve(const baem_game *game, baem_ending *ending, baem_error *error) {
    baem_timeline *timeline = NULL;
    baem_status status = baem_timeline_new(game, &timeline, error);
    if (timeline)
        *ending = timeline->ending;
    baem_timeline_free(timeline);
    return status;
}

baem_ending baem_timeline_ending(const baem_timeline *timeline) {
    return timeline->ending;
}

baem_snake baem_timeline_snake(const baem_timeline *timeline, long long second) {
    long long moves = moves_made(timeline, second);
    long long meals = meals_through(&timeline->meals, moves);
    size_t run = path_run_at(&timeline->path, clamped(second, 0, timeline->ending.second));
    return (baem_snake){
        .head = path_cell(&timeline->path, run, moves),
        .tail = head_after(timeline, moves - meals),
        .heading = path_heading(&timeline->path, run),
        .length = 1 + meals,
    };
}

baem_cell baem_timeline_body(const baem_timeline *timeline, long long second, long long index) {
    long long moves = moves_made(timeline, second);
    return head_after(timeline, moves - clamped(index, 0, meals_through(&timeline->meals, moves)));
}
