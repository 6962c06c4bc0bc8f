#include "show/screen.h"

#include <curses.h>

#include "base/text.h"
#include "show/pane.h"
#include "show/words.h"

enum {
    GAP = 2,
    KEY_GAP = 3,
    MARK_WIDTH = 2,
    ROOMY_BOARD_HEIGHT = 13, /* Enough for 10 by 10 cells. Below it, the legend gives way. */
    LEAST_BOARD_HEIGHT = 5,
    ROOMY_BOARD_WIDTH = 42,
    LEAST_BOARD_WIDTH = 24,
    LEAST_LIST_WIDTH = 16
};

/* ---- Above the board ---- */

static void put_title(struct pane *pane, const char *name, const struct player *player) {
    int speed = player_speed(player);
    struct phrase state =
        player->is_playing ? phrase(_("playing at %dx"), speed) : phrase(_("paused (%dx)"), speed);
    struct phrase time =
        phrase(_("second %lld of %lld"), player->second, player->history->ending.second);
    char *title = format_text("%s   %s   %s", time.text, state.text, name);
    put_line(pane, STYLE_STRONG, title);
    free(title);
}

static void put_status(struct pane *pane, const struct history *history,
                       const struct moment *moment) {
    struct phrase snake =
        phrase(_("head %s, heading %s, length %lld"), cell_phrase(moment->snake.head).text,
               heading_word(moment->snake.heading), moment->snake.length);
    put_line(pane, STYLE_PLAIN, snake.text);
    put_line(pane, moment->is_last ? STYLE_BAD : STYLE_NOTICE, event_words(history, moment));
}

/* ---- The board and the two lists ---- */

static struct box follow_head(struct screen *screen, const baem_game *game, baem_cell head,
                              struct pane pane) {
    struct box window = window_fitting(game, screen->focus, pane.height, pane.width);
    if (!box_frames(window, box_with_walls(game), head))
        screen->focus = head;
    return window_fitting(game, screen->focus, pane.height, pane.width);
}

static void put_board(struct pane pane, struct screen *screen, const struct history *history,
                      const struct moment *moment) {
    struct box window = follow_head(screen, history->game, moment->snake.head, pane);
    struct scene scene = scene_at(history, moment->second, window);
    struct picture picture = picture_of(&scene);
    put_picture(&pane, &picture);
    picture_free(&picture);
    scene_free(&scene);
}

static void put_queue_cell(struct pane *pane, const struct history *history,
                           const struct moment *moment, long long index) {
    baem_cell cell = baem_timeline_body(history->timeline, moment->second, index);
    int body_mark = index == moment->snake.length - 1 ? 't' : 'o';
    int mark = index == 0 ? head_character(moment->snake.heading) : body_mark;
    put_line(pane, index == 0 ? STYLE_NOTICE : STYLE_PLAIN,
             phrase("%c %s", mark, cell_phrase(cell).text).text);
}

/* From the tail down to the head. What does not fit is left out of the middle. */
static void put_queue(struct pane pane, const struct history *history,
                      const struct moment *moment) {
    put_line(&pane, STYLE_STRONG, _("Queue"));
    long long index = moment->snake.length - 1;
    if (moment->snake.length > pane.height) {
        int near_head = pane.height / 2;
        while (pane.height > near_head + 1)
            put_queue_cell(&pane, history, moment, index--);
        put_line(&pane, STYLE_FAINT, phrase(_("  (%lld more)"), index + 1 - near_head).text);
        index = near_head - 1;
    }
    for (; index >= 0; index--)
        put_queue_cell(&pane, history, moment, index);
}

static struct phrase turns_title(size_t made, size_t count) {
    return phrase(_("Turns %zu/%zu"), made, count);
}

/* A list to tick off, scrolled to the next turn. */
static void put_turns(struct pane pane, const struct history *history,
                      const struct moment *moment) {
    const baem_game *game = history->game;
    size_t made = turns_by(history, moment->second);
    put_line(&pane, STYLE_STRONG, turns_title(made, game->turn_count).text);
    long long first =
        clamped((long long)made - pane.height / 2, 0, (long long)game->turn_count - pane.height);
    for (size_t i = (size_t)first; i < game->turn_count && pane.height > 0; i++) {
        enum style look = i < made ? STYLE_FAINT : STYLE_PLAIN;
        put_line(&pane, moment->turn == &game->turns[i] ? STYLE_NOTICE : look,
                 phrase("[%c] %s", i < made ? 'x' : ' ', turn_phrase(game, i).text).text);
    }
}

static int turns_width(const baem_game *game) {
    size_t count = game->turn_count;
    long long latest = count > 0 ? game->turns[count - 1].second : 0;
    return (int)larger(text_width(phrase("[x] %lld L", latest).text),
                       text_width(turns_title(count, count).text));
}

/* As the screen narrows, the lists go from side by side, to one above the other, to hidden. */
static void put_board_and_lists(struct pane pane, struct screen *screen,
                                const struct history *history, const struct moment *moment) {
    long long whole = whole_picture_width(history->game);
    int queue = (int)larger(MARK_WIDTH + widest_cell(history->game), LEAST_LIST_WIDTH);
    int turns = turns_width(history->game);
    int beside_both = pane.width - (GAP + queue + GAP + turns);
    int beside_one = pane.width - (GAP + (int)larger(queue, turns));
    bool has_both = beside_both >= smaller(whole, ROOMY_BOARD_WIDTH);
    if (!has_both && beside_one < smaller(whole, LEAST_BOARD_WIDTH)) {
        put_board(pane, screen, history, moment);
        return;
    }
    int board = (int)smaller(whole, has_both ? beside_both : beside_one);
    put_board(take_left(&pane, board), screen, history, moment);
    take_left(&pane, GAP);
    put_queue(has_both ? take_left(&pane, queue + GAP) : take_top(&pane, (pane.height + 1) / 2),
              history, moment);
    put_turns(pane, history, moment);
}

/* ---- Below the board ---- */

/* Takes room for `text` from the bottom, but leaves at least `kept` lines. */
static struct pane take_room(struct pane *pane, const char *text, int kept) {
    int height = paragraph_height(text, pane->width);
    return take_bottom(pane, pane->height - height >= kept ? height : 0);
}

/* Lines break between keys, never within one. */
static char *list_keys(int width) {
    static const char *const keys[] = {N_("space play/pause"),
                                       N_("left/right step"),
                                       N_("p/n previous/next meal or turn"),
                                       N_("s/e start/end"),
                                       N_("g go to second"),
                                       N_("-/+ speed"),
                                       N_("q quit")};
    struct builder builder;
    FILE *out = builder_start(&builder);
    int used = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        int key_width = text_width(_(keys[i]));
        if (used > 0 && used + KEY_GAP + key_width > width) {
            fputc('\n', out);
            used = 0;
        }
        int gap = used > 0 ? KEY_GAP : 0;
        fprintf(out, "%*s%s", gap, "", _(keys[i]));
        used += gap + key_width;
    }
    return builder_finish(&builder);
}

static void put_keys(struct pane *pane, const struct player *player) {
    char *all_keys = list_keys(pane->width);
    const char *keys = all_keys;
    struct pane place = take_room(pane, keys, LEAST_BOARD_HEIGHT);
    if (place.height == 0) {
        keys = _("q quit  space play  left/right step");
        place = take_bottom(pane, pane->height > 1 ? 1 : 0);
    }
    if (player->is_asking) {
        put_line(&place, STYLE_NOTICE, phrase(_("Go to second: %s_"), player->typed).text);
        put_line(&place, STYLE_PLAIN, _("enter go   escape cancel"));
    } else {
        put_paragraph(&place, STYLE_PLAIN, keys);
    }
    free(all_keys);
}

/* The cause has its room from the start, so that the board does not jump when the game ends. */
static void put_notes(struct pane *pane, const struct history *history,
                      const struct moment *moment) {
    struct phrase cause = cause_phrase(history);
    struct pane for_cause = take_room(pane, cause.text, LEAST_BOARD_HEIGHT);
    if (moment->is_last)
        put_paragraph(&for_cause, STYLE_STRONG, cause.text);
    struct pane for_legend = take_room(pane, legend_text(), ROOMY_BOARD_HEIGHT);
    put_paragraph(&for_legend, STYLE_FAINT, legend_text());
}

void draw_screen(struct screen *screen, const struct player *player) {
    const struct history *history = player->history;
    struct moment moment = moment_at(history, player->second);
    struct pane pane = {0, 0, LINES, COLS};
    erase();
    put_title(&pane, screen->name, player);
    if (pane.height > 2 * LEAST_BOARD_HEIGHT)
        put_status(&pane, history, &moment);
    put_keys(&pane, player);
    put_notes(&pane, history, &moment);
    put_board_and_lists(pane, screen, history, &moment);
    refresh();
}
