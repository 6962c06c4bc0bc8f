// Wrong: rows are 100 cells wide with no room for the walls, so on the largest board the last
// column is also the left wall of the next row.
#include <stdio.h>

#define AT(r, c) board[(r)*100 + (c)]
enum { FLOOR, FRUIT, BLOCKED };
int board[11000], *body[10001], turn[10001];

int main(void) {
    int n, k, l, r, c;
    char side[2];
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &r, &c);
        AT(r, c) = FRUIT;
    }
    for (int i = 1; i <= n; i++)
        AT(0, i) = AT(n + 1, i) = AT(i, 0) = AT(i, n + 1) = BLOCKED;
    scanf("%d", &l);
    while (l--) {
        scanf("%d %1s", &r, side);
        turn[r] = *side == 'L' ? 3 : 1;
    }

    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, d = 0, tail = 0, t;
    body[0] = &AT(1, 1);
    AT(1, 1) = BLOCKED;
    for (t = 1, r = 1, c = 2; AT(r, c) != BLOCKED; t++) {
        if (AT(r, c) == FLOOR)
            *body[tail++] = FLOOR;
        AT(r, c) = BLOCKED;
        body[t] = &AT(r, c);
        d = (d + turn[t]) % 4;
        r += dr[d];
        c += dc[d];
    }
    printf("%d\n", t);
    return 0;
}
