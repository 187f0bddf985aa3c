#include "svg.h"

#include "../import/level.h"

#include <string.h>

enum { PICTURE_WIDTH = 1400, MOST_HEIGHT = 1400, CAPTION_HEIGHT = 76 }; /* pixels */
enum {
    RULER_WIDTH = 56,
    RULER_HEIGHT = 24,
    RIGHT_MARGIN = 32,
    LEAST_MARK_GAP = 50,
    MARK_LENGTH = 4,
    MARK_TEXT_GAP = 7
};
enum { MAP_LEFT = RULER_WIDTH, MAP_TOP = CAPTION_HEIGHT + RULER_HEIGHT };
enum { DIGITS = 6, NUMBER_BYTES = 32 };

static const char style[] =
    "path,rect,polyline,polygon{fill:none;stroke-linejoin:round;stroke-linecap:round}"
    "text{font:15px sans-serif;fill:#222}.page{fill:#fff}.reached{fill:#cfe8ff}"
    ".solid{stroke:#333}.one-way{stroke:#96591c}.ladder{stroke:#8a56c2}.sensor{stroke:#999}.hazard{stroke:#e01b24}"
    ".mover{stroke:#0a8f8f}.route{stroke:#1558d6}.start{fill:#1558d6}.goal{fill:#1d9e4b;fill-opacity:.6}"
    ".coin{fill:#e8b400;fill-opacity:.6}.missed{stroke:#d6158f}"
    ".water{stroke:#00a0ff}.wind{stroke:#7fb069}circle{fill:none}"
    ".unused{stroke:#bbb}.edge{stroke:#888}.mark{stroke:#000;stroke-opacity:.12}"
    ".across,.down,.id{font-size:11px}.across{text-anchor:middle}.down{text-anchor:end}.id{fill:#a03000}";

static plat_vec middle_of(plat_rect rect) { return (plat_vec){rect.x + rect.w / 2, rect.y + rect.h / 2}; }

static void write_rect(const svg_writer *svg, const char *classes, plat_rect rect) {
    svg_rect(svg, rect, "class='%s'", classes);
}

static void write_area(const svg_writer *svg, const reach_area *area) {
    svg_begin_path(svg, "class='reached' transform='translate(%g %g) scale(%g)'", area->rect.x, area->rect.y,
                   area->square);
    for (int row = 0; row < area->rows; row++) {
        const bool *reached = area->reached + (ptrdiff_t)row * area->columns;
        for (int column = 0, first = 0; column <= area->columns; column++) {
            if (column < area->columns && reached[column]) continue;
            if (column > first) svg_path_squares(svg, row, first, column);
            first = column + 1;
        }
    }
    svg_end_shape(svg);
}

/* Draws the lines of one class. */
typedef struct pen {
    const svg_writer *svg;
    const attempt *attempt;
    const char *name;
} pen;

/* NULL for a line that is not the level's. */
static const char *class_of(const attempt *attempt, plat_vec from, plat_vec to, plat_line line) {
    static const char *const classes[] = {[PLAT_LINE_SOLID] = "solid",
                                          [PLAT_LINE_ONE_WAY] = "one-way",
                                          [PLAT_LINE_SENSOR] = "sensor",
                                          [PLAT_LINE_LADDER] = "ladder"};
    bool is_flow = line == PLAT_LINE_NORMAL && attempt_line_tag(attempt, from, to, PLAT_LINE_SENSOR) != 0;
    if (is_flow) line = PLAT_LINE_SENSOR;
    if (line > PLAT_LINE_LADDER) return NULL;
    int tag = attempt_line_tag(attempt, from, to, line);
    if (tag != 0 && tag == attempt->task.hazard_tag) return "hazard";
    if (line == PLAT_LINE_SENSOR && tag == LEVEL_WATER) return "water";
    if (line == PLAT_LINE_SENSOR && tag == LEVEL_WIND) return "wind";
    return classes[line];
}

static void write_line(plat_vec from, plat_vec to, plat_line line, void *user) {
    const pen *pen = user;
    const char *name = class_of(pen->attempt, from, to, line);
    if (name && strcmp(name, pen->name) == 0) svg_path_line(pen->svg, from, to);
}

void svg_write_world(const svg_writer *svg, const attempt *attempt, plat_rect view) {
    static const char *const back_to_front[] = {"wind",    "water", "ladder", "sensor",
                                                "one-way", "solid", "hazard", NULL};
    for (const char *const *name = back_to_front; *name; name++) {
        svg_begin_path(svg, "class='%s'", *name);
        plat_debug_draw(attempt->world, view, write_line, &(pen){svg, attempt, *name});
        svg_end_shape(svg);
    }
    for (int i = attempt->task.path_count; i < attempt_mover_count(&attempt->task); i++) {
        plat_rect sweep = attempt_get_mover(attempt, i).sweep;
        svg_circle(svg, middle_of(sweep), sweep.w / 2, "class='mover'");
    }
    for (int i = 0; i < attempt->task.path_count; i++) {
        const path *path = &attempt->task.paths[i];
        plat_rect shape = plat_get_rect(attempt->world, path->shape);
        svg_begin_points(svg, "polygon", "class='mover'");
        for (int stop = 0; stop < path->stop_count; stop++)
            svg_point(svg, middle_of((plat_rect){path->stops[stop].x, path->stops[stop].y, shape.w, shape.h}));
        svg_end_shape(svg);
    }
}

static void write_route(const svg_writer *svg, attempt *attempt, const reach_result *result) {
    write_rect(svg, "start", attempt->rect);
    svg_begin_points(svg, "polyline", "class='route'");
    svg_point(svg, middle_of(attempt->rect));
    for (const reach_input *input = result->inputs; input != result->inputs + result->input_count; input++) {
        for (int tick = 0; tick < input->ticks; tick++) {
            attempt_step(attempt, (float)input->move, input->buttons);
            svg_point(svg, middle_of(attempt->rect));
        }
    }
    svg_end_shape(svg);
    write_rect(svg, "route", attempt->rect);
}

static void write_caption(const svg_writer *svg, const char *message, const char *title) {
    static const char *const legend[][2] = {{"reached", "reached"}, {"route", "route"},     {"start", "start"},
                                            {"goal", "goal"},       {"coin", "coin"},       {"missed", "not reached"},
                                            {"hazard", "hazard"},   {"one-way", "one-way"}, {"ladder", "ladder"},
                                            {"water", "water"},     {"wind", "wind"},       {"mover", "mover's path"}};
    enum { LEFT = 12, SWATCH = 14, LEGEND_TOP = 54, LETTER_WIDTH = 9, ENTRY_GAP = 50 };
    svg_text(svg, (plat_vec){LEFT, 22}, title, "font-weight='bold'");
    svg_text(svg, (plat_vec){LEFT, 42}, message, "");
    svg_begin_group(svg, "stroke-width='2'");
    float x = LEFT;
    for (int i = 0; i < (int)(sizeof legend / sizeof legend[0]); i++) {
        write_rect(svg, legend[i][0], (plat_rect){x, LEGEND_TOP, SWATCH, SWATCH});
        svg_text(svg, (plat_vec){x + SWATCH + 6, LEGEND_TOP + SWATCH - 2}, legend[i][1], "");
        x += (float)(strlen(legend[i][1]) * LETTER_WIDTH + ENTRY_GAP);
    }
    svg_end_group(svg);
}

plat_vec svg_on_sheet(const svg_sheet *sheet, float x, float y) {
    float down = sheet->y_up ? sheet->view.y + sheet->view.h - y : y - sheet->view.y;
    return (plat_vec){MAP_LEFT + (x - sheet->view.x) * sheet->scale, MAP_TOP + down * sheet->scale};
}

static void write_mark(const svg_sheet *sheet, double value, bool across) {
    const svg_writer *svg = &sheet->svg;
    plat_vec at = svg_on_sheet(sheet, (float)value, (float)value);
    plat_vec end = {MAP_LEFT + sheet->view.w * sheet->scale, MAP_TOP + sheet->view.h * sheet->scale};
    svg_begin_path(svg, "class='mark'");
    if (across) svg_path_line(svg, (plat_vec){at.x, MAP_TOP - MARK_LENGTH}, (plat_vec){at.x, end.y});
    else svg_path_line(svg, (plat_vec){MAP_LEFT - MARK_LENGTH, at.y}, (plat_vec){end.x, at.y});
    svg_end_shape(svg);

    char number[NUMBER_BYTES];
    snprintf(number, sizeof number, "%.9g", value);
    if (across) svg_text(svg, (plat_vec){at.x, MAP_TOP - MARK_TEXT_GAP}, number, "class='across'");
    else svg_text(svg, (plat_vec){MAP_LEFT - MARK_TEXT_GAP, at.y + MARK_LENGTH}, number, "class='down'");
}

/* The marks are a power of two of tiles apart. */
void svg_write_ruler(const svg_sheet *sheet, float tile_size) {
    plat_rect view = sheet->view;
    double step = tile_size;
    while (step * sheet->scale < LEAST_MARK_GAP) step *= 2;
    for (long mark = lround(ceil(view.x / step)); (double)mark * step <= view.x + view.w; mark++)
        write_mark(sheet, (double)mark * step, true);
    for (long mark = lround(ceil(view.y / step)); (double)mark * step <= view.y + view.h; mark++)
        write_mark(sheet, (double)mark * step, false);
}

svg_sheet svg_begin_sheet(FILE *out, plat_rect view, bool y_up, const char *message, const char *title) {
    float scale = fminf((PICTURE_WIDTH - MAP_LEFT - RIGHT_MARGIN) / view.w, MOST_HEIGHT / view.h);
    float height = ceilf(view.h * scale) + MAP_TOP;
    svg_sheet sheet = {{out, DIGITS}, view, scale, y_up};
    const svg_writer *svg = &sheet.svg;
    svg_begin(svg, "viewBox='0 0 %d %g'", PICTURE_WIDTH, height);
    svg_element(svg, "style", style);
    write_rect(svg, "page", (plat_rect){0, 0, PICTURE_WIDTH, height});
    write_caption(svg, message, title);
    svg_begin_group(svg, "transform='translate(%d %d) scale(%g %g) translate(%g %g)' stroke-width='%g'", MAP_LEFT,
                    MAP_TOP, scale, y_up ? -scale : scale, -view.x, y_up ? -view.y - view.h : -view.y, 1.5 / scale);
    return sheet;
}

static void write_picture(FILE *out, attempt *attempt, const reach_result *result, const char *title) {
    plat_rect view = result->area.rect;
    plat_world_def def = plat_get_world_def(attempt->world);
    svg_sheet sheet = svg_begin_sheet(out, view, def.y_up, result->message, title);
    const svg_writer *svg = &sheet.svg;
    write_area(svg, &result->area);
    svg_write_world(svg, attempt, view);
    svg_begin_group(svg, "stroke-width='%g'", 2.5 / sheet.scale);
    for (const reach_target *target = result->targets; target < result->targets + result->target_count; target++) {
        write_rect(svg, target->is_goal ? "goal" : "coin", target->rect);
        if (!target->reached && result->exhausted) write_rect(svg, "missed", target->rect);
    }
    write_route(svg, attempt, result);
    svg_end_group(svg);
    svg_end_group(svg);
    svg_write_ruler(&sheet, def.tile_size);
    svg_end(svg);
}

bool svg_write(FILE *out, const reach_task *task, const reach_result *result, const char *title) {
    attempt attempt;
    bool opened = attempt_open(&attempt, task) && result->area.reached;
    if (opened) write_picture(out, &attempt, result, title);
    attempt_close(&attempt);
    return opened && !ferror(out);
}
