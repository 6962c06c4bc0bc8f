# Wrong: fetches the next turn even when none is left, and raises IndexError.
from collections import deque

N = int(input())
K = int(input())
apple = [[False] * (N + 1) for _ in range(N + 1)]
for _ in range(K):
    r, c = map(int, input().split())
    apple[r][c] = True
L = int(input())
info = [input().split() for _ in range(L)]

delta = [(-1, 0), (0, 1), (1, 0), (0, -1)]
body = deque([(1, 1)])
way, index, count = 1, 0, 0
while True:
    X, C = info[index]
    count += 1
    r, c = body[0][0] + delta[way][0], body[0][1] + delta[way][1]
    if r < 1 or r > N or c < 1 or c > N or (r, c) in body:
        print(count)
        break
    body.appendleft((r, c))
    if not apple[r][c]:
        body.pop()
    apple[r][c] = False
    if count == int(X):
        way = (way + 1) % 4 if C == "D" else (way - 1) % 4
        index += 1
