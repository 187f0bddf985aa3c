#include "prototype_rig.h"

/* Sets vx anew in every frame, as a held key does. */
static void run(Player *player, const Level *level, float vx, int frames) {
    for (int i = 0; i < frames; i++) {
        player->vx = vx;
        player->jump_was_held = i % 2 == 0;
        Player before = *player;
        move_player(player, level);
        watch_frame(before, *player, level);
        REQUIRE_KEPT(before, *player, jump_was_held);
    }
}

CHECK(in_open_air_the_player_falls_ever_faster) {
    Level level = seeded_level();
    Player player = {.box = level.start};
    float n = seeded(8, 20, 1);
    situation("A player at y = %g falls for %g frames, with gravity %g.", player.box.y, n, level.gravity);
    run(&player, &level, 0, (int)n);
    require_near("vy", player.vy, n * level.gravity, 0,
                 player.vy == 0 && player.box.y != level.start.y ? "gravity-added-to-y" : NULL);
    require_near("box.y", player.box.y, level.start.y + level.gravity * n * n / 2, level.gravity * n / 2, NULL);
}

CHECK(a_player_who_pushes_against_a_wall_slides_down_it) {
    Level level = seeded_level();
    Player player = {.box = level.start};
    float side = seeded_sign(), n = seeded(10, 20, 1), fall = level.gravity * n * n / 2;
    add_wall(&level, side, 0);
    situation("A player in the air at (%g, %g) pushes against a tall wall for %g frames, with gravity %g.",
              player.box.x, player.box.y, n, level.gravity);
    run(&player, &level, side * level.run_speed, (int)n);
    const char *mistake = player.box.y < level.start.y ? "wall-taken-for-floor" : "both-axes-at-once";
    require_near("box.y", player.box.y, level.start.y + fall, level.gravity * n / 2, mistake);
    require_near("box.x", player.box.x, level.start.x, 0, NULL);
    require_flag("grounded", player.grounded, false, "wall-taken-for-floor");
    require_near("vx", player.vx, 0, 0, NULL);
}

static Player dropped(const Level *level) {
    Player player = {.box = level->start};
    situation("A player %g high drops from y = %g toward a floor at y = %g, and 60 frames pass.", player.box.h,
              player.box.y, level->solids[0].y);
    run(&player, level, 0, 60);
    return player;
}

/* A player who is in the floor when move_x runs is thrown sideways, so the first frame that goes wrong decides. */
CHECK(a_floor_stops_a_fall) {
    Level level = seeded_level();
    Rect floor = add_floor(&level, seeded(10, 120, 0.125F));
    Player player = {.box = level.start};
    situation("A player %g high drops straight from (%g, %g) toward a floor at y = %g.", player.box.h, player.box.x,
              player.box.y, floor.y);
    for (int frame = 0; frame < 60; frame++) {
        run(&player, &level, 0, 1);
        require_near("box.x", player.box.x, level.start.x, 0, "both-axes-at-once");
        require_between("box.y", player.box.y, -INFINITY, floor.y - player.box.h, NULL);
        require_no_skin_inside(player.box.y + player.box.h - floor.y);
    }
    require_near("box.y", player.box.y, floor.y - player.box.h, 0, NULL);
    require_between("vy", player.vy, 0, level.gravity, "speed-kept-on-landing");
}

CHECK(a_player_runs_over_the_seams_of_a_floor_and_stays_grounded) {
    Level level = seeded_level();
    Rect tile = {level.start.x - 320, level.start.y + level.start.h, 32, 32};
    for (int i = 0; i < 20; i++, tile.x += tile.w) add_solid(&level, tile);
    Player player = dropped(&level);
    float vx = seeded_sign() * level.run_speed;
    situation("A player at x = %g runs over a floor of tiles, with vx = %g.", player.box.x, vx);
    for (int frame = 1; frame <= 40; frame++) {
        run(&player, &level, vx, 1);
        require_near("box.x", player.box.x, level.start.x + vx * (float)frame, 0, "both-axes-at-once");
        require_flag("grounded", player.grounded, true, "landing-not-noted");
    }
}

CHECK(a_ceiling_stops_a_rise_and_is_no_floor) {
    Level level = seeded_level();
    Player player = {.box = level.start, .vy = -level.jump_speed};
    float ceiling_y = level.start.y - seeded(1, 6, 1);
    add_solid(&level, (Rect){0, ceiling_y - 50, 1000, 50});
    situation("A player at y = %g has vy = %g, under a ceiling at y = %g.", player.box.y, player.vy, ceiling_y);
    run(&player, &level, 0, 1);
    require_near("box.y", player.box.y, ceiling_y, 0, player.box.y < ceiling_y - 50 ? "ceiling-taken-for-floor" : NULL);
    require_between("vy", player.vy, 0, level.gravity, "stuck-to-ceiling");
    require_flag("grounded", player.grounded, false, "ceiling-taken-for-floor");
}

CHECK(a_player_who_runs_off_a_ledge_is_no_longer_grounded) {
    Level level = seeded_level();
    add_solid(&level, (Rect){level.start.x - 100, level.start.y + level.start.h, 110, 40});
    Player player = dropped(&level);
    situation("A player runs off the end of a ledge, and is now falling.");
    run(&player, &level, level.run_speed, 15);
    require_flag("grounded", player.grounded, false, "grounded-never-cleared");
}

CHECK(a_player_who_meets_a_corner_never_ends_up_inside) {
    Level level = seeded_level();
    Player player = {.box = level.start, .vy = seeded(3, 6, 0.5F)};
    Rect block = {0, 0, 200, 200};
    block.x = level.start.x + level.start.w + seeded(0, 6, 1);
    block.y = level.start.y + level.start.h + seeded(0, 6, 1);
    add_solid(&level, block);
    situation("A player at (%g, %g) falls to the right, at the corner (%g, %g) of a block.", player.box.x, player.box.y,
              block.x, block.y);
    for (int frame = 0; frame < 10; frame++) {
        run(&player, &level, level.run_speed, 1);
        float depth = fminf(player.box.x + player.box.w - block.x, player.box.y + player.box.h - block.y);
        require_between("the depth in the block", depth, -INFINITY, 0, "both-axes-at-once");
    }
}

/* One frame with hardly any gravity, in which the player may move `free` pixels up or down. */
static void require_move(Level *level, float vy, float free) {
    float vx = seeded(-1, 1, 0.125F);
    bool is_stopped = fabsf(vy) > free;
    Player player = {.box = level->start, .vy = vy, .grounded = seeded_int(0, 1)};
    level->gravity = FAINT_GRAVITY;
    run(&player, level, vx, 1);
    require_near("box.y", player.box.y, level->start.y + (is_stopped ? copysignf(free, vy) : vy), 0, NULL);
    require_near("vy", player.vy, is_stopped ? 0 : vy, 0, NULL);
    require_flag("grounded", player.grounded, is_stopped && vy > 0, NULL);
    require_near("box.x", player.box.x, level->start.x + vx, 0, NULL);
    require_near("vx, which only a wall may change", player.vx, vx, 0, "changes-too-much");
}

static void require_move_toward_a_solid(float vy, float gap) {
    Level level = seeded_level();
    add_distant_solids(&level, seeded_int(0, 3));
    if (vy > 0) add_floor(&level, gap);
    else add_ceiling(&level, gap);
    add_distant_solids(&level, seeded_int(0, 3));
    situation("A player at y = %g has vy = %g and hardly any gravity. A %s is %g pixels away.", level.start.y, vy,
              vy > 0 ? "floor" : "ceiling", gap);
    require_move(&level, vy, gap);
}

CHECK(any_solid_stops_the_player_in_the_frame_in_which_it_is_reached) {
    for (int sign = -1; sign <= 1; sign += 2) {
        float speed = seeded(2, 15, 0.125F);
        require_move_toward_a_solid((float)sign * speed, 0.5F);
        require_move_toward_a_solid((float)sign * speed, speed - 0.25F);
        require_move_toward_a_solid((float)sign * speed, speed + 1.25F);
        require_move_toward_a_solid((float)sign * 0.375F, 0.125F);
    }
    require_move_toward_a_solid(seeded_sign() - FAINT_GRAVITY, 0.125F);
}

CHECK(the_top_of_a_jump_is_not_the_ground) {
    Level level = seeded_level();
    Player player = {.box = level.start, .vy = -level.gravity, .grounded = true};
    situation("A player who was grounded is in the air. Gravity is about to bring vy to 0.");
    run(&player, &level, 0, 1);
    require_flag("grounded", player.grounded, false, "grounded-never-cleared");
}

CHECK(a_ledge_under_one_edge_of_the_box_is_a_floor) {
    Level level = seeded_level();
    Rect start = level.start;
    bool is_left = seeded_int(0, 1);
    add_solid(&level, (Rect){is_left ? start.x - 38.75F : start.x + start.w - 1.25F, start.y + start.h + 20, 40, 40});
    Player player = dropped(&level);
    require_near("box.y", player.box.y, start.y + 20, 0, NULL);
}

CHECK(of_two_staggered_floors_or_ceilings_the_nearer_stops_the_player) {
    suite_only_advise("Once the first solid has set vy to 0, vy no longer says which way the player was going. Note "
                      "the direction before the loop, and test every solid against the box where it is by then. Lesson "
                      "3-3 has the details.");
    Level level = seeded_level();
    float vy = 5 * seeded_sign();
    Rect (*add)(Level *, float) = vy > 0 ? add_floor : add_ceiling;
    bool nearer_is_first = seeded_int(0, 1);
    add(&level, nearer_is_first ? 1 : 3);
    add(&level, nearer_is_first ? 3 : 1);
    situation("A player at y = %g has vy = %g, toward two solids that are 1 and 3 pixels away.", level.start.y, vy);
    require_move(&level, vy, 1);
}

CHECK(rounding_does_not_make_a_floor_of_a_wall) {
    suite_only_advise("Floats round, so a box that was put flush can be a hair inside. Test a box that is 0.01 smaller "
                      "on every side. If 3-2 has a note about rounding, mend that first.");
    Level level = seeded_level();
    float side = seeded_sign();
    add_wall(&level, side, -HAIR);
    Player player = {.box = level.start, .vy = 4};
    situation("A player at y = %g has vy = 4. Rounding has left the box a hair inside a wall on the %s.", level.start.y,
              side > 0 ? "right" : "left");
    run(&player, &level, 0, 1);
    require_between("box.y", player.box.y, level.start.y + 4, level.start.y + 4 + level.gravity, NULL);

    level = seeded_level();
    bool is_falling = seeded_int(0, 1);
    (is_falling ? add_floor : add_ceiling)(&level, 0);
    (is_falling ? add_ceiling : add_floor)(&level, -HAIR);
    player = (Player){.box = level.start, .vy = is_falling ? 4 : -4};
    situation("A player at y = %g has vy = %g, and fits between a floor and a ceiling but for a hair.", level.start.y,
              player.vy);
    run(&player, &level, 0, 1);
    require_near("box.y", player.box.y, level.start.y, 0, NULL);
}

SUITE(cmocka_unit_test(in_open_air_the_player_falls_ever_faster),
      cmocka_unit_test(a_player_who_pushes_against_a_wall_slides_down_it), cmocka_unit_test(a_floor_stops_a_fall),
      cmocka_unit_test(a_player_runs_over_the_seams_of_a_floor_and_stays_grounded),
      cmocka_unit_test(a_ceiling_stops_a_rise_and_is_no_floor),
      cmocka_unit_test(a_player_who_runs_off_a_ledge_is_no_longer_grounded),
      cmocka_unit_test(a_player_who_meets_a_corner_never_ends_up_inside),
      cmocka_unit_test(any_solid_stops_the_player_in_the_frame_in_which_it_is_reached),
      cmocka_unit_test(the_top_of_a_jump_is_not_the_ground),
      cmocka_unit_test(a_ledge_under_one_edge_of_the_box_is_a_floor),
      cmocka_unit_test(of_two_staggered_floors_or_ceilings_the_nearer_stops_the_player),
      cmocka_unit_test(rounding_does_not_make_a_floor_of_a_wall))
