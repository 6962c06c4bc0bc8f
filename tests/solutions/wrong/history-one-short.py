# Wrong: the history holds seconds 0 to 9,999, and the longest game ends in second 10,000.
import sys

words = sys.stdin.read().split()
n, k = int(words[0]), int(words[1])
numbers = list(map(int, words[2 : 2 + 2 * k]))
apples = set(zip(numbers[::2], numbers[1::2]))
rest = words[3 + 2 * k :]
turns = dict(zip(map(int, rest[::2]), rest[1::2]))

where = [None] * 10000
where[0] = (1, 1)
tail = t = 0
a, b = 0, 1
while True:
    t += 1
    where[t] = (where[t - 1][0] + a, where[t - 1][1] + b)
    if min(where[t]) == 0 or max(where[t]) > n or where[t] in where[tail:t]:
        break
    if where[t] in apples:
        apples.remove(where[t])
    else:
        tail += 1
    if t in turns:
        a, b = (-b, a) if turns[t] == "L" else (b, -a)
print(t)
