// Wrong twice: the tail's cell is safe to enter, and apples are read as column, row.
#include <stdio.h>

#define W 128
char apple[W * W], body[W * W], key[10001];
int trail[10001];

int main(void) {
    int n, k, l, x, y, step[4] = {1, W, -1, -W};
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &x, &y);
        apple[y * W + x] = 1;
    }
    scanf("%d", &l);
    while (l--) {
        scanf("%d", &x);
        scanf(" %c", key + x);
    }

    int pos = W + 1, d = 0, tail = 0, t = 0;
    while (!body[pos] && pos / W >= 1 && pos / W <= n && pos % W >= 1 && pos % W <= n) {
        body[pos] = 1;
        trail[t] = pos;
        if (key[t])
            d = (d + (key[t] == 'L' ? 3 : 1)) % 4;
        pos += step[d];
        t++;
        if (apple[pos])
            apple[pos] = 0;
        else
            body[trail[tail++]] = 0;
    }
    printf("%d\n", t);
    return 0;
}
