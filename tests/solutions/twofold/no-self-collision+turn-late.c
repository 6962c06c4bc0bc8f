// Wrong twice: the body is never deadly, and every turn comes a second late.
#include <stdio.h>

int twist[10002];

int main(void) {
    int size, count, a, b;
    char letter;
    scanf("%d %d", &size, &count);
    while (count-- > 0)
        scanf("%d %d", &a, &b);
    scanf("%d", &count);
    while (count-- > 0) {
        scanf("%d %c", &a, &letter);
        twist[a] = letter == 'D' ? 1 : 3;
    }

    int row = 0, col = 0, facing = 0, seconds = 0;
    do {
        if (facing == 0)
            col++;
        else if (facing == 1)
            row++;
        else if (facing == 2)
            col--;
        else
            row--;
        facing = (facing + twist[seconds++]) % 4;
    } while (row >= 0 && row < size && col >= 0 && col < size);
    printf("%d\n", seconds);
    return 0;
}
