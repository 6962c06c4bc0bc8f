# Wrong: an apple is a set of two numbers, so its mirror cell feeds too.
n = int(input())
k = int(input())
apples = [set(map(int, input().split())) for _ in range(k)]
l = int(input())
turns = []
for _ in range(l):
    x, w = input().split()
    turns.append((int(x), w))
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
snake = [(1, 1)]
d = t = p = 0
while True:
    t += 1
    r, c = snake[-1][0] + dr[d], snake[-1][1] + dc[d]
    if not (1 <= r <= n and 1 <= c <= n):
        break
    if (r, c) in snake:
        break
    snake.append((r, c))
    if {r, c} in apples:
        apples.remove({r, c})
    else:
        snake.pop(0)
    if p < l and turns[p][0] == t:
        d = (d + (1 if turns[p][1] == "D" else -1)) % 4
        p += 1
print(t)
