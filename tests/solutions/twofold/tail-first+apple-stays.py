# Wrong twice: the tail moves before the collision test, and apples are never removed.
from collections import deque

n = int(input())
apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = -1 if letter == "L" else 1

steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
worm = deque([(1, 1)])
r = c = 1
d = elapsed = 0
while True:
    elapsed += 1
    r, c = r + steps[d][0], c + steps[d][1]
    if min(r, c) < 1 or max(r, c) > n:
        break
    if (r, c) not in apples:
        worm.popleft()
    if (r, c) in worm:
        break
    worm.append((r, c))
    d = (d + turns.get(elapsed, 0)) % 4
print(elapsed)
