/* A scene lets one test stand for its whole kind.

   A test is written once, in pixels: 16 to a tile, y down, gravity 1800. FORM_TEST runs it in many forms: mirrored,
   y up, at other tile sizes and tick rates, far from the origin, and built from shapes, lines or tiles. The calls
   below turn the test's numbers into the form's, and the answers back.

   In every scene an error from the library fails the test, unless assert_refused expects it, and so does a box body
   that ends a tick inside a solid without saying so. */
#ifndef SCENE_H
#define SCENE_H

#include "plat.h"
#include "tests/support/check.h"

#include <math.h>

#define GRAVITY 1800.0   /* px/s^2 */
#define FLOOR 160.0      /* y of add_floor's top */
#define RUN_SPEED 120.0  /* px/s, in bare() */
#define JUMP_HEIGHT 64.0 /* px, in bare() */
#define JUMP_SPEED 480.0 /* px/s: sqrt(2 * GRAVITY * JUMP_HEIGHT) */
#define DEGREE (3.14159265358979323846 / 180)

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { JUMP = PLAT_BUTTON_JUMP, DOWN = PLAT_BUTTON_DOWN, UP = PLAT_BUTTON_UP, DASH = PLAT_BUTTON_DASH };

/* ---- forms (forms.c) ---- */

typedef enum scene_material { FROM_SHAPES, FROM_LINES, FROM_TILES } scene_material;

typedef struct scene_form {
    float tile_size;
    float shift; /* of the whole scene on both axes, in the world's units */
    int tick_rate;
    scene_material material;
    bool mirrored, y_up;
} scene_form;

extern scene_form form;
extern plat_world *world;

/* PLAIN_TEST runs in the first form alone, where nothing is converted, so it can call the library directly. */
#define FORM_TEST(name) SCENE_TEST(name, true)
#define PLAIN_TEST(name) SCENE_TEST(name, false)
#define SCENE_TEST(name, in_every_form)                                                                                \
    static void name##_body(void);                                                                                     \
    TEST(name##_in_forms) { run_in_forms(name##_body, in_every_form); }                                                \
    static void name##_body(void)
#define scene_test(name)                                                                                               \
    { #name, name##_in_forms, NULL, close_scene, NULL }

void run_in_forms(void (*test)(void), bool in_every_form);
int close_scene(void **state);    /* after a failure it names the form... */
void name_case(const char *name); /* ...and this row of a table */

plat_world_def scene_def(void);
void restart_with(plat_world_def def); /* an empty world in the same form */
void restart(void);

#define RESTART_WITH(field, value)                                                                                     \
    do {                                                                                                               \
        plat_world_def changed = scene_def();                                                                          \
        changed.field = value;                                                                                         \
        restart_with(changed);                                                                                         \
    } while (0)

plat_vec vec(double x, double y);
plat_rect rect(double x, double y, double w, double h);
float length_in(double pixels);
double length_out(float units);
plat_vec direction_in_or_out(plat_vec direction);
plat_vec vector_in(plat_vec vector);
plat_vec vector_out(plat_vec vector);
plat_vec point_in(plat_vec point);
plat_vec point_out(plat_vec point);
plat_rect rect_in(plat_rect pixels);
plat_rect rect_out(plat_rect units);

double tolerance(void); /* px: 0.01, or 1/64 where a float holds no more */
#define assert_at(value, expected) assert_near(value, expected, tolerance())
#define assert_percent(value, expected) assert_near(value, expected, fabs((double)(expected)) / 100)
#define assert_vec(value, expected_x, expected_y, within)                                                              \
    do {                                                                                                               \
        assert_near((value).x, expected_x, within);                                                                    \
        assert_near((value).y, expected_y, within);                                                                    \
    } while (0)
#define assert_rect(value, expected_x, expected_y, expected_w, expected_h)                                             \
    do {                                                                                                               \
        assert_vec(value, expected_x, expected_y, tolerance());                                                        \
        assert_at((value).w, expected_w);                                                                              \
        assert_at((value).h, expected_h);                                                                              \
    } while (0)
#define assert_cell(value, expected_column, expected_row)                                                              \
    do {                                                                                                               \
        assert_int_equal((value).column, expected_column);                                                             \
        assert_int_equal((value).row, expected_row);                                                                   \
    } while (0)

/* ---- the level, in the form's material (level.c) ---- */

plat_surface surface_of(plat_kind kind, int tag);
plat_id add_box(plat_rect box, plat_surface surface);
plat_id add_block(double x, double y, double w, double h);
plat_id add_one_way(double x, double y, double w);
plat_id add_sensor(double x, double y, double w, double h);
plat_id add_floor_of(plat_surface surface); /* its top is at FLOOR, from x -1024 to 2048 */
plat_id add_floor(void);
plat_id add_polygon(const plat_vec *points, int count, plat_surface surface); /* the same in every material */
plat_id add_circle(double x, double y, double radius, plat_surface surface);

/* Points run from left to right, a whole number of tiles apart. */
plat_id add_ground(const plat_vec *points, int count, plat_surface surface);
plat_id add_ramp(double x0, double y0, double x1, double y1);
plat_id add_roof(double x0, double y0, double x1, double y1);

/* Ground through (0, 0) that falls to the right, from x -256 to 768. */
plat_id add_incline(double degrees, float friction);

/* ---- bodies (cast.c) ---- */

plat_tuning preset(plat_style style);
plat_tuning bare(void); /* PLAT_STYLE_BARE with RUN_SPEED and JUMP_HEIGHT */
plat_body_def weightless(void);
plat_id add_body(plat_rect box, plat_body_def def);
plat_id add_ball(double x, double y, double radius, plat_body_def def);
plat_id add_crate(double left, double feet); /* 16 by 16, solid and pushable */
plat_id add_character(plat_rect box, plat_body_def def, plat_tuning tuning);
plat_id add_player(double left, double feet, plat_tuning tuning);   /* 12 by 16 */
plat_id stand_player(double left, double feet, plat_tuning tuning); /* the same, after a tick on the ground */
void retune(plat_id character, plat_tuning tuning);

void hold(plat_id character, double move, unsigned buttons);
void set_gravity(double gravity);
void set_velocity(plat_id id, double x, double y);
void launch(plat_id body, double x, double y);
void teleport(plat_id id, double left, double top);
void move_to(plat_id shape, double left, double top);
void turn_to(plat_id shape, double pivot_x, double pivot_y, double degrees);
plat_status move_by(plat_id body, double x, double y);

plat_rect rect_of(plat_id id);
double left_of(plat_id id);
double head_of(plat_id id);
double feet_of(plat_id id);
plat_vec velocity_of(plat_id id);
plat_status status_out(plat_status status);
plat_status status_of(plat_id body);
plat_character character_of(plat_id character);
plat_vec carry_of(plat_id body);

/* Changes one field of a character's state. */
#define SET_CHARACTER(character, field, value)                                                                         \
    do {                                                                                                               \
        plat_character changed = plat_get_character(world, character);                                                 \
        changed.field = value;                                                                                         \
        assert_true(plat_set_character(world, character, &changed));                                                   \
    } while (0)

void forget_bodies(void);
void check_bodies_are_outside_solids(void);

/* ---- time and events (play.c) ---- */

double tick_time(void);
float per_tick(double pixels); /* as a speed */
float ticks_long(int ticks);   /* as a duration */
int ticks_in(double seconds);
double drop_in(double seconds); /* of a free fall from rest */
double peak_shortfall(void);    /* the most by which the ticks can miss the top of a jump */

void step(int ticks);
void play(double seconds);
int step_until_grounded(plat_id body); /* these return the ticks that it took */
int step_until_airborne(plat_id body);
double rise_to_peak(plat_id body); /* steps until it stops rising, and returns how far its feet rose */

#define assert_rises(body, height)                                                                                     \
    assert_between(rise_to_peak(body), (height)-peak_shortfall() - tolerance(), (height) + tolerance())

/* The events of every step since the scene began, or since forget_events. */
void forget_events(void);
int event_count(void);
plat_event event_at(int index);
int count_of(plat_event_type type);
plat_event last_event(plat_event_type type);

#define assert_event(index, expected_type, expected_other)                                                             \
    do {                                                                                                               \
        assert_int_equal(event_at(index).type, expected_type);                                                         \
        assert_int_equal(event_at(index).other, expected_other);                                                       \
    } while (0)

/* ---- errors (errors.c) ---- */

/* `action` must give one message, which starts with `call` and holds each of the space-separated `words`, and must
 * leave the world as it was. With assert_refused, it must also give 0, false or NULL. */
#define assert_reports(action, call, words)                                                                            \
    do {                                                                                                               \
        uint64_t hash_before = plat_hash(world);                                                                       \
        expect_errors();                                                                                               \
        action;                                                                                                        \
        check_one_error(call, words, __FILE__, __LINE__);                                                              \
        assert_true(plat_hash(world) == hash_before);                                                                  \
    } while (0)
#define assert_refused(function, arguments, words) assert_reports(assert_false(function arguments), #function, words)

void note_error(const char *message, void *user);
void expect_errors(void); /* until one of the next two */
void check_one_error(const char *call, const char *words, const char *file, int line);
int stop_expecting_errors(void); /* returns how many came */
const char *last_error(void);

#endif
