# Wrong: the turns are sorted while their times are still strings, so "10" comes before "8".
from collections import deque

n = int(input())
apples = {tuple(int(v) for v in input().split()) for _ in range(int(input()))}
pending = deque(sorted(input().split() for _ in range(int(input()))))

compass = [(0, 1), (1, 0), (0, -1), (-1, 0)]
snake = deque([(1, 1)])
facing = 0
time = 0
while True:
    time += 1
    head = tuple(p + q for p, q in zip(snake[0], compass[facing]))
    if head in snake or not all(1 <= v <= n for v in head):
        break
    snake.appendleft(head)
    if head in apples:
        apples.remove(head)
    else:
        snake.pop()
    if pending and int(pending[0][0]) == time:
        _, letter = pending.popleft()
        facing = (facing + (1 if letter == "D" else 3)) % 4
print(time)
