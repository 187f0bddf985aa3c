/* The player's look. Stretch, squash, dust and sound all come from plat.h's events. */
#include "kit.h"

#define JUMP_STRETCH 0.35f
#define DEEPEST_SQUASH 0.4f
#define HARD_LANDING 900.0f /* units/s that would squash it flat */
#define SOFT_LANDING 120.0f /* units/s below which a landing raises no dust */
#define SETTLING 10.0f      /* share of a stretch or lean that fades in a second */
#define ROUNDING 3.0f       /* radius of the corners */

void kit_hero_react(const plat_world *world, kit_hero *hero, const plat_event *event) {
    if (event->body != hero->id) return;
    plat_rect rect = plat_get_rect(world, hero->id);
    plat_vec center = kit_center(rect), feet = {center.x, rect.y + rect.h};
    plat_vec velocity = plat_get_velocity(world, hero->id);
    switch (event->type) {
    case PLAT_EVENT_JUMP:
    case PLAT_EVENT_AIR_JUMP:
        hero->stretch = JUMP_STRETCH;
        kit_burst(feet, (plat_vec){0, -20}, 70, 6, event->type == PLAT_EVENT_JUMP ? MIST : ICE);
        host_beep(260, 620, 0.12f);
        break;
    case PLAT_EVENT_WALL_JUMP:
    case PLAT_EVENT_DASH: /* both kick sparks away from the direction taken */
        hero->stretch = event->type == PLAT_EVENT_DASH ? -JUMP_STRETCH : JUMP_STRETCH;
        kit_burst(center, (plat_vec){-velocity.x / 4, -velocity.y / 4}, 70, 10, PAPER);
        host_beep(380, 820, 0.1f);
        break;
    case PLAT_EVENT_LAND:
        if (event->speed < SOFT_LANDING) break;
        hero->stretch = -kit_clamp(event->speed / HARD_LANDING, 0, DEEPEST_SQUASH);
        kit_burst(feet, (plat_vec){0, -40}, event->speed / 4, 10, MIST);
        host_beep(150, 60, 0.08f);
        break;
    default: break;
    }
}

void kit_hero_settle(const plat_world *world, kit_hero *hero, float seconds) {
    float share = kit_clamp(SETTLING * seconds, 0, 1);
    plat_status status = plat_get_status(world, hero->id);
    plat_vec goal = {0, 0};
    if (status.grounded) {
        plat_hit footing = plat_get_footing(world, hero->id);
        plat_rect rect = plat_get_rect(world, hero->id);
        goal = (plat_vec){footing.normal.x, footing.point.y - (rect.y + rect.h)};
    }
    hero->stretch -= hero->stretch * share;
    hero->lean.x += (goal.x - hero->lean.x) * kit_clamp(2 * share, 0, 1);
    hero->lean.y += (goal.y - hero->lean.y) * kit_clamp(2 * share, 0, 1);
    kit_move_particles(seconds);
}

/* The point `along` the ground and `above` it, from the middle of the feet. */
static host_point on_body(plat_vec feet, plat_vec up, float along, float above) {
    return (host_point){feet.x - up.y * along + up.x * above, feet.y + up.x * along + up.y * above};
}

void kit_draw_hero(const plat_world *world, const kit_hero *hero) {
    plat_rect rect = plat_get_draw_rect(world, hero->id);
    plat_character character = plat_get_character(world, hero->id);
    float stretch = character.mode == PLAT_MODE_SLIDE ? -DEEPEST_SQUASH * 0.75f : hero->stretch;
    float w = rect.w * (1 - stretch * 0.7f), h = rect.h * (1 + stretch), side = w / 2 - ROUNDING;
    float tilt = hero->lean.x;
    plat_vec feet = {rect.x + rect.w / 2, rect.y + rect.h + hero->lean.y}, up = {tilt, tilt * tilt / 2 - 1};

    host_point corners[] = {on_body(feet, up, -side, ROUNDING), on_body(feet, up, side, ROUNDING),
                            on_body(feet, up, side, h - ROUNDING), on_body(feet, up, -side, h - ROUNDING)};
    host_color color = character.mode == PLAT_MODE_DASH ? ICE : PAPER;
    host_polygon(corners, COUNT(corners), color);
    for (int i = 0, last = COUNT(corners) - 1; i < COUNT(corners); last = i++)
        host_line(corners[last].x, corners[last].y, corners[i].x, corners[i].y, 2 * ROUNDING, color);

    for (int eye = -1; eye <= 1; eye += 2) {
        float along = w * (0.12f * (float)character.facing + 0.17f * (float)eye);
        host_point low = on_body(feet, up, along, h * 0.58f), high = on_body(feet, up, along, h * 0.72f);
        host_line(low.x, low.y, high.x, high.y, rect.w / 7, NIGHT);
    }
}
