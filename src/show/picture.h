/* A scene in characters, under and beside its true coordinates:
 *
 *           1  2  3
 *        #  #  #  #  #
 *     1  #  . [t]-o  #
 *     2  #  @  ^--o  #
 *
 * It is all ASCII, because Korean terminals disagree on the width of prettier characters. */
#ifndef SHOW_PICTURE_H
#define SHOW_PICTURE_H

#include "base/style.h"
#include "show/scene.h"

struct glyph {
    char character;
    enum style look;
};

struct picture {
    int height, width;
    struct glyph *glyphs; /* Line by line. */
};

/* The largest window around `focus` whose picture fits `height` lines of `width` characters. */
struct box window_fitting(const baem_game *game, baem_cell focus, int height, int width);

/* How wide the picture of the whole board would be. */
long long whole_picture_width(const baem_game *game);

char head_character(baem_heading heading);

struct picture picture_of(const struct scene *scene);
void picture_free(struct picture *picture);

void print_scene(FILE *out, int indent, const struct scene *scene);

/* Side by side under their titles, or one above the other if the page is too narrow for that. */
void print_scene_pair(FILE *out, int indent, const char *left_title, const struct scene *left,
                      const char *right_title, const struct scene *right);

/* What the characters stand for. */
const char *legend_text(void);
void print_legend(FILE *out, int indent);

#endif
