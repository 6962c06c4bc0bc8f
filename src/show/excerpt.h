/* The part of a game that a page holds. Most games fit whole. Of the others it holds a span of
 * seconds: the runs that the head and the tail travel in it, its meals, and as scenery the older
 * runs of the body and the uneaten apples that come into view. */
#ifndef SHOW_EXCERPT_H
#define SHOW_EXCERPT_H

#include "show/history.h"

/* What the page shows at once, and so needs to hold. */
enum {
    PAGE_WHOLE_BOARD = 128, /* The widest board that it can show whole. */
    PAGE_CLOSE_UP = 21,     /* The side of its view around the head. */
    PAGE_QUEUE = 128        /* The longest queue that it lists in full. */
};

/* Which end of a span stays, when the span is too long. */
enum anchor { KEEP_FIRST_SECOND, KEEP_LAST_SECOND };

struct excerpt {
    struct span span;
    bool *holds_run;   /* For each run of the path. */
    baem_cell *apples; /* Those that outlast the span. The meals tell where the others lie. */
    size_t apple_count;
    bool lacks_scenery; /* There was more than fits; the farthest from the last cell is missing. */
};

struct excerpt excerpt_of(const struct history *history, struct span wanted, enum anchor anchor);
void excerpt_free(struct excerpt *excerpt);

#endif
