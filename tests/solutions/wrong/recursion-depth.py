# Wrong: one recursive call per second overflows the default limit in a game of 1,000 seconds.
def go(x, y, d, t):
    if not (0 <= x < n and 0 <= y < n) or graph[x][y] == 2:
        return t
    if graph[x][y] == 0:
        tx, ty = tails.pop(0)
        graph[tx][ty] = 0
    graph[x][y] = 2
    tails.append((x, y))
    d = (d + rotate.get(t, 0)) % 4
    return go(x + dx[d], y + dy[d], d, t + 1)


dx = (0, 1, 0, -1)
dy = (1, 0, -1, 0)
n = int(input())
graph = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 1
rotate = {}
for _ in range(int(input())):
    a, b = input().split()
    rotate[int(a)] = 1 if b == "D" else -1
graph[0][0] = 2
tails = [(0, 0)]
print(go(0, 1, 0, 1))
