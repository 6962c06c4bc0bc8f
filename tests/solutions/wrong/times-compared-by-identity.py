# Wrong: compares times with "is", which holds only for the small integers up to 256.
from collections import deque


def simulate(n, board, turns):
    offsets = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    snake = deque([(0, 0)])
    heading = clock = 0
    while True:
        clock += 1
        i, j = snake[-1][0] + offsets[heading][0], snake[-1][1] + offsets[heading][1]
        if i in (-1, n) or j in (-1, n) or (i, j) in snake:
            return clock
        snake.append((i, j))
        if not board.pop((i + 1, j + 1), False):
            snake.popleft()
        if turns and turns[0][0] is clock:
            heading = (heading + turns.popleft()[1]) % 4


n = int(input())
board = {tuple(map(int, input().split())): True for _ in range(int(input()))}
turns = deque()
for _ in range(int(input())):
    x, c = input().split()
    turns.append((int(x), 1 if c == "D" else -1))
print(simulate(n, board, turns))
