#include "scenes.h"
#include "tests/fuzz/calls.h"

static const char *const castle = "########################\n"
                                  "#......#...............#\n"
                                  "#..c...#....c..........#\n"
                                  "#.---H.#..------..##...#\n"
                                  "#....H.............#...#\n"
                                  "#....H.....c...........#\n"
                                  "#.##.H...-----.....c...#\n"
                                  "#....H............./\\..#\n"
                                  "#....H../##\\....../##\\.#\n"
                                  "#iiiiH./####\\>>>./####\\#\n"
                                  "########################\n";

static plat_id add_castle(run *r) {
    plat_tile legend[3];
    legend[0] = plat_default_tile('c', PLAT_SENSOR);
    legend[1] = plat_default_tile('i', PLAT_SOLID);
    legend[2] = plat_default_tile('>', PLAT_SOLID);
    legend[1].surface.friction = 0.1f;
    legend[1].shape = PLAT_TILE_HALF;
    legend[2].surface.conveyor = 73.3f;
    plat_layer_def def = plat_default_layer(r->world);
    def.tiles = legend;
    def.tile_count = COUNT_OF(legend);
    return plat_add_text_layer(r->world, castle, &def);
}

static plat_tuning with_every_move(plat_tuning tuning) {
    tuning.air_jumps = tuning.air_dashes = 1;
    tuning.air_jump_height = 30.3f;
    tuning.dash_speed = 410;
    tuning.dash_time = 0.15f;
    tuning.dash_cooldown = 0.3f;
    tuning.dash_aims = true;
    tuning.crouch_height = 9;
    tuning.crouch_speed = 55;
    tuning.step_height = 3.3f;
    tuning.inherit = 0.7f;
    tuning.grip_time = 0.2f;
    tuning.push_off_time = 0.1f;
    return tuning;
}

/* Each style as it comes, and each with every extra move. */
static void add_players(run *r) {
    for (int i = 0; i < 2 * (PLAT_STYLE_MOMENTUM + 1); i++) {
        plat_tuning tuning = plat_preset(r->world, (plat_style)(i / 2));
        if (i % 2) tuning = with_every_move(tuning);
        plat_body_def def = plat_default_body();
        def.report = (uint32_t)i % 2;
        run_steer(r, plat_add_character(r->world, (plat_rect){(float)(20 + 36 * i), 65, 12, 14}, &def, &tuning));
    }
}

static void add_room(run *r, float width, float height) {
    plat_vec ring[] = {{0, 0}, {width, 0}, {width, height}, {0, height}, {0, 0}};
    plat_add_polyline(r->world, ring, COUNT_OF(ring), NULL);
}

/* Polygons, a polyline, a circle, and a layer with every tile shape and flip. */
static void add_landscape(run *r) {
    static const plat_vec hills[] = {{0, 120}, {40.3f, 131}, {120, 190.7f}, {170, 200}, {230, 171.1f}, {400, 215}};
    static const plat_vec rock[] = {{250, 110}, {262.5f, 141}, {300, 150}, {281, 133.3f}, {310, 100.1f}};
    static const plat_vec spike[] = {{0, 1}, {0.3f, 0.2f}, {1, 1}};
    enum { KINDS = PLAT_TILE_STEEP_HIGH + 2, FLIPS = 8 };
    add_room(r, 400, 240);
    plat_add_polyline(r->world, hills, COUNT_OF(hills), NULL);
    plat_add_polygon(r->world, rock, COUNT_OF(rock), NULL);
    plat_add_circle(r->world, (plat_vec){360, 190}, 17.7f, NULL);
    plat_tile table[KINDS];
    uint32_t ids[KINDS * FLIPS];
    for (uint32_t i = 0; i < KINDS * FLIPS; i++) ids[i] = (i % KINDS + 1) | i / KINDS << 29;
    for (uint32_t i = 0; i < KINDS; i++) {
        table[i] = plat_default_tile(i + 1, PLAT_SOLID);
        table[i].shape = (plat_tile_shape)(i % (KINDS - 1));
    }
    table[KINDS - 1].points = spike;
    table[KINDS - 1].point_count = COUNT_OF(spike);
    plat_layer_def def = plat_default_layer(r->world);
    def.cell_size = (plat_vec){12.5f, 10};
    def.tiles = table;
    def.tile_count = KINDS;
    plat_add_tiles(r->world, ids, KINDS * FLIPS / 2, 2, &def);
}

void scene_characters(run *r) {
    run_open(r, plat_default_world(16));
    add_castle(r);
    add_players(r);
    run_ticks(r, 1500);
}

void scene_slopes(run *r) {
    plat_world_def def = plat_default_world(16);
    def.tick_rate = 144;
    run_open(r, def);
    add_landscape(r);
    add_players(r);
    plat_set_gravity_scale(r->world, r->bodies[1], -0.6f);
    run_ticks(r, 2000);
}

static void add_crates(run *r) {
    plat_body_def def = plat_default_body();
    def.solid = def.pushable = true;
    def.ground_drag = 6.1f;
    for (int i = 0; i < 6; i++) {
        def.mass = (float)(i + 1);
        plat_rect crate = {(float)(100 + i % 2 * 90), (float)(90 + i * 17), 16, 16};
        run_watch(r, plat_add_body(r->world, crate, &def));
    }
}

/* Lifts, a ramp that slides, a press, a sensor that moves, a spring, crates, and a body that is moved by hand. */
void scene_machines(run *r) {
    static const plat_vec ramp[] = {{220, 200}, {280, 170.2f}, {280, 200}};
    plat_surface one_way = plat_default_surface(PLAT_ONE_WAY), sensor = plat_default_surface(PLAT_SENSOR);
    plat_surface spring = plat_default_surface(PLAT_SOLID);
    plat_body_def by_hand = plat_default_body();
    spring.bounce = 1.2f;
    by_hand.manual = true;
    run_open(r, plat_default_world(16));
    add_room(r, 320, 200);
    add_players(r);
    add_crates(r);
    plat_add_box(r->world, (plat_rect){150, 196, 20, 4}, &spring);
    plat_id movers[] = {plat_add_box(r->world, (plat_rect){130, 150, 48, 4}, &one_way),
                        plat_add_polygon(r->world, ramp, COUNT_OF(ramp), NULL),
                        plat_add_circle(r->world, (plat_vec){60, 170}, 20, &sensor)};
    plat_id press = plat_add_box(r->world, (plat_rect){0, 0, 60, 30}, NULL);
    plat_id hand = run_watch(r, plat_add_body(r->world, (plat_rect){200, 20, 7.7f, 9}, &by_hand));
    for (int tick = 0; tick < 1200; tick++) {
        float sway = tick % 120 < 60 ? -41.3f : 41.3f;
        for (int i = 0; i < COUNT_OF(movers); i++)
            plat_set_velocity(r->world, movers[i], (plat_vec){sway, i ? 0 : sway});
        plat_move_to(r->world, press, (plat_vec){0, (float)(tick % 340 < 170 ? tick % 340 : 340 - tick % 340)});
        digest_status(&r->answers, plat_move(r->world, hand, run_vec(r, -400, 420, 1.0f / 16)));
        run_tick(r);
    }
}

void scene_balls(run *r) {
    run_open(r, plat_default_world(16));
    add_landscape(r);
    for (int i = 0; i < 80; i++) {
        plat_body_def def = plat_default_body();
        def.solid = i % 8 != 0;
        def.bounce = run_number(r, 0, 64, 1.0f / 64);
        def.mass = run_number(r, 1, 40, 0.125f);
        def.drag = run_vec(r, 0, 20, 1.0f / 32);
        def.ground_drag = run_number(r, 0, 3, 1);
        int row = i / 20;
        plat_vec center = {(float)(15 + i % 20 * 19), (float)(35 + row * 18)};
        plat_id ball = run_watch(r, plat_add_ball(r->world, center, run_number(r, 100, 500, 1.0f / 64), &def));
        plat_add_impulse(r->world, ball, run_vec(r, -900, 900, 1));
        if (i % 10 == 0) plat_set_force(r->world, ball, run_vec(r, -500, 500, 1));
    }
    run_ticks(r, 300);
    plat_set_gravity(r->world, 98.1f);
    run_ticks(r, 100);
}

void scene_queries(run *r) {
    run_open(r, plat_default_world(16));
    add_landscape(r);
    add_players(r);
    plat_filter filter = plat_default_filter();
    filter.find |= PLAT_FIND_BODIES;
    for (int i = 0; i < 2000; i++) {
        plat_vec from = run_vec(r, 0, 30000, 1.0f / 128), to = run_vec(r, -20000, 40000, 1.0f / 128);
        plat_vec size = run_vec(r, 100, 4000, 1.0f / 128);
        plat_rect rect = {from.x, from.y, size.x, size.y};
        plat_hit hits[4];
        digest_hit(&r->answers, plat_raycast(r->world, from, to, &filter));
        digest_hit(&r->answers, plat_boxcast(r->world, rect, to, &filter));
        digest_int(&r->answers, plat_overlap_point(r->world, from, &filter, NULL, 0));
        int count = plat_overlap_box(r->world, rect, &filter, hits, COUNT_OF(hits));
        for (int hit = 0; hit < count && hit < COUNT_OF(hits); hit++) digest_hit(&r->answers, hits[hit]);
        digest_status(&r->answers, plat_move_rect(r->world, &rect, to, NULL));
        digest_rect(&r->answers, rect);
        if (i % 20 == 0) run_tick(r);
    }
}

/* y up, a tile size that is no power of two, numbers off the grid, and frames that are no whole number of ticks. */
void scene_tenths(run *r) {
    static const float frames[] = {1.0f / 50, 1.0f / 60, 0.007f, 0.1f, 3};
    plat_world_def def = plat_default_world(0.7f);
    def.y_up = true;
    def.tick_rate = 50;
    def.gravity = plat_jump_gravity(2.2f, 0.37f);
    run_open(r, def);
    add_castle(r);
    plat_add_box(r->world, (plat_rect){9.1f, 3.3f, 1.9f, 0.1f}, NULL);
    for (int style = 0; style <= PLAT_STYLE_MOMENTUM; style++) {
        plat_tuning tuning = plat_preset(r->world, (plat_style)style);
        run_steer(r, plat_add_character(r->world, (plat_rect){7.1f, 5.7f, 0.3f, 0.6f}, NULL, &tuning));
    }
    for (int frame = 0; frame < 400; frame++) run_ticks(r, plat_ticks_due(r->world, frames[frame % COUNT_OF(frames)]));
}

/* Far from the origin, at the top speed, and into the edge of the range. */
void scene_limits(run *r) {
    run_open(r, plat_default_world(16));
    add_landscape(r);
    add_players(r);
    plat_shift_origin(r->world, (plat_vec){-1000000, 1000000});
    plat_body_def def = plat_default_body();
    def.bounce = 0.9f;
    run_watch(r, plat_add_ball(r->world, (plat_vec){1000200, -999950}, 3, &def));
    run_watch(r, plat_add_body(r->world, (plat_rect){1000200, -999950, 2, 2}, &def));
    run_watch(r, plat_add_body(r->world, (plat_rect){0, 0, 16000, 16000}, &def));
    run_watch(r, plat_add_ball(r->world, (plat_vec){0, 0}, 4000, &def));
    for (int i = r->count - 4; i < r->count; i++)
        plat_set_velocity(r->world, r->bodies[i], (plat_vec){-1.3e6f, 1.9e6f});
    run_ticks(r, 200);
}

static void collect_coins(run *r, plat_id layer) {
    int count = 0;
    const plat_event *events = plat_get_events(r->world, &count);
    for (int i = 0; i < count; i++)
        if (events[i].type == PLAT_EVENT_ENTER && events[i].other == layer)
            plat_set_tile(r->world, layer, events[i].cell, 0);
}

/* Edits, undone by snapshots and by body states. */
void scene_rollback(run *r) {
    void *snapshot = calls_memory(BLOCK_SNAPSHOT, CALLS_MOST_MEMORY);
    run_open(r, plat_default_world(16));
    plat_id layer = add_castle(r);
    add_players(r);
    for (int round = 0; round < 20; round++) {
        plat_id player = r->bodies[round % r->count];
        plat_body_state state;
        size_t size = plat_save(r->world, snapshot, CALLS_MOST_MEMORY);
        plat_get_body_state(r->world, player, &state);
        plat_id block = plat_add_box(r->world, (plat_rect){run_number(r, 16, 300, 1), 100, 40, 9}, NULL);
        plat_launch(r->world, player, run_vec(r, -600, 600, 1));
        for (int tick = 0; tick < 30; tick++) {
            run_tick(r);
            collect_coins(r, layer);
        }
        plat_remove(r->world, block);
        if (round % 2) plat_load(r->world, snapshot, size);
        else plat_set_body_state(r->world, player, &state);
        if (round % 5 == 0) plat_respawn(r->world, player, (plat_vec){140, 20});
    }
}
