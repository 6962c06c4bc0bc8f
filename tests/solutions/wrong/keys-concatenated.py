# Wrong: a cell's key is its row and column run together, so (1, 11) and (11, 1) are one cell.
def key(row, col):
    return str(row) + str(col)


size = int(input())
apples = {key(*input().split()) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))

body = [key(1, 1)]
row, col, d_row, d_col = 1, 2, 0, 1
second = 1
while 1 <= row <= size and 1 <= col <= size and key(row, col) not in body:
    body.append(key(row, col))
    if body[-1] in apples:
        apples.remove(body[-1])
    else:
        body = body[1:]
    letter = turns.get(str(second))
    if letter == "L":
        d_row, d_col = -d_col, d_row
    if letter == "D":
        d_row, d_col = d_col, -d_row
    row += d_row
    col += d_col
    second += 1
print(second)
