#include "motion_rig.h"

enum { MOST_BALLS = 9 };

typedef struct Crowd {
    Room room;
    Ball balls[MOST_BALLS];
    int count;
} Crowd;

/* A row of still balls, well apart. */
static Crowd seeded_row(void) {
    Crowd crowd = {.room = seeded_room()};
    crowd.count = seeded_int(4, MOST_BALLS);
    for (int i = 0; i < crowd.count; i++) {
        crowd.balls[i] = seeded_ball();
        crowd.balls[i].x = 50 + 65 * (float)i;
    }
    return crowd;
}

static void require_untouched(const char *what, Ball before, Ball after) {
    bool is_same_place = after.x == before.x && after.y == before.y;
    bool is_same_velocity = after.vx == before.vx && after.vy == before.vy;
    require_flag(what, !is_same_place || !is_same_velocity, false, "past-the-end");
}

/* On each side of the array lies a ball that is not the student's. It is large enough to overlap every other, and
 * reaches into the floor and the ceiling, so whatever is done with it shows. */
static void run_frame(Crowd *crowd) {
    const Ball stranger = {crowd->room.width / 2, 1, 1, -1, 2000};
    Ball memory[MOST_BALLS + 2];
    Ball *balls = memory + 1;
    for (int i = 0; i < MOST_BALLS + 2; i++) memory[i] = stranger;
    for (int i = 0; i < crowd->count; i++) balls[i] = crowd->balls[i];
    update_balls(balls, crowd->count, &crowd->room);
    require_untouched("balls[count], which is past the end, was changed", stranger, balls[crowd->count]);
    require_untouched("balls[-1], which is before the start, was changed", stranger, balls[-1]);
    for (int i = 0; i < crowd->count; i++) {
        watch_frame(i, crowd->balls[i], balls[i], &crowd->room);
        crowd->balls[i] = balls[i];
    }
}

static void run(Crowd *crowd, int frames) {
    for (int frame = 0; frame < frames; frame++) run_frame(crowd);
}

CHECK(every_ball_is_updated_once) {
    Crowd start = seeded_row(), end = start;
    situation("%d still balls hang well apart, with gravity %g, and a frame passes.", start.count, start.room.gravity);
    run(&end, 1);
    for (int i = 0; i < end.count; i++) {
        float vy = end.balls[i].vy;
        require_near("vy of each ball", vy, start.room.gravity, 0, vy > start.room.gravity ? "updated-twice" : NULL);
        require_near("x of each ball", end.balls[i].x, start.balls[i].x, 0, NULL);
    }
}

CHECK(the_ceiling_bounces_a_ball) {
    Crowd crowd = seeded_row();
    Ball *ball = &crowd.balls[seeded_int(0, crowd.count - 1)];
    float speed = ball->vy = -seeded(8, 14, 0.25F);
    ball->y = ball->radius + 2;
    situation("A ball of radius %g at y = %g has vy = %g, and a frame passes.", ball->radius, ball->y, speed);
    run(&crowd, 1);
    require_between("y", ball->y, ball->radius, ball->radius - speed, "ceiling-missed");
    require_rebound(speed, ball->vy, crowd.room.gravity, NULL);
}

/* One ball alone, whose edge would be `depth` pixels into the ceiling after a frame. */
static void require_flight_to_depth(float depth) {
    Crowd crowd = {.room = nearly_weightless_room(), .balls = {seeded_ball()}, .count = 1};
    Ball *ball = &crowd.balls[0];
    ball->vx = seeded(2, 6, 0.125F);
    ball->vy = -seeded(5, 20, 0.125F);
    ball->y = ball->radius - depth - ball->vy;
    Ball start = *ball;
    situation("The only ball has radius %g, y = %g and velocity (%g, %g). There is hardly any gravity.", ball->radius,
              ball->y, ball->vx, ball->vy);
    run(&crowd, 1);
    require_near("vy", ball->vy, depth > 0 ? -start.vy * BOUNCE : start.vy, 0, NULL);
    require_between("y", ball->y, start.radius - fminf(depth, 0), start.radius + fabsf(depth), NULL);
    require_near("vx", ball->vx, start.vx * AIR_FRICTION, 0,
                 ball->vx == start.vx ? "earlier-function-not-called" : NULL);
    require_between("x", ball->x, start.x + start.vx * AIR_FRICTION, start.x + start.vx, NULL);
}

CHECK(the_ceiling_is_met_by_the_edge_and_keeps_four_fifths_of_the_speed) {
    require_flight_to_depth(seeded(0.25F, 1.5F, 0.25F));
    require_flight_to_depth(-seeded(0.25F, 1, 0.25F));
}

CHECK(no_balls_are_no_trouble) {
    Crowd crowd = {.room = seeded_room()};
    situation("update_balls is called with a count of 0.");
    run(&crowd, 1);
}

CHECK(any_two_balls_collide) {
    Crowd row = seeded_row();
    row.count = seeded_int(2, row.count);
    for (int i = 0; i < row.count; i++) {
        for (int j = i + 1; j < row.count; j++) {
            Crowd crowd = row;
            Ball *a = &crowd.balls[i], *b = &crowd.balls[j];
            a->y = b->y = 500;
            b->x = a->x + a->radius + b->radius + 1;
            float speed = a->vx = seeded(4, 7, 0.5F);
            situation("Of %d balls, number %d rolls into number %d at %g pixels a frame.", row.count, i, j, speed);
            run(&crowd, 2);
            require_near("vx of the ball that was hit", b->vx, speed * (1 + BOUNCE) / 2, speed / 10,
                         b->vx == 0 && j > 1 ? "pairs-missed" : NULL);
        }
    }
}

/* Whichever pair is parted first, the ball in the middle still overlaps its other neighbour. */
static void require_hits_from_both_sides(int middle) {
    const float depth = 4;
    Crowd crowd = {.room = nearly_weightless_room(), .count = 3};
    Ball *left = &crowd.balls[(middle + 1) % 3];
    Ball *right = &crowd.balls[(middle + 2) % 3];
    *left = *right = crowd.balls[middle] = seeded_ball();
    float speed = seeded(1, 3, 0.25F);
    left->x -= 2 * left->radius - depth;
    right->x += 2 * right->radius - depth;
    left->vx = speed;
    right->vx = -speed;
    situation("Of 3 balls, number %d is still. The others run into it from both sides, at %g pixels a frame.", middle,
              speed);
    run(&crowd, 1);
    require_between("vx of the left ball", left->vx, -INFINITY, speed / 2, NULL);
    require_between("vx of the right ball", right->vx, -speed / 2, INFINITY, NULL);
}

CHECK(a_ball_can_be_hit_by_two_others_in_one_frame) {
    for (int middle = 0; middle < 3; middle++) require_hits_from_both_sides(middle);
}

CHECK(a_crowd_stays_between_floor_and_ceiling) {
    Crowd crowd = seeded_row();
    crowd.room.height = 400;
    for (int i = 0; i < crowd.count; i++) {
        crowd.balls[i].vx = seeded(-9, 9, 0.5F);
        crowd.balls[i].vy = seeded(-20, 5, 0.5F);
    }
    situation("%d balls are thrown about in a room 400 high, for 120 frames.", crowd.count);
    for (int frame = 0; frame < 120; frame++) {
        run(&crowd, 1);
        for (int i = 0; i < crowd.count; i++) { /* another ball may push it some way into either */
            const Ball *ball = &crowd.balls[i];
            require_between("y of each ball", ball->y, -ball->radius, 400 + ball->radius, NULL);
        }
    }
}

SUITE(cmocka_unit_test(every_ball_is_updated_once), cmocka_unit_test(the_ceiling_bounces_a_ball),
      cmocka_unit_test(the_ceiling_is_met_by_the_edge_and_keeps_four_fifths_of_the_speed),
      cmocka_unit_test(no_balls_are_no_trouble), cmocka_unit_test(any_two_balls_collide),
      cmocka_unit_test(a_ball_can_be_hit_by_two_others_in_one_frame),
      cmocka_unit_test(a_crowd_stays_between_floor_and_ceiling))
