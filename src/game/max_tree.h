/* A row of numbers that tells the greatest of any stretch in logarithmic time: a segment tree.
 * Leaf i is node[width + i], and every node n above the leaves holds the greater of nodes 2n and
 * 2n + 1. The number 0 means "nothing here". */
#ifndef GAME_MAX_TREE_H
#define GAME_MAX_TREE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

struct max_tree {
    uint32_t *node; /* Room for 2 * width. */
    size_t width;
};

static inline uint32_t greater(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline void max_tree_clear(struct max_tree *tree, size_t width) {
    tree->width = width;
    memset(tree->node, 0, 2 * width * sizeof *tree->node);
}

static inline bool max_tree_is_empty(const struct max_tree *tree) {
    return tree->node[1] == 0;
}

static inline uint32_t max_tree_leaf(const struct max_tree *tree, size_t leaf) {
    return tree->node[tree->width + leaf];
}

static inline void max_tree_set(struct max_tree *tree, size_t leaf, uint32_t value) {
    /* Above a node that keeps its value, nothing changes. */
    for (size_t n = tree->width + leaf; n > 0 && tree->node[n] != value; n /= 2) {
        tree->node[n] = value;
        value = greater(value, tree->node[n ^ 1U]);
    }
}

/* The greatest of the leaves from `first` up to, but not including, `end`. */
static inline uint32_t max_tree_greatest(const struct max_tree *tree, size_t first, size_t end) {
    uint32_t greatest = 0;
    first += tree->width;
    end += tree->width;
    /* Both outermost nodes lie inside the stretch. Counting one twice does a maximum no harm. */
    for (; first < end; first = (first + 1) / 2, end /= 2)
        greatest = greater(greatest, greater(tree->node[first], tree->node[end - 1]));
    return greatest;
}

#endif
