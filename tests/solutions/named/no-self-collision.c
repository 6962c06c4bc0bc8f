// Wrong: only the walls end the game; the body is never deadly.
#include <stdio.h>

int main(void) {
    int n, k, l, when[100];
    char side[100];
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++)
        scanf("%*d %*d");
    scanf("%d", &l);
    for (int i = 0; i < l; i++)
        scanf("%d %c", &when[i], &side[i]);

    int x = 1, y = 1, vx = 1, vy = 0, next = 0, t = 0;
    while (x >= 1 && x <= n && y >= 1 && y <= n) {
        x += vx;
        y += vy;
        t++;
        if (next < l && when[next] == t) {
            int old = vx;
            vx = side[next] == 'D' ? -vy : vy;
            vy = side[next] == 'D' ? old : -old;
            next++;
        }
    }
    printf("%d\n", t);
    return 0;
}
