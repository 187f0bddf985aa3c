/* Random tunings: a preset, with some of its fields replaced by anything from off to far past what a game would use. */
#include "examples/tuning/fields.h"
#include "script.h"
#include "tests/support/dice.h"

enum { LEVELS = 64, STYLES = PLAT_STYLE_AGILE + 1 };

plat_style tuning_style(uint32_t seed) { return (plat_style)(seed % STYLES); }

/* Speeds and accelerations go well past the end of their slider. Values are whole 64ths of a range, so that those of a
 * scaled world are exact. */
static float random_value(dice *d, const tuning_field *field, float tile_size) {
    if (tuning_type_of(field) == TUNING_BOOL) return (float)dice_roll(d, 0, 1);
    float low = tuning_low(field, tile_size), high = tuning_high(field, tile_size);
    if (field->unit == TUNING_SPEED) high *= 4;
    if (field->unit == TUNING_ACCEL) high *= 2;
    if (field->unit == TUNING_TIMES && low > 0) low /= 2;
    return low + (high - low) * (float)dice_roll(d, 0, LEVELS) / LEVELS;
}

void tuning_scramble(plat_tuning *tuning, uint32_t seed, float tile_size) {
    dice d = {seed};
    if (dice_one_in(&d, 3)) return;
    for (const tuning_field *field = tuning_fields; field < tuning_fields + TUNING_FIELD_COUNT; field++) {
        float value = random_value(&d, field, tile_size);
        if (dice_one_in(&d, 2)) tuning_set(tuning, field, value);
    }
}
