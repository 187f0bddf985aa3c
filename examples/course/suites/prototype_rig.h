/* What the suites of track 3 share. Everything lies on eighths of a pixel, which floats hold exactly, so that a flush
 * box is exactly flush. Only the checks about rounding use other numbers. */
#include "prototype.h"
#include "suite.h"

#define FAR 1e5F          /* pixels */
#define HAIR (1.F / 8192) /* pixels: about what a float rounds by at the far end of a level */

/* A level with nothing in it but a start. Past their counts, its arrays hold rectangles that cover everything. */
static inline Level seeded_level(void) {
    const Rect everything = {-FAR, -FAR, 2 * FAR, 2 * FAR};
    Level level = {.bottom = 5000, .goal = {9000, 0, 10, 10}};
    for (int i = 0; i < MAX_SOLIDS; i++) level.solids[i] = everything;
    for (int i = 0; i < MAX_HAZARDS; i++) level.hazards[i] = everything;
    level.run_speed = seeded(2, 5, 0.25F);
    level.jump_speed = seeded(8, 12, 0.25F);
    level.gravity = seeded(0.375F, 0.75F, 0.125F);
    level.start.x = seeded(100, 400, 0.125F);
    level.start.y = seeded(100, 400, 0.125F);
    level.start.w = seeded(16, 24, 0.25F);
    level.start.h = seeded(24, 32, 0.25F);
    return level;
}

static inline Rect add_solid(Level *level, Rect solid) { return level->solids[level->solid_count++] = solid; }

/* A wide floor, `gap` pixels under the start. */
static inline Rect add_floor(Level *level, float gap) {
    return add_solid(level, (Rect){-1000, level->start.y + level->start.h + gap, 3000, 60});
}

/* A wide ceiling, `gap` pixels over the start. */
static inline Rect add_ceiling(Level *level, float gap) {
    float thickness = seeded(40, 50, 0.25F);
    return add_solid(level, (Rect){-1000, level->start.y - gap - thickness, 3000, thickness});
}

/* A tall wall, `gap` pixels to the right of the start (side 1) or to the left (side -1). */
static inline Rect add_wall(Level *level, float side, float gap) {
    const Rect *start = &level->start;
    float thickness = seeded(30, 40, 0.25F);
    float x = side > 0 ? start->x + start->w + gap : start->x - gap - thickness;
    return add_solid(level, (Rect){x, start->y - 100, thickness, 1000});
}

static inline void add_distant_solids(Level *level, int count) {
    for (int i = 0; i < count; i++) add_solid(level, (Rect){-3000, 100 * (float)i, 50, 50});
}

/* A start and a size, in tenths of a pixel, at which (edge - size) + size rounds to more than the edge. */
static inline void seed_awkward_fit(float *start, float *size, float *edge) {
    volatile float far_side; /* stored, so that it is rounded on every processor */
    do {
        *edge = seeded(90, 127, 0.1F);
        *size = seeded(16, 24, 0.1F);
        *start = *edge - *size;
        far_side = *start + *size;
    } while (far_side <= *edge);
}

/* SLACK is thicker than the skin. A box that is left so far inside a solid is thrown by the move on the other axis.
 * Any deeper fault is for the caller to name. */
static inline void require_no_skin_inside(float depth) {
    const float thousandths = 1000;
    if (depth <= SLACK)
        require_between("how far the box is left in the solid, in thousandths of a pixel", depth * thousandths,
                        -INFINITY, 5, "smaller-box-put-flush");
}

static inline Outline outline_of(Rect box) { return (Outline){box.x + box.w / 2, box.y + box.h / 2, box.w, box.h}; }

/* What must hold after any frame. */
static inline void watch_frame(Player before, Player after, const Level *level) {
    int scenery = trace_wants_scenery() ? level->solid_count : 0;
    for (const Rect *solid = level->solids; solid < level->solids + scenery; solid++)
        trace_box(solid->x, solid->y, solid->w, solid->h);
    trace_step(0, outline_of(before.box), outline_of(after.box));
    require_number("box.x", after.box.x);
    require_number("box.y", after.box.y);
    require_number("vx", after.vx);
    require_number("vy", after.vy);
    float distance = fmaxf(fabsf(after.box.x), fabsf(after.box.y));
    bool met_everything = distance >= FAR && distance < FAR + 100;
    require_flag("the player is stopped by solids[solid_count]", met_everything, false, "past-the-end");
    REQUIRE_KEPT(before, after, box.w);
    REQUIRE_KEPT(before, after, box.h);
}
