#include "game/miscount.h"

enum shape { SHAPE_COUNT, SHAPE_APPLE, SHAPE_TURN, SHAPE_NONE, SHAPE_OTHER };

struct line {
    enum shape shape;
    long long first_value;
};

static struct line take_line(struct scanner *scanner) {
    /* A label that starts with a digit is more likely an item with a typing error. */
    while (scanner->token.kind == TOKEN_LABEL && !is_digit(*scanner->line_start))
        scanner_advance(scanner);
    if (scanner->token.kind != TOKEN_NUMBER)
        return (struct line){scanner->token.kind == TOKEN_END ? SHAPE_NONE : SHAPE_OTHER, 0};

    struct line line = {SHAPE_COUNT, scanner->token.value};
    size_t number = scanner->line;
    for (scanner_advance(scanner); scanner->token.kind != TOKEN_END && scanner->line == number;
         scanner_advance(scanner)) {
        enum shape pair = scanner->token.kind == TOKEN_LETTER ? SHAPE_TURN : SHAPE_APPLE;
        line.shape = line.shape == SHAPE_COUNT ? pair : SHAPE_OTHER;
    }
    return line;
}

/* Counts the lines of one shape, and leaves the line that follows them in `after`. */
static long long count_lines(struct scanner *scanner, enum shape shape, struct line *after) {
    long long count = 0;
    while ((*after = take_line(scanner)).shape == shape)
        count++;
    return count;
}

static bool hint_turns(struct scanner *scanner, long long stated, struct complaint *complaint) {
    struct line after;
    long long listed = count_lines(scanner, SHAPE_TURN, &after);
    /* A number alone where the last turn is due may well be that turn, without its letter. */
    bool lost_letter = listed + 1 == stated && after.shape == SHAPE_COUNT;
    if (listed == stated || lost_letter || after.shape == SHAPE_OTHER || after.shape == SHAPE_APPLE)
        return false;
    complaint_hint(complaint,
                   listed > stated ? N_("L is %lld, but more turns follow: %lld in all")
                                   : N_("L is %lld, but fewer turns follow: %lld in all"),
                   stated, listed);
    return true;
}

bool hint_miscount(struct scanner start, baem_problem problem, struct complaint *complaint) {
    if (take_line(&start).shape != SHAPE_COUNT)
        return false;
    struct line count = take_line(&start);
    if (count.shape == SHAPE_COUNT && problem == BAEM_PROBLEM_3190) {
        long long stated = count.first_value;
        long long listed = count_lines(&start, SHAPE_APPLE, &count);
        if (count.shape == SHAPE_TURN) {
            complaint_hint(complaint, N_("a count is missing: K stands before the apples, even "
                                         "if it is 0, and L before the turns"));
            return true;
        }
        if (listed != stated && count.shape != SHAPE_OTHER) {
            complaint_hint(complaint,
                           listed > stated ? N_("K is %lld, but more apples follow: %lld in all")
                                           : N_("K is %lld, but fewer apples follow: %lld in all"),
                           stated, listed);
            return true;
        }
    }
    return count.shape == SHAPE_COUNT && hint_turns(&start, count.first_value, complaint);
}
