// Wrong: (1,1) is marked on the board but never queued, so it stays deadly for the whole game.
#include <stdio.h>

enum { EMPTY, APPLE, BODY };

int board[102][102], rows[10200], cols[10200];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
char turn[10200];

int main(void) {
    int n, count, a, b;
    scanf("%d %d", &n, &count);
    for (int i = 0; i < count; i++) {
        scanf("%d %d", &a, &b);
        board[a][b] = APPLE;
    }
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &a);
        scanf(" %c", &turn[a]);
    }

    int r = 1, c = 1, d = 0, length = 1, front = 0, back = 0, t = 0;
    board[1][1] = BODY;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n || board[r][c] == BODY)
            break;
        if (board[r][c] == APPLE)
            length++;
        board[r][c] = BODY;
        rows[back] = r;
        cols[back++] = c;
        if (back - front > length) {
            board[rows[front]][cols[front]] = EMPTY;
            front++;
        }
        if (turn[t])
            d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", t);
    return 0;
}
