#include "motion.h"

void fall_and_bounce(Ball *ball, const Room *room) {
    fall(ball, room);
    float lowest = room->height - ball->radius;
    if (ball->y > lowest) {
        ball->y = lowest;
        if (ball->vy > 0) ball->vy *= -BOUNCE;
    }
}
