// Wrong: cells are numbered r * N + c and the test for the right wall can never be true, so the
// snake comes back in on the next row.
#include <cstdio>
#include <queue>

int state[10000], rotation[30000];

int main() {
    int n, k, l, a, b;
    char side;
    std::scanf("%d %d", &n, &k);
    while (k-- && std::scanf("%d %d", &a, &b))
        state[(a - 1) * n + b - 1] = 1;
    std::scanf("%d", &l);
    while (l-- && std::scanf("%d %c", &a, &side))
        rotation[a] = side == 'D' ? 1 : 3;

    const int jump[] = {1, n, -1, -n};
    std::queue<int> body;
    body.push(0);
    state[0] = 2;
    int dir = 0, time = 0;
    while (true) {
        time++;
        if (dir == 2 && body.back() % n == 0)
            break;
        int pos = body.back() + jump[dir];
        if (pos < 0 || pos >= n * n || pos % n >= n || state[pos] == 2)
            break;
        body.push(pos);
        if (state[pos] == 0) {
            state[body.front()] = 0;
            body.pop();
        }
        state[pos] = 2;
        dir = (dir + rotation[time]) % 4;
    }
    std::printf("%d\n", time);
}
