#include "trial.h"
#include "judge.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { PLAIN, CAREFUL, TWIN, STAGES };

typedef struct outcome {
    verdict verdict;
    int stage, tick, commands; /* where it stopped */
    long body_ticks;
    bool twin_has_parted; /* at a tie that has no mirrored answer */
} outcome;

static const stagehand *const hands[STAGES] = {&with_shortcuts, &without_shortcuts, &validated};
static stage stages[STAGES];
static judge the_judge;

static long count_free_bodies(const stage *s) {
    long count = 0;
    for (const sighting *t = s->things; t < s->things + s->count; t++)
        count += t->present && t->body && !t->status.stuck;
    return count;
}

/* A new body has no left or right. If it is put just in the middle of something, it gets out by the same side in a
 * mirror: the two have then gone equally far, in opposite ways. */
static bool is_placed_at_a_tie(const command *c) {
    const bool adds_body = c->op == OP_ADD_BODY || c->op == OP_ADD_CHARACTER;
    if (!adds_body || stages[TWIN].view != VIEW_MIRRORED) return false;
    const int64_t asked = c->figure.bounds.min.x;
    const point plain = stages[PLAIN].things[c->slot].bounds.min;
    const point twin = stages[TWIN].things[c->slot].bounds.min;
    return plain.x != asked && plain.x - asked == asked - twin.x && plain.y == twin.y;
}

static void play_command(const command *c, outcome *o) {
    for (int i = 0; i < STAGES; i++) hands[i]->apply(&stages[i], c);
    o->stage = PLAIN;
    o->verdict = judge_command(&the_judge, c, &stages[PLAIN]);
    if (is_placed_at_a_tie(c)) o->twin_has_parted = true;
    if (c->op != OP_STEP) return;
    o->tick++;
    o->body_ticks += count_free_bodies(&stages[PLAIN]);
    const int compared = o->twin_has_parted ? TWIN : STAGES;
    while (!o->verdict.broken && ++o->stage < compared) o->verdict = judge_twins(&stages[PLAIN], &stages[o->stage]);
}

static outcome play(const script *s, view twin) {
    outcome o = {.verdict = upheld};
    memset(&the_judge, 0, sizeof the_judge);
    for (int i = 0; i < STAGES; i++) hands[i]->open(&stages[i], s, i == TWIN ? twin : VIEW_PLAIN);
    for (; o.commands < s->count && !o.verdict.broken; o.commands++)
        if (model_takes(&the_judge.model, &s->commands[o.commands])) play_command(&s->commands[o.commands], &o);
    for (int i = 0; i < STAGES; i++) hands[i]->close(&stages[i]);
    return o;
}

static script shorter;

/* Takes the shorter script, if the same rule breaks in it, and on the same stage. */
static bool try_shorter(script *s, view twin, const outcome *failure) {
    outcome o = play(&shorter, twin);
    if (o.verdict.broken != failure->verdict.broken || o.stage != failure->stage) return false;
    shorter.count = o.commands;
    *s = shorter;
    return true;
}

static void try_dropping_slots(script *s, view twin, const outcome *failure, int first, int length) {
    shorter = *s;
    shorter.count = 0;
    for (const command *c = s->commands; c < s->commands + s->count; c++)
        if (c->slot < first || c->slot >= first + length) shorter.commands[shorter.count++] = *c;
    if (shorter.count < s->count) try_shorter(s, twin, failure);
}

static bool try_dropping(script *s, view twin, const outcome *failure, int first, int length) {
    shorter = *s;
    shorter.count -= length;
    memmove(&shorter.commands[first], &s->commands[first + length], (size_t)(shorter.count - first) * sizeof(command));
    return try_shorter(s, twin, failure);
}

/* The first command stays, because the rules count on the arena. */
static void shrink(script *s, view twin, const outcome *failure) {
    for (int length = MAX_SLOTS / 8; length > 0; length /= 4)
        for (int first = 1; first < MAX_SLOTS; first += length) try_dropping_slots(s, twin, failure, first, length);
    for (int before = 0; before != s->count;) {
        before = s->count;
        for (int length = s->count / 2; length > 0; length /= 2)
            for (int first = 1; first + length <= s->count;)
                if (!try_dropping(s, twin, failure, first, length)) first += length;
    }
}

static void print_sighting(const char *label, int slot, const sighting *t) {
    const plat_status *status = &t->status;
    printf("  %s, slot %d: at (%.14g, %.14g), velocity (%.9g, %.9g), normal (%g, %g), ground %" PRIx64 "%s%s%s%s%s%s\n",
           label, slot, (double)t->bounds.min.x / PX, (double)t->bounds.min.y / PX, t->velocity.x, t->velocity.y,
           status->normal.x, status->normal.y, status->ground, status->grounded ? " grounded" : "",
           status->ceiling ? " ceiling" : "", status->wall_left ? " wall_left" : "",
           status->wall_right ? " wall_right" : "", status->crushed ? " crushed" : "", status->stuck ? " stuck" : "");
}

static void print_stage(const char *label, const stage *s) {
    for (int slot = 0; slot < s->count; slot++)
        if (s->things[slot].present && s->things[slot].body) print_sighting(label, slot, &s->things[slot]);
    for (const plat_event *e = s->events; e < s->events + s->event_count; e++)
        printf("  %s, event %d: %" PRIx64 " with %" PRIx64 ", cell %d, %d, normal (%g, %g), speed %g\n", label,
               (int)e->type, e->body, e->other, e->cell.column, e->cell.row, e->normal.x, e->normal.y, e->speed);
    if (s->error[0]) printf("  %s, error: %s\n", label, s->error);
}

static void print_outcome(uint64_t seed, const outcome *o) {
    static const char *const views[] = {"without shortcuts", "mirrored",    "y up",    "scaled",
                                        "far away",          "rolled back", "reloaded"};
    printf("SEED=%" PRIu64 " tick %d: %s", seed, o->tick, o->verdict.broken);
    if (o->stage != PLAIN) printf(" (%s)", views[stages[o->stage].view]);
    printf("; slot %d, other %d\n", o->verdict.slot, o->verdict.other);
}

static void explain_failure(script *s, uint64_t seed, view twin, outcome o) {
    s->count = o.commands;
    shrink(s, twin, &o);
    printf("The shortest script found that breaks the same rule:\n");
    script_print(s);
    s->count--;
    play(s, twin);
    print_stage("before", &stages[PLAIN]);
    s->count++;
    o = play(s, twin);
    print_stage("after", &stages[PLAIN]);
    if (o.stage != PLAIN) print_stage("twin", &stages[o.stage]);
    print_outcome(seed, &o);
}

long trial_run(uint64_t seed, bool explain) {
    static script s;
    view twin = (view)((seed >> FEATURE_BITS) % (1 << VIEW_BITS) % (TWIN_VIEWS + 1));
    script_generate(&s, seed);
    outcome o = play(&s, twin);
    if (!o.verdict.broken) return o.body_ticks;
    print_outcome(seed, &o);
    if (explain) explain_failure(&s, seed, twin, o);
    else printf("  To shrink it: make soak SEED=%" PRIu64 "\n", seed);
    return -1;
}
