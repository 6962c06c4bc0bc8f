# Wrong: the clock ticks after the turn is looked up, so every turn comes a second late.
from collections import deque

n = int(input())
area = [["#"] * (n + 2)] + [["#"] + ["."] * n + ["#"] for _ in range(n)] + [["#"] * (n + 2)]
for _ in range(int(input())):
    i, j = map(int, input().split())
    area[i][j] = "@"
change = [""] * 10001
for _ in range(int(input())):
    when, side = input().split()
    change[int(when)] = side

i, j, di, dj = 1, 1, 0, 1
area[1][1] = "#"
trail = deque([(1, 1)])
time = 0
while area[i + di][j + dj] != "#":
    i, j = i + di, j + dj
    if area[i][j] == ".":
        ti, tj = trail.popleft()
        area[ti][tj] = "."
    area[i][j] = "#"
    trail.append((i, j))
    if time <= 10000 and change[time]:
        di, dj = (dj, -di) if change[time] == "D" else (-dj, di)
    time += 1
print(time + 1)
