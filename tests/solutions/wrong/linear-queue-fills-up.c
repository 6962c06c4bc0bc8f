// Wrong: the queue never reuses its slots, and silently drops pushes after the 5,000th.
#include <stdio.h>

#define CAPACITY 5000
int items[CAPACITY], front, rear;
char world[102 * 102], command[10001];

void push(int value) {
    if (rear < CAPACITY)
        items[rear++] = value;
}

int pop(void) {
    return front == rear ? 0 : items[front++];
}

int main(void) {
    int n, count, r, c, offset[] = {1, 102, -1, -102};
    scanf("%d %d", &n, &count);
    for (r = 1; r <= n; r++)
        for (c = 1; c <= n; c++)
            world[r * 102 + c] = '.';
    while (count--) {
        scanf("%d %d", &r, &c);
        world[r * 102 + c] = 'a';
    }
    scanf("%d", &count);
    while (count--) {
        scanf("%d", &r);
        scanf(" %c", &command[r]);
    }

    int head = 103, d = 0, time = 1;
    world[head] = 0;
    push(head);
    for (; world[head += offset[d]]; time++) {
        if (world[head] == '.')
            world[pop()] = '.';
        world[head] = 0;
        push(head);
        if (command[time])
            d = (d + (command[time] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", time);
    return 0;
}
