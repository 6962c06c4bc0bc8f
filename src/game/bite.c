#include "game/bite.h"

#include "game/board.h"
#include "game/crossings.h"

/* The exact test: the second in which `run` first bites one of the runs [from, end), or NEVER.
 *
 * Only perpendicular runs need testing. To bite along a line, the head must get onto the body's
 * stretch of that line, which it can only do at a corner: from behind it never gains on the tail,
 * because those cells have no apples left. */
static inline long long first_bite_among(const struct path *path, const struct meals *meals,
                                         size_t run, size_t from, size_t end) {
    long long first = NEVER;
    size_t other = from + (is_horizontal(from) == is_horizontal(run));
    for (; other < end && other + 1 < run; other += 2) {
        if (!runs_cross(path, run, other))
            continue;
        long long now = run_second_at(path, run, path->line[other]);
        long long then = run_second_at(path, other, path->line[run]);
        long long length = 1 + meals_through(meals, now - 1);
        if (now - then <= length)
            first = smaller(first, now);
    }
    return first;
}

/* Sets whole[i] to the oldest run that the tail has not begun to leave when run i ends, or to i.
 * It never decreases. The few runs that the tail is in during run i get the exact test, which
 * makes two tests or so for each run over the whole game.
 *
 * Returns the first such bite, or NEVER, and sets *last to the last run that matters. */
static long long follow_tail(const struct path *path, const struct meals *meals, uint32_t *whole,
                             size_t *last) {
    size_t eaten = 0;
    whole[START_RUN] = START_RUN;
    for (size_t run = FIRST_MOVING_RUN; run <= path->last; run++) {
        long long before_last_move = path->start[run + 1] - 1;
        while (eaten < meals->count && meals->seconds[eaten] <= before_last_move)
            eaten++;
        long long tail_second = meals->every_second ? 0 : before_last_move - (long long)eaten;

        size_t first_whole = whole[run - 1];
        size_t first_touched = first_whole > START_RUN ? first_whole - 1 : START_RUN;
        while (first_whole < run && path->start[first_whole] < tail_second)
            first_whole++;
        whole[run] = (uint32_t)first_whole;

        *last = run;
        long long bite = first_bite_among(path, meals, run, first_touched, first_whole);
        if (bite != NEVER)
            return bite;
    }
    return NEVER;
}

/* The first bite of a run that is wholly body, or NEVER. An epoch lasts until the tail enters it,
 * so the older runs of the next lie within it, and no run takes part in more than two. */
static long long search_epochs(struct crossings *crossings, const struct meals *meals,
                               size_t last) {
    const uint32_t *whole = crossings->whole;
    for (size_t first = START_RUN, end = 0; first <= last; first = end) {
        end = first + 1;
        while (end <= last && whole[end] <= first)
            end++;
        size_t run = first_biting_run(crossings, (struct epoch){whole[first], first, end});
        if (run < end)
            return first_bite_among(crossings->path, meals, run, START_RUN, run);
    }
    return NEVER;
}

bool find_first_bite(const struct path *path, const struct meals *meals, size_t most_by_pairs,
                     long long *second) {
    uint32_t *whole = calloc(path->last + 1, sizeof *whole);
    struct crossings crossings;
    bool has_memory = crossings_start(&crossings, path, whole, most_by_pairs) && whole;
    if (has_memory) {
        size_t last = START_RUN;
        long long near_tail = follow_tail(path, meals, whole, &last);
        *second = smaller(near_tail, search_epochs(&crossings, meals, last));
    }
    crossings_free(&crossings);
    free(whole);
    return has_memory;
}
