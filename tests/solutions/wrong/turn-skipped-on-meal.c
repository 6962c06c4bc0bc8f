// Wrong: after a meal the loop goes straight to the next second, past that second's turn.
#include <stdio.h>

int arr[101][101], q[10001][2] = {{1, 1}}, first, last;
char dirs[10001];

int run(int n) {
    int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0}, d = 0;
    arr[1][1] = 9;
    for (int sec = 1;; sec++) {
        int nx = q[last][0] + dx[d], ny = q[last][1] + dy[d];
        if (nx < 1 || ny < 1 || nx > n || ny > n || arr[nx][ny] == 9)
            return sec;
        int was = arr[nx][ny];
        arr[nx][ny] = 9;
        last++;
        q[last][0] = nx;
        q[last][1] = ny;
        if (was == 1)
            continue;
        arr[q[first][0]][q[first][1]] = 0;
        first++;
        if (dirs[sec] == 'D')
            d = (d + 1) % 4;
        if (dirs[sec] == 'L')
            d = (d + 3) % 4;
    }
}

int main(void) {
    int n, k, l, u, v;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &u, &v);
        arr[u][v] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d", &u);
        scanf(" %c", &dirs[u]);
    }
    printf("%d\n", run(n));
    return 0;
}
