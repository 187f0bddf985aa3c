/* The laws for features that meet. Each plays the scene of one seed, and returns what went wrong, or NULL. */
#ifndef LAWS_H
#define LAWS_H

#include "lab.h"

/* clang-format off */
#define LAWS(X) \
    X(riding_a_room) X(riding_a_belt) X(riding_a_ledge) X(riding_a_see_saw) X(riding_in_tow) X(meeting_a_blade) \
    X(leaving_a_ferry) X(jumping_late) X(ending_inherited_speed) \
    X(room_on_a_lift) X(room_before_a_ram) X(room_in_a_cradle) X(order_of_a_stack) \
    X(pushing_over_hills) X(pushing_too_wide_a_crate) \
    X(energy_in_a_bowl) X(energy_on_rough_ground) \
    X(rest_by_friction) X(rest_between_belts) X(rest_when_leaning) X(rest_afloat) X(rest_in_the_wind) X(rest_in_a_shaft) \
    X(blocked_patrols) X(seams_in_a_row) X(seams_in_a_gate) X(seams_in_a_pool) X(seams_in_a_cliff) \
    X(placing_a_shot) X(parting_a_pile) \
    X(forces_at_any_tick_rate) X(media_at_any_tick_rate) X(ledges_at_any_tick_rate) \
    X(ending_a_dash) X(pressing_while_manual) X(jumping_off_a_jumper) X(setting_what_was_read) \
    X(ending_own_moves) X(predicting_a_still_world)
/* clang-format on */

#define DECLARE_LAW(name) const char *name(uint64_t seed);
LAWS(DECLARE_LAW)

/* Returns the fault, and prints where it was if the lab is telling its scenes. */
const char *found(const char *fault, int tick, int body, const frame *a, const frame *b);

/* Plays 0.3 s, in which nothing about the body with this number may change. */
const char *watch_rest(const lab *l, int body);

/* Plays one scene, and prints how to see a failure again. Returns whether the law held. */
bool try_law(const char *name, const char *law(uint64_t seed), uint64_t seed);

#endif
