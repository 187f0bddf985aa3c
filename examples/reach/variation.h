/* variation.h: the end of a known route, changed a little by chance. A part of search.c.
 * The dice always start alike, so a search gives the same answer each time. */
#ifndef VARIATION_H
#define VARIATION_H

#include "frontier.h"
#include "seen.h"

enum {
    VARIATION_MOST_RECALLED = 24, /* presses of the known route */
    VARIATION_MOST_ADDED = 3,     /* after them */
    VARIATION_MOST_SPLICED = 3,   /* one that interrupts another, that one's rest, and a new beginning */
    VARIATION_MOST_PRESSES = VARIATION_MOST_RECALLED + VARIATION_MOST_SPLICED + VARIATION_MOST_ADDED,
    VARIATION_RECALLS = 6,      /* lengths of time to go back by, each twice the last */
    VARIATION_SHARES = 1 << 24, /* as many as a float tells apart */
    VARIATION_RARELY = 8        /* one time in this many */
};

/* Times, in ticks at 60 a second. */
enum { VARIATION_RATE = 60, VARIATION_NUDGE = 3, VARIATION_TAP = 3, VARIATION_PRESS = 16, VARIATION_LEAST_RECALL = 4 };

/* An action, and for how long. */
typedef struct press {
    action action;
    int ticks;
} press;

typedef struct variation {
    int start; /* a node */
    press presses[VARIATION_MOST_PRESSES];
    int count;
} variation;

typedef struct variation_dice {
    uint64_t state;
    int tick_rate;
} variation_dice;

/* From 0 to count - 1. */
static inline int variation_roll(variation_dice *dice, int count) {
    dice->state++;
    uint64_t bits = seen_mix(seen_mix(seen_mix(dice->state, 0), 1), 2) >> 32;
    return (int)(bits * (uint64_t)count >> 32);
}

/* From 0 to just under 1. */
static inline float variation_share(variation_dice *dice) {
    return (float)variation_roll(dice, VARIATION_SHARES) / VARIATION_SHARES;
}

static inline bool variation_one_in(variation_dice *dice, int odds) { return variation_roll(dice, odds) == 0; }

/* One of the times above in the world's own ticks, rounded up so that none is 0. */
static inline int variation_ticks(const variation_dice *dice, int time) {
    return (time * dice->tick_rate + VARIATION_RATE - 1) / VARIATION_RATE;
}

/* From -most to most. */
static inline int variation_offset(variation_dice *dice, int most) { return variation_roll(dice, 2 * most + 1) - most; }

static inline press variation_any_press(variation_dice *dice, int longest) {
    press any = {.ticks = 1 + variation_roll(dice, variation_ticks(dice, longest))};
    any.action.move = (signed char)variation_offset(dice, 1);
    if (variation_one_in(dice, 2)) any.action.buttons |= PLAT_BUTTON_JUMP;
    if (variation_one_in(dice, VARIATION_RARELY)) any.action.buttons |= PLAT_BUTTON_UP;
    if (variation_one_in(dice, VARIATION_RARELY)) any.action.buttons |= PLAT_BUTTON_DOWN;
    if (variation_one_in(dice, VARIATION_RARELY)) any.action.buttons |= PLAT_BUTTON_DASH;
    if (variation_one_in(dice, 2)) any.action.released = any.action.buttons & PLAT_BUTTON_JUMP;
    return any;
}

static inline void variation_add(variation *v, press next) {
    if (next.ticks > 0) v->presses[v->count++] = next;
}

/* The last press of the way to `end`, unchanged. */
static inline variation variation_following(const frontier *frontier, trail end) {
    variation v = {.start = 0, .count = 0};
    if (end.parent < 0) return v;
    v.start = end.parent;
    variation_add(&v, (press){end.action, end.tick - frontier->nodes[end.parent].tick});
    return v;
}

/* The presses that lead to `end` from about `ticks` earlier, the last one first. */
static inline variation variation_recall(const frontier *frontier, trail end, int ticks) {
    variation backward = {.start = 0, .count = 0};
    trail at = end;
    while (at.parent >= 0 && at.tick > end.tick - ticks && backward.count < VARIATION_MOST_RECALLED) {
        const node *parent = &frontier->nodes[at.parent];
        variation_add(&backward, (press){at.action, at.tick - parent->tick});
        backward.start = at.parent;
        at = frontier_trail(parent);
    }
    return backward;
}

/* Adds the press with another in its midst, which either delays its rest or takes time from it. */
static inline void variation_interrupt(variation *v, variation_dice *dice, press whole) {
    int first_part = variation_roll(dice, whole.ticks + 1);
    press other = variation_any_press(dice, variation_one_in(dice, 2) ? VARIATION_TAP : VARIATION_PRESS);
    if (variation_one_in(dice, 2)) other.action.buttons = whole.action.buttons;
    press rest = {{whole.action.move, whole.action.buttons, 0}, whole.ticks - first_part};
    if (variation_one_in(dice, 2)) rest.ticks -= other.ticks;
    variation_add(v, (press){whole.action, first_part});
    variation_add(v, other);
    variation_add(v, rest);
}

/* Goes back a little way or a long one, changes how long some presses last, and may interrupt one. */
static inline variation variation_of(const frontier *frontier, trail end, variation_dice *dice) {
    int recall = variation_ticks(dice, VARIATION_LEAST_RECALL << variation_roll(dice, VARIATION_RECALLS));
    variation backward = variation_recall(frontier, end, recall);
    variation v = {.start = backward.start, .count = 0};
    int nudge = variation_ticks(dice, VARIATION_NUDGE);
    int nudge_odds = 1 + variation_roll(dice, backward.count + 1);
    int interrupted = variation_roll(dice, 2 * backward.count);
    for (int i = backward.count - 1; i >= 0; i--) {
        press next = backward.presses[i];
        if (variation_one_in(dice, nudge_odds)) next.ticks += variation_offset(dice, nudge);
        if (i == 0) next.ticks += variation_roll(dice, 2 * nudge);
        if (i == interrupted && next.ticks > 0) variation_interrupt(&v, dice, next);
        else variation_add(&v, next);
    }
    return v;
}

/* Adds a few presses of any kind. About half of them steer toward `side`, unless that is 0. */
static inline void variation_extend(variation *v, variation_dice *dice, int side) {
    for (int left = 1 + variation_roll(dice, VARIATION_MOST_ADDED); left > 0; left--) {
        press next = variation_any_press(dice, VARIATION_PRESS);
        if (side != 0 && variation_one_in(dice, 2)) next.action.move = (signed char)side;
        variation_add(v, next);
    }
}

#endif
