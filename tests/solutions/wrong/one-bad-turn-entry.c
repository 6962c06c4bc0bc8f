// Wrong: one entry of the turn table is mistyped; a left turn while heading up goes right.
#include <stdio.h>

enum { UP, DOWN, LEFT, RIGHT };
const int to_left[] = {[UP] = RIGHT, [DOWN] = RIGHT, [LEFT] = DOWN, [RIGHT] = UP};
const int to_right[] = {[UP] = RIGHT, [DOWN] = LEFT, [LEFT] = UP, [RIGHT] = DOWN};
const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int apple[101][101], leaves[101][101], used[101][101];
char key[10001];

int main(void) {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    while (m--) {
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &m);
    while (m--) {
        scanf("%d", &a);
        scanf(" %c", &key[a]);
    }

    int hy = 1, hx = 1, ty = 1, tx = 1, facing = RIGHT, t = 0;
    while (++t) {
        used[hy][hx] = 1;
        leaves[hy][hx] = facing;
        hy += dy[facing];
        hx += dx[facing];
        if (hy < 1 || hx < 1 || hy > n || hx > n || used[hy][hx])
            break;
        if (!apple[hy][hx]) {
            int way = leaves[ty][tx];
            used[ty][tx] = 0;
            ty += dy[way];
            tx += dx[way];
        }
        apple[hy][hx] = 0;
        if (key[t])
            facing = key[t] == 'L' ? to_left[facing] : to_right[facing];
    }
    printf("%d\n", t);
    return 0;
}
