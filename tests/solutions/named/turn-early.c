// Wrong: turns at the start of second X instead of at its end.
#include <stdio.h>

int apple[102][102], sy[102] = {1}, sx[102] = {1}, len = 1;

int hits_body(int y, int x) {
    for (int i = 0; i < len; i++)
        if (sy[i] == y && sx[i] == x)
            return 1;
    return 0;
}

int main(void) {
    int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
    int n, k, l, y, x, at[100];
    char to[100];
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &y, &x);
        apple[y][x] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++)
        scanf("%d %c", at + i, to + i);

    int sec = 0, d = 0, idx = 0;
    while (++sec) {
        if (idx < l && at[idx] == sec)
            d = (d + (to[idx++] == 'D' ? 1 : 3)) % 4;
        y = sy[0] + dy[d];
        x = sx[0] + dx[d];
        if (y < 1 || x < 1 || y > n || x > n || hits_body(y, x))
            break;
        len += apple[y][x];
        apple[y][x] = 0;
        for (int i = len - 1; i > 0; i--) {
            sy[i] = sy[i - 1];
            sx[i] = sx[i - 1];
        }
        sy[0] = y;
        sx[0] = x;
    }
    printf("%d\n", sec);
    return 0;
}
