// Wrong: skips the four newest segments as out of reach, but the fourth can be bitten.
#include <stdio.h>

int main(void) {
    static int x[10002] = {1}, y[10002] = {1}, has_apple[102][102];
    static char order[10002];
    int n, cnt, p, q;
    scanf("%d %d", &n, &cnt);
    for (int i = 0; i < cnt; i++) {
        scanf("%d %d", &p, &q);
        has_apple[p][q] = 1;
    }
    scanf("%d", &cnt);
    for (int i = 0; i < cnt; i++) {
        scanf("%d", &p);
        scanf(" %c", &order[p]);
    }

    int angle = 0, len = 1, t = 0, over = 0;
    while (!over) {
        t++;
        x[t] = x[t - 1] + (angle == 0) - (angle == 180);
        y[t] = y[t - 1] + (angle == 90) - (angle == 270);
        over = x[t] < 1 || y[t] < 1 || x[t] > n || y[t] > n;
        for (int back = 5; back <= len; back++)
            if (x[t - back] == x[t] && y[t - back] == y[t])
                over = 1;
        len += has_apple[y[t]][x[t]];
        has_apple[y[t]][x[t]] = 0;
        if (order[t])
            angle = (angle + (order[t] == 'D' ? 90 : 270)) % 360;
    }
    printf("%d\n", t);
    return 0;
}
