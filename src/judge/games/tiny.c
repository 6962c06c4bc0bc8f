#include "judge/games/tiny.h"

#include "base/memory.h"
#include "judge/games/measures.h"

enum { WIDEST = 3, HEAVIEST = 8, HEAVIEST_WITHOUT_EDGE = 2 };

struct search {
    struct legal_game game;
    size_t weight, most;
    struct legal_games found;
};

/* Sets of cells are bits, row by row. */
static unsigned bit_of(baem_cell cell) {
    return 1U << ((cell.row - 1) * WIDEST + cell.column - 1);
}

static bool has_knife_edge(const struct legal_game *game) {
    struct measures *seconds = measure_game(game);
    bool has_edge = seconds[0].of[M_BEFORE_MISS] || seconds[0].of[M_BEFORE_TAIL_BITE];
    free(seconds);
    return has_edge;
}

/* Without a knife edge the apples hardly matter, and there are thousands of such games. */
static bool is_worth_trying(const struct legal_game *game, bool has_decoy) {
    return game->turns[game->turn_count - 1].second < game->answer &&
           ((legal_weight(game) <= HEAVIEST_WITHOUT_EDGE && !has_decoy) || has_knife_edge(game));
}

/* Tries each choice of apples that makes up the weight: on the cells in `passed`, and at most one
 * elsewhere, for a program that mistakes its cell. */
static void choose_apples(struct search *search, unsigned passed, int from, bool has_decoy) {
    struct legal_game *game = &search->game;
    if (legal_weight(game) == search->weight) {
        if (search->found.count < search->most && legal_settle(game) &&
            is_worth_trying(game, has_decoy))
            legal_games_add(&search->found, game);
        return;
    }
    for (int index = from; index < WIDEST * WIDEST; index++) {
        baem_cell cell = {index / WIDEST + 1, index % WIDEST + 1};
        bool is_decoy = !(passed & bit_of(cell));
        if (legal_has_cell(game, cell) && !(is_decoy && has_decoy)) {
            game->apples[game->apple_count++] = cell;
            choose_apples(search, passed, index + 1, has_decoy || is_decoy);
            game->apple_count--;
        }
    }
}

/* Tries each next turn along this run, and no further turn at all. */
static void choose_turns(struct search *search, baem_cell head, baem_heading heading,
                         long long second, unsigned passed) {
    struct legal_game *game = &search->game;
    for (head = moved(head, heading, 1); legal_has_cell(game, head);
         head = moved(head, heading, 1)) {
        second++;
        passed |= bit_of(head);
        for (baem_side side = BAEM_TURN_LEFT; side <= BAEM_TURN_RIGHT; side++) {
            if (game->turn_count == search->weight || search->found.count == search->most)
                break;
            game->turns[game->turn_count++] = (baem_turn){second, side};
            choose_turns(search, head, turned(heading, side), second, passed);
            game->turn_count--;
        }
    }
    if (game->turn_count > 0)
        choose_apples(search, passed, 1, false);
}

struct legal_games tiny_games(size_t heaviest, size_t most) {
    struct search search = {.most = most};
    for (search.weight = 1; search.weight <= heaviest && search.weight <= HEAVIEST; search.weight++)
        for (search.game.size = JUDGE_MIN_SIZE; search.game.size <= WIDEST; search.game.size++)
            choose_turns(&search, (baem_cell){1, 1}, BAEM_RIGHT, 0, 0);
    return search.found;
}
