/* A lab is a world for one random scene. The scene is written in pixels, 16 to a tile with y down, and the seed picks
 * the tile size, the tick rate, and whether it is mirrored or has y up. */
#ifndef LAB_H
#define LAB_H

#include "plat.h"
#include "tests/support/dice.h"
#include "trace.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define GRAVITY 1200.0 /* px/s^2 */

enum { JUMP = PLAT_BUTTON_JUMP, DOWN = PLAT_BUTTON_DOWN, UP = PLAT_BUTTON_UP, DASH = PLAT_BUTTON_DASH };
enum { MOST_BODIES = 64, MOST_SHAPES = 256, MOST_POINTS = 256, MOST_TILES = 2048 };

typedef struct spot {
    double x, y;
} spot;

typedef struct lab {
    plat_world *world;
    dice dice;
    double unit; /* of the world, to a pixel */
    int rate, x_sign, y_sign;
    plat_id bodies[MOST_BODIES], shapes[MOST_SHAPES];
    bool steered[MOST_BODIES], round[MOST_BODIES];
    int body_count, shape_count;
} lab;

/* Two labs of one seed are alike, and so are their dice. A rate of 0 leaves that to the seed. */
void lab_open(lab *l, uint64_t seed, int rate);
void lab_close(lab *l);
long lab_body_ticks(void);    /* in all labs so far */
const char *lab_error(void);  /* the first that a world has reported since the last call, or NULL */
extern bool lab_tells_scenes; /* print what each scene is made of */

int roll(lab *l, int low, int high);
double between(lab *l, double low, double high);
bool one_in(lab *l, int odds);
int ticks_in(const lab *l, double seconds);
float length_in(const lab *l, double pixels);

/* ---- the level. A NULL surface is solid. ---- */

plat_surface belt_of(const lab *l, double speed);
plat_surface wind_of(const lab *l, spot flow);
plat_surface one_way_of(const lab *l, plat_side side);
plat_id add_box(lab *l, area box, const plat_surface *surface);
plat_id add_circle(lab *l, spot center, double radius, const plat_surface *surface);
plat_id add_line(lab *l, const spot *points, int count, const plat_surface *surface);

/* `cells` has the letters of a text level, row after row. */
plat_id add_cells(lab *l, spot corner, const char *cells, int columns, int rows);

plat_id add_block_of_tiles(lab *l, spot corner, int columns, int rows, const plat_surface *surface);

/* Walkable ground from x 0 to `width`, which starts flat at y 0. Returns its highest y. */
typedef struct terrain {
    double width, steepest; /* rise over run */
    double stair;           /* the highest, or 0 for none */
} terrain;
double add_hills(lab *l, terrain shape, const plat_surface *surface);

/* Blocks, slopes, one-ways, ladders, boulders and polygons in a closed room from (0, -128) to (320, 0). */
void add_cluttered_room(lab *l);

/* ---- bodies. A NULL def is the default. ---- */

plat_body_def crate_def(void);
plat_tuning any_preset(lab *l);
plat_id add_body(lab *l, area box, const plat_body_def *def);
plat_id add_ball(lab *l, spot center, double radius, const plat_body_def *def);
plat_id add_character(lab *l, area box, const plat_body_def *def, plat_tuning tuning);

/* ---- play ---- */

void hold(const lab *l, plat_id character, double move, unsigned buttons);
void set_velocity(const lab *l, plat_id id, spot velocity);
void set_force(const lab *l, plat_id body, spot force);
void move_all_shapes(const lab *l, spot velocity);
void turn_to(const lab *l, plat_id shape, spot pivot, double degrees);
void step(const lab *l, int ticks);

area area_of(const lab *l, plat_id id);
frame look(const lab *l, plat_id body); /* after a tick, with that tick's events */

#endif
