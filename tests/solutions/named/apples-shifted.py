# Wrong: the board is 0-based, but the apples are not converted from 1-based.
n = int(input())
apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
turns = {}
for _ in range(int(input())):
    x, letter = input().split()
    turns[int(x)] = 1 if letter == "D" else -1

moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
snake = [(0, 0)]
heading = 0
seconds = 0
while True:
    seconds += 1
    y = snake[-1][0] + moves[heading][0]
    x = snake[-1][1] + moves[heading][1]
    if y < 0 or y >= n or x < 0 or x >= n or (y, x) in snake:
        break
    snake.append((y, x))
    if (y, x) in apples:
        apples.remove((y, x))
    else:
        snake.pop(0)
    heading = (heading + turns.get(seconds, 0)) % 4
print(seconds)
