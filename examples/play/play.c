/* Drops a character into the level that the environment variable PLAT_LEVEL names, or shows a replay. PLAT_ARGS may
 * hold more arguments of the reach command, one to a line. It loads the level again whenever one of its files is saved.
 * Everything on the screen comes from plat_debug_draw. */
#include "../host/host.h"
#include "../reach/options.h"
#include "../reach/replay.h"
#include "watch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TILE_ON_SCREEN 20.0f /* host units, unless the character is larger than two tiles */
#define LINE_WIDTH 2.0f
#define WATCH_SECONDS 0.25f /* between two looks at the files */
#define NEWS_SECONDS 2.0f   /* for which a reload is announced */

enum { LINE_LETTERS = HOST_WIDTH / HOST_LETTER_WIDTH - 2, MOST_PROBLEM_LINES = 4 };

/* The level as one loading of its files found it. */
typedef struct edition {
    setup setup;
    replay recording; /* no inputs: a person plays */
    replay_verdict verdict;
} edition;

static edition editions[2]; /* the one in play, and room to try the next */
static edition *current = editions;
static watch files;
static float unwatched_seconds, news_seconds;
static char problem[LEVEL_MESSAGE_BYTES]; /* why the files as they are now cannot be played, or "" */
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

static void restart(void) {
    reach_task task = replay_task(&current->setup);
    attempt_close(&run);
    if (!attempt_open(&run, &task)) stop(run.error);
    fate = ATTEMPT_GOING;
    input_index = input_tick = coins = 0;
    zoom = TILE_ON_SCREEN / fmaxf(plat_get_world_def(run.world).tile_size, run.rect.h / 2);
    camera = plat_default_camera((plat_vec){HOST_WIDTH / zoom, HOST_HEIGHT / zoom});
    camera.center = middle(run.rect);
}

/* ---- loading ---- */

static char **split_arguments(level_data *level, const char *path, const char *lines) {
    char *text = level_format(level, "%s", lines);
    char **arguments = level_alloc(level, strlen(text) + 2, sizeof *arguments);
    char **next = arguments;
    *next++ = level_format(level, "%s%s", *path == '-' ? "./" : "", path);
    while ((*next = level_next_line(&text)) != NULL) next++;
    return arguments;
}

static void read_edition(level_data *level, const void *argument) {
    edition *edition = *(struct edition *const *)argument;
    setup *setup = &edition->setup;
    const char *path = getenv("PLAT_LEVEL");
    const char *more = getenv("PLAT_ARGS");
    if (!path) level_fail(level, "set PLAT_LEVEL to a level's file, or use `make play LEVEL=file`");
    options_read(setup, split_arguments(level, path, more ? more : ""));
    if (!setup_open(setup) || !setup_report(setup)) level_fail_again(level);
    if (!setup->stage.has_start) fprintf(stderr, "note: no rule names a start, so one was chosen\n");
    if (!setup->settings.is_replay) return;
    if (!replay_read(setup, &edition->recording) || !replay_check(setup, &edition->recording, &edition->verdict))
        level_fail_again(level);
    fprintf(stderr, "%s\n", edition->verdict.text);
}

/* If it returns false, `problem` says why, and the current edition stays. */
static bool load(void) {
    edition *next = current == editions ? editions + 1 : editions;
    level_free(&next->setup.level);
    *next = (edition){0};
    bool loaded = level_try(&next->setup.level, read_edition, &next);
    watch_add(&files, &next->setup.level);
    snprintf(problem, sizeof problem, "%s", loaded ? "" : next->setup.level.error);
    if (loaded) current = next;
    return loaded;
}

static void start(void) {
    if (!load()) stop(problem);
    restart();
}

/* The feet stay where they were, since the character may have a new size. Returns false if there is no room there. */
static bool put_back(plat_rect old, plat_vec velocity, int tick) {
    plat_id player = run.task.player;
    plat_body_state state;
    plat_get_body_state(run.world, player, &state);
    attempt_resume(&run, &state, tick); /* for the movers */
    plat_set_position(run.world, player, (plat_vec){old.x + (old.w - run.rect.w) / 2, old.y + old.h - run.rect.h});
    plat_set_velocity(run.world, player, velocity);
    run.rect = plat_get_rect(run.world, player);
    return !plat_get_status(run.world, player).stuck;
}

static void reload(void) {
    plat_rect rect = run.rect;
    plat_vec velocity = plat_get_velocity(run.world, run.task.player);
    plat_vec looked_at = camera.center;
    int tick = run.tick;
    if (!load()) {
        fprintf(stderr, "play: %s\nplay: the last good level stays\n", problem);
        return;
    }
    news_seconds = NEWS_SECONDS;
    restart();
    if (current->recording.inputs) return; /* a replay only makes sense from its start */
    if (put_back(rect, velocity, tick)) {
        camera.center = looked_at;
    } else {
        fprintf(stderr, "note: the character's place is now solid, so it starts again\n");
        restart();
    }
}

static void watch_files(float seconds) {
    news_seconds -= seconds;
    unwatched_seconds += seconds;
    if (unwatched_seconds < WATCH_SECONDS) return;
    unwatched_seconds = 0;
    if (watch_changed(&files)) reload();
}

/* ---- playing ---- */

static bool held(int arrow, int letter) { return host_held(arrow) || host_held(letter); }

static reach_input next_input(void) {
    if (!current->recording.inputs) {
        unsigned buttons = (held(HOST_SPACE, 'z') ? PLAT_BUTTON_JUMP : 0u) |
                           (held(HOST_UP, 'w') ? PLAT_BUTTON_UP : 0u) | (held(HOST_DOWN, 's') ? PLAT_BUTTON_DOWN : 0u) |
                           (host_held('x') ? PLAT_BUTTON_DASH : 0u);
        return (reach_input){1, held(HOST_RIGHT, 'd') - held(HOST_LEFT, 'a'), buttons};
    }
    reach_input input = current->recording.inputs[input_index];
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
    return fate != ATTEMPT_GOING || (current->recording.inputs && input_index == current->recording.input_count);
}

static void update(float seconds) {
    watch_files(seconds);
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
                "at %.0f,%.0f with %d coins%s", run.rect.x, run.rect.y, coins,
                *problem ? ", in the last good level" : "");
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
    static const host_color by_tag[] = {[LEVEL_HAZARD] = 0xff4d4d,
                                        [LEVEL_COIN] = 0xffd633,
                                        [LEVEL_GOAL] = 0x4de070,
                                        [LEVEL_WATER] = 0x3070e0,
                                        [LEVEL_WIND] = 0x70a890};
    bool has_color = tag >= 0 && tag <= LEVEL_WIND && by_tag[tag] != 0;
    return has_color ? by_tag[tag] : by_line[line];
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

static void draw_problem(host_color ink) {
    static const host_color alarm = 0x7a1f28;
    const char *rest = problem;
    for (int line = 1; *rest && line <= MOST_PROBLEM_LINES; line++) {
        char text[LINE_LETTERS + 1];
        snprintf(text, sizeof text, "%.*s", LINE_LETTERS, rest);
        rest += strlen(text);
        host_rect(0, (float)(line * HOST_LINE_HEIGHT), HOST_WIDTH, HOST_LINE_HEIGHT, alarm);
        host_text(HOST_LETTER_WIDTH, (float)(line * HOST_LINE_HEIGHT), HOST_ALIGN_LEFT, ink, "%s", text);
    }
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
    if (news_seconds > 0 && !*problem) host_text(HOST_WIDTH / 2.0f, 0, HOST_ALIGN_CENTER, ink, "Reloaded");
    draw_problem(ink);
    if (is_over())
        host_text(HOST_WIDTH - HOST_LETTER_WIDTH, 0, HOST_ALIGN_RIGHT, ink, "The character %s.",
                  attempt_fate_name(fate));
    const char *keys = !current->recording.inputs ? "Arrows move  Space jumps  X dashes"
                       : current->verdict.same    ? "Replay, as recorded"
                                                  : "Replay, DIFFERS from its recording";
    host_rect(0, HOST_HEIGHT - HOST_LINE_HEIGHT, HOST_WIDTH, HOST_LINE_HEIGHT, paper);
    host_text(HOST_LETTER_WIDTH, HOST_HEIGHT - HOST_LINE_HEIGHT, HOST_ALIGN_LEFT, ink, "%s  M map  R restarts", keys);
}

const host_game game = {"plat.h level", start, update, draw};
