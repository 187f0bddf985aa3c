#include "exact.h"

__extension__ typedef __int128 wide;

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t most(int64_t a, int64_t b) { return a > b ? a : b; }
static wide dot(point a, point b) { return (wide)a.x * b.x + (wide)a.y * b.y; }
static wide cross(point a, point b) { return (wide)a.x * b.y - (wide)a.y * b.x; }
static box box_round(point a, point b) {
    return (box){{least(a.x, b.x), least(a.y, b.y)}, {most(a.x, b.x), most(a.y, b.y)}};
}

/* Which side of the line from a to b the point is on: -1, 0 or 1. */
static int side(point a, point b, point p) {
    wide turn = cross(point_sub(b, a), point_sub(p, a));
    return (turn > 0) - (turn < 0);
}

bool line_separates(point a, point b, point p, point q) { return side(a, b, p) * side(a, b, q) < 0; }

bool lies_abreast(point a, point b, point p) {
    return dot(point_sub(p, a), point_sub(b, a)) > 0 && dot(point_sub(p, b), point_sub(a, b)) > 0;
}

static int edge_count(const figure *f) { return f->form == FORM_POLYLINE ? f->count - 1 : f->count; }
static point edge_end(const figure *f, int edge) { return f->points[edge + 1 < f->count ? edge + 1 : 0]; }

figure figure_of_box(box b) { return (figure){FORM_BOX, b, 4, {b.min, {b.max.x, b.min.y}, b.max, {b.min.x, b.max.y}}}; }

figure figure_of_circle(point center, int64_t radius) {
    return (figure){.form = FORM_CIRCLE, .bounds = box_grown((box){center, center}, radius)};
}

figure figure_of_points(form form, const point *points, int count) {
    figure f = {.form = form, .bounds = {points[0], points[0]}, .count = count};
    for (int i = 0; i < count; i++) {
        f.points[i] = points[i];
        f.bounds = (box){box_round(f.bounds.min, points[i]).min, box_round(f.bounds.max, points[i]).max};
    }
    return f;
}

void figure_move(figure *f, point by) {
    f->bounds = (box){point_add(f->bounds.min, by), point_add(f->bounds.max, by)};
    for (int i = 0; i < f->count; i++) f->points[i] = point_add(f->points[i], by);
}

bool figure_is_ring(const figure *f) {
    return f->form == FORM_POLYLINE && point_equal(f->points[0], f->points[f->count - 1]);
}

/* Edges that only touch count as crossing, and so do three points in a line: this may refuse too much. */
bool figure_crosses_itself(const figure *f) {
    for (int i = 0; i < f->count; i++) {
        point a = f->points[i], b = edge_end(f, i);
        if (side(a, b, edge_end(f, (i + 1) % f->count)) == 0) return true;
        for (int j = i + 2; j < f->count - (i == 0); j++) {
            point c = f->points[j], d = edge_end(f, j);
            if (side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0) return true;
        }
    }
    return false;
}

/* A ray to the right from an enclosed point crosses the outline an odd number of times. */
bool figure_encloses(const figure *f, point p) {
    bool inside = false;
    for (int i = 0; i < edge_count(f); i++) {
        point a = f->points[i], b = edge_end(f, i);
        if ((a.y > p.y) != (b.y > p.y) && side(a, b, p) == (b.y > a.y ? 1 : -1)) inside = !inside;
    }
    return inside;
}

/* By separating axes: the box's two, then the segment's normal. */
static bool segment_enters_box(point a, point b, box target) {
    if (!boxes_overlap(box_round(a, b), target)) return false;
    if (point_equal(a, b)) return true;
    point top_right = {target.max.x, target.min.y}, bottom_left = {target.min.x, target.max.y};
    return side(a, b, target.min) * side(a, b, target.max) < 0 || side(a, b, top_right) * side(a, b, bottom_left) < 0;
}

static bool within(point offset, int64_t radius) { return dot(offset, offset) < (wide)radius * radius; }

static bool segment_enters_disc(point a, point b, point center, int64_t radius) {
    point along = point_sub(b, a), from_a = point_sub(center, a), from_b = point_sub(center, b);
    if (dot(from_a, along) <= 0) return within(from_a, radius);
    if (dot(from_b, along) >= 0) return within(from_b, radius);
    wide area = cross(along, from_a);
    return area * area < (wide)radius * radius * dot(along, along);
}

static int64_t circle_radius(const figure *f) { return box_size(f->bounds).x / 2; }

bool figure_overlaps_box(const figure *f, box b) {
    if (!boxes_overlap(f->bounds, b)) return false;
    if (f->form == FORM_CIRCLE) {
        point c = box_center(f->bounds);
        point nearest = {most(b.min.x, least(c.x, b.max.x)), most(b.min.y, least(c.y, b.max.y))};
        return within(point_sub(nearest, c), circle_radius(f));
    }
    for (int i = 0; i < edge_count(f); i++)
        if (segment_enters_box(f->points[i], edge_end(f, i), b)) return true;
    return f->form != FORM_POLYLINE && figure_encloses(f, box_center(b));
}

bool figure_overlaps_disc(const figure *f, point center, int64_t radius) {
    if (!boxes_overlap(f->bounds, box_grown((box){center, center}, radius))) return false;
    if (f->form == FORM_CIRCLE) return within(point_sub(center, box_center(f->bounds)), radius + circle_radius(f));
    for (int i = 0; i < edge_count(f); i++)
        if (segment_enters_disc(f->points[i], edge_end(f, i), center, radius)) return true;
    return f->form != FORM_POLYLINE && figure_encloses(f, center);
}

bool figure_cuts_path(const figure *f, point from, point to) {
    if (f->form == FORM_CIRCLE) return segment_enters_disc(from, to, box_center(f->bounds), circle_radius(f));
    for (int i = 0; i < edge_count(f); i++) {
        point a = f->points[i], b = edge_end(f, i);
        if (side(a, b, from) * side(a, b, to) < 0 && side(from, to, a) * side(from, to, b) < 0) return true;
    }
    return false;
}
