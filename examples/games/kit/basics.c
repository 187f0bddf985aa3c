/* The world's memory, the keys, and the little arithmetic that games would take from libm. */
#include "kit.h"

enum { WORLD_BYTES = 1 << 20, ROOT_STEPS = 4 };

plat_world *kit_new_world(const plat_world_def *def) {
    static char memory[WORLD_BYTES];
    kit_clear_particles();
    return plat_create_in(def, memory, sizeof memory);
}

static bool either_held(int key, int other) { return host_held(key) || host_held(other); }

float kit_move(void) { return (float)(either_held(HOST_RIGHT, 'd') - either_held(HOST_LEFT, 'a')); }

unsigned kit_buttons(void) {
    bool jump = host_held(HOST_SPACE) || either_held(HOST_UP, 'w');
    return (jump ? PLAT_BUTTON_JUMP : 0u) | (either_held(HOST_DOWN, 's') ? PLAT_BUTTON_DOWN : 0u);
}

unsigned kit_climbing_buttons(void) {
    return (host_held(HOST_SPACE) ? PLAT_BUTTON_JUMP : 0u) | (either_held(HOST_UP, 'w') ? PLAT_BUTTON_UP : 0u) |
           (either_held(HOST_DOWN, 's') ? PLAT_BUTTON_DOWN : 0u) | (host_held('x') ? PLAT_BUTTON_DASH : 0u);
}

float kit_clamp(float value, float low, float high) { return value < low ? low : value > high ? high : value; }

/* Two parabolas. */
float kit_wave(float turns) {
    float part = turns - (float)(int64_t)turns + (turns < 0 ? 1.0f : 0.0f);
    return part < 0.5f ? 16 * part * (0.5f - part) : 16 * (part - 0.5f) * (part - 1);
}

/* Newton's method, from a first guess that is at most 42% too long. */
float kit_length(plat_vec vector) {
    float square = vector.x * vector.x + vector.y * vector.y;
    float length = (vector.x < 0 ? -vector.x : vector.x) + (vector.y < 0 ? -vector.y : vector.y);
    for (int i = 0; i < ROOT_STEPS && length > 0; i++) length = (length + square / length) / 2;
    return length;
}

/* A linear congruential generator, of which only the high bits are good. */
float kit_random(uint32_t *seed, float low, float high) {
    *seed = *seed * 1664525u + 1013904223u;
    return low + (high - low) * (float)(*seed >> 16) / 65536;
}

plat_vec kit_center(plat_rect rect) { return (plat_vec){rect.x + rect.w / 2, rect.y + rect.h / 2}; }
