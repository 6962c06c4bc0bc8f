/* Bytes into tokens. Blanks, remarks and line breaks end here. A copy of a scanner is a bookmark.
 */
#ifndef GAME_SCANNER_H
#define GAME_SCANNER_H

#include <stdbool.h>
#include <stddef.h>

enum token_kind {
    TOKEN_NUMBER,
    TOKEN_LETTER,
    TOKEN_LABEL, /* A whole line that is not data. It starts at the first byte that data lacks. */
    TOKEN_END
};

struct token {
    enum token_kind kind;
    const char *start, *end;
    long long value; /* A number, cut off at some value past every limit; or a baem_side. */
};

struct scanner {
    const char *text, *text_end;
    bool behind_remarks; /* Read the lines that start as remarks, from behind their mark. */

    size_t line;
    const char *line_start; /* The line's content lies between these two: no leading blanks, */
    const char *line_end;   /* no remark and no line break. */

    struct token token; /* The token that comes next. */
};

void scanner_start(struct scanner *scanner, const char *text, size_t size, bool behind_remarks);
void scanner_advance(struct scanner *scanner);

/* Whether the next token has its line to itself. */
bool scanner_token_is_alone(const struct scanner *scanner);

/* Whether the next token, a label, ends in `:`, `=` or `>` and a number. */
bool scanner_label_answer(const struct scanner *scanner, long long *answer);

static inline bool is_digit(char byte) {
    return '0' <= byte && byte <= '9';
}

static inline bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

/* In UTF-8, the bytes of a character after its first. */
static inline bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

#endif
