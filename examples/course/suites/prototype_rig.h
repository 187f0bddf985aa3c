/* What the suites of track 3 share. Solids lie on whole pixels, so that a flush box is exactly flush. */
#include "prototype.h"
#include "suite.h"

/* A level with nothing in it but a start. */
static inline Level seeded_level(void) {
    Level level = {.bottom = 5000, .goal = {9000, 0, 10, 10}};
    level.run_speed = seeded(2, 5, 0.25F);
    level.jump_speed = seeded(8, 12, 0.25F);
    level.gravity = seeded(0.375F, 0.75F, 0.125F);
    level.start.x = seeded(100, 400, 1);
    level.start.y = seeded(100, 400, 1);
    level.start.w = seeded(16, 24, 1);
    level.start.h = seeded(24, 32, 1);
    return level;
}

static inline Rect add_solid(Level *level, Rect solid) { return level->solids[level->solid_count++] = solid; }

/* A wide floor, `gap` pixels under the start. */
static inline Rect add_floor(Level *level, float gap) {
    return add_solid(level, (Rect){-1000, level->start.y + level->start.h + gap, 3000, 60});
}

/* A tall wall, `gap` pixels to the right of the start (side 1) or to the left (side -1). */
static inline Rect add_wall(Level *level, float side, float gap) {
    const Rect *start = &level->start;
    float x = side > 0 ? start->x + start->w + gap : start->x - gap - 40;
    return add_solid(level, (Rect){x, start->y - 100, 40, 1000});
}

static inline void require_numbers(const Player *player) {
    require_number("box.x", player->box.x);
    require_number("box.y", player->box.y);
    require_number("vx", player->vx);
    require_number("vy", player->vy);
}
