# Wrong: the deque holds at most N cells, as if a snake could not be longer than the board is wide.
from collections import defaultdict, deque

N = int(input())
food = defaultdict(bool)
for _ in range(int(input())):
    r, c = input().split()
    food[int(r), int(c)] = True
spin = defaultdict(int)
for _ in range(int(input())):
    x, letter = input().split()
    spin[int(x)] = {"L": -1, "D": 1}[letter]

body = deque([(1, 1)], maxlen=N)
r, c, way, ticks = 1, 2, 0, 1
while 0 < r <= N and 0 < c <= N and (r, c) not in body:
    if food[r, c]:
        food[r, c] = False
    else:
        body.popleft()
    body.append((r, c))
    way = (way + spin[ticks]) % 4
    r += (0, 1, 0, -1)[way]
    c += (1, 0, -1, 0)[way]
    ticks += 1
print(ticks)
