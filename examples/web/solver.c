/* solver: reach as a WebAssembly module of its own, which the page runs in a worker. Unlike the games it needs a C
 * library. The page fills in solver_plan, calls solver_search once, reads the result and drops the module. */
#include "examples/host/common/backend.h"
#include "examples/reach/reach.h"
#include "stage.h"

enum { BUDGET_SECONDS = 60, BUDGET_MEGABYTES = 400 };

static stage_plan plan;
static stage start;
static reach_result result;

/* The page supplies this. */
void page_show_progress(double seconds, float tiles_from_goal);

static void pass_progress_on(const reach_effort *effort, float distance, void *user) {
    (void)user;
    page_show_progress(effort->seconds, distance / STAGE_TILE);
}

BACKEND_EXPORT stage_plan *solver_plan(void) { return &plan; }

BACKEND_EXPORT reach_outcome solver_search(void) {
    if (!stage_build(&start, &plan)) return REACH_BAD_INPUT;
    reach_task task = reach_default_task(start.world, start.player);
    task.goal_tag = STAGE_GOAL;
    task.hazard_tag = STAGE_HAZARD;
    task.seconds = BUDGET_SECONDS;
    task.bytes = (size_t)BUDGET_MEGABYTES << 20;
    task.on_progress = pass_progress_on;
    result = reach_search(&task);
    return result.outcome;
}

BACKEND_EXPORT const char *solver_message(void) { return *result.message ? result.message : stage_error(); }
BACKEND_EXPORT float solver_tiles_from_goal(void) { return result.distance / STAGE_TILE; }

/* The route, or else the way to where the player came nearest. */
BACKEND_EXPORT int solver_input_count(void) { return result.input_count; }
BACKEND_EXPORT int solver_input_ticks(int index) { return result.inputs[index].ticks; }
BACKEND_EXPORT int solver_input_move(int index) { return result.inputs[index].move; }
BACKEND_EXPORT unsigned solver_input_buttons(int index) { return result.inputs[index].buttons; }
