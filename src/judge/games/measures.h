/* A game, measured second by second. The marks in marks.c are ranges of these measures. */
#ifndef JUDGE_GAMES_MEASURES_H
#define JUDGE_GAMES_MEASURES_H

#include "judge/games/legal.h"

/* A measure that does not apply to a second is NONE there. One that asks "whether" is 0 or 1. */
enum { NONE = -1000000 };

enum measure {
    /* The input. */
    M_SIZE,
    M_APPLES,
    M_TURNS,
    M_LAST_TIME,

    /* The move. The length is the snake's before it. */
    M_SECOND,
    M_ROW,
    M_COLUMN,
    M_GREATER_COORDINATE,
    M_HEADING,
    M_LENGTH,
    M_CAUSE, /* In the last second. */
    M_FREE_CELLS,
    M_LENGTH_IN_SIDES,
    M_TIME_IN_AREAS,
    M_RIM_UNVISITED,

    /* The cell that is entered. */
    M_GAP,   /* The time since the last visit. */
    M_SLACK, /* The gap less the length: 0 bites the tail, and 1 misses it by one. */
    M_SAFE_RETURN,
    M_VISITS,
    M_HAD_APPLE,
    M_HAD_TURN,
    M_IS_START,
    M_START_STILL_TAIL,
    M_IS_CORNER,
    M_OFF_DIAGONAL,
    M_RETRACED, /* Whether the head has been back to every cell that it lay on at its last meal. */

    /* What lies on a cell that a careless key would confuse with it: an enum square. */
    M_MIRROR_TWIN,
    M_JOINED_TWIN,
    M_TENS_TWIN,
    M_WRAPPED_TWIN,

    /* The meal. */
    M_APPLE_NUMBER,
    M_APPLES_LISTED_LATER,
    M_SINCE_MEAL,

    /* The turn that follows. */
    M_TURN_SIDE,
    M_TURN_NUMBER,
    M_TURN_DECIDES, /* Whether both dropping it and mirroring it change the answer. */
    M_TURN_IS_LISTED,
    M_SINCE_TURN,
    M_TURNS_LEFT,
    M_WINDING, /* Right turns less left turns. */

    /* The tail: the way it goes, and for each heading whether other body lies there. */
    M_TAIL_HEADING,
    M_TOUCH,

    /* Knife edges. */
    M_UNTIL_EDGE = M_TOUCH + HEADING_COUNT,
    M_BEFORE_MISS,
    M_BEFORE_TAIL_BITE,

    MEASURE_COUNT
};

struct measures {
    int of[MEASURE_COUNT];
};

/* The measures of each second from 1 to the answer. The caller frees them. */
struct measures *measure_game(const struct legal_game *game);

#endif
