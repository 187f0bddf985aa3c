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

/* From the units of PLAT_TUNING_FIELDS to those above. */
#define TUNING_UNIT_LENGTH TUNING_LENGTH
#define TUNING_UNIT_SPEED TUNING_SPEED
#define TUNING_UNIT_ACCEL TUNING_ACCEL
#define TUNING_UNIT_TIME TUNING_SECONDS
#define TUNING_UNIT_ANGLE TUNING_DEGREES
#define TUNING_UNIT_SHARE TUNING_SHARE
#define TUNING_UNIT_FACTOR TUNING_TIMES
#define TUNING_UNIT_WEIGHT TUNING_TIMES
#define TUNING_UNIT_MASS TUNING_TIMES /* that of a default body */
#define TUNING_UNIT_COUNT TUNING_COUNT
#define TUNING_UNIT_FLAG TUNING_SWITCH

#define TUNING_AT(name) #name, offsetof(plat_tuning, name)
#define TUNING_ROW(name, unit, since, group, low, high, help)                                                          \
    {TUNING_AT(name), group, TUNING_UNIT_##unit, low, high, help},

/* In the order of the struct. Names are stored in replays, so none is ever changed or removed. */
static const tuning_field tuning_fields[] = {PLAT_TUNING_FIELDS(TUNING_ROW)};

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
