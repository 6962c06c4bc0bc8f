#include "judge/games/marks.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "game/stepper.h"

#define IS(value) value, value
#define YES IS(1)
#define NO IS(0)
#define FROM(least) least, -NONE
#define UP_TO(most) NONE + 1, most

/* clang-format off */
static const struct mark marks[] = {
    /* Events. */
    {"end", M_CAUSE, FROM(0), N_("the game ends")},
    {"wall", M_CAUSE, IS(BAEM_HIT_WALL), N_("the snake hits a wall")},
    {"bite", M_CAUSE, IS(BAEM_HIT_BODY), N_("the snake bites itself")},
    {"tail-bite", M_SLACK, IS(0), N_("the snake bites the last cell of its tail")},
    {"body-bite", M_SLACK, UP_TO(-1), N_("the snake bites the middle of its body")},
    {"start-bite", M_START_STILL_TAIL, YES, N_("the snake bites a tail that never left (1,1)")},
    {"miss", M_SLACK, IS(1), N_("the head misses the tail by one cell")},
    {"return", M_SAFE_RETURN, YES, N_("the head comes back to a cell that the tail has left")},
    {"meal", M_APPLE_NUMBER, FROM(1), N_("an apple is eaten")},
    {"first-apple", M_APPLE_NUMBER, IS(1), N_("the first apple of the list is eaten")},
    {"last-apple", M_APPLES_LISTED_LATER, IS(0), N_("the last apple of the list is eaten")},
    {"apple-100", M_APPLE_NUMBER, IS(100), N_("the 100th apple of the list is eaten")},
    {"turn", M_TURN_NUMBER, FROM(1), N_("the snake turns")},
    {"left-turn", M_TURN_SIDE, IS(BAEM_TURN_LEFT), N_("the snake turns left")},
    {"right-turn", M_TURN_SIDE, IS(BAEM_TURN_RIGHT), N_("the snake turns right")},
    {"turn-100", M_TURN_NUMBER, IS(100), N_("the snake makes its 100th turn")},
    {"wound-left", M_WINDING, UP_TO(-1), N_("the snake has turned left more often than right")},
    {"spun-left", M_WINDING, UP_TO(-5), N_("the snake has spun more than once to the left")},
    {"spun-right", M_WINDING, FROM(5), N_("the snake has spun more than once to the right")},
    {"tail-right", M_TAIL_HEADING, IS(BAEM_RIGHT), N_("the tail moves right")},
    {"tail-down", M_TAIL_HEADING, IS(BAEM_DOWN), N_("the tail moves down")},
    {"tail-left", M_TAIL_HEADING, IS(BAEM_LEFT), N_("the tail moves left")},
    {"tail-up", M_TAIL_HEADING, IS(BAEM_UP), N_("the tail moves up")},
    {"mirror-body", M_MIRROR_TWIN, IS(SQUARE_SNAKE), N_("the body covers both (r,c) and (c,r)")},
    {"mirror-apple", M_MIRROR_TWIN, IS(SQUARE_APPLE), N_("the head is on (r,c) and an apple on (c,r)")},
    {"joined-body", M_JOINED_TWIN, IS(SQUARE_SNAKE), N_("the body covers two cells with the same digits, like (1,12) and (11,2)")},
    {"joined-apple", M_JOINED_TWIN, IS(SQUARE_APPLE), N_("the head's cell and an apple's have the same digits, like (1,12) and (11,2)")},
    {"tens-body", M_TENS_TWIN, IS(SQUARE_SNAKE), N_("the body covers two cells with the same 10r + c")},
    {"tens-apple", M_TENS_TWIN, IS(SQUARE_APPLE), N_("the head's cell and an apple's have the same 10r + c")},
    {"wrapped-body", M_WRAPPED_TWIN, IS(SQUARE_SNAKE), N_("the body covers the end of a row and the start of the next")},
    {"wrapped-apple", M_WRAPPED_TWIN, IS(SQUARE_APPLE), N_("the head and an apple are at the end of a row and the start of the next")},
    {"no-apples", M_APPLES, IS(0), N_("there are no apples")},
    {"100-apples", M_APPLES, IS(100), N_("there are 100 apples")},
    {"one-turn", M_TURNS, IS(1), N_("only one turn is listed")},
    {"100-turns", M_TURNS, IS(100), N_("100 turns are listed")},
    {"late-time", M_LAST_TIME, FROM(100), N_("a turn is listed for second 100 or later")},
    {"time-9999", M_LAST_TIME, IS(9999), N_("the last turn is listed for second 9999")},
    {"time-10000", M_LAST_TIME, IS(10000), N_("a turn is listed for second 10000")},
    {"whole-rim", M_RIM_UNVISITED, IS(0), N_("the snake has been along all four walls")},
    {"retraced", M_RETRACED, YES, N_("the snake has retraced the whole body of its last meal")},

    /* Circumstances: the board and the clock. */
    {"board-2", M_SIZE, IS(2), N_("on a 2x2 board")},
    {"board-5-to-9", M_SIZE, 5, 9, N_("on a board 5 to 9 wide")},
    {"board-10-to-30", M_SIZE, 10, 30, N_("on a board 10 to 30 wide")},
    {"board-31-to-99", M_SIZE, 31, 99, N_("on a board 31 to 99 wide")},
    {"board-100", M_SIZE, IS(100), N_("on a 100x100 board")},
    {"second-1", M_SECOND, IS(1), N_("in second 1")},
    {"from-second-10", M_SECOND, FROM(10), N_("in second 10 or later")},
    {"from-second-100", M_SECOND, FROM(100), N_("in second 100 or later")},
    {"from-second-256", M_SECOND, FROM(256), N_("in second 256 or later")},
    {"from-second-1000", M_SECOND, FROM(1000), N_("in second 1000 or later")},
    {"from-second-9000", M_SECOND, FROM(9000), N_("in second 9000 or later")},
    {"second-10000", M_SECOND, IS(10000), N_("in second 10000")},
    {"past-area", M_TIME_IN_AREAS, FROM(2), N_("after twice as many seconds as there are cells")},

    /* The snake. */
    {"right", M_HEADING, IS(BAEM_RIGHT), N_("while heading right")},
    {"down", M_HEADING, IS(BAEM_DOWN), N_("while heading down")},
    {"left", M_HEADING, IS(BAEM_LEFT), N_("while heading left")},
    {"up", M_HEADING, IS(BAEM_UP), N_("while heading up")},
    {"forward", M_HEADING, BAEM_RIGHT, BAEM_DOWN, N_("while heading right or down")},
    {"backward", M_HEADING, BAEM_LEFT, BAEM_UP, N_("while heading left or up")},
    {"length-1", M_LENGTH, IS(1), N_("at length 1")},
    {"from-length-10", M_LENGTH, FROM(10), N_("at length 10 or more")},
    {"from-length-100", M_LENGTH, FROM(100), N_("at length 100 or more")},
    {"length-101", M_LENGTH, IS(101), N_("at length 101")},
    {"longer-than-rim", M_LENGTH_IN_SIDES, FROM(4), N_("at four times the board's width or longer")},
    {"board-full", M_FREE_CELLS, IS(0), N_("with the whole board filled")},
    {"body-right", M_TOUCH + BAEM_RIGHT, YES, N_("with other body to its right")},
    {"body-below", M_TOUCH + BAEM_DOWN, YES, N_("with other body below it")},
    {"body-left", M_TOUCH + BAEM_LEFT, YES, N_("with other body to its left")},
    {"body-above", M_TOUCH + BAEM_UP, YES, N_("with other body above it")},

    /* Turns and meals nearby. */
    {"after-turn", M_SINCE_TURN, IS(1), N_("just after a turn")},
    {"straight", M_SINCE_TURN, FROM(2), N_("on a straight stretch")},
    {"long-straight", M_SINCE_TURN, FROM(10), N_("10 or more seconds after a turn")},
    {"longest-straight", M_SINCE_TURN, FROM(99), N_("99 or more seconds after a turn")},
    {"on-turn", M_TURN_IS_LISTED, YES, N_("in the second of a turn")},
    {"turns-left", M_TURNS_LEFT, FROM(1), N_("with turns left over")},
    {"last-turn-left", M_TURNS_LEFT, IS(1), N_("with only the last turn left")},
    {"turns-spent", M_TURNS_LEFT, IS(0), N_("after the last turn")},
    {"on-meal", M_APPLE_NUMBER, FROM(1), N_("in the second of a meal")},
    {"after-meal", M_SINCE_MEAL, IS(1), N_("just after a meal")},

    /* The cell. */
    {"corner", M_IS_CORNER, YES, N_("in a corner")},
    {"diagonal", M_OFF_DIAGONAL, IS(0), N_("on the diagonal")},
    {"off-diagonal", M_MIRROR_TWIN, IS(SQUARE_EMPTY), N_("off the diagonal")},
    {"row-1", M_ROW, IS(1), N_("in row 1")},
    {"from-row-10", M_ROW, FROM(10), N_("in row 10 or beyond")},
    {"row-100", M_ROW, IS(100), N_("in row 100")},
    {"column-1", M_COLUMN, IS(1), N_("in column 1")},
    {"from-column-10", M_COLUMN, FROM(10), N_("in column 10 or beyond")},
    {"column-100", M_COLUMN, IS(100), N_("in column 100")},
    {"two-digits", M_GREATER_COORDINATE, FROM(10), N_("in a row or column of 10 or more")},
    {"start-cell", M_IS_START, YES, N_("on the start cell")},
    {"eaten-cell", M_HAD_APPLE, YES, N_("on a cell whose apple is gone")},
    {"plain-cell", M_HAD_APPLE, NO, N_("on a cell that never had an apple")},
    {"bend", M_HAD_TURN, YES, N_("on a cell where it had turned")},
    {"no-bend", M_HAD_TURN, NO, N_("on a cell where it had gone straight")},
    {"second-visit", M_VISITS, IS(1), N_("on its second visit there")},
    {"third-visit", M_VISITS, FROM(2), N_("on its third or a later visit there")},
    {"tight-loop", M_GAP, IS(4), N_("in a loop of four cells")},
    {"wide-loop", M_GAP, FROM(12), N_("in a loop of 12 cells or more")},
    {"next-to-tail", M_SLACK, IS(-1), N_("one cell before the tail")},
    {"far-from-tail", M_SLACK, UP_TO(-6), N_("far from the tail")},

    /* What makes the answer depend on that second. */
    {"just-before-edge", M_UNTIL_EDGE, IS(1), N_("one second before the head reaches the tail")},
    {"before-bite", M_BEFORE_TAIL_BITE, YES, N_("in a game that ends by a bite of the tail")},
    {"before-miss", M_BEFORE_MISS, YES, N_("before the head misses the tail by one")},
    {"decisive", M_TURN_DECIDES, YES, N_("so that the answer depends on it")},
};
/* clang-format on */

static_assert(COUNT_OF(marks) <= MOST_MARKS, "a mark_set has a bit for each mark");

const struct mark *mark_named(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (strlen(marks[i].name) == length && strncmp(marks[i].name, name, length) == 0)
            return &marks[i];
    abort();
}

bool mark_is_about_the_answer(const struct mark *mark) {
    return mark->measure >= M_UNTIL_EDGE || mark->measure == M_TURN_DECIDES;
}

void mark_set_add(struct mark_set *set, const struct mark *mark) {
    size_t index = (size_t)(mark - marks);
    set->bits[index / 64] |= (uint64_t)1 << index % 64;
}

struct mark_set marks_of(const struct measures *measures) {
    struct mark_set set = {0};
    for (const struct mark *mark = marks; mark < marks + COUNT_OF(marks); mark++) {
        int value = measures->of[mark->measure];
        if (mark->least <= value && value <= mark->most)
            mark_set_add(&set, mark);
    }
    return set;
}
