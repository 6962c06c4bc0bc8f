// Answers correctly, but only by luck: it reads the board outside its bounds at a wall.
#include <stdio.h>

int board[100][100];
int path_row[10001], path_column[10001];
char turns[10001];

int main(void) {
    int step_row[4] = {0, 1, 0, -1}, step_column[4] = {1, 0, -1, 0};
    int n, k, l, x, y;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &y, &x);
        board[y - 1][x - 1] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d", &x);
        scanf(" %c", &turns[x]);
    }

    int row = 0, column = 0, heading = 0, tail = 0, time = 0;
    board[0][0] = 2;
    while (1) {
        time++;
        row += step_row[heading];
        column += step_column[heading];
        int cell = board[row][column]; // reads before the bounds test
        if (cell == 2 || row < 0 || row >= n || column < 0 || column >= n)
            break;
        board[row][column] = 2;
        path_row[time] = row;
        path_column[time] = column;
        if (cell == 0) {
            board[path_row[tail]][path_column[tail]] = 0;
            tail++;
        }
        if (turns[time] == 'D')
            heading = (heading + 1) % 4;
        if (turns[time] == 'L')
            heading = (heading + 3) % 4;
    }
    printf("%d\n", time);
    return 0;
}
