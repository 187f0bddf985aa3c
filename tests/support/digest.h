/* Folds what plat.h answers into one number, bit for bit and alike on every machine. Needs no C library. */
#ifndef DIGEST_H
#define DIGEST_H

#include "dice.h"
#include "plat.h"

typedef struct digest {
    uint64_t value;
    bool not_finite; /* some float was a NaN or an infinity */
} digest;

typedef union float_bits {
    uint32_t bits;
    float value;
} float_bits;

static inline void digest_word(digest *d, uint64_t word) { d->value = dice_stir(d->value + 1) ^ word; }
static inline void digest_int(digest *d, int value) { digest_word(d, (uint32_t)value); }

/* 0 and -0 are one number, and -ffast-math may give either. */
static inline void digest_float(digest *d, float value) {
    const uint32_t exponent = 0x7F800000U;
    float_bits f;
    f.value = value;
    d->not_finite |= (f.bits & exponent) == exponent;
    digest_word(d, f.bits << 1 ? f.bits : 0);
}

static inline void digest_vec(digest *d, plat_vec v) {
    digest_float(d, v.x);
    digest_float(d, v.y);
}

static inline void digest_rect(digest *d, plat_rect r) {
    digest_vec(d, (plat_vec){r.x, r.y});
    digest_vec(d, (plat_vec){r.w, r.h});
}

static inline void digest_cell(digest *d, plat_cell cell) {
    digest_int(d, cell.column);
    digest_int(d, cell.row);
}

static inline void digest_piece(digest *d, plat_id id, int tag, plat_cell cell) {
    digest_word(d, id);
    digest_int(d, tag);
    digest_cell(d, cell);
}

static inline void digest_hit(digest *d, plat_hit hit) {
    digest_piece(d, hit.id, hit.tag, hit.cell);
    digest_vec(d, hit.point);
    digest_vec(d, hit.normal);
    digest_float(d, hit.fraction);
}

static inline void digest_status(digest *d, plat_status s) {
    digest_int(d, s.grounded | s.ceiling << 1 | s.wall_left << 2 | s.wall_right << 3 | s.crushed << 4 | s.stuck << 5 |
                      s.at_limit << 6 | (int)s.grip_phase << 7 | (s.grip_side + 1) << 9);
    digest_piece(d, s.ground, s.ground_tag, s.ground_cell);
    digest_piece(d, s.wall, s.wall_tag, s.wall_cell);
    digest_piece(d, s.roof, s.roof_tag, s.roof_cell);
    digest_vec(d, s.normal);
    digest_float(d, s.grip);
}

static inline void digest_character(digest *d, plat_character c) {
    digest_int(d, c.crouching | c.jumping << 1 | (c.facing + 1) << 2 | (int)c.mode << 4);
    digest_cell(d, (plat_cell){c.air_jumps, c.air_dashes});
    digest_rect(d, (plat_rect){c.coyote, c.buffer, c.wall_coyote, c.steer_lock});
    digest_rect(d, (plat_rect){c.chain, c.dash_cooldown, c.mode_time, 0});
}

static inline void digest_surface(digest *d, plat_surface s) {
    digest_int(d, (int)s.kind | (int)s.side << 3 | s.no_grip << 5 | s.no_drop << 6);
    digest_piece(d, s.layers, s.tag, (plat_cell){0, 0});
    digest_rect(d, (plat_rect){s.friction, s.conveyor, s.bounce, s.buoyancy});
    digest_vec(d, s.flow);
    digest_float(d, s.drag);
}

static inline void digest_body_def(digest *d, plat_body_def def) {
    digest_int(d, def.manual | def.solid << 1 | def.pushable << 2 | def.hits << 3);
    digest_word(d, (uint64_t)def.layers << 32 | def.mask);
    digest_rect(d, (plat_rect){def.gravity_scale, def.bounce, def.ground_drag, def.max_slope});
    digest_vec(d, def.drag);
    digest_float(d, def.mass);
}

/* digest_character and digest_events leave out what came after 1.0.0, since its golden hashes are frozen. */
static inline void digest_grip_and_stun(digest *d, plat_character c) { digest_vec(d, (plat_vec){c.grip, c.stun}); }

static inline void digest_event_points(digest *d, const plat_world *world) {
    int count = 0;
    const plat_event *events = plat_get_events(world, &count);
    for (int i = 0; i < count; i++) digest_vec(d, events[i].point);
}

static inline void digest_events(digest *d, const plat_world *world) {
    int count = 0;
    const plat_event *events = plat_get_events(world, &count);
    for (int i = 0; i < count; i++) {
        digest_int(d, (int)events[i].type);
        digest_word(d, events[i].body);
        digest_piece(d, events[i].other, events[i].tag, events[i].cell);
        digest_vec(d, events[i].normal);
        digest_float(d, events[i].speed);
    }
}

#endif
