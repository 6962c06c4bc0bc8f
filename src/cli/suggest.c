#include "cli/suggest.h"

#include <ctype.h>
#include <string.h>

enum { MOST_ERRORS = 2 };

/* Letters that are missing, extra, wrong or swapped. Returns more than `allowed` if it takes more;
 * so few are allowed that trying each repair in turn is quick. */
static size_t count_errors(const char *typed, const char *name, size_t allowed) {
    while (*name && tolower((unsigned char)*typed) == *name) {
        typed++;
        name++;
    }
    if (!*typed || !*name)
        return strlen(typed) + strlen(name);
    if (allowed == 0)
        return 1;

    static const struct { size_t typed, name; } repairs[] = {{0, 1}, {1, 0}, {1, 1}, {2, 2}};
    size_t usable = typed[0] == name[1] && typed[1] == name[0] ? 4 : 3;
    size_t fewest = allowed + 1;
    for (size_t i = 0; i < usable; i++) {
        size_t errors =
            1 + count_errors(typed + repairs[i].typed, name + repairs[i].name, allowed - 1);
        fewest = errors < fewest ? errors : fewest;
    }
    return fewest;
}

struct suggestion suggestion_for(const char *typed) {
    return (struct suggestion){typed, NULL, MOST_ERRORS + 1};
}

void suggestion_consider(struct suggestion *suggestion, const char *name) {
    size_t errors = count_errors(suggestion->typed, name, MOST_ERRORS);
    if (errors < suggestion->errors && 2 * errors < strlen(name)) {
        suggestion->best = name;
        suggestion->errors = errors;
    }
}
