// Wrong: apples are keyed by row * 10 + column, which is ambiguous on boards wider than 10.
#include <cstdio>
#include <unordered_set>
#include <vector>
using namespace std;

int main() {
    int n, m, row, col;
    unordered_set<int> apples;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        scanf("%d %d", &row, &col);
        apples.insert(row * 10 + col);
    }
    scanf("%d", &m);
    vector<pair<int, char>> turns(m);
    for (auto &[when, side] : turns)
        scanf("%d %c", &when, &side);

    vector<vector<int>> last(n + 1, vector<int>(n + 1, -1000));
    auto next = turns.begin();
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, d = 0, length = 1, t = 0;
    row = col = 1;
    do {
        last[row][col] = t;
        length += apples.erase(row * 10 + col);
        if (next != turns.end() && next->first == t) {
            d = (d + (next->second == 'L' ? 3 : 1)) % 4;
            ++next;
        }
        row += dr[d];
        col += dc[d];
        t++;
    } while (row > 0 && col > 0 && row <= n && col <= n && last[row][col] < t - length);
    printf("%d\n", t);
}
