/* A character whose gravity is flipped has the ceiling as its ground. */
#include "scene/scene.h"

static plat_id add_flipped_player(double left, double head, plat_tuning tuning) {
    plat_id player = add_player(left, head + 16, tuning);
    assert_true(plat_set_gravity_scale(world, player, -1));
    return player;
}

FORM_TEST(a_flip_makes_one_character_fall_to_the_ceiling_and_land_there) {
    add_floor();
    plat_id ceiling = add_block(-64, 28, 128, 16);
    plat_id other = stand_player(0, FLOOR, bare()), player = stand_player(0, FLOOR, bare());
    plat_set_gravity_scale(world, player, -1);
    play(1);
    assert_at(head_of(player), 44);
    assert_true(status_of(player).grounded && !status_of(player).ceiling && status_of(player).ground == ceiling);
    assert_vec(status_of(player).normal, 0, 1, 0);
    assert_near(last_event(PLAT_EVENT_LAND).speed, sqrt(2 * GRAVITY * 100), 0.1);
    assert_at(feet_of(other), FLOOR);
}

FORM_TEST(a_flipped_jump_goes_down_by_its_height) {
    add_block(-64, -16, 128, 16);
    plat_id player = add_flipped_player(0, 0, bare());
    step(1);
    hold(player, 0, JUMP);
    play(JUMP_SPEED / GRAVITY);
    assert_at(head_of(player), JUMP_HEIGHT);
}

FORM_TEST(a_flipped_runner_follows_a_sloped_ceiling) {
    add_roof(0, 0, 128, 64);
    add_roof(128, 64, 256, 0);
    plat_id player = add_flipped_player(0, 6, bare());
    step(1);
    forget_events();
    hold(player, 1, 0);
    play(2);
    assert_rect(rect_of(player), 240, 8, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_mover_carries_a_flipped_rider) {
    plat_id mover = add_block(0, -16, 64, 16), player = add_flipped_player(20, 0, bare());
    step(1);
    set_velocity(mover, 50, -80);
    play(1);
    assert_rect(rect_of(player), 70, -80, 12, 16);
}

FORM_TEST(a_flipped_body_falls_up_through_a_one_way) {
    add_one_way(-32, -20, 64);
    plat_id player = add_flipped_player(0, 0, bare());
    play(0.5);
    assert_at(head_of(player), -drop_in(0.5));
}

FORM_TEST(a_flipped_crouch_shrinks_toward_the_ceiling) {
    add_block(-64, -16, 128, 16);
    plat_tuning tuning = bare();
    tuning.crouch_height = 8;
    plat_id player = add_flipped_player(0, 0, tuning);
    hold(player, 0, DOWN);
    step(3);
    assert_rect(rect_of(player), 0, 0, 12, 8);
}

FORM_TEST(the_fall_cap_and_the_wall_slide_act_upward_too) {
    add_block(100, -800, 16, 832);
    plat_tuning tuning = bare();
    tuning.fall_speed = 200;
    tuning.wall_slide_speed = 50;
    plat_id faller = add_flipped_player(0, 0, tuning), slider = add_flipped_player(88, 0, tuning);
    hold(slider, 1, 0);
    play(0.5);
    assert_near(velocity_of(faller).y, -200, 0.01);
    assert_near(velocity_of(slider).y, -50, 0.01);
}

FORM_TEST(a_flip_leaves_no_coyote_jump_from_the_old_ground) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, preset(PLAT_STYLE_CLASSIC));
    plat_set_gravity_scale(world, player, -1);
    step(1);
    hold(player, 0, JUMP);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 0);
}

FORM_TEST(a_flipped_character_steps_over_ledges_and_slides_on_ice) {
    plat_surface ice = surface_of(PLAT_SOLID, 0);
    ice.friction = 0.1f;
    add_box(rect(-64, -16, 512, 16), ice);
    add_box(rect(20, 0, 16, 3), ice);
    plat_id player = add_flipped_player(0, 0, preset(PLAT_STYLE_MOMENTUM));
    step(1);
    forget_events();
    set_velocity(player, 180, 0);
    play(1.5);
    assert_percent(left_of(player), 180.0 * 180 / (2 * 0.1 * GRAVITY));
    assert_int_equal(event_count(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_flip_makes_one_character_fall_to_the_ceiling_and_land_there),
        scene_test(a_flipped_jump_goes_down_by_its_height),
        scene_test(a_flipped_runner_follows_a_sloped_ceiling),
        scene_test(a_mover_carries_a_flipped_rider),
        scene_test(a_flipped_body_falls_up_through_a_one_way),
        scene_test(a_flipped_crouch_shrinks_toward_the_ceiling),
        scene_test(the_fall_cap_and_the_wall_slide_act_upward_too),
        scene_test(a_flip_leaves_no_coyote_jump_from_the_old_ground),
        scene_test(a_flipped_character_steps_over_ledges_and_slides_on_ice),
    };
    return run_suite("flipped_gravity", tests);
}
