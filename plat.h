/* plat.h 1.1.0 - platformer physics in one C99 header. No dependencies. MIT or public domain (see the end).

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
       PLAT_NO_BALLS                  leave out plat_add_ball
       PLAT_NO_MOVERS                 leave out shapes that move: plat_move_to, and plat_set_velocity on a shape
       PLAT_NO_TURNING                leave out shapes that turn, as PLAT_NO_MOVERS also does
       PLAT_NO_SOLID_BODIES           leave out plat_body_def.solid: crates, and heaps of balls
       PLAT_NO_SERIALIZE              leave out plat_serialize, plat_deserialize and plat_inspect
       PLAT_VALIDATE                  a slow debug build, with plat_validate and many more assertions
   A -ffreestanding build includes no C library header, and has neither heap nor stdio.

   CONTENTS. Search for a name with its brackets. A section calls only those before it, and the calls in [parts].
       to use it      [interface]
       foundations    [options] [numbers] [geometry] [casts] [records] [field lists] [storage] [errors] [events]
       the level      [index] [pieces] [search] [warnings] [pending] [shapes] [piece tests] [rays] [sensors]
                      [sweep] [burial]
       boxes          [caches] [parts] [hits] [travel] [contacts] [placement] [changes] [shortcuts] [belts] [media]
                      [momentum] [box turn]
       characters     [modes] [courses] [running] [jumping] [walls] [ledges] [dash] [ladders] [crouch] [carriers]
                      [decisions]
       optional       [balls] [movers] [turning] [groups] [solid bodies] [heaps]
       all in order   [tick]
       public calls   [reading] [world calls] [shape calls] [layer calls] [body calls] [character calls]
                      [object calls] [query calls] [snapshots] [hash] [body states] [serializing]
                      [deserializing] [presentation] [validator]
       the end        [licence] */

#ifndef PLAT_H
#define PLAT_H

/* ==== [interface] ================================================================================================ */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PLAT_VERSION_MAJOR 1
#define PLAT_VERSION_MINOR 1
#define PLAT_VERSION_PATCH 0
#define PLAT_VERSION "1.1.0"
#define PLAT_PHYSICS_REVISION 2 /* rises when a corrected result changes what the same calls give */

#ifndef PLAT_API
#if defined(PLAT_STATIC) && (defined(__GNUC__) || defined(__clang__))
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
    float x, y, w, h; /* (x, y) is the least corner: the top left, or with y_up the bottom left */
} plat_rect;

typedef struct plat_cell {
    int column, row; /* in a tile layer, from its top left as drawn; both -1 for what is not a tile */
} plat_cell;

typedef uint64_t plat_id; /* a shape or a body; 0 is none, and the id of something removed is an error */
typedef struct plat_world plat_world;

/* Those of the compiled library, for shared builds and other languages. */
PLAT_API const char *plat_get_version(void);
PLAT_API int plat_get_physics_revision(void);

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
    int max_overlaps;     /* in sensors, or touched; PLAT_AUTO is 32 + 2 * max_bodies + max_events / 4 */
    int max_tunings;      /* different ones in use; PLAT_AUTO is max_bodies, or under 256 bodies 3 + a quarter */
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
    PLAT_ONE_WAY, /* blocks from above, or from its `side` */
    PLAT_SENSOR,  /* blocks nothing; gives enter and exit events */
    PLAT_LADDER   /* can be climbed, and its top is a one-way */
} plat_kind;

typedef enum plat_side { PLAT_SIDE_TOP, PLAT_SIDE_BOTTOM, PLAT_SIDE_LEFT, PLAT_SIDE_RIGHT } plat_side; /* as drawn */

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
    plat_side side; /* from which a one-way blocks. It stays as it is when a tile is flipped or a shape turns. */

    /* These make a sensor water, wind or an updraft. Each acts by the share of a body that is inside. */
    plat_vec flow;  /* units/s at which it carries bodies */
    float buoyancy; /* share of gravity that it cancels; above 1, things float */
    float drag;     /* a body's own speed falls by e^(-drag * seconds) */
} plat_surface;

PLAT_API plat_surface plat_default_surface(plat_kind kind);

/* surface NULL: plat_default_surface(PLAT_SOLID). A polygon may be concave and wind either way, but not cross itself.
 * A polyline is solid from both sides. Box bodies meet a solid circle as the 32-sided polygon round it. */
PLAT_API plat_id plat_add_box(plat_world *world, plat_rect rect, const plat_surface *surface);
PLAT_API plat_id plat_add_circle(plat_world *world, plat_vec center, float radius, const plat_surface *surface);
PLAT_API plat_id plat_add_polygon(plat_world *world, const plat_vec *points, int count, const plat_surface *surface);
PLAT_API plat_id plat_add_polyline(plat_world *world, const plat_vec *points, int count, const plat_surface *surface);
PLAT_API bool plat_set_surface(plat_world *world, plat_id shape, const plat_surface *surface); /* not a tile layer */
PLAT_API plat_surface plat_get_surface(const plat_world *world, plat_id shape);

/* Moves a shape so that the next tick brings its least corner here, carrying and pushing bodies on the way. */
PLAT_API bool plat_move_to(plat_world *world, plat_id shape, plat_vec corner);

/* Turns a box, polygon or polyline so that the next tick brings it to this angle, the short way round, about a point
 * of the world. It carries and pushes as a mover does, and bodies stay upright. An angle is clockwise as drawn, from
 * how the shape was added. One tick turns it by 30 degrees at most. */
PLAT_API bool plat_turn_to(plat_world *world, plat_id shape, plat_vec pivot, float degrees);
PLAT_API bool plat_set_angle(plat_world *world, plat_id shape, plat_vec pivot, float degrees); /* teleports it */
PLAT_API float plat_get_angle(const plat_world *world, plat_id shape); /* above -180, and up to 180 */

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
    float mass;            /* divides forces and impulses; weighs ball against ball, and see push_mass; 1 by default */
    bool manual;           /* moved by plat_move alone: a tick still carries it and runs its sensors */
    bool solid;            /* a box collides with other bodies, and carries them; a ball hits other balls */
    bool pushable;         /* a solid box that bodies push sideways: a crate */
    uint32_t layers, mask; /* what it is (1 by default); the solids and sensors that it meets (all) */
    uint32_t report;       /* layers of the bodies whose overlap gives it enter and exit events; none by default */
    int tag;
    uint64_t user; /* the game's own index or pointer; not part of the hash */
    uint32_t made;
    bool hits; /* it gets a PLAT_EVENT_HIT for each thing that it begins to touch, or bounces off */
} plat_body_def;

PLAT_API plat_body_def plat_default_body(void);

/* def NULL: plat_default_body(). A body placed in a solid is moved out, or reported stuck if it is in too deep. */
PLAT_API plat_id plat_add_body(plat_world *world, plat_rect rect, const plat_body_def *def);
PLAT_API plat_id plat_add_ball(plat_world *world, plat_vec center, float radius, const plat_body_def *def);
PLAT_API bool plat_set_body_def(plat_world *world, plat_id body, const plat_body_def *def);
PLAT_API plat_body_def plat_get_body_def(const plat_world *world, plat_id body);
PLAT_API bool plat_set_gravity_scale(plat_world *world, plat_id body, float scale); /* -1 flips its gravity */
PLAT_API bool plat_set_force(plat_world *world, plat_id body, plat_vec force);      /* acts until the next call */
PLAT_API bool plat_add_impulse(plat_world *world, plat_id body, plat_vec impulse);  /* velocity += impulse / mass */
PLAT_API uint64_t plat_get_user(const plat_world *world, plat_id body);

/* A spring: sets the velocity, refills air moves, and ends any mode, stun or attachment. Letting go of jump does not
 * cut it. */
PLAT_API bool plat_launch(plat_world *world, plat_id body, plat_vec velocity);

/* Teleports a body, and clears its velocity, force, timers, mode and attachment. */
PLAT_API bool plat_respawn(plat_world *world, plat_id body, plat_vec corner);

/* Resizes a box about the middle of its feet. It is refused if there is no room, which plat_can_resize tells first. */
PLAT_API bool plat_resize(plat_world *world, plat_id body, plat_vec size);
PLAT_API bool plat_can_resize(const plat_world *world, plat_id body, plat_vec size);

/* The same, but it first moves the box by up to `reach` if that makes room. No room is false, and no error. */
PLAT_API bool plat_resize_nudged(plat_world *world, plat_id body, plat_vec size, float reach);

/* Drops a body through the one-way underfoot. If there is none, that is false, and no error. */
PLAT_API bool plat_drop(plat_world *world, plat_id body);

/* Has a shape or a solid box carry the body in place of its ground, however far apart they are. 0 lets go. */
PLAT_API bool plat_attach(plat_world *world, plat_id body, plat_id carrier);

/* What its carrier, a conveyor and flow add to its velocity. What it has inherited is in the velocity already. */
PLAT_API plat_vec plat_get_carry(const plat_world *world, plat_id body);

typedef enum plat_grip_phase {
    PLAT_GRIP_READY,    /* not on a wall, with grip left */
    PLAT_GRIP_HOLDING,  /* gripping or sliding down a wall, or at a ledge */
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
    PLAT_STYLE_CLASSIC,  /* forgiving run and jump, and ladders; no wall moves */
    PLAT_STYLE_BARE,     /* instant run and one fixed jump; every assist and extra move is off */
    PLAT_STYLE_NINJA,    /* CLASSIC with wall grip and wall jumps */
    PLAT_STYLE_MOMENTUM, /* gravity and friction act along slopes; sliding; wall jumps */
    PLAT_STYLE_AGILE     /* CLASSIC with a dash, wall jumps, wall climbing and ledge grabs; movers throw it */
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
    float inherit;      /* share of a mover's or conveyor's velocity that a jump or a fall takes along */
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

    float ledge_reach; /* falling against a wall, steering into it, with its top this near a ledge, it hangs there... */
    float mantle_time; /* ...and up climbs onto it in this long; 0 is never. Jump jumps, and down lets go. */
    float wall_climb_speed; /* up and down climb a gripped wall... */
    float wall_climb_wear;  /* ...and wear the grip this many times as fast as holding on does */
    float side_nudge;       /* in the air, a sideways move goes this far up or down to miss a corner or enter a gap */
    float inherit_time;     /* after its carrier slows or stops, a jump takes along the earlier speed for this long */
    float run_lip_speed;    /* lip_speed, for a run; needs slope_gravity */
    float push_mass;        /* pushing crates of this much mass halves the speed */
    bool air_jump_waits;    /* an air jump is not spent while the body rises faster than it would make it */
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
    PLAT_MODE_LADDER,
    PLAT_MODE_CUSTOM, /* the game's own: no gravity, steering or jump, but only the velocity that it sets */
    PLAT_MODE_LEDGE,
    PLAT_MODE_MANTLE
} plat_mode;

/* For animation, and for moves of the game's own. Each time is the seconds that are left. */
typedef struct plat_character {
    plat_mode mode;
    int facing; /* -1 left, 1 right */
    bool crouching;
    bool jumping; /* in a jump that is still held */
    float coyote, buffer, wall_coyote, steer_lock, chain, dash_cooldown;
    float mode_time;           /* of a dash, a push-off or a mantle */
    int air_jumps, air_dashes; /* left */
    float grip;                /* as in plat_status */
    float stun; /* while it lasts, input does nothing, nothing is held on to, and speed neither brakes nor decays */
} plat_character;

PLAT_API plat_character plat_get_character(const plat_world *world, plat_id character);

/* Get the struct, change fields, and set it. The mode may stay, or become AIR (which on the ground is GROUND), CUSTOM
 * or DASH. Such a dash keeps the present velocity for mode_time, and gives no event. `crouching` cannot be changed. */
PLAT_API bool plat_set_character(plat_world *world, plat_id character, const plat_character *state);

/* ---- shapes and bodies alike ---- */

typedef enum plat_form {
    PLAT_FORM_BOX = 1,
    PLAT_FORM_CIRCLE,
    PLAT_FORM_POLYGON,
    PLAT_FORM_POLYLINE,
    PLAT_FORM_LAYER,
    PLAT_FORM_BODY,
    PLAT_FORM_BALL,
    PLAT_FORM_CHARACTER
} plat_form;

PLAT_API plat_form plat_get_form(const plat_world *world, plat_id id); /* which call added it */

/* These return how many there are, and write up to `capacity` of them. Bodies come in the order of their turns. */
PLAT_API int plat_list_bodies(const plat_world *world, plat_id *ids, int capacity);
PLAT_API int plat_list_shapes(const plat_world *world, plat_id *ids, int capacity);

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
    PLAT_EVENT_ENTER,     /* a sensor, or a body in def.report; normal is that of the face entered by */
    PLAT_EVENT_EXIT,      /* exactly one follows each enter */
    PLAT_EVENT_CRUSH,     /* other is the mover, or the solid box that has run over a ball */
    PLAT_EVENT_HEAD_BUMP, /* with the impact speed */
    PLAT_EVENT_LEAVE_GROUND,
    PLAT_EVENT_AIR_JUMP,
    PLAT_EVENT_DASH,
    PLAT_EVENT_LIMIT, /* a body has stopped at the edge of the world's range; or a mover, as other */
    PLAT_EVENT_HIT,   /* for a body with def.hits; speed is that at which the two closed, along the normal */
    PLAT_EVENT_LEDGE, /* it has caught one; normal points away from the wall */
    PLAT_EVENT_MANTLE /* it has begun to climb onto it */
} plat_event_type;

typedef struct plat_event {
    plat_event_type type;
    plat_id body, other;
    int tag;        /* the other's */
    plat_cell cell; /* the other's, if it is a tile */
    plat_vec normal;
    float speed;
    plat_vec point; /* of a hit or an enter */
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

/* Solids and one-ways on every layer; no bodies, sensors or ladders. NULL means this. Casts meet a one-way from its
 * side only. */
PLAT_API plat_filter plat_default_filter(void);
PLAT_API plat_hit plat_raycast(const plat_world *world, plat_vec from, plat_vec to, const plat_filter *filter);
PLAT_API plat_hit plat_boxcast(const plat_world *world, plat_rect rect, plat_vec delta, const plat_filter *filter);

/* These return how many shapes, tiles and bodies overlap, and write up to `capacity` of them, in order of id and cell.
 * A box that only touches does not overlap. A point on a boundary does. */
PLAT_API int plat_overlap_box(const plat_world *world, plat_rect rect, const plat_filter *filter, plat_hit *hits,
                              int capacity);
PLAT_API int plat_overlap_point(const plat_world *world, plat_vec point, const plat_filter *filter, plat_hit *hits,
                                int capacity);

/* The same for all that a body touches now, on any side. Each has its normal, and a point where they touch. */
PLAT_API int plat_get_contacts(const plat_world *world, plat_id body, plat_hit *hits, int capacity);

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

/* What if: plays one tick of this character from *state with this input, while all else holds still and nothing is
 * pushed. It writes the new state, and the new place if `rect` is not NULL. The world stays as it was. */
PLAT_API plat_status plat_predict(plat_world *world, plat_id character, plat_body_state *state, float move,
                                  unsigned buttons, plat_rect *rect);

/* ---- saved worlds, for saved games and for players who join late ---- */

/* The whole world, in a form that any build on any machine reads, in this release and later ones. A body's `user` is
 * stored as a number, so keep an index in it. Returns the size; buffer NULL only asks for that. */
PLAT_API size_t plat_serialize(const plat_world *world, void *buffer, size_t size);

/* Replaces all that a world holds. It must have the same tile_size, tick_rate and y_up, and room for it. Whatever is
 * wrong with the bytes is an error that changes nothing, so they may come from a stranger. */
PLAT_API bool plat_deserialize(plat_world *world, const void *buffer, size_t size);

/* Gives the def of a world that would take these bytes, and the physics revision that wrote them. Either may be NULL.
 */
PLAT_API bool plat_inspect(const void *buffer, size_t size, plat_world_def *needs, int *physics_revision);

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
    PLAT_LINE_CONTACT, /* a side of a body that touches something; from a body to what it is attached to */
    PLAT_LINE_NORMAL,  /* of the ground; the way of a flow */
    PLAT_LINE_CAST     /* how far a body looks for its ground, or for a ledge */
} plat_line;

typedef void plat_draw_line(plat_vec from, plat_vec to, plat_line line, void *user);

/* Calls `draw` for each line of what the physics sees that reaches into `view`. */
PLAT_API bool plat_debug_draw(const plat_world *world, plat_rect view, plat_draw_line *draw, void *user);

/* ---- for tools and tests ---- */

#ifdef PLAT_VALIDATE
/* Checks every invariant of a world, and reports the first that is broken. It is slow, and changes nothing. */
PLAT_API bool plat_validate(const plat_world *world);
#endif

/* clang-format off */
/* Every field of plat_tuning, in order, for sliders, files and tests: X(name, unit, since, group, low, high, help).
 *     unit        LENGTH, SPEED or ACCEL, which scale with tile_size; TIME; ANGLE; SHARE, from 0 to 1; FACTOR;
 *                 WEIGHT, a factor above 0; MASS; COUNT, an int; or FLAG, a bool. All but the last two are floats.
 *     since       the release that brought it: 100 is 1.0, and 101 is 1.1
 *     low, high   a useful range for a slider, in tiles where the unit scales */
#define PLAT_TUNING_FIELDS(X) \
    X(run_speed, SPEED, 100, "run", 0, 30, "top speed of a run") \
    X(ground_accel, ACCEL, 100, "run", 0, 300, "speeding up on the ground") \
    X(air_accel, ACCEL, 100, "run", 0, 300, "speeding up in the air") \
    X(ground_brake, ACCEL, 100, "run", 0, 300, "slowing on the ground with no direction held") \
    X(air_brake, ACCEL, 100, "run", 0, 300, "slowing in the air with no direction held") \
    X(ground_turn, ACCEL, 100, "run", 0, 300, "turning round on the ground") \
    X(air_turn, ACCEL, 100, "run", 0, 300, "turning round in the air") \
    X(ground_decay, ACCEL, 100, "run", 0, 300, "loss of speed above run_speed on the ground") \
    X(air_decay, ACCEL, 100, "run", 0, 300, "loss of speed above run_speed in the air") \
    X(step_height, LENGTH, 100, "run", 0, 1, "ledges walked over, up and down") \
    X(jump_height, LENGTH, 100, "jump", 0, 10, "rise of the feet with jump held") \
    X(coyote_time, TIME, 100, "jump", 0, 0.5f, "a jump still works this long after walking off") \
    X(buffer_time, TIME, 100, "jump", 0, 0.5f, "a press of jump is remembered this long") \
    X(jump_cut, SHARE, 100, "jump", 0, 1, "rising speed lost when jump is let go") \
    X(fall_gravity, WEIGHT, 100, "jump", 1, 4, "gravity while falling; 1 is off") \
    X(hang_speed, SPEED, 100, "jump", 0, 10, "a held jump hangs while it is slower than this") \
    X(hang_gravity, WEIGHT, 100, "jump", 0.1f, 1, "gravity while a jump hangs") \
    X(fall_speed, SPEED, 100, "jump", 0, 60, "the fastest fall; 0 is no cap") \
    X(corner_nudge, LENGTH, 100, "jump", 0, 0.5f, "a rising head moves this far aside to miss a corner") \
    X(inherit, SHARE, 100, "jump", 0, 1, "a mover's or conveyor's velocity that leaving it takes along") \
    X(air_jumps, COUNT, 100, "jump", 0, 5, "jumps in the air between two landings") \
    X(air_jump_height, LENGTH, 100, "jump", 0, 10, "rise of a jump in the air") \
    X(grip_time, TIME, 100, "wall", 0, 5, "gravity fades in over this long on a wall") \
    X(push_off_time, TIME, 100, "wall", 0, 1, "a wall pushes for this long once the grip is spent") \
    X(push_off_accel, ACCEL, 100, "wall", 0, 300, "how hard that push is") \
    X(wall_slide_speed, SPEED, 100, "wall", 0, 30, "the fastest fall along a wall") \
    X(wall_slide_gain, SPEED, 100, "wall", 0, 30, "added to that cap as the grip fades") \
    X(wall_needs_press, FLAG, 100, "wall", 0, 1, "grip and slide only while steering into the wall") \
    X(wall_jump_speed, SPEED, 100, "wall", 0, 50, "speed of a wall jump; 0 is no wall jumps") \
    X(wall_jump_angle, ANGLE, 100, "wall", 0, 90, "a wall jump's angle above the horizontal") \
    X(chain_time, TIME, 100, "wall", 0, 1, "a wall jump this soon after another jump is chained") \
    X(chain_angle, ANGLE, 100, "wall", 0, 90, "the angle of a chained wall jump") \
    X(wall_jump_cost, SHARE, 100, "wall", 0, 1, "grip that a wall jump uses up") \
    X(wall_jump_lock, TIME, 100, "wall", 0, 0.5f, "no steering for this long after a wall jump") \
    X(wall_jump_reach, LENGTH, 100, "wall", 0, 0.5f, "a wall this near can be jumped from") \
    X(wall_coyote_time, TIME, 100, "wall", 0, 0.5f, "and so can one touched this recently") \
    X(slope_gravity, FACTOR, 100, "slope", 0, 1, "gravity that acts along the ground") \
    X(slope_speed, SPEED, 100, "slope", 0, 60, "the top speed that a slope gives") \
    X(normal_jump, FLAG, 100, "slope", 0, 1, "a jump leaves along the ground's normal") \
    X(slide_speed, SPEED, 100, "slope", 0, 60, "top speed of the slide that holding down starts") \
    X(slide_friction, FACTOR, 100, "slope", 0, 1, "the ground's friction while sliding") \
    X(slide_angle, ANGLE, 100, "slope", 0, 89, "the least slope on which a slide starts") \
    X(lip_speed, SPEED, 100, "slope", 0, 60, "a faster slide flies off the top of a ramp") \
    X(dash_speed, SPEED, 100, "dash", 0, 60, "speed of a dash; 0 is no dash") \
    X(dash_time, TIME, 100, "dash", 0, 0.5f, "how long a dash lasts") \
    X(dash_cooldown, TIME, 100, "dash", 0, 2, "from the end of one dash to the start of the next") \
    X(air_dashes, COUNT, 100, "dash", 0, 5, "dashes in the air between two landings") \
    X(dash_aims, FLAG, 100, "dash", 0, 1, "up and down aim a dash, in eight directions") \
    X(climb_speed, SPEED, 100, "climb and crouch", 0, 20, "speed on ladders; 0 is no climbing") \
    X(crouch_height, LENGTH, 100, "climb and crouch", 0, 1, "height while holding down; 0 is no crouch") \
    X(crouch_speed, SPEED, 100, "climb and crouch", 0, 30, "run_speed while crouched") \
    X(ledge_reach, LENGTH, 101, "ledge", 0, 1, "a ledge this near the head is caught; 0 is no ledge grab") \
    X(mantle_time, TIME, 101, "ledge", 0, 1, "climbing onto a ledge takes this long; 0 is no climbing") \
    X(wall_climb_speed, SPEED, 101, "wall", 0, 20, "speed up and down a gripped wall; 0 is no climbing") \
    X(wall_climb_wear, FACTOR, 101, "wall", 0, 5, "climbing wears the grip this many times as fast") \
    X(side_nudge, LENGTH, 101, "jump", 0, 0.5f, "a sideways move in the air goes this far up or down to get past") \
    X(inherit_time, TIME, 101, "jump", 0, 0.5f, "a jump takes along a mover's speed this long after it slows") \
    X(run_lip_speed, SPEED, 101, "slope", 0, 60, "a faster run flies off the top of a ramp") \
    X(push_mass, MASS, 101, "run", 0, 20, "pushing crates of this mass halves the speed; 0 is no slowing") \
    X(air_jump_waits, FLAG, 101, "jump", 0, 1, "an air jump is not spent while it would slow a rise")
/* clang-format on */

#ifdef __cplusplus
}
#endif
#endif /* PLAT_H */

#if defined(PLAT_IMPLEMENTATION) && !defined(PLAT__IMPLEMENTED)
#define PLAT__IMPLEMENTED

/* ==== [options] ======================================================================================================
 * What the library takes from its surroundings, and which of its parts are built. */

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

/* What a function relies on. These lie on the path of every tick, so only a PLAT_VALIDATE build checks them. */
#ifdef PLAT_VALIDATE
#define PLAT__RELY(condition) PLAT_ASSERT(condition)
#else
#define PLAT__RELY(condition) ((void)0)
#endif

/* Stops the build, with the name in its message, unless the condition holds. */
#define PLAT__STATIC_ASSERT(name, condition) typedef char plat__assert_##name[(condition) ? 1 : -1]

#ifdef PLAT_NO_BALLS
#define PLAT__WITH_BALLS 0
#else
#define PLAT__WITH_BALLS 1
#endif

#ifdef PLAT_NO_MOVERS
#define PLAT__WITH_MOVERS 0
#else
#define PLAT__WITH_MOVERS 1
#endif

#if defined(PLAT_NO_TURNING) || defined(PLAT_NO_MOVERS)
#define PLAT__WITH_TURNING 0
#else
#define PLAT__WITH_TURNING 1
#endif

#ifdef PLAT_NO_SERIALIZE
#define PLAT__WITH_SERIALIZE 0
#else
#define PLAT__WITH_SERIALIZE 1
#endif

#ifdef PLAT_NO_SOLID_BODIES
#define PLAT__WITH_SOLID_BODIES 0
#else
#define PLAT__WITH_SOLID_BODIES 1
#endif

#ifdef PLAT__NO_SHORTCUTS /* for the test that caches change nothing */
#define PLAT__SHORTCUTS false
#else
#define PLAT__SHORTCUTS true
#endif

/* Kinds of function. They steer the compiler's inliner, and change no result.
 *     SMALL   cheap enough to inline, and a build may have no use for it
 *     HOT     on the path of an ordinary tick: always inlined
 *     APART   kept out of that path's way, or called from many places: never inlined
 *     SETUP   makes or changes a world between ticks: never inlined, and made small
 *     COLD    runs only when something is wrong */
#if defined(__clang__)
#define PLAT__FOR_SIZE __attribute__((minsize))
#elif defined(__GNUC__) && defined(__OPTIMIZE__)
#define PLAT__FOR_SIZE __attribute__((optimize("Os")))
#else
#define PLAT__FOR_SIZE
#endif

#if defined(__GNUC__) || defined(__clang__) /* in MSVC mode, clang does not define __GNUC__ */
#define PLAT__SMALL static inline __attribute__((unused))
#define PLAT__HOT static inline __attribute__((always_inline))
#define PLAT__APART static __attribute__((noinline, unused))
#define PLAT__SETUP static __attribute__((noinline)) PLAT__FOR_SIZE
#define PLAT__COLD static __attribute__((noinline, cold))
#else
#define PLAT__SMALL static inline
#define PLAT__HOT static inline
#define PLAT__APART static
#define PLAT__SETUP static
#define PLAT__COLD static
#endif

#define PLAT__CLEAR(object) PLAT_MEMSET(&(object), 0, sizeof(object))
#define PLAT__COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* For a few hundred bytes. Given their number, gcc would use an instruction that takes longer to start than this. */
PLAT__APART void plat__zero(void *bytes, size_t count) { PLAT_MEMSET(bytes, 0, count); }

/* ==== [numbers] ======================================================================================================
 * A float's result depends on the compiler's flags, so the simulation has none. It has three kinds of integer:
 *     steps   a place or length on the grid. A tile is 2^14 to 2^15 steps.
 *     fine    steps times 2^16. A velocity is fine steps a tick, and an acceleration fine steps a tick squared.
 *     ratio   a share, factor or unit vector, times 2^24.
 * y grows downward in here; a y_up world is flipped at the boundary. Unless a comment says otherwise, rounding treats
 * -x as it treats x, so that a mirrored level plays the same. */

enum { PLAT__FINE_BITS = 16, PLAT__RATIO_BITS = 24 };

#define PLAT__FINE ((int64_t)1 << PLAT__FINE_BITS) /* one step */
#define PLAT__ONE ((int64_t)1 << PLAT__RATIO_BITS) /* the ratio 1 */
#define PLAT__HUGE ((int64_t)1 << 62)              /* more than any quantity, with room to add one */

enum {
    PLAT__LIMIT = 32000 << 15,    /* steps from the origin to the world's edge */
    PLAT__MAX_MOVE = 1 << 25,     /* steps in one tick */
    PLAT__MIN_SIZE = 64,          /* steps across a body or a cell */
    PLAT__MAX_SIZE = 1 << 24,     /* steps across a box body */
    PLAT__MAX_RADIUS = 1 << 22,   /* steps */
    PLAT__BALL_SLACK = 2,         /* steps that a circle may sink in, because its square roots are rounded */
    PLAT__MAX_FACTOR = 100,       /* of a friction, bounce or gravity scale */
    PLAT__MAX_TICK_RATE = 1000,   /* ticks a second */
    PLAT__DEFAULT_MAX_SLOPE = 50, /* degrees */
    PLAT__MAX_SECONDS = 60,       /* of a timer */
    PLAT__MAX_COUNT = 100,        /* of air jumps or dashes */
    PLAT__MAX_BODIES = 1 << 20
};
#define PLAT__MAX_SPEED (PLAT__MAX_MOVE * PLAT__FINE)
#define PLAT__AT_ONCE ((int64_t)1 << 55) /* PLAT_INSTANT, as an acceleration */

/* The margins against overflow. */
PLAT__STATIC_ASSERT(a_distance_plus_a_move_fits_32_bits, (int64_t)2 * PLAT__LIMIT + PLAT__MAX_MOVE <= INT32_MAX);
PLAT__STATIC_ASSERT(a_cross_product_of_distances_fits_64_bits,
                    (int64_t)2 * PLAT__LIMIT <= INT64_MAX / 2 / ((int64_t)2 * PLAT__LIMIT));
PLAT__STATIC_ASSERT(a_factor_fits_32_bits, PLAT__MAX_FACTOR <= INT32_MAX / PLAT__ONE);
PLAT__STATIC_ASSERT(a_speed_times_two_factors_is_below_at_once,
                    PLAT__MAX_SPEED < PLAT__AT_ONCE / PLAT__MAX_FACTOR / PLAT__MAX_FACTOR);
PLAT__STATIC_ASSERT(a_speed_times_a_timer_fits_64_bits,
                    PLAT__MAX_SPEED < PLAT__HUGE / PLAT__MAX_TICK_RATE / PLAT__MAX_SECONDS);
PLAT__STATIC_ASSERT(a_timer_fits_16_bits, PLAT__MAX_SECONDS < UINT16_MAX / PLAT__MAX_TICK_RATE);
PLAT__STATIC_ASSERT(a_ball_is_no_larger_than_a_box, 2 * PLAT__MAX_RADIUS <= PLAT__MAX_SIZE);

PLAT__SMALL int64_t plat__abs(int64_t a) { return a < 0 ? -a : a; }
PLAT__SMALL int32_t plat__sign(int64_t a) { return (a > 0) - (a < 0); }
PLAT__SMALL int32_t plat__min(int32_t a, int32_t b) { return a < b ? a : b; }
PLAT__SMALL int32_t plat__max(int32_t a, int32_t b) { return a > b ? a : b; }
PLAT__SMALL int64_t plat__at_least(int64_t a, int64_t low) { return a < low ? low : a; }
PLAT__SMALL int64_t plat__at_most(int64_t a, int64_t high) { return a > high ? high : a; }

PLAT__SMALL int64_t plat__clamp(int64_t a, int64_t low, int64_t high) {
    if (a < low) return low;
    return plat__at_most(a, high);
}

PLAT__SMALL int64_t plat__cap_speed(int64_t a) { return plat__clamp(a, -PLAT__MAX_SPEED, PLAT__MAX_SPEED); }

PLAT__SMALL int64_t plat__divide_up(int64_t a, int64_t b) {
    PLAT__RELY(a >= 0 && b > 0);
    return (a + b - 1) / b;
}

/* a / b, to nearest. A half goes toward zero, so that a remainder of a half never moves a still body. */
PLAT__SMALL int64_t plat__divide(int64_t a, int64_t b) {
    PLAT__RELY(b > 0);
    const int64_t under_half = (b - 1) / 2;
    return (a + (a < 0 ? -under_half : under_half)) / b;
}

/* a / 2^bits, rounded down. C does not define the shift of a negative number, but compilers make one shift of this. */
PLAT__SMALL int64_t plat__shift_down(int64_t a, int bits) { return a < 0 ? ~(~a >> bits) : a >> bits; }

/* plat__divide for b = 2^bits. */
PLAT__SMALL int64_t plat__divide_bits(int64_t a, int bits) {
    const int64_t under_half = ((int64_t)1 << (bits - 1)) - 1;
    const int64_t minus_one_if_negative = plat__shift_down(a, 63);
    return plat__shift_down(a + under_half - minus_one_if_negative, bits);
}

PLAT__SMALL int32_t plat__to_steps(int64_t fine) { return (int32_t)plat__divide_bits(fine, PLAT__FINE_BITS); }
PLAT__SMALL int64_t plat__to_fine(int64_t steps) { return steps * PLAT__FINE; }

/* a times a ratio, to nearest. A large a goes in two halves, so that nothing overflows:
 * a ratio / ONE = (a div ONE) ratio + (a mod ONE) ratio / ONE. */
PLAT__HOT int64_t plat__scale_inline(int64_t a, int64_t ratio) {
    if (a >= INT32_MIN && a <= INT32_MAX) return plat__divide_bits(a * ratio, PLAT__RATIO_BITS);
    return a / PLAT__ONE * ratio + plat__divide(a % PLAT__ONE * ratio, PLAT__ONE);
}

PLAT__APART int64_t plat__scale(int64_t a, int64_t ratio) { return plat__scale_inline(a, ratio); }

/* a / b as a ratio, to nearest. Large numbers drop their low bits first. */
PLAT__HOT int64_t plat__ratio_inline(int64_t a, int64_t b) {
    PLAT__RELY(b > 0);
    while (plat__abs(a) >= PLAT__HUGE / PLAT__ONE) {
        a /= 4;
        b = plat__at_least(b / 4, 1);
    }
    return plat__divide(a * PLAT__ONE, b);
}

PLAT__APART int64_t plat__ratio(int64_t a, int64_t b) { return plat__ratio_inline(a, b); }

/* The square root, rounded down, by Newton's method from a guess that is not too low. */
PLAT__SMALL int64_t plat__root_below(uint64_t square, uint64_t guess) {
    while (guess * guess > square) guess = (guess + square / guess) / 2;
    return (int64_t)guess;
}

/* A square from 4^n to 4^(n + 1) has a root near g = 1.5 2^n. The first guess is the mean of g and square / g, which is
 * never below the root; the 1 makes up for rounding down. */
PLAT__APART int64_t plat__root(uint64_t square) {
    PLAT__RELY(square < (uint64_t)PLAT__HUGE);
    int n = 0;
    for (int bits = 16; bits; bits /= 2) {
        if (square >> 2 * (n + bits)) n += bits;
    }
    return plat__root_below(square, (square >> n) / 3 + ((uint64_t)3 << n) / 4 + 1);
}

/* sqrt(x^2 + y^2), rounded down. The longer side plus half the shorter is never less, so it is the first guess. */
PLAT__APART int64_t plat__length(int64_t x, int64_t y) {
    x = plat__abs(x);
    y = plat__abs(y);
    if (!x || !y) return x + y;
    int64_t times = 1;
    while ((x | y) > INT32_MAX) {
        x /= 2;
        y /= 2;
        times *= 2;
    }
    const int64_t guess = x > y ? x + y / 2 : y + x / 2;
    return times * plat__root_below((uint64_t)(x * x + y * y), (uint64_t)guess);
}

/* A 128-bit number in two's complement, for comparing fractions and for squares of speeds. */
typedef struct plat__wide {
    uint64_t high, low;
} plat__wide;

PLAT__SMALL bool plat__is_negative(plat__wide a) { return a.high >> 63; }

/* Long multiplication with digits of 32 bits. Read as unsigned, a negative factor is 2^64 too large, which adds the
 * other factor to the high half; that is taken off again. */
static plat__wide plat__multiply(int64_t a, int64_t b) {
    const uint64_t a_high = (uint64_t)a >> 32;
    const uint64_t a_low = (uint64_t)a & UINT32_MAX;
    const uint64_t b_high = (uint64_t)b >> 32;
    const uint64_t b_low = (uint64_t)b & UINT32_MAX;
    const uint64_t first_middle = a_high * b_low + (a_low * b_low >> 32);
    const uint64_t second_middle = a_low * b_high + (first_middle & UINT32_MAX);
    plat__wide product = {a_high * b_high + (first_middle >> 32) + (second_middle >> 32), (uint64_t)a * (uint64_t)b};
    if (a < 0) product.high -= (uint64_t)b;
    if (b < 0) product.high -= (uint64_t)a;
    return product;
}

PLAT__SMALL plat__wide plat__wide_sum(plat__wide a, plat__wide b) {
    plat__wide sum = {a.high + b.high, a.low + b.low};
    const bool carries = sum.low < a.low;
    if (carries) sum.high++;
    return sum;
}

PLAT__APART plat__wide plat__sum_of_products(int64_t a, int64_t b, int64_t c, int64_t d) {
    return plat__wide_sum(plat__multiply(a, b), plat__multiply(c, d));
}

PLAT__APART int plat__compare_wide_products(int64_t a, int64_t b, int64_t c, int64_t d) {
    const plat__wide difference = plat__sum_of_products(a, b, -c, d);
    if (plat__is_negative(difference)) return -1;
    return difference.high || difference.low ? 1 : 0;
}

/* The sign of a b - c d, exactly. */
PLAT__SMALL int plat__compare_products(int64_t a, int64_t b, int64_t c, int64_t d) {
    const bool fits = (plat__abs(a) | plat__abs(b) | plat__abs(c) | plat__abs(d)) <= INT32_MAX;
    return fits ? plat__sign(a * b - c * d) : plat__compare_wide_products(a, b, c, d);
}

/* It rounds down, and gives 0 for a negative number. */
PLAT__APART int64_t plat__wide_root(plat__wide square) {
    if (plat__is_negative(square)) return 0;
    int64_t times = 1;
    while (square.high || square.low >= (uint64_t)PLAT__HUGE) { /* a quarter of the square has half the root */
        square.low = square.low >> 2 | square.high << 62;
        square.high >>= 2;
        times *= 2;
    }
    return plat__root(square.low) * times;
}

/* The speed after accelerating over a distance, or 0 if it never gets there. Work done is kinetic energy gained:
 * v^2 = speed^2 + 2 accel distance. It rounds down, so that no energy is made up. */
PLAT__APART int64_t plat__speed_after(int64_t speed, int64_t accel, int64_t distance) {
    return plat__wide_root(plat__sum_of_products(speed, speed, 2 * accel, distance));
}

/* Both are ratios. The series is nested: sin x = x (1 - x^2 / (2 3) (1 - x^2 / (4 5) (1 - ...))). */
PLAT__APART int64_t plat__sine(int64_t degrees) {
    PLAT__RELY(degrees >= 0 && degrees <= 90 * PLAT__ONE);
    if (degrees == 90 * PLAT__ONE) return PLAT__ONE;
    const int64_t pi = 52707179; /* as a ratio */
    const int64_t x = plat__scale(degrees, pi) / 180;
    const int64_t square = plat__scale(x, x);
    int64_t sum = PLAT__ONE;
    for (int64_t n = 13; n > 1; n -= 2) sum = PLAT__ONE - plat__divide(plat__scale(sum, square), n * (n - 1));
    return plat__scale(sum, x);
}

PLAT__SMALL int64_t plat__cosine(int64_t degrees) { return plat__sine(90 * PLAT__ONE - degrees); }

PLAT__APART int32_t plat__tangent_of(int64_t degrees) {
    return (int32_t)plat__ratio(plat__sine(degrees), plat__cosine(degrees));
}

/* e^-x = 1 - x (1 - x / 2 (1 - x / 3 (...))), in ratios. That needs a small x, so it uses e^-x = (e^(-x / 2))^2. */
PLAT__APART int64_t plat__decay(int64_t x) {
    PLAT__RELY(x >= 0);
    if (!x) return PLAT__ONE;
    int halvings = 0;
    for (; x > PLAT__ONE / 4; x /= 2) halvings++;
    int64_t sum = PLAT__ONE;
    for (int64_t n = 6; n; n--) sum = PLAT__ONE - plat__divide(plat__scale(sum, x), n);
    for (; halvings; halvings--) sum = plat__scale(sum, sum);
    return sum;
}

/* Floats are taken apart by their bits, because -ffast-math would remove a test such as x != x. From the top, a float
 * has a sign bit, 8 bits of exponent and 23 of mantissa. It is 1.mantissa times 2^(exponent - 127). */
enum { PLAT__MANTISSA_BITS = 23, PLAT__EXPONENT_BIAS = 127 };

PLAT__SMALL uint32_t plat__bits(float value) {
    uint32_t bits;
    PLAT_MEMMOVE(&bits, &value, sizeof bits);
    return bits;
}

PLAT__SMALL bool plat__has_minus(float value) { return plat__bits(value) >> 31; }

/* These are in the same order as the floats' sizes, and those of a NaN are the largest. */
PLAT__SMALL uint32_t plat__size_bits(float value) { return plat__bits(value) & INT32_MAX; }

PLAT__SMALL int plat__exponent(float value) {
    return (int)(plat__size_bits(value) >> PLAT__MANTISSA_BITS) - PLAT__EXPONENT_BIAS;
}

PLAT__SMALL bool plat__is_finite(float value) { return plat__exponent(value) <= PLAT__EXPONENT_BIAS; }

PLAT__SMALL float plat__from_bits(uint32_t bits) {
    float value;
    PLAT_MEMMOVE(&value, &bits, sizeof value);
    return value;
}

PLAT__SMALL float plat__power_of_two(int exponent) {
    return plat__from_bits((uint32_t)(exponent + PLAT__EXPONENT_BIAS) << PLAT__MANTISSA_BITS);
}

/* value * 2^shift, to nearest. What is too large, infinite or NaN gives +-PLAT__HUGE, which no range admits. A product
 * with a power of two is exact, so it is the same under any flags. */
PLAT__HOT int64_t plat__fixed_inline(float value, int shift) {
    const float too_large = plat__power_of_two(61 - shift); /* half of PLAT__HUGE */
    if (plat__size_bits(value) >= plat__bits(too_large)) return plat__has_minus(value) ? -PLAT__HUGE : PLAT__HUGE;
    const int64_t halves = (int64_t)(value * plat__power_of_two(shift + 1));
    return halves - halves / 2;
}

PLAT__APART int64_t plat__fixed(float value, int shift) { return plat__fixed_inline(value, shift); }

PLAT__SMALL float plat__ratio_to_float(int32_t ratio) { return (float)ratio * (1.0f / (float)PLAT__ONE); }

/* The furthest distance, up to `most`, that passes a test which 0 passes. It halves the doubt each time. */
typedef bool plat__distance_test(const void *context, int32_t distance);

PLAT__APART int32_t plat__furthest(plat__distance_test *passes, const void *context, int32_t most) {
    if (passes(context, most)) return most;
    if (!passes(context, 1)) return 0;
    int32_t good = 1;
    int32_t bad = most;
    while (bad - good > 1) {
        const int32_t middle = good + (bad - good) / 2;
        if (passes(context, middle)) good = middle;
        else bad = middle;
    }
    return good;
}

/* Stirs a value into a hash. The factor is 2^64 over the golden ratio, which spreads its bits well. */
PLAT__SMALL uint64_t plat__mix(uint64_t hash, int64_t value) {
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ hash >> 29;
}

static void plat__sort_by_insertion(uint64_t *keys, int count) {
    for (int i = 1; i < count; i++) {
        const uint64_t key = keys[i];
        int place = i;
        for (; place > 0 && keys[place - 1] > key; place--) keys[place] = keys[place - 1];
        keys[place] = key;
    }
}

/* A radix sort: a byte at a time, least first. It skips the bytes in which all keys agree. */
PLAT__APART void plat__sort(uint64_t *keys, uint64_t *spare, int count) {
    enum { few = 48 }; /* keys, for which its tables would take longer than the sorting */
    if (count <= few) {
        plat__sort_by_insertion(keys, count);
        return;
    }
    uint64_t differ = 0;
    for (int i = 1; i < count; i++) differ |= keys[i] ^ keys[0];
    for (int shift = 0; shift < 64; shift += 8) {
        if (!(differ >> shift & 255)) continue;
        int start[257] = {0}; /* of the keys with each value of the byte */
        for (int i = 0; i < count; i++) start[(keys[i] >> shift & 255) + 1]++;
        for (int i = 1; i < 256; i++) start[i] += start[i - 1];
        for (int i = 0; i < count; i++) spare[start[keys[i] >> shift & 255]++] = keys[i];
        PLAT_MEMMOVE(keys, spare, (size_t)count * sizeof *keys);
    }
}

/* ==== [geometry] =====================================================================================================
 * Points, boxes and edges, with no world. Touching is not overlapping. A "way" is one of (+-1, 0) and (0, +-1). */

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

/* ---- points ---- */

PLAT__SMALL plat__point plat__xy(int64_t x, int64_t y) {
    const plat__point p = {(int32_t)x, (int32_t)y};
    return p;
}

PLAT__SMALL plat__fines plat__fine_xy(int64_t x, int64_t y) {
    const plat__fines v = {x, y};
    return v;
}

PLAT__SMALL plat__fines plat__velocity_xy(int64_t x, int64_t y) {
    return plat__fine_xy(plat__cap_speed(x), plat__cap_speed(y));
}

PLAT__SMALL plat__fines plat__to_fines(plat__point p) { return plat__fine_xy(plat__to_fine(p.x), plat__to_fine(p.y)); }
PLAT__SMALL plat__point plat__nearest_steps(plat__fines v) {
    return plat__xy(plat__to_steps(v.x), plat__to_steps(v.y));
}
PLAT__SMALL plat__point plat__add(plat__point a, plat__point b) { return plat__xy(a.x + b.x, a.y + b.y); }
PLAT__SMALL plat__point plat__sub(plat__point a, plat__point b) { return plat__xy(a.x - b.x, a.y - b.y); }
PLAT__SMALL plat__point plat__times(plat__point a, int64_t n) { return plat__xy(a.x * n, a.y * n); }
PLAT__SMALL plat__point plat__opposite(plat__point a) { return plat__xy(-a.x, -a.y); }
PLAT__SMALL bool plat__is_zero(plat__point a) { return !(a.x | a.y); }
PLAT__SMALL bool plat__same(plat__point a, plat__point b) { return a.x == b.x && a.y == b.y; }
PLAT__SMALL int64_t plat__dot(plat__point a, plat__point b) { return (int64_t)a.x * b.x + (int64_t)a.y * b.y; }
PLAT__SMALL int64_t plat__cross(plat__point a, plat__point b) { return (int64_t)a.x * b.y - (int64_t)a.y * b.x; }

/* Of a vector along an axis. */
PLAT__SMALL plat__point plat__way_of(plat__point a) { return plat__xy(plat__sign(a.x), plat__sign(a.y)); }

/* The longer of its two sides. */
PLAT__SMALL int32_t plat__span(plat__point a) { return plat__max(plat__max(a.x, -a.x), plat__max(a.y, -a.y)); }

/* Whether a is from -most to most. As unsigned, a sum that is below 0 is too large. */
PLAT__SMALL bool plat__is_up_to(int32_t a, int32_t most) { return (uint32_t)a + (uint32_t)most <= 2 * (uint32_t)most; }

/* Whether its span is no more than this. */
PLAT__SMALL bool plat__is_within(plat__point a, int32_t most) {
    return plat__is_up_to(a.x, most) && plat__is_up_to(a.y, most);
}

/* a times a ratio; or a unit vector times a length. */
PLAT__SMALL plat__point plat__scaled(plat__point a, int64_t by) {
    return plat__xy(plat__divide_bits(a.x * by, PLAT__RATIO_BITS), plat__divide_bits(a.y * by, PLAT__RATIO_BITS));
}

/* How many steps of a lie along a unit vector. */
PLAT__SMALL int64_t plat__steps_along(plat__point a, plat__point unit) {
    return plat__divide(plat__dot(a, unit), PLAT__ONE);
}

/* How much of a velocity lies along a unit vector. */
PLAT__APART int64_t plat__along(plat__fines v, plat__point unit) {
    if (unit.x == PLAT__ONE && !unit.y) return v.x; /* level ground */
    return plat__scale(v.x, unit.x) + plat__scale(v.y, unit.y);
}

/* A velocity plus this much of a unit vector. */
PLAT__APART plat__fines plat__plus(plat__fines v, plat__point unit, int64_t amount) {
    if (unit.x == PLAT__ONE && !unit.y) return plat__velocity_xy(v.x + amount, v.y);
    return plat__velocity_xy(v.x + plat__scale(amount, unit.x), v.y + plat__scale(amount, unit.y));
}

PLAT__SMALL plat__fines plat__toward(plat__point unit, int64_t speed) {
    return plat__plus(plat__fine_xy(0, 0), unit, speed);
}

/* A short vector is stretched first, so that the rounding of its length does not show. */
PLAT__APART plat__point plat__slanted_unit(plat__point a) {
    const int64_t stretch = INT32_MAX / plat__span(a);
    const int64_t x = a.x * stretch;
    const int64_t y = a.y * stretch;
    const int64_t length = plat__length(x, y);
    return plat__xy(plat__ratio(x, length), plat__ratio(y, length));
}

/* The unit vector of (0, 0) is (0, 0). */
PLAT__SMALL plat__point plat__unit(plat__point a) {
    if (a.x && a.y) return plat__slanted_unit(a);
    return plat__xy(plat__sign(a.x) * PLAT__ONE, plat__sign(a.y) * PLAT__ONE);
}

/* ---- edges ---- */

PLAT__SMALL plat__edge plat__edge_of(plat__point a, plat__point b) {
    const plat__edge edge = {a, b};
    return edge;
}

PLAT__SMALL plat__edge plat__reversed(plat__edge edge) { return plat__edge_of(edge.b, edge.a); }
PLAT__SMALL plat__point plat__run_of(plat__edge edge) { return plat__sub(edge.b, edge.a); }
PLAT__SMALL plat__point plat__outward(plat__edge edge) { return plat__xy(edge.b.y - edge.a.y, edge.a.x - edge.b.x); }
PLAT__SMALL bool plat__is_slanted(plat__edge edge) { return edge.a.x != edge.b.x && edge.a.y != edge.b.y; }
PLAT__SMALL bool plat__faces_up(plat__edge edge) { return edge.b.x > edge.a.x; }
PLAT__SMALL bool plat__is_point(plat__edge edge) { return plat__same(edge.a, edge.b); }

/* Above 0 in front of the edge, 0 on its line, below 0 behind it. It is the distance times the edge's length. */
PLAT__SMALL int64_t plat__side_of(plat__edge edge, plat__point p) {
    return plat__cross(plat__sub(p, edge.a), plat__run_of(edge));
}

/* Whether the nearest point of the edge's line is on the edge. */
PLAT__APART bool plat__is_abreast(plat__edge edge, plat__point p) {
    const plat__point run = plat__run_of(edge);
    return plat__dot(plat__sub(p, edge.a), run) >= 0 && plat__dot(plat__sub(p, edge.b), run) <= 0;
}

/* Whether an edge is no steeper than a max_slope: |rise| / |run| <= max_rise. Its ends are rounded to the grid, so a
 * step of the rise may be no part of it. */
PLAT__SMALL bool plat__is_shallow(int64_t max_rise, plat__edge edge) {
    const plat__point run = plat__run_of(edge);
    return (plat__abs(run.y) - 1) * PLAT__ONE <= plat__abs(run.x) * max_rise;
}

/* Steps from the edge's line to a point in front of it. The length is in fine steps, so that a short edge is as exact
 * as a long one. side_of / length is then the height over FINE, and as a ratio it is the height times ONE / FINE. */
PLAT__APART int64_t plat__height_above(plat__edge edge, plat__point p) {
    const plat__point run = plat__run_of(edge);
    if (!plat__is_slanted(edge)) {
        const plat__point way_out = {plat__sign(run.y), -plat__sign(run.x)};
        return plat__dot(plat__sub(p, edge.a), way_out);
    }
    const int64_t length = plat__length(plat__to_fine(run.x), plat__to_fine(run.y));
    return plat__divide(plat__ratio(plat__side_of(edge, p), length), PLAT__ONE / PLAT__FINE);
}

/* Steps from an edge to a point in front of it, and the direction from the one to the other. */
static int64_t plat__distance_from(plat__edge edge, plat__point p, plat__point *outward) {
    if (plat__is_abreast(edge, p)) {
        *outward = plat__outward(edge);
        return plat__height_above(edge, p);
    }
    const bool before_start = plat__dot(plat__sub(p, edge.a), plat__run_of(edge)) < 0;
    *outward = plat__sub(p, before_start ? edge.a : edge.b);
    return plat__length(outward->x, outward->y);
}

/* ---- boxes ---- */

PLAT__SMALL plat__box plat__box_of(plat__point a, plat__point b) {
    const plat__box box = {{plat__min(a.x, b.x), plat__min(a.y, b.y)}, {plat__max(a.x, b.x), plat__max(a.y, b.y)}};
    return box;
}

PLAT__SMALL plat__box plat__box_at(plat__point p) { return plat__box_of(p, p); }
PLAT__SMALL plat__box plat__box_round(plat__edge edge) { return plat__box_of(edge.a, edge.b); }

PLAT__SMALL plat__box plat__shifted(plat__box box, plat__point by) {
    box.min = plat__add(box.min, by);
    box.max = plat__add(box.max, by);
    return box;
}

PLAT__SMALL plat__box plat__grown(plat__box box, int32_t by) {
    box.min.x -= by;
    box.min.y -= by;
    box.max.x += by;
    box.max.y += by;
    return box;
}

/* The smallest box that holds both. */
PLAT__SMALL plat__box plat__hull(plat__box a, plat__box b) {
    a.min = plat__box_of(a.min, b.min).min;
    a.max = plat__box_of(a.max, b.max).max;
    return a;
}

PLAT__SMALL plat__box plat__swept(plat__box box, plat__point by) { return plat__hull(box, plat__shifted(box, by)); }
PLAT__SMALL plat__point plat__size(plat__box box) { return plat__sub(box.max, box.min); }
PLAT__SMALL int32_t plat__radius(plat__box box) { return (box.max.x - box.min.x) / 2; }

PLAT__SMALL plat__point plat__center(plat__box box) {
    return plat__xy(((int64_t)box.min.x + box.max.x) / 2, ((int64_t)box.min.y + box.max.y) / 2);
}

PLAT__SMALL bool plat__touches(plat__box a, plat__box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/* The same for boxes that are near each other, where no processor could guess which comparison will fail. So all four
 * are made at once, with no branch between them. */
PLAT__SMALL bool plat__near_touches(plat__box a, plat__box b) {
    return (a.min.x <= b.max.x) & (b.min.x <= a.max.x) & (a.min.y <= b.max.y) & (b.min.y <= a.max.y);
}

PLAT__SMALL bool plat__overlaps(plat__box a, plat__box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/* It mostly does, so all four sides are compared at once, with no branch between them. */
PLAT__SMALL bool plat__holds(plat__box outer, plat__box inner) {
    return (outer.min.x <= inner.min.x) & (outer.min.y <= inner.min.y) & (inner.max.x <= outer.max.x) &
           (inner.max.y <= outer.max.y);
}

PLAT__SMALL plat__point plat__nearest_in(plat__box box, plat__point p) {
    return plat__xy(plat__clamp(p.x, box.min.x, box.max.x), plat__clamp(p.y, box.min.y, box.max.y));
}

/* All of the world. */
PLAT__SMALL plat__box plat__range(void) { return plat__grown(plat__box_at(plat__xy(0, 0)), PLAT__LIMIT); }
PLAT__SMALL bool plat__is_at_limit(plat__box box) { return !plat__holds(plat__range(), plat__grown(box, 1)); }

/* As much of a move as keeps the box within the world's range. */
PLAT__APART plat__point plat__within_range(plat__box box, plat__point by) {
    return plat__xy(plat__clamp(by.x, -PLAT__LIMIT - box.min.x, PLAT__LIMIT - box.max.x),
                    plat__clamp(by.y, -PLAT__LIMIT - box.min.y, PLAT__LIMIT - box.max.y));
}

/* The corner of a box, or the middle of its side, that meets a surface with this normal. */
static plat__point plat__leading_point(plat__box box, plat__point outward) {
    plat__point lead = plat__center(box);
    if (outward.x) lead.x = outward.x > 0 ? box.min.x : box.max.x;
    if (outward.y) lead.y = outward.y > 0 ? box.min.y : box.max.y;
    return lead;
}

/* ---- a box that goes along one axis ---- */

/* Coordinates as seen going one way: x is ahead, and y is aside. Then one sweep serves all four ways. */
PLAT__SMALL plat__point plat__seen(plat__point p, plat__point way) {
    if (way.x) return plat__xy((int64_t)p.x * way.x, p.y);
    return plat__xy((int64_t)p.y * way.y, p.x);
}

PLAT__SMALL plat__box plat__box_seen(plat__box box, plat__point way) {
    return plat__box_of(plat__seen(box.min, way), plat__seen(box.max, way));
}

/* The end that comes first is a. */
PLAT__SMALL plat__edge plat__edge_seen(plat__edge edge, plat__point way) {
    const plat__edge seen = {plat__seen(edge.a, way), plat__seen(edge.b, way)};
    return seen.a.x <= seen.b.x ? seen : plat__reversed(seen);
}

/* The way at right angles, to side -1 or 1. */
PLAT__SMALL plat__point plat__beside(plat__point way, int32_t side) {
    return way.x ? plat__xy(0, side) : plat__xy(side, 0);
}

/* The heart of all box movement: how far a box, as seen going this way, can go before it meets an edge. It is below 0
 * if it never does. If the box's face meets just the edge's tip, *edge shrinks to that point. */
PLAT__SMALL int32_t plat__gap_to_edge(plat__box box, plat__point way, plat__edge *edge) {
    const plat__edge seen = plat__edge_seen(*edge, way);
    const bool passes = plat__max(seen.a.y, seen.b.y) <= box.min.y || plat__min(seen.a.y, seen.b.y) >= box.max.y;
    if (passes) return -1;

    const bool square_on = seen.a.x == seen.b.x;
    if (square_on) return seen.a.x - box.max.x;

    const bool meets_tip = seen.a.y > box.min.y && seen.a.y < box.max.y;
    if (meets_tip) {
        const plat__point tip = plat__same(plat__seen(edge->a, way), seen.a) ? edge->a : edge->b;
        *edge = plat__edge_of(tip, tip);
        return seen.a.x - box.max.x;
    }

    /* The box's corner meets the slope. By similar triangles, that is (corner - a.y) run.x / run.y past its start.
     * The division rounds down, toward the box, so that it never ends up inside. */
    const int64_t corner = seen.a.y <= box.min.y ? box.min.y : box.max.y;
    const plat__point run = plat__run_of(seen);
    return seen.a.x + (int32_t)((corner - seen.a.y) * run.x / run.y) - box.max.x;
}

/* Steps that a box can go one way and still be inside another. */
PLAT__SMALL int32_t plat__room_in(plat__box outer, plat__box box, plat__point way) {
    if (way.x) return way.x > 0 ? outer.max.x - box.max.x : box.min.x - outer.min.x;
    return way.y > 0 ? outer.max.y - box.max.y : box.min.y - outer.min.y;
}

/* What a box's face passes over. It is a step narrower on each side, so whatever touches it overlaps the face. */
PLAT__SMALL plat__box plat__strip_ahead(plat__box box, plat__point way, int32_t length) {
    plat__box strip = plat__grown(box, -1);
    if (way.x > 0) {
        strip.min.x = box.max.x;
        strip.max.x = box.max.x + length;
    } else if (way.x < 0) {
        strip.min.x = box.min.x - length;
        strip.max.x = box.min.x;
    } else if (way.y > 0) {
        strip.min.y = box.max.y;
        strip.max.y = box.max.y + length;
    } else {
        strip.min.y = box.min.y - length;
        strip.max.y = box.min.y;
    }
    return strip;
}

/* The side of a box that something going this way meets. */
PLAT__SMALL plat__edge plat__face_against(plat__box box, plat__point way) {
    const plat__point top_right = {box.max.x, box.min.y};
    const plat__point bottom_left = {box.min.x, box.max.y};
    if (way.y) return way.y > 0 ? plat__edge_of(box.min, top_right) : plat__edge_of(box.max, bottom_left);
    return way.x > 0 ? plat__edge_of(bottom_left, box.min) : plat__edge_of(top_right, box.max);
}

/* The y of a box's feet, for gravity of this sign. */
PLAT__SMALL int32_t plat__feet(plat__box box, int32_t down) { return down > 0 ? box.max.y : box.min.y; }

/* How far in y a box must go to rest on a slope that is under its corner. By similar triangles, the slope there is
 * (corner - a.x) run.y / run.x below its top, a. That rounds toward the top, as a sweep does. */
PLAT__SMALL int32_t plat__drop_onto(plat__box box, plat__edge slope, int32_t down) {
    const bool starts_at_top = (slope.b.y - slope.a.y) * down >= 0;
    if (!starts_at_top) slope = plat__reversed(slope);
    const plat__point run = plat__run_of(slope);
    const int64_t corner = run.x > 0 ? box.min.x : box.max.x;
    const int64_t below_top = (corner - slope.a.x) * run.y / run.x;
    return slope.a.y + (int32_t)below_top - plat__feet(box, down);
}

/* ==== [casts] ========================================================================================================
 * A box or a circle that goes in a straight line at any angle, against one other box, edge or circle. */

/* A moment along a cast, as the exact fraction part / over, with over > 0. */
typedef struct plat__moment {
    int64_t part, over;
} plat__moment;

PLAT__SMALL plat__moment plat__moment_of(int64_t part, int64_t over) {
    const plat__moment moment = {over < 0 ? -part : part, plat__abs(over)};
    return moment;
}

PLAT__SMALL int plat__compare_moments(plat__moment a, plat__moment b) {
    return plat__compare_products(a.part, b.over, b.part, a.over);
}

PLAT__SMALL int64_t plat__moment_to_ratio(plat__moment moment) { return plat__ratio(moment.part, moment.over); }

/* Where a cast first meets something. */
typedef struct plat__impact {
    plat__moment when;
    plat__point outward; /* the normal, of any length; (0, 0) if the cast starts inside */
    plat__box place;     /* holds the point of contact */
    bool glancing;       /* on a corner, so a face that is met at the same moment counts first */
} plat__impact;

static const plat__impact plat__no_impact = {{2, 1}, {0, 0}, {{0, 0}, {0, 0}}, false}; /* after the cast's end */

PLAT__SMALL plat__impact plat__starts_inside(plat__box place) {
    const plat__impact impact = {{0, 1}, {0, 0}, place, false};
    return impact;
}

/* Below 0 if a comes before b, and 0 if neither does. */
PLAT__APART int plat__compare_impacts(const plat__impact *a, const plat__impact *b) {
    const int order = plat__compare_moments(a->when, b->when);
    if (order || a->glancing == b->glancing) return order;
    return a->glancing ? 1 : -1;
}

PLAT__APART bool plat__keep_sooner(plat__impact *best, const plat__impact *impact) {
    const bool sooner = plat__compare_impacts(impact, best) < 0;
    if (sooner) *best = *impact;
    return sooner;
}

/* ---- boxes ---- */

/* Two convex shapes overlap only while their shadows overlap on every axis. This narrows that time by one axis, on
 * which the shadows overlap while low < rate t < high. Returns whether any time is left. */
static bool plat__narrow(plat__impact *enter, plat__moment *leave, int64_t low, int64_t high, int64_t rate,
                         plat__point axis) {
    if (!rate) return low < 0 && high > 0;
    const plat__moment from = plat__moment_of(rate > 0 ? low : high, rate);
    const plat__moment until = plat__moment_of(rate > 0 ? high : low, rate);
    const int order = plat__compare_moments(from, enter->when);
    if (order >= 0) {
        const bool two_axes_at_once = !order && !plat__is_zero(enter->outward);
        enter->glancing = two_axes_at_once;
        enter->when = from;
        enter->outward = plat__times(axis, -plat__sign(rate));
    }
    if (plat__compare_moments(until, *leave) < 0) *leave = until;
    return plat__compare_moments(enter->when, *leave) < 0;
}

/* Casts a box at another, or at an edge that is the other's diagonal. With no delta, it is the overlap test. */
PLAT__APART bool plat__box_meets(plat__box box, plat__point delta, plat__box other, const plat__edge *edge,
                                 plat__impact *impact) {
    plat__moment leave = {1, 1};
    *impact = plat__starts_inside(other);
    if (!edge && plat__is_zero(delta)) return plat__overlaps(box, other);
    if (!plat__narrow(impact, &leave, other.min.x - box.max.x, other.max.x - box.min.x, delta.x, plat__xy(1, 0)))
        return false;
    if (!plat__narrow(impact, &leave, other.min.y - box.max.y, other.max.y - box.min.y, delta.y, plat__xy(0, 1)))
        return false;
    if (!edge || !plat__is_slanted(*edge)) return true;

    /* The third axis is the edge's normal. On it, the box's shadow reaches from one corner to the opposite one. */
    const plat__point out = plat__outward(*edge);
    const plat__point back = {out.x > 0 ? box.min.x : box.max.x, out.y > 0 ? box.min.y : box.max.y};
    const plat__point front = plat__sub(plat__add(box.min, box.max), back);
    if (!plat__narrow(impact, &leave, -plat__side_of(*edge, front), -plat__side_of(*edge, back), plat__dot(delta, out),
                      out))
        return false;

    const bool meets_tip = !impact->outward.x || !impact->outward.y;
    if (meets_tip)
        impact->place = plat__box_at(plat__dot(plat__run_of(*edge), impact->outward) > 0 ? edge->b : edge->a);
    return true;
}

/* ---- circles ---- */

/* A circle on its way. It meets only what it would sink into by more than `slack`, and then stops at the surface. */
typedef struct plat__circle_cast {
    plat__point from, delta;
    plat__point direction;         /* a unit vector */
    int64_t length, radius, slack; /* steps */
} plat__circle_cast;

PLAT__APART plat__circle_cast plat__circle_cast_of(plat__point from, plat__point delta, int32_t radius, int32_t slack) {
    const plat__point direction = plat__unit(delta);
    const plat__circle_cast cast = {from, delta, direction, plat__steps_along(delta, direction), radius, slack};
    return cast;
}

/* Pythagoras: a line that passes `aside` from a circle's centre enters it this far before its nearest point. */
PLAT__SMALL int64_t plat__half_chord(int64_t radius, int64_t aside) {
    return plat__root((uint64_t)(radius * radius - aside * aside));
}

/* Two circles meet when one's centre reaches a circle of both radii round the other's. A corner is a circle of no
 * radius. The cast stops a little way into it, so that a face beside it comes first. */
PLAT__APART bool plat__circle_meets_circle(const plat__circle_cast *cast, plat__point center, int32_t radius,
                                           plat__impact *impact) {
    const plat__point to = plat__sub(center, cast->from);
    const int64_t meets_at = cast->radius + radius - cast->slack;
    const int64_t stops_at = meets_at + cast->slack / 2;
    const int64_t ahead = plat__steps_along(to, cast->direction);
    const int64_t aside = plat__divide(plat__cross(to, cast->direction), PLAT__ONE);
    const bool passes = ahead <= 0 || plat__abs(aside) >= meets_at;
    if (passes || ahead - plat__half_chord(meets_at, aside) >= cast->length) return false;

    const int64_t distance = plat__clamp(ahead - plat__half_chord(stops_at, aside), 0, cast->length);
    impact->when = plat__moment_of(distance, cast->length);
    impact->outward = plat__sub(plat__scaled(cast->direction, distance), to);
    impact->place = plat__grown(plat__box_at(center), radius);
    impact->glancing = true;
    return true;
}

/* Whether the circle is abreast of an edge when it has closed `part` of the `whole` by which it nears its line. */
static bool plat__is_abreast_after(const plat__circle_cast *cast, plat__edge edge, int64_t part, int64_t whole) {
    const int64_t share = plat__ratio(plat__clamp(part, 0, whole), whole);
    return plat__is_abreast(edge, plat__add(cast->from, plat__scaled(cast->delta, share)));
}

static bool plat__circle_meets_face(const plat__circle_cast *cast, plat__edge edge, plat__impact *impact) {
    const int64_t height = plat__height_above(edge, cast->from);
    const int64_t fall = height - plat__height_above(edge, plat__add(cast->from, cast->delta));
    const int64_t to_touch = height - cast->radius;
    const int64_t to_sink = to_touch + cast->slack;
    if (height < 0 || fall <= 0 || to_sink >= fall) return false;

    /* It is over the face if it is at either of two depths: with one, rounding would leave a crack beside a corner. */
    const bool over_face = plat__is_abreast_after(cast, edge, to_sink, fall) ||
                           plat__is_abreast_after(cast, edge, to_sink + cast->slack, fall);
    if (!over_face) return false;
    impact->when = plat__moment_of(plat__clamp(to_touch, 0, fall), fall);
    impact->outward = plat__outward(edge);
    impact->place = plat__box_round(edge);
    impact->glancing = false;
    return true;
}

/* Below 0 if a circle meets a before b: the sooner, then the more head-on, then the higher. The order in which edges
 * are stored does not mirror, so it cannot decide. */
static int plat__compare_circle_impacts(const plat__circle_cast *cast, const plat__impact *a, const plat__impact *b) {
    const int order = plat__compare_impacts(a, b);
    if (order) return order;
    const plat__point apart = plat__sub(plat__unit(a->outward), plat__unit(b->outward));
    const int64_t less_head_on = plat__dot(apart, cast->direction);
    return plat__sign(less_head_on ? less_head_on : apart.y);
}

/* ==== [records] ======================================================================================================
 * The world is one block: a header, then pools of these records. They name each other by their offset in the block,
 * never by pointer, so a snapshot is a copy of the used part of each pool. */

typedef int32_t plat__ref; /* 0 is none */

enum {
    PLAT__MADE = 0x706c6174, /* in the `made` of a settings struct */
    PLAT__BODY_KIND = 5,     /* follows plat_kind; a PLAT_FIND_ bit is 1 << kind */
    PLAT__BELT_UNIT = 256,   /* fine steps a tick in one unit of a conveyor's speed, which so fits 32 bits */
    PLAT__DEGREE = 1 << 23,  /* so that half a turn fits 32 bits */
    PLAT__HALF_TURN = 180 * PLAT__DEGREE,
    PLAT__MAX_TURN = 30 * PLAT__DEGREE /* in one tick */
};

/* ---- shapes ---- */

typedef struct plat__surface {
    int32_t conveyor;         /* in PLAT__BELT_UNIT */
    int32_t friction, bounce; /* ratios */
    uint32_t layers;
    int32_t tag;
    uint8_t kind, side;
    bool no_grip, no_drop;
} plat__surface;

/* What a sensor does to the bodies in it. It is kept apart from the surface, which bodies have too. */
typedef struct plat__medium {
    plat__point flow;       /* in PLAT__BELT_UNIT */
    int32_t buoyancy, drag; /* ratios; drag is for one tick */
} plat__medium;

typedef enum plat__form {
    PLAT__BOX = PLAT_FORM_BOX,
    PLAT__CIRCLE = PLAT_FORM_CIRCLE,
    PLAT__POLYGON = PLAT_FORM_POLYGON,
    PLAT__POLYLINE = PLAT_FORM_POLYLINE,
    PLAT__LAYER = PLAT_FORM_LAYER,
    PLAT__SEGMENT
} plat__form;

/* What the index holds: the start of every object and segment. */
typedef struct plat__node {
    plat__ref next, back; /* in its bucket: the next node, and the reference that leads to this one */
    plat__box box;
    uint8_t form, family, tier;
    bool tows; /* some body may be attached to it */
} plat__node;

/* What shapes and bodies share. */
typedef struct plat__object {
    plat__node node;
    uint32_t moved_in; /* the last tick in which it moved... */
    plat__point was;   /* ...and its least corner before that */
    plat_id id;        /* generation << 32 | (slot + 1) << 1 | is a body; only the generation once it is removed */
    plat__fines velocity;
    plat__point remainder; /* fine steps that are not yet a whole one */
    plat__surface surface;
} plat__object;

/* One edge of a polygon, a polyline or a tile's outline. */
typedef struct plat__segment {
    plat__node node;
    plat__edge edge; /* for a tile, in ratios of the cell */
    plat__ref owner, next;
} plat__segment;

/* What a shape has once it has been turned. It is a record of the segments' pool. */
typedef struct plat__hinge {
    plat__ref unturned;      /* its outline as it was added, from which every turn is worked out anew */
    plat__point pin, fine;   /* the pivot among those points, in steps, and the fine steps that are left over */
    plat__point pivot;       /* the same in the world */
    int32_t angle;           /* these three are in PLAT__DEGREE */
    int32_t to_turn, turned; /* in the next tick, and in this or the last */
    int32_t radius;          /* steps from the pivot within which all of it lies */
    bool was_box;
} plat__hinge;

PLAT__STATIC_ASSERT(a_hinge_fits_its_record, sizeof(plat__hinge) <= sizeof(plat__segment));

/* One entry of a tile layer's table. */
typedef struct plat__tile_kind {
    plat__surface surface;
    plat__medium medium;
    uint32_t id;
    plat__ref segments;
    uint8_t shape, flip;
    bool polyline;
} plat__tile_kind;

typedef struct plat__shape {
    plat__object object;
    union {
        plat__fines cell_size; /* of a tile layer */
        plat__medium medium;   /* of any other shape */
    } own;

    /* A tile layer. Its cells and its table are runs in their pools. */
    int32_t first_tile, first_kind;
    uint16_t columns, rows, kind_count;
    uint8_t kind_bits; /* PLAT_FIND_ bits for what its table has */

    plat__ref segments, hinge, next_layer, next_mover, prior_mover;
    plat__ref next_leaper; /* in this tick */
    bool mover;
    bool untabled, from_text; /* how a layer reads tile ids */
    uint8_t target_ticks;     /* counts down to the end of a velocity that plat_move_to set */
} plat__shape;

/* ---- bodies ---- */

/* Something that a body touches. */
typedef struct plat__touch {
    plat__ref owner;
    uint32_t cell; /* see plat__cell_code; 0 if it is no tile */
} plat__touch;

static const plat__touch plat__no_touch = {0, 0};

enum { PLAT__LEFT, PLAT__RIGHT };

typedef struct plat__contacts {
    plat__touch ground, wall, roof;
    plat__point normal; /* of the ground */
    int32_t ground_tag; /* kept, since games ask for it in every tick */
    bool grounded, ceiling;
    bool walled[2], grippable[2]; /* left, right */
    bool sloped;                  /* a ball touches a slope, on any side... */
    bool cradled;                 /* ...and something else keeps it from rolling down */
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

enum { PLAT__ALL_BUTTONS = PLAT_BUTTON_JUMP | PLAT_BUTTON_DOWN | PLAT_BUTTON_UP | PLAT_BUTTON_DASH };

#define PLAT__SPENT (PLAT__ONE * 64) /* the wear of a grip that has run out */

/* What makes a body a character. */
typedef struct plat__controller {
    uint16_t timer[PLAT__TIMERS]; /* ticks; each runs down at the start of a tick, and counts while above 0 */
    int32_t stick;                /* the `move` of its input, as a ratio */
    int32_t wear;                 /* of the grip, from 0 to PLAT__SPENT */
    int32_t late_rise;    /* steps a tick at which the ground that it walked off was rising, while a jump still works */
    int32_t stand_height; /* steps, while it crouches; else 0 */
    plat__point recent_carry;     /* in PLAT__BELT_UNIT: the most that a jump would lately have taken along... */
    uint16_t recent_time;         /* ...and for how many more ticks it would */
    uint16_t stun;                /* ticks */
    int8_t facing, wall_side;     /* -1 left, 1 right; the wall is the one that the grip belongs to, or 0 */
    uint8_t mode;                 /* a plat_mode; see plat__set_mode */
    uint8_t held, pressed;        /* buttons: down now, and gone down since its last turn */
    int8_t air_jumps, air_dashes; /* used; below 0 if the game has given it more */
    bool jumping;                 /* in a jump that is still held */
    bool slipping;                /* has gripped within the last moment, and not jumped since */
    bool air_jump_is_due;         /* the buffered press is waiting for one */
} plat__controller;

/* What a body remembers only to save time. See [caches]. */
typedef struct plat__cache {
    plat__box clearing;         /* known to have nothing still in it */
    int32_t lane_min, lane_max; /* places of its left side between which only its ground is in reach */
    uint32_t level_version;     /* of the level when those were found */
    bool clearing_is_calm : 1;  /* no still sensor is in it... */
    unsigned calm_left : 6, calm_top : 6, calm_right : 6,
        calm_bottom : 6;   /* ...or so near each side; see plat__to_inset */
    bool lane_tiled : 1;   /* its lane is a run of tiles */
    bool lane_is_calm : 1; /* no still sensor is in that */
    bool lane_is_cut : 1;  /* a hint: it ends at an obstacle the way that the body was going, so no search finds more */
    bool is_by_slope : 1;  /* a hint: it was last within the bounds of a segment, where no search finds a clearing */
    bool has_felt : 1;     /* it has found its contacts itself, and has not only read them from a saved world */
    bool owes_hit : 1; /* it may touch something that is not on its list, which only a sweep would notice on the way */
    bool contacts_are_local : 1; /* to find them, it has not had to look for a way round anything */
    bool is_calm;                /* its turn in this tick has ended clear of all still sensors */
    uint8_t warnings;            /* a bit for the family of each thing that moves and has come near in this tick... */
    uint8_t unnamed;             /* ...and for those of them that are not all among its warners */
    uint8_t warner_count;
    uint8_t idle_turns; /* in a row, that have changed nothing; see plat__is_asleep */
    bool probed;        /* nothing near it has changed since it found its contacts */
    bool steady;        /* it has nothing to decide; see plat__is_steady */
    bool cruises;       /* it goes at the speed that it wants, and no slope changes that */
} plat__cache;

/* The end of a moving ground that a body has walked off. See plat__keep_off_ledge. */
typedef struct plat__ledge {
    plat_id owner;   /* 0 for none */
    plat__point tip; /* from the owner's least corner */
} plat__ledge;

typedef struct plat__body {
    plat__object object;
    plat__controller controller;
    plat__ref rules;    /* none unless it is a character */
    plat__ref attached; /* see plat_attach */

    plat__contacts contacts;
    plat__edge ground_edge; /* that it stands on, or is dropping through */
    int32_t ground_friction, ground_conveyor;
    int32_t gravity_scale; /* a ratio */
    int64_t inherited;     /* the part of its x velocity that it took along from its carrier */
    plat__fines force;

    int64_t mass; /* a ratio */
    uint64_t user;
    int32_t ground_drag, max_rise; /* ratios; max_rise is the tangent of max_slope */
    plat__point keep;              /* ratios of its velocity that drag leaves after a tick */
    uint32_t mask, report;

    plat__ledge ledge;
    uint32_t dropping, dropping_generation; /* the halves of the id of the one-way that it is dropping through */
    plat__point start;                      /* its least corner before it was shoved */
    plat__ref carrier;                      /* what carries it, while the movers have their part of the tick */
    int32_t held_back;                      /* steps against its conveyor that it was stopped from going */
    int32_t member;                         /* 1 + its place in the group that is on the move, or 0 */
    plat__ref overlaps;                     /* the sensors that it is in, in the order met */
    plat__cache cache;

    int8_t ledge_side;    /* the sign of the x in which it left its ledge */
    int8_t down, heading; /* the sign of its gravity, and of its last move in x */
    bool manual, solid, pushable, hits;
    bool pulled;   /* it has a force or drag */
    bool momentum; /* its velocity lies along its ground */
    bool skids;    /* on landing, it keeps all of its velocity that lies along the ground */
    bool climbing; /* on a ladder, and passing through one-ways */
    bool crushed, stuck, at_limit;
    bool told_grounded; /* the last event about its footing was a landing */

    /* Notes that last until the end of its turn. */
    bool shoved;   /* something has moved it ahead of its turn */
    bool pinned;   /* a mover has crushed it in this tick */
    bool immersed; /* world->immersion is its own */
    bool coasts;   /* its speed along the ground is not the one that its feet would hold */

    /* Notes that last until plat__run_movers and plat__run_belts have dealt with it. */
    bool awaits_movers; /* they have moved, and are still to push it */
    bool awaits_belt;   /* its conveyor will carry it after the turns, together with its neighbours */

    /* Notes that last for one move of a group. */
    bool busy;    /* it leads the group */
    bool rides;   /* it is carried and not just pushed */
    bool in_load; /* it is about to be lifted */
} plat__body;

/* A body in a sensor, or in a body that it reports; or a body with `hits` against something. */
typedef struct plat__overlap {
    plat__ref next;
    uint32_t cell;
    plat_id body, other;
    plat__point outward, point;
    int32_t tag;
    int32_t speed; /* of a hit, in PLAT__HIT_UNIT */
    union {
        int32_t met_at;    /* if the search that is under way has added it, 1 + the ratio of the path; else 0... */
        plat__ref chained; /* ...unless that search has many to look among; see plat__search_among_many */
    } note;
    uint8_t face; /* 0 unless it is a touch; see plat__face_touched */
    bool told;    /* its enter or hit is out */
    bool inside;  /* the search that is under way has found it */
    bool left;    /* only its exit remains */
} plat__overlap;

enum { PLAT__HIT_UNIT = 2048 }; /* fine steps a tick */

/* Each rule has the smallest type that its unit needs, and they lie from the largest to the smallest. */
#define PLAT__SIZES_SPEED(big, middling, little) big
#define PLAT__SIZES_ACCEL(big, middling, little) big
#define PLAT__SIZES_MASS(big, middling, little) big
#define PLAT__SIZES_LENGTH(big, middling, little) middling
#define PLAT__SIZES_ANGLE(big, middling, little) middling
#define PLAT__SIZES_SHARE(big, middling, little) middling
#define PLAT__SIZES_FACTOR(big, middling, little) middling
#define PLAT__SIZES_WEIGHT(big, middling, little) middling
#define PLAT__SIZES_TIME(big, middling, little) little
#define PLAT__SIZES_COUNT(big, middling, little) little
#define PLAT__SIZES_FLAG(big, middling, little) little

#define PLAT__BIG_RULE(name, unit, since, group, low, high, help) PLAT__SIZES_##unit(int64_t name;, , )
#define PLAT__MIDDLING_RULE(name, unit, since, group, low, high, help) PLAT__SIZES_##unit(, int32_t name;, )
#define PLAT__SMALL_RULE(name, unit, since, group, low, high, help) PLAT__SIZES_##unit(, , uint16_t name;)

/* A tuning in integers: steps, fine steps, ratios and ticks. Characters with the same tuning share one. */
typedef struct plat__rules {
    plat__ref next; /* while it is free */
    int32_t users;
    uint64_t hash; /* of the tuning as given */
    PLAT_TUNING_FIELDS(PLAT__BIG_RULE)
    PLAT_TUNING_FIELDS(PLAT__MIDDLING_RULE)
    PLAT_TUNING_FIELDS(PLAT__SMALL_RULE)
    int32_t slide_sine;
    plat_tuning tuning;
} plat__rules;

/* ---- the world ---- */

/* The pools before PLAT__SAVED are in a snapshot. The rest are scratch, and last for a call at most. */
typedef enum plat__pool_name {
    PLAT__BODIES,
    PLAT__SHAPES,
    PLAT__SEGMENTS,
    PLAT__TILES,
    PLAT__TILE_KINDS,
    PLAT__OVERLAPS,
    PLAT__RULES,
    PLAT__BUCKETS,
    PLAT__SAVED,
    PLAT__EVENTS = PLAT__SAVED,
    PLAT__KEYS,
    PLAT__CROWD,   /* a group of boxes, or a heap of balls; and at its end, what has warned each body */
    PLAT__PENDING, /* a bit for each body that the end of the tick must look at */
    PLAT__POOLS
} plat__pool_name;

enum {
    PLAT__KEYS_PER_BODY = 4,
    PLAT__WARNERS_PER_BODY = PLAT__WITH_MOVERS || PLAT__WITH_SOLID_BODIES ? 4 : 0,
    PLAT__WARNER_BYTES = PLAT__WARNERS_PER_BODY * sizeof(plat__ref),
    PLAT__CROWD_BYTES_PER_BODY = PLAT__WITH_SOLID_BODIES ? 88 : PLAT__WARNER_BYTES /* checked in [groups] and [heaps] */
};

typedef struct plat__pool {
    plat__ref start, free; /* a free record begins with the next free one */
    int32_t record_size, capacity;
    int32_t used, live; /* records that have ever been taken, and that are taken now */
} plat__pool;

/* The index keeps these apart, so that a search passes over those it has no use for. */
typedef enum plat__family {
    PLAT__STILL,
    PLAT__MOVING,
    PLAT__STILL_SENSORS,
    PLAT__MOVING_SENSORS,
    PLAT__OUTLINES, /* whole polygons and polylines, whose segments are in the first two */
    PLAT__LAYERS,
    PLAT__SOLID_BOXES,
    PLAT__OTHER_BODIES,
    PLAT__FAMILIES
} plat__family;

enum { PLAT__TIERS = 8, PLAT__NO_TIER = PLAT__TIERS, PLAT__CHANGES_KEPT = 8 };

/* One family's part of the index. */
typedef struct plat__grid {
    int32_t nodes;
    int32_t count;                    /* of those, and of the tile layers that have tiles of this family */
    uint32_t tiers;                   /* a bit for each that has held a node since it last had none */
    plat__point largest[PLAT__TIERS]; /* node on each */
    plat__box extent;                 /* holds all the nodes on those, and does not shrink while it has any */
    plat__ref loose;                  /* a list of the few that are on no tier */
} plat__grid;

/* All that a snapshot needs besides the pools' records. */
typedef struct plat__state {
    int64_t gravity;
    float gravity_given;
    uint32_t tick;
    uint32_t level_version;                /* how many changes the still level has had... */
    plat__box changes[PLAT__CHANGES_KEPT]; /* ...and where the last few were; see [caches] */
    uint32_t families;                     /* a bit for each that has a node */
    plat__ref layers, movers, orphans;     /* lists; orphans are the overlaps of removed bodies */
    plat__ref last_orphan;
    int32_t solid_boxes, balls, solid_balls, reporters, hitters; /* how many bodies are such */
    bool has_media;                                              /* some sensor is or has been one */
    bool has_towing;                                             /* some body is or has been attached */
    bool heap_has_changed; /* a solid ball has come or gone since they were last parted */
    plat__pool pools[PLAT__SAVED];
    plat__grid grids[PLAT__FAMILIES];
} plat__state;

/* A pool that has run out in the middle of a tick or a move. */
typedef struct plat__shortage {
    bool happened; /* and is still to be reported */
    bool told;     /* since the game last stepped the world */
} plat__shortage;

/* What all the media that a body is in do to it in one tick. */
typedef struct plat__immersion {
    plat__fines flow;
    int32_t gravity, keep; /* ratios that they leave of its gravity, and of its velocity */
    int32_t play; /* the share of gravity that one step of depth is worth, if it floats within a step of its level */
    bool lies_still, breaks_away; /* at a floor or ceiling, where its weight and a flow are opposed */
} plat__immersion;

struct plat_world {
    plat__object nothing; /* at offset 0, so that the id of no reference reads as 0 */
    plat__state state;
    plat__pool scratch[PLAT__POOLS - PLAT__SAVED];

    /* Fixed when it is made. */
    plat_world_def def;
    void *allocation;
    int32_t unit_bits;    /* one of the game's units is 2^unit_bits steps */
    float units_per_step; /* the inverse */
    int32_t tile, lip;    /* steps. A lip between shapes no larger than this is passed over: the one tolerance. */
    int32_t y_sign;       /* -1 with y_up */
    int32_t bucket_bits;
    int32_t default_max_rise; /* kept, since plat_move_rect drafts a body in every call */

    /* The tick that is under way. */
    bool ticking;              /* events are made in a tick only, so that the game's array stays as it is in between */
    plat__ref turn;            /* the body that is making its own move, or none */
    bool belts_wait;           /* some body awaits its conveyor */
    int32_t fastest;           /* steps: the longest move of what is looked for along its path, but for... */
    plat__ref leapers;         /* ...this list of the movers that have gone far */
    plat__immersion immersion; /* of the body whose turn it is, if that is `immersed` */
    plat__shortage no_events, no_overlaps;

    /* The frame clock. */
    int64_t clock;   /* a ratio: ticks that are due but not yet run */
    bool clock_runs; /* the game keeps time with it, so drawing is blended */
};

/* ==== [field lists] ==================================================================================================
 * Each field of a record stands once in a list here. The hash, body states, respawning, saved worlds and the validator
 * are all made from these lists, so none of them can forget a field. A saved world numbers the fields by their places,
 * so a new one goes after all that are not STORAGE. The list of plat_tuning is PLAT_TUNING_FIELDS. */

/* What a field may hold. It is signed if that reaches below 0. */
/* clang-format off */
#define PLAT__LIMITS(X) \
    X(BOOL,      0,                             1) \
    X(SIGN,      -1,                            1) \
    X(UNSIGNED,  0,                             INT64_MAX) \
    X(SIGNED,    INT64_MIN,                     INT64_MAX) \
    X(OBJECT,    0,                             INT32_MAX) /* a plat__ref, which is hashed as the object's id */ \
    X(PLACE,     -PLAT__LIMIT,                  PLAT__LIMIT) \
    X(NEAR_PLACE, -PLAT__LIMIT - PLAT__MAX_SIZE, PLAT__LIMIT + PLAT__MAX_SIZE) \
    X(ANGLE,     -PLAT__HALF_TURN,              PLAT__HALF_TURN) \
    X(TURN,      -PLAT__MAX_TURN,               PLAT__MAX_TURN) \
    X(BELT,      -(1 << 30),                    1 << 30) \
    X(VELOCITY,  -PLAT__MAX_SPEED,              PLAT__MAX_SPEED) \
    X(REMAINDER, -PLAT__FINE / 2,               PLAT__FINE / 2) \
    X(SHARE,     0,                             PLAT__ONE) \
    X(UNIT,      -PLAT__ONE,                    PLAT__ONE) \
    X(FACTOR,    0,                             PLAT__MAX_FACTOR * PLAT__ONE) \
    X(SCALE,     -PLAT__MAX_FACTOR * PLAT__ONE, PLAT__MAX_FACTOR * PLAT__ONE) \
    X(SIZE,      0,                             PLAT__MAX_SIZE) \
    X(CELL_SIZE, PLAT__MIN_SIZE * PLAT__FINE,   PLAT__MAX_SIZE * PLAT__FINE) \
    X(MASS,      PLAT__ONE / 1024,              1000000 * PLAT__ONE) \
    X(HIT,       0,                             PLAT__MAX_SPEED / PLAT__HIT_UNIT) \
    X(TICKS,     0,                             (int64_t)PLAT__MAX_SECONDS * PLAT__MAX_TICK_RATE + 1) \
    X(WEAR,      0,                             PLAT__SPENT) \
    X(BUTTONS,   0,                             PLAT__ALL_BUTTONS) \
    X(MODE,      PLAT_MODE_GROUND,              PLAT_MODE_MANTLE) \
    X(SIDE,      PLAT_SIDE_TOP,                 PLAT_SIDE_RIGHT) \
    X(USED,      -PLAT__MAX_COUNT,              INT8_MAX) \
    X(KIND,      PLAT_EMPTY,                    PLAT__BODY_KIND) \
    X(FORM,      PLAT__BOX,                     PLAT__SEGMENT) \
    X(TILE_SHAPE, PLAT_TILE_BLOCK,              PLAT_TILE_STEEP_HIGH) \
    X(FLIP,      0,                             7)
/* clang-format on */

#define PLAT__NAME_LIMITS(name, low, high) PLAT__IS_##name,
#define PLAT__GIVE_LIMITS(name, low, high) {low, high},

enum { PLAT__LIMITS(PLAT__NAME_LIMITS) PLAT__LIMITS_COUNT };

static const struct { int64_t low, high; } plat__limits[] = {PLAT__LIMITS(PLAT__GIVE_LIMITS)};

/* Whether a field counts in plat_hash. The HASHED fields and their order are frozen, so that a game keeps its hashes
 * from release to release. A new field is IF_SET, and goes after any others that are. */
typedef enum plat__hashing {
    PLAT__UNHASHED,
    PLAT__HASHED,
    PLAT__IF_SET /* only while it is not 0 */
} plat__hashing;

/* What a field is for, and so how long it lasts. From LASTING on, a field is in a plat_body_state. */
typedef enum plat__life {
    PLAT__STORAGE,       /* how the record is kept: references, the index, caches, notes that last for a tick */
    PLAT__SETTING,       /* from a def, a surface or a tuning */
    PLAT__DERIVED,       /* found again from the rest whenever a body is put in place */
    PLAT__LASTING,       /* what ticks and input change, and a respawn keeps or sets itself */
    PLAT__UNTIL_RESPAWN, /* what a respawn sets to 0 */
    PLAT__UNTIL_TELEPORT /* what a teleport does too */
} plat__life;

typedef struct plat__field {
    uint16_t offset;
    uint8_t size, limits, hashing, life;
#ifdef PLAT_VALIDATE
    const char *name;
#endif
} plat__field;

#ifdef PLAT_VALIDATE
#define PLAT__FIELD_NAME(member) , #member
#else
#define PLAT__FIELD_NAME(member)
#endif

/* One line of a list, for a member of the struct PLAT__RECORD. */
#define PLAT__FIELD(member, limits, hashing, life)                                                                     \
    {                                                                                                                  \
        offsetof(PLAT__RECORD, member), sizeof(((PLAT__RECORD *)0)->member), PLAT__IS_##limits, PLAT__##hashing,       \
            PLAT__##life PLAT__FIELD_NAME(member)                                                                      \
    }

/* clang-format off */
#define PLAT__RECORD plat__object
static const plat__field plat__object_fields[] = {
    PLAT__FIELD(id,          SIGNED,    HASHED,   STORAGE),
    PLAT__FIELD(node.form,   FORM,      HASHED,   SETTING),
    PLAT__FIELD(node.box.min.x, PLACE,  HASHED,   LASTING),
    PLAT__FIELD(node.box.min.y, PLACE,  HASHED,   LASTING),
    PLAT__FIELD(node.box.max.x, PLACE,  HASHED,   LASTING),
    PLAT__FIELD(node.box.max.y, PLACE,  HASHED,   LASTING),
    PLAT__FIELD(velocity.x,  VELOCITY,  HASHED,   UNTIL_RESPAWN),
    PLAT__FIELD(velocity.y,  VELOCITY,  HASHED,   UNTIL_RESPAWN),
    PLAT__FIELD(remainder.x, REMAINDER, HASHED,   UNTIL_TELEPORT),
    PLAT__FIELD(remainder.y, REMAINDER, HASHED,   UNTIL_TELEPORT),
    PLAT__FIELD(moved_in,    UNSIGNED,  UNHASHED, STORAGE),
    PLAT__FIELD(was.x,       SIGNED,    UNHASHED, STORAGE),
    PLAT__FIELD(was.y,       SIGNED,    UNHASHED, STORAGE),
    PLAT__FIELD(node.next,   UNSIGNED,  UNHASHED, STORAGE),
    PLAT__FIELD(node.back,   UNSIGNED,  UNHASHED, STORAGE),
    PLAT__FIELD(node.family, UNSIGNED,  UNHASHED, STORAGE),
    PLAT__FIELD(node.tier,   UNSIGNED,  UNHASHED, STORAGE),
    PLAT__FIELD(node.tows,   BOOL,      UNHASHED, STORAGE),
};
#undef PLAT__RECORD

#define PLAT__RECORD plat__surface
static const plat__field plat__surface_fields[] = {
    PLAT__FIELD(conveyor, BELT,     HASHED, SETTING),
    PLAT__FIELD(friction, FACTOR,   HASHED, SETTING),
    PLAT__FIELD(bounce,   FACTOR,   HASHED, SETTING),
    PLAT__FIELD(layers,   UNSIGNED, HASHED, SETTING),
    PLAT__FIELD(tag,      SIGNED,   HASHED, SETTING),
    PLAT__FIELD(kind,     KIND,     HASHED, SETTING),
    PLAT__FIELD(no_grip,  BOOL,     HASHED, SETTING),
    PLAT__FIELD(no_drop,  BOOL,     HASHED, SETTING),
    PLAT__FIELD(side,     SIDE,     IF_SET, SETTING),
};
#undef PLAT__RECORD

#define PLAT__RECORD plat__medium
static const plat__field plat__medium_fields[] = {
    PLAT__FIELD(flow.x,   BELT,   IF_SET, SETTING),
    PLAT__FIELD(flow.y,   BELT,   IF_SET, SETTING),
    PLAT__FIELD(buoyancy, FACTOR, IF_SET, SETTING),
    PLAT__FIELD(drag,     FACTOR, IF_SET, SETTING),
};
#undef PLAT__RECORD

#define PLAT__RECORD plat__hinge
static const plat__field plat__hinge_fields[] = {
    PLAT__FIELD(pin.x,    NEAR_PLACE, HASHED,   LASTING),
    PLAT__FIELD(pin.y,    NEAR_PLACE, HASHED,   LASTING),
    PLAT__FIELD(fine.x,   REMAINDER,  HASHED,   LASTING),
    PLAT__FIELD(fine.y,   REMAINDER,  HASHED,   LASTING),
    PLAT__FIELD(pivot.x,  NEAR_PLACE, HASHED,   LASTING),
    PLAT__FIELD(pivot.y,  NEAR_PLACE, HASHED,   LASTING),
    PLAT__FIELD(angle,    ANGLE,      HASHED,   LASTING),
    PLAT__FIELD(to_turn,  TURN,       HASHED,   LASTING),
    PLAT__FIELD(turned,   TURN,       UNHASHED, LASTING),
    PLAT__FIELD(was_box,  BOOL,       UNHASHED, SETTING),
    PLAT__FIELD(radius,   SIZE,       UNHASHED, LASTING),
    PLAT__FIELD(unturned, UNSIGNED,   UNHASHED, STORAGE),
};
#undef PLAT__RECORD

#define PLAT__RECORD plat__edge
static const plat__field plat__edge_fields[] = {
    PLAT__FIELD(a.x, PLACE, HASHED, SETTING),
    PLAT__FIELD(a.y, PLACE, HASHED, SETTING),
    PLAT__FIELD(b.x, PLACE, HASHED, SETTING),
    PLAT__FIELD(b.y, PLACE, HASHED, SETTING),
};
#undef PLAT__RECORD

#define PLAT__RECORD plat__tile_kind
static const plat__field plat__tile_kind_fields[] = {
    PLAT__FIELD(id,       UNSIGNED,   HASHED,   SETTING),
    PLAT__FIELD(shape,    TILE_SHAPE, HASHED,   SETTING),
    PLAT__FIELD(flip,     FLIP,       HASHED,   SETTING),
    PLAT__FIELD(polyline, BOOL,       HASHED,   SETTING),
    PLAT__FIELD(segments, UNSIGNED,   UNHASHED, STORAGE),
};
#undef PLAT__RECORD

#define PLAT__RECORD plat__fines
static const plat__field plat__cell_size_fields[] = {
    PLAT__FIELD(x, CELL_SIZE, HASHED, SETTING),
    PLAT__FIELD(y, CELL_SIZE, HASHED, SETTING),
};
#undef PLAT__RECORD

/* All but its object, and what is its `own`. */
#define PLAT__RECORD plat__shape
static const plat__field plat__shape_fields[] = {
    PLAT__FIELD(columns,      UNSIGNED, HASHED,   SETTING),
    PLAT__FIELD(rows,         UNSIGNED, HASHED,   SETTING),
    PLAT__FIELD(target_ticks, UNSIGNED, HASHED,   LASTING),
    PLAT__FIELD(mover,        BOOL,     UNHASHED, LASTING),
    PLAT__FIELD(untabled,     BOOL,     UNHASHED, SETTING),
    PLAT__FIELD(from_text,    BOOL,     UNHASHED, SETTING),
    PLAT__FIELD(kind_count,   UNSIGNED, UNHASHED, SETTING),
    PLAT__FIELD(kind_bits,    UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(first_tile,   UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(first_kind,   UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(segments,     UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(hinge,        UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(next_layer,   UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(next_mover,   UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(prior_mover,  UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(next_leaper,  UNSIGNED, UNHASHED, STORAGE),
};
#undef PLAT__RECORD

#define PLAT__RECORD plat__body
static const plat__field plat__body_fields[] = {
    PLAT__FIELD(mass,          MASS,     HASHED,   SETTING),
    PLAT__FIELD(gravity_scale, SCALE,    HASHED,   SETTING),
    PLAT__FIELD(ground_drag,   FACTOR,   HASHED,   SETTING),
    PLAT__FIELD(max_rise,      FACTOR,   HASHED,   SETTING),
    PLAT__FIELD(keep.x,        SHARE,    HASHED,   SETTING),
    PLAT__FIELD(keep.y,        SHARE,    HASHED,   SETTING),
    PLAT__FIELD(mask,          UNSIGNED, HASHED,   SETTING),
    PLAT__FIELD(report,        UNSIGNED, HASHED,   SETTING),
    PLAT__FIELD(manual,        BOOL,     HASHED,   SETTING),
    PLAT__FIELD(solid,         BOOL,     HASHED,   SETTING),
    PLAT__FIELD(pushable,      BOOL,     HASHED,   SETTING),
    PLAT__FIELD(user,          SIGNED,   UNHASHED, SETTING),

    PLAT__FIELD(force.x,       VELOCITY, HASHED,   UNTIL_RESPAWN),
    PLAT__FIELD(force.y,       VELOCITY, HASHED,   UNTIL_RESPAWN),
    PLAT__FIELD(inherited,     VELOCITY, HASHED,   UNTIL_RESPAWN),
    PLAT__FIELD(dropping,      UNSIGNED, HASHED,   UNTIL_TELEPORT),
    PLAT__FIELD(heading,       SIGN,     HASHED,   UNTIL_RESPAWN),
    PLAT__FIELD(climbing,      BOOL,     HASHED,   UNTIL_RESPAWN),
    PLAT__FIELD(crushed,       BOOL,     HASHED,   UNTIL_TELEPORT),
    PLAT__FIELD(stuck,         BOOL,     HASHED,   DERIVED),
    PLAT__FIELD(at_limit,      BOOL,     HASHED,   DERIVED),
    PLAT__FIELD(told_grounded, BOOL,     HASHED,   LASTING),

    PLAT__FIELD(contacts.grounded,     BOOL,     HASHED,   UNTIL_TELEPORT),
    PLAT__FIELD(contacts.ceiling,      BOOL,     HASHED,   DERIVED),
    PLAT__FIELD(contacts.walled[0],    BOOL,     HASHED,   DERIVED),
    PLAT__FIELD(contacts.walled[1],    BOOL,     HASHED,   DERIVED),
    PLAT__FIELD(contacts.normal.x,     UNIT,     HASHED,   DERIVED),
    PLAT__FIELD(contacts.normal.y,     UNIT,     HASHED,   DERIVED),
    PLAT__FIELD(contacts.ground.cell,  UNSIGNED, HASHED,   DERIVED),
    PLAT__FIELD(contacts.ground.owner, OBJECT,   HASHED,   DERIVED),
    PLAT__FIELD(contacts.wall.cell,    UNSIGNED, UNHASHED, DERIVED),
    PLAT__FIELD(contacts.wall.owner,   OBJECT,   UNHASHED, DERIVED),
    PLAT__FIELD(contacts.roof.cell,    UNSIGNED, UNHASHED, DERIVED),
    PLAT__FIELD(contacts.roof.owner,   OBJECT,   UNHASHED, DERIVED),
    PLAT__FIELD(contacts.grippable[0], BOOL,     UNHASHED, DERIVED),
    PLAT__FIELD(contacts.grippable[1], BOOL,     UNHASHED, DERIVED),
    PLAT__FIELD(contacts.sloped,       BOOL,     UNHASHED, DERIVED),
    PLAT__FIELD(contacts.cradled,      BOOL,     UNHASHED, DERIVED),
    PLAT__FIELD(ground_friction,       FACTOR,   UNHASHED, DERIVED),
    PLAT__FIELD(ground_conveyor,       BELT,     UNHASHED, DERIVED),
    PLAT__FIELD(ground_edge.a.x,       PLACE,    UNHASHED, LASTING),
    PLAT__FIELD(ground_edge.a.y,       PLACE,    UNHASHED, LASTING),
    PLAT__FIELD(ground_edge.b.x,       PLACE,    UNHASHED, LASTING),
    PLAT__FIELD(ground_edge.b.y,       PLACE,    UNHASHED, LASTING),
    PLAT__FIELD(dropping_generation,   UNSIGNED, UNHASHED, UNTIL_TELEPORT),
    PLAT__FIELD(ledge.owner,           SIGNED,   IF_SET,   UNTIL_TELEPORT),
    PLAT__FIELD(ledge.tip.x,           SIGNED,   IF_SET,   UNTIL_TELEPORT),
    PLAT__FIELD(ledge.tip.y,           SIGNED,   IF_SET,   UNTIL_TELEPORT),
    PLAT__FIELD(ledge_side,            SIGN,     IF_SET,   UNTIL_TELEPORT),
    PLAT__FIELD(hits,                  BOOL,     IF_SET,   SETTING),
    PLAT__FIELD(attached,              OBJECT,   IF_SET,   SETTING),

    PLAT__FIELD(down,          SIGN,     UNHASHED, STORAGE),
    PLAT__FIELD(momentum,      BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(pulled,        BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(rules,         UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(overlaps,      UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(start.x,       SIGNED,   UNHASHED, STORAGE),
    PLAT__FIELD(start.y,       SIGNED,   UNHASHED, STORAGE),
    PLAT__FIELD(carrier,       UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(held_back,     UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(member,        UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(skids,         BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(immersed,      BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(coasts,        BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(shoved,        BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(busy,          BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(awaits_movers, BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(awaits_belt,   BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(pinned,        BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(rides,         BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(in_load,       BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(contacts.ground_tag, SIGNED, UNHASHED, STORAGE),
};
#undef PLAT__RECORD

/* A controller has two lists, because the hash has its tuning between them. */
#define PLAT__RECORD plat__controller
static const plat__field plat__timer_fields[] = {
    PLAT__FIELD(timer[PLAT__COYOTE],      TICKS, HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(timer[PLAT__BUFFER],      TICKS, HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(timer[PLAT__WALL_COYOTE], TICKS, HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(timer[PLAT__STEER_LOCK],  TICKS, HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(timer[PLAT__CHAIN],       TICKS, HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(timer[PLAT__MODE_TIME],   TICKS, HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(timer[PLAT__DASH_WAIT],   TICKS, HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(timer[PLAT__DROP_TIME],   TICKS, HASHED, UNTIL_RESPAWN),
};

static const plat__field plat__controller_fields[] = {
    PLAT__FIELD(stick,        UNIT,     HASHED, LASTING),
    PLAT__FIELD(wear,         WEAR,     HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(stand_height, SIZE,     HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(facing,       SIGN,     HASHED, LASTING),
    PLAT__FIELD(wall_side,    SIGN,     HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(mode,         MODE,     HASHED, LASTING),
    PLAT__FIELD(held,         BUTTONS,  HASHED, LASTING), /* so that a button held through a respawn is no press */
    PLAT__FIELD(pressed,      BUTTONS,  HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(air_jumps,    USED,     HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(air_dashes,   USED,     HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(jumping,      BOOL,     HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(slipping,     BOOL,     HASHED, UNTIL_RESPAWN),
    PLAT__FIELD(late_rise,    UNSIGNED, IF_SET, UNTIL_RESPAWN),
    PLAT__FIELD(stun,         TICKS,    IF_SET, UNTIL_RESPAWN),
    PLAT__FIELD(recent_time,  TICKS,    IF_SET, UNTIL_RESPAWN),
    PLAT__FIELD(recent_carry.x,  BELT,  IF_SET, UNTIL_RESPAWN),
    PLAT__FIELD(recent_carry.y,  BELT,  IF_SET, UNTIL_RESPAWN),
    PLAT__FIELD(air_jump_is_due, BOOL,  IF_SET, UNTIL_RESPAWN),
};
#undef PLAT__RECORD

#define PLAT__RECORD plat__overlap
static const plat__field plat__overlap_fields[] = {
    PLAT__FIELD(body,        SIGNED,   HASHED,   LASTING),
    PLAT__FIELD(other,       SIGNED,   HASHED,   LASTING),
    PLAT__FIELD(cell,        UNSIGNED, HASHED,   LASTING),
    PLAT__FIELD(told,        BOOL,     HASHED,   LASTING),
    PLAT__FIELD(left,        BOOL,     HASHED,   LASTING),
    PLAT__FIELD(tag,         SIGNED,   UNHASHED, LASTING),
    PLAT__FIELD(face,        UNSIGNED, IF_SET,   LASTING),
    PLAT__FIELD(speed,       HIT,      UNHASHED, LASTING),
    PLAT__FIELD(point.x,     PLACE,    UNHASHED, LASTING),
    PLAT__FIELD(point.y,     PLACE,    UNHASHED, LASTING),
    PLAT__FIELD(outward.x,   UNIT,     UNHASHED, LASTING),
    PLAT__FIELD(outward.y,   UNIT,     UNHASHED, LASTING),
    PLAT__FIELD(note.met_at, UNSIGNED, UNHASHED, STORAGE),
    PLAT__FIELD(inside,      BOOL,     UNHASHED, STORAGE),
    PLAT__FIELD(next,        UNSIGNED, UNHASHED, STORAGE),
};
#undef PLAT__RECORD
/* clang-format on */

/* A list, and where its record starts within a larger one. */
typedef struct plat__list {
    const plat__field *fields;
    int count;
    size_t offset;
} plat__list;

PLAT__SMALL plat__list plat__list_of(const plat__field *fields, int count, size_t offset) {
    const plat__list list = {fields, count, offset};
    return list;
}

#define PLAT__LIST(fields) plat__list_of(fields, PLAT__COUNT_OF(fields), 0)

enum { PLAT__BODY_LISTS = 5 };

/* The lists that together describe a body, all but its cache. */
PLAT__APART plat__list plat__body_list(int n) {
    const size_t controller = offsetof(plat__body, controller);
    switch (n) {
    case 0: return PLAT__LIST(plat__object_fields);
    case 1:
        return plat__list_of(plat__surface_fields, PLAT__COUNT_OF(plat__surface_fields),
                             offsetof(plat__object, surface));
    case 2: return PLAT__LIST(plat__body_fields);
    case 3: return plat__list_of(plat__timer_fields, PLAT__COUNT_OF(plat__timer_fields), controller);
    default: return plat__list_of(plat__controller_fields, PLAT__COUNT_OF(plat__controller_fields), controller);
    }
}

PLAT__SMALL plat__list plat__own_list(const plat__shape *shape) {
    return shape->object.node.form == PLAT__LAYER ? PLAT__LIST(plat__cell_size_fields)
                                                  : PLAT__LIST(plat__medium_fields);
}

/* The value of a field, whatever its type. */
PLAT__SMALL int64_t plat__value_of(const void *record, const plat__field *field) {
    const void *at = (const char *)record + field->offset;
    const bool is_signed = plat__limits[field->limits].low < 0;
    switch (field->size) {
    case 1: return is_signed ? (int64_t) * (const int8_t *)at : (int64_t) * (const uint8_t *)at;
    case 2: return is_signed ? (int64_t) * (const int16_t *)at : (int64_t) * (const uint16_t *)at;
    case 4: return is_signed ? (int64_t) * (const int32_t *)at : (int64_t) * (const uint32_t *)at;
    default: return *(const int64_t *)at;
    }
}

/* Sets a field of this many bytes, whatever its type, to a value that it can hold. */
PLAT__APART void plat__store(void *at, size_t size, int64_t value) {
    switch (size) {
    case 1: *(uint8_t *)at = (uint8_t)value; break;
    case 2: *(uint16_t *)at = (uint16_t)value; break;
    case 4: *(uint32_t *)at = (uint32_t)value; break;
    default: *(int64_t *)at = value; break;
    }
}

/* Sets to 0 the fields of a body that do not outlast a respawn, or a teleport. */
PLAT__APART void plat__reset_fields(plat__body *body, plat__life ended) {
    for (int n = 0; n < PLAT__BODY_LISTS; n++) {
        const plat__list list = plat__body_list(n);
        for (const plat__field *field = list.fields; field < list.fields + list.count; field++) {
            if (field->life >= ended) PLAT_MEMSET((char *)body + list.offset + field->offset, 0, field->size);
        }
    }
}

/* Whether two records agree in all but how they are kept. */
PLAT__SETUP bool plat__is_same_record(const void *a, const void *b, plat__list list) {
    for (const plat__field *field = list.fields; field < list.fields + list.count; field++) {
        if (field->life == PLAT__STORAGE) continue;
        const int64_t value = plat__value_of((const char *)a + list.offset, field);
        if (value != plat__value_of((const char *)b + list.offset, field)) return false;
    }
    return true;
}

/* ==== [storage] ======================================================================================================
 * Finding records by reference, slot and id; taking and returning them; and small facts that every section reads. */

PLAT__SMALL void *plat__at(const plat_world *world, plat__ref ref) { return (char *)world + ref; }

PLAT__SMALL plat__ref plat__ref_of(const plat_world *world, const void *record) {
    return record ? (plat__ref)((const char *)record - (const char *)world) : 0;
}

PLAT__SMALL plat__node *plat__node_at(const plat_world *world, plat__ref ref) {
    return (plat__node *)plat__at(world, ref);
}
PLAT__SMALL plat__object *plat__object_at(const plat_world *world, plat__ref ref) {
    return (plat__object *)plat__at(world, ref);
}
PLAT__SMALL plat__shape *plat__shape_at(const plat_world *world, plat__ref ref) {
    return (plat__shape *)plat__at(world, ref);
}
PLAT__SMALL plat__body *plat__body_at(const plat_world *world, plat__ref ref) {
    return (plat__body *)plat__at(world, ref);
}
PLAT__SMALL plat__segment *plat__segment_at(const plat_world *world, plat__ref ref) {
    return (plat__segment *)plat__at(world, ref);
}
PLAT__SMALL plat__overlap *plat__overlap_at(const plat_world *world, plat__ref ref) {
    return (plat__overlap *)plat__at(world, ref);
}
PLAT__SMALL plat_id plat__id_at(const plat_world *world, plat__ref ref) { return plat__object_at(world, ref)->id; }

/* ---- pools ---- */

PLAT__SMALL const plat__pool *plat__pool_of(const plat_world *world, plat__pool_name name) {
    return name < PLAT__SAVED ? &world->state.pools[name] : &world->scratch[name - PLAT__SAVED];
}

PLAT__SMALL plat__pool *plat__pool_to_change(plat_world *world, plat__pool_name name) {
    return (plat__pool *)plat__pool_of(world, name);
}

PLAT__SMALL void *plat__record(const plat_world *world, plat__pool_name name, int32_t slot) {
    const plat__pool *pool = plat__pool_of(world, name);
    PLAT__RELY(slot >= 0 && slot <= pool->capacity);
    return plat__at(world, pool->start + slot * pool->record_size);
}

PLAT__SMALL bool plat__holds_objects(plat__pool_name name) { return name == PLAT__BODIES || name == PLAT__SHAPES; }
PLAT__SMALL bool plat__is_body_id(plat_id id) { return id & 1; }
PLAT__SMALL int32_t plat__slot_of(plat_id id) { return (int32_t)((uint32_t)id >> 1) - 1; }
PLAT__SMALL bool plat__is_body(const plat__object *object) { return plat__is_body_id(object->id); }
PLAT__SMALL bool plat__is_alive(const plat__object *object) { return (uint32_t)object->id != 0; }

PLAT__SMALL int32_t plat__slot_at(const plat_world *world, plat__pool_name name, plat__ref ref) {
    return (ref - plat__pool_of(world, name)->start) / plat__pool_of(world, name)->record_size;
}

PLAT__SMALL plat_id plat__id_of(plat__pool_name name, int32_t slot, uint64_t generation) {
    const uint64_t body_bit = name == PLAT__BODIES ? 1 : 0;
    return generation << 32 | (uint64_t)(slot + 1) << 1 | body_bit;
}

/* A zeroed record. An object gets the next id of its slot, so that the id of a removed one finds nothing. */
PLAT__APART void *plat__take(plat_world *world, plat__pool_name name) {
    plat__pool *pool = plat__pool_to_change(world, name);
    PLAT_ASSERT(pool->live < pool->capacity);
    uint64_t generation = 1;
    void *record = plat__at(world, pool->free);
    if (pool->free) {
        pool->free = *(plat__ref *)record;
        if (plat__holds_objects(name)) generation += ((plat__object *)record)->id >> 32;
    } else {
        record = plat__record(world, name, pool->used);
        pool->used++;
    }
    pool->live++;
    PLAT_MEMSET(record, 0, (size_t)pool->record_size);
    if (plat__holds_objects(name)) {
        const int32_t slot = plat__slot_at(world, name, plat__ref_of(world, record));
        ((plat__object *)record)->id = plat__id_of(name, slot, generation);
    }
    return record;
}

static void plat__give_back(plat_world *world, plat__pool_name name, void *record) {
    plat__pool *pool = plat__pool_to_change(world, name);
    PLAT__RELY(pool->live > 0);
    if (plat__holds_objects(name)) ((plat__object *)record)->id &= ~(plat_id)UINT32_MAX;
    *(plat__ref *)record = pool->free;
    pool->free = plat__ref_of(world, record);
    pool->live--;
}

/* NULL if there is none. */
PLAT__SMALL plat__object *plat__look_up_in(const plat_world *world, plat__pool_name name, plat_id id) {
    const int32_t slot = plat__slot_of(id);
    if ((uint32_t)slot >= (uint32_t)world->state.pools[name].used) return NULL;
    plat__object *object = (plat__object *)plat__record(world, name, slot);
    return object->id == id ? object : NULL;
}

PLAT__SMALL plat__object *plat__look_up(const plat_world *world, plat_id id) {
    return plat__look_up_in(world, plat__is_body_id(id) ? PLAT__BODIES : PLAT__SHAPES, id);
}

PLAT__SMALL int32_t plat__object_slots(const plat_world *world) {
    return world->state.pools[PLAT__SHAPES].used + world->state.pools[PLAT__BODIES].used;
}

/* Shapes, then bodies, by slot. NULL for a free slot. */
PLAT__APART plat__object *plat__nth_object(const plat_world *world, int32_t n) {
    const int32_t shapes = world->state.pools[PLAT__SHAPES].used;
    void *record = n < shapes ? plat__record(world, PLAT__SHAPES, n) : plat__record(world, PLAT__BODIES, n - shapes);
    return plat__is_alive((plat__object *)record) ? (plat__object *)record : NULL;
}

/* Runs the statement after it for each `body`, in slot order, which is the order of their turns. */
#define PLAT__FOR_BODIES(world)                                                                                        \
    for (plat__body *body = (plat__body *)plat__record(world, PLAT__BODIES, 0),                                        \
                    *plat__end = body + (world)->state.pools[PLAT__BODIES].used;                                       \
         body < plat__end; body++)                                                                                     \
        if (plat__is_alive(&body->object))

/* ---- lists of bodies ----
 * The index gives bodies in no useful order, so they are listed and sorted. A key is a rank above a body's slot. The
 * keys are a stack, so that a body can list its neighbours while it is itself on a list. */

enum { PLAT__SLOT_BITS = 24 };
PLAT__STATIC_ASSERT(two_lists_fit_the_keys, PLAT__KEYS_PER_BODY >= 3);
PLAT__STATIC_ASSERT(a_slot_fits_its_key, PLAT__MAX_BODIES <= 1 << PLAT__SLOT_BITS);

typedef struct plat__bodies {
    plat_world *world;
    uint64_t *keys;
    int32_t count;
} plat__bodies;

PLAT__SMALL uint64_t plat__key_of(const plat__body *body, uint64_t rank) {
    PLAT__RELY(rank >> (64 - PLAT__SLOT_BITS) == 0);
    return rank << PLAT__SLOT_BITS | (uint64_t)plat__slot_of(body->object.id);
}

PLAT__SMALL plat__body *plat__listed(const plat__bodies *list, int32_t i) {
    PLAT__RELY(i >= 0 && i < list->count);
    return (plat__body *)plat__record(list->world, PLAT__BODIES,
                                      (int32_t)(list->keys[i] & ((1 << PLAT__SLOT_BITS) - 1)));
}

PLAT__SMALL plat__bodies plat__open_list(plat_world *world) {
    const plat__bodies list = {world,
                               (uint64_t *)plat__record(world, PLAT__KEYS, plat__pool_of(world, PLAT__KEYS)->used), 0};
    return list;
}

/* Sorting needs as many keys again. At most two lists are open at once, and neither has a body twice, so they fit. */
static void plat__add_to_list(plat__bodies *list, const plat__body *body, uint64_t rank) {
    PLAT_ASSERT(plat__pool_of(list->world, PLAT__KEYS)->used + 2 * (list->count + 1) <=
                plat__pool_of(list->world, PLAT__KEYS)->capacity);
    list->keys[list->count] = plat__key_of(body, rank);
    list->count++;
}

/* Puts the lowest rank first, and keeps the list safe from later ones until it is closed. */
PLAT__APART void plat__sort_list(const plat__bodies *list) {
    if (list->count > 1) plat__sort(list->keys, list->keys + list->count, list->count);
    plat__pool_to_change(list->world, PLAT__KEYS)->used += list->count;
}

PLAT__SMALL void plat__close_list(const plat__bodies *list) {
    plat__pool_to_change(list->world, PLAT__KEYS)->used -= list->count;
    PLAT__RELY(plat__open_list(list->world).keys == list->keys); /* it was the top of the stack */
}

/* ---- tiles ---- */

/* A tile is 0 for none, or three flip bits above 1 + the index of its kind. */
enum { PLAT__KIND_BITS = 13, PLAT__FLIP_DIAGONAL = 1, PLAT__FLIP_Y = 2, PLAT__FLIP_X = 4 };

PLAT__SMALL uint16_t *plat__tile_row(const plat_world *world, const plat__shape *layer, int32_t row) {
    PLAT__RELY(row >= 0 && row < layer->rows);
    const int32_t first = layer->first_tile + row * layer->columns;
    return (uint16_t *)plat__record(world, PLAT__TILES, 0) + first;
}

PLAT__SMALL plat__tile_kind *plat__kinds_of(const plat_world *world, const plat__shape *layer) {
    return (plat__tile_kind *)plat__record(world, PLAT__TILE_KINDS, 0) + layer->first_kind;
}

PLAT__SMALL int32_t plat__kind_index(uint16_t tile) { return (tile & ((1 << PLAT__KIND_BITS) - 1)) - 1; }

PLAT__SMALL plat__tile_kind *plat__kind_of(const plat_world *world, const plat__shape *layer, uint16_t tile) {
    PLAT__RELY(plat__kind_index(tile) >= 0 && plat__kind_index(tile) < layer->kind_count);
    return plat__kinds_of(world, layer) + plat__kind_index(tile);
}

/* A cell as one number, in reading order, which is never 0. */
PLAT__SMALL uint32_t plat__cell_code(int32_t column, int32_t row) {
    return (uint32_t)(row + 1) << 16 | (uint32_t)(column + 1);
}

PLAT__SMALL plat_cell plat__cell_out(uint32_t code) {
    const plat_cell cell = {(int)(code & UINT16_MAX) - 1, (int)(code >> 16) - 1};
    return cell;
}

/* All zeros for no touch. */
PLAT__SMALL const plat__surface *plat__surface_touched(const plat_world *world, plat__touch touch) {
    if (!touch.cell) return &plat__object_at(world, touch.owner)->surface;
    const plat__shape *layer = plat__shape_at(world, touch.owner);
    const plat_cell cell = plat__cell_out(touch.cell);
    return &plat__kind_of(world, layer, plat__tile_row(world, layer, cell.row)[cell.column])->surface;
}

PLAT__SMALL int32_t plat__tag_of(const plat_world *world, plat__touch touch) {
    return plat__surface_touched(world, touch)->tag;
}

/* ---- small facts ---- */

/* These are false in a build without the part, so the compiler drops whatever depends on them. */
PLAT__SMALL bool plat__is_ball(const plat__body *body) {
    return PLAT__WITH_BALLS && body->object.node.form == PLAT__CIRCLE;
}
PLAT__SMALL bool plat__is_solid(const plat__body *body) { return PLAT__WITH_SOLID_BODIES && body->solid; }
PLAT__SMALL bool plat__is_mover(const plat__shape *shape) { return PLAT__WITH_MOVERS && shape->mover; }
PLAT__SMALL bool plat__has_solid_boxes(const plat_world *world) {
    return PLAT__WITH_SOLID_BODIES && world->state.solid_boxes;
}

/* NULL unless it is a shape that has been turned. */
PLAT__SMALL plat__hinge *plat__hinge_of(const plat_world *world, const plat__object *object) {
    if (!PLAT__WITH_TURNING || plat__is_body(object)) return NULL;
    const plat__ref hinge = ((const plat__shape *)object)->hinge;
    return hinge ? (plat__hinge *)plat__at(world, hinge) : NULL;
}

/* The copy that plat_predict plays, which is not in the world and changes nothing there. */
PLAT__SMALL bool plat__is_ghost(const plat__body *body) { return !body->object.node.back; }

/* A turn that changes nothing has still found the contacts anew. So it is the second such that shows what all later
 * ones would do. */
enum { PLAT__TURNS_TO_SLEEP = 2 };

PLAT__SMALL bool plat__is_asleep(const plat__body *body) {
    return PLAT__SHORTCUTS && body->cache.idle_turns == PLAT__TURNS_TO_SLEEP;
}

PLAT__SMALL bool plat__has_ledge(const plat__body *body) {
    return (PLAT__WITH_MOVERS || PLAT__WITH_SOLID_BODIES) && body->ledge.owner;
}

PLAT__SMALL void plat__forget_ledge(plat__body *body) {
    body->ledge.owner = 0;
    body->ledge.tip = plat__xy(0, 0);
    body->ledge_side = 0;
}

PLAT__SMALL bool plat__is_solid_box(const plat__body *body) { return plat__is_solid(body) && !plat__is_ball(body); }
PLAT__SMALL plat__family plat__family_of(const plat__body *body) {
    return plat__is_solid_box(body) ? PLAT__SOLID_BOXES : PLAT__OTHER_BODIES;
}
PLAT__SMALL plat__box plat__bounds(const plat__body *body) { return body->object.node.box; }
PLAT__SMALL plat__point plat__corner_of(const plat__body *body) { return body->object.node.box.min; }
PLAT__SMALL plat__point plat__down(const plat__body *body) { return plat__xy(0, body->down); }
PLAT__SMALL plat__point plat__up(const plat__body *body) { return plat__xy(0, -body->down); }
PLAT__SMALL plat__point plat__up_unit(const plat__body *body) { return plat__times(plat__up(body), PLAT__ONE); }
PLAT__SMALL int plat__side_index(int64_t x) { return x > 0 ? PLAT__RIGHT : PLAT__LEFT; }

/* Its y velocity, measured toward its own ground, so that flipped gravity needs no other code. */
PLAT__SMALL int64_t plat__falling_speed(const plat__body *body) { return body->object.velocity.y * body->down; }

PLAT__SMALL int64_t plat__gravity_on(const plat_world *world, const plat__body *body) {
    if (body->gravity_scale == PLAT__ONE) return world->state.gravity;
    return plat__cap_speed(plat__scale(world->state.gravity, body->gravity_scale));
}

/* The size of that. */
PLAT__SMALL int64_t plat__weight(const plat_world *world, const plat__body *body) {
    return plat__abs(plat__gravity_on(world, body));
}

PLAT__SMALL plat__rules *plat__rules_of(const plat_world *world, const plat__body *body) {
    PLAT__RELY(body->rules);
    return (plat__rules *)plat__at(world, body->rules);
}

/* Steps of the highest stair that it walks up or down. */
PLAT__SMALL int32_t plat__stair_height(const plat_world *world, const plat__body *body) {
    if (!body->rules) return world->lip;
    return plat__max(world->lip, plat__rules_of(world, body)->step_height);
}

/* Steps of gap over which a wall that moves carries a character who grips it. */
PLAT__SMALL int32_t plat__grip_reach(const plat_world *world) { return world->tile / 4; }

/* NULL in the air. */
PLAT__SMALL const plat__object *plat__ground_of(const plat_world *world, const plat__body *body) {
    return body->contacts.grounded ? plat__object_at(world, body->contacts.ground.owner) : NULL;
}

/* The next object down a stack, or NULL. It must really be lower, or the stack might be a ring: in the middle of a tick
 * a contact may be old, and two bodies whose gravities are opposed can each stand on the other. */
PLAT__SMALL const plat__object *plat__next_below(const plat_world *world, const plat__object *object) {
    if (!PLAT__WITH_SOLID_BODIES || !plat__is_body(object)) return NULL;
    const plat__body *body = (const plat__body *)object;
    const plat__object *ground = plat__ground_of(world, body);
    if (!ground || !plat__is_body(ground)) return ground;
    const int64_t depth = (int64_t)plat__feet(ground->node.box, body->down) - plat__feet(object->node.box, body->down);
    const bool is_lower = ((const plat__body *)ground)->down == body->down && depth * body->down > 0;
    return is_lower ? ground : NULL;
}

PLAT__SMALL int64_t plat__to_belt_units(int64_t speed) { return plat__divide(speed, PLAT__BELT_UNIT); }
PLAT__SMALL int64_t plat__from_belt_units(int64_t units) { return units * PLAT__BELT_UNIT; }

PLAT__SMALL bool plat__has_momentum(const plat__body *body) {
    return body->momentum && body->controller.mode != PLAT_MODE_CUSTOM;
}

/* The speed at which a conveyor carries it. */
PLAT__SMALL int64_t plat__conveyed(const plat__body *body) {
    return body->contacts.grounded ? plat__from_belt_units(body->ground_conveyor) : 0;
}

/* Whether this is a shape that stays where it is, or nothing. */
PLAT__SMALL bool plat__is_still(const plat_world *world, plat__ref ref) {
    return !ref || (!plat__is_body(plat__object_at(world, ref)) && !plat__is_mover(plat__shape_at(world, ref)));
}

/* ---- the path of an object in one tick ---- */

enum { PLAT__FIRST_TICK = 2 }; /* so that a new object, which has 0, seems to have moved in neither it nor the last */

/* How far it has moved in this tick. */
PLAT__SMALL plat__point plat__moved(const plat_world *world, const plat__object *object) {
    if (object->moved_in != world->state.tick) return plat__xy(0, 0);
    return plat__sub(object->node.box.min, object->was);
}

/* NULL unless it has turned in this tick. plat__moved leaves that part out. */
PLAT__SMALL const plat__hinge *plat__turning(const plat_world *world, const plat__object *object) {
    const plat__hinge *hinge = object->moved_in == world->state.tick ? plat__hinge_of(world, object) : NULL;
    return hinge && hinge->turned ? hinge : NULL;
}

PLAT__SMALL bool plat__has_moved(const plat_world *world, const plat__object *object) {
    return !plat__is_zero(plat__moved(world, object)) || plat__turning(world, object);
}

/* Steps, at the most, that this tick's turn has moved any of it. A degree is less than 1 / 57 of the radius. */
PLAT__SMALL int32_t plat__rim_travel(const plat_world *world, const plat__object *object) {
    const plat__hinge *hinge = plat__turning(world, object);
    return hinge ? (int32_t)(hinge->radius * plat__abs(hinge->turned) / ((int64_t)57 * PLAT__DEGREE)) + 4 : 0;
}

/* All that a mover has passed over in this tick. */
PLAT__SMALL plat__box plat__area_passed(const plat_world *world, const plat__object *mover) {
    const plat__box path = plat__swept(mover->node.box, plat__opposite(plat__moved(world, mover)));
    return plat__grown(path, plat__rim_travel(world, mover));
}

/* The furthest that any of it has gone. */
PLAT__SMALL int32_t plat__stride_of(const plat_world *world, const plat__object *mover) {
    return plat__span(plat__moved(world, mover)) + plat__rim_travel(world, mover);
}

/* The same, as one straight line. More than a tick could make is a string of plat_move calls, which has no one line. */
PLAT__SMALL plat__point plat__path_of(const plat_world *world, const plat__object *object) {
    const int32_t longest = PLAT__MAX_MOVE + PLAT__MAX_MOVE / 4;
    const plat__point moved = plat__moved(world, object);
    return plat__span(moved) <= longest ? moved : plat__xy(0, 0);
}

PLAT__SMALL bool plat__is_leap(const plat_world *world, int32_t steps) { return steps > 4 * world->tile; }

/* Call this before moving it. */
PLAT__SMALL void plat__begin_path(const plat_world *world, plat__object *object) {
    if (object->moved_in == world->state.tick) return;
    object->moved_in = world->state.tick;
    object->was = object->node.box.min;
}

/* After a teleport: it has moved neither in this tick, which sensors look at, nor in the last, which drawing does. */
PLAT__SMALL void plat__forget_path(const plat_world *world, plat__object *object) {
    object->moved_in = world->state.tick - 2;
}

PLAT__SMALL plat__fines plat__fine_place(const plat__body *body) {
    const plat__fines corner = plat__to_fines(plat__corner_of(body));
    return plat__fine_xy(corner.x + body->object.remainder.x, corner.y + body->object.remainder.y);
}

/* Turns fine travel into whole steps, and keeps the rest for the next tick. */
PLAT__SMALL int32_t plat__whole_step(int32_t *remainder, int64_t travel) {
    const int32_t steps = plat__to_steps(travel + *remainder);
    *remainder = (int32_t)(travel + *remainder - plat__to_fine(steps));
    return steps;
}

PLAT__SMALL plat__point plat__whole_steps(plat__object *object, plat__fines travel) {
    const int32_t x = plat__whole_step(&object->remainder.x, travel.x);
    const int32_t y = plat__whole_step(&object->remainder.y, travel.y);
    return plat__xy(x, y);
}

/* ==== [errors] =======================================================================================================
 * Writing a message with no C library, and handing it to the game. */

typedef struct plat__message {
    char text[256];
    size_t length;
} plat__message;

PLAT__COLD void plat__put(plat__message *message, char letter) {
    if (message->length + 1 == sizeof message->text) return;
    message->text[message->length] = letter;
    message->length++;
}

PLAT__COLD void plat__put_letter(plat__message *message, int code) {
    const bool printable = code >= ' ' && code <= '~';
    plat__put(message, (char)(printable ? code : '?'));
}

PLAT__COLD void plat__put_text(plat__message *message, const char *text) {
    for (; *text; text++) plat__put(message, *text);
}

PLAT__COLD void plat__put_whole(plat__message *message, uint64_t number) {
    if (number > 9) plat__put_whole(message, number / 10);
    plat__put(message, (char)('0' + number % 10));
}

/* A number of 0 or more, to six significant digits, with no zeros at the end of its fraction. */
PLAT__COLD void plat__put_decimal(plat__message *message, double number) {
    uint64_t places = 1;
    while (number > 0 && number * (double)places < 1e5) places *= 10;
    const uint64_t digits = (uint64_t)(number * (double)places + 0.5);
    plat__put_whole(message, digits / places);
    if (digits % places) plat__put(message, '.');
    for (uint64_t fraction = digits % places; fraction; fraction %= places) {
        places /= 10;
        plat__put_whole(message, fraction / places);
    }
}

PLAT__COLD void plat__put_number(plat__message *message, double number) {
    uint64_t bits; /* a sign, 11 bits of exponent, and 52 of mantissa */
    PLAT_MEMMOVE(&bits, &number, sizeof bits);
    const bool finite = (bits >> 52 & 2047) != 2047;
    if (!finite) {
        const bool is_nan = bits << 12 != 0;
        if (!is_nan && bits >> 63) plat__put(message, '-');
        plat__put_text(message, is_nan ? "NaN" : "infinity");
        return;
    }
    if (number < 0) {
        plat__put(message, '-');
        number = -number;
    }
    const bool large = number >= 1e15;
    const bool tiny = number > 0 && number < 1e-6;
    uint64_t exponent = 0;
    for (; large && number >= 9.999995; exponent++) number /= 10;
    for (; tiny && number < 0.9999995; exponent++) number *= 10;
    plat__put_decimal(message, number);
    if (!exponent) return;
    plat__put_text(message, large ? "e" : "e-");
    plat__put_whole(message, exponent);
}

/* A public call in progress. It reports its first fault only. */
typedef struct plat__call {
    const plat_world *world;
    const plat_world_def *def; /* whose on_error to tell; may be NULL */
    const char *name;
    bool ok;
} plat__call;

PLAT__COLD void plat__tell(const plat__call *call, const char *text) {
    if (call->def && call->def->on_error) {
        call->def->on_error(text, call->def->user);
        return;
    }
#ifdef PLAT__STDIO
    (void)fprintf(stderr, "%s\n", text);
#endif
}

/* The format knows %s, %c, %d (int), %u (uint64_t) and %g (double). Returns false, for the caller to pass on. */
PLAT__COLD bool plat__fail(plat__call *call, const char *format, ...) {
    if (!call->ok) return false;
    call->ok = false;
    plat__message message = {{0}, 0};
    plat__put_text(&message, call->name);
    plat__put_text(&message, ": ");
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%') {
            plat__put(&message, *format);
            continue;
        }
        format++;
        switch (*format) {
        case 's': plat__put_text(&message, va_arg(values, const char *)); break;
        case 'c': plat__put_letter(&message, va_arg(values, int)); break;
        case 'd': plat__put_number(&message, (double)va_arg(values, int)); break;
        case 'u': plat__put_whole(&message, va_arg(values, uint64_t)); break;
        default: plat__put_number(&message, va_arg(values, double)); break;
        }
    }
    va_end(values);
    plat__tell(call, message.text);
    return false;
}

/* For a call that has no world. */
PLAT__SMALL plat__call plat__begin_alone(const char *name) {
    const plat__call call = {NULL, NULL, name, true};
    return call;
}

PLAT__COLD void plat__refuse_no_world(const char *name) {
    plat__call call = plat__begin_alone(name);
    plat__fail(&call, "world is NULL; make one with plat_create");
}

PLAT__SMALL plat__call plat__begin(const plat_world *world, const char *name) {
    const plat__call call = {world, world ? &world->def : NULL, name, world != NULL};
    if (!world) plat__refuse_no_world(name);
    return call;
}

/* A tick has not failed when a pool runs out, but the game must hear of it: once for each plat_step or plat_advance.
 * The message has a %d for the size of the pool. */
PLAT__COLD void plat__report_shortage(plat_world *world, plat__shortage *shortage, plat__pool_name pool,
                                      const char *message) {
    plat__call call = plat__begin(world, "plat_step");
    if (!shortage->told) plat__fail(&call, message, (int)plat__pool_of(world, pool)->capacity);
    shortage->happened = false;
    shortage->told = true;
}

/* ==== [events] =======================================================================================================
 * Results go back to the game's floats, and what happens in a tick goes on its list. Every factor in the conversions
 * is a power of two, so they round alike everywhere. */

PLAT__SMALL plat_vec plat__vec(float x, float y) {
    const plat_vec v = {x, y};
    return v;
}

/* One of the game's units is 2^this fine steps. */
PLAT__SMALL int plat__fine_unit_bits(const plat_world *world) { return world->unit_bits + PLAT__FINE_BITS; }

PLAT__SMALL float plat__length_out(const plat_world *world, int32_t steps) {
    return (float)steps * world->units_per_step;
}

PLAT__SMALL float plat__fine_out(const plat_world *world, int64_t fine) {
    return (float)fine * plat__power_of_two(-plat__fine_unit_bits(world));
}

PLAT__SMALL float plat__speed_out(const plat_world *world, int64_t speed) {
    return plat__fine_out(world, speed * world->def.tick_rate);
}

PLAT__SMALL plat_vec plat__point_out(const plat_world *world, plat__point p) {
    return plat__vec(plat__length_out(world, p.x), plat__length_out(world, p.y * world->y_sign));
}

PLAT__SMALL plat_vec plat__normal_out(const plat_world *world, plat__point unit) {
    return plat__vec(plat__ratio_to_float(unit.x), plat__ratio_to_float(unit.y * world->y_sign));
}

static plat_rect plat__rect_out(const plat_world *world, plat__box box) {
    const plat_vec corner = plat__point_out(world, plat__xy(box.min.x, world->def.y_up ? box.max.y : box.min.y));
    const plat__point size = plat__size(box);
    const plat_rect rect = {corner.x, corner.y, plat__length_out(world, size.x), plat__length_out(world, size.y)};
    return rect;
}

/* Adds an event, for the caller to fill in further. NULL outside a tick, or if there is no room. */
PLAT__APART plat_event *plat__emit(plat_world *world, plat_event_type type, plat_id body) {
    plat__pool *events = plat__pool_to_change(world, PLAT__EVENTS);
    if (!world->ticking) return NULL;
    if (events->used == events->capacity) {
        plat__report_shortage(world, &world->no_events, PLAT__EVENTS,
                              "more events than max_events, which is %d; raise it in plat_world_def. Enters and exits "
                              "wait for the next tick, and other events are lost");
        return NULL;
    }
    plat_event *event = (plat_event *)plat__record(world, PLAT__EVENTS, events->used);
    events->used++;
    PLAT__CLEAR(*event);
    event->type = type;
    event->body = body;
    event->cell = plat__cell_out(0);
    return event;
}

PLAT__APART void plat__emit_contact(plat_world *world, plat_event_type type, const plat__body *body, plat__touch touch,
                                    plat__point normal, int64_t speed) {
    plat_event *event = plat__emit(world, type, body->object.id);
    if (!event) return;
    event->other = plat__id_at(world, touch.owner);
    event->tag = plat__tag_of(world, touch);
    event->cell = plat__cell_out(touch.cell);
    event->normal = plat__normal_out(world, normal);
    event->speed = plat__speed_out(world, speed);
}

/* ==== [index] ========================================================================================================
 * Finds what is near a place. It is a stack of grids, called tiers, whose cells grow fourfold from one to the next and
 * share one hash table. A node is filed in one cell: the one that holds its least corner, on the first tier whose cells
 * are as large as it is. Only balls and heaped crates crowd closely enough to be filed on the finest.
 *
 * Each tier in use costs every search something. So the first few large nodes, such as a level's borders, are on no
 * tier, but in a list. */

enum { PLAT__FINEST_CELL_BITS = 14 };

PLAT__SMALL int plat__cell_bits(int tier) { return PLAT__FINEST_CELL_BITS + 2 * tier; }

/* Flipping the top bit adds 2^31, so that cells count up from 0. */
PLAT__SMALL uint32_t plat__grid_cell(int32_t at, int tier) {
    return ((uint32_t)at ^ 0x80000000u) >> plat__cell_bits(tier);
}

/* Where each family's rows begin, in eighths of the table. The largest families are furthest apart, so that a search of
 * the level seldom has to pass over a body. */
static const uint8_t plat__family_starts[] = {
    0, /* still */
    6, /* moving */
    1, /* still sensors */
    3, /* moving sensors */
    5, /* outlines */
    7, /* layers */
    2, /* solid boxes */
    4, /* other bodies */
};
PLAT__STATIC_ASSERT(each_family_has_a_start, PLAT__COUNT_OF(plat__family_starts) == PLAT__FAMILIES);

/* The bucket of column 0 in a row of cells. The row's other cells follow it, round the table. Each row starts a golden
 * section of the table after the last, which spreads any number of rows evenly. */
PLAT__SMALL uint32_t plat__row_bucket(const plat_world *world, int family, int tier, uint32_t row) {
    const uint32_t start = ((uint32_t)plat__family_starts[family] << 29) + (uint32_t)tier * 0x85ebca6bu;
    return (start + row * 0x9e3779b9u) >> (32 - world->bucket_bits);
}

PLAT__SMALL plat__ref *plat__bucket(const plat_world *world, uint32_t index) {
    return (plat__ref *)plat__record(world, PLAT__BUCKETS, 0) + (index & ((1u << world->bucket_bits) - 1));
}

PLAT__SMALL plat__ref *plat__bucket_for(const plat_world *world, const plat__node *node) {
    if (node->tier == PLAT__NO_TIER) return (plat__ref *)&world->state.grids[node->family].loose;
    const uint32_t row =
        plat__row_bucket(world, node->family, node->tier, plat__grid_cell(node->box.min.y, node->tier));
    return plat__bucket(world, row + plat__grid_cell(node->box.min.x, node->tier));
}

PLAT__SMALL bool plat__is_indexed(const plat__node *node) { return node->back != 0; }

PLAT__SMALL void plat__leave_bucket(plat_world *world, const plat__node *node) {
    *(plat__ref *)plat__at(world, node->back) = node->next;
    if (node->next) plat__node_at(world, node->next)->back = node->back;
}

PLAT__SMALL void plat__enter_bucket(plat_world *world, plat__node *node) {
    plat__ref *first = plat__bucket_for(world, node);
    node->next = *first;
    node->back = plat__ref_of(world, first);
    if (node->next) plat__node_at(world, node->next)->back = plat__ref_of(world, &node->next);
    *first = plat__ref_of(world, node);
}

PLAT__APART void plat__unindex(plat_world *world, plat__node *node) {
    if (!plat__is_indexed(node)) return;
    plat__leave_bucket(world, node);
    node->back = 0;

    plat__grid *grid = &world->state.grids[node->family];
    grid->count--;
    grid->nodes--;
    if (grid->nodes) return;
    grid->tiers = 0;
    world->state.families &= ~(1u << node->family);
}

static int plat__tier_for(const plat__node *node, plat__family family) {
    const bool is_ball = node->form == PLAT__CIRCLE && family == PLAT__OTHER_BODIES;
    int tier = is_ball ? 0 : 1;
    while (tier < PLAT__NO_TIER && plat__span(plat__size(node->box)) > 1 << plat__cell_bits(tier)) tier++;
    return tier;
}

/* Whether a bucket has this many nodes of a family. */
static bool plat__bucket_has(const plat_world *world, plat__ref ref, plat__family family, int count) {
    for (; ref && count; ref = plat__node_at(world, ref)->next) {
        if (plat__node_at(world, ref)->family == family) count--;
    }
    return !count;
}

static void plat__choose_tier(const plat_world *world, plat__node *node, plat__family family) {
    enum { most_loose = 4, most_in_cell = 6, widest_heaped = 2 << PLAT__FINEST_CELL_BITS };
    node->tier = (uint8_t)plat__tier_for(node, family);
    const bool is_large = node->tier > 1;
    if (is_large && !plat__bucket_has(world, world->state.grids[family].loose, family, most_loose))
        node->tier = PLAT__NO_TIER;
    const bool may_be_heaped = family == PLAT__SOLID_BOXES && plat__span(plat__size(node->box)) <= widest_heaped;
    if (may_be_heaped && plat__bucket_has(world, *plat__bucket_for(world, node), family, most_in_cell)) node->tier = 0;
}

/* All that a node can cover before it is filed anew. */
PLAT__SMALL plat__box plat__reach_in_cell(const plat__node *node) {
    return plat__grown(node->box, 1 << plat__cell_bits(node->tier));
}

/* Files a node, or files it anew. */
PLAT__APART void plat__index(plat_world *world, plat__node *node, plat__family family) {
    plat__unindex(world, node);
    node->family = (uint8_t)family;
    plat__choose_tier(world, node, family);
    plat__enter_bucket(world, node);

    plat__grid *grid = &world->state.grids[family];
    grid->count++;
    grid->nodes++;
    world->state.families |= 1u << family;
    if (node->tier == PLAT__NO_TIER) return;
    const plat__box reach = plat__reach_in_cell(node);
    grid->extent = grid->tiers ? plat__hull(grid->extent, reach) : reach;
    grid->tiers |= 1u << node->tier;
    grid->largest[node->tier] = plat__box_of(grid->largest[node->tier], plat__size(node->box)).max;
}

/* For one that has only moved. Its grid's records mostly hold as they are, though a crate may have left or joined a
 * heap. */
PLAT__APART void plat__refile(plat_world *world, plat__node *node) {
    if (!plat__is_indexed(node) || node->tier == PLAT__NO_TIER) return;
    const bool is_in_extent = plat__holds(world->state.grids[node->family].extent, plat__reach_in_cell(node));
    if (!is_in_extent || node->family == PLAT__SOLID_BOXES) {
        plat__index(world, node, (plat__family)node->family);
        return;
    }
    plat__leave_bucket(world, node);
    plat__enter_bucket(world, node);
}

/* After a node has moved from this corner. Most moves stay in their cell. */
PLAT__SMALL void plat__reindex(plat_world *world, plat__node *node, plat__point from) {
    const plat__point to = node->box.min;
    const uint32_t changed_bits = ((uint32_t)from.x ^ (uint32_t)to.x) | ((uint32_t)from.y ^ (uint32_t)to.y);
    const bool left_cell = changed_bits >> plat__cell_bits(node->tier);
    if (left_cell) plat__refile(world, node);
}

PLAT__SMALL void plat__shift_node(plat_world *world, plat__node *node, plat__point by) {
    const plat__point from = node->box.min;
    node->box = plat__shifted(node->box, by);
    plat__reindex(world, node, from);
}

/* ==== [pieces] =======================================================================================================
 * Everything after this section sees the level as pieces, and a piece as its edges. */

/* A shape, a body, a tile, or one segment of a polygon or polyline. It is made when it is wanted, and never kept. */
typedef struct plat__piece {
    plat__box box;
    const plat__object *owner;
    const plat__surface *surface;
    const plat__tile_kind *kind;   /* of a tile */
    const plat__segment *segments; /* of an outline; NULL for boxes, circles and preset tiles */
    uint32_t cell;
    uint8_t form, flip;
    bool two_sided;
} plat__piece;

PLAT__SMALL bool plat__is_one_way(const plat__surface *surface) {
    return surface->kind == PLAT_ONE_WAY || surface->kind == PLAT_LADDER;
}

/* The way that a one-way's blocking side faces. */
PLAT__SMALL plat__point plat__front_of(const plat__surface *surface) {
    static const plat__point fronts[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}; /* by plat_side */
    return fronts[surface->kind == PLAT_ONE_WAY ? surface->side : 0];
}

PLAT__SMALL bool plat__is_frontward(const plat__surface *surface, plat__point outward) {
    return plat__dot(outward, plat__front_of(surface)) > 0;
}

/* Whether a one-way is a floor to this body. */
PLAT__SMALL bool plat__faces_feet(const plat__surface *surface, const plat__body *body) {
    return plat__same(plat__front_of(surface), plat__up(body));
}

PLAT__SMALL bool plat__blocks(const plat__surface *surface) {
    return surface->kind == PLAT_SOLID || plat__is_one_way(surface);
}

/* A polygon or polyline whose segments are pieces of their own. It is visited only to ask what lies inside it. */
PLAT__SMALL bool plat__is_whole_outline(const plat__piece *piece) {
    return piece->segments && !piece->cell && piece->form != PLAT__SEGMENT && piece->surface->kind != PLAT_SENSOR;
}

/* Whether an edge of a one-way is among those that block. */
PLAT__SMALL bool plat__has_front(const plat__piece *piece, plat__edge edge) {
    return piece->two_sided || plat__is_frontward(piece->surface, plat__outward(edge));
}

/* Of a piece that is no body. */
PLAT__SMALL const plat__medium *plat__medium_of(const plat__piece *piece) {
    return piece->kind ? &piece->kind->medium : &((const plat__shape *)piece->owner)->own.medium;
}

PLAT__SMALL plat__touch plat__touch_piece(const plat_world *world, const plat__piece *piece) {
    const plat__touch touch = {plat__ref_of(world, piece->owner), piece->cell};
    return touch;
}

PLAT__SMALL plat__piece plat__piece_of(const plat_world *world, const plat__node *node) {
    const plat__segment *segment = node->form == PLAT__SEGMENT ? (const plat__segment *)node : NULL;
    const void *record = node; /* unless it is a segment, it starts an object, and is aligned as one */
    const plat__object *owner = segment ? plat__object_at(world, segment->owner) : (const plat__object *)record;
    const bool two_sided = owner->node.form == PLAT__POLYLINE;
    plat__piece piece = {node->box, owner, &owner->surface, NULL, segment, 0, node->form, 0, two_sided};
    const bool is_outline = node->form == PLAT__POLYGON || node->form == PLAT__POLYLINE;
    if (is_outline) piece.segments = plat__segment_at(world, ((const plat__shape *)owner)->segments);
    return piece;
}

/* ---- tiles ---- */

/* Steps from a layer's side to the line before this cell, to nearest, so that a cell size off the grid never drifts. */
PLAT__SMALL int32_t plat__line_before(int32_t index, int64_t cell_size) {
    return (int32_t)((uint64_t)(index * cell_size + PLAT__FINE / 2) / PLAT__FINE);
}

/* The inverse: the last cell whose line is not past this offset, or the nearest cell. A line is not past it while
 * index cell_size + 1/2 < offset + 1. */
PLAT__SMALL int32_t plat__cell_at(int64_t offset, int64_t cell_size, int32_t count) {
    if (offset <= 0) return 0;
    return (int32_t)plat__at_most((plat__to_fine(offset) + PLAT__FINE / 2 - 1) / cell_size, count - 1);
}

PLAT__SMALL plat__point plat__cell_of(const plat__shape *layer, plat__point p) {
    const plat__point origin = layer->object.node.box.min;
    return plat__xy(plat__cell_at((int64_t)p.x - origin.x, layer->own.cell_size.x, layer->columns),
                    plat__cell_at((int64_t)p.y - origin.y, layer->own.cell_size.y, layer->rows));
}

PLAT__SMALL plat__point plat__cell_corner(const plat__shape *layer, int32_t column, int32_t row) {
    const plat__point offset = {plat__line_before(column, layer->own.cell_size.x),
                                plat__line_before(row, layer->own.cell_size.y)};
    return plat__add(layer->object.node.box.min, offset);
}

PLAT__SMALL plat__box plat__cell_box(const plat__shape *layer, int32_t column, int32_t row) {
    const plat__box box = {plat__cell_corner(layer, column, row), plat__cell_corner(layer, column + 1, row + 1)};
    return box;
}

PLAT__SMALL bool plat__has_cell(const plat__shape *layer, int32_t column, int32_t row) {
    return column >= 0 && column < layer->columns && row >= 0 && row < layer->rows;
}

/* Whether a kind of tile fills its cell. */
PLAT__SMALL bool plat__is_block(const plat__tile_kind *kind) {
    return !kind->segments && kind->shape == PLAT_TILE_BLOCK;
}

PLAT__SMALL plat__piece plat__tile_piece(const plat_world *world, const plat__shape *layer, int32_t column, int32_t row,
                                         uint16_t tile) {
    const plat__tile_kind *kind = plat__kind_of(world, layer, tile);
    plat__piece piece;
    piece.box = plat__cell_box(layer, column, row);
    piece.owner = &layer->object;
    piece.surface = &kind->surface;
    piece.kind = kind;
    piece.segments = kind->segments ? plat__segment_at(world, kind->segments) : NULL;
    piece.cell = plat__cell_code(column, row);
    piece.form = plat__is_block(kind) ? PLAT__BOX : PLAT__POLYGON;
    if (kind->polyline) piece.form = PLAT__POLYLINE;
    piece.flip = (uint8_t)(tile >> PLAT__KIND_BITS);
    piece.two_sided = kind->polyline;
    return piece;
}

/* Ladder tiles in a column are one ladder, with one top. */
PLAT__APART bool plat__has_top(const plat_world *world, const plat__piece *piece) {
    if (!piece->cell || piece->surface->kind != PLAT_LADDER) return true;
    const plat__shape *layer = (const plat__shape *)piece->owner;
    const plat_cell cell = plat__cell_out(piece->cell);
    if (!cell.row) return true;
    const uint16_t above = plat__tile_row(world, layer, cell.row - 1)[cell.column];
    return !above || plat__kind_of(world, layer, above)->surface.kind != PLAT_LADDER;
}

/* ---- the edges of a piece ---- */

enum { PLAT__CIRCLE_SIDES = 32 };

/* The corners of each plat_tile_shape, in halves of a cell. A triangle repeats its last one. */
static const uint8_t plat__tile_corners[][4][2] = {
    {{0, 0}, {2, 0}, {2, 2}, {0, 2}}, /* block */
    {{0, 1}, {2, 1}, {2, 2}, {0, 2}}, /* half */
    {{0, 2}, {2, 0}, {2, 2}, {2, 2}}, /* slope */
    {{0, 2}, {2, 1}, {2, 2}, {2, 2}}, /* gentle, low */
    {{0, 1}, {2, 0}, {2, 2}, {0, 2}}, /* gentle, high */
    {{0, 2}, {1, 0}, {2, 0}, {2, 2}}, /* steep, in two */
    {{1, 2}, {2, 0}, {2, 2}, {2, 2}},
};
PLAT__STATIC_ASSERT(each_tile_shape_has_corners, PLAT__COUNT_OF(plat__tile_corners) == PLAT_TILE_STEEP_HIGH + 1);

/* A point in a square of this side, flipped within it. */
PLAT__SMALL plat__point plat__flipped(plat__point p, unsigned flip, int32_t side) {
    if (flip & PLAT__FLIP_DIAGONAL) p = plat__xy(p.y, p.x);
    if (flip & PLAT__FLIP_X) p.x = side - p.x;
    if (flip & PLAT__FLIP_Y) p.y = side - p.y;
    return p;
}

/* The same as one flip and then another. A diagonal flip that comes second swaps the axes of the first. */
PLAT__SMALL unsigned plat__both_flips(unsigned first, unsigned second) {
    const bool flips_one_axis = !(first & PLAT__FLIP_X) != !(first & PLAT__FLIP_Y);
    if (second & PLAT__FLIP_DIAGONAL && flips_one_axis) first ^= PLAT__FLIP_X | PLAT__FLIP_Y;
    return first ^ second;
}

PLAT__SMALL bool plat__is_mirrored(const plat__piece *tile) { return (tile->flip ^ tile->kind->flip) & PLAT__FLIP_X; }

/* To steps, from a point in ratios of the cell. Halves round toward the side that they are measured from. For x
 * that is the nearer one, so that a mirrored tile rounds alike. */
PLAT__HOT plat__point plat__in_cell(const plat__piece *tile, plat__point p) {
    const int32_t whole = (int32_t)PLAT__ONE;
    const plat__point size = plat__size(tile->box);
    p = plat__flipped(p, plat__both_flips(tile->kind->flip, tile->flip), whole);
    const bool from_right = p.x > whole / 2 || (p.x == whole / 2 && plat__is_mirrored(tile));
    const int64_t across = plat__divide_bits((int64_t)size.x * (from_right ? whole - p.x : p.x), PLAT__RATIO_BITS);
    const int64_t y = tile->box.min.y + plat__divide_bits((int64_t)size.y * p.y, PLAT__RATIO_BITS);
    return plat__xy(from_right ? tile->box.max.x - across : tile->box.min.x + across, y);
}

/* An odd number of flips turns an outline inside out. */
PLAT__SMALL bool plat__winds_backward(const plat__piece *tile) {
    const unsigned flips = tile->flip ^ tile->kind->flip;
    return (flips ^ flips >> 1 ^ flips >> 2) & 1;
}

PLAT__APART plat__edge plat__edge_in_cell(const plat__piece *tile, plat__edge edge) {
    const plat__edge placed = {plat__in_cell(tile, edge.a), plat__in_cell(tile, edge.b)};
    return plat__winds_backward(tile) ? plat__reversed(placed) : placed;
}

/* A corner of the polygon round a circle, rounded outward. Its top, bottom and sides are flat, so its corners are at
 * odd multiples of the angle t = 180 / 32 degrees, and 1 / cos t radii from the centre. */
PLAT__APART plat__point plat__circle_corner(plat__box box, int32_t index) {
    enum { per_quarter = PLAT__CIRCLE_SIDES / 4 };
    static const int32_t reach[per_quarter] = {/* cos((2 i + 1) t) / cos t, as ratios */
                                               16777216, 16132477, 14867776, 13031715,
                                               10694852, 7946992,  4893734,  1652412};
    const int64_t radius = plat__radius(box);
    const int32_t i = index % per_quarter;
    plat__point p = plat__xy(plat__divide_up(radius * reach[i], PLAT__ONE),
                             plat__divide_up(radius * reach[per_quarter - 1 - i], PLAT__ONE));
    for (int32_t quarters = index / per_quarter % 4; quarters; quarters--) p = plat__xy(-p.y, p.x);
    return plat__add(plat__center(box), p);
}

/* A walk round a piece. It is given the edges a few at a time. */
enum { PLAT__EDGES_AT_ONCE = 4 };

typedef struct plat__tour {
    int32_t next; /* 0 at first; then the next side of a circle, or the next segment; -1 at the end */
    int32_t count, taken;
    plat__edge edges[PLAT__EDGES_AT_ONCE];
} plat__tour;

PLAT__SMALL void plat__add_to_tour(plat__tour *tour, plat__edge edge) {
    tour->edges[tour->count] = edge;
    if (!plat__is_point(edge)) tour->count++;
}

static void plat__tour_preset_tile(const plat__piece *tile, plat__tour *tour) {
    plat__point corners[4];
    for (int i = 0; i < 4; i++) {
        const uint8_t *halves = plat__tile_corners[tile->kind->shape][i];
        corners[i] = plat__in_cell(tile, plat__times(plat__xy(halves[0], halves[1]), PLAT__ONE / 2));
    }
    for (int i = 0; i < 4; i++) {
        const plat__edge edge = {corners[i], corners[(i + 1) % 4]};
        plat__add_to_tour(tour, plat__winds_backward(tile) ? plat__reversed(edge) : edge);
    }
    tour->next = -1;
}

static void plat__tour_box(plat__box box, plat__tour *tour) {
    const plat__point corners[4] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++) plat__add_to_tour(tour, plat__edge_of(corners[i], corners[(i + 1) % 4]));
    tour->next = -1;
}

static void plat__tour_circle(plat__box box, plat__tour *tour) {
    while (tour->next >= 0 && tour->count < PLAT__EDGES_AT_ONCE) {
        const int32_t side = tour->next;
        plat__add_to_tour(tour, plat__edge_of(plat__circle_corner(box, side), plat__circle_corner(box, side + 1)));
        tour->next = side + 1 < PLAT__CIRCLE_SIDES ? side + 1 : -1;
    }
}

static void plat__tour_segments(const plat_world *world, const plat__piece *piece, plat__tour *tour) {
    while (tour->next >= 0 && tour->count < PLAT__EDGES_AT_ONCE) {
        const plat__segment *segment = tour->next ? plat__segment_at(world, tour->next) : piece->segments;
        const bool is_last = !segment->next || piece->form == PLAT__SEGMENT;
        plat__add_to_tour(tour, piece->kind ? plat__edge_in_cell(piece, segment->edge) : segment->edge);
        tour->next = is_last ? -1 : segment->next;
    }
}

/* Returns whether there are any more. */
PLAT__APART bool plat__tour_on(const plat_world *world, const plat__piece *piece, plat__tour *tour) {
    tour->count = 0;
    tour->taken = 0;
    if (piece->segments) plat__tour_segments(world, piece, tour);
    else if (piece->form == PLAT__CIRCLE) plat__tour_circle(piece->box, tour);
    else if (piece->form == PLAT__BOX) plat__tour_box(piece->box, tour);
    else plat__tour_preset_tile(piece, tour);
    return tour->count > 0;
}

PLAT__SMALL bool plat__next_edge(const plat_world *world, const plat__piece *piece, plat__tour *tour,
                                 plat__edge *edge) {
    const bool needs_more = tour->taken == tour->count;
    if (needs_more && (tour->next < 0 || !plat__tour_on(world, piece, tour))) return false;
    *edge = tour->edges[tour->taken];
    tour->taken++;
    return true;
}

/* Runs the statement after it with each of a piece's edges in the variable `edge`. */
#define PLAT__FOR_EDGES(world, piece, edge)                                                                            \
    for (plat__tour plat__round = {0, 0, 0, {{{0, 0}, {0, 0}}}}; plat__next_edge(world, piece, &plat__round, &(edge));)

/* ==== [search] =======================================================================================================
 * Visits the pieces near a box. The order of the visits is arbitrary, so no result may depend on it, but for which
 * overlaps find no room once their pool is full, which is an error. */

/* Where to look: a bit for each family, and one for the tiles of the layers in those families. */
enum {
    PLAT__IN_TILES = 1 << PLAT__FAMILIES,
    PLAT__IN_STILL = 1 << PLAT__STILL | PLAT__IN_TILES,
    PLAT__IN_MOVING = 1 << PLAT__MOVING | PLAT__IN_TILES,
    PLAT__IN_LEVEL = PLAT__IN_STILL | PLAT__IN_MOVING,
    PLAT__IN_STILL_SENSORS = 1 << PLAT__STILL_SENSORS | PLAT__IN_TILES,
    PLAT__IN_MOVING_SENSORS = 1 << PLAT__MOVING_SENSORS | PLAT__IN_TILES,
    PLAT__IN_SENSORS = PLAT__IN_STILL_SENSORS | PLAT__IN_MOVING_SENSORS,
    PLAT__IN_OUTLINES = 1 << PLAT__OUTLINES,
    PLAT__IN_SOLID_BOXES = 1 << PLAT__SOLID_BOXES,
    PLAT__IN_OTHER_BODIES = 1 << PLAT__OTHER_BODIES,
    PLAT__IN_BODIES = PLAT__IN_SOLID_BOXES | PLAT__IN_OTHER_BODIES
};

/* Not an enum, since C++20 deprecates joining the bits of two. */
#define PLAT__BLOCKERS (PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS | PLAT_FIND_LADDERS)

typedef void plat__visitor(void *context, const plat__piece *piece);

typedef struct plat__search {
    const plat_world *world;
    unsigned places, kinds; /* PLAT__IN_ and PLAT_FIND_ bits */
    uint32_t mask;          /* for shapes and tiles; a visitor judges bodies itself */
    plat__visitor *visit;
    void *context;
} plat__search;

PLAT__SMALL bool plat__is_sought(const plat__search *search, const plat__surface *surface) {
    const bool right_kind = search->kinds >> surface->kind & 1;
    return right_kind && (surface->layers & search->mask || surface->kind == PLAT__BODY_KIND);
}

PLAT__APART void plat__visit_tile(const plat__search *search, const plat__shape *layer, int32_t column, int32_t row,
                                  uint16_t tile) {
    const plat__piece piece = plat__tile_piece(search->world, layer, column, row, tile);
    search->visit(search->context, &piece);
}

PLAT__SMALL void plat__offer_tile(const plat__search *search, const plat__shape *layer, int32_t column, int32_t row,
                                  uint16_t tile) {
    if (plat__is_sought(search, &plat__kind_of(search->world, layer, tile)->surface))
        plat__visit_tile(search, layer, column, row, tile);
}

PLAT__SMALL bool plat__searches_layer(const plat__search *search, const plat__shape *layer, plat__box area) {
    const unsigned still = 1u << PLAT__STILL | 1u << PLAT__STILL_SENSORS;
    const unsigned moving = 1u << PLAT__MOVING | 1u << PLAT__MOVING_SENSORS;
    const bool right_family = search->places & (plat__is_mover(layer) ? moving : still);
    return search->kinds & layer->kind_bits && right_family && plat__touches(layer->object.node.box, area);
}

static void plat__search_layer(const plat__search *search, const plat__shape *layer, const plat__box *area) {
    const plat__point first = plat__cell_of(layer, plat__sub(area->min, plat__xy(1, 1))); /* it may only touch */
    const plat__point last = plat__cell_of(layer, area->max);
    const uint16_t *tiles = plat__tile_row(search->world, layer, first.y);
    for (int32_t row = first.y; row <= last.y; row++) {
        for (int32_t column = first.x; column <= last.x; column++) {
            if (tiles[column]) plat__offer_tile(search, layer, column, row, tiles[column]);
        }
        tiles += layer->columns;
    }
}

PLAT__SMALL void plat__offer_node(const plat__search *search, const plat__node *node) {
    const plat__piece piece = plat__piece_of(search->world, node);
    if (plat__is_sought(search, piece.surface)) search->visit(search->context, &piece);
}

PLAT__APART void plat__search_loose(const plat__search *search, plat__ref ref, const plat__box *area) {
    for (; ref; ref = plat__node_at(search->world, ref)->next) {
        const plat__node *node = plat__node_at(search->world, ref);
        if (plat__touches(node->box, *area)) plat__offer_node(search, node);
    }
}

static void plat__search_tier(const plat__search *search, int family, int tier, const plat__box *area) {
    const plat_world *world = search->world;

    /* A node is filed by its least corner, so it can reach into the area from as far off as it is large. */
    const plat__point largest = world->state.grids[family].largest[tier];
    const uint32_t left = plat__grid_cell(plat__max(area->min.x, largest.x - PLAT__LIMIT) - largest.x, tier);
    const uint32_t top = plat__grid_cell(plat__max(area->min.y, largest.y - PLAT__LIMIT) - largest.y, tier);
    uint32_t right = plat__grid_cell(area->max.x, tier);
    uint32_t bottom = plat__grid_cell(area->max.y, tier);

    /* If the area has more cells than the table has buckets, one row as long as the table covers it. */
    const plat__ref *table = plat__bucket(world, 0);
    const uint32_t buckets = 1u << world->bucket_bits;
    const bool whole_table = (uint64_t)(right - left + 1) * (bottom - top + 1) > buckets;
    if (whole_table) {
        right = left + buckets - 1;
        bottom = top;
    }

    for (uint32_t y = top; y <= bottom; y++) {
        const uint32_t row = plat__row_bucket(world, family, tier, y);
        for (uint32_t x = left; x <= right; x++) {
            for (plat__ref ref = table[(row + x) & (buckets - 1)]; ref;) {
                const plat__node *node = plat__node_at(world, ref);
                ref = node->next;
                if (!plat__near_touches(node->box, *area) || node->family != family || node->tier != tier) continue;
                const bool in_this_cell =
                    plat__grid_cell(node->box.min.x, tier) == x && plat__grid_cell(node->box.min.y, tier) == y;
                if (!in_this_cell && !whole_table) continue; /* cells share buckets */
                plat__offer_node(search, node);
            }
        }
    }
}

/* The number of the lowest bit that is set. `bits & (bits - 1)` clears that bit. The factor is a de Bruijn sequence:
 * its top five bits are different after each of the 32 shifts. */
PLAT__SMALL int plat__lowest_bit(uint32_t bits) {
    static const uint8_t shifts[32] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                                       31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};
    return shifts[(uint32_t)((bits & (0u - bits)) * 0x077cb531u) >> 27];
}

PLAT__APART void plat__search_families(const plat__search *search, const plat__box *area) {
    const plat__state *state = &search->world->state;
    for (uint32_t families = search->places & state->families; families; families &= families - 1) {
        const int family = plat__lowest_bit(families);
        const plat__grid *grid = &state->grids[family];
        if (grid->loose) plat__search_loose(search, grid->loose, area);
        if (!plat__touches(grid->extent, *area)) continue;
        for (uint32_t tiers = grid->tiers; tiers; tiers &= tiers - 1)
            plat__search_tier(search, family, plat__lowest_bit(tiers), area);
    }
}

/* Going through a few layers is quicker than asking the index. */
PLAT__SMALL bool plat__has_many_layers(const plat_world *world) { return world->state.grids[PLAT__LAYERS].count > 8; }

typedef struct plat__layer_search {
    const plat__search *search;
    const plat__box *area;
} plat__layer_search;

static void plat__search_found_layer(void *context, const plat__piece *piece) {
    const plat__layer_search *in = (const plat__layer_search *)context;
    const plat__shape *layer = (const plat__shape *)piece->owner;
    if (plat__searches_layer(in->search, layer, *in->area)) plat__search_layer(in->search, layer, in->area);
}

PLAT__APART void plat__search_many_layers(const plat__search *search, const plat__box *area) {
    plat__layer_search in = {search, area};
    const plat__search layers = {search->world, 1u << PLAT__LAYERS,       PLAT_FIND_SOLIDS,
                                 UINT32_MAX,    plat__search_found_layer, &in};
    plat__search_families(&layers, area);
}

PLAT__APART void plat__search_places(const plat__search *search, const plat__box *area) {
    const plat_world *world = search->world;
    if (search->places & PLAT__IN_TILES && plat__has_many_layers(world)) {
        plat__search_many_layers(search, area);
    } else if (search->places & PLAT__IN_TILES) {
        for (plat__ref ref = world->state.layers; ref; ref = plat__shape_at(world, ref)->next_layer) {
            const plat__shape *layer = plat__shape_at(world, ref);
            if (plat__searches_layer(search, layer, *area)) plat__search_layer(search, layer, area);
        }
    }
    if (search->places & world->state.families) plat__search_families(search, area);
}

/* Visits, once each, the pieces whose bounds touch the area. */
PLAT__SMALL void plat__search_area(const plat__search *search, plat__box area) { plat__search_places(search, &area); }

PLAT__APART plat__box plat__part_way(plat__box box, plat__point delta, int64_t part, int64_t whole) {
    return plat__shifted(box, plat__xy(delta.x * part / whole, delta.y * part / whole));
}

/* Searches along a straight path a stretch at a time, until it has passed *until. A piece may be visited again. */
PLAT__APART void plat__search_path(const plat__search *search, plat__box box, plat__point delta,
                                   const plat__moment *until) {
    enum { tiles_per_stretch = 8, most_stretches = 4096 };
    const int32_t stretch = plat__max(tiles_per_stretch * search->world->tile, plat__span(plat__size(box)));
    PLAT_ASSERT(stretch > 0);
    const int64_t stretches = plat__at_most(plat__span(delta) / stretch + 1, most_stretches);
    for (int64_t i = 0; i < stretches; i++) {
        if (plat__compare_moments(plat__moment_of(i, stretches), *until) > 0) return;
        const plat__box from = plat__part_way(box, delta, i, stretches);
        const plat__box to = plat__part_way(box, delta, i + 1, stretches);
        plat__search_area(search, plat__grown(plat__hull(from, to), 1));
    }
}

/* ==== [warnings] =====================================================================================================
 * How a body knows what moves near it, with no search. In each tick, every mover and solid box warns the bodies within
 * a tile of it, by name if it can. So a body has nothing else of those families within a tile, and can go half of that
 * before it need look. This only saves time. */

enum { PLAT__TRAFFIC = 1 << PLAT__MOVING | 1 << PLAT__MOVING_SENSORS | PLAT__IN_BODIES };

/* Whether any body has a use for warnings, or needs to know how far the others go. */
PLAT__SMALL bool plat__has_traffic(const plat_world *world) {
    const plat__state *state = &world->state;
    return (PLAT__WITH_MOVERS ? state->movers : 0) | (PLAT__WITH_SOLID_BODIES ? state->solid_boxes : 0) |
           state->reporters;
}

/* They lie at the end of the pool that groups and heaps use from its start. */
PLAT__SMALL plat__ref *plat__warners_of(const plat_world *world, const plat__body *body) {
    const int32_t from_end = (plat__slot_of(body->object.id) + 1) * PLAT__WARNERS_PER_BODY;
    return (plat__ref *)plat__record(world, PLAT__CROWD, plat__pool_of(world, PLAT__CROWD)->capacity) - from_end;
}

/* Warns a body of something in these families, without saying what. */
PLAT__SMALL void plat__warn(plat__body *body, unsigned families) {
    body->cache.warnings |= (uint8_t)families;
    body->cache.unnamed |= (uint8_t)families;
}

/* Warns a body of one node. This is done at the start of a tick, and only once for each. */
PLAT__SMALL void plat__warn_by_name(const plat_world *world, plat__body *body, const plat__node *node) {
    if (body->cache.warner_count == PLAT__WARNERS_PER_BODY) {
        plat__warn(body, 1u << node->family);
        return;
    }
    plat__warners_of(world, body)[body->cache.warner_count] = plat__ref_of(world, node);
    body->cache.warner_count++;
    body->cache.warnings |= (uint8_t)(1u << node->family);
}

/* At the end of a tick. */
PLAT__SMALL void plat__forget_warnings(plat__body *body) {
    body->cache.warnings = 0;
    body->cache.unnamed = 0;
    body->cache.warner_count = 0;
}

/* A body has gone further than warnings reach, or has jumped. It must look for all that moves, and for sensors. */
PLAT__SMALL void plat__lose_bearings(plat__body *body) {
    plat__warn(body, PLAT__TRAFFIC);
    body->cache.is_calm = false;
}

/* The families for which a body cannot trust its warnings. A ball may move twice in a tick, and a solid box meets
 * bodies that warn no one. */
PLAT__SMALL unsigned plat__traffic_unheard_by(const plat__body *body) {
    if (!PLAT__SHORTCUTS || (plat__is_ball(body) && !plat__is_asleep(body))) return PLAT__TRAFFIC;
    return plat__is_solid_box(body) ? (unsigned)PLAT__IN_BODIES : 0u;
}

/* The families that may have something near a body. */
PLAT__SMALL unsigned plat__traffic_round(const plat__body *body) {
    return body->cache.warnings | plat__traffic_unheard_by(body);
}

/* The families of which all that is near a body is among its warners. */
PLAT__SMALL unsigned plat__traffic_named(const plat__body *body) {
    return PLAT__TRAFFIC & ~(body->cache.unnamed | plat__traffic_unheard_by(body));
}

/* A body keeps its bearings through a short ride on the movers, and then a short move of its own. */
PLAT__SMALL int32_t plat__short_ride(const plat_world *world) { return world->tile / 8; }

PLAT__SMALL bool plat__is_short_move(const plat_world *world, plat__point delta) {
    return plat__is_within(delta, world->tile >> 1);
}

/* A body has been moved, and not by its own turn. */
PLAT__SMALL void plat__note_ride(const plat_world *world, plat__body *body) {
    body->cache.is_calm = false;
    if (!world->ticking || !plat__is_within(plat__moved(world, &body->object), plat__short_ride(world)))
        plat__lose_bearings(body);
}

static const plat__box plat__nowhere = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}}; /* holds and touches nothing */

/* What is within a tile of each place where a body has stopped in this tick, and so could have been warned. */
PLAT__SMALL plat__box plat__warned_area(const plat_world *world, const plat__body *body) {
    if (!world->ticking) return plat__nowhere;
    const int32_t strayed = plat__span(plat__moved(world, &body->object)) + plat__short_ride(world) + world->lip;
    return plat__grown(plat__bounds(body), plat__max(world->tile - strayed, 0));
}

/* How far to look round an area on a body's path, for the movers that have passed through it in this tick. One that has
 * leapt gives no name when it warns, so a body that has had no such warning, and has stayed near, need not ask them. */
PLAT__APART int32_t plat__search_margin(const plat_world *world, const plat__body *body, plat__box area) {
    const bool may_have_met_leaper = body->cache.unnamed & (1u << PLAT__MOVING | 1u << PLAT__MOVING_SENSORS);
    const bool has_stayed_near = plat__is_within(plat__moved(world, &body->object), world->tile - world->lip);
    int32_t margin = world->fastest;
    if (!may_have_met_leaper && has_stayed_near && PLAT__SHORTCUTS) return margin;
    for (plat__ref ref = world->leapers; ref; ref = plat__shape_at(world, ref)->next_leaper) {
        const plat__object *mover = plat__object_at(world, ref);
        if (plat__touches(area, plat__area_passed(world, mover)))
            margin = plat__max(margin, plat__stride_of(world, mover));
    }
    return margin;
}

/* plat__search_area, but the `named` families are taken from a body's warners, and not from the index. */
PLAT__HOT void plat__search_named(plat__search *search, const plat__body *body, unsigned named, const plat__box *area) {
    const plat_world *world = search->world;
    named &= search->places;
    search->places &= ~named;
    for (int i = 0; i < body->cache.warner_count; i++) {
        const plat__node *node = plat__node_at(world, plat__warners_of(world, body)[i]);
        if (named >> node->family & 1 && plat__near_touches(node->box, *area)) plat__offer_node(search, node);
    }
    const unsigned with_tiles = (PLAT__IN_LEVEL | PLAT__IN_SENSORS) & ~PLAT__IN_TILES;
    if (search->places & with_tiles) plat__search_places(search, area);
    else if (search->places & world->state.families) plat__search_families(search, area);
}

/* For an area near a body that is in the world, and is not in the middle of a move. */
PLAT__APART void plat__search_round(plat__search *search, const plat__body *body, plat__box area) {
    const bool is_warned = plat__holds(plat__warned_area(search->world, body), area);
    plat__search_named(search, body, is_warned ? plat__traffic_named(body) : 0, &area);
}

/* ==== [pending] ======================================================================================================
 * Most bodies need nothing more in a tick once they have had their turns. The rest are marked as pending, so that the
 * end of the tick goes through those alone. */

PLAT__SMALL int32_t plat__words_for(int32_t bits) { return (bits + 31) / 32; }
PLAT__SMALL uint32_t *plat__pending_bits(const plat_world *world) {
    return (uint32_t *)plat__record(world, PLAT__PENDING, 0);
}

PLAT__SMALL void plat__mark_pending(const plat_world *world, const plat__body *body) {
    const uint32_t slot = (uint32_t)plat__slot_of(body->object.id);
    plat__pending_bits(world)[slot / 32] |= 1u << slot % 32;
}

/* The first that is pending from the slot *next on, or NULL. *next becomes the slot after it. */
PLAT__SMALL plat__body *plat__next_pending(const plat_world *world, uint32_t *next) {
    for (uint32_t from = *next; from < (uint32_t)world->state.pools[PLAT__BODIES].used; from = (from | 31) + 1) {
        const uint32_t bits = plat__pending_bits(world)[from / 32] >> from % 32;
        if (!bits) continue;
        const uint32_t slot = from + (uint32_t)plat__lowest_bit(bits);
        *next = slot + 1;
        return (plat__body *)plat__record(world, PLAT__BODIES, 0) + slot;
    }
    return NULL;
}

/* ==== [shapes] =======================================================================================================
 * Keeping shapes in the index and the pools. Whoever changes one here then tells the bodies, in [changes]. */

PLAT__SMALL bool plat__is_sensor(const plat__shape *shape) { return shape->object.surface.kind == PLAT_SENSOR; }
PLAT__SMALL bool plat__is_layer(const plat__object *object) { return object->node.form == PLAT__LAYER; }
PLAT__SMALL plat__family plat__solid_family(const plat__shape *shape) {
    return plat__is_mover(shape) ? PLAT__MOVING : PLAT__STILL;
}

PLAT__SMALL plat__family plat__sensor_family(const plat__shape *shape) {
    return plat__is_mover(shape) ? PLAT__MOVING_SENSORS : PLAT__STILL_SENSORS;
}

/* A layer also counts in the families of its tiles, so that a family with no count is known to be empty. */
static void plat__count_layer(plat_world *world, const plat__shape *layer, int32_t by) {
    world->state.grids[plat__solid_family(layer)].count += by;
    if (layer->kind_bits & PLAT_FIND_SENSORS) world->state.grids[plat__sensor_family(layer)].count += by;
}

PLAT__SMALL bool plat__has_still_sensors(const plat_world *world) {
    return world->state.grids[PLAT__STILL_SENSORS].count;
}

PLAT__SMALL bool plat__is_medium(const plat__medium *medium) {
    return !plat__is_zero(medium->flow) || medium->buoyancy || medium->drag;
}

PLAT__SETUP void plat__index_shape(plat_world *world, plat__shape *shape) {
    plat__node *node = &shape->object.node;
    if (plat__is_layer(&shape->object)) {
        for (int32_t i = 0; i < shape->kind_count; i++)
            world->state.has_media |= plat__is_medium(&plat__kinds_of(world, shape)[i].medium);
        plat__count_layer(world, shape, 1);
        plat__index(world, node, PLAT__LAYERS);
    } else if (plat__is_sensor(shape)) {
        world->state.has_media |= plat__is_medium(&shape->own.medium);
        plat__index(world, node, plat__sensor_family(shape));
    } else {
        plat__index(world, node, shape->segments ? PLAT__OUTLINES : plat__solid_family(shape));
        for (plat__ref ref = shape->segments; ref; ref = plat__segment_at(world, ref)->next)
            plat__index(world, plat__node_at(world, ref), plat__solid_family(shape));
    }
}

/* A shape's kind, and whether it is a mover, may change only while it is out of the index. */
PLAT__SETUP void plat__unindex_shape(plat_world *world, plat__shape *shape) {
    if (plat__is_layer(&shape->object)) plat__count_layer(world, shape, -1);
    plat__unindex(world, &shape->object.node);
    for (plat__ref ref = shape->segments; ref; ref = plat__segment_at(world, ref)->next)
        plat__unindex(world, plat__node_at(world, ref));
}

PLAT__APART void plat__shift_shape(plat_world *world, plat__shape *shape, plat__point by) {
    plat__shift_node(world, &shape->object.node, by);
    plat__hinge *hinge = plat__hinge_of(world, &shape->object);
    if (hinge) hinge->pivot = plat__add(hinge->pivot, by);
    for (plat__ref ref = shape->segments; ref; ref = plat__segment_at(world, ref)->next) {
        plat__segment *segment = plat__segment_at(world, ref);
        segment->edge = plat__edge_of(plat__add(segment->edge.a, by), plat__add(segment->edge.b, by));
        plat__shift_node(world, &segment->node, by);
    }
}

PLAT__SETUP plat__segment *plat__add_segment(plat_world *world, plat__edge edge, plat__ref owner) {
    plat__segment *segment = (plat__segment *)plat__take(world, PLAT__SEGMENTS);
    segment->node.form = PLAT__SEGMENT;
    segment->node.box = plat__box_round(edge);
    segment->edge = edge;
    segment->owner = owner;
    return segment;
}

PLAT__SETUP void plat__free_segments(plat_world *world, plat__ref ref) {
    while (ref) {
        plat__segment *segment = plat__segment_at(world, ref);
        ref = segment->next;
        plat__give_back(world, PLAT__SEGMENTS, segment);
    }
}

/* Tiles and their kinds lie in runs, so their pools close up behind a removed one. */
PLAT__SETUP void plat__cut_run(plat_world *world, plat__pool_name name, int32_t first, int32_t count) {
    plat__pool *pool = plat__pool_to_change(world, name);
    PLAT_ASSERT(first + count <= pool->used);
    const size_t bytes_after = (size_t)(pool->used - first - count) * (size_t)pool->record_size;
    PLAT_MEMMOVE(plat__record(world, name, first), plat__record(world, name, first + count), bytes_after);
    pool->used -= count;
    pool->live = pool->used;
}

static void plat__remove_layer(plat_world *world, plat__shape *layer) {
    const int32_t cells = layer->columns * layer->rows;
    for (int32_t i = 0; i < layer->kind_count; i++)
        plat__free_segments(world, plat__kinds_of(world, layer)[i].segments);
    plat__cut_run(world, PLAT__TILES, layer->first_tile, cells);
    plat__cut_run(world, PLAT__TILE_KINDS, layer->first_kind, layer->kind_count);

    plat__ref *place = &world->state.layers; /* newest first, so those before it here lie after it in the pools */
    while (plat__shape_at(world, *place) != layer) {
        plat__shape *newer = plat__shape_at(world, *place);
        newer->first_tile -= cells;
        newer->first_kind -= layer->kind_count;
        place = &newer->next_layer;
    }
    *place = layer->next_layer;
}

PLAT__SETUP void plat__remove_shape(plat_world *world, plat__shape *shape) {
    plat__unindex_shape(world, shape);
    plat__free_segments(world, shape->segments);
    plat__hinge *hinge = plat__hinge_of(world, &shape->object);
    if (hinge) {
        plat__free_segments(world, hinge->unturned);
        plat__give_back(world, PLAT__SEGMENTS, hinge);
    }
    if (plat__is_layer(&shape->object)) plat__remove_layer(world, shape);
    if (plat__is_mover(shape)) {
        if (shape->next_mover) plat__shape_at(world, shape->next_mover)->prior_mover = shape->prior_mover;
        if (shape->prior_mover) plat__shape_at(world, shape->prior_mover)->next_mover = shape->next_mover;
        else world->state.movers = shape->next_mover;
    }
    plat__give_back(world, PLAT__SHAPES, shape);
}

/* ==== [piece tests] ==================================================================================================
 * Whether a point, a circle or a box is in one piece, and where a cast first meets it. */

typedef enum plat__where { PLAT__OUTSIDE = -1, PLAT__ON_BOUNDARY, PLAT__INSIDE } plat__where;

typedef struct plat__plumbing {
    const plat__object *polygon;
    plat__point p;
    int32_t sign; /* of the y in which it looks */
    bool odd, on_boundary;
} plat__plumbing;

static void plat__count_crossing(void *context, const plat__piece *piece) {
    plat__plumbing *plumbing = (plat__plumbing *)context;
    if (piece->owner != plumbing->polygon) return;
    const plat__edge edge = piece->segments->edge;
    const plat__point p = plumbing->p;
    const int64_t side = plat__side_of(edge, p);
    if (!side && plat__is_abreast(edge, p) && !plat__is_point(edge)) plumbing->on_boundary = true;
    const bool crosses_column = (edge.a.x > p.x) != (edge.b.x > p.x);
    const bool is_below = (side > 0) == plat__faces_up(edge);
    if (crosses_column && is_below == (plumbing->sign > 0)) plumbing->odd = !plumbing->odd;
}

/* A terrain has too many edges to try them all, so the index gives those in one column, up or down from the point. */
PLAT__APART plat__where plat__locate_in_terrain(const plat_world *world, const plat__piece *piece, plat__point p) {
    const bool top_is_nearer = p.y - piece->box.min.y < piece->box.max.y - p.y;
    plat__plumbing plumbing = {piece->owner, p, top_is_nearer ? -1 : 1, false, false};
    const unsigned segments = 1u << PLAT__STILL | 1u << PLAT__MOVING;
    const plat__search search = {world, segments, UINT32_MAX, UINT32_MAX, plat__count_crossing, &plumbing};
    const int32_t end = top_is_nearer ? piece->box.min.y : piece->box.max.y;
    plat__search_area(&search, plat__box_of(p, plat__xy(p.x, piece->form == PLAT__POLYGON ? end : p.y)));
    if (plumbing.on_boundary) return PLAT__ON_BOUNDARY;
    return plumbing.odd && piece->form == PLAT__POLYGON ? PLAT__INSIDE : PLAT__OUTSIDE;
}

/* A point is inside an outline that crosses its row an odd number of times to its right. */
PLAT__APART plat__where plat__locate(const plat_world *world, const plat__piece *piece, plat__point p) {
    if (!plat__touches(piece->box, plat__box_at(p))) return PLAT__OUTSIDE;
    if (piece->form == PLAT__BOX) return plat__overlaps(piece->box, plat__box_at(p)) ? PLAT__INSIDE : PLAT__ON_BOUNDARY;
    if (piece->form == PLAT__CIRCLE) {
        const plat__point to = plat__sub(p, plat__center(piece->box));
        const int64_t radius = plat__radius(piece->box);
        return (plat__where)plat__sign(radius * radius - plat__dot(to, to));
    }
    const bool is_terrain = plat__is_whole_outline(piece) && plat__size(piece->box).x / 32 > world->tile;
    if (is_terrain) return plat__locate_in_terrain(world, piece, p);
    bool odd = false;
    plat__edge edge;
    PLAT__FOR_EDGES (world, piece, edge) {
        const int64_t side = plat__side_of(edge, p);
        if (!side && plat__is_abreast(edge, p)) return PLAT__ON_BOUNDARY;
        const bool crosses_row = (edge.a.y > p.y) != (edge.b.y > p.y);
        const bool is_to_right = (side < 0) == (edge.b.y > edge.a.y);
        if (crosses_row && is_to_right) odd = !odd;
    }
    return odd && piece->form == PLAT__POLYGON ? PLAT__INSIDE : PLAT__OUTSIDE;
}

PLAT__SMALL bool plat__contains(const plat_world *world, const plat__piece *piece, plat__point p) {
    return plat__locate(world, piece, p) == PLAT__INSIDE;
}

/* Whether an edge shows its front to something. `side` is above 0 when that thing is in front, and 0 when it is on the
 * line, which counts as on top, or on a one-way's side. A polyline's edge is reversed if need be. A one-way has only
 * the edges that face its side. */
PLAT__SMALL bool plat__faces(const plat__piece *piece, plat__edge *edge, int64_t side, bool one_way) {
    if (!piece->two_sided && side < 0) return false;
    if (piece->two_sided) {
        const plat__point front = one_way ? plat__front_of(piece->surface) : plat__xy(0, -1);
        const bool is_behind = side < 0 || (!side && plat__dot(plat__outward(*edge), front) < 0);
        if (is_behind) *edge = plat__reversed(*edge);
    }
    return !one_way || plat__is_frontward(piece->surface, plat__outward(*edge));
}

/* The same, for something that comes this way. */
PLAT__SMALL bool plat__opposes(const plat__piece *piece, plat__edge *edge, plat__point delta, bool one_way) {
    return plat__faces(piece, edge, -plat__dot(delta, plat__outward(*edge)), one_way);
}

/* Steps from a piece to a point outside it, and the direction from the one to the other. */
PLAT__APART int64_t plat__distance_to(const plat_world *world, const plat__piece *piece, plat__point p, bool one_way,
                                      plat__point *outward) {
    *outward = plat__sub(p, plat__center(piece->box));
    if (piece->form == PLAT__CIRCLE) {
        if (one_way && !plat__is_frontward(piece->surface, *outward)) return PLAT__HUGE;
        return plat__length(outward->x, outward->y) - plat__radius(piece->box);
    }
    int64_t least = PLAT__HUGE;
    plat__edge edge;
    PLAT__FOR_EDGES (world, piece, edge) {
        if (!plat__faces(piece, &edge, plat__side_of(edge, p), one_way)) continue;
        plat__point direction;
        const int64_t distance = plat__distance_from(edge, p, &direction);
        const bool wins_tie = distance == least && plat__unit(direction).y < plat__unit(*outward).y; /* the higher */
        if (distance < least || wins_tie) {
            least = distance;
            *outward = direction;
        }
    }
    return least;
}

/* The casts below keep an impact only if it comes before *best, and return whether one did. */

PLAT__APART bool plat__keep_circle_impact(const plat__circle_cast *cast, plat__impact *best,
                                          const plat__impact *impact) {
    const bool first = plat__compare_circle_impacts(cast, impact, best) < 0;
    if (first) *best = *impact;
    return first;
}

/* A circle passes what it is moving out of, and a one-way that it is already in. */
PLAT__APART bool plat__circle_meets_piece(const plat_world *world, const plat__piece *piece,
                                          const plat__circle_cast *cast, bool one_way, plat__impact *best) {
    plat__point outward;
    if (one_way && plat__distance_to(world, piece, cast->from, true, &outward) < cast->radius - 2 * cast->slack)
        return false;
    plat__impact impact;
    if (piece->form == PLAT__CIRCLE) {
        if (!plat__circle_meets_circle(cast, plat__center(piece->box), plat__radius(piece->box), &impact)) return false;
        return (!one_way || plat__is_frontward(piece->surface, impact.outward)) && plat__keep_sooner(best, &impact);
    }
    bool met = false;
    plat__edge edge;
    PLAT__FOR_EDGES (world, piece, edge) {
        if (!plat__faces(piece, &edge, plat__side_of(edge, cast->from), one_way)) continue;
        if (plat__circle_meets_face(cast, edge, &impact)) met |= plat__keep_circle_impact(cast, best, &impact);
        for (int end = 0; end < 2; end++) {
            if (!plat__circle_meets_circle(cast, end ? edge.b : edge.a, 0, &impact)) continue;
            if (!one_way || plat__is_frontward(piece->surface, impact.outward))
                met |= plat__keep_circle_impact(cast, best, &impact);
        }
    }
    return met;
}

/* Casts the circle in a box at a piece, to find an overlap on the way or at the start. */
PLAT__APART bool plat__cast_circle(const plat_world *world, const plat__piece *piece, plat__box box, plat__point delta,
                                   plat__impact *best) {
    const plat__circle_cast cast = plat__circle_cast_of(plat__center(box), delta, plat__radius(box), 0);
    plat__point outward;
    const bool overlaps = plat__locate(world, piece, cast.from) != PLAT__OUTSIDE ||
                          plat__distance_to(world, piece, cast.from, false, &outward) < cast.radius;
    if (!overlaps) return plat__circle_meets_piece(world, piece, &cast, false, best);
    const plat__impact inside = plat__starts_inside(piece->box);
    return plat__keep_sooner(best, &inside);
}

/* Seen from the box, it is the circle that moves. */
static bool plat__cast_box_at_circle(const plat_world *world, const plat__piece *circle, plat__box box,
                                     plat__point delta, plat__impact *best) {
    plat__piece target = *circle;
    target.form = PLAT__BOX;
    target.box = box;
    plat__impact impact = plat__no_impact;
    if (!plat__cast_circle(world, &target, circle->box, plat__opposite(delta), &impact)) return false;
    impact.outward = plat__opposite(impact.outward);
    const plat__point spoke = plat__scaled(plat__unit(impact.outward), plat__radius(circle->box));
    impact.place = plat__box_at(plat__add(plat__center(circle->box), spoke));
    return plat__keep_sooner(best, &impact);
}

/* The same for a box. A circle that blocks boxes is the polygon round it; any other is a true circle. */
PLAT__APART bool plat__cast_box(const plat_world *world, const plat__piece *piece, plat__box box, plat__point delta,
                                bool one_way, plat__impact *best) {
    const bool is_true_circle = piece->form == PLAT__CIRCLE && !plat__blocks(piece->surface);
    if (is_true_circle) return plat__cast_box_at_circle(world, piece, box, delta, best);
    plat__impact impact = plat__starts_inside(piece->box);
    if (!one_way && piece->form == PLAT__BOX)
        return plat__box_meets(box, delta, piece->box, NULL, &impact) && plat__keep_sooner(best, &impact);
    if (!one_way && plat__contains(world, piece, plat__center(box))) return plat__keep_sooner(best, &impact);
    bool met = false;
    plat__edge edge;
    PLAT__FOR_EDGES (world, piece, edge) {
        if (one_way && !plat__opposes(piece, &edge, delta, true)) continue;
        if (!plat__box_meets(box, delta, plat__box_round(edge), &edge, &impact)) continue;
        if (!one_way || plat__is_frontward(piece->surface, impact.outward)) met |= plat__keep_sooner(best, &impact);
    }
    return met;
}

/* Casts a body's form from this place, with no regard for one-ways. */
static bool plat__cast_body(const plat_world *world, const plat__piece *piece, const plat__body *body, plat__box box,
                            plat__point delta, plat__impact *impact) {
    *impact = plat__no_impact;
    if (plat__is_ball(body)) return plat__cast_circle(world, piece, box, delta, impact);
    return plat__cast_box(world, piece, box, delta, false, impact);
}

/* ==== [rays] =========================================================================================================
 * The queries that go in a straight line: plat_raycast and plat_boxcast.
 *
 * A ray has no width, so it could slip down the seam between two tiles. It is therefore two rays, a hair to each side,
 * and has hit when both have. That also lets it graze a surface, as a box can. A box always hits on both sides. */

enum { PLAT__FIRST_SIDE = 1, PLAT__SECOND_SIDE = 2, PLAT__BOTH_SIDES = 3 };

typedef struct plat__query {
    const plat_world *world;
    const plat_filter *filter;
    plat__box box; /* a point, for a ray */
    plat__point delta;
    plat__impact best[2];
    plat__touch touch[2];
    plat__moment until; /* when both sides have hit */
    unsigned sides;     /* a bit for each that has met something */
} plat__query;

PLAT__SMALL void plat__begin_query(plat__query *query, const plat_world *world, const plat_filter *filter,
                                   plat__box box, plat__point delta) {
    query->world = world;
    query->filter = filter;
    query->box = box;
    query->delta = delta;
    for (int side = 0; side < 2; side++) {
        query->best[side] = plat__no_impact;
        query->touch[side] = plat__no_touch;
    }
    query->until = plat__no_impact.when;
    query->sides = 0;
}

PLAT__SMALL plat__search plat__search_filtered(const plat_world *world, const plat_filter *filter, plat__visitor *visit,
                                               void *context) {
    plat__search search = {world, PLAT__IN_LEVEL | PLAT__IN_OUTLINES, filter->find, filter->mask, visit, context};
    if (filter->find & PLAT_FIND_SENSORS) search.places |= PLAT__IN_SENSORS;
    if (filter->find & PLAT_FIND_BODIES) search.places |= PLAT__IN_BODIES;
    return search;
}

PLAT__SMALL bool plat__passes(const plat_filter *filter, const plat__object *owner, const plat__surface *surface) {
    return surface->layers & filter->mask && owner->id != filter->ignore;
}

static bool plat__touch_is_first(const plat_world *world, plat__touch a, plat__touch b) {
    if (a.owner == b.owner) return a.cell < b.cell;
    return plat__id_at(world, a.owner) < plat__id_at(world, b.owner);
}

/* Below 0 if, of two faces met at one point, the ray a hair to this side comes to a first. That is the one that leans
 * toward it more, and a face's lean is cross(normal, delta) / -dot(normal, delta). No normal means a start inside. */
static int plat__compare_faces(plat__point delta, int side, plat__point a, plat__point b) {
    if (plat__is_zero(a)) return plat__is_zero(b) ? 0 : -1;
    if (plat__is_zero(b)) return 1;
    const int order = plat__compare_products(plat__cross(a, delta), -plat__dot(b, delta), plat__cross(b, delta),
                                             -plat__dot(a, delta));
    return side ? -order : order;
}

PLAT__APART void plat__note_hit(plat__query *query, const plat__piece *piece, const plat__impact *impact,
                                unsigned sides) {
    const plat__touch touch = plat__touch_piece(query->world, piece);
    query->sides |= sides;
    for (int side = 0; side < 2; side++) {
        if (!(sides >> side & 1)) continue;
        int order = plat__compare_impacts(impact, &query->best[side]);
        if (!order) order = plat__compare_faces(query->delta, side, impact->outward, query->best[side].outward);
        const bool first = order ? order < 0 : plat__touch_is_first(query->world, touch, query->touch[side]);
        if (!first) continue;
        query->best[side] = *impact;
        query->touch[side] = touch;
    }
    const bool second_is_later = plat__compare_moments(query->best[0].when, query->best[1].when) < 0;
    query->until = query->best[second_is_later ? 1 : 0].when;
}

static void plat__boxcast_piece(void *context, const plat__piece *piece) {
    plat__query *query = (plat__query *)context;
    if (!plat__passes(query->filter, piece->owner, piece->surface)) return;
    if (plat__is_whole_outline(piece) && !plat__contains(query->world, piece, plat__center(query->box))) return;
    plat__impact impact = plat__no_impact;
    const bool one_way = piece->surface->kind == PLAT_ONE_WAY;
    if (plat__cast_box(query->world, piece, query->box, query->delta, one_way, &impact))
        plat__note_hit(query, piece, &impact, PLAT__BOTH_SIDES);
}

/* The ray starts `height` in front of the edge's line and nears it by `fall`, so it is there at height / fall. */
PLAT__APART void plat__ray_edge(plat__query *ray, const plat__piece *piece, plat__edge edge) {
    if (!plat__opposes(piece, &edge, ray->delta, piece->surface->kind == PLAT_ONE_WAY)) return;
    plat__point out = plat__outward(edge);
    if (!plat__is_slanted(edge)) out = plat__xy(plat__sign(out.x), plat__sign(out.y)); /* keeps the fractions small */
    const plat__point from = ray->box.min;
    const int64_t height = plat__dot(plat__sub(from, edge.a), out);
    const int64_t fall = -plat__dot(ray->delta, out);
    if (fall <= 0 || height < 0 || height > fall) return;
    const bool starts_on_top = !height && piece->two_sided && piece->surface->kind != PLAT_ONE_WAY;
    if (starts_on_top && out.y >= 0) return;

    /* A side hits if the edge's ends lie on either side of it. */
    const int64_t a_aside = plat__cross(plat__sub(edge.a, from), ray->delta);
    const int64_t b_aside = plat__cross(plat__sub(edge.b, from), ray->delta);
    unsigned sides = 0;
    if ((a_aside > 0) != (b_aside > 0)) sides |= PLAT__FIRST_SIDE;
    if ((a_aside < 0) != (b_aside < 0)) sides |= PLAT__SECOND_SIDE;
    const plat__impact impact = {{height, fall}, out, plat__box_round(edge), false};
    if (sides) plat__note_hit(ray, piece, &impact, sides);
}

static void plat__ray_piece(void *context, const plat__piece *piece) {
    plat__query *ray = (plat__query *)context;
    if (!plat__passes(ray->filter, piece->owner, piece->surface)) return;
    const bool one_way = piece->surface->kind == PLAT_ONE_WAY;
    if (!one_way && plat__contains(ray->world, piece, ray->box.min)) {
        const plat__impact inside = plat__starts_inside(piece->box);
        plat__note_hit(ray, piece, &inside, PLAT__BOTH_SIDES);
    } else if (piece->form == PLAT__CIRCLE) {
        const plat__circle_cast cast = plat__circle_cast_of(ray->box.min, ray->delta, 0, 0);
        plat__impact impact = plat__no_impact;
        if (plat__circle_meets_piece(ray->world, piece, &cast, one_way, &impact))
            plat__note_hit(ray, piece, &impact, PLAT__BOTH_SIDES);
    } else if (piece->form == PLAT__BOX) { /* only two sides can face it */
        plat__ray_edge(ray, piece, plat__face_against(piece->box, plat__xy(ray->delta.x, 0)));
        plat__ray_edge(ray, piece, plat__face_against(piece->box, plat__xy(0, ray->delta.y)));
    } else if (!plat__is_whole_outline(piece)) {
        plat__edge edge;
        PLAT__FOR_EDGES (ray->world, piece, edge) plat__ray_edge(ray, piece, edge);
    }
}

/* ---- a ray through tiles ---- */

PLAT__APART void plat__offer_cell(const plat__search *search, const plat__shape *layer, int32_t column, int32_t row) {
    if (!plat__has_cell(layer, column, row)) return;
    const uint16_t tile = plat__tile_row(search->world, layer, row)[column];
    if (tile) plat__offer_tile(search, layer, column, row, tile);
}

/* A ray that comes into a solid block through a side, with no hit so far, hits right there. Returns whether that has
 * settled it. */
PLAT__SMALL bool plat__enter_block(plat__query *ray, const plat__shape *layer, plat__point cell, uint16_t tile,
                                   bool in_x) {
    const plat__tile_kind *kind = plat__kind_of(ray->world, layer, tile);
    const bool is_solid_block = plat__is_block(kind) && kind->surface.kind == PLAT_SOLID;
    const bool has_hit = ray->touch[0].owner || ray->touch[1].owner;
    if (!is_solid_block || has_hit) return false;
    const bool wanted =
        ray->filter->find & PLAT_FIND_SOLIDS && plat__passes(ray->filter, &layer->object, &kind->surface);
    if (!wanted) return false;

    const plat__point way = in_x ? plat__xy(plat__sign(ray->delta.x), 0) : plat__xy(0, plat__sign(ray->delta.y));
    const plat__edge face = plat__face_against(plat__cell_box(layer, cell.x, cell.y), way);
    const plat__moment when = {plat__dot(plat__sub(face.a, ray->box.min), way), plat__dot(ray->delta, way)};
    const bool ends_first = when.part > when.over;
    if (ends_first) return true;
    const plat__impact impact = {when, plat__opposite(way), plat__box_round(face), false};
    const plat__touch touch = {plat__ref_of(ray->world, layer), plat__cell_code(cell.x, cell.y)};
    for (int side = 0; side < 2; side++) {
        ray->best[side] = impact;
        ray->touch[side] = touch;
    }
    ray->until = when;
    return true;
}

/* A ray's way from cell to cell, always over the grid line that it reaches first. It reaches the next line in x at
 * gap.x / |delta.x|, and the next in y at gap.y / |delta.y|. The lead is the second less the first, times both
 * divisors, so it is a whole number. */
typedef struct plat__march {
    const uint16_t *tiles;
    int64_t lead, crossed;             /* now, and at the last line: above 0 for one in x, and 0 for a corner */
    int64_t per_column, per_row;       /* what crossing a line changes the lead by */
    int64_t at, next_column, next_row; /* its place in the tiles, and what a crossing adds to that */
    int64_t columns, rows;             /* lines that it may still cross */
} plat__march;

PLAT__SMALL bool plat__march_has_ended(const plat__march *march) { return (march->columns | march->rows) < 0; }

/* Marches until a tile, a corner or the ray's end. It picks by masks, since a branch here could not be predicted. */
PLAT__APART void plat__march_on(plat__march *march) {
    plat__march m = *march; /* a copy, which the compiler keeps in registers */
    do {
        const int64_t in_x = m.lead > 0 ? -1 : 0; /* all ones, or none */
        m.crossed = m.lead;
        m.lead += m.per_row - (in_x & (m.per_row + m.per_column));
        m.at += m.next_row + (in_x & (m.next_column - m.next_row));
        m.columns += in_x;
        m.rows += ~in_x;
    } while (!plat__march_has_ended(&m) && !m.tiles[m.at] && m.lead);
    march->lead = m.lead;
    march->crossed = m.crossed;
    march->at = m.at;
    march->columns = m.columns;
    march->rows = m.rows;
}

PLAT__SMALL void plat__march_through_corner(plat__march *march) {
    march->lead = march->per_row - march->per_column;
    march->crossed = 0;
    march->at += march->next_row + march->next_column;
    march->columns--;
    march->rows--;
}

PLAT__SMALL bool plat__can_march(const plat__query *ray, const plat__shape *layer) {
    const bool cells_are_whole_steps = (layer->own.cell_size.x | layer->own.cell_size.y) % PLAT__FINE == 0;
    const bool is_slanted = ray->delta.x && ray->delta.y;
    return cells_are_whole_steps && is_slanted && plat__overlaps(layer->object.node.box, ray->box);
}

static void plat__march_through(const plat__search *search, plat__query *ray, const plat__shape *layer) {
    const plat__box bounds = layer->object.node.box;
    const plat__point size =
        plat__xy(layer->own.cell_size.x >> PLAT__FINE_BITS, layer->own.cell_size.y >> PLAT__FINE_BITS);
    const plat__point delta = ray->delta;
    const plat__point sign = {plat__sign(delta.x), plat__sign(delta.y)};
    const plat__point from = plat__sub(ray->box.min, bounds.min);
    const plat__point past_end = plat__add(plat__add(ray->box.min, delta), sign);
    const plat__point to = plat__sub(plat__nearest_in(plat__grown(bounds, -1), past_end), bounds.min);
    const plat__point first = {from.x / size.x, from.y / size.y};
    const plat__point last = {to.x / size.x, to.y / size.y};
    const plat__point next_lines = {(first.x + plat__max(sign.x, 0)) * size.x,
                                    (first.y + plat__max(sign.y, 0)) * size.y};

    plat__march march;
    march.tiles = plat__tile_row(ray->world, layer, 0);
    march.lead = plat__cross(delta, plat__sub(next_lines, from)) * sign.x * sign.y;
    march.crossed = 0;
    march.per_column = size.x * plat__abs(delta.y);
    march.per_row = size.y * plat__abs(delta.x);
    march.at = (int64_t)first.y * layer->columns + first.x;
    march.next_column = sign.x;
    march.next_row = (int64_t)sign.y * layer->columns;
    march.columns = (int64_t)(last.x - first.x) * sign.x;
    march.rows = (int64_t)(last.y - first.y) * sign.y;

    ray->sides = 0;
    while (!plat__march_has_ended(&march) && ray->sides != PLAT__BOTH_SIDES) {
        const plat__point cell = plat__xy(last.x - march.columns * sign.x, last.y - march.rows * sign.y);
        const uint16_t tile = march.tiles[march.at];
        if (tile && march.crossed && plat__enter_block(ray, layer, cell, tile, march.crossed > 0)) return;
        if (tile) plat__offer_tile(search, layer, cell.x, cell.y, tile);
        if (march.lead) {
            plat__march_on(&march);
        } else { /* a corner, which touches two more cells */
            plat__offer_cell(search, layer, cell.x + sign.x, cell.y);
            plat__offer_cell(search, layer, cell.x, cell.y + sign.y);
            plat__march_through_corner(&march);
        }
    }
}

static void plat__cast_ray(plat__query *ray) {
    plat__search search = plat__search_filtered(ray->world, ray->filter, plat__ray_piece, ray);
    bool tiles_remain = plat__has_many_layers(ray->world);
    for (plat__ref ref = tiles_remain ? 0 : ray->world->state.layers; ref;
         ref = plat__shape_at(ray->world, ref)->next_layer) {
        const plat__shape *layer = plat__shape_at(ray->world, ref);
        if (!plat__searches_layer(&search, layer, plat__swept(ray->box, ray->delta))) continue;
        if (plat__can_march(ray, layer)) plat__march_through(&search, ray, layer);
        else tiles_remain = true;
    }
    if (!tiles_remain) search.places &= ~(unsigned)PLAT__IN_TILES;
    const bool shapes_remain = search.places & ray->world->state.families;
    if (tiles_remain || shapes_remain) plat__search_path(&search, ray->box, ray->delta, &ray->until);
}

/* ==== [sensors] ======================================================================================================
 * Each body has a list of the sensors that it is in or has passed through in this tick, and of the bodies that it
 * reports. This section keeps that list. The end of the tick turns it into enters and exits. */

typedef struct plat__sensing {
    plat_world *world;
    plat__body *body;
    plat__box from;
    plat__point delta;
    bool relative;  /* to each sensor's own move */
    bool at_end;    /* marks the overlaps that hold now */
    bool adds;      /* the overlaps that are new */
    bool may_defer; /* it has found a touch whose hit may have to wait for a bounce */

    plat__ref *added;        /* the link to all that it has added, which are in no order until it ends; or NULL */
    const plat__ref *chains; /* a hash table of the overlaps that the body had before, or NULL */
} plat__sensing;

/* ---- adding to the list ---- */

static bool plat__is_met_before(const plat__overlap *a, const plat__overlap *b) {
    if (a->note.met_at != b->note.met_at) return a->note.met_at < b->note.met_at;
    if (a->other != b->other) return a->other < b->other;
    if (a->cell != b->cell) return a->cell < b->cell;
    return a->face < b->face;
}

/* Makes one sorted list of two. */
PLAT__APART plat__ref plat__merge_overlaps(const plat_world *world, plat__ref a, plat__ref b) {
    plat__ref first = 0;
    plat__ref *end = &first;
    while (a && b) {
        plat__ref *sooner = plat__is_met_before(plat__overlap_at(world, b), plat__overlap_at(world, a)) ? &b : &a;
        *end = *sooner;
        end = &plat__overlap_at(world, *sooner)->next;
        *sooner = *end;
    }
    *end = a ? a : b;
    return first;
}

/* A merge sort. Place i holds a sorted list of 2^i overlaps, or none, and they carry as the digits of a count do. */
static plat__ref plat__sort_overlaps(const plat_world *world, plat__ref rest) {
    plat__ref places[32] = {0};
    int used = 0;
    while (rest) {
        plat__ref carry = rest;
        rest = plat__overlap_at(world, carry)->next;
        plat__overlap_at(world, carry)->next = 0;
        int place = 0;
        for (; places[place]; place++) {
            carry = plat__merge_overlaps(world, places[place], carry);
            places[place] = 0;
        }
        places[place] = carry;
        used = plat__max(used, place + 1);
    }
    plat__ref sorted = 0;
    for (int place = 0; place < used; place++) sorted = plat__merge_overlaps(world, places[place], sorted);
    return sorted;
}

/* Adds one after all that earlier searches found. NULL if there is no room. */
PLAT__APART plat__overlap *plat__add_overlap(plat__sensing *sensing, const plat__piece *piece, int64_t ratio,
                                             int face) {
    plat_world *world = sensing->world;
    const plat__pool *pool = plat__pool_of(world, PLAT__OVERLAPS);
    if (pool->live == pool->capacity) {
        world->no_overlaps.happened = true;
        return NULL;
    }
    plat__overlap *overlap = (plat__overlap *)plat__take(world, PLAT__OVERLAPS);
    overlap->body = sensing->body->object.id;
    overlap->other = piece->owner->id;
    overlap->cell = piece->cell;
    overlap->tag = piece->surface->tag;
    overlap->inside = sensing->at_end;
    overlap->note.met_at = (int32_t)ratio + 1;
    overlap->face = (uint8_t)face;

    if (!sensing->added) {
        sensing->added = &sensing->body->overlaps;
        while (*sensing->added) sensing->added = &plat__overlap_at(world, *sensing->added)->next;
    }
    overlap->next = *sensing->added;
    *sensing->added = plat__ref_of(world, overlap);
    return overlap;
}

/* At the end of a search. */
PLAT__APART void plat__close_sensing(const plat__sensing *sensing) {
    const plat_world *world = sensing->world;
    if (sensing->added) *sensing->added = plat__sort_overlaps(world, *sensing->added);
    if (!sensing->added && !sensing->chains) return;
    for (plat__ref ref = sensing->body->overlaps; ref; ref = plat__overlap_at(world, ref)->next)
        PLAT__CLEAR(plat__overlap_at(world, ref)->note);
}

/* Leaves only an exit for the overlaps, or else the touches, that a search at the body's place has not found. */
PLAT__APART void plat__mark_left(const plat_world *world, const plat__body *body, bool touches) {
    for (plat__ref ref = body->overlaps; ref; ref = plat__overlap_at(world, ref)->next) {
        plat__overlap *overlap = plat__overlap_at(world, ref);
        if ((overlap->face != 0) == touches) overlap->left = !overlap->inside;
        overlap->inside = false;
    }
}

/* ---- looking in it ---- */

enum { PLAT__FEW_OVERLAPS = 8, PLAT__CHAIN_BITS = 8 };

static bool plat__has_many_overlaps(const plat_world *world, const plat__body *body) {
    plat__ref ref = body->overlaps;
    for (int i = 0; ref && i < PLAT__FEW_OVERLAPS; i++) ref = plat__overlap_at(world, ref)->next;
    return ref != 0;
}

PLAT__SMALL size_t plat__chain_for(plat_id other, uint32_t cell) {
    return (size_t)(plat__mix(other << 32, cell) >> (64 - PLAT__CHAIN_BITS));
}

PLAT__SMALL bool plat__is_overlap_with(const plat__overlap *overlap, const plat__piece *piece) {
    const bool same_piece = overlap->other == piece->owner->id && overlap->cell == piece->cell;
    return same_piece && overlap->tag == piece->surface->tag && !overlap->left && !overlap->face;
}

/* NULL if the body is not known to be in this piece. It stops at those that a search has just added, and so is not for
 * a search with a hash table, which has other notes on them. */
static plat__overlap *plat__find_overlap(const plat_world *world, const plat__body *body, const plat__piece *piece) {
    for (plat__ref ref = body->overlaps; ref; ref = plat__overlap_at(world, ref)->next) {
        plat__overlap *overlap = plat__overlap_at(world, ref);
        if (overlap->note.met_at) break;
        if (plat__is_overlap_with(overlap, piece)) return overlap;
    }
    return NULL;
}

/* The same, by a search's hash table if it has one. */
static plat__overlap *plat__known_overlap(const plat__sensing *sensing, const plat__piece *piece) {
    const plat_world *world = sensing->world;
    if (!sensing->chains) return plat__find_overlap(world, sensing->body, piece);
    plat__ref ref = sensing->chains[plat__chain_for(piece->owner->id, piece->cell)];
    for (; ref; ref = plat__overlap_at(world, ref)->note.chained) {
        if (plat__is_overlap_with(plat__overlap_at(world, ref), piece)) return plat__overlap_at(world, ref);
    }
    return NULL;
}

/* ---- searching ---- */

/* The point of a body in this box that meets a surface with this normal. */
PLAT__APART plat__point plat__point_met(const plat__body *body, plat__box box, plat__point normal) {
    if (!plat__is_ball(body)) return plat__leading_point(box, normal);
    return plat__sub(plat__center(box), plat__scaled(normal, plat__radius(box)));
}

/* The cast was from this box, at the piece as it is now, which has come there by `moved`. */
static void plat__note_entry(plat__sensing *sensing, const plat__piece *piece, const plat__impact *impact,
                             plat__box from, plat__point moved) {
    const int64_t ratio = plat__moment_to_ratio(impact->when);
    plat__overlap *overlap = plat__add_overlap(sensing, piece, ratio, 0);
    if (!overlap) return;
    overlap->outward = plat__unit(impact->outward);
    const plat__box box = plat__shifted(from, plat__scaled(plat__sub(sensing->delta, moved), ratio));
    const plat__point point = plat__nearest_in(impact->place, plat__point_met(sensing->body, box, overlap->outward));
    overlap->point = plat__nearest_in(plat__range(), plat__sub(point, plat__scaled(moved, PLAT__ONE - ratio)));
}

#if PLAT__WITH_TURNING
static bool plat__cast_at_turning(const plat__sensing *sensing, const plat__piece *piece, plat__impact *impact);
#else
#define plat__cast_at_turning(sensing, piece, impact) false
#endif

static void plat__sense_piece(void *context, const plat__piece *piece) {
    plat__sensing *sensing = (plat__sensing *)context;
    const plat__body *body = sensing->body;
    const bool reports_it = piece->owner != &body->object && body->report & piece->surface->layers;
    if (plat__is_body(piece->owner) && !reports_it) return;

    plat__overlap *known = plat__known_overlap(sensing, piece);
    const bool is_news = known ? sensing->at_end : sensing->adds;
    if (!is_news) return;
    if (known && piece->form == PLAT__BOX && !plat__is_ball(body)) {
        known->inside = plat__overlaps(plat__bounds(body), piece->box);
        return;
    }

    const bool turns = sensing->relative && plat__turning(sensing->world, piece->owner);
    const plat__point moved =
        sensing->relative && !turns ? plat__path_of(sensing->world, piece->owner) : plat__xy(0, 0);
    const plat__box from = plat__shifted(sensing->from, moved);
    plat__impact impact = plat__no_impact;
    const bool meets =
        turns ? plat__cast_at_turning(sensing, piece, &impact)
              : plat__cast_body(sensing->world, piece, body, from, plat__sub(sensing->delta, moved), &impact);
    if (!meets) return;
    if (known) known->inside = true;
    else plat__note_entry(sensing, piece, &impact, from, moved);
}

/* Looking down a long list for each piece would take time with the square of its length. */
PLAT__APART void plat__search_among_many(plat__sensing *sensing, const plat__search *search, plat__box area) {
    const plat_world *world = sensing->world;
    plat__ref chains[1 << PLAT__CHAIN_BITS] = {0};
    for (plat__ref ref = sensing->body->overlaps; ref; ref = plat__overlap_at(world, ref)->next) {
        plat__overlap *overlap = plat__overlap_at(world, ref);
        plat__ref *chain = &chains[plat__chain_for(overlap->other, overlap->cell)];
        overlap->note.chained = *chain;
        *chain = ref;
    }
    sensing->chains = chains;
    plat__search_area(search, area);
    plat__close_sensing(sensing);
    sensing->chains = NULL;
}

PLAT__APART void plat__sense(plat__sensing *sensing, unsigned places, int32_t margin) {
    const plat__body *body = sensing->body;
    if (!body->report) places &= ~(unsigned)PLAT__IN_BODIES;
    plat__search search = {sensing->world,    places, PLAT_FIND_SENSORS | PLAT_FIND_BODIES, body->mask,
                           plat__sense_piece, sensing};
    const plat__box area = plat__grown(plat__swept(sensing->from, sensing->delta), margin);
    if (plat__has_many_overlaps(sensing->world, body)) {
        plat__search_among_many(sensing, &search, area);
        return;
    }
    const plat__pool *overlaps = plat__pool_of(sensing->world, PLAT__OVERLAPS);
    const bool has_room = overlaps->capacity - overlaps->live >= PLAT__WARNERS_PER_BODY; /* or the order would matter */
    const unsigned named =
        sensing->world->ticking && has_room ? plat__traffic_named(body) & 1u << PLAT__MOVING_SENSORS : 0;
    plat__search_named(&search, body, named, &area);
    plat__close_sensing(sensing);
}

PLAT__SMALL plat__sensing plat__sensing_of(plat_world *world, plat__body *body, plat__box from, plat__point delta) {
    const plat__sensing sensing = {world, body, from, delta, false, false, true, false, NULL, NULL};
    return sensing;
}

/* Notes the still sensors along one straight leg of a body's path, which it has just moved. */
PLAT__APART void plat__sense_leg(plat_world *world, plat__body *body, plat__box from, plat__point delta) {
    if (!plat__has_still_sensors(world) || plat__is_zero(delta)) return;
    plat__sensing sensing = plat__sensing_of(world, body, from, delta);
    plat__sense(&sensing, PLAT__IN_STILL_SENSORS, 0);
}

/* Marks what the body is in now, which must all be in these places, and leaves only an exit for the rest. */
PLAT__APART void plat__sense_place(plat_world *world, plat__body *body, unsigned places, bool adds) {
    plat__sensing sensing = plat__sensing_of(world, body, plat__bounds(body), plat__xy(0, 0));
    sensing.at_end = true;
    sensing.adds = adds;
    if (places) plat__sense(&sensing, places, 0);
    plat__mark_left(world, body, false);
}

/* ==== [sweep] ========================================================================================================
 * The one question behind all box movement: how far can a body go along one axis, and what does it touch there? */

/* What a sweep met. */
typedef struct plat__contact {
    const plat__object *owner; /* NULL for nothing */
    const plat__surface *surface;
    plat__edge edge; /* a single point if the box's face met a tip */
    uint32_t cell;
    int32_t gap; /* steps that the box can go */
} plat__contact;

static const plat__contact plat__no_contact = {NULL, NULL, {{0, 0}, {0, 0}}, 0, 0};

PLAT__SMALL plat__touch plat__touch_contact(const plat_world *world, const plat__contact *contact) {
    const plat__touch touch = {plat__ref_of(world, contact->owner), contact->cell};
    return touch;
}

/* Of an edge that was met going this way. */
PLAT__APART plat__point plat__normal_of(plat__edge edge, plat__point way) {
    return plat__is_slanted(edge) ? plat__unit(plat__outward(edge)) : plat__times(way, -PLAT__ONE);
}

PLAT__APART void plat__emit_impact(plat_world *world, plat_event_type type, const plat__body *body,
                                   const plat__contact *contact, plat__point normal, int64_t speed) {
    const plat__touch touch = plat__touch_contact(world, contact);
    plat__emit_contact(world, type, body, touch, normal, speed);
}

enum { PLAT__NEAR_PIECES = 12 };

/* One move of one body. A dry run moves a copy of the body, and changes nothing else. */
typedef struct plat__move {
    const plat_world *world;
    plat_world *live; /* the same world, to change; NULL in a dry run */
    plat__body *body;

    /* What is in its way. */
    const plat__object *only; /* if set, nothing else is */
    plat__box warned;         /* in here, the body's warnings tell what moves */
    plat__box bounds;         /* it stays within these */
    bool past_movers;         /* that have moved in this tick */
    bool past_droppable, past_one_ways, past_bodies;
    bool past_load, past_group; /* see [groups] */

    /* How it goes. */
    bool follows;              /* it keeps to the ground */
    bool passive;              /* something else makes the body take it */
    bool forced;               /* it pushes any body */
    bool pushes;               /* it stops at a body, for its group to push that, and does not take it as a stair */
    bool rigid;                /* it is never turned aside */
    bool meets_balls;          /* a fast ball does */
    int32_t stair, max_rise;   /* the body's own, or those of its pusher */
    struct plat__group *group; /* that it leads, if any */

    int32_t side_nudge; /* steps, while it is a character's own move in the air... */
    int32_t leg_y;      /* ...and how far the present leg is to go in y */

    /* For the speed of a hit. */
    bool feels;              /* the move is one that can give some */
    plat__fines velocity;    /* of the body at the tick's end, with all that carries it */
    int64_t travel_y, aim_y; /* in fine steps: how far it is to go, if it accelerates, and where to */

    /* What has happened. */
    bool blocked_x, blocked_y, rose;
    bool entered_gap;              /* by a side nudge, so a corner nudge must not take it out again */
    plat__contact stop_x, stop_y;  /* what ended each axis */
    plat__contact steep;           /* the last steep edge that it went down */
    const plat__object *hindrance; /* the last body that was in its way in x, perhaps up a slope or stair */
    int32_t stairs;                /* steps in y that it went by stairs and lips, and not by slopes */
    plat__touch crusher;           /* the first solid body that a ball is inside */
    plat__box committed;           /* its box when the index and the sensors last heard of it */

    /* A move makes many short sweeps in one place, so they share one search. */
    int32_t margin; /* steps that the search looks ahead */
    int near_count; /* more than fit means that each sweep searches anew */
    plat__box near_area;
    plat__box near_sensors; /* holds the still ones there; only a real move looks for them */
    plat__contact floor;    /* that the last look down has found, if any... */
    plat__point floor_at;   /* ...and the body's least corner when it is on that */
    plat__piece near_pieces[PLAT__NEAR_PIECES];
} plat__move;

PLAT__SMALL void plat__forget_floor(plat__move *move) { move->floor.owner = NULL; }

PLAT__SMALL void plat__forget_near(plat__move *move) {
    move->near_area = plat__nowhere;
    plat__forget_floor(move);
}

/* For a move of a body that is in the world. */
PLAT__SMALL void plat__heed_warnings(plat__move *move) { move->warned = plat__warned_area(move->world, move->body); }

PLAT__APART void plat__begin_dry_run(plat__move *move, const plat_world *world, plat__body *body) {
    plat__zero(move, offsetof(plat__move, near_area));
    move->world = world;
    move->body = body;
    move->bounds = plat__range();
    move->stair = plat__stair_height(world, body);
    move->max_rise = body->max_rise;
    move->committed = plat__bounds(body);
    move->margin = world->lip + 1; /* as far as a probe looks */
    plat__forget_near(move);
}

/* ---- what is in the way ---- */

PLAT__SMALL bool plat__collide(const plat__body *a, const plat__body *b) {
    const bool a_stops_b = plat__is_solid(a) && b->mask & a->object.surface.layers;
    const bool b_stops_a = plat__is_solid(b) && a->mask & b->object.surface.layers;
    return a_stops_b || b_stops_a;
}

PLAT__APART bool plat__is_body_in_way(const plat__move *move, const plat__body *other) {
    const plat__body *body = move->body;
    const bool is_itself = other->object.id == body->object.id; /* a dry run has it at another address */
    if (is_itself || move->past_bodies || plat__is_ball(other) || !plat__collide(body, other)) return false;
    if ((move->past_load && other->in_load) || (move->past_group && other->member)) return false;
    if (other->solid) return true;
    return !plat__is_ball(body) && !other->stuck; /* or it would drive out the solid body that it was put in */
}

PLAT__SMALL bool plat__has_dropped_from(const plat__body *body, const plat__object *shape) {
    return ((plat_id)body->dropping_generation << 32 | body->dropping) == shape->id;
}

PLAT__SMALL bool plat__is_in_way(const plat__move *move, const plat__piece *piece) {
    const plat__surface *surface = piece->surface;
    if (move->only && piece->owner != move->only) return false;
    if (surface->kind == PLAT__BODY_KIND) return plat__is_body_in_way(move, (const plat__body *)piece->owner);
    if (move->past_movers && plat__has_moved(move->world, piece->owner)) return false;
    if (surface->kind == PLAT_SOLID) return true;
    if (move->past_one_ways) return false;
    if (plat__is_ball(move->body) && !piece->cell && plat__has_dropped_from(move->body, piece->owner)) return false;
    const bool is_floor = plat__front_of(surface).y < 0 || plat__faces_feet(surface, move->body);
    const bool drops_through = (move->past_droppable || move->body->climbing) && !surface->no_drop && is_floor;
    if (drops_through) return false;
    if (surface->kind == PLAT_ONE_WAY) return true;
    return !move->body->climbing && plat__has_top(move->world, piece); /* a ladder */
}

/* Where to look for the bodies that one can collide with, but for ball against ball. */
PLAT__SMALL unsigned plat__bodies_met_by(const plat__body *body) {
    if (!PLAT__WITH_SOLID_BODIES) return 0;
    return plat__is_solid_box(body) ? PLAT__IN_BODIES : PLAT__IN_SOLID_BOXES;
}

/* A search for all that can stop this body, or with NULL, a default one. */
PLAT__SMALL plat__search plat__search_for(const plat_world *world, const plat__body *body, plat__visitor *visit,
                                          void *context) {
    plat__search search = {world, PLAT__IN_LEVEL, PLAT__BLOCKERS | PLAT_FIND_BODIES, UINT32_MAX, visit, context};
    search.places |= body ? plat__bodies_met_by(body) : (unsigned)PLAT__IN_SOLID_BOXES;
    if (body) search.mask = body->mask;
    return search;
}

static void plat__keep_near(void *context, const plat__piece *piece) {
    plat__move *move = (plat__move *)context;
    if (piece->surface->kind == PLAT_SENSOR) {
        move->near_sensors = plat__hull(move->near_sensors, piece->box);
        return;
    }
    if (piece->owner == &move->body->object) return;
    if (move->near_count < PLAT__NEAR_PIECES) move->near_pieces[move->near_count] = *piece;
    move->near_count++;
}

PLAT__APART void plat__gather_near(plat__move *move, plat__box area) {
    plat__search search = plat__search_for(move->world, move->body, plat__keep_near, move);
    move->near_area = plat__grown(plat__hull(area, plat__bounds(move->body)), move->margin);
    move->near_count = 0;
    move->near_sensors = plat__nowhere;
    if (move->live) {
        search.places |= PLAT__IN_STILL_SENSORS;
        search.kinds |= PLAT_FIND_SENSORS;
    }
    const bool is_one_piece =
        move->only && (move->only->node.form == PLAT__BOX || move->only->node.form == PLAT__CIRCLE);
    if (is_one_piece && PLAT__SHORTCUTS) {
        plat__offer_node(&search, &move->only->node);
        return;
    }
    const bool is_warned = plat__holds(move->warned, move->near_area);
    plat__search_named(&search, move->body, is_warned ? plat__traffic_named(move->body) : 0, &move->near_area);
}

/* Whether that search has shown that an area has no still sensor. */
PLAT__SMALL bool plat__is_calm_near(const plat__move *move, plat__box area) {
    return PLAT__SHORTCUTS && move->live && plat__holds(move->near_area, area) &&
           !plat__touches(move->near_sensors, area);
}

PLAT__HOT void plat__search_near(plat__move *move, plat__box area, plat__visitor *visit, void *context) {
    if (!plat__holds(move->near_area, area)) plat__gather_near(move, area);
    if (move->near_count > PLAT__NEAR_PIECES) {
        const plat__search search = plat__search_for(move->world, move->body, visit, context);
        plat__search_area(&search, area);
        return;
    }
    for (int i = 0; i < move->near_count; i++) {
        if (plat__near_touches(move->near_pieces[i].box, area)) visit(context, &move->near_pieces[i]);
    }
}

/* ---- which of two contacts at the same gap counts ----
 * Each rule gives below 0 for the first, and 0 for a tie. Ids and the order of cells come last, because they do not
 * mirror. */

typedef struct plat__sweeping {
    const plat__move *move;
    plat__point way;
    plat__box box; /* the body's, as seen going that way */
    plat__contact best;
} plat__sweeping;

PLAT__SMALL plat__sweeping plat__sweeping_of(const plat__move *move, plat__point way) {
    const plat__sweeping sweep = {move, way, plat__box_seen(plat__bounds(move->body), way), plat__no_contact};
    return sweep;
}

/* The more head-on of two runs, as seen: the one with less x to each y. One with no x has no lean at all. */
static int64_t plat__compare_leans(plat__point a, plat__point b) {
    if (!a.x || !b.x) return plat__abs(a.x) - plat__abs(b.x);
    return plat__abs(a.x) * plat__abs(b.y) - plat__abs(b.x) * plat__abs(a.y);
}

/* To one side: a wall before a crate, and a crate before the one on top of it. */
static int64_t plat__compare_walls(const plat__body *body, const plat__object *a, const plat__object *b) {
    if (plat__is_body(a) != plat__is_body(b)) return plat__is_body(a) ? 1 : -1;
    if (!plat__is_body(a)) return 0;
    return ((int64_t)b->node.box.max.y - a->node.box.max.y) * body->down;
}

/* Quarter steps from the middle of the box's face to a contact. The middle is a quarter step toward its feet, or the
 * way that it is heading, so that it never lies on a seam. */
static int64_t plat__off_middle(const plat__sweeping *sweep, const plat__contact *contact) {
    const plat__body *body = sweep->move->body;
    const plat__box edge = plat__box_seen(plat__box_round(contact->edge), sweep->way);
    const int64_t middle =
        2 * ((int64_t)sweep->box.min.y + sweep->box.max.y) + (sweep->way.x ? body->down : body->heading);
    return plat__abs(middle - plat__clamp(middle, 4 * (int64_t)edge.min.y, 4 * (int64_t)edge.max.y));
}

/* Of two cells in one row of a layer, the one nearer to that same middle: the left one if the body's middle is left of
 * theirs. Twice the sum of two sides is their middle in quarter steps. */
PLAT__APART bool plat__is_nearer_cell(const plat__body *body, const plat__object *layer, uint32_t a, uint32_t b) {
    const plat_cell first = plat__cell_out(a);
    const plat_cell second = plat__cell_out(b);
    if (first.row != second.row || a == b) return a < b;
    const plat__box box = plat__bounds(body);
    const int64_t left = plat__cell_corner((const plat__shape *)layer, plat__min(first.column, second.column), 0).x;
    const int64_t right =
        plat__cell_corner((const plat__shape *)layer, plat__max(first.column, second.column) + 1, 0).x;
    const bool is_to_left = 2 * ((int64_t)box.min.x + box.max.x) + body->heading < 2 * (left + right);
    return is_to_left == (a < b);
}

/* The more head-on, then a wall before a crate, then the one nearer the middle of the face. */
static bool plat__counts_first(const plat__sweeping *sweep, const plat__contact *a, const plat__contact *b) {
    const plat__body *body = sweep->move->body;
    const plat__point a_run = plat__seen(plat__run_of(a->edge), sweep->way);
    const plat__point b_run = plat__seen(plat__run_of(b->edge), sweep->way);
    int64_t order = plat__compare_leans(a_run, b_run);
    if (!order && sweep->way.x) order = plat__compare_walls(body, a->owner, b->owner);
    if (!order) order = plat__off_middle(sweep, a) - plat__off_middle(sweep, b);
    if (order) return order < 0;

    const bool a_is_tip = !a_run.y;
    const bool b_is_tip = !b_run.y;
    if (a_is_tip != b_is_tip) return b_is_tip; /* an edge before a corner */
    const bool two_bodies = plat__is_body(a->owner) && plat__is_body(b->owner);
    const bool side_by_side =
        two_bodies && !plat__overlaps(a->owner->node.box, b->owner->node.box) && sweep->way.y && !body->heading;
    if (side_by_side) return a->owner->node.box.min.x < b->owner->node.box.min.x; /* however the stack was made */
    if (a->owner != b->owner) return a->owner->id < b->owner->id;
    if (a->cell != b->cell) return plat__is_nearer_cell(body, a->owner, a->cell, b->cell);

    /* Two edges of one outline: the longer, or else the one that starts nearer the top left. Any rule would do that
     * does not depend on the order of the search. */
    if (plat__abs(a_run.y) != plat__abs(b_run.y)) return plat__abs(a_run.y) > plat__abs(b_run.y);
    return plat__dot(plat__sub(a->edge.a, b->edge.a), plat__xy(1, 1)) < 0;
}

PLAT__APART void plat__settle_tie(plat__sweeping *sweep, plat__contact contact) {
    if (plat__counts_first(sweep, &contact, &sweep->best)) sweep->best = contact;
}

/* ---- one-ways ---- */

typedef struct plat__joint {
    const plat_world *world;
    plat__point at, front;
    bool rises; /* a slope goes up from it */
} plat__joint;

static void plat__check_joint(void *context, const plat__piece *piece) {
    plat__joint *joint = (plat__joint *)context;
    if (!plat__same(plat__front_of(piece->surface), joint->front)) return;
    plat__edge edge;
    PLAT__FOR_EDGES (joint->world, piece, edge) {
        const bool is_slope = plat__is_slanted(edge) && plat__has_front(piece, edge);
        const plat__point foot = plat__dot(plat__run_of(edge), joint->front) > 0 ? edge.a : edge.b;
        if (is_slope && plat__same(foot, joint->at)) joint->rises = true;
    }
}

/* The joint between two pieces of one ramp is no ledge to a body that is still passing through the upper one. */
static bool plat__is_ramp_joint(const plat__move *move, plat__point tip, plat__point front) {
    plat__joint joint = {move->world, tip, front, false};
    const plat__search search = {move->world,      PLAT__IN_LEVEL,    PLAT_FIND_ONE_WAYS,
                                 move->body->mask, plat__check_joint, &joint};
    plat__search_area(&search, plat__box_at(tip));
    return joint.rises;
}

/* A drop goes through the whole of a shape. In a layer, it goes through the tiles in line with the slope that it left.
 */
static bool plat__is_dropping_through(const plat__body *body, const plat__piece *piece, plat__edge edge) {
    if (!plat__has_dropped_from(body, piece->owner)) return false;
    if (!piece->cell) return true;
    const plat__edge left = body->ground_edge;
    return plat__is_slanted(left) && !plat__side_of(left, edge.a) && !plat__side_of(left, edge.b);
}

/* A one-way stops what is wholly before it. Along it, only its slopes are in the way. `met` is the edge or its tip. */
PLAT__APART bool plat__one_way_stops(const plat__sweeping *sweep, const plat__piece *piece, plat__edge edge,
                                     plat__edge met) {
    const plat__move *move = sweep->move;
    const plat__body *body = move->body;
    if (plat__is_dropping_through(body, piece, edge)) return false;
    if (plat__is_slanted(met)) return true;
    const plat__point front = plat__front_of(piece->surface);
    if (!plat__dot(sweep->way, front)) { /* a lip between two one-ways has to be met to be stepped over */
        const int64_t height = ((int64_t)plat__feet(plat__bounds(body), body->down) - met.a.y) * body->down;
        return move->follows && plat__faces_feet(piece->surface, body) && height <= move->world->lip;
    }
    return !plat__is_point(met) || !plat__is_ramp_joint(move, met.a, front);
}

/* ---- the sweep ---- */

PLAT__SMALL bool plat__is_in_reach(const plat__sweeping *sweep, int32_t gap) {
    return gap >= 0 && gap <= sweep->best.gap;
}

/* Keeps a contact that is in reach, unless it loses a tie. */
PLAT__HOT void plat__offer_contact(plat__sweeping *sweep, const plat__piece *piece, plat__edge edge, int32_t gap) {
    const plat__contact contact = {piece->owner, piece->surface, edge, piece->cell, gap};
    const bool ties = sweep->best.owner && gap == sweep->best.gap;
    if (ties) plat__settle_tie(sweep, contact);
    else sweep->best = contact;
}

/* Of an edge that faces the sweep. */
PLAT__APART void plat__sweep_edge(plat__sweeping *sweep, const plat__piece *piece, plat__edge edge) {
    plat__edge met = edge;
    const int32_t gap = plat__gap_to_edge(sweep->box, sweep->way, &met);
    if (!plat__is_in_reach(sweep, gap)) return;
    if (plat__is_one_way(piece->surface) && !plat__one_way_stops(sweep, piece, edge, met)) return;
    plat__offer_contact(sweep, piece, met, gap);
}

/* The same for the side of a box, which is square on. */
PLAT__HOT void plat__sweep_side(plat__sweeping *sweep, const plat__piece *piece, plat__box box) {
    const plat__box seen = plat__box_seen(box, sweep->way);
    const bool passes = seen.max.y <= sweep->box.min.y || seen.min.y >= sweep->box.max.y;
    const int32_t gap = seen.min.x - sweep->box.max.x;
    if (!passes && plat__is_in_reach(sweep, gap))
        plat__offer_contact(sweep, piece, plat__face_against(box, sweep->way), gap);
}

/* On a slope, a crate and its pusher stand at different heights, and their sides may touch at just a corner. Bodies
 * that are being carried move one by one, and so pass each other's corners on the way. */
static bool plat__pushes_on_slope(const plat__body *pusher, const plat__object *other, plat__point way) {
    if (!PLAT__WITH_SOLID_BODIES || !way.x || !plat__is_body(other)) return false;
    const plat__body *crate = (const plat__body *)other;
    const bool both_stand = pusher->contacts.grounded && crate->contacts.grounded && pusher->down == crate->down;
    if (!both_stand || !crate->solid || !crate->pushable || pusher->rides || crate->rides) return false;
    return crate->contacts.normal.x || pusher->contacts.normal.x;
}

/* A box as a sweep meets it. The sides of such a crate are a lip longer at each end. */
PLAT__SMALL plat__box plat__box_met(const plat__sweeping *sweep, const plat__piece *piece) {
    plat__box box = piece->box;
    if (plat__pushes_on_slope(sweep->move->body, piece->owner, sweep->way)) {
        box.min.y -= sweep->move->world->lip;
        box.max.y += sweep->move->world->lip;
    }
    return box;
}

PLAT__APART void plat__sweep_outline(plat__sweeping *sweep, const plat__piece *piece) {
    const bool one_way = plat__is_one_way(piece->surface);
    plat__edge edge;
    PLAT__FOR_EDGES (sweep->move->world, piece, edge) {
        if (plat__opposes(piece, &edge, sweep->way, one_way)) plat__sweep_edge(sweep, piece, edge);
    }
}

static void plat__sweep_piece(void *context, const plat__piece *piece) {
    plat__sweeping *sweep = (plat__sweeping *)context;
    if (!plat__is_in_way(sweep->move, piece)) return;
    const bool one_way = plat__is_one_way(piece->surface);
    if (piece->form == PLAT__SEGMENT) {
        plat__edge edge = piece->segments->edge;
        if (plat__opposes(piece, &edge, sweep->way, one_way)) plat__sweep_edge(sweep, piece, edge);
    } else if (piece->form != PLAT__BOX) {
        plat__sweep_outline(sweep, piece);
    } else if (!one_way) {
        plat__sweep_side(sweep, piece, plat__box_met(sweep, piece));
    } else { /* only its front counts, from before it or from a side, where it may be a lip */
        const plat__point inward = plat__opposite(plat__front_of(piece->surface));
        if (plat__dot(sweep->way, inward) >= 0) plat__sweep_edge(sweep, piece, plat__face_against(piece->box, inward));
    }
}

/* Looks up to `distance` this way, and moves nothing. With a distance of 0, it probes for a contact. */
PLAT__APART plat__contact plat__sweep(plat__move *move, plat__point way, int32_t distance) {
    PLAT__RELY(distance >= 0 && plat__abs(way.x) + plat__abs(way.y) == 1);
    const plat__box box = plat__bounds(move->body);
    plat__sweeping sweep = plat__sweeping_of(move, way);
    sweep.best.gap = plat__min(distance, plat__max(plat__room_in(move->bounds, box, way), 0));
    plat__box strip = plat__strip_ahead(box, way, sweep.best.gap + 1);
    if (way.x && plat__has_solid_boxes(move->world)) strip = plat__grown(strip, move->world->lip);
    plat__search_near(move, strip, plat__sweep_piece, &sweep);
    return sweep.best;
}

/* A move looks down at one floor several times: to reach it, to try to go on, and to stand on it. So the last answer is
 * kept. Whoever changes what is in the way, or the heading, in the middle of a move that uses this must call
 * plat__forget_floor. */
PLAT__APART plat__contact plat__sweep_down(plat__move *move, int32_t distance) {
    const plat__point corner = plat__corner_of(move->body);
    if (move->floor.owner && plat__same(corner, move->floor_at) && PLAT__SHORTCUTS) return move->floor;
    const plat__contact floor = plat__sweep(move, plat__down(move->body), distance);
    move->floor = floor;
    move->floor.gap = 0;
    move->floor_at = plat__xy(corner.x, corner.y + floor.gap * move->body->down);
    return floor;
}

/* ==== [burial] =======================================================================================================
 * Whether a box is inside something, and how far it is to the way out. No move puts it there, but a game can. */

typedef struct plat__burial {
    const plat__move *move;
    plat__point way;
    int32_t least, most; /* steps along `way` that clear one of the pieces, and all of them */
    bool inside;
} plat__burial;

static void plat__note_depth(plat__burial *burial, int64_t depth) {
    const int32_t steps = (int32_t)plat__clamp(depth, 1, PLAT__MAX_MOVE);
    burial->least = burial->most ? plat__min(burial->least, steps) : steps;
    burial->most = plat__max(burial->most, steps);
    burial->inside = true;
}

/* How far a box must go this way to clear an edge that it is in. It steps right out of its place, and sweeps back. */
PLAT__APART int64_t plat__steps_out_of(plat__box box, plat__point way, plat__edge edge) {
    const int32_t out = plat__size(plat__box_seen(box, way)).x + 1;
    const plat__point back = plat__opposite(way);
    const plat__box outside = plat__box_seen(plat__shifted(box, plat__times(way, out)), back);
    return (int64_t)out - plat__gap_to_edge(outside, back, &edge);
}

static void plat__measure_burial(void *context, const plat__piece *piece) {
    plat__burial *burial = (plat__burial *)context;
    const plat__move *move = burial->move;
    const plat__box box = plat__bounds(move->body);
    if (!plat__overlaps(box, piece->box) || !plat__is_in_way(move, piece)) return;
    const plat__box seen = plat__box_seen(box, burial->way);
    if (piece->form == PLAT__BOX) {
        plat__note_depth(burial, (int64_t)plat__box_seen(piece->box, burial->way).max.x - seen.min.x);
        return;
    }
    if (plat__contains(move->world, piece, plat__center(box))) burial->inside = true;
    if (plat__is_whole_outline(piece)) return;

    plat__edge edge;
    PLAT__FOR_EDGES (move->world, piece, edge) {
        plat__impact impact;
        if (plat__box_meets(box, plat__xy(0, 0), plat__box_round(edge), &edge, &impact))
            plat__note_depth(burial, plat__steps_out_of(box, burial->way, edge));
    }
}

PLAT__APART plat__burial plat__find_burial(const plat__move *move, plat__point way) {
    plat__burial burial = {move, way, 0, 0, false};
    plat__search search = plat__search_for(move->world, move->body, plat__measure_burial, &burial);
    search.places |= PLAT__IN_OUTLINES;
    search.kinds = PLAT_FIND_SOLIDS | PLAT_FIND_BODIES;
    plat__search_area(&search, plat__bounds(move->body));
    return burial;
}

PLAT__APART bool plat__is_buried(const plat__move *move) {
    if (!plat__holds(move->bounds, plat__bounds(move->body))) return true;
    return plat__find_burial(move, plat__xy(0, -1)).inside;
}

/* ==== [caches] =======================================================================================================
 * A body remembers these things only to save time, and a stale one would be a wrong result:
 *     steady     it has nothing to decide until its input or its contacts change
 *     asleep     its turn changes nothing, until it or something near it changes
 *     lane       a stretch of its ground with nothing else in reach
 *     clearing   a box round it with nothing still in it
 *     calm       it is in no still sensor
 *     probed     its contacts are up to date
 * What moves is in no lane or clearing; see [warnings].
 * Whatever changes a body says so here. Whatever changes the level says so in [changes]. */

/* Each of these outdates all that the ones before it do. */
typedef enum plat__change {
    PLAT__NEW_INTENT,   /* its input, velocity, force, mode or tuning */
    PLAT__NEW_CONTACTS, /* what it touches */
    PLAT__NEW_PLACE     /* where it is, its size, or what it collides with */
} plat__change;

PLAT__SMALL void plat__forget_lane(plat__cache *cache) {
    cache->lane_min = INT32_MAX;
    cache->lane_max = INT32_MIN;
}

PLAT__SMALL void plat__forget_clearing(plat__cache *cache) { cache->clearing.max = cache->clearing.min; }

/* Something near it has changed. */
PLAT__SMALL void plat__stir(plat__body *body) {
    body->cache.idle_turns = 0;
    body->cache.probed = false;
}

PLAT__SMALL void plat__body_changed(plat__body *body, plat__change change) {
    body->cache.steady = false;
    body->cache.cruises = false;
    body->cache.idle_turns = 0;
    if (change >= PLAT__NEW_CONTACTS) {
        body->cache.probed = false;
        plat__forget_lane(&body->cache);
    }
    if (change >= PLAT__NEW_PLACE) plat__forget_clearing(&body->cache);
}

/* In x alone, which is enough to rule out most. */
PLAT__SMALL bool plat__is_along_lane(const plat__box *area, const plat__body *body) {
    return area->max.x >= body->cache.lane_min &&
           area->min.x - plat__size(plat__bounds(body)).x <= body->cache.lane_max;
}

/* Forgets a lane or a clearing that the changes of the level have touched. */
PLAT__APART void plat__hear_of_changes(const plat_world *world, plat__body *body) {
    plat__cache *cache = &body->cache;
    const bool knows_where = world->state.level_version - cache->level_version <= PLAT__CHANGES_KEPT;
    if (!knows_where) {
        cache->level_version = world->state.level_version;
        plat__forget_lane(cache);
        plat__forget_clearing(cache);
    }
    for (; cache->level_version != world->state.level_version; cache->level_version++) {
        const plat__box *change = &world->state.changes[cache->level_version % PLAT__CHANGES_KEPT];
        const plat__box box = plat__bounds(body);
        if (plat__touches(*change, cache->clearing)) plat__forget_clearing(cache);
        const bool is_level_with_it = change->max.y >= box.min.y && change->min.y <= box.max.y;
        const bool may_meet_lane = is_level_with_it || plat__is_slanted(body->ground_edge);
        if (may_meet_lane && plat__is_along_lane(change, body)) plat__forget_lane(cache);
    }
}

/* Call this before relying on a lane or a clearing. */
PLAT__HOT void plat__forget_old_level(const plat_world *world, plat__body *body) {
    plat__cache *cache = &body->cache;
    const uint32_t missed = world->state.level_version - cache->level_version;
    if (!missed) return;
    const plat__box *change = &world->state.changes[cache->level_version % PLAT__CHANGES_KEPT];
    if (missed == 1 && !plat__touches(*change, cache->clearing) && !plat__is_along_lane(change, body))
        cache->level_version++;
    else plat__hear_of_changes(world, body);
}

/* ---- warning and stirring ---- */

PLAT__SMALL plat__search plat__body_search(const plat_world *world, unsigned places, plat__visitor *visit,
                                           void *context) {
    const plat__search search = {world, places, PLAT_FIND_BODIES, 0, visit, context};
    return search;
}

/* Visits the bodies of these families that may touch an area. */
PLAT__APART void plat__search_bodies(const plat_world *world, unsigned places, plat__box area, plat__visitor *visit,
                                     void *context) {
    const plat__search search = plat__body_search(world, places, visit, context);
    plat__search_families(&search, &area);
}

PLAT__SMALL plat__body *plat__body_found(const plat_world *world, const plat__piece *piece) {
    return plat__body_at(world, plat__ref_of(world, piece->owner));
}

static void plat__warn_and_stir(void *context, const plat__piece *piece) {
    plat__body *body = plat__body_found((const plat_world *)context, piece);
    plat__warn(body, PLAT__IN_SOLID_BOXES);
    plat__stir(body);
    plat__mark_pending((const plat_world *)context, body);
}

/* Something that any body may feel has changed in an area. */
PLAT__APART void plat__stir_round(plat_world *world, plat__box area) {
    plat__search_bodies(world, PLAT__IN_BODIES, plat__grown(area, world->tile), plat__warn_and_stir, world);
}

/* Whether a solid box is indifferent to a box that is not solid, in an area that is within a grip's reach of it. One
 * that has been stirred is not: it may still count as standing on a box that has just ducked away. */
PLAT__SMALL bool plat__is_unaware_of(const plat_world *world, const plat__body *solid, plat__box area) {
    enum { lips_felt = 4 }; /* a probe looks a lip and a step ahead, and a walk strays a little from its path */
    const bool is_near = plat__touches(plat__grown(plat__bounds(solid), lips_felt * world->lip), area);
    return !is_near && solid->cache.probed && solid->cache.contacts_are_local && !solid->rules;
}

typedef struct plat__passage {
    plat_world *world;
    plat__box area;
} plat__passage;

static void plat__stir_if_felt(void *context, const plat__piece *piece) {
    const plat__passage *passage = (const plat__passage *)context;
    if (!plat__is_unaware_of(passage->world, plat__body_found(passage->world, piece), passage->area))
        plat__warn_and_stir(passage->world, piece);
}

/* A box has moved through an area, or changed in it. If it is not solid, only solid boxes can feel that. */
PLAT__APART void plat__stir_neighbours(plat_world *world, const plat__body *body, plat__box area) {
    if (!plat__has_solid_boxes(world) || plat__is_ball(body)) return;
    if (body->solid) {
        plat__stir_round(world, area);
        return;
    }
    plat__passage passage = {world, area};
    plat__search search = plat__body_search(world, PLAT__IN_SOLID_BOXES, plat__stir_if_felt, &passage);
    plat__search_round(&search, body, plat__grown(area, plat__grip_reach(world)));
}

/* A box has found its contacts anew. Its neighbours' depend on its ground's normal; see plat__pushes_on_slope. */
PLAT__SMALL void plat__stir_if_tipped(plat_world *world, const plat__body *body, plat__point old_normal) {
    if (!plat__same(old_normal, body->contacts.normal)) plat__stir_neighbours(world, body, plat__bounds(body));
}

/* A body has left this box by something other than a move, or has grown. */
PLAT__APART void plat__warn_of_jump(plat_world *world, plat__body *body, plat__box old) {
    plat__lose_bearings(body);
    plat__stir_neighbours(world, body, plat__hull(old, plat__bounds(body)));
}

/* ==== [parts] ========================================================================================================
 * All that the rest asks of the optional parts, and what stands in for a part that is left out. */

/* What a moving object does to a body in its way. */
typedef struct plat__push {
    plat__point by;     /* the move that it makes the body take */
    plat__point normal; /* where it met a ball */
    plat__contact contact;
    bool jams; /* on the way, it left the body nowhere to go */
} plat__push;

/* A push is found from the other's point of view, where it is the body that moves, by `relative`. This takes a copy of
 * the body back to where that move starts. The copy is no character, so it neither steps up nor is nudged. */
PLAT__APART void plat__begin_relative_run(plat__move *move, const plat_world *world, plat__body *copy,
                                          const plat__object *other, plat__point relative) {
    copy->object.node.box = plat__shifted(plat__bounds(copy), plat__opposite(relative));
    copy->rules = 0;
    plat__begin_dry_run(move, world, copy);
    move->only = other;
    move->bounds = plat__hull(move->bounds, plat__bounds(copy));
}

/* The answer of a part that is left out. */
PLAT__SMALL bool plat__left_out(void) { return false; }

#if PLAT__WITH_BALLS
static void plat__take_ball_turn(plat_world *world, plat__body *ball);
static void plat__move_ball_by(plat__move *move, plat__point delta);
static bool plat__fly_freely(plat__move *move, plat__point delta);
static bool plat__probe_ball(plat__move *move);
static bool plat__ball_touches(const plat__move *move, const plat__piece *piece, plat__point *normal);
static int64_t plat__pull_toward(const plat_world *world, const plat__body *ball, plat__point normal);
#else
#define plat__take_ball_turn(world, ball) plat__left_out()
#define plat__move_ball_by(move, delta) plat__left_out()
#define plat__fly_freely(move, delta) plat__left_out()
#define plat__probe_ball(move) plat__left_out()
#define plat__ball_touches(move, piece, normal) plat__left_out()
#define plat__pull_toward(world, ball, normal) plat__left_out()
#endif

#if PLAT__WITH_MOVERS
static void plat__make_mover(plat_world *world, plat__shape *shape);
static void plat__run_movers(plat_world *world);
#else
#define plat__make_mover(world, shape) plat__left_out()
#define plat__run_movers(world) plat__left_out()
#endif

#if PLAT__WITH_TURNING
static void plat__turn_mover(plat_world *world, plat__shape *mover);
static plat__fines plat__swing_of(const plat_world *world, const plat__object *object, plat__point at);
static plat__push plat__push_from_turning(const plat_world *world, const plat__body *body, const plat__object *mover,
                                          bool is_first, bool follows);
#else
#define plat__turn_mover(world, mover) plat__left_out()
#define plat__push_from_turning(world, body, mover, is_first, follows)                                                 \
    ((void)(is_first), plat__push_from(world, body, mover, false, follows))
#define plat__swing_of(world, object, at) ((void)(world), (void)(at), plat__fine_xy(0, 0))
#endif

/* The velocity of an object's part at this point, with that of all the objects under it. */
PLAT__APART plat__fines plat__whole_velocity(const plat_world *world, const plat__object *object, plat__point at) {
    plat__fines sum = {0, 0};
    for (; object; object = plat__next_below(world, object)) {
        const plat__fines swing = plat__swing_of(world, object, at);
        sum = plat__velocity_xy(sum.x + object->velocity.x + swing.x, sum.y + object->velocity.y + swing.y);
    }
    return sum;
}

/* The point of its carrier that a body keeps to: the one under the middle of a box's feet, or else its centre. */
PLAT__APART plat__point plat__anchor_of(const plat__body *body, plat__box box) {
    const plat__point center = plat__center(box);
    if (!body->contacts.grounded || body->attached || plat__is_ball(body)) return center;
    const plat__edge ground = body->ground_edge;
    const plat__point run = plat__run_of(ground);
    const int64_t x = plat__nearest_in(plat__box_round(ground), center).x;
    const plat__point top = run.y >= 0 ? ground.a : ground.b; /* heights are from there, so that this mirrors */
    return plat__xy(x, top.y + (run.x ? (x - top.x) * run.y / run.x : 0));
}

/* How far something carries a body in this tick. */
typedef plat__point plat__ride_finder(plat_world *world, plat__body *body);

#if PLAT__WITH_SOLID_BODIES
static bool plat__is_crowded(const plat_world *world, const plat__body *body, plat__box area, int32_t margin,
                             const plat__object *carrier);
static bool plat__shares_belt(const plat_world *world, const plat__body *body);
static void plat__travel_with_others(plat__move *move, plat__point delta);
static bool plat__go_with_others(plat__move *move, plat__point way, int32_t distance, plat__contact *stop);
static void plat__carry_together(const plat__bodies *list, plat__ride_finder *ride_of);
static bool plat__grow_under_load(plat_world *world, plat__body *body, plat__box box);
static void plat__link_towed(const plat_world *world);
static bool plat__tows_some(const plat_world *world, const plat__body *carrier);
static void plat__warn_of_solid_boxes(plat_world *world);
static void plat__run_belts(plat_world *world);
static void plat__probe_bodies_again(plat_world *world);
static int64_t plat__mass_ahead(plat_world *world, plat__body *body, plat__point way);
#else
#define plat__is_crowded(world, body, area, margin, carrier) plat__left_out()
#define plat__shares_belt(world, body) plat__left_out()
#define plat__travel_with_others(move, delta) plat__left_out()
#define plat__go_with_others(move, way, distance, stop) plat__left_out()
#define plat__carry_together(list, ride_of) ((void)(ride_of))
#define plat__grow_under_load(world, body, box) plat__left_out()
#define plat__link_towed(world) plat__left_out()
#define plat__tows_some(world, carrier) plat__left_out()
#define plat__warn_of_solid_boxes(world) plat__left_out()
#define plat__run_belts(world) plat__left_out()
#define plat__probe_bodies_again(world) plat__left_out()
#define plat__mass_ahead(world, body, way) ((void)(world), (void)(way), (int64_t)0)
#endif

#if PLAT__WITH_SOLID_BODIES && PLAT__WITH_BALLS
static void plat__collide_balls(plat_world *world);
#else
#define plat__collide_balls(world) plat__left_out()
#endif

/* A rank for a list that puts the body in front first, so that it leaves room for the next. Places count from a mark
 * that is the same for all, and not from the origin, which may be shifted. The rank is below 2^32. */
PLAT__APART uint64_t plat__front_first(const plat__body *body, plat__point way, plat__box mark) {
    if (plat__is_zero(way)) return 0;
    const int64_t behind = (int64_t)plat__box_seen(mark, way).max.x - plat__box_seen(plat__bounds(body), way).max.x;
    return (uint64_t)(behind + INT32_MAX);
}

/* ==== [hits] =========================================================================================================
 * All that a body touches, and for one that has asked, the moment at which each touch begins. Its touches are on the
 * list of its overlaps; see [sensors]. */

/* One piece that a body touches. */
typedef struct plat__feeling {
    const plat__piece *piece;
    plat__point point, normal;
} plat__feeling;

typedef void plat__feeling_visitor(void *context, const plat__feeling *feeling);

typedef struct plat__feeler {
    plat__move move;
    plat__feeling_visitor *visit;
    void *context;
} plat__feeler;

/* A slope is met both below and to a side, and counts once. */
static void plat__feel_with_box(const plat__feeler *feeler, const plat__piece *piece) {
    static const plat__point ways[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    const plat__box box = plat__bounds(feeler->move.body);
    plat__point normals[PLAT__COUNT_OF(ways)];
    for (int w = 0; w < PLAT__COUNT_OF(ways); w++) {
        plat__sweeping sweep = plat__sweeping_of(&feeler->move, ways[w]);
        plat__sweep_piece(&sweep, piece);
        normals[w] = sweep.best.owner ? plat__normal_of(sweep.best.edge, ways[w]) : plat__xy(0, 0);
        bool is_new = sweep.best.owner != NULL;
        for (int earlier = 0; earlier < w; earlier++) is_new &= !plat__same(normals[earlier], normals[w]);
        if (!is_new) continue;
        const plat__box edge = plat__box_round(sweep.best.edge);
        const plat__box shared = {plat__nearest_in(box, edge.min), plat__nearest_in(box, edge.max)};
        const plat__point center = plat__center(box); /* a middle rounds toward this, wherever the origin is */
        const plat__point lead = plat__leading_point(plat__shifted(shared, plat__opposite(center)), normals[w]);
        const plat__feeling feeling = {piece, plat__add(center, lead), normals[w]};
        feeler->visit(feeler->context, &feeling);
    }
}

static void plat__feel_piece(void *context, const plat__piece *piece) {
    const plat__feeler *feeler = (const plat__feeler *)context;
    if (!plat__is_ball(feeler->move.body)) {
        plat__feel_with_box(feeler, piece);
        return;
    }
    plat__feeling feeling = {piece, {0, 0}, {0, 0}};
    if (!plat__ball_touches(&feeler->move, piece, &feeling.normal)) return;
    feeling.point = plat__point_met(feeler->move.body, plat__bounds(feeler->move.body), feeling.normal);
    feeler->visit(feeler->context, &feeling);
}

/* The order of the visits is arbitrary, and segments of one outline may give the same normal. */
PLAT__APART void plat__feel(const plat_world *world, plat__body *body, plat__feeling_visitor *visit, void *context) {
    if (body->stuck) return;
    plat__feeler feeler;
    plat__begin_dry_run(&feeler.move, world, body);
    feeler.visit = visit;
    feeler.context = context;
    plat__search search = plat__search_for(world, body, plat__feel_piece, &feeler);
    if (plat__is_solid(body)) search.places |= PLAT__IN_BODIES;
    plat__search_area(&search, plat__grown(plat__bounds(body), world->lip));
}

/* ---- the beginning of a touch ---- */

/* Whether a surface with this normal is no steeper than the body's max_slope. */
PLAT__SMALL bool plat__is_level(const plat__body *body, plat__point normal) {
    return plat__is_shallow(body->max_rise, plat__edge_of(plat__xy(0, 0), plat__xy(normal.y, normal.x)));
}

/* One outline may be a whole room, so its floors, its ceilings and the walls on each side are four things to hit. */
static int plat__face_touched(const plat__body *body, const plat__feeling *feeling) {
    enum { only_face = 1, floor, ceiling, left_wall, right_wall };
    const uint8_t form = feeling->piece->owner->node.form;
    if (form != PLAT__POLYGON && form != PLAT__POLYLINE) return only_face;
    if (plat__is_level(body, feeling->normal)) return feeling->normal.y < 0 ? floor : ceiling;
    return feeling->normal.x > 0 ? left_wall : right_wall;
}

/* NULL if it is not on the body's list. */
static plat__overlap *plat__known_touch(const plat__sensing *sensing, const plat__piece *piece, int face) {
    for (plat__ref ref = sensing->body->overlaps; ref; ref = plat__overlap_at(sensing->world, ref)->next) {
        plat__overlap *touch = plat__overlap_at(sensing->world, ref);
        if (touch->other == piece->owner->id && touch->cell == piece->cell && touch->face == face && !touch->left)
            return touch;
    }
    return NULL;
}

/* Of two ways in which a hit came about at once, the faster counts. Any rule would do for a tie. */
static bool plat__is_harder_hit(const plat__overlap *touch, int32_t speed, const plat__feeling *feeling) {
    const int64_t differences[] = {(int64_t)speed - touch->speed, (int64_t)touch->outward.y - feeling->normal.y,
                                   (int64_t)touch->outward.x - feeling->normal.x,
                                   (int64_t)touch->point.x - feeling->point.x,
                                   (int64_t)touch->point.y - feeling->point.y};
    for (int i = 0; i < PLAT__COUNT_OF(differences); i++) {
        if (differences[i]) return differences[i] > 0;
    }
    return false;
}

/* The springier of the two decides. */
PLAT__SMALL int64_t plat__rebound_from(const plat__body *body, const plat__surface *surface, int64_t speed) {
    return plat__scale(speed, plat__max(body->object.surface.bounce, surface->bounce));
}

/* One that gravity would undo within a tick is none. */
PLAT__APART bool plat__is_bounce(const plat_world *world, const plat__body *body, const plat__feeling *feeling,
                                 int64_t speed) {
    const int64_t pressure = plat__scale(plat__gravity_on(world, body), -feeling->normal.y);
    return plat__rebound_from(body, feeling->piece->surface, speed) > plat__at_least(pressure, 0);
}

/* A body may end a tick just touching what it will strike in the next. That is one hit, and not two. */
static bool plat__is_about_to_bounce(const plat_world *world, const plat__body *body, const plat__feeling *feeling,
                                     int64_t closing) {
    const plat__body *other = plat__is_body(feeling->piece->owner) ? (const plat__body *)feeling->piece->owner : NULL;
    if (body->manual || (other && other->pushable && !plat__is_ball(body))) return false;
    const bool is_underfoot = feeling->normal.y * body->down < 0 && plat__is_level(body, feeling->normal);
    if (is_underfoot && body->contacts.grounded && !plat__is_ball(body)) return false;
    if (other && plat__is_ball(other)) return plat__is_bounce(world, body, feeling, closing);
    const int64_t speed = plat__at_most(-plat__along(body->object.velocity, feeling->normal), closing);
    if (!plat__is_bounce(world, body, feeling, speed)) return false;

    /* A tick moves it by the mean of its first and last speed, so a pull away from the surface may turn it back. */
    const int64_t pull = plat__is_ball(body) ? plat__pull_toward(world, body, feeling->normal)
                                             : plat__scale(plat__gravity_on(world, body), -feeling->normal.y);
    const bool will_strike = speed + pull / 2 > 0;
    return will_strike && plat__rebound_from(body, feeling->piece->surface, speed) > pull;
}

/* A touch has found no room, or the game may have made one. Until it is listed, the body has no lane and no sleep. */
PLAT__APART void plat__owe_hit(plat__body *body) {
    body->cache.owes_hit = true;
    plat__forget_lane(&body->cache);
    plat__stir(body);
}

/* A touch that is known gives a new hit only by a bounce. A box bounces after its move; see plat__note_bounce. */
PLAT__APART void plat__note_touch(plat__sensing *sensing, const plat__feeling *feeling, int64_t closing) {
    const plat__body *body = sensing->body;
    const int face = plat__face_touched(body, feeling);
    const int32_t speed = (int32_t)(plat__clamp(closing, 0, PLAT__MAX_SPEED) / PLAT__HIT_UNIT);
    const bool can_bounce = plat__is_ball(body) && !body->manual && !sensing->at_end && sensing->world->ticking;
    const bool bounces = can_bounce && plat__is_bounce(sensing->world, body, feeling, closing);

    plat__overlap *touch = plat__known_touch(sensing, feeling->piece, face);
    const bool is_new = !touch || !touch->told;
    if (sensing->at_end && is_new && plat__is_about_to_bounce(sensing->world, body, feeling, closing)) {
        if (touch) sensing->may_defer = true;
        return;
    }
    if (touch) {
        touch->inside |= sensing->at_end;
        const bool counts = touch->told ? bounces : touch->note.met_at && plat__is_harder_hit(touch, speed, feeling);
        if (!counts) return;
    } else {
        touch = plat__add_overlap(sensing, feeling->piece, 0, face);
    }
    if (!touch) {
        plat__owe_hit(sensing->body);
        return;
    }
    touch->told = !sensing->adds;
    touch->speed = speed;
    touch->outward = feeling->normal;
    touch->point = plat__nearest_in(plat__range(), feeling->point);
}

/* One hit by itself, if the body has asked for them. */
PLAT__APART void plat__note_hit_on(plat_world *world, plat__body *body, const plat__feeling *feeling, int64_t closing) {
    if (!body->hits) return;
    plat__sensing sensing = plat__sensing_of(world, body, plat__bounds(body), plat__xy(0, 0));
    plat__note_touch(&sensing, feeling, closing);
    plat__close_sensing(&sensing);
}

/* The same hit, as the other of two bodies feels it. */
PLAT__APART void plat__note_hit_by(plat_world *world, const plat__body *body, const plat__feeling *feeling,
                                   int64_t closing) {
    if (!plat__is_body(feeling->piece->owner)) return;
    const plat__box box = plat__bounds(body);
    const bool is_by_corner = box.max.y <= feeling->piece->box.min.y || box.min.y >= feeling->piece->box.max.y;
    const bool only_pusher_feels = is_by_corner && !feeling->normal.y && !plat__is_ball(body); /* see plat__box_met */
    if (only_pusher_feels) return;
    const plat__piece piece = plat__piece_of(world, &body->object.node);
    const plat__feeling mirrored = {&piece, feeling->point, plat__opposite(feeling->normal)};
    plat__body *other = plat__body_found(world, feeling->piece);
    plat__note_hit_on(world, other, &mirrored, closing);
    if (other->hits) plat__stir(other); /* asleep, it would never end this touch */
}

/* A box bounces off something, going this way. If that touch has just begun, its hit is on its way already. */
PLAT__APART void plat__note_bounce(plat_world *world, plat__body *body, const plat__contact *contact, plat__point way,
                                   int64_t speed) {
    if (!body->hits || !contact->owner || plat__is_ghost(body)) return;
    plat__piece piece = plat__piece_of(world, &contact->owner->node);
    piece.cell = contact->cell;
    const plat__point normal = plat__normal_of(contact->edge, way);
    const plat__point point = plat__leading_point(plat__bounds(body), normal);
    const plat__feeling feeling = {&piece, plat__nearest_in(plat__box_round(contact->edge), point), normal};
    const plat__sensing sensing = plat__sensing_of(world, body, plat__bounds(body), plat__xy(0, 0));
    plat__overlap *touch = plat__known_touch(&sensing, &piece, plat__face_touched(body, &feeling));
    if (!touch || !touch->told) return;
    const int64_t closing = -plat__along(plat__fine_xy(speed * way.x, speed * way.y), normal);
    touch->told = false;
    touch->speed = (int32_t)(plat__clamp(closing, 0, PLAT__MAX_SPEED) / PLAT__HIT_UNIT);
    touch->outward = normal;
    touch->point = feeling.point;
}

typedef struct plat__arrival {
    plat__sensing sensing;
    plat__fines velocity;
} plat__arrival;

static void plat__note_arrival(void *context, const plat__feeling *feeling) {
    plat__arrival *arrival = (plat__arrival *)context;
    plat_world *world = arrival->sensing.world;
    const plat__body *body = arrival->sensing.body;
    const plat__object *other = feeling->piece->owner;
    plat__fines others = plat__whole_velocity(world, other, feeling->point);
    if (plat__is_body(other)) others.x += plat__conveyed((const plat__body *)other);
    const int64_t closing = plat__along(others, feeling->normal) - plat__along(arrival->velocity, feeling->normal);
    if (body->hits) plat__note_touch(&arrival->sensing, feeling, closing);
    if (!arrival->sensing.at_end) plat__note_hit_by(world, body, feeling, closing);
}

/* A body has come with this velocity to where it is, and that is still to be changed by what it meets. */
PLAT__APART void plat__feel_arrival(plat_world *world, plat__body *body, plat__fines velocity) {
    plat__arrival arrival = {plat__sensing_of(world, body, plat__bounds(body), plat__xy(0, 0)), velocity};
    plat__feel(world, body, plat__note_arrival, &arrival);
    plat__close_sensing(&arrival.sensing);
}

PLAT__SMALL plat__fines plat__velocity_in_world(const plat_world *world, const plat__body *body) {
    return plat__whole_velocity(world, &body->object, plat__center(plat__bounds(body)));
}

/* One touch may be several sides of a tile or an outline. If the body is about to bounce off them all, none has marked
 * it as inside. Then it is forgotten without a hit, which comes with the bounce. */
static void plat__defer_hit(void *context, const plat__feeling *feeling) {
    const plat__sensing *sensing = (const plat__sensing *)context;
    plat__overlap *touch = plat__known_touch(sensing, feeling->piece, plat__face_touched(sensing->body, feeling));
    if (touch && !touch->inside) touch->told = true;
}

/* Marks what a body touches now, and ends its other touches. Those that are new give hits if it `tells`. */
PLAT__APART void plat__feel_place(plat_world *world, plat__body *body, bool tells) {
    plat__arrival arrival = {plat__sensing_of(world, body, plat__bounds(body), plat__xy(0, 0)),
                             plat__velocity_in_world(world, body)};
    arrival.velocity.x += plat__conveyed(body);
    arrival.sensing.at_end = true;
    arrival.sensing.adds = tells;
    body->cache.owes_hit = false;
    if (body->hits) plat__feel(world, body, plat__note_arrival, &arrival);
    if (arrival.sensing.may_defer) plat__feel(world, body, plat__defer_hit, &arrival.sensing);
    plat__close_sensing(&arrival.sensing);
    plat__mark_left(world, body, true);
}

/* ---- on the way ---- */

/* The speed toward `sign` at a surface that was met after `fallen` of a tick's `travel`. The speed at the tick's end
 * would be more, and a bouncing body would gain height. As travel = (first + last) / 2, first = 2 travel - last.
 * If it would have turned back within the tick, as a head does at the top of a jump, the first speed stands in. */
static int64_t plat__impact_speed(int64_t last, int64_t travel, int64_t fallen, int32_t sign) {
    const int64_t first = 2 * travel - last;
    if (last * sign > 0) return plat__speed_after(first, last - first, fallen);
    return plat__clamp(first * sign, 0, PLAT__MAX_SPEED);
}

/* A move has been stopped by something, or has ended. */
PLAT__APART void plat__feel_stop(const plat__move *move, const plat__object *stop) {
    plat__body *body = move->body;
    const bool has_struck_hitter = stop && plat__is_body(stop) && ((const plat__body *)stop)->hits;
    if (!body->hits && !has_struck_hitter) return;
    plat__fines velocity = move->velocity;
    if (move->travel_y) {
        const int64_t last = body->object.velocity.y;
        const int32_t sign = plat__sign(move->travel_y);
        const int64_t fallen = move->travel_y - (move->aim_y - plat__to_fine(plat__corner_of(body).y));
        velocity.y += sign * plat__impact_speed(last, move->travel_y, fallen, sign) - last;
    }
    plat__feel_arrival(move->live, body, velocity);
}

/* ==== [travel] =======================================================================================================
 * How a box gets from one place to the next by sweeps: x and then y, along slopes, and over lips and stairs. There are
 * no velocities or buttons here. */

enum {
    PLAT__MAX_CRAMPED = 64, /* short slides in one move, which a narrowing gap needs to close */
    PLAT__MAX_LEGS = 4096   /* of one diagonal move */
};

PLAT__SMALL plat__box plat__place(const plat__move *move) { return plat__bounds(move->body); }
PLAT__SMALL plat__box plat__place_seen(const plat__move *move, plat__point way) {
    return plat__box_seen(plat__place(move), way);
}
PLAT__SMALL void plat__put_at(const plat__move *move, plat__box box) { move->body->object.node.box = box; }
PLAT__SMALL void plat__shift_by(const plat__move *move, plat__point by) {
    plat__put_at(move, plat__shifted(plat__place(move), by));
}

PLAT__SMALL void plat__shift(const plat__move *move, plat__point way, int32_t distance) {
    plat__shift_by(move, plat__times(way, distance));
}

PLAT__SMALL void plat__note_heading(plat__body *body, int64_t dx) {
    if (dx) body->heading = dx > 0 ? 1 : -1;
}

PLAT__APART void plat__begin_move(plat__move *move, plat_world *world, plat__body *body) {
    plat__begin_dry_run(move, world, body);
    move->live = plat__is_ghost(body) ? NULL : world;
    plat__begin_path(world, &body->object);
}

/* Tells the index and the sensors about the straight leg since the last commit. */
PLAT__APART void plat__commit(plat__move *move) {
    const plat__box from = move->committed;
    move->committed = plat__place(move);
    if (!move->live) return;
    plat__reindex(move->live, &move->body->object.node, from.min);
    if (!plat__has_still_sensors(move->world) || plat__is_calm_near(move, plat__hull(from, move->committed))) return;
    plat__sense_leg(move->live, move->body, from, plat__sub(move->committed.min, from.min));
}

/* Goes the whole distance if nothing is in the way, and else stays. Returns whether it went. */
PLAT__APART bool plat__go_if_free(plat__move *move, plat__point way, int32_t distance) {
    if (plat__sweep(move, way, distance).gap < distance) return false;
    plat__shift(move, way, distance);
    return true;
}

/* Goes up to the first thing in the way, and returns that. */
PLAT__APART plat__contact plat__go_to_contact(plat__move *move, plat__point way, int32_t distance) {
    const plat__contact contact =
        way.y == move->body->down ? plat__sweep_down(move, distance) : plat__sweep(move, way, distance);
    plat__shift(move, way, contact.gap);
    const bool is_hindered = way.x && contact.gap < distance && contact.owner && plat__is_body(contact.owner);
    if (is_hindered) move->hindrance = contact.owner;
    return contact;
}

/* ---- slopes ---- */

/* A slope turns a body aside: a shallow one in x, and a steep one in y. */
PLAT__SMALL bool plat__deflects(const plat__move *move, plat__point way, const plat__contact *contact) {
    if (!contact->owner || !plat__is_slanted(contact->edge)) return false;
    const bool shallow = plat__is_shallow(move->max_rise, contact->edge);
    return way.x ? shallow : !shallow;
}

typedef struct plat__trial {
    const plat__move *move;
    plat__point delta;
    plat__impact impact;
} plat__trial;

static void plat__try_piece(void *context, const plat__piece *piece) {
    plat__trial *trial = (plat__trial *)context;
    const plat__move *move = trial->move;
    if (!plat__is_in_way(move, piece)) return;
    plat__cast_box(move->world, piece, plat__place(move), trial->delta, plat__is_one_way(piece->surface),
                   &trial->impact);
}

PLAT__APART bool plat__can_go_straight(plat__move *move, plat__point delta) {
    if (!plat__holds(move->bounds, plat__shifted(plat__place(move), delta))) return false;
    plat__trial trial = {move, delta, plat__no_impact};
    plat__search_near(move, plat__swept(plat__place(move), delta), plat__try_piece, &trial);
    return trial.impact.when.part >= trial.impact.when.over;
}

/* Swerves aside and then goes forward, and gives back the swerve if that is cut short. It must not end on a face that
 * is too steep to walk up. Returns how far forward; if that is 0, the body is where it was. */
static int32_t plat__zigzag(plat__move *move, plat__point way, int32_t forward, plat__point aside, int32_t swerve) {
    const plat__box start = plat__place(move);
    const plat__point back = plat__opposite(aside);
    plat__shift(move, aside, swerve);
    int32_t moved = plat__go_to_contact(move, way, forward).gap;
    if (moved && moved < forward) {
        const plat__contact end = plat__go_to_contact(move, back, swerve);
        if (way.x && plat__deflects(move, back, &end)) moved = 0;
    }
    if (!moved) plat__put_at(move, start);
    return moved;
}

/* Goes on along a slope that the body touches: aside by what the slope needs, then forward. Returns how far. */
PLAT__APART int32_t plat__follow_slope(plat__move *move, plat__point way, plat__edge slope, int32_t distance) {
    const plat__box box = plat__place_seen(move, way);
    const plat__edge edge = plat__edge_seen(slope, way);
    const plat__point run = plat__run_of(edge);
    PLAT__RELY(run.x > 0 && run.y);
    const plat__point aside = plat__beside(way, plat__sign(run.y));
    const int32_t forward = plat__min(distance, edge.b.x - box.max.x);

    /* At x, the slope has risen (x - a.x) |run.y| / run.x. That rounds up, so that the way forward is free. The
     * box's corner is part of the way up already, and needs the rest. */
    const int64_t rise = plat__divide_up((int64_t)(box.max.x + forward - edge.a.x) * plat__abs(run.y), run.x);
    const int32_t corner = run.y > 0 ? box.min.y : box.max.y;
    const int32_t needed = (int32_t)(rise - plat__abs(corner - edge.a.y));
    const int32_t room = plat__sweep(move, aside, needed).gap;
    const bool cramped = room < needed;

    const plat__point straight = plat__add(plat__times(way, forward), plat__times(aside, needed));
    if (cramped && plat__can_go_straight(move, straight)) { /* a slanted corridor, too tight for a zigzag */
        plat__shift_by(move, straight);
        return forward;
    }

    /* Where the swerve is blocked, take half of it. The whole would only swap one side of a V for the other. */
    for (int32_t swerve = cramped ? (room + 1) / 2 : needed; swerve > 0; swerve /= 2) {
        const int32_t moved = plat__zigzag(move, way, forward, aside, swerve);
        if (moved) return moved;
    }
    return 0;
}

/* ---- lips, stairs and corners ---- */

/* Steps aside that take the body past an edge. */
PLAT__SMALL int32_t plat__steps_past(const plat__move *move, plat__point way, plat__edge edge, int32_t side) {
    const plat__box box = plat__place(move);
    const plat__box other = plat__box_round(edge);
    if (way.x) return side > 0 ? other.max.y - box.min.y : box.max.y - other.min.y;
    return side > 0 ? other.max.x - box.min.x : box.max.x - other.min.x;
}

/* Hops to one side, by `allowed` at most, to get past what the body has met. It ends a step further on, or, in y,
 * against a slope that it can follow. Returns how far aside, or 0 with the body where it was. */
PLAT__APART int32_t plat__hop_aside(plat__move *move, plat__point way, plat__contact contact, int32_t side,
                                    int32_t allowed) {
    const plat__box start = plat__place(move);
    const int32_t widest_bevel = way.x ? allowed : 0;
    int32_t total = 0;
    while (contact.owner) {
        const plat__box box = plat__place_seen(move, way);
        const plat__box edge = plat__box_seen(plat__box_round(contact.edge), way);
        const int32_t needed = plat__steps_past(move, way, contact.edge, side);
        const int32_t bevel = plat__is_slanted(contact.edge) ? edge.max.x - box.max.x : 0; /* of a stair's steep face */
        if (needed > allowed - total || bevel > widest_bevel) break;
        if (!plat__go_if_free(move, plat__beside(way, side), needed)) break;
        if (bevel && !plat__go_if_free(move, way, bevel)) break;
        total += needed;
        contact = plat__go_to_contact(move, way, 1);
        if (contact.gap) return total;
        if (!plat__deflects(move, way, &contact)) continue;
        if (way.y || plat__follow_slope(move, way, contact.edge, 1)) return total;
        break;
    }
    plat__put_at(move, start);
    return 0;
}

/* How far a body hops to this side. Any goes over a lip. A character's rising head, or a climber, is nudged further,
 * unless it is being shoved, and so is its side in the air. That looks as far as the body would go anyway, so that no
 * speed takes it past a gap. One that rises is not drawn back down, to bump its head under what it has got past. */
static int32_t plat__nudge_for(const plat__move *move, plat__point way, int32_t side) {
    const plat__body *body = move->body;
    const int32_t lip = move->world->lip;
    if (way.x) {
        const bool is_against_rise = side == body->down && move->leg_y * side < 0;
        if (!move->side_nudge || is_against_rise) return lip;
        return plat__max(plat__max(lip, move->side_nudge), move->leg_y * side);
    }
    const bool rises_or_climbs = way.y == -body->down || body->climbing;
    const bool is_steered = body->rules && !move->passive && !move->entered_gap;
    if (!rises_or_climbs || !is_steered) return lip;
    return plat__max(lip, plat__rules_of(move->world, body)->corner_nudge);
}

/* Tries both sides and takes the nearer. A tie goes up, or else the way that the body is heading. */
PLAT__APART bool plat__hop(plat__move *move, plat__point way, const plat__contact *contact, bool on_foot) {
    const plat__body *body = move->body;
    const plat__box start = plat__place(move);
    const int32_t onward = body->heading < 0 ? -1 : 1;
    const int32_t side = way.x ? -body->down : onward;

    const bool may_take_stair = way.x && on_foot;
    const int32_t allowed = may_take_stair ? move->stair : plat__nudge_for(move, way, side);
    const int32_t nudge = plat__nudge_for(move, way, -side);
    const bool is_too_wide = plat__steps_past(move, way, contact->edge, side) > allowed &&
                             plat__steps_past(move, way, contact->edge, -side) > nudge;
    if (is_too_wide && PLAT__SHORTCUTS) return false;

    const int32_t first = plat__hop_aside(move, way, *contact, side, allowed);
    const plat__box first_end = plat__place(move);
    plat__put_at(move, start);
    if (plat__hop_aside(move, way, *contact, -side, first ? plat__min(nudge, first - 1) : nudge)) return true;
    plat__put_at(move, first_end);
    return first != 0;
}

/* ---- one axis ---- */

/* Follows or hops over what it has met, with `rest` still to go. Returns whether it did. */
static bool plat__get_round(plat__move *move, plat__point way, const plat__contact *met, int32_t rest) {
    const bool falls = way.y == move->body->down;
    if (plat__deflects(move, way, met)) {
        if (falls) move->steep = *met;
        return rest && !move->rigid && plat__follow_slope(move, way, met->edge, rest);
    }
    if (!rest && !falls) return true; /* it has arrived; but a fall that ends just on a lip must not stand there */

    /* A body is pushed if it can be, and is a stair only if not. One that is on the move, or on a slope, is not even a
     * lip. */
    const bool may_push = move->pushes && plat__is_body(met->owner);
    const bool is_no_lip =
        may_push && (((const plat__body *)met->owner)->member || plat__pushes_on_slope(move->body, met->owner, way));
    if (is_no_lip) return false;
    const int32_t y = plat__place(move).min.y;
    const bool hopped = plat__hop(move, way, met, move->follows && !may_push);
    if (way.x) move->stairs += plat__place(move).min.y - y;
    if (hopped && way.x && move->side_nudge && plat__abs(plat__place(move).min.y - y) > move->world->lip) {
        plat__go_to_contact(move, way, move->world->lip); /* or it would slip off again */
        move->entered_gap = true;
    }
    return hopped;
}

/* Looks down for walkable ground and puts the body on it. If there is none, the move stops following the ground. */
PLAT__APART plat__contact plat__keep_to_ground(plat__move *move, int32_t reach) {
    const plat__contact ground = plat__sweep_down(move, reach);
    move->follows = ground.owner && plat__is_shallow(move->max_rise, ground.edge);
    if (move->follows) plat__shift(move, plat__down(move->body), ground.gap);
    return ground;
}

/* How far the ground falls over a distance along it, rounded up so that a sweep reaches it. */
static int32_t plat__descent(const plat__body *body, plat__edge ground, plat__point way, int32_t distance) {
    const plat__point run = plat__run_of(plat__edge_seen(ground, way));
    const bool is_downhill = (int64_t)run.y * body->down > 0 && run.x;
    if (!is_downhill) return 0;
    return (int32_t)plat__divide_up(plat__min(distance, run.x) * plat__abs(run.y), run.x);
}

/* A body has just gone past the end of its ground. */
static void plat__note_ledge(const plat__move *move, const plat__contact *ground, plat__point way) {
    plat__body *body = move->body;
    PLAT_ASSERT(ground->owner);
    body->ground_edge = ground->edge;
    const plat__point tip = plat__dot(plat__run_of(ground->edge), way) > 0 ? ground->edge.b : ground->edge.a;
    const bool is_past = plat__place_seen(move, way).min.x >= plat__seen(tip, way).x;
    const bool has_fixed_tip = !plat__hinge_of(move->world, ground->owner);
    if (!is_past || !has_fixed_tip || plat__is_still(move->world, plat__ref_of(move->world, ground->owner))) return;
    body->ledge.owner = ground->owner->id;
    body->ledge.tip = plat__sub(tip, ground->owner->node.box.min);
    body->ledge_side = (int8_t)way.x;
}

/* After a leg of this length along the ground: finds the ground for the next. Returns whether the body went down. */
static bool plat__follow_ground(plat__move *move, plat__point way, int32_t leg, plat__contact *ground) {
    const int32_t descent = plat__descent(move->body, ground->edge, way, leg);
    const plat__contact next = plat__keep_to_ground(move, descent + move->stair);
    if (!move->follows) {
        plat__note_ledge(move, ground, way);
        return false;
    }
    move->stairs += plat__max(next.gap - descent, 0) * move->body->down;
    *ground = next;
    return next.gap > 0;
}

/* Moves along one axis. On the ground, the move is split where the ground's edge ends, with a look down after each
 * leg: one look for the whole of it would pull a fast runner down a cliff. Returns false if it was stopped. */
PLAT__APART bool plat__go(plat__move *move, plat__point way, int32_t distance, plat__contact *stop) {
    plat__contact ground = plat__no_contact;
    if (way.y) move->follows = false;
    if (move->follows) ground = plat__keep_to_ground(move, 0);
    int cramped = 0;
    while (distance > 0) {
        const int32_t from = plat__place_seen(move, way).min.x; /* its heel, which is the last to leave an edge */
        int32_t leg = distance;
        if (move->follows) leg = plat__min(leg, plat__edge_seen(ground.edge, way).b.x - from);
        const bool followed = move->follows;
        *stop = plat__go_to_contact(move, way, leg);
        const bool got_round = stop->owner && plat__get_round(move, way, stop, leg - stop->gap);
        const plat__box box = plat__place_seen(move, way);
        const int32_t moved = box.min.x - from;
        const bool went_down = followed && plat__follow_ground(move, way, moved, &ground);
        plat__commit(move);
        distance -= moved;

        /* It is stopped when a leg changes nothing. In a narrowing gap each leg gains a little less, and never clears
         * what it met, so those are counted. */
        const bool changed = stop->gap > 0 || got_round || went_down;
        const bool cleared_it = !stop->owner || (moved && box.max.x >= plat__edge_seen(stop->edge, way).b.x);
        if (distance > 0 && !cleared_it) cramped++;
        if (!changed || cramped > PLAT__MAX_CRAMPED) return false;

        /* The next leg would only meet the same wall or floor in the same way. */
        const bool is_as_before = stop->owner && !got_round && !went_down && move->follows == followed;
        if (distance > 0 && is_as_before && !plat__is_slanted(stop->edge) && PLAT__SHORTCUTS) return false;
    }
    return true;
}

/* ---- both axes ---- */

/* The same, pushing and carrying other bodies if the move has a group. */
PLAT__APART bool plat__go_on(plat__move *move, plat__point way, int32_t distance, plat__contact *stop) {
    const bool arrived =
        move->group ? plat__go_with_others(move, way, distance, stop) : plat__go(move, way, distance, stop);
    if (move->feels && !arrived) plat__feel_stop(move, stop->owner);
    return arrived;
}

/* x, then y. What x has climbed counts against the rise, or a jump on a slope would get free height. */
PLAT__APART void plat__go_x_then_y(plat__move *move, plat__point delta) {
    const int32_t first_y = plat__place(move).min.y;
    move->leg_y = delta.y;
    if (delta.x && !move->blocked_x)
        move->blocked_x =
            !plat__go_on(move, plat__xy(plat__sign(delta.x), 0), (int32_t)plat__abs(delta.x), &move->stop_x);
    if (!delta.y || move->blocked_y) return;

    const int32_t sign = plat__sign(delta.y);
    const int32_t climbed_y = plat__place(move).min.y;
    const int32_t rest = delta.y * sign - plat__max(0, (climbed_y - first_y) * sign);
    const bool still_follows = move->follows && rest <= 0;
    if (rest > 0) move->blocked_y = !plat__go_on(move, plat__xy(0, sign), rest, &move->stop_y);
    const bool falls = sign == move->body->down;
    move->follows = falls && (move->blocked_y || still_follows);
    move->rose = !falls && plat__place(move).min.y != climbed_y;
}

typedef struct plat__lookout {
    const plat__move *move;
    bool found;
} plat__lookout;

static void plat__note_any(void *context, const plat__piece *piece) {
    plat__lookout *lookout = (plat__lookout *)context;
    if (plat__is_in_way(lookout->move, piece)) lookout->found = true;
}

static bool plat__is_anything_in(const plat__move *move, plat__box area) {
    plat__lookout lookout = {move, false};
    const plat__search search = plat__search_for(move->world, move->body, plat__note_any, &lookout);
    plat__search_area(&search, area);
    return lookout.found;
}

/* Makes a straight move if nothing is near it. Returns whether it did. */
static bool plat__stride(plat__move *move, plat__point delta, bool rises) {
    const plat__box path = plat__swept(plat__place(move), delta);
    const bool tows_others = move->group && plat__tows_some(move->world, move->body); /* which may be anywhere */
    if (tows_others || !plat__holds(move->bounds, path)) return false;
    if (plat__is_anything_in(move, plat__grown(path, 1))) return false;
    plat__shift_by(move, delta);
    plat__commit(move);
    move->follows = false;
    move->rose = rises;
    return true;
}

/* A long diagonal goes in legs no longer than the body. It strides over as many at once as have nothing near. */
PLAT__APART void plat__travel_far(plat__move *move, plat__point delta) {
    const plat__point size = plat__size(plat__place(move));
    const plat__point needed =
        plat__xy(plat__divide_up(plat__abs(delta.x), size.x), plat__divide_up(plat__abs(delta.y), size.y));
    const int64_t legs = plat__min(plat__span(needed), PLAT__MAX_LEGS);
    int64_t done = 0;
    int64_t stride = legs;
    while (done < legs && !(move->blocked_x && move->blocked_y)) {
        const int64_t next = plat__at_most(done + stride, legs);
        plat__point part =
            plat__xy(delta.x * next / legs - delta.x * done / legs, delta.y * next / legs - delta.y * done / legs);
        if (move->blocked_x) part.x = 0;
        if (move->blocked_y) part.y = 0;
        const bool is_one_leg = next == done + 1 || move->blocked_x || move->blocked_y;
        if (is_one_leg) {
            plat__go_x_then_y(move, part);
        } else if (!plat__stride(move, part, delta.y * move->body->down < 0)) {
            stride = (next - done) / 2;
            continue;
        }
        done = next;
        stride *= 2;
    }
}

PLAT__SMALL bool plat__is_within_size(plat__box box, plat__point delta) {
    const plat__point size = plat__size(box);
    return plat__is_up_to(delta.x, size.x) && plat__is_up_to(delta.y, size.y);
}

/* x then y is an L. That will do for a short move, but a long L goes round things that the straight line hits. */
PLAT__APART void plat__travel(plat__move *move, plat__point delta) {
    PLAT__RELY(!plat__is_ball(move->body));
    const int32_t reach = plat__max(plat__span(delta), move->follows ? move->stair : 0);
    move->margin = plat__min(reach, move->world->tile / 2) + 2 * move->world->lip;
    const bool is_diagonal = delta.x && delta.y;
    if (is_diagonal && !plat__is_within_size(plat__place(move), delta)) plat__travel_far(move, delta);
    else plat__go_x_then_y(move, delta);
}

/* A real move takes other bodies along. */
PLAT__SMALL void plat__make_move(plat__move *move, plat__point delta) {
    const bool may_meet_others = move->live && plat__has_solid_boxes(move->world) && !plat__is_zero(delta);
    if (may_meet_others) plat__travel_with_others(move, delta);
    else plat__travel(move, delta);
}

/* ==== [contacts] =====================================================================================================
 * What a box touches. All four sides are probed anew after each move, so that no contact lingers. */

enum { PLAT__WALL_LEAN = 16 }; /* a wall can be gripped if it leans no more than 1 in this many */

PLAT__SMALL bool plat__is_grippable(const plat__contact *wall) {
    const plat__point run = plat__run_of(wall->edge);
    return wall->owner && !wall->surface->no_grip && plat__abs(run.x) * PLAT__WALL_LEAN <= plat__abs(run.y);
}

static void plat__stand_on(const plat_world *world, plat__body *body, const plat__contact *ground, plat__point normal) {
    body->contacts.grounded = true;
    body->contacts.ground = plat__touch_contact(world, ground);
    body->contacts.normal = normal;
    body->contacts.ground_tag = ground->surface->tag;
    body->ground_edge = ground->edge;
    body->ground_friction = ground->surface->friction;
    body->ground_conveyor = ground->surface->conveyor;
    body->dropping = 0;
}

PLAT__SMALL void plat__take_off(plat__body *body) {
    body->contacts.grounded = false;
    body->contacts.ground = plat__no_touch;
    body->contacts.ground_tag = 0;
    body->contacts.normal = plat__xy(0, 0);
    plat__body_changed(body, PLAT__NEW_CONTACTS);
}

/* A body on its way up does not stand. */
PLAT__SMALL bool plat__may_stand(const plat__body *body) {
    return body->contacts.grounded || plat__falling_speed(body) >= 0;
}

/* Whether the body could get past what it touches this way. It stays where it is. */
PLAT__APART bool plat__can_pass(plat__move *move, plat__point way, const plat__contact *contact) {
    const plat__box start = plat__place(move);
    move->body->cache.contacts_are_local = false;
    bool passed;
    if (plat__deflects(move, way, contact)) passed = plat__follow_slope(move, way, contact->edge, move->world->lip) > 0;
    else passed = plat__hop(move, way, contact, move->follows);
    plat__put_at(move, start);
    return passed;
}

/* Ground is a shallow edge underfoot, or a steep one that leaves nowhere to slide to. */
static plat__contact plat__probe_ground(plat__move *move) {
    plat__body *body = move->body;
    const plat__point down = plat__down(body);
    const plat__contact ground = plat__sweep_down(move, 0);
    const bool steep = plat__deflects(move, down, &ground);
    if (!ground.owner || (steep && plat__can_pass(move, down, &ground))) return plat__no_contact;
    plat__stand_on(move->world, body, &ground, steep ? plat__up_unit(body) : plat__normal_of(ground.edge, down));
    return ground;
}

static void plat__probe_ceiling(plat__move *move) {
    plat__body *body = move->body;
    const plat__contact roof = plat__sweep(move, plat__up(body), 0);
    if (!roof.owner || plat__deflects(move, plat__up(body), &roof)) return;
    body->contacts.ceiling = true;
    body->contacts.roof = plat__touch_contact(move->world, &roof);
}

/* A wall is whatever the body cannot get past, and so is a slope that leaves it no room. */
static void plat__probe_wall(plat__move *move, int32_t side) {
    plat__body *body = move->body;
    plat__contacts *contacts = &body->contacts;
    const plat__point way = {side, 0};
    const plat__contact wall = plat__sweep(move, way, 0);
    if (!wall.owner) return;
    if (!plat__is_body(wall.owner) && plat__can_pass(move, way, &wall)) return;
    contacts->walled[plat__side_index(side)] = true;
    contacts->grippable[plat__side_index(side)] = plat__is_grippable(&wall);
    if (!contacts->wall.owner || side == body->heading) contacts->wall = plat__touch_contact(move->world, &wall);
}

/* The part of an area round a body that does not touch a level ground. */
PLAT__SMALL plat__box plat__above_feet(const plat__body *body, plat__box area) {
    if (body->down > 0) area.max.y = plat__bounds(body).max.y - 1;
    else area.min.y = plat__bounds(body).min.y + 1;
    return area;
}

/* Whether a body walks on an edge, and rises by no more than it goes forward. */
PLAT__SMALL bool plat__is_gentle(const plat__move *move, plat__edge edge) {
    const plat__point run = plat__run_of(edge);
    return plat__abs(run.y) <= plat__abs(run.x) && plat__is_shallow(move->max_rise, edge);
}

/* Whether a segment is a gentle slope that the body is wholly above. With nothing else near, that is never a wall. */
static bool plat__is_slope_underfoot(const plat__move *move, const plat__piece *piece) {
    if (piece->form != PLAT__SEGMENT) return false;
    const int32_t down = plat__down(move->body).y;
    const plat__box box = plat__place(move);
    const plat__edge edge = piece->segments->edge;
    const plat__edge facing_body = plat__faces_up(edge) == (down > 0) ? edge : plat__reversed(edge);
    const plat__point nearer_foot = {plat__outward(facing_body).x > 0 ? box.min.x : box.max.x, plat__feet(box, down)};
    return plat__is_gentle(move, edge) && plat__side_of(facing_body, nearer_foot) >= 0;
}

/* What is beside a box or above it. Mostly there is only its ground, and then it has no wall or ceiling. */
typedef enum plat__nearness { PLAT__IN_THE_OPEN, PLAT__BY_SLOPE, PLAT__HEMMED_IN } plat__nearness;

static plat__nearness plat__look_round_box(plat__move *move) {
    const plat__box area = plat__grown(plat__place(move), move->world->lip + 1); /* as far as a probe looks */
    if (!plat__holds(move->near_area, area)) plat__gather_near(move, area);
    if (move->near_count > PLAT__NEAR_PIECES) return PLAT__HEMMED_IN;
    const plat__box above_feet = plat__above_feet(move->body, area);
    plat__nearness nearness = PLAT__IN_THE_OPEN;
    for (int i = 0; i < move->near_count; i++) {
        const plat__piece *piece = &move->near_pieces[i];
        if (!plat__near_touches(piece->box, piece->surface->kind == PLAT__BODY_KIND ? area : above_feet)) continue;
        if (!plat__is_slope_underfoot(move, piece) || plat__is_at_limit(area)) return PLAT__HEMMED_IN;
        nearness = PLAT__BY_SLOPE;
    }
    return nearness;
}

/* Ends a move. Returns the ground. */
PLAT__APART plat__contact plat__probe_box(plat__move *move, bool may_stand) {
    if (move->past_movers) plat__forget_floor(move);
    move->follows = false;
    move->past_movers = false;
    move->bounds = plat__range();
    PLAT__CLEAR(move->body->contacts);
    plat__body_changed(move->body, PLAT__NEW_CONTACTS);
    move->body->cache.has_felt = true;
    move->body->cache.contacts_are_local = true;
    const int32_t stirred_within = move->body->solid ? plat__grip_reach(move->world) : move->world->tile / 2;
    const bool may_end_now = move->body->dropping || move->body->climbing;
    move->body->cache.probed = !may_end_now && move->stair <= stirred_within && PLAT__SHORTCUTS;

    const plat__contact ground = may_stand ? plat__probe_ground(move) : plat__no_contact;
    move->follows = ground.owner && plat__is_shallow(move->max_rise, ground.edge); /* as its next move would */
    const plat__nearness nearness = PLAT__SHORTCUTS ? plat__look_round_box(move) : PLAT__HEMMED_IN;
    move->body->cache.is_by_slope = nearness == PLAT__BY_SLOPE;
    if (nearness != PLAT__HEMMED_IN) return ground;
    plat__probe_ceiling(move);
    for (int32_t side = -1; side <= 1; side += 2) plat__probe_wall(move, side);
    return ground;
}

/* ==== [placement] ====================================================================================================
 * A body that the game has put somewhere, or resized, is freed from what it is in if it can be, or else it is stuck. */

/* A sweep passes what the box is in already. Anything else stops it, so that it is never dug through a thin wall. */
static bool plat__dig_along(plat__move *move, plat__point way, int32_t distance) {
    if (plat__is_ball(move->body)) return plat__fly_freely(move, plat__times(way, distance));
    return plat__go_if_free(move, way, distance);
}

PLAT__SMALL int32_t plat__size_along(plat__box box, plat__point way) {
    return way.x ? plat__size(box).x : plat__size(box).y;
}

/* Shifts a buried box one way until it is out, by its own size at most. Returns how far, or -1 if that fails. */
static int32_t plat__dig(plat__move *move, plat__point way) {
    const int32_t limit = plat__size_along(plat__place(move), way);
    int32_t total = 0;
    while (plat__holds(move->bounds, plat__place(move))) {
        const plat__burial burial = plat__find_burial(move, way);
        if (!burial.inside) return total;
        total += burial.most;
        if (!burial.most || total > limit || !plat__dig_along(move, way, burial.most)) break;
    }
    return -1;
}

/* Digs straight out if `bend` is 0. Else it digs out of one piece and then bends to side -1 or 1, as from a corner.
 * Returns how far in all, or PLAT__HUGE if that fails. */
static int64_t plat__dig_route(plat__move *move, plat__point way, int32_t bend) {
    const int32_t lead = bend ? plat__find_burial(move, way).least : 0;
    if (lead > plat__size_along(plat__place(move), way) || !plat__dig_along(move, way, lead)) return PLAT__HUGE;
    const int32_t rest = plat__dig(move, bend ? plat__beside(way, bend) : way);
    return rest < 0 ? PLAT__HUGE : (int64_t)lead + rest;
}

/* Takes the shortest of twelve routes out. A tie goes up, and then back the way that the body came. */
PLAT__SETUP bool plat__dig_out(plat__move *move) {
    static const int32_t bends[] = {0, -1, 1};
    const int32_t down = plat__down(move->body).y;
    const int32_t onward = move->body->heading > 0 ? 1 : -1;
    const plat__point ways[] = {{0, -down}, {0, down}, {-onward, 0}, {onward, 0}};
    const plat__box start = plat__place(move);
    plat__box best = start;
    int64_t least = PLAT__HUGE;
    for (int t = 0; t < PLAT__COUNT_OF(bends); t++) {
        for (int w = 0; w < PLAT__COUNT_OF(ways); w++) {
            const int64_t length = plat__dig_route(move, ways[w], bends[t] * (ways[w].x ? down : onward));
            if (length < least) {
                least = length;
                best = plat__place(move);
            }
            plat__put_at(move, start);
        }
    }
    plat__put_at(move, best);
    return least < PLAT__HUGE;
}

/* Frees a body if it can, and finds its contacts. The body need not be in the world; the index is not told. */
PLAT__SETUP void plat__free_and_probe(const plat_world *world, plat__body *body, bool may_stand) {
    const plat__box start = plat__bounds(body);
    plat__move move;
    plat__begin_dry_run(&move, world, body);
    const bool buried = plat__is_ball(body) ? plat__probe_ball(&move) : plat__is_buried(&move);
    if (!buried) body->crushed = false;
    body->stuck = buried && !body->crushed && !plat__dig_out(&move);

    if (!plat__is_ball(body)) plat__probe_box(&move, may_stand);
    else if (buried) plat__probe_ball(&move);
    if (body->stuck) {
        PLAT__CLEAR(body->contacts);
        plat__put_at(&move, start);
    }
    plat__body_changed(body, PLAT__NEW_PLACE);
}

/* After a body, or the level round it, has been put in place. */
PLAT__SETUP void plat__settle(plat_world *world, plat__body *body, bool may_stand) {
    const plat__point from = plat__corner_of(body);
    const plat__point normal = body->contacts.normal;
    plat__free_and_probe(world, body, may_stand);
    plat__reindex(world, &body->object.node, from);
    plat__stir_if_tipped(world, body, normal);
}

/* How far a box must go one way to be clear of all bodies, or -1 if the level is in the way. It ends up there. */
static int32_t plat__dig_through_bodies(plat__move *move, plat__point way) {
    int32_t total = 0;
    while (total < PLAT__MAX_MOVE) {
        const plat__burial burial = plat__find_burial(move, way);
        if (!burial.inside) return total;
        move->past_bodies = true;
        const bool went = burial.most && plat__go_if_free(move, way, burial.most);
        move->past_bodies = false;
        if (!went) break;
        total += burial.most;
    }
    return -1;
}

/* Solid boxes that are put at one place hold each other there. So one that is inside nothing but bodies takes the
 * shortest way out, however long: up, or to a side. */
static void plat__leave_pile(plat_world *world, plat__body *body) {
    const plat__box start = plat__bounds(body);
    const int32_t onward = body->heading > 0 ? 1 : -1;
    const plat__point ways[] = {{0, -body->down}, {-onward, 0}, {onward, 0}};
    plat__move move;
    plat__begin_dry_run(&move, world, body);
    move.past_bodies = true;
    if (plat__is_buried(&move)) return;
    move.past_bodies = false;
    plat__box best = start;
    int32_t least = INT32_MAX;
    for (int w = 0; w < PLAT__COUNT_OF(ways); w++) {
        const int32_t length = plat__dig_through_bodies(&move, ways[w]);
        if (length >= 0 && length < least) {
            least = length;
            best = plat__place(&move);
        }
        plat__put_at(&move, start);
    }
    plat__shift_node(world, &body->object.node, plat__sub(best.min, start.min));
}

/* A stuck body tries again in each turn. */
PLAT__SETUP void plat__free_stuck_body(plat_world *world, plat__body *body) {
    plat__settle(world, body, true);
    if (!body->stuck || !plat__is_solid_box(body)) return;
    plat__leave_pile(world, body);
    plat__settle(world, body, true);
}

/* The box at another size, about the middle of its feet. An odd step goes behind it, so that this mirrors. */
PLAT__APART plat__box plat__resized(const plat__body *body, plat__point size) {
    const plat__box box = plat__bounds(body);
    const int32_t spare = plat__size(box).x - size.x;
    plat__point corner = box.min;
    corner.x += body->heading < 0 ? spare / 2 : spare - spare / 2;
    if (body->down > 0) corner.y = box.max.y - size.y;
    return plat__box_of(corner, plat__add(corner, size));
}

PLAT__APART bool plat__fits(const plat_world *world, const plat__body *body, plat__box box) {
    if (plat__holds(plat__bounds(body), box)) return true;
    plat__body copy = *body;
    copy.object.node.box = box;
    plat__move move;
    plat__begin_dry_run(&move, world, &copy);
    return !plat__is_buried(&move);
}

/* Shifts a buried box one way until it is out, through whatever there is. Returns whether `reach` was enough. */
static bool plat__shift_clear(plat__move *move, plat__point way, int32_t reach) {
    while (plat__holds(move->bounds, plat__place(move))) {
        const plat__burial burial = plat__find_burial(move, way);
        if (!burial.inside) return true;
        if (!burial.most || burial.most > reach) break;
        reach -= burial.most;
        plat__shift(move, way, burial.most);
    }
    return false;
}

/* Whether a body could go by this much, on one axis and then the other. */
static bool plat__can_shift(const plat_world *world, const plat__body *body, plat__point by, bool x_first) {
    plat__body copy = *body;
    plat__move move;
    plat__begin_dry_run(&move, world, &copy);
    for (int leg = 0; leg < 2; leg++) {
        const plat__point part = x_first == (leg == 0) ? plat__xy(by.x, 0) : plat__xy(0, by.y);
        if (!plat__is_zero(part) && !plat__go_if_free(&move, plat__way_of(part), plat__span(part))) return false;
    }
    return true;
}

/* Shifts *box to the nearest place within `reach` where it fits, and that the body can get to as it is. The routes are
 * those of plat__dig_out. Returns whether there is one. */
PLAT__SETUP bool plat__find_room(const plat_world *world, const plat__body *body, plat__box *box, int32_t reach) {
    static const int32_t bends[] = {0, -1, 1};
    const int32_t onward = body->heading > 0 ? 1 : -1;
    const plat__point ways[] = {{0, -body->down}, {0, body->down}, {-onward, 0}, {onward, 0}};
    const plat__box start = *box;
    int64_t least = (int64_t)reach * reach + 1; /* squared */
    bool found = false;
    plat__body copy = *body;
    plat__move move;
    plat__begin_dry_run(&move, world, &copy);
    for (int route = 0; route < PLAT__COUNT_OF(bends) * PLAT__COUNT_OF(ways); route++) {
        const plat__point way = ways[route % PLAT__COUNT_OF(ways)];
        const int32_t bend = bends[route / PLAT__COUNT_OF(ways)] * (way.x ? body->down : onward);
        plat__put_at(&move, start);
        if (bend) plat__shift(&move, way, plat__min(plat__find_burial(&move, way).least, reach));
        if (!plat__shift_clear(&move, bend ? plat__beside(way, bend) : way, reach)) continue;
        const plat__point by = plat__sub(plat__place(&move).min, start.min);
        if (plat__dot(by, by) >= least) continue;
        if (!plat__can_shift(world, body, by, true) && !plat__can_shift(world, body, by, false)) continue;
        least = plat__dot(by, by);
        found = true;
        *box = plat__place(&move);
    }
    return found;
}

/* A change of size is no move, so its path keeps its length. */
PLAT__APART void plat__resize(plat_world *world, plat__body *body, plat__box box) {
    const plat__box old = plat__bounds(body);
    const plat__point shift = plat__sub(box.min, old.min);
    body->object.was = plat__add(body->object.was, shift);
    if (body->shoved) body->start = plat__add(body->start, shift);
    body->object.node.box = box;
    if (!plat__is_ghost(body)) plat__index(world, &body->object.node, plat__family_of(body));
    plat__settle(world, body, plat__may_stand(body));
    plat__warn_of_jump(world, body, old);
}

/* ==== [changes] ======================================================================================================
 * The game has changed something between ticks, and the bodies there must hear of it. */

/* What a change has outdated. */
enum {
    PLAT__STALE_CACHES = 1,   /* the still level is different, so the lanes and clearings there are in doubt */
    PLAT__STALE_CONTACTS = 2, /* something that blocks has come or gone, so the bodies there are settled again */
    PLAT__STALE_TOUCHES = 4,  /* a body has, but into no other, so the bodies there only probe again */
    PLAT__STALE_SLEEP = 8     /* anything else, which only wakes them */
};

static void plat__list_any_body(void *context, const plat__piece *piece) {
    plat__add_to_list((plat__bodies *)context, (const plat__body *)piece->owner, 0);
}

/* An area with all round it that can feel something in it. A ball feels furthest. */
PLAT__SMALL plat__box plat__within_reach(plat__box area) { return plat__grown(area, PLAT__BALL_SLACK + 1); }

/* Finds the contacts of a box that has not moved, and that cannot have landed. */
PLAT__APART void plat__probe_box_in_place(plat_world *world, plat__body *body) {
    const plat__point normal = body->contacts.normal;
    plat__move move;
    plat__begin_dry_run(&move, world, body);
    plat__heed_warnings(&move);
    plat__probe_box(&move, body->contacts.grounded);
    if (body->hits) body->cache.owes_hit = true;
    plat__stir_if_tipped(world, body, normal);
}

/* The same for any body. */
static void plat__probe_in_place(plat_world *world, plat__body *body) {
    if (body->stuck) return;
    if (!plat__is_ball(body)) {
        plat__probe_box_in_place(world, body);
        return;
    }
    const plat__point from = plat__corner_of(body);
    plat__move move;
    plat__begin_dry_run(&move, world, body);
    plat__probe_ball(&move);
    plat__reindex(world, &body->object.node, from);
    plat__stir(body);
}

/* The caller closes the list. */
static plat__bodies plat__list_bodies_round(plat_world *world, unsigned places, plat__box area) {
    plat__bodies nearby = plat__open_list(world);
    plat__search_bodies(world, places, plat__grown(area, world->lip + PLAT__BALL_SLACK), plat__list_any_body, &nearby);
    plat__sort_list(&nearby);
    return nearby;
}

/* A body has come to an area or left it, and is in no other. `body` is NULL if it was not solid, and has been
 * removed. */
PLAT__SETUP void plat__tell_neighbours(plat_world *world, const plat__body *body, plat__box area) {
    if (!plat__has_solid_boxes(world) || (body && plat__is_ball(body))) return;
    const unsigned who_feels = body && body->solid ? PLAT__IN_BODIES : PLAT__IN_SOLID_BOXES;
    plat__search_bodies(world, who_feels, plat__grown(area, world->tile), plat__warn_and_stir, world);
    const plat__bodies nearby =
        plat__list_bodies_round(world, body ? plat__bodies_met_by(body) : (unsigned)PLAT__IN_SOLID_BOXES, area);
    for (int32_t i = 0; i < nearby.count; i++) {
        plat__body *other = plat__listed(&nearby, i);
        if (other != body) plat__probe_in_place(world, other);
    }
    plat__close_list(&nearby);
}

/* The same for both ends of its move, if it has made one. */
PLAT__SETUP void plat__tell_of_move(plat_world *world, const plat__body *body, plat__point from) {
    const plat__point back = plat__sub(from, plat__corner_of(body));
    if (plat__is_zero(back)) return;
    plat__tell_neighbours(world, body, plat__shifted(plat__bounds(body), back));
    plat__tell_neighbours(world, body, plat__bounds(body));
}

PLAT__SETUP void plat__settle_again(plat_world *world, plat__body *body) {
    const plat__point from = plat__corner_of(body);
    plat__settle(world, body, plat__may_stand(body));
    if (body->hits) plat__owe_hit(body);
    plat__tell_of_move(world, body, from);
}

/* `cause` is the body that has changed there, if there is one. */
PLAT__SETUP void plat__area_changed(plat_world *world, plat__box area, unsigned stale, const plat__body *cause) {
    if (stale & PLAT__STALE_CACHES) {
        world->state.changes[world->state.level_version % PLAT__CHANGES_KEPT] = plat__grown(area, world->lip);
        world->state.level_version++;
    }
    if (stale & PLAT__STALE_TOUCHES) plat__tell_neighbours(world, cause, area);
    else if (stale) plat__stir_round(world, area);
    if (!(stale & PLAT__STALE_CONTACTS)) return;
    const plat__bodies nearby = plat__list_bodies_round(world, PLAT__IN_BODIES, area);

    /* For each that is added to a large pile, all the others would try to dig out again. They can wait for their turns.
     */
    enum { large_pile = 32 };
    const bool adds_to_pile = cause && cause->stuck && nearby.count > large_pile;
    for (int32_t i = 0; i < nearby.count; i++) {
        plat__body *body = plat__listed(&nearby, i);
        if (body != cause && !(adds_to_pile && body->stuck)) plat__settle_again(world, body);
    }
    plat__close_list(&nearby);
}

/* What is outdated where this object comes or goes. */
PLAT__SETUP unsigned plat__outdated_by(const plat_world *world, const plat__object *object) {
    if (plat__is_body(object)) {
        const plat__body *body = (const plat__body *)object;
        if (!plat__has_solid_boxes(world) || plat__is_ball(body)) return 0;
        return body->solid ? PLAT__STALE_CONTACTS : PLAT__STALE_TOUCHES;
    }
    const unsigned caches = plat__is_mover((const plat__shape *)object) ? PLAT__STALE_SLEEP : PLAT__STALE_CACHES;
    return plat__blocks(&object->surface) ? caches | PLAT__STALE_CONTACTS : caches;
}

/* ==== [shortcuts] ====================================================================================================
 * Most ticks meet nothing new. A move within a body's clearing or lane (see [caches]) needs no sweep, and ends exactly
 * as a sweep would. A first reading can skip this section: with PLAT__NO_SHORTCUTS, every result is the same. */

typedef struct plat__survey {
    const plat_world *world;
    const plat__body *body;
    plat__box area;
    plat__point way;
    plat__point path;     /* along a lane, to its far end */
    int32_t start, ahead; /* steps from the body to the lane's two ends */
    bool has_sensor;
    plat__box sensors; /* holds all that it has */
} plat__survey;

/* Notes a piece if it is a sensor, and returns whether it is. */
PLAT__SMALL bool plat__survey_sensor(plat__survey *survey, const plat__piece *piece) {
    if (piece->surface->kind != PLAT_SENSOR) return false;
    survey->sensors = survey->has_sensor ? plat__hull(survey->sensors, piece->box) : piece->box;
    survey->has_sensor = true;
    return true;
}

static void plat__note_found(void *context, const plat__piece *piece) {
    (void)piece;
    *(bool *)context = true;
}

PLAT__APART bool plat__has_no_sensor(const plat_world *world, const plat__body *body, plat__box area) {
    bool found = false;
    const plat__search search = {world,      PLAT__IN_STILL_SENSORS, PLAT_FIND_SENSORS,
                                 body->mask, plat__note_found,       &found};
    plat__search_area(&search, area);
    return !found;
}

/* Whether an area has no still sensor. */
PLAT__SMALL bool plat__is_calm(const plat_world *world, const plat__body *body, plat__box area) {
    return !plat__has_still_sensors(world) || plat__has_no_sensor(world, body, area);
}

/* ---- finding a clearing ---- */

static void plat__narrow_clearing(void *context, const plat__piece *piece) {
    plat__survey *survey = (plat__survey *)context;
    if (plat__survey_sensor(survey, piece)) return;
    const plat__box box = plat__bounds(survey->body);
    const plat__box other = piece->box;
    plat__box *area = &survey->area;
    if (!plat__overlaps(other, *area)) return;
    if (survey->way.y && other.max.y <= box.min.y) area->min.y = other.max.y;
    else if (survey->way.y && other.min.y >= box.max.y) area->max.y = other.min.y;
    else if (survey->way.x && other.max.x <= box.min.x) area->min.x = other.max.x;
    else if (survey->way.x && other.min.x >= box.max.x) area->max.x = other.min.x;
    else area->max = area->min; /* the body is within its bounds, so there is no clearing */
}

/* A body has no room for the box round the sensors in its clearing. It keeps how far that is from each side, in units
 * of a quarter tile at most, rounded down. */
enum { PLAT__INSET_BITS = 12, PLAT__MAX_INSET = 63 };

PLAT__SMALL unsigned plat__to_inset(int64_t steps) {
    return (unsigned)plat__clamp(steps / (1 << PLAT__INSET_BITS), 0, PLAT__MAX_INSET);
}

static void plat__keep_clearing(plat__cache *cache, const plat__survey *survey) {
    const plat__box area = survey->area;
    cache->clearing = area;
    cache->clearing_is_calm = !survey->has_sensor;
    if (!survey->has_sensor) return;
    cache->calm_left = plat__to_inset((int64_t)survey->sensors.min.x - area.min.x) & PLAT__MAX_INSET;
    cache->calm_top = plat__to_inset((int64_t)survey->sensors.min.y - area.min.y) & PLAT__MAX_INSET;
    cache->calm_right = plat__to_inset((int64_t)area.max.x - survey->sensors.max.x) & PLAT__MAX_INSET;
    cache->calm_bottom = plat__to_inset((int64_t)area.max.y - survey->sensors.max.y) & PLAT__MAX_INSET;
}

/* Holds all the sensors in a clearing that is not calm. */
PLAT__SMALL plat__box plat__sensors_in_clearing(const plat__cache *cache) {
    plat__box box = cache->clearing;
    box.min.x += (int32_t)cache->calm_left << PLAT__INSET_BITS;
    box.min.y += (int32_t)cache->calm_top << PLAT__INSET_BITS;
    box.max.x -= (int32_t)cache->calm_right << PLAT__INSET_BITS;
    box.max.y -= (int32_t)cache->calm_bottom << PLAT__INSET_BITS;
    return box;
}

/* Grows the body's box in y and then in x, mostly the way it is going, until it meets the bounds of something. It gives
 * up, and keeps the old clearing, if the move will not fit in y. */
PLAT__APART void plat__find_clearing(const plat_world *world, plat__body *body, plat__point delta) {
    enum { ticks_ahead = 56, most_tiles_ahead = 8, tiles_in_y = 5 }; /* about one jump */
    const plat__box box = plat__bounds(body);
    const int32_t least = world->tile / 2;
    const int32_t ahead =
        (int32_t)plat__clamp(ticks_ahead * plat__abs(delta.x), least, (int64_t)most_tiles_ahead * world->tile);
    const int32_t height = tiles_in_y * world->tile;
    plat__survey survey = {world, body, box, {0, 1}, {0, 0}, 0, 0, false, box};
    plat__search search = {world, PLAT__IN_STILL, PLAT__BLOCKERS, body->mask, plat__narrow_clearing, &survey};

    survey.area.min.y = plat__max(box.min.y - (delta.y < 0 ? height : least), -PLAT__LIMIT);
    survey.area.max.y = plat__min(box.max.y + height, PLAT__LIMIT);
    survey.area.min.x++; /* what only touches the sides need not be visited */
    survey.area.max.x--;
    plat__search_area(&search, survey.area);
    if (box.min.y + delta.y <= survey.area.min.y || box.max.y + delta.y >= survey.area.max.y) return;

    survey.way = plat__xy(1, 0);
    survey.area.min.x = plat__max(box.min.x - (delta.x < 0 ? ahead : least), -PLAT__LIMIT);
    survey.area.max.x = plat__min(box.max.x + (delta.x > 0 ? ahead : least), PLAT__LIMIT);
    search.places |= PLAT__IN_STILL_SENSORS;
    search.kinds |= PLAT_FIND_SENSORS;
    plat__search_area(&search, plat__grown(survey.area, -1));
    plat__keep_clearing(&body->cache, &survey);
}

/* ---- finding a lane ---- */

/* A walk goes in L shapes, which stray from its straight line. Only a slope that joins the ground is met on the line.
 */
static bool plat__joins_ground(const plat__survey *survey, plat__edge edge) {
    const plat__edge ground = plat__edge_seen(survey->body->ground_edge, survey->way);
    const plat__edge slope = plat__edge_seen(edge, survey->way);
    return plat__is_slanted(slope) && (plat__same(slope.a, ground.b) || plat__same(slope.b, ground.a));
}

/* Ends the lane short of an obstacle: short of its bounds, or of the edge itself if that joins the ground. */
PLAT__APART void plat__narrow_lane_by(plat__survey *survey, plat__box other, const plat__edge *edge, bool same_ground) {
    enum { rounding = 3 }; /* steps by which a walk may stray from the straight line and still feel something */
    const plat__body *body = survey->body;
    const int32_t depth = body->down > 0 ? other.min.y - survey->area.max.y : survey->area.min.y - other.max.y;
    const bool is_underfoot = depth > 0 || (same_ground && !depth);
    if (is_underfoot || !plat__touches(other, plat__grown(survey->area, 1))) return;

    const plat__box box = plat__box_seen(plat__bounds(body), survey->way);
    const plat__box obstacle = plat__box_seen(other, survey->way);
    int64_t clear = obstacle.min.x - box.max.x - 1;
    const bool is_behind = obstacle.max.x <= box.min.x;
    if (obstacle.max.x == box.min.x) survey->start = 1; /* coming back to touch it would be news */
    if (is_behind || clear >= survey->ahead) return;

    if (edge && plat__joins_ground(survey, *edge)) {
        plat__impact impact;
        if (!plat__box_meets(plat__grown(plat__bounds(body), rounding), survey->path, other, edge, &impact)) return;
        clear = plat__at_least(clear, plat__scale(plat__abs(survey->path.x), plat__moment_to_ratio(impact.when)) - 1);
    }
    survey->ahead = plat__min(survey->ahead, (int32_t)clear);
}

PLAT__SMALL bool plat__is_same_line(plat__edge a, plat__edge b) {
    return (plat__same(a.a, b.a) && plat__same(a.b, b.b)) || (plat__same(a.a, b.b) && plat__same(a.b, b.a));
}

/* Whether an edge goes down from an end of a body's flat ground. It is met only at that tip, where the ground counts
 * first, so it need not end a lane unless the body wants the hit. */
static bool plat__hangs_from_ground(const plat__body *body, plat__edge edge) {
    const plat__edge ground = body->ground_edge;
    const bool is_flat_ground = ground.a.y == ground.b.y && ground.a.x != ground.b.x;
    const plat__point tip = (edge.b.y - edge.a.y) * body->down > 0 ? edge.a : edge.b;
    return is_flat_ground && edge.a.y != edge.b.y && (plat__same(tip, ground.a) || plat__same(tip, ground.b));
}

static void plat__narrow_lane_by_edge(plat__survey *survey, plat__edge edge, bool same_piece) {
    const plat__body *body = survey->body;
    if (same_piece && plat__is_same_line(edge, body->ground_edge)) return;
    const bool same_flat_ground = same_piece && !plat__is_slanted(body->ground_edge);
    const bool goes_with_ground = same_flat_ground || (!body->hits && plat__hangs_from_ground(body, edge));
    plat__narrow_lane_by(survey, plat__box_round(edge), &edge, goes_with_ground);
}

static void plat__narrow_lane(void *context, const plat__piece *piece) {
    plat__survey *survey = (plat__survey *)context;
    const plat__body *body = survey->body;
    if (plat__survey_sensor(survey, piece)) return;
    const plat__touch ground = body->contacts.ground;
    const bool same_piece = plat__ref_of(survey->world, piece->owner) == ground.owner && piece->cell == ground.cell;
    if (piece->form == PLAT__BOX) {
        plat__narrow_lane_by(survey, piece->box, NULL, same_piece);
        return;
    }
    if (piece->form == PLAT__SEGMENT) {
        plat__narrow_lane_by_edge(survey, piece->segments->edge, same_piece);
        return;
    }
    plat__edge edge;
    PLAT__FOR_EDGES (survey->world, piece, edge) plat__narrow_lane_by_edge(survey, edge, same_piece);
}

static void plat__narrow_lane_by_others(void *context, const plat__piece *piece) {
    const plat__survey *survey = (const plat__survey *)context;
    const bool is_own_layer = plat__ref_of(survey->world, piece->owner) == survey->body->contacts.ground.owner;
    if (!is_own_layer) plat__narrow_lane(context, piece);
}

/* On a run of tiles, the body's own layer is searched apart, without the row underfoot. */
static void plat__survey_lane(plat__survey *survey, bool tiled) {
    const plat_world *world = survey->world;
    const plat__body *body = survey->body;
    const plat__box area = plat__grown(survey->area, 1);
    plat__search search = {world,
                           PLAT__IN_STILL | PLAT__IN_STILL_SENSORS,
                           PLAT__BLOCKERS | PLAT_FIND_SENSORS,
                           body->mask,
                           plat__narrow_lane,
                           survey};
    if (tiled) {
        const plat__box above_feet = plat__above_feet(body, area);
        const plat__shape *layer = plat__shape_at(world, body->contacts.ground.owner);
        if (plat__touches(layer->object.node.box, above_feet)) plat__search_layer(&search, layer, &above_feet);
        const plat__grid *still = &world->state.grids[PLAT__STILL];
        const bool is_only_layer = still->count == still->nodes + 1;
        if (is_only_layer) search.places &= ~(unsigned)PLAT__IN_TILES;
        search.visit = plat__narrow_lane_by_others;
    }
    plat__search_area(&search, area);
}

/* Steps for which the body stays wholly on a run of block tiles like the one that it stands on; or below 0. */
static int32_t plat__tile_run(const plat_world *world, const plat__body *body, plat__point way, int32_t wanted) {
    const plat__shape *layer = plat__shape_at(world, body->contacts.ground.owner);
    const plat_cell cell = plat__cell_out(body->contacts.ground.cell);
    const uint16_t *row = plat__tile_row(world, layer, cell.row);
    const uint16_t tile = row[cell.column];
    const plat__tile_kind *kind = plat__kind_of(world, layer, tile);
    if (!plat__is_block(kind) || kind->surface.kind == PLAT_LADDER) return -1;

    const plat__box box = plat__bounds(body);
    const plat__box seen = plat__box_seen(box, way);
    const bool heel_overhangs = seen.min.x < plat__box_seen(layer->object.node.box, way).min.x;
    if (heel_overhangs) return -1;
    const plat__point heel = way.x > 0 ? box.min : plat__sub(box.max, plat__xy(1, 1));
    const int32_t first = plat__cell_of(layer, heel).x;
    const int32_t most = plat__cell_of(layer, plat__xy((int64_t)(seen.max.x + wanted) * way.x, heel.y)).x;
    if (row[first] != tile) return -1;
    int32_t last = first;
    while ((most - last) * way.x > 0 && row[last + way.x] == tile) last += way.x;
    const int32_t far_side = plat__cell_corner(layer, way.x > 0 ? last + 1 : last, 0).x;
    return plat__min(far_side * way.x - seen.max.x, wanted);
}

/* Steps for which the body rests on its ground's edge: uphill with its toe, and otherwise until its heel is off. */
static int32_t plat__edge_run(const plat__body *body, plat__point way) {
    const plat__box box = plat__box_seen(plat__bounds(body), way);
    const plat__edge ground = plat__edge_seen(body->ground_edge, way);
    const bool uphill = (ground.a.y - ground.b.y) * body->down > 0;
    return ground.b.x - (uphill ? box.max.x : box.min.x) - 1;
}

/* Whether a body is in its lane once it has gone by dx. */
PLAT__HOT bool plat__is_in_lane(const plat__body *body, int32_t dx) {
    const int32_t x = plat__corner_of(body).x + dx;
    return x >= body->cache.lane_min && x <= body->cache.lane_max;
}

/* Looks along the ground's edge, or run of tiles, as far as the next thing. Returns whether that covers a move. */
PLAT__APART bool plat__find_lane(const plat_world *world, plat__body *body, int32_t dx) {
    enum { most_tiles = 8 };
    const plat__contacts *contacts = &body->contacts;
    PLAT__RELY(contacts->grounded);
    if (!body->cache.has_felt || body->cache.owes_hit) return false;
    if (contacts->wall.owner || contacts->ceiling || !plat__is_still(world, contacts->ground.owner)) return false;
    if (body->cache.lane_is_cut && plat__is_in_lane(body, 0)) return false;

    const plat__point way = {dx < 0 ? -1 : 1, 0};
    const int32_t needed = dx * way.x;
    const plat__box box = plat__bounds(body);
    const int32_t wanted = plat__min(most_tiles * world->tile, plat__room_in(plat__range(), box, way) - 1);
    const bool may_cross_tiles = contacts->ground.cell && !body->hits; /* each new tile is a hit */
    const int32_t tile_run = may_cross_tiles ? plat__tile_run(world, body, way, wanted) : -1;
    const bool tiled = tile_run >= 0;
    const int32_t ahead = tiled ? tile_run : plat__min(wanted, plat__edge_run(body, way));
    if (ahead < needed || !plat__is_shallow(body->max_rise, body->ground_edge)) return false;

    plat__survey survey = {world, body, box, way, plat__times(way, ahead), 0, ahead, false, box};
    if (plat__is_slanted(body->ground_edge))
        survey.path.y = plat__drop_onto(plat__shifted(box, survey.path), body->ground_edge, body->down);
    survey.area = plat__swept(box, survey.path);
    if (plat__is_at_limit(survey.area)) return false;
    plat__survey_lane(&survey, tiled);
    if (survey.start > needed || survey.ahead < needed) return false;

    body->cache.lane_min = box.min.x + (way.x > 0 ? survey.start : -survey.ahead);
    body->cache.lane_max = box.min.x + (way.x > 0 ? survey.ahead : -survey.start);
    body->cache.lane_tiled = tiled;
    body->cache.lane_is_cut = dx && survey.ahead < ahead;
    body->cache.lane_is_calm = !survey.has_sensor;
    return true;
}

/* ---- taking them ---- */

typedef struct plat__mover_lookout {
    const plat_world *world;
    plat__body *body;
    const plat__object *carrier;
    bool found;
} plat__mover_lookout;

static void plat__note_mover_in_way(void *context, const plat__piece *piece) {
    plat__mover_lookout *lookout = (plat__mover_lookout *)context;
    if (piece->owner == lookout->carrier) return;
    plat__move move;
    plat__begin_dry_run(&move, lookout->world, lookout->body);
    if (plat__is_in_way(&move, piece)) lookout->found = true;
}

/* What moves is in no clearing or lane, so a body that has been warned looks for it. `carrier` does not count, and may
 * be NULL. */
PLAT__APART bool plat__is_traffic_near(const plat_world *world, plat__body *body, plat__box area,
                                       const plat__object *carrier) {
    const unsigned traffic = plat__traffic_round(body);
    if (PLAT__WITH_MOVERS && traffic & 1u << PLAT__MOVING && world->state.grids[PLAT__MOVING].count) {
        plat__mover_lookout lookout = {world, body, carrier, false};
        plat__search search = {world, PLAT__IN_MOVING, PLAT__BLOCKERS, body->mask, plat__note_mover_in_way, &lookout};
        plat__search_round(&search, body, plat__within_reach(area));
        if (lookout.found) return true;
    }
    const bool may_be_crowded = plat__has_solid_boxes(world) && traffic & PLAT__IN_BODIES;
    return may_be_crowded && plat__is_crowded(world, body, area, plat__grip_reach(world), carrier);
}

typedef struct plat__sensor_survey {
    const plat_world *world;
    const plat__body *body;
    plat__box path;
    bool has_any, has_unknown;
} plat__sensor_survey;

static void plat__note_sensor(void *context, const plat__piece *piece) {
    plat__sensor_survey *survey = (plat__sensor_survey *)context;
    const bool are_boxes = piece->form == PLAT__BOX && !plat__is_ball(survey->body);
    if (are_boxes && !plat__overlaps(piece->box, survey->path)) return;
    survey->has_any = true;
    if (!survey->has_unknown) survey->has_unknown = !plat__find_overlap(survey->world, survey->body, piece);
}

/* A sweep would have gone x and then y, unless the move is `straight`. That matters only near a sensor which the body
 * is not yet in. */
PLAT__APART void plat__sense_shortcut(plat_world *world, plat__body *body, plat__point delta, bool straight) {
    const plat__box from = plat__shifted(plat__bounds(body), plat__opposite(delta));
    const bool is_slow_to_tell = plat__has_many_overlaps(world, body);
    plat__sensor_survey survey = {world, body, plat__swept(from, delta), false, is_slow_to_tell};
    const plat__search search = {world,      PLAT__IN_STILL_SENSORS, PLAT_FIND_SENSORS,
                                 body->mask, plat__note_sensor,      &survey};
    plat__search_area(&search, survey.path);
    body->cache.is_calm = !survey.has_any;
    if (!survey.has_unknown) return;
    const plat__point first = straight ? delta : plat__xy(delta.x, 0);
    plat__sense_leg(world, body, from, first);
    plat__sense_leg(world, body, plat__shifted(from, first), plat__sub(delta, first));
}

/* Returns whether nothing that moves is near this move, but for a carrier. If so, the body is to make it. */
PLAT__APART bool plat__dodge_traffic(plat_world *world, plat__body *body, plat__point delta,
                                     const plat__object *carrier) {
    const plat__box path = plat__swept(plat__bounds(body), delta);
    if (!plat__is_short_move(world, delta)) plat__lose_bearings(body);
    if (plat__is_traffic_near(world, body, path, carrier)) return false;
    const bool is_felt = plat__is_solid_box(body) || (carrier && plat__is_body(carrier));
    if (is_felt && !plat__is_zero(delta)) plat__stir_neighbours(world, body, path);
    return true;
}

/* The same with no carrier. Most bodies need not look. */
PLAT__HOT bool plat__is_free_of_traffic(plat_world *world, plat__body *body, plat__point delta) {
    if (!plat__has_traffic(world)) return true;
    const unsigned blockers = plat__traffic_round(body) & ~(1u << PLAT__MOVING_SENSORS);
    return (!blockers && plat__is_short_move(world, delta)) || plat__dodge_traffic(world, body, delta, NULL);
}

/* Makes a move that nothing is in the way of. */
PLAT__HOT void plat__slip_through(plat_world *world, plat__body *body, plat__point delta, bool straight, bool is_calm) {
    plat__begin_path(world, &body->object);
    plat__shift_node(world, &body->object.node, delta);
    body->cache.is_calm = is_calm;
    if (!is_calm) plat__sense_shortcut(world, body, delta, straight);
}

PLAT__SMALL bool plat__may_take_shortcuts(const plat_world *world, plat__body *body) {
    plat__forget_old_level(world, body);
    const bool is_plain = !body->climbing && !body->crushed && !body->at_limit && !body->object.node.tows;
    return is_plain && !plat__is_ghost(body) && PLAT__SHORTCUTS;
}

/* The column under the middle of a body, as plat__off_middle picks it: plat__cell_at, less its checks. */
PLAT__SMALL int32_t plat__column_under(const plat__shape *layer, const plat__body *body) {
    const plat__box box = plat__bounds(body);
    int64_t twice_middle = (int64_t)box.min.x + box.max.x - 2 * (int64_t)layer->object.node.box.min.x;
    if (body->heading < 0) twice_middle--;
    PLAT__RELY(twice_middle >= 0);
    return (int32_t)(((uint64_t)twice_middle / 2 * PLAT__FINE + PLAT__FINE / 2 - 1) / (uint64_t)layer->own.cell_size.x);
}

/* Whether its lane covers a move, or else a new one does. */
PLAT__HOT bool plat__has_lane_for(const plat_world *world, plat__body *body, int32_t dx) {
    return plat__is_in_lane(body, dx) || plat__find_lane(world, body, dx);
}

/* The near segment that goes on to the right from a point, or NULL. */
static const plat__piece *plat__segment_after(const plat__move *move, plat__point joint) {
    for (int i = 0; i < move->near_count; i++) {
        const plat__edge edge = plat__edge_seen(move->near_pieces[i].segments->edge, plat__xy(1, 0));
        if (plat__same(edge.a, joint)) return &move->near_pieces[i];
    }
    return NULL;
}

/* Whether all that is near is one gentle, unbroken line of the body's own ground. Each segment has some length, and so
 * leads further to the right. They are therefore one line if they can all be followed from the leftmost point. */
static bool plat__is_open_ground(const plat__move *move) {
    if (move->near_count > PLAT__NEAR_PIECES || !plat__is_calm_near(move, move->near_area)) return false;
    plat__point leftmost = {INT32_MAX, 0};
    for (int i = 0; i < move->near_count; i++) {
        const plat__piece *piece = &move->near_pieces[i];
        if (piece->owner != plat__ground_of(move->world, move->body)) return false;
        if (!plat__is_gentle(move, piece->segments->edge)) return false;
        const plat__point left = plat__edge_seen(piece->segments->edge, plat__xy(1, 0)).a;
        if (left.x < leftmost.x) leftmost = left;
    }
    plat__point joint = leftmost;
    for (int i = 0; i < move->near_count; i++) {
        const plat__piece *piece = plat__segment_after(move, joint);
        if (!piece) return false;
        joint = plat__edge_seen(piece->segments->edge, plat__xy(1, 0)).b;
    }
    return true;
}

/* Whether only its place and ground can change at a joint. Momentum turns a velocity there, a new touch is a hit, and a
 * manual body may have been pressed down. A move longer than the body could take it over a whole peak. */
static bool plat__may_cross_joint(const plat_world *world, const plat__body *body, int32_t dx) {
    const plat__object *ground = plat__ground_of(world, body);
    const bool is_outline = ground->node.form == PLAT__POLYLINE || ground->node.form == PLAT__POLYGON;
    if (!is_outline || ground->surface.kind != PLAT_SOLID) return false;
    const bool only_stands = body->cache.has_felt && !body->contacts.wall.owner && !body->contacts.ceiling;
    const bool minds_joints = body->momentum || body->hits || body->manual;
    const plat__point delta = {dx, 0};
    const bool is_short = plat__is_short_move(world, delta) && plat__is_within_size(plat__bounds(body), delta);
    return only_stands && !minds_joints && is_short;
}

/* A lane ends at each joint of an outline. On open ground, the way over one is up, across and down, and only the last
 * of those can meet anything. Returns whether the body went that way. */
PLAT__APART bool plat__cross_joint(plat_world *world, plat__body *body, int32_t dx) {
    if (!plat__may_cross_joint(world, body, dx)) return false;
    const plat__box from = plat__bounds(body);
    const int32_t most_rise = (int32_t)plat__abs(dx) + 1;
    plat__move move;
    plat__begin_move(&move, world, body);
    plat__heed_warnings(&move);
    plat__gather_near(&move, plat__grown(from, most_rise));
    if (plat__is_at_limit(move.near_area) || !plat__is_open_ground(&move)) return false;
    plat__shift_by(&move, plat__xy(dx, (int64_t)-most_rise * body->down));
    const plat__contact floor = plat__sweep(&move, plat__down(body), 2 * most_rise);
    plat__put_at(&move, from);
    const plat__point delta = plat__xy(dx, (int64_t)(floor.gap - most_rise) * body->down);
    if (!floor.owner || !plat__is_free_of_traffic(world, body, delta)) return false;

    plat__slip_through(world, body, delta, true, true);
    plat__stand_on(world, body, &floor, plat__normal_of(floor.edge, plat__down(body)));
    plat__forget_lane(&body->cache);
    body->cache.probed = true;
    body->cache.is_by_slope = plat__is_slanted(floor.edge);
    return true;
}

/* A sweep begins a new leg where the heel leaves the tile that was under the middle, and a sensor would show that. */
PLAT__SMALL bool plat__may_end_leg_at_seam(const plat__body *body, int32_t dx) {
    return body->cache.lane_tiled && !plat__is_up_to(dx, plat__size(plat__bounds(body)).x / 2);
}

PLAT__HOT bool plat__follow_lane(plat_world *world, plat__body *body, int32_t dx) {
    if (!plat__has_lane_for(world, body, dx)) return plat__cross_joint(world, body, dx);
    if (!body->cache.lane_is_calm && plat__may_end_leg_at_seam(body, dx)) return false;

    plat__point delta = {dx, 0};
    if (plat__is_slanted(body->ground_edge))
        delta.y = plat__drop_onto(plat__shifted(plat__bounds(body), delta), body->ground_edge, body->down);
    if (!plat__is_free_of_traffic(world, body, delta)) return false;
    plat__slip_through(world, body, delta, true, body->cache.lane_is_calm);
    body->cache.probed = true;
    if (body->cache.lane_tiled && dx) {
        plat__touch *ground = &body->contacts.ground;
        const int32_t column = plat__column_under(plat__shape_at(world, ground->owner), body);
        ground->cell = plat__cell_code(column, plat__cell_out(ground->cell).row);
    }
    return true;
}

/* On one axis: whether the gaps to the clearing's two sides are 0 or more now, and `margin` or more after the move.
 * The | of numbers is below 0 if any of them is. */
PLAT__HOT bool plat__is_clear_on(int64_t behind, int64_t ahead, int32_t delta, int32_t margin) {
    return (behind | ahead | (behind + delta - margin) | (ahead - delta - margin)) >= 0;
}

PLAT__HOT bool plat__is_clear(const plat__body *body, plat__point delta, int32_t margin) {
    const plat__box *box = &body->object.node.box;
    const plat__box *clearing = &body->cache.clearing;
    return plat__is_clear_on((int64_t)box->min.x - clearing->min.x, (int64_t)clearing->max.x - box->max.x, delta.x,
                             margin) &&
           plat__is_clear_on((int64_t)box->min.y - clearing->min.y, (int64_t)clearing->max.y - box->max.y, delta.y,
                             margin);
}

/* For a move that leaves the clearing. Returns whether a new one holds it. */
PLAT__APART bool plat__renew_clearing(const plat_world *world, plat__body *body, plat__point delta, int32_t margin) {
    if (body->contacts.wall.owner || body->cache.is_by_slope) return false;
    plat__find_clearing(world, body, delta);
    return plat__is_clear(body, delta, margin);
}

/* Whether its clearing holds a move, or else a new one does. The move must end out of reach of all that is round the
 * clearing. */
PLAT__HOT bool plat__has_clearing_for(const plat_world *world, plat__body *body, plat__point delta, bool is_ball) {
    const int32_t margin = is_ball ? PLAT__BALL_SLACK + 2 : 1;
    if (!is_ball && !plat__is_within_size(plat__bounds(body), delta)) return false;
    return plat__is_clear(body, delta, margin) || plat__renew_clearing(world, body, delta, margin);
}

PLAT__HOT bool plat__is_calm_in_clearing(const plat__body *body, plat__point delta) {
    if (body->cache.clearing_is_calm) return true;
    return !plat__near_touches(plat__sensors_in_clearing(&body->cache), plat__swept(plat__bounds(body), delta));
}

PLAT__HOT bool plat__cross_clearing(plat_world *world, plat__body *body, plat__point delta, bool is_ball) {
    if (!plat__has_clearing_for(world, body, delta, is_ball) || !plat__is_free_of_traffic(world, body, delta))
        return false;
    plat__slip_through(world, body, delta, is_ball, plat__is_calm_in_clearing(body, delta));
    PLAT__CLEAR(body->contacts);
    body->cache.probed = !is_ball;
    return true;
}

/* The same for a box that its carrier does not hinder. It keeps its contacts. */
PLAT__APART bool plat__cross_clearing_with(plat_world *world, plat__body *body, plat__point delta,
                                           const plat__object *carrier) {
    if (!plat__has_clearing_for(world, body, delta, false) || !plat__dodge_traffic(world, body, delta, carrier))
        return false;
    plat__slip_through(world, body, delta, false, plat__is_calm_in_clearing(body, delta));
    return true;
}

/* What moves has no lanes. But a walk that stays on the top of such a box can go through a clearing. */
static bool plat__walk_on_carrier(plat_world *world, plat__body *body, int32_t dx) {
    const plat__object *ground = plat__ground_of(world, body);
    const bool only_stands = body->cache.probed && !body->contacts.wall.owner && !body->contacts.ceiling && !body->hits;
    if (!only_stands || ground->node.form != PLAT__BOX || !world->ticking) return false;
    const plat__box end = plat__shifted(plat__bounds(body), plat__xy(dx, 0));
    const bool stays_on = end.min.x < ground->node.box.max.x && end.max.x > ground->node.box.min.x;
    return stays_on && plat__cross_clearing_with(world, body, plat__xy(dx, 0), ground);
}

/* If not, a sweep along the ground would end what is left of its fall, and tell of the landing. */
PLAT__SMALL bool plat__has_landed(const plat__body *body) {
    return body->told_grounded && !body->object.remainder.y && (plat__has_momentum(body) || !body->object.velocity.y);
}

/* A body that knows its contacts, and does not move, would only find them again. */
PLAT__APART bool plat__stay_put(const plat_world *world, plat__body *body) {
    if (!body->cache.probed || body->hits || plat__is_at_limit(plat__bounds(body))) return false;
    plat__begin_path(world, &body->object);
    body->cache.is_calm = plat__is_calm(world, body, plat__bounds(body));
    return true;
}

static bool plat__take_box_shortcut(plat_world *world, plat__body *body, plat__point delta) {
    if (!plat__may_take_shortcuts(world, body) || (body->manual && plat__has_ledge(body))) return false;
    const bool grounded = body->contacts.grounded;
    if (grounded && !delta.y) {
        if (!body->manual && !plat__has_landed(body)) return false;
        const bool may_stay = !delta.x && world->ticking && plat__has_traffic(world);
        if (may_stay && plat__stay_put(world, body)) return true;
        if (!plat__is_still(world, body->contacts.ground.owner)) return plat__walk_on_carrier(world, body, delta.x);
        return plat__follow_lane(world, body, delta.x);
    }
    const bool flies = !grounded || delta.y * body->down < 0;
    return flies && plat__cross_clearing(world, body, delta, false);
}

/* For a move that the game makes by hand, which goes on pressing a body into its ground. That stops it, unless the body
 * is so near an end that it would slip off. */
static bool plat__take_shortcut_by_hand(plat_world *world, plat__body *body, plat__point delta) {
    const bool is_plain_box = body->manual && !plat__is_ball(body) && !body->stuck && !plat__has_ledge(body);
    if (!is_plain_box) return false;
    const bool presses = body->contacts.grounded && delta.y * body->down > 0;
    if (!presses) return plat__take_box_shortcut(world, body, delta);
    if (body->hits) return false; /* how hard it presses is the speed of a hit */
    const plat__box box = plat__bounds(body);
    if (!plat__may_take_shortcuts(world, body) || !plat__is_within_size(box, delta)) return false;
    if (plat__is_slanted(body->ground_edge) || plat__size(box).x <= world->lip) return false;
    if (!plat__has_lane_for(world, body, delta.x)) return false;
    const int32_t x = box.min.x + delta.x;
    const plat__box ground = plat__box_round(body->ground_edge);
    const int64_t footing = plat__at_most((int64_t)ground.max.x - x, (int64_t)box.max.x + delta.x - ground.min.x);
    return (body->cache.lane_tiled || footing > world->lip) && plat__follow_lane(world, body, delta.x);
}

/* ---- with no memory ----
 * The rect of plat_move_rect has no cache, so it looks once at what is round its move. */

typedef struct plat__outlook {
    plat__box box;
    int32_t down;
    plat__box path;            /* across, and down to where its feet would end */
    int64_t middle;            /* where it will be, in quarter steps, as plat__off_middle has it */
    const plat__object *owner; /* of the floor that is nearest to that; NULL if there is none */
    int64_t off_middle;
    uint32_t cell;
    int32_t tag, gap, left, right;
    bool is_plain; /* there is nothing but one level floor */
} plat__outlook;

static void plat__note_floor(void *context, const plat__piece *piece) {
    plat__outlook *outlook = (plat__outlook *)context;
    const plat__box *box = &piece->box;
    const int32_t down = outlook->down;
    const int32_t gap = down > 0 ? box->min.y - outlook->box.max.y : outlook->box.min.y - box->max.y;
    const bool is_reached = down > 0 ? box->min.y <= outlook->path.max.y : box->max.y >= outlook->path.min.y;
    if (!is_reached) return;
    const plat__surface *surface = piece->surface;
    const bool holds_up =
        surface->kind == PLAT_SOLID || (surface->kind == PLAT_ONE_WAY && plat__front_of(surface).y == -down);
    const bool is_other_floor = outlook->owner && (outlook->owner != piece->owner || outlook->gap != gap);
    if (piece->form != PLAT__BOX || gap < 0 || !holds_up || is_other_floor) {
        outlook->is_plain = false;
        return;
    }
    const int64_t off_middle =
        plat__at_least(4 * (int64_t)box->min.x - outlook->middle, outlook->middle - 4 * (int64_t)box->max.x);
    if (outlook->owner && off_middle > outlook->off_middle) return;
    if (outlook->owner && off_middle == outlook->off_middle) outlook->is_plain = false; /* a sweep settles ties */
    outlook->off_middle = off_middle;
    outlook->left = box->min.x;
    outlook->right = box->max.x;
    outlook->owner = piece->owner;
    outlook->cell = piece->cell;
    outlook->tag = surface->tag;
    outlook->gap = gap;
}

/* Moves a box through empty space, or along or onto one level floor, and finds its contacts. Returns whether the move
 * was such. `model` has its def, or is NULL for the default. */
PLAT__HOT bool plat__take_shortcut_by_sight(const plat_world *world, const plat__body *model, plat__box *box,
                                            plat__point delta, plat__contacts *contacts) {
    plat__outlook outlook;
    outlook.path = plat__swept(*box, delta);
    if (!plat__is_within_size(*box, delta) || plat__is_at_limit(outlook.path) || !PLAT__SHORTCUTS) return false;
    outlook.box = *box;
    outlook.down = model && model->down < 0 ? -1 : 1;
    outlook.middle = 2 * ((int64_t)box->min.x + box->max.x) + 4 * (int64_t)delta.x + plat__sign(delta.x);
    outlook.owner = NULL;
    outlook.is_plain = true;
    plat__search search = plat__search_for(world, model, plat__note_floor, &outlook);
    search.places |= PLAT__IN_OUTLINES;
    plat__search_area(&search, plat__grown(outlook.path, plat__has_solid_boxes(world) ? world->lip : 0));

    const bool stands = outlook.owner && delta.y * outlook.down >= 0;
    const bool may_slip_off = stands && (outlook.right - (box->min.x + delta.x) <= world->lip ||
                                         box->max.x + delta.x - outlook.left <= world->lip);
    if (!outlook.is_plain || may_slip_off) return false;
    PLAT__CLEAR(*contacts);
    if (stands) {
        delta.y = outlook.gap * outlook.down;
        contacts->grounded = true;
        contacts->ground.owner = plat__ref_of(world, outlook.owner);
        contacts->ground.cell = outlook.cell;
        contacts->ground_tag = outlook.tag;
        contacts->normal = plat__xy(0, -outlook.down * PLAT__ONE);
    }
    *box = plat__shifted(*box, delta);
    return true;
}

/* ==== [belts] ========================================================================================================
 * Conveyors. A belt carries a body as far as one that runs against it, where the body comes to rest. */

/* Walks a copy of a body along its ground, to see where it would be. */
PLAT__APART void plat__try_walk(plat__move *move, const plat_world *world, plat__body *copy, int32_t dx) {
    plat__note_heading(copy, dx);
    plat__begin_dry_run(move, world, copy);
    if (plat__is_ball(copy)) {
        plat__move_ball_by(move, plat__xy(dx, 0));
        plat__probe_ball(move);
        return;
    }
    move->follows = true;
    plat__travel(move, plat__xy(dx, 0));
    plat__probe_box(move, true);
}

typedef struct plat__belt {
    const plat_world *world;
    const plat__body *body;
    int32_t sign; /* of its speed */
    bool opposed; /* by another that is near */
} plat__belt;

static void plat__note_opposed_belt(void *context, const plat__piece *piece) {
    plat__belt *belt = (plat__belt *)context;
    if (plat__sign(piece->surface->conveyor) == -belt->sign) belt->opposed = true;
}

static bool plat__is_short_of_opposed_belt(const void *context, int32_t distance) {
    const plat__belt *belt = (const plat__belt *)context;
    plat__body copy = *belt->body;
    plat__move move;
    plat__try_walk(&move, belt->world, &copy, belt->sign * distance);
    return plat__sign(plat__conveyed(&copy)) != -belt->sign;
}

/* How far its conveyor carries a body in this tick, in fine steps. */
PLAT__APART int64_t plat__belt_travel(const plat_world *world, const plat__body *body) {
    const int64_t speed = plat__conveyed(body);
    if (!speed) return 0;
    const int32_t most = plat__to_steps(plat__abs(speed)) + 1;
    plat__belt belt = {world, body, plat__sign(speed), false};
    const plat__search search = {world, PLAT__IN_LEVEL, PLAT__BLOCKERS, body->mask, plat__note_opposed_belt, &belt};
    plat__search_area(&search, plat__grown(plat__bounds(body), most + plat__stair_height(world, body)));
    if (!belt.opposed) return speed;
    if (body->contacts.sloped) return 0; /* a ball rolls into the dip between them */
    const int64_t room = plat__to_fine(plat__furthest(plat__is_short_of_opposed_belt, &belt, most));
    return plat__clamp(speed, -room, room);
}

/* ==== [media] ========================================================================================================
 * Water, wind and updrafts: sensors that act on the bodies in them, each by the share of the body that is inside. */

/* The mean of max(x, 0), times two, while x goes steadily from a to b. If they differ in sign, it is above 0 for a
 * share high / (high - low) of the way, and there its mean is high / 2. */
static int64_t plat__twice_mean_above_zero(int64_t a, int64_t b) {
    const int64_t high = plat__at_least(a, b);
    const int64_t low = plat__at_most(a, b);
    if (high <= 0) return 0;
    return low >= 0 ? a + b : high * high / (high - low);
}

/* Twice the area of a box that lies below an edge, and less than 0 for an edge that faces down. So the edges of an
 * outline add up to twice the area that is inside it. Heights are from the edge's top, so that this mirrors. */
static int64_t plat__twice_area_below(plat__edge edge, plat__box box) {
    const plat__box bounds = plat__box_round(edge);
    const int64_t ends[2] = {plat__max(bounds.min.x, box.min.x), plat__min(bounds.max.x, box.max.x)};
    const plat__point size = plat__size(bounds);
    if (!size.x || ends[0] >= ends[1]) return 0;
    const plat__point top = edge.a.y <= edge.b.y ? edge.a : edge.b;
    int64_t depths[2];
    for (int i = 0; i < 2; i++) depths[i] = (int64_t)box.max.y - top.y - plat__abs(ends[i] - top.x) * size.y / size.x;
    const int64_t height = plat__size(box).y;
    const int64_t area = (ends[1] - ends[0]) * (plat__twice_mean_above_zero(depths[0], depths[1]) -
                                                plat__twice_mean_above_zero(depths[0] - height, depths[1] - height));
    return plat__faces_up(edge) ? area : -area;
}

/* A box is one band. A ball is a stack of them, each as wide as the ball is there. */
PLAT__SMALL int plat__band_count(const plat__body *body) { return plat__is_ball(body) ? 16 : 1; }

static plat__box plat__band_of(const plat__body *body, plat__box box, int band) {
    if (!plat__is_ball(body)) return box;
    const int64_t bands = plat__band_count(body);
    const int64_t radius = plat__radius(box);
    const int64_t top = radius * (2 * (int64_t)band - bands) / bands;
    const int64_t bottom = radius * (2 * (int64_t)band + 2 - bands) / bands;
    const int64_t half_width = plat__half_chord(radius, (top + bottom) / 2);
    return plat__shifted(plat__box_of(plat__xy(-half_width, top), plat__xy(half_width, bottom)), plat__center(box));
}

/* Each medium's numbers times its area, added up before any is rounded, so that many tiles act as one pool. */
typedef struct plat__soaking {
    const plat_world *world;
    const plat__body *body;
    plat__box box;
    int64_t unit; /* of area, which keeps the products within 64 bits */
    int64_t flow_x, flow_y, buoyancy, drag;
    int32_t most_buoyancy; /* of any one */
} plat__soaking;

PLAT__SMALL void plat__add_product(int64_t *sum, int64_t area, int32_t value) {
    *sum = plat__clamp(*sum + area * value, -PLAT__HUGE, PLAT__HUGE);
}

static void plat__soak_in(void *context, const plat__piece *piece) {
    plat__soaking *soaking = (plat__soaking *)context;
    const plat__medium *medium = plat__medium_of(piece);
    if (!plat__is_medium(medium) || piece->two_sided) return;
    int64_t area = 0;
    for (int band = 0; band < plat__band_count(soaking->body); band++) {
        const plat__box box = plat__band_of(soaking->body, soaking->box, band);
        plat__edge edge;
        PLAT__FOR_EDGES (soaking->world, piece, edge) area += plat__twice_area_below(edge, box);
    }
    area = plat__clamp(plat__divide(area, 2 * soaking->unit), 0, INT32_MAX);
    plat__add_product(&soaking->flow_x, area, medium->flow.x);
    plat__add_product(&soaking->flow_y, area, medium->flow.y);
    plat__add_product(&soaking->buoyancy, area, medium->buoyancy);
    plat__add_product(&soaking->drag, area, medium->drag);
    if (area) soaking->most_buoyancy = plat__max(soaking->most_buoyancy, medium->buoyancy);
}

/* Where a body will be in the middle of the tick. A push that was measured at its start would come late, and a cork
 * would bob ever higher. */
PLAT__SMALL plat__box plat__box_at_mid_tick(const plat__body *body) {
    const plat__fines velocity = body->object.velocity;
    const int64_t fall = body->contacts.grounded ? 0 : body->object.remainder.y + velocity.y / 2;
    const plat__point half = plat__nearest_steps(plat__fine_xy(velocity.x / 2, fall));
    return plat__shifted(plat__bounds(body), half);
}

static const plat__immersion plat__dry = {{0, 0}, PLAT__ONE, PLAT__ONE, 0, false, false};

PLAT__APART void plat__find_immersion(const plat_world *world, const plat__body *body, plat__immersion *immersion) {
    plat__soaking soaking = {world, body, plat__box_at_mid_tick(body), 1, 0, 0, 0, 0, 0};
    int64_t whole = 0;
    for (int band = 0; band < plat__band_count(body); band++) {
        const plat__point size = plat__size(plat__band_of(body, soaking.box, band));
        whole += (int64_t)size.x * size.y;
    }
    soaking.unit += whole >> 29;
    whole = plat__at_least(plat__divide(whole, soaking.unit), 1);
    const plat__search search = {world, PLAT__IN_SENSORS, PLAT_FIND_SENSORS, body->mask, plat__soak_in, &soaking};
    plat__search_area(&search, soaking.box);

    const int64_t most = PLAT__MAX_FACTOR * PLAT__ONE;
    immersion->flow.x = plat__from_belt_units(plat__clamp(plat__divide(soaking.flow_x, whole), -INT32_MAX, INT32_MAX));
    immersion->flow.y = plat__from_belt_units(plat__clamp(plat__divide(soaking.flow_y, whole), -INT32_MAX, INT32_MAX));
    immersion->gravity = (int32_t)(PLAT__ONE - plat__at_most(plat__divide(soaking.buoyancy, whole), most));
    immersion->keep = (int32_t)plat__decay(plat__divide(soaking.drag, whole));

    /* The level at which it floats lies between two steps. Within a step of that it has no weight, so it can rest. */
    const int32_t play = soaking.most_buoyancy / plat__size(soaking.box).y;
    const bool floats = soaking.most_buoyancy > PLAT__ONE && plat__abs(immersion->gravity) <= play;
    immersion->play = floats ? play : 0;
    if (floats) immersion->gravity = 0;
}

/* Whether its caches show that no sensor is near. */
static bool plat__is_surely_dry(const plat_world *world, plat__body *body) {
    plat__forget_old_level(world, body);
    const plat__cache *cache = &body->cache;
    const plat__box box = plat__box_at_mid_tick(body);
    const bool is_near = plat__is_short_move(world, plat__sub(box.min, plat__corner_of(body)));
    if (!is_near || plat__traffic_round(body) & 1u << PLAT__MOVING_SENSORS) return false;
    const bool is_in_lane = body->contacts.grounded && !plat__is_slanted(body->ground_edge) &&
                            box.min.x >= cache->lane_min && box.min.x <= cache->lane_max;
    return (is_in_lane && cache->lane_is_calm) || (cache->clearing_is_calm && plat__holds(cache->clearing, box));
}

/* What is left of one move after another the same way, or of one speed after another. */
PLAT__SMALL int64_t plat__beyond(int64_t own, int64_t lead) {
    return own - plat__clamp(lead, plat__at_most(own, 0), plat__at_least(own, 0));
}

/* A body is at a floor or a ceiling, toward this sign of y, and its weight and the flow pull opposite ways. The one
 * that would win in open water decides: the body lies still, or it leaves. Returns whether it leaves against the flow.
 */
static bool plat__weigh_against_flow(const plat_world *world, const plat__body *body, int32_t sign,
                                     plat__immersion *immersion) {
    const uint8_t mode = body->controller.mode;
    const bool is_driven = mode == PLAT_MODE_CUSTOM || mode == PLAT_MODE_DASH || body->manual;
    const int64_t flow = immersion->flow.y * sign;
    const int64_t weight = plat__scale(plat__gravity_on(world, body), immersion->gravity) * sign;
    const bool moves_off = body->object.velocity.y * sign < -plat__at_least(flow, 0);
    if (is_driven || plat__sign(flow) * plat__sign(weight) >= 0) return false;

    /* Drag acts on half of a tick's gain, as in plat__dragged, so the terminal speed is gain / loss. */
    const int64_t loss = PLAT__ONE - plat__scale(body->keep.y, immersion->keep);
    const int64_t gain = weight - plat__scale(weight, loss / 2);
    if (moves_off || gain + plat__scale(flow, loss) < 0) return flow > 0;
    immersion->flow.y = 0;
    immersion->gravity = 0;
    immersion->lies_still = true;
    return false;
}

/* A flow does not carry a body that holds on, or lift one that its weight keeps on the ground. Nor does it carry a
 * stack twice. */
PLAT__APART void plat__find_carrying_immersion(const plat_world *world, const plat__body *body,
                                               plat__immersion *immersion) {
    plat__find_immersion(world, body, immersion);
    const uint8_t mode = body->controller.mode;
    if (mode == PLAT_MODE_LADDER || mode == PLAT_MODE_LEDGE || mode == PLAT_MODE_MANTLE)
        immersion->flow = plat__dry.flow;
    if (mode == PLAT_MODE_WALL) immersion->flow.x = 0; /* along the wall it slips, so an updraft still acts */
    const plat__object *ground = plat__ground_of(world, body);
    immersion->lies_still = false;
    immersion->breaks_away = false;
    if (ground ? immersion->gravity < 0 : body->contacts.ceiling)
        immersion->breaks_away = plat__weigh_against_flow(world, body, ground ? body->down : -body->down, immersion);
    if (!ground) return;
    const bool has_weight =
        immersion->gravity > 0 && plat__weight(world, body) && mode != PLAT_MODE_CUSTOM && !body->manual;
    const bool is_pressed_down = immersion->flow.y * body->down > 0 && !immersion->breaks_away;
    if (has_weight || is_pressed_down) immersion->flow.y = 0;
    if (!plat__is_body(ground)) return;
    plat__immersion under;
    plat__find_immersion(world, (const plat__body *)ground, &under);
    immersion->flow.x = plat__beyond(immersion->flow.x, under.flow.x);
    immersion->flow.y = plat__beyond(immersion->flow.y, under.flow.y);
}

/* Drag ends a bobbing that is no more than rounding keeps up: the speed that a few steps of depth give in a tick. */
static void plat__end_bobbing(const plat_world *world, plat__body *body, const plat__immersion *immersion) {
    enum { most_steps = 4 };
    if (!immersion->play || immersion->keep == PLAT__ONE || body->contacts.grounded) return;
    const int64_t least = most_steps * plat__scale(plat__weight(world, body), immersion->play);
    if (plat__abs(body->object.velocity.y) <= least) body->object.velocity.y = 0;
}

/* Before a body's turn. */
PLAT__APART void plat__immerse(plat_world *world, plat__body *body) {
    if (plat__is_surely_dry(world, body)) return;
    const plat__immersion *immersion = &world->immersion;
    plat__find_carrying_immersion(world, body, &world->immersion);
    body->immersed =
        immersion->flow.x || immersion->flow.y || immersion->gravity != PLAT__ONE || immersion->keep != PLAT__ONE;
    if (body->immersed) plat__body_changed(body, PLAT__NEW_INTENT);
    plat__end_bobbing(world, body, immersion);
    int64_t *speed = &body->object.velocity.y;
    if (immersion->lies_still && !body->contacts.grounded) *speed = 0;
    const bool is_too_slow = immersion->breaks_away && (*speed + immersion->flow.y) * plat__sign(immersion->flow.y) > 0;
    if (!is_too_slow) return;

    /* While it was held there, this was its speed relative to the flow. A ball is dragged before it moves. */
    const int64_t keep = plat__is_ball(body) ? plat__max(immersion->keep, PLAT__ONE / 2) : PLAT__ONE;
    *speed = plat__cap_speed(plat__ratio(-immersion->flow.y, keep));
}

/* ---- what the rest asks, during a body's turn ---- */

PLAT__SMALL plat__fines plat__flow_on(const plat_world *world, const plat__body *body) {
    return body->immersed ? world->immersion.flow : plat__dry.flow;
}

/* What buoyancy leaves of a gravity. */
PLAT__SMALL int64_t plat__buoyed(const plat_world *world, const plat__body *body, int64_t gravity) {
    return body->immersed ? plat__cap_speed(plat__scale(gravity, world->immersion.gravity)) : gravity;
}

/* The ratios of its velocity that all drag leaves after a tick. */
PLAT__SMALL plat__point plat__keep_of(const plat_world *world, const plat__body *body) {
    return body->immersed ? plat__scaled(body->keep, world->immersion.keep) : body->keep;
}

PLAT__SMALL bool plat__feels_pull(const plat__body *body) { return body->pulled | body->immersed; }

/* The speed in x at which a conveyor and flow carry it. */
PLAT__SMALL int64_t plat__carried_in_x(const plat_world *world, const plat__body *body) {
    return plat__conveyed(body) + plat__flow_on(world, body).x;
}

PLAT__SMALL bool plat__is_blown_up(const plat_world *world, const plat__body *body) {
    return plat__flow_on(world, body).y * body->down < 0;
}

/* ==== [momentum] =====================================================================================================
 * A velocity that lies along the ground. A tick is planned as if the slope underfoot went on. Where it does not, the
 * body gains another height than planned, and its speed follows from that: v^2 = planned^2 + 2 g (extra drop). */

/* The unit vector along its ground, to the right. */
PLAT__SMALL plat__point plat__tangent(const plat__body *body) {
    return plat__times(plat__xy(-body->contacts.normal.y, body->contacts.normal.x), body->down);
}

/* Over a joint it keeps its speed. On landing it keeps its x speed, or if it skids, all that it had along the slope. */
static void plat__lay_along_ground(plat__body *body, plat__fines arrival, bool landed) {
    const plat__point tangent = plat__tangent(body);
    int64_t speed = arrival.x;
    if (!landed) speed = plat__sign(arrival.x) * plat__length(arrival.x, arrival.y);
    else if (body->skids) speed = plat__along(arrival, tangent);
    body->object.velocity = plat__toward(tangent, speed);
}

/* A body that flies into a slope goes on up it for the rest of the tick, so it may land higher than it began. It has
 * then no more speed than that leaves. Its y velocity at the start was 2 travel - last, as in plat__impact_speed. */
static void plat__pay_for_climb(plat__body *body, plat__fines last, int64_t travel_y, int64_t moved_y) {
    if (moved_y * body->down >= 0) return;
    const int64_t first_y = 2 * travel_y - last.y;
    const int64_t most = plat__speed_after(plat__length(last.x, first_y), last.y - first_y, moved_y);
    const int64_t speed = plat__along(body->object.velocity, plat__tangent(body));
    if (plat__abs(speed) > most) body->object.velocity = plat__toward(plat__tangent(body), plat__sign(speed) * most);
}

static void plat__lay_along_face(plat__body *body, plat__edge face) {
    const plat__point direction = plat__unit(plat__run_of(face));
    body->object.velocity = plat__toward(direction, plat__along(body->object.velocity, direction));
}

/* The most that a slope gives. */
PLAT__SMALL int64_t plat__top_slope_speed(const plat__rules *rules, const plat__body *body) {
    if (body->controller.mode == PLAT_MODE_SLIDE) return rules->slide_speed;
    return plat__at_least(rules->slope_speed, rules->run_speed);
}

typedef struct plat__coasting {
    const plat_world *world;
    const plat__body *body;
    plat__point normal;
    int32_t sign;  /* of its move in x */
    int64_t speed; /* planned, as a size */
    int64_t y;     /* where that speed was planned for, in fine steps */
} plat__coasting;

static plat__coasting plat__plan_coasting(const plat_world *world, const plat__body *body, int32_t dx) {
    const plat__point tangent = plat__tangent(body);
    const int64_t speed = plat__abs(plat__along(body->object.velocity, tangent));
    const int64_t dy = plat__scale(plat__to_fine(dx), plat__ratio(tangent.y, tangent.x));
    const int64_t y = plat__to_fine(plat__corner_of(body).y) + dy;
    const plat__coasting plan = {world, body, body->contacts.normal, plat__sign(dx), speed, y};
    return plan;
}

/* Stairs are free. 0 means that it has climbed higher than its speed allows. */
static int64_t plat__coasting_speed(const plat__coasting *plan, const plat__move *move) {
    const plat__body *body = move->body;
    const plat__rules *rules = plat__rules_of(plan->world, body);
    const int64_t extra_drop = (plat__to_fine((int64_t)plat__corner_of(body).y - move->stairs) - plan->y) * body->down;
    const bool as_planned =
        plat__same(body->contacts.normal, plan->normal) && plat__abs(extra_drop) <= plat__to_fine(plan->world->lip);
    if (as_planned) return plan->speed;
    const int64_t weight = plat__at_least(plat__buoyed(plan->world, body, plat__weight(plan->world, body)), 0);
    const int64_t gravity = plat__cap_speed(plat__scale(weight, rules->slope_gravity));
    const int64_t top = plat__at_least(plat__top_slope_speed(rules, body), plan->speed);
    return plat__at_most(plat__speed_after(plan->speed, gravity, extra_drop), top);
}

static bool plat__can_coast(const void *context, int32_t distance) {
    const plat__coasting *plan = (const plat__coasting *)context;
    plat__body copy = *plan->body;
    plat__move move;
    plat__try_walk(&move, plan->world, &copy, plan->sign * distance);
    const bool climbs_anew =
        (int64_t)copy.contacts.normal.x * plan->sign < 0 && !plat__same(copy.contacts.normal, plan->normal);
    return !climbs_anew || plat__coasting_speed(plan, &move) > 0;
}

/* ==== [box turn] =====================================================================================================
 * A box's own move in one tick, and what the things that it meets do to its velocity. */

/* ---- forces ---- */

PLAT__SMALL int64_t plat__over_mass(const plat__body *body, int64_t force) {
    return plat__cap_speed(plat__ratio(force, body->mass));
}

/* The acceleration from a body's force, added to that from its weight. */
PLAT__SMALL plat__fines plat__with_force(const plat__body *body, int64_t weight) {
    plat__fines accel = {0, weight};
    if (body->pulled) {
        accel.x += plat__over_mass(body, body->force.x);
        accel.y += plat__over_mass(body, body->force.y);
    }
    return accel;
}

PLAT__APART plat__fines plat__acceleration(const plat_world *world, const plat__body *body) {
    return plat__with_force(body, plat__buoyed(world, body, plat__gravity_on(world, body)));
}

/* A speed after a tick of acceleration and drag. Half of the gain comes before the drag and half after, so that the
 * terminal speed hardly depends on the tick rate. A speed so low that its loss rounds to nothing would never end. */
PLAT__APART int64_t plat__dragged(int64_t speed, int64_t accel, int64_t keep) {
    const int64_t last = plat__cap_speed(plat__scale(speed + accel / 2, keep) + (accel - accel / 2));
    const bool has_stalled = last == speed && keep < PLAT__ONE && !accel;
    return has_stalled ? 0 : last;
}

/* The ratio of its velocity that ground_drag leaves after a tick. */
PLAT__SMALL int64_t plat__ground_keep(const plat__body *body) {
    if (!body->ground_drag || !body->contacts.grounded) return PLAT__ONE;
    return plat__decay(plat__scale(body->ground_drag, body->ground_friction));
}

/* A plain box's travel for this tick: the mean of its first and last velocity, which makes flight an exact parabola. */
PLAT__APART plat__fines plat__drift(const plat_world *world, plat__body *body) {
    const plat__fines first = body->object.velocity;
    const plat__fines accel = plat__acceleration(world, body);
    const bool is_lifted =
        (accel.y * body->down < 0 || plat__is_blown_up(world, body)) && plat__falling_speed(body) <= 0;
    if (is_lifted && body->contacts.grounded) plat__take_off(body);
    const bool rests = body->contacts.grounded && !first.y;
    plat__fines *last = &body->object.velocity;
    const plat__point keep = plat__keep_of(world, body);
    last->x = plat__dragged(first.x, accel.x, plat__scale(keep.x, plat__ground_keep(body)));
    last->y = rests ? 0 : plat__dragged(first.y, accel.y, keep.y);
    return plat__fine_xy((first.x + last->x) / 2, (first.y + last->y) / 2);
}

/* ---- impacts ---- */

/* The speed at which it leaves a surface that it met at this speed. The greater bounce of the two counts. */
PLAT__APART int64_t plat__rebound_speed(const plat__body *body, const plat__contact *contact, int64_t speed) {
    if (!contact->owner) return 0;
    return plat__rebound_from(body, contact->surface, speed);
}

/* A dash keeps its speed against a wall or a ceiling, and goes on if that ends. */
PLAT__SMALL bool plat__is_dashing(const plat__body *body) { return body->controller.mode == PLAT_MODE_DASH; }

/* The speed at which a wall goes on ahead of a character in the air that is to keep up with it: one that has inherited
 * speed, perhaps from that very wall, or that must stay in touch to catch its ledge. */
static int64_t plat__retreat_of(const plat_world *world, const plat__body *body, const plat__contact *wall,
                                int32_t sign) {
    const bool flies = body->rules && body->controller.mode == PLAT_MODE_AIR && !body->contacts.grounded;
    if (!flies || body->attached || !(body->inherited || plat__rules_of(world, body)->ledge_reach)) return 0;
    return plat__at_least(plat__whole_velocity(world, wall->owner, plat__center(plat__bounds(body))).x * sign, 0);
}

/* A wall stops a body. On a conveyor, or in a flow, that runs away from the wall, one that is driven at it keeps the
 * speed that holds it there. */
static void plat__strike_x(plat_world *world, plat__body *body, const plat__contact *wall, int32_t sign) {
    int64_t *speed = &body->object.velocity.x;
    const int64_t rebound = plat__rebound_speed(body, wall, *speed);
    const bool keeps_speed = !rebound && plat__is_dashing(body);
    const bool is_driven = body->rules || body->force.x;
    const int64_t retreat = rebound ? 0 : plat__retreat_of(world, body, wall, sign);
    const int64_t kept =
        is_driven ? plat__clamp(retreat - plat__carried_in_x(world, body) * sign, 0, plat__abs(*speed)) : 0;
    if (*speed * sign > 0 && rebound) plat__note_bounce(world, body, wall, plat__xy(sign, 0), plat__abs(*speed));
    if (*speed * sign > 0 && !keeps_speed) *speed = rebound ? plat__cap_speed(-rebound) : kept * sign;
    body->object.remainder.x = 0;
    body->inherited = plat__clamp(body->inherited * sign, 0, retreat) * sign;
}

/* Meets a floor or ceiling at this speed, toward `sign` in y. Returns whether it bounces: a bounce that gravity would
 * undo within a tick is none, or nothing would ever come to rest. */
PLAT__APART bool plat__strike_y(plat_world *world, plat__body *body, const plat__contact *contact, int32_t sign,
                                int64_t speed) {
    const int64_t rebound = plat__cap_speed(plat__rebound_speed(body, contact, speed));
    const bool lands = sign == body->down;
    const bool bounces = rebound > (lands ? plat__weight(world, body) : 0);
    const bool is_new_ground = body->contacts.grounded && !body->told_grounded;
    const bool is_news = lands ? bounces || is_new_ground : speed > 0;
    if (contact->owner && is_news) {
        const plat__point normal = plat__normal_of(contact->edge, plat__xy(0, sign));
        const plat_event_type type = lands ? PLAT_EVENT_LAND : PLAT_EVENT_HEAD_BUMP;
        plat__emit_impact(world, type, body, contact, normal, speed);
    }
    if (bounces) plat__note_bounce(world, body, contact, plat__xy(0, sign), speed);
    if (lands && bounces) plat__take_off(body);
    if (lands) body->told_grounded = body->contacts.grounded;
    const bool keeps_speed = !lands && !bounces && plat__is_dashing(body);
    const bool is_only_blown =
        !lands && !bounces && body->object.velocity.y * sign < 0 && plat__is_blown_up(world, body);
    if (!keeps_speed && !is_only_blown) body->object.velocity.y = bounces ? -sign * rebound : 0;
    body->object.remainder.y = 0;
    return bounces;
}

/* ---- the move ---- */

typedef enum plat__outcome {
    PLAT__UNEVENTFUL, /* it took a shortcut */
    PLAT__SWEPT,
    PLAT__BOUNCED /* off the ground */
} plat__outcome;

PLAT__APART void plat__note_limit(plat_world *world, plat__body *body) {
    const bool at_limit = plat__is_at_limit(plat__bounds(body));
    if (at_limit && !body->at_limit) plat__emit(world, PLAT_EVENT_LIMIT, body->object.id);
    body->at_limit = at_limit;
}

/* For a change of ground that no impact has told of. */
PLAT__APART void plat__report_footing(plat_world *world, plat__body *body) {
    const plat__contacts *contacts = &body->contacts;
    if (body->told_grounded == contacts->grounded) return;
    body->told_grounded = contacts->grounded;
    const plat_event_type type = contacts->grounded ? PLAT_EVENT_LAND : PLAT_EVENT_LEAVE_GROUND;
    plat__emit_contact(world, type, body, contacts->ground, contacts->normal, 0);
}

/* Something is about to move a body ahead of its turn. */
PLAT__SMALL void plat__mark_shoved(plat__body *body) {
    body->shoved = true;
    body->start = plat__corner_of(body);
    plat__body_changed(body, PLAT__NEW_INTENT);
}

/* A body's own move from start to end: with its riders, and then its contacts. Returns the ground. */
PLAT__APART plat__contact plat__walk(plat__move *move, plat__point delta) {
    plat__body *body = move->body;
    const bool hovers = !delta.y && !body->contacts.grounded; /* too slow to make a step */
    move->follows = body->contacts.grounded && delta.y * body->down >= 0;
    if (body->rules && !body->contacts.grounded && !body->climbing)
        move->side_nudge = plat__rules_of(move->world, body)->side_nudge;
    plat__make_move(move, delta);
    move->side_nudge = 0;
    if (move->feels) plat__feel_stop(move, NULL);
    if (body->crushed && !body->pinned) body->crushed = plat__is_buried(move);
    const bool may_be_rising = move->rose || hovers || move->entered_gap; /* a nudge can use up the tick's rise */
    const bool flies_up = may_be_rising && (plat__falling_speed(body) < 0 || plat__is_blown_up(move->world, body));
    const bool climbs_slope = body->climbing && plat__falling_speed(body) < 0 && move->stop_x.owner &&
                              plat__deflects(move, plat__xy(1, 0), &move->stop_x);
    const bool rising = body->manual ? move->rose : flies_up || climbs_slope;
    if (rising && body->manual) plat__forget_ledge(body);
    return plat__probe_box(move, !rising);
}

/* The slow way to move a box for one tick. `travel_y` is delta.y before it was rounded, and `plan` is NULL unless the
 * body coasts. */
PLAT__APART plat__outcome plat__sweep_box(plat_world *world, plat__body *body, plat__point delta, int64_t travel_y,
                                          const plat__coasting *plan) {
    plat__fines *velocity = &body->object.velocity;
    const bool was_grounded = body->contacts.grounded;
    const bool had_ceiling = body->contacts.ceiling;
    const plat__point old_normal = body->contacts.normal;
    const int64_t aim_x = (int64_t)plat__corner_of(body).x + delta.x;
    const int64_t aim_y = plat__to_fine((int64_t)plat__corner_of(body).y + delta.y) + body->object.remainder.y;
    plat__move move;
    plat__begin_move(&move, world, body);
    const plat__point from = plat__corner_of(body);
    plat__heed_warnings(&move);
    const plat__fines flow = plat__flow_on(world, body);
    if (world->state.hitters && move.live) {
        const plat__fines own = plat__velocity_in_world(world, body);
        move.feels = true;
        move.velocity = plat__fine_xy(own.x + plat__carried_in_x(world, body), own.y + flow.y);
        move.travel_y = delta.y ? travel_y - flow.y : 0;
        move.aim_y = aim_y;
    }
    const plat__contact ground = plat__walk(&move, delta);
    body->cache.is_calm = plat__is_calm_near(&move, plat__bounds(body));
    if (!plat__is_short_move(world, plat__sub(plat__corner_of(body), from))) plat__lose_bearings(body);
    plat__note_limit(world, body);
    if (body->manual) return PLAT__SWEPT;

    if (plan && ground.owner && !move.blocked_x) {
        const int64_t speed = plat__coasting_speed(plan, &move);
        if (speed != plan->speed) *velocity = plat__toward(plat__tangent(body), plat__sign(velocity->x) * speed);
    }

    /* One that is to fly off a ramp may have come to the top just as the tick ended. */
    const bool runs_off_ramp = was_grounded && ground.owner && plat__has_momentum(body) && delta.y * body->down < 0 &&
                               !move.blocked_x && !move.blocked_y;
    if (runs_off_ramp && plat__along(*velocity, body->contacts.normal) > plat__weight(world, body)) {
        plat__take_off(body);
        return PLAT__SWEPT;
    }

    /* A wall stops it in x. If it met nothing in y, that is all. */
    if (move.blocked_x) plat__strike_x(world, body, &move.stop_x, plat__sign(delta.x));
    const bool is_held_back = move.blocked_x && body->awaits_belt && plat__conveyed(body) * plat__sign(delta.x) < 0;
    if (is_held_back) body->held_back = (int32_t)plat__abs(aim_x - plat__corner_of(body).x);
    if (!ground.owner && !move.blocked_y) {
        if (plat__has_momentum(body) && move.steep.owner) plat__lay_along_face(body, move.steep.edge);
        return PLAT__SWEPT;
    }

    /* It met a floor or a ceiling short of where it aimed, so with less speed than the whole tick would have given. */
    const int32_t sign = move.blocked_y ? plat__sign(delta.y) : body->down;
    const bool lands = sign == body->down;
    const bool stayed_on_ground = was_grounded && ground.owner && !delta.y;
    const bool stayed_at_ceiling = had_ceiling && !lands && (plat__is_dashing(body) || plat__is_blown_up(world, body));
    const bool stayed = stayed_on_ground || stayed_at_ceiling;
    const int64_t cut_short_by = aim_y - plat__to_fine(plat__corner_of(body).y);
    const int64_t speed =
        stayed ? 0 : plat__impact_speed(velocity->y + flow.y, travel_y, travel_y - cut_short_by, sign);
    const plat__fines last = *velocity;
    plat__fines arrival = last;
    if (!was_grounded && speed) arrival.y = sign * speed;
    const bool bounces = plat__strike_y(world, body, lands && ground.owner ? &ground : &move.stop_y, sign, speed);
    if (bounces) return lands ? PLAT__BOUNCED : PLAT__SWEPT;

    /* With momentum, the velocity that it arrived with is turned along the ground. */
    if (plat__has_momentum(body) && ground.owner) {
        const bool runs_on = stayed && plat__same(old_normal, body->contacts.normal) && !move.blocked_x;
        if (runs_on) *velocity = arrival;
        else plat__lay_along_ground(body, arrival, !was_grounded);
        if (!was_grounded) plat__pay_for_climb(body, last, travel_y, travel_y - cut_short_by);
    }
    return PLAT__SWEPT;
}

/* What a body has already been moved in this tick counts against its own move the same way. */
PLAT__APART plat__point plat__less_lead(plat__point own, plat__point lead) {
    return plat__xy(plat__beyond(own.x, lead.x), plat__beyond(own.y, lead.y));
}

/* A body that coasts onto a steeper slope goes no higher than its speed allows. */
PLAT__APART plat__outcome plat__coast_along_ground(plat_world *world, plat__body *body, int32_t dx,
                                                   int8_t old_heading) {
    const plat__coasting plan = plat__plan_coasting(world, body, dx);
    const int32_t allowed = plan.sign * plat__furthest(plat__can_coast, &plan, plan.sign * dx);
    if (allowed == dx) return plat__sweep_box(world, body, plat__xy(dx, 0), 0, &plan);
    body->object.velocity = plat__fine_xy(0, 0);
    body->object.remainder.x = 0;
    if (!allowed) body->heading = old_heading;
    return plat__sweep_box(world, body, plat__xy(allowed, 0), 0, NULL);
}

/* A conveyor's part of a body's travel. Bodies that are close together on one are carried as one, after the turns. */
static int64_t plat__belt_travel_in_turn(plat_world *world, plat__body *body) {
    body->awaits_belt = plat__has_solid_boxes(world) && !plat__is_ghost(body) && plat__shares_belt(world, body);
    if (!body->awaits_belt) return plat__belt_travel(world, body);
    world->belts_wait = true;
    return 0;
}

/* Moves a box by its travel for this tick. */
PLAT__APART plat__outcome plat__move_box(plat_world *world, plat__body *body, plat__fines travel) {
    if (plat__conveyed(body)) travel.x += plat__belt_travel_in_turn(world, body);
    if (body->immersed)
        travel = plat__velocity_xy(travel.x + world->immersion.flow.x, travel.y + world->immersion.flow.y);
    if (body->crushed) { /* held fast, or it would fall through its lift */
        travel.y = 0;
        body->object.velocity.y = 0;
    }
    plat__point delta = plat__whole_steps(&body->object, travel);
    if (body->shoved) delta = plat__less_lead(delta, plat__sub(plat__corner_of(body), body->start));
    const int8_t old_heading = body->heading;
    const bool coasts = body->coasts && delta.x && !delta.y;
    body->coasts = false;
    plat__note_heading(body, delta.x);
    if (plat__take_box_shortcut(world, body, delta)) return PLAT__UNEVENTFUL;
    if (coasts) return plat__coast_along_ground(world, body, delta.x, old_heading);
    return plat__sweep_box(world, body, delta, travel.y, NULL);
}

/* ==== [modes] ========================================================================================================
 * A character turns its input, timers and last contacts into a velocity. It is in one plat_mode at a time. This
 * section has what all of its moves share: buttons, timers, changes of mode, and being thrown. */

/* A stunned character has no input. */
PLAT__SMALL bool plat__is_stunned(const plat__body *body) { return body->controller.stun != 0; }
PLAT__SMALL int32_t plat__stick(const plat__body *body) { return plat__is_stunned(body) ? 0 : body->controller.stick; }

PLAT__SMALL bool plat__holds_button(const plat__body *body, unsigned button) {
    return body->controller.held & button && !plat__is_stunned(body);
}

PLAT__SMALL bool plat__pressed_button(const plat__body *body, unsigned button) {
    return body->controller.pressed & button && !plat__is_stunned(body);
}
PLAT__SMALL bool plat__is_in_mode(const plat__body *body, plat_mode mode) { return body->controller.mode == mode; }
PLAT__SMALL bool plat__has_time(const plat__body *body, plat__timer timer) {
    return body->controller.timer[timer] != 0;
}

/* 1 for down, -1 for up, and 0 for both or neither. */
PLAT__SMALL int32_t plat__up_or_down(const plat__body *body) {
    const bool down = plat__holds_button(body, PLAT_BUTTON_DOWN);
    if (down == plat__holds_button(body, PLAT_BUTTON_UP)) return 0;
    return down ? 1 : -1;
}

/* The timer runs for this many ticks, counting the present one. */
PLAT__SMALL void plat__start_timer_now(plat__body *body, plat__timer timer, int64_t ticks) {
    body->controller.timer[timer] = (uint16_t)ticks;
}

/* The timer runs for this many ticks after the present one. */
PLAT__SMALL void plat__start_timer_next(plat__body *body, plat__timer timer, int64_t ticks) {
    plat__start_timer_now(body, timer, ticks + 1);
}
PLAT__SMALL void plat__stop_timer(plat__body *body, plat__timer timer) { plat__start_timer_now(body, timer, 0); }

PLAT__SMALL void plat__count_down(plat__controller *controller) {
    for (int i = 0; i < PLAT__TIMERS; i++) {
        const uint16_t ticks = controller->timer[i];
        controller->timer[i] = (uint16_t)(ticks ? ticks - 1 : 0);
    }
}

/* The only way that a mode changes. What must happen however a mode is entered or left is here; what belongs to one
 * cause, such as the braking of a dash that has had its time, is with that cause. */
PLAT__SMALL void plat__set_mode(const plat_world *world, plat__body *body, plat_mode mode) {
    const bool ends_dash = plat__is_in_mode(body, PLAT_MODE_DASH) && mode != PLAT_MODE_DASH;
    if (ends_dash) plat__start_timer_now(body, PLAT__DASH_WAIT, plat__rules_of(world, body)->dash_cooldown);
    if (mode != PLAT_MODE_LADDER) body->climbing = false;
    if (mode == PLAT_MODE_WALL || mode == PLAT_MODE_DASH) body->controller.jumping = false;
    body->controller.mode = (uint8_t)mode;
    plat__body_changed(body, PLAT__NEW_INTENT);
}

/* These end when PLAT__MODE_TIME does. */
PLAT__SMALL bool plat__is_in_timed_mode(const plat__body *body) {
    return plat__is_in_mode(body, PLAT_MODE_DASH) || plat__is_in_mode(body, PLAT_MODE_PUSH_OFF) ||
           plat__is_in_mode(body, PLAT_MODE_MANTLE);
}

PLAT__SMALL bool plat__is_at_ledge(const plat__body *body) {
    return plat__is_in_mode(body, PLAT_MODE_LEDGE) || plat__is_in_mode(body, PLAT_MODE_MANTLE);
}

/* Whether it holds on to something that it can jump or dash from as it would from the ground. */
PLAT__SMALL bool plat__hangs(const plat__body *body) {
    return plat__is_in_mode(body, PLAT_MODE_LADDER) || plat__is_in_mode(body, PLAT_MODE_LEDGE);
}

PLAT__SMALL void plat__forget_recent_carry(plat__body *body) {
    body->controller.recent_carry = plat__xy(0, 0);
    body->controller.recent_time = 0;
}

/* Ends whatever the body was doing, but for a move of the game's own, and its chance of a late jump. */
PLAT__APART void plat__interrupt(const plat_world *world, plat__body *body) {
    plat__set_mode(world, body, plat__is_in_mode(body, PLAT_MODE_CUSTOM) ? PLAT_MODE_CUSTOM : PLAT_MODE_AIR);
    plat__forget_recent_carry(body);
    plat__stop_timer(body, PLAT__COYOTE);
    plat__stop_timer(body, PLAT__WALL_COYOTE);
    plat__stop_timer(body, PLAT__MODE_TIME);
    body->controller.jumping = false;
    body->controller.slipping = false;
    body->controller.late_rise = 0;
    body->object.remainder.y = 0;
    plat__forget_ledge(body);
}

/* What every way of leaving the ground has in common. */
PLAT__APART void plat__leap(const plat_world *world, plat__body *body) {
    plat__take_off(body);
    plat__interrupt(world, body);
}

/* Gives back all that a character uses up in the air. */
PLAT__SMALL void plat__refill(plat__body *body) {
    plat__controller *controller = &body->controller;
    controller->air_jumps = 0;
    controller->air_dashes = 0;
    controller->wear = 0;
    controller->wall_side = 0;
    controller->jumping = false;
    controller->slipping = false;
    controller->late_rise = 0;
    plat__stop_timer(body, PLAT__WALL_COYOTE);
}

/* A character has a carrier again, so its velocity is relative to that. */
PLAT__SMALL void plat__drop_inherited(plat__body *body) {
    body->object.velocity.x = plat__cap_speed(body->object.velocity.x - body->inherited);
    body->inherited = 0;
}

/* A spring, or plat_launch, has thrown the body. */
PLAT__APART void plat__spring(const plat_world *world, plat__body *body) {
    plat__interrupt(world, body);
    plat__refill(body);
    plat__stop_timer(body, PLAT__STEER_LOCK);
}

/* The speed at which this velocity leaves the ground. One along a slope that has been through a float is not quite
 * along it, so that is allowed for. */
static int64_t plat__leaving_speed(const plat__body *body, plat__fines velocity) {
    enum { float_error = 1024 }; /* one part in this many */
    const bool follows_slopes = plat__has_momentum(body) || plat__is_ball(body);
    if (!follows_slopes) return -velocity.y * body->down;
    return plat__along(velocity, body->contacts.normal) - plat__abs(velocity.x) / float_error;
}

/* The only way that the game sets a body's velocity. */
PLAT__SETUP void plat__give_velocity(const plat_world *world, plat__body *body, plat__fines velocity) {
    body->object.velocity = velocity;
    plat__body_changed(body, PLAT__NEW_INTENT);
    const bool leaves_ground = body->contacts.grounded && plat__leaving_speed(body, velocity) > 0;
    if (leaves_ground && !body->manual) plat__leap(world, body);
}

/* ==== [courses] ======================================================================================================
 * How a character's speed on one axis changes through a tick. It changes in stretches, each at its own rate, and each
 * adds its exact distance. That is why a jump is as high at 30 ticks a second as at 240. */

typedef struct plat__course {
    int64_t speed, distance;
    int64_t time; /* the ratio of the tick that is left */
} plat__course;

PLAT__SMALL plat__course plat__course_from(int64_t speed) {
    const plat__course course = {speed, 0, PLAT__ONE};
    return course;
}

/* One stretch: accelerates toward a speed, until that is reached, after gap / rate, or the tick is over. The distance
 * is the mean speed times the time. */
PLAT__HOT void plat__approach(plat__course *course, int64_t goal, int64_t rate) {
    const int64_t gap = goal - course->speed;
    if (!gap || !course->time) return;
    const int64_t gain = course->time == PLAT__ONE ? rate : plat__scale(rate, course->time);
    int64_t time = course->time;
    int64_t end = goal;
    if (plat__abs(gap) <= gain) time = plat__at_most(plat__ratio_inline(plat__abs(gap), rate), time);
    else end = course->speed + (gap < 0 ? -gain : gain);
    course->distance += plat__scale_inline((course->speed + end) / 2, time);
    course->speed = end;
    course->time -= time;
}

/* Of the whole tick, which ends at a steady speed. */
PLAT__SMALL int64_t plat__distance_of(const plat__course *course) {
    if (!course->time) return course->distance;
    return course->distance + plat__scale_inline(course->speed, course->time);
}

/* What a force and drag do on one axis in this tick. Of any other acceleration a, they leave a (1 + keep) / 2, as
 * plat__dragged does. */
typedef struct plat__pull {
    int64_t gain;  /* of speed, if nothing else acted */
    int64_t share; /* that ratio */
} plat__pull;

static const plat__pull plat__no_pull = {0, PLAT__ONE};

PLAT__APART plat__pull plat__pull_of(const plat__body *body, int64_t speed, int64_t force, int64_t keep) {
    const plat__pull pull = {plat__dragged(speed, plat__over_mass(body, force), keep) - speed, (PLAT__ONE + keep) / 2};
    return pull;
}

PLAT__SMALL plat__pull plat__pull_in_x(const plat_world *world, const plat__body *body) {
    if (!plat__feels_pull(body)) return plat__no_pull;
    return plat__pull_of(body, body->object.velocity.x, body->force.x, plat__keep_of(world, body).x);
}

/* In y, toward its own ground. */
PLAT__SMALL plat__pull plat__pull_down(const plat_world *world, const plat__body *body) {
    if (!plat__feels_pull(body)) return plat__no_pull;
    return plat__pull_of(body, plat__falling_speed(body), body->force.y * body->down, plat__keep_of(world, body).y);
}

PLAT__SMALL int64_t plat__with_pull(int64_t accel, plat__pull pull) {
    if (pull.share != PLAT__ONE) accel = plat__scale(accel, pull.share);
    return accel + pull.gain;
}

enum { PLAT__ZONES = 4 };

/* The character's own acceleration, in each of four zones of speed from the lowest to the highest. For one that steers
 * to the right:
 *
 *     top:              0               goal         run_speed
 *              ---------+----------------+---------------+---------> speed
 *     accel:    turn -->     accel -->       <-- brake      <-- decay
 */
typedef struct plat__zones {
    int64_t top[PLAT__ZONES - 1]; /* the speeds between them */
    int64_t accel[PLAT__ZONES];
} plat__zones;

/* Takes a speed through the zones for one tick. It stays on a border where both sides push it back, which is how a
 * runner keeps its speed and brakes hold against a wind. Where both draw it away, the stronger wins. */
PLAT__APART plat__course plat__cross_zones(int64_t speed, const plat__zones *zones, plat__pull pull) {
    enum { last = PLAT__ZONES - 1 };
    plat__course course = plat__course_from(speed);
    for (int stretch = 0; stretch < PLAT__ZONES && course.time; stretch++) {
        int below = 0; /* the zone just below the speed... */
        while (below < last && zones->top[below] < course.speed) below++;
        int above = below; /* ...and the one just above it */
        while (above < last && zones->top[above] == course.speed) above++;

        const int64_t gain = plat__with_pull(zones->accel[above], pull);
        const int64_t loss = -plat__with_pull(zones->accel[below], pull);
        const bool rises = gain > plat__at_least(loss, 0);
        if (!rises && loss <= plat__at_least(gain, 0)) break;
        const int64_t highest = above == last ? PLAT__MAX_SPEED : zones->top[above];
        const int64_t lowest = below == 0 ? -PLAT__MAX_SPEED : zones->top[below - 1];
        plat__approach(&course, rises ? highest : lowest, rises ? gain : loss);
    }
    return course;
}

/* ==== [running] ======================================================================================================
 * Speed along the ground, and steering in the air. */

PLAT__SMALL int64_t plat__with_friction(int64_t rate, int64_t friction) {
    return rate == PLAT__AT_ONCE || friction == PLAT__ONE ? rate : plat__scale(rate, friction);
}

/* The speed that its input asks for. */
PLAT__SMALL int64_t plat__wanted_speed(const plat__rules *rules, const plat__body *body) {
    const bool crouches = body->controller.stand_height != 0;
    return plat__scale_inline(crouches ? rules->crouch_speed : rules->run_speed, plat__stick(body));
}

typedef struct plat__rates {
    int64_t turn, decay, brake, accel;
} plat__rates;

PLAT__SMALL plat__rates plat__ground_rates(const plat__rules *rules, const plat__body *body) {
    const int64_t friction = body->ground_friction;
    const plat__rates rates = {
        plat__with_friction(rules->ground_turn, friction), plat__with_friction(rules->ground_decay, friction),
        plat__with_friction(rules->ground_brake, friction), plat__with_friction(rules->ground_accel, friction)};
    return rates;
}

PLAT__SMALL bool plat__can_steer(const plat__body *body) {
    return !plat__has_time(body, PLAT__STEER_LOCK) && !plat__is_stunned(body);
}

static plat__rates plat__rates_for(const plat__rules *rules, const plat__body *body) {
    const plat__rates none = {0, 0, 0, 0};
    if (!plat__can_steer(body)) return none;
    if (body->contacts.grounded) return plat__ground_rates(rules, body);
    const plat__rates in_air = {rules->air_turn, rules->air_decay, rules->air_brake, rules->air_accel};
    return in_air;
}

/* Toward the wanted speed, it turns round, speeds up, brakes, or lets a boost decay. */
static plat__zones plat__running_zones(const plat__rules *rules, plat__rates rates, int64_t goal) {
    const int64_t top = plat__at_least(rules->run_speed, plat__abs(goal));
    const plat__zones to_right = {{0, goal, top}, {rates.turn, rates.accel, -rates.brake, -rates.decay}};
    const plat__zones to_left = {{-top, goal, 0}, {rates.decay, rates.brake, -rates.accel, -rates.turn}};
    const plat__zones to_rest = {{-top, 0, top}, {rates.decay, rates.brake, -rates.brake, -rates.decay}};
    if (!goal) return to_rest;
    return goal > 0 ? to_right : to_left;
}

/* Returns the distance. */
PLAT__SMALL int64_t plat__end_run(plat__body *body, const plat__course *x) {
    body->object.velocity.x = plat__cap_speed(x->speed + body->inherited);
    return plat__distance_of(x) + body->inherited;
}

PLAT__APART int64_t plat__run_through_zones(const plat_world *world, const plat__rules *rules, plat__body *body,
                                            int64_t goal) {
    const plat__zones zones = plat__running_zones(rules, plat__rates_for(rules, body), goal);
    const plat__course x =
        plat__cross_zones(body->object.velocity.x - body->inherited, &zones, plat__pull_in_x(world, body));
    return plat__end_run(body, &x);
}

/* Steers in x, relative to the speed that it has inherited. Returns the distance. A stick's tilt changes in every tick,
 * and mostly within one zone, where the runner only speeds up or brakes. */
PLAT__APART int64_t plat__run(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int64_t goal = plat__wanted_speed(rules, body);
    const int64_t speed = body->object.velocity.x - body->inherited;
    body->cache.cruises = speed == goal && !plat__feels_pull(body);
    if (body->cache.cruises) return body->object.velocity.x;
    const bool may_turn_round = (speed < 0) != (goal < 0);
    const bool stays_in_one_zone = !may_turn_round && plat__abs(speed) <= rules->run_speed && !plat__feels_pull(body);
    const bool is_slippery = body->contacts.grounded && body->ground_friction != PLAT__ONE;
    if (!stays_in_one_zone || is_slippery || !plat__can_steer(body) || !PLAT__SHORTCUTS)
        return plat__run_through_zones(world, rules, body, goal);

    const int64_t accel = body->contacts.grounded ? rules->ground_accel : rules->air_accel;
    const int64_t brake = body->contacts.grounded ? rules->ground_brake : rules->air_brake;
    plat__course x = plat__course_from(speed);
    plat__approach(&x, goal, plat__abs(speed) < plat__abs(goal) ? accel : brake);
    return plat__end_run(body, &x);
}

/* ---- with momentum ---- */

/* What the feet can do, or else friction alone, which is mu times `load`. */
static plat__rates plat__rates_on_slope(const plat__rules *rules, const plat__body *body, int64_t load) {
    const bool slides = plat__is_in_mode(body, PLAT_MODE_SLIDE);
    if (plat__stick(body) && !slides) return plat__ground_rates(rules, body);
    int64_t friction = plat__cap_speed(plat__scale(load, body->ground_friction));
    if (slides) friction = plat__scale(friction, rules->slide_friction);
    if (plat__is_stunned(body)) friction = 0;
    const plat__rates rates = {friction, friction, friction, friction};
    return rates;
}

/* A run on a slope, seen so that downhill is to the right. */
typedef struct plat__slope_run {
    plat__rates rates;
    int64_t speed, goal, top, gravity;
    int32_t steer; /* the sign of the stick */
    plat__pull pull;
} plat__slope_run;

/* It turns round, speeds up to its goal, and past that decays; gravity gives no more than `top`. If nothing else pulls
 * at it, and its feet can beat the slope, a turn keeps its rate to the end of the tick. */
static plat__zones plat__slope_zones(const plat__slope_run *run) {
    const plat__rates rates = run->rates;
    const bool is_free = !run->pull.gain && rates.accel + run->steer * run->gravity > 0;
    const int64_t turn_end = is_free && run->speed * run->steer < 0 ? run->goal : 0;
    const int64_t top = run->gravity ? plat__at_least(run->top, run->goal) : PLAT__MAX_SPEED;
    const plat__zones steering_uphill = {{run->goal, turn_end, top}, {rates.decay, -rates.accel, -rates.turn, 0}};
    const plat__zones steering_downhill = {{turn_end, run->goal, top}, {rates.turn, rates.accel, -rates.decay, 0}};
    plat__zones zones = run->steer < 0 ? steering_uphill : steering_downhill;
    for (int i = 0; i < PLAT__ZONES - 1; i++)
        zones.accel[i] = plat__with_pull(zones.accel[i] + run->gravity, run->pull);
    zones.accel[3] = -plat__abs(zones.accel[2]);
    return zones;
}

/* On a slope of angle a, gravity draws a body along with g sin a, where sin a is the normal's x, and loads the ground
 * with g cos a. The ends of a slope are rounded to the grid, which can tip it by 1 / run. So a slope that friction
 * would hold but for that is held. */
static int64_t plat__gravity_along_slope(const plat__rules *rules, const plat__body *body, int64_t weight,
                                         int64_t load) {
    if (!body->contacts.normal.x) return 0;
    const int64_t along = plat__scale(plat__scale(weight, body->contacts.normal.x), rules->slope_gravity);
    const int64_t friction = plat__cap_speed(plat__scale(load, body->ground_friction));
    const int64_t run = plat__at_least(plat__abs(plat__run_of(body->ground_edge).x), PLAT__MIN_SIZE);
    const int64_t excess = plat__abs(along) - friction;
    const bool is_rounding = excess > 0 && excess <= 2 * friction / run;
    return is_rounding ? plat__sign(along) * friction : along;
}

/* Running or sliding along the ground. Returns the travel. */
PLAT__APART plat__fines plat__run_along_slope(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const plat__point tangent = plat__tangent(body);
    const bool slides = plat__is_in_mode(body, PLAT_MODE_SLIDE);
    const int64_t weight = plat__at_least(plat__buoyed(world, body, plat__weight(world, body)), 0);
    const int64_t load = plat__scale(weight, tangent.x);
    const int64_t gravity = plat__gravity_along_slope(rules, body, weight, load);
    const int32_t downhill = gravity < 0 ? -1 : 1;
    plat__slope_run run;
    run.rates = plat__rates_on_slope(rules, body, load);
    run.speed = plat__along(body->object.velocity, tangent) * downhill;
    run.goal = slides ? 0 : plat__wanted_speed(rules, body) * downhill;
    run.top = plat__top_slope_speed(rules, body);
    run.gravity = gravity * downhill;
    run.steer = slides ? 0 : plat__sign(plat__stick(body)) * downhill;
    run.pull = plat__pull_in_x(world, body);
    if (plat__feels_pull(body))
        run.pull.gain =
            plat__along(plat__fine_xy(run.pull.gain, plat__pull_down(world, body).gain * body->down), tangent) *
            downhill;

    const plat__zones zones = plat__slope_zones(&run);
    const plat__course course = plat__cross_zones(run.speed, &zones, plat__no_pull);
    body->object.velocity = plat__toward(tangent, course.speed * downhill);
    body->coasts = course.speed != run.goal;
    body->cache.cruises = !body->coasts && !body->contacts.normal.x && !plat__feels_pull(body) && !slides;

    /* A move with no y follows the ground. But a fast one uphill flies: half a tick of gravity, and a few steps for
     * rounding, keep it on the ramp for just as long as that rises. */
    plat__fines travel = plat__toward(tangent, plat__distance_of(&course) * downhill);
    const int64_t lip_speed = slides ? rules->lip_speed : rules->run_lip_speed;
    const bool is_fast = lip_speed && plat__abs(course.speed) > lip_speed;
    const bool uphill = travel.y * body->down < 0;
    if (is_fast && uphill) travel.y += body->down * (weight / 2 + 4 * PLAT__FINE);
    else travel.y = 0;
    return travel;
}

PLAT__SMALL bool plat__wants_to_slide(const plat__rules *rules, const plat__body *body) {
    return rules->slide_speed && plat__holds_button(body, PLAT_BUTTON_DOWN);
}

/* A slide starts on a slope, and lasts until it comes to rest. */
static bool plat__slides(const plat__rules *rules, const plat__body *body) {
    const bool steep = plat__abs(body->contacts.normal.x) >= rules->slide_sine;
    const bool under_way = plat__is_in_mode(body, PLAT_MODE_SLIDE) && body->object.velocity.x;
    return body->momentum && plat__wants_to_slide(rules, body) && (steep || under_way);
}

/* ==== [jumping] ======================================================================================================
 * Falling, and the jumps from the ground and in the air. */

PLAT__SMALL int64_t plat__fall_cap(const plat__rules *rules) {
    return rules->fall_speed ? rules->fall_speed : PLAT__MAX_SPEED;
}

PLAT__SMALL void plat__set_falling_speed(plat__body *body, int64_t speed) {
    body->object.velocity.y = speed * body->down;
}

typedef struct plat__stretch {
    int64_t gravity;
    int64_t end; /* the falling speed at which it ends */
} plat__stretch;

/* A fall has three stretches: the rise, the hang at the top of a held jump, and a heavier descent to the cap. */
PLAT__HOT plat__stretch plat__stretch_at(const plat_world *world, const plat__rules *rules, const plat__body *body,
                                         int64_t speed) {
    const int64_t hang = body->controller.jumping ? rules->hang_speed : 0;
    plat__stretch stretch = {plat__weight(world, body), -hang};
    const bool rises = speed < -hang;
    if (rises) return stretch;
    const int64_t cap = plat__fall_cap(rules);
    const int64_t hang_end = plat__at_most(hang, cap);
    const bool hangs = speed < hang_end;
    stretch.gravity = plat__scale_inline(stretch.gravity, hangs ? rules->hang_gravity : rules->fall_gravity);
    stretch.end = hangs ? hang_end : cap;
    return stretch;
}

/* Returns the distance in y. A fall that is past the cap slows to it, but not in a stun. No descent begins against a
 * force that is as strong as plain gravity. */
PLAT__APART int64_t plat__fall(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const plat__stretch rise = plat__stretch_at(world, rules, body, -PLAT__HUGE);
    const plat__stretch hang = plat__stretch_at(world, rules, body, rise.end);
    const plat__stretch descent = plat__stretch_at(world, rules, body, hang.end);
    const plat__pull pull = plat__pull_down(world, body);
    const bool is_held_up =
        plat__falling_speed(body) <= 0 && plat__with_pull(plat__buoyed(world, body, rise.gravity), pull) <= 0;
    const int64_t most = is_held_up ? rise.gravity : INT64_MAX;
    const int64_t decay = plat__is_stunned(body) ? 0 : descent.gravity;
    plat__zones zones = {
        {rise.end, hang.end, descent.end},
        {rise.gravity, plat__at_most(hang.gravity, most), plat__at_most(descent.gravity, most), -decay}};
    for (int i = 0; i < PLAT__ZONES - 1 && body->immersed; i++)
        zones.accel[i] = plat__buoyed(world, body, zones.accel[i]);
    if (body->immersed)
        zones.accel[PLAT__ZONES - 1] = plat__at_most(zones.accel[PLAT__ZONES - 1], zones.accel[PLAT__ZONES - 2]);
    const plat__course y = plat__cross_zones(plat__falling_speed(body), &zones, pull);
    plat__set_falling_speed(body, y.speed);
    return plat__distance_of(&y) * body->down;
}

/* The same, without the loop where the whole tick lies within one stretch. */
PLAT__HOT int64_t plat__fall_steadily(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int64_t first = plat__falling_speed(body);
    const plat__stretch stretch = plat__stretch_at(world, rules, body, first);
    if (first == stretch.end) return body->object.velocity.y;
    const int64_t last = first + stretch.gravity;
    if (last >= stretch.end) return plat__fall(world, rules, body);
    plat__set_falling_speed(body, last);
    return (first + last) / 2 * body->down;
}

/* The take-off speed for a height is the speed of a fall from the top. That starts in the hang, under light gravity,
 * which lasts for hang / light ticks and covers hang^2 / (2 light). The rest is under full gravity. */
PLAT__APART int64_t plat__jump_speed(const plat_world *world, const plat__rules *rules, const plat__body *body,
                                     int64_t height) {
    const int64_t weight = plat__weight(world, body);
    const int64_t light = plat__scale(weight, rules->hang_gravity);
    const int64_t hang = rules->hang_speed;
    const int64_t distance = plat__to_fine(height);
    if (!hang || !light) return plat__cap_speed(plat__speed_after(0, weight, distance));

    const bool is_all_hang = plat__compare_products(2 * light, distance, hang, hang) <= 0;
    if (is_all_hang) return plat__speed_after(0, light, distance);
    const int64_t ticks = plat__ratio(hang, light);
    const int64_t hung = (hang * (ticks / PLAT__ONE) + plat__scale(hang, ticks % PLAT__ONE)) / 2;
    return plat__cap_speed(plat__speed_after(hang, weight, distance - hung));
}

/* What every jump does, once its velocity is set. */
PLAT__APART void plat__begin_jump(plat_world *world, const plat__rules *rules, plat__body *body, plat_event_type type,
                                  plat__touch from, plat__point normal) {
    plat__emit_contact(world, type, body, from, normal, plat__abs(body->object.velocity.y));
    plat__leap(world, body);
    body->controller.jumping = type != PLAT_EVENT_WALL_JUMP; /* a wall jump keeps its set speed and angle */
    body->controller.air_jump_is_due = false;
    plat__stop_timer(body, PLAT__BUFFER);
    if (rules->chain_time) plat__start_timer_next(body, PLAT__CHAIN, rules->chain_time);
}

/* The share `inherit` of the velocity of what carries a character, but never a downward one. [carriers] finds it. */
typedef struct plat__carry {
    plat__fines velocity;
    plat__fines done; /* the part of it by which this tick has carried the body already */
    int32_t rise;     /* steps a tick at which the carrier rises */
    bool taken;
} plat__carry;

/* Whichever way a character leaves its carrier, it takes that along, once. */
PLAT__APART void plat__take_along(plat__body *body, plat__carry *carry) {
    const plat__fines own = body->object.velocity;
    body->inherited = plat__cap_speed(body->inherited + carry->velocity.x);
    body->object.velocity = plat__velocity_xy(own.x + carry->velocity.x, own.y + carry->velocity.y);
    carry->taken = true;
}

/* ---- after a carrier has slowed ---- */

/* In each tick on a carrier. The fastest that it has been counts, until that is inherit_time ago. A carrier goes in
 * whole steps, so one that is a step or two slower than in another tick has not slowed. */
static void plat__remember_carry(const plat__rules *rules, plat__body *body, const plat__carry *carry) {
    plat__controller *controller = &body->controller;
    const int64_t most = 1 << 30;
    const plat__point now = plat__xy(plat__clamp(plat__to_belt_units(carry->velocity.x), -most, most),
                                     plat__clamp(plat__to_belt_units(carry->velocity.y), -most, most));
    const int64_t fastest = plat__length(controller->recent_carry.x, controller->recent_carry.y);
    const int64_t loss = fastest - plat__length(now.x, now.y);
    if (plat__is_zero(now) || loss > plat__to_belt_units(2 * PLAT__FINE)) return;
    controller->recent_carry = loss > 0 ? plat__scaled(plat__unit(now), plat__at_most(fastest, most)) : now;
    controller->recent_time = (uint16_t)(rules->inherit_time + 1);
}

/* plat__take_along, for a jump. `risen` is the velocity in y that a late jump has had from its carrier already. */
PLAT__APART void plat__jump_along(const plat__rules *rules, plat__body *body, plat__carry *carry, int64_t risen) {
    const plat__controller *controller = &body->controller;
    const bool has_slowed = controller->recent_time && controller->recent_time <= rules->inherit_time;
    if (has_slowed) {
        carry->velocity.x = plat__from_belt_units(controller->recent_carry.x) - body->inherited;
        carry->velocity.y = plat__from_belt_units(controller->recent_carry.y) - risen;
    }
    plat__take_along(body, carry);
}

/* ---- jumps ---- */

/* Of the ground that it stands on, or has just walked off. */
static plat__point plat__jumping_normal(const plat__body *body) {
    if (body->contacts.grounded) return body->contacts.normal;
    const bool left_slope = plat__is_slanted(body->ground_edge) && plat__is_shallow(body->max_rise, body->ground_edge);
    return left_slope && !plat__hangs(body) ? plat__normal_of(body->ground_edge, plat__down(body))
                                            : plat__up_unit(body);
}

/* Each plat__try_ function returns whether it made its move. */

/* A jump in coyote time is the one that the ground would have given. */
static bool plat__try_ground_jump(plat_world *world, const plat__rules *rules, plat__body *body, plat__carry *carry) {
    if (!plat__has_time(body, PLAT__COYOTE) && !plat__hangs(body)) return false;
    const int64_t speed = plat__jump_speed(world, rules, body, rules->jump_height);
    if (!speed) return false;
    const plat__point normal = plat__jumping_normal(body);
    const plat__point direction = rules->normal_jump ? normal : plat__up_unit(body);

    /* With momentum, the speed along a slope adds to the jump, unless it would take from one that goes straight up. */
    plat__fines *velocity = &body->object.velocity;
    if (!body->contacts.grounded) {
        const int64_t slope = plat__ratio(normal.x, plat__abs(normal.y)) * body->down;
        velocity->y = plat__cap_speed(plat__scale(velocity->x - body->inherited, slope));
    }
    const bool would_take = !direction.x && plat__falling_speed(body) > 0;
    if (!body->momentum || would_take) velocity->y = 0;
    const int64_t risen = -plat__scale(plat__to_fine(body->controller.late_rise), rules->inherit) * body->down;
    velocity->y += risen;
    *velocity = plat__plus(*velocity, direction, speed);
    plat__jump_along(rules, body, carry, risen);
    plat__begin_jump(world, rules, body, PLAT_EVENT_JUMP, body->contacts.ground, direction);
    return true;
}

/* It takes a fresh press, so that one which is buffered for the landing does not use it up; or one that has waited. */
static bool plat__try_air_jump(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__controller *controller = &body->controller;
    const bool is_asked_for = plat__pressed_button(body, PLAT_BUTTON_JUMP) || controller->air_jump_is_due;
    if (controller->air_jumps >= rules->air_jumps || !is_asked_for || body->contacts.grounded) return false;
    const int64_t speed = plat__jump_speed(world, rules, body, rules->air_jump_height);
    controller->air_jump_is_due = rules->air_jump_waits && -plat__falling_speed(body) > speed;
    if (controller->air_jump_is_due) return false;
    controller->air_jumps++;
    plat__set_falling_speed(body, -speed);
    plat__begin_jump(world, rules, body, PLAT_EVENT_AIR_JUMP, plat__no_touch, plat__up_unit(body));
    return true;
}

/* Variable height: letting go while rising cuts the rise. */
PLAT__SMALL void plat__cut_jump(const plat__rules *rules, plat__body *body) {
    if (!body->controller.jumping || plat__holds_button(body, PLAT_BUTTON_JUMP)) return;
    body->controller.jumping = false;
    if (plat__falling_speed(body) < 0)
        body->object.velocity.y = plat__scale(body->object.velocity.y, PLAT__ONE - rules->jump_cut);
}

/* No ledge is caught meanwhile, and the one-way that a body drops through is ignored. */
PLAT__SMALL void plat__start_drop_timer(const plat_world *world, plat__body *body) {
    enum { drops_per_second = 5 }; /* so it is 0.2 s, long enough to fall clear */
    plat__start_timer_next(body, PLAT__DROP_TIME, world->def.tick_rate / drops_per_second);
}

/* Sinks a box one step into the one-ways underfoot, or a ball more than rounding can, after which they no longer hold
 * it. Returns whether it did. */
static bool plat__sink(plat__move *move) {
    plat__body *body = move->body;
    const plat__point down = plat__down(body);
    if (plat__is_ball(body)) {
        const plat__point sinking = plat__scaled(body->contacts.normal, -4 * (int64_t)PLAT__BALL_SLACK);
        plat__body copy = *body;
        plat__move trial;
        plat__begin_dry_run(&trial, move->world, &copy);
        trial.past_droppable = true;
        if (!plat__fly_freely(&trial, sinking)) return false;
        plat__shift_by(move, sinking);
        return true;
    }
    const plat__contact under = plat__sweep(move, down, 0);
    if (!under.owner || !plat__is_one_way(under.surface)) return false;
    move->past_droppable = true;
    if (!plat__go_if_free(move, down, 1)) return false;
    body->ground_edge = under.edge;
    return true;
}

/* A sloped or moving one-way would get under a body again, so that is ignored for a while. */
PLAT__APART bool plat__try_drop(plat_world *world, plat__body *body) {
    const plat__object *ground = plat__ground_of(world, body);
    if (!ground) return false;
    const int64_t sinking =
        plat__whole_velocity(world, ground, plat__anchor_of(body, plat__bounds(body))).y * body->down;
    plat__move move;
    plat__begin_move(&move, world, body);
    if (!plat__sink(&move)) return false;
    plat__commit(&move);
    plat__stir_neighbours(world, body, plat__grown(plat__bounds(body), 1));

    plat__leap(world, body);
    plat__set_falling_speed(body, plat__at_least(sinking, 0));
    plat__stop_timer(body, PLAT__BUFFER);
    body->dropping = (uint32_t)ground->id;
    body->dropping_generation = (uint32_t)(ground->id >> 32);
    plat__start_drop_timer(world, body);
    return true;
}

/* ==== [walls] ========================================================================================================
 * A grip that wears out, the push-off that follows, and wall jumps. A side is -1 for left, 1 for right, 0 for none. */

PLAT__SMALL bool plat__uses_walls(const plat__rules *rules) {
    return rules->grip_time || rules->wall_slide_speed || rules->wall_jump_speed;
}

PLAT__SMALL bool plat__can_grip(const plat__body *body, int32_t side) {
    return body->contacts.grippable[plat__side_index(side)];
}
PLAT__SMALL bool plat__is_spent(const plat__body *body) { return body->controller.wear == PLAT__SPENT; }
PLAT__SMALL int64_t plat__wear_to_ratio(int64_t wear) { return wear / (PLAT__SPENT / PLAT__ONE); }

PLAT__SMALL int64_t plat__wear_per_tick(const plat__rules *rules) {
    return rules->grip_time ? plat__divide_up(PLAT__SPENT, rules->grip_time) : 0;
}

PLAT__SMALL void plat__wear_grip(plat__body *body, int64_t wear) {
    body->controller.wear = (int32_t)plat__at_most(body->controller.wear + wear, PLAT__SPENT);
}

/* The wall on this side, if it is this near and can be gripped. */
PLAT__APART plat__contact plat__wall_within(const plat_world *world, plat__body *body, int32_t side, int64_t reach) {
    plat__move move;
    plat__begin_dry_run(&move, world, body);
    const plat__contact wall = plat__sweep(&move, plat__xy(side, 0), (int32_t)reach);
    return plat__is_grippable(&wall) ? wall : plat__no_contact;
}

/* Whether an object stands on a body, or on a stack on it. */
static bool plat__rests_on(const plat_world *world, const plat__object *object, const plat__body *body) {
    while (object && object->id != body->object.id) object = plat__next_below(world, object);
    return object != NULL;
}

/* Feels for the top of what is on this side: from `above` the body's head to `below` it, with a hand that reaches
 * a little way in. The gap of the result is from the head, toward the feet. */
PLAT__APART plat__contact plat__find_ledge(const plat_world *world, const plat__body *body, int32_t side, int32_t above,
                                           int32_t below) {
    const plat__box box = plat__bounds(body);
    const int32_t front = side > 0 ? box.max.x : box.min.x;
    const int32_t palm = plat__feet(box, -body->down) - above * body->down;
    plat__body hand = *body;
    hand.object.node.box =
        plat__box_of(plat__xy(front, palm), plat__xy(front + side * (world->tile / 8), palm - world->lip * body->down));
    plat__move move;
    plat__begin_dry_run(&move, world, &hand);
    move.past_one_ways = true; /* or a mantle would go on to one that is above the ledge */
    plat__contact top = plat__go_to_contact(&move, plat__down(body), above + below);
    const bool is_ledge = top.owner && !top.surface->no_grip && plat__is_shallow(body->max_rise, top.edge);
    if (!is_ledge || plat__is_buried(&move)) return plat__no_contact;    /* the seam between two blocks is none */
    if (plat__rests_on(world, top.owner, body)) return plat__no_contact; /* or it would pull itself up for ever */
    top.gap -= above;
    return top;
}

/* ---- taking hold ---- */

/* The opposite wall refills the grip. The same one, touched again, does not. */
static void plat__take_wall(const plat_world *world, plat__body *body, int32_t side) {
    plat__controller *controller = &body->controller;
    if (side == controller->wall_side) return;
    controller->wall_side = (int8_t)side;
    controller->wear = 0;
    controller->slipping = false;
    if (plat__is_in_mode(body, PLAT_MODE_PUSH_OFF)) plat__set_mode(world, body, PLAT_MODE_AIR);
}

static int32_t plat__wall_touched(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int8_t held = body->controller.wall_side;
    if (held && plat__can_grip(body, held)) return held;
    if (plat__can_grip(body, -1) && plat__can_grip(body, 1)) return body->controller.facing;
    if (plat__can_grip(body, -1)) return -1;
    if (plat__can_grip(body, 1)) return 1;
    if (!plat__is_in_mode(body, PLAT_MODE_WALL)) return 0;

    /* A grip holds over a lip, and on a wall that draws back no faster than the character steers after it. */
    const int32_t pursuit = plat__to_steps(plat__scale(rules->run_speed, (int64_t)plat__stick(body) * held));
    const bool keeps_hold = pursuit >= 0 && plat__wall_within(world, body, held, world->lip + pursuit).owner;
    return keeps_hold ? held : 0;
}

/* For a moment after letting go, a character still counts as slipping down its wall. */
static void plat__slip(const plat_world *world, const plat__rules *rules, plat__body *body) {
    enum { moments_per_second = 4 };
    body->controller.slipping = rules->grip_time != 0;
    plat__start_timer_next(body, PLAT__MODE_TIME, world->def.tick_rate / moments_per_second);
}

/* The grip stops as much of a fall as it has left. But one that is only slipping keeps the speed that holding on all
 * along would have reached, or tapping at the wall would hover. Gravity fades in as g t / T over a grip of T ticks, so
 * that speed is g t^2 / (2 T), which is (g T / 2) worn^2. */
static void plat__catch_fall(const plat_world *world, const plat__rules *rules, plat__body *body) {
    if (rules->grip_time) {
        const int64_t worn = plat__wear_to_ratio(body->controller.wear);
        const int64_t speed = plat__falling_speed(body);
        const int64_t at_end = plat__cap_speed(plat__weight(world, body) * rules->grip_time / 2);
        const int64_t slipped = body->controller.slipping ? plat__scale(plat__scale(at_end, worn), worn) : 0;
        plat__set_falling_speed(body, plat__clamp(slipped, plat__scale(speed, worn), speed));
    }
    plat__drop_inherited(body);
    plat__set_mode(world, body, PLAT_MODE_WALL);
    plat__slip(world, rules, body);
}

static bool plat__holds_wall(const plat__rules *rules, const plat__body *body, int32_t side) {
    const int64_t fastest_climb = plat__is_in_mode(body, PLAT_MODE_WALL) ? rules->wall_climb_speed : 0;
    const bool only_climbs = fastest_climb && plat__up_or_down(body) && !plat__stick(body);
    const bool presses = (int64_t)plat__stick(body) * side > 0 || only_climbs;
    const bool rises = -plat__falling_speed(body) > fastest_climb;
    if (!side || rises || plat__is_stunned(body) || (rules->wall_needs_press && !presses)) return false;
    return rules->grip_time ? !plat__is_spent(body) : rules->wall_slide_speed != 0;
}

/* A character that has nearly cleared a ledge falls on until its hands reach that. A grip would leave it stuck to the
 * corner by its knees, for longer than a worse jump takes to catch the ledge. */
static bool plat__is_above_ledge(const plat_world *world, const plat__rules *rules, const plat__body *body,
                                 int32_t side) {
    return rules->ledge_reach && plat__find_ledge(world, body, side, 0, plat__size(plat__bounds(body)).y).owner;
}

/* Takes hold of a wall, or lets go. */
PLAT__APART void plat__read_walls(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int32_t side = plat__wall_touched(world, rules, body);
    if (side) {
        plat__take_wall(world, body, side);
        plat__start_timer_next(body, PLAT__WALL_COYOTE, rules->wall_coyote_time);
    }
    const bool holds = plat__holds_wall(rules, body, side);
    const bool takes_hold = holds && plat__is_in_mode(body, PLAT_MODE_AIR);
    if (takes_hold && !plat__is_above_ledge(world, rules, body, side)) plat__catch_fall(world, rules, body);
    else if (!holds && plat__is_in_mode(body, PLAT_MODE_WALL)) plat__set_mode(world, body, PLAT_MODE_AIR);
}

/* ---- holding on ---- */

static void plat__lose_grip(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__set_mode(world, body, rules->push_off_time ? PLAT_MODE_PUSH_OFF : PLAT_MODE_AIR);
    plat__stop_timer(body, PLAT__COYOTE);
    plat__stop_timer(body, PLAT__BUFFER);
    plat__start_timer_next(body, PLAT__MODE_TIME, rules->push_off_time);
}

/* Gravity fades in as the grip wears, and is sampled in the middle of the tick. Returns the distance in y. */
PLAT__APART int64_t plat__descend_wall(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int64_t wear = plat__wear_per_tick(rules);
    int64_t gravity = plat__weight(world, body);
    int64_t worn = 0;
    if (rules->grip_time) {
        worn = plat__wear_to_ratio(body->controller.wear + wear / 2);
        gravity = plat__scale(gravity, worn);
    }
    int64_t cap = plat__fall_cap(rules);
    if (rules->wall_slide_speed)
        cap = plat__cap_speed(rules->wall_slide_speed + plat__scale(rules->wall_slide_gain, worn));

    const plat__zones zones = {{cap, cap, cap}, {plat__buoyed(world, body, gravity), 0, 0, -PLAT__AT_ONCE}};
    const plat__course y =
        plat__cross_zones(plat__clamp(plat__falling_speed(body), 0, cap), &zones, plat__pull_down(world, body));
    plat__set_falling_speed(body, y.speed);
    plat__wear_grip(body, wear);
    plat__slip(world, rules, body);
    if (rules->grip_time && plat__is_spent(body)) plat__lose_grip(world, rules, body);
    return plat__distance_of(&y) * body->down;
}

PLAT__SMALL bool plat__climbs_wall(const plat__rules *rules, const plat__body *body) {
    return rules->wall_climb_speed && plat__up_or_down(body);
}

/* Whether a tick's climb would bring a body to a part of its wall that gives no hold. */
static bool plat__is_slippery_above(const plat_world *world, const plat__rules *rules, const plat__body *body) {
    plat__body copy = *body;
    plat__move move;
    plat__begin_dry_run(&move, world, &copy);
    plat__go_to_contact(&move, plat__up(body), plat__to_steps(rules->wall_climb_speed) + 1);
    const plat__contact wall = plat__sweep(&move, plat__xy(body->controller.wall_side, 0), world->lip);
    return wall.owner && wall.surface->no_grip;
}

/* Up and down are those of the screen, as on a ladder. Returns the distance in y. */
PLAT__APART int64_t plat__climb_wall(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int32_t sign = plat__up_or_down(body);
    const bool rises = sign != body->down;
    const bool is_at_top = rises && (body->contacts.ceiling || plat__is_slippery_above(world, rules, body));
    body->object.velocity.y = is_at_top ? 0 : sign * rules->wall_climb_speed;
    plat__wear_grip(body, plat__scale(plat__wear_per_tick(rules), rules->wall_climb_wear));
    plat__slip(world, rules, body);
    if (rules->grip_time && plat__is_spent(body)) plat__lose_grip(world, rules, body);
    return body->object.velocity.y;
}

/* In the air, a grip goes on wearing for as long as the character is slipping. */
PLAT__SMALL void plat__go_on_slipping(const plat__rules *rules, plat__body *body) {
    if (!plat__has_time(body, PLAT__MODE_TIME)) body->controller.slipping = false;
    if (body->controller.slipping && plat__falling_speed(body) >= 0) plat__wear_grip(body, plat__wear_per_tick(rules));
}

/* Returns the distance in x. */
static int64_t plat__push_off(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int64_t accel = -body->controller.wall_side * rules->push_off_accel;
    const plat__zones zones = {{PLAT__MAX_SPEED, PLAT__MAX_SPEED, PLAT__MAX_SPEED}, {accel, 0, 0, 0}};
    const plat__course x = plat__cross_zones(body->object.velocity.x, &zones, plat__pull_in_x(world, body));
    body->object.velocity.x = x.speed;
    return plat__distance_of(&x);
}

/* ---- jumping off ---- */

static bool plat__is_within_jumping_reach(const plat_world *world, const plat__rules *rules, plat__body *body,
                                          int32_t side) {
    const bool is_own_wall = side == body->controller.wall_side;
    const bool just_left = plat__has_time(body, PLAT__STEER_LOCK);
    if (!rules->wall_jump_reach || (is_own_wall && (plat__is_spent(body) || just_left))) return false;
    return plat__wall_within(world, body, side, rules->wall_jump_reach).owner != NULL;
}

/* The wall that a jump would leave: one that it touches, one within reach, or one that it has just touched. */
static int32_t plat__wall_to_jump_from(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const int8_t own = body->controller.wall_side;
    const int8_t facing = body->controller.facing;
    const bool own_will_do = plat__has_time(body, PLAT__WALL_COYOTE) && !(own && plat__is_spent(body));
    if (own_will_do && plat__can_grip(body, own)) return own;
    if (plat__is_within_jumping_reach(world, rules, body, facing)) return facing;
    if (plat__is_within_jumping_reach(world, rules, body, -facing)) return -facing;
    return own_will_do ? own : 0;
}

PLAT__APART bool plat__try_wall_jump(plat_world *world, const plat__rules *rules, plat__body *body,
                                     plat__carry *carry) {
    if (!rules->wall_jump_speed || body->contacts.grounded) return false;
    const int32_t side = plat__wall_to_jump_from(world, rules, body);
    if (!side) return false;
    plat__take_wall(world, body, side);
    plat__wear_grip(body, rules->wall_jump_cost * (PLAT__SPENT / PLAT__ONE));

    const int64_t angle = plat__has_time(body, PLAT__CHAIN) ? rules->chain_angle : rules->wall_jump_angle;
    const plat__point direction = plat__xy(-side * plat__cosine(angle), -body->down * plat__sine(angle));
    body->object.velocity = plat__toward(direction, rules->wall_jump_speed);
    body->inherited = 0;
    plat__jump_along(rules, body, carry, 0);
    const plat__contact wall = plat__wall_within(world, body, side, rules->wall_jump_reach);
    const plat__touch from = plat__touch_contact(world, &wall);
    plat__begin_jump(world, rules, body, PLAT_EVENT_WALL_JUMP, from, plat__xy(-side * PLAT__ONE, 0));
    plat__start_timer_now(body, PLAT__STEER_LOCK, plat__at_least(rules->wall_jump_lock, 1));
    body->controller.facing = (int8_t)-side;
    return true;
}

/* ==== [ledges] =======================================================================================================
 * Hanging from the top of a wall, with the head level with it, and climbing onto it. A body keeps no note of where its
 * ledge is. It feels for it in each tick, so the ledge may move, or be gone. */

/* The one that it hangs from, or is climbing onto. */
PLAT__APART plat__contact plat__ledge_held(const plat_world *world, const plat__body *body) {
    const int32_t reach = plat__max(plat__rules_of(world, body)->ledge_reach, world->lip);
    const int8_t side = body->controller.wall_side;
    if (plat__is_in_mode(body, PLAT_MODE_LEDGE)) return plat__find_ledge(world, body, side, reach, reach);
    return plat__find_ledge(world, body, side, world->lip, plat__size(plat__bounds(body)).y + world->tile / 8);
}

/* Moves a body by its arms: down, or up if that is below 0. Returns whether it got there. */
static bool plat__haul(plat_world *world, plat__body *body, int32_t down) {
    if (!down) return true;
    const int32_t goal = plat__corner_of(body).y + down * body->down;
    plat__lose_bearings(body);
    plat__move move;
    plat__begin_move(&move, world, body);
    move.passive = true;
    plat__make_move(&move, plat__xy(0, (int64_t)down * body->down));
    plat__probe_box(&move, true);
    return plat__corner_of(body).y == goal;
}

/* The side on which a character would catch a ledge, or 0. `fall` is its speed down the wall. */
static int32_t plat__side_to_catch(const plat__rules *rules, const plat__body *body, int64_t fall) {
    const bool wants_down = plat__up_or_down(body) == body->down;
    if (wants_down || plat__is_stunned(body) || plat__has_time(body, PLAT__DROP_TIME)) return 0;
    const bool on_wall = plat__is_in_mode(body, PLAT_MODE_WALL);
    if (on_wall && plat__climbs_wall(rules, body)) return body->controller.wall_side;
    const bool falls = (on_wall || plat__is_in_mode(body, PLAT_MODE_AIR)) && fall >= 0;
    return falls ? plat__sign(plat__stick(body)) : 0;
}

/* After a move. It reaches down as far as the next would take it, so that no speed takes it past. */
PLAT__APART bool plat__try_ledge(plat_world *world, const plat__rules *rules, plat__body *body) {
    const plat__object *wall = plat__object_at(world, body->contacts.wall.owner);
    const int64_t walls_fall = plat__whole_velocity(world, wall, plat__center(plat__bounds(body))).y * body->down;
    const bool falls_freely = plat__is_in_mode(body, PLAT_MODE_AIR);
    const int64_t fall = plat__falling_speed(body) - (falls_freely ? walls_fall : 0);
    const int32_t side = plat__side_to_catch(rules, body, fall);
    if (!side || !plat__can_grip(body, side)) return false;
    const int64_t next_fall = fall + (falls_freely ? plat__weight(world, body) : 0);
    const int32_t below =
        plat__max(rules->ledge_reach, plat__min(plat__to_steps(next_fall), plat__size(plat__bounds(body)).y));
    const plat__contact ledge = plat__find_ledge(world, body, side, rules->ledge_reach, below);
    if (!ledge.owner) return false;

    const int32_t sign = ledge.gap < 0 ? -1 : 1;
    plat__move move;
    plat__begin_dry_run(&move, world, body);
    const plat__contact obstacle = plat__sweep(&move, plat__times(plat__down(body), sign), ledge.gap * sign);
    const bool has_room = !obstacle.owner || (sign < 0 && obstacle.gap == -ledge.gap); /* or it would stand */
    if (!has_room) return false;

    const int64_t speed = plat__at_least(fall, 0);
    plat__emit_impact(world, PLAT_EVENT_LEDGE, body, &ledge, plat__xy(-side * PLAT__ONE, 0), speed);
    plat__haul(world, body, ledge.gap);
    plat__interrupt(world, body);
    plat__refill(body);
    plat__set_mode(world, body, PLAT_MODE_LEDGE);
    body->controller.wall_side = (int8_t)side;
    body->object.velocity = plat__fine_xy(0, 0);
    body->inherited = 0;
    return true;
}

PLAT__APART void plat__let_go_of_ledge(const plat_world *world, plat__body *body) {
    plat__interrupt(world, body);
    plat__start_drop_timer(world, body);
}

/* There must be room to rise beside the wall, and then to stand on it with half of the body or more. */
static bool plat__has_room_to_mantle(const plat_world *world, const plat__body *body, const plat__contact *ledge) {
    const plat__point size = plat__size(plat__bounds(body));
    plat__body copy = *body;
    plat__move move;
    plat__begin_dry_run(&move, world, &copy);
    plat__contact stop;
    return plat__go_if_free(&move, plat__up(body), plat__max(size.y - ledge->gap, 0)) &&
           plat__go(&move, plat__xy(body->controller.wall_side, 0), size.x / 2, &stop);
}

/* What a hanging character's buttons do, but for a jump and a dash. Up is away from its ground. */
PLAT__APART void plat__read_ledge(plat_world *world, const plat__rules *rules, plat__body *body) {
    const int32_t sign = plat__up_or_down(body) * body->down;
    const plat__contact ledge = plat__ledge_held(world, body);
    if (!ledge.owner || !rules->ledge_reach || sign > 0) {
        plat__let_go_of_ledge(world, body);
        return;
    }
    const bool mantles = sign < 0 && rules->mantle_time && !plat__has_time(body, PLAT__BUFFER);
    if (!mantles || !plat__has_room_to_mantle(world, body, &ledge)) {
        plat__haul(world, body, ledge.gap);
        return;
    }
    const int8_t side = body->controller.wall_side;
    plat__emit_impact(world, PLAT_EVENT_MANTLE, body, &ledge, plat__xy(-side * PLAT__ONE, 0), 0);
    plat__set_mode(world, body, PLAT_MODE_MANTLE);
    plat__start_timer_now(body, PLAT__MODE_TIME, rules->mantle_time);
    body->controller.facing = (int8_t)side;
}

/* It rises until its feet are level with the ledge. In the last third of the time, it goes on by its own width. Returns
 * the travel. */
PLAT__APART plat__fines plat__mantle(plat_world *world, const plat__rules *rules, plat__body *body) {
    const plat__point size = plat__size(plat__bounds(body));
    const int32_t ticks_left = body->controller.timer[PLAT__MODE_TIME];
    const int32_t ticks_across = plat__max(rules->mantle_time / 3, 1);
    plat__fines travel = {0, 0};
    if (!body->contacts.grounded) {
        const plat__contact ledge = plat__ledge_held(world, body);
        const int32_t height = ticks_left >= ticks_across ? plat__max(size.y - ledge.gap, 0) : 0;
        const int32_t rise = height / plat__max(ticks_left - ticks_across, 1);
        if (!ledge.owner || !plat__haul(world, body, -rise)) {
            plat__let_go_of_ledge(world, body);
            return travel;
        }
    }
    if (ticks_left <= ticks_across) travel.x = body->controller.wall_side * plat__to_fine(size.x) / ticks_across;
    const bool hovers = ticks_left == 1 && !body->contacts.grounded; /* the hand was on a higher part of a slope */
    if (hovers) travel.y = plat__to_fine(world->tile / 8) * body->down;
    return travel;
}

/* ==== [dash] =========================================================================================================
 * A straight line at a set speed for a set time. It is the smallest whole move, and a pattern for a new one. */

/* -1 up, 1 down, or 0. A dash is never aimed into the ground. */
static int32_t plat__dash_aim(const plat__rules *rules, const plat__body *body) {
    const int32_t aim = rules->dash_aims ? plat__up_or_down(body) : 0;
    return body->contacts.grounded && aim == body->down ? 0 : aim;
}

PLAT__APART bool plat__try_dash(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__controller *controller = &body->controller;
    const bool has_footing = body->contacts.grounded || plat__hangs(body);
    const bool has_one = has_footing || controller->air_dashes < rules->air_dashes;
    const bool is_ready = !plat__has_time(body, PLAT__DASH_WAIT) && !plat__is_in_timed_mode(body);
    if (!rules->dash_speed || !rules->dash_time || !has_one || !is_ready) return false;

    const int32_t aim = plat__dash_aim(rules, body);
    const plat__point direction = plat__unit(plat__xy(aim ? plat__sign(plat__stick(body)) : controller->facing, aim));
    if (aim) plat__leap(world, body);
    const bool counts = aim || !has_footing;
    if (counts && controller->air_dashes < INT8_MAX) controller->air_dashes++;
    body->object.velocity = plat__toward(direction, rules->dash_speed);
    body->inherited = 0;
    plat__set_mode(world, body, PLAT_MODE_DASH);
    plat__start_timer_now(body, PLAT__MODE_TIME, rules->dash_time);
    plat__emit_contact(world, PLAT_EVENT_DASH, body, plat__no_touch, direction, rules->dash_speed);
    return true;
}

/* Returns the travel. On the ground, a dash follows it. */
PLAT__SMALL plat__fines plat__dash(const plat__body *body) {
    return plat__fine_xy(body->object.velocity.x, body->contacts.grounded ? 0 : body->object.velocity.y);
}

/* A dash that has had its time leaves no more than running speed. */
static void plat__brake_dash(const plat__rules *rules, plat__body *body) {
    plat__fines *velocity = &body->object.velocity;
    const int64_t most = plat__is_stunned(body) ? PLAT__MAX_SPEED : rules->run_speed;
    velocity->x = plat__clamp(velocity->x, -most, most);
    velocity->y = plat__clamp(velocity->y, -most, most);
    if (body->contacts.ceiling && plat__falling_speed(body) < 0) velocity->y = 0;
}

/* ==== [ladders] ======================================================================================================
 * Climbing. A ladder is a one-way at its top, and nothing below that. */

typedef struct plat__ladder {
    const plat_world *world;
    plat__box column;          /* where it was looked for */
    const plat__object *owner; /* NULL if there is none */
    int32_t top, bottom;       /* the top is -PLAT__LIMIT if the ladder goes on above the column */
} plat__ladder;

static void plat__note_ladder(void *context, const plat__piece *piece) {
    plat__ladder *ladder = (plat__ladder *)context;
    plat__impact impact = plat__no_impact;
    if (piece->form == PLAT__SEGMENT) return;
    if (!plat__cast_box(ladder->world, piece, ladder->column, plat__xy(0, 0), false, &impact)) return;
    ladder->bottom = plat__max(ladder->bottom, piece->box.max.y);
    const int32_t top = plat__has_top(ladder->world, piece) ? piece->box.min.y : -PLAT__LIMIT;
    const bool counts =
        !ladder->owner || top < ladder->top || (top == ladder->top && piece->owner->id < ladder->owner->id);
    if (!counts) return;
    ladder->owner = piece->owner;
    ladder->top = top;
}

/* The ladder behind the middle of the body, or this far below its feet. */
PLAT__APART plat__ladder plat__find_ladder(const plat_world *world, const plat__body *body, int32_t below) {
    plat__ladder ladder = {world, plat__bounds(body), NULL, 0, -PLAT__LIMIT};
    const int32_t inset = (plat__size(ladder.column).x - 1) / 2;
    ladder.column.min.x += inset;
    ladder.column.max.x -= inset;
    ladder.column.max.y += below;
    const plat__search search = {
        world, PLAT__IN_LEVEL | PLAT__IN_OUTLINES, PLAT_FIND_LADDERS, body->mask, plat__note_ladder, &ladder};
    plat__search_area(&search, ladder.column);
    return ladder;
}

static bool plat__can_climb_down(const plat_world *world, const plat__body *body, const plat__ladder *ladder) {
    if (ladder->bottom <= plat__bounds(body).max.y) return false;
    plat__body climber = *body;
    climber.climbing = true;
    plat__move move;
    plat__begin_dry_run(&move, world, &climber);
    const plat__contact under = plat__sweep(&move, plat__down(body), 1);
    return under.gap || plat__hop(&move, plat__down(body), &under, false);
}

/* Up or down takes hold of a ladder, and down also from its top; but not on the sign up from a jump. */
PLAT__APART bool plat__try_ladder(const plat_world *world, plat__body *body) {
    const int32_t sign = plat__up_or_down(body);
    const bool flies_up = plat__is_in_mode(body, PLAT_MODE_AIR) && plat__falling_speed(body) < 0;
    if (flies_up || plat__is_in_mode(body, PLAT_MODE_DASH) || plat__hangs(body)) return false;

    const bool looks_underfoot = body->contacts.grounded && sign > 0;
    const plat__ladder ladder = plat__find_ladder(world, body, looks_underfoot ? 1 : 0);
    const bool from_top = body->contacts.grounded && sign == body->down;
    if (!ladder.owner || (from_top && !plat__can_climb_down(world, body, &ladder))) return false;
    plat__leap(world, body);
    plat__refill(body);
    plat__set_mode(world, body, PLAT_MODE_LADDER);
    body->inherited = 0;
    return true;
}

static void plat__leave_ladder(const plat_world *world, plat__body *body) {
    plat__set_mode(world, body, PLAT_MODE_AIR);
    body->object.velocity.y = 0;
}

/* Returns the travel. */
PLAT__APART plat__fines plat__climb(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__fines *velocity = &body->object.velocity;
    velocity->x = plat__scale(rules->climb_speed, plat__stick(body));
    velocity->y = rules->climb_speed * plat__up_or_down(body);
    const int32_t descent = velocity->y > 0 ? plat__to_steps(velocity->y) + 2 : 0; /* a step more than it can be */
    const plat__ladder ladder = plat__find_ladder(world, body, descent);
    if (!ladder.owner) {
        plat__leave_ladder(world, body);
        return *velocity;
    }

    const int32_t feet = plat__bounds(body).max.y;
    plat__fines travel = *velocity;
    body->climbing = ladder.bottom >= feet + descent; /* so a one-way at the ladder's foot holds */

    const int64_t to_top = plat__to_fine((int64_t)ladder.top - feet) - body->object.remainder.y;
    const bool tops_out = velocity->y < 0 && travel.y <= to_top && body->down > 0;
    if (tops_out) {
        travel.y = to_top;
        plat__leave_ladder(world, body);
    }
    return travel;
}

/* ==== [crouch] =======================================================================================================
 * Down shrinks the body. It stands up again when there is headroom. */

/* Returns whether there was room. */
static bool plat__change_height(plat_world *world, plat__body *body, int32_t height) {
    const plat__point size = plat__size(plat__bounds(body));
    const plat__box box = plat__resized(body, plat__xy(size.x, height));
    if (plat__is_solid_box(body) && !plat__is_ghost(body) && height > size.y)
        return plat__grow_under_load(world, body, box);
    if (!plat__fits(world, body, box)) return false;
    plat__resize(world, body, box);
    return true;
}

PLAT__APART void plat__crouch(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__controller *controller = &body->controller;
    const bool wants =
        rules->crouch_height && plat__holds_button(body, PLAT_BUTTON_DOWN) && !plat__is_in_mode(body, PLAT_MODE_LADDER);
    if (controller->stand_height) {
        if (!wants && plat__change_height(world, body, controller->stand_height)) controller->stand_height = 0;
        return;
    }
    const int32_t height = plat__size(plat__bounds(body)).y;
    const int32_t low = plat__max(rules->crouch_height, world->lip);
    const bool can = body->contacts.grounded && low < height;
    if (wants && can && plat__change_height(world, body, low)) controller->stand_height = height;
}

/* ==== [carriers] =====================================================================================================
 * What carries a body: the ground under it, the ladder, wall or ledge that it holds, or what it is attached to. The
 * body's own velocity is relative to that. [movers] and [groups] do the carrying; this is what holding on and leaving
 * mean. */

/* A climber lets go only in the turn after it has gone off its ladder, so that may be where it has come from. */
static const plat__object *plat__ladder_held(const plat_world *world, const plat__body *body) {
    const plat__object *ladder = plat__find_ladder(world, body, 1).owner;
    if (ladder) return ladder;
    const plat__point climbed = plat__nearest_steps(body->object.velocity);
    plat__body before = *body;
    before.object.node.box =
        plat__shifted(plat__bounds(body), plat__opposite(plat__add(climbed, plat__way_of(climbed))));
    return plat__find_ladder(world, &before, 1).owner;
}

/* NULL if it has none. */
PLAT__APART const plat__object *plat__carrier_of(const plat_world *world, plat__body *body) {
    if (body->attached) return plat__object_at(world, body->attached);
    if (body->contacts.grounded) return plat__ground_of(world, body);
    if (plat__is_at_ledge(body)) return plat__ledge_held(world, body).owner;
    if (plat__is_in_mode(body, PLAT_MODE_LADDER)) return plat__ladder_held(world, body);
    if (!plat__is_in_mode(body, PLAT_MODE_WALL)) return NULL;
    return plat__wall_within(world, body, body->controller.wall_side, plat__grip_reach(world)).owner;
}

/* How far a carrier goes in this tick. If it is a body, it and those under it may still have some of that to come. */
PLAT__APART plat__fines plat__carrier_travel(const plat_world *world, const plat__object *carrier) {
    plat__fines travel = plat__to_fines(plat__moved(world, carrier));
    for (; carrier && plat__is_body(carrier); carrier = plat__next_below(world, carrier)) {
        const plat__body *body = (const plat__body *)carrier;
        const bool turn_is_to_come = world->turn && plat__ref_of(world, body) > world->turn;
        if (turn_is_to_come && !body->manual)
            travel = plat__velocity_xy(travel.x + carrier->velocity.x, travel.y + carrier->velocity.y);
        if (turn_is_to_come || body->awaits_belt) travel.x += plat__conveyed(body);
    }
    return travel;
}

/* The velocity at which its carrier has a body go, between ticks. A body that carries may be pushed, or moved by hand,
 * so that is how far it went in the last. */
PLAT__APART plat__fines plat__carrier_velocity(const plat_world *world, const plat__body *body) {
    plat__body copy = *body;
    const plat__object *carrier = plat__carrier_of(world, &copy);
    if (!carrier || !plat__is_body(carrier))
        return plat__whole_velocity(world, carrier, plat__anchor_of(body, plat__bounds(body)));
    const bool has_moved = world->state.tick - carrier->moved_in <= 1;
    const plat__fines moved =
        plat__to_fines(has_moved ? plat__sub(carrier->node.box.min, carrier->was) : plat__xy(0, 0));
    return plat__velocity_xy(moved.x, moved.y);
}

PLAT__SMALL void plat__begin_towing(plat_world *world, plat__object *carrier) {
    carrier->node.tows = true;
    world->state.has_towing = true;
}

/* Lets go of all that is attached to an object. */
PLAT__APART void plat__release_towed(plat_world *world, plat__object *carrier) {
    if (!carrier->node.tows) return;
    carrier->node.tows = false;
    PLAT__FOR_BODIES (world) {
        if (body->attached == plat__ref_of(world, carrier)) body->attached = 0;
    }
}

/* ---- leaving it ---- */

PLAT__APART plat__carry plat__carry_of(const plat_world *world, plat__body *body) {
    const int64_t share = plat__rules_of(world, body)->inherit;
    plat__carry carry = {{0, 0}, {0, 0}, 0, false};
    const plat__object *carrier = share && !body->attached ? plat__carrier_of(world, body) : NULL;
    if (!carrier) return carry;
    plat__fines whole = plat__carrier_travel(world, carrier);
    plat__fines done = plat__to_fines(plat__moved(world, carrier));
    if (plat__turning(world, carrier)) {
        const plat__fines swing = plat__swing_of(world, carrier, plat__anchor_of(body, plat__bounds(body)));
        whole = plat__velocity_xy(whole.x + swing.x, whole.y + swing.y);
        done = whole;
    }
    carry.velocity.x = plat__scale(whole.x, share) + plat__scale(plat__conveyed(body), share);
    carry.done.x = plat__scale(done.x, share);
    if (whole.y * body->down >= 0) return carry;
    carry.velocity.y = plat__scale(whole.y, share);
    carry.done.y = plat__scale(done.y, share);
    carry.rise = plat__to_steps(plat__abs(whole.y));
    return carry;
}

/* After a move, for a character that had a carrier before it and may have walked off or let go. */
PLAT__APART void plat__leave_carrier(plat__body *body, plat__carry *carry) {
    const bool falls = plat__is_in_mode(body, PLAT_MODE_AIR) || plat__is_in_mode(body, PLAT_MODE_PUSH_OFF);
    if (!falls || carry->taken) return;
    plat__take_along(body, carry);
    if (plat__has_time(body, PLAT__COYOTE)) body->controller.late_rise = carry->rise;
    plat__body_changed(body, PLAT__NEW_INTENT);
}

/* A move that a carrier makes a body take: a push if it is forced, and else a ride. */
PLAT__APART void plat__displace(plat_world *world, plat__body *body, plat__point delta, bool forced) {
    if (plat__is_zero(delta)) return;
    plat__move move;
    plat__begin_move(&move, world, body);
    plat__heed_warnings(&move);
    move.past_movers = body->awaits_movers;
    move.passive = true;
    move.follows = forced && body->contacts.grounded && !delta.y;
    move.forced = forced;
    if (plat__is_ball(body)) plat__move_ball_by(&move, delta);
    else plat__make_move(&move, delta);
    plat__note_ride(world, body);
}

/* From its owner's least corner. The tip of a body is one of its corners, at whatever size it has now. */
static plat__point plat__tip_of_ledge(const plat__body *body, const plat__object *owner) {
    const plat__point tip = body->ledge.tip;
    if (!plat__is_body(owner)) return tip;
    const plat__point size = plat__size(owner->node.box);
    return plat__xy(tip.x ? size.x : 0, tip.y ? size.y : 0);
}

/* Whether a body could still be caught by the ground that it has walked off, in this tick or the next. One that goes up
 * from there has left for good. A body that was its ground goes on pushing it all the way down its side, as a mover
 * does. */
static bool plat__is_near_ledge(const plat_world *world, const plat__body *body, const plat__object *owner) {
    enum { most_tiles_above = 4 };
    const int64_t tip_y = (int64_t)owner->node.box.min.y + plat__tip_of_ledge(body, owner).y;
    const int64_t sinking = (int64_t)plat__moved(world, owner).y * body->down;
    const int64_t height = (tip_y - plat__feet(plat__bounds(body), body->down)) * body->down + plat__abs(sinking);
    const int64_t rising = plat__at_least(-plat__carrier_travel(world, owner).y * body->down, 0);
    const bool goes_up = -plat__falling_speed(body) > rising + 2 * PLAT__FINE; /* a rise is rounded to steps */
    if (body->contacts.grounded || goes_up) return false;

    const bool is_overtaken = plat__falling_speed(body) < plat__to_fine(sinking);
    int64_t lowest = -world->lip;
    if (plat__is_body(owner)) lowest -= (int64_t)plat__size(owner->node.box).y + plat__size(plat__bounds(body)).y;
    return (height >= lowest || is_overtaken) && height <= (int64_t)most_tiles_above * world->tile;
}

/* A carrier that is faster than the body which has walked off its front would slide under it again, before it could
 * fall. So until it has, the carrier's end pushes it on. `may_push` is false after the body's own move, which is free
 * to take it back over that end. */
PLAT__APART void plat__keep_off_ledge(plat_world *world, plat__body *body, bool may_push) {
    const plat__object *owner = plat__look_up(world, body->ledge.owner);
    if (!owner || plat__hinge_of(world, owner) || !plat__is_near_ledge(world, body, owner)) {
        plat__forget_ledge(body);
        return;
    }
    const plat__point way = {body->ledge_side, 0};
    const int64_t tip = ((int64_t)owner->node.box.min.x + plat__tip_of_ledge(body, owner).x) * way.x;
    const int64_t overlap = tip - plat__box_seen(plat__bounds(body), way).min.x;
    if (overlap <= 0) return;

    const int64_t speed = plat__carrier_travel(world, owner).x * body->ledge_side;
    const bool came_by_moving = overlap <= plat__at_most(plat__to_steps(speed), PLAT__MAX_MOVE) + world->lip;
    if (!may_push || !came_by_moving) {
        plat__forget_ledge(body);
        return;
    }
    if (!body->shoved) plat__mark_shoved(body);
    plat__lose_bearings(body);
    plat__displace(world, body, plat__times(way, overlap), false);
}

/* ==== [decisions] ====================================================================================================
 * One tick of a character, in order. plat__decide, at the end, is the place to start reading. */

/* Brings the mode, and what refills, into line with what the body touches. */
PLAT__APART void plat__read_contacts(const plat_world *world, const plat__rules *rules, plat__body *body) {
    const bool slides = plat__is_in_mode(body, PLAT_MODE_SLIDE);
    const bool is_custom = plat__is_in_mode(body, PLAT_MODE_CUSTOM);
    if (plat__is_in_mode(body, PLAT_MODE_MANTLE)) return;
    if (body->contacts.grounded) {
        plat__refill(body);
        plat__start_timer_next(body, PLAT__COYOTE, rules->coyote_time);
        plat__drop_inherited(body);
        if (!slides && !is_custom && !plat__is_in_mode(body, PLAT_MODE_DASH))
            plat__set_mode(world, body, PLAT_MODE_GROUND);
        return;
    }
    if (slides || plat__is_in_mode(body, PLAT_MODE_GROUND)) plat__set_mode(world, body, PLAT_MODE_AIR);
    const bool may_grip = plat__uses_walls(rules) || plat__is_in_mode(body, PLAT_MODE_WALL);
    if (may_grip && !is_custom && !plat__is_in_mode(body, PLAT_MODE_LEDGE)) plat__read_walls(world, rules, body);
}

static void plat__run_timers(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__count_down(&body->controller);
    if (body->controller.stun) body->controller.stun--;
    if (body->controller.recent_time) body->controller.recent_time--;
    if (!body->controller.recent_time) plat__forget_recent_carry(body);
    if (!plat__has_time(body, PLAT__BUFFER)) body->controller.air_jump_is_due = false;
    if (!plat__has_time(body, PLAT__DROP_TIME)) body->dropping = 0;
    if (!plat__has_time(body, PLAT__COYOTE)) body->controller.late_rise = 0;
    if (!plat__is_in_timed_mode(body) || plat__has_time(body, PLAT__MODE_TIME)) return;
    if (plat__is_in_mode(body, PLAT_MODE_DASH)) plat__brake_dash(rules, body);
    plat__set_mode(world, body, PLAT_MODE_AIR);
}

PLAT__SMALL bool plat__faces_input(const plat__controller *controller) {
    return controller->stick * controller->facing >= 0;
}

PLAT__SMALL void plat__face_input(plat__body *body) {
    const bool may_turn = !plat__has_time(body, PLAT__STEER_LOCK) && !plat__is_in_mode(body, PLAT_MODE_DASH) &&
                          !plat__is_in_mode(body, PLAT_MODE_CUSTOM) && !plat__is_in_mode(body, PLAT_MODE_MANTLE);
    if (plat__stick(body) && may_turn) body->controller.facing = plat__stick(body) > 0 ? 1 : -1;
}

/* One press is one jump, of the first kind that is possible. */
PLAT__APART void plat__jump(plat_world *world, const plat__rules *rules, plat__body *body, plat__carry *carry) {
    if (plat__is_in_mode(body, PLAT_MODE_PUSH_OFF)) {
        plat__stop_timer(body, PLAT__BUFFER);
        return;
    }
    if (plat__holds_button(body, PLAT_BUTTON_DOWN) && plat__try_drop(world, body)) return;
    if (plat__try_ground_jump(world, rules, body, carry)) return;
    if (plat__try_wall_jump(world, rules, body, carry)) return;
    plat__try_air_jump(world, rules, body);
}

static plat__fines plat__steer_on_ground(const plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__set_mode(world, body, plat__slides(rules, body) ? PLAT_MODE_SLIDE : PLAT_MODE_GROUND);
    if (body->momentum) return plat__run_along_slope(world, rules, body);
    body->object.velocity.y = 0;
    return plat__fine_xy(plat__run(world, rules, body), 0);
}

/* The travel of this tick, by mode. */
PLAT__APART plat__fines plat__steer(plat_world *world, const plat__rules *rules, plat__body *body) {
    plat__fines travel = {0, 0};
    switch ((plat_mode)body->controller.mode) {
    case PLAT_MODE_GROUND:
    case PLAT_MODE_SLIDE: return plat__steer_on_ground(world, rules, body);
    case PLAT_MODE_DASH: return plat__dash(body);
    case PLAT_MODE_LADDER: return plat__climb(world, rules, body);
    case PLAT_MODE_CUSTOM: return body->object.velocity;
    case PLAT_MODE_LEDGE: body->object.velocity = travel; break;
    case PLAT_MODE_MANTLE: body->object.velocity = travel; return plat__mantle(world, rules, body);
    case PLAT_MODE_AIR:
        plat__go_on_slipping(rules, body);
        travel.x = plat__run(world, rules, body);
        travel.y = plat__feels_pull(body) ? plat__fall(world, rules, body) : plat__fall_steadily(world, rules, body);
        break;
    case PLAT_MODE_WALL:
        travel.x = plat__run(world, rules, body);
        travel.y = plat__climbs_wall(rules, body) ? plat__climb_wall(world, rules, body)
                                                  : plat__descend_wall(world, rules, body);
        break;
    case PLAT_MODE_PUSH_OFF:
        travel.x = plat__push_off(world, rules, body);
        travel.y = plat__fall(world, rules, body);
        break;
    }
    return travel;
}

/* A force or a buoyancy that is stronger than gravity takes a character off the ground, and so may a flow. */
static void plat__lift_by_force(const plat_world *world, plat__body *body) {
    const bool is_pulled_up =
        plat__acceleration(world, body).y * body->down < 0 && !plat__is_in_mode(body, PLAT_MODE_CUSTOM);
    const bool lifts = is_pulled_up || plat__is_blown_up(world, body);
    if (lifts && body->contacts.grounded && !plat__is_in_mode(body, PLAT_MODE_DASH)) plat__leap(world, body);
}

/* Crates of mass m leave push_mass / (push_mass + m) of a character's speed. Returns what they leave of its travel. */
PLAT__APART int64_t plat__slow_by_crates(plat_world *world, const plat__rules *rules, plat__body *body,
                                         int64_t travel) {
    const plat__point way = {plat__sign(travel), 0};
    const bool is_driven = plat__is_in_mode(body, PLAT_MODE_DASH) || plat__is_in_mode(body, PLAT_MODE_CUSTOM);
    if (!travel || is_driven || plat__is_ghost(body) || !body->contacts.walled[plat__side_index(travel)]) return travel;
    const int64_t mass = plat__mass_ahead(world, body, way);
    if (!mass) return travel;
    const int64_t wanted = plat__wanted_speed(rules, body) * way.x;
    const int64_t top =
        plat__scale(wanted > 0 ? wanted : rules->run_speed, plat__ratio(rules->push_mass, rules->push_mass + mass));
    plat__fines *velocity = &body->object.velocity;
    const bool is_along_slope = body->momentum && body->contacts.grounded;
    const plat__point direction = plat__times(is_along_slope ? plat__tangent(body) : plat__xy(PLAT__ONE, 0), way.x);
    const int64_t excess = plat__along(*velocity, direction) - top;
    if (excess > 0) *velocity = plat__plus(*velocity, direction, -excess);
    body->coasts = false;
    return plat__at_most(plat__abs(travel), plat__abs(plat__scale(top, direction.x))) * way.x;
}

/* Whether a character is only running or falling. Then it has nothing to decide until its buttons, its facing or its
 * contacts change, and plat__take_steady_turn will do. A new move must make this false while it lasts. */
PLAT__APART bool plat__is_steady(const plat_world *world, plat__body *body) {
    const plat__controller *controller = &body->controller;
    const bool runs = body->contacts.grounded && plat__is_in_mode(body, PLAT_MODE_GROUND) && plat__has_landed(body);
    const bool falls = !body->contacts.grounded && plat__is_in_mode(body, PLAT_MODE_AIR);
    if (!(runs || falls) || body->contacts.wall.owner || !plat__may_take_shortcuts(world, body)) return false;

    const bool may_start_move =
        plat__holds_button(body, PLAT_BUTTON_UP | PLAT_BUTTON_DOWN) || plat__has_time(body, PLAT__BUFFER);
    const bool is_in_move = plat__has_time(body, PLAT__STEER_LOCK) || controller->stand_height ||
                            controller->slipping || body->dropping || controller->stun || controller->recent_time;
    const bool feels_slope = runs && body->momentum && !body->cache.cruises;
    if (may_start_move || is_in_move || plat__feels_pull(body) || feels_slope) return false;

    const bool is_carried = runs && (body->ground_conveyor || !plat__is_still(world, body->contacts.ground.owner));
    if (is_carried || body->attached || body->ledge.owner || controller->late_rise) return false;

    return plat__faces_input(controller);
}

/* The moves that a button starts. */
static void plat__start_moves(plat_world *world, const plat__rules *rules, plat__body *body, plat__carry *carry) {
    if (plat__is_in_mode(body, PLAT_MODE_LEDGE)) plat__read_ledge(world, rules, body);
    if (plat__is_in_mode(body, PLAT_MODE_MANTLE)) return;
    if (plat__up_or_down(body) && rules->climb_speed) plat__try_ladder(world, body);
    if (rules->crouch_height || body->controller.stand_height) {
        plat__crouch(world, rules, body);
        plat__read_contacts(world, rules, body);
    }
    if (plat__is_stunned(body)) return;
    if (plat__pressed_button(body, PLAT_BUTTON_DASH)) plat__try_dash(world, rules, body);
    if (plat__has_time(body, PLAT__BUFFER)) plat__jump(world, rules, body, carry);
    plat__cut_jump(rules, body);
}

/* The order of a character's decisions. Returns its travel for this tick. */
static plat__fines plat__decide(plat_world *world, const plat__rules *rules, plat__body *body, plat__carry *carry) {
    plat__run_timers(world, rules, body);
    plat__face_input(body);
    plat__read_contacts(world, rules, body);
    if (rules->inherit_time) plat__remember_carry(rules, body, carry);

    if (plat__pressed_button(body, PLAT_BUTTON_JUMP)) plat__start_timer_next(body, PLAT__BUFFER, rules->buffer_time);
    if (!plat__is_in_mode(body, PLAT_MODE_CUSTOM)) plat__start_moves(world, rules, body, carry);
    body->controller.pressed = 0;
    body->skids = plat__wants_to_slide(rules, body);

    if (plat__feels_pull(body)) plat__lift_by_force(world, body);
    plat__fines travel = plat__steer(world, rules, body);
    if (rules->push_mass && plat__has_solid_boxes(world)) travel.x = plat__slow_by_crates(world, rules, body, travel.x);
    if (!carry->taken) return travel;
    return plat__fine_xy(travel.x - carry->done.x, travel.y - carry->done.y);
}

/* A character that is manual or stuck decides nothing, but its time goes by, and so a press does not wait for ever. */
PLAT__APART void plat__let_time_pass(const plat_world *world, plat__body *body) {
    const plat__rules *rules = plat__rules_of(world, body);
    plat__run_timers(world, rules, body);
    if (plat__pressed_button(body, PLAT_BUTTON_JUMP)) plat__start_timer_next(body, PLAT__BUFFER, rules->buffer_time);
    body->controller.pressed = 0;
}

/* ==== [balls] ========================================================================================================
 * Round bodies against the level. A ball goes in straight lines at any angle, and has no axes. Optional. */

#if PLAT__WITH_BALLS

enum { PLAT__TOO_DEEP = 2 * PLAT__BALL_SLACK }; /* steps of overlap that rounding cannot explain */

/* ---- one straight flight ---- */

typedef struct plat__flight {
    const plat__move *move;
    plat__circle_cast cast;
    plat__impact impact;
    plat__contact contact; /* what ended it, if anything did */
} plat__flight;

PLAT__SMALL plat__contact plat__contact_with(const plat__piece *piece) {
    const plat__contact contact = {piece->owner, piece->surface, {{0, 0}, {0, 0}}, piece->cell, 0};
    return contact;
}

PLAT__SMALL bool plat__is_ball_object(const plat__object *object) {
    return plat__is_body(object) && object->node.form == PLAT__CIRCLE;
}

/* Settles a tie between two things that a ball meets. `lean` is the x of this one's normal less the other's: edges of
 * one outline are visited in the index's order, so the one that faces the way the ball came counts first. */
PLAT__APART bool plat__ball_meets_first(const plat__body *ball, const plat__piece *piece, const plat__contact *other,
                                        int64_t lean) {
    if (piece->owner != other->owner) return piece->owner->id < other->owner->id;
    if (piece->cell != other->cell) return plat__is_nearer_cell(ball, piece->owner, piece->cell, other->cell);
    return ball->heading < 0 ? lean > 0 : lean < 0;
}

/* One-ways that join end to end are one. A ball that is passing through one of them does not meet their seams. */
typedef struct plat__seam {
    const plat__move *move;
    plat__point at;
    int tops;     /* that have this point on them */
    bool passing; /* the ball is in some one-way */
} plat__seam;

static void plat__look_at_seam(void *context, const plat__piece *piece) {
    plat__seam *seam = (plat__seam *)context;
    const plat__move *move = seam->move;
    if (!plat__is_in_way(move, piece)) return;
    plat__point outward;
    const int64_t distance = plat__distance_to(move->world, piece, plat__center(plat__place(move)), true, &outward);
    if (plat__radius(plat__place(move)) - distance > PLAT__TOO_DEEP) seam->passing = true;
    plat__edge edge;
    PLAT__FOR_EDGES (move->world, piece, edge) {
        const bool is_top = plat__has_front(piece, edge);
        if (is_top && !plat__side_of(edge, seam->at) && plat__is_abreast(edge, seam->at)) seam->tops++;
    }
}

PLAT__APART bool plat__passes_seam(const plat__move *move, plat__point corner) {
    plat__seam seam = {move, corner, 0, false};
    const unsigned one_ways = PLAT_FIND_ONE_WAYS | PLAT_FIND_LADDERS;
    const plat__search search = {move->world, PLAT__IN_LEVEL, one_ways, move->body->mask, plat__look_at_seam, &seam};
    plat__search_area(&search, plat__hull(plat__place(move), plat__box_at(corner)));
    return seam.passing && seam.tops > 1;
}

/* A ball that is fast enough to pass through another in a tick meets it on the way, if they are closing. */
static bool plat__may_strike(const plat__flight *flight, const plat__piece *piece) {
    if (!plat__is_ball_object(piece->owner)) return plat__is_in_way(flight->move, piece);
    const plat__body *ball = flight->move->body;
    const plat__body *other = (const plat__body *)piece->owner;
    if (!flight->move->meets_balls || other == ball || !plat__is_solid(other) || !plat__collide(ball, other))
        return false;
    const plat__point direction = flight->cast.direction;
    return plat__along(ball->object.velocity, direction) > plat__along(other->object.velocity, direction);
}

static void plat__fly_at(void *context, const plat__piece *piece) {
    plat__flight *flight = (plat__flight *)context;
    plat__impact impact = plat__no_impact;
    const bool one_way = plat__is_one_way(piece->surface);
    if (!plat__may_strike(flight, piece)) return;
    if (!plat__circle_meets_piece(flight->move->world, piece, &flight->cast, one_way, &impact)) return;
    const bool meets_corner = impact.glancing && piece->form != PLAT__CIRCLE;
    if (one_way && meets_corner && plat__passes_seam(flight->move, impact.place.min)) return;
    const int order = plat__compare_circle_impacts(&flight->cast, &impact, &flight->impact);
    if (order > 0) return;
    if (!order) {
        const int64_t lean = (int64_t)plat__unit(impact.outward).x - plat__unit(flight->impact.outward).x;
        if (!plat__ball_meets_first(flight->move->body, piece, &flight->contact, lean)) return;
    }
    flight->impact = impact;
    flight->contact = plat__contact_with(piece);
}

/* Moves a ball in a straight line until it meets something. */
PLAT__APART plat__flight plat__fly(plat__move *move, plat__point wanted) {
    PLAT__RELY(plat__is_ball(move->body));
    const plat__box box = plat__place(move);
    plat__point delta = plat__within_range(box, wanted);
    const plat__circle_cast cast = plat__circle_cast_of(plat__center(box), delta, plat__radius(box), PLAT__BALL_SLACK);
    plat__flight flight = {move, cast, plat__no_impact, plat__no_contact};
    plat__search search = plat__search_for(move->world, move->body, plat__fly_at, &flight);
    if (move->meets_balls) search.places |= PLAT__IN_BODIES;
    if (!plat__is_zero(delta)) plat__search_path(&search, box, delta, &flight.impact.when);
    if (flight.contact.owner) {
        const plat__moment when = flight.impact.when;
        delta = plat__xy(plat__divide(delta.x * when.part, when.over), plat__divide(delta.y * when.part, when.over));
    }
    plat__shift_by(move, delta);
    plat__commit(move);
    return flight;
}

/* Returns whether it met nothing. */
static bool plat__fly_freely(plat__move *move, plat__point delta) { return !plat__fly(move, delta).contact.owner; }

/* The part of a move that lies along a unit vector. */
PLAT__SMALL plat__point plat__projected(plat__point delta, plat__point unit) {
    return plat__scaled(unit, plat__steps_along(delta, unit));
}

/* Moves a ball as far as it will go, sliding along what it meets. Each slide aims `clearance` steps away from the
 * surface. With none, rounding may lead a ball that has sunk into a slope back into it, and stop it there. */
PLAT__APART void plat__slide_ball_by(plat__move *move, plat__point delta, int32_t clearance) {
    enum { most_flights = 3 };
    for (int i = 0; i < most_flights && !plat__is_zero(delta); i++) {
        const plat__point goal = plat__add(plat__place(move).min, delta);
        const plat__flight flight = plat__fly(move, delta);
        if (!flight.contact.owner) return;
        const plat__point rest = plat__sub(goal, plat__place(move).min);
        const plat__point normal = plat__unit(flight.impact.outward);
        delta = plat__add(plat__sub(rest, plat__projected(rest, normal)), plat__scaled(normal, clearance));
    }
}

static void plat__move_ball_by(plat__move *move, plat__point delta) { plat__slide_ball_by(move, delta, 0); }

/* ---- contacts ---- */

typedef struct plat__surroundings {
    plat__move *move;
    plat__contact ground; /* whatever faces up most */
    plat__point ground_normal;
    plat__point escape;   /* the direction out of the deepest overlap... */
    int64_t depth;        /* ...and how deep that is */
    bool buried;          /* its centre is inside something */
    plat__point sides[2]; /* the normals that are nearest to level, of what is to its left and right */
    bool propped[2];      /* from below left, and from below right */
} plat__surroundings;

static void plat__keep_first_touch(const plat_world *world, plat__touch *kept, const plat__piece *piece) {
    const plat__touch touch = plat__touch_piece(world, piece);
    if (!kept->owner || plat__touch_is_first(world, touch, *kept)) *kept = touch;
}

static void plat__note_crusher(plat__move *move, const plat__piece *piece) {
    if (plat__is_body(piece->owner)) plat__keep_first_touch(move->world, &move->crusher, piece);
}

/* Of two that are as deep, the way out that goes higher counts. Squeezed alike from both sides, it takes neither. */
static void plat__note_escape(plat__surroundings *around, int64_t depth, plat__point normal) {
    const bool as_deep = depth == around->depth;
    if (depth > around->depth || (as_deep && normal.y < around->escape.y)) {
        around->depth = depth;
        around->escape = normal;
    } else if (as_deep && normal.y == around->escape.y && normal.x != around->escape.x) {
        around->escape.x = 0;
    }
}

static void plat__note_ball_contact(plat__surroundings *around, const plat__piece *piece, plat__point normal) {
    plat__body *ball = around->move->body;
    plat__contacts *contacts = &ball->contacts;
    const int side = plat__side_index(-normal.x);
    const int32_t up = -normal.y * ball->down;
    if (normal.x && normal.y) contacts->sloped = true;
    const int64_t more_level = plat__abs(normal.x) - plat__abs(around->sides[side].x);
    if (more_level > 0 || (!more_level && normal.y < around->sides[side].y)) around->sides[side] = normal;
    if (!plat__is_level(ball, normal)) {
        contacts->walled[side] = true;
        plat__keep_first_touch(around->move->world, &contacts->wall, piece);
    } else if (up < 0) {
        contacts->ceiling = true;
        plat__keep_first_touch(around->move->world, &contacts->roof, piece);
    }
    if (up <= 0) return;

    around->propped[side] = true;
    const int32_t best_up = -around->ground_normal.y * ball->down;
    if (up < best_up) return;
    if (up == best_up && !plat__ball_meets_first(ball, piece, &around->ground, normal.x - around->ground_normal.x))
        return;
    around->ground = plat__contact_with(piece);
    around->ground_normal = normal;
}

/* Steps that a ball has sunk into a piece, which may be a little below 0. It is far below if they do not touch. */
static int64_t plat__ball_depth(const plat__move *move, const plat__piece *piece, plat__point *normal) {
    const plat__point center = plat__center(plat__place(move));
    const bool one_way = plat__is_one_way(piece->surface);
    plat__point outward;
    const int64_t depth =
        plat__radius(plat__place(move)) - plat__distance_to(move->world, piece, center, one_way, &outward);
    const bool is_passing_through = one_way && depth > PLAT__TOO_DEEP;
    if (depth < -PLAT__BALL_SLACK || is_passing_through) return -PLAT__HUGE;
    if (one_way && plat__passes_seam(move, plat__sub(center, outward))) return -PLAT__HUGE;
    *normal = plat__unit(outward);
    return depth;
}

static bool plat__ball_touches(const plat__move *move, const plat__piece *piece, plat__point *normal) {
    const plat__body *ball = move->body;
    if (plat__is_ball_object(piece->owner)) {
        const plat__body *other = (const plat__body *)piece->owner;
        if (other->object.id == ball->object.id || !other->solid || !ball->solid || !plat__collide(ball, other))
            return false;
    } else if (!plat__is_in_way(move, piece)) {
        return false;
    }
    return plat__ball_depth(move, piece, normal) >= -PLAT__BALL_SLACK;
}

static void plat__probe_ball_piece(void *context, const plat__piece *piece) {
    plat__surroundings *around = (plat__surroundings *)context;
    plat__move *move = around->move;
    if (!plat__is_in_way(move, piece)) return;
    const plat__point center = plat__center(plat__place(move));
    const bool one_way = plat__is_one_way(piece->surface);
    if (!one_way && plat__locate(move->world, piece, center) != PLAT__OUTSIDE) {
        around->buried = true;
        plat__note_crusher(move, piece);
    }
    if (plat__is_whole_outline(piece)) return;

    plat__point normal = {0, 0};
    const int64_t depth = plat__ball_depth(move, piece, &normal);
    if (depth < -PLAT__BALL_SLACK) return;
    if (depth >= PLAT__TOO_DEEP) plat__note_crusher(move, piece);
    plat__note_escape(around, depth, normal);
    plat__note_ball_contact(around, piece, normal);
}

static void plat__look_round_ball(plat__move *move, plat__surroundings *around) {
    plat__search search = plat__search_for(move->world, move->body, plat__probe_ball_piece, around);
    search.places |= PLAT__IN_OUTLINES;
    PLAT__CLEAR(*around);
    PLAT__CLEAR(move->body->contacts);
    around->move = move;
    plat__search_area(&search, plat__within_reach(plat__place(move)));
}

/* A ball stands on shallow ground or between two steep sides, unless it is leaving them or is yet to strike them. */
static void plat__stand_ball(const plat_world *world, plat__body *ball, const plat__surroundings *around) {
    if (!around->ground.owner) return;
    const plat__point slope = around->ground_normal;
    const plat__point downhill = plat__times(plat__xy(-slope.y, slope.x), (int64_t)plat__sign(slope.x) * ball->down);
    ball->contacts.cradled = plat__dot(downhill, around->sides[plat__side_index(slope.x)]) < 0;
    const bool shallow = plat__is_level(ball, around->ground_normal);
    const bool wedged = around->propped[PLAT__LEFT] && around->propped[PLAT__RIGHT];
    const int64_t rise = plat__along(ball->object.velocity, around->ground_normal);
    const bool leaving = rise >= PLAT__FINE;
    const bool arriving = !ball->told_grounded && rise <= -PLAT__FINE;
    if (!(shallow || wedged) || leaving || arriving) return;
    plat__stand_on(world, ball, &around->ground, shallow ? around->ground_normal : plat__up_unit(ball));
}

/* Ends a move: lifts a ball out of what it has sunk into, and finds its contacts. Returns whether it is still inside
 * something. */
static bool plat__probe_ball(plat__move *move) {
    enum { most_lifts = 3 };
    plat__surroundings around;
    move->meets_balls = false;
    move->past_movers = false;
    plat__look_round_ball(move, &around);
    for (int lifts = 0; lifts < most_lifts && around.depth > 1 && !around.buried; lifts++) {
        const plat__box before = plat__place(move);
        const int64_t depth = around.depth;
        plat__move_ball_by(move, plat__scaled(around.escape, around.depth));
        plat__look_round_ball(move, &around);
        const bool only_rocks =
            depth < PLAT__TOO_DEEP && around.depth >= depth; /* from one side of a wedge to the other */
        if (!only_rocks) continue;
        plat__put_at(move, before);
        plat__commit(move);
        plat__look_round_ball(move, &around);
        break;
    }
    plat__stand_ball(move->world, move->body, &around);
    return around.buried || around.depth >= PLAT__TOO_DEEP;
}

/* ---- impacts ---- */

/* A ball has met something, and so has that. */
PLAT__APART void plat__note_ball_hit(plat_world *world, plat__body *ball, const plat__contact *contact,
                                     plat__point normal, int64_t closing) {
    plat__piece piece = plat__piece_of(world, &contact->owner->node);
    piece.surface = contact->surface;
    piece.cell = contact->cell;
    const plat__feeling feeling = {&piece, plat__point_met(ball, plat__bounds(ball), normal), normal};
    plat__note_hit_on(world, ball, &feeling, closing);
    if (plat__is_ball_object(contact->owner)) plat__note_hit_by(world, ball, &feeling, closing);
}

/* Along the normal, which points toward a, their closing speed c turns into -bounce c. That change of (1 + bounce) c is
 * shared so that momentum is kept: a takes mass_b / (mass_a + mass_b) of it. A manual ball is infinitely heavy. */
static void plat__strike_balls(plat_world *world, plat__body *a, const plat__contact *contact, plat__point normal) {
    plat__body *b = plat__body_at(world, plat__ref_of(world, contact->owner));
    const int64_t closing = plat__along(b->object.velocity, normal) - plat__along(a->object.velocity, normal);
    if (closing <= 0) return;
    if (world->state.hitters) plat__note_ball_hit(world, a, contact, normal, closing);
    const int64_t change =
        closing + plat__scale(closing, plat__max(a->object.surface.bounce, b->object.surface.bounce));
    const int64_t to_a = b->manual ? change : plat__scale(change, plat__ratio(b->mass, a->mass + b->mass));
    a->object.velocity = plat__plus(a->object.velocity, normal, to_a);
    b->object.velocity = plat__plus(b->object.velocity, normal, to_a - change);
    plat__stir(b);
}

/* How hard an acceleration presses into a surface. */
PLAT__SMALL int64_t plat__pressure(plat__fines accel, plat__point normal) {
    return plat__at_least(-plat__along(accel, normal), 0);
}

/* How hard a ball's weight, buoyancy and force draw it to a surface, in its turn or not. It is below 0 if away. */
static int64_t plat__pull_toward(const plat_world *world, const plat__body *ball, plat__point normal) {
    plat__immersion immersion = plat__dry;
    if (world->state.has_media) plat__find_carrying_immersion(world, ball, &immersion);
    const int64_t weight = plat__cap_speed(plat__scale(plat__gravity_on(world, ball), immersion.gravity));
    return -plat__along(plat__with_force(ball, weight), normal);
}

/* Turns a ball's velocity at a surface that moves at `carry`. Returns false if it comes to rest against it, after which
 * its velocity is relative to ground that it will ride. */
PLAT__APART bool plat__rebound(plat_world *world, plat__body *ball, const plat__contact *contact, plat__point normal,
                               plat__fines carry, plat__fines accel) {
    plat__fines *velocity = &ball->object.velocity;
    const int64_t own = plat__along(*velocity, normal);
    const int64_t closing = plat__along(carry, normal) - own;
    const int64_t rebound = plat__rebound_speed(ball, contact, plat__clamp(closing, 0, PLAT__MAX_SPEED));
    const bool bounces = rebound > plat__pressure(accel, normal);
    const bool level = plat__is_level(ball, normal);
    const bool lands = level && normal.y * ball->down < 0;

    if (ball->hits && contact->owner && closing > 0) plat__note_ball_hit(world, ball, contact, normal, closing);
    const bool only_rests = lands && !bounces && ball->told_grounded;
    const plat_event_type type = lands ? PLAT_EVENT_LAND : PLAT_EVENT_HEAD_BUMP;
    if (level && closing > 0 && !only_rests) plat__emit_impact(world, type, ball, contact, normal, closing);
    if (lands && closing > 0) ball->told_grounded = !bounces;

    const bool will_ride = lands && !bounces;
    if (will_ride) *velocity = plat__plus(*velocity, normal, -own);
    else if (closing > 0) *velocity = plat__plus(*velocity, normal, plat__cap_speed(closing + (bounces ? rebound : 0)));
    return bounces;
}

/* What another object's move does to a ball, which moved by `relative` as the other saw it. A rigid push goes straight
 * on, and any other goes along the normal. */
PLAT__APART plat__push plat__push_on_ball(const plat_world *world, const plat__body *ball, const plat__object *other,
                                          plat__point relative, bool rigid) {
    plat__body ghost = *ball;
    plat__move move;
    plat__begin_relative_run(&move, world, &ghost, other, relative);
    const plat__flight flight = plat__fly(&move, relative);
    plat__push push = {{0, 0}, plat__unit(flight.impact.outward), flight.contact, false};
    if (!flight.contact.owner) return push;
    push.by = plat__sub(plat__corner_of(&ghost), plat__corner_of(ball));
    if (!rigid) push.by = plat__projected(push.by, push.normal);
    return push;
}

PLAT__APART void plat__rebound_from_push(plat_world *world, plat__body *ball, const plat__push *push,
                                         plat__fines carry) {
    plat__rebound(world, ball, &push->contact, push->normal, carry, plat__acceleration(world, ball));
}

/* ---- a ball's turn ---- */

typedef struct plat__ball_turn {
    plat__move move;
    int64_t time;            /* the ratio of the tick that is left */
    plat__fines carry;       /* how far a conveyor and flow carry it in the whole tick */
    plat__fines pull, accel; /* gravity and its force, and what a surface leaves of that */
    plat__point rest_normal; /* of the last surface that it came to rest against */
    int32_t clearance;       /* steps by which it aims off that, since rounding has led it back into it as many times */
    bool rested;             /* its last flight ended so */
    bool on_slope;           /* it is against one, or has been in this turn */
    int64_t speed;           /* that it last had... */
    plat__fines place;       /* ...and where */
} plat__ball_turn;

PLAT__SMALL bool plat__is_carried(const plat__ball_turn *turn) { return turn->carry.x || turn->carry.y; }

PLAT__SMALL int64_t plat__speed_of(const plat__body *ball) {
    return plat__length(ball->object.velocity.x, ball->object.velocity.y);
}

PLAT__APART void plat__set_speed(plat__body *ball, int64_t speed) {
    const int64_t old = plat__speed_of(ball);
    if (!old || old == speed) return;
    const plat__fines velocity = ball->object.velocity;
    const int64_t change = plat__cap_speed(speed) - old;
    ball->object.velocity =
        plat__plus(velocity, plat__xy(plat__ratio(velocity.x, old), plat__ratio(velocity.y, old)), change);
}

PLAT__APART void plat__note_speed(plat__ball_turn *turn) {
    turn->speed = plat__speed_of(turn->move.body);
    turn->place = plat__fine_place(turn->move.body);
}

/* Whether a speed is more than the pull gives over this many steps. */
PLAT__APART bool plat__is_faster_than_fall(plat__fines pull, int64_t speed, int32_t steps) {
    return plat__compare_products(speed, speed, 2 * plat__length(pull.x, pull.y), plat__to_fine(steps)) > 0;
}

/* A ball's height is known to a few steps, and so its speed only to what a fall of those would give. It is rolling if
 * its speed is many times that. */
PLAT__SMALL bool plat__is_rolling(const plat__ball_turn *turn, int64_t speed) {
    return plat__is_faster_than_fall(turn->pull, speed, 64 * PLAT__TOO_DEEP);
}

/* Flights along slopes are rounded, and a ball that has sunk is lifted, but a surface does no work. So its speed there
 * follows from where it has really gone: v^2 = speed^2 + 2 pull . distance. */
PLAT__APART void plat__keep_energy(plat__ball_turn *turn) {
    plat__body *ball = turn->move.body;
    if (!turn->on_slope || plat__is_carried(turn) || !plat__is_rolling(turn, turn->speed)) return;
    const plat__fines place = plat__fine_place(ball);
    const plat__fines moved = {place.x - turn->place.x, place.y - turn->place.y};
    const plat__wide work = plat__sum_of_products(2 * turn->pull.x, moved.x, 2 * turn->pull.y, moved.y);
    plat__set_speed(ball, plat__wide_root(plat__wide_sum(plat__multiply(turn->speed, turn->speed), work)));
}

/* The velocity on one axis where a tick's flight was cut short. It comes from the distance, so no energy is made up. */
static int64_t plat__velocity_at(int64_t first, int64_t accel, int64_t time, int64_t distance) {
    if (!accel || !time) return first;
    const int32_t sign = plat__sign(first + plat__scale(accel, time));
    return plat__cap_speed(sign * plat__speed_after(first, accel, distance));
}

/* The surface takes the pull toward it. Between two that face each other, a ball stops if it is wedged, or if they make
 * a valley and it is too slow to get out of that for a tick. */
static void plat__rest_against(plat__ball_turn *turn, plat__point normal) {
    plat__body *ball = turn->move.body;
    const int64_t pressure = plat__pressure(turn->pull, normal);
    turn->accel = plat__plus(turn->pull, normal, pressure);
    const bool square_corner = !plat__dot(turn->rest_normal, normal);
    const bool turned_into_last =
        !square_corner && pressure && plat__along(ball->object.velocity, turn->rest_normal) < -PLAT__FINE;
    const bool is_valley = !plat__same(normal, turn->rest_normal) && plat__along(turn->accel, turn->rest_normal) < 0;
    const bool is_slow = plat__speed_of(ball) <= plat__length(turn->accel.x, turn->accel.y);
    if (turned_into_last || (is_valley && is_slow)) {
        ball->object.velocity = plat__fine_xy(0, 0);
        turn->time = 0;
    }
    turn->clearance = turn->rested && plat__same(normal, turn->rest_normal) ? turn->clearance + 1 : 0;
    turn->rest_normal = normal;
    turn->rested = true;
    if (normal.x && normal.y) turn->on_slope = true;
}

/* A curve is made of straight edges. A ball that rolls from one onto the next at a slight angle, or drops onto a slope
 * from the height of a rounding, does not strike it, but only turns. */
static bool plat__rolls_onto(const plat__ball_turn *turn, const plat__contact *contact, plat__point normal) {
    enum { slight = 3 }; /* 1 / sin of about 20 degrees */
    const plat__body *ball = turn->move.body;
    const int64_t closing = -plat__along(ball->object.velocity, normal);
    const int64_t speed = plat__speed_of(ball);
    const bool grazes = closing > 0 && closing * slight <= speed;
    if (!grazes || contact->surface->bounce > PLAT__ONE || !plat__is_rolling(turn, speed)) return false;
    const plat__point last = plat__is_zero(turn->rest_normal) ? ball->contacts.normal : turn->rest_normal;
    const bool comes_off_steep = plat__is_zero(last) && turn->on_slope;
    const bool is_joint = comes_off_steep || (!plat__is_zero(last) && !plat__same(last, normal));
    const bool only_drops = turn->on_slope || ball->told_grounded;
    const int64_t drop_speed = 2 * plat__pressure(turn->pull, normal) + PLAT__TOO_DEEP * PLAT__FINE;
    return is_joint || (normal.x && only_drops && closing <= drop_speed);
}

/* Of a surface, as a ball sees it: the ball's own velocity is relative to the ground that it rides. */
static plat__fines plat__surface_velocity(const plat_world *world, const plat__body *ball, const plat__object *other) {
    const plat__object *ground = plat__ground_of(world, ball);
    const bool rolls_off_it = !ground && plat__has_ledge(ball) && other->id == ball->ledge.owner;
    if (rolls_off_it) ground = other;
    const plat__fines own = plat__whole_velocity(world, ground, plat__center(plat__bounds(ball)));
    const plat__fines others = plat__whole_velocity(world, other, plat__center(plat__bounds(ball)));
    return plat__velocity_xy(others.x - own.x, others.y - own.y);
}

/* Returns whether it only rolled on. */
static bool plat__end_flight(plat__ball_turn *turn, const plat__flight *flight) {
    plat_world *world = turn->move.live;
    plat__body *ball = turn->move.body;
    const plat__object *other = flight->contact.owner;
    const plat__point normal = plat__unit(flight->impact.outward);
    if (plat__is_ball_object(other)) {
        plat__strike_balls(world, ball, &flight->contact, normal);
        return false;
    }
    const plat__fines carry = plat__surface_velocity(world, ball, other);
    const bool rolls = !carry.x && !carry.y && plat__rolls_onto(turn, &flight->contact, normal);
    if (rolls) {
        const int64_t speed = plat__speed_of(ball);
        ball->object.velocity = plat__plus(ball->object.velocity, normal, -plat__along(ball->object.velocity, normal));
        plat__set_speed(ball, speed);
    }
    const bool bounces = !rolls && plat__rebound(world, ball, &flight->contact, normal, carry, turn->pull);
    if (bounces) {
        const bool leaves_last = plat__dot(normal, turn->rest_normal) != 0;
        if (leaves_last) turn->accel = turn->pull;
        turn->rested = false;
    } else {
        plat__rest_against(turn, normal);
    }
    return rolls;
}

/* Whether it could pass through another ball in one move. */
PLAT__SMALL bool plat__is_fast_ball(const plat__body *ball, plat__point delta) {
    return plat__is_solid(ball) && plat__span(delta) > plat__radius(plat__bounds(ball));
}

/* Flies for the rest of the tick, or up to the next thing that it meets. Returns whether it struck that. */
static bool plat__fly_on(plat__ball_turn *turn) {
    plat__body *ball = turn->move.body;
    plat__fines *velocity = &ball->object.velocity;
    const plat__fines first = *velocity;
    const plat__point from = plat__corner_of(ball);
    const plat__point remainder = ball->object.remainder;
    const plat__fines gain = {plat__scale(turn->accel.x, turn->time), plat__scale(turn->accel.y, turn->time)};
    const plat__fines mean = {first.x + gain.x / 2 + turn->carry.x, first.y + gain.y / 2 + turn->carry.y};
    const plat__point along = plat__whole_steps(
        &ball->object, plat__fine_xy(plat__scale(mean.x, turn->time), plat__scale(mean.y, turn->time)));
    const plat__point delta = plat__add(along, plat__scaled(turn->rest_normal, turn->clearance));
    turn->move.meets_balls = plat__is_fast_ball(ball, delta);
    const plat__flight flight = plat__fly(&turn->move, delta);
    if (!flight.contact.owner) {
        *velocity = plat__velocity_xy(first.x + gain.x, first.y + gain.y);
        turn->time = 0;
        return false;
    }

    const int64_t used = plat__scale(turn->time, plat__moment_to_ratio(flight.impact.when));
    const plat__fines moved = plat__to_fines(plat__sub(plat__corner_of(ball), from));
    const plat__fines flow = plat__flow_on(turn->move.world, ball);
    velocity->x = plat__velocity_at(first.x, turn->accel.x, used, moved.x - remainder.x - plat__scale(flow.x, used));
    velocity->y = plat__velocity_at(first.y, turn->accel.y, used, moved.y - remainder.y - plat__scale(flow.y, used));
    if (flow.x || flow.y) { /* the surface takes the flow toward it */
        const plat__point normal = plat__unit(flight.impact.outward);
        const int64_t taken = plat__pressure(turn->carry, normal);
        const int64_t against = plat__clamp(plat__along(*velocity, normal), 0, plat__pressure(flow, normal));
        turn->carry = plat__plus(turn->carry, normal, taken);
        if (taken) *velocity = plat__plus(*velocity, normal, -against); /* and the speed that it had against that */
    }
    ball->object.remainder = used ? plat__xy(0, 0) : remainder;
    turn->time -= used;
    plat__keep_energy(turn);
    const bool rolled = plat__end_flight(turn, &flight);
    const bool is_torn = plat__sign(flow.y) * plat__sign(turn->pull.y) < 0;
    if (is_torn && turn->rested && plat__is_level(ball, turn->rest_normal)) { /* it stays until the next tick decides */
        turn->carry.y = 0;
        turn->accel = plat__plus(turn->accel, turn->rest_normal, -plat__along(turn->accel, turn->rest_normal));
    }
    plat__note_speed(turn);
    return !rolled;
}

PLAT__APART bool plat__take_ball_shortcut(plat_world *world, plat__body *ball, plat__point delta) {
    return plat__may_take_shortcuts(world, ball) && plat__cross_clearing(world, ball, delta, true);
}

/* A whole tick of flight with nothing near. Returns whether it was. */
static bool plat__fly_in_clearing(plat_world *world, plat__body *ball, plat__fines accel) {
    if (ball->contacts.grounded || ball->contacts.sloped || ball->immersed) return false;
    const plat__fines first = ball->object.velocity;
    const plat__point remainder = ball->object.remainder;
    const plat__point delta =
        plat__whole_steps(&ball->object, plat__fine_xy(first.x + accel.x / 2, first.y + accel.y / 2));
    if (plat__is_fast_ball(ball, delta) || !plat__take_ball_shortcut(world, ball, delta)) {
        ball->object.remainder = remainder;
        return false;
    }
    ball->object.velocity = plat__velocity_xy(first.x + accel.x, first.y + accel.y);
    return true;
}

/* Ground drag alone would never quite stop a ball, so on level ground it stops below a step a tick. */
static void plat__drag_ball(const plat_world *world, plat__body *ball, plat__fines accel) {
    plat__fines *velocity = &ball->object.velocity;
    const int64_t keep = plat__ground_keep(ball);
    velocity->x = plat__dragged(plat__dragged(velocity->x, 0, plat__keep_of(world, ball).x), 0, keep);
    velocity->y = plat__dragged(plat__dragged(velocity->y, 0, plat__keep_of(world, ball).y), 0, keep);
    const bool rolls_out = keep < PLAT__ONE && !ball->contacts.normal.x && !accel.x;
    if (rolls_out && plat__abs(velocity->x) < PLAT__FINE) velocity->x = 0;
}

/* A ball that the world's edge has held for a whole tick has no speed toward it. */
static void plat__stop_at_limit(plat__body *ball, plat__point from) {
    const plat__box box = plat__bounds(ball);
    const bool at_side = box.min.x == -PLAT__LIMIT || box.max.x == PLAT__LIMIT;
    const bool at_end = box.min.y == -PLAT__LIMIT || box.max.y == PLAT__LIMIT;
    if (at_side && box.min.x == from.x) ball->object.velocity.x = 0;
    if (at_end && box.min.y == from.y) ball->object.velocity.y = 0;
}

/* A ball that lies in a dip, with no more speed than rounding gives it, is at rest. */
static bool plat__lies_still(const plat__ball_turn *turn) {
    const plat__body *ball = turn->move.body;
    const bool only_gravity_acts =
        !ball->force.x && !ball->force.y && !plat__is_carried(turn) && !ball->immersed && !ball->crushed;
    return ball->contacts.cradled && only_gravity_acts &&
           !plat__is_faster_than_fall(turn->pull, plat__speed_of(ball), 2 * PLAT__TOO_DEEP);
}

static void plat__fly_for_tick(plat_world *world, plat__body *ball) {
    enum { most_impacts = 8, most_flights = 64 };
    const plat__fines accel = plat__acceleration(world, ball);
    plat__drag_ball(world, ball, accel);
    plat__note_heading(ball, ball->object.velocity.x);
    if (plat__fly_in_clearing(world, ball, accel)) return;

    const plat__point from = plat__corner_of(ball);
    plat__ball_turn turn;
    plat__begin_move(&turn.move, world, ball);
    turn.time = PLAT__ONE;
    turn.carry = plat__flow_on(world, ball);
    if (plat__conveyed(ball)) turn.carry.x += plat__belt_travel_in_turn(world, ball);
    turn.pull = accel;
    if (plat__lies_still(&turn)) {
        ball->object.velocity = plat__fine_xy(0, 0);
        return;
    }
    turn.accel = accel;
    turn.rest_normal = plat__xy(0, 0);
    turn.clearance = 0;
    turn.rested = false;
    turn.on_slope = ball->contacts.sloped;
    plat__note_speed(&turn);
    int impacts = 0;
    for (int i = 0; i < most_flights && impacts < most_impacts && turn.time > 0; i++) {
        if (plat__fly_on(&turn)) impacts++;
    }
    const bool inside = plat__probe_ball(&turn.move);
    plat__keep_energy(&turn);
    plat__stop_at_limit(ball, from);
    if (!inside && !ball->pinned) ball->crushed = false;
    plat__note_limit(world, ball);
}

/* A ball that rolls off a mover is beside its end only once it has fallen by its radius. Until then its ledge ends
 * where the ball is, so that it rolls round that corner as if the mover were still. */
static void plat__note_ledge_of_ball(const plat_world *world, plat__body *ball, const plat__object *old_ground) {
    const plat__object *owner = old_ground ? old_ground : plat__look_up(world, ball->ledge.owner);
    const bool is_mover = owner && !plat__is_body(owner) && !plat__is_still(world, plat__ref_of(world, owner));
    if (!is_mover || ball->contacts.grounded || !ball->object.velocity.x) {
        plat__forget_ledge(ball);
        return;
    }
    const plat__box box = plat__bounds(ball);
    if (old_ground) {
        ball->ledge.owner = owner->id;
        ball->ledge_side = (int8_t)plat__sign(ball->object.velocity.x);
        ball->ledge.tip.y = plat__feet(box, ball->down) - owner->node.box.min.y + plat__radius(box) * ball->down;
    }
    ball->ledge.tip.x = (ball->ledge_side > 0 ? box.min.x : box.max.x) - owner->node.box.min.x;
}

PLAT__APART void plat__take_ball_turn(plat_world *world, plat__body *ball) {
    if (plat__has_ledge(ball)) plat__keep_off_ledge(world, ball, true);
    const plat__object *ground = plat__ground_of(world, ball);
    plat__fly_for_tick(world, ball);
    if (ground || plat__has_ledge(ball)) plat__note_ledge_of_ball(world, ball, ground);
}

#endif /* PLAT__WITH_BALLS */

/* ==== [movers] =======================================================================================================
 * Shapes that move. All movers move first. Then the bodies that they carry are carried. Then each body near one asks of
 * each mover in turn: had I made my move relative to you, where would you have stopped me? The difference is that
 * mover's push. Optional. */

#if PLAT__WITH_MOVERS

/* A shape is a mover from the first time that it is given a velocity. No body's contacts change by that. */
PLAT__SETUP void plat__make_mover(plat_world *world, plat__shape *shape) {
    if (shape->mover) return;
    plat__area_changed(world, shape->object.node.box, plat__outdated_by(world, &shape->object) & PLAT__STALE_CACHES,
                       NULL);
    const plat__bodies nearby = plat__list_bodies_round(world, PLAT__IN_BODIES, shape->object.node.box);
    for (int32_t i = 0; i < nearby.count; i++) /* none is steady on a mover */
        plat__body_changed(plat__listed(&nearby, i), PLAT__NEW_INTENT);
    plat__close_list(&nearby);
    plat__unindex_shape(world, shape);
    shape->mover = true;
    shape->next_mover = world->state.movers;
    world->state.movers = plat__ref_of(world, shape);
    if (shape->next_mover) plat__shape_at(world, shape->next_mover)->prior_mover = world->state.movers;
    plat__index_shape(world, shape);
}

/* ---- one mover's push ---- */

typedef struct plat__next_mover {
    const plat_world *world;
    plat_id after;
    const plat__object *found;
} plat__next_mover;

static void plat__note_mover(void *context, const plat__piece *piece) {
    plat__next_mover *next = (plat__next_mover *)context;
    const plat__object *mover = piece->owner;
    const bool comes_next = mover->id > next->after && (!next->found || mover->id < next->found->id);
    if (comes_next && plat__has_moved(next->world, mover)) next->found = mover;
}

/* The movers that may have met a body, one by one in order of id. */
static const plat__object *plat__mover_after(const plat_world *world, const plat__body *body, plat_id after) {
    plat__next_mover next = {world, after, NULL};
    plat__search search = {world, PLAT__IN_MOVING, PLAT__BLOCKERS, body->mask, plat__note_mover, &next};
    const plat__box path = plat__swept(plat__bounds(body), plat__sub(body->start, plat__corner_of(body)));
    const plat__box reach = plat__within_reach(path);
    plat__search_round(&search, body, plat__grown(reach, plat__search_margin(world, body, reach)));
    return next.found;
}

/* A rigid push does not turn the body aside. One that `follows` keeps it to the mover's top. */
PLAT__APART plat__push plat__push_from(const plat_world *world, const plat__body *body, const plat__object *mover,
                                       bool rigid, bool follows) {
    const plat__point relative = plat__sub(plat__sub(plat__corner_of(body), body->start), plat__moved(world, mover));
#if PLAT__WITH_BALLS
    if (plat__is_ball(body)) return plat__push_on_ball(world, body, mover, relative, rigid);
#endif
    plat__body copy = *body;
    plat__move move;
    plat__begin_relative_run(&move, world, &copy, mover, relative);
    move.rigid = rigid;
    move.follows = follows && (int64_t)relative.y * body->down >= 0;
    plat__travel(&move, relative);
    const bool met_in_x = move.stop_x.owner && !move.blocked_y;
    const plat__push push = {
        plat__sub(plat__corner_of(&copy), plat__corner_of(body)), {0, 0}, met_in_x ? move.stop_x : move.stop_y, false};
    return push;
}

PLAT__SMALL plat__push plat__sliding_push(const plat_world *world, const plat__body *body, const plat__object *mover,
                                          bool is_first, bool follows) {
    if (plat__turning(world, mover)) return plat__push_from_turning(world, body, mover, is_first, follows);
    return plat__push_from(world, body, mover, false, follows);
}

PLAT__SMALL bool plat__is_more_than_rounding(const plat__body *body, const plat__push *push) {
    const int32_t rounding = plat__is_ball(body) ? PLAT__BALL_SLACK / 2 : 0;
    return plat__span(push->by) > rounding;
}

/* What a push does to a body's velocity. Returns whether it put a box on the ground. */
static bool plat__take_push(plat_world *world, plat__body *body, const plat__object *mover, const plat__push *push) {
    const plat__fines movers = plat__whole_velocity(world, mover, plat__center(plat__bounds(body)));
#if PLAT__WITH_BALLS
    if (plat__is_ball(body)) {
        plat__rebound_from_push(world, body, push, movers);
        return false;
    }
#endif
    plat__fines *velocity = &body->object.velocity;
    if (velocity->x * plat__sign(push->by.x) < 0 && !plat__is_dashing(body)) velocity->x = 0;
    const int32_t toward_mover = -plat__sign(push->by.y);
    const int64_t relative = velocity->y - movers.y;
    if (toward_mover == body->down) return relative * toward_mover >= 0;
    if (velocity->y * toward_mover > 0) plat__strike_y(world, body, &push->contact, toward_mover, plat__abs(relative));
    return false;
}

/* ---- a ball's ways out of a wedge ---- */

#if PLAT__WITH_BALLS

/* In a narrow wedge, a lift out of one side meets the other at once, and little of it is left to slide along that. So a
 * ball that a probe has left inside is given longer and longer lifts. Returns whether it is inside after them all. */
PLAT__APART bool plat__lift_from_wedge(plat__move *move) {
    enum { longest_lift = 1024 * PLAT__TOO_DEEP }; /* enough for rounding in a wedge of 2 degrees */
    for (int32_t lift = 2 * PLAT__TOO_DEEP; lift <= longest_lift; lift *= 2) {
        plat__surroundings around;
        plat__look_round_ball(move, &around);
        if (!around.buried) plat__move_ball_by(move, plat__scaled(around.escape, lift));
        if (!plat__probe_ball(move)) return false;
    }
    return true;
}

static bool plat__is_clear_of_movers(const plat_world *world, const plat__body *body) {
    for (const plat__object *mover = plat__mover_after(world, body, 0); mover;
         mover = plat__mover_after(world, body, mover->id)) {
        const plat__push push = plat__sliding_push(world, body, mover, false, false);
        if (push.jams || plat__is_more_than_rounding(body, &push)) return false;
    }
    return true;
}

/* Whether a solid's last push on a ball is only what the other rounds have left over: no more than the two have moved,
 * nor than the ball is wide. Any other push would make the ball jump if it were made longer. */
static bool plat__is_left_over(const plat_world *world, const plat__body *ball, const plat__push *push) {
    if (!push->contact.owner || push->contact.surface->kind != PLAT_SOLID) return false;
    const int64_t moved = (int64_t)plat__stride_of(world, push->contact.owner) +
                          plat__span(plat__sub(plat__corner_of(ball), ball->start));
    return plat__span(push->by) <= moved && plat__span(push->by) <= plat__size(plat__bounds(ball)).x;
}

/* A ball that is pushed against a slope slides only part of the way in each round: half of it at 45 degrees. So the
 * last push is tried on a copy, longer each time, and is made if that comes clear. Returns whether it did. */
PLAT__APART bool plat__squeeze_ball_out(plat_world *world, plat__body *ball, const plat__push *push) {
    enum { most_times = 8 }; /* enough for a wedge of 25 degrees */
    if (!plat__is_left_over(world, ball, push)) return false;
    for (int times = 2; times <= most_times; times *= 2) {
        plat__body copy = *ball;
        plat__move move;
        plat__begin_dry_run(&move, world, &copy);
        plat__slide_ball_by(&move, plat__times(push->by, times), PLAT__BALL_SLACK);
        plat__note_ride(world, &copy);
        if (!plat__is_clear_of_movers(world, &copy)) continue;
        plat__begin_move(&move, world, ball);
        plat__slide_ball_by(&move, plat__times(push->by, times), PLAT__BALL_SLACK);
        plat__note_ride(world, ball);
        return true;
    }
    return false;
}

#else
#define plat__lift_from_wedge(move) plat__left_out()
#define plat__squeeze_ball_out(world, ball, push) plat__left_out()
#endif

/* ---- all the movers round one body ---- */

/* The movers push in several rounds, since one's push may undo another's. After the sliding rounds, a slope that could
 * not turn the body aside pushes it straight on. One that still pushes after the last round has the body pinned. */
enum { PLAT__SLIDING_ROUNDS = 2, PLAT__PUSHING_ROUNDS = 4 };

typedef struct plat__squeeze {
    const plat__object *carrier;
    plat__touch crusher, pinner; /* what has it pinned: a solid, and a one-way */
    bool stands;
} plat__squeeze;

static void plat__note_pin(const plat_world *world, plat__squeeze *squeeze, const plat__object *mover,
                           plat__contact contact) {
    if (!contact.owner) {
        contact.owner = mover;
        contact.surface = &mover->surface;
    }
    plat__touch *kept = contact.surface->kind == PLAT_SOLID ? &squeeze->crusher : &squeeze->pinner;
    if (!kept->owner) *kept = plat__touch_contact(world, &contact);
}

/* Returns whether the mover had to push. */
static bool plat__let_push(plat_world *world, plat__body *body, const plat__object *mover, int round,
                           plat__squeeze *squeeze) {
    const bool is_first = round == 0;
    const bool follows = is_first && mover == squeeze->carrier;
    const bool turns = plat__turning(world, mover) != NULL;
    const bool kept_pace = plat__same(plat__sub(plat__corner_of(body), body->start), plat__moved(world, mover));
    if (kept_pace && !turns && PLAT__SHORTCUTS) return false;
    plat__push push = plat__sliding_push(world, body, mover, is_first, follows);
    if (push.jams) plat__note_pin(world, squeeze, mover, push.contact);
    if (!plat__is_more_than_rounding(body, &push)) return false;
    if (round == PLAT__PUSHING_ROUNDS) {
        const bool may_get_out = plat__is_ball(body) && !squeeze->crusher.owner;
        const bool gets_out = may_get_out && plat__squeeze_ball_out(world, body, &push);
        if (!gets_out) plat__note_pin(world, squeeze, mover, push.contact);
        return true;
    }
    const bool is_only_tipped = follows && turns;
    if (is_first && !is_only_tipped && plat__take_push(world, body, mover, &push)) squeeze->stands = true;
    if (round >= PLAT__SLIDING_ROUNDS && !turns) push = plat__push_from(world, body, mover, true, false);
    plat__displace(world, body, push.by, true);
    return true;
}

/* A one-way lets go of what it pins. But a solid tile of the same layer may not. */
static void plat__note_crush(plat_world *world, plat__body *body, const plat__squeeze *squeeze, bool inside) {
    const plat__touch crusher = inside && !squeeze->crusher.owner ? squeeze->pinner : squeeze->crusher;
    if (crusher.owner && !body->crushed) plat__emit_contact(world, PLAT_EVENT_CRUSH, body, crusher, plat__xy(0, 0), 0);
    body->pinned = crusher.owner != 0;
    body->crushed = body->pinned || (body->crushed && inside);
}

/* A push minds only the first edge that a ball meets, so it may slide the ball along that and into another, too deep to
 * be lifted out. The first solid mover that has met the ball then has it pinned. */
static void plat__pin_wedged_ball(const plat_world *world, const plat__body *ball, plat__squeeze *squeeze) {
    for (const plat__object *mover = plat__mover_after(world, ball, 0); mover && !squeeze->crusher.owner;
         mover = plat__mover_after(world, ball, mover->id)) {
        if (plat__turning(world, mover)) continue; /* it has found its own jams */
        const plat__contact contact = plat__push_from(world, ball, mover, true, false).contact;
        if (contact.owner && contact.surface->kind == PLAT_SOLID) plat__note_pin(world, squeeze, mover, contact);
    }
}

/* Finds the contacts of a body that the movers have finished with, and whether they crushed it. */
static void plat__end_squeeze(plat_world *world, plat__body *body, plat__squeeze *squeeze, bool was_grounded) {
    const bool was_carried = was_grounded || body->carrier;
    body->carrier = 0;
    body->awaits_movers = false;
    plat__move move;
    plat__begin_move(&move, world, body);
    plat__heed_warnings(&move);
    if (plat__is_ball(body)) {
        bool inside = plat__probe_ball(&move);
        const bool has_cause = body->crushed || squeeze->crusher.owner || squeeze->pinner.owner || move.crusher.owner;
        if (inside && !has_cause) inside = plat__lift_from_wedge(&move);
        if (inside && !has_cause) plat__pin_wedged_ball(world, body, squeeze);
        plat__note_crush(world, body, squeeze, inside);
        return;
    }
    const bool may_be_inside = body->crushed || squeeze->pinner.owner;
    plat__note_crush(world, body, squeeze, may_be_inside && plat__is_buried(&move));

    const plat__point normal = body->contacts.normal;
    const plat__contact ground = plat__probe_box(&move, squeeze->stands);
    plat__stir_if_tipped(world, body, normal);
    if (was_carried || ground.owner)
        body->start = plat__corner_of(body); /* a ride does not count against its own move */
    const bool was_caught = ground.owner && !was_grounded;
    if (!was_caught || body->manual) return;
    const plat__fines swing = plat__swing_of(world, ground.owner, plat__anchor_of(body, plat__bounds(body)));
    const int64_t closing = (body->object.velocity.y - ground.owner->velocity.y - swing.y) * body->down;
    plat__strike_y(world, body, &ground, body->down, plat__clamp(closing, 0, PLAT__MAX_SPEED));
}

/* How far the part of its carrier that a body keeps to has gone. */
static plat__fines plat__ride_of(const plat_world *world, const plat__body *body) {
    const plat__object *carrier = plat__object_at(world, body->carrier);
    const plat__fines moved = plat__to_fines(plat__moved(world, carrier));
    if (!plat__turning(world, carrier)) return moved;
    const plat__box start = plat__shifted(plat__bounds(body), plat__sub(body->start, plat__corner_of(body)));
    const plat__fines swing =
        plat__swing_of(world, carrier, plat__add(plat__anchor_of(body, start), plat__moved(world, carrier)));
    return plat__fine_xy(moved.x + swing.x, moved.y + swing.y);
}

/* A turn moves a rider by parts of a step, which it keeps. That in y is lost if the ground sets its height. */
static plat__point plat__whole_ride(const plat_world *world, const plat__body *body, plat__point *remainder) {
    const plat__fines ride = plat__ride_of(world, body);
    const int32_t x = plat__whole_step(&remainder->x, ride.x);
    const bool stands = body->contacts.grounded && !body->attached;
    return plat__xy(x, stands ? plat__to_steps(ride.y) : plat__whole_step(&remainder->y, ride.y));
}

static void plat__meet_movers(plat_world *world, plat__body *body) {
    const bool was_grounded = body->contacts.grounded;
    plat__squeeze squeeze = {NULL, plat__no_touch, plat__no_touch, plat__may_stand(body)};
    if (was_grounded && body->carrier) squeeze.carrier = plat__object_at(world, body->carrier);
    const bool has_ridden = body->carrier && !plat__is_body(plat__object_at(world, body->carrier));
    if (has_ridden) plat__whole_ride(world, body, &body->object.remainder);
    const plat__fines velocity = plat__velocity_in_world(world, body);
    if (plat__has_ledge(body)) plat__keep_off_ledge(world, body, true);
    bool pushed = true;
    for (int round = 0; round <= PLAT__PUSHING_ROUNDS && pushed; round++) {
        pushed = false;
        for (const plat__object *mover = plat__mover_after(world, body, 0); mover;
             mover = plat__mover_after(world, body, mover->id))
            pushed |= plat__let_push(world, body, mover, round, &squeeze);
    }
    if (body->hits && !plat__is_ball(body)) plat__feel_arrival(world, body, velocity);
    plat__end_squeeze(world, body, &squeeze, was_grounded);
}

/* ---- their part of a tick ---- */

static void plat__stop_mover_at_limit(plat_world *world, plat__object *mover) {
    mover->velocity = plat__fine_xy(0, 0);
    plat_event *event = plat__emit(world, PLAT_EVENT_LIMIT, 0);
    if (!event) return;
    event->other = mover->id;
    event->tag = mover->surface.tag;
}

static void plat__move_mover(plat_world *world, plat__shape *mover) {
    plat__object *object = &mover->object;
    if (mover->target_ticks == 1) object->velocity = plat__fine_xy(0, 0);
    if (mover->target_ticks) mover->target_ticks--;
    const plat__point wanted = plat__whole_steps(object, object->velocity);
    const plat__point delta = plat__within_range(object->node.box, wanted);
    if (!plat__same(delta, wanted)) plat__stop_mover_at_limit(world, object);
    if (!plat__is_zero(delta)) {
        plat__begin_path(world, object);
        plat__shift_shape(world, mover, delta);
    }
    if (mover->hinge) plat__turn_mover(world, mover);
    if (!plat__is_leap(world, plat__stride_of(world, object))) {
        world->fastest = plat__max(world->fastest, plat__stride_of(world, object));
        return;
    }
    mover->next_leaper = world->leapers;
    world->leapers = plat__ref_of(world, mover);
}

typedef struct plat__mover_search {
    plat__bodies list;
    const plat__object *mover;
    plat__box path;    /* of its bounds */
    unsigned families; /* that it warns of */
    bool gives_name;   /* it is one piece, and has not leapt */
    bool acts;         /* it has moved, and is one that blocks */
} plat__mover_search;

/* The mover has gone on without the body, so a hold on it is looked for from where the body would be. */
static bool plat__is_carried_by(const plat_world *world, const plat__body *body, const plat__object *mover) {
    if (body->attached) return false; /* see plat__list_towed */
    if (body->contacts.grounded || !body->rules) return plat__ground_of(world, body) == mover;
    plat__body copy = *body;
    copy.start = plat__corner_of(body);
    copy.carrier = plat__ref_of(world, mover);
    copy.object.node.box = plat__shifted(plat__bounds(body), plat__nearest_steps(plat__ride_of(world, &copy)));
    return plat__carrier_of(world, &copy) == mover;
}

/* Bodies on the level go first, front first. Bodies on other bodies follow, lowest first. */
static uint64_t plat__rank_among_moved(const plat_world *world, const plat__body *body) {
    const uint64_t after_the_level = (uint64_t)1 << 32;
    const plat__object *ground = plat__ground_of(world, body);
    const plat__box mark = plat__object_at(world, world->state.movers)->node.box;
    if (!ground) return 0;
    if (plat__is_body(ground)) return after_the_level + plat__front_first(body, plat__down(body), mark);
    return plat__front_first(body, plat__xy(plat__sign(plat__moved(world, ground).x), 0), mark);
}

static void plat__await_movers(plat__bodies *list, plat__body *body) {
    if (body->awaits_movers) return;
    plat__mark_shoved(body);
    body->cache.is_calm = false;
    body->awaits_movers = true;
    plat__add_to_list(list, body, plat__rank_among_moved(list->world, body));
}

/* Bodies that are attached to a mover may be anywhere. */
static void plat__list_towed(plat__bodies *list) {
    const plat_world *world = list->world;
    PLAT__FOR_BODIES (world) {
        if (!body->attached || body->stuck) continue;
        const plat__object *carrier = plat__object_at(world, body->attached);
        if (plat__is_body(carrier) || !plat__has_moved(world, carrier)) continue;
        body->carrier = body->attached;
        plat__await_movers(list, body);
    }
}

static void plat__list_moved_body(void *context, const plat__piece *piece) {
    plat__mover_search *search = (plat__mover_search *)context;
    const plat_world *world = search->list.world;
    plat__body *body = plat__body_found(world, piece);
    if (search->gives_name) plat__warn_by_name(world, body, &search->mover->node);
    else plat__warn(body, search->families);
    if (plat__has_moved(world, search->mover)) plat__stir(body);
    if (!search->acts || body->stuck || !plat__touches(piece->box, plat__grown(search->path, plat__grip_reach(world))))
        return;
    if (!body->carrier && plat__is_carried_by(world, body, search->mover))
        body->carrier = plat__ref_of(world, search->mover);
    const bool is_near = body->carrier || plat__touches(piece->box, plat__within_reach(search->path));
    if (is_near) plat__await_movers(&search->list, body);
}

/* It is (0, 0) once the body has been carried. */
static plat__point plat__ride_on_mover(plat_world *world, plat__body *body) {
    if (!body->carrier || !plat__same(plat__corner_of(body), body->start)) return plat__xy(0, 0);
    plat__point remainder = body->object.remainder; /* plat__meet_movers changes the body's, once */
    return plat__whole_ride(world, body, &remainder);
}

static void plat__ride_alone(plat_world *world, plat__body *body, plat__point ride) {
    const plat__object *carrier = plat__object_at(world, body->carrier);
    const bool may_slip = !plat__is_ball(body) && plat__may_take_shortcuts(world, body);
    if (may_slip && plat__cross_clearing_with(world, body, ride, carrier)) plat__note_ride(world, body);
    else plat__displace(world, body, ride, false);
}

/* A body with no other near rides by itself. The rest are carried as one. */
static void plat__carry_riders(const plat__bodies *list) {
    plat_world *world = list->world;
    bool some_are_crowded = false;
    for (int32_t i = 0; i < list->count; i++) {
        plat__body *body = plat__listed(list, i);
        const plat__point ride = plat__ride_on_mover(world, body);
        if (plat__is_zero(ride)) continue;
        const bool is_crowded = plat__has_solid_boxes(world) &&
                                plat__is_crowded(world, body, plat__swept(plat__bounds(body), ride), world->lip, NULL);
        if (is_crowded) some_are_crowded = true;
        else plat__ride_alone(world, body, ride);
    }
    if (some_are_crowded) plat__carry_together(list, plat__ride_on_mover);
}

static unsigned plat__families_of_mover(const plat__shape *mover) {
    const bool has_sensors = plat__is_sensor(mover) || mover->kind_bits & PLAT_FIND_SENSORS;
    return (plat__is_sensor(mover) ? 0u : 1u << PLAT__MOVING) | (has_sensors ? 1u << PLAT__MOVING_SENSORS : 0u);
}

PLAT__APART void plat__run_movers(plat_world *world) {
    for (plat__ref ref = world->state.movers; ref; ref = plat__shape_at(world, ref)->next_mover)
        plat__move_mover(world, plat__shape_at(world, ref));

    bool some_tow = false;
    plat__mover_search search = {plat__open_list(world), NULL, {{0, 0}, {0, 0}}, 0, false, false};
    for (plat__ref ref = world->state.movers; ref; ref = plat__shape_at(world, ref)->next_mover) {
        search.mover = plat__object_at(world, ref);
        search.families = plat__families_of_mover(plat__shape_at(world, ref));
        const bool is_one_piece = search.families == 1u << search.mover->node.family;
        search.gives_name = is_one_piece && !plat__is_leap(world, plat__stride_of(world, search.mover));
        search.acts = plat__has_moved(world, search.mover) && plat__blocks(&search.mover->surface);
        search.path = plat__area_passed(world, search.mover);
        some_tow |= search.mover->node.tows;
        plat__search_bodies(world, PLAT__IN_BODIES, plat__grown(search.path, world->tile), plat__list_moved_body,
                            &search);
    }
    if (some_tow) plat__list_towed(&search.list);
    plat__sort_list(&search.list);
    plat__carry_riders(&search.list);
    for (int32_t i = 0; i < search.list.count; i++) plat__meet_movers(world, plat__listed(&search.list, i));
    plat__close_list(&search.list);
}

#endif /* PLAT__WITH_MOVERS */

/* ==== [turning] ======================================================================================================
 * Shapes that turn. A turn is no straight move, so no sweep can find what it does to a body. Instead the tick is played
 * again for that body, in parts so short that neither can get far into the other, and after each it is lifted out. What
 * that adds up to is a push like any other mover's. Optional. */

#if PLAT__WITH_TURNING

/* ---- angles ---- */

/* The same angle, above -180 degrees and up to 180. */
static int32_t plat__wrapped(int64_t angle) {
    const int64_t half_turn = PLAT__HALF_TURN;
    angle %= 2 * half_turn;
    if (angle > half_turn) angle -= 2 * half_turn;
    if (angle <= -half_turn) angle += 2 * half_turn;
    return (int32_t)angle;
}

/* Its cosine and sine. */
PLAT__APART plat__point plat__rotation_of(int32_t angle) {
    const int64_t size = plat__abs(angle) * (PLAT__ONE / PLAT__DEGREE);
    const bool is_obtuse = size > 90 * PLAT__ONE;
    const int64_t acute = is_obtuse ? 180 * PLAT__ONE - size : size;
    return plat__xy(is_obtuse ? -plat__cosine(acute) : plat__cosine(acute), plat__sign(angle) * plat__sine(acute));
}

PLAT__SMALL plat__point plat__reverse_of(plat__point rotation) { return plat__xy(rotation.x, -rotation.y); }

/* y grows downward, so this is clockwise as drawn. */
PLAT__APART plat__fines plat__rotated(plat__fines v, plat__point rotation) {
    return plat__fine_xy(plat__scale(v.x, rotation.x) - plat__scale(v.y, rotation.y),
                         plat__scale(v.x, rotation.y) + plat__scale(v.y, rotation.x));
}

/* From the pivot to a point, in fine steps. */
PLAT__SMALL plat__fines plat__arm_to(const plat__hinge *hinge, plat__point p) {
    return plat__fine_xy(plat__to_fine((int64_t)p.x - hinge->pivot.x), plat__to_fine((int64_t)p.y - hinge->pivot.y));
}

/* How far an object's latest turn takes its part at this point. */
PLAT__APART plat__fines plat__swing_of(const plat_world *world, const plat__object *object, plat__point at) {
    const plat__hinge *hinge = plat__hinge_of(world, object);
    if (!hinge || !hinge->turned) return plat__fine_xy(0, 0);
    const plat__fines arm = plat__arm_to(hinge, at);
    const plat__fines turned = plat__rotated(arm, plat__rotation_of(hinge->turned));
    return plat__velocity_xy(turned.x - arm.x, turned.y - arm.y);
}

/* ---- the shape ---- */

/* Steps from a point to the furthest corner of a box, rounded up past what turning can add. */
PLAT__APART int64_t plat__radius_about(plat__box box, plat__point p) {
    const int64_t x = plat__at_least((int64_t)box.max.x - p.x, (int64_t)p.x - box.min.x);
    const int64_t y = plat__at_least((int64_t)box.max.y - p.y, (int64_t)p.y - box.min.y);
    return plat__length(x, y) + 8;
}

PLAT__SMALL bool plat__can_turn_about(plat__box box, plat__point pivot) {
    const int64_t radius = plat__radius_about(box, pivot);
    return radius <= PLAT__MAX_SIZE && plat__holds(plat__range(), plat__grown(plat__box_at(pivot), (int32_t)radius));
}

/* Returns the first of the copies. */
static plat__ref plat__copy_edges(plat_world *world, const plat__shape *shape, plat__ref owner) {
    const plat__piece piece = plat__piece_of(world, &shape->object.node);
    plat__ref first = 0;
    plat__ref *place = &first;
    plat__edge edge;
    PLAT__FOR_EDGES (world, &piece, edge) {
        plat__segment *segment = plat__add_segment(world, edge, owner);
        *place = plat__ref_of(world, segment);
        place = &segment->next;
    }
    return first;
}

/* A box becomes a polygon. */
PLAT__SETUP plat__hinge *plat__add_hinge(plat_world *world, plat__shape *shape, plat__point pivot) {
    plat__hinge *hinge = (plat__hinge *)plat__take(world, PLAT__SEGMENTS);
    hinge->unturned = plat__copy_edges(world, shape, 0);
    hinge->pin = pivot;
    hinge->pivot = pivot;
    hinge->was_box = shape->object.node.form == PLAT__BOX;
    shape->hinge = plat__ref_of(world, hinge);
    if (!hinge->was_box) return hinge;
    plat__unindex_shape(world, shape);
    shape->segments = plat__copy_edges(world, shape, plat__ref_of(world, shape));
    shape->object.node.form = PLAT__POLYGON;
    plat__index_shape(world, shape);
    return hinge;
}

/* The shape stays where it is. */
static void plat__move_pivot(plat__hinge *hinge, plat__point pivot) {
    const plat__fines shift = plat__rotated(plat__arm_to(hinge, pivot), plat__rotation_of(-hinge->angle));
    hinge->pin.x += plat__whole_step(&hinge->fine.x, shift.x);
    hinge->pin.y += plat__whole_step(&hinge->fine.y, shift.y);
    hinge->pivot = pivot;
}

static plat__point plat__turned_point(const plat__hinge *hinge, plat__point rotation, plat__point unturned) {
    const plat__fines arm = {plat__to_fine((int64_t)unturned.x - hinge->pin.x) - hinge->fine.x,
                             plat__to_fine((int64_t)unturned.y - hinge->pin.y) - hinge->fine.y};
    return plat__add(hinge->pivot, plat__nearest_steps(plat__rotated(arm, rotation)));
}

/* Lays a shape's edges at an angle. That is no move, so its path keeps its length. */
PLAT__APART void plat__lay_at_angle(plat_world *world, plat__shape *shape, int32_t angle) {
    plat__hinge *hinge = plat__hinge_of(world, &shape->object);
    const plat__point rotation = plat__rotation_of(angle);
    plat__box *bounds = &shape->object.node.box;
    const plat__point old_corner = bounds->min;
    hinge->angle = angle;
    plat__unindex_shape(world, shape);
    plat__ref from = hinge->unturned;
    for (plat__ref ref = shape->segments; ref; ref = plat__segment_at(world, ref)->next) {
        const plat__segment *unturned = plat__segment_at(world, from);
        plat__segment *segment = plat__segment_at(world, ref);
        segment->edge.a = plat__turned_point(hinge, rotation, unturned->edge.a);
        segment->edge.b = plat__turned_point(hinge, rotation, unturned->edge.b);
        segment->node.box = plat__box_round(segment->edge);
        *bounds = ref == shape->segments ? segment->node.box : plat__hull(*bounds, segment->node.box);
        from = unturned->next;
    }
    plat__index_shape(world, shape);
    shape->object.was = plat__add(shape->object.was, plat__sub(bounds->min, old_corner));
}

/* After its straight move in this tick. */
static void plat__turn_mover(plat_world *world, plat__shape *mover) {
    plat__hinge *hinge = plat__hinge_of(world, &mover->object);
    hinge->turned = hinge->to_turn;
    hinge->to_turn = 0;
    if (!hinge->turned) return;
    if (!plat__holds(plat__range(), plat__grown(plat__box_at(hinge->pivot), hinge->radius))) {
        hinge->turned = 0;
        plat__stop_mover_at_limit(world, &mover->object);
        return;
    }
    plat__begin_path(world, &mover->object);
    plat__lay_at_angle(world, mover, plat__wrapped((int64_t)hinge->angle + hinge->turned));
}

/* ---- the tick, played again in parts ---- */

/* Where a shape was at some moment of this tick, as a move from where it is now. */
typedef struct plat__pose {
    const plat__hinge *hinge;
    plat__point rotation, shift;
} plat__pose;

/* With `left` of the tick's `parts` still to come. */
PLAT__APART void plat__find_pose(plat__pose *pose, const plat_world *world, const plat__object *shape, int64_t left,
                                 int64_t parts) {
    const plat__point moved = plat__moved(world, shape);
    pose->hinge = plat__hinge_of(world, shape);
    pose->rotation = plat__rotation_of((int32_t)(-pose->hinge->turned * left / parts));
    pose->shift = plat__xy(-moved.x * left / parts, -moved.y * left / parts);
}

PLAT__APART plat__point plat__posed(const plat__pose *pose, plat__point p) {
    const plat__point arm = plat__nearest_steps(plat__rotated(plat__arm_to(pose->hinge, p), pose->rotation));
    return plat__add(plat__add(pose->hinge->pivot, arm), pose->shift);
}

PLAT__SMALL plat__edge plat__posed_edge(const plat__pose *pose, plat__edge edge) {
    return plat__edge_of(plat__posed(pose, edge.a), plat__posed(pose, edge.b));
}

/* The other way round: where, on the shape as it is now, a box's middle was then. */
static plat__point plat__unposed_center(const plat__pose *pose, plat__box box) {
    const plat__pose back = {pose->hinge, plat__reverse_of(pose->rotation), {0, 0}};
    return plat__posed(&back, plat__sub(plat__center(box), pose->shift));
}

/* Neither the body nor the shape is to go further than this in one part. */
PLAT__SMALL int32_t plat__part_length(plat__box box) { return plat__min(plat__size(box).x, plat__size(box).y) / 8; }

static int64_t plat__count_parts(const plat_world *world, const plat__object *shape, plat__box box, plat__point delta) {
    const plat__hinge *hinge = plat__hinge_of(world, shape);
    const int64_t straight = plat__span(plat__moved(world, shape));
    const int64_t arm = plat__radius_about(plat__swept(box, delta), hinge->pivot) + 2 * straight;
    const int64_t swing = plat__at_most(arm, hinge->radius) * plat__abs(hinge->turned) / ((int64_t)57 * PLAT__DEGREE);
    return plat__at_most((swing + straight + plat__span(delta)) / plat__part_length(box) + 1, PLAT__MAX_LEGS);
}

/* Steps by which a ball in this box is in an edge, and the direction out. */
PLAT__APART int64_t plat__depth_in_edge(plat__box box, plat__edge edge, plat__point *outward) {
    const plat__point center = plat__center(box);
    if (plat__side_of(edge, center) < 0) edge = plat__reversed(edge);
    return plat__radius(box) - plat__distance_from(edge, center, outward);
}

/* Whether a body in this box is in an edge by more than `slack`. */
PLAT__APART bool plat__is_in_edge(const plat__body *body, plat__box box, plat__edge edge, int32_t slack) {
    plat__impact impact;
    if (!plat__overlaps(box, plat__box_round(edge)) || plat__is_point(edge)) return false;
    if (plat__is_ball(body)) return plat__depth_in_edge(box, edge, &impact.outward) > slack;
    return plat__box_meets(plat__grown(box, -slack), plat__xy(0, 0), plat__box_round(edge), &edge, &impact);
}

/* ---- a sensor ---- */

static bool plat__cast_at_turning(const plat__sensing *sensing, const plat__piece *piece, plat__impact *impact) {
    const plat_world *world = sensing->world;
    const int64_t parts = plat__count_parts(world, piece->owner, sensing->from, sensing->delta);
    for (int64_t part = 1; part <= parts; part++) {
        const plat__box box = plat__part_way(sensing->from, sensing->delta, part, parts);
        plat__pose pose;
        plat__find_pose(&pose, world, piece->owner, parts - part, parts);
        const plat__point center = plat__unposed_center(&pose, box);
        const plat__box near_it = plat__grown(plat__box_at(center), plat__span(plat__size(box)));
        if (!plat__touches(near_it, piece->box)) continue;
        *impact = plat__starts_inside(box);
        impact->when = plat__moment_of(part, parts);
        if (plat__contains(world, piece, center)) return true;
        int64_t deepest = -PLAT__HUGE;
        plat__edge edge;
        PLAT__FOR_EDGES (world, piece, edge) {
            if (!plat__touches(near_it, plat__box_round(edge))) continue;
            const plat__edge posed = plat__posed_edge(&pose, edge);
            if (!plat__is_in_edge(sensing->body, box, posed, 0)) continue;
            plat__point outward;
            const int64_t depth = plat__depth_in_edge(box, posed, &outward);
            const bool wins_tie = depth == deepest && plat__unit(outward).y < plat__unit(impact->outward).y;
            if (depth > deepest || wins_tie) impact->outward = outward;
            deepest = plat__at_least(deepest, depth);
        }
        if (deepest > -PLAT__HUGE) return true;
    }
    return false;
}

/* ---- a shape that blocks ---- */

enum { PLAT__POSE_SLACK = 6 }; /* steps by which rounding may put a body into an edge that it only touched */

static const plat__point plat__ways_out[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}; /* in pairs of opposites */

/* One part of the tick, for one body. */
typedef struct plat__jolt {
    const plat__move *move;
    bool is_last;          /* so the shape's edges are the true ones */
    bool minds_level;      /* which may be in the way of a lift */
    plat__box before, box; /* where the body was at its start, and is */
    plat__pose last, pose; /* likewise the shape */

    plat__point
        sides[2]; /* normals: of the edge that it was deepest in at first, and of the one most opposed to that */

    /* What the body is in. */
    plat__contact contact; /* its gap is the depth */
    plat__point outward;
    int32_t depths[PLAT__COUNT_OF(plat__ways_out)]; /* steps that take a box out of all of it */
    bool faces[PLAT__COUNT_OF(plat__ways_out)];     /* each edge faces that way */
} plat__jolt;

/* Whether a body was wholly before a one-way's edge: in front of its line, or of its tip. */
static bool plat__was_before(const plat__jolt *jolt, const plat__piece *piece, plat__edge last) {
    const plat__point front = plat__front_of(piece->surface);
    if (piece->two_sided && !plat__is_frontward(piece->surface, plat__outward(last))) last = plat__reversed(last);
    if (!plat__is_frontward(piece->surface, plat__outward(last))) return false;
    const plat__box box = plat__grown(jolt->before, -PLAT__POSE_SLACK);
    if (plat__is_ball(jolt->move->body)) return plat__side_of(last, plat__center(box)) > 0;
    const bool is_before_tip = plat__box_seen(box, front).min.x >= plat__box_seen(plat__box_round(last), front).max.x;
    return is_before_tip || plat__side_of(last, plat__leading_point(box, plat__outward(last))) >= 0;
}

/* An edge passes a body that was in it already, as in a sweep. One that has been crushed into a polygon is let out. */
static bool plat__stops_body(const plat__jolt *jolt, const plat__piece *piece, plat__edge last) {
    const plat__body *body = jolt->move->body;
    if (plat__is_in_edge(body, jolt->before, last, PLAT__POSE_SLACK)) return false;
    if (plat__is_one_way(piece->surface))
        return !plat__is_dropping_through(body, piece, last) && plat__was_before(jolt, piece, last);
    return !body->crushed || piece->two_sided || plat__side_of(last, plat__center(jolt->before)) >= 0;
}

/* Of two that are as deep, the one that pushes up more; at a tip, the one that faces that way more. The index's order
 * must not decide. */
static bool plat__is_deeper(const plat__jolt *jolt, int64_t depth, plat__point outward, plat__edge edge) {
    if (!jolt->contact.owner || depth != jolt->contact.gap) return !jolt->contact.owner || depth > jolt->contact.gap;
    if (outward.y != jolt->outward.y) return outward.y < jolt->outward.y;
    if (outward.x != jolt->outward.x) return outward.x < jolt->outward.x;
    return plat__dot(plat__unit(plat__outward(edge)), outward) >
           plat__dot(plat__unit(plat__outward(jolt->contact.edge)), outward);
}

static void plat__note_jolt(void *context, const plat__piece *piece) {
    plat__jolt *jolt = (plat__jolt *)context;
    const plat__body *body = jolt->move->body;
    if (!plat__is_in_way(jolt->move, piece)) return;
    plat__edge edge = plat__posed_edge(&jolt->pose, piece->segments->edge);
    const plat__edge last = plat__posed_edge(&jolt->last, piece->segments->edge);
    if (!plat__is_in_edge(body, jolt->box, edge, plat__is_ball(body) ? 1 : 0) || !plat__stops_body(jolt, piece, last))
        return;
    if (plat__side_of(last, plat__center(jolt->before)) < 0) edge = plat__reversed(edge);

    plat__point outward;
    const int64_t depth = plat__depth_in_edge(jolt->box, edge, &outward);
    const plat__point side = plat__unit(plat__is_ball(body) ? outward : plat__outward(edge));
    if (plat__dot(jolt->sides[0], side) < plat__dot(jolt->sides[0], jolt->sides[1])) jolt->sides[1] = side;
    if (plat__is_deeper(jolt, depth, plat__unit(outward), edge)) {
        const plat__contact contact = {piece->owner, piece->surface, edge, 0, (int32_t)depth};
        jolt->contact = contact;
        jolt->outward = plat__unit(outward);
    }
    for (int w = 0; w < PLAT__COUNT_OF(plat__ways_out); w++) {
        jolt->depths[w] = (int32_t)plat__clamp(plat__steps_out_of(jolt->box, plat__ways_out[w], edge), jolt->depths[w],
                                               PLAT__MAX_MOVE);
        if (plat__dot(plat__ways_out[w], plat__outward(edge)) <= 0) jolt->faces[w] = false;
    }
}

/* Returns whether the body is in the shape. */
static bool plat__measure_jolt(plat__jolt *jolt) {
    jolt->contact = plat__no_contact;
    for (int w = 0; w < PLAT__COUNT_OF(plat__ways_out); w++) {
        jolt->depths[w] = 0;
        jolt->faces[w] = true;
    }
    const plat__search search = {jolt->move->world,      1u << PLAT__MOVING, PLAT__BLOCKERS,
                                 jolt->move->body->mask, plat__note_jolt,    jolt};
    const plat__box center = plat__box_at(plat__unposed_center(&jolt->pose, jolt->box));
    plat__search_area(&search, plat__grown(center, plat__span(plat__size(jolt->box))));
    return jolt->contact.owner != NULL;
}

/* The index of the shortest way out that is no longer than its limit, or -1. As with any mover, a slope that could be
 * walked pushes in y, and a steeper one in x. A long way might lead out on the far side, unless the edges face it. */
static int plat__best_way_out(const plat__jolt *jolt, const int64_t *limits) {
    const int64_t max_rise = plat__clamp(jolt->move->body->max_rise, PLAT__ONE / 2, 2 * PLAT__ONE);
    int best = -1;
    int64_t least = PLAT__HUGE;
    for (int w = 0; w < PLAT__COUNT_OF(plat__ways_out); w++) {
        const int64_t size = plat__size_along(jolt->box, plat__ways_out[w]);
        const bool is_safe = jolt->depths[w] <= (jolt->faces[w] ? 4 * size : size / 2);
        const int64_t cost = jolt->depths[w] * (plat__ways_out[w].x ? max_rise : PLAT__ONE);
        if (jolt->depths[w] > limits[w] || !is_safe || cost >= least) continue;
        best = w;
        least = cost;
    }
    return best;
}

/* Moves the body as far as the level lets it. Returns how far that is. */
static plat__point plat__nudge_jolted(plat__jolt *jolt, plat__point by) {
    plat__body copy = *jolt->move->body;
    copy.object.node.box = jolt->box;
    plat__move move;
    plat__begin_dry_run(&move, jolt->move->world, &copy);
    move.past_movers = true;
    move.past_bodies = true;
    move.passive = true;
    if (!jolt->minds_level) plat__shift_by(&move, by);
    else if (plat__is_ball(&copy)) plat__move_ball_by(&move, by);
    else plat__travel(&move, by);
    const plat__point from = jolt->box.min;
    jolt->box = plat__bounds(&copy);
    return plat__sub(jolt->box.min, from);
}

/* How far the shape has gone in this part, at the middle of a box. */
static plat__point plat__way_of_part(const plat__jolt *jolt, plat__box box) {
    const plat__point center = plat__unposed_center(&jolt->pose, box);
    return plat__sub(plat__posed(&jolt->pose, center), plat__posed(&jolt->last, center));
}

/* Where a slope cannot turn a body aside, the shape pushes it on only the way that it is going itself. */
static void plat__limit_to_own_way(const plat__jolt *jolt, int64_t *limits) {
    const plat__point went = plat__way_of_part(jolt, jolt->box);
    for (int w = 0; w < PLAT__COUNT_OF(plat__ways_out); w++)
        limits[w] = plat__at_most(limits[w], plat__dot(went, plat__ways_out[w]) * 5 / 4 + PLAT__POSE_SLACK);
}

/* Lifts the body out of the shape, and notes what did it. Returns false if it is jammed there. */
static bool plat__lift_out(plat__jolt *jolt, plat__push *push) {
    enum { most_lifts = 16 };
    enum { least_lifts_across = 4 }; /* the body's size, so that none takes it through another edge */
    int64_t limits[] = {PLAT__HUGE, PLAT__HUGE, PLAT__HUGE, PLAT__HUGE};
    for (int lifts = 0; plat__measure_jolt(jolt); lifts++) {
        push->contact = jolt->contact;
        push->normal = jolt->outward;
        if (plat__is_ball(jolt->move->body)) {
            if (lifts == most_lifts) return jolt->contact.gap <= PLAT__POSE_SLACK;
            const int64_t wanted = (int64_t)jolt->contact.gap << lifts / 2; /* a wedge needs more */
            const int32_t longest = plat__size(jolt->box).x / least_lifts_across;
            plat__nudge_jolted(jolt, plat__scaled(jolt->outward, plat__at_most(wanted, longest)));
            continue;
        }
        const int w = plat__best_way_out(jolt, limits);
        if (w < 0 || lifts == most_lifts) return false;
        const plat__point way = plat__ways_out[w];
        const int32_t lift = plat__min(jolt->depths[w], plat__size_along(jolt->box, way) / least_lifts_across);
        const int64_t left = lift - plat__dot(plat__nudge_jolted(jolt, plat__times(way, lift)), way);
        const bool may_be_rounding = left > 0 && left <= PLAT__POSE_SLACK / 2 && !jolt->is_last;
        if (may_be_rounding) break;
        limits[w ^ 1] = 0; /* or it would go to and fro in a V */
        if (left <= 0) continue;
        limits[w] = 0;
        plat__limit_to_own_way(jolt, limits);
    }
    return true;
}

/* Neither edge's way out leads out of a narrow corner, but going along with that, and then on between the two, does.
 * Halving finds how far. */
static bool plat__lift_from_corner(plat__jolt *jolt) {
    const plat__point went = plat__way_of_part(jolt, jolt->before);
    const plat__point between = plat__add(jolt->sides[0], jolt->sides[1]);
    if (plat__same(jolt->sides[0], jolt->sides[1]) || plat__is_zero(between)) return false;
    plat__box best = jolt->box;
    bool found = false;
    int32_t too_short = 0;
    int32_t enough = 4 * plat__part_length(jolt->box); /* half of its size, which takes it through nothing */
    for (int32_t length = enough; length > too_short; length = (too_short + enough) / 2) {
        jolt->box = jolt->before;
        plat__nudge_jolted(jolt, plat__add(went, plat__scaled(plat__unit(between), length)));
        if (plat__measure_jolt(jolt)) {
            too_short = length;
            continue;
        }
        enough = length;
        best = jolt->box;
        found = true;
    }
    jolt->box = best;
    return found;
}

/* Returns false if the body is jammed. */
static bool plat__free_jolted(plat__jolt *jolt, plat__push *push) {
    PLAT__CLEAR(jolt->sides);
    if (!plat__measure_jolt(jolt)) return true;
    jolt->sides[0] = plat__is_ball(jolt->move->body) ? jolt->outward : plat__unit(plat__outward(jolt->contact.edge));
    jolt->sides[1] = jolt->sides[0];
    return plat__lift_out(jolt, push) || plat__lift_from_corner(jolt);
}

/* Steps that a box has to go down to stay on a shape that has tipped under it. */
static int32_t plat__gap_to_tipped(plat__move *move, plat__box box) {
    const int64_t turned = plat__abs(plat__hinge_of(move->world, move->only)->turned);
    const int64_t tipped = plat__size(box).x * turned / ((int64_t)8 * PLAT__DEGREE); /* at slopes of up to 75 degrees */
    plat__put_at(move, box);
    const plat__contact ground = plat__sweep(move, plat__down(move->body), (int32_t)tipped + move->stair);
    return ground.owner ? ground.gap : 0;
}

/* The body starts where it began the tick. In the first round it makes its move in equal parts, and the lifts add to
 * that. Later rounds ask only whether it may be where it now is: it heads there, and goes on after the last part until
 * it has arrived or is stopped. One that `follows` is kept on the shape's top. */
static plat__push plat__push_from_turning(const plat_world *world, const plat__body *body, const plat__object *mover,
                                          bool is_first, bool follows) {
    const plat__point goal = plat__corner_of(body);
    const plat__point own = plat__sub(goal, body->start);
    plat__body copy = *body;
    plat__move move;
    plat__begin_dry_run(&move, world, &copy);
    move.only = mover;
    plat__push push = {{0, 0}, {0, 0}, plat__no_contact, false};
    plat__jolt jolt;
    jolt.move = &move;
    jolt.minds_level = is_first;
    jolt.box = plat__shifted(plat__bounds(body), plat__opposite(own));
    const int64_t parts = plat__count_parts(world, mover, jolt.box, own);
    const plat__box stride = plat__grown(
        plat__box_at(plat__xy(0, 0)), plat__max(plat__part_length(jolt.box), (int32_t)(plat__span(own) / parts + 1)));
    plat__find_pose(&jolt.pose, world, mover, parts, parts);
    plat__point rest = own;
    for (int64_t part = 1; part <= (is_first ? parts : 2 * parts + 2) && !push.jams; part++) {
        const int64_t left = plat__at_least(parts - part, 0);
        jolt.is_last = !left;
        jolt.before = jolt.box;
        jolt.last = jolt.pose;
        plat__find_pose(&jolt.pose, world, mover, left, parts);
        const plat__point leg = plat__nearest_in(stride, plat__xy(rest.x / (left + 1), rest.y / (left + 1)));
        jolt.box = plat__shifted(jolt.box, leg);
        const plat__point aim = jolt.box.min;
        push.jams = !plat__free_jolted(&jolt, &push);
        rest = is_first ? plat__sub(rest, leg) : plat__sub(goal, jolt.box.min);
        const bool has_ended = !left && (plat__is_zero(rest) || !plat__same(jolt.box.min, aim));
        if (has_ended) break;
    }
    push.by = plat__sub(jolt.box.min, goal);
    if (follows && !plat__is_ball(body) && !body->attached)
        push.by.y += plat__gap_to_tipped(&move, jolt.box) * body->down;
    return push;
}

#endif /* PLAT__WITH_TURNING */

/* ==== [groups] =======================================================================================================
 * A solid box blocks other bodies, pushes them, and carries them. All the bodies that one move sets going are a group,
 * which goes along one axis at a time. Each member has a goal: as far as its carrier has gone, or as far as its pusher
 * needs. The members try for their goals in turn, over and over, until none gets further. No sweep enters another body,
 * so any order is safe, and they end at the same places in any. Nothing recurses, however long the row or high the
 * stack. This section and the next two are one optional part. */

#if PLAT__WITH_SOLID_BODIES

enum { PLAT__MAX_ROW = 32 }; /* bodies that are pushed, one by the next */

typedef struct plat__member {
    plat__ref body;
    int32_t carrier;          /* 1 + the place of the member that carries it, or 0 */
    plat__point ride;         /* what a mover or a belt has it go, over both axes */
    plat__point origin, from; /* its least corner when it joined, and when the group took this axis */
    plat__point goal; /* how far from `from` it is to go. Across the axis, it follows its carrier or makes room. */
    int32_t row;      /* how many have been pushed to reach it, itself too */
    int32_t stair, max_rise; /* a pushed body goes over all that its pusher could */
    uint32_t tried_at;       /* the group's count of changes when it last tried */
    bool pushed, forced, follows;
} plat__member;

/* A body's links in the lists of what is attached to each solid box. */
typedef struct plat__tow {
    plat__ref first, next; /* that it tows, and that its own carrier does */
} plat__tow;

PLAT__STATIC_ASSERT(a_group_fits_its_pool,
                    sizeof(plat__member) + sizeof(plat__tow) + PLAT__WARNER_BYTES <= PLAT__CROWD_BYTES_PER_BODY);

typedef struct plat__group {
    plat_world *world;
    plat__member *members;
    int32_t count;
    plat__move *leader;  /* the move of the first member, if the group is for that */
    plat__contact *stop; /* what has stopped the leader */
    plat__point start;   /* the leader's least corner before that move */
    int32_t ahead;       /* the sign of the x in which it mostly goes */
    bool is_in_x;        /* the axis */
    bool pushes;         /* false once all pushing has been tried */
    bool met_body;
    bool leader_has_gone; /* its first try was made before it joined, and is to be taken up from where it stopped */
    int32_t most;         /* no goal is further */
    uint32_t changes;     /* moves and new goals so far */
} plat__group;

PLAT__SMALL plat__body *plat__body_of(const plat__group *group, const plat__member *member) {
    return plat__body_at(group->world, member->body);
}

/* How far a member has gone since the group took this axis. */
PLAT__SMALL plat__point plat__gone(const plat__group *group, const plat__member *member) {
    return plat__sub(plat__corner_of(plat__body_of(group, member)), member->from);
}

/* 0 if it has none this way. */
PLAT__SMALL int32_t plat__steps_to_goal(const plat__group *group, const plat__member *member, plat__point way) {
    const int32_t goal = plat__seen(member->goal, way).x;
    if (goal <= 0) return 0;
    return plat__max(goal - plat__seen(plat__gone(group, member), way).x, 0);
}

static void plat__open_group(plat__group *group, plat_world *world) {
    PLAT__CLEAR(*group);
    group->world = world;
    group->members = (plat__member *)plat__record(world, PLAT__CROWD, 0);
}

/* ---- towing ----
 * What is attached to a solid box may be anywhere, so no search finds it. A body has no room for links, so they lie
 * after the members in their pool. They are made at the start of a tick, and between ticks whenever they are wanted. */

PLAT__SMALL plat__tow *plat__tow_of(const plat_world *world, const plat__body *body) {
    plat__member *members = (plat__member *)plat__record(world, PLAT__CROWD, 0);
    plat__tow *tows = (plat__tow *)(void *)(members + plat__pool_of(world, PLAT__CROWD)->capacity);
    return tows + plat__slot_of(body->object.id);
}

PLAT__APART void plat__link_towed(const plat_world *world) {
    PLAT__FOR_BODIES (world) plat__tow_of(world, body)->first = 0;
    PLAT__FOR_BODIES (world) {
        if (!body->attached || !plat__is_body(plat__object_at(world, body->attached))) continue;
        plat__tow *carrier = plat__tow_of(world, plat__body_at(world, body->attached));
        plat__tow_of(world, body)->next = carrier->first;
        carrier->first = plat__ref_of(world, body);
    }
}

/* 0 if it tows nothing. Its `tows` stays set after the last has let go, and no result may depend on that. */
static plat__ref plat__first_towed(const plat_world *world, const plat__body *carrier) {
    if (!carrier->object.node.tows) return 0;
    if (!world->ticking) plat__link_towed(world);
    return plat__tow_of(world, carrier)->first;
}

static bool plat__tows_some(const plat_world *world, const plat__body *carrier) {
    return plat__first_towed(world, carrier) != 0;
}

/* ---- joining ---- */

static plat__member *plat__add_member(plat__group *group, plat__body *body) {
    if (body->member) return &group->members[body->member - 1];
    plat__member *member = &group->members[group->count];
    group->count++;
    body->member = group->count;
    PLAT__CLEAR(*member);
    member->body = plat__ref_of(group->world, body);
    member->origin = plat__corner_of(body);
    member->from = member->origin;
    member->stair = plat__stair_height(group->world, body);
    member->max_rise = body->max_rise;

    /* Members warn no one until they have all stopped. */
    plat__mark_pending(group->world, body);
    if (!body->busy) plat__warn(body, PLAT__IN_BODIES);
    if (group->count > 1) plat__warn(plat__body_of(group, &group->members[0]), PLAT__IN_SOLID_BOXES);
    return member;
}

typedef struct plat__rider_search {
    plat__bodies list;
    const plat__body *carrier;
    plat__point way;
} plat__rider_search;

static void plat__list_rider(void *context, const plat__piece *piece) {
    plat__rider_search *search = (plat__rider_search *)context;
    const plat_world *world = search->list.world;
    plat__body *body = plat__body_found(world, piece);
    if (body->busy || body->attached || body->down != search->carrier->down) return;
    if (plat__carrier_of(world, body) != &search->carrier->object) return;
    plat__add_to_list(&search->list, body, plat__front_first(body, search->way, plat__bounds(search->carrier)));
}

static void plat__list_towed_riders(plat__rider_search *search) {
    const plat_world *world = search->list.world;
    for (plat__ref ref = plat__first_towed(world, search->carrier); ref;) {
        plat__body *body = plat__body_at(world, ref);
        ref = plat__tow_of(world, body)->next;
        if (body->busy || body->stuck) continue;
        plat__add_to_list(&search->list, body, plat__front_first(body, search->way, plat__bounds(search->carrier)));
    }
}

static void plat__let_ride(plat__group *group, plat__body *rider, int32_t carrier) {
    plat__add_member(group, rider)->carrier = carrier;
    rider->rides = true;
}

/* Adds a body, all that it carries, all that those carry, and so on. */
PLAT__APART plat__member *plat__join(plat__group *group, plat__body *body) {
    plat_world *world = group->world;
    const int32_t first = group->count;
    plat__member *joined = plat__add_member(group, body);
    if (world->ticking && !(plat__traffic_round(body) & PLAT__IN_BODIES)) return joined;
    for (int32_t i = first; i < group->count; i++) {
        const plat__body *carrier = plat__body_of(group, &group->members[i]);
        if (plat__is_ball(carrier)) continue;
        plat__rider_search search = {plat__open_list(world), carrier, {group->ahead, 0}};
        plat__search bodies = plat__body_search(world, plat__bodies_met_by(carrier), plat__list_rider, &search);
        plat__search_round(&bodies, carrier, plat__grown(plat__bounds(carrier), plat__grip_reach(world)));
        if (carrier->object.node.tows) plat__list_towed_riders(&search);
        plat__sort_list(&search.list);
        for (int32_t r = 0; r < search.list.count; r++) plat__let_ride(group, plat__listed(&search.list, r), i + 1);
        plat__close_list(&search.list);
    }
    return joined;
}

/* Gives a member a further goal one way, unless it is bound the opposite way. Returns whether it did. */
PLAT__APART bool plat__send(plat__group *group, plat__member *member, plat__point way, int64_t goal) {
    const int64_t old = plat__dot(member->goal, way);
    if (old < 0 || goal <= old) return false;
    member->goal = plat__add(member->goal, plat__times(way, goal - old));
    group->changes++;
    return true;
}

PLAT__SMALL void plat__send_by(plat__group *group, plat__member *member, plat__point along_axis) {
    plat__send(group, member, plat__way_of(along_axis), plat__span(along_axis));
}

/* A move that a member is made to take. */
PLAT__APART void plat__begin_member_move(plat__move *move, const plat__group *group, const plat__member *member) {
    plat__body *body = plat__body_of(group, member);
    plat__begin_move(move, group->world, body);
    plat__heed_warnings(move);
    move->past_movers = body->awaits_movers;
    move->passive = true;
    move->follows = member->follows && body->contacts.grounded;
    move->stair = member->stair;
    move->max_rise = member->max_rise;
    move->margin = 2 * group->world->lip;
}

/* ---- pushing ---- */

typedef struct plat__pushing {
    const plat__move *pusher;
    const plat__body *crate;
    plat__point way;
} plat__pushing;

/* Where a body would be after this distance over the level, with its pusher's stride. */
static plat__box plat__place_after(const plat__pushing *pushing, const plat__body *body, int32_t distance) {
    plat__body copy = *body;
    plat__move move;
    plat__contact stop;
    plat__begin_dry_run(&move, pushing->pusher->world, &copy);
    move.past_bodies = true;
    move.follows = true;
    move.stair = plat__max(move.stair, pushing->pusher->stair);
    move.max_rise = plat__max(move.max_rise, pushing->pusher->max_rise);
    plat__go(&move, pushing->way, distance, &stop);
    return plat__bounds(&copy);
}

/* How far the crate's feet are below its pusher's head. */
PLAT__SMALL int64_t plat__side_overlap(plat__box pusher, plat__box crate, int32_t down) {
    return ((int64_t)plat__feet(crate, down) - plat__feet(pusher, -down)) * down;
}

static bool plat__sides_still_touch(const void *context, int32_t distance) {
    const plat__pushing *pushing = (const plat__pushing *)context;
    const plat__box pusher = plat__place_after(pushing, pushing->pusher->body, distance);
    const plat__box crate = plat__place_after(pushing, pushing->crate, distance);
    return plat__side_overlap(pusher, crate, pushing->crate->down) > -pushing->pusher->world->lip;
}

/* A push ends before a slope would lift the crate over its pusher's head. */
static int32_t plat__push_in_reach(const plat__move *move, const plat__body *crate, plat__point way, int32_t distance) {
    const plat__body *pusher = move->body;
    if (!pusher->contacts.grounded || !crate->contacts.grounded || pusher->down != crate->down) return distance;
    const int64_t most_rise = plat__scale(distance, plat__max(move->max_rise, crate->max_rise)) + move->stair;
    if (plat__side_overlap(plat__place(move), plat__bounds(crate), crate->down) > most_rise) return distance;
    const plat__pushing pushing = {move, crate, way};
    return plat__furthest(plat__sides_still_touch, &pushing, distance);
}

/* Whether a body is carried on the side of another. */
PLAT__SMALL bool plat__hangs_on(const plat__group *group, const plat__body *body, const plat__body *carrier) {
    return body->member && group->members[body->member - 1].carrier == carrier->member &&
           (!body->contacts.grounded || body->attached);
}

/* A crate gives way to a push from the side. So does a body that hangs on its pusher or has just walked off it, and any
 * body if a mover is behind the push. */
static bool plat__gives_way(const plat__group *group, const plat__member *pusher, const plat__body *body,
                            plat__point way) {
    if (body->busy || body->stuck || (way.x && pusher->row == PLAT__MAX_ROW)) return false;
    const plat__body *behind = plat__body_of(group, pusher);
    const bool is_crate = body->pushable && body->solid && way.x;
    const bool walked_off =
        body->ledge.owner == behind->object.id && way.x == body->ledge_side && !body->contacts.grounded;
    return is_crate || walked_off || pusher->forced || plat__hangs_on(group, body, behind);
}

/* Has a body that is in a member's way go this much further, if it can be pushed. */
PLAT__APART void plat__push_body(plat__group *group, const plat__member *pusher, const plat__move *move,
                                 const plat__object *met, plat__point way, int32_t distance) {
    plat_world *world = group->world;
    plat__body *body = plat__body_at(world, plat__ref_of(world, met));
    const bool hangs_on = plat__hangs_on(group, body, move->body);
    if (!plat__gives_way(group, pusher, body, way)) return;
    if (way.x && !pusher->forced) distance = plat__push_in_reach(move, body, way, distance);

    plat__member *member = plat__join(group, body);
    const int64_t goal = plat__dot(plat__gone(group, member), way) + distance;
    const bool makes_room = group->is_in_x && way.y; /* which comes before following its carrier down */
    if (makes_room && plat__dot(member->goal, way) < 0) member->goal.y = 0;
    if (!plat__send(group, member, way, plat__at_most(goal, makes_room ? PLAT__MAX_MOVE : group->most))) return;
    const bool turn_is_to_come = world->turn && member->body > world->turn;
    if (turn_is_to_come && !body->shoved && !hangs_on) plat__mark_shoved(body);
    member->pushed = !hangs_on;
    member->forced = pusher->forced;
    if (!body->rides) member->follows = !makes_room;
    member->row = way.x ? pusher->row + 1 : pusher->row;
    member->stair = plat__max(member->stair, move->stair);
    member->max_rise = plat__max(member->max_rise, move->max_rise);
}

/* ---- lifting ----
 * A body that rises lifts its load: all that rests on it, even if that rests on other bodies too. The load rises as
 * one, and so the body rises no further than all of it can. */

static void plat__list_load_on(void *context, const plat__piece *piece) {
    plat__rider_search *search = (plat__rider_search *)context;
    const plat_world *world = search->list.world;
    const plat__body *under = search->carrier;
    plat__body *body = plat__body_found(world, piece);
    const plat__object *ground = plat__ground_of(world, body);
    if (body->in_load || body->busy || plat__is_ball(body) || !ground || !plat__is_body(ground)) return;
    const bool is_on_top =
        body->down == under->down && plat__feet(piece->box, body->down) == plat__feet(plat__bounds(under), -body->down);
    if (!is_on_top || !plat__collide(body, under)) return;
    body->in_load = true;
    plat__add_to_list(&search->list, body, 0);
}

/* The caller passes the list on to plat__lift_load. */
PLAT__APART plat__bodies plat__list_load(plat_world *world, const plat__body *body) {
    plat__rider_search search = {plat__open_list(world), body, {0, 0}};
    for (int32_t next = 0;; next++) {
        const plat__box top = plat__strip_ahead(plat__bounds(search.carrier), plat__up(body), 0);
        plat__search bodies =
            plat__body_search(world, plat__bodies_met_by(search.carrier), plat__list_load_on, &search);
        if (search.list.count) plat__search_area(&bodies, top);
        else plat__search_round(&bodies, body, top);
        if (next == search.list.count) break;
        search.carrier = plat__listed(&search.list, next);
    }
    plat__sort_list(&search.list);
    return search.list;
}

/* A rise that a member may make: `most` at the most, and `needed` if the ground goes on as it is. */
typedef struct plat__lift {
    const plat__member *lifter;
    int32_t needed, most;
} plat__lift;

/* How far one body can rise with the load out of its way. Over a lifter that is forced, any other body is pushed up. */
PLAT__APART int32_t plat__room_above(plat__group *group, const plat__lift *lift, plat__body *body) {
    plat__move move;
    plat__begin_dry_run(&move, group->world, body);
    move.past_load = true;
    move.past_movers = body->awaits_movers;
    const plat__contact roof = plat__sweep(&move, plat__up(body), lift->most);
    if (lift->lifter->forced && roof.gap < lift->needed && roof.owner && plat__is_body(roof.owner))
        plat__push_body(group, lift->lifter, &move, roof.owner, plat__up(body), lift->needed - roof.gap);
    return roof.gap;
}

static int32_t plat__headroom(plat__group *group, const plat__lift *lift, const plat__bodies *load) {
    int32_t room = lift->most;
    for (int32_t i = 0; i < load->count; i++)
        room = plat__min(room, plat__room_above(group, lift, plat__listed(load, i)));
    return room;
}

/* Lifts a load by a distance that there is room for. What stood on the lifter, at `top`, now has no other ground. */
PLAT__APART void plat__lift_load(plat__group *group, const plat__body *lifter, int32_t top, const plat__bodies *load,
                                 int32_t distance) {
    for (int32_t i = 0; i < load->count && distance > 0; i++) plat__join(group, plat__listed(load, i));
    for (int32_t i = 0; i < load->count; i++) {
        plat__body *body = plat__listed(load, i);
        body->in_load = false;
        if (distance <= 0) continue;
        if (plat__feet(plat__bounds(body), body->down) == top && !body->attached)
            plat__let_ride(group, body, lifter->member);
        plat__move move;
        plat__begin_move(&move, group->world, body);
        plat__shift(&move, plat__up(body), distance);
        plat__commit(&move);
    }
    plat__close_list(load);
}

/* plat__go, for a move that may rise. */
static bool plat__go_under_load(plat__group *group, const plat__lift *lift, plat__move *move, plat__point way,
                                plat__contact *stop) {
    plat__body *body = move->body;
    const int32_t top = plat__feet(plat__place(move), -body->down);
    const plat__bodies load = plat__list_load(group->world, body);
    const plat__box bounds = move->bounds;
    const bool has_tried_as_much = way.x && !load.count && !lift->lifter->forced;
    if (has_tried_as_much) return false; /* a second try would take it further into a narrowing gap */
    if (lift->lifter->forced) plat__room_above(group, lift, body);
    if (load.count) {
        const int32_t highest = top - plat__headroom(group, lift, &load) * body->down;
        if (body->down > 0) move->bounds.min.y = plat__max(bounds.min.y, highest);
        else move->bounds.max.y = plat__min(bounds.max.y, highest);
    }
    move->past_load = true;
    const bool arrived = plat__go(move, way, plat__steps_to_goal(group, lift->lifter, way), stop);
    move->past_load = false;
    move->bounds = bounds;
    plat__lift_load(group, body, top, &load, (top - plat__feet(plat__place(move), -body->down)) * body->down);
    if (load.count) plat__forget_near(move);
    return arrived;
}

/* ---- one axis ---- */

/* How far a move in x must rise to go on over the slope or stair that has stopped it, or 0 if it is neither. */
static int32_t plat__rise_needed(const plat__move *move, plat__point way, const plat__contact *stop, int32_t distance) {
    if (!stop->owner || way.y || (move->pushes && plat__is_body(stop->owner))) return 0;
    const plat__point run = plat__run_of(stop->edge);
    if (plat__deflects(move, way, stop))
        return (int32_t)plat__at_most(plat__divide_up(distance * plat__abs(run.y), plat__abs(run.x)) + 1,
                                      PLAT__MAX_MOVE);
    const int8_t down = move->body->down;
    const int64_t top = plat__feet(plat__box_round(stop->edge), -down);
    const int64_t height = (plat__feet(plat__place(move), down) - top) * down;
    return height <= move->stair ? (int32_t)plat__at_least(height, 1) : 0;
}

/* Takes a member toward its goal one way, and pushes the body that stops it. Finding a load takes time, so it first
 * tries to go on the level. A forced rise lifts no load, but pushes. */
static void plat__go_to_goal(plat__group *group, plat__member *member, plat__move *move, plat__point way,
                             plat__contact *stop) {
    const int32_t distance = plat__steps_to_goal(group, member, way);
    if (!distance) return;
    plat__lift lift = {member, distance, distance};
    if (!group->leader_has_gone) {
        const bool lifts = way.y == -move->body->down && !member->forced;
        move->hindrance = NULL;
        if (lifts ? plat__go_under_load(group, &lift, move, way, stop) : plat__go(move, way, distance, stop)) return;
    }
    group->leader_has_gone = false;

    const int32_t rest = plat__steps_to_goal(group, member, way);
    lift.needed = plat__rise_needed(move, way, stop, rest);
    lift.most = (int32_t)plat__clamp(plat__scale(rest, move->max_rise) + move->stair, lift.needed, PLAT__MAX_MOVE);
    if (lift.needed && plat__go_under_load(group, &lift, move, way, stop)) return;

    const plat__object *body = stop->owner && plat__is_body(stop->owner) ? stop->owner : move->hindrance;
    if (!body || (way.y && body != stop->owner)) return;
    group->met_body = true;
    if (group->pushes) plat__push_body(group, member, move, body, way, plat__steps_to_goal(group, member, way));
}

/* A member is to go as far as its carrier has. But one that stands rises only as a load, or when it is pushed. */
static void plat__keep_up_with_carrier(plat__group *group, plat__member *member) {
    const plat__body *body = plat__body_of(group, member);
    const plat__point gone = plat__gone(group, &group->members[member->carrier - 1]);
    plat__send_by(group, member, plat__xy(gone.x, 0));
    if (!body->contacts.grounded || body->attached || gone.y * body->down > 0)
        plat__send_by(group, member, plat__xy(0, gone.y));
}

/* The other members may have moved since the leader last looked round it. All else is as it was. */
PLAT__APART void plat__replace_near_members(const plat__group *group, plat__move *move) {
    if (move->near_count > PLAT__NEAR_PIECES || !PLAT__SHORTCUTS) plat__forget_near(move);
    if (!plat__holds(move->near_area, plat__place(move))) {
        plat__forget_near(move);
        return;
    }
    const int count = move->near_count;
    move->near_count = 0;
    plat__forget_floor(move);
    for (int i = 0; i < count; i++) {
        const plat__piece piece = move->near_pieces[i];
        if (!plat__is_body(piece.owner) || !((const plat__body *)piece.owner)->member) plat__keep_near(move, &piece);
    }
    for (int32_t i = 1; i < group->count; i++) {
        const plat__piece piece = plat__piece_of(group->world, plat__node_at(group->world, group->members[i].body));
        if (plat__touches(piece.box, move->near_area)) plat__keep_near(move, &piece);
    }
}

PLAT__SMALL void plat__find_members_again(const plat__group *group, plat__move *move) {
    if (group->count > 1) plat__replace_near_members(group, move);
}

/* One try by one member: x, then y. */
PLAT__APART void plat__try_member(plat__group *group, plat__member *member) {
    plat__body *body = plat__body_of(group, member);
    if (member->carrier) plat__keep_up_with_carrier(group, member);
    const plat__point across = {plat__sign(member->goal.x), 0};
    const plat__point upright = {0, plat__sign(member->goal.y)};
    const plat__point before = plat__corner_of(body);
    if ((across.x && plat__steps_to_goal(group, member, across)) ||
        (upright.y && plat__steps_to_goal(group, member, upright))) {
        plat__move own;
        plat__contact own_stop;
        plat__move *move = body->busy ? group->leader : &own;
        plat__contact *stop = body->busy ? group->stop : &own_stop;
        if (!body->busy) plat__begin_member_move(move, group, member);
        else plat__find_members_again(group, move);
        move->pushes = group->pushes;
        if (across.x) plat__go_to_goal(group, member, move, across, stop);
        if (upright.y) plat__go_to_goal(group, member, move, upright, stop);
        move->pushes = false;
    }
    const bool has_moved = !plat__same(plat__corner_of(body), before);
    if (has_moved) group->changes++;
    member->tried_at = group->changes;
}

/* It tries if anything has changed since it last did. Balls are left to the end. */
PLAT__SMALL void plat__offer_try(plat__group *group, plat__member *member) {
    if (member->tried_at != group->changes && !plat__is_ball(plat__body_of(group, member)))
        plat__try_member(group, member);
}

/* A pass from the first member to the last finds a row and moves a stack, and a pass back moves the row. Each pair of
 * passes settles a member at least, except in a narrowing gap, where they could creep for long. */
static void plat__try_all_members(plat__group *group) {
    group->changes++;
    for (int32_t pairs = 0; pairs <= group->count + PLAT__MAX_CRAMPED; pairs++) {
        const uint32_t changes = group->changes;
        for (int32_t i = 0; i < group->count; i++) plat__offer_try(group, &group->members[i]);
        for (int32_t i = group->count - 2; i >= 0; i--) plat__offer_try(group, &group->members[i]);
        if (group->changes == changes || group->count == 1) return;
    }
}

/* A member that its carrier has left behind is carried no further. */
static void plat__take_axis(plat__group *group, bool is_in_x) {
    group->is_in_x = is_in_x;
    group->most = 0;
    for (plat__member *member = group->members; member < group->members + group->count; member++) {
        const plat__body *body = plat__body_of(group, member);
        member->from = plat__corner_of(body);
        member->goal = plat__xy(0, 0);
        member->row = 0;
        member->forced = false;
        if (!member->carrier || plat__is_ball(body) || body->attached) continue;
        const plat__box carrier = plat__bounds(plat__body_of(group, &group->members[member->carrier - 1]));
        const int32_t reach = body->contacts.grounded ? 0 : plat__grip_reach(group->world);
        if (!plat__touches(plat__grown(carrier, reach), plat__bounds(body))) member->carrier = 0;
    }
}

/* A body that could not be pushed may still be low enough to be a stair. */
PLAT__APART void plat__move_group(plat__group *group) {
    group->pushes = true;
    group->met_body = false;
    plat__try_all_members(group);
    group->pushes = false;
    if (group->met_body && group->is_in_x) plat__try_all_members(group);
}

/* The body for which a group was opened joins it. */
static plat__member *plat__lead_group(plat__group *group, plat__body *body) {
    body->busy = true;
    plat__member *leader = plat__join(group, body);
    leader->origin = group->start;
    return leader;
}

/* A slope or a stair can take a short move further than warnings reach. */
PLAT__SMALL bool plat__has_strayed(const plat__group *group) {
    return !plat__is_short_move(group->world, plat__sub(plat__corner_of(group->leader->body), group->start));
}

/* For a leader that has gone too far to be sure that it is alone. */
static void plat__join_late(plat__group *group) {
    plat__lose_bearings(group->leader->body);
    plat__lead_group(group, group->leader->body);
}

/* A group has no members while its leader knows that no body is near. */
static bool plat__go_with_others(plat__move *move, plat__point way, int32_t distance, plat__contact *stop) {
    plat__group *group = move->group;
    const plat__point from = plat__corner_of(move->body);
    if (!group->count && plat__has_strayed(group)) plat__join_late(group);
    if (!group->count) {
        move->hindrance = NULL;
        move->pushes = true;
        const bool arrived = plat__go(move, way, distance, stop);
        move->pushes = false;
        if (arrived || !(move->hindrance || plat__has_strayed(group))) return arrived;
        plat__join_late(group);
        group->leader_has_gone = true;
    }
    plat__member *leader = &group->members[0];
    plat__take_axis(group, way.x != 0);
    leader->from = from;
    plat__send(group, leader, way, distance);
    leader->forced = move->forced;
    group->most = distance;
    group->stop = stop;
    plat__move_group(group);
    plat__find_members_again(group, move);
    return !plat__steps_to_goal(group, leader, way);
}

/* ---- the end of a group's move ---- */

PLAT__SMALL plat__point plat__whole_move(const plat__group *group, const plat__member *member) {
    return plat__sub(plat__corner_of(plat__body_of(group, member)), member->origin);
}

#if PLAT__WITH_BALLS

static void plat__list_ball(void *context, const plat__piece *piece) {
    if (plat__is_ball_object(piece->owner)) plat__list_any_body(context, piece);
}

/* The caller closes the list. */
static plat__bodies plat__list_balls_in(plat_world *world, plat__box area) {
    plat__bodies balls = plat__open_list(world);
    plat__search_bodies(world, PLAT__IN_OTHER_BODIES, area, plat__list_ball, &balls);
    plat__sort_list(&balls);
    return balls;
}

/* A ball stops no box, so it is carried once they have all moved, as if they were not there. */
static void plat__carry_ball(plat__group *group, plat__member *member) {
    if (member->carrier) member->ride = plat__whole_move(group, &group->members[member->carrier - 1]);
    plat__move move;
    plat__begin_member_move(&move, group, member);
    move.past_group = true;
    plat__move_ball_by(&move, member->ride);
}

/* To a ball, a solid box that has just moved is a mover. */
static void plat__kick_ball(plat__group *group, plat__body *ball, const plat__body *box, plat__point moved) {
    plat_world *world = group->world;
    if (ball->member) moved = plat__sub(moved, group->members[ball->member - 1].ride);
    if (plat__is_zero(moved) || plat__span(moved) > PLAT__MAX_MOVE || ball->stuck) return;
    const plat__push push = plat__push_on_ball(world, ball, &box->object, plat__opposite(moved), false);
    if (!push.contact.owner) return;
    plat__displace(world, ball, push.by, true);
    if (!ball->manual) plat__rebound_from_push(world, ball, &push, plat__to_fines(moved));
    if (!ball->awaits_movers) plat__probe_in_place(world, ball);
}

static void plat__meet_balls(plat__group *group) {
    if (!group->world->state.balls) return;
    plat__member *end = group->members + group->count;
    for (plat__member *member = group->members; member < end; member++) {
        if (plat__is_ball(plat__body_of(group, member))) plat__carry_ball(group, member);
    }
    for (const plat__member *member = group->members; member < end; member++) {
        const plat__body *box = plat__body_of(group, member);
        if (!plat__is_solid_box(box)) continue;
        const plat__point moved = plat__whole_move(group, member);
        const plat__bodies balls =
            plat__list_balls_in(group->world, plat__swept(plat__bounds(box), plat__opposite(moved)));
        for (int32_t i = 0; i < balls.count; i++) plat__kick_ball(group, plat__listed(&balls, i), box, moved);
        plat__close_list(&balls);
    }
}

/* A solid box has grown taller by this much. The balls that were on its head are lifted, and not kicked. */
static void plat__lift_balls(plat_world *world, const plat__body *box, int32_t growth) {
    const plat__bodies balls = plat__list_balls_in(world, plat__bounds(box));
    for (int32_t i = 0; i < balls.count; i++) {
        plat__body *ball = plat__listed(&balls, i);
        if (ball->stuck || !plat__collide(ball, box)) continue;
        const plat__push push =
            plat__push_on_ball(world, ball, &box->object, plat__times(plat__down(box), growth), false);
        plat__displace(world, ball, push.by, true);
        plat__probe_in_place(world, ball);
    }
    plat__close_list(&balls);
}

#else
#define plat__meet_balls(group) plat__left_out()
#define plat__lift_balls(world, box, growth) plat__left_out()
#endif

PLAT__SMALL int64_t plat__area_of(plat__box box) { return (int64_t)plat__size(box).x * plat__size(box).y; }

/* Members that lie close together have the same neighbours, so one search stirs those of a whole cluster of them. */
static void plat__stir_round_group(const plat__group *group) {
    plat_world *world = group->world;
    plat__box cluster = plat__nowhere;
    int64_t apart = 0; /* the area that their own searches would cover */
    for (const plat__member *member = group->members; member < group->members + group->count; member++) {
        plat__body *body = plat__body_of(group, member);
        const plat__point back = plat__opposite(plat__whole_move(group, member));
        const bool is_own_short_move = plat__ref_of(world, body) == world->turn && plat__is_short_move(world, back);
        if (!is_own_short_move) plat__note_ride(world, body);
        if (plat__is_zero(back) || !(plat__traffic_round(body) & PLAT__IN_BODIES)) continue;
        const plat__box path = plat__swept(plat__bounds(body), back);
        if (group->count == 1) {
            plat__stir_neighbours(world, body, path);
            return;
        }
        const int64_t own = plat__area_of(plat__grown(path, world->tile));
        if (apart && plat__area_of(plat__hull(cluster, path)) > apart + own) {
            plat__stir_round(world, cluster);
            cluster = plat__nowhere;
            apart = 0;
        }
        cluster = plat__hull(cluster, path);
        apart = plat__at_most(apart + own, PLAT__HUGE / 2);
    }
    if (apart) plat__stir_round(world, cluster);
}

/* The leader, and those that the movers are still to push, find their contacts later. So do the members' neighbours,
 * in a tick; between ticks they are told now. */
PLAT__APART void plat__close_group(plat__group *group) {
    plat_world *world = group->world;
    plat__stir_round_group(group);
    plat__meet_balls(group);
    for (int32_t i = 0; i < group->count; i++) plat__body_of(group, &group->members[i])->rides = false;
    for (const plat__member *member = group->members; member < group->members + group->count; member++) {
        plat__body *body = plat__body_of(group, member);
        const plat__point moved = plat__whole_move(group, member);
        if (body->awaits_movers && member->carrier) body->carrier = group->members[member->carrier - 1].body;
        if (!body->busy && !body->awaits_movers) {
            const bool only_rode = body->shoved && !member->pushed; /* which does not count against its own move */
            if (only_rode) body->start = plat__add(body->start, moved);
            plat__probe_in_place(world, body);
        }
        body->busy = false;
        body->member = 0;
        if (!world->ticking) plat__tell_of_move(world, body, member->origin);
    }
}

/* ==== [solid bodies] =================================================================================================
 * What the rest asks of groups, and the contacts between bodies. */

typedef struct plat__crowding {
    const plat_world *world;
    const plat__body *body;
    const plat__object *carrier;
    plat__box area;
    bool found;
} plat__crowding;

static void plat__note_neighbour(void *context, const plat__piece *piece) {
    plat__crowding *crowding = (plat__crowding *)context;
    const plat__body *body = crowding->body;
    const plat__body *other = (const plat__body *)piece->owner;
    if (other != body && plat__collide(body, other)) crowding->found = true;
}

static void plat__note_neighbour_felt(void *context, const plat__piece *piece) {
    const plat__crowding *crowding = (const plat__crowding *)context;
    const bool only_passes = !crowding->body->solid && crowding->body->cache.contacts_are_local &&
                             plat__is_unaware_of(crowding->world, (const plat__body *)piece->owner, crowding->area);
    if (!only_passes && piece->owner != crowding->carrier) plat__note_neighbour(context, piece);
}

/* Whether another body within a margin of an area could block, push or carry this one, or be moved by it. `carrier`
 * does not count, and may be NULL. */
PLAT__APART bool plat__is_crowded(const plat_world *world, const plat__body *body, plat__box area, int32_t margin,
                                  const plat__object *carrier) {
    plat__crowding crowding = {world, body, carrier, area, false};
    plat__search search = plat__body_search(world, plat__bodies_met_by(body), plat__note_neighbour_felt, &crowding);
    plat__search_round(&search, body, plat__grown(area, margin));
    return crowding.found;
}

/* For what one body sets going, mostly toward this x. */
static void plat__open_group_for(plat__group *group, plat_world *world, const plat__body *body, int32_t dx) {
    plat__open_group(group, world);
    group->ahead = plat__sign(dx);
    group->start = plat__corner_of(body);
}

/* plat__travel, with all that the body pushes and carries. */
PLAT__APART void plat__travel_with_others(plat__move *move, plat__point delta) {
    PLAT__RELY(move->live && !move->body->member);
    plat_world *world = move->live;
    plat__body *body = move->body;
    plat__group group;
    plat__open_group_for(&group, world, body, delta.x);
    group.leader = move;
    const bool has_heard_all = plat__ref_of(world, body) == world->turn || body->awaits_movers;
    const bool is_alone =
        has_heard_all && !(plat__traffic_round(body) & PLAT__IN_BODIES) && plat__is_short_move(world, delta);
    if (!is_alone) plat__lead_group(&group, body);
    move->group = &group;
    plat__travel(move, delta);
    move->group = NULL;
    if (!group.count && plat__has_strayed(&group)) plat__join_late(&group);
    if (group.count) plat__close_group(&group);
}

/* Gives each listed body its ride, all in x and then all in y, so that they keep their places among each other. */
PLAT__APART void plat__carry_together(const plat__bodies *list, plat__ride_finder *ride_of) {
    plat__group group;
    plat__open_group(&group, list->world);
    for (int32_t i = 0; i < list->count; i++) {
        plat__body *body = plat__listed(list, i);
        const plat__point ride = ride_of(list->world, body);
        if (plat__is_zero(ride)) continue;
        group.ahead = plat__sign(ride.x);
        plat__member *member = plat__join(&group, body);
        member->ride = ride;
        body->rides = true;
        member->follows = body->awaits_belt; /* a mover's ground goes along with it */
    }
    for (int axis = 0; axis < 2; axis++) {
        plat__take_axis(&group, axis == 0);
        for (plat__member *member = group.members; member < group.members + group.count; member++) {
            const plat__point ride = group.is_in_x ? plat__xy(member->ride.x, 0) : plat__xy(0, member->ride.y);
            plat__send_by(&group, member, ride);
            group.most = plat__max(group.most, plat__span(ride));
        }
        plat__move_group(&group);
    }
    plat__close_group(&group);
}

/* Makes a body taller, to this box, by lifting what is on its head. Returns whether there was room. */
PLAT__APART bool plat__grow_under_load(plat_world *world, plat__body *body, plat__box box) {
    const int32_t top = plat__feet(plat__bounds(body), -body->down);
    const int32_t growth = plat__size(box).y - plat__size(plat__bounds(body)).y;
    plat__group group;
    plat__open_group_for(&group, world, body, 0);
    const plat__lift lift = {plat__lead_group(&group, body), growth, growth};
    const plat__bodies load = plat__list_load(world, body);
    bool has_room = plat__fits(world, body, box);
    if (load.count)
        has_room = plat__room_above(&group, &lift, body) == growth && plat__headroom(&group, &lift, &load) == growth;
    plat__lift_load(&group, body, top, &load, has_room ? growth : 0);
    if (has_room) plat__resize(world, body, box);
    plat__close_group(&group);
    if (has_room) plat__lift_balls(world, body, growth);
    return has_room;
}

/* Of all that a push this way would set going: the crates in a row, and what they carry. Nothing moves. */
PLAT__APART int64_t plat__mass_ahead(plat_world *world, plat__body *body, plat__point way) {
    plat__group group;
    plat__open_group_for(&group, world, body, way.x);
    plat__lead_group(&group, body);
    const int32_t own = group.count;
    for (int32_t i = 0; i < group.count; i = plat__max(i + 1, own)) {
        plat__move move;
        plat__begin_dry_run(&move, world, plat__body_of(&group, &group.members[i]));
        move.past_group = true;
        while (!plat__is_ball(move.body)) {
            const plat__object *met = plat__sweep(&move, way, 0).owner;
            plat__body *crate = plat__body_at(world, plat__ref_of(world, met));
            if (!met || !plat__is_body(met) || !crate->solid || !crate->pushable) break;
            plat__join(&group, crate);
        }
    }
    int64_t mass = 0;
    for (int32_t i = 0; i < group.count; i++) {
        plat__body *member = plat__body_of(&group, &group.members[i]);
        if (i >= own) mass = plat__at_most(mass + member->mass, PLAT__HUGE / 2);
        member->member = 0;
        member->rides = false;
    }
    body->busy = false;
    return mass;
}

/* ---- belts ---- */

/* Whether a conveyor carries it or the stack that it is on, or it may yet land on one. */
static bool plat__may_go_with_belt(const plat_world *world, const plat__body *body) {
    const plat__object *under = &body->object;
    for (; under && plat__is_body(under); under = plat__next_below(world, under)) {
        const plat__body *carrier = (const plat__body *)under;
        const bool may_land = !carrier->contacts.grounded && !carrier->manual;
        if (may_land || plat__conveyed(carrier)) return true;
    }
    return false;
}

static void plat__note_neighbour_on_belt(void *context, const plat__piece *piece) {
    const plat__crowding *crowding = (const plat__crowding *)context;
    if (!crowding->found && plat__may_go_with_belt(crowding->world, (const plat__body *)piece->owner))
        plat__note_neighbour(context, piece);
}

/* Whether a body on a conveyor is near another that goes with one, so that they could block each other. */
PLAT__APART bool plat__shares_belt(const plat_world *world, const plat__body *body) {
    const int32_t margin = world->tile + plat__to_steps(plat__abs(plat__conveyed(body)));
    const plat__box area = plat__grown(plat__bounds(body), margin);
    plat__crowding crowding = {world, body, NULL, area, false};
    plat__search_bodies(world, plat__bodies_met_by(body), area, plat__note_neighbour_on_belt, &crowding);
    return crowding.found;
}

/* One that touches the body ahead of it rounds its ride as that does, or a step would open and close between them. */
static void plat__fall_into_step(const plat_world *world, plat__body *body) {
    plat__move move;
    plat__begin_dry_run(&move, world, body);
    const plat__object *ahead = plat__sweep(&move, plat__xy(plat__sign(plat__conveyed(body)), 0), 0).owner;
    const bool goes_alike =
        ahead && plat__is_body(ahead) && plat__conveyed((const plat__body *)ahead) == plat__conveyed(body);
    if (goes_alike) body->object.remainder.x = ahead->remainder.x;
}

static plat__point plat__ride_on_belt(plat_world *world, plat__body *body) {
    return plat__xy(plat__whole_step(&body->object.remainder.x, plat__belt_travel(world, body)), 0);
}

/* A character that is carried off the end leaves the belt as if it had walked off. */
static void plat__leave_belt(const plat_world *world, plat__body *body) {
    const plat__rules *rules = plat__rules_of(world, body);
    const int64_t speed = plat__from_belt_units(body->ground_conveyor);
    plat__carry carry = {{plat__scale(speed, rules->inherit), 0}, {0, 0}, 0, false};
    plat__read_contacts(world, rules, body);
    plat__leave_carrier(body, &carry);
}

/* A body that was stopped on its way against the belt goes on, now that the belt has taken it back. If it cannot, then
 * what stopped it has come along, and so it has no speed on the belt. */
static void plat__make_up_for_belt(plat_world *world, plat__body *body) {
    const int32_t from = plat__corner_of(body).x;
    const int32_t distance =
        (int32_t)plat__at_most(body->held_back, plat__to_steps(plat__abs(plat__conveyed(body))) + 1);
    const int32_t sign = -plat__sign(plat__conveyed(body));
    body->held_back = 0;
    if (!distance) return;
    plat__move move;
    plat__begin_move(&move, world, body);
    const plat__point normal = body->contacts.normal;
    plat__walk(&move, plat__xy((int64_t)sign * distance, 0));
    plat__stir_if_tipped(world, body, normal);
    const bool leans_on_cargo = plat__corner_of(body).x == from && body->object.velocity.x * sign > 0;
    if (leans_on_cargo && !plat__is_dashing(body)) body->object.velocity.x = 0;
}

PLAT__APART void plat__run_belts(plat_world *world) {
    plat__bodies list = plat__open_list(world);
    plat__box mark = {{0, 0}, {0, 0}};
    PLAT__FOR_BODIES (world) {
        if (!plat__conveyed(body)) body->awaits_belt = false;
        if (!body->awaits_belt) body->held_back = 0;
        if (!body->awaits_belt) continue;
        plat__mark_pending(world, body);
        if (!list.count) mark = plat__bounds(body);
        plat__add_to_list(&list, body, plat__front_first(body, plat__xy(plat__sign(plat__conveyed(body)), 0), mark));
    }
    plat__sort_list(&list);
    for (int32_t i = 0; i < list.count; i++) plat__fall_into_step(world, plat__listed(&list, i));
    plat__carry_together(&list, plat__ride_on_belt);
    for (int32_t i = list.count - 1; i >= 0; i--) {
        plat__body *body = plat__listed(&list, i);
        plat__make_up_for_belt(world, body);
        body->awaits_belt = false;
        if (body->rules && !body->manual && !body->contacts.grounded) plat__leave_belt(world, body);
    }
    plat__close_list(&list);
    world->belts_wait = false;
}

/* ---- after all turns ---- */

PLAT__SMALL bool plat__is_between_walls(const plat__contacts *contacts) {
    return contacts->walled[PLAT__LEFT] && contacts->walled[PLAT__RIGHT];
}

/* Whether all that it touches is known to be still. Between two walls, only one of them is on record. */
static bool plat__touches_only_still(const plat_world *world, const plat__contacts *contacts) {
    if (plat__is_between_walls(contacts)) return false;
    return plat__is_still(world, contacts->ground.owner) && plat__is_still(world, contacts->wall.owner) &&
           plat__is_still(world, contacts->roof.owner);
}

/* A ball never stops a box, so one may have run over it. */
static void plat__probe_ball_again(plat_world *world, plat__body *body) {
    plat__move move;
    plat__begin_move(&move, world, body);
    plat__stir(body);
    const bool is_inside_box = plat__probe_ball(&move) && move.crusher.owner;
    if (!is_inside_box || body->crushed) return;
    body->crushed = true;
    plat__emit_contact(world, PLAT_EVENT_CRUSH, body, move.crusher, plat__xy(0, 0), 0);
}

PLAT__APART void plat__probe_again(plat_world *world, plat__body *body) {
    const bool is_alone = plat__touches_only_still(world, &body->contacts) &&
                          !plat__is_traffic_near(world, body, plat__bounds(body), NULL);
    if (is_alone || body->stuck) return;
    if (plat__is_ball(body)) plat__probe_ball_again(world, body);
    else plat__probe_box_in_place(world, body);
}

/* A body that moved early in the tick found the other bodies where they were before their turns. */
PLAT__APART void plat__probe_bodies_again(plat_world *world) {
    uint32_t next = 0;
    for (plat__body *body; (body = plat__next_pending(world, &next)) != NULL;) {
        if (!body->cache.probed && (plat__traffic_round(body) || plat__is_between_walls(&body->contacts)))
            plat__probe_again(world, body);
        if (body->told_grounded != body->contacts.grounded) plat__report_footing(world, body);
    }
}

typedef struct plat__meeting {
    const plat_world *world;
    plat__body *looker;
} plat__meeting;

static void plat__warn_body_found(void *context, const plat__piece *piece) {
    const plat__meeting *meeting = (const plat__meeting *)context;
    plat__warn_by_name(meeting->world, plat__body_found(meeting->world, piece), &meeting->looker->object.node);
}

static void plat__warn_looker(void *context, const plat__piece *piece) {
    const plat__meeting *meeting = (const plat__meeting *)context;
    plat__warn_by_name(meeting->world, meeting->looker, &piece->owner->node);
}

/* Either the solid boxes look for the other bodies, or those for them, whichever are fewer. */
PLAT__APART void plat__warn_of_solid_boxes(plat_world *world) {
    const bool boxes_look = world->state.solid_boxes <= world->state.grids[PLAT__OTHER_BODIES].count;
    const plat__family lookers = boxes_look ? PLAT__SOLID_BOXES : PLAT__OTHER_BODIES;
    plat__meeting meeting = {world, NULL};
    const plat__search search = boxes_look
                                    ? plat__body_search(world, PLAT__IN_OTHER_BODIES, plat__warn_body_found, &meeting)
                                    : plat__body_search(world, PLAT__IN_SOLID_BOXES, plat__warn_looker, &meeting);
    int32_t left = world->state.grids[lookers].count;
    for (plat__body *body = (plat__body *)plat__record(world, PLAT__BODIES, 0); left; body++) {
        if (body->object.node.family != lookers || !plat__is_alive(&body->object)) continue;
        const plat__box area = plat__grown(plat__bounds(body), world->tile);
        meeting.looker = body;
        plat__search_families(&search, &area);
        left--;
    }
}

#if PLAT__WITH_BALLS

/* ==== [heaps] ========================================================================================================
 * Solid balls against each other. After their own moves, those that overlap are parted, two at a time. A deep heap's
 * weight would take hundreds of such passes to reach the floor. So the pairs go from the bottom up, and a ball that is
 * stacked on others gives way less to the one that leans on it, and soaks up its bounce. Everywhere else the masses are
 * the true ones, and momentum is conserved. It needs both [balls] and [solid bodies]. */

enum {
    PLAT__SUBSTEPS = 256,    /* in a step. A speed in these times a ratio fits 64 bits, which a fine one does not. */
    PLAT__BALL_PASSES = 2,   /* over all the pairs, in a tick */
    PLAT__REST_TICKS = 3,    /* a speed that gravity gives in this many ticks is too slow to bounce */
    PLAT__MAX_SQUIRT = 4,    /* times as fast as it is squeezed, that a ball slips out along the level */
    PLAT__PAIRS_PER_BALL = 4 /* that the pool has room for */
};
PLAT__STATIC_ASSERT(a_substep_is_as_many_fine_steps, PLAT__FINE / PLAT__SUBSTEPS == PLAT__SUBSTEPS);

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

PLAT__STATIC_ASSERT(the_heap_fits_its_pool,
                    sizeof(plat__ball) + PLAT__PAIRS_PER_BALL * sizeof(plat__pair) <= PLAT__CROWD_BYTES_PER_BODY);

typedef struct plat__heap {
    plat__bodies bodies; /* from the bottom up */
    plat__ball *balls;   /* in the same order */
    plat__pair *pairs;
    int32_t pair_count;
} plat__heap;

PLAT__SMALL plat__body *plat__body_of_ball(const plat__heap *heap, const plat__ball *ball) {
    return plat__listed(&heap->bodies, (int32_t)(ball - heap->balls));
}

/* ---- parting two balls ---- */

PLAT__SMALL int64_t plat__ball_speed(const plat__ball *ball, plat__point unit) {
    return (ball->velocity.x * unit.x + ball->velocity.y * unit.y) / PLAT__ONE;
}

/* The part of a unit push that a ball can follow. The ground or a wall takes the rest, unless it is leaving them. */
static plat__point plat__give(const plat__heap *heap, const plat__ball *ball, plat__point push) {
    const plat__body *body = plat__body_of_ball(heap, ball);
    if (body->manual) return plat__xy(0, 0);
    const plat__point ground = body->contacts.normal;
    const int64_t off_ground = plat__dot(push, ground) / PLAT__ONE;
    const bool ground_takes = off_ground < 0 && plat__ball_speed(ball, ground) < PLAT__SUBSTEPS;
    if (ground_takes) push = plat__sub(push, plat__scaled(ground, off_ground));

    const bool leaves_wall = ball->velocity.x * plat__sign(push.x) <= -PLAT__SUBSTEPS;
    const bool wall_takes = push.x && body->contacts.walled[plat__side_index(push.x)] && !leaves_wall;
    if (!wall_takes) return push;
    return plat__xy(0, ground_takes ? 0 : push.y);
}

/* Turns the two ways that balls can give into how far each goes, for them to part by one. `share` is the second's. A
 * way w is a projection of the normal, so going k w parts them by k |w|^2; the two k are in the ratio of the shares. */
static void plat__share_out(plat__point ways[2], int64_t share) {
    const int64_t shares[2] = {PLAT__ONE - share + 1, share + 1}; /* above 0: the lighter may be unable to move */
    const int64_t most = PLAT__MAX_SQUIRT * PLAT__ONE;
    int64_t parting = 1;
    for (int i = 0; i < 2; i++) parting += plat__dot(ways[i], ways[i]) / PLAT__ONE * shares[i];
    for (int i = 0; i < 2; i++) {
        ways[i].x = (int32_t)plat__clamp(plat__ratio(ways[i].x * shares[i], parting), -most, most);
        ways[i].y = (int32_t)plat__clamp(plat__ratio(ways[i].y * shares[i], parting), -most, most);
    }
}

/* Moves a ball, and adds to its speed, along a way. The caps keep a crush of thousands from overflowing. */
PLAT__HOT void plat__jostle(plat__ball *ball, plat__point way, int64_t distance, int64_t speed) {
    const int64_t furthest = PLAT__MAX_MOVE / 2;
    const int64_t fastest = PLAT__MAX_SPEED / PLAT__SUBSTEPS;
    speed = plat__at_most(speed, 8 * fastest);
    ball->pushed.x = (int32_t)plat__clamp(ball->pushed.x + way.x * distance / PLAT__ONE, -furthest, furthest);
    ball->pushed.y = (int32_t)plat__clamp(ball->pushed.y + way.y * distance / PLAT__ONE, -furthest, furthest);
    ball->velocity.x = plat__clamp(ball->velocity.x + way.x * speed / PLAT__ONE, -fastest, fastest);
    ball->velocity.y = plat__clamp(ball->velocity.y + way.y * speed / PLAT__ONE, -fastest, fastest);
}

/* Two balls overlap by `depth`, along a normal that points to the upper one. It bounces, rests or leans on the lower.
 * The flags are joined by & and |, because a heap makes branches on them too hard to predict. */
static void plat__part_balls(const plat__heap *heap, plat__ball *lower, plat__ball *upper, plat__point normal,
                             int64_t depth) {
    const int64_t rise = plat__ball_speed(lower, normal);
    const int64_t closing = rise - plat__ball_speed(upper, normal);
    const int64_t rebound = plat__scale(closing, plat__max(lower->bounce, upper->bounce));
    const int64_t slow = (int64_t)upper->weight * -normal.y / PLAT__ONE * PLAT__REST_TICKS;
    const bool on_top = lower->held & (slow > 0);
    const bool gentle = (plat__abs(closing) <= slow) & !upper->stacked;
    const bool leans = on_top & (rise <= slow) & (lower->stacked | gentle);
    const bool rests = leans | (on_top & (rebound <= slow));
    upper->held |= on_top;
    upper->stacked |= on_top;
    upper->heaped |= leans;
    lower->heaped |= leans;

    const int64_t change = plat__at_least(rests ? closing : closing + rebound, 0);
    int64_t share = PLAT__ONE / 2; /* the upper one's */
    if (lower->mass != upper->mass) share = plat__ratio(lower->mass, lower->mass + upper->mass);
    if (leans) {
        share += (PLAT__ONE - share) * plat__abs(normal.y) / PLAT__ONE;
        depth -= depth / 4; /* a heap that is pushed all the way apart trembles */
    }
    if (on_top & !lower->stacked) /* to lift a ball that is bouncing clear anyway would make up energy */
        depth -= plat__clamp((change - closing) / PLAT__SUBSTEPS, 0, depth);

    const plat__point upper_way = plat__xy(normal.x * share / PLAT__ONE, normal.y * share / PLAT__ONE);
    plat__point ways[2] = {plat__sub(upper_way, normal), upper_way};
    if (lower->braced || upper->braced) {
        ways[0] = plat__give(heap, lower, plat__opposite(normal));
        ways[1] = plat__give(heap, upper, normal);
        plat__share_out(ways, share);
    }
    plat__jostle(lower, ways[0], depth, change);
    plat__jostle(upper, ways[1], depth, change);
}

PLAT__APART void plat__note_heap_hit(const plat__heap *heap, const plat__ball *lower, const plat__ball *upper,
                                     plat__point normal) {
    const plat__object *other = &plat__body_of_ball(heap, lower)->object;
    const plat__contact contact = {other, &other->surface, {{0, 0}, {0, 0}}, 0, 0};
    const int64_t closing = (plat__ball_speed(lower, normal) - plat__ball_speed(upper, normal)) * PLAT__SUBSTEPS;
    if (closing > 0)
        plat__note_ball_hit(heap->bodies.world, plat__body_of_ball(heap, upper), &contact, normal, closing);
}

/* The distance is in substeps, because a normal that was too long would make up energy. */
static void plat__part_pair(const plat__heap *heap, plat__pair pair) {
    plat__ball *lower = &heap->balls[pair.lower];
    plat__ball *upper = &heap->balls[pair.upper];
    plat__point gap = plat__add(plat__sub(upper->start, lower->start), plat__sub(upper->pushed, lower->pushed));
    const int64_t reach = lower->radius + upper->radius;
    if (plat__dot(gap, gap) >= reach * reach) return;
    gap = plat__is_zero(gap) ? plat__xy(0, -1) : plat__times(gap, PLAT__SUBSTEPS); /* with one centre, straight up */
    const int64_t distance = plat__root_below((uint64_t)plat__dot(gap, gap), (uint64_t)reach * PLAT__SUBSTEPS);
    const plat__point normal = plat__xy(gap.x * PLAT__ONE / distance, gap.y * PLAT__ONE / distance);
    if (heap->bodies.world->state.hitters) plat__note_heap_hit(heap, lower, upper, normal);
    plat__part_balls(heap, lower, upper, normal, reach - distance / PLAT__SUBSTEPS);
}

/* Empties the list of pairs. */
PLAT__APART void plat__part_pairs(plat__heap *heap) {
    for (int pass = 0; pass < PLAT__BALL_PASSES; pass++) {
        for (int32_t i = 0; i < heap->pair_count; i++) plat__part_pair(heap, heap->pairs[i]);
    }
    heap->pair_count = 0;
}

/* ---- finding the pairs ---- */

PLAT__SMALL bool plat__is_in_heap(const plat__body *body) { return plat__is_ball(body) && body->solid && !body->stuck; }

/* Lists the solid balls from the bottom up. The bottom is where most of them fall to. */
static void plat__list_heap(plat__bodies *list) {
    int32_t down = 0;
    PLAT__FOR_BODIES (list->world) {
        if (plat__is_in_heap(body)) down += body->down;
    }
    PLAT__FOR_BODIES (list->world) {
        const int64_t y = plat__center(plat__bounds(body)).y;
        if (plat__is_in_heap(body)) plat__add_to_list(list, body, (uint64_t)(PLAT__LIMIT + (down < 0 ? y : -y)));
    }
    plat__sort_list(list);
}

static void plat__copy_ball(const plat_world *world, const plat__body *body, plat__ball *ball) {
    PLAT__CLEAR(*ball);
    ball->velocity = plat__fine_xy(body->object.velocity.x / PLAT__SUBSTEPS, body->object.velocity.y / PLAT__SUBSTEPS);
    ball->mass = body->mass;
    ball->start = plat__center(plat__bounds(body));
    ball->radius = plat__radius(plat__bounds(body));
    ball->bounce = body->object.surface.bounce;
    ball->weight = (int32_t)plat__clamp(plat__gravity_on(world, body) / PLAT__SUBSTEPS, -INT32_MAX, INT32_MAX);
    ball->held = body->manual || body->contacts.grounded;
    ball->braced = ball->held || body->contacts.wall.owner;
}

/* Balls a little apart are paired too, since a push may close the gap. */
PLAT__SMALL int32_t plat__ball_reach(int32_t radii) { return radii + radii / 8; }

/* Balls are dropped one by one into columns so wide that each can touch only those in its own and the two beside it. A
 * column is a chain of links, from its highest ball down. A link is 1 + a place in the list, or 0 for none. A few
 * giants would make the columns too wide for the rest, so they have a chain of their own. */
typedef struct plat__columns {
    uint64_t *tops;  /* of the columns, which wrap round */
    uint64_t *below; /* each ball */
    uint64_t top_giant;
    uint32_t count;      /* a power of two */
    int32_t most_radius; /* of a ball that is no giant */
} plat__columns;

PLAT__SMALL int32_t plat__column_width(const plat__columns *columns) {
    return plat__ball_reach(2 * columns->most_radius);
}

static int32_t plat__most_radius_in_columns(const plat__heap *heap) {
    enum { times_the_mean = 4 };
    const int32_t count = heap->bodies.count;
    int64_t sum = 0;
    for (int32_t i = 0; i < count; i++) sum += heap->balls[i].radius;
    int32_t giants = 0;
    int32_t most_of_all = 1;
    int32_t most_of_rest = 1;
    for (int32_t i = 0; i < count; i++) {
        const int32_t radius = heap->balls[i].radius;
        most_of_all = plat__max(most_of_all, radius);
        if ((int64_t)radius * count > times_the_mean * sum) giants++;
        else most_of_rest = plat__max(most_of_rest, radius);
    }

    /* Each ball is compared with every giant; or, in columns n times as wide, with n^2 times as many other balls. */
    const int64_t times_as_wide = most_of_all / most_of_rest;
    return giants <= times_as_wide * times_as_wide ? most_of_rest : most_of_all;
}

/* Pairs two balls if they nearly touch. */
PLAT__HOT void plat__offer_pair(plat__heap *heap, int32_t lower, int32_t upper) {
    const plat__ball *ball = &heap->balls[upper];
    const plat__ball *other = &heap->balls[lower];
    const plat__point gap = plat__sub(other->start, ball->start);
    const int64_t reach = plat__ball_reach(ball->radius + other->radius);
    const bool is_near = plat__dot(gap, gap) < reach * reach;
    if (!is_near || !plat__collide(plat__body_of_ball(heap, ball), plat__body_of_ball(heap, other))) return;
    const plat__pair pair = {lower, upper};
    heap->pairs[heap->pair_count] = pair;
    heap->pair_count++;
}

/* Goes down the giants, from this link until it is below another. Returns where it stopped. */
PLAT__APART uint64_t plat__offer_giants(plat__heap *heap, const plat__columns *columns, int32_t upper, uint64_t giant,
                                        uint64_t until) {
    for (; giant > until; giant = columns->below[giant - 1]) plat__offer_pair(heap, (int32_t)giant - 1, upper);
    return giant;
}

/* Pairs a ball with those below it. The highest always goes next, so that a mirrored heap has the same order. */
static void plat__pair_ball(plat__heap *heap, const plat__columns *columns, int32_t upper, uint32_t column) {
    const int64_t y = heap->balls[upper].start.y;
    uint64_t giant = columns->top_giant;
    uint64_t links[3];
    for (uint32_t i = 0; i < 3; i++) links[i] = columns->tops[(column + i - 1) & (columns->count - 1)];
    while (links[0] | links[1] | links[2]) {
        const int higher = links[1] > links[0] ? 1 : 0;
        const int highest = links[2] > links[higher] ? 2 : higher;
        const int32_t lower = (int32_t)links[highest] - 1;
        if (plat__abs(heap->balls[lower].start.y - y) >= plat__column_width(columns)) break;
        if (giant) giant = plat__offer_giants(heap, columns, upper, giant, links[highest]);
        plat__offer_pair(heap, lower, upper);
        links[highest] = columns->below[lower];
    }
    if (giant) plat__offer_giants(heap, columns, upper, giant, 0);
}

/* The columns lie in the spare keys after the list: a link for each ball, and fewer than twice as many tops, or 4. */
static void plat__pair_balls(plat__heap *heap) {
    const int32_t count = heap->bodies.count;
    uint64_t *spare = heap->bodies.keys + count;
    plat__columns columns = {spare + count, spare, 0, 4, plat__most_radius_in_columns(heap)};
    while (columns.count < (uint32_t)count) columns.count *= 2;
    PLAT_ASSERT(2 * count + (int32_t)columns.count <= plat__pool_of(heap->bodies.world, PLAT__KEYS)->capacity);
    PLAT_MEMSET(columns.tops, 0, columns.count * sizeof *columns.tops);

    for (int32_t i = 0; i < count; i++) {
        const bool may_overflow = heap->pair_count + i > PLAT__PAIRS_PER_BALL * count; /* it has i balls below it */
        if (may_overflow) plat__part_pairs(heap);
        const uint32_t column =
            (uint32_t)((heap->balls[i].start.x + PLAT__LIMIT) / plat__column_width(&columns)) & (columns.count - 1);
        const bool is_giant = heap->balls[i].radius > columns.most_radius;
        if (is_giant) {
            for (int32_t lower = i - 1; lower >= 0; lower--) plat__offer_pair(heap, lower, i);
        } else {
            plat__pair_ball(heap, &columns, i, column);
        }
        uint64_t *top = is_giant ? &columns.top_giant : &columns.tops[column];
        columns.below[i] = *top;
        *top = (uint64_t)i + 1;
    }
}

/* ---- back to the bodies ---- */

/* So few passes leave speed in a heap that its balls have no room to use, and it would boil. A ball there keeps no more
 * than it really moved at, and one that hardly moved stays put, as if by friction. Returns the push that is left. */
static plat__point plat__calm_ball(const plat_world *world, plat__object *object, const plat__ball *ball) {
    enum { grip = 6 }; /* it holds against a move of 1 / grip of a tick's gravity */
    const plat__point own = plat__path_of(world, object);
    plat__point moved = plat__add(own, ball->pushed);
    if (plat__span(moved) <= plat__abs(ball->weight) / PLAT__SUBSTEPS / grip) {
        moved = plat__xy(0, 0);
        object->remainder = plat__xy(0, 0);
    }
    const plat__box range = plat__box_of(plat__xy(0, 0), moved);
    object->velocity.x = plat__clamp(object->velocity.x, plat__to_fine(range.min.x), plat__to_fine(range.max.x));
    object->velocity.y = plat__clamp(object->velocity.y, plat__to_fine(range.min.y), plat__to_fine(range.max.y));
    return plat__sub(moved, own);
}

/* Gives a body its ball's new velocity, and as much of its push as the level allows. */
static void plat__return_ball(plat_world *world, plat__body *body, const plat__ball *ball) {
    if (body->manual) return;
    const bool is_disturbed = ball->heaped || !plat__is_zero(ball->pushed) || ball->velocity.x || ball->velocity.y;
    if (is_disturbed) plat__stir(body);
    plat__fines *velocity = &body->object.velocity;
    velocity->x = ball->velocity.x * PLAT__SUBSTEPS + velocity->x % PLAT__SUBSTEPS;
    velocity->y = ball->velocity.y * PLAT__SUBSTEPS + velocity->y % PLAT__SUBSTEPS;
    const plat__point push = ball->heaped ? plat__calm_ball(world, &body->object, ball) : ball->pushed;
    if (plat__is_zero(push) || plat__take_ball_shortcut(world, body, push)) return;
    plat__move move;
    plat__begin_move(&move, world, body);
    plat__move_ball_by(&move, push);

    /* Pinned to the floor, it has no room to bounce. It stands, and so holds up the balls that are landing on it. */
    const int32_t down = plat__sign(ball->weight);
    const int32_t denied = ball->start.y + push.y - plat__center(plat__bounds(body)).y;
    const bool pinned = denied * down > PLAT__BALL_SLACK;
    if (pinned && velocity->y * down > 0) velocity->y = 0;
    plat__probe_ball(&move);
}

/* A heap of nearly all the bodies that a world can hold needs the end of its pool too. Their warnings remain. */
static void plat__make_room_for_heap(plat_world *world) {
    const int32_t spare_bytes =
        (plat__pool_of(world, PLAT__CROWD)->capacity - world->state.solid_balls) * PLAT__CROWD_BYTES_PER_BODY;
    if (spare_bytes >= world->state.pools[PLAT__BODIES].used * PLAT__WARNER_BYTES) return;
    PLAT__FOR_BODIES (world) {
        body->cache.unnamed = body->cache.warnings;
        body->cache.warner_count = 0;
    }
}

/* A parting stirs each ball that it changes. So if all are asleep, the last changed nothing. This one would begin with
 * the same balls in the same states, and so change nothing either. */
static bool plat__is_heap_asleep(const plat_world *world) {
    if (world->state.heap_has_changed) return false;
    PLAT__FOR_BODIES (world) {
        if (plat__is_ball(body) && body->solid && !plat__is_asleep(body)) return false;
    }
    return true;
}

PLAT__APART void plat__collide_balls(plat_world *world) {
    if (plat__is_heap_asleep(world)) return;
    world->state.heap_has_changed = false;
    plat__make_room_for_heap(world);
    plat__heap heap = {plat__open_list(world), (plat__ball *)plat__record(world, PLAT__CROWD, 0), NULL, 0};
    plat__list_heap(&heap.bodies);
    heap.pairs = (plat__pair *)(void *)(heap.balls + heap.bodies.count);
    for (int32_t i = 0; i < heap.bodies.count; i++)
        plat__copy_ball(world, plat__listed(&heap.bodies, i), &heap.balls[i]);
    plat__pair_balls(&heap);
    plat__part_pairs(&heap);
    for (int32_t i = 0; i < heap.bodies.count; i++)
        plat__return_ball(world, plat__listed(&heap.bodies, i), &heap.balls[i]);
    plat__close_list(&heap.bodies);
}

#endif /* PLAT__WITH_BALLS */
#endif /* PLAT__WITH_SOLID_BODIES */

/* ==== [tick] =========================================================================================================
 * The order of a tick, and the events that it reports. plat__tick, at the end, is the place to start reading. */

/* ---- one body's turn ---- */

PLAT__SMALL void plat__after_character_move(plat_world *world, plat__body *body, plat__outcome outcome) {
    /* A shortcut finds no new contact, but it may leave a wall or a slide behind. */
    const bool is_plain = plat__is_in_mode(body, PLAT_MODE_GROUND) || plat__is_in_mode(body, PLAT_MODE_AIR);
    if (outcome == PLAT__UNEVENTFUL && is_plain) return;
    if (outcome == PLAT__BOUNCED) plat__spring(world, body);
    const plat__rules *rules = plat__rules_of(world, body);
    plat__read_contacts(world, rules, body);
    if (rules->ledge_reach && body->contacts.wall.owner) plat__try_ledge(world, rules, body);
}

static void plat__take_character_turn(plat_world *world, plat__body *body) {
    const plat__rules *rules = plat__rules_of(world, body);
    plat__carry carry = {{0, 0}, {0, 0}, 0, false};
    if (rules->inherit) carry = plat__carry_of(world, body);
    const plat__ref old_ground = body->contacts.ground.owner;
    const plat__fines travel = plat__decide(world, rules, body, &carry);
    if (body->stuck) { /* a change of height has found it buried */
        PLAT__CLEAR(body->contacts);
        return;
    }
    plat__after_character_move(world, body, plat__move_box(world, body, travel));
    if (body->contacts.grounded && body->contacts.ground.owner != old_ground) plat__forget_recent_carry(body);
    if (carry.velocity.x || carry.velocity.y) plat__leave_carrier(body, &carry);
    body->cache.steady = plat__is_steady(world, body);
}

static void plat__take_box_turn(plat_world *world, plat__body *body) {
    if (plat__has_ledge(body)) plat__keep_off_ledge(world, body, true);
    if (body->manual) plat__move_box(world, body, plat__fine_xy(0, 0));
    else if (body->rules) plat__take_character_turn(world, body);
    else plat__move_box(world, body, plat__drift(world, body));
    if (plat__has_ledge(body)) plat__keep_off_ledge(world, body, false);
}

/* Among solid boxes, a body's footing is not known until all have had their turns. */
PLAT__SMALL void plat__end_turn(plat_world *world, plat__body *body, plat__point old_normal) {
    if (plat__has_solid_boxes(world)) plat__stir_if_tipped(world, body, old_normal);
    else plat__report_footing(world, body);
    body->shoved = false;
    body->pinned = false;
    body->immersed = false;
}

/* Whether nothing acts on a body but gravity and its ground. Some feel more than stirs them: a solid character feels
 * far round it, and a solid ball with `hits` feels another that only comes to lie against it. */
static bool plat__is_at_rest(const plat_world *world, const plat__body *body) {
    const plat__controller *controller = &body->controller;
    const bool is_still = body->contacts.grounded && !body->object.velocity.x && !body->object.velocity.y;
    if (!is_still || !body->told_grounded) return false;
    const bool is_moved = body->force.x || body->force.y || body->ground_conveyor || body->shoved || body->ledge.owner;
    const bool feels_more = body->solid && (body->rules || (plat__is_ball(body) && body->hits));
    if (is_moved || body->crushed || body->stuck || feels_more) return false;
    if (body->immersed || plat__has_time(body, PLAT__DROP_TIME) || controller->stun || controller->recent_time)
        return false;
    if (!body->rules) return true;
    for (int timer = 0; timer < PLAT__TIMERS; timer++) {
        if (controller->timer[timer] && (timer != PLAT__COYOTE || body->manual)) return false;
    }
    const bool watches_its_ground =
        plat__rules_of(world, body)->inherit_time && plat__is_body(plat__ground_of(world, body));
    if (watches_its_ground) return false; /* which may set off later in the tick */
    const bool has_input = controller->stick || controller->held || controller->pressed || controller->stand_height;
    return !has_input && plat__is_in_mode(body, PLAT_MODE_GROUND) && plat__stair_height(world, body) <= world->tile / 2;
}

/* The only timer of a body that is no character. */
static void plat__run_drop_timer(plat__body *body) {
    plat__count_down(&body->controller);
    if (!plat__has_time(body, PLAT__DROP_TIME)) body->dropping = 0;
}

PLAT__APART void plat__take_turn(plat_world *world, plat__body *body) {
    const plat__point normal = body->contacts.normal;
    body->cache.is_calm = false;
    body->cache.idle_turns = 0;
    if (body->stuck) {
        const plat__box old = plat__bounds(body);
        plat__free_stuck_body(world, body);
        plat__warn_of_jump(world, body, old);
    }
    if (body->rules && (body->stuck || body->manual)) plat__let_time_pass(world, body);
    if (!body->rules && plat__has_time(body, PLAT__DROP_TIME)) plat__run_drop_timer(body);
    if (!body->stuck && !plat__is_ball(body)) plat__take_box_turn(world, body);
    else if (!body->stuck && !body->manual) plat__take_ball_turn(world, body);
    plat__end_turn(world, body, normal);
}

static bool plat__has_untold_overlap(const plat_world *world, const plat__body *body) {
    for (plat__ref ref = body->overlaps; ref; ref = plat__overlap_at(world, ref)->next) {
        if (!plat__overlap_at(world, ref)->told) return true;
    }
    return false;
}

/* The turn of a body that has no velocity, which may go to sleep. A ball can end where it began and yet have met
 * something on the way. */
PLAT__APART void plat__take_turn_at_rest(plat_world *world, plat__body *body) {
    const plat__fines place = plat__fine_place(body);
    const int idle_turns = plat__is_at_rest(world, body) ? body->cache.idle_turns + 1 : 0;
    plat__take_turn(world, body);
    const bool stays = plat__fine_place(body).x == place.x && plat__fine_place(body).y == place.y;
    if (!idle_turns || !stays || !plat__is_at_rest(world, body) || !PLAT__SHORTCUTS) return;
    if (plat__has_untold_overlap(world, body)) return;
    body->cache.idle_turns = (uint8_t)idle_turns;
    if (plat__is_asleep(body)) body->cache.is_calm = plat__is_calm(world, body, plat__within_reach(plat__bounds(body)));
}

/* A steady character has met something, so its turn ends as any other does. */
PLAT__APART void plat__end_steady_turn_by_sweep(plat_world *world, plat__body *body, plat__point delta,
                                                int64_t travel_y) {
    const plat__point normal = body->contacts.normal;
    plat__after_character_move(world, body, plat__sweep_box(world, body, delta, travel_y, NULL));
    body->cache.steady = plat__is_steady(world, body);
    if (plat__has_ledge(body)) plat__keep_off_ledge(world, body, false);
    plat__end_turn(world, body, normal);
}

/* What a turn comes down to for a steady character. Most turns are such. */
PLAT__HOT void plat__take_steady_turn(plat_world *world, plat__body *body) {
    const plat__rules *rules = plat__rules_of(world, body);
    plat__point delta = {0, 0};
    plat__count_down(&body->controller);
    plat__fines travel = {body->cache.cruises ? body->object.velocity.x : plat__run(world, rules, body), 0};
    plat__forget_old_level(world, body);
    if (body->contacts.grounded) {
        plat__start_timer_next(body, PLAT__COYOTE, rules->coyote_time);
        delta.x = plat__whole_step(&body->object.remainder.x, travel.x);
        plat__note_heading(body, delta.x);
        if (plat__follow_lane(world, body, delta.x)) return;
    } else {
        travel.y = plat__fall_steadily(world, rules, body);
        delta = plat__whole_steps(&body->object, travel);
        plat__note_heading(body, delta.x);
        if (plat__cross_clearing(world, body, delta, false)) return;
    }
    plat__end_steady_turn_by_sweep(world, body, delta, travel.y);
}

/* After its turn: whether its contacts and what it is in are sure to be up to date, and the game has heard of them. */
PLAT__SMALL bool plat__is_finished(const plat__body *body) {
    const bool listens = body->overlaps || body->report || body->hits;
    const bool is_undisturbed = body->cache.probed && body->cache.is_calm && !body->cache.warnings;
    return is_undisturbed && !listens && body->told_grounded == body->contacts.grounded && !plat__is_ball(body) &&
           PLAT__SHORTCUTS;
}

/* Whether there is anything for plat__run_sensors to find. */
PLAT__SMALL bool plat__has_sensing(const plat_world *world) {
    const plat__state *state = &world->state;
    const bool has_sensors = state->grids[PLAT__MOVING_SENSORS].count || plat__has_still_sensors(world);
    return has_sensors || state->reporters || state->hitters || state->pools[PLAT__OVERLAPS].live;
}

static void plat__take_turns(plat_world *world) {
    const bool has_media = world->state.has_media;
    const bool turns_are_all = !plat__has_traffic(world) && !plat__has_sensing(world);
    plat__zero(plat__pending_bits(world),
               (size_t)plat__words_for(world->state.pools[PLAT__BODIES].used) * sizeof(uint32_t));
    PLAT__FOR_BODIES (world) {
        world->turn = plat__ref_of(world, body);
        if (has_media && !plat__is_asleep(body)) plat__immerse(world, body);
        if (body->cache.steady) plat__take_steady_turn(world, body);
        else if (body->object.velocity.x || body->object.velocity.y) plat__take_turn(world, body);
        else if (!plat__is_asleep(body)) plat__take_turn_at_rest(world, body);
        else if (body->object.moved_in == world->state.tick - 1)
            plat__begin_path(world, &body->object); /* for drawing */
        if (!turns_are_all && !plat__is_finished(body)) plat__mark_pending(world, body);
    }
    world->turn = 0;
}

/* ---- enters and exits ---- */

/* Returns whether there was room. */
static bool plat__report_overlap(plat_world *world, const plat__overlap *overlap, plat_event_type type) {
    plat_event *event = plat__emit(world, type, overlap->body);
    if (!event) return false;
    event->other = overlap->other;
    event->tag = overlap->tag;
    event->cell = plat__cell_out(overlap->cell);
    if (type == PLAT_EVENT_EXIT) return true;
    event->normal = plat__normal_out(world, overlap->outward);
    event->point = plat__point_out(world, overlap->point);
    event->speed = plat__speed_out(world, (int64_t)overlap->speed * PLAT__HIT_UNIT);
    return true;
}

/* An enter or exit that finds no room stays on the list for the next tick, so they are always paired. */
PLAT__APART void plat__report_overlaps(plat_world *world, plat__ref *place) {
    while (*place) {
        plat__overlap *overlap = plat__overlap_at(world, *place);
        if (!overlap->told)
            overlap->told = plat__report_overlap(world, overlap, overlap->face ? PLAT_EVENT_HIT : PLAT_EVENT_ENTER);
        const bool exit_is_due = overlap->told && overlap->left;
        if (exit_is_due && (overlap->face || plat__report_overlap(world, overlap, PLAT_EVENT_EXIT))) {
            *place = overlap->next;
            plat__give_back(world, PLAT__OVERLAPS, overlap);
        } else {
            place = &overlap->next;
        }
    }
}

/* Still sensors were noted leg by leg. What moves is compared with the body's straight path, relative to its own. */
static void plat__sense_what_moves(plat_world *world, plat__body *body, const plat__bodies *leapers) {
    const plat__point path = plat__path_of(world, &body->object);
    plat__sensing sensing =
        plat__sensing_of(world, body, plat__shifted(plat__bounds(body), plat__opposite(path)), path);
    sensing.relative = true;
    const plat__box area = plat__swept(sensing.from, path);
    int32_t margin = plat__search_margin(world, body, area);
    if (body->report) margin = plat__max(margin, world->tile); /* see plat__measure_paths */
    for (int32_t i = 0; i < leapers->count && body->report; i++) {
        const plat__object *leaper = &plat__listed(leapers, i)->object;
        if (plat__touches(area, plat__area_passed(world, leaper)))
            margin = plat__max(margin, plat__stride_of(world, leaper));
    }
    plat__sense(&sensing, PLAT__IN_MOVING_SENSORS | PLAT__IN_BODIES, margin);
}

/* Notes how far the bodies have gone. Those that have leapt are listed, so that they widen only the searches near them.
 * One that is not pending has kept its bearings, and so has gone less than a tile. */
static void plat__measure_paths(plat_world *world, plat__bodies *leapers) {
    uint32_t next = 0;
    for (plat__body *body; (body = plat__next_pending(world, &next)) != NULL;) {
        if (plat__is_within(plat__moved(world, &body->object), world->tile)) continue;
        const int32_t length = plat__span(plat__path_of(world, &body->object));
        if (plat__is_leap(world, length)) plat__add_to_list(leapers, body, 0);
        else world->fastest = plat__max(world->fastest, length);
    }
}

/* A box that wades in lava has nothing new to meet. Marks the moving sensors that it is still in, and returns whether
 * those that warned it were all such, or else clear of its path. */
static bool plat__settle_known_sensors(const plat_world *world, const plat__body *body) {
    if (body->report || plat__is_ball(body) || !(plat__traffic_named(body) & 1u << PLAT__MOVING_SENSORS)) return false;
    for (int i = 0; i < body->cache.warner_count; i++) {
        const plat__object *sensor = plat__object_at(world, plat__warners_of(world, body)[i]);
        if (sensor->node.family != PLAT__MOVING_SENSORS || !(sensor->surface.layers & body->mask)) continue;
        if (sensor->node.form != PLAT__BOX) return false;
        const plat__piece piece = plat__piece_of(world, &sensor->node);
        plat__overlap *known = plat__find_overlap(world, body, &piece);
        if (known) known->inside = plat__overlaps(plat__bounds(body), piece.box);
        else if (plat__touches(plat__area_passed(world, sensor), plat__area_passed(world, &body->object))) return false;
    }
    return true;
}

/* Whether something that it senses may have moved near it. */
PLAT__SMALL bool plat__is_disturbed(const plat__body *body) {
    return plat__traffic_round(body) & 1u << PLAT__MOVING_SENSORS || body->report;
}

PLAT__APART void plat__run_sensors_for(plat_world *world, plat__body *body, const plat__bodies *leapers) {
    if (body->hits && !plat__is_asleep(body)) plat__feel_place(world, body, true);
    const bool some_move = world->state.grids[PLAT__MOVING_SENSORS].count || world->state.reporters;
    const bool is_settled = !some_move || !plat__is_disturbed(body) || plat__settle_known_sensors(world, body);
    if (!is_settled) plat__sense_what_moves(world, body, leapers);
    const bool is_calm = body->cache.is_calm && !plat__is_ball(body); /* a heap may have moved a ball since */
    unsigned places = 0;
    if (!is_settled) places |= PLAT__IN_MOVING_SENSORS | PLAT__IN_BODIES;
    if (!is_calm) places |= PLAT__IN_STILL_SENSORS;
    plat__sense_place(world, body, places, true);
    plat__report_overlaps(world, &body->overlaps);
}

/* This is the last use of the tick's warnings, so it also ends them. */
PLAT__APART void plat__run_sensors(plat_world *world) {
    const bool senses = plat__has_sensing(world);
    plat__report_overlaps(world, &world->state.orphans);
    plat__bodies leapers = plat__open_list(world); /* no other list is opened, so it need not be closed */
    if (world->state.reporters) plat__measure_paths(world, &leapers);
    uint32_t next = 0;
    for (plat__body *body; (body = plat__next_pending(world, &next)) != NULL;) {
        const bool may_have_news = plat__is_disturbed(body) || !body->cache.is_calm || body->overlaps || body->hits;
        if (may_have_news && senses) plat__run_sensors_for(world, body, &leapers);
        plat__forget_warnings(body);
    }
}

/* ---- the tick ---- */

/* An object remembers the tick in which it last moved, so the count must not come round to that again. Only this tick
 * and the last matter, so the count starts anew. */
PLAT__COLD void plat__renumber_ticks(plat_world *world) {
    for (int32_t n = 0; n < plat__object_slots(world); n++) {
        plat__object *object = plat__nth_object(world, n);
        if (object) object->moved_in = object->moved_in == world->state.tick ? PLAT__FIRST_TICK : 0;
    }
    world->state.tick = PLAT__FIRST_TICK;
}

static void plat__tick(plat_world *world) {
    world->fastest = 0;
    world->leapers = 0;
    world->ticking = true;
    if (plat__has_solid_boxes(world)) plat__warn_of_solid_boxes(world);
    if (plat__has_solid_boxes(world) && world->state.has_towing) plat__link_towed(world);

    /* 1. Movers move, and carry or push what they touch. */
    if (world->state.movers) plat__run_movers(world);

    /* 2. Each character turns its input, timers and contacts into a velocity. Each body moves: x, y, ground. */
    plat__take_turns(world);
    if (world->belts_wait) plat__run_belts(world);

    /* 3. Bodies that collide with each other are reconciled. */
    if (world->state.solid_balls > 1) plat__collide_balls(world);
    if (plat__has_solid_boxes(world)) plat__probe_bodies_again(world);

    /* 4. Sensors are compared with the path that each body took. */
    plat__run_sensors(world);

    if (world->no_overlaps.happened)
        plat__report_shortage(
            world, &world->no_overlaps, PLAT__OVERLAPS,
            "more bodies in sensors, and touches, than max_overlaps, which is %d; raise it in plat_world_def. Those "
            "that found no room give no event");
    if (world->state.tick == UINT32_MAX) plat__renumber_ticks(world);
    world->state.tick++;
    world->ticking = false;
}

/* Before the ticks of one plat_step or plat_advance. */
PLAT__SMALL void plat__clear_events(plat_world *world) {
    plat__pool_to_change(world, PLAT__EVENTS)->used = 0;
    world->no_events.told = false;
    world->no_overlaps.told = false;
}

/* ==== [reading] ======================================================================================================
 * Checking the game's arguments, and turning its floats into integers. Every public call reads all of its input, and
 * only then changes the world. After a fault, a reader gives some harmless value, so that the call can read on and
 * test `ok` once. */

#define PLAT__STEPS(count) ((int64_t)(count)*PLAT__FINE)

/* What a float can measure: the range of the integer that it becomes, then the powers of length and of 1 / seconds in
 * its unit. What has a length becomes fine steps, and the rest ratios. */
/* clang-format off */
#define PLAT__MEASURES(X) \
    X(PLACE,     -PLAT__STEPS(PLAT__LIMIT),     PLAT__STEPS(PLAT__LIMIT),      1, 0) \
    X(OFFSET,    -PLAT__STEPS(2 * PLAT__LIMIT), PLAT__STEPS(2 * PLAT__LIMIT),  1, 0) \
    X(EXTENT,    PLAT__STEPS(1),                PLAT__STEPS(2 * PLAT__LIMIT),  1, 0) \
    X(BODY_SIZE, PLAT__STEPS(PLAT__MIN_SIZE),   PLAT__STEPS(PLAT__MAX_SIZE),   1, 0) \
    X(RADIUS,    PLAT__STEPS(PLAT__MIN_SIZE),   PLAT__STEPS(PLAT__MAX_RADIUS), 1, 0) \
    X(LENGTH,    0,                             PLAT__STEPS(PLAT__MAX_SIZE),   1, 0) \
    X(MOVE,      -PLAT__MAX_SPEED,              PLAT__MAX_SPEED,               1, 0) \
    X(SPEED,     0,                             PLAT__MAX_SPEED,               1, 1) \
    X(VELOCITY,  -PLAT__MAX_SPEED,              PLAT__MAX_SPEED,               1, 1) \
    X(BELT,      -PLAT__MAX_SPEED / 8,          PLAT__MAX_SPEED / 8,           1, 1) \
    X(GRAVITY,   0,                             PLAT__MAX_SPEED,               1, 2) \
    X(FORCE,     -PLAT__MAX_SPEED,              PLAT__MAX_SPEED,               1, 2) \
    X(ACCEL,     0,                             PLAT__MAX_SPEED,               1, 2) /* more is instant */ \
    X(TIME,      0,                             PLAT__MAX_SECONDS * PLAT__ONE, 0, 0) /* then made ticks */ \
    X(DRAG,      0,                             1000 * PLAT__ONE,              0, 0) /* then made per tick */ \
    X(SHARE,     0,                             PLAT__ONE,                     0, 0) \
    X(FACTOR,    0,                             PLAT__MAX_FACTOR * PLAT__ONE,  0, 0) \
    X(WEIGHT,    PLAT__ONE / 128,               PLAT__MAX_FACTOR * PLAT__ONE,  0, 0) \
    X(SCALE,     -PLAT__MAX_FACTOR * PLAT__ONE, PLAT__MAX_FACTOR * PLAT__ONE,  0, 0) \
    X(ANGLE,     0,                             90 * PLAT__ONE,                0, 0) \
    X(SLOPE,     0,                             89 * PLAT__ONE,                0, 0) \
    X(TURN,      -1000000000 * PLAT__ONE,       1000000000 * PLAT__ONE,        0, 0) \
    X(MASS,      0,                             1000000 * PLAT__ONE,           0, 0) \
    X(BODY_MASS, PLAT__ONE / 1024,              1000000 * PLAT__ONE,           0, 0)
/* clang-format on */

PLAT__STATIC_ASSERT(a_conveyor_fits_32_bits, PLAT__MAX_SPEED / 8 / PLAT__BELT_UNIT <= INT32_MAX);

#define PLAT__NAME_MEASURE(name, low, high, length, per_second) PLAT__##name,
#define PLAT__GIVE_MEASURE(name, low, high, length, per_second) {low, high, length, per_second},

/* The last two are for a tuning's ints and bools. */
typedef enum plat__measure { PLAT__MEASURES(PLAT__NAME_MEASURE) PLAT__COUNT, PLAT__FLAG } plat__measure;

typedef struct plat__unit_of_measure {
    int64_t low, high;
    int length, per_second;
} plat__unit_of_measure;

static const plat__unit_of_measure plat__measures[] = {PLAT__MEASURES(PLAT__GIVE_MEASURE)};

/* ---- numbers ---- */

PLAT__SMALL int plat__bits_of(const plat_world *world, plat__measure measure) {
    return plat__measures[measure].length ? plat__fine_unit_bits(world) : PLAT__RATIO_BITS;
}

/* What turns its seconds into ticks. */
PLAT__SMALL int64_t plat__divisor_of(const plat_world *world, plat__measure measure) {
    int64_t divisor = 1;
    for (int i = 0; i < plat__measures[measure].per_second; i++) divisor *= world->def.tick_rate;
    return divisor;
}

PLAT__COLD int64_t plat__refuse_number(plat__call *call, const char *name, float value, plat__measure measure) {
    const plat__unit_of_measure *unit = &plat__measures[measure];
    if (call->ok) {
        const double one = (double)plat__divisor_of(call->world, measure) *
                           (double)plat__power_of_two(-plat__bits_of(call->world, measure));
        plat__fail(call, "%s is %g; it must be from %g to %g", name, (double)value, (double)unit->low * one,
                   (double)unit->high * one);
    }
    return plat__at_least(unit->low, 0);
}

/* The calls that a game makes by the thousand have this inlined. With a known measure, little of it is left. */
PLAT__HOT int64_t plat__read_inline(plat__call *call, const char *name, float value, plat__measure measure) {
    const plat__unit_of_measure *unit = &plat__measures[measure];
    if (!call->ok) return plat__refuse_number(call, name, value, measure);
    const int64_t rate = call->world->def.tick_rate;
    int64_t result = plat__fixed_inline(value, plat__bits_of(call->world, measure));
    if (unit->per_second) result = plat__divide(result, plat__divisor_of(call->world, measure));

    if (measure == PLAT__ACCEL && result > unit->high && plat__is_finite(value)) return PLAT__AT_ONCE;
    if (result < unit->low || result > unit->high) return plat__refuse_number(call, name, value, measure);
    if (measure == PLAT__TIME) return (result * rate + PLAT__ONE / 2) / PLAT__ONE; /* to the nearest tick */
    if (measure == PLAT__DRAG) return plat__divide(result, rate);
    return result;
}

PLAT__APART int64_t plat__read(plat__call *call, const char *name, float value, plat__measure measure) {
    return plat__read_inline(call, name, value, measure);
}

PLAT__APART int32_t plat__read_count(plat__call *call, const char *name, int value, int low, int high) {
    if (value < low || value > high) plat__fail(call, "%s is %d; it must be from %d to %d", name, value, low, high);
    return (int32_t)plat__clamp(value, low, high);
}

/* An enum's bytes as they are, since a C++ compiler may assume that it holds one of its values. */
PLAT__SMALL int plat__enum_value(const void *value, size_t size) {
    int whole = *(const unsigned char *)value;
    if (size == sizeof whole) PLAT_MEMMOVE(&whole, value, sizeof whole);
    return whole;
}

#define PLAT__READ_ENUM(call, name, value, last)                                                                       \
    plat__read_count(call, name, plat__enum_value(&(value), sizeof(value)), 0, last)

/* ---- giving a number back ----
 * Only the integer is kept. Many floats give the same one, and the game most likely wrote the one with fewest digits.
 */

/* What a number goes through after it has been read. It keeps numbers in order, or reverses them, but for rounding. */
typedef int64_t plat__conversion(int64_t read);

typedef struct plat__setting {
    const plat_world *world;
    plat__measure measure;
    plat__conversion *convert; /* or NULL */
    int64_t kept;
} plat__setting;

/* How far a float would be from what was kept. One past the range is further than any. */
PLAT__SETUP int64_t plat__miss_of(const plat__setting *setting, float value) {
    const plat__unit_of_measure *unit = &plat__measures[setting->measure];
    const int64_t fixed = plat__fixed(value, plat__bits_of(setting->world, setting->measure));
    const int64_t in_ticks = plat__divide(fixed, plat__divisor_of(setting->world, setting->measure));
    if (in_ticks > unit->high) return PLAT__HUGE;
    if (in_ticks < unit->low) return -PLAT__HUGE;
    plat__call call = plat__begin(setting->world, "");
    const int64_t read = plat__read(&call, "", value, setting->measure);
    return (setting->convert ? setting->convert(read) : read) - setting->kept;
}

/* The order of positive floats is that of their bits. */
PLAT__SETUP bool plat__falls_short(const void *context, int32_t bits) {
    return plat__miss_of((const plat__setting *)context, plat__from_bits((uint32_t)bits)) < 0;
}

/* For what was kept of a number above 0. */
PLAT__SETUP float plat__simplest_float(const plat__setting *setting) {
    enum { most_digits = 9, most_noise = 32 }; /* floats by which rounding in a conversion can mislead the search */
    const uint32_t least = (uint32_t)plat__furthest(plat__falls_short, setting, (int32_t)plat__bits(PLAT_INSTANT)) + 1;
    const double value = (double)plat__from_bits(least);
    double scale = 1;
    while (value * scale < 1) scale *= 10;
    for (int digits = 1; digits <= most_digits; digits++) {
        const int64_t below = (int64_t)(value * scale);
        for (int64_t whole = below; whole <= below + 1; whole++) {
            const float rounded = (float)((double)whole / scale);
            if (!plat__miss_of(setting, rounded)) return rounded;
        }
        scale *= 10;
    }
    for (uint32_t bits = least - most_noise; bits < least + most_noise; bits++) {
        if (!plat__miss_of(setting, plat__from_bits(bits))) return plat__from_bits(bits);
    }
    return (float)value;
}

/* The float that gives this integer. */
PLAT__SETUP float plat__as_given(const plat_world *world, plat__measure measure, plat__conversion *convert,
                                 int64_t kept) {
    const plat__setting setting = {world, measure, convert, plat__abs(kept)};
    if (!kept) return 0;
    return kept < 0 ? -plat__simplest_float(&setting) : plat__simplest_float(&setting);
}

/* ---- vectors and boxes ---- */

PLAT__SMALL bool plat__is_y_up(const plat__call *call) { return call->ok && call->world->def.y_up; }
PLAT__SMALL double plat__in_units(const plat_world *world, int32_t steps) {
    return (double)steps * (double)world->units_per_step;
}

PLAT__HOT plat__fines plat__read_vec_inline(plat__call *call, const char *x_name, const char *y_name, plat_vec v,
                                            plat__measure measure) {
    const int64_t x = plat__read_inline(call, x_name, v.x, measure);
    const int64_t y = plat__read_inline(call, y_name, v.y, measure);
    return plat__fine_xy(x, plat__is_y_up(call) ? -y : y);
}

PLAT__APART plat__fines plat__read_vec(plat__call *call, const char *x_name, const char *y_name, plat_vec v,
                                       plat__measure measure) {
    return plat__read_vec_inline(call, x_name, y_name, v, measure);
}

PLAT__APART plat__point plat__read_steps(plat__call *call, const char *x_name, const char *y_name, plat_vec v,
                                         plat__measure measure) {
    return plat__nearest_steps(plat__read_vec(call, x_name, y_name, v, measure));
}

#define PLAT__READ_VEC(call, v, measure) plat__read_vec(call, #v ".x", #v ".y", v, measure)
#define PLAT__READ_VEC_INLINE(call, v, measure) plat__read_vec_inline(call, #v ".x", #v ".y", v, measure)
#define PLAT__READ_STEPS(call, v, measure) plat__read_steps(call, #v ".x", #v ".y", v, measure)

PLAT__COLD plat__box plat__refuse_box(plat__call *call, const char *name) {
    if (call->ok)
        plat__fail(
            call, "%s reaches past %g from the origin, where the world ends; keep it nearer, or call plat_shift_origin",
            name, plat__in_units(call->world, PLAT__LIMIT));
    return plat__box_of(plat__xy(0, 0), plat__xy(2, 2));
}

/* A box from a corner and a size in fine steps, which may reach outside the world's range. */
PLAT__HOT plat__box plat__check_box_inline(plat__call *call, const char *name, plat__fines min, plat__fines size) {
    PLAT__RELY(size.x >= 0 && size.y >= 0);
    const plat__fines max = {min.x + size.x, min.y + size.y};
    const int64_t limit = plat__to_fine(PLAT__LIMIT);
    const bool in_range = min.x >= -limit && min.y >= -limit && max.x <= limit && max.y <= limit;
    if (!call->ok || !in_range) return plat__refuse_box(call, name);
    const plat__box box = {plat__nearest_steps(min), plat__nearest_steps(max)};
    return box;
}

PLAT__APART plat__box plat__check_box(plat__call *call, const char *name, plat__fines min, plat__fines size) {
    return plat__check_box_inline(call, name, min, size);
}

/* From the game's least corner, which with y_up is at the bottom. */
PLAT__SMALL plat__fines plat__top_left(const plat__call *call, plat__fines corner, plat__fines size) {
    return plat__fine_xy(corner.x, plat__is_y_up(call) ? corner.y - size.y : corner.y);
}

PLAT__APART plat__box plat__check_box_at(plat__call *call, const char *name, plat__fines corner, plat__fines size) {
    return plat__check_box(call, name, plat__top_left(call, corner, size), size);
}

/* A shape's edges round to nearest. A body's size rounds down and hangs from its feet, so that it fits its own gap. */
PLAT__HOT plat__box plat__read_rect_inline(plat__call *call, plat_rect rect, plat__measure measure) {
    const plat__fines corner = plat__read_vec_inline(call, "x", "y", plat__vec(rect.x, rect.y), PLAT__PLACE);
    const int64_t w = plat__read_inline(call, "w", rect.w, measure);
    const int64_t h = plat__read_inline(call, "h", rect.h, measure);
    const plat__fines size = {w, h};
    plat__box box = plat__check_box_inline(call, "the rect", plat__top_left(call, corner, size), size);
    if (measure == PLAT__BODY_SIZE) {
        box.max.x = box.min.x + (int32_t)(w >> PLAT__FINE_BITS);
        box.min.y = box.max.y - (int32_t)(h >> PLAT__FINE_BITS);
    }
    return box;
}

PLAT__APART plat__box plat__read_rect(plat__call *call, plat_rect rect, plat__measure measure) {
    return plat__read_rect_inline(call, rect, measure);
}

PLAT__APART plat__box plat__read_circle(plat__call *call, plat_vec center, float radius) {
    const plat__point at = PLAT__READ_STEPS(call, center, PLAT__PLACE);
    const int64_t reach = plat__read(call, "radius", radius, PLAT__RADIUS) / PLAT__FINE;
    const plat__point min = plat__xy(at.x - reach, at.y - reach);
    return plat__check_box(call, "the circle", plat__to_fines(min), plat__to_fines(plat__xy(2 * reach, 2 * reach)));
}

/* A box of this size, with its least corner where the game says. */
PLAT__APART plat__box plat__read_corner(plat__call *call, plat_vec corner, plat__point size) {
    const plat__point at = PLAT__READ_STEPS(call, corner, PLAT__PLACE);
    return plat__check_box_at(call, "at that corner it", plat__to_fines(at), plat__to_fines(size));
}

/* ---- other checks, which return whether the call is still good ---- */

PLAT__APART bool plat__check_made(plat__call *call, const char *name, uint32_t made, const char *maker) {
    if (made == PLAT__MADE) return call->ok;
    return plat__fail(call, "%s was not made by %s; start from that call, and then set fields by name", name, maker);
}

PLAT__SMALL bool plat__check_given(plat__call *call, const char *name, const void *pointer) {
    if (pointer) return call->ok;
    plat__fail(call, "%s is NULL; it must be given", name);
    return false;
}

/* An array for results, which may be NULL if it has no room. */
PLAT__APART bool plat__check_buffer(plat__call *call, const char *name, const void *buffer, int capacity) {
    if (plat__read_count(call, "capacity", capacity, 0, INT32_MAX)) return plat__check_given(call, name, buffer);
    return call->ok;
}

PLAT__APART bool plat__check_room(plat__call *call, plat__pool_name name, int64_t wanted, const char *field) {
    if (!call->ok) return false;
    const plat__pool *pool = plat__pool_of(call->world, name);
    if (wanted <= pool->capacity - pool->live) return true;
    return plat__fail(call, "%g more would pass %s, which is %d with %d in use; raise it in plat_world_def",
                      (double)wanted, field, (int)pool->capacity, (int)pool->live);
}

PLAT__SMALL bool plat__check_part(plat__call *call, bool is_built, const char *what, const char *option) {
    if (is_built) return call->ok;
    plat__fail(call, "this build has no %s; build plat.h without %s", what, option);
    return false;
}

/* ---- ids ---- */

typedef enum plat__wanted {
    PLAT__ANY,
    PLAT__A_SHAPE,
    PLAT__A_LAYER,
    PLAT__A_BODY,
    PLAT__A_BOX_BODY,
    PLAT__A_CHARACTER
} plat__wanted;

PLAT__COLD void plat__refuse_id(const plat_world *world, const char *name, plat_id id, plat__wanted wanted) {
    static const char *const names[] = {"", "a shape", "a tile layer", "a body", "a box body", "a character"};
    plat__call call = plat__begin(world, name);
    if (!call.ok) return;
    if (!id) plat__fail(&call, "id 0 is none; check the result of the call that made it");
    else if (plat__look_up(world, id)) plat__fail(&call, "id %u is not %s; this call needs one", id, names[wanted]);
    else plat__fail(&call, "id %u is stale: it was removed, or is from another world; check with plat_exists", id);
}

PLAT__SMALL bool plat__is_wanted(const plat__object *object, plat__wanted wanted) {
    if (wanted == PLAT__A_LAYER) return plat__is_layer(object);
    if (wanted == PLAT__A_BOX_BODY) return object->node.form == PLAT__BOX;
    if (wanted == PLAT__A_CHARACTER) return ((const plat__body *)object)->rules != 0;
    return true;
}

/* For a call that a game makes in every frame, and that has nothing else to check. NULL after an error. */
PLAT__SMALL plat__object *plat__find(const plat_world *world, const char *name, plat_id id, plat__wanted wanted) {
    const bool is_body = wanted == PLAT__ANY ? plat__is_body_id(id) : wanted >= PLAT__A_BODY;
    plat__object *object = world ? plat__look_up_in(world, is_body ? PLAT__BODIES : PLAT__SHAPES, id) : NULL;
    if (object && plat__is_wanted(object, wanted)) return object;
    plat__refuse_id(world, name, id, wanted);
    return NULL;
}

PLAT__APART plat__object *plat__read_id(plat__call *call, plat_id id, plat__wanted wanted) {
    plat__object *object = call->ok ? plat__find(call->world, call->name, id, wanted) : NULL;
    call->ok = object != NULL;
    return object;
}

PLAT__SMALL plat__body *plat__read_body_id(plat__call *call, plat_id id) {
    return (plat__body *)plat__read_id(call, id, PLAT__A_BODY);
}

/* ==== [world calls] ==================================================================================================
 * Making a world, and running its clock. */

/* A float times a whole number of hundredths, through integers, so that defaults have the same bits everywhere. */
PLAT__SETUP float plat__hundredths(float value, int32_t hundredths) {
    enum { precision = 30, largest_exponent = 40 };
    const int exponent = plat__exponent(value);
    if (plat__abs(exponent) > largest_exponent) return value; /* it will be refused */
    const int64_t product = plat__fixed(value, precision - exponent) * hundredths / 100;
    return (float)product * plat__power_of_two(exponent - precision);
}

PLAT_API const char *plat_get_version(void) { return PLAT_VERSION; }
PLAT_API int plat_get_physics_revision(void) { return PLAT_PHYSICS_REVISION; }

PLAT_API plat_world_def plat_default_world(float tile_size) {
    plat_world_def def;
    PLAT__CLEAR(def);
    def.tile_size = tile_size;
    def.gravity = plat__hundredths(tile_size, 7500);
    def.tick_rate = 60;
    def.max_frame_time = 0.25f;
    def.max_bodies = 256;
    def.max_shapes = 1024;
    def.max_points = 4096;
    def.max_tiles = 65536;
    def.max_events = 1024;
    def.max_tile_kinds = PLAT_AUTO;
    def.max_overlaps = PLAT_AUTO;
    def.max_tunings = PLAT_AUTO;
    def.made = PLAT__MADE;
    return def;
}

/* ---- planning the block ---- */

enum { PLAT__ALIGNMENT = 16 }; /* bytes */

/* The size of one pool, which may be PLAT_AUTO. */
static int32_t plat__read_pool_size(plat__call *call, const char *name, int value, int most, int32_t automatic) {
    return value == PLAT_AUTO ? automatic : plat__read_count(call, name, value, 0, most);
}

static void plat__size_pool(plat_world *world, plat__pool_name name, int32_t capacity, size_t record_size) {
    plat__pool *pool = plat__pool_to_change(world, name);
    pool->capacity = capacity;
    pool->record_size = (int32_t)record_size;
}

static void plat__size_pools(plat__call *call, plat_world *world) {
    enum { million = 1 << 20 };
    const plat_world_def *def = &world->def;
    const int32_t bodies = plat__read_count(call, "max_bodies", def->max_bodies, 0, PLAT__MAX_BODIES);
    const int32_t shapes = plat__read_count(call, "max_shapes", def->max_shapes, 0, 4 * million);
    const int32_t points = plat__read_count(call, "max_points", def->max_points, 0, 16 * million);
    const int32_t tiles = plat__read_count(call, "max_tiles", def->max_tiles, 0, 256 * million);
    const int32_t events = plat__read_count(call, "max_events", def->max_events, 0, 16 * million);
    const int32_t kinds =
        plat__read_pool_size(call, "max_tile_kinds", def->max_tile_kinds, 4 * million, 32 + tiles / 128);
    const int32_t overlaps =
        plat__read_pool_size(call, "max_overlaps", def->max_overlaps, 16 * million, 32 + 2 * bodies + events / 4);
    const int32_t tunings =
        plat__read_pool_size(call, "max_tunings", def->max_tunings, million, bodies < 256 ? 3 + bodies / 4 : bodies);
    world->bucket_bits = 4;
    while (1 << world->bucket_bits < bodies + shapes + points / 2) world->bucket_bits++;

    plat__size_pool(world, PLAT__BODIES, bodies, sizeof(plat__body));
    plat__size_pool(world, PLAT__SHAPES, shapes, sizeof(plat__shape));
    plat__size_pool(world, PLAT__SEGMENTS, points, sizeof(plat__segment));
    plat__size_pool(world, PLAT__TILES, tiles, sizeof(uint16_t));
    plat__size_pool(world, PLAT__TILE_KINDS, kinds, sizeof(plat__tile_kind));
    plat__size_pool(world, PLAT__OVERLAPS, overlaps, sizeof(plat__overlap));
    plat__size_pool(world, PLAT__RULES, tunings, sizeof(plat__rules));
    plat__size_pool(world, PLAT__BUCKETS, 1 << world->bucket_bits, sizeof(plat__ref));
    plat__size_pool(world, PLAT__EVENTS, events, sizeof(plat_event));
    const int32_t keys_to_deserialize = (bodies + shapes + tunings + 1) / 2; /* see plat__reader.places */
    plat__size_pool(world, PLAT__KEYS, plat__max(PLAT__KEYS_PER_BODY * (bodies + 1), keys_to_deserialize),
                    sizeof(uint64_t));
    plat__size_pool(world, PLAT__CROWD, bodies, PLAT__CROWD_BYTES_PER_BODY);
    plat__size_pool(world, PLAT__PENDING, plat__words_for(bodies), sizeof(uint32_t));
    world->state.pools[PLAT__BUCKETS].used = 1 << world->bucket_bits;
}

/* Lays the pools end to end. Returns the bytes that the world needs at any address, or 0. */
static size_t plat__place_pools(plat__call *call, plat_world *world) {
    const int64_t most = INT32_MAX - 4 * PLAT__ALIGNMENT; /* a plat__ref must reach all of it */
    int64_t size = (int64_t)sizeof *world;
    for (int name = 0; name < PLAT__POOLS && size < most; name++) {
        plat__pool *pool = plat__pool_to_change(world, (plat__pool_name)name);
        pool->start = (plat__ref)(plat__divide_up(size, PLAT__ALIGNMENT) * PLAT__ALIGNMENT);
        size = pool->start + (int64_t)pool->capacity * pool->record_size;
    }
    if (size >= most) plat__fail(call, "the pools need 2 GB or more; lower the max_ fields of plat_world_def");
    return call->ok ? (size_t)size + PLAT__ALIGNMENT - 1 : 0;
}

/* Chooses the grid. A step is a power of two of the game's units, so that its floats convert exactly. */
static void plat__choose_grid(plat_world *world) {
    enum { tile_bits = 14, lips_per_tile = 256 };
    world->unit_bits = tile_bits - plat__exponent(world->def.tile_size);
    world->units_per_step = plat__power_of_two(-world->unit_bits);
    world->y_sign = world->def.y_up ? -1 : 1;
    world->tile = (int32_t)plat__fixed(world->def.tile_size, world->unit_bits);
    world->lip = (int32_t)plat__divide_up(world->tile, lips_per_tile);
}

/* Begins a call, checks a def and fills in a world's header from it. Returns the bytes that the world needs, or 0. */
PLAT__SETUP size_t plat__plan(plat__call *call, const char *name, const plat_world_def *given, plat_world *world) {
    PLAT__CLEAR(*world);
    world->def = given ? *given : plat_default_world(16);
    const plat_world_def *def = &world->def;
    *call = plat__begin(world, name);
    const bool is_made_or_zeroed = def->made == PLAT__MADE || !def->made;
    if (!is_made_or_zeroed) call->def = NULL; /* its on_error is not safe to call */
    if (!plat__check_made(call, "def", def->made, "plat_default_world")) return 0;

    const int64_t tile = plat__fixed(def->tile_size, PLAT__RATIO_BITS);
    if (tile < PLAT__ONE / 1000 || tile > 1000000 * PLAT__ONE)
        plat__fail(call, "tile_size is %g; it must be from 0.001 to 1000000", (double)def->tile_size);
    plat__read_count(call, "tick_rate", def->tick_rate, 10, PLAT__MAX_TICK_RATE);
    if (!call->ok) return 0;
    plat__choose_grid(world);
    world->default_max_rise = plat__tangent_of(PLAT__DEFAULT_MAX_SLOPE * PLAT__ONE);
    world->state.gravity = plat__read(call, "gravity", def->gravity, PLAT__GRAVITY);
    world->state.gravity_given = def->gravity;
    world->state.tick = PLAT__FIRST_TICK;
    plat__read(call, "max_frame_time", def->max_frame_time, PLAT__TIME);
    plat__size_pools(call, world);
    return plat__place_pools(call, world);
}

PLAT__SETUP plat_world *plat__build(const plat_world *plan, void *memory) {
    const size_t padding = (PLAT__ALIGNMENT - (uintptr_t)memory % PLAT__ALIGNMENT) % PLAT__ALIGNMENT;
    plat_world *world = (plat_world *)(void *)((char *)memory + padding);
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
    if (!size) return NULL;
    plan.allocation = PLAT_MALLOC(size);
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
    if (!plat__check_given(&call, "memory", memory)) return NULL;
    return plat__build(&plan, memory);
}

PLAT_API void plat_destroy(plat_world *world) {
    if (world && world->allocation) PLAT_FREE(world->allocation);
}

/* ---- the world as a whole ---- */

PLAT_API plat_world_def plat_get_world_def(const plat_world *world) {
    if (plat__begin(world, "plat_get_world_def").ok) return world->def;
    plat_world_def none;
    PLAT__CLEAR(none);
    return none;
}

PLAT_API float plat_get_gravity(const plat_world *world) {
    return plat__begin(world, "plat_get_gravity").ok ? world->state.gravity_given : 0;
}

PLAT_API bool plat_set_gravity(plat_world *world, float gravity) {
    plat__call call = plat__begin(world, "plat_set_gravity");
    const int64_t value = plat__read(&call, "gravity", gravity, PLAT__GRAVITY);
    if (!call.ok) return false;
    world->state.gravity = value;
    world->state.gravity_given = gravity;
    PLAT__FOR_BODIES (world) {
        plat__stir(body);
    }
    return true;
}

/* For a place that an object only remembers, and that may be far from it. */
PLAT__APART plat__point plat__shifted_in_range(plat__point p, plat__point by) {
    return plat__nearest_in(plat__range(), plat__add(p, by));
}

static void plat__shift_object(plat_world *world, plat__object *object, plat__point by) {
    object->was = plat__shifted_in_range(object->was, by);
    if (!plat__is_body(object)) {
        plat__shift_shape(world, (plat__shape *)object, by);
        return;
    }
    plat__body *body = (plat__body *)object;
    body->ground_edge.a = plat__shifted_in_range(body->ground_edge.a, by);
    body->ground_edge.b = plat__shifted_in_range(body->ground_edge.b, by);
    plat__shift_node(world, &object->node, by);
    plat__body_changed(body, PLAT__NEW_PLACE);
    body->at_limit = plat__is_at_limit(plat__bounds(body));
}

PLAT_API bool plat_shift_origin(plat_world *world, plat_vec origin) {
    plat__call call = plat__begin(world, "plat_shift_origin");
    const plat__point by = plat__opposite(PLAT__READ_STEPS(&call, origin, PLAT__PLACE));
    if (!call.ok) return false;
    for (int32_t n = 0; n < plat__object_slots(world); n++) {
        const plat__object *object = plat__nth_object(world, n);
        if (object && !plat__same(plat__within_range(object->node.box, by), by))
            return plat__fail(&call, "origin (%g, %g) would put id %u outside the world's range; remove that first",
                              (double)origin.x, (double)origin.y, object->id);
    }
    for (int32_t n = 0; n < plat__object_slots(world); n++) {
        plat__object *object = plat__nth_object(world, n);
        if (object) plat__shift_object(world, object, by);
    }
    return true;
}

/* ---- time ---- */

PLAT_API void plat_step(plat_world *world) {
    if (!plat__begin(world, "plat_step").ok) return;
    plat__clear_events(world);
    plat__tick(world);
}

/* Adds a frame's time to the clock, and takes off the whole ticks that are then due. Returns how many. */
PLAT__APART int plat__run_clock(plat__call *call, plat_world *world, float seconds) {
    enum { bits = 40 }; /* of the fractions here, which are finer than ratios so that short frames add up exactly */
    const int64_t one = (int64_t)1 << bits;
    const int64_t time = plat__fixed(seconds, bits);
    if (time < 0 || !plat__is_finite(seconds)) plat__fail(call, "seconds is %g; it must be 0 or more", (double)seconds);
    if (!call->ok) return 0;
    const int64_t rate = world->def.tick_rate;
    const int64_t most_ticks = plat__at_least(plat__fixed(world->def.max_frame_time, bits) * rate, one);
    const int64_t ticks = plat__at_most(plat__at_most(time, PLAT__MAX_SECONDS * one) * rate, most_ticks);
    const int64_t clock = world->clock + plat__divide(ticks, one / PLAT__ONE);

    const int64_t nearly = PLAT__ONE / 4096; /* of a tick: 1.0f / 50 falls just short of one */
    const int64_t due = (clock + nearly) / PLAT__ONE;
    world->clock = plat__at_least(clock - due * PLAT__ONE, 0);
    world->clock_runs = true;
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
    if (count) *count = call.ok ? plat__pool_of(world, PLAT__EVENTS)->used : 0;
    if (!plat__check_given(&call, "count", count)) return NULL;
    return (const plat_event *)plat__record(world, PLAT__EVENTS, 0);
}

/* ==== [shape calls] ==================================================================================================
 * Boxes, circles, polygons and polylines. */

PLAT_API plat_surface plat_default_surface(plat_kind kind) {
    plat_surface surface;
    PLAT__CLEAR(surface);
    PLAT_MEMMOVE(&surface.kind, &kind, sizeof kind); /* as it is; see plat__enum_value */
    surface.friction = 1;
    surface.layers = 1;
    surface.made = PLAT__MADE;
    return surface;
}

/* A plat_surface, in integers. */
typedef struct plat__material {
    plat__surface surface;
    plat__medium medium;
} plat__material;

PLAT__SETUP plat__material plat__read_surface(plat__call *call, const plat_surface *given) {
    const plat_surface plain = plat_default_surface(PLAT_SOLID);
    const plat_surface *surface = given ? given : &plain;
    plat__material read;
    PLAT__CLEAR(read);
    if (!plat__check_made(call, "surface", surface->made, "plat_default_surface")) return read;
    read.surface.kind = (uint8_t)PLAT__READ_ENUM(call, "kind", surface->kind, PLAT_LADDER);
    read.surface.friction = (int32_t)plat__read(call, "friction", surface->friction, PLAT__FACTOR);
    read.surface.conveyor = (int32_t)plat__to_belt_units(plat__read(call, "conveyor", surface->conveyor, PLAT__BELT));
    read.surface.bounce = (int32_t)plat__read(call, "bounce", surface->bounce, PLAT__FACTOR);
    read.surface.no_grip = surface->no_grip;
    read.surface.no_drop = surface->no_drop;
    read.surface.layers = surface->layers;
    read.surface.tag = surface->tag;
    read.surface.side = (uint8_t)PLAT__READ_ENUM(call, "side", surface->side, PLAT_SIDE_RIGHT);
    const plat__fines flow = plat__read_vec(call, "flow.x", "flow.y", surface->flow, PLAT__BELT);
    read.medium.flow = plat__xy(plat__to_belt_units(flow.x), plat__to_belt_units(flow.y));
    read.medium.buoyancy = (int32_t)plat__read(call, "buoyancy", surface->buoyancy, PLAT__FACTOR);
    read.medium.drag = (int32_t)plat__read(call, "drag", surface->drag, PLAT__DRAG);
    return read;
}

PLAT__SETUP plat__shape *plat__new_shape(plat_world *world, plat__form form, plat__box box,
                                         const plat__material *material) {
    plat__shape *shape = (plat__shape *)plat__take(world, PLAT__SHAPES);
    shape->object.node.form = (uint8_t)form;
    shape->object.node.box = box;
    shape->object.surface = material->surface;
    shape->own.medium = material->medium;
    return shape;
}

/* Brings a finished shape into play. */
PLAT__SETUP plat_id plat__open_shape(plat_world *world, plat__shape *shape) {
    plat__index_shape(world, shape);
    plat__area_changed(world, shape->object.node.box, plat__outdated_by(world, &shape->object), NULL);
    return shape->object.id;
}

PLAT__SETUP plat_id plat__add_plain_shape(plat__call *call, plat_world *world, plat__form form, plat__box box,
                                          const plat_surface *surface) {
    const plat__material read = plat__read_surface(call, surface);
    if (!plat__check_room(call, PLAT__SHAPES, 1, "max_shapes")) return 0;
    return plat__open_shape(world, plat__new_shape(world, form, box, &read));
}

PLAT_API plat_id plat_add_box(plat_world *world, plat_rect rect, const plat_surface *surface) {
    plat__call call = plat__begin(world, "plat_add_box");
    return plat__add_plain_shape(&call, world, PLAT__BOX, plat__read_rect(&call, rect, PLAT__EXTENT), surface);
}

PLAT_API plat_id plat_add_circle(plat_world *world, plat_vec center, float radius, const plat_surface *surface) {
    plat__call call = plat__begin(world, "plat_add_circle");
    return plat__add_plain_shape(&call, world, PLAT__CIRCLE, plat__read_circle(&call, center, radius), surface);
}

/* ---- outlines ---- */

/* The game's points: in the world, or in ratios of a tile's cell. They are converted as they are wanted. */
typedef struct plat__outline {
    const plat_world *world;
    const plat_vec *points;
    int count;
    bool closed, in_cell;
    bool anticlockwise;
    int32_t segments; /* edges that have some length */
    plat__box box;
} plat__outline;

PLAT__SMALL int plat__outline_bits(const plat__outline *outline) {
    return outline->in_cell ? PLAT__RATIO_BITS : plat__fine_unit_bits(outline->world);
}

/* After the last comes the first again. */
PLAT__APART plat__point plat__outline_point(const plat__outline *outline, int index) {
    const plat_vec p = outline->points[index < outline->count ? index : index - outline->count];
    const int64_t x = plat__fixed(p.x, plat__outline_bits(outline));
    const int64_t y = plat__fixed(p.y, plat__outline_bits(outline));
    return outline->in_cell ? plat__xy(x, y) : plat__nearest_steps(plat__fine_xy(x, y * outline->world->y_sign));
}

PLAT__SMALL plat__edge plat__outline_edge(const plat__outline *outline, int index) {
    return plat__edge_of(plat__outline_point(outline, index), plat__outline_point(outline, index + 1));
}

PLAT__SMALL int plat__edge_count(const plat__outline *outline) {
    return outline->closed ? outline->count : outline->count - 1;
}

/* Whether q has an end on each side of p's line. */
static bool plat__straddles(plat__edge p, plat__edge q) {
    return plat__sign(plat__side_of(p, q.a)) * plat__sign(plat__side_of(p, q.b)) < 0;
}

/* Whether a direction lies strictly within the turn from `first` to `last`, going clockwise on the screen. */
PLAT__APART bool plat__is_between(plat__point first, plat__point last, plat__point direction) {
    const bool after = plat__cross(first, direction) > 0;
    const bool before = plat__cross(direction, last) > 0;
    const bool over_half_turn = plat__cross(first, last) < 0;
    return over_half_turn ? after || before : after && before;
}

/* The two directions in which an outline leaves a point on it. */
typedef struct plat__fork {
    plat__point back, on;
} plat__fork;

/* At the start of an edge, the way back is along the last edge that has some length. */
PLAT__APART plat__fork plat__fork_at(const plat__outline *outline, int index, plat__edge edge, plat__point at) {
    plat__point back = edge.a;
    while (plat__same(back, at)) {
        index = (index + outline->count - 1) % outline->count;
        back = plat__outline_point(outline, index);
    }
    const plat__fork fork = {plat__sub(back, at), plat__sub(edge.b, at)};
    return fork;
}

/* Whether the outline passes through edge j, inside edge i or where that starts. Touching itself is no crossing. */
PLAT__APART bool plat__outline_crosses(const plat__outline *outline, int i, plat__edge p, int j, plat__edge q) {
    if (plat__straddles(p, q) && plat__straddles(q, p)) return true;
    const bool starts_on_it = !plat__side_of(q, p.a) && plat__is_abreast(q, p.a) && !plat__same(p.a, q.b);
    if (!starts_on_it) return false;
    const plat__fork mine = plat__fork_at(outline, i, p, p.a);
    const plat__fork other = plat__fork_at(outline, j, q, p.a);
    const bool goes_in =
        plat__is_between(other.back, other.on, mine.back) && plat__is_between(other.on, other.back, mine.on);
    const bool goes_out =
        plat__is_between(other.on, other.back, mine.back) && plat__is_between(other.back, other.on, mine.on);
    return goes_in || goes_out;
}

/* A polygon's edges in groups, each with its bounds, so that an edge is compared only with the groups that it nears. */
enum { PLAT__EDGE_GROUPS = 64 };

typedef struct plat__edge_groups {
    int size; /* edges in each */
    plat__box bounds[PLAT__EDGE_GROUPS];
} plat__edge_groups;

static void plat__group_edges(const plat__outline *outline, plat__edge_groups *groups) {
    groups->size = (int)plat__divide_up(outline->count, PLAT__EDGE_GROUPS);
    for (int group = 0; group < PLAT__EDGE_GROUPS; group++) groups->bounds[group] = plat__nowhere;
    for (int i = 0; i < outline->count; i++) {
        plat__box *bounds = &groups->bounds[i / groups->size];
        *bounds = plat__hull(*bounds, plat__box_round(plat__outline_edge(outline, i)));
    }
}

/* Compares edge i with those from `first` up to `end`. */
static void plat__check_crossings(plat__call *call, const plat__outline *outline, int i, int first, int end) {
    const plat__edge p = plat__outline_edge(outline, i);
    plat__edge q = plat__edge_of(p.a, plat__outline_point(outline, first));
    for (int j = first; j < end && !plat__is_point(p); j++) {
        q = plat__edge_of(q.b, plat__outline_point(outline, j + 1));
        if (plat__is_point(q) || !plat__touches(plat__box_round(p), plat__box_round(q))) continue;
        if (plat__outline_crosses(outline, i, p, j, q) || plat__outline_crosses(outline, j, q, i, p))
            plat__fail(call,
                       "the polygon crosses itself, on the edges from points[%d] and points[%d]; reorder its points or "
                       "split it",
                       i, j);
    }
}

/* The cross products of the edges' ends add up to twice the area, and its sign tells which way the outline runs. The
 * sum may wrap on the way, but it ends within 63 bits. */
static void plat__check_polygon(plat__call *call, plat__outline *outline) {
    plat__edge_groups groups;
    plat__group_edges(outline, &groups);
    uint64_t area = 0;
    for (int i = 0; i < outline->count && call->ok; i++) {
        const plat__edge edge = plat__outline_edge(outline, i);
        area += (uint64_t)plat__cross(edge.a, edge.b);
        for (int group = i / groups.size; group < PLAT__EDGE_GROUPS; group++) {
            if (!plat__touches(plat__box_round(edge), groups.bounds[group])) continue;
            const int first = plat__max(group * groups.size, i + 1);
            plat__check_crossings(call, outline, i, first, plat__min((group + 1) * groups.size, outline->count));
        }
    }
    if (!area) plat__fail(call, "the polygon has no area; for a line, use a polyline");
    outline->anticlockwise = area >> 63;
}

PLAT__SETUP void plat__check_points(plat__call *call, const plat__outline *outline) {
    const int bits = plat__outline_bits(outline);
    const int64_t high = outline->in_cell ? PLAT__ONE : plat__to_fine(PLAT__LIMIT);
    const int64_t low = outline->in_cell ? 0 : -high;
    for (int i = 0; i < outline->count && call->ok; i++) {
        const plat_vec p = outline->points[i];
        const int64_t x = plat__fixed(p.x, bits);
        const int64_t y = plat__fixed(p.y, bits);
        if (x >= low && x <= high && y >= low && y <= high) continue;
        const double one = (double)plat__power_of_two(-bits);
        plat__fail(call, "points[%d] is (%g, %g); each must be from %g to %g", i, (double)p.x, (double)p.y,
                   (double)low * one, (double)high * one);
    }
}

PLAT__SETUP plat__outline plat__read_outline(plat__call *call, const plat_vec *points, int count, bool closed,
                                             bool in_cell) {
    enum { most_in_polygon = 8192, most_in_polyline = 1 << 24 }; /* a polygon's edges may all be near each other */
    plat__outline outline = {call->world, points, count, closed, in_cell, false, 0, {{0, 0}, {0, 0}}};
    const char *count_name = in_cell ? "point_count" : "count";
    if (closed) plat__read_count(call, count_name, count, 3, most_in_polygon);
    else plat__read_count(call, count_name, count, 2, most_in_polyline);
    if (!plat__check_given(call, "points", points)) return outline;
    plat__check_points(call, &outline);
    if (!call->ok) return outline;

    outline.box = plat__box_at(plat__outline_point(&outline, 0));
    for (int i = 0; i < plat__edge_count(&outline); i++) {
        const plat__edge edge = plat__outline_edge(&outline, i);
        outline.box = plat__hull(outline.box, plat__box_at(edge.b));
        if (!plat__is_point(edge)) outline.segments++;
    }
    if (!outline.segments) plat__fail(call, "all %d points are the same; an outline needs some length", count);
    if (closed) plat__check_polygon(call, &outline);
    return outline;
}

/* Returns the first of its segments. */
PLAT__SETUP plat__ref plat__store_outline(plat_world *world, const plat__outline *outline, plat__ref owner) {
    plat__ref first = 0;
    for (int i = plat__edge_count(outline) - 1; i >= 0; i--) {
        const plat__edge edge = plat__outline_edge(outline, i);
        if (plat__is_point(edge)) continue;
        plat__segment *segment = plat__add_segment(world, outline->anticlockwise ? plat__reversed(edge) : edge, owner);
        segment->next = first;
        first = plat__ref_of(world, segment);
    }
    return first;
}

PLAT__SETUP plat_id plat__add_outline(plat_world *world, const char *name, plat__form form, const plat_vec *points,
                                      int count, const plat_surface *surface) {
    plat__call call = plat__begin(world, name);
    const plat__material read = plat__read_surface(&call, surface);
    const plat__outline outline = plat__read_outline(&call, points, count, form == PLAT__POLYGON, false);
    plat__check_room(&call, PLAT__SHAPES, 1, "max_shapes");
    if (!plat__check_room(&call, PLAT__SEGMENTS, outline.segments, "max_points")) return 0;
    plat__shape *shape = plat__new_shape(world, form, outline.box, &read);
    shape->segments = plat__store_outline(world, &outline, plat__ref_of(world, shape));
    return plat__open_shape(world, shape);
}

PLAT_API plat_id plat_add_polygon(plat_world *world, const plat_vec *points, int count, const plat_surface *surface) {
    return plat__add_outline(world, "plat_add_polygon", PLAT__POLYGON, points, count, surface);
}

PLAT_API plat_id plat_add_polyline(plat_world *world, const plat_vec *points, int count, const plat_surface *surface) {
    return plat__add_outline(world, "plat_add_polyline", PLAT__POLYLINE, points, count, surface);
}

/* ---- changing a shape ---- */

PLAT_API bool plat_set_surface(plat_world *world, plat_id shape, const plat_surface *surface) {
    plat__call call = plat__begin(world, "plat_set_surface");
    plat__object *object = plat__read_id(&call, shape, PLAT__A_SHAPE);
    const plat__material read = plat__read_surface(&call, surface);
    if (!call.ok) return false;
    if (plat__is_layer(object))
        return plat__fail(&call, "id %u is a tile layer; change its cells with plat_set_tile", shape);
    const bool is_same =
        plat__is_same_record(&object->surface, &read.surface, PLAT__LIST(plat__surface_fields)) &&
        plat__is_same_record(&((plat__shape *)object)->own.medium, &read.medium, PLAT__LIST(plat__medium_fields));
    if (is_same) return true;
    const unsigned by_old = plat__outdated_by(world, object);
    plat__unindex_shape(world, (plat__shape *)object);
    object->surface = read.surface;
    ((plat__shape *)object)->own.medium = read.medium;
    plat__index_shape(world, (plat__shape *)object);
    plat__area_changed(world, object->node.box, by_old | plat__outdated_by(world, object) | PLAT__STALE_CONTACTS, NULL);
    return true;
}

PLAT_API plat_surface plat_get_surface(const plat_world *world, plat_id shape) {
    plat__call call = plat__begin(world, "plat_get_surface");
    const plat__shape *found = (const plat__shape *)plat__read_id(&call, shape, PLAT__A_SHAPE);
    plat_surface out;
    PLAT__CLEAR(out);
    if (found && plat__is_layer(&found->object))
        plat__fail(&call, "id %u is a tile layer, which has no one surface; ask plat_get_tile", shape);
    if (!found || !call.ok) return out;
    const plat__surface *surface = &found->object.surface;
    out.kind = (plat_kind)surface->kind;
    out.friction = plat__as_given(world, PLAT__FACTOR, NULL, surface->friction);
    out.conveyor = plat__as_given(world, PLAT__BELT, plat__to_belt_units, surface->conveyor);
    out.bounce = plat__as_given(world, PLAT__FACTOR, NULL, surface->bounce);
    out.no_grip = surface->no_grip;
    out.no_drop = surface->no_drop;
    out.layers = surface->layers;
    out.tag = surface->tag;
    out.made = PLAT__MADE;
    out.side = (plat_side)surface->side;
    out.flow.x = plat__as_given(world, PLAT__BELT, plat__to_belt_units, found->own.medium.flow.x);
    out.flow.y =
        plat__as_given(world, PLAT__BELT, plat__to_belt_units, (int64_t)found->own.medium.flow.y * world->y_sign);
    out.buoyancy = plat__as_given(world, PLAT__FACTOR, NULL, found->own.medium.buoyancy);
    out.drag = plat__as_given(world, PLAT__DRAG, NULL, found->own.medium.drag);
    return out;
}

/* Gives a shape a velocity, until it has had `ticks` ticks of it, or for good if that is 0. */
PLAT__APART bool plat__drive_shape(plat__call *call, plat_world *world, plat__shape *shape, plat__fines velocity,
                                   int ticks) {
    if (!plat__check_part(call, PLAT__WITH_MOVERS, "movers", "PLAT_NO_MOVERS") || !world) return false;
    plat__make_mover(world, shape);
    shape->object.velocity = velocity;
    shape->target_ticks = (uint8_t)(ticks ? ticks + 1 : 0);
    return true;
}

PLAT_API bool plat_move_to(plat_world *world, plat_id shape, plat_vec corner) {
    plat__call call = plat__begin(world, "plat_move_to");
    plat__object *object = plat__read_id(&call, shape, PLAT__A_SHAPE);
    if (!object) return false;
    const plat__box box = object->node.box;
    const plat__point delta = plat__sub(plat__read_corner(&call, corner, plat__size(box)).min, box.min);
    if (plat__span(delta) > PLAT__MAX_MOVE)
        plat__fail(&call,
                   "corner (%g, %g) is more than %g away, the most for one tick; teleport with plat_set_position",
                   (double)corner.x, (double)corner.y, plat__in_units(world, PLAT__MAX_MOVE));
    if (!plat__drive_shape(&call, world, (plat__shape *)object, plat__to_fines(delta), 1)) return false;
    object->remainder = plat__xy(0, 0);
    return true;
}

/* ---- turning it ---- */

#if PLAT__WITH_TURNING

/* Records that a shape takes from max_points when it is first turned. */
static int64_t plat__records_to_turn(const plat_world *world, const plat__shape *shape) {
    enum { box_edges = 4 };
    if (shape->hinge) return 0;
    int64_t records = shape->segments ? 1 : 1 + 2 * box_edges;
    for (plat__ref ref = shape->segments; ref; ref = plat__segment_at(world, ref)->next) records++;
    return records;
}

/* Checks a turn, and gives the shape its pivot. Returns the turn from the present angle. */
PLAT__SETUP int32_t plat__read_turn(plat__call *call, plat_world *world, plat__shape *shape, plat_vec pivot,
                                    float degrees, int64_t most) {
    const plat__point at = PLAT__READ_STEPS(call, pivot, PLAT__PLACE);
    const int64_t angle = plat__divide(plat__read(call, "degrees", degrees, PLAT__TURN), PLAT__ONE / PLAT__DEGREE);
    const plat__node *node = &shape->object.node;
    plat__hinge *hinge = plat__hinge_of(world, &shape->object);
    const int32_t turn = plat__wrapped(angle - (hinge ? hinge->angle : 0));
    if (node->form == PLAT__CIRCLE || node->form == PLAT__LAYER)
        plat__fail(call, "id %u is a circle or a tile layer; only a box, a polygon or a polyline turns",
                   shape->object.id);
    if (!plat__can_turn_about(node->box, at))
        plat__fail(call,
                   "pivot (%g, %g) is more than %g from a corner of the shape's bounds, or would swing it past the "
                   "world's edge",
                   (double)pivot.x, (double)pivot.y, plat__in_units(world, PLAT__MAX_SIZE));
    if (plat__abs(turn) > most)
        plat__fail(call, "degrees is %g, a turn of %g; one tick turns by 30 at most, so teleport with plat_set_angle",
                   (double)degrees, (double)turn / (double)PLAT__DEGREE);
    if (!plat__check_room(call, PLAT__SEGMENTS, plat__records_to_turn(world, shape), "max_points")) return 0;
    if (!hinge) hinge = plat__add_hinge(world, shape, at);
    plat__move_pivot(hinge, at);
    hinge->radius = (int32_t)plat__radius_about(node->box, at);
    return turn;
}

static void plat__turn_shape(plat__call *call, plat_world *world, plat__shape *shape, plat_vec pivot, float degrees,
                             bool at_once) {
    const int32_t turn = plat__read_turn(call, world, shape, pivot, degrees, at_once ? INT32_MAX : PLAT__MAX_TURN);
    if (!call->ok) return;
    plat__hinge *hinge = plat__hinge_of(world, &shape->object);
    if (!at_once) {
        plat__make_mover(world, shape);
        hinge->to_turn = turn;
        return;
    }
    const plat__box old = shape->object.node.box;
    hinge->to_turn = 0;
    hinge->turned = 0;
    plat__lay_at_angle(world, shape, plat__wrapped((int64_t)hinge->angle + turn));
    plat__forget_path(world, &shape->object);
    plat__area_changed(world, plat__hull(old, shape->object.node.box), plat__outdated_by(world, &shape->object), NULL);
}

#else
#define plat__turn_shape(call, world, shape, pivot, degrees, at_once) ((void)(pivot), (void)(degrees), (void)(at_once))
#endif

PLAT__SETUP bool plat__turn_by_id(plat_world *world, const char *name, plat_id shape, plat_vec pivot, float degrees,
                                  bool at_once) {
    plat__call call = plat__begin(world, name);
    plat__shape *found = (plat__shape *)plat__read_id(&call, shape, PLAT__A_SHAPE);
    plat__check_part(&call, PLAT__WITH_TURNING, "turning",
                     PLAT__WITH_MOVERS ? "PLAT_NO_TURNING" : "PLAT_NO_MOVERS or PLAT_NO_TURNING");
    if (found && call.ok) plat__turn_shape(&call, world, found, pivot, degrees, at_once);
    return call.ok;
}

PLAT_API bool plat_turn_to(plat_world *world, plat_id shape, plat_vec pivot, float degrees) {
    return plat__turn_by_id(world, "plat_turn_to", shape, pivot, degrees, false);
}

PLAT_API bool plat_set_angle(plat_world *world, plat_id shape, plat_vec pivot, float degrees) {
    return plat__turn_by_id(world, "plat_set_angle", shape, pivot, degrees, true);
}

PLAT_API float plat_get_angle(const plat_world *world, plat_id shape) {
    const plat__object *object = plat__find(world, "plat_get_angle", shape, PLAT__A_SHAPE);
    const plat__hinge *hinge = object ? plat__hinge_of(world, object) : NULL;
    const float degrees = hinge ? (float)hinge->angle * (1.0f / (float)PLAT__DEGREE) : 0;
    return degrees <= -180 ? 180 : degrees; /* a float may have rounded it down to that */
}

/* ==== [layer calls] ==================================================================================================
 * Tile layers, from ids or from text. */

enum {
    PLAT__TILE_ID_MASK = 0x0fffffff, /* below the flip bits, and the one that Tiled keeps for hexagons */
    PLAT__FLIP_SHIFT = 29,           /* from the PLAT__FLIP_ bits of a tile to the PLAT_FLIP_ bits of its id */
    PLAT__MAX_CELLS_ACROSS = 65535,
    PLAT__MAX_TABLE = (1 << PLAT__KIND_BITS) - 128 /* a text layer adds its own letters */
};

PLAT_API plat_tile plat_default_tile(uint32_t id, plat_kind kind) {
    plat_tile tile;
    PLAT__CLEAR(tile);
    tile.id = id;
    tile.surface = plat_default_surface(kind);
    tile.shape = PLAT_TILE_BLOCK;
    tile.made = PLAT__MADE;
    return tile;
}

PLAT_API plat_layer_def plat_default_layer(const plat_world *world) {
    plat_layer_def def;
    PLAT__CLEAR(def);
    if (!plat__begin(world, "plat_default_layer").ok) return def;
    def.cell_size = plat__vec(world->def.tile_size, world->def.tile_size);
    def.made = PLAT__MADE;
    return def;
}

/* ---- between ids and tiles ---- */

/* A layer's kinds are in order of id. Returns the index at which this one is, or belongs. */
PLAT__APART int32_t plat__place_of_kind(const plat_world *world, const plat__shape *layer, uint32_t id, bool *found) {
    const plat__tile_kind *kinds = plat__kinds_of(world, layer);
    int32_t low = 0;
    int32_t high = layer->kind_count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (kinds[middle].id < id) low = middle + 1;
        else high = middle;
    }
    *found = low < layer->kind_count && kinds[low].id == id;
    return low;
}

/* What a cell stores for an id with flip bits, or -1 if the layer has no such kind. */
PLAT__APART int32_t plat__encode_tile(const plat_world *world, const plat__shape *layer, uint32_t id) {
    if (!(id & PLAT__TILE_ID_MASK)) return 0;
    bool found = true;
    const int32_t index = layer->untabled ? 0 : plat__place_of_kind(world, layer, id & PLAT__TILE_ID_MASK, &found);
    if (!found) return -1;
    return (int32_t)(id >> PLAT__FLIP_SHIFT) << PLAT__KIND_BITS | (index + 1);
}

PLAT__SMALL uint32_t plat__decode_tile(const plat_world *world, const plat__shape *layer, uint16_t tile) {
    if (!tile) return 0;
    return plat__kind_of(world, layer, tile)->id | (uint32_t)(tile >> PLAT__KIND_BITS) << PLAT__FLIP_SHIFT;
}

/* ---- drafting a layer ---- */

/* A layer is drafted in the unused end of the pools, which is claimed only once all of it has proved good. */
typedef struct plat__draft {
    plat__call call;
    plat_world *world;
    plat_layer_def def;
    plat__shape layer;
    int64_t segments;
} plat__draft;

PLAT__SETUP void plat__open_draft(plat__draft *draft, plat_world *world, const char *name, const plat_layer_def *def) {
    PLAT__CLEAR(*draft);
    draft->call = plat__begin(world, name);
    if (!draft->call.ok) return;
    draft->world = world;
    draft->def = def ? *def : plat_default_layer(world);
    draft->layer.first_tile = world->state.pools[PLAT__TILES].used;
    draft->layer.first_kind = world->state.pools[PLAT__TILE_KINDS].used;
    plat__check_made(&draft->call, "def", draft->def.made, "plat_default_layer");
    if (plat__read_count(&draft->call, "tile_count", draft->def.tile_count, 0, PLAT__MAX_TABLE))
        plat__check_given(&draft->call, "tiles", draft->def.tiles);
    plat__check_room(&draft->call, PLAT__SHAPES, 1, "max_shapes");
}

/* The length of a row or column of cells, on the grid. It may be too long for plat__line_before. */
PLAT__SMALL int64_t plat__length_of_cells(int32_t count, int64_t cell_size) {
    return plat__to_fine((count * cell_size + PLAT__FINE / 2) / PLAT__FINE);
}

PLAT__SETUP bool plat__size_draft(plat__draft *draft, int columns, int rows) {
    plat__call *call = &draft->call;
    plat__shape *layer = &draft->layer;
    layer->columns = (uint16_t)plat__read_count(call, "columns", columns, 1, PLAT__MAX_CELLS_ACROSS);
    layer->rows = (uint16_t)plat__read_count(call, "rows", rows, 1, PLAT__MAX_CELLS_ACROSS);
    layer->own.cell_size.x = plat__read(call, "cell_size.x", draft->def.cell_size.x, PLAT__BODY_SIZE);
    layer->own.cell_size.y = plat__read(call, "cell_size.y", draft->def.cell_size.y, PLAT__BODY_SIZE);
    const plat__point origin = plat__read_steps(call, "origin.x", "origin.y", draft->def.origin, PLAT__PLACE);
    const plat__fines size = {plat__length_of_cells(layer->columns, layer->own.cell_size.x),
                              plat__length_of_cells(layer->rows, layer->own.cell_size.y)};
    plat__check_room(call, PLAT__TILES, (int64_t)layer->columns * layer->rows, "max_tiles");
    layer->object.node.box = plat__check_box_at(call, "the layer", plat__to_fines(origin), size);
    return call->ok;
}

PLAT__SMALL plat__outline plat__read_tile_outline(plat__call *call, const plat_tile *tile) {
    return plat__read_outline(call, tile->points, tile->point_count, !tile->polyline, true);
}

/* All but its outline, which is only checked and counted. */
static plat__tile_kind plat__read_tile(plat__draft *draft, const plat_tile *tile) {
    plat__call *call = &draft->call;
    plat__tile_kind kind;
    PLAT__CLEAR(kind);
    if (!plat__check_made(call, "a tile", tile->made, "plat_default_tile")) return kind;
    if (!tile->id || tile->id > PLAT__TILE_ID_MASK)
        plat__fail(call, "a tile's id is %u; it must be from 1 to %u", (uint64_t)tile->id,
                   (uint64_t)PLAT__TILE_ID_MASK);
    if (tile->flip & ~(PLAT_FLIP_X | PLAT_FLIP_Y | PLAT_FLIP_DIAGONAL))
        plat__fail(call, "flip is %u; it takes PLAT_FLIP_ bits only", (uint64_t)tile->flip);
    const plat__material material = plat__read_surface(call, &tile->surface);
    kind.surface = material.surface;
    kind.medium = material.medium;
    kind.id = tile->id;
    kind.flip = (uint8_t)(tile->flip >> PLAT__FLIP_SHIFT);
    kind.shape = (uint8_t)PLAT__READ_ENUM(call, "shape", tile->shape, PLAT_TILE_STEEP_HIGH);
    kind.polyline = tile->points && tile->polyline;
    if (tile->points || tile->point_count) draft->segments += plat__read_tile_outline(call, tile).segments;
    return kind;
}

/* Adds a kind to the draft, unless it has one with that id. Returns whether it did. */
PLAT__SETUP bool plat__draft_kind(plat__draft *draft, const plat_tile *tile) {
    plat__shape *layer = &draft->layer;
    const plat__tile_kind kind = plat__read_tile(draft, tile);
    if (!draft->call.ok) return false;
    bool found;
    const int32_t index = plat__place_of_kind(draft->world, layer, kind.id, &found);
    if (found || !plat__check_room(&draft->call, PLAT__TILE_KINDS, layer->kind_count + 1, "max_tile_kinds"))
        return false;
    plat__tile_kind *place = plat__kinds_of(draft->world, layer) + index;
    PLAT_MEMMOVE(place + 1, place, (size_t)(layer->kind_count - index) * sizeof kind);
    *place = kind;
    layer->kind_count++;
    layer->kind_bits |= (uint8_t)(1u << kind.surface.kind);
    return true;
}

PLAT__SETUP void plat__draft_table(plat__draft *draft) {
    for (int i = 0; i < draft->def.tile_count && draft->call.ok; i++) {
        const plat_tile *tile = &draft->def.tiles[i];
        if (!plat__draft_kind(draft, tile))
            plat__fail(&draft->call, "tiles[%d] has id %u, as an earlier one does; list each id once", i,
                       (uint64_t)tile->id);
    }
}

static void plat__claim_run(plat_world *world, plat__pool_name name, int32_t count) {
    plat__pool *pool = plat__pool_to_change(world, name);
    pool->used += count;
    pool->live = pool->used;
}

PLAT__SETUP plat_id plat__close_draft(plat__draft *draft) {
    plat_world *world = draft->world;
    if (!plat__check_room(&draft->call, PLAT__SEGMENTS, draft->segments, "max_points")) return 0;
    const plat__material plain = plat__read_surface(&draft->call, NULL);
    plat__shape *layer = plat__new_shape(world, PLAT__LAYER, draft->layer.object.node.box, &plain);
    draft->layer.object = layer->object;
    *layer = draft->layer;
    plat__claim_run(world, PLAT__TILES, layer->columns * layer->rows);
    plat__claim_run(world, PLAT__TILE_KINDS, layer->kind_count);
    for (int i = 0; i < draft->def.tile_count; i++) {
        const plat_tile *tile = &draft->def.tiles[i];
        if (!tile->points) continue;
        const plat__outline outline = plat__read_tile_outline(&draft->call, tile);
        plat__tile_kind *kind = plat__kind_of(world, layer, (uint16_t)plat__encode_tile(world, layer, tile->id));
        kind->segments = plat__store_outline(world, &outline, 0);
    }
    layer->next_layer = world->state.layers;
    world->state.layers = plat__ref_of(world, layer);
    return plat__open_shape(world, layer);
}

PLAT_API plat_id plat_add_tiles(plat_world *world, const uint32_t *ids, int columns, int rows,
                                const plat_layer_def *def) {
    plat__draft draft;
    plat__open_draft(&draft, world, "plat_add_tiles", def);
    if (!plat__check_given(&draft.call, "ids", ids) || !plat__size_draft(&draft, columns, rows)) return 0;
    if (!draft.def.tile_count) {
        const plat_tile block = plat_default_tile(1, PLAT_SOLID);
        draft.layer.untabled = true;
        plat__draft_kind(&draft, &block);
    }
    plat__draft_table(&draft);
    uint16_t *tiles = plat__tile_row(world, &draft.layer, 0);
    for (int i = 0; i < columns * rows && draft.call.ok; i++) {
        const int32_t tile = plat__encode_tile(world, &draft.layer, ids[i]);
        if (tile < 0)
            plat__fail(&draft.call,
                       "id %u at column %d, row %d is not in the table; add it, as PLAT_EMPTY if it is only a picture",
                       (uint64_t)(ids[i] & PLAT__TILE_ID_MASK), i % columns, i / columns);
        tiles[i] = (uint16_t)tile;
    }
    return plat__close_draft(&draft);
}

/* ---- text ---- */

/* Gives the next line's length without its trailing spaces, and moves past its LF, CRLF or CR. */
PLAT__APART int plat__next_line(const char **text) {
    const char *line = *text;
    const char *end = line;
    int length = 0;
    for (; *end && *end != '\n' && *end != '\r' && end - line < INT32_MAX; end++) {
        if (*end != ' ') length = (int)(end - line) + 1;
    }
    if (end[0] == '\r' && end[1] == '\n') end++;
    *text = *end ? end + 1 : end;
    return length;
}

PLAT__SMALL bool plat__is_blank_letter(uint32_t letter) { return letter == '.' || letter == ' '; }

PLAT__SMALL bool plat__is_marker(unsigned char letter) {
    return (letter >= '0' && letter <= '9') || letter == '@' || (letter >= 'A' && letter <= 'Z') ||
           (letter >= 'a' && letter <= 'z');
}

/* What a letter means when no legend says otherwise. Its id is 0 if it means nothing. */
static plat_tile plat__text_tile(unsigned char letter) {
    plat_tile tile = plat_default_tile(letter, PLAT_SOLID);
    switch (letter) {
    case '#': break;
    case '-': tile.surface.kind = PLAT_ONE_WAY; break;
    case 'H': tile.surface.kind = PLAT_LADDER; break;
    case '/': tile.shape = PLAT_TILE_SLOPE; break;
    case '\\':
        tile.shape = PLAT_TILE_SLOPE;
        tile.flip = PLAT_FLIP_X;
        break;
    default:
        tile.surface.kind = PLAT_EMPTY;
        if (!plat__is_marker(letter)) tile.id = 0;
        break;
    }
    return tile;
}

PLAT__COLD void plat__refuse_letter(plat__call *call, unsigned char letter, int column, int row) {
    const char quoted[] = {'\'', (char)letter, '\'', 0};
    const char *shown = quoted;
    if (letter < ' ') shown = letter == '\t' ? "a tab" : "a control character";
    if (letter > '~') shown = "a byte outside ASCII";
    plat__fail(call,
               "line %d, column %d has %s (code %d), which means nothing; use # - / \\ H . @, a letter or a digit, "
               "or give a legend",
               row + 1, column + 1, shown, (int)letter);
}

PLAT__APART void plat__draft_letter(plat__draft *draft, unsigned char letter, int column, int row) {
    if (!draft->call.ok || plat__is_blank_letter(letter)) return;
    const bool is_known = plat__encode_tile(draft->world, &draft->layer, letter) > 0;
    if (is_known) return;
    const plat_tile tile = plat__text_tile(letter);
    if (tile.id) plat__draft_kind(draft, &tile);
    else plat__refuse_letter(&draft->call, letter, column, row);
}

/* Returns the text without its byte-order mark. */
static const char *plat__read_encoding(plat__call *call, const char *text) {
    const bool is_utf_16 = (text[0] == '\xff' && text[1] == '\xfe') || (text[0] == '\xfe' && text[1] == '\xff');
    if (is_utf_16) plat__fail(call, "text is UTF-16; save it as UTF-8");
    const bool has_mark = text[0] == '\xef' && text[1] == '\xbb' && text[2] == '\xbf';
    return has_mark ? text + 3 : text;
}

/* The first pass finds the text's letters and its size, without the blank lines at its end. */
static bool plat__draft_text(plat__draft *draft, const char *text) {
    static const char always[] = "#-/\\H"; /* in every text layer's table, for plat_set_tile */
    for (const char *letter = always; *letter; letter++) plat__draft_letter(draft, (unsigned char)*letter, 0, 0);
    int columns = 0;
    int rows = 0;
    for (int row = 0; *text && draft->call.ok && row < INT32_MAX; row++) {
        const char *line = text;
        const int length = plat__next_line(&text);
        if (length) rows = row + 1;
        columns = plat__max(columns, length);
        for (int column = 0; column < length; column++)
            plat__draft_letter(draft, (unsigned char)line[column], column, row);
    }
    if (!rows) plat__fail(&draft->call, "text is blank; a level needs at least one cell");
    return plat__size_draft(draft, columns, rows);
}

static void plat__fill_from_text(plat_world *world, const plat__shape *layer, const char *text) {
    for (int32_t row = 0; row < layer->rows; row++) {
        const char *line = text;
        const int length = plat__next_line(&text);
        uint16_t *tiles = plat__tile_row(world, layer, row);
        for (int column = 0; column < layer->columns; column++) {
            const uint32_t id = column < length ? (unsigned char)line[column] : 0u;
            tiles[column] = (uint16_t)plat__max(plat__encode_tile(world, layer, id), 0);
        }
    }
}

PLAT__SETUP plat_id plat__add_text(plat_world *world, const char *name, const char *text, const plat_layer_def *def) {
    plat__draft draft;
    plat__open_draft(&draft, world, name, def);
    if (!plat__check_given(&draft.call, "text", text)) return 0;
    text = plat__read_encoding(&draft.call, text);
    plat__draft_table(&draft);
    if (!plat__draft_text(&draft, text)) return 0;
    plat__fill_from_text(world, &draft.layer, text);
    draft.layer.from_text = true;
    return plat__close_draft(&draft);
}

PLAT_API plat_id plat_add_text(plat_world *world, const char *text) {
    return plat__add_text(world, "plat_add_text", text, NULL);
}

PLAT_API plat_id plat_add_text_layer(plat_world *world, const char *text, const plat_layer_def *def) {
    return plat__add_text(world, "plat_add_text_layer", text, def);
}

/* ---- cells ---- */

static const plat_rect plat__no_rect = {0, 0, 0, 0};

PLAT__SMALL plat__shape *plat__read_layer_id(plat__call *call, plat_id id) {
    return (plat__shape *)plat__read_id(call, id, PLAT__A_LAYER);
}

/* The layer, if it has this cell. */
PLAT__APART plat__shape *plat__read_cell(plat__call *call, plat_id layer, plat_cell cell) {
    plat__shape *found = plat__read_layer_id(call, layer);
    if (!found) return NULL;
    plat__read_count(call, "column", cell.column, 0, found->columns - 1);
    plat__read_count(call, "row", cell.row, 0, found->rows - 1);
    return call->ok ? found : NULL;
}

/* In a text layer, '.' and ' ' are id 0 unless its legend has them. */
static uint32_t plat__blank_to_zero(const plat_world *world, const plat__shape *layer, uint32_t id) {
    const bool is_blank = layer->from_text && plat__is_blank_letter(id) && plat__encode_tile(world, layer, id) < 0;
    return is_blank ? 0 : id;
}

PLAT_API uint32_t plat_get_tile(const plat_world *world, plat_id layer, plat_cell cell) {
    plat__call call = plat__begin(world, "plat_get_tile");
    const plat__shape *found = plat__read_cell(&call, layer, cell);
    if (!found) return 0;
    return plat__decode_tile(world, found, plat__tile_row(world, found, cell.row)[cell.column]);
}

PLAT__SMALL bool plat__tile_blocks(const plat_world *world, const plat__shape *layer, uint16_t tile) {
    return tile && plat__blocks(&plat__kind_of(world, layer, tile)->surface);
}

PLAT_API bool plat_set_tile(plat_world *world, plat_id layer, plat_cell cell, uint32_t id) {
    plat__call call = plat__begin(world, "plat_set_tile");
    const plat__shape *found = plat__read_cell(&call, layer, cell);
    if (!found) return false;
    const int32_t tile = plat__encode_tile(world, found, plat__blank_to_zero(world, found, id));
    if (tile < 0)
        return plat__fail(&call, "id %u ('%c') is not in the layer's table; list it there, or in the legend",
                          (uint64_t)(id & PLAT__TILE_ID_MASK), (int)(id & PLAT__TILE_ID_MASK));
    uint16_t *stored = &plat__tile_row(world, found, cell.row)[cell.column];
    const bool blocks = plat__tile_blocks(world, found, *stored) || plat__tile_blocks(world, found, (uint16_t)tile);
    *stored = (uint16_t)tile;
    const unsigned stale = plat__outdated_by(world, &found->object);
    plat__area_changed(world, plat__cell_box(found, cell.column, cell.row),
                       blocks ? stale : stale & ~(unsigned)PLAT__STALE_CONTACTS, NULL);
    return true;
}

PLAT_API plat_cell plat_get_layer_size(const plat_world *world, plat_id layer) {
    plat__call call = plat__begin(world, "plat_get_layer_size");
    const plat__shape *found = plat__read_layer_id(&call, layer);
    plat_cell size = {0, 0};
    if (!found) return size;
    size.column = found->columns;
    size.row = found->rows;
    return size;
}

PLAT_API plat_rect plat_get_cell_rect(const plat_world *world, plat_id layer, plat_cell cell) {
    plat__call call = plat__begin(world, "plat_get_cell_rect");
    const plat__shape *found = plat__read_cell(&call, layer, cell);
    if (!found) return plat__no_rect;
    return plat__rect_out(world, plat__cell_box(found, cell.column, cell.row));
}

PLAT_API plat_cell plat_get_cell_at(const plat_world *world, plat_id layer, plat_vec point) {
    plat__call call = plat__begin(world, "plat_get_cell_at");
    const plat__shape *found = plat__read_layer_id(&call, layer);
    plat__point at = PLAT__READ_STEPS(&call, point, PLAT__PLACE);
    if (!call.ok) return plat__cell_out(0);
    if (world->def.y_up) at.y--; /* a cell holds the game's least corner */
    if (!plat__holds(found->object.node.box, plat__box_of(at, plat__add(at, plat__xy(1, 1))))) return plat__cell_out(0);
    const plat__point cell = plat__cell_of(found, at);
    return plat__cell_out(plat__cell_code(cell.x, cell.y));
}

PLAT__APART int plat__find_tiles(const plat_world *world, const plat__shape *layer, uint32_t id, plat_cell *cells,
                                 int capacity) {
    const uint32_t wanted = plat__blank_to_zero(world, layer, id) & PLAT__TILE_ID_MASK;
    const uint16_t *tiles = plat__tile_row(world, layer, 0);
    int count = 0;
    for (int32_t i = 0; i < layer->columns * layer->rows; i++) {
        if ((plat__decode_tile(world, layer, tiles[i]) & PLAT__TILE_ID_MASK) != wanted) continue;
        if (cells && count < capacity)
            cells[count] = plat__cell_out(plat__cell_code(i % layer->columns, i / layer->columns));
        count++;
    }
    return count;
}

PLAT_API int plat_find_tiles(const plat_world *world, plat_id layer, uint32_t id, plat_cell *cells, int capacity) {
    plat__call call = plat__begin(world, "plat_find_tiles");
    const plat__shape *found = plat__read_layer_id(&call, layer);
    if (!found || !plat__check_buffer(&call, "cells", cells, capacity)) return 0;
    return plat__find_tiles(world, found, id, cells, capacity);
}

PLAT_API plat_rect plat_find_marker(const plat_world *world, plat_id layer, uint32_t id) {
    plat__call call = plat__begin(world, "plat_find_marker");
    const plat__shape *found = plat__read_layer_id(&call, layer);
    if (!found) return plat__no_rect;
    plat_cell cell = {0, 0};
    if (plat__find_tiles(world, found, id, &cell, 1))
        return plat__rect_out(world, plat__cell_box(found, cell.column, cell.row));
    plat__fail(&call, "no cell holds id %u ('%c'); add one, or count them with plat_find_tiles", (uint64_t)id,
               (int)(id & PLAT__TILE_ID_MASK));
    return plat__no_rect;
}

/* ==== [body calls] ===================================================================================================
 * Making, changing, moving and asking about any body. */

PLAT_API plat_body_def plat_default_body(void) {
    plat_body_def def;
    PLAT__CLEAR(def);
    def.gravity_scale = 1;
    def.max_slope = PLAT__DEFAULT_MAX_SLOPE;
    def.mass = 1;
    def.layers = 1;
    def.mask = UINT32_MAX;
    def.made = PLAT__MADE;
    return def;
}

PLAT__SMALL bool plat__is_pulled(const plat__body *body) {
    return body->force.x || body->force.y || body->keep.x != PLAT__ONE || body->keep.y != PLAT__ONE;
}

/* After its force or drag has changed. */
PLAT__APART void plat__note_pull(plat__body *body) {
    body->pulled = plat__is_pulled(body);
    plat__body_changed(body, PLAT__NEW_INTENT);
}

/* These two read into a body, which must be a copy until the call has proved good. */

static void plat__read_gravity_scale(plat__call *call, const char *name, float scale, plat__body *body) {
    body->gravity_scale = (int32_t)plat__read(call, name, scale, PLAT__SCALE);
    body->down = body->gravity_scale < 0 ? -1 : 1;
}

/* What the default def leaves in a body that was all zeros. It takes no reading, which plat_move_rect would feel. */
PLAT__SMALL void plat__take_default_def(const plat_world *world, plat__body *body) {
    body->gravity_scale = PLAT__ONE;
    body->down = 1;
    body->keep = plat__xy(PLAT__ONE, PLAT__ONE);
    body->max_rise = world->default_max_rise;
    body->mass = PLAT__ONE;
    body->mask = UINT32_MAX;
    body->object.surface.kind = PLAT__BODY_KIND;
    body->object.surface.friction = PLAT__ONE;
    body->object.surface.layers = 1;
}

PLAT__APART void plat__read_body_def(plat__call *call, const plat_body_def *def, plat__body *body) {
    plat__surface *surface = &body->object.surface;
    if (!plat__check_made(call, "def", def->made, "plat_default_body")) return;
    if (def->solid) plat__check_part(call, PLAT__WITH_SOLID_BODIES, "solid bodies", "PLAT_NO_SOLID_BODIES");
    plat__read_gravity_scale(call, "gravity_scale", def->gravity_scale, body);
    surface->bounce = (int32_t)plat__read(call, "bounce", def->bounce, PLAT__FACTOR);
    body->keep.x = (int32_t)plat__decay(plat__read(call, "drag.x", def->drag.x, PLAT__DRAG));
    body->keep.y = (int32_t)plat__decay(plat__read(call, "drag.y", def->drag.y, PLAT__DRAG));
    body->ground_drag = (int32_t)plat__read(call, "ground_drag", def->ground_drag, PLAT__DRAG);
    const int64_t slope = plat__read(call, "max_slope", def->max_slope, PLAT__SLOPE);
    const bool is_default_slope = call->ok && slope == PLAT__DEFAULT_MAX_SLOPE * PLAT__ONE;
    body->max_rise = is_default_slope ? call->world->default_max_rise : plat__tangent_of(slope);
    body->mass = plat__read(call, "mass", def->mass, PLAT__BODY_MASS);
    body->manual = def->manual;
    body->solid = def->solid;
    body->pushable = def->pushable;
    body->hits = def->hits;
    body->mask = def->mask;
    body->report = def->report;
    body->user = def->user;
    surface->layers = def->layers;
    surface->tag = def->tag;
    plat__note_pull(body);
}

/* A body that is not yet in the world. */
PLAT__SMALL void plat__draft_body(plat__call *call, plat__form form, plat__box box, const plat_body_def *def,
                                  plat__body *body) {
    plat__zero(body, sizeof *body);
    if (call->ok) plat__take_default_def(call->world, body);
    body->object.node.form = (uint8_t)form;
    body->object.node.box = box;
    if (def) plat__read_body_def(call, def, body);
}

/* ---- putting a body in place ---- */

/* Counts a body, by 1 or -1, toward the features that a tick must look after. */
PLAT__SETUP void plat__count_body(plat_world *world, const plat__body *body, int32_t by) {
    if (plat__is_solid_box(body)) world->state.solid_boxes += by;
    else if (plat__is_solid(body)) world->state.solid_balls += by;
    if (plat__is_ball(body)) world->state.balls += by;
    if (plat__is_ball(body) && body->solid) world->state.heap_has_changed = true;
    if (body->report) world->state.reporters += by;
    if (body->hits) world->state.hitters += by;
}

/* After a body has been made, changed or teleported from `old`. That is no landing or take-off, so it tells of none. */
PLAT__SETUP void plat__arrive(plat_world *world, plat__body *body, plat__box old, bool may_stand) {
    plat__index(world, &body->object.node, plat__family_of(body));
    plat__settle(world, body, may_stand);
    const unsigned stale = plat__outdated_by(world, &body->object);
    plat__area_changed(world, old, stale, body);
    plat__area_changed(world, plat__bounds(body), stale, body);
    if (stale & PLAT__STALE_CONTACTS) plat__settle_again(world, body); /* others may have made way */
    body->at_limit = plat__is_at_limit(plat__bounds(body));
    if (body->overlaps) plat__sense_place(world, body, PLAT__IN_SENSORS | PLAT__IN_BODIES, false);
    if (body->overlaps || body->hits) plat__feel_place(world, body, false);
}

PLAT__SETUP void plat__teleport(plat_world *world, plat__body *body, plat__box box) {
    const plat__box old = plat__bounds(body);
    body->object.node.box = box;
    plat__forget_path(world, &body->object);
    plat__reset_fields(body, PLAT__UNTIL_TELEPORT);
    if (plat__is_in_mode(body, PLAT_MODE_MANTLE)) plat__interrupt(world, body);
    plat__arrive(world, body, old, plat__may_stand(body));
    body->told_grounded = body->contacts.grounded;
}

/* A new body and a respawned one start alike. */
PLAT__SETUP void plat__spawn(plat_world *world, plat__body *body, plat__box box) {
    plat__set_mode(world, body, PLAT_MODE_AIR);
    plat__reset_fields(body, PLAT__UNTIL_RESPAWN);
    body->controller.facing = 1;
    body->attached = 0;
    plat__note_pull(body);
    plat__teleport(world, body, box);
    if (body->contacts.grounded) plat__set_mode(world, body, PLAT_MODE_GROUND);
}

PLAT__SETUP plat_id plat__add_drafted_body(plat_world *world, plat__body *draft) {
    plat__body *body = (plat__body *)plat__take(world, PLAT__BODIES);
    draft->object.id = body->object.id;
    *body = *draft;
    plat__count_body(world, body, 1);
    plat__spawn(world, body, plat__bounds(body));
    return body->object.id;
}

PLAT__SETUP plat_id plat__add_plain_body(plat__call *call, plat_world *world, plat__form form, plat__box box,
                                         const plat_body_def *def) {
    plat__body draft;
    plat__draft_body(call, form, box, def, &draft);
    if (!plat__check_room(call, PLAT__BODIES, 1, "max_bodies")) return 0;
    return plat__add_drafted_body(world, &draft);
}

PLAT_API plat_id plat_add_body(plat_world *world, plat_rect rect, const plat_body_def *def) {
    plat__call call = plat__begin(world, "plat_add_body");
    return plat__add_plain_body(&call, world, PLAT__BOX, plat__read_rect(&call, rect, PLAT__BODY_SIZE), def);
}

PLAT_API plat_id plat_add_ball(plat_world *world, plat_vec center, float radius, const plat_body_def *def) {
    plat__call call = plat__begin(world, "plat_add_ball");
    if (!plat__check_part(&call, PLAT__WITH_BALLS, "balls", "PLAT_NO_BALLS")) return 0;
    return plat__add_plain_body(&call, world, PLAT__CIRCLE, plat__read_circle(&call, center, radius), def);
}

PLAT_API bool plat_respawn(plat_world *world, plat_id body, plat_vec corner) {
    plat__call call = plat__begin(world, "plat_respawn");
    plat__body *found = plat__read_body_id(&call, body);
    if (!found) return false;
    plat__point size = plat__size(plat__bounds(found));
    if (found->controller.stand_height) size.y = found->controller.stand_height;
    const plat__box box = plat__read_corner(&call, corner, size);
    if (call.ok) plat__spawn(world, found, box);
    return call.ok;
}

/* ---- changing its def ---- */

PLAT__SETUP void plat__redefine_body(plat_world *world, plat__body *body, const plat__body *changed) {
    const bool flips = changed->down != body->down;
    const bool was_solid = body->solid;
    plat__count_body(world, body, -1);
    *body = *changed;
    plat__count_body(world, body, 1);
    if (!body->solid) plat__release_towed(world, &body->object);
    if (flips) {
        plat__leap(world, body);
        body->dropping = 0;
    }
    const plat__box old = plat__bounds(body);
    plat__arrive(world, body, old, plat__may_stand(body));
    if (was_solid && !body->solid) plat__area_changed(world, old, PLAT__STALE_CONTACTS, NULL);
}

static bool plat__is_same_body(const plat__body *a, const plat__body *b) {
    for (int n = 0; n < PLAT__BODY_LISTS; n++) {
        if (!plat__is_same_record(a, b, plat__body_list(n))) return false;
    }
    return true;
}

PLAT_API bool plat_set_body_def(plat_world *world, plat_id body, const plat_body_def *def) {
    plat__call call = plat__begin(world, "plat_set_body_def");
    plat__body *found = plat__read_body_id(&call, body);
    if (!found) return false;
    const plat_body_def plain = plat_default_body();
    plat__body changed = *found;
    plat__read_body_def(&call, def ? def : &plain, &changed);
    if (call.ok && !plat__is_same_body(found, &changed)) plat__redefine_body(world, found, &changed);
    return call.ok;
}

static int64_t plat__loss_to_drag(int64_t drag) { return PLAT__ONE - plat__decay(drag); }
static int64_t plat__rise_of(int64_t degrees) { return plat__tangent_of(degrees); }

PLAT_API plat_body_def plat_get_body_def(const plat_world *world, plat_id body) {
    const plat__body *found = (const plat__body *)plat__find(world, "plat_get_body_def", body, PLAT__A_BODY);
    plat_body_def def;
    PLAT__CLEAR(def);
    if (!found) return def;
    def.gravity_scale = plat__as_given(world, PLAT__SCALE, NULL, found->gravity_scale);
    def.bounce = plat__as_given(world, PLAT__FACTOR, NULL, found->object.surface.bounce);
    def.drag.x = plat__as_given(world, PLAT__DRAG, plat__loss_to_drag, PLAT__ONE - found->keep.x);
    def.drag.y = plat__as_given(world, PLAT__DRAG, plat__loss_to_drag, PLAT__ONE - found->keep.y);
    def.ground_drag = plat__as_given(world, PLAT__DRAG, NULL, found->ground_drag);
    def.max_slope = plat__as_given(world, PLAT__SLOPE, plat__rise_of, found->max_rise);
    def.mass = plat__as_given(world, PLAT__BODY_MASS, NULL, found->mass);
    def.manual = found->manual;
    def.solid = found->solid;
    def.pushable = found->pushable;
    def.layers = found->object.surface.layers;
    def.mask = found->mask;
    def.report = found->report;
    def.tag = found->object.surface.tag;
    def.user = found->user;
    def.made = PLAT__MADE;
    def.hits = found->hits;
    return def;
}

PLAT_API bool plat_set_gravity_scale(plat_world *world, plat_id body, float scale) {
    plat__call call = plat__begin(world, "plat_set_gravity_scale");
    plat__body *found = plat__read_body_id(&call, body);
    if (!found) return false;
    plat__body changed = *found;
    plat__read_gravity_scale(&call, "scale", scale, &changed);
    if (call.ok) plat__redefine_body(world, found, &changed);
    return call.ok;
}

PLAT_API uint64_t plat_get_user(const plat_world *world, plat_id body) {
    const plat__body *found = (const plat__body *)plat__find(world, "plat_get_user", body, PLAT__A_BODY);
    return found ? found->user : 0;
}

/* ---- pushing it ---- */

PLAT_API bool plat_set_force(plat_world *world, plat_id body, plat_vec force) {
    plat__call call = plat__begin(world, "plat_set_force");
    plat__body *found = plat__read_body_id(&call, body);
    const plat__fines read = PLAT__READ_VEC(&call, force, PLAT__FORCE);
    if (!call.ok) return false;
    found->force = read;
    plat__note_pull(found);
    return true;
}

PLAT_API bool plat_add_impulse(plat_world *world, plat_id body, plat_vec impulse) {
    plat__call call = plat__begin(world, "plat_add_impulse");
    plat__body *found = plat__read_body_id(&call, body);
    const plat__fines read = PLAT__READ_VEC(&call, impulse, PLAT__VELOCITY);
    if (!call.ok) return false;
    const plat__fines now = found->object.velocity;
    const plat__fines change = {plat__ratio(read.x, found->mass), plat__ratio(read.y, found->mass)};
    plat__give_velocity(world, found, plat__velocity_xy(now.x + change.x, now.y + change.y));
    return true;
}

PLAT_API bool plat_launch(plat_world *world, plat_id body, plat_vec velocity) {
    plat__call call = plat__begin(world, "plat_launch");
    plat__body *found = plat__read_body_id(&call, body);
    const plat__fines read = PLAT__READ_VEC(&call, velocity, PLAT__VELOCITY);
    if (!call.ok) return false;
    if (found->rules) plat__set_mode(world, found, PLAT_MODE_AIR);
    plat__spring(world, found);
    found->controller.stun = 0;
    found->attached = 0;
    found->inherited = 0;
    plat__give_velocity(world, found, read);
    return true;
}

PLAT_API bool plat_drop(plat_world *world, plat_id body) {
    plat__body *found = (plat__body *)plat__find(world, "plat_drop", body, PLAT__A_BODY);
    if (!found) return false;
    const plat__point from = plat__corner_of(found);
    if (!plat__try_drop(world, found)) return false;

    /* A one-way that sinks will move before the body does, so that gets a tick's start, rounded up. */
    const int64_t sinking = plat__divide_up(plat__falling_speed(found), PLAT__FINE);
    plat__displace(world, found, plat__times(plat__down(found), sinking), false);
    plat__probe_in_place(world, found);
    plat__tell_of_move(world, found, from);
    return true;
}

/* ---- what carries it ---- */

static void plat__check_carrier(plat__call *call, const plat__body *body, const plat__object *carrier) {
    if (plat__is_body(carrier) && !plat__is_solid_box((const plat__body *)carrier))
        plat__fail(call, "carrier %u is a ball, or a body that is not solid; it must be a shape or a solid box",
                   carrier->id);
    const plat__object *link = carrier;
    for (int32_t links = 0; call->ok && plat__is_body(link) && links < plat__pool_of(call->world, PLAT__BODIES)->live;
         links++) {
        if (link == &body->object)
            plat__fail(call, "carrier %u is the body itself, or is attached to it; let that go first", carrier->id);
        link = plat__object_at(call->world, ((const plat__body *)link)->attached);
    }
}

/* A character that lets go in the air takes along what it would from any carrier. */
static void plat__let_go(const plat_world *world, plat__body *body) {
    if (!body->attached || !body->rules || body->contacts.grounded) return;
    const int64_t share = plat__rules_of(world, body)->inherit;
    const plat__fines velocity = plat__carrier_velocity(world, body);
    const int64_t rise = velocity.y * body->down < 0 ? plat__scale(velocity.y, share) : 0;
    plat__carry carry = {{plat__scale(velocity.x, share), rise}, {0, 0}, 0, false};
    plat__take_along(body, &carry);
}

PLAT_API bool plat_attach(plat_world *world, plat_id body, plat_id carrier) {
    plat__call call = plat__begin(world, "plat_attach");
    plat__body *found = plat__read_body_id(&call, body);
    plat__object *to = carrier ? plat__read_id(&call, carrier, PLAT__ANY) : NULL;
    if (to) plat__check_carrier(&call, found, to);
    if (!found || !call.ok) return false;
    if (found->attached == plat__ref_of(world, to)) return true;
    if (to) {
        plat__begin_towing(world, to);
        if (plat__is_body(to)) plat__body_changed((plat__body *)to, PLAT__NEW_INTENT);
        plat__drop_inherited(found);
        plat__forget_ledge(found);
    } else {
        plat__let_go(world, found);
    }
    found->attached = plat__ref_of(world, to);
    plat__body_changed(found, PLAT__NEW_INTENT);
    return true;
}

PLAT_API plat_vec plat_get_carry(const plat_world *world, plat_id body) {
    const plat__body *found = (const plat__body *)plat__find(world, "plat_get_carry", body, PLAT__A_BODY);
    if (!found) return plat__vec(0, 0);
    const plat__fines carrier = plat__carrier_velocity(world, found);
    plat__immersion immersion;
    plat__find_carrying_immersion(world, found, &immersion);
    const int64_t x = carrier.x + plat__conveyed(found) + immersion.flow.x;
    const int64_t y = carrier.y + immersion.flow.y;
    return plat__vec(plat__speed_out(world, x), plat__speed_out(world, y * world->y_sign));
}

/* ---- its size ---- */

PLAT__APART plat__box plat__read_resize(plat__call *call, const plat__body *body, plat_vec size) {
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

PLAT__SETUP void plat__give_size(plat_world *world, plat__body *body, plat__box box) {
    const plat__box old = plat__bounds(body);
    body->controller.stand_height = 0;
    plat__resize(world, body, box);
    plat__area_changed(world, plat__hull(old, box), plat__outdated_by(world, &body->object), body);
}

PLAT_API bool plat_resize(plat_world *world, plat_id body, plat_vec size) {
    plat__call call = plat__begin(world, "plat_resize");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BOX_BODY);
    if (!found) return false;
    const plat__box box = plat__read_resize(&call, found, size);
    if (!call.ok) return false;
    if (!plat__fits(world, found, box))
        return plat__fail(&call, "there is no room for size %g by %g; ask plat_can_resize first", (double)size.x,
                          (double)size.y);
    plat__give_size(world, found, box);
    return true;
}

PLAT_API bool plat_resize_nudged(plat_world *world, plat_id body, plat_vec size, float reach) {
    plat__call call = plat__begin(world, "plat_resize_nudged");
    plat__body *found = (plat__body *)plat__read_id(&call, body, PLAT__A_BOX_BODY);
    if (!found) return false;
    plat__box box = plat__read_resize(&call, found, size);
    const int32_t steps = plat__to_steps(plat__read(&call, "reach", reach, PLAT__LENGTH));
    if (!call.ok) return false;
    if (!plat__fits(world, found, box) && !plat__find_room(world, found, &box, steps)) return false;
    plat__give_size(world, found, box);
    return true;
}

/* ---- its status ---- */

PLAT__SMALL float plat__grip_out(const plat__body *body) {
    return (float)((int32_t)PLAT__SPENT - body->controller.wear) * (1.0f / (float)PLAT__SPENT);
}

PLAT__SMALL plat_grip_phase plat__grip_phase(const plat__body *body) {
    const unsigned holding = 1u << PLAT_MODE_WALL | 1u << PLAT_MODE_LEDGE | 1u << PLAT_MODE_MANTLE;
    const bool is_at_wall = (holding | 1u << PLAT_MODE_PUSH_OFF) >> body->controller.mode & 1;
    if (is_at_wall) return plat__is_in_mode(body, PLAT_MODE_PUSH_OFF) ? PLAT_GRIP_PUSH_OFF : PLAT_GRIP_HOLDING;
    return plat__is_spent(body) ? PLAT_GRIP_SPENT : PLAT_GRIP_READY;
}

/* The status of a fresh body with these contacts. It does not name a wall or a roof. */
PLAT__HOT plat_status plat__contacts_out(const plat_world *world, const plat__contacts *contacts) {
    plat_status status;
    status.grounded = contacts->grounded;
    status.ceiling = contacts->ceiling;
    status.wall_left = contacts->walled[PLAT__LEFT];
    status.wall_right = contacts->walled[PLAT__RIGHT];
    status.crushed = false;
    status.stuck = false;
    status.at_limit = false;
    status.normal = plat__normal_out(world, contacts->normal);

    status.ground = plat__id_at(world, contacts->ground.owner);
    status.ground_tag = contacts->ground_tag;
    status.ground_cell = plat__cell_out(contacts->ground.cell);
    status.wall = 0;
    status.wall_tag = 0;
    status.wall_cell = plat__cell_out(0);
    status.roof = 0;
    status.roof_tag = 0;
    status.roof_cell = plat__cell_out(0);

    status.grip = 1;
    status.grip_side = 0;
    status.grip_phase = PLAT_GRIP_READY;
    return status;
}

/* The same, with this body's own flags and grip. */
PLAT__HOT plat_status plat__body_status(const plat_world *world, const plat__body *body,
                                        const plat__contacts *contacts) {
    plat_status status = plat__contacts_out(world, contacts);
    status.crushed = body->crushed;
    status.stuck = body->stuck;
    status.at_limit = body->at_limit;
    status.grip = plat__grip_out(body);
    status.grip_side = (int)body->controller.wall_side;
    status.grip_phase = plat__grip_phase(body);
    return status;
}

PLAT__APART plat_status plat__whole_status(const plat_world *world, const plat__body *body,
                                           const plat__contacts *contacts) {
    plat_status status = plat__body_status(world, body, contacts);
    status.wall = plat__id_at(world, contacts->wall.owner);
    status.wall_tag = plat__tag_of(world, contacts->wall);
    status.wall_cell = plat__cell_out(contacts->wall.cell);
    status.roof = plat__id_at(world, contacts->roof.owner);
    status.roof_tag = plat__tag_of(world, contacts->roof);
    status.roof_cell = plat__cell_out(contacts->roof.cell);
    return status;
}

PLAT__HOT plat_status plat__status_out(const plat_world *world, const plat__body *body) {
    const plat__contacts *contacts = &body->contacts;
    const bool has_wall_or_roof = contacts->wall.owner || contacts->roof.owner; /* which is rare */
    if (has_wall_or_roof) return plat__whole_status(world, body, contacts);
    return plat__body_status(world, body, contacts);
}

PLAT__COLD plat_status plat__no_status(void) {
    plat_status status;
    PLAT__CLEAR(status);
    status.ground_cell = plat__cell_out(0);
    status.wall_cell = plat__cell_out(0);
    status.roof_cell = plat__cell_out(0);
    return status;
}

PLAT_API plat_status plat_get_status(const plat_world *world, plat_id body) {
    const plat__body *found = (const plat__body *)plat__find(world, "plat_get_status", body, PLAT__A_BODY);
    if (!found) return plat__no_status();
    return plat__status_out(world, found);
}

/* ---- moving it by hand ---- */

PLAT__APART plat_status plat__move_now(plat__move *move, plat__point delta) {
    plat__body *body = move->body;
    if (!body->stuck && plat__is_ball(body)) {
        plat__move_ball_by(move, delta);
        plat__probe_ball(move);
        if (move->feels) plat__feel_stop(move, NULL);
    } else if (!body->stuck) {
        plat__walk(move, delta);
    }

    /* A wall that stopped it is reported even if the move in y then took it past. */
    plat__contacts contacts = body->contacts;
    bool *walled = &contacts.walled[plat__side_index(delta.x)];
    if (move->blocked_x && move->stop_x.owner && !*walled) {
        *walled = true;
        contacts.wall = plat__touch_contact(move->world, &move->stop_x);
    }
    plat_status status = plat__whole_status(move->world, body, &contacts);
    status.at_limit = plat__is_at_limit(plat__bounds(body));
    return status;
}

PLAT_API plat_status plat_move(plat_world *world, plat_id body, plat_vec delta) {
    plat__call call = plat__begin(world, "plat_move");
    plat__body *found = plat__read_body_id(&call, body);
    const plat__fines travel = PLAT__READ_VEC_INLINE(&call, delta, PLAT__MOVE);
    if (!call.ok) return plat__no_status();
    found->cache.idle_turns = 0;
    plat__lose_bearings(found); /* the next tick compares this path with what moves */
    const plat__point steps = plat__whole_steps(&found->object, travel);
    plat__note_heading(found, steps.x);
    if (plat__take_shortcut_by_hand(world, found, steps)) return plat__status_out(world, found);
    plat__move move;
    plat__begin_move(&move, world, found);
    move.feels = world->state.hitters != 0;
    move.velocity = travel;
    const plat__point normal = found->contacts.normal;
    const plat_status status = plat__move_now(&move, steps);
    plat__stir_if_tipped(world, found, normal);
    return status;
}

/* Only what has moved is written, and the rect hangs from the feet as plat__read_rect takes it. */
PLAT__HOT void plat__write_rect(const plat_world *world, plat_rect *rect, plat__box from, plat__box to) {
    if (to.min.x != from.min.x) rect->x = plat__length_out(world, to.min.x);
    if (to.min.y == from.min.y) return;
    const int64_t feet = plat__to_fine(to.max.y);
    const int64_t height = plat__fixed_inline(rect->h, plat__fine_unit_bits(world));
    rect->y = plat__fine_out(world, world->def.y_up ? -feet : feet - height);
}

/* The slow way to move a rect. */
PLAT__APART plat_status plat__sweep_rect(const plat_world *world, plat_rect *rect, plat__body *body,
                                         plat__point steps) {
    const plat__box from = plat__bounds(body);
    body->manual = true;
    plat__free_and_probe(world, body, true);
    plat__move move;
    plat__begin_dry_run(&move, world, body);
    const int32_t fall = steps.y * body->down;
    if (!body->stuck && fall > 0) { /* a float may have left it a little above its ground */
        plat__keep_to_ground(&move, plat__min(world->lip, fall));
        if (move.follows) body->contacts.grounded = true;
    }
    plat__note_heading(body, steps.x);
    plat__forget_floor(&move); /* the heading settles ties */
    const plat_status status = plat__move_now(&move, steps);
    plat__write_rect(world, rect, from, plat__bounds(body));
    return status;
}

PLAT_API plat_status plat_move_rect(const plat_world *world, plat_rect *rect, plat_vec delta,
                                    const plat_body_def *def) {
    plat__call call = plat__begin(world, "plat_move_rect");
    if (!plat__check_given(&call, "rect", rect)) return plat__no_status();
    const plat__box from = plat__read_rect_inline(&call, *rect, PLAT__BODY_SIZE);
    const plat__point steps = plat__nearest_steps(PLAT__READ_VEC_INLINE(&call, delta, PLAT__MOVE));
    plat__body body; /* to draft a default one would take longer than most moves */
    if (def) plat__draft_body(&call, PLAT__BOX, from, def, &body);
    if (!call.ok) return plat__no_status();

    plat__box to = from;
    plat__contacts contacts;
    if (plat__take_shortcut_by_sight(world, def ? &body : NULL, &to, steps, &contacts)) {
        plat__write_rect(world, rect, from, to);
        return plat__contacts_out(world, &contacts);
    }
    if (!def) plat__draft_body(&call, PLAT__BOX, from, NULL, &body);
    return plat__sweep_rect(world, rect, &body, steps);
}

/* ==== [character calls] ==============================================================================================
 * Presets, tunings and input. */

/* ---- presets ----
 * Lengths are in hundredths of a tile, so that a preset feels the same at any scale. Released values never change. */

static void plat__bare_preset(plat_tuning *tuning, float tile) {
    tuning->run_speed = plat__hundredths(tile, 1000);
    tuning->jump_height = plat__hundredths(tile, 350);
    tuning->ground_accel = PLAT_INSTANT;
    tuning->air_accel = PLAT_INSTANT;
    tuning->ground_brake = PLAT_INSTANT;
    tuning->air_brake = PLAT_INSTANT;
    tuning->ground_turn = PLAT_INSTANT;
    tuning->air_turn = PLAT_INSTANT;
    tuning->ground_decay = PLAT_INSTANT;
    tuning->air_decay = PLAT_INSTANT;
    tuning->fall_gravity = 1;

    /* The rest do nothing until their feature is turned on. */
    tuning->hang_gravity = 0.5f;
    tuning->air_jump_height = plat__hundredths(tile, 250);
    tuning->push_off_accel = plat__hundredths(tile, 800);
    tuning->wall_jump_angle = 45;
    tuning->chain_angle = 70;
    tuning->wall_jump_lock = 0.15f;
    tuning->slope_speed = plat__hundredths(tile, 4000);
    tuning->slide_friction = 0.1f;
    tuning->slide_angle = 10;
    tuning->dash_time = 0.15f;
    tuning->dash_cooldown = 0.2f;
    tuning->air_dashes = 1;
    tuning->crouch_speed = plat__hundredths(tile, 400);
    tuning->made = PLAT__MADE;
}

static void plat__add_classic(plat_tuning *tuning, float tile) {
    tuning->ground_accel = plat__hundredths(tile, 11000);
    tuning->air_accel = plat__hundredths(tile, 7500);
    tuning->ground_brake = plat__hundredths(tile, 13000);
    tuning->air_brake = plat__hundredths(tile, 5000);
    tuning->ground_turn = plat__hundredths(tile, 18000);
    tuning->air_turn = plat__hundredths(tile, 11000);
    tuning->ground_decay = plat__hundredths(tile, 4500);
    tuning->air_decay = plat__hundredths(tile, 2500);
    tuning->step_height = plat__hundredths(tile, 25);
    tuning->corner_nudge = plat__hundredths(tile, 30);
    tuning->coyote_time = 0.1f;
    tuning->buffer_time = 0.1f;
    tuning->jump_cut = 0.5f;
    tuning->fall_gravity = 1.4f;
    tuning->hang_speed = plat__hundredths(tile, 250);
    tuning->fall_speed = plat__hundredths(tile, 2500);
    tuning->climb_speed = plat__hundredths(tile, 550);
}

static void plat__add_wall_jump(plat_tuning *tuning, float tile) {
    tuning->wall_jump_speed = plat__hundredths(tile, 2400);
    tuning->wall_jump_angle = 58;
    tuning->chain_time = 0.5f;
    tuning->wall_jump_reach = plat__hundredths(tile, 20);
    tuning->wall_coyote_time = 0.1f;
}

static void plat__add_ninja(plat_tuning *tuning, float tile) {
    tuning->grip_time = 4;
    tuning->push_off_time = 0.5f;
    tuning->wall_jump_cost = 0.25f;
    tuning->wall_slide_speed = plat__hundredths(tile, 25);
    tuning->wall_slide_gain = plat__hundredths(tile, 450);
}

static void plat__add_momentum(plat_tuning *tuning, float tile) {
    tuning->run_speed = plat__hundredths(tile, 1300);
    tuning->ground_accel = plat__hundredths(tile, 10000);
    tuning->ground_turn = plat__hundredths(tile, 13000);
    tuning->ground_decay = plat__hundredths(tile, 1200);
    tuning->air_decay = plat__hundredths(tile, 200);
    tuning->air_accel = plat__hundredths(tile, 4000);
    tuning->air_turn = plat__hundredths(tile, 6000);
    tuning->air_brake = 0;
    tuning->fall_gravity = 1.2f;
    tuning->fall_speed = plat__hundredths(tile, 4500);
    tuning->inherit = 1;
    tuning->slope_gravity = 1;
    tuning->normal_jump = true;
    tuning->slide_speed = plat__hundredths(tile, 6000);
    tuning->lip_speed = plat__hundredths(tile, 1200);
    tuning->wall_slide_speed = plat__hundredths(tile, 800);
    tuning->wall_needs_press = true;
}

static void plat__add_agile(plat_tuning *tuning, float tile) {
    tuning->inherit = 1;
    tuning->inherit_time = 0.15f;
    tuning->grip_time = 4;
    tuning->wall_needs_press = true;
    tuning->wall_jump_cost = 0.2f;
    tuning->wall_slide_speed = plat__hundredths(tile, 150);
    tuning->wall_slide_gain = plat__hundredths(tile, 600);
    tuning->wall_climb_speed = plat__hundredths(tile, 450);
    tuning->wall_climb_wear = 2;
    tuning->ledge_reach = plat__hundredths(tile, 35);
    tuning->mantle_time = 0.25f;
    tuning->side_nudge = plat__hundredths(tile, 25);
    tuning->dash_speed = plat__hundredths(tile, 2400);
    tuning->dash_aims = true;
    tuning->run_lip_speed = plat__hundredths(tile, 1200);
    tuning->push_mass = 3;
    tuning->air_jump_waits = true;
}

PLAT_API plat_tuning plat_preset(const plat_world *world, plat_style style) {
    plat__call call = plat__begin(world, "plat_preset");
    const int32_t chosen = PLAT__READ_ENUM(&call, "style", style, PLAT_STYLE_AGILE);
    plat_tuning tuning;
    PLAT__CLEAR(tuning);
    if (!call.ok) return tuning;
    const float tile = world->def.tile_size;
    plat__bare_preset(&tuning, tile);
    if (chosen != PLAT_STYLE_BARE) plat__add_classic(&tuning, tile);
    if (chosen != PLAT_STYLE_BARE && chosen != PLAT_STYLE_CLASSIC) plat__add_wall_jump(&tuning, tile);
    if (chosen == PLAT_STYLE_NINJA) plat__add_ninja(&tuning, tile);
    if (chosen == PLAT_STYLE_MOMENTUM) plat__add_momentum(&tuning, tile);
    if (chosen == PLAT_STYLE_AGILE) plat__add_agile(&tuning, tile);
    return tuning;
}

/* A rise of h in t seconds has h = g t^2 / 2, so g = 2 h / t^2. Both are scaled to between 1 and 2 first, and their
 * powers of two are put back at the end. */
PLAT_API float plat_jump_gravity(float height, float seconds) {
    enum { bits = 30 };
    const int64_t one = (int64_t)1 << bits;
    plat__call call = plat__begin_alone("plat_jump_gravity");
    const int height_exponent = plat__exponent(height);
    if (plat__has_minus(height) || height_exponent < -30 || height_exponent > 40)
        plat__fail(&call, "height is %g; it must be above 0, and at most 1e12", (double)height);
    const int64_t time = plat__fixed(seconds, bits);
    if (time < one / 1024 || time > PLAT__MAX_SECONDS * one)
        plat__fail(&call, "seconds is %g; it must be from 0.001 to 60", (double)seconds);
    if (!call.ok) return 0;

    const int time_exponent = plat__exponent(seconds);
    const int64_t h = plat__fixed(height, bits - height_exponent);
    const int64_t t = plat__fixed(seconds, bits - time_exponent);
    PLAT_ASSERT(t >= one);
    const int64_t quotient = h * one / t * one / t;
    return (float)quotient * plat__power_of_two(1 + height_exponent - 2 * time_exponent - bits);
}

/* ---- from a tuning to rules ---- */

enum { PLAT__FIRST_RELEASE = 100 };

typedef struct plat__tuning_field {
    const char *name;
    uint16_t given, read;         /* offsets in plat_tuning and in plat__rules */
    uint8_t size, measure, since; /* size is that of the rule */
} plat__tuning_field;

#define PLAT__DESCRIBE_RULE(name, unit, since, group, low, high, help)                                                 \
    {#name, offsetof(plat_tuning, name), offsetof(plat__rules, name), sizeof(((plat__rules *)0)->name), PLAT__##unit,  \
     since},

static const plat__tuning_field plat__tuning_fields[] = {PLAT_TUNING_FIELDS(PLAT__DESCRIBE_RULE)};

/* A field as the game gave it, as a number: its value, or the bits of a float. */
static int64_t plat__given_rule(const plat_tuning *tuning, const plat__tuning_field *field) {
    const void *given = (const char *)tuning + field->given;
    if (field->measure == PLAT__FLAG) return *(const bool *)given ? 1 : 0;
    if (field->measure == PLAT__COUNT) return *(const int *)given;
    return plat__bits(*(const float *)given);
}

static int64_t plat__read_rule(plat__call *call, const plat_tuning *tuning, const plat__tuning_field *field) {
    if (field->measure == PLAT__FLAG || field->measure == PLAT__COUNT)
        return plat__read_count(call, field->name, (int)plat__given_rule(tuning, field), 0, PLAT__MAX_COUNT);
    const void *given = (const char *)tuning + field->given;
    const int64_t value = plat__read(call, field->name, *(const float *)given, (plat__measure)field->measure);
    return field->measure == PLAT__LENGTH ? plat__to_steps(value) : value;
}

/* A field from after the first release counts only while it is set, so that a game which leaves it keeps its hashes.
 * Its name then tells it from the others. */
static uint64_t plat__hash_rule(uint64_t hash, const plat__tuning_field *field, int64_t given) {
    if (field->since == PLAT__FIRST_RELEASE) return plat__mix(hash, given);
    if (!given) return hash;
    for (const char *letter = field->name; *letter; letter++) hash = plat__mix(hash, *letter);
    return plat__mix(hash, given);
}

PLAT__SETUP void plat__read_tuning(plat__call *call, const plat_tuning *given, plat__rules *rules) {
    PLAT__CLEAR(*rules);
    if (!call->ok) return;
    rules->tuning = given ? *given : plat_preset(call->world, PLAT_STYLE_CLASSIC);
    plat__check_made(call, "tuning", rules->tuning.made, "plat_preset");
    for (int i = 0; i < PLAT__COUNT_OF(plat__tuning_fields) && call->ok; i++) {
        const plat__tuning_field *field = &plat__tuning_fields[i];
        plat__store((char *)rules + field->read, field->size, plat__read_rule(call, &rules->tuning, field));
        rules->hash = plat__hash_rule(rules->hash, field, plat__given_rule(&rules->tuning, field));
    }
    rules->slide_sine = (int32_t)plat__sine(rules->slide_angle);
}

PLAT__SETUP void plat__release_rules(plat_world *world, const plat__body *body) {
    if (!body->rules) return;
    plat__rules *rules = plat__rules_of(world, body);
    rules->users--;
    if (!rules->users) plat__give_back(world, PLAT__RULES, rules);
}

/* NULL if no character has the same. */
static plat__rules *plat__known_rules(const plat_world *world, const plat__rules *read) {
    for (int32_t slot = 0; slot < world->state.pools[PLAT__RULES].used; slot++) {
        plat__rules *known = (plat__rules *)plat__record(world, PLAT__RULES, slot);
        if (known->users && known->hash == read->hash) return known;
    }
    return NULL;
}

/* Gives a body these rules, in a copy that it shares with any other character that has them. */
PLAT__SETUP bool plat__adopt_rules(plat__call *call, plat_world *world, plat__body *body, const plat__rules *read) {
    if (!call->ok) return false;
    plat__rules *rules = plat__known_rules(world, read);
    const bool frees_one = body->rules && plat__rules_of(world, body)->users == 1;
    if (!rules && !frees_one && !plat__check_room(call, PLAT__RULES, 1, "max_tunings")) return false;
    if (rules) rules->users++;
    plat__release_rules(world, body);
    if (!rules) {
        rules = (plat__rules *)plat__take(world, PLAT__RULES);
        *rules = *read;
        rules->users = 1;
    }
    body->rules = plat__ref_of(world, rules);
    body->momentum = rules->slope_gravity != 0;
    plat__body_changed(body, PLAT__NEW_CONTACTS); /* a stair may have become a wall */
    return true;
}

/* ---- characters ---- */

PLAT_API plat_id plat_add_character(plat_world *world, plat_rect rect, const plat_body_def *def,
                                    const plat_tuning *tuning) {
    plat__call call = plat__begin(world, "plat_add_character");
    plat__body draft;
    plat__draft_body(&call, PLAT__BOX, plat__read_rect(&call, rect, PLAT__BODY_SIZE), def, &draft);
    plat__rules rules;
    plat__read_tuning(&call, tuning, &rules);
    plat__check_room(&call, PLAT__BODIES, 1, "max_bodies");
    if (!plat__adopt_rules(&call, world, &draft, &rules)) return 0;
    return plat__add_drafted_body(world, &draft);
}

PLAT_API plat_tuning plat_get_tuning(const plat_world *world, plat_id character) {
    plat__call call = plat__begin(world, "plat_get_tuning");
    const plat__body *body = (const plat__body *)plat__read_id(&call, character, PLAT__A_CHARACTER);
    if (body) return plat__rules_of(world, body)->tuning;
    plat_tuning none;
    PLAT__CLEAR(none);
    return none;
}

PLAT_API bool plat_set_tuning(plat_world *world, plat_id character, const plat_tuning *tuning) {
    plat__call call = plat__begin(world, "plat_set_tuning");
    plat__body *body = (plat__body *)plat__read_id(&call, character, PLAT__A_CHARACTER);
    plat__rules rules;
    plat__read_tuning(&call, tuning, &rules);
    if (!body || !plat__adopt_rules(&call, world, body, &rules)) return false;
    if (plat__is_in_mode(body, PLAT_MODE_LADDER) && !rules.climb_speed) plat__leave_ladder(world, body);
    return true;
}

/* ---- input ---- */

PLAT__COLD bool plat__refuse_input(const plat_world *world, const char *name, float move, unsigned buttons) {
    plat__call call = plat__begin(world, name);
    if (buttons > PLAT__ALL_BUTTONS)
        return plat__fail(&call, "buttons is %u; it takes PLAT_BUTTON_ bits only", (uint64_t)buttons);
    return plat__fail(&call, "move is %g; it must be from -1 to 1", (double)move);
}

PLAT__HOT bool plat__give_input(const plat_world *world, const char *name, plat__body *body, float move,
                                unsigned buttons) {
    if (plat__size_bits(move) > plat__size_bits(1) || buttons > PLAT__ALL_BUTTONS)
        return plat__refuse_input(world, name, move, buttons);
    plat__controller *controller = &body->controller;
    const int32_t ratio = (int32_t)(move * (float)PLAT__ONE); /* the same everywhere, as the factor is a power of two */
    if (ratio == controller->stick && buttons == controller->held) return true;
    const unsigned gone_down = buttons & ~(unsigned)controller->held;
    controller->pressed = (uint8_t)(controller->pressed | gone_down);
    const bool has_new_buttons = buttons != controller->held;
    controller->held = (uint8_t)buttons;
    controller->stick = ratio;
    body->cache.cruises = false;
    body->cache.idle_turns = 0;
    const bool runs_with_momentum = body->momentum && body->contacts.grounded;
    if (has_new_buttons || runs_with_momentum || !plat__faces_input(controller))
        plat__body_changed(body, PLAT__NEW_INTENT);
    return true;
}

PLAT_API bool plat_set_input(plat_world *world, plat_id character, float move, unsigned buttons) {
    plat__body *body = (plat__body *)plat__find(world, "plat_set_input", character, PLAT__A_CHARACTER);
    return body && plat__give_input(world, "plat_set_input", body, move, buttons);
}

/* ---- the controller ---- */

/* The times of a plat_character, and the timer of each. */
typedef struct plat__shown_timer {
    const char *name;
    uint8_t shown, timer; /* offsets in plat_character and in plat__controller */
} plat__shown_timer;

#define PLAT__SHOWN(name, timer)                                                                                       \
    { #name, offsetof(plat_character, name), offsetof(plat__controller, timer) }

static const plat__shown_timer plat__shown_timers[] = {
    PLAT__SHOWN(coyote, timer[PLAT__COYOTE]),
    PLAT__SHOWN(buffer, timer[PLAT__BUFFER]),
    PLAT__SHOWN(wall_coyote, timer[PLAT__WALL_COYOTE]),
    PLAT__SHOWN(steer_lock, timer[PLAT__STEER_LOCK]),
    PLAT__SHOWN(chain, timer[PLAT__CHAIN]),
    PLAT__SHOWN(dash_cooldown, timer[PLAT__DASH_WAIT]),
    PLAT__SHOWN(mode_time, timer[PLAT__MODE_TIME]),
    PLAT__SHOWN(stun, stun),
};

PLAT__SMALL float *plat__shown_time(const plat_character *state, const plat__shown_timer *timer) {
    return (float *)(void *)((char *)state + timer->shown);
}

PLAT__SMALL uint16_t *plat__shown_ticks(const plat__body *body, const plat__shown_timer *timer) {
    return (uint16_t *)(void *)((char *)&body->controller + timer->timer);
}

/* The division is in integers, as -ffast-math would change a float's. */
static float plat__seconds_left(const plat_world *world, int32_t timer) {
    enum { bits = 46 };
    if (timer <= 1) return 0;
    const int64_t seconds = ((int64_t)(timer - 1) << bits) / world->def.tick_rate;
    return (float)seconds * plat__power_of_two(-bits);
}

PLAT__APART void plat__character_out(const plat_world *world, const plat__body *body, plat_character *out) {
    const plat__controller *controller = &body->controller;
    const plat__rules *rules = plat__rules_of(world, body);
    out->mode = (plat_mode)controller->mode;
    out->facing = controller->facing < 0 ? -1 : 1;
    out->crouching = controller->stand_height != 0;
    out->jumping = controller->jumping;
    for (int i = 0; i < PLAT__COUNT_OF(plat__shown_timers); i++)
        *plat__shown_time(out, &plat__shown_timers[i]) =
            plat__seconds_left(world, *plat__shown_ticks(body, &plat__shown_timers[i]));
    if (!plat__is_in_timed_mode(body)) out->mode_time = 0;
    out->air_jumps = plat__max(rules->air_jumps - controller->air_jumps, 0);
    out->air_dashes = plat__max(rules->air_dashes - controller->air_dashes, 0);
    out->grip = plat__grip_out(body);
}

PLAT_API plat_character plat_get_character(const plat_world *world, plat_id character) {
    const plat__body *body = (const plat__body *)plat__find(world, "plat_get_character", character, PLAT__A_CHARACTER);
    plat_character out;
    PLAT__CLEAR(out);
    if (body) plat__character_out(world, body, &out);
    return out;
}

/* These write into a copy of the body, until the call has proved good. Only what differs from `old` is written, since
 * the floats do not tell all. */

static void plat__write_mode(plat__call *call, plat__body *body, const plat_character *state) {
    const plat_mode mode = (plat_mode)PLAT__READ_ENUM(call, "mode", state->mode, PLAT_MODE_MANTLE);
    if (plat__is_in_mode(body, mode)) return;
    if (mode != PLAT_MODE_AIR && mode != PLAT_MODE_CUSTOM && mode != PLAT_MODE_DASH)
        plat__fail(call,
                   "mode is %d; it may stay as it is, or become PLAT_MODE_AIR, PLAT_MODE_CUSTOM or PLAT_MODE_DASH",
                   (int)mode);
    if (plat__is_at_ledge(body)) plat__let_go_of_ledge(call->world, body);
    if (plat__is_in_timed_mode(body) || mode != PLAT_MODE_AIR) plat__stop_timer(body, PLAT__MODE_TIME);
    if (mode != PLAT_MODE_AIR) {
        body->inherited = 0;
        body->controller.slipping = false;
    }
    plat__set_mode(call->world, body, mode == PLAT_MODE_AIR && body->contacts.grounded ? PLAT_MODE_GROUND : mode);
    const bool dashes_off =
        mode == PLAT_MODE_DASH && body->contacts.grounded && plat__leaving_speed(body, body->object.velocity) > 0;
    if (dashes_off) plat__take_off(body);
}

static void plat__write_times(plat__call *call, plat__body *body, const plat_character *state,
                              const plat_character *old) {
    for (int i = 0; i < PLAT__COUNT_OF(plat__shown_timers); i++) {
        const plat__shown_timer *timer = &plat__shown_timers[i];
        const float seconds = *plat__shown_time(state, timer);
        const int64_t ticks = plat__read(call, timer->name, seconds, PLAT__TIME);
        bool is_written = plat__bits(seconds) != plat__bits(*plat__shown_time(old, timer));
        if (timer->shown == offsetof(plat_character, mode_time))
            is_written = plat__is_in_timed_mode(body) && (is_written || !plat__is_in_mode(body, old->mode));
        if (is_written) *plat__shown_ticks(body, timer) = (uint16_t)(ticks ? ticks + 1 : 0);
    }
}

static void plat__write_supplies(plat__call *call, plat__body *body, const plat_character *state,
                                 const plat_character *old) {
    const plat__rules *rules = plat__rules_of(call->world, body);
    plat__controller *controller = &body->controller;
    if (state->air_jumps != old->air_jumps)
        controller->air_jumps =
            (int8_t)(rules->air_jumps - plat__read_count(call, "air_jumps", state->air_jumps, 0, PLAT__MAX_COUNT));
    if (state->air_dashes != old->air_dashes)
        controller->air_dashes =
            (int8_t)(rules->air_dashes - plat__read_count(call, "air_dashes", state->air_dashes, 0, PLAT__MAX_COUNT));
    if (plat__bits(state->grip) != plat__bits(old->grip))
        controller->wear =
            (int32_t)((PLAT__ONE - plat__read(call, "grip", state->grip, PLAT__SHARE)) * (PLAT__SPENT / PLAT__ONE));
}

PLAT_API bool plat_set_character(plat_world *world, plat_id character, const plat_character *state) {
    plat__call call = plat__begin(world, "plat_set_character");
    plat__body *found = (plat__body *)plat__read_id(&call, character, PLAT__A_CHARACTER);
    if (!found || !plat__check_given(&call, "state", state)) return false;
    plat_character old;
    plat__character_out(world, found, &old);
    if (state->facing != -1 && state->facing != 1)
        plat__fail(&call, "facing is %d; it must be -1 or 1. Start from what plat_get_character gives", state->facing);
    if (state->crouching != old.crouching)
        plat__fail(&call, "crouching cannot be changed; hold PLAT_BUTTON_DOWN, or call plat_resize");

    plat__body changed = *found;
    plat__write_mode(&call, &changed, state);
    plat__write_times(&call, &changed, state, &old);
    plat__write_supplies(&call, &changed, state, &old);
    if (!call.ok) return false;
    const bool gains_coyote = !plat__has_time(found, PLAT__COYOTE) && plat__has_time(&changed, PLAT__COYOTE);
    if (gains_coyote && !changed.contacts.grounded && !changed.dropping)
        PLAT__CLEAR(changed.ground_edge); /* or the jump would follow a slope that it left long ago */
    changed.controller.facing = (int8_t)state->facing;
    if (state->jumping != old.jumping) changed.controller.jumping = state->jumping;
    const bool holds_on =
        plat__hangs(&changed) || plat__is_at_ledge(&changed) || plat__is_in_mode(&changed, PLAT_MODE_WALL);
    if (holds_on && changed.controller.stun > 1) plat__set_mode(world, &changed, PLAT_MODE_AIR);
    plat__body_changed(&changed, PLAT__NEW_INTENT);
    *found = changed;
    return true;
}

/* ==== [object calls] =================================================================================================
 * What works on shapes and bodies alike. */

PLAT_API bool plat_exists(const plat_world *world, plat_id id) { return world && plat__look_up(world, id); }

PLAT_API plat_form plat_get_form(const plat_world *world, plat_id id) {
    const plat__object *object = plat__find(world, "plat_get_form", id, PLAT__ANY);
    if (!object) return (plat_form)0;
    if (!plat__is_body(object)) {
        const plat__hinge *hinge = plat__hinge_of(world, object);
        return hinge && hinge->was_box ? PLAT_FORM_BOX : (plat_form)object->node.form;
    }
    if (((const plat__body *)object)->rules) return PLAT_FORM_CHARACTER;
    return object->node.form == PLAT__CIRCLE ? PLAT_FORM_BALL : PLAT_FORM_BODY;
}

PLAT__SETUP int plat__list_ids(const plat_world *world, const char *name, plat__pool_name pool, plat_id *ids,
                               int capacity) {
    plat__call call = plat__begin(world, name);
    if (!plat__check_buffer(&call, "ids", ids, capacity) || !world) return 0;
    int count = 0;
    for (int32_t slot = 0; slot < plat__pool_of(world, pool)->used && count < capacity; slot++) {
        const plat__object *object = (const plat__object *)plat__record(world, pool, slot);
        if (!plat__is_alive(object)) continue;
        ids[count] = object->id;
        count++;
    }
    return plat__pool_of(world, pool)->live;
}

PLAT_API int plat_list_bodies(const plat_world *world, plat_id *ids, int capacity) {
    return plat__list_ids(world, "plat_list_bodies", PLAT__BODIES, ids, capacity);
}

PLAT_API int plat_list_shapes(const plat_world *world, plat_id *ids, int capacity) {
    return plat__list_ids(world, "plat_list_shapes", PLAT__SHAPES, ids, capacity);
}

PLAT_API plat_rect plat_get_rect(const plat_world *world, plat_id id) {
    const plat__object *object = plat__find(world, "plat_get_rect", id, PLAT__ANY);
    return object ? plat__rect_out(world, object->node.box) : plat__no_rect;
}

PLAT_API int plat_get_tag(const plat_world *world, plat_id id) {
    const plat__object *object = plat__find(world, "plat_get_tag", id, PLAT__ANY);
    return object ? object->surface.tag : 0;
}

PLAT_API plat_vec plat_get_velocity(const plat_world *world, plat_id id) {
    const plat__object *object = plat__find(world, "plat_get_velocity", id, PLAT__ANY);
    if (!object) return plat__vec(0, 0);
    return plat__vec(plat__speed_out(world, object->velocity.x),
                     plat__speed_out(world, object->velocity.y * world->y_sign));
}

PLAT_API bool plat_set_velocity(plat_world *world, plat_id id, plat_vec velocity) {
    plat__call call = plat__begin(world, "plat_set_velocity");
    plat__object *object = plat__read_id(&call, id, PLAT__ANY);
    const plat__fines read = PLAT__READ_VEC(&call, velocity, PLAT__VELOCITY);
    if (!call.ok) return false;
    if (!plat__is_body(object)) return plat__drive_shape(&call, world, (plat__shape *)object, read, 0);

    /* An x that was only read and written back still has its inherited part. */
    plat__body *body = (plat__body *)object;
    if (plat__bits(velocity.x) != plat__bits(plat__speed_out(world, object->velocity.x))) body->inherited = 0;
    plat__give_velocity(world, body, read);
    return true;
}

static void plat__teleport_shape(plat_world *world, plat__shape *shape, plat__box box) {
    plat__object *object = &shape->object;
    const plat__box old = object->node.box;
    plat__shift_shape(world, shape, plat__sub(box.min, old.min));
    plat__forget_path(world, object);
    object->remainder = plat__xy(0, 0);
    if (shape->target_ticks) object->velocity = plat__fine_xy(0, 0);
    plat__area_changed(world, old, plat__outdated_by(world, object), NULL);
    plat__area_changed(world, box, plat__outdated_by(world, object), NULL);
}

PLAT_API bool plat_set_position(plat_world *world, plat_id id, plat_vec corner) {
    plat__call call = plat__begin(world, "plat_set_position");
    plat__object *object = plat__read_id(&call, id, PLAT__ANY);
    if (!object) return false;
    const plat__box box = plat__read_corner(&call, corner, plat__size(object->node.box));
    if (!call.ok) return false;
    if (plat__is_body(object)) plat__teleport(world, (plat__body *)object, box);
    else plat__teleport_shape(world, (plat__shape *)object, box);
    return true;
}

/* The exits of a removed body come with the next tick. */
static void plat__orphan_overlaps(plat_world *world, plat__ref first) {
    plat__state *state = &world->state;
    if (!first) return;
    if (state->orphans) plat__overlap_at(world, state->last_orphan)->next = first;
    else state->orphans = first;
    for (plat__ref ref = first; ref; ref = plat__overlap_at(world, ref)->next) {
        plat__overlap_at(world, ref)->left = true;
        state->last_orphan = ref;
    }
}

static void plat__remove_body(plat_world *world, plat__body *body) {
    plat__orphan_overlaps(world, body->overlaps);
    plat__count_body(world, body, -1);
    plat__release_rules(world, body);
    plat__unindex(world, &body->object.node);
    plat__give_back(world, PLAT__BODIES, body);
}

PLAT_API bool plat_remove(plat_world *world, plat_id id) {
    plat__call call = plat__begin(world, "plat_remove");
    plat__object *object = plat__read_id(&call, id, PLAT__ANY);
    if (!object) return false;
    const plat__box box = object->node.box;
    const unsigned stale = plat__outdated_by(world, object);
    plat__release_towed(world, object);
    if (plat__is_body(object)) plat__remove_body(world, (plat__body *)object);
    else plat__remove_shape(world, (plat__shape *)object);
    plat__area_changed(world, box, stale, NULL);
    return true;
}

/* ==== [query calls] ==================================================================================================
 * Questions about the world, which change nothing. */

enum { PLAT__FIND_ANY = PLAT__BLOCKERS | PLAT_FIND_SENSORS | PLAT_FIND_BODIES };

PLAT_API plat_filter plat_default_filter(void) {
    const plat_filter filter = {UINT32_MAX, 0, PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS, PLAT__MADE};
    return filter;
}

PLAT__SMALL plat_filter plat__read_filter(plat__call *call, const plat_filter *given) {
    if (!given) return plat_default_filter();
    plat__check_made(call, "filter", given->made, "plat_default_filter");
    if (given->find & ~(unsigned)PLAT__FIND_ANY)
        plat__fail(call, "find is %u; it takes PLAT_FIND_ bits only", (uint64_t)given->find);
    return *given;
}

PLAT__SMALL plat_hit plat__miss(plat_vec point, float fraction) {
    const plat_hit hit = {0, point, {0, 0}, fraction, 0, {-1, -1}};
    return hit;
}

/* After an error. */
PLAT__SMALL plat_hit plat__no_hit(void) { return plat__miss(plat__vec(0, 0), 0); }

PLAT__SMALL plat_hit plat__hit_out(const plat_world *world, plat__touch touch, plat__point point, plat__point normal,
                                   int64_t fraction) {
    plat_hit hit;
    hit.id = plat__id_at(world, touch.owner);
    hit.point = plat__point_out(world, point);
    hit.normal = plat__normal_out(world, normal);
    hit.fraction = plat__ratio_to_float((int32_t)fraction);
    hit.tag = plat__tag_of(world, touch);
    hit.cell = plat__cell_out(touch.cell);
    return hit;
}

/* ---- casts ---- */

/* The later of the two sides' hits; of two at once, the one that faces up more. */
PLAT__SMALL int plat__side_that_counts(const plat__query *query) {
    const plat__impact *best = query->best;
    const bool same_fraction = best[0].when.part == best[1].when.part && best[0].when.over == best[1].when.over;
    int order = same_fraction ? 0 : plat__compare_moments(best[0].when, best[1].when);
    if (!order) order = plat__sign((int64_t)best[1].outward.y - best[0].outward.y);
    const bool second_counts = order ? order < 0 : plat__touch_is_first(query->world, query->touch[1], query->touch[0]);
    return second_counts ? 1 : 0;
}

/* `lead` is the point of the ray or box that meets something first. */
PLAT__HOT plat_hit plat__query_out(const plat__query *query, int side, plat__point lead) {
    const plat__impact *impact = &query->best[side];
    const int64_t fraction = query->touch[side].owner ? plat__moment_to_ratio(impact->when) : PLAT__ONE;
    plat__point point = plat__add(lead, plat__scaled(query->delta, fraction));
    if (!plat__is_zero(impact->outward)) point = plat__nearest_in(impact->place, point);
    return plat__hit_out(query->world, query->touch[side], point, plat__unit(impact->outward), fraction);
}

PLAT_API plat_hit plat_raycast(const plat_world *world, plat_vec from, plat_vec to, const plat_filter *filter) {
    plat__call call = plat__begin(world, "plat_raycast");
    const plat__point start = plat__nearest_steps(PLAT__READ_VEC_INLINE(&call, from, PLAT__PLACE));
    const plat__point end = plat__nearest_steps(PLAT__READ_VEC_INLINE(&call, to, PLAT__PLACE));
    const plat_filter read = plat__read_filter(&call, filter);
    if (!call.ok) return plat__no_hit();
    plat__query ray;
    plat__begin_query(&ray, world, &read, plat__box_at(start), plat__sub(end, start));
    plat__cast_ray(&ray);
    if (!ray.touch[0].owner || !ray.touch[1].owner) return plat__miss(to, 1);
    return plat__query_out(&ray, plat__side_that_counts(&ray), start);
}

PLAT_API plat_hit plat_boxcast(const plat_world *world, plat_rect rect, plat_vec delta, const plat_filter *filter) {
    plat__call call = plat__begin(world, "plat_boxcast");
    if (!call.ok) return plat__no_hit();
    const plat__box box = plat__read_rect(&call, rect, PLAT__BODY_SIZE);
    const plat__point steps = PLAT__READ_STEPS(&call, delta, PLAT__OFFSET);
    const plat_filter read = plat__read_filter(&call, filter);
    if (!plat__same(plat__within_range(box, steps), steps))
        plat__fail(&call, "delta (%g, %g) leads outside the world's range; shorten it", (double)delta.x,
                   (double)delta.y);
    if (!call.ok) return plat__no_hit();
    plat__query query;
    plat__begin_query(&query, world, &read, box, steps);
    const plat__search search = plat__search_filtered(world, &read, plat__boxcast_piece, &query);
    plat__search_path(&search, box, steps, &query.until);
    return plat__query_out(&query, 0, plat__leading_point(box, query.best[0].outward));
}

/* ---- overlaps ---- */

typedef struct plat__listing {
    const plat_world *world;
    plat_filter filter;
    plat__box box; /* or a point */
    plat_hit *hits;
    int capacity, count;
} plat__listing;

static bool plat__hit_is_first(const plat_hit *a, const plat_hit *b) {
    if (a->id != b->id) return a->id < b->id;
    if (a->cell.row != b->cell.row) return a->cell.row < b->cell.row;
    if (a->cell.column != b->cell.column) return a->cell.column < b->cell.column;
    if (plat__bits(a->normal.y) != plat__bits(b->normal.y)) return a->normal.y < b->normal.y;
    return a->normal.x < b->normal.x;
}

/* Until they are sorted, the hits are a tree in which each comes after its two children, at 2 place + 1 and 2 place
 * + 2. So the last in order is at place 0. This puts a hit there, in its stead, and lets it sink to where it belongs.
 */
PLAT__APART void plat__replace_last_hit(plat_hit *hits, int count, plat_hit hit) {
    int place = 0;
    while (place < count / 2) {
        int child = 2 * place + 1;
        if (child + 1 < count && plat__hit_is_first(&hits[child], &hits[child + 1])) child++;
        if (!plat__hit_is_first(&hit, &hits[child])) break;
        hits[place] = hits[child];
        place = child;
    }
    hits[place] = hit;
}

/* Keeps the first hits, as many as fit, and counts them all. */
PLAT__APART void plat__insert_hit(plat__listing *listing, const plat_hit *hit) {
    plat_hit *hits = listing->hits;
    int place = listing->count;
    listing->count++;
    if (place >= listing->capacity) {
        if (listing->capacity && plat__hit_is_first(hit, &hits[0]))
            plat__replace_last_hit(hits, listing->capacity, *hit);
        return;
    }
    for (; place > 0 && plat__hit_is_first(&hits[(place - 1) / 2], hit); place = (place - 1) / 2)
        hits[place] = hits[(place - 1) / 2];
    hits[place] = *hit;
}

/* Puts those that were kept in order. Returns the count of all. */
PLAT__APART int plat__sort_hits(const plat__listing *listing) {
    plat_hit *hits = listing->hits;
    for (int end = plat__min(listing->count, listing->capacity) - 1; end > 0; end--) {
        const plat_hit last = hits[0];
        plat__replace_last_hit(hits, end, hits[end]);
        hits[end] = last;
    }
    return listing->count;
}

/* A point on a piece's boundary is in it. A box that only touches it is not. */
static bool plat__is_in_listing(const plat__listing *listing, const plat__piece *piece) {
    const bool is_point = plat__same(listing->box.min, listing->box.max);
    if (is_point) return plat__locate(listing->world, piece, listing->box.min) != PLAT__OUTSIDE;
    plat__impact impact = plat__no_impact;
    return plat__cast_box(listing->world, piece, listing->box, plat__xy(0, 0), false, &impact);
}

static void plat__list_piece(void *context, const plat__piece *piece) {
    plat__listing *listing = (plat__listing *)context;
    if (piece->form == PLAT__SEGMENT || !plat__passes(&listing->filter, piece->owner, piece->surface)) return;
    if (!plat__is_in_listing(listing, piece)) return;
    const plat__point point = plat__nearest_in(piece->box, plat__center(listing->box));
    const plat__touch touch = plat__touch_piece(listing->world, piece);
    const plat_hit hit = plat__hit_out(listing->world, touch, point, plat__xy(0, 0), 0);
    plat__insert_hit(listing, &hit);
}

PLAT__APART int plat__list_overlaps(plat__call *call, plat__box box, const plat_filter *filter, plat_hit *hits,
                                    int capacity) {
    plat__listing listing = {call->world, plat__read_filter(call, filter), box, hits, capacity, 0};
    if (!plat__check_buffer(call, "hits", hits, capacity) || !call->world) return 0;
    const plat__search search = plat__search_filtered(call->world, &listing.filter, plat__list_piece, &listing);
    plat__search_area(&search, box);
    return plat__sort_hits(&listing);
}

PLAT_API int plat_overlap_box(const plat_world *world, plat_rect rect, const plat_filter *filter, plat_hit *hits,
                              int capacity) {
    plat__call call = plat__begin(world, "plat_overlap_box");
    return plat__list_overlaps(&call, plat__read_rect(&call, rect, PLAT__EXTENT), filter, hits, capacity);
}

PLAT_API int plat_overlap_point(const plat_world *world, plat_vec point, const plat_filter *filter, plat_hit *hits,
                                int capacity) {
    plat__call call = plat__begin(world, "plat_overlap_point");
    const plat__point at = PLAT__READ_STEPS(&call, point, PLAT__PLACE);
    return plat__list_overlaps(&call, plat__box_at(at), filter, hits, capacity);
}

/* ---- contacts ---- */

typedef struct plat__contact_listing {
    plat__listing listing;
    plat__body body; /* a copy */
    const plat__feeling *in_hand;
    bool is_repeat;
} plat__contact_listing;

/* Of the segments of one outline that give the same normal, the one that starts furthest up and left counts. */
static void plat__note_repeat(void *context, const plat__feeling *feeling) {
    plat__contact_listing *contacts = (plat__contact_listing *)context;
    const plat__feeling *in_hand = contacts->in_hand;
    if (feeling->piece->owner != in_hand->piece->owner || !plat__same(feeling->normal, in_hand->normal)) return;
    const plat__edge a = feeling->piece->segments->edge;
    const plat__edge b = in_hand->piece->segments->edge;
    const plat__point apart = plat__same(a.a, b.a) ? plat__sub(a.b, b.b) : plat__sub(a.a, b.a);
    if (apart.y < 0 || (!apart.y && apart.x < 0)) contacts->is_repeat = true;
}

static void plat__list_contact(void *context, const plat__feeling *feeling) {
    plat__contact_listing *contacts = (plat__contact_listing *)context;
    const plat_world *world = contacts->listing.world;
    contacts->in_hand = feeling;
    contacts->is_repeat = false;
    if (feeling->piece->form == PLAT__SEGMENT) plat__feel(world, &contacts->body, plat__note_repeat, contacts);
    if (contacts->is_repeat) return;
    const plat_hit hit =
        plat__hit_out(world, plat__touch_piece(world, feeling->piece), feeling->point, feeling->normal, 0);
    plat__insert_hit(&contacts->listing, &hit);
}

PLAT_API int plat_get_contacts(const plat_world *world, plat_id body, plat_hit *hits, int capacity) {
    plat__call call = plat__begin(world, "plat_get_contacts");
    const plat__body *found = plat__read_body_id(&call, body);
    if (!found || !plat__check_buffer(&call, "hits", hits, capacity)) return 0;
    plat__contact_listing contacts;
    PLAT__CLEAR(contacts);
    contacts.listing.world = world;
    contacts.listing.hits = hits;
    contacts.listing.capacity = capacity;
    contacts.body = *found;
    plat__feel(world, &contacts.body, plat__list_contact, &contacts);
    return plat__sort_hits(&contacts.listing);
}

/* ---- footing ---- */

/* As far below its feet as walkable ground can be under a body's middle. */
PLAT__APART int32_t plat__footing_reach(const plat_world *world, const plat__body *body) {
    const int64_t by_slope = plat__scale(plat__radius(plat__bounds(body)), body->max_rise);
    return (int32_t)plat__at_most(by_slope, PLAT__MAX_SIZE) + world->lip;
}

/* Makes a copy of a body into a box as thin as can be, down its middle. A ball's starts clear of what it has sunk in.
 */
static void plat__make_plumb_line(plat__body *copy) {
    plat__box *box = &copy->object.node.box;
    const int32_t inset = plat__size(*box).x / 2 - 1;
    box->min.x += inset;
    box->max.x -= inset;
    if (plat__is_ball(copy)) *box = plat__shifted(*box, plat__times(plat__up(copy), (int64_t)2 * PLAT__BALL_SLACK));
    copy->object.node.form = PLAT__BOX;
}

PLAT_API plat_hit plat_get_footing(const plat_world *world, plat_id body) {
    const plat__body *found = (const plat__body *)plat__find(world, "plat_get_footing", body, PLAT__A_BODY);
    if (!found) return plat__no_hit();
    if (!found->contacts.grounded) return plat__miss(plat__vec(0, 0), 1);
    plat__body plumb = *found;
    plat__make_plumb_line(&plumb);
    plat__move move;
    plat__begin_dry_run(&move, world, &plumb);
    const plat__contact under = plat__sweep(&move, plat__down(found), plat__footing_reach(world, found));

    plat__point feet = {plat__center(plat__bounds(&plumb)).x, plat__feet(plat__bounds(&plumb), found->down)};
    plat__touch touch = found->contacts.ground;
    plat__point normal = found->contacts.normal;
    const bool is_past_ledge =
        under.gap > world->lip && !normal.x && !plat__is_slanted(under.edge); /* flat below flat */
    if (under.owner && plat__is_shallow(found->max_rise, under.edge) && !is_past_ledge) {
        feet.y += under.gap * found->down;
        touch = plat__touch_contact(world, &under);
        normal = plat__normal_of(under.edge, plat__down(found));
    }
    return plat__hit_out(world, touch, feet, normal, 0);
}

/* ==== [snapshots] ====================================================================================================
 * A snapshot is this header, the world's state, and the used part of each saved pool. */

typedef struct plat__snapshot {
    uint64_t build, def; /* hashes of all that must be the same to load it */
    uint64_t size;
} plat__snapshot;

PLAT__SMALL size_t plat__used_bytes(const plat__pool *pool) { return (size_t)pool->used * (size_t)pool->record_size; }

PLAT__APART uint64_t plat__mix_all(const int64_t *values, int count) {
    uint64_t hash = PLAT__MADE;
    for (int i = 0; i < count; i++) hash = plat__mix(hash, values[i]);
    return hash;
}

/* The header of a snapshot of this state, in this world. */
PLAT__APART plat__snapshot plat__describe(const plat_world *world, const plat__state *state) {
    static const int64_t build[] = {PLAT_VERSION_MAJOR, PLAT_VERSION_MINOR,      PLAT_VERSION_PATCH, PLAT__WITH_BALLS,
                                    PLAT__WITH_MOVERS,  PLAT__WITH_SOLID_BODIES, PLAT__WITH_TURNING, sizeof(plat_world),
                                    sizeof(plat__body), sizeof(plat__rules)};
    const plat_world_def *given = &world->def;
    const int64_t def[] = {plat__bits(given->tile_size), plat__bits(given->gravity), given->tick_rate, world->y_sign,
                           given->max_events};
    plat__snapshot header;
    header.build = plat__mix_all(build, PLAT__COUNT_OF(build));
    header.def = plat__mix_all(def, PLAT__COUNT_OF(def));
    header.size = sizeof header + sizeof *state;
    for (int i = 0; i < PLAT__SAVED; i++) {
        header.def = plat__mix(header.def, world->state.pools[i].capacity);
        header.size += plat__used_bytes(&state->pools[i]);
    }
    return header;
}

/* These return where the next bytes go, or come from. */

PLAT__SMALL char *plat__write_bytes(char *to, const void *from, size_t size) {
    PLAT_MEMMOVE(to, from, size);
    return to + size;
}

PLAT__SMALL const char *plat__read_bytes(const char *from, void *to, size_t size) {
    PLAT_MEMMOVE(to, from, size);
    return from + size;
}

PLAT_API size_t plat_save(const plat_world *world, void *buffer, size_t size) {
    plat__call call = plat__begin(world, "plat_save");
    if (!call.ok) return 0;
    const plat__snapshot header = plat__describe(world, &world->state);
    if (!buffer) return (size_t)header.size;
    if (size < header.size) {
        plat__fail(&call, "size is %u; this snapshot needs %u bytes", (uint64_t)size, header.size);
        return 0;
    }
    char *to = plat__write_bytes((char *)buffer, &header, sizeof header);
    to = plat__write_bytes(to, &world->state, sizeof world->state);
    for (int i = 0; i < PLAT__SAVED; i++) {
        const plat__pool *pool = &world->state.pools[i];
        to = plat__write_bytes(to, plat__at(world, pool->start), plat__used_bytes(pool));
    }
    return (size_t)header.size;
}

PLAT_API bool plat_load(plat_world *world, const void *buffer, size_t size) {
    plat__call call = plat__begin(world, "plat_load");
    plat__snapshot header;
    plat__state state;
    if (!plat__check_given(&call, "buffer", buffer)) return false;
    if (size < sizeof header + sizeof state)
        return plat__fail(&call, "size is %u, too small for a snapshot; pass what plat_save returned", (uint64_t)size);
    const char *from = plat__read_bytes((const char *)buffer, &header, sizeof header);
    from = plat__read_bytes(from, &state, sizeof state);

    const plat__snapshot expected = plat__describe(world, &state);
    if (header.build != expected.build)
        return plat__fail(
            &call, "buffer is not a snapshot from this version and build of plat.h; snapshots are not for storage");
    if (header.def != expected.def)
        return plat__fail(&call,
                          "the snapshot is from a world with another def; make both from the same plat_world_def");
    if (header.size != size || expected.size != size)
        return plat__fail(&call, "size is %u, but the snapshot has %u bytes; pass what plat_save returned",
                          (uint64_t)size, header.size);

    world->state = state;
    for (int i = 0; i < PLAT__SAVED; i++) {
        const plat__pool *pool = &state.pools[i];
        from = plat__read_bytes(from, plat__at(world, pool->start), plat__used_bytes(pool));
    }
    return true;
}

/* ==== [hash] =========================================================================================================
 * Values are mixed one by one, never as bytes, which differ with byte order and padding. The order is frozen; see
 * [field lists]. */

typedef struct plat__hasher {
    const plat_world *world;
    uint64_t hash;
} plat__hasher;

PLAT__APART void plat__hash_record(plat__hasher *hasher, const void *record, plat__list list) {
    uint64_t hash = hasher->hash;
    int later_fields = 0;
    for (const plat__field *field = list.fields; field < list.fields + list.count; field++) {
        if (field->hashing == PLAT__UNHASHED) continue;
        int64_t value = plat__value_of(record, field);
        if (field->limits == PLAT__IS_OBJECT) value = (int64_t)plat__id_at(hasher->world, (plat__ref)value);
        if (field->hashing == PLAT__IF_SET) {
            later_fields++;
            if (!value) continue;
            hash = plat__mix(hash, later_fields); /* tells it from the others */
        }
        hash = plat__mix(hash, value);
    }
    hasher->hash = hash;
}

PLAT__APART void plat__hash_segments(plat__hasher *hasher, plat__ref ref) {
    for (; ref; ref = plat__segment_at(hasher->world, ref)->next)
        plat__hash_record(hasher, &plat__segment_at(hasher->world, ref)->edge, PLAT__LIST(plat__edge_fields));
}

PLAT__APART void plat__hash_overlaps(plat__hasher *hasher, plat__ref ref) {
    for (; ref; ref = plat__overlap_at(hasher->world, ref)->next)
        plat__hash_record(hasher, plat__overlap_at(hasher->world, ref), PLAT__LIST(plat__overlap_fields));
}

static void plat__hash_shape(plat__hasher *hasher, const plat__shape *shape) {
    const bool is_layer = plat__is_layer(&shape->object);
    const plat__fines no_cells = {0, 0};
    plat__hash_record(hasher, is_layer ? &shape->own.cell_size : &no_cells, PLAT__LIST(plat__cell_size_fields));
    plat__hash_record(hasher, shape, PLAT__LIST(plat__shape_fields));
    if (!is_layer) plat__hash_record(hasher, &shape->own.medium, PLAT__LIST(plat__medium_fields));
    plat__hash_segments(hasher, shape->segments);
    if (shape->hinge) plat__hash_record(hasher, plat__at(hasher->world, shape->hinge), PLAT__LIST(plat__hinge_fields));
    if (!is_layer) return;
    for (int32_t i = 0; i < shape->kind_count; i++) {
        const plat__tile_kind *kind = plat__kinds_of(hasher->world, shape) + i;
        plat__hash_record(hasher, kind, PLAT__LIST(plat__tile_kind_fields));
        plat__hash_record(hasher, &kind->surface, PLAT__LIST(plat__surface_fields));
        plat__hash_record(hasher, &kind->medium, PLAT__LIST(plat__medium_fields));
        plat__hash_segments(hasher, kind->segments);
    }
    const uint16_t *tiles = plat__tile_row(hasher->world, shape, 0);
    uint64_t hash = hasher->hash;
    for (int32_t i = 0; i < shape->columns * shape->rows; i++) hash = plat__mix(hash, tiles[i]);
    hasher->hash = hash;
}

static void plat__hash_body(plat__hasher *hasher, const plat__body *body) {
    plat__hash_record(hasher, body, PLAT__LIST(plat__body_fields));
    plat__hash_overlaps(hasher, body->overlaps);
    const bool has_timers = body->rules || body->controller.timer[PLAT__DROP_TIME];
    if (has_timers) plat__hash_record(hasher, &body->controller, PLAT__LIST(plat__timer_fields));
    if (!body->rules) return;
    hasher->hash ^= plat__rules_of(hasher->world, body)->hash;
    plat__hash_record(hasher, &body->controller, PLAT__LIST(plat__controller_fields));
}

PLAT_API uint64_t plat_hash(const plat_world *world) {
    if (!plat__begin(world, "plat_hash").ok) return 0;
    plat__hasher hasher = {world, plat__mix(0, world->state.gravity)};
    hasher.hash = plat__mix(hasher.hash, world->tile);
    hasher.hash = plat__mix(hasher.hash, world->def.tick_rate);
    for (int32_t n = 0; n < plat__object_slots(world); n++) {
        const plat__object *object = plat__nth_object(world, n);
        if (!object) continue;
        plat__hash_record(&hasher, object, PLAT__LIST(plat__object_fields));
        plat__hash_record(&hasher, &object->surface, PLAT__LIST(plat__surface_fields));
        if (plat__is_body(object)) plat__hash_body(&hasher, (const plat__body *)object);
        else plat__hash_shape(&hasher, (const plat__shape *)object);
    }
    plat__hash_overlaps(&hasher, world->state.orphans);
    return hasher.hash;
}

/* ==== [body states] ==================================================================================================
 * A plat_body_state is a word that says what it fits, and then the body's lasting fields, end to end. */

PLAT__APART uint64_t plat__sort_of_body(const plat_world *world, const plat__body *body) {
    const int64_t sort[] = {plat__bits(world->def.tile_size), world->def.tick_rate, body->object.node.form,
                            body->rules ? 1 : 0};
    return plat__mix_all(sort, PLAT__COUNT_OF(sort));
}

typedef enum plat__copying { PLAT__TO_STATE, PLAT__TO_BODY } plat__copying;

/* A search copies millions of fields, and a move of a size that the compiler knows is no call. */
PLAT__SMALL void plat__copy_field(void *to, const void *from, size_t size) {
    if (size == 1) PLAT_MEMMOVE(to, from, 1);
    else if (size == 4) PLAT_MEMMOVE(to, from, 4);
    else if (size == 2) PLAT_MEMMOVE(to, from, 2);
    else PLAT_MEMMOVE(to, from, 8);
}

PLAT__APART void plat__copy_lasting_fields(plat__body *body, plat_body_state *state, plat__copying copying) {
    char *packed = (char *)&state->opaque[1];
    for (int n = 0; n < PLAT__BODY_LISTS; n++) {
        const plat__list list = plat__body_list(n);
        for (const plat__field *field = list.fields; field < list.fields + list.count; field++) {
            if (field->life < PLAT__LASTING) continue;
            char *in_body = (char *)body + list.offset + field->offset;
            PLAT_ASSERT(packed + field->size <= (char *)(state + 1));
            if (copying == PLAT__TO_STATE) plat__copy_field(packed, in_body, field->size);
            else plat__copy_field(in_body, packed, field->size);
            packed += field->size;
        }
    }
}

/* Equal states should have equal bytes. */
static void plat__clear_dead_fields(plat__body *body) {
    const bool may_jump_late = !body->contacts.grounded && plat__has_time(body, PLAT__COYOTE);
    if (!body->dropping && !(may_jump_late && plat__is_slanted(body->ground_edge))) PLAT__CLEAR(body->ground_edge);
    if (!body->dropping) body->dropping_generation = 0;
}

PLAT__APART void plat__pack_state(const plat_world *world, const plat__body *body, plat_body_state *state) {
    plat__body copy = *body;
    plat__clear_dead_fields(&copy);
    PLAT__CLEAR(*state);
    state->opaque[0] = plat__sort_of_body(world, body);
    plat__copy_lasting_fields(&copy, state, PLAT__TO_STATE);
}

PLAT_API bool plat_get_body_state(const plat_world *world, plat_id body, plat_body_state *state) {
    plat__call call = plat__begin(world, "plat_get_body_state");
    const plat__body *found = plat__read_body_id(&call, body);
    if (!found || !plat__check_given(&call, "state", state)) return false;
    plat__pack_state(world, found, state);
    return true;
}

static bool plat__is_same_state(const plat_body_state *a, const plat_body_state *b) {
    for (int i = 0; i < PLAT__COUNT_OF(a->opaque); i++) {
        if (a->opaque[i] != b->opaque[i]) return false;
    }
    return true;
}

static bool plat__check_state(plat__call *call, const plat__body *body, const plat_body_state *state) {
    if (!plat__check_given(call, "state", state)) return false;
    if (state->opaque[0] == plat__sort_of_body(call->world, body)) return true;
    return plat__fail(call,
                      "state does not fit id %u; take it with plat_get_body_state from a body of the same sort, "
                      "tile_size and tick_rate",
                      body->object.id);
}

PLAT__APART void plat__unpack_state(const plat_world *world, plat__body *body, const plat_body_state *state) {
    plat_body_state copy = *state;
    plat__copy_lasting_fields(body, &copy, PLAT__TO_BODY);
    plat__forget_path(world, &body->object);
    plat__note_pull(body);
}

PLAT_API bool plat_set_body_state(plat_world *world, plat_id body, const plat_body_state *state) {
    plat__call call = plat__begin(world, "plat_set_body_state");
    plat__body *found = plat__read_body_id(&call, body);
    if (!found || !plat__check_state(&call, found, state)) return false;
    const plat__box old = plat__bounds(found);
    plat_body_state present;
    plat__pack_state(world, found, &present);
    if (plat__is_same_state(&present, state)) return true;
    plat__unpack_state(world, found, state);
    plat__arrive(world, found, old, found->contacts.grounded);
    return true;
}

/* The turn is taken by a ghost: a copy of the body that is in no index, and so moves nothing else and tells no one. */
PLAT_API plat_status plat_predict(plat_world *world, plat_id character, plat_body_state *state, float move,
                                  unsigned buttons, plat_rect *rect) {
    plat__call call = plat__begin(world, "plat_predict");
    const plat__body *found = (const plat__body *)plat__read_id(&call, character, PLAT__A_CHARACTER);
    if (!found || !plat__check_state(&call, found, state)) return plat__no_status();
    plat__body ghost = *found;
    ghost.object.node.back = 0;
    plat__unpack_state(world, &ghost, state);
    if (!plat__give_input(world, call.name, &ghost, move, buttons)) return plat__no_status();
    plat__free_and_probe(world, &ghost, ghost.contacts.grounded);
    plat__lose_bearings(&ghost);
    if (world->state.has_media) plat__immerse(world, &ghost);
    plat__take_turn(world, &ghost);
    plat__report_footing(world, &ghost);
    plat__pack_state(world, &ghost, state);
    if (rect) *rect = plat__rect_out(world, plat__bounds(&ghost));
    return plat__whole_status(world, &ghost, &ghost.contacts);
}

/* ==== [serializing] ==================================================================================================
 * A saved world is a short header and then a row of numbers. It says what the world is, and nothing of how it is
 * stored. docs/format.md describes it. This section and the next are one optional part. */

#if PLAT__WITH_SERIALIZE

/* The header's parts, by the byte at which each starts. Its numbers have their least byte first. */
enum { PLAT__AT_FORMAT = 4, PLAT__AT_CHECKSUM = 8, PLAT__AT_SIZE = 16, PLAT__HEADER_SIZE = 24 };
enum { PLAT__MAGIC = 'P' | 'L' << 8 | 'A' << 16 | 'T' << 24, PLAT__FORMAT = 1 };

/* When an object last moved. */
enum { PLAT__NOT_LATELY, PLAT__IN_LAST_TICK, PLAT__SINCE_LAST_TICK };

/* FNV-1a, of all but the checksum itself. */
PLAT__APART uint64_t plat__checksum(const uint8_t *bytes, size_t size) {
    const uint64_t prime = UINT64_C(0x100000001b3);
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < PLAT__AT_CHECKSUM; i++) sum = (sum ^ bytes[i]) * prime;
    for (size_t i = PLAT__AT_SIZE; i < size; i++) sum = (sum ^ bytes[i]) * prime;
    return sum;
}

/* ---- numbers and records ---- */

typedef struct plat__writer {
    const plat_world *world;
    uint8_t *bytes; /* NULL while it only counts them */
    size_t size;
} plat__writer;

PLAT__SETUP void plat__write_fixed(plat__writer *writer, uint64_t number, int bytes) {
    for (int i = 0; i < bytes && writer->bytes; i++)
        writer->bytes[writer->size + (size_t)i] = (uint8_t)(number >> 8 * i);
    writer->size += (size_t)bytes;
}

/* 0, -1, 1, -2... become 0, 1, 2, 3..., which goes seven bits to a byte. The eighth says that more follow. */
PLAT__HOT size_t plat__encode(uint8_t *bytes, size_t at, int64_t number) {
    uint64_t bits = number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
    for (; bits > 127; bits >>= 7) {
        if (bytes) bytes[at] = (uint8_t)(bits | 128);
        at++;
    }
    if (bytes) bytes[at] = (uint8_t)bits;
    return at + 1;
}

PLAT__APART void plat__write_number(plat__writer *writer, int64_t number) {
    writer->size = plat__encode(writer->bytes, writer->size, number);
}

/* The number and the value of each field that is not 0, and then a 0. An object is the low half of its id. */
PLAT__APART void plat__write_record(plat__writer *writer, const void *record, plat__list list) {
    uint8_t *bytes = writer->bytes;
    size_t at = writer->size;
    for (int i = 0; i < list.count; i++) {
        const plat__field *field = &list.fields[i];
        if (field->life == PLAT__STORAGE && i) break;
        int64_t value = plat__value_of((const char *)record + list.offset, field);
        if (!value || field->life == PLAT__STORAGE) continue;
        if (field->limits == PLAT__IS_OBJECT) value = (uint32_t)plat__id_at(writer->world, (plat__ref)value);
        at = plat__encode(bytes, plat__encode(bytes, at, i + 1), value);
    }
    writer->size = plat__encode(bytes, at, 0);
}

/* ---- shapes and bodies ---- */

PLAT__SETUP void plat__write_path(plat__writer *writer, const plat__object *object) {
    const uint32_t age = writer->world->state.tick - object->moved_in;
    if (age > 1) {
        plat__write_number(writer, PLAT__NOT_LATELY);
        return;
    }
    plat__write_number(writer, age ? PLAT__IN_LAST_TICK : PLAT__SINCE_LAST_TICK);
    plat__write_number(writer, (int64_t)object->node.box.min.x - object->was.x);
    plat__write_number(writer, (int64_t)object->node.box.min.y - object->was.y);
}

/* With `unturned`, each edge is followed by that one. */
PLAT__SETUP void plat__write_outline(plat__writer *writer, plat__ref first, plat__ref unturned) {
    const plat_world *world = writer->world;
    int64_t count = 0;
    for (plat__ref ref = first; ref; ref = plat__segment_at(world, ref)->next) count++;
    plat__write_number(writer, count);
    for (plat__ref ref = first; ref; ref = plat__segment_at(world, ref)->next) {
        plat__write_record(writer, &plat__segment_at(world, ref)->edge, PLAT__LIST(plat__edge_fields));
        if (!unturned) continue;
        plat__write_record(writer, &plat__segment_at(world, unturned)->edge, PLAT__LIST(plat__edge_fields));
        unturned = plat__segment_at(world, unturned)->next;
    }
}

PLAT__APART void plat__write_layer(plat__writer *writer, const plat__shape *layer) {
    const size_t cells = (size_t)layer->columns * layer->rows;
    const uint16_t *tiles = plat__tile_row(writer->world, layer, 0);
    uint8_t *bytes = writer->bytes;
    for (size_t i = 0; i < cells && bytes; i++) {
        bytes[writer->size + 2 * i] = (uint8_t)tiles[i];
        bytes[writer->size + 2 * i + 1] = (uint8_t)(tiles[i] >> 8);
    }
    writer->size += 2 * cells;
    for (int32_t i = 0; i < layer->kind_count; i++) {
        const plat__tile_kind *kind = plat__kinds_of(writer->world, layer) + i;
        plat__write_record(writer, kind, PLAT__LIST(plat__tile_kind_fields));
        plat__write_record(writer, &kind->surface, PLAT__LIST(plat__surface_fields));
        plat__write_record(writer, &kind->medium, PLAT__LIST(plat__medium_fields));
        plat__write_outline(writer, kind->segments, 0);
    }
}

PLAT__SETUP void plat__write_shape(plat__writer *writer, const plat__shape *shape) {
    plat__write_record(writer, shape, PLAT__LIST(plat__object_fields));
    plat__write_record(writer, &shape->object.surface, PLAT__LIST(plat__surface_fields));
    plat__write_record(writer, shape, PLAT__LIST(plat__shape_fields));
    plat__write_record(writer, &shape->own, plat__own_list(shape));
    plat__write_path(writer, &shape->object);
    if (plat__is_layer(&shape->object)) {
        plat__write_layer(writer, shape);
        return;
    }
    const plat__hinge *hinge = plat__hinge_of(writer->world, &shape->object);
    plat__write_number(writer, hinge ? 1 : 0);
    if (hinge) plat__write_record(writer, hinge, PLAT__LIST(plat__hinge_fields));
    plat__write_outline(writer, shape->segments, hinge ? hinge->unturned : 0);
}

PLAT__SETUP void plat__write_overlaps(plat__writer *writer, plat__ref ref) {
    for (; ref; ref = plat__overlap_at(writer->world, ref)->next) {
        plat__write_number(writer, 1);
        plat__write_record(writer, plat__overlap_at(writer->world, ref), PLAT__LIST(plat__overlap_fields));
    }
    plat__write_number(writer, 0);
}

/* Equal worlds should have equal bytes. So this clears what has no more use, and renews what a lane has left old. */
static void plat__tidy_body(const plat_world *world, plat__body *body) {
    const plat__touch ground = body->contacts.ground;
    if (!body->dropping) body->dropping_generation = 0;
    if (!body->contacts.grounded) {
        if (!plat__is_slanted(body->ground_edge)) PLAT__CLEAR(body->ground_edge);
        body->ground_friction = 0;
        body->ground_conveyor = 0;
    } else if (ground.cell && !plat__is_ball(body)) {
        const plat__shape *layer = plat__shape_at(world, ground.owner);
        const plat_cell cell = plat__cell_out(ground.cell);
        if (plat__is_block(plat__kind_of(world, layer, plat__tile_row(world, layer, cell.row)[cell.column])))
            body->ground_edge = plat__face_against(plat__cell_box(layer, cell.column, cell.row), plat__down(body));
    }
}

static void plat__write_body(plat__writer *writer, const plat__body *body) {
    plat__body tidy = *body;
    plat__tidy_body(writer->world, &tidy);
    for (int n = 0; n < PLAT__BODY_LISTS; n++) plat__write_record(writer, &tidy, plat__body_list(n));
    plat__write_path(writer, &body->object);
    plat__write_number(writer, body->rules ? 1 + plat__slot_at(writer->world, PLAT__RULES, body->rules) : 0);
    plat__write_overlaps(writer, body->overlaps);
}

/* A tuning is saved as it was given, and read again as any other is. */
PLAT__SETUP void plat__write_tuning(plat__writer *writer, const plat_tuning *tuning) {
    for (int i = 0; i < PLAT__COUNT_OF(plat__tuning_fields); i++) {
        const int64_t value = plat__given_rule(tuning, &plat__tuning_fields[i]);
        if (!value) continue;
        plat__write_number(writer, i + 1);
        plat__write_number(writer, value);
    }
    plat__write_number(writer, 0);
}

/* ---- the world ---- */

/* Each slot that has ever been used, and then the free ones in the order in which they will be used again. So a loaded
 * world gives out the same ids. */
PLAT__SETUP void plat__write_slots(plat__writer *writer, plat__pool_name name) {
    const plat_world *world = writer->world;
    const plat__pool *pool = plat__pool_of(world, name);
    plat__write_number(writer, pool->used);
    for (int32_t slot = 0; slot < pool->used; slot++) {
        const void *record = plat__record(world, name, slot);
        const plat__object *object = (const plat__object *)record;
        const bool is_used = name == PLAT__RULES ? ((const plat__rules *)record)->users != 0 : plat__is_alive(object);
        plat__write_number(writer, is_used ? 1 : 0);
        if (name != PLAT__RULES) plat__write_number(writer, (int64_t)(object->id >> 32));
        if (!is_used) continue;
        if (name == PLAT__RULES) plat__write_tuning(writer, &((const plat__rules *)record)->tuning);
        else if (name == PLAT__SHAPES) plat__write_shape(writer, (const plat__shape *)record);
        else plat__write_body(writer, (const plat__body *)record);
    }
    for (plat__ref ref = pool->free; ref; ref = *(const plat__ref *)plat__at(world, ref))
        plat__write_number(writer, plat__slot_at(world, name, ref));
}

/* Returns the size. The header has no size or checksum yet. */
PLAT__SETUP size_t plat__write_world(const plat_world *world, uint8_t *bytes) {
    plat__writer writer = {world, NULL, PLAT__HEADER_SIZE};
    writer.bytes = bytes;
    plat__write_number(&writer, PLAT_PHYSICS_REVISION);
    plat__write_number(&writer, plat__bits(world->def.tile_size));
    plat__write_number(&writer, world->def.tick_rate);
    plat__write_number(&writer, world->def.y_up ? 1 : 0);
    plat__write_number(&writer, plat__bits(world->state.gravity_given));
    plat__write_slots(&writer, PLAT__RULES);
    plat__write_slots(&writer, PLAT__SHAPES);
    for (plat__ref ref = world->state.movers; ref; ref = plat__shape_at(world, ref)->next_mover)
        plat__write_number(&writer, plat__slot_at(world, PLAT__SHAPES, ref));
    plat__write_slots(&writer, PLAT__BODIES);
    plat__write_overlaps(&writer, world->state.orphans);
    return writer.size;
}

/* It counts first, so that a buffer which is too small keeps what it held. */
PLAT__SETUP size_t plat__serialize(plat__call *call, uint8_t *bytes, size_t size) {
    const size_t needed = plat__write_world(call->world, NULL);
    if (!bytes) return needed;
    if (size < needed) {
        plat__fail(call, "size is %u; this world needs %u bytes", (uint64_t)size, (uint64_t)needed);
        return 0;
    }
    plat__write_world(call->world, bytes);
    plat__writer header = {call->world, bytes, 0};
    plat__write_fixed(&header, PLAT__MAGIC, PLAT__AT_FORMAT);
    plat__write_fixed(&header, PLAT__FORMAT, PLAT__AT_CHECKSUM - PLAT__AT_FORMAT);
    header.size = PLAT__AT_SIZE;
    plat__write_fixed(&header, needed, PLAT__HEADER_SIZE - PLAT__AT_SIZE);
    header.size = PLAT__AT_CHECKSUM;
    plat__write_fixed(&header, plat__checksum(bytes, needed), PLAT__AT_SIZE - PLAT__AT_CHECKSUM);
    return needed;
}

/* ==== [deserializing] ================================================================================================
 * The bytes are a stranger's. They are read through once into records on the stack, to check all that the rest of the
 * library relies on, and only then a second time into the world. */

typedef struct plat__reader {
    plat__call *call; /* its world gives the units, and the pools if it is not only a plan */
    const uint8_t *bytes;
    size_t at, size;
    plat_world *target; /* NULL until all has proved good */

    /* Where the record of each tuning, shape and body starts, or 0 for a free slot; NULL if there is no world. */
    uint32_t *places;
    int32_t first_place[PLAT__SAVED];

    int32_t needs[PLAT__SAVED]; /* of each pool */
    int32_t movers, unused_tunings;
    bool looks_ahead; /* a body names a later one, which a first reading cannot check */
    bool knows_bodies;
} plat__reader;

#define PLAT__TICKED_OFF ((uint32_t)1 << 31) /* in a place: a list has named it */

/* Returns whether all is well so far. */
PLAT__APART bool plat__expect(plat__reader *reader, bool holds, const char *promise) {
    if (holds) return reader->call->ok;
    return plat__fail(reader->call, "the saved world is inconsistent before byte %u: it is not true that %s",
                      (uint64_t)reader->at, promise);
}

/* ---- numbers and records ---- */

PLAT__SMALL uint64_t plat__fixed_at(const uint8_t *bytes, size_t from, size_t to) {
    uint64_t number = 0;
    for (size_t i = to; i > from; i--) number = number << 8 | bytes[i - 1];
    return number;
}

/* 0 after a fault. */
PLAT__HOT int64_t plat__decode(plat__reader *reader) {
    uint64_t bits = 0;
    for (int shift = 0; shift < 64 && reader->at < reader->size; shift += 7) {
        const uint64_t byte = reader->bytes[reader->at];
        reader->at++;
        bits |= (byte & 127) << shift;
        if (byte < 128) return bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
    }
    plat__expect(reader, false, "each number ends");
    return 0;
}

/* `low` after a fault. */
PLAT__APART int64_t plat__take_number(plat__reader *reader, int64_t low, int64_t high) {
    const int64_t number = plat__decode(reader);
    return plat__expect(reader, number >= low && number <= high, "each number is in its range") ? number : low;
}

PLAT__SMALL bool plat__take_flag(plat__reader *reader) { return plat__take_number(reader, 0, 1) != 0; }
PLAT__SMALL float plat__take_float(plat__reader *reader) {
    return plat__from_bits((uint32_t)plat__take_number(reader, 0, UINT32_MAX));
}

PLAT__COLD void plat__refuse_field(plat__reader *reader) {
    plat__fail(reader->call,
               "the saved world has an unknown field before byte %u; it may need a later release of plat.h",
               (uint64_t)reader->at);
}

/* Into a record of zeros. The fields come in order, so that there are no more of them than the list has. */
PLAT__APART void plat__take_record(plat__reader *reader, void *record, plat__list list) {
    record = (char *)record + list.offset;
    int64_t last = 0;
    for (int64_t number = plat__decode(reader); number && reader->call->ok; number = plat__decode(reader)) {
        if (number <= last || number > list.count || list.fields[number - 1].life == PLAT__STORAGE) {
            plat__refuse_field(reader);
            return;
        }
        const plat__field *field = &list.fields[number - 1];
        const int64_t value = plat__decode(reader);
        const bool in_range = value >= plat__limits[field->limits].low && value <= plat__limits[field->limits].high;
        if (in_range) plat__store((char *)record + field->offset, field->size, value);
        if (!in_range || plat__value_of(record, field) != value)
            plat__expect(reader, false, "each field is in its range");
        last = number;
    }
}

/* Counts records toward a pool. Each has taken a byte at least, which keeps the sum within 32 bits. */
PLAT__SETUP bool plat__need(plat__reader *reader, plat__pool_name name, int64_t count) {
    static const char *const fields[] = {"max_bodies",     "max_shapes",   "max_points", "max_tiles",
                                         "max_tile_kinds", "max_overlaps", "max_tunings"};
    if (!plat__expect(reader, count <= (int64_t)(reader->size - reader->at), "it holds all that it counts"))
        return false;
    reader->needs[name] += (int32_t)count;
    const int32_t capacity = plat__pool_of(reader->call->world, name)->capacity;
    if (!reader->places || reader->needs[name] <= capacity) return true;
    return plat__fail(reader->call,
                      "the saved world needs more than %s, which is %d; plat_inspect gives a def that takes it",
                      fields[name], (int)capacity);
}

PLAT__SMALL uint32_t *plat__place_of(const plat__reader *reader, plat__pool_name name, int64_t slot) {
    return &reader->places[reader->first_place[name] + slot];
}

/* The next of a list that names slots once each: free ones, or those in use. */
PLAT__SETUP int32_t plat__take_slot(plat__reader *reader, plat__pool_name name, bool is_used) {
    const int32_t slot = (int32_t)plat__take_number(reader, 0, reader->needs[name] - 1);
    if (!reader->places || !reader->call->ok) return slot;
    uint32_t *place = plat__place_of(reader, name, slot);
    plat__expect(reader, !(*place & PLAT__TICKED_OFF) && (*place != 0) == is_used,
                 "a list names the right slots, once each");
    *place |= PLAT__TICKED_OFF;
    return slot;
}

/* Sets *there to read the record in this slot. Returns whether there is one. */
static bool plat__look_at_slot(const plat__reader *reader, plat__pool_name name, int32_t slot, plat__reader *there) {
    *there = *reader;
    there->at = slot >= 0 && slot < reader->needs[name] ? *plat__place_of(reader, name, slot) & ~PLAT__TICKED_OFF : 0;
    return there->at != 0;
}

/* ---- shapes ---- */

PLAT__SETUP void plat__take_path(plat__reader *reader, plat__object *object, int latest) {
    const int64_t when = plat__take_number(reader, PLAT__NOT_LATELY, latest);
    if (when == PLAT__NOT_LATELY) return;
    const int64_t most = (int64_t)PLAT__LIMIT + PLAT__MAX_SIZE;
    const plat__point corner = object->node.box.min;
    object->moved_in = when == PLAT__IN_LAST_TICK ? PLAT__FIRST_TICK - 1 : PLAT__FIRST_TICK;
    object->was.x = (int32_t)(corner.x - plat__take_number(reader, corner.x - most, corner.x + most));
    object->was.y = (int32_t)(corner.y - plat__take_number(reader, corner.y - most, corner.y + most));
}

PLAT__SETUP void plat__check_size(plat__reader *reader, const plat__node *node, int32_t least, int32_t most) {
    const plat__point size = plat__size(node->box);
    const bool is_round =
        size.x == size.y && size.x % 2 == 0 && size.x >= 2 * PLAT__MIN_SIZE && size.x <= 2 * PLAT__MAX_RADIUS;
    const bool fits = plat__min(size.x, size.y) >= least && plat__span(size) <= most;
    plat__expect(reader, node->form == PLAT__CIRCLE ? is_round : fits,
                 "each shape and body has a size that it may have");
}

/* All up to its tiles or its outline. */
PLAT__SETUP void plat__take_shape_head(plat__reader *reader, plat__shape *shape) {
    plat__take_record(reader, shape, PLAT__LIST(plat__object_fields));
    plat__take_record(reader, &shape->object.surface, PLAT__LIST(plat__surface_fields));
    plat__take_record(reader, shape, PLAT__LIST(plat__shape_fields));
    plat__take_record(reader, &shape->own, plat__own_list(shape));
    plat__take_path(reader, &shape->object, PLAT__IN_LAST_TICK);
}

/* Adds an edge to the end of a list, if the world is being filled. Returns where the next goes. */
PLAT__SETUP plat__ref *plat__take_edge(plat__reader *reader, plat__edge *edge, plat__ref owner, plat__ref *place) {
    PLAT__CLEAR(*edge);
    plat__take_record(reader, edge, PLAT__LIST(plat__edge_fields));
    if (!reader->target) return place;
    plat__segment *segment = plat__add_segment(reader->target, *edge, owner);
    *place = plat__ref_of(reader->target, segment);
    return &segment->next;
}

#if PLAT__WITH_TURNING
/* Whether a point is where the hinge would put it, but for a change of pivot's rounding, and within its radius. */
PLAT__SETUP bool plat__is_on_hinge(const plat__hinge *hinge, plat__point p, plat__point unturned) {
    enum { rounding = 8 };
    if (plat__length((int64_t)unturned.x - hinge->pin.x, (int64_t)unturned.y - hinge->pin.y) > hinge->radius)
        return false;
    const plat__point turned = plat__turned_point(hinge, plat__rotation_of(hinge->angle), unturned);
    return plat__abs((int64_t)turned.x - p.x) + plat__abs((int64_t)turned.y - p.y) <= 2 * (int64_t)rounding;
}
#else
#define plat__is_on_hinge(hinge, p, unturned) true
#endif

/* Gives the bounds of its edges, and returns how many there are. `hinge` is NULL for one that has not been turned. */
PLAT__SETUP int32_t plat__take_outline(plat__reader *reader, plat__ref owner, plat__ref *place, plat__hinge *hinge,
                                       plat__box *bounds) {
    const int32_t count = (int32_t)plat__take_number(reader, 0, INT32_MAX / 2);
    plat__ref *unturned_place = hinge ? &hinge->unturned : NULL;
    plat__need(reader, PLAT__SEGMENTS, hinge ? 2 * (int64_t)count + 1 : count);
    for (int32_t i = 0; i < count && reader->call->ok; i++) {
        plat__edge edge;
        place = plat__take_edge(reader, &edge, owner, place);
        *bounds = i ? plat__hull(*bounds, plat__box_round(edge)) : plat__box_round(edge);
        plat__edge unturned = edge;
        if (hinge) unturned_place = plat__take_edge(reader, &unturned, 0, unturned_place);
        const bool is_in_place =
            !hinge || (plat__is_on_hinge(hinge, edge.a, unturned.a) && plat__is_on_hinge(hinge, edge.b, unturned.b));
        plat__expect(reader, is_in_place && !plat__is_point(unturned),
                     "each edge has a length, and lies at its shape's angle");
    }
    return count;
}

static void plat__take_tile_kinds(plat__reader *reader, plat__shape *layer) {
    const plat__box cell = {{0, 0}, {PLAT__ONE, PLAT__ONE}};
    uint32_t last_id = 0;
    for (int32_t i = 0; i < layer->kind_count && reader->call->ok; i++) {
        plat__tile_kind kind;
        PLAT__CLEAR(kind);
        plat__take_record(reader, &kind, PLAT__LIST(plat__tile_kind_fields));
        plat__take_record(reader, &kind.surface, PLAT__LIST(plat__surface_fields));
        plat__take_record(reader, &kind.medium, PLAT__LIST(plat__medium_fields));
        plat__box bounds = cell;
        const int32_t edges = plat__take_outline(reader, 0, &kind.segments, NULL, &bounds);
        const bool is_in_order = kind.id > last_id && kind.id <= PLAT__TILE_ID_MASK;
        const bool has_shape =
            plat__holds(cell, bounds) && (edges || !kind.polyline) && kind.surface.kind <= PLAT_LADDER;
        plat__expect(reader, is_in_order && has_shape, "a layer's table is of tiles, in order of id");
        last_id = kind.id;
        layer->kind_bits |= (uint8_t)(1u << kind.surface.kind);
        if (reader->target) plat__kinds_of(reader->target, layer)[i] = kind;
    }
}

PLAT__APART void plat__take_tiles(plat__reader *reader, const plat__shape *layer, int32_t cells) {
    const uint8_t *bytes = reader->bytes + reader->at;
    uint16_t *tiles = reader->target ? plat__tile_row(reader->target, layer, 0) : NULL;
    bool are_known = true;
    for (size_t i = 0; i < (size_t)cells; i++) {
        const uint16_t tile = (uint16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
        are_known &= !tile | ((uint32_t)plat__kind_index(tile) < layer->kind_count);
        if (tiles) tiles[i] = tile;
    }
    reader->at += 2 * (size_t)cells;
    plat__expect(reader, are_known, "each tile is in its layer's table");
}

PLAT__SETUP void plat__take_layer(plat__reader *reader, plat__shape *layer) {
    const plat__fines size = plat__to_fines(plat__size(layer->object.node.box));
    const int64_t cells = (int64_t)layer->columns * layer->rows;
    const bool has_cells = cells && layer->own.cell_size.x && layer->own.cell_size.y && layer->kind_count;
    const bool fills_bounds = size.x == plat__length_of_cells(layer->columns, layer->own.cell_size.x) &&
                              size.y == plat__length_of_cells(layer->rows, layer->own.cell_size.y);
    const bool is_plain = layer->object.surface.kind == PLAT_SOLID && layer->object.surface.layers == 1;
    plat__expect(reader, has_cells && fills_bounds && is_plain, "a layer's cells fill its bounds");
    plat__expect(reader, layer->kind_count < 1 << PLAT__KIND_BITS, "a tile can name each kind in its layer's table");
    plat__expect(reader, 2 * cells <= (int64_t)(reader->size - reader->at), "it holds all that it counts");
    layer->first_tile = reader->needs[PLAT__TILES];
    layer->first_kind = reader->needs[PLAT__TILE_KINDS];
    if (!plat__need(reader, PLAT__TILES, cells)) return;
    plat__take_tiles(reader, layer, (int32_t)cells);
    if (!plat__need(reader, PLAT__TILE_KINDS, layer->kind_count)) return;
    plat__take_tile_kinds(reader, layer);
    plat_world *world = reader->target;
    if (!world) return;
    plat__claim_run(world, PLAT__TILES, (int32_t)cells);
    plat__claim_run(world, PLAT__TILE_KINDS, layer->kind_count);
    layer->next_layer = world->state.layers;
    world->state.layers = plat__ref_of(world, layer);
}

/* For a shape that is no layer. */
PLAT__SETUP void plat__take_edges(plat__reader *reader, plat__shape *shape) {
    plat_world *world = reader->target;
    const plat__node *node = &shape->object.node;
    plat__hinge draft;
    PLAT__CLEAR(draft);
    plat__hinge *hinge = NULL;
    if (plat__take_flag(reader)) {
        if (reader->places) plat__check_part(reader->call, PLAT__WITH_TURNING, "turning", "PLAT_NO_TURNING");
        hinge = world ? (plat__hinge *)plat__take(world, PLAT__SEGMENTS) : &draft;
        if (world) shape->hinge = plat__ref_of(world, hinge);
        plat__take_record(reader, hinge, PLAT__LIST(plat__hinge_fields));
        plat__expect(reader, shape->mover || !(hinge->to_turn || hinge->turned), "only a mover moves");
    }
    plat__box bounds = node->box;
    const int32_t edges =
        plat__take_outline(reader, world ? plat__ref_of(world, shape) : 0, &shape->segments, hinge, &bounds);
    const bool is_outline = node->form == PLAT__POLYGON || node->form == PLAT__POLYLINE;
    const bool has_bounds = plat__same(bounds.min, node->box.min) && plat__same(bounds.max, node->box.max);
    const bool has_no_cells = !shape->columns && !shape->rows && !shape->kind_count;
    plat__expect(reader, is_outline == (edges > 0) && (is_outline || !hinge) && has_bounds && has_no_cells,
                 "a shape has what its form needs, and no more");
}

PLAT__SETUP void plat__take_shape(plat__reader *reader, plat__shape *shape) {
    const plat__object *object = &shape->object;
    plat__take_shape_head(reader, shape);
    const bool is_shape =
        object->node.form >= PLAT__BOX && object->node.form <= PLAT__LAYER && object->surface.kind <= PLAT_LADDER;
    const bool moves = object->velocity.x || object->velocity.y || shape->target_ticks;
    plat__expect(reader, is_shape, "each shape has a form and a kind");
    plat__expect(reader, shape->mover || !moves, "only a mover moves");
    plat__check_size(reader, &object->node, 0, INT32_MAX);
    if (shape->mover && reader->places) plat__check_part(reader->call, PLAT__WITH_MOVERS, "movers", "PLAT_NO_MOVERS");
    if (shape->mover) reader->movers++;
    if (!reader->call->ok) return;
    if (plat__is_layer(object)) plat__take_layer(reader, shape);
    else plat__take_edges(reader, shape);
    if (reader->target) plat__index_shape(reader->target, shape);
}

/* Their order is that of their events. */
PLAT__SETUP void plat__take_movers(plat__reader *reader) {
    plat_world *world = reader->target;
    plat__ref prior = 0;
    for (int32_t i = 0; i < reader->movers && reader->call->ok; i++) {
        const int32_t slot = plat__take_slot(reader, PLAT__SHAPES, true);
        plat__reader there;
        if (!reader->places || !reader->call->ok || !plat__look_at_slot(reader, PLAT__SHAPES, slot, &there)) continue;
        plat__shape head;
        PLAT__CLEAR(head);
        plat__take_shape_head(&there, &head);
        if (!plat__expect(reader, head.mover, "a list names the right slots, once each") || !world) continue;
        plat__shape *mover = (plat__shape *)plat__record(world, PLAT__SHAPES, slot);
        mover->prior_mover = prior;
        if (prior) plat__shape_at(world, prior)->next_mover = plat__ref_of(world, mover);
        else world->state.movers = plat__ref_of(world, mover);
        prior = plat__ref_of(world, mover);
    }
}

/* ---- what a body names. Until it is in the world, each such reference is the low half of an id. ---- */

/* Whether a touch is of a shape that is there, and if so its bounds, or those of its tile. */
static bool plat__find_saved_shape(const plat__reader *reader, plat__touch touch, bool is_whole, plat__box *box) {
    plat__reader there;
    if (!plat__look_at_slot(reader, PLAT__SHAPES, plat__slot_of((plat_id)touch.owner), &there)) return false;
    plat__shape shape;
    PLAT__CLEAR(shape);
    plat__take_shape_head(&there, &shape);
    *box = shape.object.node.box;
    if (is_whole || !plat__is_layer(&shape.object)) return !touch.cell;
    const plat_cell cell = plat__cell_out(touch.cell);
    if (!plat__has_cell(&shape, cell.column, cell.row)) return false;
    *box = plat__cell_box(&shape, cell.column, cell.row);
    const size_t at = there.at + 2 * ((size_t)cell.row * shape.columns + (size_t)cell.column);
    return plat__fixed_at(reader->bytes, at, at + 2) != 0;
}

/* The same for a box body. */
PLAT__SETUP bool plat__find_saved_body(const plat__reader *reader, plat__touch touch, bool is_solid, plat__box *box) {
    plat__reader there;
    if (!plat__look_at_slot(reader, PLAT__BODIES, plat__slot_of((plat_id)touch.owner), &there)) return false;
    plat__body body;
    PLAT__CLEAR(body);
    for (int n = 0; n < PLAT__BODY_LISTS; n++) plat__take_record(&there, &body, plat__body_list(n));
    *box = plat__bounds(&body);
    return !touch.cell && body.object.node.form == PLAT__BOX && (body.solid || !is_solid);
}

/* A carrier may be anywhere. What a body touches is next to it. */
PLAT__APART void plat__check_named(plat__reader *reader, const plat__body *body, plat__touch touch, bool is_carrier) {
    if (!touch.owner || !reader->places || reader->target || !reader->call->ok) return;
    const bool is_body = plat__is_body_id((plat_id)touch.owner);
    if (is_body && !reader->knows_bodies) {
        reader->looks_ahead = true;
        return;
    }
    plat__box box = plat__bounds(body);
    const bool must_be_solid = is_carrier || !plat__is_solid_box(body);
    const bool is_there = is_body ? plat__find_saved_body(reader, touch, must_be_solid, &box)
                                  : plat__find_saved_shape(reader, touch, is_carrier, &box);
    const bool is_near =
        plat__touches(plat__grown(box, reader->call->world->lip + PLAT__BALL_SLACK), plat__bounds(body));
    const bool is_itself = (uint32_t)touch.owner == (uint32_t)body->object.id;
    plat__expect(reader, is_there && !is_itself && (is_near || is_carrier),
                 "what a body touches or is attached to is there");
}

PLAT__APART void plat__resolve(plat_world *world, plat__ref *named) {
    if (!*named) return;
    const plat_id low_half = (plat_id)*named;
    *named = plat__ref_of(
        world, plat__record(world, plat__is_body_id(low_half) ? PLAT__BODIES : PLAT__SHAPES, plat__slot_of(low_half)));
}

/* ---- bodies ---- */

static void plat__check_saved_contacts(plat__reader *reader, const plat__body *body) {
    const plat__contacts *contacts = &body->contacts;
    const plat__touch touches[] = {{contacts->ground.owner, contacts->ground.cell},
                                   {contacts->roof.owner, contacts->roof.cell},
                                   {contacts->wall.owner, contacts->wall.cell}};
    const bool flags[] = {contacts->grounded, contacts->ceiling,
                          contacts->walled[PLAT__LEFT] || contacts->walled[PLAT__RIGHT]};
    bool agree = true;
    for (int i = 0; i < PLAT__COUNT_OF(touches); i++) {
        agree &= flags[i] == (touches[i].owner != 0) && (flags[i] || !touches[i].cell) && !(flags[i] && body->stuck);
        plat__check_named(reader, body, touches[i], false);
    }
    for (int side = PLAT__LEFT; side <= PLAT__RIGHT; side++)
        agree &= contacts->walled[side] || !contacts->grippable[side];
    const plat__point normal = contacts->normal;
    const bool is_unit = plat__abs(plat__dot(normal, normal) / PLAT__ONE - PLAT__ONE) <= PLAT__ONE / 1024;
    const bool faces_up = -(int64_t)normal.y * body->down * (PLAT__MAX_FACTOR + 1) >= PLAT__ONE;
    agree &= contacts->grounded ? is_unit && faces_up : plat__is_zero(normal);
    plat__expect(reader, agree, "a body's contacts agree with each other");
    const plat__touch carrier = {body->attached, 0};
    plat__check_named(reader, body, carrier, true);
}

static void plat__check_saved_body(plat__reader *reader, const plat__body *body, bool is_character) {
    const plat__controller *controller = &body->controller;
    const uint8_t form = body->object.node.form;
    const bool is_body = body->object.surface.kind == PLAT__BODY_KIND && body->mass && controller->facing;
    plat__expect(reader, is_body && (form == PLAT__BOX || (form == PLAT__CIRCLE && !is_character)),
                 "each body is a box or a ball");
    plat__check_size(reader, &body->object.node, PLAT__MIN_SIZE, PLAT__MAX_SIZE);

    const bool may_be_in_mode = is_character || (controller->mode <= PLAT_MODE_AIR && !controller->stand_height);
    const bool needs_side = plat__is_in_mode(body, PLAT_MODE_WALL) || plat__is_at_ledge(body);
    const bool has_sides = (controller->wall_side || !needs_side) && (body->ledge_side || !body->ledge.owner);
    const bool may_stand = !controller->stand_height || controller->stand_height >= PLAT__MIN_SIZE;
    const bool may_climb = !body->climbing || plat__is_in_mode(body, PLAT_MODE_LADDER);
    plat__expect(reader, may_be_in_mode && has_sides && may_stand && may_climb,
                 "a body's mode agrees with the rest of it");
    plat__check_saved_contacts(reader, body);
    if (!reader->places) return;
    if (form == PLAT__CIRCLE) plat__check_part(reader->call, PLAT__WITH_BALLS, "balls", "PLAT_NO_BALLS");
    if (body->solid) plat__check_part(reader->call, PLAT__WITH_SOLID_BODIES, "solid bodies", "PLAT_NO_SOLID_BODIES");
}

/* `body` is 0 for those of removed bodies. Returns the last. */
PLAT__SETUP plat__ref plat__take_overlaps(plat__reader *reader, plat_id body, plat__ref *place) {
    plat__ref last = 0;
    while (plat__take_flag(reader) && plat__need(reader, PLAT__OVERLAPS, 1)) {
        plat__overlap draft;
        PLAT__CLEAR(draft);
        plat__overlap *overlap = reader->target ? (plat__overlap *)plat__take(reader->target, PLAT__OVERLAPS) : &draft;
        plat__take_record(reader, overlap, PLAT__LIST(plat__overlap_fields));
        plat__expect(reader, body ? overlap->body == body : overlap->left, "each overlap is its own body's");
        if (!reader->target) continue;
        last = plat__ref_of(reader->target, overlap);
        *place = last;
        place = &overlap->next;
    }
    return last;
}

/* What blocks nothing tells no body when it goes, so a touch of it would outlast it. That cannot be refused, since the
 * kind of a tile is known only in the world. Such a body starts with no contacts. */
PLAT__APART void plat__resolve_touch(plat_world *world, plat__body *body, plat__touch *touch) {
    const bool is_of_shape = touch->owner && !plat__is_body_id((plat_id)touch->owner);
    plat__resolve(world, &touch->owner);
    if (is_of_shape && !plat__blocks(plat__surface_touched(world, *touch))) PLAT__CLEAR(body->contacts);
}

/* It has no caches, and looks for all that moves. */
static void plat__place_saved_body(plat_world *world, plat__body *body, int32_t tuning) {
    plat__resolve_touch(world, body, &body->contacts.ground);
    plat__resolve_touch(world, body, &body->contacts.roof);
    plat__resolve_touch(world, body, &body->contacts.wall);
    plat__resolve(world, &body->attached);
    if (tuning) {
        plat__rules *rules = (plat__rules *)plat__record(world, PLAT__RULES, tuning - 1);
        rules->users++;
        body->rules = plat__ref_of(world, rules);
        body->momentum = rules->slope_gravity != 0;
    }
    plat__note_pull(body);
    plat__body_changed(body, PLAT__NEW_PLACE);
    plat__lose_bearings(body);
    plat__count_body(world, body, 1);
    plat__index(world, &body->object.node, plat__family_of(body));
}

PLAT__APART void plat__take_body(plat__reader *reader, plat__body *body) {
    for (int n = 0; n < PLAT__BODY_LISTS; n++) plat__take_record(reader, body, plat__body_list(n));
    body->down = body->gravity_scale < 0 ? -1 : 1;
    plat__take_path(reader, &body->object, PLAT__SINCE_LAST_TICK);
    const int32_t tuning = (int32_t)plat__take_number(reader, 0, reader->needs[PLAT__RULES]);
    plat__take_overlaps(reader, body->object.id, &body->overlaps);
    if (reader->target) {
        plat__place_saved_body(reader->target, body, tuning);
        return;
    }
    plat__check_saved_body(reader, body, tuning != 0);
    if (!tuning || !reader->places) return;
    uint32_t *place = plat__place_of(reader, PLAT__RULES, tuning - 1);
    plat__expect(reader, *place & ~PLAT__TICKED_OFF, "each character has a tuning, and each tuning a character");
    if (!(*place & PLAT__TICKED_OFF)) reader->unused_tunings--;
    *place |= PLAT__TICKED_OFF;
}

PLAT__SETUP void plat__take_tuning(plat__reader *reader, plat__rules *rules) {
    plat_tuning tuning;
    PLAT__CLEAR(tuning);
    tuning.made = PLAT__MADE;
    int64_t last = 0;
    for (int64_t number = plat__take_number(reader, 0, INT32_MAX); number;
         number = plat__take_number(reader, 0, INT32_MAX)) {
        if (number <= last || number > PLAT__COUNT_OF(plat__tuning_fields)) {
            plat__refuse_field(reader);
            return;
        }
        const plat__tuning_field *field = &plat__tuning_fields[number - 1];
        void *given = (char *)&tuning + field->given;
        if (field->measure == PLAT__FLAG) *(bool *)given = plat__take_flag(reader);
        else if (field->measure == PLAT__COUNT) *(int *)given = (int)plat__take_number(reader, 0, PLAT__MAX_COUNT);
        else *(float *)given = plat__take_float(reader);
        last = number;
    }
    plat__read_tuning(reader->call, &tuning, rules);
    reader->unused_tunings++;
}

/* ---- the world ---- */

typedef union plat__any_record {
    plat__rules rules;
    plat__shape shape;
    plat__body body;
} plat__any_record;

/* Returns whether the slot is in use. */
PLAT__APART bool plat__take_in_slot(plat__reader *reader, plat__pool_name name, int32_t slot) {
    plat__any_record draft;
    void *record = reader->target ? plat__take(reader->target, name) : &draft;
    if (!reader->target) PLAT__CLEAR(draft);
    const bool is_used = plat__take_flag(reader);
    if (name != PLAT__RULES) {
        const uint64_t generation = (uint64_t)plat__take_number(reader, 0, UINT32_MAX);
        ((plat__object *)record)->id = is_used ? plat__id_of(name, slot, generation) : generation << 32;
    }
    if (reader->places) *plat__place_of(reader, name, slot) = is_used ? (uint32_t)reader->at : 0;
    if (!is_used) return false;
    if (name == PLAT__RULES) plat__take_tuning(reader, (plat__rules *)record);
    else if (name == PLAT__SHAPES) plat__take_shape(reader, (plat__shape *)record);
    else plat__take_body(reader, (plat__body *)record);
    return true;
}

PLAT__SETUP void plat__take_slots(plat__reader *reader, plat__pool_name name) {
    const int64_t count = plat__take_number(reader, 0, INT32_MAX);
    reader->first_place[name] = reader->needs[PLAT__RULES] + reader->needs[PLAT__SHAPES];
    if (!plat__need(reader, name, count)) return;
    int32_t free_slots = 0;
    for (int32_t slot = 0; slot < count && reader->call->ok; slot++) {
        if (!plat__take_in_slot(reader, name, slot)) free_slots++;
    }
    plat__pool *pool = reader->target ? plat__pool_to_change(reader->target, name) : NULL;
    plat__ref *place = pool ? &pool->free : NULL;
    for (; free_slots && reader->call->ok; free_slots--) {
        const int32_t slot = plat__take_slot(reader, name, false);
        if (!pool) continue;
        *place = plat__ref_of(reader->target, plat__record(reader->target, name, slot));
        place = (plat__ref *)plat__at(reader->target, *place);
        pool->live--;
    }
}

/* All that follows the def. The reader is left where it began, for the next reading. */
PLAT__SETUP void plat__take_world(plat__reader *reader) {
    const size_t start = reader->at;
    PLAT__CLEAR(reader->needs);
    reader->movers = 0;
    reader->unused_tunings = 0;
    plat__take_slots(reader, PLAT__RULES);
    plat__take_slots(reader, PLAT__SHAPES);
    plat__take_movers(reader);
    plat__take_slots(reader, PLAT__BODIES);
    plat__ref orphans = 0;
    const plat__ref last_orphan = plat__take_overlaps(reader, 0, &orphans);
    plat__expect(reader, reader->at == reader->size, "nothing follows its end");
    reader->at = start;
    plat_world *world = reader->target;
    if (!world) {
        plat__expect(reader, !reader->places || !reader->unused_tunings,
                     "each character has a tuning, and each tuning a character");
        return;
    }
    world->state.orphans = orphans;
    world->state.last_orphan = last_orphan;
    PLAT__FOR_BODIES (world) {
        if (body->attached) plat__begin_towing(world, plat__object_at(world, body->attached));
    }
}

/* Checks the header, and reads what it says of the world's def. Returns the physics revision. */
PLAT__SETUP int plat__open_saved(plat__reader *reader, plat__call *call, const void *buffer, size_t size,
                                 plat_world_def *def) {
    PLAT__CLEAR(*reader);
    *def = plat_default_world(1);
    reader->call = call;
    if (!plat__check_given(call, "buffer", buffer)) return 0;
    const uint8_t *bytes = (const uint8_t *)buffer;
    if (size < PLAT__HEADER_SIZE || plat__fixed_at(bytes, 0, PLAT__AT_FORMAT) != PLAT__MAGIC)
        return plat__fail(call, "the %u bytes of buffer are no saved world; pass all that plat_serialize wrote",
                          (uint64_t)size);
    const uint64_t format = plat__fixed_at(bytes, PLAT__AT_FORMAT, PLAT__AT_CHECKSUM);
    const uint64_t written = plat__fixed_at(bytes, PLAT__AT_SIZE, PLAT__HEADER_SIZE);
    if (format != PLAT__FORMAT)
        return plat__fail(
            call, "the saved world has format version %u; it is damaged, or needs a later release of plat.h", format);
    if (written != size || size > INT32_MAX)
        return plat__fail(
            call,
            "size is %u, but the saved world says %u bytes; it is cut short or damaged, or has more after it. "
            "None has 2 GB",
            (uint64_t)size, written);
    if (plat__fixed_at(bytes, PLAT__AT_CHECKSUM, PLAT__AT_SIZE) != plat__checksum(bytes, size))
        return plat__fail(
            call, "the saved world is damaged: its checksum is wrong. A file must be written and read as binary");

    reader->bytes = bytes;
    reader->at = PLAT__HEADER_SIZE;
    reader->size = size;
    const int revision = (int)plat__take_number(reader, 1, INT32_MAX);
    def->tile_size = plat__take_float(reader);
    def->tick_rate = (int)plat__take_number(reader, 0, PLAT__MAX_TICK_RATE);
    def->y_up = plat__take_flag(reader);
    def->gravity = plat__take_float(reader);
    return revision;
}

static void plat__empty_world(plat_world *world) {
    plat__state fresh;
    PLAT__CLEAR(fresh);
    for (int name = 0; name < PLAT__SAVED; name++) {
        const plat__pool *pool = &world->state.pools[name];
        fresh.pools[name].start = pool->start;
        fresh.pools[name].record_size = pool->record_size;
        fresh.pools[name].capacity = pool->capacity;
    }
    fresh.pools[PLAT__BUCKETS].used = fresh.pools[PLAT__BUCKETS].capacity;
    fresh.tick = PLAT__FIRST_TICK;
    world->state = fresh;
    world->no_overlaps.happened = false;
    PLAT_MEMSET(plat__record(world, PLAT__BUCKETS, 0), 0, sizeof(plat__ref) << world->bucket_bits);
}

PLAT__SETUP void plat__deserialize(plat__call *call, plat_world *world, const void *buffer, size_t size) {
    plat__reader reader;
    plat_world_def saved;
    plat__open_saved(&reader, call, buffer, size, &saved);
    const plat_world_def *own = &world->def;
    if (plat__bits(saved.tile_size) != plat__bits(own->tile_size) || saved.tick_rate != own->tick_rate ||
        saved.y_up != own->y_up)
        plat__fail(call,
                   "the saved world has tile_size %g, tick_rate %d and y_up %s, and this one differs; plat_inspect "
                   "gives a def that takes it",
                   (double)saved.tile_size, saved.tick_rate, saved.y_up ? "true" : "false");
    const int64_t gravity = plat__read(call, "gravity", saved.gravity, PLAT__GRAVITY);
    if (!call->ok) return;
    reader.places = (uint32_t *)plat__record(world, PLAT__KEYS, 0);
    plat__take_world(&reader);
    reader.knows_bodies = true;
    if (call->ok && reader.looks_ahead) plat__take_world(&reader);
    if (!call->ok) return;

    plat__empty_world(world);
    world->state.gravity = gravity;
    world->state.gravity_given = saved.gravity;
    reader.target = world;
    plat__take_world(&reader);
    PLAT_ASSERT(call->ok);
    PLAT__FOR_BODIES (world) { /* only now, since a ground may be a later body */
        body->contacts.ground_tag = plat__tag_of(world, body->contacts.ground);
    }
}

/* Each pool has its default size, or as much more as is needed. */
PLAT__SETUP void plat__inspect(plat__call *call, const void *buffer, size_t size, plat_world_def *needs,
                               int *physics_revision) {
    plat__reader reader;
    plat_world_def def;
    plat_world plan;
    const int revision = plat__open_saved(&reader, call, buffer, size, &def);
    if (!call->ok || !plat__plan(call, call->name, &def, &plan)) return;
    plat__take_world(&reader);
    def.max_bodies = plat__max(def.max_bodies, reader.needs[PLAT__BODIES]);
    def.max_shapes = plat__max(def.max_shapes, reader.needs[PLAT__SHAPES]);
    def.max_points = plat__max(def.max_points, reader.needs[PLAT__SEGMENTS]);
    def.max_tiles = plat__max(def.max_tiles, reader.needs[PLAT__TILES]);
    if (!call->ok || !plat__plan(call, call->name, &def, &plan)) return;
    const plat__pool *pools = plan.state.pools;
    if (reader.needs[PLAT__TILE_KINDS] > pools[PLAT__TILE_KINDS].capacity)
        def.max_tile_kinds = reader.needs[PLAT__TILE_KINDS];
    if (reader.needs[PLAT__OVERLAPS] > pools[PLAT__OVERLAPS].capacity) def.max_overlaps = reader.needs[PLAT__OVERLAPS];
    if (reader.needs[PLAT__RULES] > pools[PLAT__RULES].capacity) def.max_tunings = reader.needs[PLAT__RULES];
    if (!plat__plan(call, call->name, &def, &plan)) return;
    if (needs) *needs = def;
    if (physics_revision) *physics_revision = revision;
}

#else
#define plat__serialize(call, bytes, size) ((void)(bytes), (void)(size), (size_t)0)
#define plat__deserialize(call, world, buffer, size) ((void)(buffer), (void)(size))
#define plat__inspect(call, buffer, size, needs, revision)                                                             \
    ((void)(buffer), (void)(size), (void)(needs), (void)(revision))
#endif /* PLAT__WITH_SERIALIZE */

PLAT__SMALL bool plat__check_serialize(plat__call *call) {
    return plat__check_part(call, PLAT__WITH_SERIALIZE, "saved worlds", "PLAT_NO_SERIALIZE");
}

PLAT_API size_t plat_serialize(const plat_world *world, void *buffer, size_t size) {
    plat__call call = plat__begin(world, "plat_serialize");
    return plat__check_serialize(&call) ? plat__serialize(&call, (uint8_t *)buffer, size) : 0;
}

PLAT_API bool plat_deserialize(plat_world *world, const void *buffer, size_t size) {
    plat__call call = plat__begin(world, "plat_deserialize");
    if (plat__check_serialize(&call) && world) plat__deserialize(&call, world, buffer, size);
    return call.ok;
}

PLAT_API bool plat_inspect(const void *buffer, size_t size, plat_world_def *needs, int *physics_revision) {
    plat__call call = plat__begin_alone("plat_inspect");
    if (plat__check_serialize(&call)) plat__inspect(&call, buffer, size, needs, physics_revision);
    return call.ok;
}

/* ==== [presentation] =================================================================================================
 * Blending, the camera and debug lines. Elsewhere floats are only converted. Here they are computed with, so none of it
 * feeds back. */

PLAT_API plat_rect plat_get_draw_rect(const plat_world *world, plat_id id) {
    const plat__object *object = plat__find(world, "plat_get_draw_rect", id, PLAT__ANY);
    if (!object) return plat__no_rect;
    plat_rect rect = plat__rect_out(world, object->node.box);
    const bool moved_in_last_tick = object->moved_in == world->state.tick - 1;
    if (!moved_in_last_tick || !world->clock_runs) return rect;
    const plat_vec moved = plat__point_out(world, plat__sub(object->node.box.min, object->was));
    const float behind = plat__ratio_to_float((int32_t)(PLAT__ONE - world->clock));
    rect.x -= moved.x * behind;
    rect.y -= moved.y * behind;
    return rect;
}

/* ---- the camera ---- */

PLAT_API plat_camera plat_default_camera(plat_vec view_size) {
    plat_camera camera;
    PLAT__CLEAR(camera);
    camera.center = plat__vec(view_size.x / 2, view_size.y / 2);
    camera.size = view_size;
    camera.follow = 0.1f;
    camera.made = PLAT__MADE;
    return camera;
}

PLAT__SMALL float plat__within(float value, float low, float high) {
    if (value < low) return low;
    return value > high ? high : value;
}

/* The camera closes `follow` of its gap in a sixtieth of a second, so the gap decays at -60 ln(1 - follow) a second.
 * With z = (1 - x) / (1 + x), -ln x = 2 (z + z^3 / 3 + z^5 / 5 + ...), which needs an x near 1; each doubling adds
 * ln 2. */
static float plat__follow_rate(float follow) {
    const float ln_2 = 0.69314718f;
    float kept = 1 - follow;
    float rate = 0;
    while (kept < 0.5f) {
        kept *= 2;
        rate += ln_2;
    }
    const float z = (1 - kept) / (1 + kept);
    const float zz = z * z;
    return 60 * (rate + 2 * z * (1 + zz * (1.0f / 3 + zz * (1.0f / 5 + zz * (1.0f / 7 + zz / 9)))));
}

/* A gap g to a target that moves at v changes by g' = v - rate g. Over a frame of t seconds that gives
 * g(t) = keep g(0) + v (1 - keep) / rate, with keep = e^(-rate t). The gap that we measure has the frame's v t in it
 * already, which leaves keep gap + v lag, with lag = (1 - keep) / rate - t keep. So any frame rate follows alike. */
typedef struct plat__easing {
    float keep, lag;
} plat__easing;

static plat__easing plat__easing_over(float follow, float seconds) {
    plat__easing easing = {0, 0};
    if (follow >= 1) return easing;
    const float rate = plat__follow_rate(follow);
    const int64_t exponent = plat__fixed(plat__within(rate * seconds, 0, PLAT__MAX_FACTOR), PLAT__RATIO_BITS);
    easing.keep = plat__ratio_to_float((int32_t)plat__decay(exponent));
    if (rate > 0) easing.lag = (1 - easing.keep) / rate - seconds * easing.keep;
    return easing;
}

typedef struct plat__camera_axis {
    float center, size, dead_zone, look_ahead, room, room_size;
} plat__camera_axis;

PLAT__APART float plat__follow_axis(const plat__camera_axis *axis, float target, float velocity, plat__easing easing) {
    const float goal = target + velocity * axis->look_ahead;
    const float wanted = plat__within(axis->center, goal - axis->dead_zone / 2, goal + axis->dead_zone / 2);
    const float gap = wanted - axis->center;
    const float left = gap * easing.keep + velocity * easing.lag;
    const float center = wanted - (gap < 0 ? plat__within(left, gap, 0) : plat__within(left, 0, gap));
    if (axis->room_size <= 0) return center;
    if (axis->room_size <= axis->size) return axis->room + axis->room_size / 2;
    return plat__within(center, axis->room + axis->size / 2, axis->room + axis->room_size - axis->size / 2);
}

PLAT__APART void plat__check_number(plat__call *call, const char *name, float value) {
    if (!plat__is_finite(value)) plat__fail(call, "%s is %g; it must be a number", name, (double)value);
}

PLAT__APART void plat__check_amount(plat__call *call, const char *name, float value) {
    if (!plat__is_finite(value) || value < 0)
        plat__fail(call, "%s is %g; it must be a number that is 0 or more", name, (double)value);
}

PLAT__APART bool plat__check_camera(plat__call *call, const plat_camera *camera) {
    if (!plat__check_given(call, "camera", camera)) return false;
    if (!plat__check_made(call, "camera", camera->made, "plat_default_camera")) return false;
    plat__check_amount(call, "size.x", camera->size.x);
    plat__check_amount(call, "size.y", camera->size.y);
    plat__check_amount(call, "follow", camera->follow);
    plat__check_amount(call, "dead_zone.x", camera->dead_zone.x);
    plat__check_amount(call, "dead_zone.y", camera->dead_zone.y);
    plat__check_amount(call, "room.w", camera->room.w);
    plat__check_amount(call, "room.h", camera->room.h);
    plat__check_number(call, "center.x", camera->center.x);
    plat__check_number(call, "center.y", camera->center.y);
    plat__check_number(call, "look_ahead.x", camera->look_ahead.x);
    plat__check_number(call, "look_ahead.y", camera->look_ahead.y);
    plat__check_number(call, "room.x", camera->room.x);
    plat__check_number(call, "room.y", camera->room.y);
    if (call->ok && camera->follow > 1)
        plat__fail(call, "follow is %g; it must be from 0 to 1", (double)camera->follow);
    return call->ok;
}

PLAT_API bool plat_camera_follow(plat_camera *camera, plat_vec target, plat_vec velocity, float seconds) {
    plat__call call = plat__begin_alone("plat_camera_follow");
    if (!plat__check_camera(&call, camera)) return false;
    plat__check_amount(&call, "seconds", seconds);
    plat__check_number(&call, "target.x", target.x);
    plat__check_number(&call, "target.y", target.y);
    plat__check_number(&call, "velocity.x", velocity.x);
    plat__check_number(&call, "velocity.y", velocity.y);
    if (!call.ok) return false;
    const plat_camera *c = camera;
    const plat__camera_axis x = {c->center.x, c->size.x, c->dead_zone.x, c->look_ahead.x, c->room.x, c->room.w};
    const plat__camera_axis y = {c->center.y, c->size.y, c->dead_zone.y, c->look_ahead.y, c->room.y, c->room.h};
    const plat__easing easing = plat__easing_over(camera->follow, seconds);
    camera->center.x = plat__follow_axis(&x, target.x, velocity.x, easing);
    camera->center.y = plat__follow_axis(&y, target.y, velocity.y, easing);
    return true;
}

PLAT_API plat_rect plat_camera_view(const plat_camera *camera) {
    plat__call call = plat__begin_alone("plat_camera_view");
    if (!plat__check_camera(&call, camera)) return plat__no_rect;
    const plat_vec size = camera->size;
    const plat_rect view = {camera->center.x - size.x / 2, camera->center.y - size.y / 2, size.x, size.y};
    return view;
}

/* ---- debug lines ---- */

typedef struct plat__canvas {
    const plat_world *world;
    plat__box view;
    plat_draw_line *draw;
    void *user;
} plat__canvas;

PLAT__APART void plat__draw(const plat__canvas *canvas, plat__point a, plat__point b, plat_line line) {
    if (!plat__touches(canvas->view, plat__box_of(a, b))) return;
    canvas->draw(plat__point_out(canvas->world, a), plat__point_out(canvas->world, b), line, canvas->user);
}

static void plat__draw_contacts(const plat__canvas *canvas, const plat__body *body) {
    const plat__contacts *contacts = &body->contacts;
    const plat__box box = plat__bounds(body);
    const int32_t feet = plat__feet(box, body->down);
    const int32_t head = plat__feet(box, -body->down);
    const plat__point left = {box.min.x, feet};
    const plat__point right = {box.max.x, feet};
    if (contacts->ceiling) plat__draw(canvas, plat__xy(left.x, head), plat__xy(right.x, head), PLAT_LINE_CONTACT);
    if (contacts->walled[PLAT__LEFT]) plat__draw(canvas, left, plat__xy(left.x, head), PLAT_LINE_CONTACT);
    if (contacts->walled[PLAT__RIGHT]) plat__draw(canvas, right, plat__xy(right.x, head), PLAT_LINE_CONTACT);
    if (!contacts->grounded) return;

    const plat__point middle = {plat__center(box).x, feet};
    plat__draw(canvas, left, right, PLAT_LINE_CONTACT);
    plat__draw(canvas, middle, plat__add(middle, plat__scaled(contacts->normal, canvas->world->tile)),
               PLAT_LINE_NORMAL);
    if (plat__is_ball(body)) return;

    const plat__point stair = plat__times(plat__down(body), plat__stair_height(canvas->world, body));
    const plat__point footing = plat__times(plat__down(body), plat__footing_reach(canvas->world, body));
    plat__draw(canvas, left, plat__add(left, stair), PLAT_LINE_CAST);
    plat__draw(canvas, right, plat__add(right, stair), PLAT_LINE_CAST);
    plat__draw(canvas, middle, plat__add(middle, footing), PLAT_LINE_CAST);
}

/* From a body to what it is attached to, and along its side as far as a ledge is caught. */
static void plat__draw_holds(const plat__canvas *canvas, const plat__body *body) {
    const plat__box box = plat__bounds(body);
    if (body->attached)
        plat__draw(canvas, plat__center(box), plat__center(plat__node_at(canvas->world, body->attached)->box),
                   PLAT_LINE_CONTACT);
    const int32_t reach = body->rules ? plat__rules_of(canvas->world, body)->ledge_reach : 0;
    if (!reach || body->contacts.grounded) return;
    const int32_t x = body->controller.facing > 0 ? box.max.x : box.min.x;
    const int32_t head = plat__feet(box, -body->down);
    plat__draw(canvas, plat__xy(x, head - reach), plat__xy(x, head + reach), PLAT_LINE_CAST);
}

/* Half a tile from its middle, the way that it flows. */
static void plat__draw_flow(const plat__canvas *canvas, const plat__piece *piece) {
    const plat__point flow = plat__medium_of(piece)->flow;
    const plat__point middle = plat__center(piece->box);
    if (!plat__is_zero(flow))
        plat__draw(canvas, middle, plat__add(middle, plat__scaled(plat__unit(flow), canvas->world->tile / 2)),
                   PLAT_LINE_NORMAL);
}

static void plat__draw_piece(void *context, const plat__piece *piece) {
    const plat__canvas *canvas = (const plat__canvas *)context;
    const uint8_t kind = piece->surface->kind;
    plat__edge edge;
    PLAT__FOR_EDGES (canvas->world, piece, edge) {
        if (kind != PLAT_ONE_WAY || plat__has_front(piece, edge)) plat__draw(canvas, edge.a, edge.b, (plat_line)kind);
    }
    if (kind == PLAT_SENSOR) plat__draw_flow(canvas, piece);
    if (kind != PLAT__BODY_KIND) return;
    plat__draw_contacts(canvas, (const plat__body *)piece->owner);
    plat__draw_holds(canvas, (const plat__body *)piece->owner);
}

PLAT_API bool plat_debug_draw(const plat_world *world, plat_rect view, plat_draw_line *draw, void *user) {
    plat__call call = plat__begin(world, "plat_debug_draw");
    if (!call.ok) return false;
    plat__canvas canvas = {world, plat__read_rect(&call, view, PLAT__EXTENT), draw, user};
    if (!draw) plat__fail(&call, "draw is NULL; it must be given");
    if (!call.ok) return false;
    const unsigned everywhere = PLAT__IN_LEVEL | PLAT__IN_SENSORS | PLAT__IN_BODIES;
    const plat__search search = {world, everywhere, PLAT__FIND_ANY, UINT32_MAX, plat__draw_piece, &canvas};
    plat__search_area(&search, canvas.view);
    return true;
}

/* ==== [validator] ====================================================================================================
 * What is true of a world between any two calls. Each check names the promise that it holds the rest to. Only a
 * PLAT_VALIDATE build has it. */

#ifdef PLAT_VALIDATE

typedef struct plat__audit {
    plat__call call;
    const plat_world *world;
    plat_id id; /* of the object in hand, or 0 */

    /* What the objects add up to, to compare with what the world has on record. */
    int32_t records[PLAT__SAVED];
    int32_t nodes_in[PLAT__FAMILIES], layers_in[PLAT__FAMILIES];
    int32_t indexed, layers, movers, characters, solid_boxes, balls, solid_balls, reporters, hitters;
} plat__audit;

/* Returns whether all is well so far. */
static bool plat__require(plat__audit *audit, bool holds, const char *promise) {
    if (holds) return audit->call.ok;
    if (audit->id) plat__fail(&audit->call, "for id %u, it is not true that %s", audit->id, promise);
    else plat__fail(&audit->call, "it is not true that %s", promise);
    return false;
}

static bool plat__is_in_pool(const plat_world *world, plat__pool_name name, plat__ref ref) {
    const plat__pool *pool = plat__pool_of(world, name);
    const int64_t offset = (int64_t)ref - pool->start;
    return offset >= 0 && offset % pool->record_size == 0 && offset / pool->record_size < pool->used;
}

static bool plat__is_live_object(const plat_world *world, plat__ref ref) {
    const bool is_object = plat__is_in_pool(world, PLAT__BODIES, ref) || plat__is_in_pool(world, PLAT__SHAPES, ref);
    return is_object && plat__is_alive(plat__object_at(world, ref));
}

static void plat__audit_fields(plat__audit *audit, const void *record, plat__list list) {
    for (const plat__field *field = list.fields; field < list.fields + list.count; field++) {
        const int64_t value = plat__value_of((const char *)record + list.offset, field);
        const bool in_range = value >= plat__limits[field->limits].low && value <= plat__limits[field->limits].high;
        const bool dangles =
            field->limits == PLAT__IS_OBJECT && value && !plat__is_live_object(audit->world, (plat__ref)value);
        if (!in_range || dangles)
            plat__fail(&audit->call, "for id %u, %s is %g, which it cannot be", audit->id, field->name, (double)value);
    }
}

/* ---- pools and scratch ---- */

static void plat__audit_pool(plat__audit *audit, plat__pool_name name) {
    const plat__pool *pool = plat__pool_of(audit->world, name);
    const bool fits = pool->live >= 0 && pool->live <= pool->used && pool->used <= pool->capacity;
    if (!plat__require(audit, fits, "a pool holds no more than it has room for") || name == PLAT__BUCKETS) return;
    int32_t unused = pool->used - pool->live;
    for (plat__ref ref = pool->free; ref; ref = *(const plat__ref *)plat__at(audit->world, ref)) {
        if (!plat__require(audit, unused && plat__is_in_pool(audit->world, name, ref),
                           "a free list has only free records"))
            return;
        unused--;
    }
    plat__require(audit, !unused, "each record is in use or on its free list");
}

static void plat__audit_scratch(plat__audit *audit) {
    const plat_world *world = audit->world;
    const plat__pool *events = plat__pool_of(world, PLAT__EVENTS);
    plat__require(audit, !world->ticking && !world->turn, "no tick is under way");
    plat__require(audit, !plat__pool_of(world, PLAT__KEYS)->used, "each list of bodies has been closed");
    plat__require(audit, events->used >= 0 && events->used <= events->capacity, "the events fit their pool");
}

/* ---- the index ---- */

static void plat__audit_node(plat__audit *audit, const plat__node *node, plat__family family) {
    const plat__state *state = &audit->world->state;
    const plat__point size = plat__size(node->box);
    plat__require(audit, size.x >= 0 && size.y >= 0, "a box's corners are in order");
    const bool is_loose = node->tier == PLAT__NO_TIER;
    const bool is_heaped = family == PLAT__SOLID_BOXES && node->tier == 0;
    const bool has_tier = is_loose || is_heaped || node->tier == plat__tier_for(node, family);
    const bool is_filed = plat__is_indexed(node) && node->family == family && has_tier;
    if (!plat__require(audit, is_filed, "a node is in the index, in its family and on its tier")) return;
    const plat__grid *grid = &state->grids[family];
    bool is_reached = state->families >> family & 1;
    if (!is_loose) {
        const plat__point largest = grid->largest[node->tier];
        is_reached &= grid->tiers >> node->tier & 1 && size.x <= largest.x && size.y <= largest.y;
    }
    plat__require(audit, is_reached, "a search reaches every node");
    audit->nodes_in[family]++;
    audit->indexed++;
}

/* `left` counts down the nodes that are yet to be found. Returns whether it is safe to go on. */
static bool plat__audit_bucket(plat__audit *audit, const plat__ref *bucket, int32_t *left) {
    const plat_world *world = audit->world;
    for (const plat__ref *place = bucket; *place; place = &plat__node_at(world, *place)->next) {
        const bool is_node = plat__is_live_object(world, *place) || plat__is_in_pool(world, PLAT__SEGMENTS, *place);
        if (!plat__require(audit, is_node && *left, "the buckets hold only the nodes of objects")) return false;
        const plat__node *node = plat__node_at(world, *place);
        plat__require(audit, node->back == plat__ref_of(world, place), "a node knows the reference that leads to it");
        plat__require(audit, plat__bucket_for(world, node) == bucket, "a node is in the bucket for its place");
        const bool is_in_extent = plat__holds(world->state.grids[node->family].extent, node->box);
        plat__require(audit, is_in_extent || node->tier == PLAT__NO_TIER, "a node is within its family's extent");
        (*left)--;
    }
    return true;
}

static void plat__audit_buckets(plat__audit *audit) {
    const plat_world *world = audit->world;
    int32_t left = audit->indexed;
    for (uint32_t i = 0; i < 1u << world->bucket_bits; i++) {
        if (!plat__audit_bucket(audit, plat__bucket(world, i), &left)) return;
    }
    for (int family = 0; family < PLAT__FAMILIES; family++) {
        if (!plat__audit_bucket(audit, &world->state.grids[family].loose, &left)) return;
    }
    plat__require(audit, !left, "each node is in a bucket");
}

/* ---- shapes ---- */

/* Those of a tile or a sensor are not in the index. */
static void plat__audit_segments(plat__audit *audit, plat__ref ref, const plat__shape *owner) {
    const plat_world *world = audit->world;
    for (; ref; ref = plat__segment_at(world, ref)->next) {
        const bool is_left = audit->records[PLAT__SEGMENTS] < plat__pool_of(world, PLAT__SEGMENTS)->live;
        if (!plat__require(audit, is_left && plat__is_in_pool(world, PLAT__SEGMENTS, ref),
                           "an outline is a list of segments"))
            return;
        const plat__segment *segment = plat__segment_at(world, ref);
        audit->records[PLAT__SEGMENTS]++;
        plat__audit_fields(audit, &segment->edge, PLAT__LIST(plat__edge_fields));
        plat__require(audit, segment->owner == plat__ref_of(world, owner), "a segment knows its owner");
        if (!owner) continue;
        const plat__box bounds = plat__box_round(segment->edge);
        const bool is_bounded = plat__holds(segment->node.box, bounds) && plat__holds(owner->object.node.box, bounds);
        plat__require(audit, is_bounded, "a segment is within its own bounds and its owner's");
        if (!plat__is_sensor(owner)) plat__audit_node(audit, &segment->node, plat__solid_family(owner));
    }
}

static void plat__audit_layer(plat__audit *audit, const plat__shape *layer) {
    const plat_world *world = audit->world;
    const int32_t cells = layer->columns * layer->rows;
    const bool tiles_fit = layer->first_tile + cells <= plat__pool_of(world, PLAT__TILES)->used;
    const bool kinds_fit = layer->first_kind + layer->kind_count <= plat__pool_of(world, PLAT__TILE_KINDS)->used;
    if (!plat__require(audit, tiles_fit && kinds_fit, "a layer's runs lie in their pools")) return;
    const plat__tile_kind *kinds = plat__kinds_of(world, layer);
    uint32_t kind_bits = 0;
    for (int32_t i = 0; i < layer->kind_count; i++) {
        plat__audit_fields(audit, &kinds[i], PLAT__LIST(plat__tile_kind_fields));
        plat__audit_fields(audit, &kinds[i].surface, PLAT__LIST(plat__surface_fields));
        plat__audit_fields(audit, &kinds[i].medium, PLAT__LIST(plat__medium_fields));
        plat__audit_segments(audit, kinds[i].segments, NULL);
        if (!plat__require(audit, !i || kinds[i - 1].id < kinds[i].id, "a layer's kinds are in order of id")) return;
        kind_bits |= 1u << kinds[i].surface.kind;
    }
    plat__require(audit, kind_bits == layer->kind_bits, "a layer knows what kinds it has");
    const uint16_t *tiles = plat__tile_row(world, layer, 0);
    int32_t highest = -1;
    for (int32_t i = 0; i < cells; i++) highest = plat__max(highest, plat__kind_index(tiles[i]));
    plat__require(audit, highest < layer->kind_count, "each tile is of a kind in its layer's table");

    plat__audit_node(audit, &layer->object.node, PLAT__LAYERS);
    audit->layers++;
    audit->records[PLAT__TILES] += cells;
    audit->records[PLAT__TILE_KINDS] += layer->kind_count;
    audit->layers_in[plat__solid_family(layer)]++;
    if (kind_bits & PLAT_FIND_SENSORS) audit->layers_in[plat__sensor_family(layer)]++;
}

static void plat__audit_shape(plat__audit *audit, const plat__shape *shape) {
    const plat__node *node = &shape->object.node;
    plat__audit_fields(audit, shape, PLAT__LIST(plat__object_fields));
    plat__audit_fields(audit, &shape->object.surface, PLAT__LIST(plat__surface_fields));
    plat__audit_fields(audit, shape, PLAT__LIST(plat__shape_fields));
    const bool has_velocity = shape->object.velocity.x || shape->object.velocity.y;
    if (!plat__require(audit, shape->mover || !has_velocity, "only a mover has a velocity")) return;
    audit->records[PLAT__SHAPES]++;
    if (shape->mover) audit->movers++;
    plat__audit_fields(audit, &shape->own, plat__own_list(shape));
    plat__audit_segments(audit, shape->segments, shape);
    if (shape->hinge) {
        const plat__hinge *hinge = (const plat__hinge *)plat__at(audit->world, shape->hinge);
        audit->records[PLAT__SEGMENTS]++;
        plat__audit_fields(audit, hinge, PLAT__LIST(plat__hinge_fields));
        plat__audit_segments(audit, hinge->unturned, NULL);
    }
    if (plat__is_layer(&shape->object)) plat__audit_layer(audit, shape);
    else if (plat__is_sensor(shape)) plat__audit_node(audit, node, plat__sensor_family(shape));
    else plat__audit_node(audit, node, shape->segments ? PLAT__OUTLINES : plat__solid_family(shape));
}

static void plat__audit_shape_list(plat__audit *audit, bool of_layers) {
    const plat_world *world = audit->world;
    int32_t left = of_layers ? audit->layers : audit->movers;
    plat__ref previous = 0;
    for (plat__ref ref = of_layers ? world->state.layers : world->state.movers; ref; left--) {
        const bool is_shape = plat__is_in_pool(world, PLAT__SHAPES, ref) && plat__is_live_object(world, ref);
        if (!plat__require(audit, is_shape && left, "the lists of layers and movers hold live shapes, once each"))
            return;
        const plat__shape *shape = plat__shape_at(world, ref);
        plat__require(audit, of_layers ? plat__is_layer(&shape->object) : shape->mover, "a shape is on the right list");
        plat__require(audit, of_layers || shape->prior_mover == previous, "a mover knows the one before it");
        previous = ref;
        ref = of_layers ? shape->next_layer : shape->next_mover;
    }
    plat__require(audit, !left, "each layer and mover is on its list");
}

/* ---- bodies ---- */

static void plat__audit_overlaps(plat__audit *audit, plat__ref ref) {
    const plat_world *world = audit->world;
    for (; ref; ref = plat__overlap_at(world, ref)->next) {
        const bool is_left = audit->records[PLAT__OVERLAPS] < plat__pool_of(world, PLAT__OVERLAPS)->live;
        if (!plat__require(audit, is_left && plat__is_in_pool(world, PLAT__OVERLAPS, ref),
                           "a list of overlaps has only those"))
            return;
        const plat__overlap *overlap = plat__overlap_at(world, ref);
        audit->records[PLAT__OVERLAPS]++;
        plat__audit_fields(audit, overlap, PLAT__LIST(plat__overlap_fields));
        plat__require(audit, !overlap->inside && !overlap->note.met_at, "no search for overlaps is under way");
        if (audit->id) plat__require(audit, overlap->body == audit->id, "an overlap is on its own body's list");
        else plat__require(audit, overlap->left, "a removed body has only exits to come");
    }
}

static void plat__audit_body(plat__audit *audit, const plat__body *body) {
    for (int n = 0; n < PLAT__BODY_LISTS; n++) plat__audit_fields(audit, body, plat__body_list(n));
    plat__audit_node(audit, &body->object.node, plat__family_of(body));
    plat__audit_overlaps(audit, body->overlaps);
    const bool is_in_group = body->busy || body->member || body->rides || body->in_load;
    const bool awaits = body->shoved || body->pinned || body->coasts || body->carrier || body->awaits_movers ||
                        body->awaits_belt || body->held_back || body->immersed;
    plat__require(audit, !is_in_group && !awaits, "no move is under way");
    plat__require(audit, body->pulled == plat__is_pulled(body), "a body knows whether it is pulled");
    plat__require(audit, body->down == (body->gravity_scale < 0 ? -1 : 1), "a body knows which way is down");
    plat__require(audit, !body->climbing || plat__is_in_mode(body, PLAT_MODE_LADDER), "only a body on a ladder climbs");
    if (body->attached && audit->call.ok)
        plat__require(audit, plat__node_at(audit->world, body->attached)->tows, "a carrier knows that it tows a body");
    audit->records[PLAT__BODIES]++;
    if (body->solid && plat__is_ball(body)) audit->solid_balls++;
    if (body->solid && !plat__is_ball(body)) audit->solid_boxes++;
    if (plat__is_ball(body)) audit->balls++;
    if (body->report) audit->reporters++;
    if (body->hits) audit->hitters++;
    if (!body->rules) return;

    audit->characters++;
    if (!plat__require(audit, plat__is_in_pool(audit->world, PLAT__RULES, body->rules), "a character has rules"))
        return;
    const plat__rules *rules = plat__rules_of(audit->world, body);
    plat__require(audit, rules->users > 0, "a character's rules are in use");
    plat__require(audit, body->momentum == (rules->slope_gravity != 0), "a character knows whether it has momentum");
}

static void plat__audit_touch(plat__audit *audit, const plat__body *body, plat__touch touch, bool is_flagged) {
    if (!plat__require(audit, is_flagged == (touch.owner != 0), "a contact's flag agrees with what it touches") ||
        !touch.owner)
        return;
    const plat__object *owner = plat__object_at(audit->world, touch.owner);
    plat__box box = owner->node.box;
    if (!plat__require(audit, plat__is_layer(owner) == (touch.cell != 0),
                       "a contact with a layer, and no other, has a cell"))
        return;
    if (touch.cell) {
        const plat__shape *layer = (const plat__shape *)owner;
        const plat_cell cell = plat__cell_out(touch.cell);
        const bool has_tile =
            plat__has_cell(layer, cell.column, cell.row) && plat__tile_row(audit->world, layer, cell.row)[cell.column];
        if (!plat__require(audit, has_tile, "a contact's cell holds a tile")) return;
        box = plat__cell_box(layer, cell.column, cell.row);
    }
    const plat__box reach = plat__grown(box, audit->world->lip + PLAT__BALL_SLACK);
    plat__require(audit, plat__touches(reach, plat__bounds(body)), "a body is next to what it touches");
}

static void plat__audit_contacts(plat__audit *audit, const plat__body *body) {
    const plat__contacts *contacts = &body->contacts;
    plat__audit_touch(audit, body, contacts->ground, contacts->grounded);
    plat__audit_touch(audit, body, contacts->roof, contacts->ceiling);
    plat__audit_touch(audit, body, contacts->wall, contacts->walled[PLAT__LEFT] || contacts->walled[PLAT__RIGHT]);
    if (!audit->call.ok) return;
    plat__require(audit, contacts->ground_tag == plat__tag_of(audit->world, contacts->ground),
                  "a body has its ground's tag");
    const bool faces_up = (int64_t)contacts->normal.y * body->down < 0;
    plat__require(audit, contacts->grounded ? faces_up : plat__is_zero(contacts->normal),
                  "ground, and only ground, has a normal that faces up");
    for (int side = PLAT__LEFT; side <= PLAT__RIGHT; side++)
        plat__require(audit, contacts->walled[side] || !contacts->grippable[side], "only a wall can be gripped");
}

/* ---- caches ---- */

typedef struct plat__intrusion {
    const plat_world *world;
    plat__box area;
    bool found;
} plat__intrusion;

static void plat__note_intruder(void *context, const plat__piece *piece) {
    plat__intrusion *intrusion = (plat__intrusion *)context;
    plat__impact impact = plat__no_impact;
    if (plat__cast_box(intrusion->world, piece, intrusion->area, plat__xy(0, 0), false, &impact))
        intrusion->found = true;
}

static bool plat__is_empty_for(const plat_world *world, const plat__body *body, plat__box area, unsigned kinds) {
    plat__intrusion intrusion = {world, area, false};
    const plat__search search = {world, PLAT__IN_STILL, kinds, body->mask, plat__note_intruder, &intrusion};
    plat__search_area(&search, area);
    return !intrusion.found;
}

/* Puts a copy of the body at one end of its lane. */
static void plat__audit_lane_end(plat__audit *audit, const plat__body *body, int32_t x) {
    plat__body copy = *body;
    plat__move move;
    plat__begin_dry_run(&move, audit->world, &copy);
    plat__shift_by(&move, plat__xy(x - plat__corner_of(body).x, 0));
    if (plat__is_slanted(body->ground_edge))
        plat__shift_by(&move, plat__xy(0, plat__drop_onto(plat__place(&move), body->ground_edge, body->down)));
    move.only = plat__ground_of(audit->world, body);
    plat__require(audit, plat__sweep(&move, plat__down(body), 0).owner != NULL, "a lane has its ground under it");
    plat__require(audit, plat__is_empty_for(audit->world, body, plat__place(&move), PLAT_FIND_SOLIDS),
                  "a lane has nothing solid in it");
}

static void plat__audit_cache(plat__audit *audit, const plat__body *body) {
    const plat_world *world = audit->world;
    plat__body copy = *body;
    plat__forget_old_level(world, &copy);
    const plat__cache cache = copy.cache;
    if (cache.steady)
        plat__require(audit, body->rules && plat__is_steady(world, &copy), "a steady body has nothing to decide");
    if (cache.steady && cache.cruises && body->rules) {
        const int64_t wanted = plat__wanted_speed(plat__rules_of(world, body), body);
        plat__require(audit, body->object.velocity.x - body->inherited == wanted, "a cruising body has its speed");
    }
    const plat__point size = plat__size(cache.clearing);
    if (size.x > 0 && size.y > 0)
        plat__require(audit, plat__is_empty_for(world, body, cache.clearing, PLAT__BLOCKERS),
                      "a clearing has nothing still in it");
    if (!body->contacts.grounded || cache.lane_min > cache.lane_max) return;
    plat__audit_lane_end(audit, body, cache.lane_min);
    plat__audit_lane_end(audit, body, cache.lane_max);
}

/* ---- the whole ---- */

static void plat__audit_counts(plat__audit *audit) {
    const plat__state *state = &audit->world->state;
    int32_t users = 0;
    for (int32_t slot = 0; slot < state->pools[PLAT__RULES].used; slot++) {
        const plat__rules *rules = (const plat__rules *)plat__record(audit->world, PLAT__RULES, slot);
        users += rules->users;
        if (rules->users) audit->records[PLAT__RULES]++;
    }
    plat__require(audit, users == audit->characters, "rules count their users");
    for (int name = 0; name < PLAT__SAVED; name++)
        plat__require(audit, audit->records[name] == state->pools[name].live,
                      "each record in use belongs to something");
    for (int family = 0; family < PLAT__FAMILIES; family++) {
        const plat__grid *grid = &state->grids[family];
        const bool nodes_agree = grid->nodes == audit->nodes_in[family];
        plat__require(audit, nodes_agree && grid->count == grid->nodes + audit->layers_in[family],
                      "each family counts its members");
    }
    const bool solids_agree = audit->solid_boxes == state->solid_boxes && audit->solid_balls == state->solid_balls;
    const bool listeners_agree = audit->reporters == state->reporters && audit->hitters == state->hitters;
    plat__require(audit, solids_agree && audit->balls == state->balls && listeners_agree,
                  "the world counts its solid and reporting bodies, and its balls");
}

/* Each stage follows only references that an earlier one has checked. */
PLAT_API bool plat_validate(const plat_world *world) {
    plat__audit audit;
    PLAT__CLEAR(audit);
    audit.call = plat__begin(world, "plat_validate");
    audit.world = world;
    if (!audit.call.ok) return false;
    plat__audit_scratch(&audit);
    for (int name = 0; name < PLAT__SAVED; name++) plat__audit_pool(&audit, (plat__pool_name)name);

    for (int32_t n = 0; audit.call.ok && n < plat__object_slots(world); n++) {
        const plat__object *object = plat__nth_object(world, n);
        if (!object) continue;
        audit.id = object->id;
        if (!plat__require(&audit, plat__look_up(world, object->id) == object, "an id leads to its object")) break;
        if (plat__is_body(object)) plat__audit_body(&audit, (const plat__body *)object);
        else plat__audit_shape(&audit, (const plat__shape *)object);
    }
    audit.id = 0;
    plat__audit_overlaps(&audit, world->state.orphans);
    plat__audit_shape_list(&audit, true);
    plat__audit_shape_list(&audit, false);
    plat__audit_buckets(&audit);
    if (audit.call.ok) plat__audit_counts(&audit);

    PLAT__FOR_BODIES (world) {
        audit.id = body->object.id;
        if (audit.call.ok) plat__audit_contacts(&audit, body);
        if (audit.call.ok) plat__audit_cache(&audit, body);
    }
    return audit.call.ok;
}

#endif /* PLAT_VALIDATE */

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
