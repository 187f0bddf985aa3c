/* Random tunings: a preset, with some of its fields replaced by anything from off to far past what a game would use. */
#include "script.h"
#include "tests/support/dice.h"
#include <string.h>

#define LENGTH(field, most)                                                                                            \
    { offsetof(plat_tuning, field), (most), true }
#define PLAIN(field, most)                                                                                             \
    { offsetof(plat_tuning, field), (most), false }

enum { LEVELS = 64, STYLES = 4 };

/* The most that each may be: in tiles for a length, speed or acceleration. */
static const struct {
    size_t offset;
    float most;
    bool length;
} fields[] = {
    LENGTH(run_speed, 64),       LENGTH(ground_accel, 512),   LENGTH(air_accel, 512),       LENGTH(ground_brake, 512),
    LENGTH(air_brake, 512),      LENGTH(ground_turn, 512),    LENGTH(air_turn, 512),        LENGTH(ground_decay, 128),
    LENGTH(air_decay, 128),      LENGTH(step_height, 0.5f),   LENGTH(jump_height, 12),      PLAIN(coyote_time, 0.5f),
    PLAIN(buffer_time, 0.5f),    PLAIN(jump_cut, 1),          LENGTH(hang_speed, 8),        LENGTH(fall_speed, 128),
    LENGTH(corner_nudge, 0.5f),  PLAIN(inherit, 1),           LENGTH(air_jump_height, 4),   PLAIN(grip_time, 2),
    PLAIN(push_off_time, 1),     LENGTH(push_off_accel, 64),  LENGTH(wall_slide_speed, 16), LENGTH(wall_slide_gain, 16),
    LENGTH(wall_jump_speed, 64), PLAIN(wall_jump_angle, 88),  PLAIN(chain_time, 1),         PLAIN(chain_angle, 88),
    PLAIN(wall_jump_cost, 1),    PLAIN(wall_jump_lock, 0.5f), LENGTH(wall_jump_reach, 1),   PLAIN(wall_coyote_time, 1),
    PLAIN(slope_gravity, 1),     LENGTH(slope_speed, 64),     LENGTH(slide_speed, 64),      PLAIN(slide_friction, 1),
    PLAIN(slide_angle, 32),      LENGTH(lip_speed, 32),       LENGTH(dash_speed, 256),      PLAIN(dash_time, 0.25f),
    PLAIN(dash_cooldown, 0.5f),  LENGTH(climb_speed, 16),     LENGTH(crouch_height, 0.5f),  LENGTH(crouch_speed, 8)};

plat_style tuning_style(uint32_t seed) { return (plat_style)(seed % STYLES); }

void tuning_scramble(plat_tuning *tuning, uint32_t seed, float tile_size) {
    dice d = {seed};
    if (dice_one_in(&d, 3)) return;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        float value = fields[i].most * (fields[i].length ? tile_size : 1) * (float)dice_roll(&d, 0, LEVELS) / LEVELS;
        if (dice_one_in(&d, 2)) memcpy((char *)tuning + fields[i].offset, &value, sizeof value);
    }
    tuning->fall_gravity = (float)dice_roll(&d, 2, 8) / 4;
    tuning->hang_gravity = (float)dice_roll(&d, 1, 4) / 4;
    tuning->air_jumps = dice_roll(&d, 0, 2);
    tuning->air_dashes = dice_roll(&d, 0, 2);
    tuning->wall_needs_press = dice_one_in(&d, 2);
    tuning->normal_jump = dice_one_in(&d, 2);
    tuning->dash_aims = dice_one_in(&d, 2);
}
