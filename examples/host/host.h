/* host.h: the one small interface through which a game draws, reads keys and the pointer, and makes sound.
 *
 * A game defines `game` (at the end of this file) and has no main. Compile it with the common folder and one back end:
 *
 *     terminal   cc game.c host/common/[a-z]*.c host/terminal.c
 *     SDL2       cc game.c host/common/[a-z]*.c host/sdl2.c $(sdl2-config --cflags --libs)
 *     raylib     cc game.c host/common/[a-z]*.c host/raylib.c $(pkg-config --cflags --libs raylib)
 *     headless   cc game.c host/common/[a-z]*.c host/headless.c      then: ./a.out game.run [picture.ppm]
 *     browser    clang game.c host/common/[a-z]*.c host/web.c -O2 --target=wasm32 -nostdlib -ffreestanding
 *                    -mbulk-memory -Wl,--no-entry,--export-dynamic   then: sh host/web/page.sh a.out >game.html
 *
 * The headless back end plays a recorded run at 60 frames a second, prints the last host_report, and exits 0 if that
 * was HOST_WON, 1 if it was not, and 2 on an error. After its first line, a run has one line for each stretch of
 * frames, with the keys that are held during it:
 *
 *     host-run 1
 *     30 right
 *     12 right space     # keys: left right up down space enter click, a letter or a digit
 *     1 click at 320 90  # `at X Y` moves the pointer
 *
 * Nothing here needs the C library, so a game that avoids it too also runs in the browser. */
#ifndef HOST_H
#define HOST_H

#include <stdbool.h>
#include <stdint.h>

/* ---- drawing: call these from game.draw ---- */

/* The screen in the game's units, whatever its real size. (0, 0) is the top left, and y grows downward.
 * An 80-column terminal shows 8 units as one dot, so keep what matters at least that large. */
enum { HOST_WIDTH = 640, HOST_HEIGHT = 360 };

typedef uint32_t host_color; /* 0xRRGGBB; host_fade makes one that is see-through */
typedef struct host_point {
    float x, y;
} host_point;

host_color host_mix(host_color from, host_color to, float share); /* share 0 gives `from`, 1 gives `to` */
host_color host_fade(host_color color, float opacity);            /* opacity 0 is invisible, 1 is unchanged */

void host_clear(host_color color);                                    /* fills the screen */
void host_view(float x, float y);                                     /* scrolls: (x, y) is now the top left */
void host_rect(float x, float y, float w, float h, host_color color); /* (x, y) is its top left */
void host_gradient(float x, float y, float w, float h, host_color top, host_color bottom);
void host_circle(float x, float y, float radius, host_color color); /* (x, y) is its centre */
void host_line(float x0, float y0, float x1, float y1, float width, host_color color);
void host_polygon(const host_point *points, int count, host_color color); /* filled; it may be concave */

/* One line of ASCII text whose top is at y. Styles combine with |. A letter takes HOST_LETTER_WIDTH by HOST_LINE_HEIGHT
 * units, or twice that with HOST_BIG. The format is printf's, with %d, %s, %c, %f, %.Nf and %% only. */
enum { HOST_LETTER_WIDTH = 8, HOST_LINE_HEIGHT = 16 };
enum { HOST_ALIGN_LEFT = 0, HOST_ALIGN_CENTER = 1, HOST_ALIGN_RIGHT = 2, HOST_BIG = 4 };
void host_text(float x, float y, int style, host_color color, const char *format, ...);

/* ---- input: call these from game.update ---- */

/* A key is one of these, a lower-case letter or a digit: host_held('a'). Q and Escape quit, so games never see them. */
enum { HOST_LEFT = 1, HOST_RIGHT, HOST_UP, HOST_DOWN, HOST_ENTER, HOST_CLICK, HOST_SPACE = ' ' };

bool host_held(int key);       /* is down now; even the shortest tap counts for one frame */
bool host_pressed(int key);    /* went down since the last frame */
host_point host_pointer(void); /* on the screen; off it until the pointer first moves */

/* ---- sound: silent where the back end has none ---- */

void host_beep(float from_hz, float to_hz, float seconds); /* a short note that slides and fades */
void host_hum(float hz, float volume);                     /* a steady tone for this frame; volume is 0 .. 1 */

/* ---- the game ---- */

/* Says how the game stands, for the headless back end to print. The format is that of host_text. */
typedef enum host_outcome { HOST_PLAYING, HOST_WON, HOST_LOST } host_outcome;
void host_report(host_outcome outcome, const char *format, ...);

typedef struct host_game {
    const char *title;
    void (*start)(void);           /* once, before the first frame */
    void (*update)(float seconds); /* once a frame, with the time since the last: at most 0.1 s */
    void (*draw)(void);            /* when a picture is wanted, starting from host_view(0, 0); changes no state */
} host_game;

extern const host_game game; /* for example: const host_game game = {"Pong", start, update, draw}; */

#endif
