#include "show/scene.h"

#include "base/memory.h"

struct box window_around(const baem_game *game, baem_cell focus, int rows, int columns) {
    return box_around(box_with_walls(game), focus, rows, columns);
}

static struct tile *tile_at(const struct scene *scene, baem_cell cell) {
    struct box window = scene->window;
    long long row_start = (cell.row - window.top) * box_columns(window);
    return &scene->tiles[row_start + (cell.column - window.left)];
}

struct tile scene_tile(const struct scene *scene, baem_cell cell) {
    return *tile_at(scene, cell);
}

struct scene scene_empty(const baem_game *game, struct box window) {
    struct scene scene = {.game = game, .window = window};
    scene.tiles = allocate((size_t)(box_rows(window) * box_columns(window)), sizeof *scene.tiles);
    for (baem_cell cell = {.row = window.top}; cell.row <= window.bottom; cell.row++)
        for (cell.column = window.left; cell.column <= window.right; cell.column++)
            tile_at(&scene, cell)->piece = on_board(game, cell) ? PIECE_EMPTY : PIECE_WALL;
    return scene;
}

void scene_free(struct scene *scene) {
    free(scene->tiles);
}

void scene_put_piece(struct scene *scene, baem_cell cell, enum piece piece) {
    if (box_holds(scene->window, cell))
        tile_at(scene, cell)->piece = piece;
}

/* `body` is one cell wide, and may be 10^18 long. */
static void put_straight_body(struct scene *scene, struct box body) {
    struct box seen = box_overlap(body, scene->window);
    for (baem_cell cell = {.row = seen.top}; cell.row <= seen.bottom; cell.row++) {
        for (cell.column = seen.left; cell.column <= seen.right; cell.column++) {
            struct tile *tile = tile_at(scene, cell);
            tile->piece = PIECE_BODY;
            tile->joins_left |= cell.column > body.left;
            tile->joins_right |= cell.column < body.right;
        }
    }
}

/* The head comes last, because a snake of one cell is all head. */
static void put_ends(struct scene *scene, baem_cell tail, baem_cell head, baem_heading heading) {
    scene_put_piece(scene, tail, PIECE_TAIL);
    scene_put_piece(scene, head, PIECE_HEAD);
    scene->heading = heading;
}

void scene_put_snake(struct scene *scene, const baem_cell *tail_to_head, size_t length,
                     baem_heading heading) {
    for (size_t i = 1; i < length; i++) {
        baem_cell behind = tail_to_head[i - 1];
        baem_cell cell = tail_to_head[i];
        /* A mistaken program's snake may be in pieces. */
        bool adjoins = llabs(cell.row - behind.row) + llabs(cell.column - behind.column) == 1;
        put_straight_body(scene, box_between(adjoins ? behind : cell, cell));
    }
    if (length > 0)
        put_ends(scene, tail_to_head[0], tail_to_head[length - 1], heading);
}

void scene_mark_impact(struct scene *scene, baem_cell cell) {
    scene->has_impact = true;
    scene->impact = cell;
}

static void put_path(struct scene *scene, const struct path *path, struct span span) {
    size_t last = path_run_at(path, span.to);
    for (size_t run = path_run_at(path, span.from); run <= last; run++)
        put_straight_body(scene, box_of_run(path, run, span));
}

static void put_moment(struct scene *scene, const struct moment *moment) {
    put_ends(scene, moment->snake.tail, moment->snake.head, moment->snake.heading);
    if (moment->is_last)
        scene_mark_impact(scene, moment->target);
}

struct scene scene_at(const struct history *history, long long second, struct box window) {
    const baem_game *game = history->game;
    struct scene scene = scene_empty(game, window);
    for (size_t i = 0; i < game->apple_count; i++)
        if (apple_remains(history, i, second))
            scene_put_piece(&scene, game->apples[i], PIECE_APPLE);
    put_path(&scene, &history->timeline->path, body_span(history, second));
    struct moment moment = moment_at(history, second);
    put_moment(&scene, &moment);
    return scene;
}

static void move_tail(struct scene *scene, baem_cell from, baem_cell to) {
    if (box_holds(scene->window, from))
        *tile_at(scene, from) = (struct tile){.piece = PIECE_EMPTY};
    if (box_holds(scene->window, to)) {
        tile_at(scene, to)->joins_left &= from.column >= to.column;
        tile_at(scene, to)->joins_right &= from.column <= to.column;
    }
}

void scene_advance(struct scene *scene, const struct history *history,
                   const struct moment *moment) {
    baem_snake before = baem_timeline_snake(history->timeline, moment->second - 1);
    put_straight_body(scene, box_between(before.head, moment->snake.head));
    if (!same_cell(before.tail, moment->snake.tail))
        move_tail(scene, before.tail, moment->snake.tail);
    put_moment(scene, moment);
}
