#include "setup.h"

#include "../tuning/fields.h"
#include "formats.h"
#include "labels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TILE_SIZE = 16, MOST_COUNT = 1000000 };
#define DEFAULT_WIDTH 0.75f /* tiles; a character is one tile high */
#define TALLEST_USUAL 2.0f  /* tiles: the presets suit a character no taller than this, */
#define SHORTEST_USUAL 0.5f /* and no shorter than this */
#define OPEN_EDGE_TILES 16  /* how far a closed edge goes on past an open one, so that it cannot be jumped round */

static bool is_one_of(const char *key, const char *const *list) {
    while (*list && strcmp(*list, key) != 0) list++;
    return *list != NULL;
}

bool setup_knows(const char *key) {
    static const char *const keys[] = {"file",      "level",   "world",     "depth", "close-edges",
                                       "tile-size", "gravity", "tick-rate", "size",  "max-slope",
                                       "style",     "tuning",  NULL};
    return is_one_of(key, keys) || rules_has_word(key);
}

/* ---- values ---- */

/* Leaves `numbers` alone if the setting is absent. */
static bool read_numbers(setup *setup, const char *key, float *numbers, int count) {
    const setting *found = settings_find(&setup->settings, key);
    if (!found) return false;
    setup->level.place = found->place;
    const char *text = found->value;
    if (level_read_numbers(&text, numbers, count) != count || *text)
        level_fail(&setup->level, "%s takes %s", key,
                   count == 1 ? "a number, such as 2.5" : "two numbers, such as 12,16");
    return true;
}

static int whole(level_data *level, float number) {
    if (number != floorf(number) || fabsf(number) > MOST_COUNT)
        level_fail(level, "%g must be a whole number, up to %d", number, MOST_COUNT);
    return (int)number;
}

/* ---- files ---- */

static ldtk_choice read_choice(setup *setup) {
    const setting *world = settings_find(&setup->settings, "world");
    const setting *only = settings_find(&setup->settings, "level");
    ldtk_choice choice = {.world = world ? world->value : NULL, .level = only ? only->value : NULL};
    float depth = 0;
    choice.has_depth = read_numbers(setup, "depth", &depth, 1);
    choice.depth = whole(&setup->level, depth);
    return choice;
}

/* Reads the files, and returns the rules among the settings. */
static rule *load_files(setup *setup, float tile_size, int *rule_count) {
    static const char *const replay_keys[] = {"physics", "hash", "input", NULL};
    level_data *level = &setup->level;
    rule *rules = level_alloc(level, (size_t)setup->settings.count, sizeof *rules);
    level->place = NULL;
    if (!settings_find(&setup->settings, "file")) level_fail(level, "no level file is named");
    ldtk_choice choice = read_choice(setup);
    for (const setting *at = setup->settings.first; at; at = at->next) {
        level->place = at->place;
        if (strcmp(at->key, "file") == 0) formats_load(level, &(formats_request){at->value, tile_size, choice});
        else if (rules_has_word(at->key)) rules[(*rule_count)++] = (rule){at->key, at->value, at->place};
        else if (setup_knows(at->key)) continue;
        else if (!at->from_replay) level_fail(level, "there is no setting \"%s\"", at->key);
        else if (!is_one_of(at->key, replay_keys))
            level_add_note(level, "%s: this release ignores \"%s\"", at->place, at->key);
    }
    return rules;
}

/* ---- the map's edges ---- */

plat_rect setup_map_bounds(const setup *setup) {
    plat_rect all = {0, 0, 0, 0};
    for (const level_map *map = setup->level.maps; map; map = map->next)
        if (map->rect.w > 0 && map->rect.h > 0) all = all.w > 0 ? level_join(all, map->rect) : map->rect;
    return all.w > 0 ? all : setup->stage.bounds;
}

enum { EDGE_LEFT, EDGE_RIGHT, EDGE_TOP, EDGE_BOTTOM, EDGE_COUNT };

static void read_edges(level_data *level, const char *list, bool closed[EDGE_COUNT]) {
    static const char *const names[EDGE_COUNT] = {"left", "right", "top", "bottom"};
    do {
        size_t length = strcspn(list, ", ");
        const char *word = level_format(level, "%.*s", (int)length, list);
        bool known = strcmp(word, "none") == 0;
        for (int edge = 0; edge < EDGE_COUNT; edge++) {
            if (strcmp(word, names[edge]) != 0 && strcmp(word, "all") != 0) continue;
            closed[edge] = true;
            known = true;
        }
        if (!known) level_fail(level, "close-edges takes all, none, or any of left,right,top,bottom");
        list += length + strspn(list + length, ", ");
    } while (*list);
}

/* A game that keeps its character on the map gives it nothing to hold there, so these walls give no grip. */
static void close_edges(setup *setup, float tile_size) {
    const setting *found = settings_find(&setup->settings, "close-edges");
    if (!found) return;
    bool closed[EDGE_COUNT] = {false};
    setup->level.place = found->place;
    read_edges(&setup->level, found->value, closed);

    float past[EDGE_COUNT];
    for (int edge = 0; edge < EDGE_COUNT; edge++) past[edge] = closed[edge] ? tile_size : OPEN_EDGE_TILES * tile_size;
    plat_rect map = setup_map_bounds(setup);
    plat_rect all = {map.x - past[EDGE_LEFT], map.y - past[EDGE_TOP], map.w + past[EDGE_LEFT] + past[EDGE_RIGHT],
                     map.h + past[EDGE_TOP] + past[EDGE_BOTTOM]};
    const plat_rect walls[EDGE_COUNT] = {[EDGE_LEFT] = {all.x, all.y, tile_size, all.h},
                                         [EDGE_RIGHT] = {map.x + map.w, all.y, tile_size, all.h},
                                         [EDGE_TOP] = {all.x, all.y, all.w, tile_size},
                                         [EDGE_BOTTOM] = {all.x, map.y + map.h, all.w, tile_size}};
    plat_surface surface = plat_default_surface(PLAT_SOLID);
    surface.no_grip = true;
    surface.tag = LEVEL_SOLID;
    for (int edge = 0; edge < EDGE_COUNT; edge++)
        if (closed[edge] && !plat_add_box(setup->stage.world, walls[edge], &surface)) stage_fail(&setup->level);
}

/* ---- the character ---- */

static plat_style read_style(setup *setup) {
    static const char *const names[] = {"classic", "bare", "ninja", "momentum", "agile"}; /* as in plat_style */
    const setting *style = settings_find(&setup->settings, "style");
    if (!style) return PLAT_STYLE_CLASSIC;
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
        if (strcmp(style->value, names[i]) == 0) return (plat_style)i;
    setup->level.place = style->place;
    level_fail(&setup->level, "the style is classic, bare, ninja, momentum or agile");
}

/* A replay from a later release may name a field that this one lacks. It still opens. */
static void set_field(level_data *level, plat_tuning *tuning, const setting *setting) {
    level->place = setting->place;
    const char *text = strchr(setting->value, '=');
    if (!text) level_fail(level, "write FIELD=VALUE, such as jump_height=56");
    char *name = level_trim(level_format(level, "%.*s", (int)(text - setting->value), setting->value));
    const tuning_field *field = tuning_find(name);
    if (!field && !setting->from_replay) level_fail(level, "plat_tuning has no field \"%s\"", name);
    if (!field) {
        level_add_note(level, "%s: this release has no tuning field \"%s\", and ignores it", setting->place, name);
        return;
    }
    text += 1 + strspn(text + 1, " ");
    float value = strcmp(text, "true") == 0 ? 1 : 0;
    bool is_word = tuning_type_of(field) == TUNING_BOOL && (value == 1 || strcmp(text, "false") == 0);
    if (!is_word && (level_read_numbers(&text, &value, 1) != 1 || *text))
        level_fail(level, "%s takes a number, such as 2 or 2.5", name);
    if (tuning_type_of(field) != TUNING_FLOAT) whole(level, value);
    tuning_set(tuning, field, value);
}

/* The first place, from the left, where the character fits just above a floor; failing that, over the middle. */
static plat_rect find_room(setup *setup, plat_vec size, float tile_size) {
    const plat_world *world = setup->stage.world;
    plat_rect all = setup->stage.bounds;
    plat_filter anything = plat_default_filter();
    anything.find |= PLAT_FIND_SENSORS;
    int columns = (int)fminf(all.w / tile_size, LEVEL_MAX_SIDE), rows = (int)fminf(all.h / tile_size, LEVEL_MAX_SIDE);
    for (int i = 0; i < LEVEL_MAX_CELLS && i < columns * rows; i++) {
        int column = i / rows, row = i % rows;
        plat_rect rect = {all.x + (float)column * tile_size, all.y + (float)row * tile_size, size.x, size.y};
        if (plat_overlap_box(world, rect, &anything, NULL, 0)) continue;
        plat_hit below = plat_boxcast(world, rect, (plat_vec){0, tile_size}, &anything);
        if (below.tag == LEVEL_SOLID || below.tag == LEVEL_ONE_WAY) return rect;
    }
    return (plat_rect){all.x + (all.w - size.x) / 2, all.y - size.y, size.x, size.y};
}

static void note_unusual_size(setup *setup, plat_rect start, float tile_size) {
    level_data *level = &setup->level;
    float tiles = start.h / tile_size;
    if (settings_find(&setup->settings, "tile-size") || (tiles >= SHORTEST_USUAL && tiles <= TALLEST_USUAL)) return;
    const char *height = level_float_text(level, start.h);
    level_add_note(level,
                   "the start object makes the character %s by %s, which is %s tiles tall, but the presets move one "
                   "that is about a tile tall; set \"tile-size %s\" to scale its moves, or \"size %s,%s\" to resize it",
                   level_float_text(level, start.w), height, level_float_text(level, roundf(tiles * 100) / 100), height,
                   level_float_text(level, DEFAULT_WIDTH * tile_size), level_float_text(level, tile_size));
}

/* The feet stand on the middle of the start's lower edge. */
static plat_rect place_player(setup *setup, float tile_size) {
    plat_rect start = setup->stage.start;
    float size[2] = {DEFAULT_WIDTH * tile_size, tile_size};
    bool sized = read_numbers(setup, "size", size, 2);
    if (!(size[0] > 0 && size[1] > 0)) level_fail(&setup->level, "width and height must be above 0");
    if (!setup->stage.has_start) return find_room(setup, (plat_vec){size[0], size[1]}, tile_size);
    if (!sized && setup->stage.start_is_object && start.w > 0 && start.h > 0) {
        note_unusual_size(setup, start, tile_size);
        return start;
    }
    return (plat_rect){start.x + (start.w - size[0]) / 2, start.y + start.h - size[1], size[0], size[1]};
}

static void add_player(setup *setup, float tile_size) {
    level_data *level = &setup->level;
    plat_world *world = setup->stage.world;
    plat_tuning tuning = plat_preset(world, read_style(setup));
    for (const setting *at = setup->settings.first; at; at = at->next)
        if (strcmp(at->key, "tuning") == 0) set_field(level, &tuning, at);
    plat_body_def def = plat_default_body();
    read_numbers(setup, "max-slope", &def.max_slope, 1);
    plat_rect rect = place_player(setup, tile_size);

    level->place = "the character";
    setup->player = plat_add_character(world, rect, &def, &tuning);
    if (!setup->player) stage_fail(level);
    if (plat_get_status(world, setup->player).stuck)
        level_fail(level, "at %s,%s, %s by %s, it starts inside a solid", level_float_text(level, rect.x),
                   level_float_text(level, rect.y), level_float_text(level, rect.w), level_float_text(level, rect.h));
}

/* ---- the calls ---- */

typedef struct request {
    setup *setup;
    const char *key, *value;
} request;

static void open_level(level_data *level, const void *argument) {
    setup *setup = ((const request *)argument)->setup;
    float tile_size = DEFAULT_TILE_SIZE, tick_rate;
    bool scaled = read_numbers(setup, "tile-size", &tile_size, 1);
    if (!(tile_size > 0)) level_fail(level, "it must be above 0");
    int rule_count = 0;
    const rule *rules = load_files(setup, tile_size, &rule_count);
    if (!scaled && level->tile_size > 0) tile_size = level->tile_size;

    plat_world_def def = plat_default_world(tile_size);
    read_numbers(setup, "gravity", &def.gravity, 1);
    if (read_numbers(setup, "tick-rate", &tick_rate, 1)) def.tick_rate = whole(level, tick_rate);
    if (setup->adjust) setup->adjust(&def, level->user);
    if (!stage_build(&setup->stage, level, rules, rule_count, &def)) level_fail_again(level);
    close_edges(setup, tile_size);
    if (setup->stage.used) add_player(setup, tile_size);
}

static void add_setting(level_data *level, const void *argument) {
    const request *asked = argument;
    settings_add(level, &asked->setup->settings, asked->key, asked->value,
                 level_format(level, "--%s %s", asked->key, asked->value));
}

bool setup_open(setup *setup) { return level_try(&setup->level, open_level, &(request){setup, NULL, NULL}); }

bool setup_add(setup *setup, const char *key, const char *value) {
    return level_try(&setup->level, add_setting, &(request){setup, key, value});
}

#ifndef LEVEL_IN_GAME
static void save_settings(level_data *level, const void *argument) {
    const request *asked = argument;
    settings_save(level, &asked->setup->settings, asked->value);
}

bool setup_save(setup *setup, const char *path) {
    return level_try(&setup->level, save_settings, &(request){setup, NULL, path});
}
#endif

void setup_print_notes(const setup *setup) {
    for (const level_note *note = setup->level.notes; note; note = note->next)
        fprintf(stderr, "note: %s\n", note->text);
}

bool setup_report(setup *setup) {
    level_data *level = &setup->level;
    setup_print_notes(setup);
    if (setup->player) return true;
    if (labels_list(level, stdout))
        snprintf(level->error, sizeof level->error,
                 "nothing is solid yet; choose from the list, as in --solid layer=NAME");
    fflush(stdout);
    return false;
}
