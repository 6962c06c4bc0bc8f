#include "judge/run/outcome.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"

static const struct {
    const char *code, *words;
} verdicts[VERDICT_COUNT] = {
    [VERDICT_AC] = {"AC", N_("accepted")},
    [VERDICT_WA] = {"WA", N_("wrong answer")},
    [VERDICT_RE] = {"RE", N_("runtime error")},
    [VERDICT_TLE] = {"TLE", N_("time limit exceeded")},
    [VERDICT_MLE] = {"MLE", N_("memory limit exceeded")},
    [VERDICT_OLE] = {"OLE", N_("output limit exceeded")},
    [VERDICT_CE] = {"CE", N_("compile error")},
};

const char *verdict_code(enum verdict verdict) {
    return verdicts[verdict].code;
}

const char *verdict_words(enum verdict verdict) {
    return _(verdicts[verdict].words);
}

static bool is_space(char byte) {
    return byte == ' ' || ('\t' <= byte && byte <= '\r');
}

/* As the judge compares text, 07 and +7 are not 7. */
static long long plain_number(const char *token, size_t size) {
    enum { MOST_DIGITS = 18 };
    bool is_plain = size <= MOST_DIGITS && strspn(token, "0123456789") == size &&
                    (token[0] != '0' || size == 1);
    return is_plain ? strtoll(token, NULL, 10) : -1;
}

static void read_tokens(const struct process *process, struct outcome *outcome) {
    const char *output = process->output;
    size_t start = 0;
    size_t end = 0;
    outcome->token_count = 0;
    for (size_t at = 0; at < process->output_size; at++) {
        if (is_space(output[at]))
            continue;
        if (at == 0 || is_space(output[at - 1])) {
            outcome->token_count++;
            start = at;
        }
        end = at + 1;
    }
    outcome->last_number = end > start ? plain_number(output + start, end - start) : -1;
}

/* Cleaning can make a byte three. */
static void keep_output(const struct process *process, struct outcome *outcome) {
    enum { HEAD = 1000, TAIL = 300 };
    size_t size = process->output_size;
    bool is_long = size > HEAD + TAIL;
    char *head = valid_utf8(process->output, is_long ? HEAD : size);
    char *tail = valid_utf8(process->output + (is_long ? size - TAIL : 0), is_long ? TAIL : 0);
    snprintf(outcome->output, sizeof outcome->output, "%s%s%s", head, is_long ? "\n...\n" : "",
             tail);
    free(head);
    free(tail);
}

static enum verdict verdict_of(const struct process *process, bool is_right) {
    if (process->over_memory)
        return VERDICT_MLE;
    if (process->over_output)
        return VERDICT_OLE;
    if (process->over_time || process->over_wall_time)
        return VERDICT_TLE;
    if (process->signal != 0 || process->exit_code != 0)
        return VERDICT_RE;
    return is_right ? VERDICT_AC : VERDICT_WA;
}

void judge_process(const struct process *process, long long answer, struct outcome *outcome) {
    read_tokens(process, outcome);
    outcome->verdict =
        verdict_of(process, outcome->token_count == 1 && outcome->last_number == answer);
    outcome->exit_code = process->exit_code;
    outcome->signal = process->signal;
    outcome->was_idle = process->over_wall_time && !process->over_time;
    outcome->cpu_seconds = process->cpu_seconds;
    outcome->peak_bytes = process->peak_bytes;
    if (outcome->verdict != VERDICT_AC)
        keep_output(process, outcome);
}
