// Wrong: the ring has 100 slots, but a snake that has eaten 100 apples is 101 cells long.
#include <stdio.h>

#define SLOTS 100
struct cell {
    int r, c;
} ring[SLOTS];
char apple[101][101], taken[101][101], turn[10001];

int main(void) {
    int n, count, a, b;
    scanf("%d %d", &n, &count);
    for (; count; count--) {
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    for (scanf("%d", &count); count; count--) {
        scanf("%d", &a);
        scanf(" %c", &turn[a]);
    }

    struct cell head = {1, 1}, v = {0, 1};
    int oldest = 0, t = 0;
    do {
        taken[head.r][head.c] = 1;
        ring[t % SLOTS] = head;
        if (turn[t] == 'D')
            v = (struct cell){v.c, -v.r};
        if (turn[t] == 'L')
            v = (struct cell){-v.c, v.r};
        t++;
        head.r += v.r;
        head.c += v.c;
        if (head.r < 1 || head.c < 1 || head.r > n || head.c > n || taken[head.r][head.c])
            break;
        if (!apple[head.r][head.c]) {
            taken[ring[oldest].r][ring[oldest].c] = 0;
            oldest = (oldest + 1) % SLOTS;
        }
        apple[head.r][head.c] = 0;
    } while (1);
    printf("%d\n", t);
    return 0;
}
