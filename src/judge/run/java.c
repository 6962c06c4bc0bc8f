#include "judge/run/java.h"

#include <string.h>

#include "base/memory.h"
#include "judge/run/lexer.h"

enum { DEEPEST = 16 };

struct declaration {
    char name[sizeof((struct lexer *)0)->text]; /* Empty for a block that is not a class. */
    int line;
};

struct outline {
    struct declaration package, file, open[DEEPEST]; /* open[d] is the block at depth d. */
    int depth;
    bool is_public;
};

static struct declaration declared(const struct lexer *lexer) {
    struct declaration declaration = {.line = lexer->line};
    memcpy(declaration.name, lexer->text, sizeof declaration.name);
    return declaration;
}

static bool starts_type(const struct lexer *lexer) {
    return lexer_is(lexer, "class") || lexer_is(lexer, "interface") || lexer_is(lexer, "enum") ||
           lexer_is(lexer, "record");
}

static void follow(struct outline *outline, const struct lexer *previous, const struct lexer *now) {
    if (lexer_is(now, "{"))
        outline->depth++;
    else if (lexer_is(now, "}") && outline->depth > 0 && --outline->depth < DEEPEST)
        outline->open[outline->depth].name[0] = '\0';
    if (now->kind != LEXEME_WORD || outline->depth >= DEEPEST)
        return;

    if (lexer_is(previous, "package"))
        outline->package = declared(now);
    if (starts_type(previous)) {
        outline->open[outline->depth] = declared(now);
        if (outline->is_public)
            outline->file = declared(now);
        outline->is_public = false;
    }
    outline->is_public |= outline->depth == 0 && lexer_is(now, "public");
}

static char *enclosing_class(const struct outline *outline) {
    struct builder name;
    builder_start(&name);
    if (*outline->package.name)
        fprintf(name.out, "%s.", outline->package.name);
    for (int depth = 0; depth < outline->depth && depth < DEEPEST; depth++)
        if (*outline->open[depth].name)
            fprintf(name.out, "%s%s", depth > 0 ? "$" : "", outline->open[depth].name);
    return builder_finish(&name);
}

struct java_names find_java_names(const char *source) {
    struct java_names names = {.line = 1};
    struct outline outline = {.file.name = "Main"};
    struct lexer now = {.at = source, .line = 1};
    for (struct lexer previous = now; lexer_next(&now); previous = now) {
        follow(&outline, &previous, &now);
        /* Of several classes with a main, the file's own wins. */
        bool is_better = !names.main_class || strcmp(outline.open[0].name, outline.file.name) == 0;
        if (lexer_is(&previous, "void") && lexer_is(&now, "main") && outline.depth > 0 &&
            is_better) {
            free(names.main_class);
            names.main_class = enclosing_class(&outline);
            names.line = outline.open[0].line;
        }
    }
    names.file = format_text("%s.java", outline.file.name);
    names.main_class = names.main_class ? names.main_class : copy_text("Main");
    return names;
}
