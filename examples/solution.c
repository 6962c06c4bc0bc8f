/* Problem 3190, Snake. This file stands alone and can be pasted into the judge. */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIZE = 100, MAX_SECOND = 10000 };
enum square { EMPTY, APPLE, SNAKE };

struct cell {
    int row, column;
};

/* Right, down, left, up: clockwise, so a right turn is the next heading. */
static const struct cell step[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

static int size;
static enum square board[MAX_SIZE + 1][MAX_SIZE + 1];
static char turn_after[MAX_SECOND + MAX_SIZE + 1]; /* The snake goes on after its last turn. */
static struct cell queue[MAX_SECOND + MAX_SIZE + 1];

static bool read_game(void) {
    int apples, turns;
    if (scanf("%d %d", &size, &apples) != 2)
        return false;
    for (int row, column; apples > 0 && scanf("%d %d", &row, &column) == 2; apples--)
        board[row][column] = APPLE;
    if (scanf("%d", &turns) != 1)
        return false;
    char letter;
    for (int second; turns > 0 && scanf("%d %c", &second, &letter) == 2; turns--)
        turn_after[second] = letter;
    return apples == 0 && turns == 0;
}

/* The body is queue[tail] to queue[second]: the head adds one cell in every second. */
static int play(void) {
    int tail = 0, heading = 0;
    queue[0] = (struct cell){1, 1};
    board[1][1] = SNAKE;

    for (int second = 1;; second++) {
        int row = queue[second - 1].row + step[heading].row;
        int column = queue[second - 1].column + step[heading].column;

        /* The bounds come before the board is read, and the tail has not moved yet. */
        if (row < 1 || row > size || column < 1 || column > size || board[row][column] == SNAKE)
            return second;

        if (board[row][column] != APPLE) {
            board[queue[tail].row][queue[tail].column] = EMPTY;
            tail++;
        }
        board[row][column] = SNAKE;
        queue[second] = (struct cell){row, column};

        /* A turn comes after the move of its second. */
        if (turn_after[second] != 0)
            heading = (heading + (turn_after[second] == 'D' ? 1 : 3)) % 4;
    }
}

int main(void) {
    if (!read_game())
        return 1;
    printf("%d\n", play());
    return 0;
}
