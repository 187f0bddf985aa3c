/* The browser back end: what a page calls in the WebAssembly module. The page's side is in web/. */
#include "common/backend.h"

enum { MOST_SAMPLES = BACKEND_SAMPLE_RATE / 4 };

static uint32_t pixels[BACKEND_SHARP_WIDTH * BACKEND_SHARP_HEIGHT];
static float samples[MOST_SAMPLES];

BACKEND_EXPORT void web_start(void) { game.start(); }
BACKEND_EXPORT void web_key(int key, bool down) { backend_key(key, down); }
BACKEND_EXPORT void web_release_keys(void) { backend_release_keys(); }
BACKEND_EXPORT void web_point(float x_share, float y_share) {
    backend_point(x_share * HOST_WIDTH, y_share * HOST_HEIGHT);
}
BACKEND_EXPORT void web_update(float seconds) { backend_update(seconds); }
BACKEND_EXPORT const char *web_summary(void) { return backend_summary(); }

/* Returns 1280 by 720 pixels, each the bytes red, green, blue and alpha. */
BACKEND_EXPORT const uint32_t *web_draw(void) {
    backend_draw(pixels, BACKEND_SHARP_WIDTH);
    return pixels;
}

/* Returns `count` samples at 44,100 a second: at most a quarter of a second. */
BACKEND_EXPORT const float *web_mix(int count) {
    backend_mix(samples, count < MOST_SAMPLES ? count : MOST_SAMPLES);
    return samples;
}
