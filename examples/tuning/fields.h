/* fields.h: every field of plat_tuning by name, for sliders, command lines and files. It needs no C library. */
#ifndef TUNING_FIELDS_H
#define TUNING_FIELDS_H

#include "plat.h"

typedef enum tuning_type { TUNING_FLOAT, TUNING_INT, TUNING_BOOL } tuning_type;

/* The first three scale with the world's tile_size. */
typedef enum tuning_unit {
    TUNING_LENGTH,
    TUNING_SPEED,
    TUNING_ACCEL, /* may also be PLAT_INSTANT, which lies beyond the slider */
    TUNING_SECONDS,
    TUNING_DEGREES,
    TUNING_SHARE,
    TUNING_TIMES,
    TUNING_COUNT, /* an int */
    TUNING_SWITCH /* a bool */
} tuning_unit;

typedef struct tuning_field {
    const char *name;
    size_t offset; /* in plat_tuning */
    const char *group;
    tuning_unit unit;
    float low, high; /* a slider's range, in tiles where the unit scales: see tuning_low and tuning_high */
    const char *help;
} tuning_field;

#define TUNING_AT(name) #name, offsetof(plat_tuning, name)

/* In the order of the struct. Names are stored in replays, so none is ever changed or removed. */
static const tuning_field tuning_fields[] = {
    {TUNING_AT(run_speed), "run", TUNING_SPEED, 0, 30, "top speed of a run"},
    {TUNING_AT(ground_accel), "run", TUNING_ACCEL, 0, 300, "speeding up on the ground"},
    {TUNING_AT(air_accel), "run", TUNING_ACCEL, 0, 300, "speeding up in the air"},
    {TUNING_AT(ground_brake), "run", TUNING_ACCEL, 0, 300, "slowing on the ground with no direction held"},
    {TUNING_AT(air_brake), "run", TUNING_ACCEL, 0, 300, "slowing in the air with no direction held"},
    {TUNING_AT(ground_turn), "run", TUNING_ACCEL, 0, 300, "turning round on the ground"},
    {TUNING_AT(air_turn), "run", TUNING_ACCEL, 0, 300, "turning round in the air"},
    {TUNING_AT(ground_decay), "run", TUNING_ACCEL, 0, 300, "loss of speed above run_speed on the ground"},
    {TUNING_AT(air_decay), "run", TUNING_ACCEL, 0, 300, "loss of speed above run_speed in the air"},
    {TUNING_AT(step_height), "run", TUNING_LENGTH, 0, 1, "ledges walked over, up and down"},

    {TUNING_AT(jump_height), "jump", TUNING_LENGTH, 0, 10, "rise of the feet with jump held"},
    {TUNING_AT(coyote_time), "jump", TUNING_SECONDS, 0, 0.5f, "a jump still works this long after walking off"},
    {TUNING_AT(buffer_time), "jump", TUNING_SECONDS, 0, 0.5f, "a press of jump is remembered this long"},
    {TUNING_AT(jump_cut), "jump", TUNING_SHARE, 0, 1, "rising speed lost when jump is let go"},
    {TUNING_AT(fall_gravity), "jump", TUNING_TIMES, 1, 4, "gravity while falling; 1 is off"},
    {TUNING_AT(hang_speed), "jump", TUNING_SPEED, 0, 10, "a held jump hangs while it is slower than this"},
    {TUNING_AT(hang_gravity), "jump", TUNING_TIMES, 0.1f, 1, "gravity while a jump hangs"},
    {TUNING_AT(fall_speed), "jump", TUNING_SPEED, 0, 60, "the fastest fall; 0 is no cap"},
    {TUNING_AT(corner_nudge), "jump", TUNING_LENGTH, 0, 0.5f, "a rising head moves this far aside to miss a corner"},
    {TUNING_AT(inherit), "jump", TUNING_SHARE, 0, 1, "a mover's or conveyor's velocity that a jump takes along"},
    {TUNING_AT(air_jumps), "jump", TUNING_COUNT, 0, 5, "jumps in the air between two landings"},
    {TUNING_AT(air_jump_height), "jump", TUNING_LENGTH, 0, 10, "rise of a jump in the air"},

    {TUNING_AT(grip_time), "wall", TUNING_SECONDS, 0, 5, "gravity fades in over this long on a wall"},
    {TUNING_AT(push_off_time), "wall", TUNING_SECONDS, 0, 1, "a wall pushes for this long once the grip is spent"},
    {TUNING_AT(push_off_accel), "wall", TUNING_ACCEL, 0, 300, "how hard that push is"},
    {TUNING_AT(wall_slide_speed), "wall", TUNING_SPEED, 0, 30, "the fastest fall along a wall"},
    {TUNING_AT(wall_slide_gain), "wall", TUNING_SPEED, 0, 30, "added to that cap as the grip fades"},
    {TUNING_AT(wall_needs_press), "wall", TUNING_SWITCH, 0, 1, "grip and slide only while steering into the wall"},
    {TUNING_AT(wall_jump_speed), "wall", TUNING_SPEED, 0, 50, "speed of a wall jump; 0 is no wall jumps"},
    {TUNING_AT(wall_jump_angle), "wall", TUNING_DEGREES, 0, 90, "a wall jump's angle above the horizontal"},
    {TUNING_AT(chain_time), "wall", TUNING_SECONDS, 0, 1, "a wall jump this soon after another jump is chained"},
    {TUNING_AT(chain_angle), "wall", TUNING_DEGREES, 0, 90, "the angle of a chained wall jump"},
    {TUNING_AT(wall_jump_cost), "wall", TUNING_SHARE, 0, 1, "grip that a wall jump uses up"},
    {TUNING_AT(wall_jump_lock), "wall", TUNING_SECONDS, 0, 0.5f, "no steering for this long after a wall jump"},
    {TUNING_AT(wall_jump_reach), "wall", TUNING_LENGTH, 0, 0.5f, "a wall this near can be jumped from"},
    {TUNING_AT(wall_coyote_time), "wall", TUNING_SECONDS, 0, 0.5f, "and so can one touched this recently"},

    {TUNING_AT(slope_gravity), "slope", TUNING_SHARE, 0, 1, "gravity that acts along the ground"},
    {TUNING_AT(slope_speed), "slope", TUNING_SPEED, 0, 60, "the top speed that a slope gives"},
    {TUNING_AT(normal_jump), "slope", TUNING_SWITCH, 0, 1, "a jump leaves along the ground's normal"},
    {TUNING_AT(slide_speed), "slope", TUNING_SPEED, 0, 60, "top speed of the slide that holding down starts"},
    {TUNING_AT(slide_friction), "slope", TUNING_TIMES, 0, 1, "the ground's friction while sliding"},
    {TUNING_AT(slide_angle), "slope", TUNING_DEGREES, 0, 89, "the least slope on which a slide starts"},
    {TUNING_AT(lip_speed), "slope", TUNING_SPEED, 0, 60, "a faster slide flies off the top of a ramp"},

    {TUNING_AT(dash_speed), "dash", TUNING_SPEED, 0, 60, "speed of a dash; 0 is no dash"},
    {TUNING_AT(dash_time), "dash", TUNING_SECONDS, 0, 0.5f, "how long a dash lasts"},
    {TUNING_AT(dash_cooldown), "dash", TUNING_SECONDS, 0, 2, "from the end of one dash to the start of the next"},
    {TUNING_AT(air_dashes), "dash", TUNING_COUNT, 0, 5, "dashes in the air between two landings"},
    {TUNING_AT(dash_aims), "dash", TUNING_SWITCH, 0, 1, "up and down aim a dash, in eight directions"},

    {TUNING_AT(climb_speed), "climb and crouch", TUNING_SPEED, 0, 20, "speed on ladders; 0 is no climbing"},
    {TUNING_AT(crouch_height), "climb and crouch", TUNING_LENGTH, 0, 1, "height while holding down; 0 is no crouch"},
    {TUNING_AT(crouch_speed), "climb and crouch", TUNING_SPEED, 0, 30, "run_speed while crouched"},
};

enum { TUNING_FIELD_COUNT = sizeof tuning_fields / sizeof tuning_fields[0] };

static inline tuning_type tuning_type_of(const tuning_field *field) {
    if (field->unit == TUNING_SWITCH) return TUNING_BOOL;
    return field->unit == TUNING_COUNT ? TUNING_INT : TUNING_FLOAT;
}

/* What to print after a value; empty for a plain number. */
static inline const char *tuning_unit_name(const tuning_field *field) {
    static const char *const names[] = {"units", "units/s", "units/s^2", "s", "degrees", "", "times", "", ""};
    return names[field->unit];
}

static inline bool tuning_scales(const tuning_field *field) { return field->unit <= TUNING_ACCEL; }

static inline float tuning_low(const tuning_field *field, float tile_size) {
    return tuning_scales(field) ? field->low * tile_size : field->low;
}

static inline float tuning_high(const tuning_field *field, float tile_size) {
    return tuning_scales(field) ? field->high * tile_size : field->high;
}

/* NULL if no field has this name. */
static inline const tuning_field *tuning_find(const char *name) {
    for (int i = 0; i < TUNING_FIELD_COUNT; i++) {
        const char *known = tuning_fields[i].name;
        int at = 0;
        while (known[at] && known[at] == name[at]) at++;
        if (known[at] == name[at]) return &tuning_fields[i];
    }
    return NULL;
}

/* A bool reads as 0 or 1. */
static inline float tuning_get(const plat_tuning *tuning, const tuning_field *field) {
    const void *value = (const char *)tuning + field->offset;
    switch (tuning_type_of(field)) {
    case TUNING_BOOL: return *(const bool *)value ? 1.0f : 0.0f;
    case TUNING_INT: return (float)*(const int *)value;
    default: return *(const float *)value;
    }
}

/* An int takes the whole part, which must fit it. plat_set_tuning is what checks a value. */
static inline void tuning_set(plat_tuning *tuning, const tuning_field *field, float number) {
    void *value = (char *)tuning + field->offset;
    switch (tuning_type_of(field)) {
    case TUNING_BOOL: *(bool *)value = number != 0; break;
    case TUNING_INT: *(int *)value = (int)number; break;
    default: *(float *)value = number;
    }
}

#endif
