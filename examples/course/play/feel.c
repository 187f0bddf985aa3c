/* Track 4's game: ledges, a wall, a hill and a goal. Up to 4-6 it runs on the student's physics, then on plat.h. */
#ifndef LESSON
#define LESSON 6
#endif

#if LESSON == 7
#include "feel_plat.h"
#else
#include "feel_frame.h"
#endif
#include "play.h"

static Level level = {
    .tuning = {180, 600, 1800, 0.1f, 0.12f, 0.8f, 0.6f},
    .solids = {{0, 224, 112, 136}, {208, 320, 432, 40}, {0, 40, 16, 184}, {624, 40, 16, 280}, {256, 40, 24, 216}},
    .solid_count = 5,
    .slopes = {{{320, 320}, {416, 264}}, {{416, 264}, {464, 264}}, {{464, 264}, {560, 320}}},
    .slope_count = LESSON >= 6 ? 3 : 0,
    .start = {40, 160, 20, 32},
};
static const Rect goal = {592, 272, 24, 48};

/* Seconds for which T holds the jump key. Most terminals never report a release, so Space is always a long press. */
#define TAP_TIME 0.06f

static Player player;
static bool won;
static float jump_height; /* of the last jump */
static int fps = 60;      /* at which the physics runs, whatever the screen does */

#if LESSON == 7
static Game rebuilt;

static void start_physics(void) {
    plat_destroy(rebuilt.world);
    rebuilt = build_game(&level);
}

static void run_physics(Keys keys, float dt) {
    update_game(&rebuilt, keys, dt);
    plat_rect box = plat_get_draw_rect(rebuilt.world, rebuilt.player);
    plat_vec velocity = plat_get_velocity(rebuilt.world, rebuilt.player);
    player = (Player){.box = {box.x, box.y, box.w, box.h}, .vx = velocity.x, .vy = velocity.y};
    player.grounded = plat_get_status(rebuilt.world, rebuilt.player).grounded;
}
#else
static void start_physics(void) { level.tuning = in_seconds((Tuning){3, 10, 0.5f, 6, 7.2f, 48, 0.6f}); }
static void run_physics(Keys keys, float dt) { run_frame(&player, keys, &level, dt); }
#endif

static void start(void) {
    player = (Player){.box = level.start};
    won = false;
    start_physics();
}

static void measure_jump(void) {
    static float ground_y;
    static bool was_grounded;
    if (player.grounded) ground_y = player.box.y;
    else if (was_grounded || ground_y - player.box.y > jump_height) jump_height = ground_y - player.box.y;
    was_grounded = player.grounded;
}

static bool has_fallen_out(void) { return player.box.y > HOST_HEIGHT; }

static void update(float seconds) {
    static float owed = 0.25f; /* frames; a little ahead, against jitter */
    static bool pressed;       /* kept until a frame of the physics has seen it */
    static float tap_left;     /* seconds */
    if (host_pressed('r')) start();
    if (host_pressed('f')) fps = fps == 60 ? 144 : fps == 144 ? 30 : 60;
    bool taps = LESSON >= 4 && host_pressed('t');
    if (taps) tap_left = TAP_TIME;
    pressed |= host_pressed(HOST_SPACE) || host_pressed(HOST_UP) || taps;
    owed += seconds * (float)fps;
    while (owed >= 1) {
        float dt = 1 / (float)fps;
        bool held = pressed || jump_is_held() || tap_left > 0;
        run_physics((Keys){host_held(HOST_LEFT), host_held(HOST_RIGHT), held, pressed}, dt);
        measure_jump();
        pressed = false;
        tap_left -= dt;
        owed -= 1;
    }
    won |= player.grounded && player.box.x + player.box.w > goal.x;
    host_report(won                ? HOST_WON
                : has_fallen_out() ? HOST_LOST
                                   : HOST_PLAYING,
                "x %.0f, y %.0f, last jump %.0f", player.box.x, player.box.y, jump_height);
}

static void fill(Rect r, host_color color) { host_rect(r.x, r.y, r.w, r.h, color); }

static void draw_hill(void) {
    host_point outline[MAX_SLOPES + 1] = {{level.slopes[0].left.x, level.slopes[0].left.y}};
    for (int i = 0; i < level.slope_count; i++)
        outline[i + 1] = (host_point){level.slopes[i].right.x, level.slopes[i].right.y};
    if (level.slope_count > 0) host_polygon(outline, level.slope_count + 1, GROUND);
}

static void draw(void) {
    host_clear(SKY);
    for (int i = 0; i < level.solid_count; i++) fill(level.solids[i], GROUND);
    draw_hill();
    fill(goal, GOOD);
    fill(player.box, player.grounded ? PLAYER : AIRBORNE);
    draw_help(LESSON >= 4 ? "Left, right run  Space jump  T tap  F frame rate  "
                          : "Left, right run  Space jump  F frame rate  ");
    if (jump_height > 0) host_text(24, 40, HOST_ALIGN_LEFT, TEXT, "last jump: %.0f pixels", jump_height);
    host_text(8, 16, HOST_ALIGN_LEFT, TEXT, "%d fps  vx %.0f  vy %.0f", fps, player.vx, player.vy);
    if (LESSON > 1 && LESSON < 7)
        host_text(HOST_WIDTH - 8, 16, HOST_ALIGN_RIGHT, TEXT, "timers: coyote %.2f  buffer %.2f  grip %.2f",
                  player.coyote_timer, player.buffer_timer, player.grip_timer);
    if (won) draw_banner(GOOD, "You reached the goal!");
    else if (has_fallen_out()) draw_banner(BAD, "The player fell out of the level.");
}

const host_game game = {"Feel", start, update, draw};
