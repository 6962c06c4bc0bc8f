#include "judge/mistakes/pattern.h"

#include "base/language.h"
#include "judge/games/situations.h"

/* Fewer failures share much by chance, and what many passing games have tells nothing. */
enum { FEWEST_FAILING = 3, MOST_PASSING_PERCENT = 25 };

/* Which passing games have which traits. */
struct survey {
    struct situations traits;
    bool *occurs; /* A row for each game that is left: those that pass despite what was chosen. */
    size_t rows;
};

static void add_trait(struct situations *traits, const struct mark *event,
                      const struct mark *circumstance) {
    struct situation trait = {.marks = {event, circumstance}, .count = circumstance ? 2 : 1};
    for (size_t i = 0; i < trait.count; i++)
        mark_set_add(&trait.set, trait.marks[i]);
    for (size_t i = 0; i < traits->count; i++)
        if (traits->items[i].marks[0] == event && traits->items[i].marks[1] == circumstance)
            return;
    traits->items = with_room_for_one(traits->items, traits->count, sizeof trait);
    traits->items[traits->count++] = trait;
}

/* The events of the listed situations, alone and with one circumstance. */
static struct situations all_traits(void) {
    struct situations listed = listed_situations();
    struct situations traits = {0};
    for (const struct situation *one = listed.items; one < listed.items + listed.count; one++) {
        add_trait(&traits, one->marks[0], NULL);
        for (size_t i = 1; i < one->count; i++)
            if (!mark_is_about_the_answer(one->marks[i]))
                add_trait(&traits, one->marks[0], one->marks[i]);
    }
    free(listed.items);
    return traits;
}

static void keep_traits_of(struct situations *traits, const struct legal_game *game) {
    bool *occurs = allocate(traits->count, sizeof *occurs);
    find_situations(traits, game, occurs);
    size_t kept = 0;
    for (size_t i = 0; i < traits->count; i++)
        if (occurs[i])
            traits->items[kept++] = traits->items[i];
    traits->count = kept;
    free(occurs);
}

static size_t rows_with(const struct survey *survey, size_t trait) {
    size_t count = 0;
    for (size_t row = 0; row < survey->rows; row++)
        count += survey->occurs[row * survey->traits.count + trait];
    return count;
}

/* Takes the trait that the fewest rows have, and drops the other rows. A circumstance has to earn
 * its place by a third fewer, or it may be an accident of these games. */
static const struct situation *take_rarest(struct survey *survey) {
    size_t width = survey->traits.count;
    size_t best = 0;
    size_t best_score = SIZE_MAX;
    for (size_t trait = 0; trait < width; trait++) {
        size_t score = (rows_with(survey, trait) + 1) * (1 + survey->traits.items[trait].count);
        if (score < best_score) {
            best = trait;
            best_score = score;
        }
    }
    size_t kept = 0;
    for (size_t row = 0; row < survey->rows; row++) {
        if (!survey->occurs[row * width + best])
            continue;
        for (size_t trait = 0; trait < width; trait++)
            survey->occurs[kept * width + trait] = survey->occurs[row * width + trait];
        kept++;
    }
    survey->rows = kept;
    return &survey->traits.items[best];
}

/* One trait, and a second if that rules out most of the passing games that are left. */
static void choose_traits(struct survey *survey, struct pattern *pattern) {
    pattern->words = situation_words(take_rarest(survey));
    pattern->passing_with_it = survey->rows;
    const struct situation *second = take_rarest(survey);
    if (4 * (survey->rows + 2) > pattern->passing_with_it)
        return;
    char *first_words = pattern->words;
    char *second_words = situation_words(second);
    pattern->words = format_text(_("%s, and %s"), first_words, second_words);
    pattern->passing_with_it = survey->rows;
    free(first_words);
    free(second_words);
}

struct pattern find_pattern(struct evidence evidence) {
    struct pattern pattern = {0};
    struct survey survey = {.traits = all_traits()};
    for (size_t i = 0; i < evidence.count && survey.traits.count > 0; i++) {
        if (evidence.attempts[i]->outcome.verdict == VERDICT_AC)
            continue;
        pattern.failing++;
        keep_traits_of(&survey.traits, &evidence.attempts[i]->game);
    }

    size_t width = survey.traits.count;
    if (width > 0 && pattern.failing >= FEWEST_FAILING && pattern.failing < evidence.count) {
        survey.occurs = allocate(evidence.count, width);
        for (size_t i = 0; i < evidence.count; i++)
            if (evidence.attempts[i]->outcome.verdict == VERDICT_AC)
                find_situations(&survey.traits, &evidence.attempts[i]->game,
                                survey.occurs + width * survey.rows++);
        pattern.passing = survey.rows;
        choose_traits(&survey, &pattern);
    }
    if (100 * pattern.passing_with_it > MOST_PASSING_PERCENT * pattern.passing) {
        free(pattern.words);
        pattern.words = NULL;
    }
    free(survey.occurs);
    free(survey.traits.items);
    return pattern;
}
