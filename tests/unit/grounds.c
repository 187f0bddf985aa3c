/* Each kind of ground crossed with each action, with the library's promises checked on every tick. */
#include "scene/scene.h"

/* Every ground runs from x -64 to 192, and starts with its top at FLOOR where x is 0. */
typedef struct ground {
    const char *name;
    plat_kind kind;
    float gradient;    /* of y along x */
    plat_vec velocity; /* px/s */
    float conveyor;    /* px/s */
    bool crate;
} ground;

static const ground grounds[] = {
    {"flat ground", PLAT_SOLID, 0, {0, 0}, 0, false},
    {"a rising slope", PLAT_SOLID, -0.5f, {0, 0}, 0, false},
    {"a falling slope", PLAT_SOLID, 1, {0, 0}, 0, false},
    {"a one-way", PLAT_ONE_WAY, 0, {0, 0}, 0, false},
    {"a one-way slope", PLAT_ONE_WAY, -0.5f, {0, 0}, 0, false},
    {"a rising mover", PLAT_SOLID, 0, {30, -45}, 0, false},
    {"a sinking mover", PLAT_SOLID, 0, {-30, 45}, 0, false},
    {"a rising one-way mover", PLAT_ONE_WAY, 0, {-30, -45}, 0, false},
    {"a sinking one-way mover", PLAT_ONE_WAY, 0, {30, 45}, 0, false},
    {"a rising sloped mover", PLAT_SOLID, -0.5f, {30, -45}, 0, false},
    {"a sinking sloped mover", PLAT_SOLID, 0.5f, {-30, 45}, 0, false},
    {"a conveyor", PLAT_SOLID, 0, {0, 0}, 30, false},
    {"a sloped conveyor", PLAT_SOLID, -0.5f, {0, 0}, -30, false},
    {"a crate", PLAT_SOLID, 0, {0, 0}, 0, true},
    {"a crate on a mover", PLAT_SOLID, 0, {30, -45}, 0, true},
};

static struct {
    const ground *ground;
    plat_id underfoot, player;
    double seconds; /* since the ground began to move */
} trial;

static plat_id add_crate_ground(plat_id *mover) {
    plat_body_def def = plat_default_body();
    def.solid = def.pushable = true;
    def.mask = 1;
    *mover = add_block(-64, FLOOR + 16, 256, 16);
    return add_body(rect(-64, FLOOR, 256, 16), def);
}

static plat_id add_plain_ground(const ground *g) {
    plat_surface surface = surface_of(g->kind, 0);
    surface.conveyor = g->conveyor;
    if (g->gradient == 0) return add_box(rect(-64, FLOOR, 256, 16), surface);
    return add_ground((plat_vec[]){vec(-64, FLOOR - 64 * g->gradient), vec(192, FLOOR + 192 * g->gradient)}, 2,
                      surface);
}

static double along(void) { return left_of(trial.player) - trial.ground->velocity.x * trial.seconds; }

/* The highest ground under the player, now. */
static double top(void) {
    const ground *g = trial.ground;
    return FLOOR + g->velocity.y * trial.seconds + g->gradient * (along() + (g->gradient < 0 ? 12 : 0));
}

static void begin(const ground *g) {
    plat_tuning tuning = bare();
    tuning.dash_speed = 400;
    tuning.dash_time = 0.2f;
    tuning.crouch_height = 8;
    tuning.crouch_speed = 40;
    restart();
    plat_id mover = 0;
    trial.ground = g;
    trial.seconds = 0;
    trial.underfoot = g->crate ? add_crate_ground(&mover) : add_plain_ground(g);
    trial.player = stand_player(0, FLOOR + fminf(0, 12 * g->gradient), tuning);
    set_velocity(mover ? mover : trial.underfoot, g->velocity.x, g->velocity.y);
}

/* Never inside, never through: the feet are never below the ground, and grounded means exactly on it. */
static void tick(void) {
    step(1);
    trial.seconds += tick_time();
    plat_status status = status_of(trial.player);
    assert_false(status.crushed || status.stuck);
    assert_true(feet_of(trial.player) <= top() + 2 * tolerance());
    if (!status.grounded) return;
    assert_near(feet_of(trial.player), top(), 2 * tolerance());
    assert_int_equal(status.ground, trial.underfoot);
}

/* No snags, no flicker, and numbers mean what they say. */
static void assert_travels(double speed, double seconds) {
    double start = along();
    for (int ticks = 1; ticks <= ticks_in(seconds); ticks++) {
        tick();
        assert_true(status_of(trial.player).grounded);
        assert_at(along(), start + (speed + trial.ground->conveyor) * ticks * tick_time());
    }
    assert_int_equal(count_of(PLAT_EVENT_LAND) + count_of(PLAT_EVENT_LEAVE_GROUND), 0);
}

static void assert_lands_once_and_stays(void) {
    for (int ticks = 0; ticks < ticks_in(1) && !status_of(trial.player).grounded; ticks++) tick();
    assert_int_equal(count_of(PLAT_EVENT_LAND), 1);
    assert_int_equal(last_event(PLAT_EVENT_LAND).other, trial.underfoot);
    forget_events();
    assert_travels(0, 0.1);
}

static void stand(void) { assert_travels(0, 0.5); }

static void run(void) {
    for (int way = 1; way >= -1; way -= 2) {
        hold(trial.player, way, 0);
        assert_travels(way * RUN_SPEED, 0.5);
    }
}

/* The ground moves first in the tick, so the jump starts from where that leaves it. */
static void jump(void) {
    const ground *g = trial.ground;
    double take_off = feet_of(trial.player) + g->velocity.y * tick_time();
    hold(trial.player, 0, JUMP);
    for (int ticks = 1; ticks <= ticks_in(JUMP_SPEED / GRAVITY); ticks++) {
        tick();
        assert_false(status_of(trial.player).grounded);
    }
    assert_at(feet_of(trial.player), take_off - JUMP_HEIGHT);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 1);
    assert_lands_once_and_stays();
}

static void land(void) {
    for (int speed = 0; speed <= 6000; speed += 3000) {
        teleport(trial.player, left_of(trial.player), head_of(trial.player) - 50);
        set_velocity(trial.player, 0, speed);
        assert_lands_once_and_stays();
    }
}

static void dash(void) {
    hold(trial.player, 1, DASH);
    assert_travels(400, 0.2);
    assert_int_equal(count_of(PLAT_EVENT_DASH), 1);
    hold(trial.player, 0, 0);
    assert_travels(0, 0.1);
}

static void crouch(void) {
    hold(trial.player, 1, DOWN);
    assert_travels(40, 0.3);
    assert_at(rect_of(trial.player).h, 8);
    hold(trial.player, 0, 0);
    assert_travels(0, 0.1);
    assert_at(rect_of(trial.player).h, 16);
}

/* The wall stands still in the world. A crate must pass under it, so it has a layer that only the player meets. */
static void meet_a_wall(void) {
    plat_surface surface = surface_of(PLAT_SOLID, 0);
    surface.layers = 2;
    plat_id wall = add_box(rect(44, 0, 16, 320), surface);
    hold(trial.player, 1, 0);
    for (int ticks = 1; ticks <= ticks_in(1); ticks++) {
        tick();
        assert_true(status_of(trial.player).grounded);
        if (ticks < ticks_in(0.5)) continue;
        assert_at(left_of(trial.player), 32);
        assert_true(status_of(trial.player).wall_right && status_of(trial.player).wall == wall);
    }
    assert_int_equal(event_count(), 0);
}

static void on_every_ground(void (*action)(void)) {
    for (int i = 0; i < COUNT(grounds); i++) {
        begin(&grounds[i]);
        name_case(grounds[i].name);
        action();
    }
}

FORM_TEST(standing_keeps_the_promises_on_every_ground) { on_every_ground(stand); }
FORM_TEST(running_keeps_the_promises_on_every_ground) { on_every_ground(run); }
FORM_TEST(jumping_keeps_the_promises_on_every_ground) { on_every_ground(jump); }
FORM_TEST(landing_keeps_the_promises_on_every_ground) { on_every_ground(land); }
FORM_TEST(dashing_keeps_the_promises_on_every_ground) { on_every_ground(dash); }
FORM_TEST(crouching_keeps_the_promises_on_every_ground) { on_every_ground(crouch); }
FORM_TEST(meeting_a_wall_keeps_the_promises_on_every_ground) { on_every_ground(meet_a_wall); }

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(standing_keeps_the_promises_on_every_ground),
        scene_test(running_keeps_the_promises_on_every_ground),
        scene_test(jumping_keeps_the_promises_on_every_ground),
        scene_test(landing_keeps_the_promises_on_every_ground),
        scene_test(dashing_keeps_the_promises_on_every_ground),
        scene_test(crouching_keeps_the_promises_on_every_ground),
        scene_test(meeting_a_wall_keeps_the_promises_on_every_ground),
    };
    return run_suite("grounds", tests);
}
