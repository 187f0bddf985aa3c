/* What the suites of track 4 share. Define LESSON first. */
#include "feel_frame.h"
#include "suite.h"

enum { LEFT = 1, RIGHT = 2, JUMP = 4 }; /* keys that are held */

typedef struct Scene {
    Level level;
    Player player;
    int fps;
    float dt;
    int held; /* in the last frame */
} Scene;

/* An empty level, at some number of frames a second. */
static inline Scene seeded_scene(int fps) {
    Scene scene = {.fps = fps, .dt = 1 / (float)fps};
    Tuning *tuning = &scene.level.tuning;
    tuning->run_speed = seeded(120, 240, 0.25F);
    tuning->jump_speed = seeded(550, 700, 0.25F);
    tuning->gravity = seeded(1400, 2000, 50);
    tuning->coyote_time = seeded(0.12F, 0.24F, 0.02F);
    tuning->buffer_time = seeded(0.16F, 0.26F, 0.02F);
    tuning->grip_time = seeded(0.6F, 1, 0.1F);
    tuning->jump_cut = seeded(0.55F, 0.7F, 0.05F);
    scene.level.start = (Rect){0, 0, 20, 32};
    scene.level.start.x = seeded(100, 400, 0.25F);
    scene.level.start.y = seeded(100, 400, 0.25F);
    scene.player.box = scene.level.start;
    return scene;
}

static inline int other_fps(void) { return seeded_int(0, 1) ? 30 : 144; }
static inline int frames_in(const Scene *scene, float seconds) { return (int)lroundf(seconds * (float)scene->fps); }
static inline float feet_of(Rect box) { return box.y + box.h; }
static inline void add_solid(Scene *scene, Rect solid) { scene->level.solids[scene->level.solid_count++] = solid; }
static inline void add_slope(Scene *scene, Vec left, Vec right) {
    scene->level.slopes[scene->level.slope_count++] = (Slope){left, right};
}

/* A floor under the start, which ends `reach` pixels to the right of it. */
static inline void add_floor(Scene *scene, float reach) {
    add_solid(scene, (Rect){scene->level.start.x - 2000, feet_of(scene->level.start), 2000 + reach, 50});
}

/* A wall that touches the start's right side, and reaches far up and down. */
static inline void add_wall(Scene *scene) {
    add_solid(scene, (Rect){scene->level.start.x + scene->level.start.w, -8000, 50, 16000});
}

static inline Keys keys_for(Scene *scene, int held) {
    Keys keys = {held & LEFT, held & RIGHT, held & JUMP, held & ~scene->held & JUMP};
    scene->held = held;
    return keys;
}

static inline Outline outline_of(Rect box) { return (Outline){box.x + box.w / 2, box.y + box.h / 2, box.w, box.h}; }

static inline void trace_move(const Level *level, Rect from, Rect to) {
    if (trace_wants_scenery()) {
        for (const Rect *solid = level->solids; solid < level->solids + level->solid_count; solid++)
            trace_box(solid->x, solid->y, solid->w, solid->h);
        for (const Slope *slope = level->slopes; slope < level->slopes + level->slope_count; slope++)
            trace_ground(slope->left.x, slope->left.y, slope->right.x, slope->right.y, 0);
    }
    trace_step(0, outline_of(from), outline_of(to));
}

/* Plays some frames, and returns the greatest height above the start in them. */
static inline float hold(Scene *scene, int held, int frames) {
    float height = -INFINITY;
    for (int i = 0; i < frames; i++) {
        Player before = scene->player;
        run_frame(&scene->player, keys_for(scene, held), &scene->level, scene->dt);
        trace_move(&scene->level, before.box, scene->player.box);
        REQUIRE_KEPT(before, scene->player, box.w);
        REQUIRE_KEPT(before, scene->player, box.h);
        require_number("box.x", scene->player.box.x);
        require_number("box.y", scene->player.box.y);
        require_number("vy", scene->player.vy);
        height = fmaxf(height, scene->level.start.y - scene->player.box.y);
    }
    return height;
}

static inline float hold_for(Scene *scene, int held, float seconds) {
    return hold(scene, held, frames_in(scene, seconds));
}

/* Lets every timer run out, whichever way it counts. */
static inline void settle(Scene *scene) {
    situation("A player stands on the ground, and no key is down.");
    hold_for(scene, 0, 1.2F);
    require_near("box.y", scene->player.box.y, scene->level.start.y, 0, NULL);
    require_kept("box.x", scene->level.start.x, scene->player.box.x);
}

static inline Scene standing(int fps, float floor_reach) {
    Scene scene = seeded_scene(fps);
    add_floor(&scene, floor_reach);
    settle(&scene);
    return scene;
}

static inline void lift(Scene *scene, float height) {
    scene->player.box.y -= height;
    scene->player.grounded = false;
}

/* For the functions that decide about vy, and have no other business with the body. */
static inline void require_all_but_vy_kept(Player before, Player after) {
    REQUIRE_KEPT(before, after, box.x);
    REQUIRE_KEPT(before, after, box.y);
    REQUIRE_KEPT(before, after, vx);
    REQUIRE_KEPT(before, after, on_wall);
    bool has_jumped = after.vy < 0 && before.vy >= 0;
    if (!has_jumped) REQUIRE_KEPT(before, after, grounded);
}

static inline float full_height(const Tuning *tuning) {
    return tuning->jump_speed * tuning->jump_speed / (2 * tuning->gravity);
}
