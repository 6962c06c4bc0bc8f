/* A solution with one mistake, for trying `baem check`. Can you spot it before baem does? */
#include <stdio.h>

static const int row_step[4] = {0, 1, 0, -1}, column_step[4] = {1, 0, -1, 0};
static int apple[102][102], body[102][102], rows[10201], columns[10201];
static char turn[10201];

int main(void) {
    int size, count, row, column, time;
    if (scanf("%d %d", &size, &count) != 2)
        return 1;
    while (count-- > 0 && scanf("%d %d", &row, &column) == 2)
        apple[row][column] = 1;
    if (scanf("%d", &count) != 1)
        return 1;
    for (char letter; count-- > 0 && scanf("%d %c", &time, &letter) == 2;)
        turn[time] = letter;

    int tail = 0, heading = 0;
    row = column = rows[0] = columns[0] = body[1][1] = 1;
    for (time = 1;; time++) {
        row = rows[time] = row + row_step[heading];
        column = columns[time] = column + column_step[heading];
        if (row < 1 || row > size || column < 1 || column > size)
            break;
        if (!apple[row][column]) {
            body[rows[tail]][columns[tail]] = 0;
            tail++;
        }
        if (body[row][column])
            break;
        body[row][column] = 1;
        apple[row][column] = 0;
        if (turn[time])
            heading = (heading + (turn[time] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", time);
    return 0;
}
