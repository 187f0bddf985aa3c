#include "motion_rig.h"

typedef struct Pair {
    Ball a, b;
    float nx, ny; /* the direction from a to b */
} Pair;

/* Two still balls, on a slant, with `gap` pixels between their edges. A gap below 0 is an overlap. */
static Pair pair_with_gap(float gap) {
    Pair pair;
    pair.a = seeded_ball();
    pair.b = seeded_ball();
    float angle = seeded(0.6F, 1, 0.01F), distance = pair.a.radius + pair.b.radius + gap;
    pair.nx = seeded_sign() * cosf(angle);
    pair.ny = seeded_sign() * sinf(angle);
    pair.b.x = pair.a.x + pair.nx * distance;
    pair.b.y = pair.a.y + pair.ny * distance;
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
    collide(&pair.a, &pair.b);
    require_numbers(&pair.a);
    require_numbers(&pair.b);
    return pair;
}

static float gap_of(const Pair *pair) {
    return hypotf(pair->b.x - pair->a.x, pair->b.y - pair->a.y) - pair->a.radius - pair->b.radius;
}

/* Both also move across the line between them, which no collision should change. */
static Pair closing_at(float speed) {
    Pair pair = pair_with_gap(-seeded(1, 4, 0.5F));
    float across = seeded(1, 3, 0.5F);
    pair.b.vx = seeded(-2, 2, 0.5F);
    pair.b.vy = seeded(-2, 2, 0.5F);
    pair.a.vx = pair.b.vx + pair.nx * speed - pair.ny * across;
    pair.a.vy = pair.b.vy + pair.ny * speed + pair.nx * across;
    return pair;
}

static float closing_speed(const Pair *pair) {
    return (pair->a.vx - pair->b.vx) * pair->nx + (pair->a.vy - pair->b.vy) * pair->ny;
}

CHECK(circles_nearer_than_their_radii_overlap) {
    Pair pair = pair_with_gap(-seeded(0.5F, 4, 0.5F));
    Ball twin = pair.a;
    describe(&pair);
    const char *mistake = balls_overlap(&pair.a, &twin) ? "reach-too-short" : NULL;
    require_flag("balls_overlap", balls_overlap(&pair.a, &pair.b), true, mistake);
}

CHECK(circles_with_a_gap_are_left_alone) {
    Pair start = pair_with_gap(seeded(0.5F, 3, 0.5F));
    Pair end = collided(start);
    Ball far = start.a;
    far.x += 5 * (start.a.radius + start.b.radius);
    const char *mistake = balls_overlap(&start.a, &far) ? NULL : "circles-taken-for-boxes";
    require_flag("balls_overlap", balls_overlap(&start.a, &start.b), false, mistake);
    require_near("the gap after collide", gap_of(&end), gap_of(&start), 0, NULL);
}

CHECK(overlapping_balls_are_moved_apart_until_they_touch) {
    Pair start = pair_with_gap(-seeded(2, 8, 0.5F));
    Pair end = collided(start);
    require_near("the gap after collide", gap_of(&end), 0, 0, gap_of(&end) < 0 ? "left-overlapping" : NULL);
}

CHECK(balls_part_at_four_fifths_of_the_speed_at_which_they_met) {
    float speed = seeded(3, 9, 0.5F);
    Pair start = closing_at(speed);
    Pair end = collided(start);
    require_near("the speed at which they part", -closing_speed(&end), speed * BOUNCE, 0, NULL);
    require_near("a.vx + b.vx", end.a.vx + end.b.vx, start.a.vx + start.b.vx, 0, "momentum-lost");
    require_near("a.vy + b.vy", end.a.vy + end.b.vy, start.a.vy + start.b.vy, 0, "momentum-lost");
    require_near("a's speed across the line between the centres", end.a.vy * end.nx - end.a.vx * end.ny,
                 start.a.vy * start.nx - start.a.vx * start.ny, 0, NULL);
}

CHECK(balls_that_are_already_parting_keep_their_speed) {
    float speed = seeded(1, 5, 0.5F);
    Pair end = collided(closing_at(-speed));
    require_near("the speed at which they part", -closing_speed(&end), speed, 0, "parting-balls-bounced");
}

CHECK(balls_with_the_same_centre_come_apart) {
    Pair pair = pair_with_gap(0);
    pair.b.x = pair.a.x;
    pair.b.y = pair.a.y;
    pair = collided(pair);
    require_near("the gap after collide", gap_of(&pair), 0, 0, NULL);
}

SUITE(cmocka_unit_test(circles_nearer_than_their_radii_overlap), cmocka_unit_test(circles_with_a_gap_are_left_alone),
      cmocka_unit_test(overlapping_balls_are_moved_apart_until_they_touch),
      cmocka_unit_test(balls_part_at_four_fifths_of_the_speed_at_which_they_met),
      cmocka_unit_test(balls_that_are_already_parting_keep_their_speed),
      cmocka_unit_test(balls_with_the_same_centre_come_apart))
