// Wrong: apples are stored from index 1 but searched only below index 100.
#include <stdio.h>

#define MAX 100
int apple_y[MAX + 1], apple_x[MAX + 1], entered[MAX + 1][MAX + 1], change[10001];

int eat(int y, int x) {
    for (int i = 1; i < MAX; i++) {
        if (apple_y[i] == y && apple_x[i] == x) {
            apple_y[i] = 0;
            return 1;
        }
    }
    return 0;
}

int main(void) {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= k; i++)
        scanf("%d %d", &apple_y[i], &apple_x[i]);
    scanf("%d", &l);
    for (int i = 1; i <= l; i++) {
        int when;
        char side;
        scanf("%d %c", &when, &side);
        change[when] = side == 'D' ? 1 : -1;
    }

    int y = 1, x = 1, vy = 0, vx = 1, size = 1, t = 0;
    while (y >= 1 && y <= n && x >= 1 && x <= n && (t == 0 || entered[y][x] <= t - size)) {
        entered[y][x] = t + 1;
        size += eat(y, x);
        if (change[t]) {
            int old = vy;
            vy = change[t] * vx;
            vx = -change[t] * old;
        }
        y += vy;
        x += vx;
        t++;
    }
    printf("%d\n", t);
    return 0;
}
