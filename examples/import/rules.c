#include "rules.h"

#include "labels.h"

#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The words for roles come first, in the order of level_role. */
enum { WORD_SHAPE = LEVEL_IGNORED + 1, WORD_SURFACE, WORD_MOVER };
static const char *const words[] = {"",     "solid", "one-way", "ladder", "hazard",  "coin",
                                    "goal", "start", "ignore",  "shape",  "surface", "mover"};

/* In the order of plat_tile_shape. */
static const char *const shape_names[] = {"block",       "half",      "slope",     "gentle-low",
                                          "gentle-high", "steep-low", "steep-high"};

/* A number that a rule gives, or takes from a property of each piece. */
typedef struct rule_number {
    const char *property; /* or NULL */
    bool has_value;       /* of its own, or as the property's default */
    float value;
} rule_number;

typedef struct parsed_rule {
    int word;
    const char *place;
    const char *options;      /* of a shape or surface rule, ending at a space */
    rule_number speed, pause; /* of a mover */
    const plat_vec *route;
    int route_count;
    const labels_term *terms;
    const level_piece *own_piece; /* made by at=, and the only one that the rule is about */
} parsed_rule;

static int find_word(const char *word) {
    for (int i = 1; i < COUNT(words); i++)
        if (strcmp(word, words[i]) == 0) return i;
    return 0;
}

bool rules_has_word(const char *word) { return find_word(word) != 0; }

/* ---- reading a rule ---- */

static const level_piece *add_own_piece(level_data *level, const char *text) {
    float n[4] = {0};
    int count = level_read_numbers(&text, n, 4);
    if (*text || (count != 2 && count != 4) || n[2] < 0 || n[3] < 0) level_fail(level, "write at=X,Y or at=X,Y,W,H");
    return level_add_box(level, NULL, (plat_rect){n[0], n[1], n[2], n[3]});
}

/* N, @PROPERTY or @PROPERTY:N, and then a space. A name that has spaces stands in double quotes. */
static bool take_number(level_data *level, const char **text, rule_number *number) {
    const char *at = *text + strspn(*text, " ");
    if (*at == '@') {
        bool quoted = at[1] == '"';
        const char *name = at + (quoted ? 2 : 1);
        size_t length = strcspn(name, quoted ? "\"" : ": ");
        if (length == 0 || !name[length]) return false;
        number->property = level_format(level, "%.*s", (int)length, name);
        at = name + length + (quoted ? 1 : 0);
    }
    number->has_value = !number->property || *at == ':';
    if (number->property && number->has_value) at++;
    if (number->has_value && (level_read_numbers(&at, &number->value, 1) != 1 || number->value < 0)) return false;
    *text = at;
    return *at == ' ';
}

/* Returns the text that follows the speed, the pause and the offsets. */
static const char *parse_mover(level_data *level, const char *text, parsed_rule *mover) {
    if (!take_number(level, &text, &mover->speed) || (!mover->speed.property && mover->speed.value == 0))
        level_fail(level, "write a speed above 0 or @PROPERTY, any pause=SECONDS, any offsets DX,DY, and a selector, "
                          "with spaces between");
    text += strspn(text, " ");
    mover->pause.has_value = true;
    if (strncmp(text, "pause=", strlen("pause=")) == 0) {
        text += strlen("pause=");
        if (!take_number(level, &text, &mover->pause))
            level_fail(level, "write pause=SECONDS, pause=@PROPERTY or pause=@PROPERTY:SECONDS, and then a selector");
    }
    plat_vec *route = level_alloc(level, strlen(text) + 1, sizeof *route);
    mover->route_count = 1;
    float offset[2];
    for (int found; (found = level_read_numbers(&text, offset, 2)) > 0;) {
        if (found != 2) level_fail(level, "an offset is two numbers, DX,DY");
        route[mover->route_count++] = (plat_vec){offset[0], offset[1]};
    }
    if (mover->route_count > 1) mover->route = route;
    return text;
}

static parsed_rule parse_rule(level_data *level, const rule *rule) {
    level->place = rule->place ? rule->place : level_format(level, "%s %s", rule->word, rule->text);
    parsed_rule parsed = {.word = find_word(rule->word), .place = level->place, .options = rule->text};
    const char *text = rule->text;
    if (!parsed.word) level_fail(level, "\"%s\" is not a kind of rule", rule->word);
    if (parsed.word == WORD_MOVER) text = parse_mover(level, text, &parsed);
    if (parsed.word == WORD_SHAPE || parsed.word == WORD_SURFACE) text += strcspn(text, " ");
    text += strspn(text, " ");
    if (!*text) level_fail(level, "it needs a selector, such as layer=Walls");
    if (parsed.word < WORD_SHAPE && strncmp(text, "at=", 3) == 0) parsed.own_piece = add_own_piece(level, text + 3);
    else parsed.terms = labels_parse(level, text);
    return parsed;
}

/* If the list goes on with this option, moves past it. With a `number`, the option is NAME=NUMBER. */
static bool take_option(const char **list, const char *name, float *number) {
    if (strncmp(*list, name, strlen(name)) != 0) return false;
    const char *rest = *list + strlen(name);
    if (number && (*rest++ != '=' || level_read_numbers(&rest, number, 1) != 1)) return false;
    if (*rest != ',' && *rest != ' ') return false;
    *list = rest + (*rest == ',');
    return true;
}

/* ---- applying it ---- */

static void set_shape(level_data *level, const char *options, const level_piece *piece, ruling *ruling) {
    bool is_tile = piece->cells || piece->tile;
    if (!is_tile) level_fail(level, "only tiles take a shape, and this finds %s", piece->place);
    int shape = 0;
    while (shape < COUNT(shape_names) && !take_option(&options, shape_names[shape], NULL)) shape++;
    ruling->reshaped = true;
    ruling->shape = (plat_tile_shape)shape;
    ruling->flip = 0;
    while (*options != ' ') {
        if (shape < COUNT(shape_names) && take_option(&options, "flip-x", NULL)) ruling->flip |= PLAT_FLIP_X;
        else if (shape < COUNT(shape_names) && take_option(&options, "flip-y", NULL)) ruling->flip |= PLAT_FLIP_Y;
        else
            level_fail(level, "a shape is block, half, slope, gentle-low, gentle-high, steep-low or steep-high, "
                              "followed by ,flip-x or ,flip-y if need be");
    }
}

static void set_surface(level_data *level, const char *options, plat_surface *surface) {
    while (*options != ' ') {
        if (take_option(&options, "no-grip", NULL)) surface->no_grip = true;
        else if (take_option(&options, "no-drop", NULL)) surface->no_drop = true;
        else if (!take_option(&options, "friction", &surface->friction) &&
                 !take_option(&options, "conveyor", &surface->conveyor) &&
                 !take_option(&options, "bounce", &surface->bounce))
            level_fail(level, "a surface takes friction=N, conveyor=N, bounce=N, no-grip and no-drop, between commas");
    }
}

static float number_for(level_data *level, rule_number number, const level_piece *piece) {
    const char *value = number.property ? labels_property(piece->labels, number.property) : NULL;
    if (!value && number.has_value) return number.value;
    if (!value)
        level_fail(level, "%s has no property \"%s\"; set it, or give a default, as in @%s:1", piece->place,
                   number.property, number.property);
    const char *rest = value;
    if (level_read_numbers(&rest, &number.value, 1) != 1 || *rest || number.value < 0)
        level_fail(level, "%s has \"%.40s\" as its \"%s\", which must be a number from 0", piece->place, value,
                   number.property);
    return number.value;
}

static void set_mover(level_data *level, const parsed_rule *mover, const level_piece *piece, ruling *ruling) {
    if (piece->cells) level_fail(level, "only objects can move, and this finds tiles of %s", piece->place);
    ruling->speed = number_for(level, mover->speed, piece);
    ruling->pause = number_for(level, mover->pause, piece);
    ruling->route = mover->route ? mover->route : piece->route;
    ruling->route_count = mover->route ? mover->route_count : piece->route_count;
    if (ruling->route_count >= 2 && ruling->speed > 0) return;
    ruling->route = NULL;
    level_add_note(level, "%s: it stands still, as %s", piece->place,
                   ruling->speed > 0 ? "no path is drawn for it and its rule has no offsets" : "its speed is 0");
}

static void apply_rule(level_data *level, const parsed_rule *rule, ruling *rulings) {
    level->place = rule->place;
    bool found = false;
    for (const level_piece *piece = level->pieces; piece; piece = piece->next) {
        if (rule->own_piece ? piece != rule->own_piece : !labels_select(piece, rule->terms)) continue;
        ruling *ruling = &rulings[piece->index];
        if (rule->word == LEVEL_START && !found) /* a new start replaces the old one */
            for (int i = 0; i < level->piece_count; i++)
                if (rulings[i].role == LEVEL_START) rulings[i].role = LEVEL_IGNORED;
        found = true;
        if (rule->word == WORD_SHAPE) set_shape(level, rule->options, piece, ruling);
        else if (rule->word == WORD_SURFACE) set_surface(level, rule->options, &ruling->surface);
        else if (rule->word == WORD_MOVER) set_mover(level, rule, piece, ruling);
        else ruling->role = (level_role)rule->word;
    }
    if (!found) level_fail(level, "nothing in the level has these labels; list them to see what it offers");
}

/* ---- saying what is left ---- */

/* Adds a name to a list such as `"a", "b"`, unless it is there or the list is full. */
static void add_name(char list[LEVEL_MESSAGE_BYTES], const char *name) {
    char quoted[LEVEL_MESSAGE_BYTES / 8];
    snprintf(quoted, sizeof quoted, "\"%.100s\"", name);
    size_t used = strlen(list);
    if (strstr(list, quoted) || strstr(list, "\", ...")) return;
    snprintf(list + used, LEVEL_MESSAGE_BYTES - used, "%s%s", used ? ", " : "",
             used < LEVEL_MESSAGE_BYTES / 2 ? quoted : "...");
}

/* The name by which the user knows the piece: its layer's, or a text level's character. NULL if it has neither. */
static const char *group_name(const level_piece *piece) {
    const char *type = NULL;
    for (const level_label *label = piece->labels; label; label = label->next) {
        if (strcmp(label->key, "layer") == 0) return label->text;
        if (strcmp(label->key, "type") == 0) type = label->text;
    }
    return type;
}

static bool is_part_of(const char *name, const char *owner) {
    size_t length = strlen(owner);
    return name && strncmp(name, owner, length) == 0 &&
           (name[length] == '\0' || name[length] == '.' || name[length] == ':');
}

/* Whether the rule reads the property, or a member of it. */
static bool uses_property(const parsed_rule *rule, const char *name) {
    for (const labels_term *term = rule->terms; term; term = term->next)
        if (strcmp(term->key, "property") == 0 && is_part_of(term->text, name)) return true;
    return is_part_of(rule->speed.property, name) || is_part_of(rule->pause.property, name);
}

static void note_leftovers(level_data *level, const parsed_rule *rules, int count, const ruling *rulings) {
    char unused[LEVEL_MESSAGE_BYTES] = "", properties[LEVEL_MESSAGE_BYTES] = "";
    for (const level_piece *piece = level->pieces; piece; piece = piece->next) {
        const ruling *ruling = &rulings[piece->index];
        const char *name = group_name(piece);
        if (ruling->role == LEVEL_UNUSED && name) add_name(unused, name);
        if (ruling->role == LEVEL_UNUSED || ruling->role == LEVEL_IGNORED) continue;
        if (piece->doubt) level_add_note(level, "%s: %s", piece->place, piece->doubt);
        if (piece->route_count >= 2 && ruling->route_count == 0)
            level_add_note(level, "%s: it has a path, but stands still without a mover rule", piece->place);
        for (const level_label *label = piece->labels; label; label = label->next) {
            bool known = !label->value || (piece->route && ruling->speed > 0);
            for (int i = 0; i < count && !known; i++) known = uses_property(&rules[i], label->text);
            if (!known) add_name(properties, label->text);
        }
    }
    if (*unused && count > 0) level_add_note(level, "shapes that no rule names are left out of %s", unused);
    if (*properties) level_add_note(level, "these properties have no effect: %s", properties);
}

const ruling *rules_apply(level_data *level, const rule *rules, int count) {
    static const plat_kind kinds[LEVEL_IGNORED + 1] = {
        [LEVEL_SOLID] = PLAT_SOLID,   [LEVEL_ONE_WAY] = PLAT_ONE_WAY, [LEVEL_LADDER] = PLAT_LADDER,
        [LEVEL_HAZARD] = PLAT_SENSOR, [LEVEL_COIN] = PLAT_SENSOR,     [LEVEL_GOAL] = PLAT_SENSOR};
    parsed_rule *parsed = level_alloc(level, (size_t)count, sizeof *parsed);
    for (int i = 0; i < count; i++) parsed[i] = parse_rule(level, &rules[i]);

    ruling *rulings = level_alloc(level, (size_t)level->piece_count, sizeof *rulings);
    for (const level_piece *piece = level->pieces; piece; piece = piece->next)
        rulings[piece->index] = (ruling){.role = piece->role, .surface = plat_default_surface(PLAT_EMPTY)};
    for (int i = 0; i < count; i++) apply_rule(level, &parsed[i], rulings);
    for (ruling *ruling = rulings; ruling < rulings + level->piece_count; ruling++) {
        ruling->surface.kind = kinds[ruling->role];
        ruling->surface.tag = (int)ruling->role;
    }
    note_leftovers(level, parsed, count, rulings);
    return rulings;
}
