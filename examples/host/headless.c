/* The headless back end: plays a recorded run as fast as it can and prints the outcome. host.h describes a run. */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/backend.h"

enum { FRAME_RATE = 60, MOST_FRAMES = 24 * 3600 * FRAME_RATE, MOST_STRETCHES = 100000, LONGEST_LINE = 1000 };
enum { FARTHEST_POINTER = 100000, EXIT_ERROR = 2 };
#ifdef __GNUC__
#define NO_RETURN __attribute__((noreturn))
#else
#define NO_RETURN
#endif
#define SEPARATORS " \t,;"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct stretch {
    long frames;
    bool held[BACKEND_KEYS], points;
    host_point pointer;
} stretch;

static stretch stretches[MOST_STRETCHES];
static int stretch_count;

static struct {
    const char *path;
    int line;
} reading;

static NO_RETURN void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (reading.line > 0) fprintf(stderr, "%s:%d: ", reading.path, reading.line);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_ERROR);
}

/* ---- reading a run ---- */

/* Reads up to an LF, CRLF or CR, in lower case and without its comment. Returns false at the end of the file. */
static bool read_line(FILE *file, char line[LONGEST_LINE + 1]) {
    int length = 0, c = getc(file);
    if (c == EOF) return false;
    reading.line++;
    for (; c != EOF && c != '\n' && c != '\r'; c = getc(file)) {
        if (c == '\0') fail("the file is binary or UTF-16; save it as UTF-8 text");
        if (length == LONGEST_LINE) fail("the line is longer than %d bytes", LONGEST_LINE);
        line[length++] = (char)tolower(c);
    }
    if (c == '\r' && (c = getc(file)) != '\n') ungetc(c, file);
    line[length] = '\0';
    line[strcspn(line, "#")] = '\0';
    return true;
}

static const char *next_word(void) { return strtok(NULL, SEPARATORS); }

static long read_number(const char *word, const char *meaning, long low, long high) {
    char *end = NULL;
    long value = word ? strtol(word, &end, 10) : 0;
    if (!word || end == word || *end || value < low || value > high)
        fail("%s is \"%s\"; it must be a whole number from %ld to %ld", meaning, word ? word : "", low, high);
    return value;
}

static int read_key(const char *word) {
    static const char *const names[] = {
        [HOST_LEFT] = "left",   [HOST_RIGHT] = "right", [HOST_UP] = "up",      [HOST_DOWN] = "down",
        [HOST_ENTER] = "enter", [HOST_CLICK] = "click", [HOST_SPACE] = "space"};
    for (int key = 0; key <= HOST_SPACE; key++)
        if (names[key] && strcmp(word, names[key]) == 0) return key;
    if (word[1] || !isalnum((unsigned char)word[0]))
        fail("\"%s\" is not a key; use left, right, up, down, space, enter, click, a letter or a digit", word);
    return word[0];
}

static stretch read_stretch(const char *first_word) {
    stretch result = {.frames = read_number(first_word, "the number of frames", 0, MOST_FRAMES)};
    for (const char *word; (word = next_word()) != NULL;) {
        if (strcmp(word, "at") == 0) {
            result.points = true;
            result.pointer.x = (float)read_number(next_word(), "the pointer's x", -FARTHEST_POINTER, FARTHEST_POINTER);
            result.pointer.y = (float)read_number(next_word(), "the pointer's y", -FARTHEST_POINTER, FARTHEST_POINTER);
        } else {
            result.held[read_key(word)] = true;
        }
    }
    return result;
}

static void read_heading(const char *first_word) {
    const char *version = next_word();
    if (strcmp(first_word, "host-run") != 0 || !version) fail("a run must start with the line \"host-run 1\"");
    if (strcmp(version, "1") != 0) fail("the run has version %s; this program reads version 1", version);
    if (next_word()) fail("nothing may follow \"host-run 1\" on its line");
}

static void read_run(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) fail("%s: %s", path, strerror(errno));
    reading.path = path;
    bool has_heading = false;
    long frames = 0;
    for (char line[LONGEST_LINE + 1]; read_line(file, line);) {
        size_t mark = strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ? strlen(BYTE_ORDER_MARK) : 0;
        const char *word = strtok(line + mark, SEPARATORS);
        if (!word) continue;
        if (has_heading) {
            if (stretch_count == MOST_STRETCHES) fail("a run may have %d lines of keys at most", MOST_STRETCHES);
            stretches[stretch_count] = read_stretch(word);
            frames += stretches[stretch_count++].frames;
            if (frames > MOST_FRAMES) fail("a run may last %d frames (24 hours) at most", MOST_FRAMES);
        } else {
            read_heading(word);
            has_heading = true;
        }
    }
    reading.line = 0;
    if (ferror(file)) fail("%s: %s", path, strerror(errno));
    if (!has_heading) fail("%s: the file is empty; a run must start with the line \"host-run 1\"", path);
    fclose(file);
}

/* ---- playing it ---- */

static void write_picture(FILE *file, int width) {
    static uint32_t pixels[BACKEND_SHARP_WIDTH * BACKEND_SHARP_HEIGHT];
    int height = width * HOST_HEIGHT / HOST_WIDTH;
    backend_draw(pixels, width);
    fprintf(file, "P6\n%d %d\n255\n", width, height);
    for (int i = 0; i < width * height; i++)
        for (int shift = 0; shift < 24; shift += 8) putc((int)(pixels[i] >> shift & 0xff), file);
}

/* Returns the number of frames. With `every` above 0, adds a picture of every such frame to the film. */
static long play(FILE *film, long every) {
    long frame = 0;
    game.start();
    for (const stretch *now = stretches; now < stretches + stretch_count; now++) {
        for (int key = 0; key < BACKEND_KEYS; key++) backend_key(key, now->held[key]);
        if (now->points) backend_point(now->pointer.x, now->pointer.y);
        for (long i = 0; i < now->frames; i++) {
            backend_update(1.0f / FRAME_RATE);
            frame++;
            if (every > 0 && frame % every == 0) write_picture(film, HOST_WIDTH);
        }
    }
    return frame;
}

int main(int argc, char **argv) {
    static const char *const outcomes[] = {[HOST_PLAYING] = "unfinished", [HOST_WON] = "won", [HOST_LOST] = "lost"};
    if (argc < 2 || argc > 4)
        fail("usage: %s RUN [PICTURE.ppm [N]]\nPlays the run. The picture is of its last frame, or of every Nth.",
             argv[0]);
    read_run(argv[1]);
    long every = argc > 3 ? read_number(argv[3], "N", 1, MOST_FRAMES) : 0;
    FILE *picture = argc > 2 ? fopen(argv[2], "wb") : NULL;
    if (argc > 2 && !picture) fail("%s: %s", argv[2], strerror(errno));

    long frames = play(picture, every);
    if (picture && every == 0) write_picture(picture, BACKEND_SHARP_WIDTH);
    if (picture && (ferror(picture) || fclose(picture) != 0)) fail("%s: %s", argv[2], strerror(errno));
    printf("%s: %s after %.1f s%s%s\n", game.title, outcomes[backend_outcome()], (double)frames / FRAME_RATE,
           *backend_summary() ? ": " : "", backend_summary());
    return backend_outcome() == HOST_WON ? EXIT_SUCCESS : EXIT_FAILURE;
}
