/* Accepts exactly the inputs that keep to the problem's limits and layout.
 * As problem packages require, it exits with 42 for those and with 43 for all others. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { VALID = 42, INVALID = 43 };
enum { MIN_SIZE = 2, MAX_SIZE = 100, MAX_APPLES = 100, MAX_TURNS = 100, MAX_SECOND = 10000 };

static int line = 1;

static void require(bool holds, const char *rule) {
    if (holds)
        return;
    fprintf(stderr, "line %d: expected %s\n", line, rule);
    exit(INVALID);
}

static void end_line(void) {
    require(getchar() == '\n', "the end of the line");
    line++;
}

static void skip_space(void) {
    require(getchar() == ' ', "one space");
}

static int read_number(int least, int most, const char *name) {
    int value = 0;
    int digits = 0;
    int next = getchar();
    for (; '0' <= next && next <= '9'; next = getchar()) {
        require(digits++ == 0 || value > 0, "no leading zero");
        value = 10 * value + (next - '0');
        require(value <= most, name);
    }
    ungetc(next, stdin);
    require(digits > 0 && value >= least, name);
    return value;
}

static void read_apples(int size) {
    static bool taken[MAX_SIZE + 1][MAX_SIZE + 1] = {[1][1] = true};
    int count = read_number(0, MAX_APPLES, "K, from 0 to 100");
    end_line();
    for (int i = 0; i < count; i++) {
        int row = read_number(1, size, "a row, from 1 to N");
        skip_space();
        int column = read_number(1, size, "a column, from 1 to N");
        require(!taken[row][column], "a cell that is not (1, 1) and has no apple yet");
        taken[row][column] = true;
        end_line();
    }
}

static void read_turns(void) {
    int count = read_number(1, MAX_TURNS, "L, from 1 to 100");
    end_line();
    for (int i = 0, second = 0; i < count; i++) {
        second = read_number(second + 1, MAX_SECOND, "X, after the previous one and up to 10000");
        skip_space();
        int letter = getchar();
        require(letter == 'L' || letter == 'D', "the letter L or D");
        end_line();
    }
}

int main(void) {
    int size = read_number(MIN_SIZE, MAX_SIZE, "N, from 2 to 100");
    end_line();
    read_apples(size);
    read_turns();
    require(getchar() == EOF, "the end of the input");
    return VALID;
}
