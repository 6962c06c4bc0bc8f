// Right: a grid for look-ups and a ring buffer for the body.
#include <stdio.h>

#define RING 128
enum { EMPTY, APPLE, SNAKE };

int grid[102][102], ring_row[RING], ring_col[RING];
char turn_at[10001];

int main(void) {
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    int n, count, a, b;
    scanf("%d %d", &n, &count);
    while (count--) {
        scanf("%d %d", &a, &b);
        grid[a][b] = APPLE;
    }
    scanf("%d", &count);
    while (count--) {
        scanf("%d", &a);
        scanf(" %c", &turn_at[a]);
    }

    int head = 0, tail = 0, dir = 0, second;
    ring_row[0] = ring_col[0] = 1;
    grid[1][1] = SNAKE;
    for (second = 1;; second++) {
        int r = ring_row[head] + dr[dir], c = ring_col[head] + dc[dir];
        if (r < 1 || r > n || c < 1 || c > n || grid[r][c] == SNAKE)
            break;
        if (grid[r][c] != APPLE) {
            grid[ring_row[tail]][ring_col[tail]] = EMPTY;
            tail = (tail + 1) % RING;
        }
        head = (head + 1) % RING;
        ring_row[head] = r;
        ring_col[head] = c;
        grid[r][c] = SNAKE;
        if (turn_at[second])
            dir = (dir + (turn_at[second] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", second);
    return 0;
}
