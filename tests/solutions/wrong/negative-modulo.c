// Wrong: the heading is (net turns + 4) % 4, which goes negative once the left turns lead by five.
#include <stdio.h>

int board[102][102], body[10001], delta[10001];

int main(void) {
    int n, m, r, c;
    char letter;
    scanf("%d %d", &n, &m);
    while (m--) {
        scanf("%d %d", &r, &c);
        board[r][c] = 1;
    }
    scanf("%d", &m);
    while (m--) {
        scanf("%d %c", &r, &letter);
        delta[r] = letter == 'L' ? -1 : 1;
    }

    int net = 0, tail = 0, clock = 0;
    r = c = 1;
    board[1][1] = 2;
    body[0] = 1001;
    while (1) {
        switch ((net + 4) % 4) {
        case 0:
            c++;
            break;
        case 1:
            r++;
            break;
        case 2:
            c--;
            break;
        default:
            r--;
        }
        clock++;
        if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 2)
            break;
        if (board[r][c] == 0) {
            board[body[tail] / 1000][body[tail] % 1000] = 0;
            tail++;
        }
        board[r][c] = 2;
        body[clock] = r * 1000 + c;
        net += delta[clock];
    }
    printf("%d\n", clock);
    return 0;
}
