#include "base/language.h"

#include <stdlib.h>
#include <string.h>

static bool in_korean;

static bool environment_is_korean(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return strncmp(locale, "ko", 2) == 0 && strchr("_.@", locale[2]);
    }
    return false;
}

bool choose_language(const char *code) {
    bool known = code && (strcmp(code, "ko") == 0 || strcmp(code, "en") == 0);
    in_korean = known ? strcmp(code, "ko") == 0 : environment_is_korean();
    return known || !code;
}

const char *language_code(void) {
    return in_korean ? "ko" : "en";
}

static int by_english(const void *a, const void *b) {
    return strcmp(((const struct translation *)a)->english,
                  ((const struct translation *)b)->english);
}

const char *translate(const char *message) {
    static bool sorted;
    if (!in_korean)
        return message;
    if (!sorted)
        qsort(translations, translation_count, sizeof *translations, by_english);
    sorted = true;

    struct translation wanted = {message, NULL};
    const struct translation *found =
        bsearch(&wanted, translations, translation_count, sizeof *translations, by_english);
    return found ? found->korean : message;
}

/* Korean has one form, filed under the English singular. */
const char *plural(const char *one, const char *many, long long count) {
    return in_korean || count == 1 ? translate(one) : many;
}
