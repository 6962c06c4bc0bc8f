# Wrong: the guard against running off the list of turns is one too tight, so the last is ignored.
from collections import deque

n = int(input())
apple = set(tuple(map(int, input().split())) for _ in range(int(input())))
times, sides = [], []
for _ in range(int(input())):
    x, c = input().split()
    times.append(int(x))
    sides.append(c)

dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
dq = deque([(1, 1)])
look, pointer, result = 1, 0, 1
while True:
    nr, nc = dq[-1][0] + dr[look], dq[-1][1] + dc[look]
    if nr <= 0 or nc <= 0 or nr > n or nc > n or dq.count((nr, nc)):
        break
    dq.append((nr, nc))
    if (nr, nc) not in apple:
        dq.popleft()
    apple.discard((nr, nc))
    if pointer < len(times) - 1 and times[pointer] == result:
        look = (look + (3 if sides[pointer] == "L" else 1)) % 4
        pointer += 1
    result += 1
print(result)
