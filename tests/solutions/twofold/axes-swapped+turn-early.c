// Wrong twice: apples are read as column, row, and each turn comes before second X's move.
#include <stdio.h>

int seen[101][101], apple[101][101];
char turn[10002];

int main(void) {
    int n, m, x, y;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        scanf("%d %d", &x, &y);
        apple[y][x] = 1;
    }
    scanf("%d", &m);
    for (int i = 0; i < m; i++) {
        scanf("%d", &x);
        scanf(" %c", &turn[x]);
    }

    int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1}, d = 0, size = 1, t;
    x = y = seen[1][1] = 1;
    for (t = 1;; t++) {
        if (turn[t])
            d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
        x += dx[d];
        y += dy[d];
        if (x < 1 || y < 1 || x > n || y > n || seen[y][x] > t - size)
            break;
        if (!seen[y][x])
            size += apple[y][x];
        seen[y][x] = t + 1;
    }
    printf("%d\n", t);
    return 0;
}
