// Wrong: a turn with a four-digit time fills the line buffer. Its newline is then read as a
// line of its own, and a turn at the end of the list is lost.
#include <stdio.h>

int free_at[101][101], apples[101][101], bend[10001];

int main(void) {
    int n, k, l, r, c;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &r, &c);
        apples[r][c] = 1;
    }
    scanf("%d\n", &l);
    for (int i = 0; i < l; i++) {
        char line[7], side;
        int x;
        if (fgets(line, sizeof line, stdin) && sscanf(line, "%d %c", &x, &side) == 2)
            bend[x] = side == 'D' ? 1 : 3;
    }

    const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    int tail_moves = 0, d = 1, t = 1;
    r = c = free_at[1][1] = 1;
    for (;; t++) {
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n || free_at[r][c] > tail_moves)
            break;
        free_at[r][c] = t + 1;
        if (apples[r][c])
            apples[r][c] = 0;
        else
            tail_moves++;
        d = (d + bend[t]) % 4;
    }
    printf("%d\n", t);
    return 0;
}
