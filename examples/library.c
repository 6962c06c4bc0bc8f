/* Uses libbaem: reads one game from text, builds another from arrays, and looks inside it.
 * Build with: cc library.c $(pkg-config --cflags --libs baem) */
#include <baem.h>
#include <stdio.h>
#include <string.h>

static int fail(const baem_error *error) {
    fprintf(stderr, "line %zu: %s\n", error->line, error->message);
    return 1;
}

int main(void) {
    baem_error error;
    baem_file file;
    baem_ending ending;
    const char *text = "4\n1\n1 2\n1\n2 D\n";
    if (baem_read(text, strlen(text), BAEM_PROBLEM_3190, BAEM_LENIENT, &file, &error) != BAEM_OK)
        return fail(&error);
    baem_status status = baem_solve(&file.entries[0].game, &ending, &error);
    baem_file_free(&file);
    if (status != BAEM_OK)
        return fail(&error);
    printf("hits the %s in second %lld\n", ending.cause == BAEM_HIT_WALL ? "wall" : "body",
           ending.second);

    const baem_cell apples[] = {{1, 2}, {1, 3}};
    const baem_turn turns[] = {{999999999999, BAEM_TURN_RIGHT}};
    const baem_game huge = {BAEM_PROBLEM_3190, 1000000000000, apples, 2, turns, 1};
    baem_timeline *timeline = NULL;
    if (baem_timeline_new(&huge, &timeline, &error) != BAEM_OK)
        return fail(&error);
    baem_snake snake = baem_timeline_snake(timeline, 1500000000000);
    printf("head on (%lld, %lld), length %lld\n", snake.head.row, snake.head.column, snake.length);
    baem_timeline_free(timeline);
    return 0;
}
