/* Prints a script in px, one command a line, so that a shrunk failure can be read and turned into a test. */
#include "script.h"
#include <inttypes.h>
#include <stdio.h>

static void print_point(point p) { printf(" (%.14g, %.14g)", (double)p.x / PX, (double)p.y / PX); }

static void print_figure(const figure *f) {
    static const char *const names[] = {"box at", "polygon", "polyline", "circle in the box at"};
    printf(" %s", names[f->form]);
    if (f->form == FORM_POLYGON || f->form == FORM_POLYLINE) {
        for (int i = 0; i < f->count; i++) print_point(f->points[i]);
        return;
    }
    print_point(f->bounds.min);
    printf(" size");
    print_point(box_size(f->bounds));
}

static void print_surface(const plat_surface *s) {
    static const char *const names[] = {"empty", "solid", "one-way", "sensor", "ladder"};
    printf(" %s friction %g conveyor %g bounce %g layers %#x%s%s", names[s->kind], s->friction, s->conveyor, s->bounce,
           (unsigned)s->layers, s->no_grip ? " no_grip" : "", s->no_drop ? " no_drop" : "");
    if (s->kind == PLAT_ONE_WAY) printf(" side %d", (int)s->side);
    if (s->kind == PLAT_SENSOR)
        printf(" flow (%g, %g) buoyancy %g drag %g", s->flow.x, s->flow.y, s->buoyancy, s->drag);
}

static void print_def(const plat_body_def *d) {
    printf(" gravity_scale %g bounce %g drag %g ground_drag %g max_slope %g mass %g mask %#x report %#x%s%s%s",
           d->gravity_scale, d->bounce, d->drag.x, d->ground_drag, d->max_slope, d->mass, (unsigned)d->mask,
           (unsigned)d->report, d->manual ? " manual" : "", d->solid ? " solid" : "", d->pushable ? " pushable" : "");
    if (d->hits) printf(" hits");
}

static void print_command(const command *c) {
    static const char *const names[] = {"step",
                                        "add shape",
                                        "add tile layer",
                                        "add body",
                                        "add character",
                                        "set tile",
                                        "set surface",
                                        "set tuning",
                                        "set input",
                                        "set px a tick",
                                        "launch",
                                        "add impulse",
                                        "set force",
                                        "set gravity",
                                        "turn about",
                                        "attach to slot",
                                        "move_to by",
                                        "move",
                                        "set position to",
                                        "respawn at",
                                        "resize",
                                        "resize nudged",
                                        "set angle about",
                                        "drop",
                                        "set character",
                                        "predict",
                                        "set gravity scale",
                                        "set def",
                                        "set what was read",
                                        "remove"};
    printf("  slot %d: %s", c->slot, names[c->op]);
    if (command_adds(c)) print_figure(&c->figure);
    if (c->op == OP_ADD_SHAPE || c->op == OP_SET_SURFACE) print_surface(&c->surface);
    if (c->op == OP_SET_GRAVITY || c->op == OP_ATTACH) printf(" %" PRIu32, c->value);
    if (c->op == OP_ADD_BODY || c->op == OP_ADD_CHARACTER || c->op == OP_SET_DEF) print_def(&c->def);
    if (c->op == OP_ADD_CHARACTER || c->op == OP_SET_TUNING)
        printf(" style %d scrambled by %" PRIu32, (int)tuning_style(c->value), c->value);
    if (c->op == OP_SET_TILE) printf(" %" PRId64 ", %" PRId64 " to %#" PRIx32, c->vector.x, c->vector.y, c->value);
    if (c->op == OP_SET_INPUT || c->op == OP_PREDICT)
        printf(" move %g buttons %" PRIu32, (double)c->vector.x / 4, c->value);
    if (c->op == OP_FLIP_GRAVITY) printf(" %" PRId64, c->vector.y);
    if (c->op >= OP_SET_VELOCITY && c->op <= OP_SET_ANGLE && c->op != OP_ATTACH) print_point(c->vector);
    if (c->op == OP_TURN || c->op == OP_SET_ANGLE) printf(" by %g", (double)c->angle / DEGREE);
    if (c->op == OP_RESIZE_NUDGED) printf(" reach %.14g", (double)c->value / PX);
    if (c->op == OP_SET_CHARACTER)
        printf(" mode %" PRId64 " for %g, stun %g", c->vector.x, (double)c->vector.y / 16, (double)c->value / 16);
    putchar('\n');
}

void script_print(const script *s) {
    printf("  %d ticks a second, gravity %d\n", s->tick_rate, s->gravity);
    for (int i = 0, steps = 0; i < s->count; i++) {
        steps += s->commands[i].op == OP_STEP;
        if (s->commands[i].op != OP_STEP) print_command(&s->commands[i]);
        else if (i + 1 == s->count || s->commands[i + 1].op != OP_STEP) printf("  step until tick %d\n", steps);
    }
}
