/* Huge games whose answers follow from their construction. Each defeats another shortcut. */
#ifndef BENCH_SHAPES_H
#define BENCH_SHAPES_H

#include "baem.h"
#include "base/random.h"

/* A game that is drawn by moving a pen, which turns as it has to. */
struct drawing {
    baem_game game;
    baem_cell *apples;
    baem_turn *turns;
    baem_cell pen;
    baem_heading heading;
    long long second; /* When the drawing is done, the answer. */
    struct random random;
};

struct shape {
    const char *name;
    baem_problem problem;
    void (*draw)(struct drawing *drawing, long long turns);
    double most_share, most_growth; /* The targets. */
};

enum { SHAPE_COUNT = 7 };
extern const struct shape shapes[SHAPE_COUNT];

/* `turns` is a multiple of 20. The caller frees the apples and the turns. */
struct drawing draw_shape(const struct shape *shape, long long turns);

#endif
