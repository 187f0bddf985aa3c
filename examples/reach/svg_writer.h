/* svg_writer.h: writes SVG elements, for reach's map and for the figures in the docs.
 *
 * `attributes` is a printf format, such as "fill='%s'". It is written as it is, so it must hold no user's text. */
#ifndef SVG_WRITER_H
#define SVG_WRITER_H

#include "plat.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct svg_writer {
    FILE *out;
    int digits; /* significant ones, in a coordinate */
} svg_writer;

/* Leaves the tag open. It takes the arguments that follow `attributes` in the function that uses it. */
#define SVG_START_TAG(svg, name, attributes)                                                                           \
    do {                                                                                                               \
        va_list values;                                                                                                \
        va_start(values, attributes);                                                                                  \
        fprintf((svg)->out, "<%s ", name);                                                                             \
        vfprintf((svg)->out, attributes, values);                                                                      \
        va_end(values);                                                                                                \
    } while (0)

static inline void svg_number(const svg_writer *svg, const char *attribute, float value) {
    fprintf(svg->out, " %s='%.*g'", attribute, svg->digits, value);
}

/* Text stays text. XML cannot hold most control characters, so they become spaces. */
static inline void svg_escape(const svg_writer *svg, const char *text) {
    for (; *text; text++) {
        if (*text == '<' || *text == '>' || *text == '&') fprintf(svg->out, "&#%d;", *text);
        else fputc((unsigned char)*text < ' ' ? ' ' : *text, svg->out);
    }
}

/* ---- elements that hold others ---- */

static inline void svg_begin(const svg_writer *svg, const char *attributes, ...) {
    SVG_START_TAG(svg, "svg xmlns='http://www.w3.org/2000/svg'", attributes);
    fputs(">\n", svg->out);
}

static inline void svg_end(const svg_writer *svg) { fputs("</svg>\n", svg->out); }

static inline void svg_begin_group(const svg_writer *svg, const char *attributes, ...) {
    SVG_START_TAG(svg, "g", attributes);
    fputs(">\n", svg->out);
}

static inline void svg_end_group(const svg_writer *svg) { fputs("</g>\n", svg->out); }

/* ---- whole elements ---- */

/* One that holds nothing but text: a title, or a style. */
static inline void svg_element(const svg_writer *svg, const char *name, const char *text) {
    fprintf(svg->out, "<%s>", name);
    svg_escape(svg, text);
    fprintf(svg->out, "</%s>\n", name);
}

static inline void svg_rect(const svg_writer *svg, plat_rect rect, const char *attributes, ...) {
    SVG_START_TAG(svg, "rect", attributes);
    svg_number(svg, "x", rect.x);
    svg_number(svg, "y", rect.y);
    svg_number(svg, "width", rect.w);
    svg_number(svg, "height", rect.h);
    fputs("/>\n", svg->out);
}

static inline void svg_circle(const svg_writer *svg, plat_vec center, float radius, const char *attributes, ...) {
    SVG_START_TAG(svg, "circle", attributes);
    svg_number(svg, "cx", center.x);
    svg_number(svg, "cy", center.y);
    svg_number(svg, "r", radius);
    fputs("/>\n", svg->out);
}

/* `at` is the left end of the baseline. */
static inline void svg_text(const svg_writer *svg, plat_vec at, const char *text, const char *attributes, ...) {
    SVG_START_TAG(svg, "text", attributes);
    svg_number(svg, "x", at.x);
    svg_number(svg, "y", at.y);
    fputc('>', svg->out);
    svg_escape(svg, text);
    fputs("</text>\n", svg->out);
}

/* ---- shapes of many parts: begin one, add its parts, and call svg_end_shape ---- */

/* `name` is "polygon" or "polyline". */
static inline void svg_begin_points(const svg_writer *svg, const char *name, const char *attributes, ...) {
    SVG_START_TAG(svg, name, attributes);
    fputs(" points='", svg->out);
}

static inline void svg_point(const svg_writer *svg, plat_vec at) {
    fprintf(svg->out, "%.*g,%.*g ", svg->digits, at.x, svg->digits, at.y);
}

static inline void svg_begin_path(const svg_writer *svg, const char *attributes, ...) {
    SVG_START_TAG(svg, "path", attributes);
    fputs(" d='", svg->out);
}

static inline void svg_path_line(const svg_writer *svg, plat_vec from, plat_vec to) {
    const int digits = svg->digits;
    fprintf(svg->out, "M%.*g %.*gL%.*g %.*g", digits, from.x, digits, from.y, digits, to.x, digits, to.y);
}

/* The unit squares of one row, from column `first` up to but not including `end`. */
static inline void svg_path_squares(const svg_writer *svg, int row, int first, int end) {
    fprintf(svg->out, "M%d %dH%dv1H%dz", first, row, end, first);
}

static inline void svg_end_shape(const svg_writer *svg) { fputs("'/>\n", svg->out); }

#endif
