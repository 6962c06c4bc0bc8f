# Wrong: the table of turns has 10,000 slots, so a turn at X = 10,000 raises IndexError.
import sys

data = iter(sys.stdin.read().split())
n = int(next(data))
apples = {(int(next(data)), int(next(data))) for _ in range(int(next(data)))}
rotation = [0] * 10000
for _ in range(int(next(data))):
    x = int(next(data))
    rotation[x] = 1 if next(data) == "D" else 3

last_seen = {(1, 1): 0}
row = col = length = 1
heading = t = 0
while True:
    t += 1
    row += (0, 1, 0, -1)[heading]
    col += (1, 0, -1, 0)[heading]
    if not (1 <= row <= n and 1 <= col <= n):
        break
    if (row, col) in last_seen:
        if t - last_seen[row, col] <= length:
            break
    elif (row, col) in apples:
        length += 1
    last_seen[row, col] = t
    heading = (heading + rotation[t]) % 4
print(t)
