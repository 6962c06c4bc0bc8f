# Wrong: the game is only played up to the last turn.
def solve():
    n = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    commands = [input().split() for _ in range(int(input()))]

    snake = [(1, 1)]
    dy, dx = 0, 1
    now = 0
    for until, side in commands:
        while now < int(until):
            now += 1
            y, x = snake[-1][0] + dy, snake[-1][1] + dx
            if not (0 < y <= n and 0 < x <= n) or (y, x) in snake:
                return now
            snake.append((y, x))
            if (y, x) in apples:
                apples.discard((y, x))
            else:
                del snake[0]
        dy, dx = (-dx, dy) if side == "L" else (dx, -dy)
    return now


print(solve())
