# Wrong: a turn also makes the next move, so a turn listed for the very next second is missed.
class Snake:
    def __init__(self, n, apples):
        self.n, self.apples = n, apples
        self.cells = [(1, 1)]
        self.dy, self.dx = 0, 1
        self.age = 0

    def move(self):
        self.age += 1
        y, x = self.cells[-1]
        head = (y + self.dy, x + self.dx)
        if min(head) < 1 or max(head) > self.n or head in self.cells:
            return False
        self.cells.append(head)
        if head not in self.apples:
            self.cells.pop(0)
        self.apples.discard(head)
        return True

    def turn(self, letter):
        self.dy, self.dx = (self.dx, -self.dy) if letter == "D" else (-self.dx, self.dy)
        return self.move()


n = int(input())
snake = Snake(n, {tuple(map(int, input().split())) for _ in range(int(input()))})
orders = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
while snake.move():
    if snake.age in orders and not snake.turn(orders[snake.age]):
        break
print(snake.age)
