/* Time and memory of a search, against the budgets that it is meant to keep. Usage: bench SCRATCH.txt JUMPER.level
 * Finding a route is the easy case. The hard one is a goal out of reach, because then the search must try everything.
 */
#include "examples/reach/replay.h"

#include <stdio.h>
#include <time.h>

enum { COLUMNS = 100, ROWS = 50, STOREY = 3, LONG_ENOUGH = 600 /* seconds */ };

typedef struct trial {
    const char *name, *file;
    double budget; /* seconds */
} trial;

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

/* With no style, it has every move. */
static int measure(const trial *trial, const char *style, bool reachable, bool is_tower) {
    setup level = {0};
    clock_t started = clock();
    bool added =
        setup_add(&level, "file", trial->file) && (style ? setup_add(&level, "style", style) : add_every_move(&level));
    if (is_tower) added = added && setup_add(&level, "goal", "type=G") && setup_add(&level, "hazard", "type=x");
    if (!added || !setup_open(&level)) {
        printf("%-22s skipped: %s\n", trial->name, level.level.error);
        level_free(&level.level);
        return 0;
    }
    reach_task task = replay_task(&level);
    task.seconds = LONG_ENOUGH;
    if (!reachable) {
        task.goal_tag = 0;
        task.goal = (plat_rect){0, -400, 1, 1};
    }
    reach_result result = reach_search(&task);
    double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
    static const char *const outcomes[] = {"route", "no route", "over", "bad"};
    printf("%-22s %-9s %-9s %8ld %9lld %7.2f %9.2f %6zu\n", trial->name, style ? style : "all moves",
           outcomes[result.outcome], result.effort.states, result.effort.ticks, seconds, seconds / trial->budget,
           (result.effort.bytes >> 20) + 1);
    bool expected = result.outcome == (reachable ? REACH_ROUTE : REACH_NO_ROUTE);
    reach_free(&result);
    level_free(&level.level);
    fflush(stdout);
    return !expected;
}

int main(int argc, char **argv) {
    if (argc != 3 || !write_tower(argv[1])) return 2;
    const trial trials[] = {{"one screen, 40x22", "examples/play/sample.level", 1},
                            {"tower, 100x50", argv[1], 20},
                            {"flixel-jumper, 100x50", argv[2], 20}};
    int failures = 0;
    printf("%-22s %-9s %-9s %8s %9s %7s %9s %6s\n", "level", "style", "outcome", "states", "ticks", "CPU s",
           "of budget", "MB");
    for (int i = 0; i < 12; i++) failures += measure(&trials[i / 4], i & 2 ? "ninja" : "classic", !(i & 1), i / 4 == 1);
    for (int i = 0; i < 3; i++) failures += measure(&trials[i], NULL, true, i == 1);
    failures += measure(&trials[0], NULL, false, false);
    return failures != 0;
}
