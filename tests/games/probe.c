/* A game for testing back ends. It writes each change of its input to stderr: "+right " for a press, "-right " for a
 * release, "@X,Y " for the pointer. K crashes it, E exits, and W wins. */
#include <stdio.h>
#include <stdlib.h>

#include "examples/host/host.h"

enum { KEYS = 128 };

static void start(void) {}

static void note_key(char change, int key) {
    static const char *const names[] = {"", "left", "right", "up", "down", "enter", "click"};
    if (key <= HOST_CLICK) fprintf(stderr, "%c%s ", change, names[key]);
    else if (key == HOST_SPACE) fprintf(stderr, "%cspace ", change);
    else fprintf(stderr, "%c%c ", change, key);
}

static void update(float seconds) {
    static bool was_held[KEYS];
    static host_point was;
    (void)seconds;
    host_point at = host_pointer();
    if (at.x >= 0 && (at.x != was.x || at.y != was.y)) fprintf(stderr, "@%g,%g ", at.x, at.y);
    was = at;
    for (int key = 1; key < KEYS; key++) {
        if (host_pressed(key)) note_key('+', key);
        if (was_held[key] && !host_held(key)) note_key('-', key);
        was_held[key] = host_held(key);
    }
    if (host_pressed('k')) abort();
    if (host_pressed('e')) exit(3);
    if (host_pressed('w')) host_report(HOST_WON, "pressed %c", 'W');
}

static void draw(void) {
    host_clear(0x102030);
    host_text(0, 0, HOST_ALIGN_LEFT, 0xffffff, "probe\033[5m");
}

const host_game game = {"probe", start, update, draw};
