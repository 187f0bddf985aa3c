#include "rules.h"

#include "labels.h"

#include <math.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* No character swims by itself, so in plain water it sinks slowly, and can jump from the bottom. */
#define WATER_BUOYANCY 0.8f
#define WATER_DRAG 3.0f
#define WHOLE_TURN 360.0f /* degrees */

/* The words for roles come first, in the order of level_role. */
enum { WORD_SHAPE = LEVEL_WIND + 1, WORD_SURFACE, WORD_MOVER, WORD_TURN };
static const char *const words[] = {"",       "solid", "one-way", "ladder", "hazard",  "coin",  "goal", "start",
                                    "ignore", "water", "wind",    "shape",  "surface", "mover", "turn"};

/* In the order of plat_tile_shape. */
static const char *const shape_names[] = {"block",       "half",      "slope",     "gentle-low",
                                          "gentle-high", "steep-low", "steep-high"};

/* In the order of plat_side. */
static const char *const side_names[] = {"top", "bottom", "left", "right"};

/* What a rule may set. Those up to SET_SIDE stand in a surface's list, and a Y follows its X. */
enum {
    SET_NO_GRIP,
    SET_NO_DROP,
    SET_FRICTION,
    SET_CONVEYOR,
    SET_BOUNCE,
    SET_BUOYANCY,
    SET_DRAG,
    SET_FLOW_X,
    SET_FLOW_Y,
    SET_SIDE,
    SET_SPEED,
    SET_PAUSE,
    SET_PIVOT_X,
    SET_PIVOT_Y,
    SET_COUNT
};
static const char *const list_names[] = {
    "no-grip", "no-drop", "friction=", "conveyor=", "bounce=", "buoyancy=", "drag=", "flow=", NULL, "side="};

typedef enum rule_sort { SORT_FROM_ZERO, SORT_SIGNED, SORT_SIDE } rule_sort;

/* A value that a rule gives, or takes from a property of each piece. A side is its number in plat_side. */
typedef struct rule_value {
    const char *property; /* or NULL */
    bool has_number;      /* of its own, or as the property's default */
    float number;
    rule_sort sort;
} rule_value;

typedef struct parsed_rule {
    int word;
    const char *place;
    const char *options; /* of a shape rule, ending at a space */
    rule_value values[SET_COUNT];
    const plat_vec *route;
    int route_count;
    const rule_value *angles;
    int angle_count;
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

/* If the text goes on with this word, in either case, moves past it. */
static bool take_word(const char **text, const char *word) {
    const char *at = *text;
    for (; *word; word++, at++) {
        int letter = *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at;
        if (letter != *word) return false;
    }
    *text = at;
    return true;
}

static bool take_literal(const char **text, rule_value *value) {
    if (value->sort != SORT_SIDE)
        return level_read_numbers(text, &value->number, 1) == 1 && (value->sort == SORT_SIGNED || value->number >= 0);
    for (int side = 0; side < COUNT(side_names); side++) {
        value->number = (float)side;
        if (take_word(text, side_names[side])) return true;
    }
    return false;
}

/* N, @PROPERTY or @PROPERTY:N, up to one of the characters in `ends`. A name that has those stands in double quotes. */
static bool take_value(level_data *level, const char **text, rule_sort sort, const char *ends, rule_value *value) {
    const char *at = *text + strspn(*text, " ");
    *value = (rule_value){.sort = sort};
    if (*at == '@') {
        bool quoted = at[1] == '"';
        const char *name = at + (quoted ? 2 : 1);
        size_t length = strcspn(name, quoted ? "\"" : level_format(level, ":%s", ends));
        if (length == 0 || !name[length]) return false;
        value->property = level_format(level, "%.*s", (int)length, name);
        at = name + length + (quoted ? 1 : 0);
    }
    value->has_number = !value->property || *at == ':';
    if (value->property && value->has_number) at++;
    if (value->has_number && !take_literal(&at, value)) return false;
    if (!*at || !strchr(ends, *at)) return false;
    *text = at;
    return true;
}

/* X,Y */
static bool take_pair(level_data *level, const char **text, const char *ends, rule_value pair[2]) {
    return take_value(level, text, SORT_SIGNED, ", ", &pair[0]) && take_word(text, ",") &&
           take_value(level, text, SORT_SIGNED, ends, &pair[1]);
}

/* Moves past the name of an item of a surface's list, and returns what it sets; or -1. */
static int take_list_name(const char **text) {
    for (int item = 0; item < COUNT(list_names); item++)
        if (list_names[item] && take_word(text, list_names[item])) return item;
    return -1;
}

static bool starts_list(const char *text) { return take_list_name(&text) >= 0; }

static bool take_list_item(level_data *level, const char **text, rule_value *values) {
    int item = take_list_name(text);
    if (item < 0) return false;
    if (item == SET_FLOW_X) return take_pair(level, text, ", ", &values[item]);
    if (item > SET_NO_DROP)
        return take_value(level, text, item == SET_SIDE ? SORT_SIDE : SORT_SIGNED, ", ", &values[item]);
    values[item].has_number = true;
    return **text == ',' || **text == ' ';
}

/* Returns the text that follows the list. */
static const char *parse_list(level_data *level, const char *text, parsed_rule *rule) {
    if (!strchr(text, ' ')) return "";
    while (*text != ' ') {
        if (!take_list_item(level, &text, rule->values))
            level_fail(level,
                       "a surface takes friction=N, conveyor=N, bounce=N, no-grip, no-drop, flow=X,Y, buoyancy=N, "
                       "drag=N and side=top, bottom, left or right, between commas, and then a selector");
        take_word(&text, ",");
    }
    return text;
}

/* Returns whether there is one. */
static bool take_pause(level_data *level, const char **text, parsed_rule *rule) {
    *text += strspn(*text, " ");
    if (!take_word(text, "pause=")) return false;
    if (!take_value(level, text, SORT_FROM_ZERO, " ", &rule->values[SET_PAUSE]))
        level_fail(level, "write pause=SECONDS, pause=@PROPERTY or pause=@PROPERTY:SECONDS, and then a selector");
    return true;
}

static bool take_pivot(level_data *level, const char **text, parsed_rule *rule) {
    *text += strspn(*text, " ");
    if (!take_word(text, "pivot=")) return false;
    if (!take_pair(level, text, " ", &rule->values[SET_PIVOT_X]))
        level_fail(level, "write pivot=X,Y in shares of the object's size, such as pivot=0,0.5, and then a selector");
    return true;
}

static bool take_speed(level_data *level, const char **text, rule_sort sort, parsed_rule *rule) {
    rule_value *speed = &rule->values[SET_SPEED];
    return take_value(level, text, sort, " ", speed) && (speed->property || speed->number != 0);
}

/* Returns the text that follows the speed, the pause, the pivot and the angles. */
static const char *parse_turn(level_data *level, const char *text, parsed_rule *turn) {
    if (!take_speed(level, &text, SORT_SIGNED, turn))
        level_fail(level, "write degrees a second other than 0, or @PROPERTY, then any pause=SECONDS, any pivot=X,Y, "
                          "any angles, and a selector, with spaces between");
    while (take_pause(level, &text, turn) || take_pivot(level, &text, turn)) continue;
    rule_value *angles = level_alloc(level, strlen(text) + 1, sizeof *angles);
    while (take_value(level, &text, SORT_SIGNED, " ", &angles[turn->angle_count])) turn->angle_count++;
    turn->angles = angles;
    return text;
}

/* Returns the text that follows the speed, the pause and the offsets. */
static const char *parse_mover(level_data *level, const char *text, parsed_rule *mover) {
    if (!take_speed(level, &text, SORT_FROM_ZERO, mover))
        level_fail(level, "write a speed above 0 or @PROPERTY, any pause=SECONDS, any offsets DX,DY, and a selector, "
                          "with spaces between");
    take_pause(level, &text, mover);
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
    if (parsed.word == WORD_TURN) text = parse_turn(level, text, &parsed);
    if (parsed.word == WORD_SHAPE) text += strcspn(text, " ");
    bool makes_surface = parsed.word < WORD_SHAPE && parsed.word != LEVEL_START && parsed.word != LEVEL_IGNORED;
    if (parsed.word == WORD_SURFACE || (makes_surface && starts_list(text))) text = parse_list(level, text, &parsed);
    text += strspn(text, " ");
    if (!*text) level_fail(level, "it needs a selector, such as layer=Walls");
    if (parsed.word < WORD_SHAPE && strncmp(text, "at=", 3) == 0) parsed.own_piece = add_own_piece(level, text + 3);
    else parsed.terms = labels_parse(level, text);
    return parsed;
}

/* If the list goes on with this option, moves past it. */
static bool take_option(const char **list, const char *name) {
    if (strncmp(*list, name, strlen(name)) != 0) return false;
    const char *rest = *list + strlen(name);
    if (*rest != ',' && *rest != ' ') return false;
    *list = rest + (*rest == ',');
    return true;
}

/* ---- applying it ---- */

static void set_shape(level_data *level, const char *options, const level_piece *piece, ruling *ruling) {
    bool is_tile = piece->cells || piece->tile;
    if (!is_tile) level_fail(level, "only tiles take a shape, and this finds %s", piece->place);
    int shape = 0;
    while (shape < COUNT(shape_names) && !take_option(&options, shape_names[shape])) shape++;
    ruling->reshaped = true;
    ruling->shape = (plat_tile_shape)shape;
    ruling->flip = 0;
    while (*options != ' ') {
        if (shape < COUNT(shape_names) && take_option(&options, "flip-x")) ruling->flip |= PLAT_FLIP_X;
        else if (shape < COUNT(shape_names) && take_option(&options, "flip-y")) ruling->flip |= PLAT_FLIP_Y;
        else
            level_fail(level, "a shape is block, half, slope, gentle-low, gentle-high, steep-low or steep-high, "
                              "followed by ,flip-x or ,flip-y if need be");
    }
}

static bool is_given(rule_value value) { return value.property || value.has_number; }

/* `otherwise` is for a rule that says nothing of it. */
static float number_for(level_data *level, rule_value value, const level_piece *piece, float otherwise) {
    static const char *const sorts[] = {"a number from 0", "a number", "top, bottom, left or right"};
    if (!is_given(value)) return otherwise;
    const char *text = value.property ? labels_property(piece->labels, value.property) : NULL;
    if (!text && value.has_number) return value.number;
    if (!text)
        level_fail(level, "%s has no property \"%s\"; set it, or give a default, as in @%s:%s", piece->place,
                   value.property, value.property, value.sort == SORT_SIDE ? "top" : "1");
    const char *rest = text;
    if (!take_literal(&rest, &value) || *rest)
        level_fail(level, "%s has \"%.40s\" as its \"%s\", which must be %s", piece->place, text, value.property,
                   sorts[value.sort]);
    return value.number;
}

static void set_surface(level_data *level, const rule_value *values, const level_piece *piece, ruling *ruling) {
    plat_surface *surface = &ruling->surface;
    surface->no_grip |= is_given(values[SET_NO_GRIP]);
    surface->no_drop |= is_given(values[SET_NO_DROP]);
    surface->friction = number_for(level, values[SET_FRICTION], piece, surface->friction);
    surface->conveyor = number_for(level, values[SET_CONVEYOR], piece, surface->conveyor);
    surface->bounce = number_for(level, values[SET_BOUNCE], piece, surface->bounce);
    surface->buoyancy = number_for(level, values[SET_BUOYANCY], piece, surface->buoyancy);
    surface->drag = number_for(level, values[SET_DRAG], piece, surface->drag);
    surface->flow.x = number_for(level, values[SET_FLOW_X], piece, surface->flow.x);
    surface->flow.y = number_for(level, values[SET_FLOW_Y], piece, surface->flow.y);
    surface->side = (plat_side)(int)number_for(level, values[SET_SIDE], piece, (float)surface->side);
    ruling->has_buoyancy |= is_given(values[SET_BUOYANCY]);
    ruling->has_drag |= is_given(values[SET_DRAG]);
}

/* Writes the angles of one round, from 0, and returns how many. A list that ends on a whole turn goes on from there.
 * Any other is turned there and back. */
static int list_angles(level_data *level, const parsed_rule *turn, const level_piece *piece, float *angles) {
    int count = 1;
    for (int i = 0; i < turn->angle_count; i++) {
        float angle = number_for(level, turn->angles[i], piece, 0);
        if (angle != angles[count - 1]) angles[count++] = angle;
    }
    if (turn->angle_count == 0) angles[count++] = WHOLE_TURN;
    if (fmodf(angles[count - 1], WHOLE_TURN) == 0) return count;
    for (int back = count - 2; back >= 0; back--) angles[count++] = angles[back];
    return count;
}

static void set_turn(level_data *level, const parsed_rule *turn, const level_piece *piece, ruling *ruling) {
    if (piece->cells) level_fail(level, "only objects can turn, and this finds tiles of %s", piece->place);
    float speed = number_for(level, turn->values[SET_SPEED], piece, 0);
    float *angles = level_alloc(level, 2 * (size_t)turn->angle_count + 2, sizeof *angles);
    int count = list_angles(level, turn, piece, angles);
    for (int i = 1; i < count && speed < 0; i++) angles[i] = -angles[i];

    plat_rect frame = piece->frame;
    plat_vec pivot = {frame.x + frame.w * number_for(level, turn->values[SET_PIVOT_X], piece, 0.5f),
                      frame.y + frame.h * number_for(level, turn->values[SET_PIVOT_Y], piece, 0.5f)};
    ruling->turn =
        (ruling_turn){fabsf(speed), number_for(level, turn->values[SET_PAUSE], piece, 0), pivot, angles, count};
    if (count >= 2 && speed != 0) return;
    ruling->turn.angles = NULL;
    level_add_note(level, "%s: it does not turn, as its %s is 0", piece->place, speed == 0 ? "speed" : "angle");
}

static void set_mover(level_data *level, const parsed_rule *mover, const level_piece *piece, ruling *ruling) {
    if (piece->cells) level_fail(level, "only objects can move, and this finds tiles of %s", piece->place);
    ruling->speed = number_for(level, mover->values[SET_SPEED], piece, 0);
    ruling->pause = number_for(level, mover->values[SET_PAUSE], piece, 0);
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
        set_surface(level, rule->values, piece, ruling);
        if (rule->word == WORD_SHAPE) set_shape(level, rule->options, piece, ruling);
        else if (rule->word == WORD_TURN) set_turn(level, rule, piece, ruling);
        else if (rule->word == WORD_MOVER) set_mover(level, rule, piece, ruling);
        else if (rule->word != WORD_SURFACE) ruling->role = (level_role)rule->word;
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
    for (int i = 0; i < rule->angle_count; i++)
        if (is_part_of(rule->angles[i].property, name)) return true;
    for (int i = 0; i < SET_COUNT; i++)
        if (is_part_of(rule->values[i].property, name)) return true;
    return false;
}

/* Why a part of the surface does nothing, or NULL. */
static const char *idle_part(const level_piece *piece, const ruling *ruling) {
    const plat_surface *surface = &ruling->surface;
    bool flows = surface->flow.x != 0 || surface->flow.y != 0;
    bool is_medium = flows || surface->buoyancy != 0 || surface->drag != 0;
    if (ruling->role == LEVEL_WIND && !is_medium) return "this wind has no flow; give it flow=X,Y";
    if (is_medium && surface->kind != PLAT_SENSOR) return "flow, buoyancy and drag act only in a sensor, such as water";
    if (is_medium && piece->form == LEVEL_LINE) return "a line has no inside for water or wind to act in";
    if (surface->side != PLAT_SIDE_TOP && surface->kind != PLAT_ONE_WAY) return "only a one-way has a side";
    return NULL;
}

static void note_leftovers(level_data *level, const parsed_rule *rules, int count, const ruling *rulings) {
    char unused[LEVEL_MESSAGE_BYTES] = "", properties[LEVEL_MESSAGE_BYTES] = "";
    for (const level_piece *piece = level->pieces; piece; piece = piece->next) {
        const ruling *ruling = &rulings[piece->index];
        const char *name = group_name(piece);
        if (ruling->role == LEVEL_UNUSED && name) add_name(unused, name);
        if (ruling->role == LEVEL_UNUSED || ruling->role == LEVEL_IGNORED) continue;
        if (piece->doubt) level_add_note(level, "%s: %s", piece->place, piece->doubt);
        if (idle_part(piece, ruling)) level_add_note(level, "%s: %s", piece->place, idle_part(piece, ruling));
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
    static const plat_kind kinds[WORD_SHAPE] = {
        [LEVEL_SOLID] = PLAT_SOLID,   [LEVEL_ONE_WAY] = PLAT_ONE_WAY, [LEVEL_LADDER] = PLAT_LADDER,
        [LEVEL_HAZARD] = PLAT_SENSOR, [LEVEL_COIN] = PLAT_SENSOR,     [LEVEL_GOAL] = PLAT_SENSOR,
        [LEVEL_WATER] = PLAT_SENSOR,  [LEVEL_WIND] = PLAT_SENSOR};
    parsed_rule *parsed = level_alloc(level, (size_t)count, sizeof *parsed);
    for (int i = 0; i < count; i++) parsed[i] = parse_rule(level, &rules[i]);

    ruling *rulings = level_alloc(level, (size_t)level->piece_count, sizeof *rulings);
    for (const level_piece *piece = level->pieces; piece; piece = piece->next)
        rulings[piece->index] = (ruling){.role = piece->role, .surface = plat_default_surface(PLAT_EMPTY)};
    for (int i = 0; i < count; i++) apply_rule(level, &parsed[i], rulings);
    for (ruling *ruling = rulings; ruling < rulings + level->piece_count; ruling++) {
        ruling->surface.kind = kinds[ruling->role];
        ruling->surface.tag = (int)ruling->role;
        if (ruling->role == LEVEL_WATER && !ruling->has_buoyancy) ruling->surface.buoyancy = WATER_BUOYANCY;
        if (ruling->role == LEVEL_WATER && !ruling->has_drag) ruling->surface.drag = WATER_DRAG;
    }
    note_leftovers(level, parsed, count, rulings);
    return rulings;
}
