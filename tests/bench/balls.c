/* Bouncing balls that fall into a heap in a closed box: plat.h and Chipmunk2D. */
#include "space.h"
#include <math.h>
#include <stdio.h>

#define BOUNCE 0.8f
enum {
    BALLS = 5000,
    RADIUS = 4,        /* px */
    BOX_WIDTH = 1600,  /* px */
    BOX_HEIGHT = 1200, /* px */
    WALL = 200,        /* px thick */
    PER_ROW = 100,     /* balls, at the start */
    SPACING = 15,      /* px */
    TOP_SPEED = 200,   /* px/s each way, at the start */
    HASH_CELLS = 10 * BALLS
};

static const plat_rect walls[] = {{-WALL, -WALL, BOX_WIDTH + 2 * WALL, WALL},
                                  {-WALL, BOX_HEIGHT, BOX_WIDTH + 2 * WALL, WALL},
                                  {-WALL, 0, WALL, BOX_HEIGHT},
                                  {BOX_WIDTH, 0, WALL, BOX_HEIGHT}};

typedef struct heap {
    plat_vec centers[BALLS], velocities[BALLS];
} heap;

static void scatter(heap *balls) {
    uint32_t seed = 1;
    for (int i = 0; i < BALLS; i++) {
        int column = i % PER_ROW + 3, row = i / PER_ROW + 3;
        balls->centers[i] = (plat_vec){(float)(column * SPACING), (float)(row * SPACING)};
        balls->velocities[i].x = (float)(roll(&seed, 2 * TOP_SPEED + 1) - TOP_SPEED);
        balls->velocities[i].y = (float)(roll(&seed, 2 * TOP_SPEED + 1) - TOP_SPEED);
    }
}

static bool in_box(plat_vec at) { return at.x > 0 && at.x < BOX_WIDTH && at.y > 0 && at.y < BOX_HEIGHT; }

static int count_escaped(const heap *balls) {
    int escaped = 0;
    for (int i = 0; i < BALLS; i++) escaped += !in_box(balls->centers[i]);
    return escaped;
}

/* Balls that did not collide would all lie on the floor, so the heap's height shows that the work was done. */
static double mean_height(const heap *balls) {
    double sum = 0;
    for (int i = 0; i < BALLS; i++)
        if (in_box(balls->centers[i])) sum += BOX_HEIGHT - balls->centers[i].y;
    return sum / (BALLS - count_escaped(balls));
}

/* Over the pairs that overlap at all. */
static double mean_overlap(const heap *balls) {
    double sum = 0, pairs = 0;
    for (int i = 0; i < BALLS; i++) {
        for (int j = 0; j < i; j++) {
            double dx = balls->centers[i].x - balls->centers[j].x, dy = balls->centers[i].y - balls->centers[j].y;
            if (dx * dx + dy * dy >= 4 * RADIUS * RADIUS) continue;
            sum += 2 * RADIUS - sqrt(dx * dx + dy * dy);
            pairs++;
        }
    }
    return pairs > 0 ? sum / pairs : 0;
}

static sample run_plat(void *scene) {
    heap *balls = scene;
    static plat_id ids[BALLS];
    plat_world_def world_def = bench_world();
    world_def.max_bodies = BALLS;
    world_def.max_events = 4 * BALLS;
    plat_world *world = plat_create(&world_def);
    for (int i = 0; i < COUNT_OF(walls); i++) plat_add_box(world, walls[i], NULL);
    plat_body_def def = plat_default_body();
    def.bounce = BOUNCE;
    def.solid = true;
    scatter(balls);
    for (int i = 0; i < BALLS; i++) {
        ids[i] = plat_add_ball(world, balls->centers[i], RADIUS, &def);
        plat_set_velocity(world, ids[i], balls->velocities[i]);
    }
    double start = cpu_ns();
    for (int tick = 0; tick < TICKS; tick++) plat_step(world);
    double ns = (cpu_ns() - start) / BALLS / TICKS;
    for (int i = 0; i < BALLS; i++) {
        plat_rect rect = plat_get_rect(world, ids[i]);
        balls->centers[i] = (plat_vec){rect.x + RADIUS, rect.y + RADIUS};
    }
    plat_destroy(world);
    return (sample){ns, mean_height(balls)};
}

static sample run_chipmunk(void *scene) {
    heap *balls = scene;
    static cpBody *bodies[BALLS];
    double elasticity = sqrtf(BOUNCE); /* Chipmunk2D multiplies those of the two shapes */
    cpSpace *space = space_make(4 * RADIUS, HASH_CELLS);
    for (int i = 0; i < COUNT_OF(walls); i++) cpShapeSetElasticity(space_add_box(space, walls[i]), elasticity);
    scatter(balls);
    for (int i = 0; i < BALLS; i++) {
        bodies[i] = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(bodies[i], cpv(balls->centers[i].x, balls->centers[i].y));
        cpBodySetVelocity(bodies[i], cpv(balls->velocities[i].x, balls->velocities[i].y));
        cpShapeSetElasticity(cpSpaceAddShape(space, cpCircleShapeNew(bodies[i], RADIUS, cpvzero)), elasticity);
    }
    double start = cpu_ns();
    for (int tick = 0; tick < TICKS; tick++) cpSpaceStep(space, 1.0 / TICK_RATE);
    double ns = (cpu_ns() - start) / BALLS / TICKS;
    for (int i = 0; i < BALLS; i++) {
        cpVect at = cpBodyGetPosition(bodies[i]);
        balls->centers[i] = (plat_vec){(float)at.x, (float)at.y};
    }
    space_free(space);
    return (sample){ns, mean_height(balls)};
}

void bench_balls(void) {
    static heap ours, theirs;
    contender contenders[] = {{"plat.h", run_plat, &ours, false}, {"Chipmunk2D", run_chipmunk, &theirs, true}};
    sample best[COUNT_OF(contenders)];
    race("balls: one ball-tick; work is the mean height at the end, in px", contenders, COUNT_OF(contenders), best);
    require_same_work("mean height", best[0], best[1], 2);
    aim_at_least("times faster than Chipmunk2D", best[1].ns / best[0].ns, 5);
    require_at_most("balls that escaped", count_escaped(&ours), 0);
    require_at_most("mean overlap at the end, px", mean_overlap(&ours), 0.5);
    printf("  (Chipmunk2D: %d escaped, mean overlap %.2f px)\n", count_escaped(&theirs), mean_overlap(&theirs));
}
