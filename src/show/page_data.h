/* All that the page knows: an excerpt of a game, and its words in the user's language.
 * web/game.js describes each field. */
#ifndef SHOW_PAGE_DATA_H
#define SHOW_PAGE_DATA_H

#include <jansson.h>

#include "show/excerpt.h"

json_t *page_data(const struct history *history, const struct excerpt *excerpt, const char *name);

#endif
