// Right: the body is a deque that is searched on every move.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <set>
using namespace std;

int main() {
    int n, k, l;
    cin >> n >> k;
    set<pair<int, int>> apples;
    for (int i = 0, y, x; i < k; i++) {
        cin >> y >> x;
        apples.insert({y, x});
    }
    cin >> l;
    map<int, char> turns;
    for (int i = 0, t; i < l; i++) {
        cin >> t;
        cin >> turns[t];
    }

    deque<pair<int, int>> snake{{1, 1}};
    int dy = 0, dx = 1, elapsed = 0;
    while (true) {
        elapsed++;
        pair<int, int> next{snake.front().first + dy, snake.front().second + dx};
        if (min(next.first, next.second) < 1 || max(next.first, next.second) > n)
            break;
        if (find(snake.begin(), snake.end(), next) != snake.end())
            break;
        snake.push_front(next);
        if (!apples.erase(next))
            snake.pop_back();
        if (turns.count(elapsed)) {
            swap(dy, dx);
            if (turns[elapsed] == 'D')
                dx = -dx;
            else
                dy = -dy;
        }
    }
    cout << elapsed << '\n';
}
