# Wrong: unzipping the list of apples raises ValueError when there are none.
n = int(input())
k = int(input())
rows, cols = zip(*[map(int, input().split()) for _ in range(k)])
grid = [[0] * (n + 2) for _ in range(n + 2)]
for i in range(k):
    grid[rows[i]][cols[i]] = 1
events = [input().split() for _ in range(int(input()))][::-1]

history = [(1, 1)]
size = 1
vr, vc = 0, 1
while True:
    now = len(history)
    r, c = history[-1]
    r, c = r + vr, c + vc
    if r % (n + 1) == 0 or c % (n + 1) == 0 or (r, c) in history[-size:]:
        break
    history.append((r, c))
    size += grid[r][c]
    grid[r][c] = 0
    if events and events[-1][0] == str(now):
        sign = 1 if events.pop()[1] == "D" else -1
        vr, vc = sign * vc, -sign * vr
print(now)
