/* The vocabulary of situations. A mark is something that can be true of one second: an event
 * ("an apple is eaten"), or a circumstance that can be said of one ("after the last turn"). */
#ifndef JUDGE_GAMES_MARKS_H
#define JUDGE_GAMES_MARKS_H

#include "judge/games/measures.h"

struct mark {
    const char *name;
    enum measure measure;
    int least, most;
    const char *words;
};

enum { MOST_MARKS = 128 };

struct mark_set {
    uint64_t bits[MOST_MARKS / 64];
};

/* The name is the first `length` bytes of `name`, and must exist. */
const struct mark *mark_named(const char *name, size_t length);

/* Whether it says that the answer depends on a second, and not what happens in it. */
bool mark_is_about_the_answer(const struct mark *mark);

void mark_set_add(struct mark_set *set, const struct mark *mark);
struct mark_set marks_of(const struct measures *measures);

static inline bool mark_set_includes(struct mark_set set, struct mark_set part) {
    uint64_t missing = 0;
    for (int i = 0; i < MOST_MARKS / 64; i++)
        missing |= part.bits[i] & ~set.bits[i];
    return missing == 0;
}

#endif
