#include "shapes.h"

#include "base/memory.h"
#include "game/board.h"

static void go(struct drawing *drawing, baem_heading heading, long long steps) {
    if (heading != drawing->heading) {
        bool is_right = heading == turned(drawing->heading, BAEM_TURN_RIGHT);
        size_t count = drawing->game.turn_count++;
        drawing->turns = with_room_for_one(drawing->turns, count, sizeof(baem_turn));
        drawing->turns[count] =
            (baem_turn){drawing->second, is_right ? BAEM_TURN_RIGHT : BAEM_TURN_LEFT};
    }
    drawing->heading = heading;
    drawing->pen = moved(drawing->pen, heading, steps);
    drawing->second += steps;
}

static void turn_and_go(struct drawing *drawing, baem_side side, long long steps) {
    go(drawing, turned(drawing->heading, side), steps);
}

static void put_apple(struct drawing *drawing, baem_cell cell) {
    size_t count = drawing->game.apple_count++;
    drawing->apples = with_room_for_one(drawing->apples, count, sizeof(baem_cell));
    /* Each new apple swaps with a random one, so that their order gives nothing away. */
    size_t place = (size_t)random_between(&drawing->random, 0, (long long)count);
    drawing->apples[count] = cell;
    drawing->apples[count] = drawing->apples[place];
    drawing->apples[place] = cell;
}

/* Around the rim of a huge board, with a third of the apples out of reach. Against stepping. */
static void draw_laps(struct drawing *drawing, long long turns) {
    long long size = drawing->game.size = 1000000000;
    for (long long i = 0; i < turns; i++) {
        long long rows[] = {1, size, random_between(&drawing->random, 2, size)};
        put_apple(drawing, (baem_cell){rows[i % 3], random_between(&drawing->random, 2, size)});
    }
    go(drawing, BAEM_RIGHT, size - 1);
    for (long long turn = 1; turn <= turns; turn++)
        turn_and_go(drawing, BAEM_TURN_RIGHT, turn < turns ? size - 1 : size);
}

/* A long meal, then folds, then a hook into the last fold. Against scanning the body. */
static void draw_folds(struct drawing *drawing, long long turns, long long width) {
    drawing->game.size = 1000000000;
    for (long long i = 0; i < turns; i++) {
        go(drawing, BAEM_RIGHT, 1);
        put_apple(drawing, drawing->pen);
    }
    for (long long fold = 0; fold < turns / 2; fold++) {
        go(drawing, BAEM_DOWN, 1);
        go(drawing, fold % 2 ? BAEM_RIGHT : BAEM_LEFT, width);
    }
    for (int i = 0; i < 3; i++)
        turn_and_go(drawing, BAEM_TURN_RIGHT, 1);
}

static void draw_zigzag(struct drawing *drawing, long long turns) {
    draw_folds(drawing, turns, 2);
}

static void draw_comb(struct drawing *drawing, long long turns) {
    long long width = 1;
    while ((width + 1) * (width + 1) <= turns)
        width++;
    draw_folds(drawing, turns, width);
}

/* A spiral in which every run lies inside all earlier coils, and the last one hits them. */
static void draw_inward(struct drawing *drawing, long long turns) {
    long long side = drawing->game.size = 100000000;
    go(drawing, BAEM_RIGHT, 1);
    go(drawing, BAEM_DOWN, side);
    go(drawing, BAEM_LEFT, side);
    go(drawing, BAEM_UP, side - 1);
    for (long long run = 0; run <= turns - 4; run++) {
        side -= run % 2 == 0 && run < turns - 4 ? 7 : 0;
        turn_and_go(drawing, BAEM_TURN_RIGHT, side);
    }
}

/* A spiral with a notch in the middle of every side. Against trees of bounding boxes. */
static void draw_notched(struct drawing *drawing, long long turns) {
    const long long middle = 25000000;
    drawing->game.size = 4 * middle;
    long long near = 0;
    for (; near < 4 * (turns / 20); near += 4) {
        for (baem_heading way = BAEM_RIGHT; way <= BAEM_UP; way++) {
            long long at = way % 2 ? drawing->pen.row : drawing->pen.column;
            bool forward = way == BAEM_RIGHT || way == BAEM_DOWN;
            go(drawing, way, forward ? middle - at : at - middle - 1);
            turn_and_go(drawing, BAEM_TURN_RIGHT, 1);
            turn_and_go(drawing, BAEM_TURN_LEFT, 1);
            turn_and_go(drawing, BAEM_TURN_LEFT, 1);
            go(drawing, way, middle - near - forward - (way == BAEM_UP ? 4 : 0));
        }
    }
    go(drawing, BAEM_RIGHT, 2 * middle - (near - 4) - drawing->pen.column);
}

/* Random runs, each longer than the snake can get and with an apple on it. Against caches. */
static void draw_orchard(struct drawing *drawing, long long turns) {
    /* Ten million runs of the full size would outlast the limit on times. */
    long long size = drawing->game.size = turns > 1000000 ? 100000000000 : 1000000000000;
    for (long long run = 0; run < turns; run++) {
        long long from = run % 2 ? drawing->pen.row : drawing->pen.column;
        long long to = from;
        while (llabs(to - from) <= turns + 1)
            to = random_between(&drawing->random, 2, size);
        baem_heading forward = run % 2 ? BAEM_DOWN : BAEM_RIGHT;
        baem_heading backward = run % 2 ? BAEM_UP : BAEM_LEFT;
        go(drawing, to > from ? forward : backward, llabs(to - from));
        long long back = random_between(&drawing->random, 0, llabs(to - from) - 1);
        put_apple(drawing, moved(drawing->pen, drawing->heading, -back));
    }
    go(drawing, BAEM_RIGHT, size + 1 - drawing->pen.column);
}

/* Cell `index` of a Hilbert curve from (0, 0) to (0, side - 1). */
static baem_cell hilbert_cell(long long side, long long index) {
    if (side == 1)
        return (baem_cell){0, 0};
    long long half = side / 2;
    baem_cell inner = hilbert_cell(half, index % (half * half));
    const baem_cell in_quarter[] = {{inner.column, inner.row},
                                    {inner.row + half, inner.column},
                                    {inner.row + half, inner.column + half},
                                    {half - 1 - inner.column, side - 1 - inner.row}};
    return in_quarter[index / (half * half)];
}

/* Four Hilbert curves, facing the middle row, close into a loop over the whole board. */
static baem_cell moore_cell(long long size, long long index) {
    long long half = size / 2;
    long long quarter = index / (half * half) % 4;
    baem_cell inner = hilbert_cell(half, index % (half * half));
    if (quarter < 2)
        return (baem_cell){half - inner.row, quarter * half + inner.column + 1};
    return (baem_cell){half + 1 + inner.row, (4 - quarter) * half - inner.column};
}

/* Laps of that loop with one free cell ahead of the head, then a wrong turn. Against everything
 * that hopes for a loose snake. */
static void draw_moore(struct drawing *drawing, long long turns) {
    long long size = 4;
    while (2 * size * size <= turns / 3)
        size *= 2;
    drawing->game.size = size;
    long long index = 0;
    while (!same_cell(moore_cell(size, index), drawing->pen))
        index++;
    long long sense = moore_cell(size, index + 1).column == 2 ? 1 : size * size - 1;

    for (;;) {
        index = (index + sense) % (size * size);
        baem_cell next = moore_cell(size, index);
        baem_heading way = BAEM_RIGHT;
        while (!same_cell(moved(drawing->pen, way, 1), next))
            way++;
        if (way != drawing->heading && drawing->game.turn_count + 1 >= (size_t)turns) {
            go(drawing, (way + 2) % HEADING_COUNT, 1);
            return;
        }
        go(drawing, way, 1);
        if (drawing->second <= size * size - 2)
            put_apple(drawing, next);
    }
}

const struct shape shapes[SHAPE_COUNT] = {
    {"laps", BAEM_PROBLEM_3190, draw_laps, 0.35, 14},
    {"zigzag", BAEM_PROBLEM_3190, draw_zigzag, 0.35, 14},
    {"comb", BAEM_PROBLEM_3190, draw_comb, 0.35, 14},
    {"inward", BAEM_PROBLEM_10875, draw_inward, 0.5, 14},
    {"notched", BAEM_PROBLEM_10875, draw_notched, 0.5, 14},
    {"orchard", BAEM_PROBLEM_3190, draw_orchard, 0.5, 22},
    {"moore", BAEM_PROBLEM_3190, draw_moore, 1.1, 14},
};

struct drawing draw_shape(const struct shape *shape, long long turns) {
    struct drawing drawing = {.game.problem = shape->problem, .random = {(uint64_t)turns}};
    drawing.pen = start_cell(&drawing.game);
    shape->draw(&drawing, turns);
    drawing.game.apples = drawing.apples;
    drawing.game.turns = drawing.turns;
    return drawing;
}
