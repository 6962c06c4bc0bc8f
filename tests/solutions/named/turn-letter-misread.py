# Wrong: expects R for a right turn, so every D turns left.
import sys

data = iter(sys.stdin.read().split())
side = int(next(data))
food = {complex(int(next(data)), int(next(data))) for _ in range(int(next(data)))}
orders = {int(next(data)): next(data) for _ in range(int(next(data)))}

trail = [1 + 1j]
way = 1j
clock = 0
while True:
    clock += 1
    ahead = trail[-1] + way
    if ahead in trail or min(ahead.real, ahead.imag) < 1 or max(ahead.real, ahead.imag) > side:
        break
    trail = (trail if ahead in food else trail[1:]) + [ahead]
    food.discard(ahead)
    if clock in orders:
        way *= -1j if orders[clock] == "R" else 1j
print(clock)
