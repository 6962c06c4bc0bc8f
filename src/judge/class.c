#include "judge/class.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/complain.h"
#include "base/files.h"
#include "judge/report_json.h"
#include "judge/run/progress.h"
#include "judge/run/shared.h"
#include "judge/run/workers.h"

struct class {
    const struct roster *roster;
    struct check_settings settings;
    const char *folder;
    struct grade *grades; /* Shared with the workers, which leave their JSON in files. */
};

static char *json_path(const struct class *class, size_t index) {
    return format_text("%s/%zu.json", class->folder, index);
}

static void grade_solution(const struct class *class, size_t index) {
    char *folder = format_text("%s/%zu", class->folder, index);
    struct report report = {0};
    if (mkdir(folder, 0700) != 0) {
        print_error(_("cannot write %s: %s"), folder, describe_errno(errno));
    } else if (check_solution(class->roster->solutions[index], &class->settings, folder, &report)) {
        char *json = report_json(&report);
        char *path = json_path(class, index);
        class->grades[index] = (struct grade){write_file(path, json, strlen(json)),
                                              report.verdict,
                                              report.culprit.mistake,
                                              report.slowest,
                                              report.largest,
                                              report.warnings.count,
                                              NULL};
        free(path);
        free(json);
    }
    report_free(&report);
    remove_tree(folder);
    free(folder);
}

static void grade_solutions(struct worker *worker) {
    const struct class *class = worker->context;
    for (size_t index = 0; worker_take(worker, &index);) {
        progress_show(_("Checking solution %zu of %zu"), index + 1, class->roster->count);
        progress_mute(true);
        grade_solution(class, index);
        progress_mute(false);
    }
}

struct grade *check_class(const struct roster *roster, const struct check_settings *settings,
                          const char *folder) {
    size_t size = roster->count * sizeof(struct grade);
    struct class class = {roster, *settings, folder, shared_allocate(size)};
    class.settings.jobs = (int)larger(1, settings->jobs / (long long)roster->count);
    run_workers(roster->count, settings->jobs, grade_solutions, &class);

    struct grade *grades = memcpy(allocate(size, 1), class.grades, size);
    for (size_t i = 0; i < roster->count; i++) {
        char *path = json_path(&class, i);
        struct bytes json = {0};
        grades[i].is_judged = grades[i].is_judged && read_file(path, MEGABYTE, &json);
        grades[i].json =
            grades[i].is_judged ? copy_text(json.data) : unjudged_json(roster->solutions[i].name);
        free(json.data);
        free(path);
    }
    shared_free(class.grades, size);
    return grades;
}

void grades_free(struct grade *grades, size_t count) {
    for (size_t i = 0; i < count; i++)
        free(grades[i].json);
    free(grades);
}
