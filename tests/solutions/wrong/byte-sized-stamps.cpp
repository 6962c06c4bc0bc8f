// Wrong: visit times are kept modulo 256, so a cell left long ago can look like part of the body.
#include <cstdint>
#include <cstdio>

struct Square {
    bool apple, visited;
    uint8_t stamp;
};
static Square squares[101][101];
static char sides[10001];

static int play(int n) {
    int y = 1, x = 1, dy = 0, dx = 1, length = 1;
    squares[1][1].visited = true;
    for (int now = 1;; ++now) {
        y += dy;
        x += dx;
        if (y < 1 || n < y || x < 1 || n < x)
            return now;
        Square &here = squares[y][x];
        uint8_t age = now - here.stamp;
        if (here.visited && age <= length)
            return now;
        length += here.apple;
        here = {false, true, static_cast<uint8_t>(now)};
        if (sides[now]) {
            int sign = sides[now] == 'D' ? 1 : -1, old = dy;
            dy = sign * dx;
            dx = -sign * old;
        }
    }
}

int main() {
    int n, count, a, b;
    for (scanf("%d %d", &n, &count); count > 0; --count) {
        scanf("%d %d", &a, &b);
        squares[a][b].apple = true;
    }
    for (scanf("%d", &count); count > 0; --count) {
        scanf("%d", &a);
        scanf(" %c", &sides[a]);
    }
    printf("%d\n", play(n));
}
