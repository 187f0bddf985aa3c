/* libFuzzer target: any bytes as a saved world, with their size and checksum mended. A refusal is one error and changes
 * nothing. What loads is valid, stays so through ticks and random calls, and can be saved and loaded again.
 * The input's own checksum is the seed of those calls. */
#include "arguments.h"
#include "calls.h"
#include "fuzz.h"
#include <string.h>

enum { AT_CHECKSUM = 8, AT_SIZE = 16, HEADER_SIZE = 24, LONGEST_NUMBER = 10 }; /* bytes; see docs/format.md */
enum { TICKS = 3, FEW_CALLS = 60, MANY_CALLS = 1000 /* bytes of them */, MOST_BYTES = 1 << 17 };

static int errors;
static char last_error[256];

static void count_error(const char *message, void *user) {
    (void)user;
    snprintf(last_error, sizeof last_error, "%s", message);
    errors++;
}

static void require(bool holds, const char *promise) {
    if (holds) return;
    fprintf(stderr, "Last error: %s\n", last_error);
    fuzz_fail(promise);
}

static void put_word(uint8_t *at, uint64_t word) {
    for (int i = 0; i < 8; i++) at[i] = (uint8_t)(word >> 8 * i);
}

/* Exactly as long as the input, so that AddressSanitizer sees one byte too many. */
static uint8_t *mended_copy(const uint8_t *bytes, size_t size) {
    uint8_t *copy = memcpy(malloc(size), bytes, size);
    put_word(copy + AT_SIZE, size);
    uint64_t sum = 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++) {
        if (i < AT_CHECKSUM || i >= AT_SIZE) sum = (sum ^ copy[i]) * 0x100000001b3U;
    }
    put_word(copy + AT_CHECKSUM, sum);
    return copy;
}

/* With small pools, which a changed count can outgrow, and something to lose. */
static plat_world *make_world(plat_world_def def) {
    def.max_bodies = def.max_shapes = 48;
    def.max_points = 256;
    def.max_tiles = 1024;
    def.max_tile_kinds = 256;
    def.max_events = def.max_overlaps = 128;
    def.max_tunings = 16;
    def.on_error = count_error;
    plat_world *world = plat_create(&def);
    if (world) plat_add_character(world, (plat_rect){0, 0, def.tile_size, def.tile_size}, NULL, NULL);
    return world;
}

/* Returns a world, which holds the bytes if *loads. */
static plat_world *try_to_load(const uint8_t *bytes, size_t size, bool *loads) {
    static uint8_t before[MOST_BYTES], after[MOST_BYTES];
    uint8_t *mended = mended_copy(bytes, size);
    plat_world_def def = plat_default_world(16);
    const bool passes_inspection = plat_inspect(mended, size, &def, NULL);
    plat_world *world = make_world(def);
    require(world, "plat_inspect gives a good def, or leaves it alone");

    const size_t held = plat_save(world, before, sizeof before);
    errors = 0;
    *loads = plat_deserialize(world, mended, size);
    free(mended);
    require(errors == !*loads, "a saved world is refused with exactly one error");
    require(passes_inspection || !*loads, "plat_inspect passes all that loads");
    const bool is_unchanged = plat_save(world, after, sizeof after) == held && memcmp(before, after, held) == 0;
    require(*loads || is_unchanged, "a refused world changes nothing");
    return world;
}

static void check_round_trip(plat_world *world) {
    static uint8_t first[MOST_BYTES], second[MOST_BYTES];
    const uint64_t hash = plat_hash(world);
    const size_t size = plat_serialize(world, first, sizeof first);
    require(plat_deserialize(world, first, size), "what has been saved loads");
    require(plat_hash(world) == hash, "a loaded world has the same hash");
    require(plat_serialize(world, second, sizeof second) == size && memcmp(first, second, size) == 0,
            "a loaded world has the same bytes");
}

static input random_input(dice *d, size_t size) {
    static uint8_t bytes[MANY_CALLS];
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)dice_bits(d);
    return (input){bytes, bytes + size, 1, 1, 0, true};
}

static void poke(plat_world *world, dice *d) {
    input in = random_input(d, FEW_CALLS);
    in.px = plat_get_world_def(world).tile_size / 16;
    const char *broken = calls_play_in(world, &in);
    if (broken) fuzz_fail(broken);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size < HEADER_SIZE) return 0;
    dice d;
    memcpy(&d.state, bytes + AT_CHECKSUM, sizeof d.state);
    bool loads;
    plat_world *world = try_to_load(bytes, size, &loads);
    require(plat_validate(world), "a world is valid after any bytes");
    if (loads) {
        if (dice_one_in(&d, 2)) poke(world, &d);
        for (int tick = 0; tick < TICKS; tick++) {
            plat_step(world);
            require(plat_validate(world), "a loaded world is valid after each tick");
        }
        poke(world, &d);
        check_round_trip(world);
    }
    plat_destroy(world);
    return 0;
}

/* ---- mutations that know the format ---- */

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);

typedef struct draft {
    uint8_t *bytes;
    size_t size, most;
    dice dice;
} draft;

static size_t end_of_number(const draft *d, size_t at) {
    while (at < d->size && d->bytes[at] > 127) at++;
    return at < d->size ? at + 1 : at;
}

static size_t pick_number(draft *d) {
    return end_of_number(d, (size_t)dice_roll(&d->dice, HEADER_SIZE - 1, (int)d->size - 1));
}

/* In two's complement, so that sums may wrap. */
static uint64_t number_at(const draft *d, size_t at) {
    uint64_t bits = 0;
    for (size_t i = end_of_number(d, at); i > at; i--) bits = bits << 7 | (d->bytes[i - 1] & 127U);
    return bits & 1 ? ~(bits >> 1) : bits >> 1;
}

static void cut_number(draft *d, size_t at) {
    const size_t end = end_of_number(d, at);
    memmove(d->bytes + at, d->bytes + end, d->size - end);
    d->size -= end - at;
}

static void insert_number(draft *d, size_t at, uint64_t number) {
    uint8_t code[LONGEST_NUMBER];
    size_t length = 0;
    uint64_t bits = number >> 63 ? ~(number << 1) : number << 1;
    for (; bits > 127; bits >>= 7) code[length++] = (uint8_t)(bits | 128);
    code[length++] = (uint8_t)bits;
    if (d->size + length > d->most) return;
    memmove(d->bytes + at + length, d->bytes + at, d->size - at);
    memcpy(d->bytes + at, code, length);
    d->size += length;
}

/* The ends of most ranges are powers of two, or these. */
static uint64_t pick_value(draft *d, uint64_t old) {
    static const uint64_t ends[] = {1, 100, 127, 255, 60001, 32000 << 15, 100 << 24, 180 << 23, 30 << 23, INT32_MAX};
    const uint64_t power = (uint64_t)1 << dice_roll(&d->dice, 0, 42);
    const uint64_t end = ends[dice_roll(&d->dice, 0, COUNT_OF(ends) - 1)];
    const uint64_t other = number_at(d, pick_number(d));
    const uint64_t small = (uint64_t)dice_roll(&d->dice, 0, 12);
    const uint64_t values[] = {1, small, end, 0 - end, power, 0 - power, other, old + 2, old - 1, old + power, 0 - old};
    return values[dice_roll(&d->dice, 0, COUNT_OF(values) - 1)];
}

/* It does not know whether a number is a field's or a value. A wrong guess is quickly refused. */
static void change_numbers(draft *d) {
    enum { change, add_field, cut_field, kinds };
    const size_t at = pick_number(d);
    const uint64_t old = number_at(d, at);
    const int kind = dice_roll(&d->dice, 0, kinds - 1);
    if (kind != add_field) cut_number(d, at);
    if (kind == cut_field) cut_number(d, at);
    else insert_number(d, at, pick_value(d, old));
    if (kind != add_field) return;
    const uint64_t gap = (uint64_t)dice_roll(&d->dice, 1, 8);
    insert_number(d, at, old ? old - gap : (uint64_t)dice_roll(&d->dice, 1, 60));
}

static void make_by_calls(draft *d) {
    input in = random_input(&d->dice, MANY_CALLS);
    plat_world *world = make_world(take_world_def(&in));
    if (!world) return;
    calls_play_in(world, &in);
    const size_t size = plat_serialize(world, d->bytes, d->most);
    if (size) d->size = size;
    plat_destroy(world);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    draft d = {bytes, size, most, {seed}};
    if (size <= HEADER_SIZE || dice_one_in(&d.dice, 200)) make_by_calls(&d);
    else if (dice_one_in(&d.dice, 10)) return LLVMFuzzerMutate(bytes, size, most);
    else change_numbers(&d);
    if (d.size >= HEADER_SIZE) put_word(bytes + AT_CHECKSUM, d.dice.state);
    return d.size;
}
