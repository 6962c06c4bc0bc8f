/* The mistakes that baem can name. */
#ifndef JUDGE_MISTAKES_CATALOGUE_H
#define JUDGE_MISTAKES_CATALOGUE_H

#include "judge/mistakes/model.h"

/* Ends in an entry without an id. */
extern const struct mistake mistakes[];

struct suspects {
    struct suspect *items; /* The caller's to free. */
    size_t count;
};

/* Every variant of every mistake, in the catalogue's order. */
struct suspects all_suspects(void);

#endif
