// Wrong: counts only the seconds survived, so it prints one second less.
#include <stdio.h>

int apple[101][101], ys[10200], xs[10200], when[100];
char which[100];

int main(void) {
    int n, k, l, y, x;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &y, &x);
        apple[y][x] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++)
        scanf("%d %c", &when[i], &which[i]);

    int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
    int dir = 0, next = 0, tail = 0, seconds = 0;
    ys[0] = xs[0] = 1;
    while (1) {
        y = ys[seconds] + dy[dir];
        x = xs[seconds] + dx[dir];
        int dead = y < 1 || y > n || x < 1 || x > n;
        for (int i = tail; i <= seconds; i++)
            if (ys[i] == y && xs[i] == x)
                dead = 1;
        if (dead)
            break;
        seconds++;
        ys[seconds] = y;
        xs[seconds] = x;
        if (apple[y][x])
            apple[y][x] = 0;
        else
            tail++;
        if (next < l && when[next] == seconds)
            dir = (dir + (which[next++] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", seconds);
    return 0;
}
