/* What the four tracks' games share. LESSON is the number of the checkpoint that is played: 3 in 4-3. */
#ifndef PLAY_H
#define PLAY_H

#include "host.h"

enum {
    SKY = 0x14182B,
    GROUND = 0x4A5680,
    PLAYER = 0xFFC857,
    AIRBORNE = 0x6EC6FF,
    GOOD = 0x5FD38D,
    BAD = 0xF2545B,
    TEXT = 0xEEF1FA,
    FAINT = 0x9AA3C2
};

/* How many sixtieths of a second are due, so that code in pixels per frame has one speed on every screen. */
static inline int frames_due(float seconds) {
    static float owed = 0.5f; /* half a frame ahead, so that jitter round a sixtieth changes nothing */
    owed += seconds * 60;
    int frames = (int)owed;
    owed -= (float)frames;
    return frames;
}

static inline bool jump_is_held(void) { return host_held(HOST_SPACE) || host_held(HOST_UP); }

static inline void draw_help(const char *keys) { host_text(8, 0, HOST_ALIGN_LEFT, FAINT, "%sR restart  Q quit", keys); }

static inline void draw_banner(host_color color, const char *text) {
    host_text(HOST_WIDTH / 2.0f, 96, HOST_ALIGN_CENTER, color, "%s", text);
}

#endif
