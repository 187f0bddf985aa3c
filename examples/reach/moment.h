/* moment.h: which states of the character the search counts as the same. Those that are alike have the same key. */
#ifndef MOMENT_H
#define MOMENT_H

#include "attempt.h"

/* The character after a tick. */
typedef struct moment {
    plat_rect rect;
    plat_vec velocity; /* y is positive downward, in any world */
    plat_character character;
    bool grounded, at_wall;
    float grip_left; /* 1 fresh .. 0 spent */
    int grip;        /* at a wall, how much is left; away from one, only whether it is spent. Signed by its wall. */
} moment;

/* How finely moments are told apart. */
typedef struct scale {
    const attempt *attempt;
    plat_tuning tuning;
    float tile, square; /* units; a square is as large as the resolution */
    float down;         /* 1, or -1 where y grows upward */
    float leap;         /* about how far it gets from one foothold */
    float gravity;
    float jump_flight, air_jump_flight; /* seconds, up and down */
    plat_vec speed_step;
    bool uses_walls; /* it can jump off them, climb them or catch their tops */
    float climb;     /* how far up a wall a fresh grip takes it; may be infinite */
    struct mover *movers;
    int mover_count;
} scale;

typedef enum key_kind {
    KEY_PLACE = 1,
    KEY_DETAIL,
    KEY_LAST_CHANCE,
    KEY_TOP,
    KEY_WALL,
    KEY_FOOTHOLD,
    KEY_FINE
} key_kind;

bool scale_open(scale *s, const attempt *attempt); /* false if memory runs out; close it either way */
void scale_close(scale *s);

moment moment_now(const scale *s);
bool moment_on_foothold(const moment *m); /* the ground, a ladder or a ledge */
bool moment_can_climb_wall(const scale *s, const moment *m);
bool moment_hold_matters(const scale *s, const moment *m); /* letting go of jump now would change something */
bool moment_time_matters(const scale *s, const moment *m); /* there is a mover to wait for */

/* A generous guess at how far it can get before it has to land, where a climb counts double and a fall is free. */
float moment_range(const scale *s, const moment *m);

/* How well placed it is to go on, upward and to the side -1 or 1. In units; only differences mean anything. */
float moment_lead(const scale *s, const moment *m, int side);

/* Its mode and where it is, in steps of `squares`. Keys of different kinds never match. */
uint64_t moment_place_key(const scale *s, key_kind kind, const moment *m, int squares);
uint64_t moment_detail_key(const scale *s, const moment *m); /* and its speed, grip and timers */
uint64_t moment_fine_key(const scale *s, const moment *m);   /* finer speeds and the moves left, with no place */

/* Adds to a key how far round its path each mover that matters has come. With none, the key is unchanged. */
uint64_t moment_mix_time(const scale *s, uint64_t key, const moment *m, int tick, int squares);

#endif
