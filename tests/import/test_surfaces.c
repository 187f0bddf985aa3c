/* The rules for water, wind, sided one-ways and turning, with values of their own and from properties. */
#include "scratch.h"

static setup *try_rules(const char *rules) {
    static const char map[] =
        "<map tilewidth='16' tileheight='16' width='20' height='10'><objectgroup name='Things'>"
        "<object id='1' name='floor' x='0' y='144' width='320' height='16'/>"
        "<object id='2' name='thing' x='64' y='32' width='64' height='8'><properties>"
        "<property name='blow x' type='float' value='-40'/><property name='lift' type='float' value='1.5'/>"
        "<property name='blocks' value='Left'/><property name='spin' type='int' value='-90'/>"
        "</properties></object>"
        "<object id='3' name='disc' x='200' y='32' width='16' height='16'><ellipse/></object>"
        "</objectgroup></map>";
    static char settings[256];
    snprintf(settings, sizeof settings, "solid name=floor\n%s", rules);
    return scratch_try(scratch_write("things.tmx", map), settings);
}

static setup *open_rules(const char *rules) {
    setup *level = try_rules(rules);
    assert_string_equal(level->level.error, "");
    return level;
}

static plat_id thing_of(const setup *level) { return level->level.objects->next->shape; }

static plat_surface surface_from(const char *rules) {
    const setup *level = open_rules(rules);
    return plat_get_surface(level->stage.world, thing_of(level));
}

static float angle_at(const char *turn, int tick) {
    char rules[128];
    snprintf(rules, sizeof rules, "solid name=thing\nturn %s name=thing", turn);
    const setup *level = open_rules(rules);
    for (int done = 0; done < tick; done++) {
        path_turn_all(level->stage.world, level->stage.turns, level->stage.turn_count, done);
        plat_step(level->stage.world);
    }
    return plat_get_angle(level->stage.world, thing_of(level));
}

TEST(water_has_its_defaults_until_a_rule_before_or_after_gives_others) {
    plat_surface plain = surface_from("water name=thing");
    assert_int_equal(plain.kind, PLAT_SENSOR);
    assert_int_equal(plain.tag, LEVEL_WATER);
    assert_near(plain.buoyancy, 0.8, 1e-6);
    assert_near(plain.drag, 3, 1e-6);
    assert_near(surface_from("water buoyancy=2 name=thing").buoyancy, 2, 0);
    assert_near(surface_from("surface drag=0 name=thing\nwater name=thing").drag, 0, 0);
    assert_near(surface_from("water name=thing\ngoal name=thing").buoyancy, 0, 0);
}

TEST(wind_in_tiles_carries_the_character_at_its_flow) {
    const setup *level = scratch_open(scratch_write("wind.csv", "2,2,2,2\n1,1,1,1"),
                                      "solid value=1\nwind flow=30,0 value=2\nstart at=8,16");
    for (int tick = 0; tick < 60; tick++) plat_step(level->stage.world);
    assert_near(plat_get_rect(level->stage.world, level->player).x, 2 + 30, 0.01);
}

TEST(each_value_of_a_list_may_be_a_property) {
    plat_surface wind = surface_from("wind flow=@\"blow x\",@rise:-8,buoyancy=@lift name=thing");
    assert_int_equal(wind.tag, LEVEL_WIND);
    assert_near(wind.flow.x, -40, 0);
    assert_near(wind.flow.y, -8, 0);
    assert_near(wind.buoyancy, 1.5, 0);
    assert_near(surface_from("solid name=thing\nsurface bounce=@lift,no-grip name=thing").bounce, 1.5, 0);
    assert_int_equal(surface_from("one-way side=bottom name=thing").side, PLAT_SIDE_BOTTOM);
    assert_int_equal(surface_from("one-way side=@blocks name=thing").side, PLAT_SIDE_LEFT);
    assert_int_equal(surface_from("one-way side=@absent:right,no-drop name=thing").side, PLAT_SIDE_RIGHT);
    assert_null(strstr(scratch_notes(open_rules("one-way side=@blocks name=thing")), "blocks"));
}

TEST(a_turn_with_no_angles_goes_round_and_round) {
    assert_near(angle_at("90", 30), 45, 0.001);
    assert_near(angle_at("90", 4 * 60 + 30), 45, 0.001);
    assert_near(angle_at("@spin", 30), -45, 0.001);
}

TEST(a_turn_goes_to_its_angles_and_back_and_rests_at_each) {
    assert_near(angle_at("60 pause=1 30", 30 + 59), 30, 0.001);
    assert_near(angle_at("60 pause=1 30", 30 + 60 + 10), 20, 0.001);
    assert_near(angle_at("60 pause=1 30", 2 * (30 + 60) + 5), 5, 0.001);
    assert_near(angle_at("60 20 -20 0", 60), -20, 0.001);
    assert_near(angle_at("90 @spin", 90), -45, 0.001);
    assert_near(angle_at("180 pause=1 180 360", 60 + 60 + 30), -90, 0.001);
}

TEST(a_pivot_is_in_shares_of_the_object) {
    const setup *level = open_rules("solid name=thing\nturn 90 pivot=0,1 name=thing");
    const path_turn *turn = level->stage.turns;
    plat_set_angle(level->stage.world, turn->shape, turn->pivot, 90);
    assert_rect(plat_get_rect(level->stage.world, turn->shape), 64, 40, 8, 64);
    assert_near(open_rules("solid name=thing\nturn 90 name=thing")->stage.turns->pivot.x, 96, 0);
}

TEST(what_does_nothing_gets_a_note) {
    static const char *const cases[][2] = {{"wind name=thing", "this wind has no flow"},
                                           {"solid drag=1 name=thing", "act only in a sensor"},
                                           {"solid side=left name=thing", "only a one-way has a side"},
                                           {"solid name=thing\nturn @absent:0 name=thing", "its speed is 0"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_contains(scratch_notes(open_rules(cases[i][0])), cases[i][1]);
}

TEST(a_mistake_names_its_cause) {
    static const char *const cases[][2] = {
        {"wind flow=3 name=thing", "flow=X,Y"},
        {"wind flow=3,4", "it needs a selector"},
        {"one-way side=up name=thing", "side=top, bottom, left or right"},
        {"one-way side=@lift name=thing", "which must be top, bottom, left or right"},
        {"water drag=@absent name=thing", "has no property \"absent\""},
        {"water buoyancy=-1 name=thing", "buoyancy"},
        {"turn 0 name=thing", "degrees a second other than 0"},
        {"turn 9 pivot=1 name=thing", "write pivot=X,Y"},
        {"solid name=thing\nturn 2000 name=thing", "degrees in a tick"},
        {"solid name=thing\nturn 9 pivot=9999,0 name=thing", "pivot"},
        {"solid name=disc\nturn 9 name=disc", "a circle cannot turn"},
        {"solid name=thing\nturn 9 name=thing\nmover 9 0,9 name=thing", "cannot both move and turn"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_contains(try_rules(cases[i][0])->level.error, cases[i][1]);
    assert_refused(scratch_write("tiles.csv", "1,1"), "turn 9 value=1", "only objects can turn");
}

TEST(the_new_rules_are_saved_as_they_were_written) {
    static const char rules[] = "wind flow=@\"blow x\",0 name=thing\nturn 9 pivot=0,1 45 name=thing\nstyle agile\n";
    const char *path = scratch_path("saved.level");
    assert_true(setup_save(open_rules(rules), path));
    assert_contains(scratch_read(path), rules);
    const setup *level = scratch_open(path, "");
    assert_int_equal(level->stage.turn_count, 1);
    assert_true(plat_get_tuning(level->stage.world, level->player).ledge_reach > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_has_its_defaults_until_a_rule_before_or_after_gives_others),
        cmocka_unit_test(wind_in_tiles_carries_the_character_at_its_flow),
        cmocka_unit_test(each_value_of_a_list_may_be_a_property),
        cmocka_unit_test(a_turn_with_no_angles_goes_round_and_round),
        cmocka_unit_test(a_turn_goes_to_its_angles_and_back_and_rests_at_each),
        cmocka_unit_test(a_pivot_is_in_shares_of_the_object),
        cmocka_unit_test(what_does_nothing_gets_a_note),
        cmocka_unit_test(a_mistake_names_its_cause),
        cmocka_unit_test(the_new_rules_are_saved_as_they_were_written),
    };
    return run_suite("import_surfaces", tests);
}
