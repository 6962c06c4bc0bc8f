#include "judge/run/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

#include "base/complain.h"
#include "base/files.h"
#include "base/text.h"
#include "judge/run/lexer.h"
#include "judge/run/process.h"

enum { MOST_SOURCE_BYTES = MEGABYTE, MOST_INPUT_FILES = 8 };

bool is_known_encoding(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    return (intptr_t)converter != -1 && iconv_close(converter) == 0;
}

static struct source converted(struct bytes bytes, const char *encoding) {
    size_t room = 4 * bytes.size;
    struct source source = {.text = allocate(room + 1, 1)};
    char *out = source.text;
    iconv_t converter = iconv_open("UTF-8", encoding);
    while (iconv(converter, &bytes.data, &bytes.size, &out, &room) == (size_t)-1 && bytes.size) {
        source.dropped_bytes = true;
        bytes.data++;
        bytes.size--;
    }
    iconv_close(converter);

    const char *byte_order_mark = "\xEF\xBB\xBF";
    size_t size = (size_t)(out - source.text);
    size_t skipped = has_prefix(source.text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    memmove(source.text, source.text + skipped, size - skipped + 1);
    if (strlen(source.text) < size - skipped) {
        free(source.text);
        source.text = NULL;
    }
    return source;
}

/* Python obeys "# coding: cp949" in the first two lines, which is no longer true of the copy. */
static void void_coding_comment(char *text) {
    char *second_line = text + strcspn(text, "\n");
    char *end = *second_line ? second_line + 1 + strcspn(second_line + 1, "\n") : second_line;
    char *word = strstr(text, "coding");
    if (word && word < end && memchr(text, '#', (size_t)(word - text)))
        *word = 'C';
}

bool source_load(struct source *source, const char *path, const char *encoding) {
    struct bytes bytes = {0};
    *source = (struct source){0};
    if (read_file(path, MOST_SOURCE_BYTES, &bytes)) {
        *source = converted(bytes, encoding);
        if (!source->text)
            print_error(_("%s holds NUL bytes; if it was saved as UTF-16, add --encoding UTF-16"),
                        path);
    } else if (errno == EFBIG) {
        print_error(_("%s is longer than the limit of 1 MB for a source"), path);
    } else {
        print_error(_("cannot read %s: %s"), path, describe_errno(errno));
    }
    free(bytes.data);
    if (source->text && has_suffix(path, ".py"))
        void_coding_comment(source->text);
    return source->text != NULL;
}

bool is_standard_input_alias(const char *path) {
    return strcmp(path, "./dev/stdin") == 0 || strcmp(path, "dev/stdin") == 0;
}

static bool opens_a_file(const char *word) {
    static const char *const parts[] = {"open", "File", "fstream", "ReadStream"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strstr(word, parts[i]))
            return true;
    return false;
}

static bool looks_like_input(const char *name, bool follows_open) {
    bool is_something_else = strcmp(name, "/dev/stdin") == 0 || strlen(name) < 3 ||
                             has_prefix(name, "utf") || has_prefix(base_name(name), "out");
    return !is_something_else && (follows_open || has_suffix(name, ".txt") ||
                                  has_suffix(name, ".in") || is_standard_input_alias(name));
}

static void add_input_file(struct input_files *files, const char *name, int line) {
    if (!files->doubtful && !is_standard_input_alias(name)) {
        files->doubtful = copy_text(name);
        files->doubtful_line = line;
    }
    if (*name != '/' && !strstr(name, "..") && files->inside.count < MOST_INPUT_FILES &&
        !strings_contain(&files->inside, name))
        strings_add(&files->inside, "%s", name);
}

struct input_files find_input_files(const char *text, bool hash_comments) {
    struct input_files files = {0};
    struct lexer lexer = {.at = text, .hash_comments = hash_comments, .line = 1};
    int open_line = 0;
    int own_folder_line = 0; /* As in __dirname + "/input.txt". */
    while (lexer_next(&lexer)) {
        if (lexer.kind == LEXEME_WORD && opens_a_file(lexer.text))
            open_line = lexer.line;
        if (lexer_is(&lexer, "__dirname") || lexer_is(&lexer, "__file__"))
            own_folder_line = lexer.line;
        if (lexer.kind != LEXEME_STRING)
            continue;
        if (looks_like_input(lexer.text, open_line == lexer.line))
            add_input_file(&files,
                           lexer.text + (*lexer.text == '/' && own_folder_line == lexer.line),
                           lexer.line);
        open_line = 0;
    }
    return files;
}

void input_files_free(struct input_files *files) {
    strings_free(&files->inside);
    free(files->doubtful);
}
