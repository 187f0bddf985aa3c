#include "motion_rig.h"

typedef struct Pair {
    Ball a, b;
    float nx, ny; /* the direction from a to b */
} Pair;

static void place_b(Pair *pair, float distance) {
    pair->b.x = pair->a.x + pair->nx * distance;
    pair->b.y = pair->a.y + pair->ny * distance;
}

/* Two still balls, on a slant, with `gap` pixels between their edges. A gap below 0 is an overlap. */
static Pair pair_with_gap(float gap) {
    Pair pair;
    pair.a = seeded_ball();
    pair.b = seeded_ball();
    float angle = seeded(0.6F, 1, 0.01F);
    pair.nx = seeded_sign() * cosf(angle);
    pair.ny = seeded_sign() * sinf(angle);
    place_b(&pair, pair.a.radius + pair.b.radius + gap);
    return pair;
}

static void describe(const Pair *pair) {
    const Ball *a = &pair->a, *b = &pair->b;
    situation("Ball a has radius %g, centre (%g, %g) and velocity (%g, %g). Ball b has radius %g, centre (%g, %g) and "
              "velocity (%g, %g).",
              a->radius, a->x, a->y, a->vx, a->vy, b->radius, b->x, b->y, b->vx, b->vy);
}

static Pair collided(Pair pair) {
    describe(&pair);
    Pair before = pair;
    collide(&pair.a, &pair.b);
    watch_frame(0, before.a, pair.a, NULL);
    watch_frame(1, before.b, pair.b, NULL);
    return pair;
}

static float gap_of(const Pair *pair) {
    return hypotf(pair->b.x - pair->a.x, pair->b.y - pair->a.y) - pair->a.radius - pair->b.radius;
}

/* Both also move across the line between them, which no collision should change. */
static Pair set_closing(Pair pair, float speed) {
    float across = seeded(1, 3, 0.5F);
    pair.b.vx = seeded(-2, 2, 0.5F);
    pair.b.vy = seeded(-2, 2, 0.5F);
    pair.a.vx = pair.b.vx + pair.nx * speed - pair.ny * across;
    pair.a.vy = pair.b.vy + pair.ny * speed + pair.nx * across;
    return pair;
}

static Pair closing_at(float speed) { return set_closing(pair_with_gap(-seeded(1, 4, 0.5F)), speed); }

static void require_velocities_kept(Pair start, Pair end) {
    REQUIRE_KEPT(start, end, a.vx);
    REQUIRE_KEPT(start, end, a.vy);
    REQUIRE_KEPT(start, end, b.vx);
    REQUIRE_KEPT(start, end, b.vy);
}

/* Either ball may do the moving, but only along the line between them, and only away from the other. */
static void require_separation(Pair start, Pair end) {
    float distance = start.a.radius + start.b.radius;
    float moved_x = end.a.x - start.a.x;
    float moved_y = end.a.y - start.a.y;
    require_near("the gap after collide", gap_of(&end), 0, 0, gap_of(&end) < 0 ? "left-overlapping" : NULL);
    require_near("b.x - a.x", end.b.x - end.a.x, start.nx * distance, 0, NULL);
    require_near("b.y - a.y", end.b.y - end.a.y, start.ny * distance, 0, NULL);
    require_between("how far a moved toward b", moved_x * start.nx + moved_y * start.ny, gap_of(&start), 0, NULL);
    require_near("how far a moved across the line between them", moved_y * start.nx - moved_x * start.ny, 0, 0, NULL);
}

static float closing_speed(const Pair *pair) {
    return (pair->a.vx - pair->b.vx) * pair->nx + (pair->a.vy - pair->b.vy) * pair->ny;
}

CHECK(circles_nearer_than_their_radii_overlap) {
    Pair pair = pair_with_gap(-seeded(0.125F, 1, 0.125F));
    Ball twin = pair.a;
    describe(&pair);
    const char *mistake = balls_overlap(&pair.a, &twin) ? "reach-too-short" : NULL;
    require_flag("balls_overlap", balls_overlap(&pair.a, &pair.b), true, mistake);
}

CHECK(circles_with_a_gap_are_left_alone) {
    Pair start = set_closing(pair_with_gap(seeded(0.125F, 1, 0.125F)), seeded(1, 5, 0.5F));
    Pair end = collided(start);
    Ball far = start.a;
    far.x += 5 * (start.a.radius + start.b.radius);
    const char *mistake = balls_overlap(&start.a, &far) ? NULL : "circles-taken-for-boxes";
    require_flag("balls_overlap", balls_overlap(&start.a, &start.b), false, mistake);
    REQUIRE_KEPT(start, end, a.x);
    REQUIRE_KEPT(start, end, a.y);
    REQUIRE_KEPT(start, end, b.x);
    REQUIRE_KEPT(start, end, b.y);
    require_velocities_kept(start, end);
}

CHECK(overlapping_balls_are_moved_apart_until_they_touch) {
    Pair start = pair_with_gap(-seeded(2, 8, 0.5F));
    require_separation(start, collided(start));
}

static void require_bounce(Pair start) {
    float speed = closing_speed(&start);
    Pair end = collided(start);
    require_near("the speed at which they part", -closing_speed(&end), speed * BOUNCE, 0, NULL);
    require_near("a.vx + b.vx", end.a.vx + end.b.vx, start.a.vx + start.b.vx, 0, "momentum-lost");
    require_near("a.vy + b.vy", end.a.vy + end.b.vy, start.a.vy + start.b.vy, 0, "momentum-lost");
    require_near("a's speed across the line between the centres", end.a.vy * end.nx - end.a.vx * end.ny,
                 start.a.vy * start.nx - start.a.vx * start.ny, 0, NULL);
    require_separation(start, end);
}

CHECK(balls_part_at_four_fifths_of_the_speed_at_which_they_met) {
    require_bounce(closing_at(seeded(3, 9, 0.125F)));
    require_bounce(closing_at(seeded(0.25F, 1, 0.125F)));
}

CHECK(balls_side_by_side_or_one_above_the_other_bounce_too) {
    Pair pair = pair_with_gap(0);
    bool is_upright = seeded_int(0, 1);
    float sign = seeded_sign();
    pair.nx = is_upright ? 0 : sign;
    pair.ny = is_upright ? sign : 0;
    place_b(&pair, pair.a.radius + pair.b.radius - seeded(1, 4, 0.25F));
    require_bounce(set_closing(pair, seeded(3, 9, 0.125F)));
}

CHECK(balls_that_are_already_parting_keep_their_speed) {
    float speed = seeded(0.25F, 3, 0.25F);
    Pair start = closing_at(-speed);
    Pair end = collided(start);
    require_near("the speed at which they part", -closing_speed(&end), speed, 0, "parting-balls-bounced");
    require_velocities_kept(start, end);
    require_separation(start, end);
}

CHECK(balls_with_the_same_centre_come_apart) {
    Pair pair = pair_with_gap(0);
    pair.b.x = pair.a.x;
    pair.b.y = pair.a.y;
    Ball start = pair.a;
    pair = collided(pair);
    require_between("how far a moved", hypotf(pair.a.x - start.x, pair.a.y - start.y), 0, pair.a.radius + pair.b.radius,
                    NULL);
    require_near("the gap after collide", gap_of(&pair), 0, 0, NULL);
}

CHECK(balls_with_nearly_the_same_centre_come_apart_along_the_line_between_them) {
    Pair start = pair_with_gap(0);
    place_b(&start, seeded(0.5F, 2, 0.25F));
    require_separation(start, collided(start));
}

SUITE(cmocka_unit_test(circles_nearer_than_their_radii_overlap), cmocka_unit_test(circles_with_a_gap_are_left_alone),
      cmocka_unit_test(overlapping_balls_are_moved_apart_until_they_touch),
      cmocka_unit_test(balls_part_at_four_fifths_of_the_speed_at_which_they_met),
      cmocka_unit_test(balls_side_by_side_or_one_above_the_other_bounce_too),
      cmocka_unit_test(balls_that_are_already_parting_keep_their_speed),
      cmocka_unit_test(balls_with_the_same_centre_come_apart),
      cmocka_unit_test(balls_with_nearly_the_same_centre_come_apart_along_the_line_between_them))
