#include "svg.h"

#include "attempt.h"

enum { PICTURE_WIDTH = 1400, MOST_HEIGHT = 1400, CAPTION_HEIGHT = 76 }; /* pixels */

static const char style[] =
    "<style>path,rect,polyline,polygon{fill:none;stroke-linejoin:round;stroke-linecap:round}"
    "text{font:15px sans-serif;fill:#222}.page{fill:#fff}.reached{fill:#cfe8ff}"
    ".solid{stroke:#333}.one-way{stroke:#96591c}.ladder{stroke:#8a56c2}.sensor{stroke:#999}.hazard{stroke:#e01b24}"
    ".mover{stroke:#0a8f8f}.route{stroke:#1558d6}.start{fill:#1558d6}.goal{fill:#1d9e4b;fill-opacity:.6}"
    ".coin{fill:#e8b400;fill-opacity:.6}.missed{stroke:#d6158f}</style>\n";

static void write_text(FILE *out, const char *text) {
    for (; *text; text++) {
        if (*text == '<' || *text == '>' || *text == '&') fprintf(out, "&#%d;", *text);
        else fputc((unsigned char)*text < ' ' ? ' ' : *text, out);
    }
}

static void write_rect(FILE *out, const char *classes, plat_rect r) {
    fprintf(out, "<rect class='%s' x='%g' y='%g' width='%g' height='%g'/>\n", classes, r.x, r.y, r.w, r.h);
}

static void write_area(FILE *out, const reach_area *area) {
    fprintf(out, "<path class='reached' transform='translate(%g %g) scale(%g)' d='", area->rect.x, area->rect.y,
            area->square);
    for (int row = 0; row < area->rows; row++) {
        const bool *reached = area->reached + (ptrdiff_t)row * area->columns;
        for (int column = 0, first = 0; column <= area->columns; column++) {
            if (column < area->columns && reached[column]) continue;
            if (column > first) fprintf(out, "M%d %dH%dv1H%dz", first, row, column, first);
            first = column + 1;
        }
    }
    fprintf(out, "'/>\n");
}

typedef struct pen {
    FILE *out;
    const attempt *attempt;
    plat_line line;
    bool hazards;
} pen;

static void write_line(plat_vec from, plat_vec to, plat_line line, void *user) {
    const pen *pen = user;
    if (line != pen->line) return;
    int hazard = pen->attempt->task.hazard_tag;
    if (pen->hazards == (hazard != 0 && attempt_line_tag(pen->attempt, from, to, line) == hazard))
        fprintf(pen->out, "M%g %gL%g %g", from.x, from.y, to.x, to.y);
}

static void write_level(FILE *out, const attempt *attempt, plat_rect view) {
    static const char *const classes[] = {[PLAT_LINE_SOLID] = "solid",
                                          [PLAT_LINE_ONE_WAY] = "one-way",
                                          [PLAT_LINE_SENSOR] = "sensor",
                                          [PLAT_LINE_LADDER] = "ladder"};
    for (int hazards = 0; hazards <= 1; hazards++) {
        for (int line = PLAT_LINE_LADDER; line >= PLAT_LINE_SOLID; line--) {
            fprintf(out, "<path class='%s' d='", hazards ? "hazard" : classes[line]);
            plat_debug_draw(attempt->world, view, write_line, &(pen){out, attempt, (plat_line)line, hazards});
            fprintf(out, "'/>\n");
        }
    }
    for (int i = 0; i < attempt->task.path_count; i++) {
        const path *path = &attempt->task.paths[i];
        plat_rect shape = plat_get_rect(attempt->world, path->shape);
        fprintf(out, "<polygon class='mover' points='");
        for (int stop = 0; stop < path->stop_count; stop++)
            fprintf(out, "%g,%g ", path->stops[stop].x + shape.w / 2, path->stops[stop].y + shape.h / 2);
        fprintf(out, "'/>\n");
    }
}

static void write_route(FILE *out, attempt *attempt, const reach_result *result) {
    const plat_rect *r = &attempt->rect;
    write_rect(out, "start", *r);
    fprintf(out, "<polyline class='route' points='%g,%g", r->x + r->w / 2, r->y + r->h / 2);
    for (const reach_input *input = result->inputs; input != result->inputs + result->input_count; input++) {
        for (int tick = 0; tick < input->ticks; tick++) {
            attempt_step(attempt, (float)input->move, input->buttons);
            fprintf(out, " %g,%g", r->x + r->w / 2, r->y + r->h / 2);
        }
    }
    fprintf(out, "'/>\n");
    write_rect(out, "route", *r);
}

static void write_caption(FILE *out, const reach_result *result, const char *title) {
    static const char *const legend[][2] = {{"reached", "reached"},   {"route", "route"},     {"start", "start"},
                                            {"goal", "goal"},         {"coin", "coin"},       {"missed", "not reached"},
                                            {"hazard", "hazard"},     {"one-way", "one-way"}, {"ladder", "ladder"},
                                            {"mover", "mover's path"}};
    enum { LEFT = 12, SWATCH = 14, LEGEND_TOP = 54, LEGEND_STEP = 135 };
    fprintf(out, "<text x='%d' y='22' font-weight='bold'>", LEFT);
    write_text(out, title);
    fprintf(out, "</text>\n<text x='%d' y='42'>", LEFT);
    write_text(out, result->message);
    fprintf(out, "</text>\n<g stroke-width='2'>\n");
    for (int i = 0; i < (int)(sizeof legend / sizeof legend[0]); i++) {
        int x = LEFT + i * LEGEND_STEP;
        write_rect(out, legend[i][0], (plat_rect){(float)x, LEGEND_TOP, SWATCH, SWATCH});
        fprintf(out, "<text x='%d' y='%d'>%s</text>\n", x + SWATCH + 6, LEGEND_TOP + SWATCH - 2, legend[i][1]);
    }
    fprintf(out, "</g>\n");
}

static void write_picture(FILE *out, attempt *attempt, const reach_result *result, const char *title) {
    plat_rect view = result->area.rect;
    float scale = fminf(PICTURE_WIDTH / view.w, MOST_HEIGHT / view.h), height = ceilf(view.h * scale) + CAPTION_HEIGHT;
    bool y_up = plat_get_world_def(attempt->world).y_up;
    fprintf(out, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %g'>\n%s", PICTURE_WIDTH, height, style);
    write_rect(out, "page", (plat_rect){0, 0, PICTURE_WIDTH, height});
    write_caption(out, result, title);
    fprintf(out, "<g transform='translate(0 %d) scale(%g %g) translate(%g %g)' stroke-width='%g'>\n", CAPTION_HEIGHT,
            scale, y_up ? -scale : scale, -view.x, y_up ? -view.y - view.h : -view.y, 1.5 / scale);
    write_area(out, &result->area);
    write_level(out, attempt, view);
    fprintf(out, "<g stroke-width='%g'>\n", 2.5 / scale);
    for (const reach_target *target = result->targets; target < result->targets + result->target_count; target++) {
        write_rect(out, target->is_goal ? "goal" : "coin", target->rect);
        if (!target->reached && result->exhausted) write_rect(out, "missed", target->rect);
    }
    write_route(out, attempt, result);
    fprintf(out, "</g>\n</g>\n</svg>\n");
}

bool svg_write(FILE *out, const reach_task *task, const reach_result *result, const char *title) {
    attempt attempt;
    bool opened = attempt_open(&attempt, task) && result->area.reached;
    if (opened) write_picture(out, &attempt, result, title);
    attempt_close(&attempt);
    return opened && !ferror(out);
}
