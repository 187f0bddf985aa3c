#include "plot.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 34, ROWS = 15, MAX_NUMBERS = 400, STEPS = 4 * COLUMNS /* along a line, so that it has no gaps */ };
#define MARGIN 0.08    /* share of the view, on each side */
#define LEAST_REACH 60 /* pixels */

/* One line of a scene: a word and its numbers. */
typedef struct Record {
    const char *word;
    double numbers[MAX_NUMBERS];
    int count;
} Record;

enum { WIDTH, HEIGHT, FIRST_POINT }; /* the numbers of a path */
enum { FRAME, X, Y, POINT_SIZE };    /* and of each of its points */

typedef struct Span {
    double low, high;
} Span;

typedef struct View {
    Span x, y, frames;
    Span centres;     /* in x */
    bool is_by_frame; /* nothing moves sideways, so time runs to the right */
    bool is_y_up, is_cropped;
} View;

typedef struct Panel {
    const View *view;
    char cells[ROWS][COLUMNS + 1];
} Panel;

/* Reads the line after the one at *text, unless the scene ends there. */
static bool next_record(const char **text, Record *record) {
    const char *line = *text ? strchr(*text, '\n') : NULL;
    if (!line || !line[1] || starts_with(line + 1, "scene ")) return false;
    *text = line + 1;
    record->word = *text;
    record->count = 0;
    char *at = (char *)*text + strcspn(*text, " \n");
    while (*at == ' ' && record->count < MAX_NUMBERS) record->numbers[record->count++] = strtod(at, &at);
    return true;
}

/* ---- the view ---- */

static void widen(Span *span, double centre, double size) {
    span->low = fmin(span->low, centre - size / 2);
    span->high = fmax(span->high, centre + size / 2);
}

static void take_in(View *view, const char *scene) {
    Record record;
    while (next_record(&scene, &record)) {
        if (starts_with(record.word, "y-up")) view->is_y_up = true;
        if (!starts_with(record.word, "path")) continue;
        for (int i = FIRST_POINT; i + POINT_SIZE <= record.count; i += POINT_SIZE) {
            widen(&view->frames, record.numbers[i + FRAME], 0);
            widen(&view->centres, record.numbers[i + X], 0);
            widen(&view->x, record.numbers[i + X], record.numbers[WIDTH]);
            widen(&view->y, record.numbers[i + Y], record.numbers[HEIGHT]);
        }
    }
}

static Span with_margin(Span span) {
    double margin = fmax((span.high - span.low) * MARGIN, 1);
    return (Span){span.low - margin, span.high + margin};
}

/* A path that runs far away would shrink the expected one to a dot, so the view reaches only so far beyond that. */
static Span near_to(Span span, Span expected, bool *is_cropped) {
    double reach = fmax(expected.high - expected.low, LEAST_REACH);
    Span near = {fmax(span.low, expected.low - reach), fmin(span.high, expected.high + reach)};
    *is_cropped |= near.low > span.low || near.high < span.high;
    return near;
}

static View view_of(const char *own, const char *expected) {
    const Span none = {INFINITY, -INFINITY};
    View view = {.x = none, .y = none, .frames = none, .centres = none};
    take_in(&view, expected);
    View of_expected = view;
    take_in(&view, own);
    if (expected) {
        view.x = near_to(view.x, of_expected.x, &view.is_cropped);
        view.y = near_to(view.y, of_expected.y, &view.is_cropped);
    }
    view.is_by_frame = view.centres.low == view.centres.high;
    view.x = with_margin(view.x);
    view.y = with_margin(view.y);
    return view;
}

/* Which of `count` cells a value is in; -1 or `count` outside the span. */
static int cell_of(Span span, double value, int count) {
    double share = span.high > span.low ? (value - span.low) / (span.high - span.low) : 0;
    return (int)fmax(-1, fmin(count, floor(share * (count - 0.001))));
}

/* ---- drawing ---- */

static void put(Panel *panel, int column, int row, char letter) {
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return;
    panel->cells[panel->view->is_y_up ? ROWS - 1 - row : row][column] = letter;
}

static double middle_of_cell(Span span, int cell, int count) {
    return span.low + (span.high - span.low) * (cell + 0.5) / count;
}

/* Ground is drawn between two x, from a top edge that may slope, and down by `depth`. */
static void draw_ground(Panel *panel, const double *numbers) {
    enum { LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y, DEPTH };
    const View *view = panel->view;
    for (int column = 0; column < COLUMNS; column++) {
        double x = view->is_by_frame ? view->centres.low : middle_of_cell(view->x, column, COLUMNS);
        if (x < numbers[LEFT_X] || x > numbers[RIGHT_X]) continue;
        double along = (x - numbers[LEFT_X]) / (numbers[RIGHT_X] - numbers[LEFT_X]);
        double top = numbers[LEFT_Y] + along * (numbers[RIGHT_Y] - numbers[LEFT_Y]);
        int last = cell_of(view->y, top + numbers[DEPTH], ROWS);
        for (int row = cell_of(view->y, top, ROWS); row <= last; row++) put(panel, column, row, '#');
    }
}

static void draw_between(Panel *panel, const double *from, const double *to, double share, char letter) {
    const View *view = panel->view;
    double point[POINT_SIZE];
    for (int i = 0; i < POINT_SIZE; i++) point[i] = from[i] + (to[i] - from[i]) * share;
    int column = view->is_by_frame ? cell_of(view->frames, point[FRAME], COLUMNS) : cell_of(view->x, point[X], COLUMNS);
    put(panel, column, cell_of(view->y, point[Y], ROWS), letter);
}

static void draw_body(Panel *panel, const double *size, const double *centre) {
    const View *view = panel->view;
    int left = cell_of(view->x, centre[X] - size[WIDTH] / 2, COLUMNS);
    int right = cell_of(view->x, centre[X] + size[WIDTH] / 2, COLUMNS);
    int top = cell_of(view->y, centre[Y] - size[HEIGHT] / 2, ROWS);
    int bottom = cell_of(view->y, centre[Y] + size[HEIGHT] / 2, ROWS);
    if (view->is_by_frame) {
        right = cell_of(view->frames, centre[FRAME], COLUMNS);
        left = right;
    }
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            if (row == top || row == bottom || column == left || column == right) put(panel, column, row, '+');
}

static void draw_path(Panel *panel, const Record *record) {
    const double *first = record->numbers + FIRST_POINT;
    const double *last = record->numbers + record->count - POINT_SIZE;
    draw_body(panel, record->numbers, last);
    for (const double *point = first; point < last; point += POINT_SIZE)
        for (int step = 0; step < STEPS; step++)
            draw_between(panel, point, point + POINT_SIZE, (double)step / STEPS, '.');
    draw_between(panel, first, first, 0, 'o');
    draw_between(panel, last, last, 0, '@');
}

static Panel panel_of(const View *view, const char *scene) {
    enum { GROUND_NUMBERS = 5 };
    Panel panel = {.view = view};
    Record record;
    for (int row = 0; row < ROWS; row++) memset(panel.cells[row], ' ', COLUMNS);
    while (next_record(&scene, &record)) {
        if (starts_with(record.word, "ground") && record.count == GROUND_NUMBERS) draw_ground(&panel, record.numbers);
        if (starts_with(record.word, "path") && record.count >= FIRST_POINT + POINT_SIZE) draw_path(&panel, &record);
    }
    return panel;
}

void plot_scenes(FILE *file, const char *own, const char *expected) {
    View view = view_of(own, expected);
    Panel left = panel_of(&view, own);
    Panel right = panel_of(&view, expected);
    fprintf(file, "%7s %-*s %s\n", "y", COLUMNS, "Yours", "Expected");
    for (int row = 0; row < ROWS; row++) {
        bool is_low_end = (row == 0) != view.is_y_up;
        if (row == 0 || row == ROWS - 1) fprintf(file, "%7.5g", round(is_low_end ? view.y.low : view.y.high));
        else fprintf(file, "%7s", "");
        fprintf(file, "|%s|%s|\n", left.cells[row], right.cells[row]);
    }
    Span across = view.is_by_frame ? view.frames : view.x;
    fprintf(file, "%7s Left to right: %s %.5g to %.5g\n", "", view.is_by_frame ? "frame" : "x", round(across.low),
            round(across.high));
    fprintf(file, "%7s o start   . path of the middle   @ end   + outline   # solid\n", "");
    if (view.is_cropped) fprintf(file, "%7s Your path goes on beyond the picture.\n", "");
}
