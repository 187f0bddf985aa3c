#include "trace.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_BODIES = 10, MAX_POINTS = 32, NAME_SIZE = 80 };

typedef struct Point {
    int frame;
    Outline at;
} Point;

typedef struct Path {
    Point points[MAX_POINTS];
    int count;
    int stride; /* frames from one point to the next */
    Point last;
} Path;

static FILE *file;
static char scene_name[NAME_SIZE];
static bool has_begun; /* the scene's first line is written */
static Path paths[MAX_BODIES];

void trace_open(const char *path) { file = fopen(path, "a"); }

static void write_heading(void) {
    if (!has_begun) fprintf(file, "scene %s\n", scene_name);
    has_begun = true;
}

/* ---- scenery ---- */

bool trace_wants_scenery(void) { return file && !has_begun; }

void trace_y_up(void) {
    write_heading();
    fputs("y-up\n", file);
}

void trace_ground(float left_x, float left_y, float right_x, float right_y, float depth) {
    write_heading();
    fprintf(file, "ground %g %g %g %g %g\n", left_x, left_y, right_x, right_y, depth);
}

void trace_box(float x, float y, float w, float h) { trace_ground(x, y, x + w, y, h); }

/* ---- paths ---- */

static void drop_every_second_point(Path *path) {
    path->count = 0;
    for (int i = 0; i < MAX_POINTS; i += 2) path->points[path->count++] = path->points[i];
    path->stride *= 2;
}

static bool is_somewhere(Outline at) { return isfinite(at.x) && isfinite(at.y); }

void trace_step(int body, Outline from, Outline to) {
    if (!file || body >= MAX_BODIES || !is_somewhere(from)) return;
    write_heading();
    Path *path = &paths[body];
    if (path->count == 0) *path = (Path){.points = {{0, from}}, .count = 1, .stride = 1, .last = {0, from}};
    if (!is_somewhere(to)) return;
    path->last = (Point){path->last.frame + 1, to};
    if (path->count == MAX_POINTS) drop_every_second_point(path);
    if (path->last.frame % path->stride == 0) path->points[path->count++] = path->last;
}

static void write_point(Point point) { fprintf(file, " %d %.5g %.5g", point.frame, point.at.x, point.at.y); }

static void write_path(const Path *path) {
    fprintf(file, "path %g %g", path->points[0].at.w, path->points[0].at.h);
    for (int i = 0; i < path->count && path->points[i].frame < path->last.frame; i++) write_point(path->points[i]);
    write_point(path->last);
    fputc('\n', file);
}

/* ---- scenes ---- */

void trace_end_scene(bool failed) {
    if (!has_begun) return;
    for (int i = 0; i < MAX_BODIES; i++)
        if (paths[i].count > 0) write_path(&paths[i]);
    if (failed) fputs("failed\n", file);
    memset(paths, 0, sizeof paths);
    has_begun = false;
}

void trace_begin_scene(const char *name) {
    trace_end_scene(false);
    snprintf(scene_name, sizeof scene_name, "%s", name);
}
