#include "show/replay.h"

#include <curses.h>
#include <signal.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"
#include "show/pane.h"
#include "show/screen.h"

enum {
    ESCAPE = 27,
    DELETE = 127,
    ESCAPE_WAIT_MS = 50, /* For the rest of a key whose code begins with ESCAPE. */
    IDLE_WAIT_MS = 250   /* A signal that comes just before the wait is noticed after it. */
};

/* ---- Keys ---- */

static const struct binding {
    int key;
    enum action action;
} bindings[] = {
    {' ', ACTION_PLAY_OR_PAUSE},
    {KEY_LEFT, ACTION_STEP_BACK},
    {'h', ACTION_STEP_BACK},
    {KEY_RIGHT, ACTION_STEP_ON},
    {'l', ACTION_STEP_ON},
    {'p', ACTION_PREVIOUS_EVENT},
    {KEY_UP, ACTION_PREVIOUS_EVENT},
    {'n', ACTION_NEXT_EVENT},
    {KEY_DOWN, ACTION_NEXT_EVENT},
    {'s', ACTION_START},
    {KEY_HOME, ACTION_START},
    {'e', ACTION_END},
    {KEY_END, ACTION_END},
    {'-', ACTION_SLOWER},
    {'+', ACTION_FASTER},
    {'=', ACTION_FASTER},
    {'g', ACTION_ASK_SECOND},
};

static void press_while_asking(struct player *player, int key) {
    if (key == KEY_BACKSPACE || key == DELETE || key == '\b')
        player_erase_digit(player);
    else if (key == KEY_ENTER || key == '\n' || key == ESCAPE)
        player_stop_asking(player, key != ESCAPE);
}

static void press(struct player *player, int key) {
    if ('0' <= key && key <= '9')
        player_type_digit(player, (char)key);
    else if (player->is_asking)
        press_while_asking(player, key);
    else
        for (size_t i = 0; i < COUNT_OF(bindings); i++)
            if (bindings[i].key == key)
                player_act(player, bindings[i].action);
}

/* ---- Signals ---- */

static volatile sig_atomic_t caught_signal;

static void note_signal(int number) {
    caught_signal = number;
}

/* The handlers of curses would exit with 1, which means a wrong answer. */
static void handle_ending_signals(void (*handler)(int)) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
    struct sigaction action = {.sa_handler = handler};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaction(numbers[i], &action, NULL);
}

/* ---- The terminal ---- */

static SCREEN *take_terminal(FILE *keyboard) {
    platform_use_utf8();
    /* With these set, curses would believe them and ignore every resize. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    SCREEN *terminal = newterm(NULL, stdout, keyboard);
    if (!terminal) /* A terminal that is too new to be listed still understands xterm's codes. */
        terminal = newterm("xterm", stdout, keyboard);
    if (terminal) {
        cbreak();
        noecho();
        keypad(stdscr, TRUE);
        set_escdelay(ESCAPE_WAIT_MS);
        curs_set(0);
        start_pane_colours();
    }
    return terminal;
}

/* Once a terminal has hung up, isatty no longer takes it for one. */
static void run_player(struct screen *screen, struct player *player) {
    draw_screen(screen, player);
    while (!caught_signal && isatty(STDOUT_FILENO)) {
        timeout(player->is_playing ? player_tick_ms(player) : IDLE_WAIT_MS);
        int key = getch();
        if (key == 'q')
            return;
        if (key != ERR)
            press(player, key);
        else if (player->is_playing)
            player_tick(player);
        else
            continue;
        draw_screen(screen, player);
    }
}

bool replay_in_terminal(const struct history *history, struct span span, const char *name) {
    /* Keys come from the terminal itself, because the game may have come from standard input. */
    FILE *keyboard = is_screen(stdout) ? fopen("/dev/tty", "r") : NULL;
    if (!keyboard)
        return false;

    handle_ending_signals(note_signal);
    SCREEN *terminal = take_terminal(keyboard);
    bool has_terminal = terminal != NULL;
    if (has_terminal) {
        struct screen screen = {name, start_cell(history->game)};
        struct player player = player_of(history, span);
        run_player(&screen, &player);
        endwin();
        delscreen(terminal);
    }
    fclose(keyboard);
    handle_ending_signals(SIG_DFL);
    if (caught_signal) /* The shell is to learn what ended us. */
        raise(caught_signal);
    return has_terminal;
}
