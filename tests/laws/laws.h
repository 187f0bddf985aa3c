/* The laws for features that meet. Each plays the scene of one seed, and returns what went wrong, or NULL. */
#ifndef LAWS_H
#define LAWS_H

#include "lab.h"

/* clang-format off */
#define LAWS(X) \
    X(riding_a_room) X(riding_a_belt) \
    X(leaving_a_ferry) X(jumping_late) X(ending_inherited_speed) \
    X(room_on_a_lift) X(room_before_a_ram) X(order_of_a_stack) \
    X(pushing_over_hills) X(pushing_too_wide_a_crate) \
    X(energy_in_a_bowl) X(energy_on_rough_ground) \
    X(rest_by_friction) X(rest_between_belts) X(rest_when_leaning) \
    X(blocked_patrols) X(seams_in_a_row) X(placing_a_shot) X(parting_a_pile) \
    X(forces_at_any_tick_rate) \
    X(ending_a_dash) X(pressing_while_manual) X(jumping_off_a_jumper) X(setting_what_was_read)
/* clang-format on */

#define DECLARE_LAW(name) const char *name(uint64_t seed);
LAWS(DECLARE_LAW)

/* Returns the fault, and prints where it was if the lab is telling its scenes. */
const char *found(const char *fault, int tick, int body, const frame *a, const frame *b);

/* Plays one scene, and prints how to see a failure again. Returns whether the law held. */
bool try_law(const char *name, const char *law(uint64_t seed), uint64_t seed);

#endif
