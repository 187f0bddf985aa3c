/* plat.h 1.0.0 - platformer physics in one C99 header. No dependencies. MIT or public domain (see the end).

   A whole program. Save it as game.c beside this file, and build it with `cc game.c`:

       #define PLAT_IMPLEMENTATION // in one source file only
       #include "plat.h"
       #include <stdio.h>

       int main(void) {
           plat_world *world = plat_create(NULL); // 16-unit tiles, y down, 60 ticks a second
           plat_add_box(world, (plat_rect){0, 160, 320, 16}, NULL);
           plat_id player = plat_add_character(world, (plat_rect){16, 144, 12, 16}, NULL, NULL);
           do {
               plat_set_input(world, player, 1, PLAT_BUTTON_JUMP); // hold right and jump
               plat_step(world);
               printf("%*s\n", (int)(145 - plat_get_rect(world, player).y), "@");
           } while (!plat_get_status(world, player).grounded);
           plat_destroy(world);
       }

   Lengths are the game's own units, times are seconds, angles are degrees. x grows to the right, and y grows
   downward unless the world has y_up. Get each settings struct from its plat_default_* or plat_preset call, then
   change fields by name. A call that fails returns 0, false or NULL, changes nothing, and reports why: to the
   world's on_error, or else to stderr.

   OPTIONS, to define before the #include:
       PLAT_IMPLEMENTATION            compile the library into this file
       PLAT_STATIC                    keep it private to this file
       PLAT_API                       the linkage of every public function, such as __declspec(dllexport)
       PLAT_MALLOC(size), PLAT_FREE(pointer)          the one allocation, in plat_create
       PLAT_MEMMOVE(to, from, size), PLAT_MEMSET(to, byte, size)
       PLAT_ASSERT(condition)         checks the library's own logic; bad input is an error, never an assert
       PLAT_NO_HEAP                   plat_create fails; use plat_create_in
       PLAT_NO_STDIO                  errors go to on_error or nowhere
   A -ffreestanding build includes no C library header, and has neither heap nor stdio.

   CONTENTS. Search for a name with its brackets. Each section of the implementation calls only those before it.
       [interface]   [numbers]   [geometry]   [storage]   [level]   [queries]   [motion]   [character]   [step]
       [calls]   [presentation]   [licence] */

#ifndef PLAT_H
#define PLAT_H

/* ==== [interface] ================================================================================================ */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PLAT_VERSION_MAJOR 1
#define PLAT_VERSION_MINOR 0
#define PLAT_VERSION_PATCH 0
#define PLAT_VERSION "1.0.0"
#define PLAT_PHYSICS_REVISION 1 /* rises when a corrected result changes what the same calls give */

#ifndef PLAT_API
#if defined(PLAT_STATIC) && defined(__GNUC__)
#define PLAT_API static __attribute__((unused))
#elif defined(PLAT_STATIC)
#define PLAT_API static
#else
#define PLAT_API extern
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct plat_vec {
    float x, y;
} plat_vec;

typedef struct plat_rect {
    float x, y, w, h; /* (x, y) is the least corner */
} plat_rect;

typedef struct plat_cell {
    int column, row; /* in a tile layer, from its top left as drawn; both -1 for what is not a tile */
} plat_cell;

typedef uint64_t plat_id; /* a shape or a body; 0 is none, and the id of something removed is an error */
typedef struct plat_world plat_world;

/* ---- the world ---- */

#define PLAT_AUTO (-1) /* a pool size that follows from the others */

typedef struct plat_world_def {
    float tile_size;      /* the game's scale: sets the grid, the presets and a text level's cell */
    float gravity;        /* units/s^2 downward, whichever way y grows; 75 tiles/s^2 by default, and 0 is allowed */
    int tick_rate;        /* ticks a second, 60 by default */
    bool y_up;            /* y grows upward */
    float max_frame_time; /* a longer frame counts as this long, so a pause is not caught up; 0.25 s by default */
    int max_bodies;       /* 256 by default */
    int max_shapes;       /* 1,024; a tile layer is one shape */
    int max_points;       /* 4,096, over all polygons, polylines and tile outlines */
    int max_tiles;        /* 65,536 cells, over all layers */
    int max_events;       /* 1,024 in one plat_step or plat_advance */
    int max_tile_kinds;   /* entries in all layers' tables; PLAT_AUTO is 32 + max_tiles / 128 */
    int max_overlaps;     /* bodies in sensors; PLAT_AUTO is 32 + 2 * max_bodies + max_events / 4 */
    int max_tunings;      /* different ones in use at once; PLAT_AUTO is 3 + max_bodies / 4 */
    void (*on_error)(const char *message, void *user); /* NULL: one line on stderr. It must not change the world. */
    void *user;                                        /* passed to on_error */
    uint32_t made;                                     /* shows that a default call made this struct; leave it */
} plat_world_def;

PLAT_API plat_world_def plat_default_world(float tile_size);
PLAT_API plat_world *plat_create(const plat_world_def *def); /* NULL: plat_default_world(16) */
PLAT_API size_t plat_memory_size(const plat_world_def *def); /* bytes that plat_create_in needs, at any alignment */
PLAT_API plat_world *plat_create_in(const plat_world_def *def, void *memory, size_t size);
PLAT_API void plat_destroy(plat_world *world); /* frees only what plat_create took; NULL is fine */
PLAT_API plat_world_def plat_get_world_def(const plat_world *world); /* as it was made */
PLAT_API float plat_get_gravity(const plat_world *world);
PLAT_API bool plat_set_gravity(plat_world *world, float gravity);
PLAT_API bool plat_shift_origin(plat_world *world, plat_vec origin); /* this point becomes (0, 0); for endless games */

PLAT_API void plat_step(plat_world *world); /* exactly one tick */

/* Tell the world how long the frame took. plat_ticks_due returns how many times to call plat_step, so that game
 * rules can run once a tick. plat_advance steps that often itself, and returns the count. */
PLAT_API int plat_ticks_due(plat_world *world, float seconds);
PLAT_API int plat_advance(plat_world *world, float seconds);

/* ---- shapes: the level ---- */

typedef enum plat_kind {
    PLAT_EMPTY,   /* a tile that is only a marker or a picture, or a shape that is switched off */
    PLAT_SOLID,   /* blocks from every side */
    PLAT_ONE_WAY, /* blocks from above */
    PLAT_SENSOR,  /* blocks nothing; gives enter and exit events */
    PLAT_LADDER   /* can be climbed, and its top is a one-way */
} plat_kind;

typedef struct plat_surface {
    plat_kind kind;
    float friction;  /* coefficient, 1 by default; 0.1 is ice */
    float conveyor;  /* units/s at which it carries what stands on it; positive is to the right */
    float bounce;    /* share of the impact speed given back, if more than the body's own; above 1 is a spring */
    bool no_grip;    /* as a wall, it gives no grip, slide or wall jump */
    bool no_drop;    /* as a one-way, it cannot be dropped through */
    uint32_t layers; /* it meets the bodies and queries whose mask shares a bit with this; 1 by default */
    int tag;         /* the game's own label */
    uint32_t made;
} plat_surface;

PLAT_API plat_surface plat_default_surface(plat_kind kind);

/* surface NULL: plat_default_surface(PLAT_SOLID). A polygon may be concave and wind either way, but not cross itself.
 * A polyline is solid from both sides. Box bodies meet a solid circle as the 32-sided polygon round it. */
PLAT_API plat_id plat_add_box(plat_world *world, plat_rect rect, const plat_surface *surface);
PLAT_API plat_id plat_add_circle(plat_world *world, plat_vec center, float radius, const plat_surface *surface);
PLAT_API plat_id plat_add_polygon(plat_world *world, const plat_vec *points, int count, const plat_surface *surface);
PLAT_API plat_id plat_add_polyline(plat_world *world, const plat_vec *points, int count, const plat_surface *surface);
PLAT_API bool plat_set_surface(plat_world *world, plat_id shape, const plat_surface *surface); /* not a tile layer */

/* Moves a shape so that the next tick brings its least corner here, carrying and pushing bodies on the way. */
PLAT_API bool plat_move_to(plat_world *world, plat_id shape, plat_vec corner);

/* ---- tiles ---- */

/* Tiled's flip bits, for the top of a tile id. The diagonal flip, which swaps x and y, comes first. */
#define PLAT_FLIP_X 0x80000000u
#define PLAT_FLIP_Y 0x40000000u
#define PLAT_FLIP_DIAGONAL 0x20000000u

/* Floors that rise to the right. PLAT_FLIP_X makes them fall, and PLAT_FLIP_Y makes them ceilings. */
typedef enum plat_tile_shape {
    PLAT_TILE_BLOCK,
    PLAT_TILE_HALF,        /* the lower half */
    PLAT_TILE_SLOPE,       /* 1:1 */
    PLAT_TILE_GENTLE_LOW,  /* 1:2, from the bottom to half height */
    PLAT_TILE_GENTLE_HIGH, /* 1:2, from half height to the top; goes to the right of GENTLE_LOW */
    PLAT_TILE_STEEP_LOW,   /* 2:1, from the bottom left to the middle of the top */
    PLAT_TILE_STEEP_HIGH   /* 2:1, from the middle of the bottom to the top right; goes above STEEP_LOW */
} plat_tile_shape;

/* What one tile id means. In a text level the id is the character. */
typedef struct plat_tile {
    uint32_t id; /* 1 .. 2^28 - 1; id 0 is always empty */
    plat_surface surface;
    plat_tile_shape shape;
    const plat_vec *points; /* or any outline: (0, 0) is the cell's top left as drawn, and (1, 1) its bottom right */
    int point_count;
    bool polyline; /* the points are a line, not a polygon */
    uint32_t flip; /* PLAT_FLIP_* bits for the shape, applied before a cell's own */
    uint32_t made;
} plat_tile;

typedef struct plat_layer_def {
    plat_vec origin;        /* the layer's least corner; (0, 0) by default */
    plat_vec cell_size;     /* tile_size each way by default */
    const plat_tile *tiles; /* the table from id to surface and shape; for a text level, its legend */
    int tile_count;
    uint32_t made;
} plat_layer_def;

PLAT_API plat_tile plat_default_tile(uint32_t id, plat_kind kind); /* a block with the default surface */
PLAT_API plat_layer_def plat_default_layer(const plat_world *world);

/* ids holds columns * rows tiles, top row first, with flip bits. Each id but 0 must be in the table. With no table
 * (def may be NULL), every id but 0 is a solid block, and reads back as 1. */
PLAT_API plat_id plat_add_tiles(plat_world *world, const uint32_t *ids, int columns, int rows,
                                const plat_layer_def *def);

/* A tile layer drawn as text, top line first, its least corner at (0, 0):
 * '#' solid, '-' one-way (the cell's top), '/' and '\' floor slopes, 'H' ladder, '.' and ' ' empty (id 0).
 * Other letters, digits and '@' are markers in empty cells. Any other character is an error unless a legend defines
 * it. Short lines are padded, and blank lines at the end are ignored. */
PLAT_API plat_id plat_add_text(plat_world *world, const char *text);
PLAT_API plat_id plat_add_text_layer(plat_world *world, const char *text,
                                     const plat_layer_def *def); /* with a legend */

PLAT_API uint32_t plat_get_tile(const plat_world *world, plat_id layer, plat_cell cell); /* with its flip bits */
PLAT_API bool plat_set_tile(plat_world *world, plat_id layer, plat_cell cell, uint32_t id);
PLAT_API plat_cell plat_get_layer_size(const plat_world *world, plat_id layer); /* how many columns and rows */
PLAT_API plat_rect plat_get_cell_rect(const plat_world *world, plat_id layer, plat_cell cell);
PLAT_API plat_cell plat_get_cell_at(const plat_world *world, plat_id layer, plat_vec point); /* -1, -1 outside it */
PLAT_API plat_rect plat_find_marker(const plat_world *world, plat_id layer, uint32_t id); /* the first; it must exist */

/* Returns how many cells hold this id, and writes up to `capacity` of them in reading order. */
PLAT_API int plat_find_tiles(const plat_world *world, plat_id layer, uint32_t id, plat_cell *cells, int capacity);

/* ---- bodies: what moves through the level ---- */

typedef struct plat_body_def {
    float gravity_scale;   /* 1 by default; below 0 it falls up, and the ceiling is its ground */
    float bounce;          /* share of the impact speed kept, 0 by default */
    plat_vec drag;         /* each axis's speed falls by e^(-drag * seconds); 0 by default */
    float ground_drag;     /* the same along the ground, times its friction; 0 by default. Not for characters. */
    float max_slope;       /* steepest ground, 50 by default */
    float mass;            /* divides forces and impulses, and weighs ball against ball, but no crate; 1 by default */
    bool manual;           /* moved by plat_move alone: a tick still carries it and runs its sensors */
    bool solid;            /* a box collides with other bodies, and carries them; a ball hits other balls */
    bool pushable;         /* a solid box that bodies push sideways: a crate */
    uint32_t layers, mask; /* what it is (1 by default); the solids and sensors that it meets (all) */
    uint32_t report;       /* layers of the bodies whose overlap gives it enter and exit events; none by default */
    int tag;
    uint64_t user; /* the game's own index or pointer; not part of the hash */
    uint32_t made;
} plat_body_def;

PLAT_API plat_body_def plat_default_body(void);

/* def NULL: plat_default_body(). A body placed in a solid is moved out, or reported stuck if it is in too deep. */
PLAT_API plat_id plat_add_body(plat_world *world, plat_rect rect, const plat_body_def *def);
PLAT_API plat_id plat_add_ball(plat_world *world, plat_vec center, float radius, const plat_body_def *def);
PLAT_API bool plat_set_body_def(plat_world *world, plat_id body, const plat_body_def *def);
PLAT_API bool plat_set_gravity_scale(plat_world *world, plat_id body, float scale); /* -1 flips its gravity */
PLAT_API bool plat_set_force(plat_world *world, plat_id body, plat_vec force);      /* acts until the next call */
PLAT_API bool plat_add_impulse(plat_world *world, plat_id body, plat_vec impulse);  /* velocity += impulse / mass */
PLAT_API uint64_t plat_get_user(const plat_world *world, plat_id body);

/* A spring: sets the velocity, ends a dash, grip or climb, and refills air moves. Letting go of jump does not cut it.
 */
PLAT_API bool plat_launch(plat_world *world, plat_id body, plat_vec velocity);

/* Teleports a body, and clears its velocity, force and timers. */
PLAT_API bool plat_respawn(plat_world *world, plat_id body, plat_vec corner);

/* Resizes a box about the middle of its feet. It is refused if there is no room, which plat_can_resize tells first. */
PLAT_API bool plat_resize(plat_world *world, plat_id body, plat_vec size);
PLAT_API bool plat_can_resize(const plat_world *world, plat_id body, plat_vec size);

typedef enum plat_grip_phase {
    PLAT_GRIP_READY,    /* not on a wall, with grip left */
    PLAT_GRIP_HOLDING,  /* gripping or sliding down a wall */
    PLAT_GRIP_PUSH_OFF, /* the grip ran out, and the wall is pushing the character away */
    PLAT_GRIP_SPENT     /* until the ground or the opposite wall refills it */
} plat_grip_phase;

typedef struct plat_status {
    bool grounded, ceiling;
    bool wall_left, wall_right; /* touching; in an exact fit, both */
    bool crushed;               /* a mover left it nowhere to go in the last tick; it can only walk out */
    bool stuck;                 /* placed too deep in a solid to be freed; it does not move */
    bool at_limit;              /* stopped at the edge of the world's range */
    plat_id ground, wall, roof; /* what it touches underfoot, beside (the faced side of two) and overhead */
    int ground_tag, wall_tag, roof_tag;
    plat_cell ground_cell, wall_cell, roof_cell;
    plat_vec normal; /* of the ground; (0, 0) in the air */
    float grip;      /* 1 fresh .. 0 spent */
    int grip_side;   /* the wall that the grip belongs to: -1 left, 1 right, 0 none yet */
    plat_grip_phase grip_phase;
} plat_status;

PLAT_API plat_status plat_get_status(const plat_world *world, plat_id body);

/* For games that write their own movement: moves now, x then y, and says what was touched. It leaves the velocity
 * alone. Its sensor events come with the next tick. */
PLAT_API plat_status plat_move(plat_world *world, plat_id body, plat_vec delta);

/* The same for a game that keeps its own entities: no body, no events, the world unchanged. */
PLAT_API plat_status plat_move_rect(const plat_world *world, plat_rect *rect, plat_vec delta, const plat_body_def *def);

/* ---- characters: bodies that run and jump ---- */

typedef enum plat_style {
    PLAT_STYLE_CLASSIC, /* forgiving run and jump, and ladders; no wall moves */
    PLAT_STYLE_BARE,    /* instant run and one fixed jump; every assist and extra move is off */
    PLAT_STYLE_NINJA,   /* CLASSIC with wall grip and wall jumps */
    PLAT_STYLE_MOMENTUM /* gravity and friction act along slopes; sliding; wall jumps */
} plat_style;

#define PLAT_INSTANT 1e30f /* an acceleration that takes no time */

/* Speeds are units/s and accelerations units/s^2. A feature is off while the first of its fields is 0, unless its
 * comment names another value. */
typedef struct plat_tuning {
    float run_speed;
    float ground_accel, air_accel; /* toward run_speed. On the ground, all four are scaled by its friction. */
    float ground_brake, air_brake; /* with no direction held */
    float ground_turn, air_turn;   /* with the other direction held */
    float ground_decay, air_decay; /* from a boost down to run_speed */
    float step_height;             /* ledges walked over, up and down */

    float jump_height;  /* of the feet, with jump held, under the gravity at take-off, assists included */
    float coyote_time;  /* a jump still works this long after walking off */
    float buffer_time;  /* a press is remembered this long */
    float jump_cut;     /* share of the rising speed lost when jump is let go: variable height */
    float fall_gravity; /* times gravity while falling; 1 is off */
    float hang_speed;   /* with jump held and less vertical speed than this, a jump hangs at its top... */
    float hang_gravity; /* ...under this many times gravity */
    float fall_speed;   /* the fall cap */
    float corner_nudge; /* a rising head is moved this far aside to miss a corner */
    float inherit;      /* share of a mover's or conveyor's velocity that a jump takes along */
    int air_jumps;      /* between two landings */
    float air_jump_height;

    float grip_time;        /* on a wall and not rising, gravity fades in linearly from none over this long */
    float push_off_time;    /* then the wall pushes the character away and gives no jump... */
    float push_off_accel;   /* ...this hard */
    float wall_slide_speed; /* cap on the fall along a wall; works with or without grip */
    float wall_slide_gain;  /* speed added to that cap as the grip fades */
    bool wall_needs_press;  /* grip and slide only while steering into the wall */
    float wall_jump_speed;
    float wall_jump_angle;  /* above the horizontal; 45 in BARE */
    float chain_time;       /* a wall jump this soon after another jump... */
    float chain_angle;      /* ...leaves at this angle instead */
    float wall_jump_cost;   /* share of a full grip; 1 allows one jump from a wall, so it cannot be climbed */
    float wall_jump_lock;   /* seconds without steering after a wall jump */
    float wall_jump_reach;  /* a wall this near can be jumped from */
    float wall_coyote_time; /* and so can one that was touched this recently */

    float slope_gravity;  /* share of gravity that acts along the ground; above 0, friction alone brakes */
    float slope_speed;    /* the top speed that it gives, if above run_speed */
    bool normal_jump;     /* a jump leaves along the ground's normal */
    float slide_speed;    /* top speed of the slide that holding down starts; needs slope_gravity */
    float slide_friction; /* times the ground's friction while sliding */
    float slide_angle;    /* the least slope on which a slide starts */
    float lip_speed;      /* a slide faster than this flies off the top of a ramp */

    float dash_speed;
    float dash_time;
    float dash_cooldown; /* from the end of one dash to the start of the next */
    int air_dashes;      /* between two landings */
    bool dash_aims;      /* up and down aim it, in eight directions */
    float climb_speed;   /* on ladders */
    float crouch_height; /* holding down on the ground shrinks the body to this */
    float crouch_speed;  /* run_speed while crouched */
    uint32_t made;
} plat_tuning;

PLAT_API plat_tuning plat_preset(const plat_world *world, plat_style style); /* scaled to the world's tile_size */
PLAT_API float plat_jump_gravity(float height, float seconds); /* under which a plain jump tops out after that long */

/* def NULL: plat_default_body(); tuning NULL: PLAT_STYLE_CLASSIC */
PLAT_API plat_id plat_add_character(plat_world *world, plat_rect rect, const plat_body_def *def,
                                    const plat_tuning *tuning);
PLAT_API plat_tuning plat_get_tuning(const plat_world *world, plat_id character);
PLAT_API bool plat_set_tuning(plat_world *world, plat_id character, const plat_tuning *tuning);

enum { PLAT_BUTTON_JUMP = 1, PLAT_BUTTON_DOWN = 2, PLAT_BUTTON_UP = 4, PLAT_BUTTON_DASH = 8 };

/* move is -1 left .. 1 right; buttons are those held now. Both stay until the next call, and the library finds the
 * presses. Down and jump together drop through a one-way. */
PLAT_API bool plat_set_input(plat_world *world, plat_id character, float move, unsigned buttons);

typedef enum plat_mode {
    PLAT_MODE_GROUND,
    PLAT_MODE_AIR,
    PLAT_MODE_WALL,
    PLAT_MODE_PUSH_OFF,
    PLAT_MODE_SLIDE,
    PLAT_MODE_DASH,
    PLAT_MODE_LADDER
} plat_mode;

/* For animation, and for showing the timers. Each time is the seconds that are left. */
typedef struct plat_character {
    plat_mode mode;
    int facing; /* -1 left, 1 right */
    bool crouching;
    bool jumping; /* in a jump that is still held */
    float coyote, buffer, wall_coyote, steer_lock, chain, dash_cooldown;
    float mode_time;           /* of a dash or a push-off */
    int air_jumps, air_dashes; /* left */
} plat_character;

PLAT_API plat_character plat_get_character(const plat_world *world, plat_id character);

/* ---- shapes and bodies alike ---- */

PLAT_API plat_rect plat_get_rect(const plat_world *world, plat_id id);      /* its bounds now */
PLAT_API plat_rect plat_get_draw_rect(const plat_world *world, plat_id id); /* blended between the last two ticks */
PLAT_API plat_vec plat_get_velocity(const plat_world *world, plat_id id);   /* a rider's is relative to what it rides */
PLAT_API bool plat_set_velocity(plat_world *world, plat_id id, plat_vec velocity); /* a shape becomes a mover */
PLAT_API bool plat_set_position(plat_world *world, plat_id id, plat_vec corner);   /* teleports its bounds */
PLAT_API int plat_get_tag(const plat_world *world, plat_id id);
PLAT_API bool plat_remove(plat_world *world, plat_id id);
PLAT_API bool plat_exists(const plat_world *world, plat_id id); /* never an error */

/* ---- what happened ---- */

typedef enum plat_event_type {
    PLAT_EVENT_JUMP = 1,  /* from the ground or a ladder, coyote time included */
    PLAT_EVENT_WALL_JUMP, /* normal points away from the wall */
    PLAT_EVENT_LAND,      /* with the impact speed; also for each bounce off the ground */
    PLAT_EVENT_ENTER,     /* a sensor, or a body in def.report; normal is the face entered by, so up is a stomp */
    PLAT_EVENT_EXIT,      /* exactly one follows each enter */
    PLAT_EVENT_CRUSH,     /* other is the mover, or the solid box that has run over a ball */
    PLAT_EVENT_HEAD_BUMP, /* with the impact speed */
    PLAT_EVENT_LEAVE_GROUND,
    PLAT_EVENT_AIR_JUMP,
    PLAT_EVENT_DASH,
    PLAT_EVENT_LIMIT /* a body has stopped at the edge of the world's range; or a mover, as other */
} plat_event_type;

typedef struct plat_event {
    plat_event_type type;
    plat_id body, other;
    int tag;        /* the other's */
    plat_cell cell; /* the other's, if it is a tile */
    plat_vec normal;
    float speed;
} plat_event;

/* Everything from the last plat_step or plat_advance call, in order; none if that ran no tick. The array stays as it
 * is until the next such call, whatever is removed meanwhile. An exit caused by a removal comes with the next tick,
 * and may name an id that no longer exists. */
PLAT_API const plat_event *plat_get_events(const plat_world *world, int *count);

/* ---- what is there ---- */

typedef struct plat_hit {
    plat_id id; /* 0: nothing was hit */
    plat_vec point, normal;
    float fraction; /* of the way; 1 for a miss. What starts inside something hits it at 0, with no normal. */
    int tag;
    plat_cell cell;
} plat_hit;

enum {
    PLAT_FIND_SOLIDS = 2,
    PLAT_FIND_ONE_WAYS = 4,
    PLAT_FIND_SENSORS = 8,
    PLAT_FIND_LADDERS = 16,
    PLAT_FIND_BODIES = 32
};

typedef struct plat_filter {
    uint32_t mask;  /* layers */
    plat_id ignore; /* one shape or body */
    unsigned find;  /* PLAT_FIND_* bits */
    uint32_t made;
} plat_filter;

/* Solids and one-ways on every layer; no bodies, sensors or ladders. NULL means this. Casts meet a one-way from above
 * only. */
PLAT_API plat_filter plat_default_filter(void);
PLAT_API plat_hit plat_raycast(const plat_world *world, plat_vec from, plat_vec to, const plat_filter *filter);
PLAT_API plat_hit plat_boxcast(const plat_world *world, plat_rect rect, plat_vec delta, const plat_filter *filter);

/* These return how many shapes, tiles and bodies overlap, and write up to `capacity` of them, in order of id and cell.
 * A box that only touches does not overlap. A point on a boundary does. */
PLAT_API int plat_overlap_box(const plat_world *world, plat_rect rect, const plat_filter *filter, plat_hit *hits,
                              int capacity);
PLAT_API int plat_overlap_point(const plat_world *world, plat_vec point, const plat_filter *filter, plat_hit *hits,
                                int capacity);

/* The ground under a body's centre, to draw a sprite planted and tilted. Over a ledge it is level with the feet. */
PLAT_API plat_hit plat_get_footing(const plat_world *world, plat_id body);

/* ---- rollback. Snapshots and body states are for the running program, not for storage. ---- */

PLAT_API size_t plat_save(const plat_world *world, void *buffer, size_t size); /* buffer NULL: the size needed */
PLAT_API bool plat_load(plat_world *world, const void *buffer, size_t size);
PLAT_API uint64_t plat_hash(const plat_world *world); /* the same for the same calls, on every machine */

/* All that a tick changes in one body: place, size, velocity, input and timers. Its def and tuning are left alone, so
 * the state can go into another body of the same sort, in any world of the same tile_size and tick_rate. For sensors,
 * setting it is a teleport. */
typedef struct plat_body_state {
    uint64_t opaque[28];
} plat_body_state;

PLAT_API bool plat_get_body_state(const plat_world *world, plat_id body, plat_body_state *state);
PLAT_API bool plat_set_body_state(plat_world *world, plat_id body, const plat_body_state *state);

/* ---- presentation: none of it feeds back into the world ---- */

typedef struct plat_camera {
    plat_vec center;     /* of the view; set it to cut to a place */
    plat_vec size;       /* of the view */
    float follow;        /* share of the gap closed in each 1/60 s, at any frame rate; 0.1 by default, 1 is rigid */
    plat_vec dead_zone;  /* size of the middle area in which the target moves freely */
    plat_vec look_ahead; /* seconds of the target's velocity to lead it by, on each axis */
    plat_rect room;      /* the view stays inside, or is centred on a smaller one; a size of 0 frees that axis */
    uint32_t made;
} plat_camera;

PLAT_API plat_camera plat_default_camera(plat_vec view_size);

/* Call it each frame, with the target's whole velocity: its own, plus that of anything it rides. */
PLAT_API bool plat_camera_follow(plat_camera *camera, plat_vec target, plat_vec velocity, float seconds);
PLAT_API plat_rect plat_camera_view(const plat_camera *camera);

typedef enum plat_line {
    PLAT_LINE_SOLID = PLAT_SOLID, /* outlines of shapes and tiles, by kind */
    PLAT_LINE_ONE_WAY = PLAT_ONE_WAY,
    PLAT_LINE_SENSOR = PLAT_SENSOR,
    PLAT_LINE_LADDER = PLAT_LADDER,
    PLAT_LINE_BODY,
    PLAT_LINE_CONTACT, /* a side of a body that touches something */
    PLAT_LINE_NORMAL,  /* of the ground */
    PLAT_LINE_CAST     /* how far down a body looks for its ground */
} plat_line;

typedef void plat_draw_line(plat_vec from, plat_vec to, plat_line line, void *user);

/* Calls `draw` for each line of what the physics sees that reaches into `view`. */
PLAT_API bool plat_debug_draw(const plat_world *world, plat_rect view, plat_draw_line *draw, void *user);

#ifdef __cplusplus
}
#endif
#endif /* PLAT_H */

#if defined(PLAT_IMPLEMENTATION) && !defined(PLAT__IMPLEMENTED)
#define PLAT__IMPLEMENTED

#include <stdarg.h>

#if defined(PLAT_MALLOC) != defined(PLAT_FREE) || defined(PLAT_MEMMOVE) != defined(PLAT_MEMSET)
#error "plat.h: define PLAT_MALLOC together with PLAT_FREE, and PLAT_MEMMOVE together with PLAT_MEMSET"
#endif

#if defined(__STDC_HOSTED__) && !__STDC_HOSTED__
#define PLAT__FREESTANDING
#endif

#if !defined(PLAT_NO_STDIO) && !defined(PLAT__FREESTANDING)
#define PLAT__STDIO
#include <stdio.h>
#endif

#if !defined(PLAT_MALLOC) && (defined(PLAT_NO_HEAP) || defined(PLAT__FREESTANDING))
#define PLAT_MALLOC(size) ((void *)0)
#define PLAT_FREE(pointer) ((void)0)
#elif !defined(PLAT_MALLOC)
#include <stdlib.h>
#define PLAT_MALLOC(size) malloc(size)
#define PLAT_FREE(pointer) free(pointer)
#endif

#if !defined(PLAT_MEMMOVE) && defined(PLAT__FREESTANDING)
#define PLAT_MEMMOVE(to, from, size) __builtin_memmove(to, from, size)
#define PLAT_MEMSET(to, byte, size) __builtin_memset(to, byte, size)
#elif !defined(PLAT_MEMMOVE)
#include <string.h>
#define PLAT_MEMMOVE(to, from, size) memmove(to, from, size)
#define PLAT_MEMSET(to, byte, size) memset(to, byte, size)
#endif

#if !defined(PLAT_ASSERT) && !defined(PLAT__STDIO) /* assert prints */
#define PLAT_ASSERT(condition) ((void)0)
#elif !defined(PLAT_ASSERT)
#include <assert.h>
#define PLAT_ASSERT(condition) assert(condition)
#endif

/* HOT is the path of an ordinary tick, and RARE what is kept out of its way. */
#ifdef __GNUC__
#define PLAT__HOT static inline __attribute__((always_inline))
#define PLAT__RARE static __attribute__((noinline))
#else
#define PLAT__HOT static inline
#define PLAT__RARE static
#endif

#define PLAT__CLEAR(object) PLAT_MEMSET(&(object), 0, sizeof(object))

/* ==== [numbers] ======================================================================================================
 * A float's result depends on the compiler's flags, so the simulation has none. It has three kinds of integer:
 *     steps   a place or length on the grid. A tile is 2^14 to 2^15 steps.
 *     fine    steps times 2^16. A velocity is fine steps a tick, and an acceleration fine steps a tick squared.
 *     ratio   a share, factor or unit vector, times 2^24.
 * y grows downward in here; a y_up world is flipped at the boundary. Unless a comment says otherwise, rounding treats
 * -x as it treats x, so that a mirrored level plays the same. */

#define PLAT__FINE ((int64_t)1 << 16)
#define PLAT__ONE ((int64_t)1 << 24)
#define PLAT__HUGE ((int64_t)1 << 62)

enum {
    PLAT__LIMIT = 32000 << 15,  /* steps from the origin: a difference plus one move still fits 32 bits */
    PLAT__MAX_MOVE = 1 << 25,   /* steps in one tick */
    PLAT__MAX_SIZE = 1 << 24,   /* steps across a box body */
    PLAT__MAX_RADIUS = 1 << 22, /* steps */
    PLAT__BALL_SLACK = 2        /* steps that a circle may sink in, because its square roots are rounded */
};
#define PLAT__MAX_SPEED (PLAT__MAX_MOVE * PLAT__FINE)

static inline int64_t plat__abs(int64_t a) { return a < 0 ? -a : a; }
static inline int32_t plat__sign(int64_t a) { return (a > 0) - (a < 0); }
static inline int32_t plat__min(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t plat__max(int32_t a, int32_t b) { return a > b ? a : b; }
static inline int64_t plat__clamp(int64_t a, int64_t low, int64_t high) { return a < low ? low : a > high ? high : a; }
static inline int64_t plat__cap_speed(int64_t a) { return plat__clamp(a, -PLAT__MAX_SPEED, PLAT__MAX_SPEED); }

static inline int64_t plat__divide_up(int64_t a, int64_t b) { return (a + b - 1) / b; } /* for a >= 0 */

/* a / b for b > 0, to nearest. A half goes toward zero, so that a remainder of a half never moves a still body. */
static inline int64_t plat__divide(int64_t a, int64_t b) { return (a + (a < 0 ? -((b - 1) / 2) : (b - 1) / 2)) / b; }

/* The same for b = 2^bits. a is lifted above 0 for the shift, because C does not define one of a negative number. */
static inline int64_t plat__divide_bits(int64_t a, int bits) {
    const uint64_t lift = (uint64_t)1 << 63, half = (uint64_t)1 << (bits - 1);
    return (int64_t)(((uint64_t)a + lift + half - (a >= 0)) >> bits) - (int64_t)(lift >> bits);
}

static inline int32_t plat__to_steps(int64_t fine) { return (int32_t)plat__divide_bits(fine, 16); }

/* a times a ratio. A large a goes in two halves, so that nothing overflows. */
PLAT__RARE int64_t plat__scale_large(int64_t a, int64_t ratio) {
    return a / PLAT__ONE * ratio + plat__divide(a % PLAT__ONE * ratio, PLAT__ONE);
}

static inline int64_t plat__scale(int64_t a, int64_t ratio) {
    return a >= INT32_MIN && a <= INT32_MAX ? plat__divide_bits(a * ratio, 24) : plat__scale_large(a, ratio);
}

/* a / b as a ratio, for b > 0. Large numbers drop their low bits first. */
static int64_t plat__ratio(int64_t a, int64_t b) {
    while (plat__abs(a) >= PLAT__HUGE / PLAT__ONE) a /= 4, b = b < 4 ? 1 : b / 4;
    return plat__divide(a * PLAT__ONE, b);
}

/* The square root, rounded down, by Newton's method from a guess that is not too low. */
static inline int64_t plat__root_below(uint64_t square, uint64_t guess) {
    while (guess * guess > square) guess = (guess + square / guess) / 2;
    return (int64_t)guess;
}

static int64_t plat__root(uint64_t square) { /* for square < 2^62 */
    int half_bits = 0;
    for (int bits = 16; bits; bits /= 2)
        if (square >> 2 * (half_bits + bits)) half_bits += bits;
    return plat__root_below(square, (uint64_t)2 << half_bits);
}

static int64_t plat__length(int64_t x, int64_t y) {
    int64_t times = 1;
    x = plat__abs(x), y = plat__abs(y);
    if (!x || !y) return x + y;
    while ((x | y) >> 31) x /= 2, y /= 2, times *= 2;
    return times * plat__root_below((uint64_t)(x * x + y * y), (uint64_t)(x > y ? x + y / 2 : y + x / 2));
}

/* A 128-bit product in two's complement, for comparing fractions and for squares of speeds. */
typedef struct plat__wide {
    uint64_t high, low;
} plat__wide;

static plat__wide plat__multiply(int64_t a, int64_t b) {
    const uint64_t x = (uint64_t)a, y = (uint64_t)b, half = 0xffffffffu;
    const uint64_t middle = (x >> 32) * (y & half) + ((x & half) * (y & half) >> 32);
    const uint64_t other = (x & half) * (y >> 32) + (middle & half);
    plat__wide product = {(x >> 32) * (y >> 32) + (middle >> 32) + (other >> 32), x * y};
    product.high -= (a < 0 ? y : 0) + (b < 0 ? x : 0);
    return product;
}

static plat__wide plat__sum_of_products(int64_t a, int64_t b, int64_t c, int64_t d) {
    const plat__wide first = plat__multiply(a, b), second = plat__multiply(c, d);
    plat__wide sum = {first.high + second.high, first.low + second.low};
    sum.high += sum.low < first.low;
    return sum;
}

/* The sign of a * b - c * d, exactly. */
static inline int plat__compare_products(int64_t a, int64_t b, int64_t c, int64_t d) {
    if (!((plat__abs(a) | plat__abs(b) | plat__abs(c) | plat__abs(d)) >> 31)) return plat__sign(a * b - c * d);
    const plat__wide difference = plat__sum_of_products(a, b, -c, d);
    return difference.high >> 63 ? -1 : (difference.high | difference.low) != 0;
}

/* The speed after accelerating over a distance: sqrt(speed^2 + 2 accel distance), or 0 if it never gets there. */
static int64_t plat__speed_after(int64_t speed, int64_t accel, int64_t distance) {
    plat__wide square = plat__sum_of_products(speed, speed, 2 * accel, distance);
    int64_t times = 1;
    if (square.high >> 63) return 0;
    for (; square.high || square.low >> 62; times *= 2) {
        square.low = square.low >> 2 | square.high << 62;
        square.high >>= 2;
    }
    return plat__root(square.low) * times;
}

/* The sine of 0 to 90 degrees, both as ratios, by its series. */
static int64_t plat__sine(int64_t degrees) {
    const int64_t pi = 52707179, x = plat__scale(degrees, pi) / 180, square = plat__scale(x, x);
    int64_t sum = PLAT__ONE;
    if (degrees == 90 * PLAT__ONE) return PLAT__ONE;
    for (int64_t n = 13; n > 1; n -= 2) sum = PLAT__ONE - plat__divide(plat__scale(sum, square), n * (n - 1));
    return plat__scale(sum, x);
}

static int64_t plat__cosine(int64_t degrees) { return plat__sine(90 * PLAT__ONE - degrees); }

/* e^-x for a ratio x >= 0. The series needs a small x, so a large one is halved and the result squared. */
static int64_t plat__decay(int64_t x) {
    int64_t sum = PLAT__ONE;
    int halvings = 0;
    for (; x > PLAT__ONE / 4; x /= 2) halvings++;
    for (int64_t n = 6; n; n--) sum = PLAT__ONE - plat__divide(plat__scale(sum, x), n);
    while (halvings--) sum = plat__scale(sum, sum);
    return sum;
}

/* Floats are taken apart by their bits: -ffast-math would remove a test such as x != x. */
static inline uint32_t plat__bits(float value) {
    uint32_t bits;
    PLAT_MEMMOVE(&bits, &value, sizeof bits);
    return bits;
}

static inline bool plat__is_finite(float value) { return (plat__bits(value) >> 23 & 255) != 255; }

/* value * 2^shift, to nearest. What is too large, infinite or NaN gives +-PLAT__HUGE, which no range admits. */
static inline int64_t plat__fixed(float value, int shift) {
    const uint32_t bits = plat__bits(value);
    const int64_t mantissa = (bits & 0x7fffff) | 0x800000;
    const int up = (int)(bits >> 23 & 255) - 150 + shift;
    int64_t size = up > 37 ? PLAT__HUGE : 0;
    if (up >= 0 && up <= 37) size = mantissa << up;
    else if (up < 0 && up > -26) size = ((mantissa * 2 >> -up) + 1) / 2;
    return bits >> 31 ? -size : size;
}

static float plat__power_of_two(int exponent) {
    const uint32_t bits = (uint32_t)(exponent + 127) << 23;
    float value;
    PLAT_MEMMOVE(&value, &bits, sizeof value);
    return value;
}

static inline float plat__ratio_to_float(int32_t ratio) { return (float)ratio * (1.0f / (float)PLAT__ONE); }

static uint64_t plat__mix(uint64_t hash, int64_t value) {
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ hash >> 29;
}

/* Sorts a byte at a time, least first, and skips the bytes in which all keys agree. */
static void plat__sort(uint64_t *keys, uint64_t *spare, int count) {
    uint64_t differ = 0;
    for (int i = 1; i < count; i++) differ |= keys[i] ^ keys[0];
    for (int shift = 0; shift < 64; shift += 8) {
        if (!(differ >> shift & 255)) continue;
        int start[257] = {0};
        for (int i = 0; i < count; i++) start[(keys[i] >> shift & 255) + 1]++;
        for (int i = 1; i < 256; i++) start[i] += start[i - 1];
        for (int i = 0; i < count; i++) spare[start[keys[i] >> shift & 255]++] = keys[i];
        PLAT_MEMMOVE(keys, spare, (size_t)count * sizeof *keys);
    }
}

/* ==== [geometry] =====================================================================================================
 * Boxes, edges and circles, with no world. Touching is not overlapping. */

typedef struct plat__point {
    int32_t x, y; /* steps, or a unit vector in ratios */
} plat__point;

typedef struct plat__fines {
    int64_t x, y;
} plat__fines;

typedef struct plat__box {
    plat__point min, max;
} plat__box;

typedef struct plat__edge {
    plat__point a, b; /* outlines run clockwise on the screen, so an edge that runs to the right faces up */
} plat__edge;

static inline plat__point plat__xy(int64_t x, int64_t y) {
    const plat__point p = {(int32_t)x, (int32_t)y};
    return p;
}

static inline plat__fines plat__fine_xy(int64_t x, int64_t y) {
    const plat__fines v = {x, y};
    return v;
}

static inline plat__point plat__add(plat__point a, plat__point b) { return plat__xy(a.x + b.x, a.y + b.y); }
static inline plat__point plat__sub(plat__point a, plat__point b) { return plat__xy(a.x - b.x, a.y - b.y); }
static inline plat__point plat__times(plat__point a, int64_t n) { return plat__xy(a.x * n, a.y * n); }
static inline bool plat__is_zero(plat__point a) { return !(a.x | a.y); }
static inline bool plat__same(plat__point a, plat__point b) { return a.x == b.x && a.y == b.y; }
static inline int64_t plat__dot(plat__point a, plat__point b) { return (int64_t)a.x * b.x + (int64_t)a.y * b.y; }
static inline int64_t plat__cross(plat__point a, plat__point b) { return (int64_t)a.x * b.y - (int64_t)a.y * b.x; }
static inline int32_t plat__span(plat__point a) { return plat__max(plat__max(a.x, -a.x), plat__max(a.y, -a.y)); }

static inline plat__point plat__part(plat__point a, int64_t ratio) {
    return plat__xy(plat__divide_bits(a.x * ratio, 24), plat__divide_bits(a.y * ratio, 24));
}

static int64_t plat__along(plat__fines v, plat__point unit) {
    return plat__scale(v.x, unit.x) + plat__scale(v.y, unit.y);
}

/* v plus this much of a unit vector. */
static plat__fines plat__plus(plat__fines v, plat__point unit, int64_t amount) {
    return plat__fine_xy(plat__cap_speed(v.x + plat__scale(amount, unit.x)),
                         plat__cap_speed(v.y + plat__scale(amount, unit.y)));
}

/* A short vector is stretched first, so that the rounding of its length does not show. */
PLAT__RARE plat__point plat__slanted_unit(plat__point a) {
    const int64_t up = INT32_MAX / plat__span(a), length = plat__length(a.x * up, a.y * up);
    return plat__xy(plat__ratio(a.x * up, length), plat__ratio(a.y * up, length));
}

static inline plat__point plat__unit(plat__point a) {
    return a.x && a.y ? plat__slanted_unit(a) : plat__xy(plat__sign(a.x) * PLAT__ONE, plat__sign(a.y) * PLAT__ONE);
}

static inline plat__edge plat__edge_of(plat__point a, plat__point b) {
    const plat__edge edge = {a, b};
    return edge;
}

static inline plat__point plat__run_of(plat__edge edge) { return plat__sub(edge.b, edge.a); }
static inline plat__point plat__outward(plat__edge edge) { return plat__xy(edge.b.y - edge.a.y, edge.a.x - edge.b.x); }

/* Above 0 in front of the edge, 0 on its line, below 0 behind it. */
static inline int64_t plat__side_of(plat__edge edge, plat__point p) {
    return plat__cross(plat__sub(p, edge.a), plat__run_of(edge));
}

static inline plat__box plat__box_of(plat__point a, plat__point b) {
    const plat__box box = {{plat__min(a.x, b.x), plat__min(a.y, b.y)}, {plat__max(a.x, b.x), plat__max(a.y, b.y)}};
    return box;
}

static inline plat__box plat__shifted(plat__box box, plat__point by) {
    box.min = plat__add(box.min, by), box.max = plat__add(box.max, by);
    return box;
}

static inline plat__box plat__grown(plat__box box, int32_t by) {
    box.min.x -= by;
    box.min.y -= by;
    box.max.x += by;
    box.max.y += by;
    return box;
}

static inline plat__box plat__hull(plat__box a, plat__box b) {
    a.min = plat__box_of(a.min, b.min).min, a.max = plat__box_of(a.max, b.max).max;
    return a;
}

static inline plat__box plat__swept(plat__box box, plat__point by) { return plat__hull(box, plat__shifted(box, by)); }
static inline plat__point plat__size(plat__box box) { return plat__sub(box.max, box.min); }
static inline int32_t plat__radius(plat__box box) { return (box.max.x - box.min.x) / 2; }
static inline plat__point plat__center(plat__box box) {
    return plat__xy(((int64_t)box.min.x + box.max.x) / 2, ((int64_t)box.min.y + box.max.y) / 2);
}
static inline plat__box plat__range(void) {
    return plat__grown(plat__box_of(plat__xy(0, 0), plat__xy(0, 0)), PLAT__LIMIT);
}

static inline bool plat__touches(plat__box a, plat__box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool plat__overlaps(plat__box a, plat__box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

static inline bool plat__holds(plat__box outer, plat__box inner) {
    return (outer.min.x <= inner.min.x) & (outer.min.y <= inner.min.y) & (inner.max.x <= outer.max.x) &
           (inner.max.y <= outer.max.y);
}

static bool plat__is_at_limit(plat__box box) { return !plat__holds(plat__range(), plat__grown(box, 1)); }

static inline plat__point plat__nearest_in(plat__box box, plat__point p) {
    return plat__xy(plat__clamp(p.x, box.min.x, box.max.x), plat__clamp(p.y, box.min.y, box.max.y));
}

/* As much of a move as keeps the box within the world's range. */
static plat__point plat__within_range(plat__box box, plat__point by) {
    return plat__xy(plat__clamp(by.x, -PLAT__LIMIT - box.min.x, PLAT__LIMIT - box.max.x),
                    plat__clamp(by.y, -PLAT__LIMIT - box.min.y, PLAT__LIMIT - box.max.y));
}

/* Turns the plane so that `way`, one of (+-1, 0) and (0, +-1), points along +x. Then one sweep serves all four. */
static inline plat__point plat__turn(plat__point p, plat__point way) {
    return way.x ? plat__xy((int64_t)p.x * way.x, p.y) : plat__xy((int64_t)p.y * way.y, p.x);
}

static inline plat__box plat__turn_box(plat__box box, plat__point way) {
    return plat__box_of(plat__turn(box.min, way), plat__turn(box.max, way));
}

static inline plat__point plat__beside(plat__point way, int32_t side) {
    return way.x ? plat__xy(0, side) : plat__xy(side, 0);
}

/* The edge, turned, with the end that a sweep meets first as a. */
static inline plat__edge plat__turn_edge(plat__edge edge, plat__point way) {
    const plat__point a = plat__turn(edge.a, way), b = plat__turn(edge.b, way);
    return a.x <= b.x ? plat__edge_of(a, b) : plat__edge_of(b, a);
}

/* The heart of all box movement: how far a turned box can go before it meets an edge; below 0 if it never does.
 * If the box's face meets just the edge's tip, the edge shrinks to that point. */
static inline int32_t plat__gap_to_edge(plat__box box, plat__point way, plat__edge *edge) {
    const plat__edge e = plat__turn_edge(*edge, way);
    if (plat__max(e.a.y, e.b.y) <= box.min.y || plat__min(e.a.y, e.b.y) >= box.max.y) return -1;
    if (e.a.x == e.b.x) return e.a.x - box.max.x;
    if (e.a.y > box.min.y && e.a.y < box.max.y) {
        edge->a = edge->b = plat__same(plat__turn(edge->a, way), e.a) ? edge->a : edge->b;
        return e.a.x - box.max.x;
    }
    /* A ray from the box's corner. The division rounds down, toward the box, so that it never ends up inside. */
    const int64_t corner = e.a.y <= box.min.y ? box.min.y : box.max.y;
    return e.a.x + (int32_t)((corner - e.a.y) * (e.b.x - e.a.x) / (e.b.y - e.a.y)) - box.max.x;
}

/* Steps that a box can go one way and still be inside another. */
static inline int32_t plat__room_in(plat__box outer, plat__box box, plat__point way) {
    if (way.x) return way.x > 0 ? outer.max.x - box.max.x : box.min.x - outer.min.x;
    return way.y > 0 ? outer.max.y - box.max.y : box.min.y - outer.min.y;
}

/* What a box's face passes over. It is a step narrower on each side, so whatever touches it overlaps the face. */
static inline plat__box plat__strip_ahead(plat__box box, plat__point way, int32_t length) {
    plat__box strip = plat__grown(box, -1);
    if (way.x > 0) strip.min.x = box.max.x, strip.max.x = box.max.x + length;
    else if (way.x < 0) strip.max.x = box.min.x, strip.min.x = box.min.x - length;
    else if (way.y > 0) strip.min.y = box.max.y, strip.max.y = box.max.y + length;
    else strip.max.y = box.min.y, strip.min.y = box.min.y - length;
    return strip;
}

/* The side of a box that something going this way meets. */
static inline plat__edge plat__face_against(plat__box box, plat__point way) {
    const plat__point top_right = {box.max.x, box.min.y}, bottom_left = {box.min.x, box.max.y};
    if (way.y) return way.y > 0 ? plat__edge_of(box.min, top_right) : plat__edge_of(box.max, bottom_left);
    return way.x > 0 ? plat__edge_of(bottom_left, box.min) : plat__edge_of(top_right, box.max);
}

/* How far down a box must go, or up if below 0, to rest on a slope that is under its corner. As a sweep rounds it. */
static inline int32_t plat__drop_onto(plat__box box, plat__edge slope, int32_t down) {
    if ((slope.b.y - slope.a.y) * down < 0) slope = plat__edge_of(slope.b, slope.a);
    const int64_t corner = slope.b.x > slope.a.x ? box.min.x : box.max.x;
    const int64_t below_top = (corner - slope.a.x) * (slope.b.y - slope.a.y) / (slope.b.x - slope.a.x);
    return slope.a.y + (int32_t)below_top - (down > 0 ? box.max.y : box.min.y);
}

static inline bool plat__is_slanted(plat__edge edge) { return edge.a.x != edge.b.x && edge.a.y != edge.b.y; }

/* Whether two edges pass through each other at a point that is an end of neither. */
static bool plat__edges_cross(plat__edge p, plat__edge q) {
    return plat__sign(plat__side_of(p, q.a)) * plat__sign(plat__side_of(p, q.b)) < 0 &&
           plat__sign(plat__side_of(q, p.a)) * plat__sign(plat__side_of(q, p.b)) < 0;
}

/* A moment along a cast, as an exact fraction with over > 0. */
typedef struct plat__moment {
    int64_t part, over;
} plat__moment;

static inline plat__moment plat__moment_of(int64_t part, int64_t over) {
    const plat__moment moment = {over < 0 ? -part : part, plat__abs(over)};
    return moment;
}

static inline int plat__compare_moments(plat__moment a, plat__moment b) {
    return plat__compare_products(a.part, b.over, b.part, a.over);
}

/* Where a cast first meets something. */
typedef struct plat__impact {
    plat__moment when;
    plat__point outward; /* the normal, of any length; (0, 0) if the cast starts inside */
    plat__box place;     /* holds the point of contact */
    bool glancing;       /* on a corner, so a face that is met at the same moment counts first */
} plat__impact;

static bool plat__is_sooner(const plat__impact *a, const plat__impact *b) {
    const int order = plat__compare_moments(a->when, b->when);
    return order ? order < 0 : b->glancing && !a->glancing;
}

/* Two convex shapes overlap only while their shadows overlap on every axis. This narrows that time by one axis, on
 * which the shadows overlap while low < rate * t < high. */
static bool plat__narrow(plat__impact *enter, plat__moment *leave, int64_t low, int64_t high, int64_t rate,
                         plat__point axis) {
    if (!rate) return low < 0 && high > 0;
    const plat__moment from = plat__moment_of(rate > 0 ? low : high, rate);
    const plat__moment until = plat__moment_of(rate > 0 ? high : low, rate);
    const int order = plat__compare_moments(from, enter->when);
    if (order >= 0) {
        enter->glancing = !order && !plat__is_zero(enter->outward);
        enter->when = from;
        enter->outward = plat__times(axis, -plat__sign(rate));
    }
    if (plat__compare_moments(until, *leave) < 0) *leave = until;
    return plat__compare_moments(enter->when, *leave) < 0;
}

/* Casts a box in a straight line at another, or at an edge that is the other's diagonal. With no delta, it is the
 * overlap test. */
static bool plat__box_meets(plat__box box, plat__point delta, plat__box other, const plat__edge *edge,
                            plat__impact *impact) {
    plat__moment leave = {1, 1};
    const plat__impact start = {{0, 1}, {0, 0}, other, false};
    *impact = start;
    if (!plat__narrow(impact, &leave, other.min.x - box.max.x, other.max.x - box.min.x, delta.x, plat__xy(1, 0)) ||
        !plat__narrow(impact, &leave, other.min.y - box.max.y, other.max.y - box.min.y, delta.y, plat__xy(0, 1)))
        return false;
    if (!edge || !plat__is_slanted(*edge)) return true;
    const plat__point out = plat__outward(*edge);
    const plat__point least = {out.x > 0 ? box.min.x : box.max.x, out.y > 0 ? box.min.y : box.max.y};
    const plat__point most = plat__sub(plat__add(box.min, box.max), least);
    if (!plat__narrow(impact, &leave, -plat__side_of(*edge, most), -plat__side_of(*edge, least), plat__dot(delta, out),
                      out))
        return false;
    if (!impact->outward.x || !impact->outward.y) {
        const plat__point tip = plat__dot(plat__run_of(*edge), impact->outward) > 0 ? edge->b : edge->a;
        impact->place = plat__box_of(tip, tip);
    }
    return true;
}

/* Steps from the edge's line to a point in front of it. */
static int64_t plat__height_above(plat__edge edge, plat__point p) {
    const plat__point run = plat__run_of(edge);
    if (!plat__is_slanted(edge))
        return plat__dot(plat__sub(p, edge.a), plat__xy(plat__sign(run.y), -plat__sign(run.x)));
    const int64_t length = plat__length(run.x * PLAT__FINE, run.y * PLAT__FINE);
    return plat__divide(plat__ratio(plat__side_of(edge, p), length), PLAT__ONE / PLAT__FINE);
}

static bool plat__is_abreast(plat__edge edge, plat__point p) {
    const plat__point run = plat__run_of(edge);
    return plat__dot(plat__sub(p, edge.a), run) >= 0 && plat__dot(plat__sub(p, edge.b), run) <= 0;
}

/* Steps from an edge to a point in front of it, and the way from the one to the other. */
static int64_t plat__distance_from(plat__edge edge, plat__point p, plat__point *outward) {
    if (plat__is_abreast(edge, p)) {
        *outward = plat__outward(edge);
        return plat__height_above(edge, p);
    }
    *outward = plat__sub(p, plat__dot(plat__sub(p, edge.a), plat__run_of(edge)) < 0 ? edge.a : edge.b);
    return plat__length(outward->x, outward->y);
}

/* A circle on its way. It meets only what it would sink into by more than `slack`, and then stops at the surface. */
typedef struct plat__throw {
    plat__point from, delta, heading;
    int64_t length, radius, slack;
} plat__throw;

static plat__throw plat__throw_of(plat__point from, plat__point delta, int32_t radius, int32_t slack) {
    const plat__point heading = plat__unit(delta);
    const plat__throw thrown = {from,   delta, heading, plat__divide(plat__dot(delta, heading), PLAT__ONE),
                                radius, slack};
    return thrown;
}

/* A corner is a circle of no radius. The throw stops a little way into it, so that a face beside it comes first. */
static bool plat__circle_meets_circle(const plat__throw *thrown, plat__point center, int32_t radius,
                                      plat__impact *impact) {
    const plat__point to = plat__sub(center, thrown->from);
    const int64_t sunk = thrown->radius + radius - thrown->slack, reach = sunk + thrown->slack / 2;
    const int64_t ahead = plat__divide(plat__dot(to, thrown->heading), PLAT__ONE);
    const int64_t aside = plat__divide(plat__cross(to, thrown->heading), PLAT__ONE);
    if (ahead <= 0 || plat__abs(aside) >= sunk) return false;
    if (ahead - plat__root((uint64_t)(sunk * sunk - aside * aside)) >= thrown->length) return false;
    const int64_t way = plat__clamp(ahead - plat__root((uint64_t)(reach * reach - aside * aside)), 0, thrown->length);
    impact->when = plat__moment_of(way, thrown->length);
    impact->outward = plat__sub(plat__part(thrown->heading, way), to);
    impact->place = plat__grown(plat__box_of(center, center), radius);
    impact->glancing = true;
    return true;
}

static bool plat__circle_meets_face(const plat__throw *thrown, plat__edge edge, plat__impact *impact) {
    const int64_t height = plat__height_above(edge, thrown->from), sunk = thrown->radius - thrown->slack;
    const int64_t fall = height - plat__height_above(edge, plat__add(thrown->from, thrown->delta));
    if (height < 0 || fall <= 0 || height - fall >= sunk) return false;
    /* It is over the face if it is at either of two depths: with one, rounding would leave a crack beside a corner. */
    const plat__point early = plat__part(thrown->delta, plat__ratio(plat__clamp(height - sunk, 0, fall), fall));
    const plat__point late =
        plat__part(thrown->delta, plat__ratio(plat__clamp(height - sunk + thrown->slack, 0, fall), fall));
    if (!plat__is_abreast(edge, plat__add(thrown->from, early)) &&
        !plat__is_abreast(edge, plat__add(thrown->from, late)))
        return false;
    impact->when = plat__moment_of(plat__clamp(height - thrown->radius, 0, fall), fall);
    impact->outward = plat__outward(edge);
    impact->place = plat__box_of(edge.a, edge.b);
    impact->glancing = false;
    return true;
}

/* ==== [storage] ======================================================================================================
 * The world is one block: this header, then its pools. Records name each other by their offset in the block, never by
 * pointer, so a snapshot is a copy of the used part of each pool. Offset 0 is none. */

typedef int32_t plat__ref;

enum { PLAT__MADE = 0x706c6174, PLAT__BODY_KIND = 5 /* follows plat_kind; PLAT_FIND_* is 1 << kind */ };

typedef struct plat__surface {
    int32_t conveyor;         /* 256ths of a step a tick; see plat__conveyed */
    int32_t friction, bounce; /* ratios */
    uint32_t layers;
    int32_t tag;
    uint8_t kind;
    bool no_grip, no_drop;
} plat__surface;

typedef enum plat__form {
    PLAT__BOX = 1,
    PLAT__CIRCLE,
    PLAT__POLYGON,
    PLAT__POLYLINE,
    PLAT__LAYER,
    PLAT__EDGE
} plat__form;

/* What the spatial index holds: the start of every shape, body and edge. */
typedef struct plat__node {
    plat__ref next, link; /* in its bucket: the next node, and the reference that leads to this one */
    plat__box box;
    uint8_t form, family, level;
} plat__node;

/* What shapes and bodies share. */
typedef struct plat__thing {
    plat__node node;
    uint32_t moved_in; /* the last tick in which it moved... */
    plat__point was;   /* ...and its least corner before that */
    plat_id id;        /* generation << 32 | (slot + 1) << 1 | is a body; only the generation once it is removed */
    plat__fines velocity;
    plat__point remainder; /* fine steps that are not yet a whole one */
    plat__surface surface;
} plat__thing;

typedef struct plat__link {
    plat__node node;
    plat__edge edge; /* for a tile's outline, in ratios of the cell */
    plat__ref owner, next;
} plat__link;

typedef struct plat__tile_kind {
    plat__surface surface;
    uint32_t id;
    plat__ref edges;
    uint8_t shape, flip;
    bool polyline;
} plat__tile_kind;

typedef struct plat__shape {
    plat__thing thing;
    plat__fines cell_size; /* from here to kind_bits: a tile layer's */
    int32_t columns, rows, first_tile, first_kind, kind_count;
    uint32_t kind_bits;
    plat__ref edges, next_layer, next_mover;
    bool mover, untabled, from_text; /* the last two: how a layer reads tile ids */
    uint8_t target_ticks;            /* counts down to the end of a velocity that plat_move_to set */
} plat__shape;

typedef struct plat__touch {
    plat__ref owner;
    int32_t tag;
    uint32_t cell; /* (row + 1) << 16 | (column + 1); 0 if it is no tile */
} plat__touch;

static const plat__touch plat__no_touch = {0, 0, 0};

typedef struct plat__contacts {
    plat__touch ground, wall, roof;
    plat__point normal; /* of the ground */
    bool grounded, ceiling;
    bool walled[2], grippable[2]; /* left, right */
} plat__contacts;

typedef enum plat__timer {
    PLAT__COYOTE,
    PLAT__BUFFER,
    PLAT__WALL_COYOTE,
    PLAT__STEER_LOCK,
    PLAT__CHAIN,
    PLAT__MODE_TIME,
    PLAT__DASH_WAIT,
    PLAT__DROP_TIME,
    PLAT__TIMERS
} plat__timer;

/* What makes a body a character. */
typedef struct plat__mind {
    uint16_t timer[PLAT__TIMERS]; /* ticks; each runs down at the start of a tick, and counts while above 0 */
    int32_t move;                 /* the input, as a ratio */
    int32_t wear;                 /* of the grip, from 0 to PLAT__SPENT */
    int32_t stand_height;         /* steps, while it crouches; else 0 */
    int16_t facing, wall_side;
    uint8_t mode, held, pressed, air_jumps, air_dashes; /* the last two count those used */
    bool jumping;                                       /* in a jump that is still held */
    bool slipping;                                      /* has gripped within the last moment, and not jumped since */
} plat__mind;

typedef struct plat__body {
    plat__thing thing;
    plat__mind mind;
    plat__ref tuning; /* none unless it is a character */

    plat__contacts contacts;
    plat__edge ground_edge;
    int32_t ground_friction, ground_conveyor;
    int64_t drift; /* x velocity inherited in a jump */
    plat__fines force;

    int64_t mass; /* a ratio */
    uint64_t user;
    int32_t gravity_scale, ground_drag, max_rise; /* ratios; max_rise is the tangent of max_slope */
    plat__point keep;                             /* ratios of its velocity that drag leaves after a tick */
    uint32_t mask, report;

    uint32_t dropping;  /* low half of the id of the one-way that it is dropping through */
    plat__ref overlaps; /* the sensors that it is in, in the order met */
    plat__point start;  /* its least corner before it was shoved */

    plat__box clearing;         /* known to be empty; see the shortcuts in [motion] */
    int32_t lane_min, lane_max; /* places of its left side between which only its ground is in reach */
    uint32_t level_version;     /* of the level when the clearing and lane were found */

    int8_t down, heading; /* the sign of its gravity, and of its last move in x */
    bool manual : 1, solid : 1, pushable : 1;
    bool pulled : 1;   /* it has a force or drag */
    bool hugs : 1;     /* its velocity lies along its ground */
    bool skids : 1;    /* on landing, it keeps all of its velocity that lies along the ground */
    bool climbing : 1; /* on a ladder, and passing through one-ways */
    bool shoved : 1;   /* something has pushed it ahead of its turn */
    bool busy : 1;     /* it is in the middle of a move */
    bool steady : 1;   /* see plat__is_steady; any change to its input, velocity or contacts clears this */
    bool crushed : 1, stuck : 1, at_limit : 1;
    bool told_grounded : 1; /* the last event about its footing was a landing */
    bool lane_tiled : 1;    /* its lane is a run of tiles */
} plat__body;

/* A body in a sensor, or in a body that it reports. */
typedef struct plat__overlap {
    plat__ref next;
    uint32_t cell;
    plat_id body, other;
    uint64_t order;
    plat__point outward;
    int32_t tag;
    bool told, inside, left; /* its enter is out; it was found this tick; only its exit remains */
} plat__overlap;

/* Every field of plat_tuning, with its unit. The integer copy and its checks are both made from this list. */
/* clang-format off */
#define PLAT__TUNING_FIELDS(X) \
    X(run_speed, SPEED) X(ground_accel, ACCEL) X(air_accel, ACCEL) X(ground_brake, ACCEL) X(air_brake, ACCEL) \
    X(ground_turn, ACCEL) X(air_turn, ACCEL) X(ground_decay, ACCEL) X(air_decay, ACCEL) X(step_height, LENGTH) \
    X(jump_height, LENGTH) X(coyote_time, TIME) X(buffer_time, TIME) X(jump_cut, SHARE) X(fall_gravity, WEIGHT) \
    X(hang_speed, SPEED) X(hang_gravity, WEIGHT) X(fall_speed, SPEED) X(corner_nudge, LENGTH) X(inherit, SHARE) \
    X(air_jumps, COUNT) X(air_jump_height, LENGTH) X(grip_time, TIME) X(push_off_time, TIME) \
    X(push_off_accel, ACCEL) X(wall_slide_speed, SPEED) X(wall_slide_gain, SPEED) X(wall_needs_press, FLAG) \
    X(wall_jump_speed, SPEED) X(wall_jump_angle, ANGLE) X(chain_time, TIME) X(chain_angle, ANGLE) \
    X(wall_jump_cost, SHARE) X(wall_jump_lock, TIME) X(wall_jump_reach, LENGTH) X(wall_coyote_time, TIME) \
    X(slope_gravity, FACTOR) X(slope_speed, SPEED) X(normal_jump, FLAG) X(slide_speed, SPEED) \
    X(slide_friction, FACTOR) X(slide_angle, ANGLE) X(lip_speed, SPEED) X(dash_speed, SPEED) X(dash_time, TIME) \
    X(dash_cooldown, TIME) X(air_dashes, COUNT) X(dash_aims, FLAG) X(climb_speed, SPEED) X(crouch_height, LENGTH) \
    X(crouch_speed, SPEED)
/* clang-format on */

/* A tuning in integers. Characters with the same tuning share one. */
typedef struct plat__rules {
    plat__ref next;
    int32_t users;
#define PLAT__DECLARE(name, unit) int64_t name;
    PLAT__TUNING_FIELDS(PLAT__DECLARE)
#undef PLAT__DECLARE
    int64_t slide_sine;
    uint64_t hash; /* of the floats */
    plat_tuning tuning;
} plat__rules;

/* A solid ball, copied close to the others while they are pushed apart. */
typedef struct plat__ball {
    plat__fines velocity; /* substeps a tick */
    int64_t mass;
    plat__point start, pushed;      /* its centre after its own move, and how far other balls have pushed it since */
    int32_t radius, bounce, weight; /* weight is its gravity, in substeps a tick squared */
    bool braced;                    /* it touches the level, or is manual */
    bool held, stacked;             /* something holds it up; that is another ball */
    bool heaped;                    /* it leans on a stacked ball, or is leant on */
} plat__ball;

typedef struct plat__pair {
    int32_t lower, upper; /* places in the list of balls */
} plat__pair;

/* The pools up to PLAT__SAVED are in a snapshot. The rest last for a call at most. */
typedef enum plat__pool_name {
    PLAT__BODIES,
    PLAT__SHAPES,
    PLAT__LINKS,
    PLAT__TILES,
    PLAT__TILE_KINDS,
    PLAT__OVERLAPS,
    PLAT__RULES,
    PLAT__BUCKETS,
    PLAT__SAVED,
    PLAT__EVENTS = PLAT__SAVED,
    PLAT__KEYS,
    PLAT__BALLS,
    PLAT__PAIRS,
    PLAT__POOLS
} plat__pool_name;

typedef struct plat__pool {
    plat__ref start, free; /* a free record begins with the next free one */
    int32_t record_size, capacity, used, live;
} plat__pool;

/* The index keeps these apart, so that a search passes over those it has no use for. */
typedef enum plat__family {
    PLAT__STILL,
    PLAT__MOVING,
    PLAT__STILL_SENSORS,
    PLAT__MOVING_SENSORS,
    PLAT__OUTLINES,
    PLAT__BODY_FAMILY,
    PLAT__FAMILIES
} plat__family;

enum { PLAT__LEVELS = 9 };

typedef struct plat__grid {
    int32_t count;                     /* with tile layers */
    uint32_t levels;                   /* a bit for each that has held a node */
    plat__point largest[PLAT__LEVELS]; /* node on each */
} plat__grid;

/* All that a snapshot needs besides the pools' records. */
typedef struct plat__state {
    int64_t gravity;
    uint64_t legs; /* of paths, counted to put sensors in order */
    float gravity_given;
    uint32_t tick, level_version;
    uint32_t families;                 /* a bit for each that has held a node */
    plat__ref layers, movers, orphans; /* lists; orphans are the overlaps of removed bodies */
    int32_t solid_boxes, solid_balls, reporters;
    plat__pool pools[PLAT__SAVED];
    plat__grid grids[PLAT__FAMILIES];
} plat__state;

struct plat_world {
    plat__thing nothing; /* at offset 0, so that the id of no reference reads as 0 */
    plat__state state;
    plat__pool scratch[PLAT__POOLS - PLAT__SAVED];
    plat_world_def def;
    void *allocation;
    int32_t shift;     /* a unit is 2^shift steps */
    int32_t tile, lip; /* steps. A lip between shapes no larger than this is passed over: the one tolerance. */
    int32_t y_sign;    /* -1 with y_up */
    int32_t bucket_bits;
    int32_t fastest;   /* steps: the longest move this tick of anything that is looked for along its path */
    plat__ref turn;    /* the body that is making its own move, or none */
    float step_size;   /* units */
    int64_t clock;     /* a ratio: ticks that are due but not yet run */
    bool ticking;      /* events are made in a tick only, so that the game's array stays as it is in between */
    bool clock_runs;   /* the game keeps time with it, so drawing is blended */
    bool lost_overlap; /* its pool was full. A tick says so, since a plat_move that lost one has not failed. */
    bool told_events_full, told_overlaps_full;
};

static inline void *plat__at(const plat_world *world, plat__ref ref) { return (char *)world + ref; }
static inline plat__ref plat__ref_of(const plat_world *world, const void *record) {
    return record ? (plat__ref)((const char *)record - (const char *)world) : 0;
}

static inline plat__thing *plat__thing_at(const plat_world *world, plat__ref ref) {
    return (plat__thing *)plat__at(world, ref);
}
static inline plat__shape *plat__shape_at(const plat_world *world, plat__ref ref) {
    return (plat__shape *)plat__at(world, ref);
}
static inline plat__body *plat__body_at(const plat_world *world, plat__ref ref) {
    return (plat__body *)plat__at(world, ref);
}
static inline plat__link *plat__link_at(const plat_world *world, plat__ref ref) {
    return (plat__link *)plat__at(world, ref);
}
static inline plat__rules *plat__rules_of(const plat_world *world, const plat__body *body) {
    return (plat__rules *)plat__at(world, body->tuning);
}
static inline int32_t plat__step_of(const plat_world *world, const plat__body *body) {
    return plat__max(world->lip, body->tuning ? (int32_t)plat__rules_of(world, body)->step_height : 0);
}

static inline int64_t plat__conveyed(const plat__body *body) {
    return body->contacts.grounded ? body->ground_conveyor * (PLAT__FINE / 256) : 0;
}

static inline plat_id plat__id_at(const plat_world *world, plat__ref ref) { return plat__thing_at(world, ref)->id; }

static inline void *plat__record(const plat_world *world, plat__pool_name name, int32_t slot) {
    const plat__pool *pool = name < PLAT__SAVED ? &world->state.pools[name] : &world->scratch[name - PLAT__SAVED];
    return plat__at(world, pool->start + slot * pool->record_size);
}

static inline plat__pool *plat__scratch(plat_world *world, plat__pool_name name) {
    return &world->scratch[name - PLAT__SAVED];
}
static inline bool plat__is_body(const plat__thing *thing) { return thing->id & 1; }
static inline bool plat__is_alive(const plat__thing *thing) { return (uint32_t)thing->id != 0; }
static inline bool plat__is_ball(const plat__body *body) { return body->thing.node.form == PLAT__CIRCLE; }
static inline int32_t plat__slot_of(plat_id id) { return (int32_t)((uint32_t)id >> 1) - 1; }

/* Runs the statement after it for each `body`, in slot order. */
#define PLAT__FOR_BODIES(world)                                                                                        \
    for (plat__body *body = (plat__body *)plat__record(world, PLAT__BODIES, 0),                                        \
                    *plat__end = body + (world)->state.pools[PLAT__BODIES].used;                                       \
         body < plat__end; body++)                                                                                     \
        if (plat__is_alive(&body->thing))

/* A zeroed record. The caller has made sure that there is room. Shapes and bodies get their next id. */
static void *plat__take(plat_world *world, plat__pool_name name) {
    plat__pool *pool = &world->state.pools[name];
    const bool reused = pool->free != 0, has_id = name == PLAT__BODIES || name == PLAT__SHAPES;
    PLAT_ASSERT(pool->live < pool->capacity);
    void *record = reused ? plat__at(world, pool->free) : plat__record(world, name, pool->used++);
    const uint64_t generation = reused && has_id ? (((plat__thing *)record)->id >> 32) + 1 : 1;
    const int32_t slot = (plat__ref_of(world, record) - pool->start) / pool->record_size;
    if (reused) pool->free = *(plat__ref *)record;
    pool->live++;
    PLAT_MEMSET(record, 0, (size_t)pool->record_size);
    if (has_id) ((plat__thing *)record)->id = generation << 32 | (uint64_t)(slot + 1) << 1 | (name == PLAT__BODIES);
    return record;
}

static void plat__give_back(plat_world *world, plat__pool_name name, void *record) {
    plat__pool *pool = &world->state.pools[name];
    if (name == PLAT__BODIES || name == PLAT__SHAPES) ((plat__thing *)record)->id &= ~(plat_id)UINT32_MAX;
    *(plat__ref *)record = pool->free;
    pool->free = plat__ref_of(world, record);
    pool->live--;
}

static inline plat__thing *plat__look_up_in(const plat_world *world, plat__pool_name name, plat_id id) {
    const plat__pool *pool = &world->state.pools[name];
    const int32_t slot = plat__slot_of(id);
    if ((uint32_t)slot >= (uint32_t)pool->used) return NULL;
    plat__thing *thing = plat__thing_at(world, pool->start + slot * pool->record_size);
    return thing->id == id ? thing : NULL;
}

static plat__thing *plat__look_up(const plat_world *world, plat_id id) {
    return plat__look_up_in(world, id & 1 ? PLAT__BODIES : PLAT__SHAPES, id);
}

/* How far it has moved in this tick. */
static inline plat__point plat__moved(const plat_world *world, const plat__thing *thing) {
    return thing->moved_in == world->state.tick ? plat__sub(thing->node.box.min, thing->was) : plat__xy(0, 0);
}

static inline void plat__note_move(const plat_world *world, plat__thing *thing) {
    if (thing->moved_in != world->state.tick) thing->moved_in = world->state.tick, thing->was = thing->node.box.min;
}

/* Turns fine travel into whole steps, and carries the rest to the next tick. */
static inline int32_t plat__whole_step(int32_t *remainder, int64_t travel) {
    const int32_t steps = plat__to_steps(travel + *remainder);
    *remainder = (int32_t)(travel + *remainder - steps * PLAT__FINE);
    return steps;
}

static inline plat__point plat__whole_steps(plat__thing *thing, plat__fines travel) {
    return plat__xy(plat__whole_step(&thing->remainder.x, travel.x), plat__whole_step(&thing->remainder.y, travel.y));
}

/* ---- errors ---- */

typedef struct plat__message {
    char text[256];
    size_t length;
} plat__message;

static void plat__put(plat__message *message, char letter) {
    if (message->length + 1 < sizeof message->text) message->text[message->length++] = letter;
}

static void plat__put_letter(plat__message *message, int code) {
    plat__put(message, (char)(code >= ' ' && code <= '~' ? code : '?'));
}

static void plat__put_text(plat__message *message, const char *text) {
    while (*text) plat__put(message, *text++);
}

static void plat__put_whole(plat__message *message, uint64_t number) {
    if (number > 9) plat__put_whole(message, number / 10);
    plat__put(message, (char)('0' + number % 10));
}

/* About six significant digits, and every digit of an int. */
static void plat__put_number(plat__message *message, double number) {
    uint64_t bits, places = 1, exponent = 0;
    PLAT_MEMMOVE(&bits, &number, sizeof bits);
    if ((bits >> 52 & 2047) == 2047) {
        plat__put_text(message, bits << 12 ? "NaN" : bits >> 63 ? "-infinity" : "infinity");
        return;
    }
    if (number < 0) {
        plat__put(message, '-');
        number = -number;
    }
    const bool large = number >= 1e15, small = number > 0 && number < 1e-6;
    for (; large && number >= 9.999995; exponent++) number /= 10;
    for (; small && number < 0.9999995; exponent++) number *= 10;
    while (number > 0 && number * (double)places < 1e5) places *= 10;
    uint64_t digits = (uint64_t)(number * (double)places + 0.5);
    plat__put_whole(message, digits / places);
    if (digits % places) plat__put(message, '.');
    while ((digits %= places) != 0) {
        places /= 10;
        plat__put_whole(message, digits / places);
    }
    if (exponent) {
        plat__put_text(message, large ? "e" : "e-");
        plat__put_whole(message, exponent);
    }
}

/* A public call in progress. It reports its first fault only. */
typedef struct plat__call {
    const plat_world *world;
    const plat_world_def *def; /* whose on_error to tell; may be NULL */
    const char *name;
    bool ok;
} plat__call;

/* The format knows %s, %c, %d (int), %u (uint64_t) and %g (double). Returns false, for the caller to pass on. */
static bool plat__fail(plat__call *call, const char *format, ...) {
    plat__message message = {{0}, 0};
    va_list values;
    if (!call->ok) return false;
    call->ok = false;
    plat__put_text(&message, call->name);
    plat__put_text(&message, ": ");
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%') plat__put(&message, *format);
        else if (*++format == 's') plat__put_text(&message, va_arg(values, const char *));
        else if (*format == 'c') plat__put_letter(&message, va_arg(values, int));
        else if (*format == 'u') plat__put_whole(&message, va_arg(values, uint64_t));
        else plat__put_number(&message, *format == 'd' ? (double)va_arg(values, int) : va_arg(values, double));
    }
    va_end(values);
    if (call->def && call->def->on_error) call->def->on_error(message.text, call->def->user);
#ifdef PLAT__STDIO
    else (void)fprintf(stderr, "%s\n", message.text);
#endif
    return false;
}

static inline plat__call plat__begin(const plat_world *world, const char *name) {
    plat__call call = {world, world ? &world->def : NULL, name, true};
    if (!world) {
        plat__fail(&call, "world is NULL; make one with plat_create");
        call.ok = false;
    }
    return call;
}

static bool plat__has_room(plat__call *call, plat__pool_name name, int64_t wanted, const char *field) {
    if (!call->ok) return false;
    const plat__pool *pool = &call->world->state.pools[name];
    return wanted <= pool->capacity - pool->live ||
           plat__fail(call, "%g more would pass %s, which is %d with %d in use; raise it in plat_world_def",
                      (double)wanted, field, (int)pool->capacity, (int)pool->live);
}

/* ---- back to floats, and events ---- */

static inline plat_vec plat__vec(float x, float y) {
    const plat_vec v = {x, y};
    return v;
}

static inline plat_vec plat__point_out(const plat_world *world, plat__point p) {
    return plat__vec((float)p.x * world->step_size, (float)(p.y * world->y_sign) * world->step_size);
}

static inline plat_vec plat__normal_out(const plat_world *world, plat__point unit) {
    return plat__vec(plat__ratio_to_float(unit.x), plat__ratio_to_float(unit.y * world->y_sign));
}

static float plat__speed_out(const plat_world *world, int64_t speed) {
    return (float)(speed * world->def.tick_rate) * plat__power_of_two(-world->shift - 16);
}

static plat_rect plat__rect_out(const plat_world *world, plat__box box) {
    const plat_vec corner = plat__point_out(world, plat__xy(box.min.x, world->def.y_up ? box.max.y : box.min.y));
    const plat__point size = plat__size(box);
    const plat_rect rect = {corner.x, corner.y, (float)size.x * world->step_size, (float)size.y * world->step_size};
    return rect;
}

static inline uint32_t plat__cell_code(int32_t column, int32_t row) {
    return (uint32_t)(row + 1) << 16 | (uint32_t)(column + 1);
}

static inline plat_cell plat__cell_out(uint32_t code) {
    const plat_cell cell = {(int)(code & 0xffff) - 1, (int)(code >> 16) - 1};
    return cell;
}

/* Adds an event, for the caller to fill in further. NULL if there is no room. */
static plat_event *plat__emit(plat_world *world, plat_event_type type, plat_id body) {
    plat__pool *events = plat__scratch(world, PLAT__EVENTS);
    if (!world->ticking) return NULL;
    if (events->used == events->capacity) {
        plat__call call = plat__begin(world, "plat_step");
        if (!world->told_events_full)
            plat__fail(&call,
                       "more events than max_events, which is %d; raise it in plat_world_def. Enters and exits "
                       "wait for the next tick, and other events are lost",
                       (int)events->capacity);
        world->told_events_full = true;
        return NULL;
    }
    plat_event *event = (plat_event *)plat__record(world, PLAT__EVENTS, events->used++);
    PLAT__CLEAR(*event);
    event->type = type, event->body = body, event->cell = plat__cell_out(0);
    return event;
}

static void plat__emit_contact(plat_world *world, plat_event_type type, const plat__body *body, plat__touch touch,
                               plat__point normal, int64_t speed) {
    plat_event *event = plat__emit(world, type, body->thing.id);
    if (!event) return;
    event->other = plat__id_at(world, touch.owner), event->tag = touch.tag, event->cell = plat__cell_out(touch.cell);
    event->normal = plat__normal_out(world, normal), event->speed = plat__speed_out(world, speed);
}

/* ==== [level] ========================================================================================================
 * Shapes, tiles and the spatial index. Everything after this section sees the level as pieces near a box. */

/* ---- the spatial index ----
 * Grids whose cells grow fourfold from level to level share one hash table. A node sits in one cell, the one that
 * holds its least corner, on the first level whose cells are as large as it is. */

static inline int plat__cell_bits(int level) { return 14 + 2 * level; }

static inline uint32_t plat__grid_cell(int32_t at, int level) {
    return ((uint32_t)at ^ 0x80000000u) >> plat__cell_bits(level);
}

/* The bucket of column 0 in a row of cells. The row's other cells follow it, round the table. */
static inline uint32_t plat__row_bucket(const plat_world *world, int family, int level, uint32_t y) {
    return (y * 0x9e3779b1u + (uint32_t)(family * PLAT__LEVELS + level) * 0x85ebca6bu) >> (32 - world->bucket_bits);
}

static inline plat__ref *plat__bucket(const plat_world *world, uint32_t index) {
    return (plat__ref *)plat__record(world, PLAT__BUCKETS, 0) + (index & ((1u << world->bucket_bits) - 1));
}

static void plat__unindex(plat_world *world, plat__node *node) {
    if (!node->link) return;
    *(plat__ref *)plat__at(world, node->link) = node->next;
    if (node->next) ((plat__node *)plat__at(world, node->next))->link = node->link;
    node->link = 0;
    world->state.grids[node->family].count--;
}

PLAT__RARE void plat__index(plat_world *world, plat__node *node, plat__family family) {
    plat__grid *grid = &world->state.grids[family];
    const plat__point size = plat__size(node->box);
    int level = node->form == PLAT__CIRCLE && family == PLAT__BODY_FAMILY ? 0 : 1; /* only balls crowd so closely */
    while (level + 1 < PLAT__LEVELS && plat__span(size) > 1 << plat__cell_bits(level)) level++;
    plat__unindex(world, node);
    const uint32_t row = plat__row_bucket(world, (int)family, level, plat__grid_cell(node->box.min.y, level));
    plat__ref *head = plat__bucket(world, row + plat__grid_cell(node->box.min.x, level));
    node->family = (uint8_t)family, node->level = (uint8_t)level;
    node->next = *head, node->link = plat__ref_of(world, head);
    if (*head) ((plat__node *)plat__at(world, *head))->link = plat__ref_of(world, &node->next);
    *head = plat__ref_of(world, node);
    grid->count++, grid->levels |= 1u << level, world->state.families |= 1u << family;
    grid->largest[level] = plat__box_of(grid->largest[level], size).max;
}

/* After a node has moved from this corner. Most moves stay in their cell. */
static inline void plat__reindex(plat_world *world, plat__node *node, plat__point from) {
    const uint32_t changed =
        ((uint32_t)from.x ^ (uint32_t)node->box.min.x) | ((uint32_t)from.y ^ (uint32_t)node->box.min.y);
    if (changed >> plat__cell_bits(node->level) && node->link) plat__index(world, node, (plat__family)node->family);
}

/* ---- pieces ---- */

/* A shape, a body, a tile, or one edge of a long outline. */
typedef struct plat__piece {
    plat__box box;
    const plat__thing *owner;
    const plat__surface *surface;
    const plat__tile_kind *kind; /* of a tile */
    const plat__link *edges;     /* of an outline; NULL for boxes, circles and preset tiles */
    uint32_t cell;
    uint8_t form, flip;
    bool two_sided;
} plat__piece;

enum { PLAT__KIND_BITS = 13, PLAT__CIRCLE_SIDES = 32 }; /* a cell holds three flip bits over 1 + its kind's index */

/* The corners of each plat_tile_shape, in halves of a cell. A triangle repeats its last one. */
static const uint8_t plat__tile_corners[7][4][2] = {{{0, 0}, {2, 0}, {2, 2}, {0, 2}}, {{0, 1}, {2, 1}, {2, 2}, {0, 2}},
                                                    {{0, 2}, {2, 0}, {2, 2}, {2, 2}}, {{0, 2}, {2, 1}, {2, 2}, {2, 2}},
                                                    {{0, 1}, {2, 0}, {2, 2}, {0, 2}}, {{0, 2}, {1, 0}, {2, 0}, {2, 2}},
                                                    {{1, 2}, {2, 0}, {2, 2}, {2, 2}}};

static plat__point plat__flipped(plat__point p, unsigned flip) {
    if (flip & 1) p = plat__xy(p.y, p.x);
    return plat__xy(flip & 4 ? PLAT__ONE - p.x : p.x, flip & 2 ? PLAT__ONE - p.y : p.y);
}

/* From ratios of the cell to steps. Each is measured from the nearer side, so that flips are exact. */
static plat__point plat__in_cell(const plat__piece *tile, plat__point p) {
    const plat__box box = tile->box;
    const plat__point size = plat__size(box);
    p = plat__flipped(plat__flipped(p, tile->kind->flip), tile->flip);
    const bool x_flipped = (tile->flip ^ tile->kind->flip) & 4;
    const int64_t x = 2 * (int64_t)p.x + x_flipped > PLAT__ONE ? box.max.x - plat__scale(size.x, PLAT__ONE - p.x)
                                                               : box.min.x + plat__scale(size.x, p.x);
    return plat__xy(x, box.min.y + plat__scale(size.y, p.y));
}

/* A corner of the polygon round a circle, rounded outward. Its top, bottom and sides are flat. */
static plat__point plat__circle_corner(plat__box box, int32_t index) {
    static const int32_t reach[8] = {16777216, 16132477, 14867776, 13031715, 10694852, 7946992, 4893734, 1652412};
    const int64_t radius = plat__radius(box);
    plat__point p = plat__xy(plat__divide_up(radius * reach[index % 8], PLAT__ONE),
                             plat__divide_up(radius * reach[7 - index % 8], PLAT__ONE));
    for (int32_t quarter = index / 8 % 4; quarter; quarter--) p = plat__xy(-p.y, p.x);
    return plat__add(plat__center(box), p);
}

static plat__point plat__corner(const plat__piece *piece, int32_t index) {
    if (piece->form == PLAT__CIRCLE) return plat__circle_corner(piece->box, index);
    const uint8_t *half = plat__tile_corners[piece->form == PLAT__BOX ? 0 : piece->kind->shape][index % 4];
    if (piece->form == PLAT__BOX)
        return plat__xy(half[0] ? piece->box.max.x : piece->box.min.x, half[1] ? piece->box.max.y : piece->box.min.y);
    return plat__xy(half[0] * PLAT__ONE / 2, half[1] * PLAT__ONE / 2);
}

/* Gives a piece's edges one by one. Start with *cursor at 0. */
static bool plat__next_edge(const plat_world *world, const plat__piece *piece, int32_t *cursor, plat__edge *edge) {
    do {
        if (piece->edges) {
            if (*cursor < 0) return false;
            const plat__link *link = *cursor ? plat__link_at(world, *cursor) : piece->edges;
            *edge = link->edge;
            *cursor = link->next && piece->form != PLAT__EDGE ? link->next : -1;
        } else {
            if (*cursor == (piece->form == PLAT__CIRCLE ? PLAT__CIRCLE_SIDES : 4)) return false;
            *edge = plat__edge_of(plat__corner(piece, *cursor), plat__corner(piece, *cursor + 1));
            ++*cursor;
        }
        if (piece->kind && piece->form != PLAT__BOX) {
            const unsigned flips = piece->flip ^ piece->kind->flip; /* an odd number of them turns the winding */
            const plat__point a = plat__in_cell(piece, edge->a), b = plat__in_cell(piece, edge->b);
            *edge = (flips ^ flips >> 1 ^ flips >> 2) & 1 ? plat__edge_of(b, a) : plat__edge_of(a, b);
        }
    } while (plat__same(edge->a, edge->b));
    return true;
}

#define PLAT__FOR_EDGES(world, piece, edge)                                                                            \
    for (int32_t plat__cursor = 0; plat__next_edge(world, piece, &plat__cursor, &(edge));)

static inline plat__piece plat__piece_of(const plat_world *world, const plat__node *node) {
    const plat__link *link = node->form == PLAT__EDGE ? (const plat__link *)node : NULL;
    const plat__thing *owner = link ? plat__thing_at(world, link->owner) : (const plat__thing *)node;
    plat__piece piece = {
        node->box, owner, &owner->surface, NULL, link, 0, node->form, 0, owner->node.form == PLAT__POLYLINE};
    if (node->form == PLAT__POLYGON || node->form == PLAT__POLYLINE)
        piece.edges = plat__link_at(world, ((const plat__shape *)owner)->edges);
    return piece;
}

static inline plat__touch plat__touch_of(const plat_world *world, const plat__piece *piece) {
    const plat__touch touch = {plat__ref_of(world, piece->owner), piece->surface->tag, piece->cell};
    return touch;
}

/* A polygon or polyline whose edges are pieces of their own. It is visited only to ask what lies inside it. */
static inline bool plat__is_whole_outline(const plat__piece *piece) {
    return piece->edges && !piece->cell && piece->form != PLAT__EDGE && piece->surface->kind != PLAT_SENSOR;
}

static inline bool plat__is_one_way(const plat__surface *surface) {
    return surface->kind == PLAT_ONE_WAY || surface->kind == PLAT_LADDER;
}

static inline bool plat__blocks(const plat__surface *surface) {
    return surface->kind == PLAT_SOLID || plat__is_one_way(surface);
}

/* ---- tiles ---- */

/* Steps from a layer's side to the line before this cell, to nearest, so that a cell size off the grid never drifts. */
static inline int32_t plat__line_before(int32_t index, int64_t cell_size) {
    return (int32_t)((uint64_t)(index * cell_size + PLAT__FINE / 2) / PLAT__FINE);
}

/* The inverse: the cell that holds this offset, or the nearest one. */
static inline int32_t plat__cell_at(int64_t offset, int64_t cell_size, int32_t count) {
    if (offset <= 0) return 0;
    return (int32_t)plat__clamp((offset * PLAT__FINE + PLAT__FINE / 2 - 1) / cell_size, 0, count - 1);
}

static inline plat__point plat__cell_of(const plat__shape *layer, plat__point p) {
    const plat__point origin = layer->thing.node.box.min;
    return plat__xy(plat__cell_at((int64_t)p.x - origin.x, layer->cell_size.x, layer->columns),
                    plat__cell_at((int64_t)p.y - origin.y, layer->cell_size.y, layer->rows));
}

static inline plat__point plat__cell_corner(const plat__shape *layer, int32_t column, int32_t row) {
    return plat__add(layer->thing.node.box.min, plat__xy(plat__line_before(column, layer->cell_size.x),
                                                         plat__line_before(row, layer->cell_size.y)));
}

static inline plat__box plat__cell_box(const plat__shape *layer, int32_t column, int32_t row) {
    const plat__box box = {plat__cell_corner(layer, column, row), plat__cell_corner(layer, column + 1, row + 1)};
    return box;
}

static inline uint16_t *plat__tile_row(const plat_world *world, const plat__shape *layer, int32_t row) {
    return (uint16_t *)plat__record(world, PLAT__TILES, layer->first_tile + row * layer->columns);
}

static inline plat__tile_kind *plat__kind_of(const plat_world *world, const plat__shape *layer, uint16_t tile) {
    return (plat__tile_kind *)plat__record(world, PLAT__TILE_KINDS, layer->first_kind) +
           ((tile & ((1 << PLAT__KIND_BITS) - 1)) - 1);
}

static inline plat__piece plat__tile_piece(const plat_world *world, const plat__shape *layer, int32_t column,
                                           int32_t row, uint16_t tile) {
    const plat__tile_kind *kind = plat__kind_of(world, layer, tile);
    const plat__form form = kind->polyline ? PLAT__POLYLINE : kind->edges || kind->shape ? PLAT__POLYGON : PLAT__BOX;
    const plat__piece piece = {plat__cell_box(layer, column, row),
                               &layer->thing,
                               &kind->surface,
                               kind,
                               kind->edges ? plat__link_at(world, kind->edges) : NULL,
                               plat__cell_code(column, row),
                               (uint8_t)form,
                               (uint8_t)(tile >> PLAT__KIND_BITS),
                               kind->polyline};
    return piece;
}

/* Ladder tiles in a column are one ladder, with one top. */
static bool plat__has_top(const plat_world *world, const plat__piece *piece) {
    if (!piece->cell || piece->surface->kind != PLAT_LADDER) return true;
    const plat__shape *layer = (const plat__shape *)piece->owner;
    const plat_cell cell = plat__cell_out(piece->cell);
    const uint16_t above = cell.row ? plat__tile_row(world, layer, cell.row - 1)[cell.column] : (uint16_t)0;
    return !above || plat__kind_of(world, layer, above)->surface.kind != PLAT_LADDER;
}

/* ---- searching ---- */

enum {
    PLAT__IN_TILES = 1 << PLAT__FAMILIES,
    PLAT__IN_STILL = 1 << PLAT__STILL | PLAT__IN_TILES,
    PLAT__IN_MOVING = 1 << PLAT__MOVING | PLAT__IN_TILES,
    PLAT__IN_LEVEL = PLAT__IN_STILL | PLAT__IN_MOVING,
    PLAT__IN_SENSORS = 1 << PLAT__STILL_SENSORS | 1 << PLAT__MOVING_SENSORS | PLAT__IN_TILES,
    PLAT__IN_OUTLINES = 1 << PLAT__OUTLINES, /* whole polygons and polylines, whose edges are in the level */
    PLAT__IN_BODIES = 1 << PLAT__BODY_FAMILY,
    PLAT__BLOCKERS = PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS | PLAT_FIND_LADDERS
};

typedef void plat__visitor(void *context, const plat__piece *piece);

/* Which pieces to visit. The order of the visits is arbitrary, so no result may depend on it. */
typedef struct plat__search {
    const plat_world *world;
    unsigned places, kinds; /* PLAT__IN_* and PLAT_FIND_* */
    uint32_t mask;          /* for shapes and tiles; a visitor judges bodies itself */
    plat__visitor *visit;
    void *context;
} plat__search;

static inline void plat__offer(const plat__search *search, const plat__piece *piece) {
    const plat__surface *surface = piece->surface;
    if (search->kinds >> surface->kind & 1 && (surface->layers & search->mask || surface->kind == PLAT__BODY_KIND))
        search->visit(search->context, piece);
}

static inline bool plat__searches_layer(const plat__search *search, const plat__shape *layer) {
    const unsigned places =
        1u << PLAT__STILL | 1u << PLAT__STILL_SENSORS; /* each moving family follows its still one */
    return search->kinds & layer->kind_bits && search->places & places << layer->mover;
}

PLAT__RARE void plat__offer_tile(const plat__search *search, const plat__shape *layer, int32_t column, int32_t row,
                                 uint16_t tile) {
    const plat__piece piece = plat__tile_piece(search->world, layer, column, row, tile);
    plat__offer(search, &piece);
}

static void plat__search_layer(const plat__search *search, const plat__shape *layer, plat__box area) {
    const plat__point first = plat__cell_of(layer, plat__sub(area.min, plat__xy(1, 1)));
    const plat__point last = plat__cell_of(layer, area.max);
    const uint16_t *tiles = plat__tile_row(search->world, layer, first.y);
    for (int32_t row = first.y; row <= last.y; row++, tiles += layer->columns) {
        for (int32_t column = first.x; column <= last.x; column++) {
            if (tiles[column]) plat__offer_tile(search, layer, column, row, tiles[column]);
        }
    }
}

static void plat__search_grid(const plat__search *search, int family, int level, plat__box area) {
    const plat_world *world = search->world;
    const plat__point largest = world->state.grids[family].largest[level];
    const uint32_t left = plat__grid_cell(plat__max(area.min.x, largest.x - PLAT__LIMIT) - largest.x, level);
    const uint32_t top = plat__grid_cell(plat__max(area.min.y, largest.y - PLAT__LIMIT) - largest.y, level);
    const uint32_t right = plat__grid_cell(area.max.x, level), bottom = plat__grid_cell(area.max.y, level);
    /* If the area has more cells than the table has buckets, one row as long as the table covers it. */
    const uint32_t buckets = 1u << world->bucket_bits;
    const bool all = (uint64_t)(right - left + 1) * (bottom - top + 1) > buckets;
    const uint32_t last_x = all ? left + buckets - 1 : right, last_y = all ? top : bottom;
    for (uint32_t y = top; y <= last_y; y++) {
        const uint32_t row = plat__row_bucket(world, family, level, y);
        for (uint32_t x = left; x <= last_x; x++) {
            for (plat__ref ref = *plat__bucket(world, row + x); ref;) {
                const plat__node *node = (const plat__node *)plat__at(world, ref);
                ref = node->next;
                if (!plat__touches(node->box, area) || node->family != family || node->level != level) continue;
                if (!all &&
                    (plat__grid_cell(node->box.min.x, level) != x || plat__grid_cell(node->box.min.y, level) != y))
                    continue;
                const plat__piece piece = plat__piece_of(world, node);
                plat__offer(search, &piece);
            }
        }
    }
}

/* Visits, once each, the pieces whose bounds touch the area. */
static void plat__search_area(const plat__search *search, plat__box area) {
    const plat__state *state = &search->world->state;
    for (plat__ref ref = search->places & PLAT__IN_TILES ? state->layers : 0; ref;) {
        const plat__shape *layer = plat__shape_at(search->world, ref);
        if (plat__searches_layer(search, layer) && plat__touches(layer->thing.node.box, area))
            plat__search_layer(search, layer, area);
        ref = layer->next_layer;
    }
    const uint32_t families = search->places & state->families;
    for (int family = 0; families >> family; family++) {
        const uint32_t levels = families >> family & 1 && state->grids[family].count ? state->grids[family].levels : 0;
        for (int level = 0; levels >> level; level++)
            if (levels >> level & 1) plat__search_grid(search, family, level, area);
    }
}

/* Searches along a straight path a stretch at a time, until it has passed *until. A piece may be visited again. */
static void plat__search_path(const plat__search *search, plat__box box, plat__point delta, const plat__moment *until) {
    const int32_t stretch = plat__max(8 * search->world->tile, plat__span(plat__size(box)));
    PLAT_ASSERT(stretch > 0);
    const int64_t stretches = plat__clamp(plat__span(delta) / stretch, 0, 4095) + 1;
    for (int64_t i = 0; i < stretches && plat__compare_moments(plat__moment_of(i, stretches), *until) <= 0; i++) {
        const plat__box from = plat__shifted(box, plat__xy(delta.x * i / stretches, delta.y * i / stretches));
        const plat__box to = plat__shifted(box, plat__xy(delta.x * (i + 1) / stretches, delta.y * (i + 1) / stretches));
        plat__search_area(search, plat__grown(plat__hull(from, to), 1));
    }
}

/* ---- changing shapes ---- */

/* Puts a shape into the index (by +1) or takes it out (by -1). Change its kind or make it a mover only while out. */
static void plat__register(plat_world *world, plat__shape *shape, int32_t by) {
    plat__node *node = &shape->thing.node;
    const plat__family solids = shape->mover ? PLAT__MOVING : PLAT__STILL;
    const plat__family sensors = shape->mover ? PLAT__MOVING_SENSORS : PLAT__STILL_SENSORS;
    const bool sensor = shape->thing.surface.kind == PLAT_SENSOR;
    if (!sensor && !shape->mover) world->state.level_version++;
    if (node->form == PLAT__LAYER) {
        world->state.grids[solids].count += by;
        if (shape->kind_bits & PLAT_FIND_SENSORS) world->state.grids[sensors].count += by;
        return;
    }
    if (by < 0) plat__unindex(world, node);
    else plat__index(world, node, sensor ? sensors : shape->edges ? PLAT__OUTLINES : solids);
    for (plat__ref ref = sensor ? 0 : shape->edges; ref; ref = plat__link_at(world, ref)->next) {
        if (by < 0) plat__unindex(world, &plat__link_at(world, ref)->node);
        else plat__index(world, &plat__link_at(world, ref)->node, solids);
    }
}

static inline void plat__shift_node(plat_world *world, plat__node *node, plat__point by) {
    const plat__point from = node->box.min;
    node->box = plat__shifted(node->box, by);
    plat__reindex(world, node, from);
}

static void plat__shift_shape(plat_world *world, plat__shape *shape, plat__point by) {
    plat__shift_node(world, &shape->thing.node, by);
    for (plat__ref ref = shape->edges; ref; ref = plat__link_at(world, ref)->next) {
        plat__link *link = plat__link_at(world, ref);
        link->edge = plat__edge_of(plat__add(link->edge.a, by), plat__add(link->edge.b, by));
        plat__shift_node(world, &link->node, by);
    }
    if (!shape->mover && shape->thing.surface.kind != PLAT_SENSOR) world->state.level_version++;
}

static void plat__make_mover(plat_world *world, plat__shape *shape) {
    if (shape->mover) return;
    plat__register(world, shape, -1);
    shape->mover = true;
    shape->next_mover = world->state.movers, world->state.movers = plat__ref_of(world, shape);
    plat__register(world, shape, 1);
}

static void plat__free_edges(plat_world *world, plat__ref ref) {
    while (ref) {
        plat__link *link = plat__link_at(world, ref);
        ref = link->next;
        plat__give_back(world, PLAT__LINKS, link);
    }
}

/* Tiles and their kinds lie in runs, so their pools close up behind a removed one. */
static void plat__cut_run(plat_world *world, plat__pool_name name, int32_t first, int32_t count) {
    plat__pool *pool = &world->state.pools[name];
    pool->live = pool->used -= count;
    PLAT_MEMMOVE(plat__record(world, name, first), plat__record(world, name, first + count),
                 (size_t)(pool->used - first) * (size_t)pool->record_size);
}

static void plat__remove_layer(plat_world *world, plat__shape *layer) {
    for (int32_t i = 1; i <= layer->kind_count; i++)
        plat__free_edges(world, plat__kind_of(world, layer, (uint16_t)i)->edges);
    plat__cut_run(world, PLAT__TILES, layer->first_tile, layer->columns * layer->rows);
    plat__cut_run(world, PLAT__TILE_KINDS, layer->first_kind, layer->kind_count);
    plat__ref *link = &world->state.layers; /* newest first, so those before it lie after it in the pools */
    for (plat__shape *newer; (newer = plat__shape_at(world, *link)) != layer; link = &newer->next_layer)
        newer->first_tile -= layer->columns * layer->rows, newer->first_kind -= layer->kind_count;
    *link = layer->next_layer;
}

static void plat__remove_shape(plat_world *world, plat__shape *shape) {
    plat__register(world, shape, -1);
    plat__free_edges(world, shape->edges);
    if (shape->thing.node.form == PLAT__LAYER) plat__remove_layer(world, shape);
    if (shape->mover) {
        plat__ref *link = &world->state.movers;
        while (plat__shape_at(world, *link) != shape) link = &plat__shape_at(world, *link)->next_mover;
        *link = shape->next_mover;
    }
    plat__give_back(world, PLAT__SHAPES, shape);
}

/* ==== [queries] ======================================================================================================
 * Questions about the level: what is at a place, and what is in the way. */

/* ---- one piece ---- */

/* 1 inside, 0 on the boundary, -1 outside. An outline is judged by how often it crosses the row to the point's right.
 */
static int plat__contains(const plat_world *world, const plat__piece *piece, plat__point p) {
    const plat__box dot = {p, p};
    if (!plat__touches(piece->box, dot)) return -1;
    if (piece->form == PLAT__BOX) return plat__overlaps(piece->box, dot);
    if (piece->form == PLAT__CIRCLE) {
        const plat__point to = plat__sub(p, plat__center(piece->box)), radius = {plat__radius(piece->box), 0};
        return plat__sign(plat__dot(radius, radius) - plat__dot(to, to));
    }
    bool inside = false;
    plat__edge edge;
    PLAT__FOR_EDGES (world, piece, edge) {
        const int64_t side = plat__side_of(edge, p);
        if (!side && plat__is_abreast(edge, p)) return 0;
        if ((edge.a.y > p.y) != (edge.b.y > p.y) && (side < 0) == (edge.b.y > edge.a.y)) inside = !inside;
    }
    return inside && piece->form == PLAT__POLYGON ? 1 : -1;
}

/* Whether an edge shows its front to something, turning a polyline's round if need be. `side` is above 0 when that
 * thing is in front. A one-way has only the edges that face up. */
static inline bool plat__faces(const plat__piece *piece, plat__edge *edge, int64_t side, bool one_way) {
    if (piece->two_sided && (side < 0 || (!side && edge->b.x < edge->a.x))) *edge = plat__edge_of(edge->b, edge->a);
    else if (side < 0) return false;
    return !one_way || edge->b.x > edge->a.x;
}

/* Steps from a piece to a point outside it, and the way from the one to the other. */
static int64_t plat__distance_to(const plat_world *world, const plat__piece *piece, plat__point p, bool one_way,
                                 plat__point *outward) {
    int64_t least = PLAT__HUGE;
    plat__edge edge;
    *outward = plat__sub(p, plat__center(piece->box));
    if (piece->form == PLAT__CIRCLE)
        return one_way && outward->y >= 0 ? least : plat__length(outward->x, outward->y) - plat__radius(piece->box);
    PLAT__FOR_EDGES (world, piece, edge) {
        plat__point way;
        if (!plat__faces(piece, &edge, plat__side_of(edge, p), one_way)) continue;
        const int64_t distance = plat__distance_from(edge, p, &way);
        if (distance < least || (distance == least && plat__unit(way).y < plat__unit(*outward).y))
            least = distance, *outward = way;
    }
    return least;
}

static const plat__impact plat__no_impact = {{2, 1}, {0, 0}, {{0, 0}, {0, 0}}, false};

static inline bool plat__keep_sooner(plat__impact *best, const plat__impact *impact) {
    const bool sooner = plat__is_sooner(impact, best);
    if (sooner) *best = *impact;
    return sooner;
}

/* Below 0 if a counts before b: the sooner, then the more head-on, then the higher. The order of edges does not mirror.
 */
static int plat__compare_throws(const plat__throw *thrown, const plat__impact *a, const plat__impact *b) {
    const int order = plat__is_sooner(b, a) - plat__is_sooner(a, b);
    if (order) return order;
    const plat__point apart = plat__sub(plat__unit(a->outward), plat__unit(b->outward));
    const int64_t head_on = plat__dot(apart, thrown->heading);
    return plat__sign(head_on ? head_on : apart.y);
}

static inline bool plat__keep_struck(const plat__throw *thrown, plat__impact *best, const plat__impact *impact) {
    const bool first = plat__compare_throws(thrown, impact, best) < 0;
    if (first) *best = *impact;
    return first;
}

/* Throws a circle at a piece. It passes what it is moving out of. Returns whether it improved on *best. */
static bool plat__throw_at(const plat_world *world, const plat__piece *piece, const plat__throw *thrown, bool one_way,
                           plat__impact *best) {
    plat__impact impact;
    plat__point unused;
    plat__edge edge;
    bool met = false;
    if (one_way && plat__distance_to(world, piece, thrown->from, true, &unused) < thrown->radius - 2 * thrown->slack)
        return false;
    if (piece->form == PLAT__CIRCLE)
        return plat__circle_meets_circle(thrown, plat__center(piece->box), plat__radius(piece->box), &impact) &&
               (!one_way || impact.outward.y < 0) && plat__keep_sooner(best, &impact);
    PLAT__FOR_EDGES (world, piece, edge) {
        if (!plat__faces(piece, &edge, plat__side_of(edge, thrown->from), one_way)) continue;
        if (plat__circle_meets_face(thrown, edge, &impact)) met |= plat__keep_struck(thrown, best, &impact);
        for (int end = 0; end < 2; end++)
            if (plat__circle_meets_circle(thrown, end ? edge.b : edge.a, 0, &impact) &&
                (!one_way || impact.outward.y < 0))
                met |= plat__keep_struck(thrown, best, &impact);
    }
    return met;
}

/* Casts the circle in a box at a piece, to find an overlap on the way or at the start. */
static bool plat__cast_circle(const plat_world *world, const plat__piece *piece, plat__box box, plat__point delta,
                              plat__impact *best) {
    const plat__throw thrown = plat__throw_of(plat__center(box), delta, plat__radius(box), 0);
    const plat__impact inside = {{0, 1}, {0, 0}, piece->box, false};
    plat__point unused;
    if (plat__contains(world, piece, thrown.from) >= 0 ||
        plat__distance_to(world, piece, thrown.from, false, &unused) < thrown.radius)
        return plat__keep_sooner(best, &inside);
    return plat__throw_at(world, piece, &thrown, false, best);
}

/* The same for a box. A circle that blocks boxes is the polygon round it; any other is true. */
static bool plat__cast_box(const plat_world *world, const plat__piece *piece, plat__box box, plat__point delta,
                           bool one_way, plat__impact *best) {
    plat__impact impact = {{0, 1}, {0, 0}, piece->box, false};
    plat__edge edge;
    bool met = false;
    if (piece->form == PLAT__CIRCLE && !plat__blocks(piece->surface)) {
        plat__piece target = *piece; /* seen from the box, it is the circle that moves */
        target.form = PLAT__BOX, target.box = box;
        impact = plat__no_impact;
        if (!plat__cast_circle(world, &target, piece->box, plat__times(delta, -1), &impact)) return false;
        impact.outward = plat__times(impact.outward, -1);
        const plat__point at =
            plat__add(plat__center(piece->box), plat__part(plat__unit(impact.outward), plat__radius(piece->box)));
        impact.place = plat__box_of(at, at);
        return plat__keep_sooner(best, &impact);
    }
    if (!one_way && piece->form == PLAT__BOX)
        return plat__box_meets(box, delta, piece->box, NULL, &impact) && plat__keep_sooner(best, &impact);
    if (!one_way && plat__contains(world, piece, plat__center(box)) > 0) return plat__keep_sooner(best, &impact);
    PLAT__FOR_EDGES (world, piece, edge) {
        if (one_way && !plat__faces(piece, &edge, -plat__dot(delta, plat__outward(edge)), true)) continue;
        if (plat__box_meets(box, delta, plat__box_of(edge.a, edge.b), &edge, &impact) &&
            (!one_way || impact.outward.y < 0))
            met |= plat__keep_sooner(best, &impact);
    }
    return met;
}

static bool plat__cast_body(const plat_world *world, const plat__piece *piece, const plat__body *body, plat__box box,
                            plat__point delta, plat__impact *impact) {
    *impact = plat__no_impact;
    return plat__is_ball(body) ? plat__cast_circle(world, piece, box, delta, impact)
                               : plat__cast_box(world, piece, box, delta, false, impact);
}

/* ---- the sweep ---- */

/* What a sweep met. */
typedef struct plat__contact {
    const plat__thing *owner; /* NULL: nothing */
    const plat__surface *surface;
    plat__edge edge; /* a single point if the box's face met a tip */
    uint32_t cell;
    int32_t gap; /* steps that the box can go */
} plat__contact;

static const plat__contact plat__no_contact = {NULL, NULL, {{0, 0}, {0, 0}}, 0, 0};

enum { PLAT__NEAR_PIECES = 12 };

/* One move of one body, with what it may pass. A rehearsal moves a copy and changes nothing else. */
typedef struct plat__trip {
    const plat_world *world;
    plat_world *live; /* NULL in a rehearsal */
    plat__body *body;
    const plat__thing *only;            /* if set, nothing else is in its way */
    plat__box bounds;                   /* it stays within these */
    plat__box committed;                /* its box when the index and the sensors last heard of it */
    plat__contact stop_x, stop_y, skid; /* what ended each axis, and the last steep edge that it slid down */
    int32_t margin, depth;              /* steps to look ahead; bodies that pushed or carried this one */
    bool follows;                       /* it keeps to the ground */
    bool forced, rigid;                 /* it pushes any body; it is never turned aside */
    bool past_movers, past_riders, past_droppable;
    bool blocked_x, blocked_y, rose;
    int near_count; /* pieces kept from the last search; more than fit means that each sweep searches anew */
    plat__box near_area;
    plat__piece near_pieces[PLAT__NEAR_PIECES];
} plat__trip;

static inline void plat__forget_near(plat__trip *trip) {
    trip->near_area.min = plat__xy(INT32_MAX, INT32_MAX), trip->near_area.max = plat__xy(0, 0);
}

static void plat__rehearse(plat__trip *trip, const plat_world *world, plat__body *body) {
    PLAT_MEMSET(trip, 0, offsetof(plat__trip, near_area));
    trip->world = world, trip->body = body;
    trip->bounds = plat__range(), trip->committed = body->thing.node.box;
    trip->margin = 1;
    plat__forget_near(trip);
}

static inline bool plat__collide(const plat__body *a, const plat__body *b) {
    return (a->solid && b->mask & a->thing.surface.layers) || (b->solid && a->mask & b->thing.surface.layers);
}

static inline bool plat__rides(const plat_world *world, const plat__body *rider, const plat__body *body) {
    return plat__id_at(world, rider->contacts.ground.owner) == body->thing.id && rider->contacts.grounded &&
           rider->down == body->down && !rider->busy && !plat__is_ball(rider);
}

static inline bool plat__is_in_way(const plat__trip *trip, const plat__piece *piece) {
    const plat__body *body = trip->body;
    if (trip->only && piece->owner != trip->only) return false;
    if (piece->surface->kind == PLAT__BODY_KIND) {
        const plat__body *other = (const plat__body *)piece->owner;
        if (other->thing.id == body->thing.id || plat__is_ball(other) || !plat__collide(body, other)) return false;
        return plat__is_ball(body) ? other->solid : !(trip->past_riders && plat__rides(trip->world, other, body));
    }
    if (trip->past_movers && !plat__is_zero(plat__moved(trip->world, piece->owner))) return false;
    if (piece->surface->kind == PLAT_SOLID) return true;
    if ((trip->past_droppable || body->climbing) && !piece->surface->no_drop) return false;
    return piece->surface->kind == PLAT_ONE_WAY || (!body->climbing && plat__has_top(trip->world, piece));
}

static inline plat__search plat__search_for(const plat_world *world, const plat__body *body, plat__visitor *visit,
                                            void *context) {
    const bool bodies = world->state.solid_boxes || (body->solid && !plat__is_ball(body));
    const plat__search search = {world,
                                 PLAT__IN_LEVEL | (bodies ? (unsigned)PLAT__IN_BODIES : 0u),
                                 PLAT__BLOCKERS | PLAT_FIND_BODIES,
                                 body->mask,
                                 visit,
                                 context};
    return search;
}

static void plat__keep_near(void *context, const plat__piece *piece) {
    plat__trip *trip = (plat__trip *)context;
    if (trip->near_count < PLAT__NEAR_PIECES) trip->near_pieces[trip->near_count] = *piece;
    trip->near_count++;
}

PLAT__RARE void plat__gather_near(plat__trip *trip, plat__box area) {
    const plat__search search = plat__search_for(trip->world, trip->body, plat__keep_near, trip);
    trip->near_area = plat__grown(plat__hull(area, trip->body->thing.node.box), trip->margin), trip->near_count = 0;
    plat__search_area(&search, trip->near_area);
}

/* A move makes many short sweeps in one place, so they share one search. */
PLAT__HOT void plat__search_near(plat__trip *trip, plat__box area, plat__visitor *visit, void *context) {
    if (!plat__holds(trip->near_area, area)) plat__gather_near(trip, area);
    if (trip->near_count > PLAT__NEAR_PIECES) {
        const plat__search search = plat__search_for(trip->world, trip->body, visit, context);
        plat__search_area(&search, area);
        return;
    }
    for (int i = 0; i < trip->near_count; i++)
        if (plat__touches(trip->near_pieces[i].box, area)) visit(context, &trip->near_pieces[i]);
}

typedef struct plat__sweeping {
    const plat__trip *trip;
    plat__point way;
    plat__contact best;
} plat__sweeping;

static inline plat__box plat__turned_box(const plat__sweeping *sweep) {
    return plat__turn_box(sweep->trip->body->thing.node.box, sweep->way);
}

/* Quarter steps from the middle of the box's face to a contact. The middle leans the way the body is heading. */
static int64_t plat__off_middle(const plat__sweeping *sweep, const plat__contact *contact) {
    const plat__body *body = sweep->trip->body;
    const plat__box edge = plat__turn_box(plat__box_of(contact->edge.a, contact->edge.b), sweep->way);
    const plat__box box = plat__turned_box(sweep);
    const int64_t middle = 2 * ((int64_t)box.min.y + box.max.y) + (sweep->way.x ? body->down : body->heading);
    return plat__abs(middle - plat__clamp(middle, 4 * (int64_t)edge.min.y, 4 * (int64_t)edge.max.y));
}

/* Of two cells in one layer, the one nearer to the body's middle. Their order in the layer would not mirror. */
static bool plat__is_nearer_cell(const plat__body *body, const plat__thing *layer, uint32_t a, uint32_t b) {
    const plat__box box = body->thing.node.box;
    const plat_cell first = plat__cell_out(a), second = plat__cell_out(b);
    if (first.row != second.row || a == b) return a < b;
    const plat__shape *tiles = (const plat__shape *)layer;
    const int64_t between = (int64_t)plat__cell_corner(tiles, plat__min(first.column, second.column), 0).x +
                            plat__cell_corner(tiles, plat__max(first.column, second.column) + 1, 0).x;
    return (2 * ((int64_t)box.min.x + box.max.x) + body->heading < 2 * between) == (a < b);
}

/* Which of two contacts at the same gap counts. Ids come last, because they do not mirror. */
static bool plat__counts_first(const plat__sweeping *sweep, const plat__contact *a, const plat__contact *b) {
    const plat__point p = plat__turn(plat__run_of(a->edge), sweep->way);
    const plat__point q = plat__turn(plat__run_of(b->edge), sweep->way);
    int64_t order =
        plat__abs(p.x) * (q.x ? plat__abs(q.y) : 1) - plat__abs(q.x) * (p.x ? plat__abs(p.y) : 1); /* head-on */
    if (!order && sweep->way.x) { /* a wall before a crate, and a crate before the one on top of it */
        order = plat__is_body(a->owner) - plat__is_body(b->owner);
        if (!order && plat__is_body(a->owner))
            order = ((int64_t)b->owner->node.box.max.y - a->owner->node.box.max.y) * sweep->trip->body->down;
    }
    if (!order) order = plat__off_middle(sweep, a) - plat__off_middle(sweep, b);
    if (!order) order = !p.y - !q.y; /* an edge before a tip */
    if (order) return order < 0;
    if (a->owner != b->owner) return a->owner->id < b->owner->id;
    if (a->cell != b->cell) return plat__is_nearer_cell(sweep->trip->body, a->owner, a->cell, b->cell);
    order = plat__abs(p.y) - plat__abs(q.y);
    return order ? order > 0 : plat__dot(plat__sub(a->edge.a, b->edge.a), plat__xy(1, 1)) < 0;
}

typedef struct plat__joint {
    const plat_world *world;
    plat__point at;
    bool rises;
} plat__joint;

static void plat__check_joint(void *context, const plat__piece *piece) {
    plat__joint *joint = (plat__joint *)context;
    plat__edge edge;
    PLAT__FOR_EDGES (joint->world, piece, edge) {
        if (plat__is_slanted(edge) && (piece->two_sided || edge.b.x > edge.a.x))
            joint->rises |= plat__same(edge.a.y > edge.b.y ? edge.a : edge.b, joint->at);
    }
}

/* A one-way holds up what is wholly above it. In x, only its slopes are in the way. */
static bool plat__one_way_stops(const plat__sweeping *sweep, const plat__piece *piece, plat__edge whole,
                                plat__edge met) {
    const plat__trip *trip = sweep->trip;
    const plat__body *body = trip->body;
    const plat__edge dropped = body->ground_edge;
    if (body->dropping == (uint32_t)piece->owner->id &&
        (!piece->cell ||
         (plat__is_slanted(dropped) && !plat__side_of(dropped, whole.a) && !plat__side_of(dropped, whole.b))))
        return false;
    if (plat__is_slanted(met)) return true;
    if (sweep->way.x) /* a lip between two one-ways has to be met to be stepped over */
        return trip->follows && body->down > 0 && body->thing.node.box.max.y - met.a.y <= trip->world->lip;
    if (!plat__same(met.a, met.b)) return true;
    /* The joint between two pieces of one ramp is no ledge to a body that is still passing through the upper one. */
    plat__joint joint = {trip->world, met.a, false};
    const plat__search search = {trip->world, PLAT__IN_LEVEL,    PLAT_FIND_ONE_WAYS,
                                 body->mask,  plat__check_joint, &joint};
    plat__search_area(&search, plat__box_of(met.a, met.a));
    return !joint.rises;
}

static void plat__sweep_edge(plat__sweeping *sweep, const plat__piece *piece, plat__edge edge) {
    const bool one_way = plat__is_one_way(piece->surface);
    if (!plat__faces(piece, &edge, -plat__dot(sweep->way, plat__outward(edge)), one_way)) return;
    plat__contact contact = {piece->owner, piece->surface, edge, piece->cell, 0};
    contact.gap = plat__gap_to_edge(plat__turned_box(sweep), sweep->way, &contact.edge);
    if (contact.gap < 0 || contact.gap > sweep->best.gap) return;
    if (one_way && !plat__one_way_stops(sweep, piece, edge, contact.edge)) return;
    if (contact.gap < sweep->best.gap || !sweep->best.owner || plat__counts_first(sweep, &contact, &sweep->best))
        sweep->best = contact;
}

static void plat__sweep_piece(void *context, const plat__piece *piece) {
    plat__sweeping *sweep = (plat__sweeping *)context;
    plat__edge edge;
    if (!plat__is_in_way(sweep->trip, piece)) return;
    if (piece->form == PLAT__EDGE) plat__sweep_edge(sweep, piece, piece->edges->edge);
    else if (piece->form == PLAT__BOX && !plat__is_one_way(piece->surface))
        plat__sweep_edge(sweep, piece, plat__face_against(piece->box, sweep->way));
    else
        PLAT__FOR_EDGES (sweep->trip->world, piece, edge) plat__sweep_edge(sweep, piece, edge);
}

/* The one question behind all box movement: how far can the body go this way, up to `distance`, and what does it
 * touch there? With a distance of 0 it feels for a contact. It moves nothing. */
static plat__contact plat__sweep(plat__trip *trip, plat__point way, int32_t distance) {
    const plat__box box = trip->body->thing.node.box;
    plat__sweeping sweep = {trip, way, plat__no_contact};
    sweep.best.gap = plat__min(distance, plat__max(plat__room_in(trip->bounds, box, way), 0));
    plat__search_near(trip, plat__strip_ahead(box, way, sweep.best.gap + 1), plat__sweep_piece, &sweep);
    return sweep.best;
}

static inline plat__touch plat__touch_in(const plat_world *world, const plat__contact *contact) {
    const plat__touch touch = {plat__ref_of(world, contact->owner), contact->owner ? contact->surface->tag : 0,
                               contact->cell};
    return touch;
}

/* ---- a box that is inside something ---- */

typedef struct plat__burial {
    const plat__trip *trip;
    plat__point way;
    int32_t least, most; /* steps along `way` that clear one of the pieces, and all of them */
    bool inside;
} plat__burial;

static void plat__note_depth(plat__burial *burial, int64_t depth) {
    const int32_t steps = (int32_t)plat__clamp(depth, 1, PLAT__MAX_MOVE);
    burial->least = burial->most ? plat__min(burial->least, steps) : steps;
    burial->most = plat__max(burial->most, steps), burial->inside = true;
}

static void plat__measure_burial(void *context, const plat__piece *piece) {
    plat__burial *burial = (plat__burial *)context;
    const plat__trip *trip = burial->trip;
    const plat__box box = trip->body->thing.node.box, turned = plat__turn_box(box, burial->way);
    plat__impact unused;
    plat__edge edge;
    if (!plat__overlaps(box, piece->box) || !plat__is_in_way(trip, piece)) return;
    if (piece->form == PLAT__BOX) {
        plat__note_depth(burial, (int64_t)plat__turn_box(piece->box, burial->way).max.x - turned.min.x);
        return;
    }
    burial->inside |= plat__contains(trip->world, piece, plat__center(box)) > 0;
    if (plat__is_whole_outline(piece)) return;
    /* To clear an edge: step right out of the box's place, and sweep back. */
    const int32_t out = turned.max.x - turned.min.x + 1;
    const plat__point back = plat__times(burial->way, -1);
    const plat__box outside = plat__turn_box(plat__shifted(box, plat__times(burial->way, out)), back);
    PLAT__FOR_EDGES (trip->world, piece, edge) {
        if (plat__box_meets(box, plat__xy(0, 0), plat__box_of(edge.a, edge.b), &edge, &unused))
            plat__note_depth(burial, (int64_t)out - plat__gap_to_edge(outside, back, &edge));
    }
}

static plat__burial plat__find_burial(const plat__trip *trip, plat__point way) {
    plat__burial burial = {trip, way, 0, 0, false};
    plat__search search = plat__search_for(trip->world, trip->body, plat__measure_burial, &burial);
    search.places |= PLAT__IN_OUTLINES, search.kinds = PLAT_FIND_SOLIDS | PLAT_FIND_BODIES;
    plat__search_area(&search, trip->body->thing.node.box);
    return burial;
}

static bool plat__is_buried(const plat__trip *trip) {
    return !plat__holds(trip->bounds, trip->body->thing.node.box) || plat__find_burial(trip, plat__xy(0, -1)).inside;
}

/* ---- sensors ---- */

typedef struct plat__sensing {
    plat_world *world;
    plat__body *body;
    plat__box from;
    plat__point delta;
    bool relative; /* to each sensor's own move */
    bool at_end;   /* marks the overlaps that hold now */
    bool adds;
} plat__sensing;

/* A body's move since the last tick. More than a tick could make is a string of plat_move calls, with no one path. */
static inline plat__point plat__path_of(const plat_world *world, const plat__thing *thing) {
    const plat__point moved = plat__moved(world, thing);
    return plat__span(moved) <= PLAT__MAX_MOVE + PLAT__MAX_MOVE / 4 ? moved : plat__xy(0, 0);
}

static bool plat__is_met_before(const plat__overlap *a, const plat__overlap *b) {
    return a->order != b->order ? a->order < b->order : a->other != b->other ? a->other < b->other : a->cell < b->cell;
}

static void plat__add_overlap(const plat__sensing *sensing, const plat__piece *piece, const plat__impact *impact) {
    plat_world *world = sensing->world;

    if (world->state.pools[PLAT__OVERLAPS].live == world->state.pools[PLAT__OVERLAPS].capacity) {
        world->lost_overlap = true;
        return;
    }
    plat__overlap *overlap = (plat__overlap *)plat__take(world, PLAT__OVERLAPS);
    overlap->body = sensing->body->thing.id, overlap->other = piece->owner->id;
    overlap->cell = piece->cell, overlap->tag = piece->surface->tag;
    overlap->outward = plat__unit(impact->outward), overlap->inside = sensing->at_end;
    overlap->order = (world->state.legs << 25) + (uint64_t)plat__ratio(impact->when.part, impact->when.over);
    plat__ref *link = &sensing->body->overlaps;
    while (*link && !plat__is_met_before(overlap, (plat__overlap *)plat__at(world, *link)))
        link = &((plat__overlap *)plat__at(world, *link))->next;
    overlap->next = *link, *link = plat__ref_of(world, overlap);
}

static void plat__sense_piece(void *context, const plat__piece *piece) {
    const plat__sensing *sensing = (const plat__sensing *)context;
    const plat__body *body = sensing->body;
    plat__impact impact;
    if (plat__is_body(piece->owner) && (piece->owner == &body->thing || !(body->report & piece->surface->layers)))
        return;
    const plat__point moved = sensing->relative ? plat__path_of(sensing->world, piece->owner) : plat__xy(0, 0);
    if (!plat__cast_body(sensing->world, piece, body, plat__shifted(sensing->from, moved),
                         plat__sub(sensing->delta, moved), &impact))
        return;
    for (plat__ref ref = body->overlaps; ref;) {
        plat__overlap *known = (plat__overlap *)plat__at(sensing->world, ref);
        ref = known->next;
        if (known->other != piece->owner->id || known->cell != piece->cell || known->tag != piece->surface->tag ||
            known->left)
            continue;
        known->inside |= sensing->at_end;
        return;
    }
    if (sensing->adds) plat__add_overlap(sensing, piece, &impact);
}

static void plat__sense(plat__sensing *sensing, unsigned places, int32_t margin) {
    const plat__body *body = sensing->body;
    const plat__search search = {sensing->world,
                                 body->report ? places : places & ~(unsigned)PLAT__IN_BODIES,
                                 PLAT_FIND_SENSORS | PLAT_FIND_BODIES,
                                 body->mask,
                                 plat__sense_piece,
                                 sensing};
    sensing->world->state.legs++;
    plat__search_area(&search, plat__grown(plat__swept(sensing->from, sensing->delta), margin));
}

/* Notes the still sensors along one straight leg of a body's path, which it has just moved. */
PLAT__RARE void plat__sense_leg(plat_world *world, plat__body *body, plat__box from, plat__point delta) {
    if (!world->state.grids[PLAT__STILL_SENSORS].count || plat__is_zero(delta)) return;
    plat__sensing sensing = {world, body, from, delta, false, false, true};
    plat__sense(&sensing, 1 << PLAT__STILL_SENSORS | PLAT__IN_TILES, 0);
}

/* Marks what the body is in now, and leaves only an exit for the rest. */
static void plat__sense_place(plat_world *world, plat__body *body, bool adds) {
    plat__sensing sensing = {world, body, body->thing.node.box, {0, 0}, false, true, adds};
    plat__sense(&sensing, PLAT__IN_SENSORS | PLAT__IN_BODIES, 0);
    for (plat__ref ref = body->overlaps; ref;) {
        plat__overlap *overlap = (plat__overlap *)plat__at(world, ref);
        overlap->left = !overlap->inside, overlap->inside = false;
        ref = overlap->next;
    }
}

/* ---- rays and casts ---- */

/* A ray has no width, so it could slip down the seam between two tiles. It is therefore two rays, a hair to each side,
 * and has hit when both have. That also lets it graze a surface, as a box can. A box cast uses side 0 alone. */
typedef struct plat__cast {
    const plat_world *world;
    const plat_filter *filter;
    plat__box box;
    plat__point delta;
    plat__impact best[2];
    plat__touch touch[2];
    plat__moment until;
    unsigned sides; /* a bit for each that has met something */
} plat__cast;

static inline bool plat__passes(const plat_filter *filter, const plat__piece *piece) {
    return piece->surface->layers & filter->mask && piece->owner->id != filter->ignore;
}

static bool plat__touch_is_first(const plat_world *world, plat__touch a, plat__touch b) {
    return a.owner != b.owner ? plat__id_at(world, a.owner) < plat__id_at(world, b.owner) : a.cell < b.cell;
}

/* Of two faces met at one point, the ray a hair to this side comes first to the one that leans toward it more. */
static int plat__compare_faces(plat__point delta, int side, plat__point a, plat__point b) {
    const int order = plat__compare_products(plat__cross(a, delta), -plat__dot(b, delta), plat__cross(b, delta),
                                             -plat__dot(a, delta));
    return plat__is_zero(a) || plat__is_zero(b) ? plat__is_zero(b) - plat__is_zero(a) : side ? -order : order;
}

static void plat__note_hit(plat__cast *cast, const plat__piece *piece, const plat__impact *impact, unsigned sides) {
    const plat__touch touch = plat__touch_of(cast->world, piece);
    cast->sides |= sides;
    for (int side = 0; side < 2; side++) {
        if (!(sides >> side & 1)) continue;
        int order = plat__compare_moments(impact->when, cast->best[side].when);
        if (!order) order = impact->glancing - cast->best[side].glancing;
        if (!order) order = plat__compare_faces(cast->delta, side, impact->outward, cast->best[side].outward);
        if (order < 0 || (!order && plat__touch_is_first(cast->world, touch, cast->touch[side])))
            cast->best[side] = *impact, cast->touch[side] = touch;
    }
    cast->until = cast->best[plat__compare_moments(cast->best[0].when, cast->best[1].when) < 0].when;
}

static void plat__ray_edge(plat__cast *ray, const plat__piece *piece, plat__edge edge) {
    const plat__point from = ray->box.min;
    if (!plat__faces(piece, &edge, -plat__dot(ray->delta, plat__outward(edge)), piece->surface->kind == PLAT_ONE_WAY))
        return;
    plat__point out = plat__outward(edge);
    if (!plat__is_slanted(edge)) out = plat__xy(plat__sign(out.x), plat__sign(out.y)); /* keeps the fractions small */
    const int64_t height = plat__dot(plat__sub(from, edge.a), out), fall = -plat__dot(ray->delta, out);
    if (fall <= 0 || height < 0 || height > fall) return;
    if (!height && piece->two_sided && out.y >= 0) return; /* what starts on a line is on top of it */
    const int64_t a = plat__cross(plat__sub(edge.a, from), ray->delta);
    const int64_t b = plat__cross(plat__sub(edge.b, from), ray->delta);
    const unsigned sides = ((a > 0) != (b > 0) ? 1u : 0u) | ((a < 0) != (b < 0) ? 2u : 0u);
    const plat__impact impact = {{height, fall}, out, plat__box_of(edge.a, edge.b), false};
    if (sides) plat__note_hit(ray, piece, &impact, sides);
}

static void plat__ray_piece(void *context, const plat__piece *piece) {
    plat__cast *ray = (plat__cast *)context;
    const bool one_way = piece->surface->kind == PLAT_ONE_WAY;
    plat__impact impact = {{0, 1}, {0, 0}, piece->box, false};
    plat__edge edge;
    if (!plat__passes(ray->filter, piece)) return;
    if (!one_way && plat__contains(ray->world, piece, ray->box.min) > 0) {
        plat__note_hit(ray, piece, &impact, 3);
    } else if (piece->form == PLAT__CIRCLE) {
        const plat__throw thrown = plat__throw_of(ray->box.min, ray->delta, 0, 0);
        impact = plat__no_impact;
        if (plat__throw_at(ray->world, piece, &thrown, one_way, &impact)) plat__note_hit(ray, piece, &impact, 3);
    } else if (piece->form == PLAT__BOX) { /* only two sides can face it */
        plat__ray_edge(ray, piece, plat__face_against(piece->box, plat__xy(ray->delta.x, 0)));
        plat__ray_edge(ray, piece, plat__face_against(piece->box, plat__xy(0, ray->delta.y)));
    } else if (!plat__is_whole_outline(piece)) {
        PLAT__FOR_EDGES (ray->world, piece, edge) plat__ray_edge(ray, piece, edge);
    }
}

PLAT__RARE void plat__ray_cell(const plat__search *search, const plat__shape *layer, int32_t column, int32_t row) {
    if ((uint32_t)column >= (uint32_t)layer->columns || (uint32_t)row >= (uint32_t)layer->rows) return;
    const uint16_t tile = plat__tile_row(search->world, layer, row)[column];
    if (tile) plat__offer_tile(search, layer, column, row, tile);
}

/* A ray that comes into a solid block through a side, with no hit so far, hits right there. Returns whether it did. */
static inline bool plat__enter_block(plat__cast *ray, const plat__shape *layer, plat__point cell, uint16_t tile,
                                     bool in_x) {
    const plat__tile_kind *kind = plat__kind_of(ray->world, layer, tile);
    const plat__surface *surface = &kind->surface;
    if (kind->edges || kind->shape || surface->kind != PLAT_SOLID || ray->touch[0].owner || ray->touch[1].owner)
        return false;
    if (!(surface->layers & ray->filter->mask) || !(ray->filter->find & PLAT_FIND_SOLIDS) ||
        layer->thing.id == ray->filter->ignore)
        return false;
    const plat__point way = in_x ? plat__xy(plat__sign(ray->delta.x), 0) : plat__xy(0, plat__sign(ray->delta.y));
    const plat__edge face = plat__face_against(plat__cell_box(layer, cell.x, cell.y), way);
    const plat__impact impact = {{plat__dot(plat__sub(face.a, ray->box.min), way), plat__dot(ray->delta, way)},
                                 plat__times(way, -1),
                                 plat__box_of(face.a, face.b),
                                 false};
    const plat__touch touch = {plat__ref_of(ray->world, layer), surface->tag, plat__cell_code(cell.x, cell.y)};
    if (impact.when.part > impact.when.over) return true; /* the ray ends first */
    ray->best[0] = ray->best[1] = impact, ray->touch[0] = ray->touch[1] = touch, ray->until = impact.when;
    return true;
}

/* A ray's way from cell to cell, always over the grid line that it reaches first. */
typedef struct plat__march {
    const uint16_t *tiles;
    int64_t lead, crossed; /* how much sooner it reaches the next line in x than in y; and that at the last line */
    int64_t per_column, per_row;       /* what crossing a line changes the lead by */
    int64_t at, next_column, next_row; /* its place in the tiles, and what a crossing adds to that */
    int64_t columns, rows;             /* lines that it may still cross */
} plat__march;

/* Marches until a tile, a corner or the ray's end. It picks by masks, since a branch here could not be predicted. */
PLAT__RARE void plat__march_on(plat__march *march) {
    plat__march m = *march;
    do {
        const int64_t in_x = -(int64_t)(m.lead > 0);
        m.crossed = m.lead, m.lead += m.per_row - (in_x & (m.per_row + m.per_column));
        m.at += m.next_row + (in_x & (m.next_column - m.next_row));
        m.columns += in_x, m.rows += ~in_x;
    } while ((m.columns | m.rows) >= 0 && !m.tiles[m.at] && m.lead);
    march->lead = m.lead, march->crossed = m.crossed, march->at = m.at;
    march->columns = m.columns, march->rows = m.rows;
}

/* For a slanted ray that starts in a layer whose cells are whole steps. */
static void plat__walk_layer(const plat__search *search, plat__cast *ray, const plat__shape *layer) {
    const plat__box bounds = layer->thing.node.box;
    const plat__point from = plat__sub(ray->box.min, bounds.min), delta = ray->delta;
    const plat__point size = plat__xy(layer->cell_size.x >> 16, layer->cell_size.y >> 16);
    const plat__point step = {delta.x < 0 ? -1 : 1, delta.y < 0 ? -1 : 1}, first = {from.x / size.x, from.y / size.y};
    const plat__point end = plat__nearest_in(plat__grown(bounds, -1), plat__add(plat__add(ray->box.min, delta), step));
    const plat__point last = {(end.x - bounds.min.x) / size.x, (end.y - bounds.min.y) / size.y};
    const plat__point line = {(first.x + (step.x > 0)) * size.x, (first.y + (step.y > 0)) * size.y};
    plat__march m;
    m.tiles = plat__tile_row(ray->world, layer, 0), m.at = (int64_t)first.y * layer->columns + first.x;
    m.lead = plat__cross(delta, plat__sub(line, from)) * step.x * step.y, m.crossed = 0;
    m.per_column = (int64_t)size.x * delta.y * step.y, m.per_row = (int64_t)size.y * delta.x * step.x;
    m.next_column = step.x, m.next_row = (int64_t)step.y * layer->columns;
    m.columns = (int64_t)(last.x - first.x) * step.x, m.rows = (int64_t)(last.y - first.y) * step.y;
    for (ray->sides = 0; (m.columns | m.rows) >= 0 && ray->sides != 3;) {
        const plat__point cell = plat__xy(last.x - m.columns * step.x, last.y - m.rows * step.y);
        const uint16_t tile = m.tiles[m.at];
        if (tile && m.crossed && plat__enter_block(ray, layer, cell, tile, m.crossed > 0)) return;
        if (tile) plat__offer_tile(search, layer, cell.x, cell.y, tile);
        if (m.lead) {
            plat__march_on(&m);
            continue;
        }
        plat__ray_cell(search, layer, cell.x + step.x, cell.y); /* through a corner, past two more cells */
        plat__ray_cell(search, layer, cell.x, cell.y + step.y);
        m.lead = m.per_row - m.per_column, m.crossed = 0, m.at += m.next_row + m.next_column;
        m.columns--, m.rows--;
    }
}

static plat__search plat__search_filtered(const plat_world *world, const plat_filter *filter, plat__visitor *visit,
                                          void *context) {
    const unsigned places = PLAT__IN_LEVEL | PLAT__IN_OUTLINES |
                            (filter->find & PLAT_FIND_SENSORS ? (unsigned)PLAT__IN_SENSORS : 0u) |
                            (filter->find & PLAT_FIND_BODIES ? (unsigned)PLAT__IN_BODIES : 0u);
    const plat__search search = {world, places, filter->find, filter->mask, visit, context};
    return search;
}

static inline void plat__begin_cast(plat__cast *cast, const plat_world *world, const plat_filter *filter, plat__box box,
                                    plat__point delta) {

    cast->world = world;
    cast->filter = filter;
    cast->box = box;
    cast->delta = delta;
    cast->sides = 0;
    cast->best[0] = cast->best[1] = plat__no_impact, cast->touch[0] = cast->touch[1] = plat__no_touch;
    cast->until = plat__no_impact.when;
}

static void plat__cast_ray(plat__cast *ray) {
    const plat__state *state = &ray->world->state;
    plat__search search = plat__search_filtered(ray->world, ray->filter, plat__ray_piece, ray);
    bool more = false; /* is there anything that the walks leave out? */
    for (plat__ref ref = state->layers; ref;) {
        const plat__shape *layer = plat__shape_at(ray->world, ref);
        ref = layer->next_layer;
        if (!plat__searches_layer(&search, layer) ||
            !plat__touches(layer->thing.node.box, plat__swept(ray->box, ray->delta)))
            continue;
        const bool on_grid = (layer->cell_size.x | layer->cell_size.y) % PLAT__FINE == 0;
        if (on_grid && ray->delta.x && ray->delta.y && plat__overlaps(layer->thing.node.box, ray->box))
            plat__walk_layer(&search, ray, layer);
        else more = true;
    }
    if (!more) search.places &= ~(unsigned)PLAT__IN_TILES;
    if (more || search.places & state->families) plat__search_path(&search, ray->box, ray->delta, &ray->until);
}

static void plat__boxcast_piece(void *context, const plat__piece *piece) {
    plat__cast *cast = (plat__cast *)context;
    plat__impact impact = plat__no_impact;
    if (!plat__passes(cast->filter, piece)) return;
    if (plat__is_whole_outline(piece) && plat__contains(cast->world, piece, plat__center(cast->box)) <= 0) return;
    if (plat__cast_box(cast->world, piece, cast->box, cast->delta, piece->surface->kind == PLAT_ONE_WAY, &impact))
        plat__note_hit(cast, piece, &impact, 3);
}

/* ==== [motion] =======================================================================================================
 * How bodies get from one place to the next: slopes, steps, crates, movers and balls. No buttons. */

enum {
    PLAT__MAX_CHAIN = 32,    /* bodies that push or carry one another in a row */
    PLAT__MAX_CRAMPED = 64,  /* short slides in one move, which a narrowing gap needs to close */
    PLAT__MAX_PIECES = 4096, /* of one diagonal move */
    PLAT__WALL_LEAN = 16     /* a wall can be gripped if it leans no more than 1 in this many */
};

static inline plat__box *plat__box_in(const plat__trip *trip) { return &trip->body->thing.node.box; }
static inline plat__point plat__down(const plat__body *body) { return plat__xy(0, body->down); }
static inline int64_t plat__gravity_on(const plat_world *world, const plat__body *body) {
    return body->gravity_scale == PLAT__ONE ? world->state.gravity
                                            : plat__cap_speed(plat__scale(world->state.gravity, body->gravity_scale));
}

static inline void plat__shift(const plat__trip *trip, plat__point way, int32_t distance) {
    *plat__box_in(trip) = plat__shifted(*plat__box_in(trip), plat__times(way, distance));
}

static inline void plat__head(plat__body *body, int64_t dx) {
    if (dx) body->heading = dx > 0 ? 1 : -1;
}

static void plat__set_out(plat__trip *trip, plat_world *world, plat__body *body) {
    plat__rehearse(trip, world, body);
    trip->live = world;
    plat__note_move(world, &body->thing);
}

/* Tells the index and the sensors about the straight leg since the last commit. */
static void plat__commit(plat__trip *trip) {
    const plat__box from = trip->committed;
    trip->committed = *plat__box_in(trip);
    if (!trip->live) return;
    plat__reindex(trip->live, &trip->body->thing.node, from.min);
    plat__sense_leg(trip->live, trip->body, from, plat__sub(trip->committed.min, from.min));
}

/* ---- getting round what a sweep met ---- */

static inline bool plat__is_shallow(const plat__body *body, plat__edge edge) {
    const plat__point run = plat__run_of(edge);
    return plat__abs(run.y) * PLAT__ONE <= plat__abs(run.x) * body->max_rise;
}

/* The same for a surface with this normal. */
static bool plat__is_level(const plat__body *body, plat__point normal) {
    return plat__is_shallow(body, plat__edge_of(plat__xy(0, 0), plat__xy(normal.y, normal.x)));
}

/* A slope turns a body aside: a shallow one in x, and a steep one in y. */
static inline bool plat__deflects(const plat__body *body, plat__point way, const plat__contact *contact) {
    return contact->owner && plat__is_slanted(contact->edge) && plat__is_shallow(body, contact->edge) == (way.x != 0);
}

typedef struct plat__trial {
    const plat__trip *trip;
    plat__point delta;
    plat__impact impact;
} plat__trial;

static void plat__cast_trip(void *context, const plat__piece *piece) {
    plat__trial *cast = (plat__trial *)context;
    if (plat__is_in_way(cast->trip, piece))
        plat__cast_box(cast->trip->world, piece, *plat__box_in(cast->trip), cast->delta,
                       plat__is_one_way(piece->surface), &cast->impact);
}

static bool plat__is_straight_way(plat__trip *trip, plat__point delta) {
    plat__trial cast = {trip, delta, plat__no_impact};
    if (!plat__holds(trip->bounds, plat__shifted(*plat__box_in(trip), delta))) return false;
    plat__search_near(trip, plat__swept(*plat__box_in(trip), delta), plat__cast_trip, &cast);
    return cast.impact.when.part >= cast.impact.when.over;
}

/* Goes on along a slope that the body touches: aside by what the slope needs, then forward. Returns how far. */
static int32_t plat__slide(plat__trip *trip, plat__point way, plat__edge slope, int32_t distance) {
    const plat__edge edge = plat__turn_edge(slope, way);
    const plat__box start = *plat__box_in(trip), box = plat__turn_box(start, way);
    const int32_t side = plat__sign(edge.b.y - edge.a.y), run = plat__min(distance, edge.b.x - box.max.x);
    const plat__point aside = plat__beside(way, side);
    /* Rounded up, away from the slope, so that the forward sweep is free. */
    const int64_t rise =
        plat__divide_up((int64_t)(box.max.x + run - edge.a.x) * plat__abs(edge.b.y - edge.a.y), edge.b.x - edge.a.x);
    const int32_t need = (int32_t)(rise - plat__abs((side > 0 ? box.min.y : box.max.y) - edge.a.y));
    const int32_t room = plat__sweep(trip, aside, need).gap;
    const plat__point straight = plat__add(plat__times(way, run), plat__times(aside, need));
    if (room < need && plat__is_straight_way(trip, straight)) { /* a slanted corridor, too tight for a zigzag */
        plat__shift(trip, straight, 1);
        return run;
    }
    /* Where the sidestep is blocked, take half of it. The whole would only swap one side of a V for the other. */
    for (int32_t step = room < need ? (room + 1) / 2 : need; step > 0; step /= 2) {
        plat__shift(trip, aside, step);
        const int32_t moved = plat__sweep(trip, way, run).gap;
        plat__shift(trip, way, moved);
        if (moved && moved < run) plat__shift(trip, aside, -plat__sweep(trip, plat__times(aside, -1), step).gap);
        if (moved) return moved;
        *plat__box_in(trip) = start;
    }
    return 0;
}

/* Steps aside, by `allowed` at most, to get past a lip, a step or a corner. Returns how far aside, or 0 with the body
 * where it was. It ends a step further on, or against a slope that it can slide along. */
static int32_t plat__hop_aside(plat__trip *trip, plat__point way, plat__contact contact, int32_t side,
                               int32_t allowed) {
    const plat__box start = *plat__box_in(trip);
    const plat__point aside = plat__beside(way, side);
    for (int32_t total = 0; contact.owner;) {
        const plat__box box = plat__turn_box(*plat__box_in(trip), way);
        const plat__box edge = plat__turn_box(plat__box_of(contact.edge.a, contact.edge.b), way);
        const int32_t need = side > 0 ? edge.max.y - box.min.y : box.max.y - edge.min.y;
        const int32_t bevel = plat__is_slanted(contact.edge) ? edge.max.x - box.max.x : 0;
        if (need > allowed - total || bevel > (way.x ? allowed : 0) || plat__sweep(trip, aside, need).gap < need) break;
        plat__shift(trip, aside, need);
        total += need;
        if (bevel && plat__sweep(trip, way, bevel).gap < bevel) break;
        plat__shift(trip, way, bevel);
        contact = plat__sweep(trip, way, 1);
        plat__shift(trip, way, contact.gap);
        if (contact.gap || plat__deflects(trip->body, way, &contact)) return total;
    }
    *plat__box_in(trip) = start;
    return 0;
}

/* Tries both sides and takes the nearer. Feet on the ground may step up; a rising head, or a climber, may be nudged. */
static bool plat__hop(plat__trip *trip, plat__point way, const plat__contact *contact, bool on_foot) {
    const plat__body *body = trip->body;
    const plat__box start = *plat__box_in(trip);
    const int32_t lip = trip->world->lip, first = way.x ? -body->down : body->heading ? body->heading : 1;
    const bool steered = body->tuning && !trip->depth && (way.y == -body->down || (way.y && body->climbing));
    const int32_t nudge = plat__max(lip, steered ? (int32_t)plat__rules_of(trip->world, body)->corner_nudge : 0);
    const int32_t found =
        plat__hop_aside(trip, way, *contact, first, way.x && on_foot ? plat__step_of(trip->world, body) : nudge);
    const plat__box hopped = *plat__box_in(trip);
    *plat__box_in(trip) = start;
    if (plat__hop_aside(trip, way, *contact, -first, found ? plat__min(nudge, found - 1) : nudge)) return true;
    *plat__box_in(trip) = hopped;
    return found != 0;
}

/* ---- one axis ---- */

static void plat__shove(plat_world *world, plat__body *body, plat__point delta, int32_t depth, bool forced);
static void plat__kick_balls(plat_world *world, const plat__body *box, plat__point moved);

/* Pushes a body that is in the way. Returns whether it gave way. */
static bool plat__push(plat__trip *trip, plat__point way, const plat__contact *contact, int32_t distance) {
    if (!trip->live || !plat__is_body(contact->owner) || trip->depth == PLAT__MAX_CHAIN) return false;
    plat__body *other = plat__body_at(trip->live, plat__ref_of(trip->live, contact->owner));
    if (other->busy || other->stuck || !(trip->forced || (other->pushable && other->solid && way.x))) return false;
    const plat__point from = other->thing.node.box.min;
    if (trip->live->turn && plat__ref_of(trip->live, other) > trip->live->turn && !other->shoved)
        other->shoved = true, other->steady = false, other->start = from;
    plat__commit(trip);
    plat__shove(trip->live, other, plat__times(way, distance), trip->depth + 1, trip->forced);
    plat__forget_near(trip);
    return plat__dot(plat__sub(other->thing.node.box.min, from), way) > 0;
}

/* Goes up to `distance` one way, and deals with the first thing that it meets. Returns whether anything changed. */
static bool plat__advance(plat__trip *trip, plat__point way, int32_t distance, plat__contact *met) {
    *met = plat__sweep(trip, way, distance);
    const int32_t rest = distance - met->gap;
    plat__shift(trip, way, met->gap);
    if (!met->owner) return met->gap > 0;
    if (plat__deflects(trip->body, way, met)) {
        if (way.y == trip->body->down) trip->skid = *met;
        return (rest && !trip->rigid && plat__slide(trip, way, met->edge, rest)) || met->gap;
    }
    if (!rest && way.y != trip->body->down) return true; /* but a fall that ends just on a lip must not stand there */
    if (plat__hop(trip, way, met, trip->follows && !plat__is_body(met->owner))) return true;
    if (rest && plat__push(trip, way, met, rest)) return true;
    return (plat__is_body(met->owner) && plat__hop(trip, way, met, trip->follows)) || met->gap;
}

/* Casts down for walkable ground and puts the body on it. If there is none, the trip stops following. */
static plat__contact plat__keep_to_ground(plat__trip *trip, int32_t reach) {
    const plat__contact ground = plat__sweep(trip, plat__down(trip->body), reach);
    trip->follows = ground.owner && plat__is_shallow(trip->body, ground.edge);
    if (trip->follows) plat__shift(trip, plat__down(trip->body), ground.gap);
    return ground;
}

/* How far the ground falls over a distance along it, rounded up so that the cast reaches. */
static int32_t plat__descent(const plat__body *body, plat__edge ground, plat__point way, int32_t distance) {
    const plat__point run = plat__run_of(plat__turn_edge(ground, way));
    if ((int64_t)run.y * body->down <= 0 || !run.x) return 0;
    return (int32_t)plat__divide_up(plat__min(distance, run.x) * plat__abs(run.y), run.x);
}

/* Moves along one axis. On the ground, the move is split where the ground's edge ends, with a cast down after each
 * piece: one cast for the whole of it would pull a fast runner down a cliff. Returns false if it was stopped. */
static bool plat__go(plat__trip *trip, plat__point way, int32_t distance, plat__contact *stop) {
    const plat__body *body = trip->body;
    const int32_t snap = plat__step_of(trip->world, body);
    plat__contact ground = plat__no_contact;
    if (way.y) trip->follows = false;
    if (trip->follows) ground = plat__keep_to_ground(trip, 0);
    for (int cramped = 0; distance > 0;) {
        const plat__box from = plat__turn_box(*plat__box_in(trip), way);
        const int32_t piece =
            trip->follows ? plat__min(distance, plat__turn_edge(ground.edge, way).b.x - from.min.x) : distance;
        bool changed = plat__advance(trip, way, piece, stop);
        const int32_t moved = plat__turn_box(*plat__box_in(trip), way).min.x - from.min.x;
        if (trip->follows) {
            ground = plat__keep_to_ground(trip, plat__descent(body, ground.edge, way, moved) + snap);
            changed |= trip->follows && ground.gap;
        }
        plat__commit(trip);
        distance -= moved;
        const bool at_end = plat__turn_box(*plat__box_in(trip), way).max.x >= plat__turn_edge(stop->edge, way).b.x;
        if (!changed || (distance > 0 && (!moved || !at_end) && stop->owner && ++cramped > PLAT__MAX_CRAMPED))
            return false;
    }
    return true;
}

/* ---- both axes ---- */

/* x, then y. What x has climbed counts against the rise, or a jump on a slope would get free height. */
static void plat__go_x_then_y(plat__trip *trip, plat__point delta) {
    const plat__body *body = trip->body;
    const int32_t from_y = plat__box_in(trip)->min.y, way_y = plat__sign(delta.y);
    if (delta.x && !trip->blocked_x)
        trip->blocked_x =
            !plat__go(trip, plat__xy(plat__sign(delta.x), 0), plat__max(delta.x, -delta.x), &trip->stop_x);
    const int32_t climbed_y = plat__box_in(trip)->min.y;
    const int32_t rest = delta.y * way_y - plat__max(0, (climbed_y - from_y) * way_y);
    if (trip->blocked_y || !delta.y) return;
    const bool followed = trip->follows;
    if (rest > 0) trip->blocked_y = !plat__go(trip, plat__xy(0, way_y), rest, &trip->stop_y);
    trip->follows = way_y == body->down && (trip->blocked_y || (followed && rest <= 0));
    trip->rose = way_y != body->down && plat__box_in(trip)->min.y != climbed_y;
}

typedef struct plat__lookout {
    const plat__trip *trip;
    bool found;
} plat__lookout;

static void plat__note_any(void *context, const plat__piece *piece) {
    plat__lookout *lookout = (plat__lookout *)context;
    lookout->found |= plat__is_in_way(lookout->trip, piece);
}

static bool plat__is_anything_in(const plat__trip *trip, plat__box area, unsigned places) {
    plat__lookout any = {trip, false};
    plat__search search = plat__search_for(trip->world, trip->body, plat__note_any, &any);
    search.places &= places;
    plat__search_area(&search, area);
    return any.found;
}

/* x then y is an L, and a long L goes round things that the straight line hits. So a long diagonal goes in pieces no
 * longer than the body, except that it strides over any stretch with nothing near. */
static void plat__travel(plat__trip *trip, plat__point delta) {
    const plat__point size = plat__size(*plat__box_in(trip));
    trip->margin = plat__min(plat__span(delta), trip->world->tile / 2) + 2 * trip->world->lip;
    if (!delta.x || !delta.y || (plat__abs(delta.x) <= size.x && plat__abs(delta.y) <= size.y)) {
        plat__go_x_then_y(trip, delta);
        return;
    }
    const plat__point needed =
        plat__xy(plat__divide_up(plat__abs(delta.x), size.x), plat__divide_up(plat__abs(delta.y), size.y));
    const int64_t count = plat__min(plat__span(needed), PLAT__MAX_PIECES);
    for (int64_t done = 0, stride = count; done < count && !(trip->blocked_x && trip->blocked_y);) {
        const int64_t next = plat__clamp(done + stride, 0, count);
        const plat__point part = plat__xy(trip->blocked_x ? 0 : delta.x * next / count - delta.x * done / count,
                                          trip->blocked_y ? 0 : delta.y * next / count - delta.y * done / count);
        const plat__box path = plat__swept(*plat__box_in(trip), part);
        if (next == done + 1 || trip->blocked_x || trip->blocked_y) {
            plat__go_x_then_y(trip, part);
        } else if (plat__holds(trip->bounds, path) && !plat__is_anything_in(trip, plat__grown(path, 1), ~0u)) {
            plat__shift(trip, part, 1);
            plat__commit(trip);
            trip->follows = false, trip->rose = delta.y * trip->body->down < 0;
        } else {
            stride = (next - done) / 2;
            continue;
        }
        done = next, stride *= 2;
    }
}

/* ---- contacts ---- */

/* Whether the body could get past what it touches this way. The body stays where it is. */
static bool plat__can_pass(plat__trip *trip, plat__point way, const plat__contact *contact) {
    const plat__box start = *plat__box_in(trip);
    const bool passed = plat__deflects(trip->body, way, contact)
                            ? plat__slide(trip, way, contact->edge, trip->world->lip) > 0
                            : plat__hop(trip, way, contact, trip->body->contacts.grounded);
    *plat__box_in(trip) = start;
    return passed;
}

static bool plat__is_grippable(const plat__contact *wall) {
    const plat__point run = plat__run_of(wall->edge);
    return wall->owner && !wall->surface->no_grip && plat__abs(run.x) * PLAT__WALL_LEAN <= plat__abs(run.y);
}

static plat__point plat__normal_of(plat__edge edge, plat__point way) {
    return plat__is_slanted(edge) ? plat__unit(plat__outward(edge)) : plat__times(way, -PLAT__ONE);
}

static void plat__stand_on(const plat_world *world, plat__body *body, const plat__contact *ground, plat__point normal) {
    body->contacts.grounded = true;
    body->contacts.ground = plat__touch_in(world, ground);
    body->contacts.normal = normal;
    body->ground_edge = ground->edge, body->dropping = 0;
    body->ground_friction = ground->surface->friction, body->ground_conveyor = ground->surface->conveyor;
}

static void plat__feel_walls(plat__trip *trip) {
    plat__body *body = trip->body;
    plat__contacts *contacts = &body->contacts;
    for (int32_t side = -1; side <= 1; side += 2) {
        const plat__point way = {side, 0};
        const plat__contact wall = plat__sweep(trip, way, 0);
        if (!wall.owner) continue;
        const bool slope = plat__deflects(body, way, &wall); /* a wall only where floor and ceiling pinch */
        if ((slope && !(contacts->grounded && contacts->ceiling)) ||
            (!plat__is_body(wall.owner) && plat__can_pass(trip, way, &wall)))
            continue;
        contacts->walled[side > 0] = true, contacts->grippable[side > 0] = plat__is_grippable(&wall);
        if (!contacts->wall.owner || side == body->heading) contacts->wall = plat__touch_in(trip->world, &wall);
    }
}

/* Probes all four sides anew, so that no contact lingers. Ground is a shallow edge underfoot, or a steep one that
 * leaves nowhere to slide to; never a wall. A body on its way up does not stand. Returns the ground. */
static plat__contact plat__feel_box(plat__trip *trip, bool may_stand) {
    plat__body *body = trip->body;
    const plat__point down = plat__down(body), up = plat__times(down, -1);
    plat__contact ground = plat__no_contact;
    trip->follows = trip->past_movers = trip->past_riders = false, trip->bounds = plat__range();
    PLAT__CLEAR(body->contacts);
    if (may_stand) ground = plat__sweep(trip, down, 0);
    const bool steep = plat__deflects(body, down, &ground);
    if (steep && plat__can_pass(trip, down, &ground)) ground.owner = NULL;
    if (ground.owner)
        plat__stand_on(trip->world, body, &ground,
                       steep ? plat__times(up, PLAT__ONE) : plat__normal_of(ground.edge, down));
    const plat__contact roof = plat__sweep(trip, up, 0);
    body->contacts.ceiling = roof.owner && !plat__deflects(body, up, &roof);
    if (body->contacts.ceiling) body->contacts.roof = plat__touch_in(trip->world, &roof);
    plat__feel_walls(trip);
    body->lane_min = 1, body->lane_max = 0, body->steady = false;
    return ground;
}

/* ---- riders: boxes that stand on a solid body ---- */

typedef struct plat__roll_call {
    plat_world *world;
    const plat__body *carrier;
    int32_t way, count;
    uint64_t *keys;
} plat__roll_call;

/* Orders bodies so that the one in front moves first, and leaves room for the next. Places count from a
 * mark that is the same for all, not from the origin, which may be shifted. */
static uint64_t plat__front_first(const plat__body *body, plat__point way, plat__box mark) {
    const int64_t behind = (int64_t)plat__turn_box(mark, way).max.x - plat__turn_box(body->thing.node.box, way).max.x;
    return (uint64_t)(plat__is_zero(way) ? 0 : behind + INT32_MAX) << 24 | (uint64_t)plat__slot_of(body->thing.id);
}

static inline plat__body *plat__body_of_key(const plat_world *world, uint64_t key) {
    return (plat__body *)plat__record(world, PLAT__BODIES, (int32_t)(key & 0xffffff));
}

/* The keys are a stack, so that a carrier can list its riders while it is itself on a list. Half is spare, to sort. */
static plat__roll_call plat__open_roll(plat_world *world, const plat__body *carrier, int32_t way) {
    const plat__roll_call roll = {world, carrier, way, 0,
                                  (uint64_t *)plat__record(world, PLAT__KEYS, plat__scratch(world, PLAT__KEYS)->used)};
    return roll;
}

static void plat__close_roll(const plat__roll_call *roll) {
    plat__sort(roll->keys, roll->keys + roll->count, roll->count);
    plat__scratch(roll->world, PLAT__KEYS)->used += roll->count;
}

/* Lists the carrier's riders or, with no carrier, the balls. */
static void plat__note_rider(void *context, const plat__piece *piece) {
    plat__roll_call *roll = (plat__roll_call *)context;
    const plat__body *rider = (const plat__body *)piece->owner;
    const plat__pool *keys = plat__scratch(roll->world, PLAT__KEYS);
    const bool wanted = roll->carrier ? plat__rides(roll->world, rider, roll->carrier) : plat__is_ball(rider);
    if (wanted && keys->used + 2 * (roll->count + 1) <= keys->capacity)
        roll->keys[roll->count++] = plat__front_first(rider, plat__xy(roll->way, 0),
                                                      roll->carrier ? roll->carrier->thing.node.box : plat__range());
}

static plat__roll_call plat__list_riders(plat_world *world, const plat__body *body, int32_t way) {
    plat__roll_call roll = plat__open_roll(world, body, way);
    const plat__search search = {world, PLAT__IN_BODIES, PLAT_FIND_BODIES, 0, plat__note_rider, &roll};
    if (world->state.solid_boxes) plat__search_area(&search, body->thing.node.box);
    plat__close_roll(&roll);
    return roll;
}

/* How far, up to `wanted`, a body's riders and theirs can all be lifted. */
static int32_t plat__headroom(const plat__roll_call *riders, int32_t wanted, int32_t depth) {
    for (int32_t i = 0; i < riders->count && wanted; i++) {
        if (depth >= PLAT__MAX_CHAIN) return 0;
        plat__body *rider = plat__body_of_key(riders->world, riders->keys[i]);
        plat__trip trip;
        plat__rehearse(&trip, riders->world, rider);
        trip.past_riders = true;
        wanted = plat__sweep(&trip, plat__xy(0, -rider->down), wanted).gap;
        const plat__roll_call above = plat__list_riders(riders->world, rider, 0);
        wanted = plat__headroom(&above, wanted, depth + 1);
        plat__scratch(riders->world, PLAT__KEYS)->used -= above.count;
    }
    return wanted;
}

/* A live move. The body passes through its riders, as far as they have headroom, and they follow it. */
static void plat__travel_with_riders(plat__trip *trip, plat__point delta) {
    plat_world *world = trip->live;
    plat__body *body = trip->body;
    const plat__box from = *plat__box_in(trip);
    const plat__roll_call riders = plat__list_riders(world, body, plat__sign(delta.x));
    if (riders.count) {
        const int64_t climb =
            plat__abs(delta.y) + plat__scale(plat__abs(delta.x), body->max_rise) + plat__step_of(world, body);
        const int32_t room = plat__headroom(&riders, (int32_t)plat__clamp(climb, 0, PLAT__MAX_MOVE), trip->depth);
        if (body->down > 0) trip->bounds.min.y = plat__max(trip->bounds.min.y, from.min.y - room);
        else trip->bounds.max.y = plat__min(trip->bounds.max.y, from.max.y + room);
        trip->past_riders = true;
    }
    body->busy = true;
    plat__travel(trip, delta);
    const plat__point moved = plat__sub(plat__box_in(trip)->min, from.min);
    const bool lifts = (int64_t)moved.y * body->down < 0;
    /* A fast lift may have reached past a rider and pushed what rode on that. So the rider pushes it on in turn. */
    for (int32_t i = 0; i < riders.count && lifts; i++)
        plat__shove(world, plat__body_of_key(world, riders.keys[i]), plat__xy(0, moved.y), trip->depth + 1,
                    trip->forced);
    for (int32_t i = 0; i < riders.count && trip->depth < PLAT__MAX_CHAIN; i++)
        plat__shove(world, plat__body_of_key(world, riders.keys[i]), plat__xy(moved.x, lifts ? 0 : moved.y),
                    trip->depth + 1, false);
    if (body->solid && !plat__is_zero(moved)) plat__kick_balls(world, body, moved);
    if (riders.count) plat__forget_near(trip);
    plat__scratch(world, PLAT__KEYS)->used -= riders.count;
    body->busy = false;
}

/* A move that another body makes this one take. */
static void plat__shove(plat_world *world, plat__body *body, plat__point delta, int32_t depth, bool forced) {
    plat__trip trip;
    if (plat__is_zero(delta)) return;
    plat__set_out(&trip, world, body);
    trip.depth = depth, trip.forced = forced, trip.follows = body->contacts.grounded && !delta.y;
    plat__travel_with_riders(&trip, delta);
    plat__feel_box(&trip, body->contacts.grounded);
}

/* ---- balls against the level ---- */

typedef struct plat__flight {
    const plat__trip *trip;
    plat__throw thrown;
    plat__impact impact;
    plat__contact contact;
} plat__flight;

/* Settles a tie between two things that a ball meets. `lean` is the x of this one's normal less the other's: edges of
 * one outline are visited in the index's order, so the one that faces the way the ball came counts first. */
static inline bool plat__is_before(const plat__body *ball, const plat__piece *piece, const plat__contact *contact,
                                   int64_t lean) {
    if (piece->owner != contact->owner) return piece->owner->id < contact->owner->id;
    if (piece->cell != contact->cell) return plat__is_nearer_cell(ball, piece->owner, piece->cell, contact->cell);
    return ball->heading < 0 ? lean > 0 : lean < 0;
}

static inline plat__contact plat__contact_with(const plat__piece *piece) {
    const plat__contact contact = {piece->owner, piece->surface, {{0, 0}, {0, 0}}, piece->cell, 0};
    return contact;
}

/* A ball that is fast enough to pass through another in a tick meets it on the way, if they are closing. */
static bool plat__may_strike(const plat__flight *flight, const plat__piece *piece) {
    const plat__body *ball = flight->trip->body, *other = (const plat__body *)piece->owner;
    if (piece->surface->kind != PLAT__BODY_KIND || !plat__is_ball(other)) return plat__is_in_way(flight->trip, piece);
    if (other == ball || !other->solid || !ball->solid || !plat__collide(ball, other) || !flight->trip->forced)
        return false;
    return plat__along(ball->thing.velocity, flight->thrown.heading) >
           plat__along(other->thing.velocity, flight->thrown.heading);
}

static void plat__fly_at(void *context, const plat__piece *piece) {
    plat__flight *flight = (plat__flight *)context;
    plat__impact impact = plat__no_impact;
    if (!plat__may_strike(flight, piece) ||
        !plat__throw_at(flight->trip->world, piece, &flight->thrown, plat__is_one_way(piece->surface), &impact))
        return;
    const int order = plat__compare_throws(&flight->thrown, &impact, &flight->impact);
    if (order < 0 ||
        (!order && plat__is_before(flight->trip->body, piece, &flight->contact,
                                   (int64_t)plat__unit(impact.outward).x - plat__unit(flight->impact.outward).x)))
        flight->impact = impact, flight->contact = plat__contact_with(piece);
}

/* Moves a ball in a straight line until it meets something. A forced trip meets other balls too. */
static plat__flight plat__fly(plat__trip *trip, plat__point wanted) {
    const plat__box box = *plat__box_in(trip);
    const plat__point delta = plat__within_range(box, wanted);
    plat__flight flight = {trip, plat__throw_of(plat__center(box), delta, plat__radius(box), PLAT__BALL_SLACK),
                           plat__no_impact, plat__no_contact};
    plat__search search = plat__search_for(trip->world, trip->body, plat__fly_at, &flight);
    if (trip->forced) search.places |= PLAT__IN_BODIES;
    if (!plat__is_zero(delta)) plat__search_path(&search, box, delta, &flight.impact.when);
    const plat__moment when = flight.contact.owner ? flight.impact.when : plat__moment_of(1, 1);
    plat__shift(
        trip, plat__xy(plat__divide(delta.x * when.part, when.over), plat__divide(delta.y * when.part, when.over)), 1);
    plat__commit(trip);
    return flight;
}

/* Moves a ball as far as it will go, sliding along what it meets. */
static void plat__roll(plat__trip *trip, plat__point delta) {
    for (int tries = 0; tries < 3 && !plat__is_zero(delta); tries++) {
        const plat__point from = plat__box_in(trip)->min;
        const plat__flight flight = plat__fly(trip, delta);
        if (!flight.contact.owner) return;
        const plat__point normal = plat__unit(flight.impact.outward);
        delta = plat__sub(delta, plat__sub(plat__box_in(trip)->min, from));
        delta = plat__sub(delta, plat__part(normal, plat__divide(plat__dot(delta, normal), PLAT__ONE)));
    }
}

typedef struct plat__surroundings {
    plat__trip *trip;
    plat__contact ground;
    plat__point ground_normal, escape;
    int64_t depth; /* of the deepest overlap, which `escape` leads out of */
    bool buried, sides[2];
} plat__surroundings;

static void plat__keep_first(const plat_world *world, plat__touch *kept, plat__touch touch) {
    if (!kept->owner || plat__touch_is_first(world, touch, *kept)) *kept = touch;
}

/* Keeps, as the trip's stop, the first of the solid bodies that a ball is inside. */
static void plat__note_crusher(plat__trip *trip, const plat__piece *piece) {
    if (plat__is_body(piece->owner) && (!trip->stop_y.owner || piece->owner->id < trip->stop_y.owner->id))
        trip->stop_y = plat__contact_with(piece);
}

static void plat__feel_ball_edge(plat__surroundings *around, const plat__piece *piece, int64_t distance,
                                 plat__point outward) {
    plat__body *ball = around->trip->body;
    plat__contacts *contacts = &ball->contacts;
    const int64_t depth = plat__radius(ball->thing.node.box) - distance;
    if (depth < -PLAT__BALL_SLACK || (plat__is_one_way(piece->surface) && depth > 2 * (int64_t)PLAT__BALL_SLACK))
        return;
    if (depth >= 2 * (int64_t)PLAT__BALL_SLACK) plat__note_crusher(around->trip, piece);
    const plat__point normal = plat__unit(outward);
    const int32_t up = -normal.y * ball->down, best_up = -around->ground_normal.y * ball->down;
    if (depth > around->depth || (depth == around->depth && normal.y < around->escape.y))
        around->depth = depth, around->escape = normal;
    else if (depth == around->depth && normal.y == around->escape.y && normal.x != around->escape.x)
        around->escape.x = 0; /* squeezed alike from both sides */
    if (up > 0) around->sides[normal.x < 0] = true;
    if (!plat__is_level(ball, normal)) {
        contacts->walled[normal.x < 0] = true;
        plat__keep_first(around->trip->world, &contacts->wall, plat__touch_of(around->trip->world, piece));
    } else if (up < 0) {
        contacts->ceiling = true;
        plat__keep_first(around->trip->world, &contacts->roof, plat__touch_of(around->trip->world, piece));
    }
    if (up > best_up ||
        (up > 0 && up == best_up && plat__is_before(ball, piece, &around->ground, normal.x - around->ground_normal.x)))
        around->ground = plat__contact_with(piece), around->ground_normal = normal;
}

static void plat__feel_ball_piece(void *context, const plat__piece *piece) {
    plat__surroundings *around = (plat__surroundings *)context;
    const plat_world *world = around->trip->world;
    const plat__point center = plat__center(*plat__box_in(around->trip));
    const bool one_way = plat__is_one_way(piece->surface);
    plat__point outward;
    if (!plat__is_in_way(around->trip, piece)) return;
    if (!one_way && plat__contains(world, piece, center) >= 0) {
        around->buried = true;
        plat__note_crusher(around->trip, piece);
    }
    if (plat__is_whole_outline(piece)) return;
    const int64_t distance = plat__distance_to(world, piece, center, one_way, &outward);
    plat__feel_ball_edge(around, piece, distance, outward);
}

/* Finds a ball's contacts, and lifts it out of what it has sunk into. It stands on shallow ground or between two steep
 * sides, unless it is leaving them. Returns whether it is still inside something. */
static bool plat__feel_ball(plat__trip *trip) {
    plat__body *ball = trip->body;
    plat__surroundings around;
    trip->forced = trip->past_movers = false;
    for (int tries = 0;; tries++) {
        plat__search search = plat__search_for(trip->world, ball, plat__feel_ball_piece, &around);
        PLAT__CLEAR(around);
        PLAT__CLEAR(ball->contacts);
        around.trip = trip, search.places |= PLAT__IN_OUTLINES;
        plat__search_area(&search, plat__grown(*plat__box_in(trip), PLAT__BALL_SLACK + 1));
        if (around.buried || around.depth <= 1 || tries == 3) break;
        plat__roll(trip, plat__part(around.escape, around.depth));
    }
    const plat__point normal = around.ground_normal;
    const bool shallow = plat__is_level(ball, normal);
    const int64_t rise = plat__along(ball->thing.velocity, normal);
    if (around.ground.owner && (shallow || (around.sides[0] && around.sides[1])) && rise < PLAT__FINE &&
        (ball->told_grounded || rise > -PLAT__FINE))
        plat__stand_on(trip->world, ball, &around.ground, shallow ? normal : plat__xy(0, -ball->down * PLAT__ONE));
    return around.buried || around.depth > 2 * (int64_t)PLAT__BALL_SLACK - 1;
}

/* ---- placing a body ---- */

static const plat__point plat__ways[4] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

/* A sweep passes what the box is in already. Anything else stops it, so that it is never dug through a thin wall. */
static bool plat__dig_along(plat__trip *trip, plat__point way, int32_t distance) {
    if (plat__is_ball(trip->body)) return !plat__fly(trip, plat__times(way, distance)).contact.owner;
    if (plat__sweep(trip, way, distance).gap < distance) return false;
    plat__shift(trip, way, distance);
    return true;
}

/* Shifts a buried box one way until it is out, by its own size at most. Returns how far, or -1 if that fails. */
static int32_t plat__dig(plat__trip *trip, plat__point way) {
    const int32_t limit = (int32_t)plat__abs(plat__dot(plat__size(*plat__box_in(trip)), way));
    for (int32_t total = 0; plat__holds(trip->bounds, *plat__box_in(trip));) {
        const plat__burial burial = plat__find_burial(trip, way);
        if (!burial.inside) return total;
        if (!burial.most || (total += burial.most) > limit || !plat__dig_along(trip, way, burial.most)) break;
    }
    return -1;
}

/* Finds the shortest way out: straight, or out of one piece and then at right angles, as from a corner. */
static bool plat__dig_out(plat__trip *trip) {
    const plat__box start = *plat__box_in(trip);
    plat__box best = start;
    int64_t least = PLAT__HUGE;
    for (int i = 0; i < 12; i++) {
        const int32_t flip = trip->body->heading > 0 ? -1 : 1; /* a tie goes up, and then back the way it came */
        const plat__point first = {plat__ways[i % 4].x * -flip, plat__ways[i % 4].y * trip->body->down};
        const int32_t lead = i < 4 ? 0 : plat__find_burial(trip, first).least;
        if (lead <= plat__abs(plat__dot(plat__size(start), first)) && plat__dig_along(trip, first, lead)) {
            const int32_t dug = plat__dig(
                trip, i < 4 ? first : plat__beside(first, (i < 8 ? -1 : 1) * (first.x ? trip->body->down : -flip)));
            if (dug >= 0 && (int64_t)lead + dug < least) least = (int64_t)lead + dug, best = *plat__box_in(trip);
        }
        *plat__box_in(trip) = start;
    }
    *plat__box_in(trip) = best;
    return least < PLAT__HUGE;
}

/* After a body, or the level round it, has been put in place: frees it if it can, and finds its contacts. */
static void plat__settle(const plat_world *world, plat__body *body, bool may_stand) {
    const plat__point from = body->thing.node.box.min;
    plat__trip trip;
    plat__rehearse(&trip, world, body);
    const bool ball = plat__is_ball(body), buried = ball ? plat__feel_ball(&trip) : plat__is_buried(&trip);
    body->crushed &= buried;
    body->stuck = buried && !body->crushed && !plat__dig_out(&trip);
    if (!ball) plat__feel_box(&trip, may_stand);
    else if (buried) plat__feel_ball(&trip);
    if (body->stuck) {
        PLAT__CLEAR(body->contacts);
        body->thing.node.box = plat__shifted(body->thing.node.box, plat__sub(from, body->thing.node.box.min));
    }
    body->level_version = world->state.level_version - 1;
}

static bool plat__may_stand(const plat__body *body) {
    return body->contacts.grounded || body->thing.velocity.y * body->down >= 0;
}

PLAT__RARE void plat__settle_live(plat_world *world, plat__body *body, bool may_stand) {
    const plat__point from = body->thing.node.box.min;
    plat__settle(world, body, may_stand);
    plat__reindex(world, &body->thing.node, from);
}

static void plat__note_body(void *context, const plat__piece *piece) {
    plat__roll_call *roll = (plat__roll_call *)context;
    roll->keys[roll->count++] = (uint64_t)plat__slot_of(piece->owner->id);
}

/* Settles the bodies at a place where something that blocks has come or gone. */
static void plat__disturb(plat_world *world, plat__box area) {
    plat__roll_call roll = plat__open_roll(world, NULL, 0);
    const plat__search search = {world, PLAT__IN_BODIES, PLAT_FIND_BODIES, 0, plat__note_body, &roll};
    plat__search_area(&search, plat__grown(area, PLAT__BALL_SLACK + 1));
    plat__sort(roll.keys, roll.keys + roll.count, roll.count);
    for (int32_t i = 0; i < roll.count; i++) {
        plat__body *body = plat__body_of_key(world, roll.keys[i]);
        plat__settle_live(world, body, plat__may_stand(body));
    }
}

/* The box at another size, about the middle of its feet. An odd step goes behind it, so that this mirrors. */
static plat__box plat__resized(const plat__body *body, plat__point size) {
    const plat__box box = body->thing.node.box;
    const int32_t spare = plat__size(box).x - size.x;
    const plat__point corner = {box.min.x + (body->heading < 0 ? spare / 2 : spare - spare / 2),
                                body->down > 0 ? box.max.y - size.y : box.min.y};
    return plat__box_of(corner, plat__add(corner, size));
}

static bool plat__fits(const plat_world *world, const plat__body *body, plat__box box) {
    plat__body copy = *body;
    plat__trip trip;
    copy.thing.node.box = box;
    plat__rehearse(&trip, world, &copy);
    return plat__holds(body->thing.node.box, box) || !plat__is_buried(&trip);
}

static void plat__resize(plat_world *world, plat__body *body, plat__box box) {
    const plat__box old = body->thing.node.box;
    body->thing.was = plat__add(body->thing.was, plat__sub(box.min, old.min));
    body->thing.node.box = box;
    plat__index(world, &body->thing.node, PLAT__BODY_FAMILY);
    plat__settle_live(world, body, plat__may_stand(body));
}

static inline void plat__take_off(plat__body *body) {

    body->contacts.grounded = body->steady = false;
    body->contacts.ground = plat__no_touch, body->contacts.normal = plat__xy(0, 0);
}

/* Sinks one step into the one-ways underfoot, after which they no longer hold the body. A sloped or moving one would
 * get under it again, so it is ignored for a while. */
static bool plat__drop_through(plat_world *world, plat__body *body) {
    const plat__thing *ground = plat__thing_at(world, body->contacts.ground.owner);
    plat__trip trip;
    plat__set_out(&trip, world, body);
    const plat__contact under = plat__sweep(&trip, plat__down(body), 0);
    trip.past_droppable = true;
    if (!under.owner || !plat__is_one_way(under.surface) || !plat__sweep(&trip, plat__down(body), 1).gap) return false;
    plat__shift(&trip, plat__down(body), 1);
    plat__commit(&trip);
    plat__take_off(body);
    body->ground_edge = under.edge, body->dropping = (uint32_t)ground->id;
    body->thing.velocity.y = plat__clamp(ground->velocity.y, 0, PLAT__MAX_SPEED);
    return true;
}

/* The wall on this side, if it is this near and can be gripped. */
static plat__touch plat__wall_within(const plat_world *world, plat__body *body, int32_t side, int32_t reach) {

    plat__trip trip;
    plat__rehearse(&trip, world, body);
    const plat__contact wall = plat__sweep(&trip, plat__xy(side, 0), reach);
    return plat__is_grippable(&wall) ? plat__touch_in(world, &wall) : plat__no_touch;
}

typedef struct plat__ladder {
    const plat_world *world;
    plat__box column;
    const plat__thing *owner; /* NULL: there is none */
    int32_t top, bottom;
} plat__ladder;

static void plat__note_ladder(void *context, const plat__piece *piece) {
    plat__ladder *ladder = (plat__ladder *)context;
    plat__impact impact = plat__no_impact;
    if (piece->form == PLAT__EDGE ||
        !plat__cast_box(ladder->world, piece, ladder->column, plat__xy(0, 0), false, &impact))
        return;
    const int32_t top = plat__has_top(ladder->world, piece) ? piece->box.min.y : -PLAT__LIMIT;
    ladder->bottom = plat__max(ladder->bottom, piece->box.max.y);
    if (!ladder->owner || top < ladder->top || (top == ladder->top && piece->owner->id < ladder->owner->id))
        ladder->owner = piece->owner, ladder->top = top;
}

/* The ladder behind the middle of the body, or this far below its feet. */
static plat__ladder plat__find_ladder(const plat_world *world, const plat__body *body, int32_t below) {
    plat__ladder ladder = {world, body->thing.node.box, NULL, 0, -PLAT__LIMIT};
    const int32_t inset = (plat__size(ladder.column).x - 1) / 2;
    const plat__search search = {
        world, PLAT__IN_LEVEL | PLAT__IN_OUTLINES, PLAT_FIND_LADDERS, body->mask, plat__note_ladder, &ladder};
    ladder.column.min.x += inset, ladder.column.max.x -= inset, ladder.column.max.y += below;
    plat__search_area(&search, ladder.column);
    return ladder;
}

/* Whether a climber could go down from here. */
static bool plat__can_climb_down(const plat_world *world, const plat__body *body) {
    plat__body climber = *body;
    plat__trip trip;
    climber.climbing = true;
    plat__rehearse(&trip, world, &climber);
    const plat__contact under = plat__sweep(&trip, plat__down(body), 1);
    return under.gap || plat__hop(&trip, plat__down(body), &under, false);
}

/* ---- shortcuts ----
 * Most ticks meet nothing new. So a body remembers a clearing, a box of empty space round it, and a lane, a stretch of
 * its ground with nothing else in reach. A move within them needs no sweep, and ends exactly as a sweep would. */

typedef struct plat__survey {
    const plat_world *world;
    const plat__body *body;
    plat__box area;
    plat__point way, path;
    int32_t ahead; /* steps of lane */
} plat__survey;

static void plat__narrow_clearing(void *context, const plat__piece *piece) {
    plat__survey *survey = (plat__survey *)context;
    const plat__box box = survey->body->thing.node.box, other = piece->box;
    plat__box *area = &survey->area;
    if (!plat__overlaps(other, *area)) return;
    if (survey->way.y && other.max.y <= box.min.y) area->min.y = other.max.y;
    else if (survey->way.y && other.min.y >= box.max.y) area->max.y = other.min.y;
    else if (survey->way.x && other.max.x <= box.min.x) area->min.x = other.max.x;
    else if (survey->way.x && other.min.x >= box.max.x) area->max.x = other.min.x;
    else area->max = area->min;
}

/* Grows the body's box in y and then in x, mostly the way it is going, until it meets the bounds of something. */
PLAT__RARE void plat__find_clearing(const plat_world *world, plat__body *body, plat__point delta) {
    const int32_t tile = world->tile;
    const int32_t ahead = (int32_t)plat__clamp(40 * plat__abs(delta.x), tile / 2, 6 * (int64_t)tile);
    plat__survey survey = {world, body, body->thing.node.box, {0, 1}, {0, 0}, 0};
    const plat__search search = {world, PLAT__IN_STILL, PLAT__BLOCKERS, body->mask, plat__narrow_clearing, &survey};
    survey.area.min.y = plat__max(survey.area.min.y - (delta.y < 0 ? 5 * tile : tile / 2), -PLAT__LIMIT);
    survey.area.max.y = plat__min(survey.area.max.y + 5 * tile, PLAT__LIMIT);
    survey.area.min.x++, survey.area.max.x--; /* what only touches the sides need not be visited */
    plat__search_area(&search, survey.area);
    survey.area.min.x = plat__max(body->thing.node.box.min.x - (delta.x < 0 ? ahead : tile / 2), -PLAT__LIMIT);
    survey.area.max.x = plat__min(body->thing.node.box.max.x + (delta.x > 0 ? ahead : tile / 2), PLAT__LIMIT);
    survey.way = plat__xy(1, 0);
    if (survey.area.max.y > survey.area.min.y) plat__search_area(&search, plat__grown(survey.area, -1));
    body->clearing = survey.area;
}

/* Ends the lane short of an obstacle: short of its bounds, or if it is a slope, of the slope itself. */
static void plat__narrow_lane_by(plat__survey *survey, plat__box other, const plat__edge *edge, bool same_ground) {
    enum { PLAT__ROUNDING = 3 }; /* steps by which a walk may stray from the straight line and still feel something */
    const plat__body *body = survey->body;
    const int32_t depth = body->down > 0 ? other.min.y - survey->area.max.y : survey->area.min.y - other.max.y;
    if (depth > 0 || (same_ground && !depth) || !plat__touches(other, plat__grown(survey->area, 1))) return;
    const plat__box box = plat__turn_box(body->thing.node.box, survey->way), ahead = plat__turn_box(other, survey->way);
    int64_t clear = ahead.min.x - box.max.x - 1;
    plat__impact impact;
    if (ahead.max.x < box.min.x || clear >= survey->ahead) return;
    /* A walk goes in L shapes, which stray from the line. Only an edge that joins the ground is met on the line first.
     */
    const plat__edge ground = plat__turn_edge(body->ground_edge, survey->way),
                     slope = edge ? plat__turn_edge(*edge, survey->way) : ground;
    if (edge && plat__is_slanted(slope) && (plat__same(slope.a, ground.b) || plat__same(slope.b, ground.a))) {
        if (!plat__box_meets(plat__grown(body->thing.node.box, PLAT__ROUNDING), survey->path, other, edge, &impact))
            return;
        const int64_t before =
            plat__scale(plat__abs(survey->path.x), plat__ratio(impact.when.part, impact.when.over)) - 1;
        if (before > clear) clear = before;
    }
    survey->ahead = plat__min(survey->ahead, (int32_t)clear);
}

static void plat__narrow_lane(void *context, const plat__piece *piece) {
    plat__survey *survey = (plat__survey *)context;
    const plat__body *body = survey->body;
    const plat__touch ground = body->contacts.ground;
    const bool same_piece = plat__ref_of(survey->world, piece->owner) == ground.owner && piece->cell == ground.cell;
    const bool flat = !plat__is_slanted(body->ground_edge);
    plat__edge edge;
    if (piece->form == PLAT__BOX) {
        plat__narrow_lane_by(survey, piece->box, NULL, same_piece);
        return;
    }
    PLAT__FOR_EDGES (survey->world, piece, edge) {
        const plat__box box = plat__box_of(edge.a, edge.b);
        const plat__box own = plat__box_of(body->ground_edge.a, body->ground_edge.b);
        if (!same_piece || !plat__same(box.min, own.min) || !plat__same(box.max, own.max) ||
            plat__side_of(edge, body->ground_edge.a))
            plat__narrow_lane_by(survey, box, &edge, same_piece && flat);
    }
}

/* The tile under the middle of a body, as plat__off_middle picks it. */
static inline uint32_t plat__column_under(const plat__shape *layer, const plat__body *body) {
    const plat__box box = body->thing.node.box;
    const int64_t twice =
        (int64_t)box.min.x + box.max.x - 2 * (int64_t)layer->thing.node.box.min.x - (body->heading < 0);
    return (uint32_t)(((uint64_t)twice / 2 * PLAT__FINE + PLAT__FINE / 2 - 1) / (uint64_t)layer->cell_size.x);
}

/* Steps for which the body stays wholly on a run of block tiles like the one that it stands on; or below 0. */
static int32_t plat__tile_run(const plat_world *world, const plat__body *body, plat__point way, int32_t wanted) {
    const plat__shape *layer = plat__shape_at(world, body->contacts.ground.owner);
    const plat_cell cell = plat__cell_out(body->contacts.ground.cell);
    const uint16_t *row = plat__tile_row(world, layer, cell.row), tile = row[cell.column];
    const plat__tile_kind *kind = plat__kind_of(world, layer, tile);
    const plat__box box = plat__turn_box(body->thing.node.box, way);
    if (kind->edges || kind->shape || kind->surface.kind == PLAT_LADDER) return -1;
    if (box.min.x < plat__turn_box(layer->thing.node.box, way).min.x) return -1; /* its heel overhangs the layer */
    int32_t column =
        plat__cell_of(layer, way.x > 0 ? body->thing.node.box.min : plat__sub(body->thing.node.box.max, plat__xy(1, 1)))
            .x;
    int32_t run = -1;
    for (; run < wanted && column >= 0 && column < layer->columns && row[column] == tile; column += way.x)
        run = plat__cell_corner(layer, column + (way.x > 0), 0).x * way.x - box.max.x;
    return plat__min(run, wanted);
}

/* On a run of tiles, the body's own layer is searched apart, without the row underfoot. */
static void plat__narrow_tiled_lane(void *context, const plat__piece *piece) {
    const plat__survey *survey = (const plat__survey *)context;
    if (plat__ref_of(survey->world, piece->owner) != survey->body->contacts.ground.owner)
        plat__narrow_lane(context, piece);
}

static void plat__survey_lane(plat__survey *survey, bool tiled) {
    const plat__state *state = &survey->world->state;
    const plat__body *body = survey->body;
    plat__search search = {survey->world, PLAT__IN_STILL, PLAT__BLOCKERS, body->mask, plat__narrow_lane, survey};
    const plat__box area = plat__grown(survey->area, 1);
    if (tiled) {
        plat__box above = area;
        if (body->down > 0) above.max.y -= 2;
        else above.min.y += 2;
        plat__search_layer(&search, plat__shape_at(survey->world, body->contacts.ground.owner), above);
        search.visit = plat__narrow_tiled_lane;
    }
    if (!tiled || state->grids[PLAT__STILL].count > 1) plat__search_area(&search, area);
}

static bool plat__is_still(const plat_world *world, plat__ref ref) {
    return !ref || (!plat__is_body(plat__thing_at(world, ref)) && !plat__shape_at(world, ref)->mover);
}

/* Looks along the ground's edge, or run of tiles, as far as the next thing. Returns whether that covers a move. */
PLAT__RARE bool plat__find_lane(const plat_world *world, plat__body *body, int32_t dx) {
    const plat__contacts *contacts = &body->contacts;
    if (contacts->wall.owner || contacts->ceiling || !plat__is_still(world, contacts->ground.owner)) return false;
    const plat__point way = {dx < 0 ? -1 : 1, 0};
    const plat__box box = body->thing.node.box, turned = plat__turn_box(box, way);
    const plat__edge ground = plat__turn_edge(body->ground_edge, way);
    const int32_t wanted = plat__min(8 * world->tile, PLAT__LIMIT - turned.max.x - 1);
    const int32_t rise = (ground.a.y - ground.b.y) * body->down;
    const int32_t run = contacts->ground.cell ? plat__tile_run(world, body, way, wanted) : -1;
    const int32_t ahead = run >= 0 ? run : plat__min(wanted, ground.b.x - (rise > 0 ? turned.max.x : turned.min.x) - 1);
    if (ahead < dx * way.x || !plat__is_shallow(body, body->ground_edge)) return false;
    plat__survey survey = {world, body, box, way, plat__times(way, ahead), ahead};

    if (rise) survey.path.y = plat__drop_onto(plat__shifted(box, survey.path), body->ground_edge, body->down);
    survey.area = plat__swept(box, survey.path);
    if (plat__is_at_limit(survey.area)) return false;
    plat__survey_lane(&survey, run >= 0);
    if (survey.ahead < dx * way.x) return false;
    body->lane_min = box.min.x + plat__min(0, survey.ahead * way.x);
    body->lane_max = box.min.x + plat__max(0, survey.ahead * way.x);
    body->lane_tiled = run >= 0;
    return true;
}

/* What moves is in no clearing or lane, so it is looked for in every tick. */
PLAT__RARE bool plat__is_traffic_near(const plat_world *world, plat__body *body, plat__box area) {
    plat__trip trip;
    plat__rehearse(&trip, world, body);
    return plat__is_anything_in(&trip, plat__grown(area, PLAT__BALL_SLACK + 1), PLAT__IN_MOVING | PLAT__IN_BODIES);
}

/* Makes a move that nothing still is in the way of, unless something that moves is near. */
PLAT__HOT bool plat__slip_through(plat_world *world, plat__body *body, plat__point delta, bool straight) {
    const plat__box from = body->thing.node.box;
    const bool traffic = (world->state.grids[PLAT__MOVING].count | world->state.solid_boxes) != 0;
    if (traffic && plat__is_traffic_near(world, body, plat__swept(from, delta))) return false;
    plat__note_move(world, &body->thing);
    plat__shift_node(world, &body->thing.node, delta);
    if (world->state.grids[PLAT__STILL_SENSORS].count) {
        const plat__point first = straight ? delta : plat__xy(delta.x, 0);
        plat__sense_leg(world, body, from, first);
        plat__sense_leg(world, body, plat__shifted(from, first), plat__sub(delta, first));
    }
    if (traffic && body->solid && !plat__is_ball(body) && !plat__is_zero(delta)) plat__kick_balls(world, body, delta);
    return true;
}

PLAT__HOT void plat__forget_old_level(const plat_world *world, plat__body *body) {
    if (body->level_version == world->state.level_version) return;
    body->level_version = world->state.level_version;
    body->clearing.max = body->clearing.min, body->lane_min = 1, body->lane_max = 0;
}

static bool plat__may_take_shortcuts(const plat_world *world, plat__body *body) {
#ifdef PLAT__NO_SHORTCUTS /* for the test that they change nothing */
    if (world) return false;
#endif
    plat__forget_old_level(world, body);
    return !body->climbing && !body->crushed && !body->at_limit;
}

PLAT__HOT bool plat__follow_lane(plat_world *world, plat__body *body, int32_t dx) {
    const int32_t x = body->thing.node.box.min.x + dx;
    plat__point delta = {dx, 0};

    if ((x < body->lane_min || x > body->lane_max) && !plat__find_lane(world, body, dx)) return false;
    if (plat__is_slanted(body->ground_edge))
        delta.y = plat__drop_onto(plat__shifted(body->thing.node.box, delta), body->ground_edge, body->down);
    if (!plat__slip_through(world, body, delta, true)) return false;
    if (body->lane_tiled && dx) {
        plat__touch *ground = &body->contacts.ground;
        ground->cell =
            (ground->cell & 0xffff0000u) | (plat__column_under(plat__shape_at(world, ground->owner), body) + 1);
    }
    return true;
}

/* Whether a body is in its clearing, and a move ends at least `margin` inside it; on one axis, and on both. */
PLAT__HOT bool plat__is_clear_on(int64_t behind, int64_t ahead, int32_t delta, int32_t margin) {
    return (behind | ahead | (behind + delta - margin) | (ahead - delta - margin)) >= 0;
}

PLAT__HOT bool plat__is_clear(const plat__body *body, plat__point delta, int32_t margin) {
    const plat__box *box = &body->thing.node.box, *clearing = &body->clearing;
    return plat__is_clear_on((int64_t)box->min.x - clearing->min.x, (int64_t)clearing->max.x - box->max.x, delta.x,
                             margin) &&
           plat__is_clear_on((int64_t)box->min.y - clearing->min.y, (int64_t)clearing->max.y - box->max.y, delta.y,
                             margin);
}

PLAT__HOT bool plat__cross_clearing(plat_world *world, plat__body *body, plat__point delta, bool ball) {
    const int32_t margin = ball ? PLAT__BALL_SLACK + 2 : 1;
    const plat__box *box = &body->thing.node.box;
    if (!ball && (plat__max(delta.x, -delta.x) > box->max.x - box->min.x ||
                  plat__max(delta.y, -delta.y) > box->max.y - box->min.y))
        return false;
    if (!plat__is_clear(body, delta, margin)) {
        const bool lands = delta.y > 0 && plat__is_clear(body, plat__xy(delta.x, 0), margin); /* most likely */
        if (lands || body->contacts.wall.owner) return false;
        plat__find_clearing(world, body, delta);
        if (!plat__is_clear(body, delta, margin)) return false;
    }
    if (!plat__slip_through(world, body, delta, ball)) return false;
    PLAT__CLEAR(body->contacts);
    return true;
}

static bool plat__take_ball_shortcut(plat_world *world, plat__body *ball, plat__point delta) {
    return plat__may_take_shortcuts(world, ball) && plat__cross_clearing(world, ball, delta, true);
}

/* A sweep along the ground would end what is left of a fall, and tell of the landing. */
static bool plat__has_landed(const plat__body *body) {
    return body->told_grounded && !body->thing.remainder.y && (body->hugs || !body->thing.velocity.y);
}

static bool plat__take_box_shortcut(plat_world *world, plat__body *body, plat__point delta) {
    if (!plat__may_take_shortcuts(world, body)) return false;
    if (body->contacts.grounded && !delta.y) return plat__has_landed(body) && plat__follow_lane(world, body, delta.x);
    return (!body->contacts.grounded || delta.y * body->down < 0) && plat__cross_clearing(world, body, delta, false);
}

/* ---- a box's own move, and what it does to its velocity ---- */

static inline plat__point plat__tangent(const plat__body *body) {
    return plat__times(plat__xy(-body->contacts.normal.y, body->contacts.normal.x), body->down);
}

static inline int64_t plat__bounce_off(const plat__body *body, const plat__contact *contact) {
    return contact->owner ? plat__max(body->thing.surface.bounce, contact->surface->bounce) : 0;
}

/* Meets a floor or ceiling at this speed, toward `way` in y. Returns whether it bounces: a bounce that gravity would
 * undo within a tick is none, or nothing would ever come to rest. */
static bool plat__strike_y(plat_world *world, plat__body *body, const plat__contact *contact, int32_t way,
                           int64_t speed) {
    const int64_t rebound = plat__cap_speed(plat__scale(speed, plat__bounce_off(body, contact)));
    const bool lands = way == body->down, bounces = rebound > (lands ? plat__abs(plat__gravity_on(world, body)) : 0);
    if (contact->owner && (lands ? bounces || (body->contacts.grounded && !body->told_grounded) : speed > 0))
        plat__emit_contact(world, lands ? PLAT_EVENT_LAND : PLAT_EVENT_HEAD_BUMP, body, plat__touch_in(world, contact),
                           plat__normal_of(contact->edge, plat__xy(0, way)), speed);
    if (lands && bounces) plat__take_off(body);
    if (lands) body->told_grounded = body->contacts.grounded;
    body->thing.velocity.y = bounces ? -way * rebound : 0, body->thing.remainder.y = 0;
    return bounces;
}

/* Lays a hugging body's velocity along its ground. Over a joint it keeps its speed; on landing it keeps its x speed,
 * or if it skids, all that it had along the slope. */
static void plat__hug_ground(plat__body *body, plat__fines arrival, bool landed) {
    const plat__point tangent = plat__tangent(body);
    const int64_t speed = !landed       ? plat__sign(arrival.x) * plat__length(arrival.x, arrival.y)
                          : body->skids ? plat__along(arrival, tangent)
                                        : arrival.x;
    body->thing.velocity = plat__plus(plat__fine_xy(0, 0), tangent, speed);
}

static void plat__note_limit(plat_world *world, plat__body *body) {
    const bool at_limit = plat__is_at_limit(body->thing.node.box);
    if (at_limit && !body->at_limit) plat__emit(world, PLAT_EVENT_LIMIT, body->thing.id);
    body->at_limit = at_limit;
}

/* A body's own move from start to end: with its riders, and then its contacts. Returns the ground. */
static plat__contact plat__walk(plat__trip *trip, plat__point delta) {
    plat__body *body = trip->body;
    const bool hovers = !delta.y && !body->contacts.grounded; /* too slow to make a step */
    trip->follows = body->contacts.grounded && delta.y * body->down >= 0;
    if (trip->live) plat__travel_with_riders(trip, delta);
    else plat__travel(trip, delta);
    if (body->crushed && !body->shoved) body->crushed = plat__is_buried(trip);
    const bool rising = body->manual ? trip->rose : (trip->rose || hovers) && body->thing.velocity.y * body->down < 0;
    return plat__feel_box(trip, !rising);
}

static void plat__strike_x(plat__body *body, const plat__contact *wall, int32_t way) {
    int64_t *speed = &body->thing.velocity.x;
    if (*speed * way > 0) *speed = plat__cap_speed(-plat__scale(*speed, plat__bounce_off(body, wall)));
    body->thing.remainder.x = 0, body->drift = 0;
}

/* The speed toward `way` at a surface that was met after `fallen` of a tick's `travel`. The speed at the tick's end
 * would be more, and a bouncing body would gain height. */
static int64_t plat__impact_speed(int64_t last, int64_t travel, int64_t fallen, int32_t way) {
    const int64_t first = 2 * travel - last;
    return last * way > 0 ? plat__speed_after(first, last - first, fallen)
                          : plat__clamp(first * way, 0, PLAT__MAX_SPEED);
}

/* The slow way to move a box for one tick. Returns whether it bounced off the ground. */
PLAT__RARE bool plat__sweep_box(plat_world *world, plat__body *body, plat__point delta, int64_t travel_y) {
    plat__fines *velocity = &body->thing.velocity;
    const plat__contacts before = body->contacts;
    const int64_t end_y = (body->thing.node.box.min.y + (int64_t)delta.y) * PLAT__FINE + body->thing.remainder.y;
    plat__trip trip;
    plat__set_out(&trip, world, body);
    const plat__contact ground = plat__walk(&trip, delta);
    plat__note_limit(world, body);
    if (body->manual) return false;
    if (trip.blocked_x) plat__strike_x(body, &trip.stop_x, plat__sign(delta.x));
    if (!ground.owner && !trip.blocked_y) {
        if (!body->hugs || !trip.skid.owner) return false;
        const plat__point along = plat__unit(plat__run_of(trip.skid.edge)); /* it turns down the steep face */
        *velocity = plat__plus(plat__fine_xy(0, 0), along, plat__along(*velocity, along));
        return false;
    }
    const bool stayed = before.grounded && ground.owner && !delta.y;
    const int32_t way = trip.blocked_y ? plat__sign(delta.y) : body->down;
    const int64_t fallen = travel_y - (end_y - body->thing.node.box.min.y * PLAT__FINE);
    const int64_t speed = stayed ? 0 : plat__impact_speed(velocity->y, travel_y, fallen, way);
    const plat__fines arrival = {velocity->x, before.grounded || !speed ? velocity->y : way * speed};
    if (plat__strike_y(world, body, way == body->down && ground.owner ? &ground : &trip.stop_y, way, speed))
        return way == body->down;
    if (!body->hugs || !ground.owner) return false;
    if (stayed && plat__same(before.normal, body->contacts.normal) && !trip.blocked_x) *velocity = arrival;
    else plat__hug_ground(body, arrival, !before.grounded);
    return false;
}

/* What a body has already been pushed in this tick counts against its own move the same way. */
static int32_t plat__less_lead(int32_t own, int32_t lead) {
    return own > 0 ? own - (int32_t)plat__clamp(lead, 0, own) : own - (int32_t)plat__clamp(lead, own, 0);
}

typedef enum plat__outcome { PLAT__UNEVENTFUL, PLAT__SWEPT, PLAT__BOUNCED } plat__outcome;

/* Moves a box by its travel for this tick. */
static plat__outcome plat__move_box(plat_world *world, plat__body *body, plat__fines travel) {

    travel.x += plat__conveyed(body);
    if (body->crushed) travel.y = body->thing.velocity.y = 0; /* held fast, or it would fall through its lift */
    plat__point delta = plat__whole_steps(&body->thing, travel);
    if (body->shoved) {
        const plat__point lead = plat__sub(body->thing.node.box.min, body->start);
        delta = plat__xy(plat__less_lead(delta.x, lead.x), plat__less_lead(delta.y, lead.y));
    }
    plat__head(body, delta.x);
    if (plat__take_box_shortcut(world, body, delta)) return PLAT__UNEVENTFUL;
    return plat__sweep_box(world, body, delta, travel.y) ? PLAT__BOUNCED : PLAT__SWEPT;
}

/* Half of the acceleration comes before the drag and half after, so that the terminal speed hardly depends on the tick.
 */
static inline int64_t plat__dragged(int64_t speed, int64_t accel, int64_t keep) {
    return plat__cap_speed(plat__scale(speed + accel / 2, keep) + (accel - accel / 2));
}

static inline plat__fines plat__acceleration(const plat_world *world, const plat__body *body) {
    plat__fines accel = {0, plat__gravity_on(world, body)};
    if (body->pulled) {
        accel.x += plat__cap_speed(plat__ratio(body->force.x, body->mass));
        accel.y += plat__cap_speed(plat__ratio(body->force.y, body->mass));
    }
    return accel;
}

static int64_t plat__ground_keep(const plat__body *body) {
    return body->ground_drag && body->contacts.grounded
               ? plat__decay(plat__scale(body->ground_drag, body->ground_friction))
               : PLAT__ONE;
}

/* A plain box's travel for this tick: the mean of its first and last velocity, which makes flight an exact parabola. */
PLAT__RARE plat__fines plat__coast(const plat_world *world, plat__body *body) {
    const plat__fines first = body->thing.velocity, accel = plat__acceleration(world, body);
    plat__fines *last = &body->thing.velocity;
    last->x = plat__dragged(first.x, accel.x, plat__scale(body->keep.x, plat__ground_keep(body)));
    last->y = body->contacts.grounded && !first.y && accel.y * body->down >= 0
                  ? 0
                  : plat__dragged(first.y, accel.y, body->keep.y);
    return plat__fine_xy((first.x + last->x) / 2, (first.y + last->y) / 2);
}

/* ---- a ball's own move ---- */

/* Trades momentum along the normal, which points toward a. A manual ball is as if infinitely heavy. */
static void plat__strike_balls(plat__body *a, plat__body *b, plat__point normal) {
    const int64_t closing = plat__along(b->thing.velocity, normal) - plat__along(a->thing.velocity, normal);
    const int64_t change = closing + plat__scale(closing, plat__max(a->thing.surface.bounce, b->thing.surface.bounce));
    const int64_t to_a = b->manual ? change : plat__scale(change, plat__ratio(b->mass, a->mass + b->mass));
    if (closing <= 0) return;
    a->thing.velocity = plat__plus(a->thing.velocity, normal, to_a);
    b->thing.velocity = plat__plus(b->thing.velocity, normal, to_a - change);
}

/* Turns a ball's velocity at a surface that moves at `carry`. Returns false if it comes to rest against it, after which
 * its velocity is relative to ground that it will ride. */
static bool plat__rebound(plat_world *world, plat__body *ball, const plat__contact *contact, plat__point normal,
                          plat__fines carry, plat__fines accel) {
    plat__fines *velocity = &ball->thing.velocity;
    const int64_t own = plat__along(*velocity, normal), speed = plat__along(carry, normal) - own;
    const int64_t rebound = plat__scale(plat__clamp(speed, 0, PLAT__MAX_SPEED), plat__bounce_off(ball, contact));
    const bool bounces = rebound > plat__clamp(-plat__along(accel, normal), 0, PLAT__HUGE);
    const bool level = plat__is_level(ball, normal);
    const bool lands = level && normal.y * ball->down < 0;
    if (level && speed > 0 && (bounces || !lands || !ball->told_grounded))
        plat__emit_contact(world, lands ? PLAT_EVENT_LAND : PLAT_EVENT_HEAD_BUMP, ball, plat__touch_in(world, contact),
                           normal, speed);
    if (lands) ball->told_grounded = !bounces;
    if (lands && !bounces && contact->owner->node.form != PLAT__CIRCLE) *velocity = plat__plus(*velocity, normal, -own);
    else if (speed > 0) *velocity = plat__plus(*velocity, normal, plat__cap_speed(speed + (bounces ? rebound : 0)));
    return bounces;
}

/* The velocity on one axis where a tick's flight was cut short. It comes from the distance, so no energy is made up. */
static int64_t plat__velocity_at(int64_t first, int64_t accel, int64_t time, int64_t distance) {
    if (!accel || !time) return first;
    return plat__cap_speed(plat__sign(first + plat__scale(accel, time)) * plat__speed_after(first, accel, distance));
}

/* Flies for part of a tick, up to the next thing that it meets. Returns the time that is left. */
static int64_t plat__fly_ball(plat__trip *trip, plat__fines *accel, int64_t time, plat__point *rest_normal) {
    plat__body *ball = trip->body;
    plat__fines *velocity = &ball->thing.velocity;
    const plat__fines first = *velocity, gain = {plat__scale(accel->x, time), plat__scale(accel->y, time)};
    const plat__point from = plat__box_in(trip)->min, remainder = ball->thing.remainder;
    const int64_t conveyor = plat__conveyed(ball);
    const plat__point delta =
        plat__whole_steps(&ball->thing, plat__fine_xy(plat__scale(first.x + gain.x / 2 + conveyor, time),
                                                      plat__scale(first.y + gain.y / 2, time)));
    trip->forced = ball->solid && plat__span(delta) > plat__radius(*plat__box_in(trip));
    const plat__flight flight = plat__fly(trip, delta);
    if (!flight.contact.owner) {
        *velocity = plat__fine_xy(plat__cap_speed(first.x + gain.x), plat__cap_speed(first.y + gain.y));
        return 0;
    }
    const int64_t used = plat__scale(time, plat__ratio(flight.impact.when.part, flight.impact.when.over));
    const plat__point moved = plat__sub(plat__box_in(trip)->min, from), normal = plat__unit(flight.impact.outward);
    velocity->x = plat__velocity_at(first.x, accel->x, used, moved.x * PLAT__FINE - remainder.x);
    velocity->y = plat__velocity_at(first.y, accel->y, used, moved.y * PLAT__FINE - remainder.y);
    ball->thing.remainder = used ? plat__xy(0, 0) : remainder;
    const plat__thing *other = flight.contact.owner;
    const bool rides =
        plat__ref_of(trip->world, other) == ball->contacts.ground.owner && other->node.form != PLAT__CIRCLE;
    if (plat__is_body(other) && other->node.form == PLAT__CIRCLE) {
        plat__strike_balls(ball, plat__body_at(trip->live, plat__ref_of(trip->live, other)), normal);
    } else if (!plat__rebound(trip->live, ball, &flight.contact, normal, rides ? plat__fine_xy(0, 0) : other->velocity,
                              *accel)) {
        /* The surface takes the pull toward it. Pressed against two that face each other, the ball is wedged. */
        const bool wedged = plat__dot(*rest_normal, normal) && plat__along(*accel, normal) < 0 &&
                            plat__along(*velocity, *rest_normal) < -PLAT__FINE;
        *accel = plat__plus(*accel, normal, plat__clamp(-plat__along(*accel, normal), 0, PLAT__HUGE));
        if (wedged || plat__along(*accel, *rest_normal) < -PLAT__FINE) *velocity = *accel = plat__fine_xy(0, 0);
        *rest_normal = normal;
    }
    return time - used;
}

/* A whole tick of flight with nothing near. */
static inline bool plat__glide_ball(plat_world *world, plat__body *ball, plat__fines accel) {
    const plat__fines first = ball->thing.velocity;
    const plat__point remainder = ball->thing.remainder;
    const plat__point delta =
        plat__whole_steps(&ball->thing, plat__fine_xy(first.x + accel.x / 2, first.y + accel.y / 2));
    const bool fast = ball->solid && plat__span(delta) > plat__radius(ball->thing.node.box);
    if (fast || ball->contacts.grounded || !plat__take_ball_shortcut(world, ball, delta)) {
        ball->thing.remainder = remainder;
        return false;
    }
    ball->thing.velocity = plat__fine_xy(plat__cap_speed(first.x + accel.x), plat__cap_speed(first.y + accel.y));
    return true;
}

PLAT__RARE void plat__move_ball(plat_world *world, plat__body *ball) {
    enum { PLAT__MAX_BOUNCES = 8 }; /* in one tick */
    plat__fines *velocity = &ball->thing.velocity, accel = plat__acceleration(world, ball);
    const int64_t keep = plat__ground_keep(ball);
    const plat__point before = ball->thing.node.box.min;
    plat__point rest_normal = {0, 0};
    plat__trip trip;
    *velocity = plat__fine_xy(plat__scale(plat__scale(velocity->x, ball->keep.x), keep),
                              plat__scale(plat__scale(velocity->y, ball->keep.y), keep));
    if (keep < PLAT__ONE && !ball->contacts.normal.x && !accel.x && plat__abs(velocity->x) < PLAT__FINE)
        velocity->x = 0;
    plat__head(ball, velocity->x);
    if (plat__glide_ball(world, ball, accel)) return;
    plat__set_out(&trip, world, ball);
    int64_t time = PLAT__ONE;
    for (int i = 0; i < PLAT__MAX_BOUNCES && time > 0; i++) time = plat__fly_ball(&trip, &accel, time, &rest_normal);
    const plat__box box = ball->thing.node.box;
    if (plat__abs(box.min.x) == PLAT__LIMIT || box.max.x == PLAT__LIMIT)
        velocity->x = box.min.x != before.x ? velocity->x : 0;
    if (plat__abs(box.min.y) == PLAT__LIMIT || box.max.y == PLAT__LIMIT)
        velocity->y = box.min.y != before.y ? velocity->y : 0;
    const bool inside = plat__feel_ball(&trip);
    if (!ball->shoved) ball->crushed &= inside;
    plat__note_limit(world, ball);
}

/* ---- ball against ball ----
 * After their own moves, balls that overlap are parted, two at a time. A deep heap's weight would take hundreds of such
 * passes to reach the floor. So the pairs go from the bottom up, and a ball that is stacked on others gives way less to
 * the one that leans on it, and soaks up its bounce. Everywhere else the masses are the true ones, and momentum is
 * conserved. */

enum {
    PLAT__SUBSTEPS = 256,  /* in a step. A speed in these times a ratio fits 64 bits, which a fine one does not */
    PLAT__BALL_PASSES = 2, /* over all the pairs, in a tick */
    PLAT__REST_TICKS = 3,  /* a speed that gravity gives in this many ticks is too slow to bounce */
    PLAT__MAX_SQUIRT = 4   /* times as fast as it is squeezed, that a ball slips out along the level */
};

typedef struct plat__heap {
    plat_world *world;
    plat__ball *balls;
    plat__pair *pairs;
    uint64_t *keys; /* of the balls' bodies; three times as many after them are spare */
    int32_t count, pair_count;
} plat__heap;

static plat__body *plat__body_of_ball(const plat__heap *heap, const plat__ball *ball) {
    return plat__body_of_key(heap->world, heap->keys[ball - heap->balls]);
}

static int64_t plat__ball_speed(const plat__ball *ball, plat__point unit) {
    return (ball->velocity.x * unit.x + ball->velocity.y * unit.y) / PLAT__ONE;
}

/* The part of a unit push that a ball can follow. The ground or a wall takes the rest, unless it is leaving them. */
static plat__point plat__give(const plat__heap *heap, const plat__ball *ball, plat__point push) {
    const plat__body *body = plat__body_of_ball(heap, ball);
    const plat__point ground = body->contacts.normal;
    const int64_t into = plat__ball_speed(ball, ground) < PLAT__SUBSTEPS ? plat__dot(push, ground) / PLAT__ONE : 0;
    if (body->manual) return plat__xy(0, 0);
    if (into < 0) push = plat__sub(push, plat__part(ground, into));
    const bool walled =
        push.x && body->contacts.walled[push.x > 0] && ball->velocity.x * plat__sign(push.x) > -PLAT__SUBSTEPS;
    return walled ? plat__xy(0, into < 0 ? 0 : push.y) : push;
}

/* Turns the two ways that balls can give into how far each goes, for them to part by one. `share` is the second's. */
static void plat__share_out(plat__point ways[2], int64_t share) {
    const int64_t shares[2] = {PLAT__ONE - share + 1, share + 1}; /* above 0: the lighter may be unable to move */
    const int64_t most = PLAT__MAX_SQUIRT * PLAT__ONE;
    int64_t parting = 1;
    for (int i = 0; i < 2; i++) parting += plat__dot(ways[i], ways[i]) / PLAT__ONE * shares[i];
    for (int i = 0; i < 2; i++)
        ways[i] = plat__xy(plat__clamp(plat__ratio(ways[i].x * shares[i], parting), -most, most),
                           plat__clamp(plat__ratio(ways[i].y * shares[i], parting), -most, most));
}

/* Moves a ball, and adds to its speed, along a way. The caps keep a crush of thousands from overflowing. */
static inline void plat__jostle(plat__ball *ball, plat__point way, int64_t distance, int64_t speed) {
    const int64_t most = PLAT__MAX_MOVE / 2, fastest = PLAT__MAX_SPEED / PLAT__SUBSTEPS;
    speed = plat__clamp(speed, 0, 8 * fastest);
    ball->pushed = plat__xy(plat__clamp(ball->pushed.x + way.x * distance / PLAT__ONE, -most, most),
                            plat__clamp(ball->pushed.y + way.y * distance / PLAT__ONE, -most, most));
    ball->velocity = plat__fine_xy(plat__clamp(ball->velocity.x + way.x * speed / PLAT__ONE, -fastest, fastest),
                                   plat__clamp(ball->velocity.y + way.y * speed / PLAT__ONE, -fastest, fastest));
}

/* Two balls overlap by `depth`, along a normal that points to the upper one. It bounces, rests or leans on the lower.
 * The flags are joined by & and |, because a heap makes branches on them too hard to predict. */
static void plat__part_balls(const plat__heap *heap, plat__ball *lower, plat__ball *upper, plat__point normal,
                             int64_t depth) {
    const int64_t rise = plat__ball_speed(lower, normal), closing = rise - plat__ball_speed(upper, normal);
    const int64_t rebound = plat__scale(closing, plat__max(lower->bounce, upper->bounce));
    const int64_t slow = (int64_t)upper->weight * -normal.y / PLAT__ONE * PLAT__REST_TICKS;
    const bool on_top = lower->held & (slow > 0), gentle = (plat__abs(closing) <= slow) & !upper->stacked;
    const bool leans = on_top & (rise <= slow) & (lower->stacked | gentle);
    const bool rests = leans | (on_top & (rebound <= slow));
    const int64_t change = plat__clamp(closing + rebound * !rests, 0, PLAT__HUGE);
    int64_t share = lower->mass == upper->mass ? PLAT__ONE / 2 : plat__ratio(lower->mass, lower->mass + upper->mass);
    share += (PLAT__ONE - share) * plat__abs(normal.y) / PLAT__ONE * leans;
    upper->held |= on_top;
    upper->stacked |= on_top;
    upper->heaped |= leans;
    lower->heaped |= leans;
    depth -= depth / 4 * leans;   /* a heap that is pushed all the way apart trembles */
    if (on_top & !lower->stacked) /* to lift a ball that is bouncing clear anyway would make up energy */
        depth -= plat__clamp((change - closing) / PLAT__SUBSTEPS, 0, depth);
    const plat__point up = {(int32_t)(normal.x * share / PLAT__ONE), (int32_t)(normal.y * share / PLAT__ONE)};
    plat__point ways[2] = {plat__sub(up, normal), up};
    if (lower->braced || upper->braced) {
        ways[0] = plat__give(heap, lower, plat__times(normal, -1)), ways[1] = plat__give(heap, upper, normal);
        plat__share_out(ways, share);
    }
    plat__jostle(lower, ways[0], depth, change);
    plat__jostle(upper, ways[1], depth, change);
}

/* Empties the list of pairs. Distance is in substeps, because a normal that was too long would make up energy. */
static void plat__part_pairs(plat__heap *heap) {
    for (int pass = 0; pass < PLAT__BALL_PASSES; pass++)
        for (const plat__pair *pair = heap->pairs; pair < heap->pairs + heap->pair_count; pair++) {
            plat__ball *lower = &heap->balls[pair->lower], *upper = &heap->balls[pair->upper];
            plat__point gap = plat__add(plat__sub(upper->start, lower->start), plat__sub(upper->pushed, lower->pushed));
            const int64_t reach = lower->radius + upper->radius;
            if (plat__dot(gap, gap) >= reach * reach) continue;
            gap = plat__is_zero(gap) ? plat__xy(0, -1) : plat__times(gap, PLAT__SUBSTEPS); /* one centre: straight up */
            const int64_t distance = plat__root_below((uint64_t)plat__dot(gap, gap), (uint64_t)reach * PLAT__SUBSTEPS);
            plat__part_balls(heap, lower, upper, plat__xy(gap.x * PLAT__ONE / distance, gap.y * PLAT__ONE / distance),
                             reach - distance / PLAT__SUBSTEPS);
        }
    heap->pair_count = 0;
}

/* Lists the solid balls from the bottom up. The bottom is where most of them fall to. */
static void plat__gather_balls(plat__heap *heap) {
    int32_t down = 0;
    PLAT__FOR_BODIES (heap->world) {
        if (!plat__is_ball(body) || !body->solid || body->stuck) continue;
        heap->keys[heap->count++] = (uint64_t)(PLAT__LIMIT - plat__center(body->thing.node.box).y) << 24 |
                                    (uint64_t)plat__slot_of(body->thing.id);
        down += body->down;
    }
    for (int32_t i = 0; down < 0 && i < heap->count; i++) heap->keys[i] ^= ~(uint64_t)0 << 24;
    plat__sort(heap->keys, heap->keys + heap->count, heap->count);
    for (plat__ball *ball = heap->balls; ball < heap->balls + heap->count; ball++) {
        const plat__body *body = plat__body_of_ball(heap, ball);
        const plat__thing *thing = &body->thing;
        PLAT__CLEAR(*ball);
        ball->velocity = plat__fine_xy(thing->velocity.x / PLAT__SUBSTEPS, thing->velocity.y / PLAT__SUBSTEPS);
        ball->start = plat__center(thing->node.box), ball->radius = plat__radius(thing->node.box);
        ball->mass = body->mass, ball->bounce = thing->surface.bounce;
        ball->weight =
            (int32_t)plat__clamp(plat__gravity_on(heap->world, body) / PLAT__SUBSTEPS, -INT32_MAX, INT32_MAX);
        ball->held = body->manual || body->contacts.grounded, ball->braced = ball->held || body->contacts.wall.owner;
    }
}

/* Balls a little apart are paired too, since a push may close the gap. */
static int32_t plat__ball_reach(int32_t radii) { return radii + radii / 8; }

/* Pairs a ball with those that it nearly touches, from three chains of the balls below it, each highest first. A link
 * is 1 + a place in the list. The highest always goes next, so that a mirrored heap has the same order. */
static void plat__pair_ball(plat__heap *heap, int32_t upper, uint64_t chains[3], const uint64_t *links, int32_t range) {
    const plat__ball *ball = &heap->balls[upper];
    while (chains[0] | chains[1] | chains[2]) {
        const int side = chains[1] > chains[0], highest = chains[2] > chains[side] ? 2 : side;
        const plat__pair pair = {(int32_t)chains[highest] - 1, upper};
        const plat__ball *other = &heap->balls[pair.lower];
        const plat__point gap = plat__sub(other->start, ball->start);
        const int64_t reach = plat__ball_reach(ball->radius + other->radius);
        if (plat__abs(gap.y) >= range) return;
        if (plat__dot(gap, gap) < reach * reach &&
            plat__collide(plat__body_of_ball(heap, ball), plat__body_of_ball(heap, other)))
            heap->pairs[heap->pair_count++] = pair;
        chains[highest] = links[pair.lower];
    }
}

/* Drops the balls one by one into columns so wide that each can touch only those in its own and the two beside it. */
static void plat__pair_balls(plat__heap *heap) {
    int32_t width = 1;
    uint32_t mask = 3; /* columns wrap round */
    for (int32_t i = 0; i < heap->count; i++) width = plat__max(width, plat__ball_reach(2 * heap->balls[i].radius));
    while (mask + 1 < (uint32_t)heap->count) mask = mask * 2 + 1;
    uint64_t *links = heap->keys + heap->count, *tops = links + heap->count;
    PLAT_MEMSET(tops, 0, (mask + 1) * sizeof *tops);
    for (int32_t i = 0; i < heap->count; i++) {
        const uint32_t column = (uint32_t)((heap->balls[i].start.x + PLAT__LIMIT) / width);
        uint64_t chains[3] = {tops[(column - 1) & mask], tops[column & mask], tops[(column + 1) & mask]};
        if (heap->pair_count + i > 4 * heap->count) plat__part_pairs(heap); /* the pool is sure of 4 pairs a ball */
        plat__pair_ball(heap, i, chains, links, width);
        links[i] = tops[column & mask], tops[column & mask] = (uint64_t)i + 1;
    }
}

/* So few passes leave speed in a heap that its balls have no room to use, and it would boil. A ball there keeps no more
 * than it really moved at, and one that hardly moved stays put, as if by friction. Returns the push that is left. */
static plat__point plat__calm_ball(const plat_world *world, plat__thing *thing, const plat__ball *ball) {
    const int64_t grip = 6; /* it holds against a move of 1 / grip of a tick's gravity */
    const plat__point own = plat__path_of(world, thing);
    plat__point moved = plat__add(own, ball->pushed);
    if (plat__span(moved) <= plat__abs(ball->weight) / PLAT__SUBSTEPS / grip) moved = thing->remainder = plat__xy(0, 0);
    const plat__box range = plat__box_of(plat__xy(0, 0), moved);
    thing->velocity.x = plat__clamp(thing->velocity.x, range.min.x * PLAT__FINE, range.max.x * PLAT__FINE);
    thing->velocity.y = plat__clamp(thing->velocity.y, range.min.y * PLAT__FINE, range.max.y * PLAT__FINE);
    return plat__sub(moved, own);
}

/* Gives a body its ball's new velocity, and as much of its push as the level allows. */
static void plat__return_ball(plat_world *world, plat__body *body, const plat__ball *ball) {
    plat__fines *velocity = &body->thing.velocity;
    plat__trip trip;
    if (body->manual) return;
    *velocity = plat__fine_xy(ball->velocity.x * PLAT__SUBSTEPS + velocity->x % PLAT__SUBSTEPS,
                              ball->velocity.y * PLAT__SUBSTEPS + velocity->y % PLAT__SUBSTEPS);
    const plat__point push = ball->heaped ? plat__calm_ball(world, &body->thing, ball) : ball->pushed;
    if (plat__is_zero(push) || plat__take_ball_shortcut(world, body, push)) return;
    plat__set_out(&trip, world, body);
    plat__roll(&trip, push);
    /* Pinned to the floor, it has no room to bounce. It stands, and so holds up the balls that are landing on it. */
    const int32_t fall = plat__sign(ball->weight), denied = ball->start.y + push.y - plat__center(trip.committed).y;
    if (denied * fall > PLAT__BALL_SLACK && velocity->y * fall > 0) velocity->y = 0;
    plat__feel_ball(&trip);
}

PLAT__RARE void plat__collide_balls(plat_world *world) {
    plat__heap heap = {world, NULL, NULL, (uint64_t *)plat__record(world, PLAT__KEYS, 0), 0, 0};
    heap.balls = (plat__ball *)plat__record(world, PLAT__BALLS, 0);
    heap.pairs = (plat__pair *)plat__record(world, PLAT__PAIRS, 0);
    plat__gather_balls(&heap);
    plat__pair_balls(&heap);
    plat__part_pairs(&heap);
    for (int32_t i = 0; i < heap.count; i++)
        plat__return_ball(world, plat__body_of_key(world, heap.keys[i]), &heap.balls[i]);
}

/* ---- movers ----
 * All movers move first. Then each body near one is carried by its ground, and asks of each mover in turn: had I made
 * my move relative to you, where would you have stopped me? The difference is that mover's push. */

typedef struct plat__next_mover {
    const plat_world *world;
    plat_id after;
    const plat__thing *found;
} plat__next_mover;

static void plat__note_mover(void *context, const plat__piece *piece) {
    plat__next_mover *next = (plat__next_mover *)context;
    const plat__thing *mover = piece->owner;
    if (mover->id > next->after && (!next->found || mover->id < next->found->id) &&
        !plat__is_zero(plat__moved(next->world, mover)))
        next->found = mover;
}

/* The movers that may have met a body, one by one in order of id. */
static const plat__thing *plat__mover_after(const plat_world *world, const plat__body *body, const plat__thing *last) {
    plat__next_mover next = {world, last ? last->id : 0, NULL};
    const plat__search search = {world, PLAT__IN_MOVING, PLAT__BLOCKERS, body->mask, plat__note_mover, &next};
    const plat__box path = plat__swept(body->thing.node.box, plat__sub(body->start, body->thing.node.box.min));
    plat__search_area(&search, plat__grown(path, world->fastest + PLAT__BALL_SLACK + 1));
    return next.found;
}

typedef struct plat__blow {
    plat__point push, normal;
    plat__contact contact;
} plat__blow;

/* `relative` is the body's move as the mover saw it. A rigid blow does not turn it aside. */
static plat__blow plat__blow_from(const plat_world *world, const plat__body *body, const plat__thing *mover,
                                  plat__point relative, bool rigid, bool follows) {
    const plat__box now = body->thing.node.box;
    plat__body ghost = *body;
    plat__blow blow;
    plat__trip trip;
    ghost.thing.node.box = plat__shifted(now, plat__times(relative, -1));
    ghost.tuning = 0; /* so it neither steps up nor is nudged */

    plat__rehearse(&trip, world, &ghost);
    trip.only = mover, trip.rigid = rigid, trip.follows = follows && (int64_t)relative.y * body->down >= 0;
    trip.bounds = plat__hull(trip.bounds, ghost.thing.node.box);
    PLAT__CLEAR(blow);
    if (plat__is_ball(body)) {
        const plat__flight flight = plat__fly(&trip, relative);
        const plat__point rest = plat__sub(ghost.thing.node.box.min, now.min);
        blow.contact = flight.contact, blow.normal = plat__unit(flight.impact.outward);
        if (flight.contact.owner)
            blow.push = rigid ? rest : plat__part(blow.normal, plat__divide(plat__dot(rest, blow.normal), PLAT__ONE));
        return blow;
    }
    plat__travel(&trip, relative);
    blow.push = plat__sub(ghost.thing.node.box.min, now.min);
    blow.contact = trip.blocked_y || !trip.stop_x.owner ? trip.stop_y : trip.stop_x;
    return blow;
}

/* A move that a mover makes a body take. */
static void plat__displace(plat_world *world, plat__body *body, plat__point delta, bool forced) {
    plat__trip trip;
    if (plat__is_zero(delta)) return;
    plat__set_out(&trip, world, body);
    trip.past_movers = true, trip.depth = 1;
    trip.follows = forced && body->contacts.grounded && !delta.y;
    trip.forced = forced && !plat__is_ball(body);
    if (plat__is_ball(body)) plat__roll(&trip, delta);
    else plat__travel_with_riders(&trip, delta);
}

/* What a push does to a body's velocity. Returns whether it put the body on the ground. */
static bool plat__take_blow(plat_world *world, plat__body *body, const plat__thing *mover, const plat__blow *blow) {
    plat__fines *velocity = &body->thing.velocity;
    if (plat__is_ball(body)) {
        plat__rebound(world, body, &blow->contact, blow->normal, mover->velocity, plat__acceleration(world, body));
        return false;
    }
    if (velocity->x * plat__sign(blow->push.x) < 0) velocity->x = 0;
    const int32_t way = -plat__sign(blow->push.y);
    if (way != body->down && velocity->y * way > 0)
        plat__strike_y(world, body, &blow->contact, way, plat__abs(velocity->y - mover->velocity.y));
    return way == body->down && (velocity->y - mover->velocity.y) * way >= 0;
}

/* Each mover gets several turns to push, since one's push may undo another's. In the later turns, a slope that could
 * not turn the body aside pushes it straight on. One that still pushes after the last has the body pinned. */
enum { PLAT__SLIDING_TURNS = 2, PLAT__PUSHING_TURNS = 4 };

typedef struct plat__squeeze {
    const plat__thing *carrier;
    plat__touch crusher, pinner; /* what has it pinned: a solid, and a one-way */
    bool stands;
} plat__squeeze;

/* Returns whether the mover had to push. */
static bool plat__let_push(plat_world *world, plat__body *body, const plat__thing *mover, int turn,
                           plat__squeeze *squeeze) {
    const plat__point relative = plat__sub(plat__sub(body->thing.node.box.min, body->start), plat__moved(world, mover));
    plat__blow blow = plat__blow_from(world, body, mover, relative, false, !turn && mover == squeeze->carrier);
    if (plat__span(blow.push) <= (plat__is_ball(body) ? PLAT__BALL_SLACK / 2 : 0)) return false;
    if (turn == PLAT__PUSHING_TURNS) {
        if (!blow.contact.owner) blow.contact.owner = mover, blow.contact.surface = &mover->surface;
        plat__touch *kept = blow.contact.surface->kind == PLAT_SOLID ? &squeeze->crusher : &squeeze->pinner;
        if (!kept->owner) *kept = plat__touch_in(world, &blow.contact);
        return true;
    }
    if (!turn) squeeze->stands |= plat__take_blow(world, body, mover, &blow);
    if (turn >= PLAT__SLIDING_TURNS) blow = plat__blow_from(world, body, mover, relative, true, false);
    plat__displace(world, body, blow.push, true);
    return true;
}

/* Finds the contacts of a body that the movers have finished with, and says whether they crushed it. */
static void plat__take_stock(plat_world *world, plat__body *body, plat__squeeze squeeze, bool was_grounded) {
    plat__trip trip;
    plat__set_out(&trip, world, body);
    const bool inside = plat__is_ball(body) ? plat__feel_ball(&trip)
                                            : (body->crushed || squeeze.pinner.owner) && plat__is_buried(&trip);
    /* A one-way lets go of what it pins. But a solid tile of the same layer may not. */
    const plat__touch crusher = !squeeze.crusher.owner && inside ? squeeze.pinner : squeeze.crusher;
    if (crusher.owner && !body->crushed) plat__emit_contact(world, PLAT_EVENT_CRUSH, body, crusher, plat__xy(0, 0), 0);
    body->crushed = crusher.owner || (body->crushed && inside);
    if (plat__is_ball(body)) return;
    const plat__contact under = plat__feel_box(&trip, squeeze.stands);
    if (was_grounded || under.owner) body->start = body->thing.node.box.min; /* a ride is no lead */
    if (was_grounded || !under.owner || body->manual) return;
    const int64_t closing = (body->thing.velocity.y - under.owner->velocity.y) * body->down;
    plat__strike_y(world, body, &under, body->down, plat__clamp(closing, 0, PLAT__MAX_SPEED));
}

static void plat__meet_movers(plat_world *world, plat__body *body) {
    const plat__thing *ground = body->contacts.grounded ? plat__thing_at(world, body->contacts.ground.owner) : NULL;
    const bool rolls_off = ground && plat__is_ball(body) && ground->node.form == PLAT__CIRCLE;
    plat__squeeze squeeze = {NULL, plat__no_touch, plat__no_touch, plat__may_stand(body)};
    if (ground && !plat__is_body(ground) && !rolls_off && !plat__is_zero(plat__moved(world, ground))) {
        const plat__point goal = plat__add(body->start, plat__moved(world, ground));
        plat__displace(world, body, plat__sub(goal, body->thing.node.box.min), false);
        squeeze.carrier = ground;
    }
    bool pushed = true;
    for (int turn = 0; turn <= PLAT__PUSHING_TURNS && pushed; turn++) {
        pushed = false;
        for (const plat__thing *mover = NULL; (mover = plat__mover_after(world, body, mover)) != NULL;)
            pushed |= plat__let_push(world, body, mover, turn, &squeeze);
    }
    plat__take_stock(world, body, squeeze, ground != NULL);
}

/* To a ball, a solid box that has just moved is a mover. */
static void plat__kick_balls(plat_world *world, const plat__body *box, plat__point moved) {
    const plat__point back = plat__times(moved, -1);
    plat__roll_call roll = plat__open_roll(world, NULL, 0);
    const plat__search search = {world, PLAT__IN_BODIES, PLAT_FIND_BODIES, 0, plat__note_rider, &roll};
    plat__search_area(&search, plat__swept(box->thing.node.box, back));
    plat__sort(roll.keys, roll.keys + roll.count, roll.count);
    for (int32_t i = 0; i < roll.count && plat__span(moved) <= PLAT__MAX_MOVE; i++) {
        plat__body *ball = plat__body_of_key(world, roll.keys[i]);
        const plat__blow blow = plat__blow_from(world, ball, &box->thing, back, false, false);
        plat__trip trip;
        if (!blow.contact.owner || ball->stuck) continue;
        plat__set_out(&trip, world, ball);
        plat__roll(&trip, blow.push);
        if (!ball->manual)
            plat__rebound(world, ball, &blow.contact, blow.normal,
                          plat__fine_xy(moved.x * PLAT__FINE, moved.y * PLAT__FINE), plat__acceleration(world, ball));
    }
}

static void plat__note_shoved(void *context, const plat__piece *piece) {
    plat__roll_call *roll = (plat__roll_call *)context;
    plat__body *body = plat__body_at(roll->world, plat__ref_of(roll->world, piece->owner));
    if (body->shoved || body->stuck) return;
    const plat__thing *ground =
        body->contacts.grounded ? plat__thing_at(roll->world, body->contacts.ground.owner) : NULL;
    const bool stacked = ground && plat__is_body(ground); /* its turn comes after what it stands on has carried it */
    const int32_t way = ground && !stacked ? plat__sign(plat__moved(roll->world, ground).x) : 0;
    const plat__box mark = plat__thing_at(roll->world, roll->world->state.movers)->node.box;
    body->shoved = true, body->steady = false, body->start = piece->box.min;
    roll->keys[roll->count++] = plat__front_first(body, stacked ? plat__down(body) : plat__xy(way, 0), mark) |
                                (stacked ? (uint64_t)1 << 56 : 0);
}

static void plat__move_shape(plat_world *world, plat__shape *mover) {
    plat__thing *thing = &mover->thing;
    if (mover->target_ticks && !--mover->target_ticks) thing->velocity = plat__fine_xy(0, 0);
    const plat__point wanted = plat__whole_steps(thing, thing->velocity);
    const plat__point delta = plat__within_range(thing->node.box, wanted);
    if (!plat__same(delta, wanted)) {
        thing->velocity = plat__fine_xy(0, 0);
        plat_event *event = plat__emit(world, PLAT_EVENT_LIMIT, 0);
        if (event) event->other = thing->id, event->tag = thing->surface.tag;
    }
    if (plat__is_zero(delta)) return;
    plat__note_move(world, thing);
    plat__shift_shape(world, mover, delta);
    world->fastest = plat__max(world->fastest, plat__span(delta));
}

PLAT__RARE void plat__run_movers(plat_world *world) {
    plat__roll_call roll = plat__open_roll(world, NULL, 0);
    const plat__search search = {world, PLAT__IN_BODIES, PLAT_FIND_BODIES, 0, plat__note_shoved, &roll};
    for (plat__ref ref = world->state.movers; ref; ref = plat__shape_at(world, ref)->next_mover)
        plat__move_shape(world, plat__shape_at(world, ref));
    for (plat__ref ref = world->state.movers; ref; ref = plat__shape_at(world, ref)->next_mover) {
        const plat__thing *mover = plat__thing_at(world, ref);
        const plat__point back = plat__times(plat__moved(world, mover), -1);
        if (!plat__is_zero(back) && plat__blocks(&mover->surface))
            plat__search_area(&search, plat__grown(plat__swept(mover->node.box, back), PLAT__BALL_SLACK + 1));
    }
    plat__close_roll(&roll);
    for (int32_t i = 0; i < roll.count; i++) plat__meet_movers(world, plat__body_of_key(world, roll.keys[i]));
    plat__scratch(world, PLAT__KEYS)->used -= roll.count;
}

/* ==== [character] ====================================================================================================
 * Turns input, timers and last contacts into a velocity. No geometry. A character is in one plat_mode at a time.
 * "Falling speed" is its y velocity measured toward its own ground, so that flipped gravity needs no other code. */

#define PLAT__AT_ONCE ((int64_t)1 << 55) /* PLAT_INSTANT, as an acceleration */
#define PLAT__SPENT (PLAT__ONE * 64)     /* the wear of a grip that has run out */

/* One axis during one tick. Its speed changes in stretches, each at its own rate, and each adds its exact distance.
 * That is why a jump is as high at 30 ticks a second as at 240. */
typedef struct plat__course {
    int64_t speed, distance, time;
} plat__course;

static inline plat__course plat__course_from(int64_t speed) {
    const plat__course course = {speed, 0, PLAT__ONE};
    return course;
}

/* Accelerates toward a speed, until it is reached or the tick is over. */
static void plat__approach(plat__course *course, int64_t goal, int64_t rate) {
    const int64_t gap = goal - course->speed;
    if (!gap || !course->time) return;
    const int64_t gain = plat__scale(rate, course->time);
    const bool reached = plat__abs(gap) <= gain;
    const int64_t time = reached ? plat__clamp(plat__ratio(plat__abs(gap), rate), 0, course->time) : course->time;
    const int64_t end = reached ? goal : course->speed + (gap < 0 ? -gain : gain);
    course->distance += plat__scale((course->speed + end) / 2, time);
    course->speed = end, course->time -= time;
}

static inline int64_t plat__distance_of(const plat__course *course) {
    return course->distance + (course->time ? plat__scale(course->speed, course->time) : 0);
}

static inline int64_t plat__falling_speed(const plat__body *body) { return body->thing.velocity.y * body->down; }
static inline int64_t plat__weight(const plat_world *world, const plat__body *body) {
    return plat__abs(plat__gravity_on(world, body));
}
static inline bool plat__holds_button(const plat__body *body, unsigned button) {
    return (body->mind.held & button) != 0;
}

/* Starts a timer that lasts for this many ticks after the present one. */
static inline void plat__start_timer(plat__mind *mind, plat__timer timer, int64_t ticks) {
    mind->timer[timer] = (uint16_t)(ticks + 1);
}

/* ---- running ---- */

static inline int64_t plat__with_friction(int64_t rate, int64_t friction) {
    return rate == PLAT__AT_ONCE ? rate : plat__scale(rate, friction);
}

static inline int64_t plat__top_speed(const plat__rules *rules, const plat__body *body) {
    return body->mind.stand_height ? rules->crouch_speed : rules->run_speed;
}

/* Turns, lets a boost decay, and then speeds up or brakes; all relative to any drift that a jump took along. Returns
 * the distance in x. */
static int64_t plat__run(const plat__rules *rules, plat__body *body) {
    const int64_t goal = plat__scale(plat__top_speed(rules, body), body->mind.move);
    if (body->thing.velocity.x - body->drift == goal || body->mind.timer[PLAT__STEER_LOCK])
        return body->thing.velocity.x;
    const bool ground = body->contacts.grounded;
    const int64_t friction = ground ? body->ground_friction : PLAT__ONE;
    const int64_t turn = ground ? rules->ground_turn : rules->air_turn;
    const int64_t decay = ground ? rules->ground_decay : rules->air_decay;
    const int64_t brake = ground ? rules->ground_brake : rules->air_brake;
    const int64_t accel = ground ? rules->ground_accel : rules->air_accel;
    plat__course x = plat__course_from(body->thing.velocity.x - body->drift);
    if (plat__sign(x.speed) * plat__sign(goal) < 0) plat__approach(&x, 0, plat__with_friction(turn, friction));
    if (plat__abs(x.speed) > rules->run_speed)
        plat__approach(&x, plat__sign(x.speed) * rules->run_speed, plat__with_friction(decay, friction));
    plat__approach(&x, goal, plat__with_friction(plat__abs(x.speed) > plat__abs(goal) ? brake : accel, friction));
    body->thing.velocity.x = plat__cap_speed(x.speed + body->drift);
    return plat__distance_of(&x) + body->drift;
}

/* What the feet, or friction alone, can do toward the speed that the character wants. */
static int64_t plat__effort(const plat__rules *rules, const plat__body *body, int64_t speed, int32_t toward,
                            int64_t normal_weight) {
    const int32_t move = body->mind.mode == PLAT_MODE_SLIDE ? 0 : plat__sign(body->mind.move);
    if (move) {
        const int64_t rate = move != toward     ? rules->ground_decay
                             : speed * move < 0 ? rules->ground_turn
                                                : rules->ground_accel;
        return plat__with_friction(rate, body->ground_friction);
    }
    const int64_t friction = plat__cap_speed(plat__scale(normal_weight, body->ground_friction));
    return body->mind.mode == PLAT_MODE_SLIDE ? plat__scale(friction, rules->slide_friction) : friction;
}

/* Running and sliding with momentum: along the ground, with gravity's pull g sin and friction's hold mu g cos. */
static plat__fines plat__run_along_slope(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const plat__point tangent = plat__tangent(body);
    const bool slides = body->mind.mode == PLAT_MODE_SLIDE;
    const int64_t weight = plat__weight(world, body);
    const int64_t pull = plat__scale(plat__scale(weight, body->contacts.normal.x), rules->slope_gravity);
    const int64_t goal = slides ? 0 : plat__scale(plat__top_speed(rules, body), body->mind.move);
    const int64_t top =
        slides ? rules->slide_speed : plat__clamp(rules->slope_speed, rules->run_speed, PLAT__MAX_SPEED);
    plat__course course = plat__course_from(plat__along(body->thing.velocity, tangent));
    for (int stretch = 0; stretch < 2; stretch++) { /* up to the wanted speed, and then on from it */
        const int32_t toward = course.speed != goal ? plat__sign(goal - course.speed) : -plat__sign(pull);
        const int64_t net =
            pull + toward * plat__effort(rules, body, course.speed, toward, plat__scale(weight, tangent.x));
        plat__approach(&course, plat__sign(net) * toward >= 0 ? goal : plat__sign(net) * top, plat__abs(net));
    }
    body->thing.velocity = plat__plus(plat__fine_xy(0, 0), tangent, course.speed);
    plat__fines travel = plat__plus(plat__fine_xy(0, 0), tangent, plat__distance_of(&course));
    /* A fast slide uphill flies instead of following the ground. Gravity keeps it on the ramp for as long as that
     * rises. */
    const bool flies =
        slides && rules->lip_speed && plat__abs(course.speed) > rules->lip_speed && travel.y * body->down < 0;
    travel.y = flies ? travel.y + body->down * (weight / 2 + 4 * PLAT__FINE) : 0;
    return travel;
}

static void plat__try_slide(const plat__rules *rules, plat__body *body) {
    const bool wants = rules->slide_speed && plat__holds_button(body, PLAT_BUTTON_DOWN);
    const bool steep = plat__abs(body->contacts.normal.x) >= rules->slide_sine;
    body->mind.mode = wants && (steep || (body->mind.mode == PLAT_MODE_SLIDE && body->thing.velocity.x))
                          ? PLAT_MODE_SLIDE
                          : PLAT_MODE_GROUND;
}

/* ---- falling and jumping ---- */

static inline int64_t plat__fall_cap(const plat__rules *rules) {
    return rules->fall_speed ? rules->fall_speed : PLAT__MAX_SPEED;
}

/* A fall has three stretches: the rise, the hang at the top, and a heavier descent to the cap. Gives the gravity of
 * the one that this falling speed is in, and the speed at which it ends. */
PLAT__HOT int64_t plat__stretch_of(const plat_world *world, const plat__rules *rules, const plat__body *body,
                                   int64_t speed, int64_t *end) {
    const int64_t weight = plat__weight(world, body);
    const int64_t hang = body->mind.jumping ? rules->hang_speed : 0;
    const int64_t cap = plat__fall_cap(rules);
    const bool rises = speed < -hang, hangs = speed < hang && speed < cap;
    *end = rises ? -hang : hangs && hang < cap ? hang : cap;
    return rises ? weight : plat__scale(weight, hangs ? rules->hang_gravity : rules->fall_gravity);
}

/* Returns the distance in y. */
PLAT__RARE int64_t plat__fall(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__course y = plat__course_from(plat__falling_speed(body));
    for (int stretch = 0; stretch < 3 && y.time; stretch++) {
        int64_t end;
        const int64_t gravity = plat__stretch_of(world, rules, body, y.speed, &end);
        plat__approach(&y, end, gravity);
    }
    body->thing.velocity.y = y.speed * body->down;
    return plat__distance_of(&y) * body->down;
}

/* The same, without the loop where the whole tick lies within one stretch. */
PLAT__HOT int64_t plat__fall_steadily(const plat_world *world, const plat__rules *rules, plat__body *body) {
    int64_t end;
    const int64_t speed = plat__falling_speed(body), gravity = plat__stretch_of(world, rules, body, speed, &end);
    if (speed == end) return body->thing.velocity.y;
    if (speed + gravity >= end) return plat__fall(world, rules, body);
    body->thing.velocity.y = (speed + gravity) * body->down;
    return (2 * speed + gravity) / 2 * body->down;
}

/* The take-off speed for a height: the speed of a fall from the top, through the hang and then the rest. */
static int64_t plat__jump_speed(const plat_world *world, const plat__rules *rules, const plat__body *body,
                                int64_t height) {
    const int64_t weight = plat__weight(world, body), light = plat__scale(weight, rules->hang_gravity);
    const int64_t distance = height * PLAT__FINE;
    if (!rules->hang_speed || !light) return plat__cap_speed(plat__speed_after(0, weight, distance));
    if (plat__compare_products(2 * light, distance, rules->hang_speed, rules->hang_speed) <= 0)
        return plat__speed_after(0, light, distance);
    const int64_t hang_ticks = plat__ratio(rules->hang_speed, light);
    const int64_t hung =
        rules->hang_speed * (hang_ticks / PLAT__ONE) + plat__scale(rules->hang_speed, hang_ticks % PLAT__ONE);
    return plat__cap_speed(plat__speed_after(rules->hang_speed, weight, distance - hung / 2));
}

/* What every way of leaping has in common. */
static void plat__leap(plat__body *body) {
    plat__mind *mind = &body->mind;
    plat__take_off(body);
    mind->mode = PLAT_MODE_AIR, mind->jumping = mind->slipping = body->climbing = false;
    mind->timer[PLAT__COYOTE] = mind->timer[PLAT__WALL_COYOTE] = mind->timer[PLAT__MODE_TIME] = 0;
    body->thing.remainder.y = 0;
}

static void plat__begin_jump(plat_world *world, const plat__rules *rules, plat__body *body, plat_event_type type,
                             plat__touch from, plat__point normal) {
    if (body->mind.mode == PLAT_MODE_DASH) body->mind.timer[PLAT__DASH_WAIT] = (uint16_t)rules->dash_cooldown;
    plat__emit_contact(world, type, body, from, normal, plat__abs(body->thing.velocity.y));
    plat__leap(body);
    body->mind.jumping = type != PLAT_EVENT_WALL_JUMP; /* a wall jump keeps its set speed and angle */
    body->mind.timer[PLAT__BUFFER] = 0;
    if (rules->chain_time) plat__start_timer(&body->mind, PLAT__CHAIN, rules->chain_time);
}

/* Takes the ground's velocity along. Returns the part of it by which this tick has carried the body already. */
static plat__fines plat__inherit(const plat_world *world, const plat__rules *rules, plat__body *body) {
    if (!rules->inherit || !body->contacts.grounded) return plat__fine_xy(0, 0);
    const plat__point moved = plat__moved(world, plat__thing_at(world, body->contacts.ground.owner));
    const plat__fines carried = {plat__scale(moved.x * PLAT__FINE, rules->inherit),
                                 (int64_t)moved.y * body->down < 0 ? plat__scale(moved.y * PLAT__FINE, rules->inherit)
                                                                   : 0};
    body->drift = plat__cap_speed(carried.x + plat__scale(plat__conveyed(body), rules->inherit));
    body->thing.velocity = plat__fine_xy(plat__cap_speed(body->thing.velocity.x + body->drift),
                                         plat__cap_speed(body->thing.velocity.y + carried.y));
    return carried;
}

static bool plat__try_drop(plat_world *world, plat__body *body) {
    if (!body->contacts.grounded || !plat__holds_button(body, PLAT_BUTTON_DOWN) || !plat__drop_through(world, body))
        return false;
    plat__leap(body);
    body->mind.timer[PLAT__BUFFER] = 0;
    plat__start_timer(&body->mind, PLAT__DROP_TIME, world->def.tick_rate / 5); /* long enough to fall clear */
    return true;
}

static bool plat__try_ground_jump(plat_world *world, const plat__rules *rules, plat__body *body, plat__fines *carried) {
    if (!body->mind.timer[PLAT__COYOTE] && body->mind.mode != PLAT_MODE_LADDER) return false;
    const int64_t speed = plat__jump_speed(world, rules, body, rules->jump_height);
    const plat__point up = plat__xy(0, -body->down * PLAT__ONE);
    const plat__point normal = rules->normal_jump && body->contacts.grounded ? body->contacts.normal : up;
    if (!speed) return false;
    /* With momentum, the speed along a slope adds to the jump. Without, a jump replaces the y velocity. */
    if (!body->hugs || body->mind.mode == PLAT_MODE_LADDER || (!normal.x && plat__falling_speed(body) > 0))
        body->thing.velocity.y = 0;
    body->thing.velocity = plat__plus(body->thing.velocity, normal, speed);
    *carried = plat__inherit(world, rules, body);
    plat__begin_jump(world, rules, body, PLAT_EVENT_JUMP, body->contacts.ground, normal);
    return true;
}

static bool plat__try_air_jump(plat_world *world, const plat__rules *rules, plat__body *body) {
    if (body->mind.air_jumps >= rules->air_jumps || !(body->mind.pressed & PLAT_BUTTON_JUMP) || body->contacts.grounded)
        return false;
    body->mind.air_jumps++;
    body->thing.velocity.y = -body->down * plat__jump_speed(world, rules, body, rules->air_jump_height);
    plat__begin_jump(world, rules, body, PLAT_EVENT_AIR_JUMP, body->contacts.ground,
                     plat__xy(0, -body->down * PLAT__ONE));
    return true;
}

/* Variable height: letting go while rising cuts the rise. */
static inline void plat__cut_jump(const plat__rules *rules, plat__body *body) {
    if (!body->mind.jumping || plat__holds_button(body, PLAT_BUTTON_JUMP)) return;
    body->mind.jumping = false;
    if (plat__falling_speed(body) < 0)
        body->thing.velocity.y = plat__scale(body->thing.velocity.y, PLAT__ONE - rules->jump_cut);
}

/* ---- walls ---- */

static inline bool plat__uses_walls(const plat__rules *rules) {
    return (rules->grip_time | rules->wall_slide_speed | rules->wall_jump_speed) != 0;
}

/* The opposite wall refills the grip. The same one, touched again, does not. */
static void plat__take_wall(plat__mind *mind, int32_t side) {
    if (side == mind->wall_side) return;
    mind->wall_side = (int16_t)side, mind->wear = 0, mind->slipping = false;
    if (mind->mode == PLAT_MODE_PUSH_OFF) mind->mode = PLAT_MODE_AIR;
}

static int32_t plat__wall_touched(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const bool *grippable = body->contacts.grippable;
    const int32_t side = body->mind.wall_side;
    if (side && grippable[side > 0]) return side;
    if (grippable[0] || grippable[1]) return grippable[0] && grippable[1] ? body->mind.facing : grippable[1] ? 1 : -1;
    /* A grip holds over a lip, and on a wall that draws back no faster than the character steers after it. */
    const int32_t pursuit = plat__to_steps(plat__scale(rules->run_speed, (int64_t)body->mind.move * side));
    return body->mind.mode == PLAT_MODE_WALL && pursuit >= 0 &&
                   plat__wall_within(world, body, side, world->lip + pursuit).owner
               ? side
               : 0;
}

/* For a moment after letting go, a character still counts as slipping down its wall. */
static void plat__slip(const plat_world *world, const plat__rules *rules, plat__mind *mind) {
    mind->slipping = rules->grip_time != 0;
    plat__start_timer(mind, PLAT__MODE_TIME, world->def.tick_rate / 4);
}

/* The grip stops as much of a fall as it has left. But one that is only slipping keeps the speed that holding on all
 * along would have reached, or tapping at the wall would hover. */
static void plat__catch_fall(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int64_t worn = body->mind.wear / (PLAT__SPENT / PLAT__ONE), speed = plat__falling_speed(body);
    const int64_t at_end = body->mind.slipping ? plat__cap_speed(plat__weight(world, body) * rules->grip_time / 2) : 0;
    const int64_t held = plat__scale(plat__scale(at_end, worn), worn);
    if (rules->grip_time) body->thing.velocity.y = body->down * plat__clamp(held, plat__scale(speed, worn), speed);
    body->mind.mode = PLAT_MODE_WALL, body->mind.jumping = false;
    plat__slip(world, rules, &body->mind);
}

PLAT__RARE void plat__read_walls(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__mind *mind = &body->mind;
    const int32_t side = plat__wall_touched(world, rules, body);
    if (side) {
        plat__take_wall(mind, side);
        plat__start_timer(mind, PLAT__WALL_COYOTE, rules->wall_coyote_time);
    }
    const bool holds = side && plat__falling_speed(body) >= 0 &&
                       (!rules->wall_needs_press || (int64_t)mind->move * side > 0) &&
                       (rules->grip_time ? mind->wear < PLAT__SPENT : rules->wall_slide_speed != 0);
    if (mind->mode == PLAT_MODE_AIR && holds) plat__catch_fall(world, rules, body);
    else if (mind->mode == PLAT_MODE_WALL && !holds) mind->mode = PLAT_MODE_AIR;
}

static inline void plat__wear_grip(plat__mind *mind, int64_t wear) {
    mind->wear = (int32_t)plat__clamp(mind->wear + wear, 0, PLAT__SPENT);
}
static inline int64_t plat__wear_per_tick(const plat__rules *rules) {
    return rules->grip_time ? plat__divide_up(PLAT__SPENT, rules->grip_time) : 0;
}

/* Down a wall. Gravity fades in as the grip wears, and is sampled mid-tick. Returns the distance in y. */
static int64_t plat__slide_down_wall(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__mind *mind = &body->mind;
    const int64_t worn =
        rules->grip_time ? (mind->wear + plat__wear_per_tick(rules) / 2) / (PLAT__SPENT / PLAT__ONE) : 0;
    const int64_t cap = rules->wall_slide_speed
                            ? plat__cap_speed(rules->wall_slide_speed + plat__scale(rules->wall_slide_gain, worn))
                            : plat__fall_cap(rules);
    plat__course y = plat__course_from(plat__clamp(plat__falling_speed(body), 0, cap));
    plat__approach(&y, cap, plat__scale(plat__weight(world, body), rules->grip_time ? worn : PLAT__ONE));
    body->thing.velocity.y = y.speed * body->down;
    plat__wear_grip(mind, plat__wear_per_tick(rules));
    plat__slip(world, rules, mind);
    if (mind->slipping && mind->wear == PLAT__SPENT) {
        mind->mode = rules->push_off_time ? PLAT_MODE_PUSH_OFF : PLAT_MODE_AIR;
        mind->timer[PLAT__COYOTE] = mind->timer[PLAT__BUFFER] = 0;
        plat__start_timer(mind, PLAT__MODE_TIME, rules->push_off_time);
    }
    return plat__distance_of(&y) * body->down;
}

static int64_t plat__push_off(const plat__rules *rules, plat__body *body) {
    plat__course x = plat__course_from(body->thing.velocity.x);
    plat__approach(&x, -body->mind.wall_side * PLAT__MAX_SPEED, rules->push_off_accel);
    body->thing.velocity.x = x.speed;
    return plat__distance_of(&x);
}

/* The wall that a jump would leave: one just touched, or else one within reach. A spent grip gives none. */
static int32_t plat__wall_to_jump_from(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const plat__mind *mind = &body->mind;
    const int32_t dead = mind->wear == PLAT__SPENT ? mind->wall_side : 0, first = mind->facing;
    if (mind->timer[PLAT__WALL_COYOTE] && !dead && body->contacts.grippable[mind->wall_side > 0])
        return mind->wall_side;
    for (int32_t i = 0, side = first; i < 2 && rules->wall_jump_reach; i++, side = -side) {
        const bool just_left = side == mind->wall_side && mind->timer[PLAT__STEER_LOCK];
        if (side != dead && !just_left && plat__wall_within(world, body, side, (int32_t)rules->wall_jump_reach).owner)
            return side;
    }
    return mind->timer[PLAT__WALL_COYOTE] && !dead ? mind->wall_side : 0;
}

static bool plat__try_wall_jump(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__mind *mind = &body->mind;
    const int32_t side =
        rules->wall_jump_speed && !body->contacts.grounded ? plat__wall_to_jump_from(world, rules, body) : 0;
    if (!side) return false;
    const int64_t angle = mind->timer[PLAT__CHAIN] ? rules->chain_angle : rules->wall_jump_angle;
    const plat__point way = plat__xy(-side * plat__cosine(angle), -body->down * plat__sine(angle));
    plat__take_wall(mind, side);
    plat__wear_grip(mind, rules->wall_jump_cost * (PLAT__SPENT / PLAT__ONE));
    body->thing.velocity = plat__plus(plat__fine_xy(0, 0), way, rules->wall_jump_speed), body->drift = 0;
    const plat__touch wall = plat__wall_within(world, body, side, (int32_t)rules->wall_jump_reach);
    plat__begin_jump(world, rules, body, PLAT_EVENT_WALL_JUMP, wall, plat__xy(-side * PLAT__ONE, 0));
    mind->timer[PLAT__STEER_LOCK] = (uint16_t)(rules->wall_jump_lock ? rules->wall_jump_lock : 1);
    mind->facing = (int16_t)-side;
    return true;
}

/* ---- dash, ladder and crouch ---- */

static inline int32_t plat__up_or_down(const plat__body *body) {
    return plat__holds_button(body, PLAT_BUTTON_DOWN) - plat__holds_button(body, PLAT_BUTTON_UP);
}

static void plat__try_dash(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__mind *mind = &body->mind;
    const bool footing = body->contacts.grounded || mind->mode == PLAT_MODE_LADDER;
    if (!rules->dash_speed || !rules->dash_time || mind->timer[PLAT__DASH_WAIT] || mind->mode == PLAT_MODE_DASH ||
        mind->mode == PLAT_MODE_PUSH_OFF || (!footing && mind->air_dashes >= rules->air_dashes))
        return;
    const int32_t y = rules->dash_aims && !(body->contacts.grounded && plat__up_or_down(body) == body->down)
                          ? plat__up_or_down(body)
                          : 0;
    const plat__point way = plat__unit(plat__xy(y ? plat__sign(mind->move) : mind->facing, y));

    if (y) plat__leap(body);
    if (y || !footing) mind->air_dashes++;
    body->thing.velocity = plat__plus(plat__fine_xy(0, 0), way, rules->dash_speed), body->drift = 0;
    mind->mode = PLAT_MODE_DASH, mind->timer[PLAT__MODE_TIME] = (uint16_t)rules->dash_time;
    mind->jumping = body->climbing = false;
    plat__emit_contact(world, PLAT_EVENT_DASH, body, plat__no_touch, way, rules->dash_speed);
}

/* A dash or a push-off has had its time. A dash leaves no more than running speed. */
static void plat__end_timed_mode(const plat__rules *rules, plat__body *body) {
    plat__fines *velocity = &body->thing.velocity;
    if (body->mind.mode == PLAT_MODE_DASH) {
        *velocity = plat__fine_xy(plat__clamp(velocity->x, -rules->run_speed, rules->run_speed),
                                  plat__clamp(velocity->y, -rules->run_speed, rules->run_speed));
        body->mind.timer[PLAT__DASH_WAIT] = (uint16_t)rules->dash_cooldown;
    }
    body->mind.mode = PLAT_MODE_AIR;
}

static inline void plat__refill(plat__mind *mind) {
    mind->air_jumps = mind->air_dashes = 0, mind->wear = 0, mind->wall_side = 0;
    mind->jumping = mind->slipping = false;
    mind->timer[PLAT__WALL_COYOTE] = 0;
}

/* Up or down takes hold of a ladder, and down also from its top; but not on the way up from a jump. */
static void plat__try_ladder(const plat_world *world, plat__body *body) {
    plat__mind *mind = &body->mind;
    const int32_t way = plat__up_or_down(body);
    if (!way || mind->mode == PLAT_MODE_DASH || (mind->mode == PLAT_MODE_AIR && plat__falling_speed(body) < 0)) return;
    const plat__ladder ladder = plat__find_ladder(world, body, body->contacts.grounded && way > 0);
    const bool onto_top = body->contacts.grounded && way == body->down;
    if (!ladder.owner ||
        (onto_top && (ladder.bottom <= body->thing.node.box.max.y || !plat__can_climb_down(world, body))))
        return;
    plat__leap(body);
    plat__refill(mind);
    mind->mode = PLAT_MODE_LADDER, body->drift = 0;
}

static plat__fines plat__climb(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__fines *velocity = &body->thing.velocity;
    *velocity =
        plat__fine_xy(plat__scale(rules->climb_speed, body->mind.move), rules->climb_speed * plat__up_or_down(body));
    const int32_t descent = velocity->y > 0 ? plat__to_steps(velocity->y) + 2 : 0; /* a step more than it can be */
    const plat__ladder ladder = plat__find_ladder(world, body, descent);
    if (!ladder.owner) {
        body->mind.mode = PLAT_MODE_AIR, body->climbing = false, velocity->y = 0;
        return *velocity;
    }
    /* What a lift under the ladder has carried the body in this tick counts against the ladder's own move. */
    const plat__point moved = plat__moved(world, ladder.owner);
    const plat__point ridden = body->shoved ? plat__sub(body->start, body->thing.was) : plat__xy(0, 0);
    const plat__point carried = plat__xy(plat__less_lead(moved.x, ridden.x), plat__less_lead(moved.y, ridden.y));
    const int64_t to_top = ((int64_t)ladder.top - body->thing.node.box.max.y) * PLAT__FINE - body->thing.remainder.y;
    plat__fines travel = {velocity->x + carried.x * PLAT__FINE, velocity->y + carried.y * PLAT__FINE};
    const bool tops_out = velocity->y < 0 && travel.y <= to_top && body->down > 0;
    body->climbing =
        !tops_out && ladder.bottom >= body->thing.node.box.max.y + descent; /* a one-way at its foot holds */
    if (tops_out) travel.y = to_top, velocity->y = 0, body->mind.mode = PLAT_MODE_AIR;
    return travel;
}

/* Down shrinks the body. It stands up again when there is headroom. */
static void plat__crouch(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__mind *mind = &body->mind;
    const plat__point size = plat__size(body->thing.node.box);
    const int32_t low = plat__max((int32_t)rules->crouch_height, world->lip);
    const bool wants =
        rules->crouch_height && plat__holds_button(body, PLAT_BUTTON_DOWN) && mind->mode != PLAT_MODE_LADDER;
    if (mind->stand_height ? wants : !wants || !body->contacts.grounded || low >= size.y) return;
    const plat__box box = plat__resized(body, plat__xy(size.x, mind->stand_height ? mind->stand_height : low));
    if (!plat__fits(world, body, box)) return;
    mind->stand_height = mind->stand_height ? 0 : size.y;
    plat__resize(world, body, box);
}

/* ---- one tick of a character ---- */

/* Brings the mode, and what refills, into line with what the body touches. */
PLAT__RARE void plat__read_contacts(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__mind *mind = &body->mind;
    if (body->contacts.grounded) {
        plat__refill(mind);
        plat__start_timer(mind, PLAT__COYOTE, rules->coyote_time);
        body->thing.velocity.x = plat__cap_speed(body->thing.velocity.x - body->drift), body->drift = 0;
        if (mind->mode != PLAT_MODE_SLIDE && mind->mode != PLAT_MODE_DASH)
            mind->mode = PLAT_MODE_GROUND, body->climbing = false;
        return;
    }
    if (mind->mode == PLAT_MODE_GROUND || mind->mode == PLAT_MODE_SLIDE) mind->mode = PLAT_MODE_AIR;
    if (plat__uses_walls(rules) || mind->mode == PLAT_MODE_WALL) plat__read_walls(world, rules, body);
}

/* One press is one jump, of the first kind that is possible. Returns what plat__inherit does. */
static plat__fines plat__try_jump(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__fines carried = {0, 0};
    if (body->mind.mode == PLAT_MODE_PUSH_OFF) body->mind.timer[PLAT__BUFFER] = 0;
    else if (!plat__try_drop(world, body) && !plat__try_ground_jump(world, rules, body, &carried) &&
             !plat__try_wall_jump(world, rules, body))
        plat__try_air_jump(world, rules, body);
    return carried;
}

/* A force and drag, as on a plain body, less the gravity that is still to come. Returns the change in velocity. */
static plat__fines plat__apply_pull(const plat_world *world, plat__body *body) {
    plat__fines *velocity = &body->thing.velocity;
    const plat__fines before = *velocity, accel = plat__acceleration(world, body);
    if (accel.y * body->down < 0 && body->contacts.grounded) plat__leap(body);
    velocity->x = plat__dragged(velocity->x, accel.x, body->keep.x);
    const int64_t in_air = plat__dragged(velocity->y, accel.y, body->keep.y) - plat__gravity_on(world, body);
    velocity->y = body->contacts.grounded ? plat__scale(velocity->y, body->keep.y) : plat__cap_speed(in_air);
    return plat__fine_xy(velocity->x - before.x, velocity->y - before.y);
}

/* The travel of this tick, by mode. */
static plat__fines plat__steer(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__fines travel = {0, 0};
    switch (body->mind.mode) {
    case PLAT_MODE_GROUND:
    case PLAT_MODE_SLIDE:
        if (body->hugs) {
            plat__try_slide(rules, body);
            return plat__run_along_slope(world, rules, body);
        }
        body->mind.mode = PLAT_MODE_GROUND, body->thing.velocity.y = 0;
        travel.x = plat__run(rules, body);
        break;
    case PLAT_MODE_AIR:
        body->mind.slipping &= body->mind.timer[PLAT__MODE_TIME] != 0;
        if (body->mind.slipping && plat__falling_speed(body) >= 0)
            plat__wear_grip(&body->mind, plat__wear_per_tick(rules));
        travel.x = plat__run(rules, body), travel.y = plat__fall(world, rules, body);
        break;
    case PLAT_MODE_WALL: travel.x = plat__run(rules, body), travel.y = plat__slide_down_wall(world, rules, body); break;
    case PLAT_MODE_PUSH_OFF: travel.x = plat__push_off(rules, body), travel.y = plat__fall(world, rules, body); break;
    case PLAT_MODE_DASH:
        travel.x = body->thing.velocity.x, travel.y = body->contacts.grounded ? 0 : body->thing.velocity.y;
        break;
    default: travel = plat__climb(world, rules, body); break;
    }
    return travel;
}

/* The pull acts all through the tick, so only half of it shows in the travel, where steering has left it alone. */
static plat__fines plat__steer_pulled(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const plat__fines pull = plat__apply_pull(world, body), pulled = body->thing.velocity;
    plat__fines travel = plat__steer(world, rules, body);
    if (body->thing.velocity.x == pulled.x) travel.x -= pull.x / 2;
    if (body->mind.mode == PLAT_MODE_AIR) travel.y -= pull.y / 2;
    return travel;
}

static inline void plat__count_down(plat__mind *mind) {
    for (int i = 0; i < PLAT__TIMERS; i++) mind->timer[i] = (uint16_t)(mind->timer[i] - (mind->timer[i] != 0));
}

/* Whether a character is only running or falling, at the speed that it wants. Then it has nothing to decide until its
 * input or its contacts change. */
static bool plat__is_steady(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const plat__mind *mind = &body->mind;
    const bool plain = body->contacts.grounded ? mind->mode == PLAT_MODE_GROUND && plat__has_landed(body)
                                               : mind->mode == PLAT_MODE_AIR;
    if (!plain || body->contacts.wall.owner || !plat__may_take_shortcuts(world, body)) return false;
    if (mind->held & (PLAT_BUTTON_UP | PLAT_BUTTON_DOWN) || mind->timer[PLAT__BUFFER] || mind->timer[PLAT__STEER_LOCK])
        return false;
    if (mind->stand_height || mind->slipping || body->dropping || body->pulled || body->hugs) return false;
    return body->thing.velocity.x - body->drift == plat__scale(rules->run_speed, mind->move) &&
           (int64_t)mind->move * mind->facing >= 0;
}

/* The order of a character's decisions. Returns its travel for this tick. */
static plat__fines plat__decide(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__mind *mind = &body->mind;
    plat__fines carried = {0, 0};
    plat__count_down(mind);
    if (!mind->timer[PLAT__DROP_TIME]) body->dropping = 0;
    if ((mind->mode == PLAT_MODE_DASH || mind->mode == PLAT_MODE_PUSH_OFF) && !mind->timer[PLAT__MODE_TIME])
        plat__end_timed_mode(rules, body);
    if (mind->move && !mind->timer[PLAT__STEER_LOCK] && mind->mode != PLAT_MODE_DASH)
        mind->facing = mind->move > 0 ? 1 : -1;
    plat__read_contacts(world, rules, body);
    if (mind->pressed & PLAT_BUTTON_JUMP) plat__start_timer(mind, PLAT__BUFFER, rules->buffer_time);
    if (plat__up_or_down(body) && rules->climb_speed && mind->mode != PLAT_MODE_LADDER) plat__try_ladder(world, body);
    if (rules->crouch_height || mind->stand_height) {
        plat__crouch(world, rules, body);
        plat__read_contacts(world, rules, body);
    }
    if (mind->pressed & PLAT_BUTTON_DASH) plat__try_dash(world, rules, body);
    if (mind->timer[PLAT__BUFFER]) carried = plat__try_jump(world, rules, body);
    plat__cut_jump(rules, body);
    mind->pressed = 0;
    body->skids = rules->slide_speed && plat__holds_button(body, PLAT_BUTTON_DOWN);
    const plat__fines travel = body->pulled ? plat__steer_pulled(world, rules, body) : plat__steer(world, rules, body);
    body->steady = plat__is_steady(world, rules, body);
    return plat__fine_xy(travel.x - carried.x, travel.y - carried.y);
}

/* A spring, or the game, has thrown the body. */
static void plat__spring(plat__body *body) {
    plat__leap(body);
    plat__refill(&body->mind);
    body->mind.timer[PLAT__STEER_LOCK] = 0;
}

/* ==== [step] =========================================================================================================
 * The order of a tick, and the events that it reports. */

static void plat__after_move(plat_world *world, plat__body *body, plat__outcome outcome) {
    /* A shortcut finds no new contact, but it may leave a wall or a slide behind. */
    if (outcome == PLAT__UNEVENTFUL && body->mind.mode <= PLAT_MODE_AIR) return;
    if (outcome == PLAT__BOUNCED) plat__spring(body);
    plat__read_contacts(world, plat__rules_of(world, body), body);
}

static void plat__step_box(plat_world *world, plat__body *body) {
    if (body->manual) plat__move_box(world, body, plat__fine_xy(0, 0));
    else if (!body->tuning) plat__move_box(world, body, plat__coast(world, body));
    else
        plat__after_move(world, body,
                         plat__move_box(world, body, plat__decide(world, plat__rules_of(world, body), body)));
}

/* For a change of ground that no impact has told of. */
PLAT__RARE void plat__report_footing(plat_world *world, plat__body *body) {
    const plat__contacts *contacts = &body->contacts;
    body->told_grounded = contacts->grounded;
    plat__emit_contact(world, contacts->grounded ? PLAT_EVENT_LAND : PLAT_EVENT_LEAVE_GROUND, body, contacts->ground,
                       contacts->normal, 0);
}

static void plat__end_turn(plat_world *world, plat__body *body) {
    if (body->told_grounded != body->contacts.grounded && !world->state.solid_boxes) plat__report_footing(world, body);
    body->shoved = false;
}

PLAT__RARE void plat__take_turn(plat_world *world, plat__body *body) {
    if (body->stuck) plat__settle_live(world, body, true);
    if (body->stuck) body->mind.pressed = 0;
    else if (!plat__is_ball(body)) plat__step_box(world, body);
    else if (!body->manual) plat__move_ball(world, body);
    plat__end_turn(world, body);
}

/* What that turn comes down to for a steady character. Most turns are such. */
PLAT__HOT void plat__take_steady_turn(plat_world *world, plat__body *body) {
    const plat__rules *rules = plat__rules_of(world, body);
    plat__fines travel = {body->thing.velocity.x + plat__conveyed(body), 0};
    plat__point delta;
    plat__count_down(&body->mind);
    plat__forget_old_level(world, body);
    if (body->contacts.grounded) {
        plat__start_timer(&body->mind, PLAT__COYOTE, rules->coyote_time);
        delta = plat__xy(plat__whole_step(&body->thing.remainder.x, travel.x), 0);
        plat__head(body, delta.x);
        if (plat__follow_lane(world, body, delta.x)) return;
    } else {
        travel.y = plat__fall_steadily(world, rules, body);
        delta = plat__whole_steps(&body->thing, travel);
        plat__head(body, delta.x);
        if (plat__cross_clearing(world, body, delta, false)) return;
    }
    plat__after_move(world, body, plat__sweep_box(world, body, delta, travel.y) ? PLAT__BOUNCED : PLAT__SWEPT);
    plat__end_turn(world, body);
}

static void plat__move_bodies(plat_world *world) {
    PLAT__FOR_BODIES (world) {
        world->turn = plat__ref_of(world, body);
        if (body->steady) plat__take_steady_turn(world, body);
        else plat__take_turn(world, body);
    }
    world->turn = 0;
}

/* A body that moved early in the tick felt the other bodies where they were before their turn. */
PLAT__RARE void plat__feel_bodies_again(plat_world *world) {
    PLAT__FOR_BODIES (world) {
        const plat__contacts *contacts = &body->contacts;
        const bool between = contacts->walled[0] && contacts->walled[1]; /* and only one of the two is on record */
        const bool alone = !between && plat__is_still(world, contacts->ground.owner) &&
                           plat__is_still(world, contacts->wall.owner) && plat__is_still(world, contacts->roof.owner);
        if (!body->stuck && (!alone || plat__is_traffic_near(world, body, body->thing.node.box))) {
            plat__trip trip;
            plat__set_out(&trip, world, body);
            if (!plat__is_ball(body)) {
                plat__feel_box(&trip, contacts->grounded);
            } else if (plat__feel_ball(&trip) && trip.stop_y.owner && !body->crushed) { /* a ball never stops a box */
                body->crushed = true;
                plat__emit_contact(world, PLAT_EVENT_CRUSH, body, plat__touch_in(world, &trip.stop_y), plat__xy(0, 0),
                                   0);
            }
        }
        if (body->told_grounded != contacts->grounded) plat__report_footing(world, body);
    }
}

static bool plat__report_overlap(plat_world *world, const plat__overlap *overlap, plat_event_type type) {
    plat_event *event = plat__emit(world, type, overlap->body);
    if (!event) return false;
    event->other = overlap->other, event->tag = overlap->tag, event->cell = plat__cell_out(overlap->cell);
    if (type == PLAT_EVENT_ENTER) event->normal = plat__normal_out(world, overlap->outward);
    return true;
}

/* Tells of enters and exits. One that finds no room stays on the list for the next tick, so they are always paired. */
static void plat__report_overlaps(plat_world *world, plat__ref *link) {
    while (*link) {
        plat__overlap *overlap = (plat__overlap *)plat__at(world, *link);
        if (!overlap->told) overlap->told = plat__report_overlap(world, overlap, PLAT_EVENT_ENTER);
        if (overlap->told && overlap->left && plat__report_overlap(world, overlap, PLAT_EVENT_EXIT)) {
            *link = overlap->next;
            plat__give_back(world, PLAT__OVERLAPS, overlap);
        } else {
            link = &overlap->next;
        }
    }
}

/* Still sensors were noted leg by leg. What moves is compared with each body's straight path, relative to its own. */
PLAT__RARE void plat__run_sensors(plat_world *world) {
    const plat__state *state = &world->state;
    const bool moving = state->grids[PLAT__MOVING_SENSORS].count || state->reporters;
    if (!moving && !state->grids[PLAT__STILL_SENSORS].count && !state->pools[PLAT__OVERLAPS].live) return;
    plat__report_overlaps(world, &world->state.orphans);
    PLAT__FOR_BODIES (world) {
        if (!state->reporters) break;
        world->fastest = plat__max(world->fastest, plat__span(plat__path_of(world, &body->thing)));
    }
    PLAT__FOR_BODIES (world) {
        const plat__point path = plat__path_of(world, &body->thing);
        plat__sensing sensing = {world, body, plat__shifted(body->thing.node.box, plat__times(path, -1)), path, true,
                                 false, true};
        if (moving) plat__sense(&sensing, 1 << PLAT__MOVING_SENSORS | PLAT__IN_TILES | PLAT__IN_BODIES, world->fastest);
        plat__sense_place(world, body, true);
        plat__report_overlaps(world, &body->overlaps);
    }
}

static void plat__report_lost_overlap(plat_world *world) {
    plat__call call = plat__begin(world, "plat_step");
    if (!world->told_overlaps_full)
        plat__fail(&call,
                   "more bodies in sensors than max_overlaps, which is %d; raise it in plat_world_def. Those that "
                   "found no room give no enter or exit",
                   (int)world->state.pools[PLAT__OVERLAPS].capacity);
    world->told_overlaps_full = true, world->lost_overlap = false;
}

static void plat__tick(plat_world *world) {
    world->fastest = 0, world->ticking = true;
    /* 1. Movers move, and carry or push what they touch. */
    if (world->state.movers) plat__run_movers(world);
    /* 2. Each character turns its input, timers and contacts into a velocity. Each body moves: x, y, ground. */
    plat__move_bodies(world);
    /* 3. Bodies that collide with each other are reconciled. */
    if (world->state.solid_balls > 1) plat__collide_balls(world);
    if (world->state.solid_boxes) plat__feel_bodies_again(world);
    /* 4. Sensors are compared with the path that each body took. */
    plat__run_sensors(world);
    if (world->lost_overlap) plat__report_lost_overlap(world);
    world->state.tick++, world->ticking = false;
}

static void plat__clear_events(plat_world *world) {
    plat__scratch(world, PLAT__EVENTS)->used = 0;
    world->told_events_full = world->told_overlaps_full = false;
}

/* ==== [calls] ========================================================================================================
 * The public functions. Each reads and checks all of its input, and only then changes the world. */

/* ---- reading floats ---- */

#define PLAT__STEPS(count) ((int64_t)(count)*PLAT__FINE)

/* What a float can measure: the range of the integer that it becomes, then the powers of length and of 1 / seconds in
 * its unit. What has a length becomes fine steps, and the rest ratios. */
/* clang-format off */
#define PLAT__MEASURES(X) \
    X(PLACE,     -PLAT__STEPS(PLAT__LIMIT),     PLAT__STEPS(PLAT__LIMIT),      1, 0) \
    X(OFFSET,    -PLAT__STEPS(2 * PLAT__LIMIT), PLAT__STEPS(2 * PLAT__LIMIT),  1, 0) \
    X(EXTENT,    PLAT__STEPS(1),                PLAT__STEPS(2 * PLAT__LIMIT),  1, 0) \
    X(BODY_SIZE, PLAT__STEPS(64),               PLAT__STEPS(PLAT__MAX_SIZE),   1, 0) \
    X(RADIUS,    PLAT__STEPS(64),               PLAT__STEPS(PLAT__MAX_RADIUS), 1, 0) \
    X(LENGTH,    0,                             PLAT__STEPS(PLAT__MAX_SIZE),   1, 0) \
    X(MOVE,      -PLAT__MAX_SPEED,              PLAT__MAX_SPEED,               1, 0) \
    X(SPEED,     0,                             PLAT__MAX_SPEED,               1, 1) \
    X(VELOCITY,  -PLAT__MAX_SPEED,              PLAT__MAX_SPEED,               1, 1) \
    X(BELT,      -PLAT__MAX_SPEED / 8,          PLAT__MAX_SPEED / 8,           1, 1) \
    X(GRAVITY,   0,                             PLAT__MAX_SPEED,               1, 2) \
    X(FORCE,     -PLAT__MAX_SPEED,              PLAT__MAX_SPEED,               1, 2) \
    X(ACCEL,     0,                             PLAT__MAX_SPEED,               1, 2) /* more is instant */ \
    X(TIME,      0,                             60 * PLAT__ONE,                0, 0) /* then made ticks */ \
    X(DRAG,      0,                             1000 * PLAT__ONE,              0, 0) /* then made per tick */ \
    X(SHARE,     0,                             PLAT__ONE,                     0, 0) \
    X(FACTOR,    0,                             100 * PLAT__ONE,               0, 0) \
    X(WEIGHT,    PLAT__ONE / 128,               100 * PLAT__ONE,               0, 0) \
    X(SCALE,     -100 * PLAT__ONE,              100 * PLAT__ONE,               0, 0) \
    X(ANGLE,     0,                             90 * PLAT__ONE,                0, 0) \
    X(SLOPE,     0,                             89 * PLAT__ONE,                0, 0) \
    X(MASS,      PLAT__ONE / 1024,              1000000 * PLAT__ONE,           0, 0)
/* clang-format on */

typedef struct plat__range_of {
    int64_t low, high;
    int length, per_second;
} plat__range_of;

#define PLAT__NAME(name, low, high, length, per_second) PLAT__##name,
#define PLAT__RANGE(name, low, high, length, per_second) {low, high, length, per_second},
typedef enum plat__measure { PLAT__MEASURES(PLAT__NAME) PLAT__COUNT, PLAT__FLAG } plat__measure;
static const plat__range_of plat__ranges[] = {PLAT__MEASURES(PLAT__RANGE)};

/* Checks a value and converts it. After a fault it gives the least value allowed, so that the reading can go on. */
static int64_t plat__read(plat__call *call, const char *name, float value, plat__measure measure) {
    const plat__range_of *range = &plat__ranges[measure];
    if (!call->ok) return range->low > 0 ? range->low : 0;
    const int64_t rate = call->world->def.tick_rate;
    const int64_t per = range->per_second == 2 ? rate * rate : range->per_second ? rate : 1;
    const int shift = range->length ? call->world->shift + 16 : 24;
    const int64_t fixed = plat__fixed(value, shift), result = per == 1 ? fixed : plat__divide(fixed, per);
    if (measure == PLAT__ACCEL && result > range->high && plat__is_finite(value)) return PLAT__AT_ONCE;
    if (result < range->low || result > range->high) {
        const double unit = (double)per * (double)plat__power_of_two(-shift);
        plat__fail(call, "%s is %g; it must be from %g to %g", name, (double)value, (double)range->low * unit,
                   (double)range->high * unit);
        return range->low > 0 ? range->low : 0;
    }
    if (measure == PLAT__TIME) return (result * rate + PLAT__ONE / 2) / PLAT__ONE; /* to the nearest tick */
    return measure == PLAT__DRAG ? plat__divide(result, rate) : result;
}

static int64_t plat__read_count(plat__call *call, const char *name, int value, int low, int high) {
    if (value < low || value > high) plat__fail(call, "%s is %d; it must be from %d to %d", name, value, low, high);
    return plat__clamp(value, low, high);
}

static plat__fines plat__read_vec(plat__call *call, const char *x_name, const char *y_name, plat_vec v,
                                  plat__measure measure) {
    const int64_t x = plat__read(call, x_name, v.x, measure), y = plat__read(call, y_name, v.y, measure);
    return plat__fine_xy(x, call->ok ? y * call->world->y_sign : y);
}

#define PLAT__READ_VEC(call, v, measure) plat__read_vec(call, #v ".x", #v ".y", v, measure)

static inline plat__point plat__nearest_steps(plat__fines v) {
    return plat__xy(plat__to_steps(v.x), plat__to_steps(v.y));
}

/* A point, on the grid. Rays call for speed, so the check with a message is left to when one is due. */
PLAT__HOT plat__point plat__read_point(plat__call *call, const char *x_name, const char *y_name, plat_vec v) {
    if (!call->ok) return plat__xy(0, 0);
    const float fine = plat__power_of_two(call->world->shift + 16); /* so the products below are exact */
    const uint32_t most = plat__bits((float)PLAT__LIMIT * call->world->step_size) << 1;
    if (plat__bits(v.x) << 1 > most || plat__bits(v.y) << 1 > most)
        return plat__nearest_steps(plat__read_vec(call, x_name, y_name, v, PLAT__PLACE));
    return plat__nearest_steps(plat__fine_xy((int64_t)(v.x * fine), (int64_t)(v.y * fine) * call->world->y_sign));
}

static bool plat__check_made(plat__call *call, const char *name, uint32_t made, const char *maker) {
    return made == PLAT__MADE
               ? call->ok
               : plat__fail(call, "%s was not made by %s; start from that call, and then set fields by name", name,
                            maker);
}

static bool plat__check_given(plat__call *call, const char *name, const void *pointer) {
    if (pointer) return call->ok;
    plat__fail(call, "%s is NULL; it must be given", name);
    return false;
}

/* A box from fine coordinates, which may lie outside the world's range. */
static plat__box plat__check_box(plat__call *call, const char *name, plat__fines min, plat__fines max) {
    const int64_t limit = PLAT__STEPS(PLAT__LIMIT);
    if (call->ok && (min.x < -limit || min.y < -limit || max.x > limit || max.y > limit))
        plat__fail(
            call, "%s reaches past %g from the origin, where the world ends; keep it nearer, or call plat_shift_origin",
            name, (double)PLAT__LIMIT * (double)call->world->step_size);
    return call->ok ? plat__box_of(plat__nearest_steps(min), plat__nearest_steps(max))
                    : plat__box_of(plat__xy(0, 0), plat__xy(2, 2));
}

/* A shape's edges round to nearest. A body's size rounds down and hangs from its feet, so that it fits its own gap. */
static plat__box plat__read_rect(plat__call *call, plat_rect rect, plat__measure measure) {
    const int64_t x = plat__read(call, "x", rect.x, PLAT__PLACE), y = plat__read(call, "y", rect.y, PLAT__PLACE);
    const int64_t w = plat__read(call, "w", rect.w, measure), h = plat__read(call, "h", rect.h, measure);
    const int64_t bottom = call->ok && call->world->def.y_up ? -y : y + h;
    plat__box box = plat__check_box(call, "the rect", plat__fine_xy(x, bottom - h), plat__fine_xy(x + w, bottom));
    if (measure == PLAT__BODY_SIZE)
        box.max.x = box.min.x + (int32_t)(w / PLAT__FINE), box.min.y = box.max.y - (int32_t)(h / PLAT__FINE);
    return box;
}

static plat__box plat__read_circle(plat__call *call, plat_vec center, float radius) {
    const plat__point at = plat__nearest_steps(PLAT__READ_VEC(call, center, PLAT__PLACE));
    const int64_t reach = plat__read(call, "radius", radius, PLAT__RADIUS) / PLAT__FINE;
    return plat__check_box(call, "the circle", plat__fine_xy(PLAT__STEPS(at.x - reach), PLAT__STEPS(at.y - reach)),
                           plat__fine_xy(PLAT__STEPS(at.x + reach), PLAT__STEPS(at.y + reach)));
}

/* A box of this size, with its least corner where the caller says. */
static plat__box plat__read_corner(plat__call *call, plat_vec corner, plat__point size) {
    const plat__point at = plat__nearest_steps(PLAT__READ_VEC(call, corner, PLAT__PLACE));
    const int64_t top = call->ok && call->world->def.y_up ? (int64_t)at.y - size.y : at.y;
    return plat__check_box(call, "at that corner it", plat__fine_xy(PLAT__STEPS(at.x), PLAT__STEPS(top)),
                           plat__fine_xy(PLAT__STEPS((int64_t)at.x + size.x), PLAT__STEPS(top + size.y)));
}

/* ---- reading ids ---- */

typedef enum plat__sort_of {
    PLAT__ANY,
    PLAT__A_SHAPE,
    PLAT__A_LAYER,
    PLAT__A_BODY,
    PLAT__A_BOX_BODY,
    PLAT__A_CHARACTER
} plat__sort_of;

PLAT__RARE void plat__refuse_id(const plat_world *world, const char *name, plat_id id, plat__sort_of sort) {
    static const char *const wanted[] = {"", "a shape", "a tile layer", "a body", "a box body", "a character"};
    plat__call call = plat__begin(world, name);
    if (world && plat__look_up(world, id)) plat__fail(&call, "id %u is not %s; this call needs one", id, wanted[sort]);
    else
        plat__fail(&call, "id %u %s", id,
                   id ? "is stale: it was removed, or is from another world; check with plat_exists"
                      : "is none; check the result of the call that made it");
}

static inline plat__thing *plat__find(const plat_world *world, const char *name, plat_id id, plat__sort_of sort) {
    const bool body = sort == PLAT__ANY ? id & 1 : sort >= PLAT__A_BODY;
    plat__thing *thing = world ? plat__look_up_in(world, body ? PLAT__BODIES : PLAT__SHAPES, id) : NULL;
    if (thing && (sort != PLAT__A_LAYER || thing->node.form == PLAT__LAYER) &&
        (sort != PLAT__A_BOX_BODY || thing->node.form == PLAT__BOX) &&
        (sort != PLAT__A_CHARACTER || ((plat__body *)thing)->tuning))
        return thing;
    plat__refuse_id(world, name, id, sort);
    return NULL;
}

PLAT__RARE plat__thing *plat__read_id(plat__call *call, plat_id id, plat__sort_of sort) {
    plat__thing *thing = call->ok ? plat__find(call->world, call->name, id, sort) : NULL;
    call->ok = thing != NULL;
    return thing;
}

/* ---- the world ---- */

/* A float times a whole number of hundredths, through integers, so that defaults have the same bits everywhere. */
static float plat__hundredths(float value, int32_t hundredths) {
    const int exponent = (int)(plat__bits(value) >> 23 & 255) - 127;
    if (exponent < -40 || exponent > 40) return value;
    const int64_t product = plat__fixed(value, 30 - exponent) * hundredths / 100;
    return (float)product * plat__power_of_two(exponent - 30);
}

PLAT_API plat_world_def plat_default_world(float tile_size) {
    plat_world_def def;
    PLAT__CLEAR(def);
    def.tile_size = tile_size, def.gravity = plat__hundredths(tile_size, 7500);
    def.tick_rate = 60, def.max_frame_time = 0.25f;
    def.max_bodies = 256;
    def.max_shapes = 1024;
    def.max_points = 4096;
    def.max_tiles = 65536;
    def.max_events = 1024;
    def.max_tile_kinds = def.max_overlaps = def.max_tunings = PLAT_AUTO;
    def.made = PLAT__MADE;
    return def;
}

static size_t plat__plan_pools(plat__call *call, plat_world *world) {
    enum { PLAT__MOST = 1 << 20, PLAT__MOST_TILES = 1 << 28 };
    const plat_world_def *def = &world->def;
    const int64_t bodies = plat__read_count(call, "max_bodies", def->max_bodies, 0, PLAT__MOST);
    const int64_t shapes = plat__read_count(call, "max_shapes", def->max_shapes, 0, PLAT__MOST * 4);
    const int64_t points = plat__read_count(call, "max_points", def->max_points, 0, PLAT__MOST * 16);
    const int64_t tiles = plat__read_count(call, "max_tiles", def->max_tiles, 0, PLAT__MOST_TILES);
    const int64_t events = plat__read_count(call, "max_events", def->max_events, 0, PLAT__MOST * 16);
    const int64_t kinds = def->max_tile_kinds == PLAT_AUTO
                              ? 32 + tiles / 128
                              : plat__read_count(call, "max_tile_kinds", def->max_tile_kinds, 0, PLAT__MOST * 4);
    const int64_t overlaps = def->max_overlaps == PLAT_AUTO
                                 ? 32 + 2 * bodies + events / 4
                                 : plat__read_count(call, "max_overlaps", def->max_overlaps, 0, PLAT__MOST * 16);
    const int64_t tunings = def->max_tunings == PLAT_AUTO
                                ? 3 + bodies / 4
                                : plat__read_count(call, "max_tunings", def->max_tunings, 0, PLAT__MOST);
    for (world->bucket_bits = 4; (int64_t)1 << world->bucket_bits < bodies + shapes + points / 2;) world->bucket_bits++;
    const int64_t counts[PLAT__POOLS] = {bodies, shapes,         points,  tiles,
                                         kinds,  overlaps,       tunings, (int64_t)1 << world->bucket_bits,
                                         events, 4 * bodies + 4, bodies,  4 * bodies};
    const size_t sizes[PLAT__POOLS] = {sizeof(plat__body),  sizeof(plat__shape),     sizeof(plat__link),
                                       sizeof(uint16_t),    sizeof(plat__tile_kind), sizeof(plat__overlap),
                                       sizeof(plat__rules), sizeof(plat__ref),       sizeof(plat_event),
                                       sizeof(uint64_t),    sizeof(plat__ball),      sizeof(plat__pair)};
    int64_t size = (int64_t)sizeof *world;
    for (int i = 0; i < PLAT__POOLS && size < INT32_MAX - 64; i++) {
        size = (size + 15) / 16 * 16;
        const plat__pool pool = {
            (plat__ref)size, 0, (int32_t)sizes[i], (int32_t)counts[i], i == PLAT__BUCKETS ? (int32_t)counts[i] : 0, 0};
        *(i < PLAT__SAVED ? &world->state.pools[i] : &world->scratch[i - PLAT__SAVED]) = pool;
        size += counts[i] * (int64_t)sizes[i];
    }
    if (size >= INT32_MAX - 64)
        plat__fail(call, "the pools need 2 GB or more; lower the max_ fields of plat_world_def");
    return call->ok ? (size_t)size + 15 : 0;
}

/* Checks a def and fills in a world's header from it. Returns the bytes that the whole world needs, or 0. */
static size_t plat__plan(plat__call *call, const char *name, const plat_world_def *given, plat_world *world) {
    PLAT__CLEAR(*world);
    world->def = given ? *given : plat_default_world(16);
    const plat_world_def *def = &world->def;
    /* A def that is neither made nor zeroed holds no callback that is safe to call. */
    const plat__call begun = {world, def->made == PLAT__MADE || !def->made ? def : NULL, name, true};
    const int64_t tile = plat__fixed(def->tile_size, 24);
    *call = begun;
    if (!plat__check_made(call, "def", def->made, "plat_default_world")) return 0;
    if (tile < PLAT__ONE / 1000 || tile > 1000000 * PLAT__ONE)
        plat__fail(call, "tile_size is %g; it must be from 0.001 to 1000000", (double)def->tile_size);
    plat__read_count(call, "tick_rate", def->tick_rate, 10, 1000);
    if (!call->ok) return 0;
    world->shift = 14 + 127 - (int32_t)(plat__bits(def->tile_size) >> 23);
    world->step_size = plat__power_of_two(-world->shift), world->y_sign = def->y_up ? -1 : 1;
    world->tile = (int32_t)plat__fixed(def->tile_size, world->shift);
    world->lip = (int32_t)plat__divide_up(world->tile, 256);
    world->state.gravity = plat__read(call, "gravity", def->gravity, PLAT__GRAVITY);
    world->state.gravity_given = def->gravity;
    world->state.tick = 2; /* so that nothing new seems to have moved in the last tick */
    plat__read(call, "max_frame_time", def->max_frame_time, PLAT__TIME);
    return plat__plan_pools(call, world);
}

static plat_world *plat__build(const plat_world *plan, void *memory) {
    plat_world *world = (plat_world *)(void *)((char *)memory + (16 - (uintptr_t)memory % 16) % 16);
    *world = *plan;
    PLAT_MEMSET(plat__record(world, PLAT__BUCKETS, 0), 0, sizeof(plat__ref) << world->bucket_bits);
    return world;
}

PLAT_API size_t plat_memory_size(const plat_world_def *def) {
    plat__call call;
    plat_world plan;
    return plat__plan(&call, "plat_memory_size", def, &plan);
}

PLAT_API plat_world *plat_create(const plat_world_def *def) {
    plat__call call;
    plat_world plan;
    const size_t size = plat__plan(&call, "plat_create", def, &plan);
    plan.allocation = size ? PLAT_MALLOC(size) : NULL;
    if (plan.allocation) return plat__build(&plan, plan.allocation);
    plat__fail(&call, "no heap memory for %u bytes; lower the max_ fields, or give your own to plat_create_in",
               (uint64_t)size);
    return NULL;
}

PLAT_API plat_world *plat_create_in(const plat_world_def *def, void *memory, size_t size) {
    plat__call call;
    plat_world plan;
    const size_t needed = plat__plan(&call, "plat_create_in", def, &plan);
    if (size < needed)
        plat__fail(&call, "size is %u; this def needs %u bytes, as plat_memory_size tells", (uint64_t)size,
                   (uint64_t)needed);
    return plat__check_given(&call, "memory", memory) ? plat__build(&plan, memory) : NULL;
}

PLAT_API void plat_destroy(plat_world *world) {
    if (world && world->allocation) PLAT_FREE(world->allocation);
}

PLAT_API plat_world_def plat_get_world_def(const plat_world *world) {
    plat_world_def none;
    PLAT__CLEAR(none);
    return plat__begin(world, "plat_get_world_def").ok ? world->def : none;
}

PLAT_API float plat_get_gravity(const plat_world *world) {
    return plat__begin(world, "plat_get_gravity").ok ? world->state.gravity_given : 0;
}

PLAT_API bool plat_set_gravity(plat_world *world, float gravity) {
    plat__call call = plat__begin(world, "plat_set_gravity");
    const int64_t value = plat__read(&call, "gravity", gravity, PLAT__GRAVITY);
    if (call.ok) world->state.gravity = value, world->state.gravity_given = gravity;
    return call.ok;
}

static inline int32_t plat__thing_count(const plat_world *world) {
    return world->state.pools[PLAT__SHAPES].used + world->state.pools[PLAT__BODIES].used;
}

/* Shapes, then bodies, by slot. NULL for a free slot. */
static plat__thing *plat__nth_thing(const plat_world *world, int32_t n) {
    const int32_t shapes = world->state.pools[PLAT__SHAPES].used;
    plat__thing *thing = (plat__thing *)(n < shapes ? plat__record(world, PLAT__SHAPES, n)
                                                    : plat__record(world, PLAT__BODIES, n - shapes));
    return plat__is_alive(thing) ? thing : NULL;
}

PLAT_API bool plat_shift_origin(plat_world *world, plat_vec origin) {
    plat__call call = plat__begin(world, "plat_shift_origin");
    const plat__point by = plat__times(plat__nearest_steps(PLAT__READ_VEC(&call, origin, PLAT__PLACE)), -1);
    for (int32_t n = 0; call.ok && n < plat__thing_count(world); n++) {
        const plat__thing *thing = plat__nth_thing(world, n);
        if (thing && !plat__same(plat__within_range(thing->node.box, by), by))
            plat__fail(&call, "origin (%g, %g) would put id %u outside the world's range; remove that first",
                       (double)origin.x, (double)origin.y, thing->id);
    }
    for (int32_t n = 0; call.ok && n < plat__thing_count(world); n++) {
        plat__thing *thing = plat__nth_thing(world, n);
        if (!thing) continue;
        thing->was = plat__nearest_in(plat__range(), plat__add(thing->was, by));
        if (plat__is_body(thing)) {
            plat__edge *ground = &((plat__body *)thing)->ground_edge;
            *ground = plat__edge_of(plat__nearest_in(plat__range(), plat__add(ground->a, by)),
                                    plat__nearest_in(plat__range(), plat__add(ground->b, by)));
            plat__shift_node(world, &thing->node, by);
        } else {
            plat__shift_shape(world, (plat__shape *)thing, by);
        }
    }
    if (call.ok) world->state.level_version++;
    return call.ok;
}

PLAT_API void plat_step(plat_world *world) {
    if (!plat__begin(world, "plat_step").ok) return;
    plat__clear_events(world);
    plat__tick(world);
}

static int plat__run_clock(plat__call *call, plat_world *world, float seconds) {
    const int64_t tolerance = PLAT__ONE / 4096; /* of a tick: 1.0f / 50 falls just short of one */
    const int64_t time = plat__fixed(seconds, 40);
    if (time < 0 || !plat__is_finite(seconds)) plat__fail(call, "seconds is %g; it must be 0 or more", (double)seconds);
    if (!call->ok) return 0;
    const int64_t longest = plat__fixed(world->def.max_frame_time, 40) * world->def.tick_rate;
    const int64_t one_tick = (int64_t)1 << 40;
    const int64_t ticks = plat__clamp(time, 0, 60 * one_tick) * world->def.tick_rate;
    world->clock = plat__clamp(world->clock, 0, PLAT__ONE) +
                   plat__divide(plat__clamp(ticks, 0, longest > one_tick ? longest : one_tick), one_tick / PLAT__ONE);
    const int64_t due = (world->clock + tolerance) / PLAT__ONE;
    world->clock = plat__clamp(world->clock - due * PLAT__ONE, 0, PLAT__ONE), world->clock_runs = true;
    return (int)due;
}

PLAT_API int plat_ticks_due(plat_world *world, float seconds) {
    plat__call call = plat__begin(world, "plat_ticks_due");
    return plat__run_clock(&call, world, seconds);
}

PLAT_API int plat_advance(plat_world *world, float seconds) {
    plat__call call = plat__begin(world, "plat_advance");
    const int ticks = plat__run_clock(&call, world, seconds);
    if (call.ok) plat__clear_events(world);
    for (int i = 0; i < ticks; i++) plat__tick(world);
    return ticks;
}

PLAT_API const plat_event *plat_get_events(const plat_world *world, int *count) {
    plat__call call = plat__begin(world, "plat_get_events");
    if (count) *count = world ? world->scratch[PLAT__EVENTS - PLAT__SAVED].used : 0;
    return plat__check_given(&call, "count", count) ? (const plat_event *)plat__record(world, PLAT__EVENTS, 0) : NULL;
}

/* ---- shapes ---- */

PLAT_API plat_surface plat_default_surface(plat_kind kind) {
    const plat_surface surface = {kind, 1, 0, 0, false, false, 1, 0, PLAT__MADE};
    return surface;
}

/* An enum's bytes as they are, since a C++ compiler may assume that it holds one of its values. */
static int plat__enum_value(const void *value, size_t size) {
    int whole = *(const unsigned char *)value;
    if (size == sizeof whole) PLAT_MEMMOVE(&whole, value, sizeof whole);
    return whole;
}

#define PLAT__READ_ENUM(call, name, value, last)                                                                       \
    plat__read_count(call, name, plat__enum_value(&(value), sizeof(value)), 0, last)

static plat__surface plat__read_surface(plat__call *call, const plat_surface *given) {
    const plat_surface plain = plat_default_surface(PLAT_SOLID), *surface = given ? given : &plain;
    plat__surface read;
    PLAT__CLEAR(read);
    if (!plat__check_made(call, "surface", surface->made, "plat_default_surface")) return read;
    read.kind = (uint8_t)PLAT__READ_ENUM(call, "kind", surface->kind, PLAT_LADDER);
    read.friction = (int32_t)plat__read(call, "friction", surface->friction, PLAT__FACTOR);
    read.conveyor =
        (int32_t)plat__divide(plat__read(call, "conveyor", surface->conveyor, PLAT__BELT), PLAT__FINE / 256);
    read.bounce = (int32_t)plat__read(call, "bounce", surface->bounce, PLAT__FACTOR);
    read.no_grip = surface->no_grip;
    read.no_drop = surface->no_drop;
    read.layers = surface->layers;
    read.tag = surface->tag;
    return read;
}

static plat__shape *plat__new_shape(plat_world *world, plat__form form, plat__box box, plat__surface surface) {
    plat__shape *shape = (plat__shape *)plat__take(world, PLAT__SHAPES);
    shape->thing.node.form = (uint8_t)form, shape->thing.node.box = box, shape->thing.surface = surface;
    return shape;
}

static plat_id plat__open_shape(plat_world *world, plat__shape *shape) {
    plat__register(world, shape, 1);
    if (plat__blocks(&shape->thing.surface)) plat__disturb(world, shape->thing.node.box);
    return shape->thing.id;
}

static plat_id plat__add_plain_shape(plat__call *call, plat_world *world, plat__form form, plat__box box,
                                     const plat_surface *surface) {
    const plat__surface read = plat__read_surface(call, surface);
    return plat__has_room(call, PLAT__SHAPES, 1, "max_shapes")
               ? plat__open_shape(world, plat__new_shape(world, form, box, read))
               : 0;
}

PLAT_API plat_id plat_add_box(plat_world *world, plat_rect rect, const plat_surface *surface) {
    plat__call call = plat__begin(world, "plat_add_box");
    return plat__add_plain_shape(&call, world, PLAT__BOX, plat__read_rect(&call, rect, PLAT__EXTENT), surface);
}

PLAT_API plat_id plat_add_circle(plat_world *world, plat_vec center, float radius, const plat_surface *surface) {
    plat__call call = plat__begin(world, "plat_add_circle");
    return plat__add_plain_shape(&call, world, PLAT__CIRCLE, plat__read_circle(&call, center, radius), surface);
}

/* The caller's points: in the world, or in ratios of a tile's cell. */
typedef struct plat__outline {
    const plat_world *world;
    const plat_vec *points;
    int count;
    bool closed, in_cell;
    bool reversed; /* it runs anticlockwise */
    int32_t edges; /* of some length */
    plat__box box;
} plat__outline;

static inline plat__point plat__outline_point(const plat__outline *outline, int index) {
    const plat_vec p = outline->points[index < outline->count ? index : index - outline->count];
    if (outline->in_cell) return plat__xy(plat__fixed(p.x, 24), plat__fixed(p.y, 24));
    const int shift = outline->world->shift + 16;
    return plat__nearest_steps(
        plat__fine_xy(plat__fixed(p.x, shift), plat__fixed(p.y, shift) * outline->world->y_sign));
}

static inline plat__edge plat__outline_edge(const plat__outline *outline, int index) {
    return plat__edge_of(plat__outline_point(outline, index), plat__outline_point(outline, index + 1));
}

static inline int plat__outline_length(const plat__outline *outline) { return outline->count - !outline->closed; }

/* Whether `way` lies strictly within the turn from `first` to `last`, going clockwise on the screen. */
static bool plat__is_between(plat__point first, plat__point last, plat__point way) {
    const bool after = plat__cross(first, way) > 0, before = plat__cross(way, last) > 0;
    return plat__cross(first, last) >= 0 ? after && before : after || before;
}

/* The ways back and on from a point of an edge. At its start, the way back is along the last edge of some length. */
static plat__edge plat__ways_from(const plat__outline *outline, int index, plat__edge edge, plat__point at) {
    plat__point back = edge.a;
    while (plat__same(back, at))
        index = (index + outline->count - 1) % outline->count, back = plat__outline_point(outline, index);
    return plat__edge_of(plat__sub(back, at), plat__sub(edge.b, at));
}

/* Whether the outline passes through edge j, inside edge i or where that starts. Touching itself is no crossing. */
static bool plat__outline_crosses(const plat__outline *outline, int i, plat__edge p, int j, plat__edge q) {
    if (plat__edges_cross(p, q)) return true;
    if (plat__side_of(q, p.a) || !plat__is_abreast(q, p.a) || plat__same(p.a, q.b)) return false;
    const plat__edge mine = plat__ways_from(outline, i, p, p.a), other = plat__ways_from(outline, j, q, p.a);
    return (plat__is_between(other.a, other.b, mine.a) && plat__is_between(other.b, other.a, mine.b)) ||
           (plat__is_between(other.b, other.a, mine.a) && plat__is_between(other.a, other.b, mine.b));
}

static void plat__check_polygon(plat__call *call, plat__outline *outline) {
    uint64_t area = 0; /* twice the area; the sum may wrap on the way, but ends within 63 bits */
    for (int i = 0; i < outline->count && call->ok; i++) {
        const plat__edge p = plat__outline_edge(outline, i);
        const plat__box bounds = plat__box_of(p.a, p.b);
        plat__edge q = {{0, 0}, plat__outline_point(outline, i + 1)};
        area += (uint64_t)plat__cross(p.a, p.b);
        for (int j = i + 1; j < outline->count && !plat__same(p.a, p.b); j++) {
            q = plat__edge_of(q.b, plat__outline_point(outline, j + 1));
            if (plat__same(q.a, q.b) || !plat__touches(bounds, plat__box_of(q.a, q.b))) continue;
            if (plat__outline_crosses(outline, i, p, j, q) || plat__outline_crosses(outline, j, q, i, p))
                plat__fail(call,
                           "the polygon crosses itself, on the edges from points[%d] and points[%d]; reorder its "
                           "points or split it",
                           i, j);
        }
    }
    if (!area) plat__fail(call, "the polygon has no area; for a line, use a polyline");
    outline->reversed = area >> 63;
}

static plat__outline plat__read_outline(plat__call *call, const plat_vec *points, int count, bool closed,
                                        bool in_cell) {
    enum { PLAT__MOST_IN_POLYGON = 8192 }; /* the check for crossings compares every edge with every other */
    plat__outline outline = {call->world, points, count, closed, in_cell, false, 0, {{0, 0}, {0, 0}}};
    plat__read_count(call, in_cell ? "point_count" : "count", count, closed ? 3 : 2,
                     closed ? PLAT__MOST_IN_POLYGON : 1 << 24);
    if (!plat__check_given(call, "points", points)) return outline;
    for (int i = 0; i < count && call->ok; i++) {
        const int64_t high = in_cell ? PLAT__ONE : PLAT__STEPS(PLAT__LIMIT), low = in_cell ? 0 : -high;
        const int shift = in_cell ? 24 : call->world->shift + 16;
        const int64_t x = plat__fixed(points[i].x, shift), y = plat__fixed(points[i].y, shift);
        const double unit = (double)plat__power_of_two(-shift);
        if (x < low || x > high || y < low || y > high)
            plat__fail(call, "points[%d] is (%g, %g); each must be from %g to %g", i, (double)points[i].x,
                       (double)points[i].y, (double)low * unit, (double)high * unit);
    }
    for (int i = 0; i < plat__outline_length(&outline) && call->ok; i++) {
        const plat__edge edge = plat__outline_edge(&outline, i);
        outline.box = i ? plat__hull(outline.box, plat__box_of(edge.a, edge.b)) : plat__box_of(edge.a, edge.b);
        outline.edges += !plat__same(edge.a, edge.b);
    }
    if (!outline.edges) plat__fail(call, "all %d points are the same; an outline needs some length", count);
    if (closed && call->ok) plat__check_polygon(call, &outline);
    return outline;
}

static plat__ref plat__store_outline(plat_world *world, const plat__outline *outline, plat__ref owner) {
    plat__ref first = 0;
    for (int i = plat__outline_length(outline) - 1; i >= 0; i--) {
        const plat__edge edge = plat__outline_edge(outline, i);
        if (plat__same(edge.a, edge.b)) continue;
        plat__link *link = (plat__link *)plat__take(world, PLAT__LINKS);
        link->edge = outline->reversed ? plat__edge_of(edge.b, edge.a) : edge;
        link->node.form = PLAT__EDGE, link->node.box = plat__box_of(edge.a, edge.b);
        link->owner = owner, link->next = first, first = plat__ref_of(world, link);
    }
    return first;
}

static plat_id plat__add_outline(plat_world *world, const char *name, const plat_vec *points, int count, bool closed,
                                 const plat_surface *surface) {
    plat__call call = plat__begin(world, name);
    const plat__surface read = plat__read_surface(&call, surface);
    const plat__outline outline = plat__read_outline(&call, points, count, closed, false);
    if (!plat__has_room(&call, PLAT__SHAPES, 1, "max_shapes") ||
        !plat__has_room(&call, PLAT__LINKS, outline.edges, "max_points"))
        return 0;
    plat__shape *shape = plat__new_shape(world, closed ? PLAT__POLYGON : PLAT__POLYLINE, outline.box, read);
    shape->edges = plat__store_outline(world, &outline, plat__ref_of(world, shape));
    return plat__open_shape(world, shape);
}

PLAT_API plat_id plat_add_polygon(plat_world *world, const plat_vec *points, int count, const plat_surface *surface) {
    return plat__add_outline(world, "plat_add_polygon", points, count, true, surface);
}

PLAT_API plat_id plat_add_polyline(plat_world *world, const plat_vec *points, int count, const plat_surface *surface) {
    return plat__add_outline(world, "plat_add_polyline", points, count, false, surface);
}

PLAT_API bool plat_set_surface(plat_world *world, plat_id shape, const plat_surface *surface) {
    plat__call call = plat__begin(world, "plat_set_surface");
    plat__shape *found = (plat__shape *)plat__read_id(&call, shape, PLAT__A_SHAPE);
    const plat__surface read = plat__read_surface(&call, surface);
    if (!call.ok) return false;
    if (found->thing.node.form == PLAT__LAYER)
        return plat__fail(&call, "id %u is a tile layer; change its cells with plat_set_tile", shape);
    plat__register(world, found, -1);
    found->thing.surface = read;
    plat__register(world, found, 1);
    plat__disturb(world, found->thing.node.box);
    return true;
}

PLAT_API bool plat_move_to(plat_world *world, plat_id shape, plat_vec corner) {
    plat__call call = plat__begin(world, "plat_move_to");
    plat__thing *thing = plat__read_id(&call, shape, PLAT__A_SHAPE);
    if (!thing) return false;
    const plat__point delta =
        plat__sub(plat__read_corner(&call, corner, plat__size(thing->node.box)).min, thing->node.box.min);
    if (plat__span(delta) > PLAT__MAX_MOVE)
        plat__fail(&call,
                   "corner (%g, %g) is more than %g away, the most for one tick; teleport with plat_set_position",
                   (double)corner.x, (double)corner.y, (double)PLAT__MAX_MOVE * (double)world->step_size);
    if (!call.ok) return false;
    plat__make_mover(world, (plat__shape *)thing);
    thing->velocity = plat__fine_xy(PLAT__STEPS(delta.x), PLAT__STEPS(delta.y)), thing->remainder = plat__xy(0, 0);
    ((plat__shape *)thing)->target_ticks = 2;
    return true;
}

/* ---- tile layers ---- */

#define PLAT__ID_BITS 0x0fffffffu /* below the flip bits, and the one that Tiled keeps for hexagons */

PLAT_API plat_tile plat_default_tile(uint32_t id, plat_kind kind) {
    const plat_tile tile = {id, plat_default_surface(kind), PLAT_TILE_BLOCK, NULL, 0, false, 0, PLAT__MADE};
    return tile;
}

PLAT_API plat_layer_def plat_default_layer(const plat_world *world) {
    const bool ok = plat__begin(world, "plat_default_layer").ok;
    const float size = ok ? world->def.tile_size : 0;
    const plat_layer_def def = {{0, 0}, {size, size}, NULL, 0, ok ? (uint32_t)PLAT__MADE : 0u};
    return def;
}

/* A layer is drafted in the unused end of the pools, which is claimed only once all of it has proved good. */
typedef struct plat__draft {
    plat__call call;
    plat_world *world;
    plat_layer_def def;
    plat__shape layer;
    int64_t edges;
} plat__draft;

static void plat__open_draft(plat__draft *draft, plat_world *world, const char *name, const plat_layer_def *def) {
    PLAT__CLEAR(*draft);
    draft->call = plat__begin(world, name), draft->world = world;
    if (!world) return;
    draft->def = def ? *def : plat_default_layer(world);
    draft->layer.first_tile = world->state.pools[PLAT__TILES].used;
    draft->layer.first_kind = world->state.pools[PLAT__TILE_KINDS].used;
    plat__check_made(&draft->call, "def", draft->def.made, "plat_default_layer");
    if (plat__read_count(&draft->call, "tile_count", draft->def.tile_count, 0, (1 << PLAT__KIND_BITS) - 128))
        plat__check_given(&draft->call, "tiles", draft->def.tiles);
    plat__has_room(&draft->call, PLAT__SHAPES, 1, "max_shapes");
}

static bool plat__size_draft(plat__draft *draft, int columns, int rows) {
    plat__call *call = &draft->call;
    plat__shape *layer = &draft->layer;
    layer->columns = (int32_t)plat__read_count(call, "columns", columns, 1, 65535);
    layer->rows = (int32_t)plat__read_count(call, "rows", rows, 1, 65535);
    layer->cell_size.x = plat__read(call, "cell_size.x", draft->def.cell_size.x, PLAT__BODY_SIZE);
    layer->cell_size.y = plat__read(call, "cell_size.y", draft->def.cell_size.y, PLAT__BODY_SIZE);
    const plat__point origin =
        plat__nearest_steps(plat__read_vec(call, "origin.x", "origin.y", draft->def.origin, PLAT__PLACE));
    const int64_t width = (layer->columns * layer->cell_size.x + PLAT__FINE / 2) / PLAT__FINE;
    const int64_t height = (layer->rows * layer->cell_size.y + PLAT__FINE / 2) / PLAT__FINE;
    const int64_t top = call->ok && call->world->def.y_up ? origin.y - height : origin.y;
    plat__has_room(call, PLAT__TILES, (int64_t)layer->columns * layer->rows, "max_tiles");
    layer->thing.node.box = plat__check_box(call, "the layer", plat__fine_xy(PLAT__STEPS(origin.x), PLAT__STEPS(top)),
                                            plat__fine_xy(PLAT__STEPS(origin.x + width), PLAT__STEPS(top + height)));
    return call->ok;
}

/* A layer's kinds are in order of id. Returns 1 + the place where this id is, or belongs. */
static int32_t plat__place_of_kind(const plat_world *world, const plat__shape *layer, uint32_t id, bool *found) {
    int32_t low = 1, high = layer->kind_count + 1;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (plat__kind_of(world, layer, (uint16_t)middle)->id < id) low = middle + 1;
        else high = middle;
    }
    *found = low <= layer->kind_count && plat__kind_of(world, layer, (uint16_t)low)->id == id;
    return low;
}

/* Adds a kind to the draft, unless it has one with that id. Returns whether it did. */
static bool plat__draft_kind(plat__draft *draft, const plat_tile *tile) {
    plat__call *call = &draft->call;
    plat__tile_kind kind;
    bool found;
    if (!plat__check_made(call, "a tile", tile->made, "plat_default_tile")) return false;
    if (!tile->id || tile->id > PLAT__ID_BITS)
        return plat__fail(call, "a tile's id is %u; it must be from 1 to %u", (uint64_t)tile->id,
                          (uint64_t)PLAT__ID_BITS);
    if (tile->flip << 3) return plat__fail(call, "flip is %u; it takes PLAT_FLIP_ bits only", (uint64_t)tile->flip);
    const int32_t place = plat__place_of_kind(draft->world, &draft->layer, tile->id, &found);
    PLAT__CLEAR(kind);
    kind.surface = plat__read_surface(call, &tile->surface);
    kind.id = tile->id;
    kind.flip = (uint8_t)(tile->flip >> 29);
    kind.shape = (uint8_t)PLAT__READ_ENUM(call, "shape", tile->shape, PLAT_TILE_STEEP_HIGH);
    kind.polyline = tile->points && tile->polyline;
    if (tile->points || tile->point_count)
        draft->edges += plat__read_outline(call, tile->points, tile->point_count, !tile->polyline, true).edges;
    if (found || !plat__has_room(call, PLAT__TILE_KINDS, draft->layer.kind_count + 1, "max_tile_kinds")) return false;
    plat__tile_kind *at = plat__kind_of(draft->world, &draft->layer, (uint16_t)place);
    PLAT_MEMMOVE(at + 1, at, (size_t)(++draft->layer.kind_count - place) * sizeof kind);
    *at = kind, draft->layer.kind_bits |= 1u << kind.surface.kind;
    return true;
}

static void plat__draft_table(plat__draft *draft) {
    for (int i = 0; i < draft->def.tile_count && draft->call.ok; i++)
        if (!plat__draft_kind(draft, &draft->def.tiles[i]))
            plat__fail(&draft->call, "tiles[%d] has id %u, as an earlier one does; list each id once", i,
                       (uint64_t)draft->def.tiles[i].id);
}

/* What a cell stores for an id with flip bits, or -1 if the layer has no such kind. */
static int32_t plat__encode_tile(const plat_world *world, const plat__shape *layer, uint32_t id) {
    bool found = true;
    if (!(id & PLAT__ID_BITS)) return 0;
    const int32_t place = layer->untabled ? 1 : plat__place_of_kind(world, layer, id & PLAT__ID_BITS, &found);
    return found ? (int32_t)(id >> 29) << PLAT__KIND_BITS | place : -1;
}

static plat_id plat__close_draft(plat__draft *draft) {
    plat_world *world = draft->world;
    if (!plat__has_room(&draft->call, PLAT__LINKS, draft->edges, "max_points")) return 0;
    plat__shape *layer =
        plat__new_shape(world, PLAT__LAYER, draft->layer.thing.node.box, plat__read_surface(&draft->call, NULL));
    plat__pool *tiles = &world->state.pools[PLAT__TILES], *kinds = &world->state.pools[PLAT__TILE_KINDS];
    draft->layer.thing = layer->thing, *layer = draft->layer;
    tiles->live = tiles->used += layer->columns * layer->rows, kinds->live = kinds->used += layer->kind_count;
    for (int i = 0; i < draft->def.tile_count; i++) {
        const plat_tile *tile = &draft->def.tiles[i];
        if (!tile->points) continue;
        const plat__outline outline =
            plat__read_outline(&draft->call, tile->points, tile->point_count, !tile->polyline, true);
        plat__kind_of(world, layer, (uint16_t)plat__encode_tile(world, layer, tile->id))->edges =
            plat__store_outline(world, &outline, 0);
    }
    layer->next_layer = world->state.layers, world->state.layers = plat__ref_of(world, layer);
    return plat__open_shape(world, layer);
}

PLAT_API plat_id plat_add_tiles(plat_world *world, const uint32_t *ids, int columns, int rows,
                                const plat_layer_def *def) {
    const plat_tile block = plat_default_tile(1, PLAT_SOLID);
    plat__draft draft;
    plat__open_draft(&draft, world, "plat_add_tiles", def);
    if (!plat__check_given(&draft.call, "ids", ids) || !plat__size_draft(&draft, columns, rows)) return 0;
    draft.layer.untabled = !draft.def.tile_count;
    if (draft.layer.untabled) plat__draft_kind(&draft, &block);
    plat__draft_table(&draft);
    for (int32_t i = 0; i < columns * rows && draft.call.ok; i++) {
        const int32_t tile = plat__encode_tile(world, &draft.layer, ids[i]);
        if (tile < 0)
            plat__fail(&draft.call,
                       "id %u at column %d, row %d is not in the table; add it, as PLAT_EMPTY if it is only a picture",
                       (uint64_t)(ids[i] & PLAT__ID_BITS), (int)(i % columns), (int)(i / columns));
        plat__tile_row(world, &draft.layer, 0)[i] = (uint16_t)tile;
    }
    return plat__close_draft(&draft);
}

/* Gives the next line's length without its trailing spaces, and moves past its LF, CRLF or CR. */
static int plat__next_line(const char **text) {
    const char *line = *text, *end = line;
    int length = 0;
    for (; *end && *end != '\n' && *end != '\r' && end - line < INT32_MAX; end++)
        if (*end != ' ') length = (int)(end - line) + 1;
    *text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != 0);
    return length;
}

/* What a character means when no legend says otherwise. Its id is 0 if it means nothing. */
static plat_tile plat__text_tile(unsigned char letter) {
    const bool slope = letter == '/' || letter == '\\';
    const bool marker =
        (letter >= '0' && letter <= '9') || (letter >= '@' && letter <= 'Z') || (letter >= 'a' && letter <= 'z');
    const plat_kind kind = letter == '#' || slope ? PLAT_SOLID
                           : letter == '-'        ? PLAT_ONE_WAY
                           : letter == 'H'        ? PLAT_LADDER
                                                  : PLAT_EMPTY;
    plat_tile tile = plat_default_tile(kind || marker ? letter : 0u, kind);
    tile.shape = slope ? PLAT_TILE_SLOPE : PLAT_TILE_BLOCK, tile.flip = letter == '\\' ? PLAT_FLIP_X : 0u;
    return tile;
}

static void plat__draft_letter(plat__draft *draft, unsigned char letter, int column, int row) {
    const char shown[4] = {'\'', (char)letter, '\'', 0};
    if (letter == '.' || letter == ' ' || plat__encode_tile(draft->world, &draft->layer, letter) > 0) return;
    const plat_tile tile = plat__text_tile(letter);
    if (tile.id) plat__draft_kind(draft, &tile);
    else
        plat__fail(&draft->call,
                   "line %d, column %d has %s (code %d), which means nothing; use # - / \\ H . @, a letter or a digit, "
                   "or give a legend",
                   row + 1, column + 1,
                   letter == '\t' ? "a tab"
                   : letter < ' ' ? "a control character"
                   : letter > '~' ? "a byte outside ASCII"
                                  : shown,
                   (int)letter);
}

static plat_id plat__add_text(plat_world *world, const char *name, const char *text, const plat_layer_def *def) {
    static const char always[] = "#-/\\H"; /* in every text layer's table, for plat_set_tile */
    plat__draft draft;
    int columns = 0, rows = 0, row = 0;
    plat__open_draft(&draft, world, name, def);
    if (!plat__check_given(&draft.call, "text", text)) return 0;
    if (text[0] == '\xef' && text[1] == '\xbb' && text[2] == '\xbf') text += 3; /* a byte-order mark */
    if (text[0] && (unsigned char)text[0] + (unsigned char)text[1] == 0xff + 0xfe)
        plat__fail(&draft.call, "text is UTF-16; save it as UTF-8");
    plat__draft_table(&draft);
    for (const char *letter = always; *letter && draft.call.ok; letter++)
        plat__draft_letter(&draft, (unsigned char)*letter, 0, 0);
    for (const char *next = text; *next && draft.call.ok && row < INT32_MAX; row++) {
        const char *line = next;
        const int length = plat__next_line(&next);
        if (length) rows = row + 1, columns = plat__max(columns, length);
        for (int column = 0; column < length && draft.call.ok; column++)
            plat__draft_letter(&draft, (unsigned char)line[column], column, row);
    }
    if (!rows) plat__fail(&draft.call, "text is blank; a level needs at least one cell");
    if (!plat__size_draft(&draft, columns, rows)) return 0;
    for (row = 0; row < rows; row++) {
        const char *line = text;
        const int length = plat__next_line(&text);
        for (int column = 0; column < columns; column++)
            plat__tile_row(world, &draft.layer, row)[column] =
                (uint16_t)(column < length
                               ? plat__max(0, plat__encode_tile(world, &draft.layer, (unsigned char)line[column]))
                               : 0);
    }
    draft.layer.from_text = true;
    return plat__close_draft(&draft);
}

PLAT_API plat_id plat_add_text(plat_world *world, const char *text) {
    return plat__add_text(world, "plat_add_text", text, NULL);
}

PLAT_API plat_id plat_add_text_layer(plat_world *world, const char *text, const plat_layer_def *def) {
    return plat__add_text(world, "plat_add_text_layer", text, def);
}

static plat__shape *plat__read_cell(plat__call *call, plat_id layer, plat_cell cell) {
    plat__shape *found = (plat__shape *)plat__read_id(call, layer, PLAT__A_LAYER);
    if (!found) return NULL;
    plat__read_count(call, "column", cell.column, 0, found->columns - 1);
    plat__read_count(call, "row", cell.row, 0, found->rows - 1);
    return call->ok ? found : NULL;
}

/* In a text layer, '.' and ' ' are id 0 unless its legend has them. */
static bool plat__is_blank(const plat_world *world, const plat__shape *layer, uint32_t id) {
    return layer->from_text && (id == '.' || id == ' ') && plat__encode_tile(world, layer, id) < 0;
}

static uint32_t plat__decode_tile(const plat_world *world, const plat__shape *layer, uint16_t tile) {
    return tile ? plat__kind_of(world, layer, tile)->id | (uint32_t)(tile >> PLAT__KIND_BITS) << 29 : 0;
}

PLAT_API uint32_t plat_get_tile(const plat_world *world, plat_id layer, plat_cell cell) {
    plat__call call = plat__begin(world, "plat_get_tile");
    const plat__shape *found = plat__read_cell(&call, layer, cell);
    return found ? plat__decode_tile(world, found, plat__tile_row(world, found, cell.row)[cell.column]) : 0;
}

PLAT_API bool plat_set_tile(plat_world *world, plat_id layer, plat_cell cell, uint32_t id) {
    plat__call call = plat__begin(world, "plat_set_tile");
    const plat__shape *found = plat__read_cell(&call, layer, cell);
    if (!found) return false;
    const int32_t tile = plat__is_blank(world, found, id) ? 0 : plat__encode_tile(world, found, id);
    if (tile < 0)
        return plat__fail(&call, "id %u ('%c') is not in the layer's table; list it there, or in the legend",
                          (uint64_t)(id & PLAT__ID_BITS), (int)(id & PLAT__ID_BITS));
    uint16_t *stored = &plat__tile_row(world, found, cell.row)[cell.column];
    const bool blocks = (*stored && plat__blocks(&plat__kind_of(world, found, *stored)->surface)) ||
                        (tile && plat__blocks(&plat__kind_of(world, found, (uint16_t)tile)->surface));
    *stored = (uint16_t)tile;
    if (blocks) {
        world->state.level_version++;
        plat__disturb(world, plat__cell_box(found, cell.column, cell.row));
    }
    return true;
}

PLAT_API plat_cell plat_get_layer_size(const plat_world *world, plat_id layer) {
    const plat__shape *found = (const plat__shape *)plat__find(world, "plat_get_layer_size", layer, PLAT__A_LAYER);
    const plat_cell size = {found ? found->columns : 0, found ? found->rows : 0};
    return size;
}

static const plat_rect plat__no_rect = {0, 0, 0, 0};

PLAT_API plat_rect plat_get_cell_rect(const plat_world *world, plat_id layer, plat_cell cell) {
    plat__call call = plat__begin(world, "plat_get_cell_rect");
    const plat__shape *found = plat__read_cell(&call, layer, cell);
    return found ? plat__rect_out(world, plat__cell_box(found, cell.column, cell.row)) : plat__no_rect;
}

PLAT_API plat_cell plat_get_cell_at(const plat_world *world, plat_id layer, plat_vec point) {
    plat__call call = plat__begin(world, "plat_get_cell_at");
    const plat__shape *found = (const plat__shape *)plat__read_id(&call, layer, PLAT__A_LAYER);
    plat__point at = plat__nearest_steps(PLAT__READ_VEC(&call, point, PLAT__PLACE));
    if (!call.ok) return plat__cell_out(0);
    at.y -= world->def.y_up; /* a cell holds its least corner */
    const plat__point cell = plat__cell_of(found, at);
    return plat__cell_out(plat__holds(found->thing.node.box, plat__box_of(at, plat__add(at, plat__xy(1, 1))))
                              ? plat__cell_code(cell.x, cell.y)
                              : 0);
}

static int plat__find_tiles(const plat_world *world, const plat__shape *layer, uint32_t id, plat_cell *cells,
                            int capacity) {
    int count = 0;
    if (plat__is_blank(world, layer, id)) id = 0;
    for (int32_t i = 0; i < layer->columns * layer->rows; i++) {
        if ((plat__decode_tile(world, layer, plat__tile_row(world, layer, 0)[i]) ^ id) & PLAT__ID_BITS) continue;
        if (count < capacity) cells[count] = plat__cell_out(plat__cell_code(i % layer->columns, i / layer->columns));
        count++;
    }
    return count;
}

static bool plat__check_buffer(plat__call *call, const char *name, const void *buffer, int capacity) {
    return plat__read_count(call, "capacity", capacity, 0, INT32_MAX) ? plat__check_given(call, name, buffer)
                                                                      : call->ok;
}

PLAT_API int plat_find_tiles(const plat_world *world, plat_id layer, uint32_t id, plat_cell *cells, int capacity) {
    plat__call call = plat__begin(world, "plat_find_tiles");
    const plat__shape *found = (const plat__shape *)plat__read_id(&call, layer, PLAT__A_LAYER);
    return found && plat__check_buffer(&call, "cells", cells, capacity)
               ? plat__find_tiles(world, found, id, cells, cells ? capacity : 0)
               : 0;
}

PLAT_API plat_rect plat_find_marker(const plat_world *world, plat_id layer, uint32_t id) {
    plat__call call = plat__begin(world, "plat_find_marker");
    const plat__shape *found = (const plat__shape *)plat__read_id(&call, layer, PLAT__A_LAYER);

    plat_cell cell = {0, 0};
    if (found && plat__find_tiles(world, found, id, &cell, 1))
        return plat__rect_out(world, plat__cell_box(found, cell.column, cell.row));
    plat__fail(&call, "no cell holds id %u ('%c'); add one, or count them with plat_find_tiles", (uint64_t)id,
               (int)(id & PLAT__ID_BITS));
    return plat__no_rect;
}

/* ---- bodies ---- */

PLAT_API plat_body_def plat_default_body(void) {
    plat_body_def def;
    PLAT__CLEAR(def);
    def.gravity_scale = 1;
    def.max_slope = 50;
    def.mass = 1;
    def.layers = 1;
    def.mask = UINT32_MAX;
    def.made = PLAT__MADE;
    return def;
}

static inline void plat__note_pull(plat__body *body) {
    body->pulled = body->force.x || body->force.y || body->keep.x != PLAT__ONE || body->keep.y != PLAT__ONE;
    body->steady = false;
}

static void plat__read_gravity_scale(plat__call *call, const char *name, float scale, plat__body *body) {
    body->gravity_scale = (int32_t)plat__read(call, name, scale, PLAT__SCALE);
    body->down = body->gravity_scale < 0 ? -1 : 1;
}

/* Reads a def into a body, which should be a copy until the call has proved good. */
static void plat__read_body_def(plat__call *call, const plat_body_def *given, plat__body *body) {
    const plat_body_def plain = plat_default_body(), *def = given ? given : &plain;
    plat__surface *surface = &body->thing.surface;
    if (!plat__check_made(call, "def", def->made, "plat_default_body")) return;
    plat__read_gravity_scale(call, "gravity_scale", def->gravity_scale, body);
    surface->bounce = (int32_t)plat__read(call, "bounce", def->bounce, PLAT__FACTOR);
    body->keep.x = (int32_t)plat__decay(plat__read(call, "drag.x", def->drag.x, PLAT__DRAG));
    body->keep.y = (int32_t)plat__decay(plat__read(call, "drag.y", def->drag.y, PLAT__DRAG));
    body->ground_drag = (int32_t)plat__read(call, "ground_drag", def->ground_drag, PLAT__DRAG);
    const int64_t slope = plat__read(call, "max_slope", def->max_slope, PLAT__SLOPE);
    body->max_rise = (int32_t)plat__ratio(plat__sine(slope), plat__cosine(slope));
    body->mass = plat__read(call, "mass", def->mass, PLAT__MASS);
    body->manual = def->manual, body->solid = def->solid, body->pushable = def->pushable;
    body->mask = def->mask, body->report = def->report, body->user = def->user;
    surface->kind = PLAT__BODY_KIND;
    surface->friction = PLAT__ONE;
    surface->layers = def->layers;
    surface->tag = def->tag;
    plat__note_pull(body);
}

/* Counts a body (by +1 or -1) toward the features that a tick must look after. */
static void plat__count_body(plat_world *world, const plat__body *body, int32_t by) {
    *(plat__is_ball(body) ? &world->state.solid_balls : &world->state.solid_boxes) += body->solid ? by : 0;
    world->state.reporters += body->report ? by : 0;
}

/* After a body has been made, changed or teleported from `old`. That is no landing or take-off, so it tells of none. */
static void plat__arrive(plat_world *world, plat__body *body, plat__box old, bool may_stand) {
    plat__index(world, &body->thing.node, PLAT__BODY_FAMILY);
    plat__settle_live(world, body, may_stand);
    if (world->state.solid_boxes) {
        plat__disturb(world, old);
        plat__disturb(world, body->thing.node.box);
    }
    body->at_limit = plat__is_at_limit(body->thing.node.box);
    if (body->overlaps) plat__sense_place(world, body, false);
}

static void plat__teleport(plat_world *world, plat__body *body, plat__box box) {
    const plat__box old = body->thing.node.box;
    body->thing.node.box = box, body->thing.moved_in = world->state.tick - 2, body->thing.remainder = plat__xy(0, 0);
    body->crushed = false, body->dropping = 0;
    plat__take_off(body);
    plat__arrive(world, body, old, plat__may_stand(body));
    body->told_grounded = body->contacts.grounded;
}

static plat__body plat__read_body(plat__call *call, plat__form form, plat__box box, const plat_body_def *def) {
    plat__body body;
    PLAT__CLEAR(body);
    body.thing.node.form = (uint8_t)form, body.thing.node.box = box;
    body.mind.mode = PLAT_MODE_AIR, body.mind.facing = 1;
    plat__read_body_def(call, def, &body);
    return body;
}

static plat_id plat__add_body(plat_world *world, const plat__body *read) {
    plat__body *body = (plat__body *)plat__take(world, PLAT__BODIES);
    const plat_id id = body->thing.id;
    *body = *read, body->thing.id = id;
    plat__count_body(world, body, 1);
    plat__teleport(world, body, body->thing.node.box);
    if (body->contacts.grounded) body->mind.mode = PLAT_MODE_GROUND;
    return id;
}

PLAT_API plat_id plat_add_body(plat_world *world, plat_rect rect, const plat_body_def *def) {
    plat__call call = plat__begin(world, "plat_add_body");
    const plat__body body = plat__read_body(&call, PLAT__BOX, plat__read_rect(&call, rect, PLAT__BODY_SIZE), def);
    return plat__has_room(&call, PLAT__BODIES, 1, "max_bodies") ? plat__add_body(world, &body) : 0;
}

PLAT_API plat_id plat_add_ball(plat_world *world, plat_vec center, float radius, const plat_body_def *def) {
    plat__call call = plat__begin(world, "plat_add_ball");
    const plat__body body = plat__read_body(&call, PLAT__CIRCLE, plat__read_circle(&call, center, radius), def);
    return plat__has_room(&call, PLAT__BODIES, 1, "max_bodies") ? plat__add_body(world, &body) : 0;
}

static void plat__change_body(plat_world *world, plat__body *body, const plat__body *changed) {
    const bool flipped = changed->down != body->down, was_solid = body->solid;
    plat__count_body(world, body, -1);
    *body = *changed;
    plat__count_body(world, body, 1);
    if (flipped) {
        plat__leap(body);
        body->dropping = 0;
    }
    plat__arrive(world, body, body->thing.node.box, plat__may_stand(body));
    if (was_solid && !world->state.solid_boxes) plat__disturb(world, body->thing.node.box);
}

PLAT_API bool plat_set_body_def(plat_world *world, plat_id body, const plat_body_def *def) {
    plat__call call = plat__begin(world, "plat_set_body_def");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    if (!found) return false;
    plat__body changed = *found;
    plat__read_body_def(&call, def, &changed);
    if (call.ok) plat__change_body(world, found, &changed);
    return call.ok;
}

PLAT_API bool plat_set_gravity_scale(plat_world *world, plat_id body, float scale) {
    plat__call call = plat__begin(world, "plat_set_gravity_scale");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    if (!found) return false;
    plat__body changed = *found;
    plat__read_gravity_scale(&call, "scale", scale, &changed);
    if (call.ok) plat__change_body(world, found, &changed);
    return call.ok;
}

PLAT_API bool plat_set_force(plat_world *world, plat_id body, plat_vec force) {
    plat__call call = plat__begin(world, "plat_set_force");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    const plat__fines read = PLAT__READ_VEC(&call, force, PLAT__FORCE);
    if (call.ok) {
        found->force = read;
        plat__note_pull(found);
    }
    return call.ok;
}

/* A velocity away from the ground takes the body off it. One along a slope, read back from a float, does not. */
static void plat__give_velocity(plat__body *body, plat__fines velocity) {
    const bool along_slope = body->hugs || plat__is_ball(body);
    const int64_t leaving = along_slope ? plat__along(velocity, body->contacts.normal) - plat__abs(velocity.x) / 1024
                                        : -velocity.y * body->down;
    body->thing.velocity = velocity, body->steady = false;
    if (body->contacts.grounded && leaving > 0 && !body->manual) plat__leap(body);
}

PLAT_API bool plat_add_impulse(plat_world *world, plat_id body, plat_vec impulse) {
    plat__call call = plat__begin(world, "plat_add_impulse");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    const plat__fines read = PLAT__READ_VEC(&call, impulse, PLAT__VELOCITY);
    if (!call.ok) return false;
    const plat__fines now = found->thing.velocity;
    plat__give_velocity(found, plat__fine_xy(plat__cap_speed(now.x + plat__ratio(read.x, found->mass)),
                                             plat__cap_speed(now.y + plat__ratio(read.y, found->mass))));
    return true;
}

PLAT_API bool plat_launch(plat_world *world, plat_id body, plat_vec velocity) {
    plat__call call = plat__begin(world, "plat_launch");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    const plat__fines read = PLAT__READ_VEC(&call, velocity, PLAT__VELOCITY);
    if (!call.ok) return false;
    const plat__contacts contacts = found->contacts;
    plat__spring(found);
    found->contacts = contacts, found->drift = 0; /* a launch along the ground stays on it */
    plat__give_velocity(found, read);
    return true;
}

PLAT_API uint64_t plat_get_user(const plat_world *world, plat_id body) {
    const plat__body *found = (const plat__body *)plat__find(world, "plat_get_user", body, PLAT__A_BODY);
    return found ? found->user : 0;
}

PLAT_API bool plat_respawn(plat_world *world, plat_id body, plat_vec corner) {
    plat__call call = plat__begin(world, "plat_respawn");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    if (!found) return false;
    const plat__point size = plat__size(found->thing.node.box);
    const plat__mind old = found->mind;
    const plat__box box =
        plat__read_corner(&call, corner, plat__xy(size.x, old.stand_height ? old.stand_height : size.y));
    if (!call.ok) return false;
    PLAT__CLEAR(found->mind);
    found->mind.move = old.move;
    found->mind.held = old.held;
    found->mind.facing = 1; /* a held button is no new press */
    found->thing.velocity = found->force = plat__fine_xy(0, 0);
    found->drift = 0;
    found->heading = 0;
    found->climbing = false;
    plat__note_pull(found);
    plat__teleport(world, found, box);
    found->mind.mode = found->contacts.grounded ? PLAT_MODE_GROUND : PLAT_MODE_AIR;
    return true;
}

static plat__box plat__read_resize(plat__call *call, const plat__body *body, plat_vec size) {
    const int64_t w = plat__read(call, "size.x", size.x, PLAT__BODY_SIZE);
    const int64_t h = plat__read(call, "size.y", size.y, PLAT__BODY_SIZE);
    return plat__resized(body, plat__xy(w / PLAT__FINE, h / PLAT__FINE));
}

PLAT_API bool plat_can_resize(const plat_world *world, plat_id body, plat_vec size) {
    plat__call call = plat__begin(world, "plat_can_resize");
    const plat__body *found = (const plat__body *)plat__read_id(&call, body, PLAT__A_BOX_BODY);
    if (!found) return false;
    const plat__box box = plat__read_resize(&call, found, size);
    return call.ok && plat__fits(world, found, box);
}

PLAT_API bool plat_resize(plat_world *world, plat_id body, plat_vec size) {
    plat__call call = plat__begin(world, "plat_resize");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BOX_BODY);
    if (!found) return false;
    const plat__box old = found->thing.node.box, box = plat__read_resize(&call, found, size);
    if (!call.ok || !plat__fits(world, found, box))
        return plat__fail(&call, "there is no room for size %g by %g; ask plat_can_resize first", (double)size.x,
                          (double)size.y);
    found->mind.stand_height = 0;
    plat__resize(world, found, box);
    if (world->state.solid_boxes) plat__disturb(world, old);
    return true;
}

static inline plat_status plat__status_of(const plat_world *world, const plat__body *body, const plat__contacts *c) {
    const plat__mind *mind = &body->mind;
    const plat_grip_phase off_wall = mind->wear == PLAT__SPENT ? PLAT_GRIP_SPENT : PLAT_GRIP_READY;
    plat_status status;
    status.grounded = c->grounded, status.ceiling = c->ceiling;
    status.wall_left = c->walled[0], status.wall_right = c->walled[1];
    status.crushed = body->crushed, status.stuck = body->stuck, status.at_limit = body->at_limit;
    status.ground = plat__id_at(world, c->ground.owner), status.ground_tag = c->ground.tag;
    status.wall = plat__id_at(world, c->wall.owner), status.wall_tag = c->wall.tag;
    status.roof = plat__id_at(world, c->roof.owner), status.roof_tag = c->roof.tag;
    status.ground_cell = plat__cell_out(c->ground.cell), status.wall_cell = plat__cell_out(c->wall.cell);
    status.roof_cell = plat__cell_out(c->roof.cell), status.normal = plat__normal_out(world, c->normal);
    status.grip = (float)((int32_t)PLAT__SPENT - mind->wear) * (1.0f / (float)PLAT__SPENT);
    status.grip_side = mind->wall_side;
    status.grip_phase = mind->mode == PLAT_MODE_WALL       ? PLAT_GRIP_HOLDING
                        : mind->mode == PLAT_MODE_PUSH_OFF ? PLAT_GRIP_PUSH_OFF
                                                           : off_wall;
    return status;
}

PLAT__RARE plat_status plat__no_status(void) {
    plat_status status;
    PLAT__CLEAR(status);
    status.ground_cell = status.wall_cell = status.roof_cell = plat__cell_out(0);
    return status;
}

PLAT_API plat_status plat_get_status(const plat_world *world, plat_id body) {
    const plat__body *found = (const plat__body *)plat__find(world, "plat_get_status", body, PLAT__A_BODY);
    if (!found) return plat__no_status();
    return plat__status_of(world, found, &found->contacts);
}

/* Moves a body now. A wall that stopped it is reported even if the move in y then took it past. */
static plat_status plat__move_now(plat__trip *trip, plat__point delta) {
    plat__body *body = trip->body;
    plat__head(body, delta.x);
    if (!body->stuck && plat__is_ball(body)) {
        plat__roll(trip, delta);
        plat__feel_ball(trip);
    } else if (!body->stuck) plat__walk(trip, delta);
    plat__contacts contacts = body->contacts;
    if (trip->blocked_x && trip->stop_x.owner && !contacts.walled[delta.x > 0])
        contacts.walled[delta.x > 0] = true, contacts.wall = plat__touch_in(trip->world, &trip->stop_x);
    plat_status status = plat__status_of(trip->world, body, &contacts);
    status.at_limit = plat__is_at_limit(body->thing.node.box);
    return status;
}

PLAT_API plat_status plat_move(plat_world *world, plat_id body, plat_vec delta) {
    plat__call call = plat__begin(world, "plat_move");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    const plat__fines travel = PLAT__READ_VEC(&call, delta, PLAT__MOVE);
    plat__trip trip;
    if (!call.ok) return plat__no_status();
    plat__set_out(&trip, world, found);
    return plat__move_now(&trip, plat__whole_steps(&found->thing, travel));
}

PLAT_API plat_status plat_move_rect(const plat_world *world, plat_rect *rect, plat_vec delta,
                                    const plat_body_def *def) {
    plat__call call = plat__begin(world, "plat_move_rect");
    if (!plat__check_given(&call, "rect", rect)) return plat__no_status();
    const plat__box from = plat__read_rect(&call, *rect, PLAT__BODY_SIZE);
    const plat__point steps = plat__nearest_steps(PLAT__READ_VEC(&call, delta, PLAT__MOVE));
    plat__body body = plat__read_body(&call, PLAT__BOX, from, def);
    plat__trip trip;
    if (!call.ok) return plat__no_status();
    body.manual = true;
    plat__settle(world, &body, true);
    plat__rehearse(&trip, world, &body);
    if (!body.stuck && steps.y * body.down > 0) { /* a float may have left it a little above its ground */
        plat__keep_to_ground(&trip, plat__min(world->lip, steps.y * body.down));
        body.contacts.grounded |= trip.follows;
    }
    const plat_status status = plat__move_now(&trip, steps);
    const plat__box to = body.thing.node.box;
    const int64_t feet = PLAT__STEPS(to.max.y);
    const int64_t y = world->def.y_up ? -feet : feet - plat__fixed(rect->h, world->shift + 16);
    if (to.min.x != from.min.x) rect->x = plat__point_out(world, to.min).x;
    if (to.min.y != from.min.y) rect->y = (float)y * plat__power_of_two(-world->shift - 16);
    return status;
}

/* ---- characters ---- */

/* Lengths are in hundredths of a tile, so a preset feels the same at any scale. Released values never change. */
static plat_tuning plat__bare_preset(float tile) {
    plat_tuning t;
    PLAT__CLEAR(t);
    t.run_speed = plat__hundredths(tile, 1000), t.jump_height = plat__hundredths(tile, 350);
    t.ground_accel = t.air_accel = t.ground_brake = t.air_brake = t.ground_turn = t.air_turn = t.ground_decay =
        t.air_decay = PLAT_INSTANT;
    /* The rest do nothing until their feature is turned on. */
    t.fall_gravity = 1, t.hang_gravity = 0.5f, t.air_jump_height = plat__hundredths(tile, 250);
    t.push_off_accel = plat__hundredths(tile, 800);
    t.wall_jump_angle = 45;
    t.chain_angle = 70;
    t.wall_jump_lock = 0.15f;
    t.slope_speed = plat__hundredths(tile, 4000), t.slide_friction = 0.1f, t.slide_angle = 10;
    t.dash_time = 0.15f;
    t.dash_cooldown = 0.2f;
    t.air_dashes = 1;
    t.crouch_speed = plat__hundredths(tile, 400);
    t.made = PLAT__MADE;
    return t;
}

static void plat__add_classic(plat_tuning *t, float tile) {
    t->ground_accel = plat__hundredths(tile, 11000), t->air_accel = plat__hundredths(tile, 7500);
    t->ground_brake = plat__hundredths(tile, 13000), t->air_brake = plat__hundredths(tile, 5000);
    t->ground_turn = plat__hundredths(tile, 18000), t->air_turn = plat__hundredths(tile, 11000);
    t->ground_decay = plat__hundredths(tile, 4500), t->air_decay = plat__hundredths(tile, 2500);
    t->step_height = plat__hundredths(tile, 25), t->corner_nudge = plat__hundredths(tile, 30);
    t->coyote_time = 0.1f;
    t->buffer_time = 0.1f;
    t->jump_cut = 0.5f;
    t->fall_gravity = 1.4f;
    t->hang_speed = plat__hundredths(tile, 250);
    t->fall_speed = plat__hundredths(tile, 2500);
    t->climb_speed = plat__hundredths(tile, 550);
}

static void plat__add_wall_jump(plat_tuning *t, float tile) {
    t->wall_jump_speed = plat__hundredths(tile, 2400), t->wall_jump_angle = 58, t->chain_time = 0.5f;
    t->wall_jump_reach = plat__hundredths(tile, 20), t->wall_coyote_time = 0.1f;
}

static void plat__add_ninja(plat_tuning *t, float tile) {
    t->grip_time = 4, t->push_off_time = 0.5f, t->wall_jump_cost = 0.25f;
    t->wall_slide_speed = plat__hundredths(tile, 25), t->wall_slide_gain = plat__hundredths(tile, 450);
}

static void plat__add_momentum(plat_tuning *t, float tile) {
    t->run_speed = plat__hundredths(tile, 1300);
    t->ground_accel = plat__hundredths(tile, 10000);
    t->ground_turn = plat__hundredths(tile, 13000);
    t->ground_decay = plat__hundredths(tile, 1200), t->air_decay = plat__hundredths(tile, 200);
    t->air_accel = plat__hundredths(tile, 4000), t->air_turn = plat__hundredths(tile, 6000), t->air_brake = 0;
    t->fall_gravity = 1.2f, t->fall_speed = plat__hundredths(tile, 4500), t->inherit = 1;
    t->slope_gravity = 1;
    t->normal_jump = true;
    t->slide_speed = plat__hundredths(tile, 6000);
    t->lip_speed = plat__hundredths(tile, 1200);
    t->wall_slide_speed = plat__hundredths(tile, 800), t->wall_needs_press = true;
}

PLAT_API plat_tuning plat_preset(const plat_world *world, plat_style style) {
    plat__call call = plat__begin(world, "plat_preset");
    const int64_t chosen = PLAT__READ_ENUM(&call, "style", style, PLAT_STYLE_MOMENTUM);
    const float tile = call.ok ? world->def.tile_size : 0;
    plat_tuning tuning = plat__bare_preset(tile);
    if (chosen != PLAT_STYLE_BARE) plat__add_classic(&tuning, tile);
    if (chosen == PLAT_STYLE_NINJA || chosen == PLAT_STYLE_MOMENTUM) plat__add_wall_jump(&tuning, tile);
    if (chosen == PLAT_STYLE_NINJA) plat__add_ninja(&tuning, tile);
    if (chosen == PLAT_STYLE_MOMENTUM) plat__add_momentum(&tuning, tile);
    if (!call.ok) PLAT__CLEAR(tuning);
    return tuning;
}

PLAT_API float plat_jump_gravity(float height, float seconds) {
    plat__call call = {NULL, NULL, "plat_jump_gravity", true};
    const int exponent = (int)(plat__bits(height) >> 23) - 127;
    const int64_t time = plat__fixed(seconds, 30);
    if (exponent < -30 || exponent > 40)
        plat__fail(&call, "height is %g; it must be above 0, and at most 1e12", (double)height);
    if (time < PLAT__ONE / 16 || time > 3840 * PLAT__ONE)
        plat__fail(&call, "seconds is %g; it must be from 0.001 to 60", (double)seconds);
    if (!call.ok) return 0;
    /* 2 h / t^2. Both are scaled to between 1 and 2 first, and the powers of two are put back at the end. */
    const int time_exponent = (int)(plat__bits(seconds) >> 23) - 127;
    const int64_t h = plat__fixed(height, 30 - exponent);
    const int64_t t = plat__fixed(seconds, 30 - time_exponent);
    const int64_t up = (int64_t)1 << 30;
    const int64_t quotient = h * up / t * up / t;
    return (float)quotient * plat__power_of_two(exponent + 1 - 2 * time_exponent - 30);
}

typedef struct plat__field {
    const char *name;
    size_t given, read; /* offsets in plat_tuning and in plat__rules */
    plat__measure measure;
} plat__field;

#define PLAT__DESCRIBE(name, unit) {#name, offsetof(plat_tuning, name), offsetof(plat__rules, name), PLAT__##unit},
static const plat__field plat__fields[] = {PLAT__TUNING_FIELDS(PLAT__DESCRIBE)};
#undef PLAT__DESCRIBE

static void plat__read_tuning(plat__call *call, const plat_tuning *given, plat__rules *rules) {
    PLAT__CLEAR(*rules);
    if (!call->ok) return;
    rules->tuning = given ? *given : plat_preset(call->world, PLAT_STYLE_CLASSIC);
    plat__check_made(call, "tuning", rules->tuning.made, "plat_preset");
    for (size_t i = 0; i < sizeof plat__fields / sizeof *plat__fields && call->ok; i++) {
        const plat__field *field = &plat__fields[i];
        const void *value = (const char *)&rules->tuning + field->given;
        int64_t *read = (int64_t *)(void *)((char *)rules + field->read);
        if (field->measure == PLAT__FLAG) *read = *(const bool *)value;
        else if (field->measure == PLAT__COUNT)
            *read = plat__read_count(call, field->name, *(const int *)value, 0, 100);
        else *read = plat__read(call, field->name, *(const float *)value, field->measure);
        if (field->measure == PLAT__LENGTH) *read = plat__to_steps(*read);
        rules->hash = plat__mix(rules->hash, field->measure < PLAT__COUNT ? plat__bits(*(const float *)value) : *read);
    }
    rules->slide_sine = plat__sine(rules->slide_angle);
}

static void plat__release_rules(plat_world *world, const plat__body *body) {
    if (body->tuning && !--plat__rules_of(world, body)->users)
        plat__give_back(world, PLAT__RULES, plat__rules_of(world, body));
}

/* Gives a body these rules, in a copy that it shares with any other character that has them. */
static bool plat__adopt_rules(plat__call *call, plat_world *world, plat__body *body, const plat__rules *read) {
    plat__rules *rules = NULL;
    for (int32_t slot = 0; call->ok && slot < world->state.pools[PLAT__RULES].used && !rules; slot++) {
        plat__rules *known = (plat__rules *)plat__record(world, PLAT__RULES, slot);
        if (known->users && known->hash == read->hash) rules = known;
    }
    const bool frees_one = body->tuning && plat__rules_of(world, body)->users == 1;
    if (!plat__has_room(call, PLAT__RULES, !rules && !frees_one, "max_tunings")) return false;
    if (rules) rules->users++;
    plat__release_rules(world, body);
    if (!rules) rules = (plat__rules *)plat__take(world, PLAT__RULES), *rules = *read, rules->users = 1;
    body->tuning = plat__ref_of(world, rules), body->hugs = rules->slope_gravity != 0, body->steady = false;
    return true;
}

PLAT_API plat_id plat_add_character(plat_world *world, plat_rect rect, const plat_body_def *def,
                                    const plat_tuning *tuning) {
    plat__call call = plat__begin(world, "plat_add_character");
    plat__body body = plat__read_body(&call, PLAT__BOX, plat__read_rect(&call, rect, PLAT__BODY_SIZE), def);
    plat__rules rules;
    plat__read_tuning(&call, tuning, &rules);
    if (!plat__has_room(&call, PLAT__BODIES, 1, "max_bodies") || !plat__adopt_rules(&call, world, &body, &rules))
        return 0;
    return plat__add_body(world, &body);
}

PLAT_API plat_tuning plat_get_tuning(const plat_world *world, plat_id character) {
    const plat__body *body = (const plat__body *)plat__find(world, "plat_get_tuning", character, PLAT__A_CHARACTER);
    plat_tuning none;
    PLAT__CLEAR(none);
    return body ? plat__rules_of(world, body)->tuning : none;
}

PLAT_API bool plat_set_tuning(plat_world *world, plat_id character, const plat_tuning *tuning) {
    plat__call call = plat__begin(world, "plat_set_tuning");
    plat__body *body = (plat__body *)plat__read_id(&call, character, PLAT__A_CHARACTER);
    plat__rules rules;
    plat__read_tuning(&call, tuning, &rules);
    if (!body || !plat__adopt_rules(&call, world, body, &rules)) return false;
    if (body->mind.mode == PLAT_MODE_LADDER && !rules.climb_speed) plat__leap(body);
    return true;
}

PLAT__RARE bool plat__refuse_input(const plat_world *world, float move, unsigned buttons) {
    plat__call call = plat__begin(world, "plat_set_input");
    if (buttons > 15) return plat__fail(&call, "buttons is %u; it takes PLAT_BUTTON_ bits only", (uint64_t)buttons);
    return plat__fail(&call, "move is %g; it must be from -1 to 1", (double)move);
}

PLAT_API bool plat_set_input(plat_world *world, plat_id character, float move, unsigned buttons) {
    plat__body *body = (plat__body *)plat__find(world, "plat_set_input", character, PLAT__A_CHARACTER);
    if (!body) return false;
    if (plat__bits(move) << 1 > plat__bits(1) << 1 || buttons > 15) return plat__refuse_input(world, move, buttons);
    plat__mind *mind = &body->mind;
    const int32_t ratio = (int32_t)(move * (float)PLAT__ONE); /* the same everywhere, as the factor is a power of two */
    if (ratio == mind->move && buttons == mind->held) return true;
    mind->pressed = (uint8_t)(mind->pressed | (buttons & ~(unsigned)mind->held));
    mind->move = ratio, mind->held = (uint8_t)buttons, body->steady = false;
    return true;
}

PLAT_API plat_character plat_get_character(const plat_world *world, plat_id character) {
    const plat__body *body = (const plat__body *)plat__find(world, "plat_get_character", character, PLAT__A_CHARACTER);
    plat_character out;
    float left[PLAT__TIMERS];
    PLAT__CLEAR(out);
    if (!body) return out;
    const plat__mind *mind = &body->mind;
    const plat__rules *rules = plat__rules_of(world, body);
    for (int i = 0; i < PLAT__TIMERS; i++) { /* in integers, as -ffast-math would change a float's division */
        const int64_t seconds = ((int64_t)plat__max(mind->timer[i] - 1, 0) << 46) / world->def.tick_rate;
        left[i] = (float)seconds * plat__power_of_two(-46);
    }
    out.mode = (plat_mode)mind->mode;
    out.facing = mind->facing;
    out.crouching = mind->stand_height != 0;
    out.jumping = mind->jumping;
    out.coyote = left[PLAT__COYOTE], out.buffer = left[PLAT__BUFFER], out.wall_coyote = left[PLAT__WALL_COYOTE];
    out.steer_lock = left[PLAT__STEER_LOCK], out.chain = left[PLAT__CHAIN], out.dash_cooldown = left[PLAT__DASH_WAIT];
    out.mode_time = mind->mode == PLAT_MODE_DASH || mind->mode == PLAT_MODE_PUSH_OFF ? left[PLAT__MODE_TIME] : 0;
    out.air_jumps = plat__max((int32_t)rules->air_jumps - mind->air_jumps, 0);
    out.air_dashes = plat__max((int32_t)rules->air_dashes - mind->air_dashes, 0);
    return out;
}

/* ---- shapes and bodies alike ---- */

PLAT_API bool plat_exists(const plat_world *world, plat_id id) { return world && plat__look_up(world, id); }

PLAT_API plat_rect plat_get_rect(const plat_world *world, plat_id id) {
    const plat__thing *thing = plat__find(world, "plat_get_rect", id, PLAT__ANY);
    return thing ? plat__rect_out(world, thing->node.box) : plat__no_rect;
}

PLAT_API int plat_get_tag(const plat_world *world, plat_id id) {
    const plat__thing *thing = plat__find(world, "plat_get_tag", id, PLAT__ANY);
    return thing ? thing->surface.tag : 0;
}

PLAT_API plat_vec plat_get_velocity(const plat_world *world, plat_id id) {
    const plat__thing *thing = plat__find(world, "plat_get_velocity", id, PLAT__ANY);
    return thing ? plat__vec(plat__speed_out(world, thing->velocity.x),
                             plat__speed_out(world, thing->velocity.y * world->y_sign))
                 : plat__vec(0, 0);
}

PLAT_API bool plat_set_velocity(plat_world *world, plat_id id, plat_vec velocity) {
    plat__call call = plat__begin(world, "plat_set_velocity");
    plat__thing *thing = plat__read_id(&call, id, PLAT__ANY);
    const plat__fines read = PLAT__READ_VEC(&call, velocity, PLAT__VELOCITY);
    if (!call.ok) return false;
    if (plat__is_body(thing)) {
        plat__give_velocity((plat__body *)thing, read);
    } else {
        plat__make_mover(world, (plat__shape *)thing);
        thing->velocity = read, ((plat__shape *)thing)->target_ticks = 0;
    }
    return true;
}

PLAT_API bool plat_set_position(plat_world *world, plat_id id, plat_vec corner) {
    plat__call call = plat__begin(world, "plat_set_position");
    plat__thing *thing = plat__read_id(&call, id, PLAT__ANY);
    if (!thing) return false;
    const plat__box old = thing->node.box, box = plat__read_corner(&call, corner, plat__size(old));
    if (!call.ok) return false;
    if (plat__is_body(thing)) {
        plat__teleport(world, (plat__body *)thing, box);
        return true;
    }
    plat__shift_shape(world, (plat__shape *)thing, plat__sub(box.min, old.min));
    thing->moved_in = world->state.tick - 2, thing->remainder = plat__xy(0, 0);
    if (((plat__shape *)thing)->target_ticks) thing->velocity = plat__fine_xy(0, 0);
    if (plat__blocks(&thing->surface)) {
        plat__disturb(world, old);
        plat__disturb(world, box);
    }
    return true;
}

static void plat__remove_body(plat_world *world, plat__body *body) {
    plat__ref *link = &world->state.orphans; /* its exits come with the next tick */
    while (body->overlaps && *link) link = &((plat__overlap *)plat__at(world, *link))->next;
    if (body->overlaps) *link = body->overlaps;
    for (plat__ref ref = body->overlaps; ref; ref = ((plat__overlap *)plat__at(world, ref))->next)
        ((plat__overlap *)plat__at(world, ref))->left = true;
    plat__count_body(world, body, -1);
    plat__release_rules(world, body);
    plat__unindex(world, &body->thing.node);
    plat__give_back(world, PLAT__BODIES, body);
}

PLAT_API bool plat_remove(plat_world *world, plat_id id) {
    plat__thing *thing = plat__find(world, "plat_remove", id, PLAT__ANY);
    if (!thing) return false;
    const plat__box box = thing->node.box;
    const bool blocked = plat__is_body(thing) ? world->state.solid_boxes != 0 : plat__blocks(&thing->surface);
    if (plat__is_body(thing)) plat__remove_body(world, (plat__body *)thing);
    else plat__remove_shape(world, (plat__shape *)thing);
    if (blocked) plat__disturb(world, box);
    return true;
}

/* ---- queries ---- */

PLAT_API plat_filter plat_default_filter(void) {
    const plat_filter filter = {UINT32_MAX, 0, PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS, PLAT__MADE};
    return filter;
}

static inline plat_filter plat__read_filter(plat__call *call, const plat_filter *given) {
    if (!given) return plat_default_filter();
    plat__check_made(call, "filter", given->made, "plat_default_filter");
    if (given->find & ~62u) plat__fail(call, "find is %u; it takes PLAT_FIND_ bits only", (uint64_t)given->find);
    return *given;
}

static inline plat_hit plat__miss(plat_vec point, float fraction) {
    const plat_hit hit = {0, point, {0, 0}, fraction, 0, {-1, -1}};
    return hit;
}

static inline plat_hit plat__hit_out(const plat_world *world, plat__touch touch, plat__point point, plat__point normal,
                                     int64_t fraction) {
    const plat_hit hit = {plat__id_at(world, touch.owner),
                          plat__point_out(world, point),
                          plat__normal_out(world, normal),
                          plat__ratio_to_float((int32_t)fraction),
                          touch.tag,
                          plat__cell_out(touch.cell)};
    return hit;
}

/* The later of the two sides' hits; of two at once, the one that faces up more. */
static int plat__side_that_counts(const plat__cast *cast) {
    const plat__impact *best = cast->best;
    int order = best[0].when.part == best[1].when.part && best[0].when.over == best[1].when.over
                    ? 0
                    : plat__compare_moments(best[0].when, best[1].when);
    if (!order) order = plat__sign((int64_t)best[1].outward.y - best[0].outward.y);
    return order ? order < 0 : plat__touch_is_first(cast->world, cast->touch[1], cast->touch[0]);
}

/* `lead` is the point of the ray or box that meets something first. */
PLAT__HOT plat_hit plat__cast_out(const plat__cast *cast, int side, plat__point lead) {
    const plat__impact *impact = &cast->best[side];
    const int64_t fraction = cast->touch[side].owner ? plat__ratio(impact->when.part, impact->when.over) : PLAT__ONE;
    const plat__point point = plat__add(lead, plat__part(cast->delta, fraction));
    return plat__hit_out(cast->world, cast->touch[side],
                         plat__is_zero(impact->outward) ? point : plat__nearest_in(impact->place, point),
                         plat__unit(impact->outward), fraction);
}

PLAT_API plat_hit plat_raycast(const plat_world *world, plat_vec from, plat_vec to, const plat_filter *filter) {
    plat__call call = plat__begin(world, "plat_raycast");
    const plat__point start = plat__read_point(&call, "from.x", "from.y", from);
    const plat__point end = plat__read_point(&call, "to.x", "to.y", to);
    const plat_filter read = plat__read_filter(&call, filter);
    plat__cast ray;
    if (!call.ok) return plat__miss(plat__vec(0, 0), 0);
    plat__begin_cast(&ray, world, &read, plat__box_of(start, start), plat__sub(end, start));
    plat__cast_ray(&ray);
    if (!ray.touch[0].owner || !ray.touch[1].owner) return plat__miss(to, 1);
    return plat__cast_out(&ray, plat__side_that_counts(&ray), start);
}

PLAT_API plat_hit plat_boxcast(const plat_world *world, plat_rect rect, plat_vec delta, const plat_filter *filter) {
    plat__call call = plat__begin(world, "plat_boxcast");
    if (!world) return plat__miss(plat__vec(0, 0), 0);
    const plat__box box = plat__read_rect(&call, rect, PLAT__BODY_SIZE);
    const plat__point steps = plat__nearest_steps(PLAT__READ_VEC(&call, delta, PLAT__OFFSET));
    const plat_filter read = plat__read_filter(&call, filter);
    plat__cast cast;
    if (!plat__same(plat__within_range(box, steps), steps))
        plat__fail(&call, "delta (%g, %g) leads outside the world's range; shorten it", (double)delta.x,
                   (double)delta.y);
    if (!call.ok) return plat__miss(plat__vec(0, 0), 0);
    const plat__search search = plat__search_filtered(world, &read, plat__boxcast_piece, &cast);
    plat__begin_cast(&cast, world, &read, box, steps);
    plat__search_path(&search, box, steps, &cast.until);
    const plat__point out = cast.best[0].outward, center = plat__center(box);
    return plat__cast_out(&cast, 0,
                          plat__xy(!out.x      ? center.x
                                   : out.x > 0 ? box.min.x
                                               : box.max.x,
                                   !out.y      ? center.y
                                   : out.y > 0 ? box.min.y
                                               : box.max.y));
}

typedef struct plat__listing {
    const plat_world *world;
    plat_filter filter;
    plat__box box;
    plat_hit *hits;
    int capacity, count;
} plat__listing;

static bool plat__hit_is_first(const plat_hit *a, const plat_hit *b) {
    return a->id != b->id               ? a->id < b->id
           : a->cell.row != b->cell.row ? a->cell.row < b->cell.row
                                        : a->cell.column < b->cell.column;
}

static void plat__list_piece(void *context, const plat__piece *piece) {
    plat__listing *list = (plat__listing *)context;
    plat__impact impact = plat__no_impact;
    if (piece->form == PLAT__EDGE || !plat__passes(&list->filter, piece)) return;
    if (plat__same(list->box.min, list->box.max)
            ? plat__contains(list->world, piece, list->box.min) < 0
            : !plat__cast_box(list->world, piece, list->box, plat__xy(0, 0), false, &impact))
        return;
    const plat_hit hit = plat__hit_out(list->world, plat__touch_of(list->world, piece),
                                       plat__nearest_in(piece->box, plat__center(list->box)), plat__xy(0, 0), 0);
    int at = plat__min(list->count++, list->capacity);
    for (; at > 0 && plat__hit_is_first(&hit, &list->hits[at - 1]); at--)
        if (at < list->capacity) list->hits[at] = list->hits[at - 1];
    if (at < list->capacity) list->hits[at] = hit;
}

static int plat__list_overlaps(plat__call *call, plat__box box, const plat_filter *filter, plat_hit *hits,
                               int capacity) {
    plat__listing list = {call->world, plat__read_filter(call, filter), box, hits, capacity, 0};
    if (!plat__check_buffer(call, "hits", hits, capacity) || !call->world) return 0;
    const plat__search search = plat__search_filtered(call->world, &list.filter, plat__list_piece, &list);
    plat__search_area(&search, box);
    return list.count;
}

PLAT_API int plat_overlap_box(const plat_world *world, plat_rect rect, const plat_filter *filter, plat_hit *hits,
                              int capacity) {
    plat__call call = plat__begin(world, "plat_overlap_box");
    return plat__list_overlaps(&call, plat__read_rect(&call, rect, PLAT__EXTENT), filter, hits, capacity);
}

PLAT_API int plat_overlap_point(const plat_world *world, plat_vec point, const plat_filter *filter, plat_hit *hits,
                                int capacity) {
    plat__call call = plat__begin(world, "plat_overlap_point");
    const plat__point at = plat__nearest_steps(PLAT__READ_VEC(&call, point, PLAT__PLACE));
    return plat__list_overlaps(&call, plat__box_of(at, at), filter, hits, capacity);
}

/* As far below its feet as walkable ground can be under a body's middle. */
static int32_t plat__footing_reach(const plat_world *world, const plat__body *body) {
    return (int32_t)plat__clamp(plat__scale(plat__radius(body->thing.node.box), body->max_rise), 0, PLAT__MAX_SIZE) +
           world->lip;
}

PLAT_API plat_hit plat_get_footing(const plat_world *world, plat_id body) {
    const plat__body *found = (const plat__body *)plat__find(world, "plat_get_footing", body, PLAT__A_BODY);
    if (!found || !found->contacts.grounded) return plat__miss(plat__vec(0, 0), found ? 1.0f : 0.0f);
    plat__body plumb = *found; /* a box as thin as can be, swept down from the body's middle */
    plat__box *box = &plumb.thing.node.box;
    plat__trip trip;
    const int32_t inset = plat__size(*box).x / 2 - 1;
    box->min.x += inset, box->max.x -= inset;
    plumb.thing.node.form = PLAT__BOX;
    if (plat__is_ball(found)) *box = plat__shifted(*box, plat__xy(0, -2 * (int64_t)PLAT__BALL_SLACK * found->down));
    plat__rehearse(&trip, world, &plumb);
    const plat__contact under = plat__sweep(&trip, plat__down(found), plat__footing_reach(world, found));
    /* Flat ground below flat ground is past a ledge. */
    const bool planted = under.owner && plat__is_shallow(found, under.edge) &&
                         (under.gap <= world->lip || found->contacts.normal.x || plat__is_slanted(under.edge));
    const plat__point feet = {plat__center(*box).x,
                              (found->down > 0 ? box->max.y : box->min.y) + (planted ? under.gap * found->down : 0)};
    return planted ? plat__hit_out(world, plat__touch_in(world, &under), feet,
                                   plat__normal_of(under.edge, plat__down(found)), 0)
                   : plat__hit_out(world, found->contacts.ground, feet, found->contacts.normal, 0);
}

/* ---- snapshots and hashes ---- */

typedef struct plat__snapshot {
    uint64_t version, def, size;
} plat__snapshot;

static size_t plat__used_bytes(const plat__pool *pool) { return (size_t)pool->used * (size_t)pool->record_size; }

static plat__snapshot plat__describe(const plat_world *world, const plat__state *state) {
    const plat_world_def *def = &world->def;
    plat__snapshot header = {PLAT__MADE, plat__bits(def->tile_size), sizeof header + sizeof *state};
    header.version =
        plat__mix(plat__mix(header.version, PLAT_VERSION_MAJOR << 16 | PLAT_VERSION_MINOR << 8 | PLAT_VERSION_PATCH),
                  (int64_t)sizeof *world);
    header.def = plat__mix(plat__mix(plat__mix(header.def, plat__bits(def->gravity)), def->tick_rate * 2 + def->y_up),
                           def->max_events);
    for (int i = 0; i < PLAT__SAVED; i++) {
        header.def = plat__mix(header.def, world->state.pools[i].capacity);
        header.size += plat__used_bytes(&state->pools[i]);
    }
    return header;
}

PLAT_API size_t plat_save(const plat_world *world, void *buffer, size_t size) {
    plat__call call = plat__begin(world, "plat_save");
    if (!call.ok) return 0;
    const plat__snapshot header = plat__describe(world, &world->state);
    if (!buffer) return (size_t)header.size;
    if (size < header.size)
        return plat__fail(&call, "size is %u; this snapshot needs %u bytes", (uint64_t)size, header.size);
    char *to = (char *)buffer + sizeof header + sizeof world->state;
    PLAT_MEMMOVE(buffer, &header, sizeof header);
    PLAT_MEMMOVE((char *)buffer + sizeof header, &world->state, sizeof world->state);
    for (const plat__pool *pool = world->state.pools; pool < world->state.pools + PLAT__SAVED;
         to += plat__used_bytes(pool++))
        PLAT_MEMMOVE(to, plat__at(world, pool->start), plat__used_bytes(pool));
    return (size_t)header.size;
}

PLAT_API bool plat_load(plat_world *world, const void *buffer, size_t size) {
    plat__call call = plat__begin(world, "plat_load");
    plat__snapshot header;
    plat__state state;
    if (!plat__check_given(&call, "buffer", buffer)) return false;
    if (size < sizeof header + sizeof state)
        return plat__fail(&call, "size is %u, too small for a snapshot; pass what plat_save returned", (uint64_t)size);
    PLAT_MEMMOVE(&header, buffer, sizeof header);
    PLAT_MEMMOVE(&state, (const char *)buffer + sizeof header, sizeof state);
    const plat__snapshot expected = plat__describe(world, &state);
    if (header.version != expected.version)
        return plat__fail(
            &call, "buffer is not a snapshot from this version and build of plat.h; snapshots are not for storage");
    if (header.def != expected.def)
        return plat__fail(&call,
                          "the snapshot is from a world with another def; make both from the same plat_world_def");
    if (header.size != size || expected.size != size)
        return plat__fail(&call, "size is %u, but the snapshot has %u bytes; pass what plat_save returned",
                          (uint64_t)size, header.size);
    const char *from = (const char *)buffer + sizeof header + sizeof state;
    world->state = state;
    for (const plat__pool *pool = state.pools; pool < state.pools + PLAT__SAVED; from += plat__used_bytes(pool++))
        PLAT_MEMMOVE(plat__at(world, pool->start), from, plat__used_bytes(pool));
    return true;
}

/* Values are mixed one by one, never as bytes, which differ with byte order and padding. */
static uint64_t plat__mix_all(uint64_t hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) hash = plat__mix(hash, values[i]);
    return hash;
}

#define PLAT__MIX_ALL(hash, values) plat__mix_all(hash, values, sizeof(values) / sizeof *(values))

static uint64_t plat__hash_surface(uint64_t hash, const plat__surface *s) {
    const int64_t values[] = {s->conveyor, s->friction, s->bounce, s->layers, s->tag, s->kind, s->no_grip, s->no_drop};
    return PLAT__MIX_ALL(hash, values);
}

static uint64_t plat__hash_edges(uint64_t hash, const plat_world *world, plat__ref ref) {
    for (; ref; ref = plat__link_at(world, ref)->next) {
        const plat__edge edge = plat__link_at(world, ref)->edge;
        const int64_t values[] = {edge.a.x, edge.a.y, edge.b.x, edge.b.y};
        hash = PLAT__MIX_ALL(hash, values);
    }
    return hash;
}

static uint64_t plat__hash_overlaps(uint64_t hash, const plat_world *world, plat__ref ref) {
    while (ref) {
        const plat__overlap *overlap = (const plat__overlap *)plat__at(world, ref);
        const int64_t values[] = {(int64_t)overlap->body, (int64_t)overlap->other, overlap->cell, overlap->told,
                                  overlap->left};
        hash = PLAT__MIX_ALL(hash, values), ref = overlap->next;
    }
    return hash;
}

static uint64_t plat__hash_shape(uint64_t hash, const plat_world *world, const plat__shape *shape) {
    const int64_t values[] = {shape->cell_size.x, shape->cell_size.y, shape->columns, shape->rows, shape->target_ticks};
    hash = plat__hash_edges(PLAT__MIX_ALL(hash, values), world, shape->edges);
    for (int32_t i = 1; i <= shape->kind_count; i++) {
        const plat__tile_kind *kind = plat__kind_of(world, shape, (uint16_t)i);
        const int64_t looks[] = {kind->id, kind->shape, kind->flip, kind->polyline};
        hash = plat__hash_edges(plat__hash_surface(PLAT__MIX_ALL(hash, looks), &kind->surface), world, kind->edges);
    }
    for (int32_t i = 0; i < shape->columns * shape->rows; i++)
        hash = plat__mix(hash, plat__tile_row(world, shape, 0)[i]);
    return hash;
}

static uint64_t plat__hash_body(uint64_t hash, const plat_world *world, const plat__body *b) {
    const plat__mind *m = &b->mind;
    const plat__contacts *c = &b->contacts;
    const int64_t def[] = {b->mass, b->gravity_scale, b->ground_drag, b->max_rise, b->keep.x,  b->keep.y,
                           b->mask, b->report,        b->manual,      b->solid,    b->pushable};
    const int64_t life[] = {b->force.x,  b->force.y, b->drift, b->dropping, b->heading,
                            b->climbing, b->crushed, b->stuck, b->at_limit, b->told_grounded};
    const int64_t mind[] = {m->move, m->wear,    m->stand_height, m->facing,     m->wall_side, m->mode,
                            m->held, m->pressed, m->air_jumps,    m->air_dashes, m->jumping,   m->slipping};
    const int64_t touch[] = {c->grounded, c->ceiling,  c->walled[0],   c->walled[1],
                             c->normal.x, c->normal.y, c->ground.cell, (int64_t)plat__id_at(world, c->ground.owner)};
    hash = plat__hash_overlaps(PLAT__MIX_ALL(PLAT__MIX_ALL(PLAT__MIX_ALL(hash, def), life), touch), world, b->overlaps);
    if (!b->tuning) return hash;
    for (int i = 0; i < PLAT__TIMERS; i++) hash = plat__mix(hash, m->timer[i]);
    return PLAT__MIX_ALL(hash ^ plat__rules_of(world, b)->hash, mind);
}

PLAT_API uint64_t plat_hash(const plat_world *world) {
    if (!plat__begin(world, "plat_hash").ok) return 0;
    uint64_t hash = plat__mix(plat__mix(plat__mix(0, world->state.gravity), world->tile), world->def.tick_rate);
    for (int32_t n = 0; n < plat__thing_count(world); n++) {
        const plat__thing *t = plat__nth_thing(world, n);
        if (!t) continue;
        const plat__box box = t->node.box;
        const int64_t values[] = {(int64_t)t->id, t->node.form,  box.min.x,     box.min.y,      box.max.x,
                                  box.max.y,      t->velocity.x, t->velocity.y, t->remainder.x, t->remainder.y};
        hash = plat__hash_surface(PLAT__MIX_ALL(hash, values), &t->surface);
        hash = plat__is_body(t) ? plat__hash_body(hash, world, (const plat__body *)t)
                                : plat__hash_shape(hash, world, (const plat__shape *)t);
    }
    return plat__hash_overlaps(hash, world, world->state.orphans);
}

/* What a plat_body_state holds. */
typedef struct plat__life {
    uint64_t sort; /* of body and world that it fits */
    plat__box box;
    plat__fines velocity, force;
    int64_t drift;
    plat__point remainder;
    plat__mind mind;
    plat__edge ground_edge;
    uint32_t dropping;
    int8_t heading;
    bool grounded, told_grounded, climbing, crushed;
} plat__life;

typedef char plat__life_fits[sizeof(plat__life) <= sizeof(plat_body_state) ? 1 : -1];

static uint64_t plat__sort_of_body(const plat_world *world, const plat__body *body) {
    return plat__mix(plat__mix(plat__mix(PLAT__MADE, plat__bits(world->def.tile_size)), world->def.tick_rate),
                     body->thing.node.form * 2 + !body->tuning);
}

PLAT_API bool plat_get_body_state(const plat_world *world, plat_id body, plat_body_state *state) {
    plat__call call = plat__begin(world, "plat_get_body_state");
    const plat__body *b = (const plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    plat__life life;
    if (!b || !plat__check_given(&call, "state", state)) return false;
    PLAT__CLEAR(life);
    PLAT__CLEAR(*state);
    life.sort = plat__sort_of_body(world, b);
    life.box = b->thing.node.box;
    life.velocity = b->thing.velocity;
    life.force = b->force;
    life.drift = b->drift;
    life.remainder = b->thing.remainder;
    life.mind = b->mind;
    life.dropping = b->dropping;
    life.heading = b->heading;
    life.grounded = b->contacts.grounded;
    life.told_grounded = b->told_grounded;
    life.climbing = b->climbing;
    life.crushed = b->crushed;
    if (b->dropping) life.ground_edge = b->ground_edge;
    PLAT_MEMMOVE(state, &life, sizeof life);
    return true;
}

PLAT_API bool plat_set_body_state(plat_world *world, plat_id body, const plat_body_state *state) {
    plat__call call = plat__begin(world, "plat_set_body_state");
    plat__body *b = (plat__body *)plat__read_id(&call, body, PLAT__A_BODY);
    plat__life life;
    if (!b || !plat__check_given(&call, "state", state)) return false;
    PLAT_MEMMOVE(&life, state, sizeof life);
    if (life.sort != plat__sort_of_body(world, b))
        return plat__fail(&call,
                          "state does not fit id %u; take it with plat_get_body_state from a body of the same sort, "
                          "tile_size and tick_rate",
                          body);
    const plat__box old = b->thing.node.box;
    b->thing.node.box = life.box;
    b->thing.velocity = life.velocity;
    b->force = life.force;
    b->drift = life.drift;
    b->thing.remainder = life.remainder;
    b->mind = life.mind;
    b->ground_edge = life.ground_edge;
    b->dropping = life.dropping;
    b->heading = life.heading;
    b->told_grounded = life.told_grounded;
    b->climbing = life.climbing;
    b->crushed = life.crushed;
    b->thing.moved_in = world->state.tick - 2, b->contacts.grounded = life.grounded;
    plat__note_pull(b);
    plat__arrive(world, b, old, life.grounded);
    return true;
}

/* ==== [presentation] =================================================================================================
 * The only section that computes in floats. None of it feeds back. */

PLAT_API plat_rect plat_get_draw_rect(const plat_world *world, plat_id id) {
    const plat__thing *thing = plat__find(world, "plat_get_draw_rect", id, PLAT__ANY);
    if (!thing) return plat__no_rect;
    plat_rect rect = plat__rect_out(world, thing->node.box);
    if (thing->moved_in != world->state.tick - 1 || !world->clock_runs) return rect;
    const plat_vec moved = plat__point_out(world, plat__sub(thing->node.box.min, thing->was));
    const float behind = plat__ratio_to_float((int32_t)(PLAT__ONE - world->clock));
    rect.x -= moved.x * behind, rect.y -= moved.y * behind;
    return rect;
}

PLAT_API plat_camera plat_default_camera(plat_vec view_size) {
    const plat_camera camera = {
        {view_size.x / 2, view_size.y / 2}, view_size, 0.1f, {0, 0}, {0, 0}, {0, 0, 0, 0}, PLAT__MADE};
    return camera;
}

/* -ln(1 - follow) * 60: the rate at which the gap decays, per second. */
static float plat__follow_rate(float follow) {
    float kept = 1 - follow, rate = 0;
    while (kept < 0.5f) kept *= 2, rate += 0.69314718f; /* ln 2 */
    const float z = (1 - kept) / (1 + kept), zz = z * z;
    return 60 * (rate + 2 * z * (1 + zz * (1.0f / 3 + zz * (1.0f / 5 + zz * (1.0f / 7 + zz / 9)))));
}

typedef struct plat__camera_axis {
    float center, size, dead_zone, look_ahead, room, room_size;
} plat__camera_axis;

static inline float plat__within(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

/* `keep` is the share of a gap that the frame leaves. `lag` is the seconds of the target's motion in this frame that
 * the camera has not yet answered; with it, a moving target is followed alike at any frame rate. */
static float plat__follow_axis(plat__camera_axis axis, float target, float velocity, float keep, float lag) {
    const float goal = target + velocity * axis.look_ahead, half = axis.dead_zone / 2;
    const float wanted = plat__within(axis.center, goal - half, goal + half), gap = wanted - axis.center;
    const float left = gap * keep + velocity * lag;
    const float center = wanted - (gap < 0 ? plat__within(left, gap, 0) : plat__within(left, 0, gap));
    if (axis.room_size <= 0) return center;
    if (axis.room_size <= axis.size) return axis.room + axis.room_size / 2;
    return plat__within(center, axis.room + axis.size / 2, axis.room + axis.room_size - axis.size / 2);
}

static bool plat__check_camera(plat__call *call, const plat_camera *c, plat_vec target, plat_vec velocity,
                               float seconds) {
    static const char *const names[] = {"seconds",      "size.x",     "size.y",   "follow",   "dead_zone.x",
                                        "dead_zone.y",  "room.w",     "room.h",   "target.x", "target.y",
                                        "velocity.x",   "velocity.y", "center.x", "center.y", "look_ahead.x",
                                        "look_ahead.y", "room.x",     "room.y"};
    enum { PLAT__NEVER_NEGATIVE = 8 }; /* the first so many */
    if (!plat__check_given(call, "camera", c) || !plat__check_made(call, "camera", c->made, "plat_default_camera"))
        return false;
    const float values[] = {seconds,     c->size.x,   c->size.y,       c->follow,       c->dead_zone.x, c->dead_zone.y,
                            c->room.w,   c->room.h,   target.x,        target.y,        velocity.x,     velocity.y,
                            c->center.x, c->center.y, c->look_ahead.x, c->look_ahead.y, c->room.x,      c->room.y};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        if (!plat__is_finite(values[i]) || (i < PLAT__NEVER_NEGATIVE && values[i] < 0))
            return plat__fail(call, "%s is %g; it must be a number%s", names[i], (double)values[i],
                              i < PLAT__NEVER_NEGATIVE ? " that is 0 or more" : "");
    }
    return c->follow <= 1 || plat__fail(call, "follow is %g; it must be from 0 to 1", (double)c->follow);
}

PLAT_API bool plat_camera_follow(plat_camera *camera, plat_vec target, plat_vec velocity, float seconds) {
    plat__call call = {NULL, NULL, "plat_camera_follow", true};
    if (!plat__check_camera(&call, camera, target, velocity, seconds)) return false;
    const plat_camera c = *camera;
    const plat__camera_axis x = {c.center.x, c.size.x, c.dead_zone.x, c.look_ahead.x, c.room.x, c.room.w};
    const plat__camera_axis y = {c.center.y, c.size.y, c.dead_zone.y, c.look_ahead.y, c.room.y, c.room.h};
    const float rate = c.follow < 1 ? plat__follow_rate(c.follow) : 0;
    const float keep =
        c.follow < 1 ? plat__ratio_to_float((int32_t)plat__decay(plat__fixed(plat__within(rate * seconds, 0, 100), 24)))
                     : 0;
    const float lag = rate > 0 ? (1 - keep) / rate - seconds * keep : 0;
    camera->center = plat__vec(plat__follow_axis(x, target.x, velocity.x, keep, lag),
                               plat__follow_axis(y, target.y, velocity.y, keep, lag));
    return true;
}

PLAT_API plat_rect plat_camera_view(const plat_camera *camera) {
    plat__call call = {NULL, NULL, "plat_camera_view", true};
    if (!plat__check_camera(&call, camera, plat__vec(0, 0), plat__vec(0, 0), 0)) return plat__no_rect;
    const plat_rect view = {camera->center.x - camera->size.x / 2, camera->center.y - camera->size.y / 2,
                            camera->size.x, camera->size.y};
    return view;
}

typedef struct plat__canvas {
    const plat_world *world;
    plat__box view;
    plat_draw_line *draw;
    void *user;
} plat__canvas;

static void plat__draw(const plat__canvas *canvas, plat__point a, plat__point b, plat_line line) {
    if (plat__touches(canvas->view, plat__box_of(a, b)))
        canvas->draw(plat__point_out(canvas->world, a), plat__point_out(canvas->world, b), line, canvas->user);
}

static void plat__draw_contacts(const plat__canvas *canvas, const plat__body *body) {
    const plat__contacts *contacts = &body->contacts;
    const plat__box box = body->thing.node.box;
    const int32_t feet = body->down > 0 ? box.max.y : box.min.y, head = body->down > 0 ? box.min.y : box.max.y;
    const plat__point left = {box.min.x, feet}, right = {box.max.x, feet}, middle = {plat__center(box).x, feet};
    const plat__point snap = plat__times(plat__down(body), plat__step_of(canvas->world, body));
    if (contacts->ceiling) plat__draw(canvas, plat__xy(box.min.x, head), plat__xy(box.max.x, head), PLAT_LINE_CONTACT);
    if (contacts->walled[0]) plat__draw(canvas, left, plat__xy(box.min.x, head), PLAT_LINE_CONTACT);
    if (contacts->walled[1]) plat__draw(canvas, right, plat__xy(box.max.x, head), PLAT_LINE_CONTACT);
    if (!contacts->grounded) return;
    plat__draw(canvas, left, right, PLAT_LINE_CONTACT);
    plat__draw(canvas, middle, plat__add(middle, plat__part(contacts->normal, canvas->world->tile)), PLAT_LINE_NORMAL);
    if (plat__is_ball(body)) return;
    plat__draw(canvas, left, plat__add(left, snap), PLAT_LINE_CAST);
    plat__draw(canvas, right, plat__add(right, snap), PLAT_LINE_CAST);
    plat__draw(canvas, middle,
               plat__add(middle, plat__times(plat__down(body), plat__footing_reach(canvas->world, body))),
               PLAT_LINE_CAST);
}

static void plat__draw_piece(void *context, const plat__piece *piece) {
    const plat__canvas *canvas = (const plat__canvas *)context;
    const uint8_t kind = piece->surface->kind;
    plat__edge edge;
    PLAT__FOR_EDGES (canvas->world, piece, edge) {
        if (kind != PLAT_ONE_WAY || piece->two_sided || edge.b.x > edge.a.x)
            plat__draw(canvas, edge.a, edge.b, (plat_line)kind);
    }
    if (kind == PLAT__BODY_KIND) plat__draw_contacts(canvas, (const plat__body *)piece->owner);
}

PLAT_API bool plat_debug_draw(const plat_world *world, plat_rect view, plat_draw_line *draw, void *user) {
    plat__call call = plat__begin(world, "plat_debug_draw");
    if (!world) return false;
    plat__canvas canvas = {world, plat__read_rect(&call, view, PLAT__EXTENT), draw, user};
    const plat__search search = {
        world, PLAT__IN_LEVEL | PLAT__IN_SENSORS | PLAT__IN_BODIES, ~1u, UINT32_MAX, plat__draw_piece, &canvas};
    if (!draw) plat__fail(&call, "draw is NULL; it must be given");
    if (call.ok) plat__search_area(&search, canvas.view);
    return call.ok;
}

#endif /* PLAT_IMPLEMENTATION */

/* ==== [licence] ======================================================================================================
   Take plat.h under either of these, as you choose.

   A. The MIT License

   Copyright (c) 2026 the plat.h authors

   Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated
   documentation files (the "Software"), to deal in the Software without restriction, including without limitation the
   rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to
   permit persons to whom the Software is furnished to do so, subject to the following conditions:

   The above copyright notice and this permission notice shall be included in all copies or substantial portions of
   the Software.

   THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE
   WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS
   OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR
   OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.

   B. Public domain

   The authors dedicate this software to the public domain, under the terms of the Unlicense (https://unlicense.org).
   You may use it for any purpose, with no conditions. It comes with no warranty. */
