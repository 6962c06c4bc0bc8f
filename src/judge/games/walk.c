#include "judge/games/walk.h"

#include "base/memory.h"

enum { TRIES = 8, NO_GAP = 2 * JUDGE_MAX_TIME };

static long long gap_at(const struct walk *walk, baem_cell cell, long long second) {
    int visited = walk->visited[cell.row][cell.column];
    return visited ? second + 1 - visited : NO_GAP;
}

/* How many safe moves, at most `most`, a head that is on `from` after `second` can make. */
static long long room(const struct walk *walk, baem_cell from, long long second,
                      baem_heading heading, long long most) {
    long long steps = 0;
    for (; steps < most; steps++) {
        baem_cell cell = moved(from, heading, steps + 1);
        if (!legal_has_cell(walk->game, cell) ||
            gap_at(walk, cell, second + steps + 1) < walk->edge)
            break;
    }
    return steps;
}

static void step(struct walk *walk) {
    walk->head = moved(walk->head, walk->heading, 1);
    walk->run_length++;
    long long gap = gap_at(walk, walk->head, ++walk->second);
    if (gap == walk->edge)
        walk->last_edge = walk->second;
    if (gap == NO_GAP) {
        walk->fresh = with_room_for_one(walk->fresh, walk->fresh_count, sizeof *walk->fresh);
        walk->fresh[walk->fresh_count++] = (struct fresh_cell){walk->head, walk->second};
    }
    walk->visited[walk->head.row][walk->head.column] = (int)walk->second + 1;
}

void walk_ahead(struct walk *walk, long long most) {
    for (long long steps = room(walk, walk->head, walk->second, walk->heading, most); steps > 0;
         steps--)
        step(walk);
}

void walk_turn(struct walk *walk, baem_side side) {
    struct legal_game *game = walk->game;
    if (walk->run_length == 0 || game->turn_count == JUDGE_MAX_TURNS)
        return;
    game->turns[game->turn_count++] = (baem_turn){walk->second, side};
    walk->heading = turned(walk->heading, side);
    walk->run_length = 0;
}

static bool can_turn(const struct walk *walk, long long ahead, baem_side side) {
    return room(walk, moved(walk->head, walk->heading, ahead), walk->second + ahead,
                turned(walk->heading, side), 1) > 0;
}

/* Stops, if it can, where there is a way on. */
static void run(struct walk *walk) {
    long long most = room(walk, walk->head, walk->second, walk->heading, JUDGE_MAX_SIZE);
    long long steps = most;
    for (int tries = 0; tries < TRIES; tries++) {
        if (tries > 0 || !random_chance(walk->random, walk->full_runs))
            steps = random_between(walk->random, 1, smaller(most, walk->stride));
        if (can_turn(walk, steps, BAEM_TURN_LEFT) || can_turn(walk, steps, BAEM_TURN_RIGHT))
            break;
    }
    walk_ahead(walk, steps);
}

void walk_start(struct walk *walk) {
    walk->head = (baem_cell){1, 1};
    walk->visited[1][1] = 1;
    run(walk);
}

void walk_wander(struct walk *walk, size_t turn_count) {
    /* Some walks keep winding one way, and others go to and fro. */
    int left_share = (int)random_between(walk->random, 10, 90);
    while (walk->game->turn_count < turn_count && walk->game->turn_count < JUDGE_MAX_TURNS) {
        baem_side side = random_chance(walk->random, left_share) ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
        if (!can_turn(walk, 0, side))
            side = other_side(side);
        if (walk->run_length == 0 || !can_turn(walk, 0, side))
            return;
        walk_turn(walk, side);
        run(walk);
    }
}

static bool try_hook(struct walk *walk, baem_side side, long long out, long long back) {
    const long long runs[] = {out, back, out - 1};
    baem_cell cell = walk->head;
    baem_heading heading = walk->heading;
    long long second = walk->second;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        heading = turned(heading, side);
        if (room(walk, cell, second, heading, runs[i]) < runs[i])
            return false;
        cell = moved(cell, heading, runs[i]);
        second += runs[i];
    }
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        walk_turn(walk, side);
        walk_ahead(walk, runs[i]);
    }
    return true;
}

bool walk_hook(struct walk *walk, long long gap) {
    if (walk->run_length == 0 || walk->game->turn_count + 3 > JUDGE_MAX_TURNS)
        return false;
    for (int tries = 0; tries < TRIES; tries++) {
        long long back = random_between(walk->random, 1, smaller(walk->run_length, gap / 2 - 1));
        baem_side side = random_chance(walk->random, 50) ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
        if (try_hook(walk, side, gap / 2 - back, back))
            return true;
    }
    return false;
}

void walk_end(struct walk *walk) {
    baem_cell cell = moved(walk->head, walk->heading, 1);
    walk->second++;
    walk->final_gap = legal_has_cell(walk->game, cell) ? gap_at(walk, cell, walk->second) : 0;
}
