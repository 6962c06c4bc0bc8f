/* Pure geometry: the first run of an epoch that touches a run which is body throughout it. */
#ifndef GAME_CROSSINGS_H
#define GAME_CROSSINGS_H

#include "game/max_tree.h"
#include "game/path.h"
#include "game/sort.h"

/* An epoch is the runs [first, end), so few that the tail reaches none of them meanwhile: any two
 * that touch are a bite. The `older` runs, [older, first), were all body when it began, so no two
 * of those touch. Run i of the epoch bites an older run j that it touches if j >= whole[i]. */
struct epoch {
    size_t older, first, end;
};

struct crossings {
    const struct path *path;
    const uint32_t *whole;
    size_t most_by_pairs; /* Epochs that involve more runs than this are swept. */

    struct epoch epoch;
    size_t biter; /* The least biting run found so far, or epoch.end. */

    /* The sweep's memory, shared by all epochs. */
    struct keyed *sorted, *scratch;
    uint32_t *row_rank; /* At [h / 2]: the rank of horizontal run h among the distinct rows. */
    /* For each row, the horizontal run that covers the sweep's column. The older tree holds the
     * run's index, and so finds the latest; the epoch's holds end - index, to find the earliest. */
    struct max_tree older_rows, epoch_rows;
};

/* Below about this many runs, trying every pair is quicker than sorting. */
enum { MOST_RUNS_BY_PAIRS = 48 };

/* Returns false if memory ran out. Call crossings_free in either case. */
bool crossings_start(struct crossings *crossings, const struct path *path, const uint32_t *whole,
                     size_t most_by_pairs);
void crossings_free(struct crossings *crossings);

/* Returns the first run of the epoch that bites, or epoch.end. No earlier epoch may have one. */
size_t first_biting_run(struct crossings *crossings, struct epoch epoch);

#endif
