/* Shows the picture as coloured half blocks, two dots to a cell, with the game's text as the terminal's own letters.
 * Only the cells that changed are sent. Part of terminal.c. */
#include <stdio.h>
#include <sys/ioctl.h>

enum { MOST_COLUMNS = 160, MOST_ROWS = 46, USUAL_COLUMNS = 80, USUAL_ROWS = 24 };
enum { COLUMN_STEP = 16 }; /* widths at which the screen's proportions come out whole */
enum { OVERSAMPLE = 4 };   /* a dot is the mean of this many pixels each way, so that motion is smooth */
enum { LONGEST_CELL = 64 /* bytes */, FOOTER_INK = 0x8a93a8 };
#define UPPER_HALF_BLOCK "\xe2\x96\x80"

typedef struct cell {
    host_color ink, paper; /* without a letter: the upper and the lower dot */
    char letter;
    bool bold;
} cell;

static struct {
    struct winsize window;
    int columns, dot_rows, rows; /* of the picture; the footer is one more row */
    int left, top;               /* the margins that centre it */
    cell wanted[MOST_ROWS][MOST_COLUMNS], shown[MOST_ROWS][MOST_COLUMNS];
    uint32_t pixels[MOST_COLUMNS * OVERSAMPLE * MOST_ROWS * 2 * OVERSAMPLE];
    char output[MOST_ROWS * MOST_COLUMNS * LONGEST_CELL];
    size_t output_size;
    bool true_color;
} screen;

static int smaller(int a, int b) { return a < b ? a : b; }

static void fit_to_window(void) {
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        window = (struct winsize){.ws_row = USUAL_ROWS, .ws_col = USUAL_COLUMNS};
    if (window.ws_col != screen.window.ws_col || window.ws_row != screen.window.ws_row) screen_wiped = true;
    screen.window = window;
    int widest = smaller(smaller(window.ws_col, MOST_COLUMNS), (window.ws_row - 1) * 2 * HOST_WIDTH / HOST_HEIGHT);
    screen.columns = widest < COLUMN_STEP ? COLUMN_STEP : widest / COLUMN_STEP * COLUMN_STEP;
    screen.dot_rows = screen.columns * HOST_HEIGHT / HOST_WIDTH;
    screen.rows = (screen.dot_rows + 1) / 2;
    screen.left = widest < COLUMN_STEP ? 0 : (window.ws_col - screen.columns) / 2;
    screen.top = widest < COLUMN_STEP ? 0 : (window.ws_row - screen.rows - 1) / 2;
}

/* The middle of a cell, counted from 1 as the terminal does, in the game's units. */
static host_point point_of_cell(int column, int row) {
    float unit = (float)HOST_WIDTH / (float)screen.columns;
    return (host_point){((float)(column - screen.left) - 0.5f) * unit, ((float)(row - screen.top) - 0.5f) * 2 * unit};
}

/* ---- filling the cells ---- */

static void put_letters(int column, int row, int spacing, host_color color, const char *text) {
    for (; *text; text++, column += spacing) {
        char letter = *text;
        if (letter < ' ' || letter > '~') letter = '?'; /* never a control code */
        if (column >= 0 && column < screen.columns) screen.wanted[row][column] = (cell){color, 0, letter, spacing > 1};
    }
}

/* Big text is bold, with a gap after each letter. */
static void write_text(host_point at, int style, host_color color, const char *text) {
    int spacing = style & HOST_BIG ? 2 : 1, width = ((int)strlen(text) - 1) * spacing + 1;
    float middle = at.y + (float)(spacing * HOST_LINE_HEIGHT) / 2, dots = (float)screen.columns / HOST_WIDTH;
    if (!(middle >= 0 && middle < HOST_HEIGHT && at.x > -HOST_WIDTH && at.x < 2 * HOST_WIDTH)) return;
    int column = (int)(at.x * dots + 0.5f) - (style & HOST_ALIGN_CENTER  ? width / 2
                                              : style & HOST_ALIGN_RIGHT ? width
                                                                         : 0);
    put_letters(column, (int)(middle * dots / 2), spacing, color, text);
}

static host_color dot_color(int column, int dot_row) {
    uint32_t red = 0, green = 0, blue = 0, count = OVERSAMPLE * OVERSAMPLE;
    if (dot_row >= screen.dot_rows) return 0;
    for (int y = dot_row * OVERSAMPLE; y < (dot_row + 1) * OVERSAMPLE; y++) {
        for (int x = column * OVERSAMPLE; x < (column + 1) * OVERSAMPLE; x++) {
            uint32_t pixel = screen.pixels[y * screen.columns * OVERSAMPLE + x];
            red += pixel & 0xff;
            green += pixel >> 8 & 0xff;
            blue += pixel >> 16 & 0xff;
        }
    }
    return red / count << 16 | green / count << 8 | blue / count;
}

static void color_cell(cell *target, host_color upper, host_color lower) {
    if (target->letter) {
        target->paper = host_mix(upper, lower, 0.5f);
        target->ink = host_mix(target->ink & 0xffffff, target->paper, (float)(target->ink >> 24) / 0xff);
    } else {
        *target = (cell){upper, lower, 0, false};
    }
}

/* ---- sending them ---- */

static void emit(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    screen.output_size += (size_t)vsprintf(screen.output + screen.output_size, format, arguments);
    va_end(arguments);
}

/* The nearest of the 256 colours: from their 6 by 6 by 6 cube, or from their 24 greys. */
static int palette_index(host_color color) {
    int cube = 0, cube_error = 0, grey_error = 0;
    int mean = (int)((color >> 16) + (color >> 8 & 0xff) + (color & 0xff)) / 3;
    int grey = mean < 8 ? 0 : smaller((mean - 3) / 10, 23);
    for (int shift = 16; shift >= 0; shift -= 8) {
        int value = (int)(color >> shift & 0xff), level = value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
        int off_cube = value - (level ? 55 + 40 * level : 0), off_grey = value - (8 + 10 * grey);
        cube = cube * 6 + level;
        cube_error += off_cube * off_cube;
        grey_error += off_grey * off_grey;
    }
    return grey_error < cube_error ? 232 + grey : 16 + cube;
}

enum { INK = 38, PAPER = 48 };

static void emit_color(int layer, host_color color) {
    if (screen.true_color) emit("\033[%d;2;%u;%u;%um", layer, color >> 16, color >> 8 & 0xff, color & 0xff);
    else emit("\033[%d;5;%dm", layer, palette_index(color));
}

static void emit_row(int row, bool whole) {
    const cell *last = NULL; /* the cell just sent, whose colours and position the terminal still has */
    for (int column = 0; column < screen.columns; column++) {
        const cell *now = &screen.wanted[row][column];
        cell *old = &screen.shown[row][column];
        if (!whole && now->ink == old->ink && now->paper == old->paper && now->letter == old->letter &&
            now->bold == old->bold) {
            last = NULL;
            continue;
        }
        if (!last) emit("\033[%d;%dH", screen.top + row + 1, screen.left + column + 1);
        if (!last || last->bold != now->bold) emit(now->bold ? "\033[1m" : "\033[22m");
        if (!last || last->ink != now->ink) emit_color(INK, now->ink);
        if (!last || last->paper != now->paper) emit_color(PAPER, now->paper);
        if (now->letter) emit("%c", now->letter);
        else emit(now->ink == now->paper ? " " : UPPER_HALF_BLOCK);
        *old = *now;
        last = now;
    }
}

static void show_picture(const char *footer) {
    fit_to_window();
    memset(screen.wanted, 0, sizeof screen.wanted);
    backend_write = write_text;
    backend_draw(screen.pixels, screen.columns * OVERSAMPLE);
    put_letters(1, screen.rows, 1, FOOTER_INK, footer);

    bool whole = screen_wiped;
    screen_wiped = false;
    screen.output_size = 0;
    if (whole) {
        emit_color(PAPER, 0);
        emit("\033[2J");
    }
    for (int row = 0; row <= screen.rows; row++) {
        for (int column = 0; column < screen.columns; column++)
            color_cell(&screen.wanted[row][column], dot_color(column, 2 * row), dot_color(column, 2 * row + 1));
        emit_row(row, whole);
    }
    send_bytes(screen.output, screen.output_size);
}
