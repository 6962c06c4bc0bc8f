#include "judge/roster.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/complain.h"
#include "base/text.h"

static void add_solution(struct roster *roster, const char *path, const struct language *language) {
    roster->solutions =
        with_room_for_one(roster->solutions, roster->count, sizeof *roster->solutions);
    roster->solutions[roster->count++] = (struct solution){copy_text(path), language, NULL};
}

/* Editors and build tools put sources of their own into a learner's project. */
static int may_hold_solution(const struct dirent *entry) {
    const char *name = entry->d_name;
    return name[0] != '.' && strcmp(name, "node_modules") != 0 && strcmp(name, "CMakeFiles") != 0 &&
           !has_suffix(name, "-info.java");
}

static bool is_python_environment(const char *folder) {
    char *marker = format_text("%s/pyvenv.cfg", folder);
    bool is_there = access(marker, F_OK) == 0;
    free(marker);
    return is_there;
}

static bool add_folder(struct roster *roster, const char *folder);

/* Links to folders are not followed, so that there can be no loop. */
static void add_entry(struct roster *roster, const char *path) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        if (!is_python_environment(path) && !add_folder(roster, path))
            roster->is_incomplete = true;
        return;
    }
    bool is_forced = roster->forced && language_takes_file(roster->forced, path);
    const struct language *language = is_forced ? roster->forced : language_of_file(path);
    if (!language)
        return;
    bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    if ((is_link && roster->skips_links) || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        print_note(_("%s is skipped, because it is not a plain file"), path);
    else
        add_solution(roster, path, language);
}

static bool add_folder(struct roster *roster, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, may_hold_solution, alphasort);
    if (count < 0)
        print_error(_("cannot read %s: %s"), folder, describe_errno(errno));
    for (int i = 0; i < count; i++) {
        char *path =
            format_text("%s%s%s", folder, has_suffix(folder, "/") ? "" : "/", entries[i]->d_name);
        add_entry(roster, path);
        free(path);
        free(entries[i]);
    }
    free(entries);
    return count >= 0;
}

bool roster_add(struct roster *roster, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        print_error(_("cannot read %s: %s"), path, describe_errno(errno));
        return false;
    }
    if (S_ISDIR(status.st_mode)) {
        roster->has_folder = true;
        return add_folder(roster, path);
    }

    const struct language *language = roster->forced ? roster->forced : language_of_file(path);
    if (language) {
        add_solution(roster, path, language);
        return true;
    }
    char *names = language_names();
    print_error(_("cannot tell the language of %s"), path);
    print_hint(_("name it with --as (%s), or run any program by baem check -- COMMAND"), names);
    free(names);
    return false;
}

void roster_free(struct roster *roster) {
    for (size_t i = 0; i < roster->count; i++)
        free((void *)roster->solutions[i].name);
    free(roster->solutions);
}
