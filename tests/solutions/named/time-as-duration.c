// Wrong: X is taken as the seconds since the previous turn.
#include <stdio.h>

int n, cell[101][101], qr[10001] = {1}, qc[10001] = {1}, head, tail;

int advance(int dir) {
    static const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    int r = qr[head] + dr[dir], c = qc[head] + dc[dir];
    if (r < 1 || c < 1 || r > n || c > n || cell[r][c] == 1)
        return 0;
    if (cell[r][c] != 2) {
        cell[qr[tail]][qc[tail]] = 0;
        tail++;
    }
    cell[r][c] = 1;
    head++;
    qr[head] = r;
    qc[head] = c;
    return 1;
}

int main(void) {
    int count, r, c, dir = 0, alive = 1;
    scanf("%d %d", &n, &count);
    while (count--) {
        scanf("%d %d", &r, &c);
        cell[r][c] = 2;
    }
    cell[1][1] = 1;
    scanf("%d", &count);
    while (count-- && alive) {
        int steps;
        char side;
        scanf("%d %c", &steps, &side);
        while (steps-- && alive)
            alive = advance(dir);
        dir = (dir + (side == 'L' ? 3 : 1)) % 4;
    }
    while (alive)
        alive = advance(dir);
    printf("%d\n", head + 1);
    return 0;
}
