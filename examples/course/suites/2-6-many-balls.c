#include "motion_rig.h"

enum { MOST_BALLS = 9 };

typedef struct Crowd {
    Room room;
    Ball balls[MOST_BALLS + 1]; /* the one after the last must not be touched */
    int count;
} Crowd;

/* A row of still balls, well apart. */
static Crowd seeded_row(void) {
    Crowd crowd = {.room = seeded_room()};
    crowd.count = seeded_int(4, MOST_BALLS);
    for (int i = 0; i <= crowd.count; i++) {
        crowd.balls[i] = seeded_ball();
        crowd.balls[i].x = 50 + 65 * (float)i;
    }
    return crowd;
}

static void run(Crowd *crowd, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        update_balls(crowd->balls, crowd->count, &crowd->room);
        for (int i = 0; i < crowd->count; i++) require_numbers(&crowd->balls[i]);
    }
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
    require_near("vy of balls[count], which is past the end", end.balls[end.count].vy, 0, 0, "past-the-end");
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

CHECK(any_two_balls_collide) {
    Crowd row = seeded_row();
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
      cmocka_unit_test(any_two_balls_collide), cmocka_unit_test(a_crowd_stays_between_floor_and_ceiling))
