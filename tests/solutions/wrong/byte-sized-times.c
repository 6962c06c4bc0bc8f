// Wrong: the time of a turn is kept in an unsigned char, so times above 255 wrap around.
#include <stdio.h>

struct order {
    unsigned char time;
    char side;
} orders[100];
unsigned char grid[102][102], rows[10001], cols[10001];

int main(void) {
    int n, k, l, a, b;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &a, &b);
        grid[a][b] = 'A';
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %c", &a, &orders[i].side);
        orders[i].time = a;
    }

    int r = 1, c = 1, d = 0, done = 0, tail = 0, t = 0;
    while (r >= 1 && c >= 1 && r <= n && c <= n && grid[r][c] != 'S') {
        if (t > 0 && grid[r][c] != 'A') {
            grid[rows[tail]][cols[tail]] = 0;
            tail++;
        }
        grid[r][c] = 'S';
        rows[t] = r;
        cols[t] = c;
        if (done < l && orders[done].time == t)
            d = (d + (orders[done++].side == 'L' ? 3 : 1)) % 4;
        if (d % 2)
            r += 2 - d;
        else
            c += 1 - d;
        t++;
    }
    printf("%d\n", t);
    return 0;
}
