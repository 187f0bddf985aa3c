/* Drops a character into the level that the environment variable PLAT_LEVEL names, or shows a replay. Everything on
 * the screen comes from plat_debug_draw. */
#include "../host/host.h"
#include "../reach/replay.h"

#include <stdio.h>
#include <stdlib.h>

#define TILE_ON_SCREEN 20.0f /* host units, unless the character is larger than two tiles */
#define LINE_WIDTH 2.0f

static setup level;
static replay recording; /* no inputs: a person plays */
static replay_verdict verdict;
static attempt run;
static attempt_fate fate;
static int input_index, input_tick; /* how far the replay has come */
static int coins;
static plat_camera camera;
static float zoom;
static bool overview;

static void stop(const char *message) {
    fprintf(stderr, "play: %s\n", message);
    exit(REACH_BAD_INPUT);
}

static plat_vec middle(plat_rect rect) { return (plat_vec){rect.x + rect.w / 2, rect.y + rect.h / 2}; }

/* ---- rules ---- */

static void restart(void) {
    reach_task task = replay_task(&level);
    attempt_close(&run);
    if (!attempt_open(&run, &task)) stop(run.error);
    fate = ATTEMPT_GOING;
    input_index = input_tick = coins = 0;
    zoom = TILE_ON_SCREEN / fmaxf(plat_get_world_def(run.world).tile_size, run.rect.h / 2);
    camera = plat_default_camera((plat_vec){HOST_WIDTH / zoom, HOST_HEIGHT / zoom});
    camera.center = middle(run.rect);
}

static void start(void) {
    const char *path = getenv("PLAT_LEVEL");
    if (!path) stop("set PLAT_LEVEL to a level's file, or use `make play LEVEL=file`");
    if (!setup_add(&level, "file", path) || !setup_open(&level) || !setup_report(&level)) stop(level.level.error);
    if (!level.stage.has_start) fprintf(stderr, "note: no rule names a start, so one was chosen\n");
    if (level.settings.is_replay) {
        if (!replay_read(&level, &recording) || !replay_check(&level, &recording, &verdict)) stop(level.level.error);
        fprintf(stderr, "%s\n", verdict.text);
    }
    restart();
}

static bool held(int arrow, int letter) { return host_held(arrow) || host_held(letter); }

static reach_input next_input(void) {
    if (!recording.inputs) {
        unsigned buttons = (held(HOST_SPACE, 'z') ? PLAT_BUTTON_JUMP : 0u) |
                           (held(HOST_UP, 'w') ? PLAT_BUTTON_UP : 0u) | (held(HOST_DOWN, 's') ? PLAT_BUTTON_DOWN : 0u) |
                           (host_held('x') ? PLAT_BUTTON_DASH : 0u);
        return (reach_input){1, held(HOST_RIGHT, 'd') - held(HOST_LEFT, 'a'), buttons};
    }
    reach_input input = recording.inputs[input_index];
    if (++input_tick == input.ticks) {
        input_tick = 0;
        input_index++;
    }
    return input;
}

static void collect_coins(void) {
    int count;
    const plat_event *events = plat_get_events(run.world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        if (event->type != PLAT_EVENT_ENTER || event->tag != LEVEL_COIN) continue;
        if (event->cell.row >= 0) plat_set_tile(run.world, event->other, event->cell, 0);
        else plat_set_surface(run.world, event->other, (plat_surface[]){plat_default_surface(PLAT_EMPTY)});
        coins++;
    }
}

static bool is_over(void) {
    return fate != ATTEMPT_GOING || (recording.inputs && input_index == recording.input_count);
}

static void update(float seconds) {
    if (host_pressed('r')) restart();
    if (host_pressed('m')) overview = !overview;
    for (int ticks = is_over() ? 0 : plat_ticks_due(run.world, seconds); ticks > 0 && !is_over(); ticks--) {
        reach_input input = next_input();
        fate = attempt_step(&run, (float)input.move, input.buttons);
        collect_coins();
    }
    plat_camera_follow(&camera, middle(run.rect), (plat_vec){0, 0}, seconds);
    host_report(fate == ATTEMPT_WON ? HOST_WON
                : is_over()         ? HOST_LOST
                                    : HOST_PLAYING,
                "at %.0f,%.0f with %d coins", run.rect.x, run.rect.y, coins);
}

/* ---- drawing ---- */

typedef struct lens {
    plat_rect view;
    float zoom;
} lens;

static host_color color_of(plat_line line, int tag) {
    static const host_color by_line[] = {
        [PLAT_LINE_SOLID] = 0xc8d0dc,  [PLAT_LINE_ONE_WAY] = 0xd99a4e, [PLAT_LINE_SENSOR] = 0x8890a0,
        [PLAT_LINE_LADDER] = 0xb48cf0, [PLAT_LINE_BODY] = 0x58b4ff,    [PLAT_LINE_CONTACT] = 0xffffff,
        [PLAT_LINE_NORMAL] = 0x5ce0c8, [PLAT_LINE_CAST] = 0x506078};
    static const host_color by_tag[] = {[LEVEL_HAZARD] = 0xff4d4d, [LEVEL_COIN] = 0xffd633, [LEVEL_GOAL] = 0x4de070};
    return tag >= LEVEL_HAZARD && tag <= LEVEL_GOAL ? by_tag[tag] : by_line[line];
}

static host_point to_screen(const lens *lens, float x, float y) {
    return (host_point){(x - lens->view.x) * lens->zoom, (y - lens->view.y) * lens->zoom};
}

static void draw_line(plat_vec from, plat_vec to, plat_line line, void *user) {
    host_point a = to_screen(user, from.x, from.y), b = to_screen(user, to.x, to.y);
    host_line(a.x, a.y, b.x, b.y, overview ? LINE_WIDTH / 2 : LINE_WIDTH,
              color_of(line, attempt_line_tag(&run, from, to, line)));
}

static lens whole_level(void) {
    float fit = fminf(HOST_WIDTH / run.bounds.w, (HOST_HEIGHT - 3 * HOST_LINE_HEIGHT) / run.bounds.h);
    plat_vec center = middle(run.bounds), size = {HOST_WIDTH / fit, HOST_HEIGHT / fit};
    return (lens){{center.x - size.x / 2, center.y - size.y / 2, size.x, size.y}, fit};
}

static void draw(void) {
    static const host_color paper = 0x161a24, ink = 0xe8ecf4;
    lens lens = overview ? whole_level() : (struct lens){plat_camera_view(&camera), zoom};
    host_clear(paper);
    host_point corner = to_screen(&lens, run.rect.x, run.rect.y);
    host_rect(corner.x, corner.y, run.rect.w * lens.zoom, run.rect.h * lens.zoom, color_of(PLAT_LINE_BODY, 0));
    plat_debug_draw(run.world, lens.view, draw_line, &lens);

    host_rect(0, 0, HOST_WIDTH, HOST_LINE_HEIGHT, paper);
    host_text(HOST_LETTER_WIDTH, 0, HOST_ALIGN_LEFT, ink, "%.0f,%.0f  coins %d", run.rect.x, run.rect.y, coins);
    if (is_over())
        host_text(HOST_WIDTH - HOST_LETTER_WIDTH, 0, HOST_ALIGN_RIGHT, ink, "The character %s.",
                  attempt_fate_name(fate));
    const char *keys = !recording.inputs ? "Arrows move  Space jumps  X dashes"
                       : verdict.same    ? "Replay, as recorded"
                                         : "Replay, DIFFERS from its recording";
    host_rect(0, HOST_HEIGHT - HOST_LINE_HEIGHT, HOST_WIDTH, HOST_LINE_HEIGHT, paper);
    host_text(HOST_LETTER_WIDTH, HOST_HEIGHT - HOST_LINE_HEIGHT, HOST_ALIGN_LEFT, ink, "%s  M map  R restarts", keys);
}

const host_game game = {"plat.h level", start, update, draw};
