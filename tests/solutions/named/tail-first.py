# Wrong: the tail moves before the collision test, so its cell is safe to enter.
n = int(input())
apples = [list(map(int, input().split())) for _ in range(int(input()))]
moves = {}
for _ in range(int(input())):
    x, c = input().split()
    moves[int(x)] = c

dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]
snake = [[1, 1]]
d = t = 0
while True:
    t += 1
    head = [snake[-1][0] + dy[d], snake[-1][1] + dx[d]]
    if head in apples:
        apples.remove(head)
    else:
        snake.pop(0)
    if head in snake or not (1 <= head[0] <= n and 1 <= head[1] <= n):
        break
    snake.append(head)
    if t in moves:
        d = (d + (1 if moves[t] == "D" else -1)) % 4
print(t)
