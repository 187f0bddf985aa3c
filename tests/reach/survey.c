/* Can "no route" be believed? Plays small random levels with random keys, puts the goal on the tile that play touched
 * least often, and asks the search for a route to it. Each "no route" is then a proven miss. Half of the
 * lives go on from where an earlier one first stood on some tile, so that play gets deep into the level.
 *
 * Usage: survey FIRST_SEED LEVELS TICKS_OF_PLAY [agile]
 * With `agile`, the rooms also have water, wind and gates, and the character is PLAT_STYLE_AGILE. */
#include "examples/reach/attempt.h"
#include "tests/support/dice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { COLUMNS = 26, ROWS = 14, TILE = 16, HAZARD = 1, LONGEST_LIFE = 600, LONGEST_PRESS = 14, STYLES = 5 };
enum { AGILE = STYLES }; /* a style apart from those that the seed chooses among */

typedef struct trial {
    dice dice;
    char text[ROWS][COLUMNS + 1];
    int touches[ROWS][COLUMNS]; /* in how many ticks of play */
    plat_body_state checkpoints[ROWS * COLUMNS];
    bool stood_in[ROWS][COLUMNS];
    int checkpoint_count;
} trial;

static void add_run(trial *t, char cell, int longest) {
    int column = dice_roll(&t->dice, 2, COLUMNS - 2);
    int row = dice_roll(&t->dice, 2, ROWS - 2);
    bool upright = cell == 'H' || (cell != '-' && dice_one_in(&t->dice, 3));
    for (int left = dice_roll(&t->dice, 1, longest); left > 0 && column < COLUMNS - 1 && row < ROWS - 1; left--) {
        t->text[row][column] = cell;
        if (upright) row++;
        else column++;
    }
}

/* A closed room with runs of walls, spikes, one-ways, ladders and slopes. The start is at its bottom left. */
static void draw_level(trial *t) {
    for (int row = 0; row < ROWS; row++) {
        memset(t->text[row], row == 0 || row == ROWS - 1 ? '#' : '.', COLUMNS);
        t->text[row][0] = '#';
        t->text[row][COLUMNS - 1] = '#';
        t->text[row][COLUMNS] = row == ROWS - 1 ? '\0' : '\n';
    }
    for (int left = dice_roll(&t->dice, 6, 16); left > 0; left--) add_run(t, '#', 4);
    for (int left = dice_roll(&t->dice, 2, 14); left > 0; left--) add_run(t, 'x', 4);
    for (int left = dice_roll(&t->dice, 0, 2); left > 0; left--) add_run(t, '-', 3);
    if (dice_one_in(&t->dice, 3)) add_run(t, 'H', 4);
    if (dice_one_in(&t->dice, 2)) add_run(t, '/', 1);
    if (dice_one_in(&t->dice, 2)) add_run(t, '\\', 1);
}

/* The letters are those of `build`. */
static void draw_media(trial *t) {
    for (const char *cell = "wwfu<>"; *cell; cell++)
        for (int left = dice_roll(&t->dice, 0, 2); left > 0; left--) add_run(t, *cell, 5);
}

/* The first four presets, and then NINJA with an air jump and an aimed dash. */
static plat_tuning tuning_of(const plat_world *world, int style) {
    if (style == AGILE) return plat_preset(world, PLAT_STYLE_AGILE);
    if (style < STYLES - 1) return plat_preset(world, (plat_style)style);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_NINJA);
    tuning.air_jumps = 1;
    tuning.air_jump_height = 40;
    tuning.dash_speed = 320;
    tuning.dash_time = 0.15f;
    tuning.air_dashes = 1;
    tuning.dash_aims = true;
    return tuning;
}

static reach_task build(const trial *t, plat_world *world, int style) {
    enum { SPIKE, WATER, FAN, UPDRAFT, LEFT_GATE, RIGHT_GATE, KINDS };
    plat_tile tiles[KINDS];
    for (int i = 0; i < KINDS; i++)
        tiles[i] = plat_default_tile((uint32_t) "xwfu<>"[i], i < LEFT_GATE ? PLAT_SENSOR : PLAT_ONE_WAY);
    tiles[SPIKE].surface.tag = HAZARD;
    tiles[WATER].surface.buoyancy = 1.5f;
    tiles[WATER].surface.drag = 3;
    tiles[FAN].surface.flow.x = -8 * TILE;
    tiles[UPDRAFT].surface.flow.y = -8 * TILE;
    tiles[UPDRAFT].surface.buoyancy = 1;
    tiles[LEFT_GATE].surface.side = PLAT_SIDE_LEFT;
    tiles[RIGHT_GATE].surface.side = PLAT_SIDE_RIGHT;
    plat_layer_def layer = plat_default_layer(world);
    layer.tiles = tiles;
    layer.tile_count = KINDS;
    plat_add_text_layer(world, (const char *)t->text, &layer);
    plat_tuning tuning = tuning_of(world, style);
    plat_rect start = {TILE + 2, (ROWS - 2) * TILE, 12, TILE};
    reach_task task = reach_default_task(world, plat_add_character(world, start, NULL, &tuning));
    task.hazard_tag = HAZARD;
    return task;
}

static void count_touches(trial *t, plat_rect body) {
    for (int row = (int)(body.y / TILE); (float)(row * TILE) < body.y + body.h; row++)
        for (int column = (int)(body.x / TILE); (float)(column * TILE) < body.x + body.w; column++)
            t->touches[row][column]++;
}

static void leave_checkpoint(trial *t, const attempt *life) {
    bool *stood = &t->stood_in[(int)(life->rect.y / TILE)][(int)(life->rect.x / TILE)];
    if (!life->status.grounded || *stood) return;
    *stood = true;
    plat_get_body_state(life->world, life->task.player, &t->checkpoints[t->checkpoint_count++]);
}

static reach_input random_keys(dice *d) {
    reach_input input = {0};
    input.ticks = dice_roll(d, 1, LONGEST_PRESS);
    input.move = dice_one_in(d, 4) ? 1 : dice_roll(d, -1, 1); /* the level lies to the right */
    if (dice_one_in(d, 2)) input.buttons |= PLAT_BUTTON_JUMP;
    if (dice_one_in(d, 8)) input.buttons |= PLAT_BUTTON_DOWN;
    if (dice_one_in(d, 6)) input.buttons |= PLAT_BUTTON_UP;
    if (dice_one_in(d, 6)) input.buttons |= PLAT_BUTTON_DASH;
    return input;
}

/* One life. Returns how many ticks it took. */
static int play_once(trial *t, attempt *life) {
    if (t->checkpoint_count > 0 && dice_one_in(&t->dice, 2))
        attempt_resume(life, &t->checkpoints[dice_roll(&t->dice, 0, t->checkpoint_count - 1)], 0);
    while (life->tick < LONGEST_LIFE) {
        reach_input input = random_keys(&t->dice);
        for (int tick = 0; tick < input.ticks; tick++) {
            if (attempt_step(life, (float)input.move, input.buttons) != ATTEMPT_GOING) return life->tick;
            count_touches(t, life->rect);
            leave_checkpoint(t, life);
        }
    }
    return life->tick;
}

static bool play(trial *t, const reach_task *task, long ticks) {
    attempt life;
    bool opened = attempt_open(&life, task);
    size_t size = plat_save(task->world, NULL, 0);
    void *fresh = malloc(size);
    bool ready = opened && fresh && plat_save(life.world, fresh, size);
    while (ready && ticks > 0) {
        ticks -= play_once(t, &life);
        ready = plat_load(life.world, fresh, size);
        life.tick = 0;
    }
    free(fresh);
    attempt_close(&life);
    return ready;
}

static plat_rect rarest_tile(trial *t) {
    plat_cell rarest = {1, ROWS - 2};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int touches = t->touches[row][column];
            bool rarer = touches > 0 && touches <= t->touches[rarest.row][rarest.column];
            if (rarer && t->text[row][column] == '.') rarest = (plat_cell){column, row};
        }
    }
    t->text[rarest.row][rarest.column] = 'G';
    return (plat_rect){(float)rarest.column * TILE, (float)rarest.row * TILE, TILE, TILE};
}

/* Returns whether the search found a route, and raises `slowest` to its processor time. */
static bool try_level(long seed, int style, long ticks, double *slowest) {
    trial t = {.dice = {dice_stir((uint64_t)seed)}};
    draw_level(&t);
    if (style == AGILE) draw_media(&t);
    plat_world *world = plat_create(NULL);
    reach_task task = build(&t, world, style);
    bool played = play(&t, &task, ticks);
    task.goal = rarest_tile(&t);

    clock_t started = clock();
    reach_result result = reach_search(&task);
    *slowest = fmax(*slowest, (double)(clock() - started) / CLOCKS_PER_SEC);
    bool found = played && result.outcome == REACH_ROUTE;
    if (!found) printf("seed %ld, style %d: %s\n%s\n", seed, style, result.message, (const char *)t.text);
    reach_free(&result);
    plat_destroy(world);
    return found;
}

int main(int argc, char **argv) {
    bool agile = argc == 5 && strcmp(argv[4], "agile") == 0;
    if (argc != 4 && !agile) {
        fprintf(stderr, "Usage: survey FIRST_SEED LEVELS TICKS_OF_PLAY [agile]\n");
        return 2;
    }
    long first = strtol(argv[1], NULL, 10);
    long levels = strtol(argv[2], NULL, 10);
    long ticks = strtol(argv[3], NULL, 10);
    int missed = 0;
    double slowest = 0;
    for (long seed = first; seed < first + levels; seed++)
        if (!try_level(seed, agile ? AGILE : (int)(seed % STYLES), ticks, &slowest)) missed++;
    printf("The search missed %d of %ld goals that random play had reached. The slowest took %.2f s.\n", missed, levels,
           slowest);
    return missed > 0 || levels < 1;
}
