// Wrong: the first move is made before the loop, and a turn in second 1 is never looked up.
#include <iostream>
#include <list>
#include <vector>
using namespace std;

struct Cell {
    int r, c;
};

int main() {
    int n, count;
    cin >> n >> count;
    vector<vector<char>> board(n + 1, vector<char>(n + 1, '.'));
    for (int r, c; count-- && cin >> r >> c;)
        board[r][c] = 'A';
    vector<char> turn(10001);
    cin >> count;
    for (int x; count-- && cin >> x;)
        cin >> turn[x];

    list<Cell> snake{{1, 2}};
    if (board[1][2] == 'A')
        snake.push_back({1, 1});
    for (Cell part : snake)
        board[part.r][part.c] = 'S';
    Cell step{0, 1};
    int second = 2;
    for (;; second++) {
        Cell head{snake.front().r + step.r, snake.front().c + step.c};
        if (head.r < 1 || head.c < 1 || head.r > n || head.c > n)
            break;
        char &target = board[head.r][head.c];
        if (target == 'S')
            break;
        if (target == '.') {
            board[snake.back().r][snake.back().c] = '.';
            snake.pop_back();
        }
        target = 'S';
        snake.push_front(head);
        if (turn[second] == 'D')
            step = {step.c, -step.r};
        if (turn[second] == 'L')
            step = {-step.c, step.r};
    }
    cout << second << endl;
}
