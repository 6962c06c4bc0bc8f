#include "judge/games/situations.h"

#include <string.h>

#include "base/language.h"
#include "base/memory.h"

#define HEADINGS " right|down|left|up"
#define TIMINGS " after-turn|straight turns-left|turns-spent"

/* A program shows us nothing but its answer, so a slip counts only if it changes that. Before a
 * bite of the tail's last cell a lost meal shows, and before a miss by one a meal too many does. */
#define EDGES " before-bite|before-miss"

/* After a change here, `make suite` picks the games anew. */
static const char *const families[] = {
    /* Endings. A corner has two neighbours, so it can only be bitten as the tail, from the side
     * where the body is not: for a tail that never left the start, that is from below. */
    "wall|tail-bite|body-bite" HEADINGS TIMINGS,
    "start-bite after-turn|straight",
    "start-bite turns-left|turns-spent",
    "wall|bite on-turn|after-meal|last-turn-left|long-straight",
    "wall length-1" HEADINGS,
    "wall forward|backward",
    "end|bite turns-left|turns-spent",
    "tail-bite|body-bite eaten-cell|plain-cell bend|no-bend",
    "tail-bite|body-bite tight-loop|wide-loop|third-visit",
    "tail-bite corner",
    "body-bite next-to-tail|far-from-tail",
    "tail-bite board-full",
    "miss" HEADINGS,
    "miss" TIMINGS,
    "miss eaten-cell|plain-cell bend|no-bend",
    "miss tight-loop|wide-loop|third-visit|after-meal|on-turn",
    "miss start-cell second-visit|third-visit",
    "tail-bite|miss long-straight turns-spent",

    /* Turns. */
    "left-turn|right-turn" HEADINGS " decisive",
    "left-turn|right-turn" HEADINGS " on-meal|after-turn decisive",
    "turn second-1|after-turn|on-meal|from-second-256 decisive",
    "left-turn|right-turn second-1|last-turn-left decisive",
    "left-turn|right-turn second-1|last-turn-left on-meal decisive",
    "wound-left|spun-left|spun-right on-turn decisive",

    /* Meals and cells. */
    "meal" HEADINGS EDGES,
    "meal second-1|on-turn|after-turn|after-meal|turns-spent|just-before-edge" EDGES,
    "meal on-turn last-turn-left" EDGES,
    "meal corner|diagonal|off-diagonal|row-1|column-1" EDGES,
    "first-apple|last-apple" EDGES,
    "return eaten-cell|start-cell|bend|third-visit" EDGES,
    "return eaten-cell turns-spent before-miss",
    "tail-right body-below|body-left|body-above" EDGES,
    "tail-down body-right|body-left|body-above" EDGES,
    "tail-left body-right|body-below|body-above" EDGES,
    "tail-up body-right|body-below|body-left" EDGES,
    "mirror-body|joined-body|tens-body|wrapped-body" EDGES,
    "mirror-apple|joined-apple|tens-apple|wrapped-apple" EDGES,

    /* The lower limits. A knife edge takes apples, and three turns. */
    "wall board-2" HEADINGS,
    "tail-bite|miss board-2",
    "no-apples|one-turn board-2|board-100",
    "no-apples past-area",

    /* The upper limits. No game outlives second 10000, so that turn is never reached. Gaps are
     * even, so only length 100 can bite its tail, and only length 101 can miss it. */
    "wall board-100" HEADINGS,
    "wall longest-straight turns-spent",
    "wall second-10000 length-101",
    "whole-rim board-100" EDGES,
    "meal two-digits|from-row-10|row-100|from-column-10|column-100" EDGES,
    "meal corner row-100 column-1|column-100 before-bite",
    "meal corner row-1 column-100 before-bite",
    "tail-bite|miss row-100|column-100",
    "100-apples|apple-100|100-turns|time-9999|time-10000" EDGES,
    "100-apples|100-turns|time-9999|time-10000 length-1",
    "late-time length-1",
    "time-9999|time-10000 from-second-1000 last-turn-left" EDGES,
    "end from-second-100|from-second-256|from-second-1000|second-10000",
    "turn-100 decisive",
    "turn-100" EDGES,
    "left-turn|right-turn from-second-10|from-second-100|from-second-1000|from-second-9000 "
    "decisive",
    "meal from-second-10|from-second-100|from-second-256|from-second-1000|from-second-9000" EDGES,
    "tail-bite|miss|wall past-area",
    "tail-bite|miss from-length-10|from-length-100|longer-than-rim",
    "body-bite length-101 tight-loop|next-to-tail",
    "retraced from-length-10" EDGES,
    "retraced length-101 before-miss",

    /* Busy games on boards of every scale, for whatever the lines above have not thought of. */
    "turn-100 board-5-to-9|board-10-to-30|board-31-to-99|board-100 from-length-10" EDGES,
};

static void add_combinations(struct situations *situations, struct situation begun,
                             const char *rest) {
    if (*rest == '\0') {
        situations->items = with_room_for_one(situations->items, situations->count, sizeof begun);
        situations->items[situations->count++] = begun;
        return;
    }
    const char *end = rest + strcspn(rest, " ");
    for (const char *name = rest; name < end; name += strcspn(name, "| ") + 1) {
        struct situation longer = begun;
        longer.marks[longer.count] = mark_named(name, strcspn(name, "| "));
        mark_set_add(&longer.set, longer.marks[longer.count++]);
        add_combinations(situations, longer, end + (*end == ' '));
    }
}

void add_family(struct situations *situations, const char *family) {
    add_combinations(situations, (struct situation){0}, family);
}

struct situations listed_situations(void) {
    struct situations situations = {0};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        add_family(&situations, families[i]);
    return situations;
}

void find_situations(const struct situations *situations, const struct legal_game *game,
                     bool *occurs) {
    struct measures *seconds = measure_game(game);
    struct mark_set previous = {0};
    memset(occurs, 0, situations->count * sizeof *occurs);
    for (long long second = 0; second < game->answer; second++) {
        struct mark_set marks = marks_of(&seconds[second]);
        if (mark_set_includes(previous, marks)) /* As most seconds of a long run are. */
            continue;
        for (size_t i = 0; i < situations->count; i++)
            occurs[i] |= mark_set_includes(marks, situations->items[i].set);
        previous = marks;
    }
    free(seconds);
}

char *situation_name(const struct situation *situation) {
    struct builder name;
    builder_start(&name);
    for (size_t i = 0; i < situation->count; i++)
        fprintf(name.out, "%s%s", i > 0 ? " " : "", situation->marks[i]->name);
    return builder_finish(&name);
}

char *situation_words(const struct situation *situation) {
    char *words = copy_text(_(situation->marks[0]->words));
    for (size_t i = 1; i < situation->count; i++) {
        /* TRANSLATORS: an event, and then its first circumstance or a further one. */
        char *longer =
            format_text(i == 1 ? _("%s %s") : _("%s, %s"), words, _(situation->marks[i]->words));
        free(words);
        words = longer;
    }
    return words;
}
