# Wrong: an apple is never removed, so it is eaten again on each visit.
from collections import deque

size = int(input())
apples = set()
for _ in range(int(input())):
    row, col = map(int, input().split())
    apples.add(complex(col, row))
spin = {}
for _ in range(int(input())):
    second, letter = input().split()
    spin[int(second)] = 1j if letter == "D" else -1j

snake = deque([1 + 1j])
velocity = 1
clock = 1
head = 2 + 1j
while 1 <= head.real <= size and 1 <= head.imag <= size and head not in snake:
    snake.appendleft(head)
    if head not in apples:
        snake.pop()
    velocity *= spin.get(clock, 1)
    head += velocity
    clock += 1
print(clock)
