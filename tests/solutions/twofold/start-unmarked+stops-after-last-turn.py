# Wrong twice: the start cell is not marked, and the game is only played up to the last turn.
n = int(input())
state = {}
for _ in range(int(input())):
    state[tuple(map(int, input().split()))] = "apple"
schedule = {}
for _ in range(int(input())):
    x, side = input().split()
    schedule[int(x)] = side

body = [(1, 1)]
down, right = 0, 1
for second in range(1, max(schedule) + 1):
    head = (body[-1][0] + down, body[-1][1] + right)
    if 0 in head or n + 1 in head or state.get(head) == "snake":
        break
    if state.get(head) != "apple":
        state[body.pop(0)] = "empty"
    state[head] = "snake"
    body.append(head)
    if schedule.get(second) == "D":
        down, right = right, -down
    elif schedule.get(second) == "L":
        down, right = -right, down
print(second)
