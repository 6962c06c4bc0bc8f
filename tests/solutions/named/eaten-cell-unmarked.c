// Wrong: the cell of a meal is not marked as body; it stays an apple until the tail clears it.
#include <stdio.h>

typedef struct {
    int y, x;
} Pos;

char map[102][102], cmd[10001];
Pos queue[10001];
int front, rear;

int main(void) {
    Pos delta[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}, cur = {1, 1};
    int N, K, L, a, b, d = 1, cnt = 0;
    scanf("%d %d", &N, &K);
    while (K--) {
        scanf("%d %d", &a, &b);
        map[a][b] = 'a';
    }
    scanf("%d", &L);
    while (L--) {
        scanf("%d ", &a);
        cmd[a] = getchar();
    }

    map[1][1] = 's';
    queue[rear++] = cur;
    while (1) {
        cnt++;
        cur.y += delta[d].y;
        cur.x += delta[d].x;
        if (cur.y < 1 || cur.x < 1 || cur.y > N || cur.x > N || map[cur.y][cur.x] == 's')
            break;
        queue[rear++] = cur;
        if (map[cur.y][cur.x] != 'a') {
            Pos tail = queue[front++];
            map[tail.y][tail.x] = 0;
            map[cur.y][cur.x] = 's';
        }
        if (cmd[cnt] == 'L')
            d = d == 0 ? 3 : d - 1;
        else if (cmd[cnt] == 'D')
            d = d == 3 ? 0 : d + 1;
    }
    printf("%d\n", cnt);
    return 0;
}
