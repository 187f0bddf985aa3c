/* Sparks and dust. They are only for show, so they are not bodies. When the pool is full the oldest makes way. */
#include "kit.h"

enum { POOL_SIZE = 256 };
#define FALL 300.0f  /* units/s^2 */
#define DRAG 3.0f    /* share of the speed lost in a second */
#define LONGEST 0.6f /* seconds */
#define LARGEST 3.2f /* radius */

static struct particle {
    plat_vec at, velocity;
    float life;
    host_color color;
} pool[POOL_SIZE];
static int next;
static uint32_t seed;

void kit_burst(plat_vec at, plat_vec velocity, float spread, int count, host_color color) {
    for (int i = 0; i < count; i++, next = (next + 1) % POOL_SIZE) {
        float turn = kit_random(&seed, 0, 1), speed = kit_random(&seed, spread / 3, spread);
        plat_vec own = {velocity.x + speed * kit_wave(turn), velocity.y + speed * kit_wave(turn + 0.25f)};
        pool[next] = (struct particle){at, own, kit_random(&seed, LONGEST / 2, LONGEST), color};
    }
}

void kit_move_particles(float seconds) {
    for (struct particle *p = pool; p < pool + POOL_SIZE; p++) {
        if (p->life <= 0) continue;
        p->life -= seconds;
        p->velocity.x -= DRAG * p->velocity.x * seconds;
        p->velocity.y += (FALL - DRAG * p->velocity.y) * seconds;
        p->at.x += p->velocity.x * seconds;
        p->at.y += p->velocity.y * seconds;
    }
}

void kit_shift_particles(plat_vec origin) {
    for (struct particle *p = pool; p < pool + POOL_SIZE; p++)
        p->at = (plat_vec){p->at.x - origin.x, p->at.y - origin.y};
}

void kit_clear_particles(void) {
    for (struct particle *p = pool; p < pool + POOL_SIZE; p++) p->life = 0;
}

void kit_draw_particles(void) {
    for (const struct particle *p = pool; p < pool + POOL_SIZE; p++)
        if (p->life > 0) host_circle(p->at.x, p->at.y, LARGEST * p->life / LONGEST, p->color);
}
