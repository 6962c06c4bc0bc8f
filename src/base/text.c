#include "base/text.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/platform.h"

struct character {
    wchar_t code;
    size_t size;
    bool valid; /* If not, it is one stray byte. */
};

static struct character next_character(const char *bytes, size_t size) {
    enum { LAST_IN_UNICODE = 0x10FFFF };
    if ((unsigned char)*bytes < 0x80)
        return (struct character){*bytes, 1, true};
    platform_use_utf8();
    mbstate_t state = {0};
    wchar_t code = 0;
    size_t used = mbrtowc(&code, bytes, size, &state);
    if (used > size || code > LAST_IN_UNICODE)
        return (struct character){0, 1, false};
    return (struct character){code, used, true};
}

/* The marks that reverse the direction of writing count as printable, but can disguise text. */
static bool is_harmless(struct character character) {
    wchar_t code = character.code;
    bool reverses = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return character.valid && iswprint((wint_t)code) && !reverses;
}

char *safe_text(const char *bytes, size_t size, enum line_mode mode) {
    struct builder builder;
    FILE *out = builder_start(&builder);
    for (size_t at = 0; at < size;) {
        struct character character = next_character(bytes + at, size - at);
        bool ends_line = bytes[at] == '\r' && at + 1 < size && bytes[at + 1] == '\n';
        if (is_harmless(character) || (mode == MANY_LINES && bytes[at] == '\n'))
            fwrite(bytes + at, 1, character.size, out);
        else if (bytes[at] == '\t')
            fputc(' ', out);
        else if (!(mode == MANY_LINES && ends_line))
            for (size_t i = 0; i < character.size; i++)
                fprintf(out, "\\x%02X", (unsigned char)bytes[at + i]);
        at += character.size;
    }
    return builder_finish(&builder);
}

void print_safe(FILE *out, const char *text) {
    char *safe = safe_text(text, strlen(text), ONE_LINE);
    fputs(safe, out);
    free(safe);
}

char *valid_utf8(const char *bytes, size_t size) {
    struct builder builder;
    FILE *out = builder_start(&builder);
    for (size_t at = 0; at < size;) {
        struct character character = next_character(bytes + at, size - at);
        if (character.valid && character.code != 0)
            fwrite(bytes + at, 1, character.size, out);
        else
            fputs("\xEF\xBF\xBD", out);
        at += character.size;
    }
    return builder_finish(&builder);
}

static int columns_of(struct character character) {
    int columns = wcwidth(character.code);
    return character.valid && columns >= 0 ? columns : 1;
}

int text_width(const char *text) {
    int width = 0;
    for (size_t at = 0, size = strlen(text); at < size;) {
        struct character character = next_character(text + at, size - at);
        width += columns_of(character);
        at += character.size;
    }
    return width;
}

void print_padded(FILE *out, const char *text, int width) {
    int gap = width - text_width(text);
    fprintf(out, "%s%*s", text, gap > 0 ? gap : 0, "");
}

size_t wrap_point(const char *text, int width) {
    size_t size = strcspn(text, "\n");
    size_t last_space = 0;
    for (size_t at = 0; at < size;) {
        struct character character = next_character(text + at, size - at);
        if (text[at] == ' ')
            last_space = at;
        width -= columns_of(character);
        if (width < 0 && at > 0)
            return last_space > 0 ? last_space : at;
        at += character.size;
    }
    return size;
}

void print_wrapped(FILE *out, int indent, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = format_text_list(format, values);
    va_end(values);

    const char *line = text;
    do {
        size_t size = wrap_point(line, PAGE_WIDTH - indent);
        fprintf(out, "%*s%.*s\n", line == text || size == 0 ? 0 : indent, "", (int)size, line);
        line += size + (line[size] == ' ' || line[size] == '\n');
    } while (*line);
    free(text);
}

bool has_suffix(const char *text, const char *suffix) {
    size_t size = strlen(text);
    return size >= strlen(suffix) && strcmp(text + size - strlen(suffix), suffix) == 0;
}

bool has_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

char *replace_all(char *text, const char *old, const char *replacement) {
    struct builder builder;
    FILE *out = builder_start(&builder);
    const char *rest = text;
    for (const char *found = NULL; (found = strstr(rest, old)); rest = found + strlen(old))
        fprintf(out, "%.*s%s", (int)(found - rest), rest, replacement);
    fputs(rest, out);
    free(text);
    return builder_finish(&builder);
}
