#include "arguments.h"
#include "examples/tuning/fields.h"
#include "tests/support/digest.h"

enum { USUAL = 248, AT_A_LIMIT = 254, MIDDLE = 100 }; /* a number's first byte; above both, it is any 32 bits */

int take_byte(input *in) { return in->next < in->end ? *in->next++ : 0; }
int take_below(input *in, int limit) { return take_byte(in) % limit; }
bool take_rarely(input *in) { return take_byte(in) >= AT_A_LIMIT; }

uint32_t take_word(input *in) {
    uint32_t word = 0;
    for (int i = 0; i < 4; i++) word = word << 8 | (uint32_t)take_byte(in);
    return word;
}

int take_count(input *in, int usual_limit) {
    static const int odd[] = {-1, 0, INT32_MIN, INT32_MAX, 65536, 1000};
    int byte = take_byte(in);
    return byte < AT_A_LIMIT ? byte % usual_limit : odd[take_below(in, COUNT_OF(odd))];
}

/* The stated limits in px, at a tile size of 16 and 60 ticks a second, and numbers just beside them. */
static float take_limit(input *in) {
    static const float limits[] = {1024000, 1023984, 1023999.9375f, 1007616, 2048000, 1966080, 1966000, 32768,
                                   16384,   4096,    0.0625f,       0.1f,    1e-3f,   1e-20f,  1e9f,    1e30f};
    int byte = take_byte(in);
    float limit = limits[byte % (int)COUNT_OF(limits)] * in->px;
    return byte & 0x80 ? -limit : limit;
}

static float take_offset_number(input *in, int offset, float unit) {
    int byte = take_byte(in);
    if (byte < USUAL) return (float)(byte % (2 * MIDDLE + 1) - offset) * unit;
    return byte < AT_A_LIMIT ? take_limit(in) : ((float_bits){take_word(in)}).value;
}

float take_number(input *in, float unit) { return take_offset_number(in, 0, unit); }

float take_share(input *in) { return take_rarely(in) ? take_number(in, 1) : (float)take_below(in, 65) / 64; }

float take_angle(input *in, int near) {
    if (take_rarely(in)) return take_number(in, 2);
    const int stride = take_below(in, 2) ? 10 : 1; /* 32nds of a degree */
    return (float)(32 * near + stride * (take_below(in, 2 * MIDDLE + 1) - MIDDLE)) / 32;
}

static plat_vec take_pair(input *in, int offset, float unit) {
    float x = take_offset_number(in, offset, unit);
    return (plat_vec){x, take_offset_number(in, offset, unit)};
}

plat_vec take_place(input *in) { return take_pair(in, -in->start, in->px * in->zoom); }
plat_vec take_size(input *in) {
    float zoom = in->zoom > 1 && take_below(in, 2) ? 1 : in->zoom; /* small things among large ones */
    return take_pair(in, -1, in->px * zoom / 4);
}

plat_vec take_motion(input *in, float scale) { return take_pair(in, MIDDLE, in->px * in->zoom * scale); }

plat_rect take_rect(input *in) {
    plat_vec corner = take_place(in), size = take_size(in);
    return (plat_rect){corner.x, corner.y, size.x, size.y};
}

plat_cell take_cell(input *in) {
    int column = take_count(in, 8);
    return (plat_cell){column, take_count(in, 8)};
}

int take_points(input *in, plat_vec *points) {
    int count = take_rarely(in) ? take_below(in, 4) - 1 : 3 + take_below(in, 2) * take_below(in, MOST_POINTS - 2);
    for (int i = 0; i < count; i++) points[i] = take_place(in);
    return count;
}

uint32_t take_tile_id(input *in) {
    int byte = take_byte(in);
    if (byte == UINT8_MAX) return take_word(in);
    return byte & 1 ? 0 : (uint32_t)(byte / 2 % MOST_TILE_KINDS + 1) | (uint32_t)(byte >> 5) << 29;
}

static int take_pool(input *in, int roomy) { return take_byte(in) < USUAL - 32 ? roomy : take_count(in, 6); }

/* A game's usual scale; either end of the world's range; and everything tiny, huge, or as large as the world. */
static void take_setting(input *in) {
    static const struct {
        float zoom;
        int start;
    } settings[] = {{1, 0},        {1, 0},  {1, 1023790},   {1, -1024000},
                    {1.0f / 4, 0}, {32, 0}, {256, -MIDDLE}, {8192, -MIDDLE}};
    int which = take_below(in, COUNT_OF(settings));
    in->zoom = settings[which].zoom;
    in->start = settings[which].start;
}

plat_world_def take_world_def(input *in) {
    static const float px[] = {1, 1, 1, 1.0f / 16, 1.0f / 4096, 64}, tile_px[] = {16, 16, 24, 31.99f};
    static const int tick_rates[] = {60, 60, 10, 30, 144, 1000};
    take_setting(in);
    in->px = px[take_below(in, COUNT_OF(px))];
    float tile_size = take_rarely(in) ? take_number(in, 1) : tile_px[take_below(in, COUNT_OF(tile_px))] * in->px;
    plat_world_def def = plat_default_world(tile_size);
    if (take_below(in, 2)) def.gravity = take_number(in, 16 * in->px);
    if (take_rarely(in)) def.max_frame_time = take_share(in);
    def.tick_rate = take_rarely(in) ? take_count(in, 20) : tick_rates[take_below(in, COUNT_OF(tick_rates))];
    def.y_up = take_below(in, 2);
    def.max_bodies = take_pool(in, 16);
    def.max_shapes = take_pool(in, 24);
    def.max_points = take_pool(in, 256);
    def.max_tiles = take_pool(in, 512);
    def.max_events = take_pool(in, 128);
    def.max_tile_kinds = take_pool(in, PLAT_AUTO);
    def.max_tunings = take_pool(in, PLAT_AUTO);
    def.max_overlaps = take_pool(in, PLAT_AUTO);
    return def;
}

/* Values past the last are passed too, but only such as the enum can hold in C++. */
static plat_kind take_kind(input *in) {
    return (plat_kind)(take_rarely(in) ? take_below(in, 8) : take_below(in, 2) ? PLAT_SOLID : take_below(in, 5));
}

static void take_side_and_medium(input *in, plat_surface *surface) {
    const int changes = take_byte(in);
    if (changes & 1) surface->side = (plat_side)take_below(in, PLAT_SIDE_RIGHT + 1);
    if (changes & 2) surface->flow = take_motion(in, 2);
    if (changes & 4) surface->buoyancy = take_number(in, 1.0f / 64);
    if (changes & 8) surface->drag = take_number(in, 1.0f / 8);
    if (changes & 14 && changes & 16) surface->kind = PLAT_SENSOR;
}

plat_surface take_surface(input *in) {
    plat_surface surface = plat_default_surface(take_kind(in));
    int changes = take_byte(in);
    if (changes & 1) surface.friction = take_number(in, 1.0f / 64);
    if (changes & 2) surface.conveyor = take_motion(in, 2).x;
    if ((changes & 12) == 12) surface.bounce = take_number(in, 1.0f / 128);
    surface.no_grip = changes & 16;
    surface.no_drop = changes & 32;
    surface.tag = changes;
    if (changes >= USUAL) surface.layers = take_word(in);
    if (changes == UINT8_MAX) surface.made = 0;
    if (in->has_additions) take_side_and_medium(in, &surface);
    return surface;
}

plat_body_def take_body_def(input *in) {
    plat_body_def def = plat_default_body();
    int changes = take_byte(in), flags = take_byte(in);
    if (changes & 1) def.gravity_scale = take_offset_number(in, MIDDLE / 2, 1.0f / 64);
    if (changes & 2) def.bounce = take_share(in);
    if (changes & 4) def.drag = take_pair(in, 0, 1.0f / 32);
    if (changes & 8) def.ground_drag = take_number(in, 1.0f / 8);
    if (changes & 16) def.max_slope = take_number(in, 1.0f / 2);
    if (changes & 32) def.mass = take_offset_number(in, -1, 1.0f / 32);
    if (changes >= USUAL) def.layers = take_word(in);
    if (flags >= USUAL) def.mask = take_word(in);
    def.manual = (flags & 7) == 7;
    def.solid = flags & 8;
    def.pushable = (flags & 24) == 24;
    def.report = flags & 32 ? 1 : 0;
    def.tag = flags;
    def.hits = in->has_additions && flags & 64;
    return def;
}

#define SINCE(name, unit, release, group, low, high, help) release,
static const int since[] = {PLAT_TUNING_FIELDS(SINCE)};

/* None that came after 1.1, so that a new field does not change the golden hashes. */
static const tuning_field *take_float_field(input *in) {
    const tuning_field *floats[TUNING_FIELD_COUNT];
    int count = 0;
    for (int i = 0; i < TUNING_FIELD_COUNT; i++) {
        const bool is_drawn = since[i] <= (in->has_additions ? 101 : 100);
        if (is_drawn && tuning_type_of(&tuning_fields[i]) == TUNING_FLOAT) floats[count++] = &tuning_fields[i];
    }
    return floats[take_below(in, count)];
}

static float take_tuning_value(input *in, tuning_unit unit) {
    switch (unit) {
    case TUNING_LENGTH: return take_number(in, 1.0f / 8 * in->px);
    case TUNING_SPEED:
    case TUNING_ACCEL: return take_number(in, 4 * in->px);
    case TUNING_DEGREES: return take_number(in, 0.5f);
    default: return take_share(in);
    }
}

plat_tuning take_tuning(input *in, const plat_world *world) {
    const bool is_agile = in->has_additions && take_below(in, 2);
    const int style = is_agile ? PLAT_STYLE_AGILE : take_below(in, PLAT_STYLE_MOMENTUM + 1);
    plat_tuning tuning = plat_preset(world, (plat_style)style);
    int flags = take_byte(in);
    if (flags & 1) {
        tuning.dash_speed = 512 * in->px;
        tuning.dash_time = 0.125f;
        tuning.crouch_height = 4 * in->px;
        tuning.air_jumps = take_count(in, 3);
        tuning.air_dashes = take_count(in, 3);
    }
    tuning.wall_needs_press = flags & 2;
    tuning.normal_jump = flags & 4;
    tuning.dash_aims = flags & 8;
    if (in->has_additions) tuning.air_jump_waits = take_below(in, 2);
    for (int changes = flags >> 4; changes > 0; changes--) {
        const tuning_field *field = take_float_field(in);
        tuning_set(&tuning, field, take_tuning_value(in, field->unit));
    }
    return tuning;
}

plat_character take_character(input *in, plat_character state) {
    static const plat_mode modes[] = {PLAT_MODE_AIR, PLAT_MODE_CUSTOM, PLAT_MODE_DASH};
    float *const shares[] = {&state.coyote,     &state.buffer, &state.wall_coyote,
                             &state.steer_lock, &state.chain,  &state.dash_cooldown,
                             &state.mode_time,  &state.grip,   &state.stun};
    const int changes = take_byte(in);
    if (changes & 1) state.mode = modes[take_below(in, COUNT_OF(modes))];
    if (changes & 2) state.mode_time = take_share(in);
    if (changes & 4) state.jumping = !state.jumping;
    if (changes & 8) state.facing = -state.facing;
    if (changes & 16) state.air_jumps = take_count(in, 101);
    if (changes & 32) state.air_dashes = take_count(in, 101);
    for (int count = changes >> 6; count > 0; count--) {
        float *share = shares[take_below(in, COUNT_OF(shares))];
        *share = take_share(in);
    }
    if (take_rarely(in)) state.mode = (plat_mode)take_below(in, 16);
    if (take_rarely(in)) state.facing = take_count(in, 3);
    if (take_rarely(in)) state.crouching = !state.crouching;
    return state;
}

plat_filter take_filter(input *in) {
    plat_filter filter = plat_default_filter();
    if (take_below(in, 2)) filter.find = take_rarely(in) ? take_word(in) : (unsigned)take_below(in, 32) * 2;
    if (take_rarely(in)) filter.mask = take_word(in);
    return filter;
}

static void take_tile(input *in, tile_table *table, int index) {
    plat_tile *tile = &table->tiles[index];
    *tile = plat_default_tile(take_rarely(in) ? take_word(in) : (uint32_t)index + 1, PLAT_SOLID);
    tile->surface = take_surface(in);
    int form = take_byte(in);
    tile->shape = (plat_tile_shape)(form < USUAL ? form % (PLAT_TILE_STEEP_HIGH + 1) : form % 8);
    tile->flip = take_rarely(in) ? take_word(in) : (uint32_t)take_below(in, 8) << 29;
    if (form % 4 != 3) return;
    tile->polyline = form & 4;
    tile->points = table->points[index];
    tile->point_count = 3 + take_below(in, 2) * take_below(in, MOST_POINTS - 2);
    for (int i = 0; i < tile->point_count; i++) {
        table->points[index][i].x = take_share(in);
        table->points[index][i].y = take_share(in);
    }
}

plat_layer_def take_layer_def(input *in, const plat_world *world, tile_table *table) {
    plat_layer_def def = plat_default_layer(world);
    int changes = take_byte(in);
    if (changes & 1) def.origin = take_place(in);
    if (changes & 2) def.cell_size = take_size(in);
    if (!(changes & 12)) return def;
    def.tiles = table->tiles;
    def.tile_count = MOST_TILE_KINDS;
    for (int i = 0; i < MOST_TILE_KINDS; i++) take_tile(in, table, i);
    return def;
}
