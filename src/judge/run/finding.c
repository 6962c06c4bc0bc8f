#include "judge/run/finding.h"

#include <string.h>

#include "base/memory.h"

/* Where the description starts, and where the addresses start that mean nothing to a learner. An
 * assertion or an exception comes first, because ASan then only reports the abort. */
static const struct {
    const char *before, *after, *kind;
} reports[] = {
    {": runtime error: ", " 0x", ""},
    {": Assertion ", ".\n", "assertion "},
    {"terminate called after throwing an instance of ", "\n", "uncaught "},
    {"ERROR: AddressSanitizer: ", " on ", ""},
};

/* The report's own place if that is in the source, or else the innermost call from it. */
static int first_line_in(const char *report, const char *source_name) {
    for (const char *at = report; (at = strstr(at, source_name)); at++) {
        const char *after = at + strlen(source_name);
        if (*after == ':' && strspn(after + 1, "0123456789") > 0)
            return (int)strtol(after + 1, NULL, 10);
    }
    return 0;
}

struct finding read_finding(const char *errors, const char *source_name) {
    struct finding finding = {0};
    for (size_t i = 0; i < COUNT_OF(reports) && !*finding.text; i++) {
        const char *found = strstr(errors, reports[i].before);
        if (!found)
            continue;
        const char *text = found + strlen(reports[i].before);
        const char *end = strstr(text, reports[i].after);
        size_t size = strcspn(text, "\n");
        if (end && end < text + size)
            size = (size_t)(end - text);
        snprintf(finding.text, sizeof finding.text, "%s%.*s", reports[i].kind, (int)size, text);
        while (found > errors && found[-1] != '\n')
            found--;
        finding.line = first_line_in(found, source_name);
    }
    return finding;
}
