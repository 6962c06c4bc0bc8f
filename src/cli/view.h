/* What explain, trace and replay share: choosing one game, and some of its seconds. */
#ifndef CLI_VIEW_H
#define CLI_VIEW_H

#include "cli/input.h"
#include "show/history.h"

#define TO_OPTION                                                                                  \
    { OPTION_TO, "SECOND", N_("the last second (default: the end of the game)") }
#define GAME_OPTION                                                                                \
    { OPTION_GAME, "I", N_("which game of the file, counted from 1 (default: the first)") }

struct view {
    const struct arguments *arguments;
    struct history history;
    struct span span; /* From --from and --to; without them, from 0 to the last second. */
    const char *name; /* Of the game, as safe text. */
};

/* Reads and solves the chosen game, and calls `show`, which returns false if it reported trouble.
 */
enum exit_code run_view(const struct arguments *arguments, bool (*show)(const struct view *view));

#endif
