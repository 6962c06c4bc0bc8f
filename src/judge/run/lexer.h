/* Just enough of a lexer, for all the languages at once, to find names outside comments. */
#ifndef JUDGE_RUN_LEXER_H
#define JUDGE_RUN_LEXER_H

#include <stdbool.h>

enum lexeme_kind { LEXEME_END, LEXEME_WORD, LEXEME_STRING, LEXEME_SIGN };

struct lexer {
    const char *at;
    bool hash_comments;
    int line; /* Starts at 1. */

    enum lexeme_kind kind;
    char text[256]; /* Cut if it is longer. A string comes without its quotes. */
};

/* Returns false at the end. */
bool lexer_next(struct lexer *lexer);

/* Whether the present lexeme is this word or sign. */
bool lexer_is(const struct lexer *lexer, const char *text);

#endif
