/* balls: a sandbox of true circles. Put out the five rings with the white ball, or with balls from the cannon.
 *
 * It shows bounce, friction, forces, balls that hit each other, a shape that the game moves, and settings that change
 * during play. */
#include "kit/kit.h"

enum { TILE = 24, MOST_BALLS = 120, FIRST_BALLS = 36, SHIP = 0 };
enum { LAYER_BALL = 1, LAYER_SHOT = 2, LAYER_RING = 4 }; /* only shots and the ship sense the rings */
enum { SHIP_RADIUS = 13, CURSOR_RADIUS = 20, PEG_RADIUS = 14, RING_RADIUS = 14, BORDER = 64, BARREL = 30 };
#define THRUST 1500.0f    /* units/s^2 */
#define SHOT_SPEED 760.0f /* units/s */
#define CURSOR_SPEED 1500.0f
#define ROLLING_DRAG 1.5f /* a second, at friction 1 */

static const plat_rect field = {0, 32, HOST_WIDTH, 296};
static const plat_vec cannon = {HOST_WIDTH / 2.0f, 40};
static const plat_vec pegs[] = {{200, 150}, {440, 150}, {320, 200}};
static const plat_vec ring_places[] = {{70, 90}, {570, 90}, {130, 210}, {510, 210}, {320, 130}};
static const plat_vec ramps[][3] = {{{40, 328}, {130, 280}, {220, 328}}, {{420, 328}, {510, 280}, {600, 328}}};
static const host_color paints[] = {DANGER, GRASS, ICE, VIOLET, WOOD};

enum { GRAVITY, BOUNCE, FRICTION, DIALS };
static const struct dial {
    const char *format;
    char less, more;
    float first, step, most;
} dials[DIALS] = {{"%c/%c gravity %.0f", '1', '2', 600, 100, 2000},
                  {"%c/%c bounce %.1f", '3', '4', 0.8f, 0.1f, 1},
                  {"%c/%c friction %.1f", '5', '6', 0.4f, 0.2f, 4}};

static plat_world *world;

static struct sandbox {
    plat_id balls[MOST_BALLS], rings[COUNT(ring_places)], borders[4], cursor;
    int added, rings_left;
    float dials[DIALS];
    bool weightless, wraps, pointing;
    uint32_t seed;
} box;

/* ---- rules ---- */

static int ball_count(void) { return box.added < MOST_BALLS ? box.added : MOST_BALLS; }
static bool is_shot(int slot) { return slot == SHIP || slot >= FIRST_BALLS; }

static plat_body_def ball_def(int slot, float radius) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.bounce = box.dials[BOUNCE];
    def.ground_drag = ROLLING_DRAG * box.dials[FRICTION];
    def.mass = radius * radius / 100;
    def.layers = is_shot(slot) ? LAYER_SHOT : LAYER_BALL;
    def.mask = LAYER_BALL | LAYER_SHOT | (is_shot(slot) ? LAYER_RING : 0u);
    return def;
}

/* Once the box is full, a new shot takes the place of the oldest. */
static void add_ball(plat_vec at, float radius, plat_vec velocity) {
    int slot = box.added < MOST_BALLS ? box.added : FIRST_BALLS + (box.added - MOST_BALLS) % (MOST_BALLS - FIRST_BALLS);
    if (box.added++ >= MOST_BALLS) plat_remove(world, box.balls[slot]);
    plat_body_def def = ball_def(slot, radius);
    box.balls[slot] = plat_add_ball(world, at, radius, &def);
    plat_set_velocity(world, box.balls[slot], velocity);
}

static void set_solid(plat_id shape, bool solid) {
    plat_surface surface = plat_default_surface(solid ? PLAT_SOLID : PLAT_EMPTY);
    plat_set_surface(world, shape, &surface);
}

/* The floor and the ceiling wrap only without gravity, or the balls would fall for ever. */
static bool wraps_vertically(void) { return box.wraps && box.weightless; }

static void apply_settings(void) {
    plat_set_gravity(world, box.weightless ? 0 : box.dials[GRAVITY]);
    for (int i = 0; i < ball_count(); i++) {
        plat_rect ball = plat_get_rect(world, box.balls[i]);
        plat_body_def def = ball_def(i, ball.w / 2);
        plat_set_body_def(world, box.balls[i], &def);
        plat_vec inside = {box.wraps ? ball.x : kit_clamp(ball.x, field.x, field.x + field.w - ball.w),
                           wraps_vertically() ? ball.y : kit_clamp(ball.y, field.y, field.y + field.h - ball.h)};
        if (inside.x != ball.x || inside.y != ball.y) plat_set_position(world, box.balls[i], inside);
    }
    for (int i = 0; i < COUNT(box.borders); i++) set_solid(box.borders[i], i < 2 ? !box.wraps : !wraps_vertically());
}

static void build_field(void) {
    const plat_rect borders[] = {{-BORDER, 0, BORDER, HOST_HEIGHT},
                                 {field.w, 0, BORDER, HOST_HEIGHT},
                                 {-BORDER, field.y - BORDER, field.w + 2 * BORDER, BORDER},
                                 {-BORDER, field.y + field.h, field.w + 2 * BORDER, BORDER}};
    for (int i = 0; i < COUNT(borders); i++) box.borders[i] = plat_add_box(world, borders[i], NULL);
    for (int i = 0; i < COUNT(ramps); i++) plat_add_polygon(world, ramps[i], COUNT(ramps[i]), NULL);
    for (int i = 0; i < COUNT(pegs); i++) plat_add_circle(world, pegs[i], PEG_RADIUS, NULL);
    plat_surface ring = plat_default_surface(PLAT_SENSOR);
    ring.layers = LAYER_RING;
    for (int i = 0; i < COUNT(ring_places); i++)
        box.rings[i] = plat_add_circle(world, ring_places[i], RING_RADIUS, &ring);
    box.cursor = plat_add_circle(world, (plat_vec){-HOST_WIDTH, 0}, CURSOR_RADIUS, NULL);
}

static void start(void) {
    plat_world_def def = plat_default_world(TILE);
    world = kit_new_world(&def);
    box = (struct sandbox){.rings_left = COUNT(ring_places), .seed = 5};
    for (int i = 0; i < DIALS; i++) box.dials[i] = dials[i].first;
    build_field();
    add_ball((plat_vec){320, 300}, SHIP_RADIUS, (plat_vec){0, 0});
    for (int i = 1; i < FIRST_BALLS; i++) {
        plat_vec at = {(float)(14 + 17 * i), (float)(60 + i % 2 * 40)};
        float radius = kit_random(&box.seed, 6, 12);
        add_ball(at, radius, (plat_vec){kit_random(&box.seed, -120, 120), 0});
    }
    apply_settings();
}

static void read_settings(void) {
    bool changed = host_pressed('g') || host_pressed('e');
    box.weightless ^= host_pressed('g');
    box.wraps ^= host_pressed('e');
    for (int i = 0; i < DIALS; i++) {
        int turn = host_pressed(dials[i].more) - host_pressed(dials[i].less);
        box.dials[i] = kit_clamp(box.dials[i] + (float)turn * dials[i].step, 0, dials[i].most);
        changed |= turn != 0;
    }
    if (changed) apply_settings();
}

/* From the cannon to the pointer, one unit long. */
static plat_vec aim(void) {
    plat_vec way = {host_pointer().x - cannon.x, kit_clamp(host_pointer().y - cannon.y, 1, HOST_HEIGHT)};
    float length = kit_length(way);
    bool on_screen = host_pointer().x >= 0;
    return on_screen ? (plat_vec){way.x / length, way.y / length} : (plat_vec){0, 1};
}

static void shoot(void) {
    plat_vec way = aim(), muzzle = {cannon.x + way.x * BARREL, cannon.y + way.y * BARREL};
    add_ball(muzzle, 8, (plat_vec){way.x * SHOT_SPEED, way.y * SHOT_SPEED});
    host_beep(500, 120, 0.12f);
}

/* The cursor chases the pointer at a limited speed, which is also the hardest that it can hit. */
static void move_cursor(void) {
    plat_vec goal = {host_pointer().x - CURSOR_RADIUS, host_pointer().y - CURSOR_RADIUS};
    if (!box.pointing && host_pointer().x < 0) return;
    if (!box.pointing) plat_set_position(world, box.cursor, goal);
    box.pointing = true;
    plat_rect now = plat_get_rect(world, box.cursor);
    plat_vec gap = {goal.x - now.x, goal.y - now.y};
    float length = kit_length(gap), share = length > CURSOR_SPEED * TICK ? CURSOR_SPEED * TICK / length : 1;
    plat_move_to(world, box.cursor, (plat_vec){now.x + gap.x * share, now.y + gap.y * share});
}

static void thrust(void) {
    plat_vec way = {kit_move(), (float)(host_held(HOST_DOWN) - host_held(HOST_UP))};
    float force = THRUST * ball_def(SHIP, SHIP_RADIUS).mass;
    plat_set_force(world, box.balls[SHIP], (plat_vec){way.x * force, way.y * force});
    plat_vec at = kit_center(plat_get_rect(world, box.balls[SHIP]));
    if (way.x != 0 || way.y != 0) kit_burst(at, (plat_vec){-way.x * 260, -way.y * 260}, 50, 2, GOLD);
}

static float wrapped(float at, float size, float low, float span) {
    return at + size < low ? at + span + size : at > low + span ? at - span - size : at;
}

static void wrap(plat_id ball) {
    plat_rect rect = plat_get_rect(world, ball);
    plat_vec to = {wrapped(rect.x, rect.w, field.x, field.w), wrapped(rect.y, rect.h, field.y, field.h)};
    if (to.x != rect.x || to.y != rect.y) plat_set_position(world, ball, to);
}

static void tick(void) {
    move_cursor();
    thrust();
    plat_step(world);
    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        if (event->type != PLAT_EVENT_ENTER || !plat_exists(world, event->other)) continue;
        kit_burst(kit_center(plat_get_rect(world, event->other)), (plat_vec){0, 0}, 220, 30, GOLD);
        host_beep(880, 1480, 0.2f);
        plat_remove(world, event->other);
        box.rings_left--;
    }
    for (int i = 0; box.wraps && i < ball_count(); i++) wrap(box.balls[i]);
}

static void update(float seconds) {
    if (host_pressed('r')) start();
    read_settings();
    for (int due = plat_ticks_due(world, seconds); due > 0; due--) tick();
    if (host_pressed(HOST_CLICK)) shoot();
    kit_move_particles(seconds);
    host_report(box.rings_left ? HOST_PLAYING : HOST_WON, "%d rings left, among %d balls", box.rings_left,
                ball_count());
}

/* ---- drawing ---- */

static void draw_ball(plat_id ball, host_color color) {
    plat_rect rect = plat_get_draw_rect(world, ball);
    plat_vec at = kit_center(rect);
    float radius = rect.w / 2;
    host_circle(at.x, at.y, radius, host_mix(color, NIGHT, 0.25f));
    host_circle(at.x - radius * 0.1f, at.y - radius * 0.12f, radius * 0.82f, color);
    host_circle(at.x - radius * 0.35f, at.y - radius * 0.4f, radius * 0.2f, host_mix(color, PAPER, 0.7f));
}

static void draw_field(void) {
    host_gradient(0, 0, HOST_WIDTH, HOST_HEIGHT, host_mix(NIGHT, DUSK, 0.3f), DUSK);
    for (int i = 0; i < COUNT(ring_places); i++) {
        plat_vec at = ring_places[i];
        if (!plat_exists(world, box.rings[i])) continue;
        host_circle(at.x, at.y, RING_RADIUS, GOLD);
        host_circle(at.x, at.y, RING_RADIUS - 3.5f, host_mix(NIGHT, DUSK, 0.3f + 0.7f * at.y / HOST_HEIGHT));
    }
    for (int i = 0; i < COUNT(pegs); i++) host_circle(pegs[i].x, pegs[i].y, PEG_RADIUS, STONE);
    for (int i = 0; i < COUNT(ramps); i++) {
        const plat_vec *p = ramps[i];
        host_polygon((host_point[]){{p[0].x, p[0].y}, {p[1].x, p[1].y}, {p[2].x, p[2].y}}, 3, STONE);
    }
}

static void draw_panels(void) {
    host_rect(0, field.y + field.h, HOST_WIDTH, HOST_HEIGHT, wraps_vertically() ? NIGHT : STONE);
    kit_draw_hint("Arrows thrust   Mouse pushes   Click shoots   Hit the rings   R restarts");
    host_rect(0, 0, HOST_WIDTH, field.y, NIGHT);
    for (int i = 0; i < DIALS; i++)
        host_text((float)(8 + 144 * i), 8, HOST_ALIGN_LEFT, PAPER, dials[i].format, dials[i].less, dials[i].more,
                  box.dials[i]);
    host_text(456, 8, HOST_ALIGN_LEFT, box.weightless ? GOLD : MIST, "G zero-g");
    host_text(544, 8, HOST_ALIGN_LEFT, box.wraps ? GOLD : MIST, "E wrap");
    if (box.rings_left == 0) host_text(cannon.x, 80, HOST_ALIGN_CENTER | HOST_BIG, GOLD, "ALL RINGS HIT");
}

static void draw(void) {
    draw_field();
    kit_draw_particles();
    for (int i = 0; i < ball_count(); i++)
        draw_ball(box.balls[i], i == SHIP ? PAPER : is_shot(i) ? GOLD : paints[i % COUNT(paints)]);
    plat_vec way = aim(), cursor = kit_center(plat_get_draw_rect(world, box.cursor));
    host_line(cannon.x, cannon.y, cannon.x + way.x * (BARREL - 8), cannon.y + way.y * (BARREL - 8), 12, MIST);
    host_circle(cannon.x, field.y, 17, STONE);
    host_circle(cursor.x, cursor.y, CURSOR_RADIUS, host_fade(PAPER, 0.25f));
    kit_draw_physics(world, field);
    draw_panels();
}

const host_game game = {"balls", start, update, draw};
