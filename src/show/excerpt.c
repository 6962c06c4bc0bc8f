#include "show/excerpt.h"

#include "base/memory.h"
#include "show/territory.h"
#include "show/words.h"

enum {
    MOST_RUNS = 10000,
    CUT_RUNS = 4000, /* What is kept of a span that has too many. */
    MOST_MEALS = 20000,
    MOST_APPLES = 20000,
    /* With the page's own code and words, these keep a page under 300 KB. */
    MOST_SPAN_BYTES = 190000,
    MOST_BYTES = 230000
};

/* Both ends included. */
struct runs {
    size_t first, last;
};

static struct runs runs_during(const struct history *history, long long from, long long to) {
    const struct path *path = &history->timeline->path;
    return (struct runs){path_run_at(path, from),
                         path_run_at(path, smaller(to, history->ending.second))};
}

/* The page lists the cells behind the head, and shows the turn that follows the last move. */
static struct runs head_runs(const struct history *history, struct span span) {
    return runs_during(history, span.from - PAGE_QUEUE, span.to + 1);
}

/* Those that the head's runs do not include, which may be none. */
static struct runs tail_runs(const struct history *history, struct span span) {
    struct runs runs = runs_during(history, body_span(history, span.from).from,
                                   body_span(history, span.to).from + PAGE_QUEUE);
    size_t before_head = head_runs(history, span).first - 1;
    return (struct runs){runs.first, runs.last < before_head ? runs.last : before_head};
}

/* ---- What it costs in the page, where each number has one character beside it ---- */

static int number_bytes(long long number) {
    return number_width(number) + 1;
}

static int cell_bytes(baem_cell cell) {
    return number_bytes(cell.row) + number_bytes(cell.column);
}

static long long runs_bytes(const struct path *path, struct runs runs) {
    enum { QUOTES = 2 };
    long long start = path->start[runs.first];
    long long bytes = QUOTES + number_bytes(start) + cell_bytes(path_cell(path, runs.first, start));
    for (size_t run = runs.first; run <= runs.last; run++)
        bytes += number_bytes(path->start[run + 1] - path->start[run]);
    return bytes;
}

static long long span_bytes(const struct history *history, struct span span) {
    const baem_timeline *timeline = history->timeline;
    long long bytes = runs_bytes(&timeline->path, head_runs(history, span)) +
                      runs_bytes(&timeline->path, tail_runs(history, span));
    long long previous = span.from;
    size_t end = meals_by(history, span.to);
    for (size_t meal = meals_by(history, span.from - 1); meal < end; meal++) {
        bytes += number_bytes(timeline->meals.seconds[meal] - previous);
        previous = timeline->meals.seconds[meal];
    }
    return bytes;
}

/* ---- The span ---- */

/* The counts come first, because they are quick and they bound the work of counting bytes. */
static bool fits(const struct history *history, struct span span, size_t most_runs) {
    struct runs head = runs_during(history, span.from, span.to);
    struct runs tail = tail_runs(history, span);
    return head.last < head.first + most_runs && tail.last < tail.first + MOST_RUNS &&
           meals_by(history, span.to) - meals_by(history, span.from) <= MOST_MEALS &&
           span_bytes(history, span) <= MOST_SPAN_BYTES;
}

static struct span shortened(struct span span, enum anchor anchor, long long length) {
    return anchor == KEEP_FIRST_SECOND ? (struct span){span.from, span.from + length}
                                       : (struct span){span.to - length, span.to};
}

static struct span fitting_span(const struct history *history, struct span wanted,
                                enum anchor anchor) {
    if (fits(history, wanted, MOST_RUNS))
        return wanted;
    long long fitting = 0;
    long long too_long = wanted.to - wanted.from;
    while (fitting + 1 < too_long) {
        long long length = fitting + (too_long - fitting) / 2;
        if (fits(history, shortened(wanted, anchor, length), CUT_RUNS))
            fitting = length;
        else
            too_long = length;
    }
    return shortened(wanted, anchor, fitting);
}

/* ---- The scenery ---- */

enum { NO_RUN = 0 };

/* An old run of the body, or an apple. */
struct sight {
    long long distance;
    baem_cell cell;
    size_t run;
};

struct scenery {
    struct territory in_view;
    struct box last_cell;
    struct sight *sights;
    size_t count;
};

static struct territory territory_in_view(const struct history *history, struct span span) {
    struct box board = box_of_board(history->game);
    if (box_rows(board) <= PAGE_WHOLE_BOARD)
        return territory_of(&board, 1);

    struct runs runs = runs_during(history, span.from, span.to);
    size_t count = runs.last - runs.first + 1;
    struct box *views = allocate(count, sizeof *views);
    for (size_t i = 0; i < count; i++)
        views[i] = box_widened(box_of_run(&history->timeline->path, runs.first + i, span),
                               PAGE_CLOSE_UP + 1);
    struct territory territory = territory_of(views, count);
    free(views);
    return territory;
}

static void notice(struct scenery *scenery, struct box box, size_t run) {
    if (!territory_meets(&scenery->in_view, box))
        return;
    scenery->sights = with_room_for_one(scenery->sights, scenery->count, sizeof *scenery->sights);
    scenery->sights[scenery->count++] =
        (struct sight){box_distance(box, scenery->last_cell), {box.top, box.left}, run};
}

static int by_distance(const void *first, const void *second) {
    const struct sight *a = first;
    const struct sight *b = second;
    if (a->distance != b->distance)
        return compared(a->distance, b->distance);
    return 2 * compared(a->cell.row, b->cell.row) + compared(a->cell.column, b->cell.column);
}

/* All that comes into view, the nearest first. */
static struct scenery find_scenery(const struct history *history, struct span span) {
    const baem_game *game = history->game;
    baem_cell last_cell = moment_at(history, span.to).target;
    struct scenery scenery = {.in_view = territory_in_view(history, span),
                              .last_cell = box_between(last_cell, last_cell)};

    size_t head_run = head_runs(history, span).first;
    for (size_t run = tail_runs(history, span).last + 1; run < head_run; run++)
        notice(&scenery, box_of_run(&history->timeline->path, run, (struct span){0, span.to}), run);
    for (size_t i = 0; i < game->apple_count; i++)
        if (apple_remains(history, i, span.to))
            notice(&scenery, box_between(game->apples[i], game->apples[i]), NO_RUN);

    territory_free(&scenery.in_view);
    if (scenery.count > 0)
        qsort(scenery.sights, scenery.count, sizeof *scenery.sights, by_distance);
    return scenery;
}

/* Returns what it costs. An apple that the game repeats is held once. */
static long long hold_sight(struct excerpt *excerpt, const struct path *path, struct sight sight) {
    if (sight.run != NO_RUN) {
        excerpt->holds_run[sight.run] = true;
        return runs_bytes(path, (struct runs){sight.run, sight.run});
    }
    if (excerpt->apple_count > 0 &&
        same_cell(excerpt->apples[excerpt->apple_count - 1], sight.cell))
        return 0;
    excerpt->apples[excerpt->apple_count++] = sight.cell;
    return cell_bytes(sight.cell);
}

static void hold_scenery(struct excerpt *excerpt, const struct history *history) {
    struct scenery scenery = find_scenery(history, excerpt->span);
    long long bytes = span_bytes(history, excerpt->span);
    size_t held = 0;
    excerpt->apples = allocate(MOST_APPLES, sizeof *excerpt->apples);
    while (held < scenery.count && bytes < MOST_BYTES && excerpt->apple_count < MOST_APPLES)
        bytes += hold_sight(excerpt, &history->timeline->path, scenery.sights[held++]);
    excerpt->lacks_scenery = held < scenery.count;
    free(scenery.sights);
}

static void hold_runs(struct excerpt *excerpt, struct runs runs) {
    for (size_t run = runs.first; run <= runs.last; run++)
        excerpt->holds_run[run] = true;
}

struct excerpt excerpt_of(const struct history *history, struct span wanted, enum anchor anchor) {
    struct excerpt excerpt = {
        .span = fitting_span(history, wanted, anchor),
        .holds_run = allocate(history->timeline->path.last + 1, sizeof *excerpt.holds_run),
    };
    hold_runs(&excerpt, tail_runs(history, excerpt.span));
    hold_runs(&excerpt, head_runs(history, excerpt.span));
    hold_scenery(&excerpt, history);
    return excerpt;
}

void excerpt_free(struct excerpt *excerpt) {
    free(excerpt->holds_run);
    free(excerpt->apples);
}
