/* The reach command. */
#include "../import/labels.h"
#include "../tuning/fields.h"
#include "options.h"
#include "plan.h"
#include "replay.h"
#include "svg.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_TARGETS_LISTED = 20 };

static const char *const help[] = {
    "Usage: reach FILE... [OPTION...]\n"
    "Searches the real simulation for input that beats a level.\n\n"
    "FILE is CSV, Tiled (.tmx, .tmj, .json, .world), LDtk, a level drawn in text (.txt), or a .level or .replay\n"
    "file, which holds the options of the next three groups. With no rules, reach lists what the file offers.\n\n"
    "Rules; a later one wins:\n"
    "  --solid S, --one-way S, --ladder S, --hazard S, --coin S, --goal S, --water S, --wind S, --start S, --ignore S\n"
    "                         S is at=X,Y[,W,H], or selectors joined by +: layer=NAME, type=NAME, name=NAME,\n"
    "                         id=N, tileset=NAME, level=NAME, value=1,4-9,20-, property=NAME[:VALUE], has=collision\n"
    "  --shape 'NAME S'       block, half, slope, gentle-low, gentle-high, steep-low or steep-high[,flip-x][,flip-y]\n"
    "  --surface 'LIST S'     any of "
    "friction=N,conveyor=N,bounce=N,no-grip,no-drop,side=SIDE,flow=X,Y,buoyancy=N,drag=N\n"
    "                         The rules from --solid to --wind take a LIST too: --wind 'flow=60,0 type=fan'\n"
    "  --mover 'SPEED [pause=SECONDS] [DX,DY ...] S'   moves along these offsets, or the path drawn in the editor;\n"
    "  --turn 'SPEED [pause=SECONDS] [pivot=X,Y] [ANGLE ...] S'   turns to these angles and back, or round and round\n"
    "                         A value in a LIST or a turn, a SPEED or a pause may be @PROPERTY or @PROPERTY:DEFAULT\n"
    "World:\n"
    "  --level NAME           one level of an LDtk project or map of a Tiled world, not all\n"
    "  --world NAME, --depth N   which levels of an LDtk project\n"
    "  --close-edges LIST     walls round the map: all, none, or any of left,right,top,bottom\n"
    "  --tile-size N          the scale of the presets, and the cell of a CSV or text level (the file's, or 16)\n"
    "  --gravity N, --tick-rate N\n"
    "Character:\n"
    "  --style NAME           classic (the default), bare, ninja, momentum or agile\n"
    "  --tuning FIELD=VALUE   any field of plat_tuning; --fields lists them\n"
    "  --size W,H, --max-slope DEGREES\n",
    "Search:\n"
    "  --resolution TILES     states nearer than this may count as one (0.5)\n"
    "  --patience N           how long to refine without a find, in multiples of the usual (1)\n"
    "  --all                  go on after the first route, to every coin and goal\n"
    "  --smallest FIELD[=LOW,HIGH]   the smallest value of a tuning field that still has a route\n"
    "  --seconds N            budget of time (60)\n"
    "  --megabytes N          budget of memory (900)\n"
    "  --replay FILE.replay   write the route here; `make play LEVEL=FILE.replay` shows it\n"
    "  --svg FILE             draw the level, the reached area and the route; with --list, only the level\n"
    "  --quiet                show no progress\n"
    "Instead of searching:\n"
    "  --list                 list what the level offers\n"
    "  --save FILE.level      keep the files, rules, world and character for next time\n"
    "  --check                play a .replay, and say whether it still wins and whether it differs\n\n"
    "Exit codes: 0 a route, 1 no route found by the whole search, 2 out of budget, 3 bad input.\n"};

typedef struct command {
    setup setup;
    options options;
    char **arguments;
    int status;
} command;

static float positive(level_data *level, const char *name, const char *text) {
    float number;
    if (level_read_numbers(&text, &number, 1) != 1 || *text || number <= 0)
        level_fail(level, "--%s takes a number above 0", name);
    return number;
}

/* ---- pictures ---- */

static bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0) return false;
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static void check_svg_spares_level(level_data *level, const char *svg) {
    level->place = NULL;
    for (const level_file *file = level->files; file; file = file->next)
        if (is_same_file(svg, file->path))
            level_fail(level, "--svg %s would write over one of the level's files; name a .svg file", svg);
}

static FILE *open_svg(command *c) {
    FILE *out = fopen(c->options.svg, "w");
    if (!out) level_fail(&c->setup.level, "%s: cannot write it: %s", c->options.svg, strerror(errno));
    return out;
}

static void close_svg(command *c, FILE *out, bool written) {
    if (fclose(out) != 0 || !written)
        level_fail(&c->setup.level, "%s: cannot write it: %s", c->options.svg, strerror(errno));
}

static void write_svg(command *c, const reach_task *task, const reach_result *result) {
    FILE *out = open_svg(c);
    close_svg(c, out, svg_write(out, task, result, c->options.first_file));
}

/* The level as it stands, for when there is no search. */
static void write_plan(command *c) {
    if (!c->options.svg) return;
    c->setup.level.place = NULL;
    FILE *out = open_svg(c);
    close_svg(c, out, plan_write(out, &c->setup, c->options.first_file));
    printf("drew the level in %s\n", c->options.svg);
}

/* ---- searching ---- */

static void show_progress(const reach_effort *effort, float distance, void *user) {
    (void)user;
    fprintf(stderr, "%3.0f s: %ld states, %zu MB, within %.0f units of a goal\n", effort->seconds, effort->states,
            effort->bytes >> 20, distance);
}

static reach_task make_task(command *c) {
    level_data *level = &c->setup.level;
    const options *o = &c->options;
    if (!c->setup.stage.has_start) {
        write_plan(c);
        level_fail(level, "the level has no start; name one with --start");
    }
    reach_task task = replay_task(&c->setup);
    if (o->resolution) task.resolution = positive(level, "resolution", o->resolution);
    if (o->patience) task.patience = positive(level, "patience", o->patience);
    if (o->seconds) task.seconds = positive(level, "seconds", o->seconds);
    if (o->megabytes) {
        double bytes = positive(level, "megabytes", o->megabytes) * (double)(1 << 20);
        task.bytes = bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes : SIZE_MAX / 2;
    }
    if (!o->quiet) task.on_progress = show_progress;
    task.everything = o->all != NULL;
    return task;
}

/* With no range, it looks from the bottom of the field's slider to the top, or to today's value if that is more. */
static reach_result find_smallest(command *c, const reach_task *task, plat_tuning *tuning) {
    level_data *level = &c->setup.level;
    const char *text = c->options.smallest + strcspn(c->options.smallest, "=");
    const char *name = level_format(level, "%.*s", (int)(text - c->options.smallest), c->options.smallest);
    const tuning_field *field = tuning_find(name);
    if (!field) level_fail(level, "plat_tuning has no field \"%s\"; --fields lists them", name);
    float tile = plat_get_world_def(task->world).tile_size, today = tuning_get(tuning, field);
    float range[2] = {tuning_low(field, tile), fmaxf(tuning_high(field, tile), today < PLAT_INSTANT ? today : 0)};
    if (*text++ && (level_read_numbers(&text, range, 2) != 2 || *text))
        level_fail(level, "write --smallest %s=LOW,HIGH", name);
    reach_result result = reach_smallest(task, name, range[0], range[1]);
    tuning_set(tuning, field, result.value);
    return result;
}

static void print_targets(const reach_result *result, bool goals) {
    int total = 0, missed = 0;
    const char *noun = goals ? "goal" : "coin";
    for (const reach_target *target = result->targets; target < result->targets + result->target_count; target++) {
        if (target->is_goal != goals) continue;
        total++;
        if (!target->reached && ++missed <= MOST_TARGETS_LISTED)
            printf("%s reached: the %s at %g,%g\n", result->exhausted ? "never" : "not yet", noun, target->rect.x,
                   target->rect.y);
    }
    if (missed > MOST_TARGETS_LISTED) printf("...and %d more\n", missed - MOST_TARGETS_LISTED);
    if (total) printf("%ss reached: %d of %d\n", noun, total - missed, total);
}

static void print_result(const reach_task *task, const reach_result *result) {
    if (*result->notes) fprintf(stderr, "note: %s", result->notes);
    printf("%s\n", result->message);
    if (result->outcome != REACH_ROUTE || task->everything) {
        print_targets(result, true);
        print_targets(result, false);
    }
    bool all_reached = true;
    for (int i = 0; i < result->target_count; i++) all_reached &= result->targets[i].reached;
    if (result->outcome == REACH_ROUTE && task->everything && !result->exhausted && !all_reached)
        printf("the budget ran out before the rest could be searched\n");
    const reach_effort *effort = &result->effort;
    printf("searched %ld states and %lld ticks in %.2f s and %zu MB\n", effort->states, effort->ticks, effort->seconds,
           (effort->bytes >> 20) + 1);
}

static bool is_on_a_map(const setup *setup, plat_rect body) {
    plat_rect middle = {body.x + body.w / 2, body.y + body.h / 2, 0, 0};
    for (const level_map *map = setup->level.maps; map; map = map->next)
        if (attempt_gap(middle, map->rect) == 0) return true;
    return false;
}

/* Nothing stops a character at a map's edge, though the game may. */
static void note_leaving(const setup *setup, const reach_task *task, const reach_result *result) {
    attempt attempt;
    bool on_map = attempt_open(&attempt, task) && is_on_a_map(setup, attempt.rect);
    for (int i = 0; i < result->input_count && on_map; i++) {
        const reach_input *input = &result->inputs[i];
        for (int tick = 0; tick < input->ticks && on_map; tick++) {
            attempt_step(&attempt, (float)input->move, input->buttons);
            on_map = is_on_a_map(setup, attempt.rect);
            if (on_map) continue;
            fprintf(stderr,
                    "note: the route leaves the map at %.0f,%.0f; if the game stops the character there, set "
                    "--close-edges left,right,top\n",
                    attempt.rect.x, attempt.rect.y);
        }
    }
    attempt_close(&attempt);
}

static void free_result(void *result) { reach_free(result); }

static int search(command *c) {
    level_data *level = &c->setup.level;
    const char *replay = c->options.replay;
    if (replay && !level_has_ending(replay, ".replay")) level_fail(level, "%s: its name must end in .replay", replay);
    reach_task task = make_task(c);
    plat_tuning tuning = plat_get_tuning(task.world, task.player);
    reach_result *result = level_alloc(level, 1, sizeof *result);
    level_own(level, result, free_result);
    *result = c->options.smallest ? find_smallest(c, &task, &tuning) : reach_search(&task);
    if (result->outcome == REACH_BAD_INPUT) {
        write_plan(c);
        level_fail(level, "%s", result->message);
    }
    print_result(&task, result);

    task.tuning = &tuning;
    if (result->outcome == REACH_ROUTE) note_leaving(&c->setup, &task, result);
    if (c->options.svg) write_svg(c, &task, result);
    if (!replay || result->outcome != REACH_ROUTE) return (int)result->outcome;
    if (!replay_write(&c->setup, &tuning, result->inputs, result->input_count, replay)) level_fail_again(level);
    printf("wrote %s, and checked it in a fresh world\n", replay);
    return REACH_ROUTE;
}

/* ---- the other jobs ---- */

static int check(setup *setup) {
    replay replay;
    replay_verdict verdict;
    if (!replay_read(setup, &replay) || !replay_check(setup, &replay, &verdict)) level_fail_again(&setup->level);
    printf("%s\n", verdict.text);
    return verdict.fate == ATTEMPT_WON ? REACH_ROUTE : REACH_NO_ROUTE;
}

static void list_fields(void) {
    for (const tuning_field *field = tuning_fields; field < tuning_fields + TUNING_FIELD_COUNT; field++)
        printf("%-17s %-10s %s\n", field->name, tuning_unit_name(field), field->help);
}

static int run_on_level(command *c) {
    level_data *level = &c->setup.level;
    const options *o = &c->options;
    if (!o->first_file) level_fail(level, "name a level file; see --help");
    if (!setup_open(&c->setup)) level_fail_again(level);
    if (o->svg) check_svg_spares_level(level, o->svg);
    if (o->save && o->quiet) level->notes = NULL; /* whatever opens the saved file shows them */
    if (o->list) setup_print_notes(&c->setup);
    bool fine = o->list ? labels_list(level, stdout) : setup_report(&c->setup);
    if (!fine || o->list || o->save) write_plan(c);
    if (!fine || (o->save && !setup_save(&c->setup, o->save))) level_fail_again(level);
    level->place = NULL;
    if (o->list || o->save) return 0;
    return o->check ? check(&c->setup) : search(c);
}

static void run(level_data *level, const void *argument) {
    (void)level;
    command *c = *(command *const *)argument;
    c->options = options_read(&c->setup, c->arguments);
    if (c->options.help) printf("%s%s", help[0], help[1]);
    else if (c->options.fields) list_fields();
    else c->status = run_on_level(c);
}

int main(int argc, char **argv) {
    command c = {.arguments = argv + (argc > 0)}, *pointer = &c;
    if (!level_try(&c.setup.level, run, &pointer)) {
        fflush(stdout);
        fprintf(stderr, "reach: %s\n", c.setup.level.error);
        c.status = REACH_BAD_INPUT;
    }
    level_free(&c.setup.level);
    return c.status;
}
