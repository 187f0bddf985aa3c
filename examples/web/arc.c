#include "arc.h"

#include "examples/games/kit/kit.h"

enum { LONGEST_ARC = 20 * 60, LONGEST_RISE = 3600 * 60 }; /* ticks */
enum { DOT_TICKS = 2 };
#define SAME_HEIGHT 0.1f /* units: heights are shown to one decimal */

static stage spare;
static stage_plan last_plan;
static float full_height;

static struct {
    bool shown;
    plat_body_state take_off; /* the player, when it last stood on the ground */
    plat_vec points[LONGEST_ARC], peak;
    int count;
    float height;
    bool has_peak; /* it did not end while it was still rising, as on a hillside */
} arc;

static float measure_open_jump(const stage_plan *plan) {
    static stage_plan open = {.text = "@\n#"};
    open.gravity = plan->gravity;
    open.tuning = plan->tuning;
    if (!stage_build(&spare, &open)) return 0;
    float from = stage_feet(&spare).y, top = from;
    plat_set_input(spare.world, spare.player, 0, PLAT_BUTTON_JUMP);
    for (int tick = 0; tick < LONGEST_RISE; tick++) {
        plat_step(spare.world);
        if (stage_feet(&spare).y < top) top = stage_feet(&spare).y;
        if (plat_get_velocity(spare.world, spare.player).y >= 0) break;
    }
    return from - top;
}

/* Runs the way that the player faced, until the jump lands or catches a ledge. */
static void trace(void) {
    plat_set_body_state(spare.world, spare.player, &arc.take_off);
    float facing = (float)plat_get_character(spare.world, spare.player).facing;
    float from = stage_feet(&spare).y;
    plat_set_input(spare.world, spare.player, facing, 0); /* so that the next is a new press */
    plat_set_input(spare.world, spare.player, facing, PLAT_BUTTON_JUMP);
    arc.count = 0;
    arc.height = 0;
    arc.peak = stage_feet(&spare);
    arc.has_peak = false;
    for (bool over = false; !over && arc.count < LONGEST_ARC;) {
        plat_step(spare.world);
        plat_vec at = stage_feet(&spare);
        arc.points[arc.count++] = at;
        if (from - at.y > arc.height) {
            arc.height = from - at.y;
            arc.peak = at;
        }
        if (at.y > arc.peak.y) arc.has_peak = true;
        bool hangs = plat_get_character(spare.world, spare.player).mode == PLAT_MODE_LEDGE;
        over = plat_get_status(spare.world, spare.player).grounded || hangs || stage_fell_out(&spare);
    }
}

bool arc_use_plan(const stage_plan *plan) {
    bool accepted = stage_build(&spare, plan);
    if (accepted) {
        last_plan = *plan;
        full_height = measure_open_jump(plan);
    }
    stage_build(&spare, &last_plan);
    if (arc.shown) trace();
    return accepted;
}

/* The arc stays during a jump, to be compared with it. Any other way through the air has nothing to do with it. */
void arc_follow(const stage *live, bool in_ground_jump) {
    if (plat_get_status(live->world, live->player).grounded) {
        plat_get_body_state(live->world, live->player, &arc.take_off);
        arc.shown = true;
        trace();
    } else if (!in_ground_jump) {
        arc_forget();
    }
}

void arc_forget(void) { arc.shown = false; }

float arc_full_height(void) { return full_height; }

float arc_height_here(void) {
    bool differs = arc.height < full_height - SAME_HEIGHT || arc.height > full_height + SAME_HEIGHT;
    return arc.shown && arc.has_peak && differs ? arc.height : -1;
}

void arc_draw(void) {
    if (!arc.shown || arc.height <= 0) return;
    for (int i = 0; i < arc.count; i += DOT_TICKS) host_circle(arc.points[i].x, arc.points[i].y, 1.3f, GOLD);
    if (!arc.has_peak) return;
    const char *format = arc_height_here() < 0 ? "%.1f" : "%.1f of %.1f";
    host_text(arc.peak.x, arc.peak.y - 20, HOST_ALIGN_CENTER, GOLD, format, arc.height, full_height);
}
