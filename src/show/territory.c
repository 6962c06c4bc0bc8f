#include "show/territory.h"

#include <string.h>

#include "base/memory.h"

static bool is_flat(const struct box *box) {
    return box_columns(*box) > box_rows(*box);
}

/* Flat boxes by row and tall ones by column, so that neighbours in the tree cover little more
 * together than apart. */
static int by_place(const void *first, const void *second) {
    const struct box *a = first;
    const struct box *b = second;
    if (is_flat(a) != is_flat(b))
        return is_flat(a) ? -1 : 1;
    int by_row = compared(a->top, b->top);
    int by_column = compared(a->left, b->left);
    return is_flat(a) ? 2 * by_row + by_column : 2 * by_column + by_row;
}

struct territory territory_of(const struct box *boxes, size_t count) {
    struct box *nodes = allocate(2 * count, sizeof *nodes);
    memcpy(nodes + count, boxes, count * sizeof *nodes);
    qsort(nodes + count, count, sizeof *nodes, by_place);
    for (size_t node = count - 1; node >= 1; node--)
        nodes[node] = box_union(nodes[2 * node], nodes[2 * node + 1]);
    return (struct territory){nodes, count};
}

void territory_free(struct territory *territory) {
    free(territory->nodes);
}

static bool node_meets(const struct territory *territory, size_t node, struct box box) {
    if (box_distance(territory->nodes[node], box) > 0)
        return false;
    return node >= territory->count || node_meets(territory, 2 * node, box) ||
           node_meets(territory, 2 * node + 1, box);
}

bool territory_meets(const struct territory *territory, struct box box) {
    return node_meets(territory, 1, box);
}
