# Wrong: the start cell is in the queue but is not marked on the board.
import sys
from collections import deque

read = sys.stdin.readline
N = int(read())
board = [[0] * N for _ in range(N)]
for _ in range(int(read())):
    a, b = map(int, read().split())
    board[a - 1][b - 1] = 1
orders = deque(read().split() for _ in range(int(read())))

directions = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
queue = deque([(0, 0)])
x = y = answer = 0
while True:
    answer += 1
    x += directions[0][0]
    y += directions[0][1]
    if x < 0 or y < 0 or x >= N or y >= N or board[x][y] == 2:
        break
    if board[x][y] == 0:
        px, py = queue.popleft()
        board[px][py] = 0
    board[x][y] = 2
    queue.append((x, y))
    if orders and int(orders[0][0]) == answer:
        directions.rotate(1 if orders.popleft()[1] == "L" else -1)
print(answer)
