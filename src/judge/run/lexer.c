#include "judge/run/lexer.h"

#include <string.h>

#include "base/text.h"

/* With dots, so that a qualified name is one word; with all beyond ASCII, for names in Hangul. */
static bool is_word_byte(char byte) {
    return (unsigned char)byte >= 0x80 || ('a' <= byte && byte <= 'z') ||
           ('A' <= byte && byte <= 'Z') || ('0' <= byte && byte <= '9') || byte == '_' ||
           byte == '$' || byte == '.';
}

/* The end of the space or comment at `at`, which is `at` itself if there is none. */
static const char *skip_gap(const char *at, bool hash_comments) {
    if (has_prefix(at, hash_comments ? "#" : "//"))
        return at + strcspn(at, "\r\n");
    if (!hash_comments && has_prefix(at, "/*")) {
        const char *end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    return at + strspn(at, " \t\r\n");
}

/* A string ends with its line at the latest, so that a stray quote does little harm. */
static const char *string_end(const char *quote) {
    const char *at = quote + 1;
    while (*at && *at != *quote && *at != '\n')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at;
}

bool lexer_next(struct lexer *lexer) {
    for (const char *end = NULL; (end = skip_gap(lexer->at, lexer->hash_comments)) > lexer->at;)
        for (; lexer->at < end; lexer->at++)
            lexer->line += *lexer->at == '\n';

    const char *start = lexer->at;
    const char *end = start;
    if (*start == '\0') {
        lexer->kind = LEXEME_END;
    } else if (strchr("\"'`", *start)) {
        lexer->kind = LEXEME_STRING;
        end = string_end(start++);
    } else {
        lexer->kind = is_word_byte(*end++) ? LEXEME_WORD : LEXEME_SIGN;
        while (lexer->kind == LEXEME_WORD && is_word_byte(*end))
            end++;
    }
    snprintf(lexer->text, sizeof lexer->text, "%.*s", (int)(end - start), start);
    lexer->at = end + (lexer->kind == LEXEME_STRING && *end == start[-1]);
    return lexer->kind != LEXEME_END;
}

bool lexer_is(const struct lexer *lexer, const char *text) {
    return lexer->kind != LEXEME_STRING && strcmp(lexer->text, text) == 0;
}
