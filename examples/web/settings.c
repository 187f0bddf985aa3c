/* What the page needs to know to make a slider for each field of plat_tuning. */
#include "examples/host/common/backend.h"
#include "examples/tuning/fields.h"
#include "stage.h"

BACKEND_EXPORT int lab_field_count(void) { return TUNING_FIELD_COUNT; }
BACKEND_EXPORT const char *lab_field_name(int field) { return tuning_fields[field].name; }
BACKEND_EXPORT const char *lab_field_group(int field) { return tuning_fields[field].group; }
BACKEND_EXPORT const char *lab_field_help(int field) { return tuning_fields[field].help; }
BACKEND_EXPORT const char *lab_field_unit(int field) { return tuning_unit_name(&tuning_fields[field]); }
BACKEND_EXPORT tuning_type lab_field_type(int field) { return tuning_type_of(&tuning_fields[field]); }
BACKEND_EXPORT float lab_field_low(int field) { return tuning_low(&tuning_fields[field], STAGE_TILE); }
BACKEND_EXPORT float lab_field_high(int field) { return tuning_high(&tuning_fields[field], STAGE_TILE); }
BACKEND_EXPORT bool lab_field_may_be_instant(int field) { return tuning_fields[field].unit == TUNING_ACCEL; }
BACKEND_EXPORT float lab_instant(void) { return PLAT_INSTANT; }
