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
   change fields by name. A call that fails returns 0, false or NULL, changes nothing, and reports why.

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
    float tile_size;      /* the game's scale: sets the grid, the defaults and a text level's cell */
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
    int max_overlaps;     /* pairs of a body and a sensor that it is in; PLAT_AUTO is 4 * max_bodies + max_events */
    void (*on_error)(const char *message, void *user); /* NULL: one line on stderr. It must not change the world. */
    void *user;                                        /* passed to on_error */
    uint32_t made;                                     /* shows that a default call made this struct; leave it */
} plat_world_def;

PLAT_API plat_world_def plat_default_world(float tile_size);
PLAT_API plat_world *plat_create(const plat_world_def *def); /* NULL: plat_default_world(16) */
PLAT_API size_t plat_memory_size(const plat_world_def *def); /* bytes that plat_create_in needs, at any alignment */
PLAT_API plat_world *plat_create_in(const plat_world_def *def, void *memory, size_t size);
PLAT_API void plat_destroy(plat_world *world); /* frees only what plat_create took; NULL is fine */
PLAT_API plat_world_def plat_get_world_def(const plat_world *world); /* as made, with today's gravity */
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
    float mass;            /* divides forces and impulses, and weighs ball against ball; 1 by default */
    bool manual;           /* moved by plat_move alone: a tick still carries it and runs its sensors */
    bool solid;            /* a box blocks and carries other bodies; a ball hits other balls */
    bool pushable;         /* a solid box that bodies push sideways: a crate */
    uint32_t layers, mask; /* what it is (1 by default), and what it collides with and senses (everything) */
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
    bool crushed;               /* inside a mover that left it nowhere to go */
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

/* Speeds are units/s and accelerations units/s^2. 0 turns a feature off, unless its comment names another value. */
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
    PLAT_EVENT_CRUSH,     /* other is the mover */
    PLAT_EVENT_HEAD_BUMP, /* with the impact speed */
    PLAT_EVENT_LEAVE_GROUND,
    PLAT_EVENT_AIR_JUMP,
    PLAT_EVENT_DASH,
    PLAT_EVENT_LIMIT /* a body or mover has stopped at the edge of the world's range */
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

/* Solid shapes, and one-ways from above, on every layer; no bodies, sensors or ladders. NULL means this. */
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
PLAT_API bool plat_camera_follow(plat_camera *camera, plat_vec target, plat_vec velocity,
                                 float seconds); /* each frame */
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
