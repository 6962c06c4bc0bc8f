# Wrong: takes the first and last character of an apple's line as its row and column.
side = int(input())
apples = set()
for _ in range(int(input())):
    line = input().strip()
    apples.add((int(line[0]), int(line[-1])))
turns = {}
for _ in range(int(input())):
    line = input().strip()
    turns[int(line[:-2])] = line[-1]

segments = {(1, 1): None}
y = x = 1
direction = "R"
for t in range(1, 20000):
    y += (direction == "D") - (direction == "U")
    x += (direction == "R") - (direction == "L")
    if (y, x) in segments or not (0 < y <= side and 0 < x <= side):
        break
    segments[y, x] = None
    if (y, x) in apples:
        apples.remove((y, x))
    else:
        del segments[next(iter(segments))]
    if t in turns:
        cycle = "RDLUR" if turns[t] == "D" else "RULDR"
        direction = cycle[cycle.index(direction) + 1]
print(t)
