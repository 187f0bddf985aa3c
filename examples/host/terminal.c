/* The terminal back end, for any POSIX system and a terminal with UTF-8 and 256 or more colours. It has no sound. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE /* or macOS hides the window's size */
#include <time.h>

#include "common/backend.h"

#include "terminal/modes.h"
#include "terminal/screen.h"
#include "terminal/keys.h"

#define FRAME_TIME (1.0 / 60) /* seconds */

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void sleep_until(double time) {
    double left = time - seconds_now();
    if (left > 0) nanosleep(&(struct timespec){.tv_nsec = (long)(left * 1e9)}, NULL);
}

/* Few terminals say so, but nearly all have it. Apple's Terminal and GNU screen are the common ones that may not. */
static bool has_true_color(void) {
    const char *program = getenv("TERM_PROGRAM");
    if (getenv("STY")) return false;
    return getenv("COLORTERM") || !program || strcmp(program, "Apple_Terminal") != 0;
}

int main(void) {
    game.start(); /* first, so that what it prints stays on the ordinary screen */
    if (!open_terminal()) {
        fprintf(stderr, "%s: input and output must be a terminal; without one, use the headless back end\n",
                game.title);
        return 2;
    }
    screen.true_color = has_true_color();
    fit_to_window();
    for (double last = seconds_now(); !keys.quit; sleep_until(last + FRAME_TIME)) {
        double now = seconds_now();
        read_keys(now);
        backend_update((float)(now - last));
        last = now;
        show_picture(keys.reports_releases ? "Q quits."
                                           : "Q quits. In this terminal a direction stays held: Down stops.");
    }
    return 0;
}
