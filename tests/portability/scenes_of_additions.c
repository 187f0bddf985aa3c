/* The scenes of what came after 1.0.0. */
#include "scenes.h"

static const char *const cove = "########################\n"
                                "#......................#\n"
                                "#..........b...uu......#\n"
                                "#....##........uu...#..#\n"
                                "#....##..>.....uu...#..#\n"
                                "#..#.....>..#..uu......#\n"
                                "##.#..<.....#..uu.##...#\n"
                                "##....<..#..#.....##..##\n"
                                "##wwww#..#.../#ww\\##..##\n"
                                "##wwww#..#../##ww####.##\n"
                                "########################\n";

static plat_tile one_way_tile(uint32_t id, plat_side side) {
    plat_tile tile = plat_default_tile(id, PLAT_ONE_WAY);
    tile.surface.side = side;
    return tile;
}

static plat_tile medium_tile(uint32_t id, plat_vec flow, float buoyancy, float drag) {
    plat_tile tile = plat_default_tile(id, PLAT_SENSOR);
    tile.surface.flow = flow;
    tile.surface.buoyancy = buoyancy;
    tile.surface.drag = drag;
    return tile;
}

static void open_cove(run *r, int tick_rate, bool y_up) {
    plat_world_def world_def = plat_default_world(16);
    world_def.tick_rate = tick_rate;
    world_def.y_up = y_up;
    r->reads_additions = true;
    run_open(r, world_def);
    plat_tile legend[5];
    legend[0] = one_way_tile('b', PLAT_SIDE_BOTTOM);
    legend[1] = one_way_tile('>', PLAT_SIDE_RIGHT);
    legend[2] = one_way_tile('<', PLAT_SIDE_LEFT);
    legend[3] = medium_tile('w', (plat_vec){13.7f, 0}, 1.3f, 2.9f);
    legend[4] = medium_tile('u', (plat_vec){-20.1f, y_up ? 90.3f : -90.3f}, 1, 0.7f);
    plat_layer_def def = plat_default_layer(r->world);
    def.tiles = legend;
    def.tile_count = COUNT_OF(legend);
    plat_add_text_layer(r->world, cove, &def);
}

/* In a row at this height. Every other one has hits. */
static void add_agile_players(run *r, float y) {
    for (int i = 0; i < 8; i++) {
        plat_tuning tuning = plat_preset(r->world, PLAT_STYLE_AGILE);
        tuning.air_jumps = i % 3;
        if (i % 4 == 3) tuning.slope_gravity = 0.9f;
        plat_body_def def = plat_default_body();
        def.hits = i % 2;
        run_steer(r, plat_add_character(r->world, (plat_rect){(float)(20 + 44 * i), y, 12, 14}, &def, &tuning));
    }
}

/* Crates and balls, all with hits. */
static void add_flotsam(run *r, float y) {
    for (int i = 0; i < 6; i++) {
        plat_body_def def = plat_default_body();
        def.hits = true;
        def.solid = true;
        def.pushable = i % 2;
        def.bounce = run_number(r, 0, 3, 0.25f);
        const float x = (float)(40 + 44 * i);
        if (def.pushable) run_watch(r, plat_add_body(r->world, (plat_rect){x, y, 11.1f, 12}, &def));
        else run_watch(r, plat_add_ball(r->world, (plat_vec){x, y + 6}, 4.7f, &def));
    }
}

/* Ledges, wall climbing, sided one-ways, water, an updraft and a gust that is a polygon. */
void scene_cove(run *r) {
    static const plat_vec gust[] = {{20, 20}, {180.3f, 31}, {150, 90.7f}, {31, 70}};
    plat_surface wind = plat_default_surface(PLAT_SENSOR);
    wind.flow = (plat_vec){61.7f, -9.1f};
    open_cove(r, 60, false);
    plat_add_polygon(r->world, gust, COUNT_OF(gust), &wind);
    add_agile_players(r, 17);
    add_flotsam(r, 17);
    run_ticks(r, 900);
}

/* A see-saw, a wheel that rolls, a one-way that rocks, and a fast sensor blade, with y up. */
void scene_turning(run *r) {
    static const plat_vec wheel[] = {{200, 60}, {221.3f, 75}, {210, 101.7f}, {190.1f, 98}, {197, 80}, {180, 71}};
    static const plat_vec blade[] = {{300, 120}, {371.7f, 120}};
    const plat_surface one_way = plat_default_surface(PLAT_ONE_WAY);
    const plat_surface sensor = plat_default_surface(PLAT_SENSOR);
    open_cove(r, 50, true);
    const plat_id see_saw = plat_add_box(r->world, (plat_rect){20, 120, 120, 3.3f}, NULL);
    const plat_id roller = plat_add_polygon(r->world, wheel, COUNT_OF(wheel), NULL);
    const plat_id rocker = plat_add_box(r->world, (plat_rect){230, 110, 90, 2}, &one_way);
    const plat_id scythe = plat_add_polyline(r->world, blade, COUNT_OF(blade), &sensor);
    add_agile_players(r, 145);
    add_flotsam(r, 145);
    for (int tick = 0; tick < 400; tick++) {
        const int phase = tick % 100;
        const int tilt = (phase < 50 ? phase : 100 - phase) - 25;
        if (tick == 0) plat_set_angle(r->world, see_saw, (plat_vec){80.1f, 120}, -25);
        plat_turn_to(r->world, see_saw, (plat_vec){80.1f, 120}, (float)tilt);
        plat_turn_to(r->world, rocker, (plat_vec){230, 111}, (float)tilt * 0.375f);
        plat_turn_to(r->world, scythe, blade[0], (float)tick * -29.25f);
        plat_set_velocity(r->world, roller, (plat_vec){phase < 50 ? 25 : -25, 0});
        plat_turn_to(r->world, roller, (plat_vec){200 + (float)(tilt + 25) / 2, 80}, (float)tick * 3.125f);
        run_tick(r);
        digest_rect(&r->answers, plat_get_rect(r->world, roller));
        digest_float(&r->answers, plat_get_angle(r->world, scythe));
    }
}

static void knock_back(run *r, plat_id player) {
    static const plat_mode modes[] = {PLAT_MODE_AIR, PLAT_MODE_AIR, PLAT_MODE_CUSTOM, PLAT_MODE_DASH};
    plat_launch(r->world, player, run_vec(r, -300, 300, 1));
    plat_character state = plat_get_character(r->world, player);
    state.mode = modes[dice_roll(&r->dice, 0, COUNT_OF(modes) - 1)];
    state.mode_time = 0.2f;
    state.stun = run_number(r, 0, 4, 0.125f);
    state.grip = 0.3f;
    plat_set_character(r->world, player, &state);
}

static void predict_a_jump(run *r, plat_id player) {
    plat_body_state state;
    plat_get_body_state(r->world, player, &state);
    for (int tick = 0; tick < 20; tick++) {
        plat_rect rect;
        digest_status(&r->answers, plat_predict(r->world, player, &state, 1, PLAT_BUTTON_JUMP, &rect));
        digest_rect(&r->answers, rect);
    }
}

/* The calls from which a game makes moves of its own. */
void scene_own_moves(run *r) {
    const plat_surface one_way = plat_default_surface(PLAT_ONE_WAY);
    open_cove(r, 144, false);
    const plat_id raft = plat_add_box(r->world, (plat_rect){20, 40, 300, 2}, &one_way);
    add_agile_players(r, 17);
    const int players = r->count;
    add_flotsam(r, 17);
    for (int round = 0; round < 60; round++) {
        const plat_id player = r->bodies[round % players];
        const plat_id body = r->bodies[dice_roll(&r->dice, 0, r->count - 1)];
        plat_set_velocity(r->world, raft, (plat_vec){round % 10 < 5 ? 33.3f : -33.3f, 0});
        predict_a_jump(r, player);
        if (round % 3 == 0) knock_back(r, player);
        plat_attach(r->world, body, round % 2 ? raft : 0);
        digest_int(&r->answers, plat_drop(r->world, body));
        digest_int(&r->answers, plat_resize_nudged(r->world, player, run_vec(r, 30, 100, 0.25f), 7.3f));
        digest_body_def(&r->answers, plat_get_body_def(r->world, body));
        run_ticks(r, 12);
    }
}
