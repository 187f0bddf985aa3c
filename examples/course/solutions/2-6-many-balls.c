#include "motion.h"

static void bounce_off_ceiling(Ball *ball) {
    if (ball->y >= ball->radius) return;
    ball->y = ball->radius;
    if (ball->vy < 0) ball->vy *= -BOUNCE;
}

void update_balls(Ball *balls, int count, const Room *room) {
    for (int i = 0; i < count; i++) {
        update_ball(&balls[i], room);
        bounce_off_ceiling(&balls[i]);
    }
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++) collide(&balls[i], &balls[j]);
}
