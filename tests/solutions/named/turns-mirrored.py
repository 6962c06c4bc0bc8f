# Wrong: left and right are swapped, as if rows were counted upwards.
STEP = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
TURN = {
    "D": {"E": "N", "N": "W", "W": "S", "S": "E"},
    "L": {"E": "S", "S": "W", "W": "N", "N": "E"},
}

n = int(input())
fruit = [tuple(map(int, input().split())) for _ in range(int(input()))]
plan = dict(input().split() for _ in range(int(input())))

body = [(1, 1)]
facing = "E"
seconds = 0
while True:
    seconds += 1
    r, c = body[0][0] + STEP[facing][0], body[0][1] + STEP[facing][1]
    if r in (0, n + 1) or c in (0, n + 1) or (r, c) in body:
        break
    if (r, c) in fruit:
        fruit.remove((r, c))
        body = [(r, c)] + body
    else:
        body = [(r, c)] + body[:-1]
    if str(seconds) in plan:
        facing = TURN[plan[str(seconds)]][facing]
print(seconds)
