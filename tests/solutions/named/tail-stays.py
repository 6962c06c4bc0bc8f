# Wrong: the tail's cell is never freed, so every cell the snake has been on stays deadly.
from collections import deque

n = int(input())
board = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r][c] = 1
turns = {}
for _ in range(int(input())):
    x, letter = input().split()
    turns[int(x)] = letter

r, c, dr, dc = 1, 1, 0, 1
body = deque([(r, c)])
board[r][c] = 2
time = 0
while True:
    time += 1
    r, c = r + dr, c + dc
    if not (1 <= r <= n and 1 <= c <= n) or board[r][c] == 2:
        break
    if board[r][c] != 1:
        body.popleft()
    board[r][c] = 2
    body.append((r, c))
    if time in turns:
        dr, dc = (dc, -dr) if turns[time] == "D" else (-dc, dr)
print(time)
