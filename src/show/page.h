/* The replay as one web page: the files of web/ around the data of one game. */
#ifndef SHOW_PAGE_H
#define SHOW_PAGE_H

#include "show/excerpt.h"

/* Returns the page's text, for the caller to free. `name` is safe text. */
char *make_page(const struct history *history, const struct excerpt *excerpt, const char *name);

#endif
