#include "judge/games/suite.h"

#include <string.h>

#include "base/text.h"
#include "judge/games/situations.h"

extern const char embedded_src_judge_games_suite_txt[];

struct legal_games load_suite(void) {
    return legal_games_in(embedded_src_judge_games_suite_txt);
}

char *suite_game_situation(size_t index) {
    const char *mark = "\n## ";
    const char *title = embedded_src_judge_games_suite_txt;
    for (size_t i = 0; i <= index; i++)
        title = strstr(title, mark) + strlen(mark);
    return format_text("%.*s", (int)strcspn(title, "\n"), title);
}

char *suite_game_name(size_t index) {
    char *situation = suite_game_situation(index);
    char *name = replace_all(format_text("%03zu-%s", index + 1, situation), " ", "-");
    free(situation);
    return name;
}

char *suite_game_purpose(size_t index) {
    char *name = suite_game_situation(index);
    struct situations named = {0};
    add_family(&named, name);
    char *purpose = situation_words(&named.items[0]);
    free(named.items);
    free(name);
    return purpose;
}
