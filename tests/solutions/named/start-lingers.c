// Wrong: the start cell is stamped 1 like the cell after it, so it stays deadly just as long.
#include <stdio.h>

int stamp[101][101], food[101][101], rotate[10001];

int main(void) {
    int n, m, p, q;
    char word[4];
    scanf("%d", &n);
    for (scanf("%d", &m); m > 0; m--) {
        scanf("%d %d", &p, &q);
        food[p][q] = 1;
    }
    for (scanf("%d", &m); m > 0; m--) {
        scanf("%d %3s", &p, word);
        rotate[p] = word[0] == 'L' ? 3 : 1;
    }

    int i = 1, j = 1, way = 0, length = 1, now = 0;
    stamp[1][1] = 1;
    for (;;) {
        now++;
        i += (way == 1) - (way == 3);
        j += (way == 0) - (way == 2);
        if (i == 0 || j == 0 || i > n || j > n)
            break;
        if (stamp[i][j] && stamp[i][j] >= now - length)
            break;
        stamp[i][j] = now;
        length += food[i][j];
        food[i][j] = 0;
        way = (way + rotate[now]) % 4;
    }
    printf("%d\n", now);
    return 0;
}
