#include "labels.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* ---- selectors ---- */

/* The key that `text` starts with, if "=" follows it. */
static const char *key_at(const char *text) {
    static const char *const keys[] = {"layer", "type", "name", "id", "tileset", "level", "value", "property", "has"};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        size_t length = strlen(keys[i]);
        if (strncmp(text, keys[i], length) == 0 && text[length] == '=') return keys[i];
    }
    return NULL;
}

typedef enum range_result { OUTSIDE, INSIDE, MALFORMED } range_result;

static range_result find_in_ranges(const char *text, long number) {
    range_result result = OUTSIDE;
    for (char *end;; text = end + 1) {
        long low = strtol(text, &end, 10), high = low;
        if (end == text || low < 0) return MALFORMED;
        if (*end == '-') {
            text = end + 1;
            high = strtol(text, &end, 10);
            if (end == text) high = LONG_MAX;
        }
        if (high < low || (*end && *end != ',')) return MALFORMED;
        if (number >= low && number <= high) result = INSIDE;
        if (!*end) return result;
    }
}

const labels_term *labels_parse(level_data *level, const char *selector) {
    labels_term *terms = NULL;
    for (const char *at = selector; at;) {
        const char *key = key_at(at);
        if (!key)
            level_fail(level,
                       "\"%s\" is not a selector, which starts with layer=, type=, name=, id=, tileset=, "
                       "level=, value=, property= or has=",
                       at);
        const char *text = at + strlen(key) + 1, *end = text;
        while (*end && !(*end == '+' && key_at(end + 1))) end++; /* any other + is part of a name */
        labels_term *term = level_alloc(level, 1, sizeof *term);
        *term = (labels_term){key, level_format(level, "%.*s", (int)(end - text), text), terms};
        if (strcmp(key, "value") == 0 && find_in_ranges(term->text, 0) == MALFORMED)
            level_fail(level, "\"%s\" is not a list of values, such as 1,4-9,20-", term->text);
        if (strcmp(key, "has") == 0 && strcmp(term->text, "collision") != 0) level_fail(level, "write has=collision");
        terms = term;
        at = *end ? end + 1 : NULL;
    }
    return terms;
}

/* What follows the property's name in the term: "" or ":value". NULL if the term is about something else. */
static const char *after_property(const labels_term *term, const char *name) {
    size_t length = strlen(name);
    if (strcmp(term->key, "property") != 0 || strncmp(term->text, name, length) != 0) return NULL;
    return !term->text[length] || term->text[length] == ':' ? term->text + length : NULL;
}

static bool term_holds(const level_label *label, const labels_term *term) {
    for (; label; label = label->next) {
        if (strcmp(label->key, term->key) != 0) continue;
        if (strcmp(term->key, "value") == 0) return find_in_ranges(term->text, strtol(label->text, NULL, 10)) == INSIDE;
        if (!label->value && strcmp(label->text, term->text) == 0) return true;
        const char *wanted = label->value ? after_property(term, label->text) : NULL;
        if (!wanted) continue; /* else the nearest one decides: an object's overrides its tile's and its layer's */
        if (*wanted) return strcmp(wanted + 1, label->value) == 0;
        return *label->value && strcmp(label->value, "false") != 0 && strcmp(label->value, "0") != 0;
    }
    return false;
}

bool labels_match(const level_label *labels, const labels_term *terms) {
    for (; terms; terms = terms->next)
        if (!term_holds(labels, terms)) return false;
    return true;
}

static bool names_a_tile(const labels_term *terms) {
    for (const labels_term *term = terms; term; term = term->next)
        if (strcmp(term->key, "type") == 0 || strcmp(term->key, "property") == 0 || strcmp(term->key, "tileset") == 0)
            return true;
    return false;
}

bool labels_select(const level_piece *piece, const labels_term *terms) {
    return (!piece->only_by_name || names_a_tile(terms)) && labels_match(piece->labels, terms);
}

const char *labels_property(const level_label *label, const char *name) {
    for (; label; label = label->next)
        if (label->value && strcmp(label->text, name) == 0) return label->value;
    return NULL;
}

bool labels_selects_property(const labels_term *terms, const char *name) {
    for (; terms; terms = terms->next)
        if (after_property(terms, name)) return true;
    return false;
}

/* ---- the listing ---- */

enum { LONGEST_VALUE_SHOWN = 40, LINE_WIDTH = 100 };

typedef struct list_entry {
    const char *layer;
    const level_label *label; /* NULL stands for the layer itself */
    const level_piece *piece;
    int nearness; /* 0 for the piece's first label */
} list_entry;

/* The text as one word of a shell's command. */
static const char *shell_word(level_data *level, const char *text) {
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789=+-_.,:/@%";
    if (!text[strspn(text, safe)]) return text;
    char *word = level_alloc(level, 4 * strlen(text) + 3, 1);
    char *end = word;
    *end++ = '\'';
    for (; *text; text++) {
        if (*text == '\'') end += sprintf(end, "'\\''");
        else *end++ = (char)((unsigned char)*text < ' ' ? '?' : *text);
    }
    *end = '\'';
    return word;
}

static const char *term_word(level_data *level, const char *key, const char *text) {
    return shell_word(level, level_format(level, "%s=%s", key, text));
}

static const char *rect_word(level_data *level, plat_rect rect) {
    const char *corner =
        level_format(level, "at=%s,%s", level_float_text(level, rect.x), level_float_text(level, rect.y));
    if (rect.w == 0 && rect.h == 0) return corner;
    return level_format(level, "%s,%s,%s", corner, level_float_text(level, rect.w), level_float_text(level, rect.h));
}

static const char *shown_value(const char *value) {
    bool fits = value && strlen(value) <= LONGEST_VALUE_SHOWN && !strchr(value, '\n');
    return fits ? value : "";
}

static const char *nearest_label(const level_label *label, const char *key) {
    while (label && strcmp(label->key, key) != 0) label = label->next;
    return label ? label->text : NULL;
}

/* -- maps -- */

static void list_maps(level_data *level, FILE *out) {
    for (const level_map *map = level->maps; map; map = map->next) {
        fprintf(out, "%s:", shell_word(level, map->name));
        if (map->tile_size.x > 0 && map->tile_size.y > 0)
            fprintf(out, " %.0f by %.0f tiles of %s by %s,", map->rect.w / map->tile_size.x,
                    map->rect.h / map->tile_size.y, level_float_text(level, map->tile_size.x),
                    level_float_text(level, map->tile_size.y));
        fprintf(out, " %s\n", rect_word(level, map->rect));
        for (const level_property *property = map->properties; property; property = property->next)
            fprintf(out, "    its %s is %s\n", shell_word(level, property->name),
                    shell_word(level, shown_value(property->text)));
    }
}

/* -- selectors -- */

/* By layer, and then by label, but not by a property's value. */
static int compare_names_of(const list_entry *a, const list_entry *b) {
    int order = strcmp(a->layer, b->layer);
    if (order || !a->label || !b->label) return order ? order : (a->label != NULL) - (b->label != NULL);
    order = strcmp(a->label->key, b->label->key);
    if (!order && strcmp(a->label->key, "value") == 0)
        order = (int)strlen(a->label->text) - (int)strlen(b->label->text);
    return order ? order : strcmp(a->label->text, b->label->text);
}

static int compare_nearness(const void *first, const void *second) {
    const list_entry *a = first;
    const list_entry *b = second;
    int order = compare_names_of(a, b);
    return order ? order : a->nearness - b->nearness;
}

static int compare_entries(const void *first, const void *second) {
    const list_entry *a = first;
    const list_entry *b = second;
    int order = compare_names_of(a, b);
    if (order || !a->label || !a->label->value) return order;
    order = strcmp(shown_value(a->label->value), shown_value(b->label->value));
    return order ? order : (*a->label->value != '\0') - (*b->label->value != '\0');
}

/* Writes an entry for the piece's own layer, and one for each other label but its id. Of labels with one name only the
 * nearest counts, as in a selector. Returns how many. */
static size_t add_entries(const level_piece *piece, list_entry *entries) {
    const char *layer = nearest_label(piece->labels, "layer");
    size_t count = 0;
    entries[count++] = (list_entry){layer ? layer : "", NULL, piece, 0};
    for (const level_label *label = piece->labels; label; label = label->next) {
        bool is_own_layer = layer && strcmp(label->key, "layer") == 0 && strcmp(label->text, layer) == 0;
        if (is_own_layer || strcmp(label->key, "id") == 0) continue;
        entries[count] = (list_entry){entries->layer, label, piece, (int)count};
        count++;
    }
    qsort(entries, count, sizeof *entries, compare_nearness);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++)
        if (compare_names_of(&entries[i], &entries[kept - 1]) != 0) entries[kept++] = entries[i];
    return kept;
}

static void print_layer(level_data *level, FILE *out, const list_entry *entries, size_t count) {
    int cells = 0;
    int objects = 0;
    for (size_t i = 0; i < count; i++) {
        if (entries[i].piece->only_by_name) continue;
        cells += entries[i].piece->cells;
        if (!entries[i].piece->cells) objects++;
    }
    fprintf(out, "\n%s:", *entries->layer ? term_word(level, "layer", entries->layer) : "in no layer");
    if (cells) fprintf(out, " %d in cells", cells);
    if (objects) fprintf(out, " %d in objects", objects);
}

static void print_label(level_data *level, FILE *out, const list_entry *entries, size_t count, int *column) {
    const level_label *label = entries->label;
    const labels_term term = {label->key, label->text, NULL};
    long shapes = 0;
    for (size_t i = 0; i < count; i++) {
        const level_piece *piece = entries[i].piece;
        if (!piece->only_by_name || names_a_tile(&term)) shapes += piece->cells ? piece->cells : 1;
    }
    const char *value = shown_value(label->value);
    bool shows_value = label->value && strcmp(value, label->value) == 0;
    const char *word =
        term_word(level, label->key, shows_value ? level_format(level, "%s:%s", label->text, value) : label->text);
    const char *text = level_format(level, "  %s (%ld)", word, shapes);
    if (*column + (int)strlen(text) > LINE_WIDTH) *column = fprintf(out, "\n  ");
    *column += fprintf(out, "%s", text);
}

static void list_selectors(level_data *level, FILE *out) {
    size_t count = 0;
    for (const level_piece *piece = level->pieces; piece; piece = piece->next) {
        count++;
        for (const level_label *label = piece->labels; label; label = label->next) count++;
    }
    list_entry *entries = level_alloc(level, count, sizeof *entries);
    count = 0;
    for (const level_piece *piece = level->pieces; piece; piece = piece->next)
        count += add_entries(piece, entries + count);
    qsort(entries, count, sizeof *entries, compare_entries);

    fprintf(out, "The level offers these selectors, with the number of shapes that each finds:");
    int column = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_entries(&entries[first], &entries[end]) == 0) end++;
        if (entries[first].label) {
            print_label(level, out, entries + first, end - first, &column);
        } else {
            print_layer(level, out, entries + first, end - first);
            column = LINE_WIDTH;
        }
    }
    fprintf(out, "\n");
}

/* -- objects -- */

/* Each map of a Tiled world numbers its objects by itself. */
static const char *id_word(level_data *level, const level_object *object) {
    const char *map = nearest_label(object->pieces->labels, "level");
    bool is_number = !object->id[strspn(object->id, "0123456789")];
    if (!map || !is_number) return term_word(level, "id", object->id);
    return term_word(level, "level", level_format(level, "%s+id=%s", map, object->id));
}

static void list_objects(level_data *level, FILE *out) {
    if (level->objects) fprintf(out, "Its objects:\n");
    for (const level_object *object = level->objects; object; object = object->next) {
        fprintf(out, "    %s  %s", id_word(level, object), rect_word(level, object->rect));
        if (*object->layer->name) fprintf(out, "  %s", term_word(level, "layer", object->layer->name));
        if (*object->type) fprintf(out, "  %s", term_word(level, "type", object->type));
        if (*object->name) fprintf(out, "  %s", term_word(level, "name", object->name));
        fprintf(out, "\n");
    }
}

static void list_all(level_data *level, const void *argument) {
    FILE *out = *(FILE *const *)argument;
    list_maps(level, out);
    list_selectors(level, out);
    list_objects(level, out);
}

bool labels_list(level_data *level, FILE *out) { return level_try(level, list_all, &out); }
