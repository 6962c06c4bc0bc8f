#include "game/crossings.h"

bool crossings_start(struct crossings *crossings, const struct path *path, const uint32_t *whole,
                     size_t most_by_pairs) {
    size_t half = path->last / 2 + 2;
    *crossings = (struct crossings){
        .path = path,
        .whole = whole,
        .most_by_pairs = most_by_pairs,
        .sorted = malloc(half * sizeof(struct keyed)),
        .scratch = malloc(half * sizeof(struct keyed)),
        .row_rank = malloc(half * sizeof(uint32_t)),
        .older_rows.node = malloc(2 * half * sizeof(uint32_t)),
        .epoch_rows.node = malloc(2 * half * sizeof(uint32_t)),
    };
    return crossings->sorted && crossings->scratch && crossings->row_rank &&
           crossings->older_rows.node && crossings->epoch_rows.node;
}

void crossings_free(struct crossings *crossings) {
    free(crossings->sorted);
    free(crossings->scratch);
    free(crossings->row_rank);
    free(crossings->older_rows.node);
    free(crossings->epoch_rows.node);
}

static size_t try_all_pairs(const struct crossings *crossings, struct epoch epoch) {
    for (size_t run = epoch.first; run < epoch.end; run++)
        /* Every second run is perpendicular, and run - 1 only shares the corner. */
        for (size_t back = 3; back <= run - crossings->whole[run]; back += 2)
            if (runs_cross(crossings->path, run, run - back))
                return run;
    return epoch.end;
}

/* ---- The sweep: a column moves from left to right, stopping at each vertical run. ---- */

/* Of two runs that touch, the later one does the biting, if the other is still body by then. */
static void note_touch(struct crossings *crossings, size_t a, size_t b) {
    size_t earlier = a < b ? a : b;
    size_t later = a < b ? b : a;
    if (later < crossings->biter && earlier >= crossings->whole[later])
        crossings->biter = later;
}

static bool takes_part(struct epoch epoch, size_t run) {
    return epoch.older <= run && run < epoch.end;
}

/* Sorts the horizontal or the vertical runs by their line, and returns their number. A run just
 * outside the epoch is included, because its line is where its neighbour inside ends. */
static size_t sort_runs(struct crossings *crossings, bool horizontal) {
    size_t first = crossings->epoch.older - 1;
    size_t count = 0;
    for (size_t run = first + (is_horizontal(first) != horizontal); run <= crossings->epoch.end;
         run += 2)
        crossings->sorted[count++] = (struct keyed){crossings->path->line[run], (uint32_t)run};
    sort_keyed(crossings->sorted, count, crossings->scratch);
    return count;
}

static void rank_rows(struct crossings *crossings) {
    size_t count = sort_runs(crossings, true);
    const struct keyed *sorted = crossings->sorted;
    uint32_t rank = 0;
    for (size_t i = 0; i < count; i++) {
        rank += i > 0 && sorted[i].key != sorted[i - 1].key;
        crossings->row_rank[sorted[i].id / 2] = rank;
    }
    max_tree_clear(&crossings->older_rows, rank + 1);
    max_tree_clear(&crossings->epoch_rows, rank + 1);
}

/* Maps a run of the epoch to its value in epoch_rows, and such a value back to its run. */
static uint32_t from_end(const struct crossings *crossings, size_t run) {
    return (uint32_t)(crossings->epoch.end - run);
}

static void enter_horizontal(struct crossings *crossings, size_t run) {
    size_t row = crossings->row_rank[run / 2];
    if (run < crossings->epoch.first) {
        max_tree_set(&crossings->older_rows, row, (uint32_t)run);
        return;
    }
    /* Two runs of the epoch in one cell are a bite. The later one can add no earlier bite, so
     * one run for each row is enough. */
    uint32_t present = max_tree_leaf(&crossings->epoch_rows, row);
    if (present != 0)
        note_touch(crossings, run, from_end(crossings, present));
    max_tree_set(&crossings->epoch_rows, row, greater(present, from_end(crossings, run)));
}

static void leave_horizontal(struct crossings *crossings, size_t run) {
    size_t row = crossings->row_rank[run / 2];
    if (run < crossings->epoch.first)
        max_tree_set(&crossings->older_rows, row, 0);
    else if (max_tree_leaf(&crossings->epoch_rows, row) == from_end(crossings, run))
        max_tree_set(&crossings->epoch_rows, row, 0);
}

/* The greatest value on the rows that a vertical run spans, leaving out the values of its own two
 * neighbours, which it meets at its corners. */
static inline uint32_t greatest_crossed(const struct crossings *crossings,
                                        const struct max_tree *tree, size_t vertical,
                                        uint32_t before, uint32_t after) {
    if (max_tree_is_empty(tree))
        return 0;
    size_t from = crossings->row_rank[(vertical - 1) / 2];
    size_t to = crossings->row_rank[(vertical + 1) / 2];
    size_t top = from < to ? from : to;
    size_t bottom = from < to ? to : from;
    uint32_t at_top = max_tree_leaf(tree, top);
    uint32_t at_bottom = max_tree_leaf(tree, bottom);
    return max_tree_greatest(tree, top + (at_top == before || at_top == after),
                             bottom + !(at_bottom == before || at_bottom == after));
}

/* Only the earliest run of the epoch and the latest older run can give the earliest bite. */
static void probe_vertical(struct crossings *crossings, size_t run) {
    uint32_t earliest =
        greatest_crossed(crossings, &crossings->epoch_rows, run, from_end(crossings, run - 1),
                         from_end(crossings, run + 1));
    if (earliest != 0)
        note_touch(crossings, run, from_end(crossings, earliest));
    if (run < crossings->epoch.first)
        return;
    uint32_t latest = greatest_crossed(crossings, &crossings->older_rows, run, (uint32_t)run - 1,
                                       (uint32_t)run + 1);
    if (latest != 0)
        note_touch(crossings, run, latest);
}

/* Horizontal runs begin and end at vertical ones, so the verticals of a column are all the events
 * in it. Ends are included: enter first, then probe, then leave. */
static void sweep_column(struct crossings *crossings, const struct keyed *verticals, size_t count) {
    const long long *line = crossings->path->line;
    struct epoch epoch = crossings->epoch;
    for (size_t i = 0; i < count; i++) {
        size_t run = verticals[i].id;
        if (takes_part(epoch, run - 1) && line[run - 2] > line[run])
            enter_horizontal(crossings, run - 1);
        if (takes_part(epoch, run + 1) && line[run + 2] > line[run])
            enter_horizontal(crossings, run + 1);
    }
    for (size_t i = 0; i < count; i++)
        if (takes_part(epoch, verticals[i].id))
            probe_vertical(crossings, verticals[i].id);
    for (size_t i = 0; i < count; i++) {
        size_t run = verticals[i].id;
        if (takes_part(epoch, run - 1) && line[run - 2] < line[run])
            leave_horizontal(crossings, run - 1);
        if (takes_part(epoch, run + 1) && line[run + 2] < line[run])
            leave_horizontal(crossings, run + 1);
    }
}

size_t first_biting_run(struct crossings *crossings, struct epoch epoch) {
    if (epoch.end - epoch.older <= crossings->most_by_pairs)
        return try_all_pairs(crossings, epoch);

    crossings->epoch = epoch;
    crossings->biter = epoch.end;
    rank_rows(crossings);
    size_t count = sort_runs(crossings, false);
    for (size_t from = 0, end = 0; from < count; from = end) {
        end = end_of_group(crossings->sorted, from, count);
        sweep_column(crossings, crossings->sorted + from, end - from);
    }
    return crossings->biter;
}
