/* The language of messages. The translations are compiled in, because gettext falls back to
 * English wherever no Korean locale has been generated. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <stdbool.h>

#include "game/message.h"

/* `code` is "ko" or "en", or NULL to follow the environment. Returns false for any other. */
bool choose_language(const char *code);
const char *language_code(void);

const char *translate(const char *message) __attribute__((format_arg(1)));
#define _(message) translate(message)

const char *plural(const char *one, const char *many, long long count)
    __attribute__((format_arg(1), format_arg(2)));

/* The table that scripts/po-to-c.awk makes of po/ko.po. */
struct translation {
    const char *english, *korean;
};
extern struct translation translations[];
extern const size_t translation_count;

#endif
