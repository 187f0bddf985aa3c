#include "space.h"

cpSpace *space_make(double hash_cell, int hash_cells) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, GRAVITY));
    cpSpaceUseSpatialHash(space, hash_cell, hash_cells);
    return space;
}

cpShape *space_add_box(cpSpace *space, plat_rect rect) {
    cpBB bounds = cpBBNew(rect.x, rect.y, rect.x + rect.w, rect.y + rect.h);
    return cpSpaceAddShape(space, cpBoxShapeNew2(cpSpaceGetStaticBody(space), bounds, 0));
}

void space_add_map(cpSpace *space, const crowd *scene) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < scene->columns; column++) {
            int length = crowd_run_length(scene, column, row);
            if (length == 0) continue;
            space_add_box(space,
                          (plat_rect){(float)(column * TILE), (float)(row * TILE), (float)(length * TILE), TILE});
            column += length;
        }
    }
}

static void free_shape(cpSpace *space, void *shape, void *unused) {
    (void)unused;
    cpBody *body = cpShapeGetBody(shape);
    cpSpaceRemoveShape(space, shape);
    cpShapeFree(shape);
    if (body == cpSpaceGetStaticBody(space)) return;
    cpSpaceRemoveBody(space, body);
    cpBodyFree(body);
}

static void free_shape_later(cpShape *shape, void *space) {
    cpSpaceAddPostStepCallback(space, free_shape, shape, NULL);
}

void space_free(cpSpace *space) {
    cpSpaceEachShape(space, free_shape_later, space);
    cpSpaceFree(space);
}
