# Wrong: reads at most four digits of a time, so a turn at 10,000 is made at 1,000.
import re
from collections import deque

n = int(input())
apples = {tuple(map(int, re.findall(r"\d+", input()))) for _ in range(int(input()))}
right_turn = {}
for _ in range(int(input())):
    text = input()
    right_turn[int(re.match(r"\d{1,4}", text).group())] = "D" in text

inside = range(1, n + 1)
snake = deque([(1, 1)])
south, east = 0, 1
answer = 0
while True:
    answer += 1
    row, col = snake[0][0] + south, snake[0][1] + east
    if row not in inside or col not in inside or (row, col) in snake:
        break
    snake.appendleft((row, col))
    try:
        apples.remove((row, col))
    except KeyError:
        snake.pop()
    if answer in right_turn:
        south, east = (east, -south) if right_turn[answer] else (-east, south)
print(answer)
