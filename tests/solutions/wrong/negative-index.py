# Wrong: relies on IndexError to find the walls, but a negative index wraps to the far side.
from collections import deque

n = int(input())
field = [[" "] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    field[r - 1][c - 1] = "a"
turns = {int(x): side for x, side in (input().split() for _ in range(int(input())))}

ways = deque([(0, 1), (-1, 0), (0, -1), (1, 0)])
body = deque([(0, 0)])
field[0][0] = "s"
t = 0
while True:
    t += 1
    r, c = body[-1][0] + ways[0][0], body[-1][1] + ways[0][1]
    try:
        found = field[r][c]
    except IndexError:
        break
    if found == "s":
        break
    field[r][c] = "s"
    body.append((r, c))
    if found != "a":
        r, c = body.popleft()
        field[r][c] = " "
    if t in turns:
        ways.rotate(1 if turns[t] == "D" else -1)
print(t)
