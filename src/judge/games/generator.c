#include "judge/games/generator.h"

#include "base/memory.h"
#include "judge/games/walk.h"

enum { TIGHTEST_GAP = 4, TAKEN = -1 };

/* Mostly small, since small games are quick and easy to follow, but often right at the limit. */
static long long skewed(struct random *random, long long least, long long usual, long long most) {
    long long roll = random_between(random, 1, 100);
    if (roll <= 12)
        return most;
    return random_between(random, least, roll <= 35 ? most : clamped(usual, least, most));
}

static void plan_path(struct walk *walk) {
    struct random *random = walk->random;
    bool ends_in_bite = random_chance(random, 70);
    bool misses_first = random_chance(random, 60);
    long long hook_turns = 3LL * (ends_in_bite + misses_first);
    long long spare = skewed(random, 0, 6, JUDGE_MAX_TURNS - hook_turns);
    long long between = misses_first ? random_between(random, 0, smaller(spare, 2)) : 0;

    walk_start(walk);
    walk_wander(walk, (size_t)(spare - between));
    if (misses_first && walk_hook(walk, walk->edge)) {
        walk_ahead(walk, random_between(random, 1, walk->stride));
        walk_wander(walk, walk->game->turn_count + (size_t)between);
    }
    long long gap = random_chance(random, 75)
                        ? walk->edge
                        : 2 * random_between(random, TIGHTEST_GAP / 2, walk->edge / 2);
    if (!ends_in_bite || !walk_hook(walk, gap)) {
        if (walk->game->turn_count == 0 || random_chance(random, 40))
            walk_turn(walk, random_chance(random, 50) ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT);
        walk_ahead(walk, JUDGE_MAX_SIZE);
    }
    walk_end(walk);
}

static void put_apple(struct walk *walk, baem_cell cell) {
    walk->game->apples[walk->game->apple_count++] = cell;
    walk->visited[cell.row][cell.column] = TAKEN;
}

static size_t first_fresh_from(const struct walk *walk, long long second) {
    size_t index = 0;
    while (index < walk->fresh_count && walk->fresh[index].second < second)
        index++;
    return index;
}

/* Programs go wrong where two things coincide, so meals favour turns, ends and each other. */
static long long favoured_cell(struct walk *walk, long long first, long long last,
                               long long previous) {
    const struct legal_game *game = walk->game;
    long long turn = random_between(walk->random, 0, (long long)game->turn_count - 1);
    const long long choices[] = {first, last, previous + 1,
                                 (long long)first_fresh_from(walk, game->turns[turn].second)};
    long long roll = random_between(walk->random, 0, 2 * COUNT_OF(choices));
    if (roll < (long long)COUNT_OF(choices))
        return clamped(choices[roll], first, last);
    return random_between(walk->random, first, last);
}

/* Adds meals on the fresh cells [first, end) until the game has `count`, or the cells run out. */
static void put_meals(struct walk *walk, long long count, long long first, long long end) {
    long long index = first;
    while ((long long)walk->game->apple_count < smaller(count, JUDGE_MAX_APPLES) && first < end) {
        index = favoured_cell(walk, first, end - 1, index);
        baem_cell cell = walk->fresh[index].cell;
        for (long long tried = 1; walk->visited[cell.row][cell.column] == TAKEN; tried++) {
            if (tried == end - first)
                return;
            index = index + 1 < end ? index + 1 : first;
            cell = walk->fresh[index].cell;
        }
        put_apple(walk, cell);
    }
}

/* The snake is one short of the edge at its last near miss, and long enough for its bite. */
static void feed(struct walk *walk) {
    long long meals = walk->edge - 2;
    if (walk->final_gap > 0 && random_chance(walk->random, 65))
        meals = walk->final_gap - 1;
    else if (walk->final_gap > 0)
        meals = larger(meals, walk->final_gap + random_between(walk->random, 0, 2));
    else if (walk->last_edge == 0)
        meals = skewed(walk->random, 0, meals, meals);

    long long all = (long long)walk->fresh_count;
    long long before_miss = (long long)first_fresh_from(walk, walk->last_edge + 1);
    long long early = smaller(meals, walk->edge - 2);
    if (random_chance(walk->random, 10)) /* Growing at once keeps the tail on the start cell. */
        put_meals(walk, early, 0, smaller(early, all));
    put_meals(walk, early, 0, before_miss);
    put_meals(walk, meals, before_miss, all);
}

/* Apples that are never eaten, unless a program mistakes their cells for others. */
static void put_decoys(struct walk *walk) {
    struct legal_game *game = walk->game;
    long long decoys = random_chance(walk->random, 50) ? 0 : skewed(walk->random, 1, 3, 200);
    for (; decoys > 0 && game->apple_count < JUDGE_MAX_APPLES; decoys--) {
        baem_cell cell = {random_between(walk->random, 1, game->size), 0};
        cell.column = random_between(walk->random, 1, game->size);
        if (walk->visited[cell.row][cell.column] == 0)
            put_apple(walk, cell);
    }
}

static void shuffle_apples(struct legal_game *game, struct random *random) {
    for (size_t i = 1; i < game->apple_count; i++) {
        size_t other = (size_t)random_between(random, 0, (long long)i);
        baem_cell apple = game->apples[i];
        game->apples[i] = game->apples[other];
        game->apples[other] = apple;
    }
}

static void add_unreached_turns(struct legal_game *game, struct random *random, long long second) {
    long long count = random_chance(random, 60) ? 0 : skewed(random, 1, 2, JUDGE_MAX_TURNS);
    for (; count > 0 && game->turn_count < JUDGE_MAX_TURNS && second <= JUDGE_MAX_TIME; count--) {
        second += random_chance(random, 50) ? 0 : random_between(random, 1, 4);
        if (count == 1 && random_chance(random, 15))
            second = larger(second, JUDGE_MAX_TIME - random_between(random, 0, 1));
        baem_side side = random_chance(random, 50) ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
        game->turns[game->turn_count++] = (baem_turn){smaller(second++, JUDGE_MAX_TIME), side};
    }
}

struct legal_game generate_game(struct random *random, long long size) {
    struct legal_game game = {.size = size};
    if (size == ANY_SIZE)
        game.size =
            skewed(random, JUDGE_MIN_SIZE, random_chance(random, 60) ? 5 : 14, JUDGE_MAX_SIZE);

    struct walk walk = {.game = &game, .random = random};
    long long widest = clamped(game.size * game.size / 3 + 1, 2, JUDGE_MAX_APPLES / 2 + 1);
    walk.edge = 2 * skewed(random, TIGHTEST_GAP / 2, 4, widest);
    walk.stride = skewed(random, 1, 4, game.size - 1);
    walk.full_runs = (int)skewed(random, 0, 30, 100);

    plan_path(&walk);
    feed(&walk);
    put_decoys(&walk);
    shuffle_apples(&game, random);
    add_unreached_turns(&game, random, walk.second);
    free(walk.fresh);
    legal_settle(&game);
    return game;
}
