#include "game/writer.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/board.h"

enum { LONGEST_LINE = sizeof "1000000000000000000 1000000000000000000\n" };

char *write_game(const baem_game *game) {
    char *text = malloc((3 + game->apple_count + game->turn_count) * LONGEST_LINE);
    if (!text)
        return NULL;

    char *at = text;
    at += snprintf(at, LONGEST_LINE, "%lld\n", game->size);
    if (game->problem == BAEM_PROBLEM_3190)
        at += snprintf(at, LONGEST_LINE, "%zu\n", game->apple_count);
    for (size_t i = 0; i < game->apple_count; i++)
        at +=
            snprintf(at, LONGEST_LINE, "%lld %lld\n", game->apples[i].row, game->apples[i].column);

    at += snprintf(at, LONGEST_LINE, "%zu\n", game->turn_count);
    for (size_t i = 0; i < game->turn_count; i++)
        at += snprintf(at, LONGEST_LINE, "%lld %c\n", written_time(game, i),
                       side_letter(game, game->turns[i].side));
    return text;
}
