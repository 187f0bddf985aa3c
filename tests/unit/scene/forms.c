/* The forms that a test runs in, and the conversions between its pixels and each form's units. */
#include "scene.h"

#define PIXELS_PER_TILE 16.0
#define FAR 100000.0f

/* Each place meets each tick rate, and any two other settings meet somewhere. */
static const scene_form forms[] = {
    /* tile size, shift, tick rate, material, mirrored, y up */
    {16, 0, 60, FROM_SHAPES, false, false},  {16, 0, 60, FROM_TILES, true, false},
    {16, 0, 60, FROM_LINES, false, true},    {16, 0, 30, FROM_TILES, true, true},
    {16, 0, 120, FROM_LINES, true, false},   {16, 0, 240, FROM_SHAPES, false, true},
    {1, 0.1f, 60, FROM_SHAPES, true, true},  {1, 0.1f, 30, FROM_LINES, false, false},
    {1, 0.1f, 120, FROM_TILES, false, true}, {1, 0.1f, 240, FROM_TILES, true, false},
    {100, 0, 60, FROM_TILES, false, false},  {100, 0, 30, FROM_SHAPES, false, true},
    {100, 0, 120, FROM_SHAPES, true, false}, {100, 0, 240, FROM_LINES, true, true},
    {16, FAR, 60, FROM_LINES, true, false},  {16, FAR, 30, FROM_SHAPES, false, false},
    {16, FAR, 120, FROM_SHAPES, true, true}, {16, FAR, 240, FROM_TILES, false, true},
};

scene_form form;
plat_world *world;
static const char *case_name;

void name_case(const char *name) { case_name = name; }

void run_in_forms(void (*test)(void), bool in_every_form) {
    for (int i = 0; i < (in_every_form ? COUNT(forms) : 1); i++) {
        form = forms[i];
        case_name = NULL;
        restart();
        test();
    }
    plat_destroy(world);
    world = NULL;
}

int close_scene(void **state) {
    static const char *const materials[] = {"shapes", "lines", "tiles"};
    (void)state;
    if (!world) return 0;
    print_error("It failed at tile size %g, shifted by %g, at %d ticks a second, built from %s%s%s.\n", form.tile_size,
                form.shift, form.tick_rate, materials[form.material], form.mirrored ? ", mirrored" : "",
                form.y_up ? ", with y up" : "");
    if (case_name) print_error("The case was: %s.\n", case_name);
    stop_expecting_errors();
    plat_destroy(world);
    world = NULL;
    return 0;
}

plat_world_def scene_def(void) {
    plat_world_def def = plat_default_world(form.tile_size);
    def.gravity = length_in(GRAVITY);
    def.tick_rate = form.tick_rate;
    def.y_up = form.y_up;
    def.on_error = note_error;
    return def;
}

void restart_with(plat_world_def def) {
    plat_world *next = plat_create(&def);
    assert_non_null(next);
    plat_destroy(world);
    world = next;
    forget_bodies();
    forget_events();
}

void restart(void) { restart_with(scene_def()); }

plat_vec vec(double x, double y) { return (plat_vec){(float)x, (float)y}; }
plat_rect rect(double x, double y, double w, double h) { return (plat_rect){(float)x, (float)y, (float)w, (float)h}; }

static double scale(void) { return form.tile_size / PIXELS_PER_TILE; }
static double x_scale(void) { return form.mirrored ? -scale() : scale(); }
static double y_scale(void) { return form.y_up ? -scale() : scale(); }

float length_in(double pixels) { return (float)(pixels * scale()); }
double length_out(float units) { return units / scale(); }

plat_vec direction_in_or_out(plat_vec direction) {
    return vec(form.mirrored ? -direction.x : direction.x, form.y_up ? -direction.y : direction.y);
}

plat_vec vector_in(plat_vec vector) { return vec(vector.x * x_scale(), vector.y * y_scale()); }
plat_vec vector_out(plat_vec vector) { return vec(vector.x / x_scale(), vector.y / y_scale()); }
plat_vec point_in(plat_vec point) { return vec(point.x * x_scale() + form.shift, point.y * y_scale() + form.shift); }

plat_vec point_out(plat_vec point) {
    return vec(((double)point.x - form.shift) / x_scale(), ((double)point.y - form.shift) / y_scale());
}

plat_rect rect_in(plat_rect pixels) {
    plat_vec least = point_in(vec(pixels.x + (form.mirrored ? pixels.w : 0), pixels.y + (form.y_up ? pixels.h : 0)));
    return rect(least.x, least.y, length_in(pixels.w), length_in(pixels.h));
}

plat_rect rect_out(plat_rect units) {
    plat_vec corner = point_out(vec(units.x, units.y));
    double w = length_out(units.w), h = length_out(units.h);
    return rect(corner.x - (form.mirrored ? w : 0), corner.y - (form.y_up ? h : 0), w, h);
}

double tolerance(void) { return form.shift >= FAR ? 1.0 / 64 : 0.01; }
