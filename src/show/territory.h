/* Many boxes, arranged to tell quickly whether another box meets any of them. */
#ifndef SHOW_TERRITORY_H
#define SHOW_TERRITORY_H

#include "show/box.h"

/* A binary tree in an array: node i covers its children, 2i and 2i + 1. The root is node 1, and
 * the boxes themselves are the nodes from `count` on. */
struct territory {
    struct box *nodes;
    size_t count;
};

/* There is at least one box. */
struct territory territory_of(const struct box *boxes, size_t count);
void territory_free(struct territory *territory);

bool territory_meets(const struct territory *territory, struct box box);

#endif
