// Wrong: apples are read as column, row.
#include <cstdio>
#include <queue>

int field[101][101];
char order[10001];
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int simulate(int n) {
    std::queue<std::pair<int, int>> body;
    body.push({1, 1});
    field[1][1] = -1;
    for (int t = 1, d = 0;; t++) {
        int x = body.back().first + dx[d], y = body.back().second + dy[d];
        if (x <= 0 || y <= 0 || x > n || y > n || field[y][x] < 0)
            return t;
        body.push({x, y});
        if (field[y][x] == 0) {
            auto [tx, ty] = body.front();
            field[ty][tx] = 0;
            body.pop();
        }
        field[y][x] = -1;
        if (order[t])
            d = (d + (order[t] == 'L' ? 3 : 1)) & 3;
    }
}

int main() {
    int n, m, x, y;
    scanf("%d %d", &n, &m);
    while (m--) {
        scanf("%d %d", &x, &y);
        field[y][x] = 1;
    }
    scanf("%d", &m);
    while (m--) {
        scanf("%d", &x);
        scanf(" %c", order + x);
    }
    printf("%d\n", simulate(n));
}
