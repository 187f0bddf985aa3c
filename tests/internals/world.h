/* A small world with one of everything, and the last error that it gave. */
#ifndef INTERNALS_WORLD_H
#define INTERNALS_WORLD_H

#include <stdio.h>
#include <string.h>

typedef struct sample {
    plat_world *world;
    plat__shape *layer, *lift, *ramp;
    plat__body *runner, *faller, *crate, *ball;
    char error[256];
    int errors;
} sample;

static void keep_error(const char *message, void *user) {
    sample *s = user;
    snprintf(s->error, sizeof s->error, "%s", message);
    s->errors++;
}

static plat__shape *shape_of(const sample *s, plat_id id) { return (plat__shape *)plat__look_up(s->world, id); }
static plat__body *body_of(const sample *s, plat_id id) { return (plat__body *)plat__look_up(s->world, id); }

static plat_id add_crate(const sample *s, float x, float y) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.pushable = true;
    return plat_add_body(s->world, (plat_rect){x, y, 16, 16}, &def);
}

static void open_sample(sample *s) {
    memset(s, 0, sizeof *s);
    plat_world_def def = plat_default_world(16);
    def.on_error = keep_error;
    def.user = s;
    plat_world *world = plat_create(&def);
    s->world = world;
    const plat_surface sensor = plat_default_surface(PLAT_SENSOR);
    s->layer = shape_of(s, plat_add_text(world, ".\n.\n...........#\n############"));
    s->lift = shape_of(s, plat_add_box(world, (plat_rect){300, 48, 64, 8}, NULL));
    s->ramp = shape_of(s, plat_add_polyline(world, (plat_vec[]){{400, 48}, {450, 30}, {500, 48}}, 3, NULL));
    plat_add_box(world, (plat_rect){0, 0, 64, 48}, &sensor);
    plat_set_velocity(world, s->lift->object.id, (plat_vec){0, -10});
    s->runner = body_of(s, plat_add_character(world, (plat_rect){4, 32, 12, 16}, NULL, NULL));
    s->faller = body_of(s, plat_add_character(world, (plat_rect){100, -40, 12, 16}, NULL, NULL));
    s->crate = body_of(s, add_crate(s, 310, 32));
    s->ball = body_of(s, plat_add_ball(world, (plat_vec){450, 0}, 4, NULL));
    plat_remove(world, plat_add_body(world, (plat_rect){0, -500, 8, 8}, NULL));
    plat_set_input(world, s->runner->object.id, 1, 0);
    for (int tick = 0; tick < 10; tick++) plat_step(world);
}

#endif
