#include "judge/class_table.h"

#include <string.h>

#include "base/language.h"
#include "base/style.h"
#include "base/text.h"
#include "judge/mistakes/catalogue.h"

enum column { FILE_NAME, VERDICT, MISTAKE, TIME, MEMORY, COLUMN_COUNT };

static void add_row(struct strings *cells, const char *name, const struct grade *grade) {
    char *safe = safe_text(name, strlen(name), ONE_LINE);
    strings_add(cells, "%s", safe);
    free(safe);
    strings_add(cells, "%s%s", grade->is_judged ? verdict_code(grade->verdict) : "?",
                grade->warning_count > 0 ? "*" : "");
    strings_add(cells, "%s", grade->mistake ? grade->mistake->id : "-");
    if (grade->is_judged && grade->verdict != VERDICT_CE) {
        strings_add(cells, "%.0f ms", 1000 * grade->slowest);
        strings_add(cells, "%.0f MB", (double)grade->largest / MEGABYTE);
    } else {
        strings_add_split(cells, "- -", ' ');
    }
}

static void print_row(FILE *out, char *const *cells, const int *widths, enum style verdict_look) {
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
        int gap = widths[column] - text_width(cells[column]);
        bool is_number = column >= TIME;
        const char *look = column == VERDICT ? style(out, verdict_look) : "";
        fprintf(out, "%*s%s%s%s%*s", (column > 0 ? 2 : 0) + (is_number ? gap : 0), "", look,
                cells[column], *look ? style(out, STYLE_PLAIN) : "", is_number ? 0 : gap, "");
    }
    fputc('\n', out);
}

static void print_rows(FILE *out, const struct roster *roster, const struct grade *grades) {
    const char *const titles[] = {_("File"), _("Verdict"), _("Mistake"), _("Time"), _("Memory")};
    struct strings cells = {0};
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        strings_add(&cells, "%s", titles[i]);
    for (size_t i = 0; i < roster->count; i++)
        add_row(&cells, roster->solutions[i].name, &grades[i]);

    int widths[COLUMN_COUNT] = {0};
    for (size_t i = 0; i < cells.count; i++)
        widths[i % COLUMN_COUNT] =
            (int)larger(widths[i % COLUMN_COUNT], text_width(cells.items[i]));
    print_row(out, cells.items, widths, STYLE_PLAIN);
    for (size_t i = 0; i < roster->count; i++) {
        bool is_right = grades[i].is_judged && grades[i].verdict == VERDICT_AC;
        print_row(out, cells.items + (i + 1) * COLUMN_COUNT, widths,
                  is_right ? STYLE_GOOD : STYLE_BAD);
    }
    strings_free(&cells);
}

static void print_verdict_counts(FILE *out, const struct grade *grades, size_t count) {
    size_t counts[VERDICT_COUNT] = {0};
    size_t unjudged = 0;
    bool has_warnings = false;
    for (size_t i = 0; i < count; i++) {
        *(grades[i].is_judged ? &counts[grades[i].verdict] : &unjudged) += 1;
        has_warnings |= grades[i].warning_count > 0;
    }
    if (has_warnings)
        fputs(_("* has warnings; check that file alone to read them\n"), out);
    fprintf(out, plural("\n%zu solution:\n", "\n%zu solutions:\n", (long long)count), count);
    for (enum verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (counts[verdict] > 0)
            fprintf(out, "%5zu  %-3s  %s\n", counts[verdict], verdict_code(verdict),
                    verdict_words(verdict));
    if (unjudged > 0)
        fprintf(out, "%5zu  %-3s  %s\n", unjudged, "?", _("could not be checked"));
}

static size_t count_mistake(const struct grade *grades, size_t count,
                            const struct mistake *mistake) {
    size_t times = 0;
    for (size_t i = 0; i < count; i++)
        times += grades[i].mistake == mistake;
    return times;
}

static void print_mistake_counts(FILE *out, const struct grade *grades, size_t count) {
    size_t most = 0;
    for (const struct mistake *mistake = mistakes; mistake->id; mistake++) {
        size_t times = count_mistake(grades, count, mistake);
        most = times > most ? times : most;
    }
    if (most > 0)
        fputs(_("\nThe commonest mistakes (baem mistakes ID explains each):\n"), out);
    for (size_t times = most; times > 0; times--)
        for (const struct mistake *mistake = mistakes; mistake->id; mistake++)
            if (count_mistake(grades, count, mistake) == times)
                fprintf(out, "%5zu  %s\n", times, mistake->id);
}

void print_class_table(FILE *out, const struct roster *roster, const struct grade *grades) {
    print_rows(out, roster, grades);
    print_verdict_counts(out, grades, roster->count);
    print_mistake_counts(out, grades, roster->count);
}
