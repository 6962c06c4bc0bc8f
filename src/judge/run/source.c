#include "judge/run/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

#include "base/complain.h"
#include "base/files.h"
#include "base/text.h"
#include "judge/run/process.h"

enum { MOST_SOURCE_BYTES = MEGABYTE };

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

void source_void_coding_comment(struct source *source) {
    char *line = source->text;
    for (int number = 1; number <= 2; number++) {
        char *end = line + strcspn(line, "\n");
        char *word = line[strspn(line, " \t")] == '#' ? strstr(line, "coding") : NULL;
        if (word && word < end)
            *word = 'C';
        line = end + (*end == '\n');
    }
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
    return source->text != NULL;
}
