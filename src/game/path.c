#include "game/path.h"

#include "game/board.h"
#include "game/sort.h"

bool path_build(struct path *path, const baem_game *game) {
    size_t entries = FIRST_MOVING_RUN + game->turn_count + 2;
    *path = (struct path){.line = malloc(entries * sizeof *path->line),
                          .start = malloc(entries * sizeof *path->start)};
    if (!path->line || !path->start)
        return false;

    baem_cell origin = start_cell(game);
    path->line[START_RUN] = origin.column;
    path->line[START_RUN - 1] = path->line[START_RUN + 1] = origin.row;
    path->start[START_RUN - 1] = path->start[START_RUN] = path->start[START_RUN + 1] = 0;

    baem_heading heading = BAEM_RIGHT;
    for (size_t run = FIRST_MOVING_RUN, turn = 0;; run++, turn++) {
        bool forward = heading == BAEM_RIGHT || heading == BAEM_DOWN;
        long long from = path->line[run - 1];
        long long to_wall = 1 + (forward ? game->size - from : from - board_first(game));
        long long to_turn =
            turn < game->turn_count ? game->turns[turn].second - path->start[run] : to_wall;

        long long steps = smaller(to_turn, to_wall);
        path->line[run + 1] = forward ? from + steps : from - steps;
        path->start[run + 1] = path->start[run] + steps;
        if (steps == to_wall) {
            path->last = run;
            return true;
        }
        heading = turned(heading, game->turns[turn].side);
    }
}

void path_free(struct path *path) {
    free(path->line);
    free(path->start);
}

size_t path_run_at(const struct path *path, long long second) {
    const long long *ends = path->start + FIRST_MOVING_RUN + 1;
    return FIRST_MOVING_RUN + count_below(ends, path->last - FIRST_MOVING_RUN, second);
}

baem_heading path_heading(const struct path *path, size_t run) {
    bool forward = path->line[run + 1] > path->line[run - 1];
    if (is_horizontal(run))
        return forward ? BAEM_RIGHT : BAEM_LEFT;
    return forward ? BAEM_DOWN : BAEM_UP;
}

baem_cell path_cell(const struct path *path, size_t run, long long second) {
    baem_cell corner = is_horizontal(run) ? (baem_cell){path->line[run], path->line[run - 1]}
                                          : (baem_cell){path->line[run - 1], path->line[run]};
    return moved(corner, path_heading(path, run), second - path->start[run]);
}
