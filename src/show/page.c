#include "show/page.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "show/page_data.h"

extern const char embedded_web_page_html[], embedded_web_page_css[], embedded_web_game_js[],
    embedded_web_dom_js[], embedded_web_board_js[], embedded_web_panels_js[],
    embedded_web_player_js[];

struct blank {
    const char *marker, *filling;
};

/* JSON has a '<' only inside strings, where it may be spelled as a code. Then no file name can end
 * the script element or open a comment in it. */
static char *script_safe_json(const json_t *data) {
    return replace_all(allocated(json_dumps(data, JSON_COMPACT)), "<", "\\u003c");
}

/* The blanks are in the order of the form. A filling is never searched for markers. */
static char *fill_in(const char *form, const struct blank *blanks, size_t count) {
    struct builder builder;
    FILE *out = builder_start(&builder);
    for (size_t i = 0; i < count; i++) {
        const char *marker = strstr(form, blanks[i].marker);
        fprintf(out, "%.*s%s", (int)(marker - form), form, blanks[i].filling);
        form = marker + strlen(blanks[i].marker);
    }
    fputs(form, out);
    return builder_finish(&builder);
}

char *make_page(const struct history *history, const struct excerpt *excerpt, const char *name) {
    json_t *data = page_data(history, excerpt, name);
    char *json = script_safe_json(data);
    const struct blank blanks[] = {
        {"{{language}}", language_code()},
        {"{{page.css}}", embedded_web_page_css},
        {"{{no script}}", _("This replay needs JavaScript. Open the file in a web browser.")},
        {"{{data}}", json},
        {"{{game.js}}", embedded_web_game_js},
        {"{{dom.js}}", embedded_web_dom_js},
        {"{{board.js}}", embedded_web_board_js},
        {"{{panels.js}}", embedded_web_panels_js},
        {"{{player.js}}", embedded_web_player_js},
    };
    char *page = fill_in(embedded_web_page_html, blanks, COUNT_OF(blanks));
    free(json);
    json_decref(data);
    return page;
}
