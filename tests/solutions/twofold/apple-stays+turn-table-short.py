# Wrong twice: apples are never removed, and a turn at X = 10,000 does not fit in the table.
def main():
    n = int(input())
    food = [[0] * n for _ in range(n)]
    for _ in range(int(input())):
        y, x = map(int, input().split())
        food[y - 1][x - 1] = 1
    table = [None] * 10000
    for _ in range(int(input())):
        t, letter = input().split()
        table[int(t)] = letter

    path = [(0, 0)]
    length, vy, vx = 1, 0, 1
    while True:
        y, x = path[-1][0] + vy, path[-1][1] + vx
        if y not in range(n) or x not in range(n) or (y, x) in path[-length:]:
            return len(path)
        length += food[y][x]
        letter = table[len(path)]
        path.append((y, x))
        if letter:
            vy, vx = (vx, -vy) if letter == "D" else (-vx, vy)


print(main())
