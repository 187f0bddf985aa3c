/* Exact geometry on whole grid steps, with y down. It shares no code with plat.h, and rounds nothing. */
#ifndef EXACT_H
#define EXACT_H

#include <stdbool.h>
#include <stdint.h>

enum { PX = 1024, TILE = 16 * PX }; /* grid steps, at a tile size of 16 */
enum { MAX_POINTS = 14 };

typedef struct point {
    int64_t x, y;
} point;

typedef struct box {
    point min, max;
} box;

typedef enum form { FORM_BOX, FORM_POLYGON, FORM_POLYLINE, FORM_CIRCLE } form;

/* A box has its four corners as points. A circle has none, and fills its bounds. */
typedef struct figure {
    form form;
    box bounds;
    int count;
    point points[MAX_POINTS];
} figure;

static inline point point_add(point a, point b) { return (point){a.x + b.x, a.y + b.y}; }
static inline point point_sub(point a, point b) { return (point){a.x - b.x, a.y - b.y}; }
static inline bool point_equal(point a, point b) { return a.x == b.x && a.y == b.y; }
static inline box box_at(point corner, point size) { return (box){corner, point_add(corner, size)}; }
static inline point box_size(box b) { return point_sub(b.max, b.min); }
static inline point box_center(box b) { return (point){(b.min.x + b.max.x) / 2, (b.min.y + b.max.y) / 2}; }
static inline box box_grown(box b, int64_t by) {
    return (box){{b.min.x - by, b.min.y - by}, {b.max.x + by, b.max.y + by}};
}

/* Here and below, to touch is not to overlap. */
static inline bool boxes_overlap(box a, box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

figure figure_of_box(box b);
figure figure_of_circle(point center, int64_t radius);
figure figure_of_points(form form, const point *points, int count);
void figure_move(figure *f, point by);
bool figure_is_ring(const figure *f); /* a polyline that ends where it starts */
bool figure_crosses_itself(const figure *f);
bool figure_encloses(const figure *f, point p);          /* a polygon, box or ring; either answer on its outline */
bool line_separates(point a, point b, point p, point q); /* the endless line through a and b */
bool lies_abreast(point a, point b, point p);            /* between the lines that cross that one squarely at a and b */
bool figure_overlaps_box(const figure *f, box b);
bool figure_overlaps_disc(const figure *f, point center, int64_t radius);
bool figure_cuts_path(const figure *f, point from, point to); /* the straight path crosses an edge squarely */

#endif
