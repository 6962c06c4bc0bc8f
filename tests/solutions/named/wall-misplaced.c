// Wrong: the board is 1-based but the top wall is tested as if it were 0-based.
#include <stdio.h>
#include <string.h>

typedef struct {
    int row, col;
} Point;

Point snake[103] = {{1, 1}};
int n, length = 1, apple[102][102];
char turn[20001];

int deadly(Point p) {
    if (p.row < 0 || p.row > n || p.col < 1 || p.col > n)
        return 1;
    for (int i = 0; i < length; i++)
        if (snake[i].row == p.row && snake[i].col == p.col)
            return 1;
    return 0;
}

int main(void) {
    Point steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int count, a, b, d = 0, t = 1;
    scanf("%d %d", &n, &count);
    while (count--) {
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &count);
    while (count--) {
        scanf("%d", &a);
        scanf(" %c", &turn[a]);
    }
    for (;; t++) {
        Point next = {snake[0].row + steps[d].row, snake[0].col + steps[d].col};
        if (deadly(next))
            break;
        memmove(snake + 1, snake, length * sizeof(Point));
        snake[0] = next;
        length += apple[next.row][next.col];
        apple[next.row][next.col] = 0;
        if (turn[t])
            d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", t);
    return 0;
}
