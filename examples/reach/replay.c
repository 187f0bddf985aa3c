#include "replay.h"

#include "../tuning/fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TICKS = 10000000, HASH_DIGITS = 16 };

static const struct {
    const char *name;
    int move;
    unsigned button;
} keys[] = {{"left", -1, 0},
            {"right", 1, 0},
            {"jump", 0, PLAT_BUTTON_JUMP},
            {"up", 0, PLAT_BUTTON_UP},
            {"down", 0, PLAT_BUTTON_DOWN},
            {"dash", 0, PLAT_BUTTON_DASH}};
enum { KEY_COUNT = sizeof keys / sizeof keys[0] };

typedef struct request {
    setup *setup, *fresh;
    replay *replay;
    const plat_tuning *tuning;
    const reach_input *inputs;
    int input_count;
    const char *path;
} request;

reach_task replay_task(const setup *setup) {
    reach_task task = reach_default_task(setup->stage.world, setup->player);
    task.goal_tag = LEVEL_GOAL;
    task.coin_tag = LEVEL_COIN;
    task.hazard_tag = LEVEL_HAZARD;
    task.paths = setup->stage.paths;
    task.path_count = setup->stage.path_count;
    task.pauses = setup->stage.pauses;
    task.turns = setup->stage.turns;
    task.turn_count = setup->stage.turn_count;
    return task;
}

/* ---- reading ---- */

static reach_input read_input(level_data *level, const char *text) {
    char *at;
    long ticks = strtol(text, &at, 10);
    if (ticks < 1 || ticks > MOST_TICKS)
        level_fail(level, "an input starts with a number of ticks, 1 to %d", MOST_TICKS);
    reach_input input = {(int)ticks, 0, 0};
    for (at += strspn(at, " \t"); *at; at += strspn(at, " \t")) {
        size_t length = strcspn(at, " \t");
        int key = 0;
        while (key < KEY_COUNT && (strlen(keys[key].name) != length || strncmp(at, keys[key].name, length) != 0)) key++;
        if (key == KEY_COUNT) level_fail(level, "\"%.*s\" is not left, right, jump, up, down or dash", (int)length, at);
        if (keys[key].move && input.move) level_fail(level, "an input has one direction at most");
        input.move += keys[key].move;
        input.buttons |= keys[key].button;
        at += length;
    }
    return input;
}

static const char *required(setup *setup, const char *key) {
    const setting *found = settings_find(&setup->settings, key);
    setup->level.place = found ? found->place : setup->settings.last->place;
    if (!found) level_fail(&setup->level, "the replay has no \"%s\" line; it may be cut short", key);
    return found->value;
}

static void read_replay(level_data *level, const void *argument) {
    setup *setup = ((const request *)argument)->setup;
    replay *replay = ((const request *)argument)->replay;
    level->place = NULL;
    if (!setup->settings.is_replay) level_fail(level, "no .replay file is named");
    *replay = (struct replay){.inputs = level_alloc(level, (size_t)setup->settings.count, sizeof *replay->inputs)};
    char *end;
    const char *hash = required(setup, "hash");
    replay->hash = strtoull(hash, &end, 16);
    if (*end || end - hash != HASH_DIGITS) level_fail(level, "a hash is %d hexadecimal digits", HASH_DIGITS);
    long physics = strtol(required(setup, "physics"), &end, 10), ticks = 0;
    if (*end || physics < 1 || physics > INT16_MAX) level_fail(level, "the physics revision is a whole number from 1");
    replay->physics = (int)physics;

    for (const setting *at = setup->settings.first; at; at = at->next) {
        if (strcmp(at->key, "input") != 0) continue;
        level->place = at->place;
        replay->inputs[replay->input_count] = read_input(level, at->value);
        ticks += replay->inputs[replay->input_count++].ticks;
        if (ticks > MOST_TICKS) level_fail(level, "the replay is longer than the limit of %d ticks", MOST_TICKS);
    }
}

bool replay_read(setup *setup, replay *replay) {
    return level_try(&setup->level, read_replay, &(request){.setup = setup, .replay = replay});
}

/* ---- checking ---- */

static bool play(setup *setup, const reach_input *inputs, int count, attempt_fate *fate, uint64_t *hash) {
    reach_task task = replay_task(setup);
    attempt attempt;
    bool opened = attempt_open(&attempt, &task);
    if (opened) {
        *fate = attempt_play(&attempt, inputs, count);
        *hash = plat_hash(attempt.world);
    } else {
        snprintf(setup->level.error, sizeof setup->level.error, "%s", attempt.error);
    }
    attempt_close(&attempt);
    return opened;
}

bool replay_check(setup *setup, const replay *replay, replay_verdict *verdict) {
    uint64_t hash;
    if (!play(setup, replay->inputs, replay->input_count, &verdict->fate, &hash)) return false;
    verdict->same = hash == replay->hash;
    const char *fate = attempt_fate_name(verdict->fate);
    if (verdict->same) snprintf(verdict->text, sizeof verdict->text, "the replay %s, exactly as recorded", fate);
    else if (replay->physics != PLAT_PHYSICS_REVISION)
        snprintf(verdict->text, sizeof verdict->text,
                 "the replay %s, and differs from its recording: that had physics revision %d, and this is %d", fate,
                 replay->physics, PLAT_PHYSICS_REVISION);
    else
        snprintf(verdict->text, sizeof verdict->text,
                 "the replay %s, and differs from its recording: the level, the settings or the release has changed",
                 fate);
    return true;
}

/* ---- writing ---- */

static void add_line(setup *fresh, const char *key, const char *value) {
    settings_add(&fresh->level, &fresh->settings, key, value, key);
}

/* The tuning is written in full, so a replay does not depend on what a preset holds. */
static void copy_settings(setup *fresh, const request *asked) {
    for (const setting *at = asked->setup->settings.first; at; at = at->next)
        if (setup_knows(at->key) && strcmp(at->key, "tuning") != 0) add_line(fresh, at->key, at->value);
    for (const tuning_field *field = tuning_fields; field < tuning_fields + TUNING_FIELD_COUNT; field++)
        add_line(fresh, "tuning",
                 level_format(&fresh->level, "%s=%s", field->name,
                              level_float_text(&fresh->level, tuning_get(asked->tuning, field))));
    fresh->settings.is_replay = true;
}

static void write_replay(level_data *level, const void *argument) {
    const request *asked = argument;
    setup *fresh = asked->fresh;
    copy_settings(fresh, asked);
    attempt_fate fate;
    uint64_t hash;
    if (!setup_open(fresh) || !play(fresh, asked->inputs, asked->input_count, &fate, &hash)) level_fail_again(level);
    level->place = asked->path;
    if (fate != ATTEMPT_WON)
        level_fail(level, "not written, because in a fresh world the route %s", attempt_fate_name(fate));

    add_line(fresh, "physics", level_format(level, "%d", PLAT_PHYSICS_REVISION));
    for (const reach_input *input = asked->inputs; input < asked->inputs + asked->input_count; input++) {
        const char *text = level_format(level, "%d", input->ticks);
        for (int key = 0; key < KEY_COUNT; key++)
            if (keys[key].move ? keys[key].move == input->move : (keys[key].button & input->buttons) != 0)
                text = level_format(level, "%s %s", text, keys[key].name);
        add_line(fresh, "input", text);
    }
    add_line(fresh, "hash", level_format(level, "%016" PRIx64, hash)); /* last, so that a file cut short is noticed */
    settings_save(level, &fresh->settings, asked->path);
}

bool replay_write(setup *setup, const plat_tuning *tuning, const reach_input *inputs, int count, const char *path) {
    struct setup fresh = {0};
    bool written = level_try(&fresh.level, write_replay, &(request){setup, &fresh, NULL, tuning, inputs, count, path});
    if (!written) memcpy(setup->level.error, fresh.level.error, sizeof setup->level.error);
    level_free(&fresh.level);
    return written;
}
