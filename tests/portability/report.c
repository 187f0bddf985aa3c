/* Runs the scenes, and writes their digests as text. */
#include "scenes.h"
#include "tests/fuzz/calls.h"

enum { REPORT_SIZE = 4096, STEER_EVERY = 12 /* ticks, on average */, SEQUENCES = 150, SEQUENCE_BYTES = 1500 };
enum { RELOAD_EVERY = 97 /* ticks */ };

static const struct {
    const char *name;
    void (*play)(run *r);
} scenes[] = {{"characters", scene_characters},
              {"slopes", scene_slopes},
              {"machines", scene_machines},
              {"balls", scene_balls},
              {"queries", scene_queries},
              {"tenths", scene_tenths},
              {"limits", scene_limits},
              {"rollback", scene_rollback},
              {"random_calls", scene_random_calls},
              {"cove", scene_cove},
              {"turning", scene_turning},
              {"own_moves", scene_own_moves},
              {"all_random_calls", scene_all_random_calls},
              {"stored_world", scene_stored_world}};

static char report[REPORT_SIZE];
static int report_length;

static void write_text(const char *text) {
    while (*text && report_length < REPORT_SIZE - 1) report[report_length++] = *text++;
}

static void write_hex(uint64_t value) {
    write_text(" ");
    for (int shift = 60; shift >= 0; shift -= 4) write_text((char[]){"0123456789abcdef"[value >> shift & 15], 0});
}

static void write_fault(const char *fault) {
    write_text("FAULT: ");
    write_text(fault);
    write_text("\n");
}

void *calls_memory(calls_block purpose, size_t size) {
    static char blocks[BLOCK_COUNT][CALLS_MOST_MEMORY];
    return size <= CALLS_MOST_MEMORY ? blocks[purpose] : NULL;
}

static void report_error(const char *message, void *user) {
    (void)user;
    write_fault(message);
}

void run_open(run *r, plat_world_def def) {
    def.max_bodies = MOST_BODIES;
    def.max_shapes = 64;
    def.max_points = 512;
    def.max_tiles = 2048;
    def.max_events = 512;
    def.on_error = report_error;
    r->world = plat_create_in(&def, calls_memory(BLOCK_WORLD, CALLS_MOST_MEMORY), CALLS_MOST_MEMORY);
}

plat_id run_watch(run *r, plat_id body) { return r->bodies[r->count++] = body; }

plat_id run_steer(run *r, plat_id character) {
    r->steered[r->count] = true;
    return run_watch(r, character);
}

static void steer(run *r, plat_id character) {
    if (!dice_one_in(&r->dice, STEER_EVERY)) return;
    float move = dice_one_in(&r->dice, 5) ? run_number(r, -8, 8, 0.125f) : run_number(r, -1, 1, 1);
    int buttons = dice_roll(&r->dice, 0, dice_one_in(&r->dice, 2) ? PLAT_BUTTON_JUMP : 2 * PLAT_BUTTON_DASH - 1);
    plat_set_input(r->world, character, move, (unsigned)buttons);
}

static void read_additions(run *r, plat_id body, bool character) {
    plat_hit contacts[4];
    const int count = plat_get_contacts(r->world, body, contacts, COUNT_OF(contacts));
    for (int i = 0; i < count && i < COUNT_OF(contacts); i++) digest_hit(&r->answers, contacts[i]);
    digest_vec(&r->answers, plat_get_carry(r->world, body));
    if (character) digest_grip_and_stun(&r->answers, plat_get_character(r->world, body));
}

static void read_body(run *r, plat_id body, bool character) {
    digest_rect(&r->answers, plat_get_rect(r->world, body));
    digest_vec(&r->answers, plat_get_velocity(r->world, body));
    digest_status(&r->answers, plat_get_status(r->world, body));
    if (r->reads_additions) read_additions(r, body, character);
    if (!character) return;
    plat_character c = plat_get_character(r->world, body);
    digest_character(&r->answers, c);
    digest_hit(&r->answers, plat_get_footing(r->world, body));
    r->modes_seen |= 1U << c.mode;
}

/* The scene goes on from its own bytes, and its other digests must not notice. */
static void reload(run *r) {
    static uint8_t bytes[CALLS_MOST_MEMORY];
    const size_t size = plat_serialize(r->world, bytes, sizeof bytes);
    for (size_t i = 0; i < size; i++) digest_word(&r->saved, bytes[i]);
    plat_deserialize(r->world, bytes, size);
}

void run_tick(run *r) {
    if (r->ticks % RELOAD_EVERY == 0) reload(r);
    r->ticks++;
    for (int i = 0; i < r->count; i++)
        if (r->steered[i]) steer(r, r->bodies[i]);
    plat_step(r->world);
    digest_word(&r->states, plat_hash(r->world));
    digest_events(&r->answers, r->world);
    if (r->reads_additions) digest_event_points(&r->answers, r->world);
    for (int i = 0; i < r->count; i++) read_body(r, r->bodies[i], r->steered[i]);
    int count = 0;
    const plat_event *events = plat_get_events(r->world, &count);
    for (int i = 0; i < count; i++) r->events_seen |= 1U << events[i].type;
}

void run_ticks(run *r, int ticks) {
    while (ticks-- > 0) run_tick(r);
}

/* Public calls, with good and bad arguments: what is refused must be the same everywhere too. */
static void play_random_calls(run *r, calls_range range) {
    static uint8_t bytes[SEQUENCE_BYTES];
    for (int sequence = 0; sequence < SEQUENCES && !r->fault; sequence++) {
        for (int i = 0; i < SEQUENCE_BYTES; i++) bytes[i] = (uint8_t)dice_bits(&r->dice);
        r->fault = calls_play(bytes, sizeof bytes, range, &r->states, &r->answers);
    }
}

void scene_random_calls(run *r) { play_random_calls(r, CALLS_OF_1_0_0); }
void scene_all_random_calls(run *r) { play_random_calls(r, ALL_CALLS); }

const char *scenes_report(void) {
    const unsigned all_events = (2U << PLAT_EVENT_MANTLE) - 2, all_modes = (2U << PLAT_MODE_MANTLE) - 1;
    unsigned events_seen = 0, modes_seen = 0;
    digest saved = {0};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        run r = {.dice = {(uint64_t)i}, .saved = saved};
        scenes[i].play(&r);
        if (r.fault) write_fault(r.fault);
        write_text(scenes[i].name);
        write_hex(r.states.value);
        write_hex(r.answers.value);
        write_text("\n");
        events_seen |= r.events_seen;
        modes_seen |= r.modes_seen;
        saved = r.saved;
    }
    write_text("saved_bytes");
    write_hex(saved.value);
    write_text("\n");
    if (events_seen != all_events) write_fault("some type of event happens in no scene");
    if (modes_seen != all_modes) write_fault("some mode of a character is in no scene");
    return report;
}
