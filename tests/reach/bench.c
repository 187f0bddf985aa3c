/* Time and memory of a search, against the budgets that it is meant to keep. Usage: bench SCRATCH.txt JUMPER.level
 * Finding a route is the easy case. The hard one is a goal out of reach, because then the search must try everything,
 * unless walls prove that it need not. */
#include "examples/reach/replay.h"

#include <stdio.h>
#include <time.h>

enum { COLUMNS = 100, ROWS = 50, STOREY = 3, LONG_ENOUGH = 600 /* seconds */ };
#define SLIT 0.99f /* of the character's width */

typedef struct trial {
    const char *name, *file;
    double budget; /* seconds */
    bool is_tower, has_roof;
} trial;

typedef enum goal { GOAL_IN_REACH, GOAL_WALLED_OFF, GOAL_TOO_HIGH, GOAL_BEHIND_SLIT, GOAL_COUNT } goal;

/* Storeys of ledges, three tiles apart, with random gaps, one-ways and spikes, and the goal at the far top. */
static char tower_cell(int column, int row) {
    uint32_t dice = (uint32_t)(column / 4 * 31 + row * 977) * 2654435761u >> 28;
    if (column == 0 || column == COLUMNS - 1 || row == 0 || row == ROWS - 1) return '#';
    if (column == 2 && row == ROWS - 2) return '@';
    if (column == COLUMNS - 3 && row == 2) return 'G';
    if ((ROWS - 1 - row) % STOREY != 0 || row < STOREY || dice < 8) return '.';
    if (dice < 11) return '-';
    if (dice == 15 && column % 4 == 1) return 'x';
    return '#';
}

static bool write_tower(const char *path) {
    FILE *out = fopen(path, "w");
    for (int row = 0; out && row < ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++) fputc(column < COLUMNS ? tower_cell(column, row) : '\n', out);
    return out && fclose(out) == 0;
}

/* NINJA with an air jump and an aimed dash: the most that a search can have to try. */
static bool add_every_move(setup *level) {
    static const char *const fields[] = {"air_jumps=1",    "air_jump_height=40", "dash_speed=320",
                                         "dash_time=0.15", "air_dashes=1",       "dash_aims=1"};
    bool added = setup_add(level, "style", "ninja");
    for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++)
        added = added && setup_add(level, "tuning", fields[i]);
    return added;
}

/* Takes two tiles out of its middle, so that only the height keeps the character from a goal in the sky. */
static void open_roof(const stage *stage) {
    plat_vec middle = {stage->bounds.x + stage->bounds.w / 2, stage->bounds.y + 1};
    plat_hit roof;
    if (plat_overlap_point(stage->world, middle, NULL, &roof, 1) == 0) return;
    plat_set_tile(stage->world, roof.id, roof.cell, 0);
    roof.cell.column++;
    plat_set_tile(stage->world, roof.id, roof.cell, 0);
}

/* The worst case: a goal that is always in range, in a cage in the middle of the level. The slit in its lid is too
 * narrow for the character, but too wide for the search to prove that. Returns the goal. */
static plat_rect add_cage(const setup *level) {
    plat_world *world = level->stage.world;
    plat_rect all = level->stage.bounds;
    plat_rect body = plat_get_rect(world, level->player);
    plat_rect inside = {all.x + all.w / 2, all.y + all.h / 2, 2 * body.w, 2 * body.h};
    float lid = (inside.w - SLIT * body.w) / 2;
    const plat_rect walls[] = {{inside.x - 1, inside.y, 1, inside.h},
                               {inside.x + inside.w, inside.y, 1, inside.h},
                               {inside.x, inside.y + inside.h, inside.w, 1},
                               {inside.x, inside.y, lid, 1},
                               {inside.x + inside.w - lid, inside.y, lid, 1}};
    for (size_t i = 0; i < sizeof walls / sizeof walls[0]; i++) plat_add_box(world, walls[i], NULL);
    return (plat_rect){inside.x + inside.w / 2, inside.y + inside.h / 2, 1, 1};
}

/* With no style, it has every move. Returns whether the outcome is as it should be. */
static bool measure(const trial *trial, const char *style, goal goal) {
    if (goal == GOAL_WALLED_OFF && !trial->has_roof) return true;
    if (goal == GOAL_BEHIND_SLIT && !trial->has_roof) return true;
    setup level = {0};
    clock_t started = clock();
    bool added =
        setup_add(&level, "file", trial->file) && (style ? setup_add(&level, "style", style) : add_every_move(&level));
    if (trial->is_tower) added = added && setup_add(&level, "goal", "type=G") && setup_add(&level, "hazard", "type=x");
    if (goal != GOAL_IN_REACH && trial->has_roof) added = added && setup_add(&level, "ignore", "type=G");
    if (!added || !setup_open(&level)) {
        printf("%-22s skipped: %s\n", trial->name, level.level.error);
        level_free(&level.level);
        return true;
    }
    if (goal == GOAL_TOO_HIGH && trial->has_roof) open_roof(&level.stage);
    reach_task task = replay_task(&level);
    task.seconds = LONG_ENOUGH;
    if (goal != GOAL_IN_REACH) {
        task.goal_tag = 0;
        task.goal = goal == GOAL_BEHIND_SLIT ? add_cage(&level) : (plat_rect){0, -400, 1, 1};
    }
    reach_result result = reach_search(&task);
    double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
    static const char *const outcomes[] = {"route", "no route", "over", "bad"};
    static const char *const goals[GOAL_COUNT] = {"in reach", "walled off", "too high", "slit"};
    printf("%-22s %-9s %-10s %-10s %8ld %9lld %7.2f %9.2f %6zu\n", trial->name, style ? style : "all moves",
           goals[goal], result.walled_off ? "walled off" : outcomes[result.outcome], result.effort.states,
           result.effort.ticks, seconds, seconds / trial->budget, (result.effort.bytes >> 20) + 1);
    bool expected = result.outcome == (goal == GOAL_IN_REACH ? REACH_ROUTE : REACH_NO_ROUTE) &&
                    result.walled_off == (goal == GOAL_WALLED_OFF);
    reach_free(&result);
    level_free(&level.level);
    fflush(stdout);
    return expected;
}

int main(int argc, char **argv) {
    if (argc != 3 || !write_tower(argv[1])) return 2;
    const trial trials[] = {{"one screen, 40x22", "examples/play/sample.level", 2, false, true},
                            {"tower, 100x50", argv[1], 20, true, true},
                            {"flixel-jumper, 100x50", argv[2], 20, false, false}};
    const char *const styles[] = {"classic", "ninja", NULL};
    bool expected = true;
    printf("%-22s %-9s %-10s %-10s %8s %9s %7s %9s %6s\n", "level", "style", "goal", "outcome", "states", "ticks",
           "CPU s", "of budget", "MB");
    for (size_t i = 0; i < sizeof trials / sizeof trials[0]; i++)
        for (size_t j = 0; j < sizeof styles / sizeof styles[0]; j++)
            for (int goal = GOAL_IN_REACH; goal < GOAL_COUNT; goal++)
                expected &= measure(&trials[i], styles[j], (enum goal)goal);
    return !expected;
}
