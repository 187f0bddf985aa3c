#include "calls.h"
#include "arguments.h"

enum { MOST_IDS = 16, MOST_TICKS = 400, MOST_HITS = 4, MOST_SIDE = 10 /* cells */, MESSAGE_SIZE = 256 };
typedef enum sort { SHAPE, LAYER, BODY, CHARACTER, SORTS } sort;

typedef struct session {
    input in;
    plat_world *world;
    digest *answers;
    digest pictures; /* what presentation gives may differ between machines, but must be finite */
    plat_id ids[SORTS][MOST_IDS];
    int id_counts[SORTS];
    int errors, ticks;
    void *snapshot;
    size_t snapshot_size;
    uint64_t snapshot_hash;
    plat_body_state body_state;
    plat_camera camera;
    bool validating;
    bool is_foreign; /* the world may hold numbers that no float gives */
    const char *broken;
} session;

static char invalid[MESSAGE_SIZE]; /* what the validator found */

static void require(session *s, bool holds, const char *promise) {
    if (!holds && !s->broken) s->broken = promise;
}

static void count_error(const char *message, void *user) {
    session *s = user;
    s->errors++;
    if (s->validating) {
        for (int i = 0; i < MESSAGE_SIZE - 1 && (i == 0 || message[i - 1]); i++) invalid[i] = message[i];
        require(s, false, invalid);
    }
    require(s, message && message[0] == 'p', "an error starts with the name of the call");
}

static void validate(session *s) {
    s->validating = true;
#ifdef PLAT_VALIDATE
    plat_validate(s->world);
#endif
    s->validating = false;
}

/* For a call that can fail: it reports an error exactly when it does. */
static void outcome(session *s, bool worked) {
    require(s, worked == (s->errors == 0), "a call fails exactly when it reports an error");
    digest_int(s->answers, worked);
}

static void remember(session *s, sort kind, plat_id id) {
    outcome(s, id != 0);
    if (id) s->ids[kind][s->id_counts[kind]++ % MOST_IDS] = id;
}

/* Mostly of the sort that is wanted, removed or not; now and then of another sort, or damaged. */
static plat_id take_id(session *s, sort kind) {
    int byte = take_byte(&s->in);
    if (byte >= 250) kind = (sort)(byte % SORTS);
    int known = s->id_counts[kind] < MOST_IDS ? s->id_counts[kind] : MOST_IDS;
    plat_id id = known ? s->ids[kind][byte % known] : 0;
    return byte == UINT8_MAX ? id ^ (plat_id)1 << take_below(&s->in, 64) : id;
}

static plat_id take_body(session *s) { return take_id(s, take_below(&s->in, 2) ? BODY : CHARACTER); }
static plat_id take_any(session *s) { return take_id(s, (sort)take_below(&s->in, SORTS)); }

/* ---- the level ---- */

static void add_shape(session *s) {
    plat_surface surface = take_surface(&s->in);
    plat_vec points[MOST_POINTS];
    int form = take_below(&s->in, 4);
    if (form >= 2) {
        int count = take_points(&s->in, points);
        remember(s, SHAPE, (form == 2 ? plat_add_polygon : plat_add_polyline)(s->world, points, count, &surface));
        return;
    }
    plat_rect r = take_rect(&s->in);
    if (form == 0) remember(s, SHAPE, plat_add_box(s->world, r, &surface));
    else remember(s, SHAPE, plat_add_circle(s->world, (plat_vec){r.x, r.y}, r.w, &surface));
}

static void add_tiles(session *s) {
    tile_table table;
    uint32_t ids[MOST_SIDE * MOST_SIDE];
    plat_layer_def def = take_layer_def(&s->in, s->world, &table);
    int columns = take_below(&s->in, MOST_SIDE + 1), rows = take_below(&s->in, MOST_SIDE + 1);
    int repeat = 1 + take_below(&s->in, 16);
    for (int i = 0; i < columns * rows; i++) ids[i] = i < repeat ? take_tile_id(&s->in) : ids[i - repeat];
    remember(s, LAYER, plat_add_tiles(s->world, ids, columns, rows, &def));
}

static void add_text(session *s) {
    const char *room = "#..........#\n"
                       "#..........#\n"
                       "#..--H.....#\n"
                       "#....H...\\.#\n"
                       "#./#\\H..##.#\n"
                       "############\n";
    const char *levels[] = {room, "\n\n\n\n\n\n\n\n\n\n\n\n#############", "@?", ""};
    remember(s, LAYER, plat_add_text(s->world, levels[take_below(&s->in, COUNT_OF(levels))]));
}

static void set_surface(session *s) {
    plat_surface surface = take_surface(&s->in);
    outcome(s, plat_set_surface(s->world, take_id(s, SHAPE), &surface));
}

static void set_tile(session *s) {
    plat_id layer = take_id(s, LAYER);
    plat_cell cell = take_cell(&s->in);
    outcome(s, plat_set_tile(s->world, layer, cell, take_tile_id(&s->in)));
}

static void read_tiles(session *s) {
    plat_id layer = take_id(s, LAYER);
    plat_cell cell = take_cell(&s->in), found[MOST_HITS];
    uint32_t id = plat_get_tile(s->world, layer, cell);
    digest_word(s->answers, id);
    digest_cell(s->answers, plat_get_layer_size(s->world, layer));
    digest_rect(s->answers, plat_get_cell_rect(s->world, layer, cell));
    digest_cell(s->answers, plat_get_cell_at(s->world, layer, take_place(&s->in)));
    digest_rect(s->answers, plat_find_marker(s->world, layer, id));
    digest_int(s->answers, plat_find_tiles(s->world, layer, id, found, take_below(&s->in, MOST_HITS + 1)));
}

/* ---- bodies ---- */

static void add_body(session *s) {
    plat_body_def def = take_body_def(&s->in);
    plat_rect r = take_rect(&s->in);
    if (take_below(&s->in, 2)) remember(s, BODY, plat_add_body(s->world, r, &def));
    else remember(s, BODY, plat_add_ball(s->world, (plat_vec){r.x, r.y}, r.w / 2, &def));
}

static void add_character(session *s) {
    plat_body_def def = take_body_def(&s->in);
    plat_tuning tuning = take_tuning(&s->in, s->world);
    remember(s, CHARACTER, plat_add_character(s->world, take_rect(&s->in), &def, &tuning));
}

static void set_body_def(session *s) {
    plat_body_def def = take_body_def(&s->in);
    outcome(s, plat_set_body_def(s->world, take_body(s), &def));
}

static void set_tuning(session *s) {
    plat_id character = take_id(s, CHARACTER);
    plat_tuning tuning = take_tuning(&s->in, s->world);
    outcome(s, plat_set_tuning(s->world, character, &tuning));
}

static void set_input(session *s) {
    plat_id character = take_id(s, CHARACTER);
    float move = take_rarely(&s->in) ? take_number(&s->in, 1) : (float)(take_below(&s->in, 5) - 2) / 2;
    unsigned buttons = take_rarely(&s->in) ? take_word(&s->in) : (unsigned)take_below(&s->in, 16);
    outcome(s, plat_set_input(s->world, character, move, buttons));
}

static void push_body(session *s) {
    static bool (*const pushes[])(plat_world *, plat_id, plat_vec) = {plat_set_force, plat_add_impulse, plat_launch,
                                                                      plat_set_velocity};
    int which = take_below(&s->in, COUNT_OF(pushes));
    plat_id body = take_body(s);
    outcome(s, pushes[which](s->world, body, take_motion(&s->in, 16)));
}

static void reshape_body(session *s) {
    plat_id body = take_body(s);
    plat_vec size = take_size(&s->in);
    bool fits = plat_can_resize(s->world, body, size);
    require(s, plat_resize(s->world, body, size) == fits, "plat_can_resize tells what plat_resize will do");
}

static void move_body(session *s) {
    plat_id body = take_body(s);
    digest_status(s->answers, plat_move(s->world, body, take_motion(&s->in, 0.5f)));
}

static void set_gravity(session *s) {
    plat_id body = take_body(s);
    if (take_below(&s->in, 4))
        outcome(s, plat_set_gravity_scale(s->world, body, (float)(take_below(&s->in, 9) - 4) / 2));
    else outcome(s, plat_set_gravity(s->world, take_number(&s->in, 16 * s->in.px)));
}

static void read_body(session *s) {
    plat_id body = take_body(s);
    digest_status(s->answers, plat_get_status(s->world, body));
    digest_hit(s->answers, plat_get_footing(s->world, body));
    digest_word(s->answers, plat_get_user(s->world, body));
    digest_character(s->answers, plat_get_character(s->world, body));
    digest_float(s->answers, plat_get_tuning(s->world, body).jump_height);
}

/* ---- shapes and bodies alike ---- */

static void drive_shape(session *s) {
    plat_id shape = take_id(s, take_below(&s->in, 4) ? SHAPE : LAYER);
    if (take_below(&s->in, 2)) outcome(s, plat_set_velocity(s->world, shape, take_motion(&s->in, 2)));
    else outcome(s, plat_move_to(s->world, shape, take_place(&s->in)));
}

static void teleport(session *s) {
    plat_id id = take_any(s);
    plat_vec corner = take_place(&s->in);
    outcome(s, (take_below(&s->in, 4) ? plat_set_position : plat_respawn)(s->world, id, corner));
}

static void remove_any(session *s) {
    plat_id id = take_any(s);
    bool existed = plat_exists(s->world, id);
    require(s, plat_remove(s->world, id) == existed && !plat_exists(s->world, id), "what exists can be removed");
}

static void read_any(session *s) {
    plat_id id = take_any(s);
    digest_rect(s->answers, plat_get_rect(s->world, id));
    digest_vec(s->answers, plat_get_velocity(s->world, id));
    digest_int(s->answers, plat_get_tag(s->world, id));
    digest_float(s->answers, plat_get_gravity(s->world));
    digest_rect(&s->pictures, plat_get_draw_rect(s->world, id));
}

/* ---- queries and presentation ---- */

static void cast(session *s) {
    plat_filter filter = take_filter(&s->in);
    plat_body_def def = take_body_def(&s->in);
    filter.ignore = take_below(&s->in, 4) ? 0 : take_any(s);
    plat_rect rect = take_rect(&s->in);
    plat_vec to = take_place(&s->in), delta = take_motion(&s->in, 2);
    digest_hit(s->answers, plat_raycast(s->world, (plat_vec){rect.x, rect.y}, to, &filter));
    digest_hit(s->answers, plat_boxcast(s->world, rect, delta, &filter));
    int errors = s->errors;
    digest_status(s->answers, plat_move_rect(s->world, &rect, delta, &def));
    if (s->errors == errors) digest_rect(s->answers, rect);
}

static void overlap(session *s) {
    plat_filter filter = take_filter(&s->in);
    plat_rect r = take_rect(&s->in);
    plat_hit hits[MOST_HITS];
    int capacity = take_below(&s->in, MOST_HITS + 1);
    int count = take_below(&s->in, 2) ? plat_overlap_box(s->world, r, &filter, hits, capacity)
                                      : plat_overlap_point(s->world, (plat_vec){r.x, r.y}, &filter, hits, capacity);
    digest_int(s->answers, count);
    for (int i = 0; i < count && i < capacity; i++) digest_hit(s->answers, hits[i]);
}

static void draw_line(plat_vec from, plat_vec to, plat_line line, void *pictures) {
    digest_vec(pictures, from);
    digest_vec(pictures, to);
    digest_int(pictures, (int)line);
}

static void present(session *s) {
    plat_camera camera = s->camera;
    camera.follow = take_share(&s->in);
    camera.dead_zone = take_size(&s->in);
    camera.look_ahead.x = take_share(&s->in);
    camera.room = take_rect(&s->in);
    plat_vec target = take_place(&s->in), velocity = take_motion(&s->in, 4);
    if (plat_camera_follow(&camera, target, velocity, take_share(&s->in))) s->camera = camera;
    digest_rect(&s->pictures, plat_camera_view(&s->camera));
    plat_debug_draw(s->world, take_rect(&s->in), draw_line, &s->pictures);
}

/* ---- time ---- */

static void step(session *s) {
    for (int ticks = 1 + take_below(&s->in, 16); ticks > 0 && s->ticks < MOST_TICKS; ticks--, s->ticks++) {
        plat_step(s->world);
        validate(s);
        digest_events(s->answers, s->world);
        if (s->in.has_additions) digest_event_points(s->answers, s->world);
    }
}

static void advance(session *s) {
    float seconds = take_number(&s->in, 1.0f / 2048);
    if (s->ticks < MOST_TICKS) s->ticks += plat_advance(s->world, seconds);
    digest_events(s->answers, s->world);
}

static void shift_origin(session *s) { outcome(s, plat_shift_origin(s->world, take_motion(&s->in, 0.25f))); }

static void save(session *s) {
    s->snapshot_size = plat_save(s->world, NULL, 0);
    s->snapshot = calls_memory(BLOCK_SNAPSHOT, s->snapshot_size);
    s->snapshot_hash = plat_hash(s->world);
    require(s, plat_save(s->world, s->snapshot, s->snapshot_size) == s->snapshot_size, "a snapshot is as long as said");
}

static void load(session *s) {
    if (!s->snapshot) return;
    bool whole = !take_rarely(&s->in);
    require(s, plat_load(s->world, s->snapshot, s->snapshot_size - !whole) == whole, "only a whole snapshot loads");
    require(s, !whole || plat_hash(s->world) == s->snapshot_hash, "loading brings the saved hash back");
}

static void copy_body_state(session *s) {
    plat_id body = take_body(s);
    if (take_below(&s->in, 2)) outcome(s, plat_get_body_state(s->world, body, &s->body_state));
    else outcome(s, plat_set_body_state(s->world, body, &s->body_state));
}

/* ---- what came after 1.0.0 ---- */

/* Mostly about a corner of its bounds, and by no more than a tick allows. */
static void turn_shape(session *s) {
    const plat_id shape = take_id(s, SHAPE);
    const plat_rect bounds = plat_get_rect(s->world, shape);
    const plat_vec pivot = take_below(&s->in, 2) ? (plat_vec){bounds.x, bounds.y} : take_place(&s->in);
    const float degrees = take_angle(&s->in, (int)plat_get_angle(s->world, shape));
    if (take_below(&s->in, 4)) outcome(s, plat_turn_to(s->world, shape, pivot, degrees));
    else outcome(s, plat_set_angle(s->world, shape, pivot, take_number(&s->in, 2)));
}

static void attach(session *s) {
    const plat_id body = take_body(s);
    outcome(s, plat_attach(s->world, body, take_below(&s->in, 4) ? take_any(s) : 0));
}

/* These two may also say no without an error. */
static void drop_or_grow(session *s) {
    const plat_id body = take_body(s);
    const plat_vec size = take_size(&s->in);
    const float reach = take_number(&s->in, s->in.px / 4);
    const uint64_t before = plat_hash(s->world);
    const bool drops = take_below(&s->in, 2);
    const bool worked = drops ? plat_drop(s->world, body) : plat_resize_nudged(s->world, body, size, reach);
    digest_int(s->answers, worked);
    require(s, !worked || !s->errors, "a call that works reports no error");
    require(s, worked || plat_hash(s->world) == before, "a drop or a resize that finds no room changes nothing");
}

static void set_character(session *s) {
    const plat_id character = take_id(s, CHARACTER);
    const plat_character state = take_character(&s->in, plat_get_character(s->world, character));
    outcome(s, plat_set_character(s->world, character, &state));
}

static void predict(session *s) {
    const plat_id character = take_id(s, CHARACTER);
    plat_body_state state = s->body_state;
    if (take_below(&s->in, 4)) plat_get_body_state(s->world, character, &state);
    const float move = take_rarely(&s->in) ? take_number(&s->in, 1) : (float)(take_below(&s->in, 3) - 1);
    const unsigned buttons = (unsigned)take_below(&s->in, 17);
    digest before = {0};
    digest after = {0};
    digest_events(&before, s->world);
    for (int ticks = 1 + take_below(&s->in, 16); ticks > 0; ticks--) {
        plat_rect rect = {0, 0, 0, 0};
        digest_status(s->answers, plat_predict(s->world, character, &state, move, buttons, &rect));
        digest_rect(s->answers, rect);
    }
    digest_events(&after, s->world);
    require(s, before.value == after.value, "a prediction leaves the events as they were");
}

static void read_contacts(session *s) {
    const plat_id body = take_body(s);
    plat_hit hits[MOST_HITS];
    const int capacity = take_below(&s->in, MOST_HITS + 1);
    const int count = plat_get_contacts(s->world, body, hits, capacity);
    digest_int(s->answers, count);
    for (int i = 0; i < count && i < capacity; i++) digest_hit(s->answers, hits[i]);
    digest_vec(s->answers, plat_get_carry(s->world, body));
    digest_grip_and_stun(s->answers, plat_get_character(s->world, body));
}

static void read_lists(session *s) {
    plat_id ids[MOST_IDS];
    const int capacity = take_below(&s->in, MOST_IDS + 1);
    const bool of_bodies = take_below(&s->in, 2);
    const int count = (of_bodies ? plat_list_bodies : plat_list_shapes)(s->world, ids, capacity);
    digest_int(s->answers, count);
    for (int i = 0; i < count && i < capacity; i++) {
        const plat_form form = plat_get_form(s->world, ids[i]);
        require(s, form && (form >= PLAT_FORM_BODY) == of_bodies, "a list holds only what it is a list of");
        digest_word(s->answers, ids[i]);
        digest_int(s->answers, (int)form);
        if (!of_bodies) digest_float(s->answers, plat_get_angle(s->world, ids[i]));
    }
}

static void set_surface_again(session *s) {
    const plat_id shape = take_id(s, SHAPE);
    const plat_surface surface = plat_get_surface(s->world, shape);
    digest_surface(s->answers, surface);
    require(s, s->errors || plat_set_surface(s->world, shape, &surface) || s->is_foreign,
            "a surface that was read can be set");
}

static void set_def_again(session *s) {
    const plat_id body = take_body(s);
    const plat_body_def def = plat_get_body_def(s->world, body);
    digest_body_def(s->answers, def);
    require(s, s->errors || plat_set_body_def(s->world, body, &def) || s->is_foreign, "a def that was read can be set");
}

static void set_character_again(session *s) {
    const plat_id character = take_id(s, CHARACTER);
    const plat_character state = plat_get_character(s->world, character);
    require(s, s->errors || plat_set_character(s->world, character, &state) || s->is_foreign,
            "a character that was read can be set");
}

/* ---- the sequence ---- */

typedef enum effect { READS, RESTATES, CHANGES, TICKS } effect;

enum { FIRST_CALLS = 32 }; /* those of 1.0.0; a new one goes at the end */

static const struct {
    void (*play)(session *s);
    effect effect;
} calls[] = {{step, TICKS},
             {step, TICKS},
             {advance, TICKS},
             {add_shape, CHANGES},
             {add_shape, CHANGES},
             {add_tiles, CHANGES},
             {add_text, CHANGES},
             {set_surface, CHANGES},
             {set_tile, CHANGES},
             {add_body, CHANGES},
             {add_character, CHANGES},
             {set_body_def, CHANGES},
             {set_tuning, CHANGES},
             {set_input, CHANGES},
             {set_input, CHANGES},
             {push_body, CHANGES},
             {reshape_body, CHANGES},
             {move_body, CHANGES},
             {set_gravity, CHANGES},
             {drive_shape, CHANGES},
             {teleport, CHANGES},
             {remove_any, CHANGES},
             {shift_origin, CHANGES},
             {load, CHANGES},
             {copy_body_state, CHANGES},
             {save, READS},
             {read_tiles, READS},
             {read_body, READS},
             {read_any, READS},
             {cast, READS},
             {overlap, READS},
             {present, READS},
             {step, TICKS},
             {turn_shape, CHANGES},
             {turn_shape, CHANGES},
             {attach, CHANGES},
             {drop_or_grow, CHANGES},
             {set_character, CHANGES},
             {predict, READS},
             {read_contacts, READS},
             {read_lists, READS},
             {set_surface_again, RESTATES},
             {set_def_again, RESTATES},
             {set_character_again, RESTATES}};

static bool open_world(session *s, plat_world_def def) {
    def.on_error = count_error;
    def.user = s;
    size_t size = plat_memory_size(&def), misalign = (size_t)take_below(&s->in, 8);
    if (size == 0 || size > CALLS_MOST_MEMORY / 2) return false;
    s->world = plat_create_in(&def, (char *)calls_memory(BLOCK_WORLD, size + misalign) + misalign, size);
    require(s, s->world != NULL, "a world fits in the memory that was asked for");
    s->camera = plat_default_camera((plat_vec){320, 180});
    return s->world != NULL;
}

static void play_calls(session *s, int call_count, digest *states) {
    for (uint64_t hash = plat_hash(s->world); s->in.next < s->in.end && !s->broken;) {
        int which = take_below(&s->in, call_count);
        uint64_t before = hash;
        s->errors = 0;
        calls[which].play(s);
        hash = plat_hash(s->world);
        digest_word(states, hash);
        require(s, calls[which].effect != READS || hash == before, "a query changes nothing");
        require(s, calls[which].effect != RESTATES || hash == before || s->is_foreign,
                "setting what was read changes nothing");
        require(s, calls[which].effect != CHANGES || !s->errors || hash == before, "a failed call changes nothing");
        require(s, !s->answers->not_finite && !s->pictures.not_finite, "every number returned is finite");
        validate(s);
    }
}

const char *calls_play(const uint8_t *bytes, size_t size, calls_range range, digest *states, digest *answers) {
    session s = {.in = {bytes, bytes + size, 1, 1, 0, range == ALL_CALLS}, .answers = answers};
    if (!open_world(&s, take_world_def(&s.in))) return s.broken;
    play_calls(&s, range == ALL_CALLS ? (int)COUNT_OF(calls) : FIRST_CALLS, states);
    plat_destroy(s.world);
    return s.broken;
}

/* ---- in a world that is already there ---- */

static void copy_world(const plat_world *from, plat_world *to) {
    const size_t size = plat_save(from, NULL, 0);
    void *snapshot = calls_memory(BLOCK_SNAPSHOT, size);
    plat_save(from, snapshot, size);
    plat_load(to, snapshot, size);
}

static void remember_all(session *s, int (*list)(const plat_world *, plat_id *, int)) {
    plat_id ids[SORTS * MOST_IDS];
    const int count = list(s->world, ids, COUNT_OF(ids));
    for (int i = 0; i < count && i < (int)COUNT_OF(ids); i++) {
        const plat_form form = plat_get_form(s->world, ids[i]);
        if (form == PLAT_FORM_CHARACTER) remember(s, CHARACTER, ids[i]);
        else if (form == PLAT_FORM_LAYER) remember(s, LAYER, ids[i]);
        else remember(s, form >= PLAT_FORM_BODY ? BODY : SHAPE, ids[i]);
    }
}

const char *calls_play_in(plat_world *world, const input *in) {
    digest states = {0};
    digest answers = {0};
    session s = {.in = *in, .answers = &answers, .is_foreign = true};
    if (!open_world(&s, plat_get_world_def(world))) return "the world is small enough to copy";
    copy_world(world, s.world);
    remember_all(&s, plat_list_shapes);
    remember_all(&s, plat_list_bodies);
    play_calls(&s, COUNT_OF(calls), &states);
    copy_world(s.world, world);
    return s.broken;
}
