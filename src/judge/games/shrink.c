#include "judge/games/shrink.h"

#include <stdlib.h>

#include "judge/games/cuts.h"
#include "judge/games/tiny.h"

static bool take_first_failing(struct legal_game *game, struct legal_games candidates,
                               struct oracle oracle) {
    const struct legal_game *failing = oracle.first_failing(oracle.context, &candidates);
    if (failing)
        *game = *failing;
    free(candidates.items);
    return failing != NULL;
}

/* Stays with a tactic while it works, and stops when none does. */
static void cut_while_it_fails(struct legal_game *game, struct oracle oracle) {
    for (size_t tactic = 0, in_vain = 0; in_vain < tactic_count;) {
        if (take_first_failing(game, cut_game(game, tactic), oracle)) {
            in_vain = 0;
        } else {
            in_vain++;
            tactic = (tactic + 1) % tactic_count;
        }
    }
}

/* A slow oracle tries tiny games only for a large gain. */
static struct legal_games tiny_candidates(const struct legal_game *game, bool is_slow) {
    long long heaviest = larger(0, (long long)legal_weight(game) - (is_slow ? 3 : 1));
    return tiny_games((size_t)heaviest, is_slow ? 200 : 1000);
}

struct legal_game shrink_game(struct legal_game game, struct oracle oracle) {
    cut_while_it_fails(&game, oracle);
    if (take_first_failing(&game, tiny_candidates(&game, oracle.is_slow), oracle))
        cut_while_it_fails(&game, oracle);
    return game;
}
