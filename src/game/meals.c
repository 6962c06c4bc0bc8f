#include "game/meals.h"

#include "game/board.h"
#include "game/sort.h"

/* One pass serves the horizontal runs and another the vertical ones. Each sorts the apples and
 * the runs by their line, and then walks the lines that have both. */
struct harvest {
    const baem_game *game;
    const struct path *path;
    long long *visits;
    bool horizontal;
    struct keyed *apples, *runs, *scratch;
    /* Within one line, skip[i] leads toward the first apple from i on that no run has passed.
     * So each apple is handled once, however many laps go over its cell. */
    uint32_t *skip;
};

static size_t first_not_passed(uint32_t *skip, size_t apple) {
    while (skip[apple] != apple) {
        skip[apple] = skip[skip[apple]]; /* Halving the way keeps later searches short. */
        apple = skip[apple];
    }
    return apple;
}

static size_t first_from(const struct keyed *apples, size_t count, long long position) {
    size_t first = 0;
    while (count > 0) {
        size_t half = count / 2;
        bool before = apples[first + half].key < position;
        first += before ? count - half : 0;
        count = half;
    }
    return first;
}

/* The apples and the runs all lie on one line, and the runs are in order of time. */
static void harvest_line(struct harvest *harvest, struct keyed *apples, size_t apple_count,
                         const struct keyed *runs, size_t run_count) {
    const struct path *path = harvest->path;
    uint32_t *skip = harvest->skip;
    for (size_t i = 0; i < apple_count; i++) {
        baem_cell cell = harvest->game->apples[apples[i].id];
        apples[i].key = harvest->horizontal ? cell.column : cell.row;
        skip[i] = (uint32_t)i;
    }
    skip[apple_count] = (uint32_t)apple_count;
    sort_keyed(apples, apple_count, harvest->scratch);

    for (size_t r = 0, left = apple_count; r < run_count && left > 0; r++) {
        size_t run = runs[r].id;
        long long low = smaller(path->line[run - 1], path->line[run + 1]);
        long long high = larger(path->line[run - 1], path->line[run + 1]);
        for (size_t i = first_not_passed(skip, first_from(apples, apple_count, low));
             i < apple_count && apples[i].key <= high; i = first_not_passed(skip, i)) {
            long long *visit = &harvest->visits[apples[i].id];
            *visit = smaller(*visit, run_second_at(path, run, apples[i].key));
            skip[i]++;
            left--;
        }
    }
}

static void harvest_all_lines(struct harvest *harvest, size_t first_run) {
    struct keyed *apples = harvest->apples;
    struct keyed *runs = harvest->runs;
    size_t apple_count = 0;
    size_t run_count = 0;
    harvest->horizontal = is_horizontal(first_run);

    for (size_t run = first_run; run <= harvest->path->last; run += 2)
        runs[run_count++] = (struct keyed){harvest->path->line[run], (uint32_t)run};
    sort_keyed(runs, run_count, harvest->scratch);
    for (size_t i = 0; i < harvest->game->apple_count && run_count > 0; i++) {
        baem_cell cell = harvest->game->apples[i];
        long long line = harvest->horizontal ? cell.row : cell.column;
        if (runs[0].key <= line && line <= runs[run_count - 1].key)
            apples[apple_count++] = (struct keyed){line, (uint32_t)i};
    }
    sort_keyed(apples, apple_count, harvest->scratch);

    for (size_t a = 0, r = 0; a < apple_count && r < run_count;) {
        if (apples[a].key < runs[r].key) {
            a++;
        } else if (runs[r].key < apples[a].key) {
            r++;
        } else {
            size_t apples_end = end_of_group(apples, a, apple_count);
            size_t runs_end = end_of_group(runs, r, run_count);
            harvest_line(harvest, apples + a, apples_end - a, runs + r, runs_end - r);
            a = apples_end;
            r = runs_end;
        }
    }
}

bool find_first_visits(const baem_game *game, const struct path *path, long long *visits) {
    size_t apples = game->apple_count + 1;
    size_t runs = path->last / 2 + 1;
    struct harvest harvest = {
        .game = game,
        .path = path,
        .visits = visits,
        .apples = malloc(apples * sizeof(struct keyed)),
        .runs = malloc(runs * sizeof(struct keyed)),
        .scratch = malloc((apples > runs ? apples : runs) * sizeof(struct keyed)),
        .skip = malloc(apples * sizeof(uint32_t)),
    };
    bool has_memory = harvest.apples && harvest.runs && harvest.scratch && harvest.skip;
    if (has_memory) {
        for (size_t i = 0; i < game->apple_count; i++)
            visits[i] = NEVER;
        harvest_all_lines(&harvest, FIRST_MOVING_RUN);
        harvest_all_lines(&harvest, FIRST_MOVING_RUN + 1);
    }
    free(harvest.apples);
    free(harvest.runs);
    free(harvest.scratch);
    free(harvest.skip);
    return has_memory;
}

/* Turns the visits, in place, into the list of meals. An apple on the start cell is no meal, and
 * a repeated apple has the same second as its twin. */
static bool keep_meals_in_order(struct meals *meals, size_t visit_count) {
    /* Two blocks, and not one of twice the size, fit where the harvest's memory has just been. */
    struct keyed *eaten = malloc(visit_count * sizeof *eaten);
    struct keyed *scratch = malloc(visit_count * sizeof *scratch);
    bool has_memory = eaten && scratch;
    size_t count = 0;
    for (size_t i = 0; has_memory && i < visit_count; i++)
        if (meals->seconds[i] != NEVER && meals->seconds[i] > 0)
            eaten[count++] = (struct keyed){meals->seconds[i], 0};
    sort_keyed(eaten, count, scratch);
    for (size_t i = 0; i < count; i = end_of_group(eaten, i, count))
        meals->seconds[meals->count++] = eaten[i].key;
    free(eaten);
    free(scratch);
    return has_memory;
}

bool meals_find(struct meals *meals, const baem_game *game, const struct path *path) {
    *meals = (struct meals){.every_second = always_grows(game)};
    if (game->apple_count == 0)
        return true;
    meals->seconds = malloc(game->apple_count * sizeof *meals->seconds);
    return meals->seconds && find_first_visits(game, path, meals->seconds) &&
           keep_meals_in_order(meals, game->apple_count);
}

void meals_free(struct meals *meals) {
    free(meals->seconds);
}

long long meals_through(const struct meals *meals, long long second) {
    if (meals->every_second)
        return second;
    if (meals->count == 0 || meals->seconds[meals->count - 1] <= second)
        return (long long)meals->count;
    return (long long)count_below(meals->seconds, meals->count, second + 1);
}
