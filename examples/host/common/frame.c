/* One frame of a game: the keys and the pointer that it sees, and the outcome that it reports. */
#include "backend.h"

#define LONGEST_FRAME 0.1f /* seconds */

static bool down[BACKEND_KEYS], pressed[BACKEND_KEYS];
static host_point pointer = {-HOST_WIDTH, -HOST_HEIGHT};
static host_outcome last_outcome;
static char summary[BACKEND_TEXT_SIZE];

static bool is_key(int key) { return key > 0 && key < BACKEND_KEYS; }

bool host_held(int key) { return is_key(key) && (down[key] || pressed[key]); }
bool host_pressed(int key) { return is_key(key) && pressed[key]; }
host_point host_pointer(void) { return pointer; }

void host_report(host_outcome outcome, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    backend_format(summary, format, arguments);
    va_end(arguments);
    last_outcome = outcome;
}

void backend_key(int key, bool is_down) {
    if (!is_key(key)) return;
    if (is_down && !down[key]) pressed[key] = true;
    down[key] = is_down;
}

void backend_release_keys(void) {
    for (int key = 0; key < BACKEND_KEYS; key++) down[key] = false;
}

void backend_point(float x, float y) { pointer = (host_point){x, y}; }

void backend_update(float seconds) {
    host_hum(0, 0);
    game.update(seconds < LONGEST_FRAME ? seconds : LONGEST_FRAME);
    for (int key = 0; key < BACKEND_KEYS; key++) pressed[key] = false;
}

host_outcome backend_outcome(void) { return last_outcome; }
const char *backend_summary(void) { return summary; }
