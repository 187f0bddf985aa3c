#include "labels.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* ---- selectors ---- */

/* The key that `text` starts with, if "=" follows it. */
static const char *key_at(const char *text) {
    static const char *const keys[] = {"layer", "type", "name", "id", "tileset", "level", "value", "property"};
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
                       "level=, value= or property=",
                       at);
        const char *text = at + strlen(key) + 1, *end = text;
        while (*end && !(*end == '+' && key_at(end + 1))) end++; /* any other + is part of a name */
        labels_term *term = level_alloc(level, 1, sizeof *term);
        *term = (labels_term){key, level_format(level, "%.*s", (int)(end - text), text), terms};
        if (strcmp(key, "value") == 0 && find_in_ranges(term->text, 0) == MALFORMED)
            level_fail(level, "\"%s\" is not a list of values, such as 1,4-9,20-", term->text);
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

bool labels_selects_property(const labels_term *terms, const char *name) {
    for (; terms; terms = terms->next)
        if (after_property(terms, name)) return true;
    return false;
}

/* ---- the listing ---- */

enum { LONGEST_VALUE_SHOWN = 40, LINE_WIDTH = 100 };

typedef struct entry {
    const char *layer;
    const level_label *label; /* NULL stands for the layer itself */
    int cells, objects;
} entry;

static const char *shown_value(const level_label *label) {
    return label->value && strlen(label->value) <= LONGEST_VALUE_SHOWN && !strchr(label->value, '\n') ? label->value
                                                                                                      : "";
}

static int compare_entries(const void *first, const void *second) {
    const entry *a = first, *b = second;
    int order = strcmp(a->layer, b->layer);
    if (order || !a->label || !b->label) return order ? order : (a->label != NULL) - (b->label != NULL);
    order = strcmp(a->label->key, b->label->key);
    if (!order && strcmp(a->label->key, "value") == 0)
        order = (int)strlen(a->label->text) - (int)strlen(b->label->text);
    if (!order) order = strcmp(a->label->text, b->label->text);
    return order ? order : strcmp(shown_value(a->label), shown_value(b->label));
}

/* Writes an entry for the piece's own layer, and one for each other label but its id. With no array, only counts. */
static size_t add_entries(const level_piece *piece, entry *entries, size_t count) {
    const level_label *layer = piece->labels;
    while (layer && strcmp(layer->key, "layer") != 0) layer = layer->next;
    entry own = {layer ? layer->text : "", NULL, piece->cells, piece->cells == 0};
    if (entries) entries[count] = own;
    count++;
    for (own.label = piece->labels; own.label; own.label = own.label->next) {
        if (own.label == layer || strcmp(own.label->key, "id") == 0) continue;
        if (entries) entries[count] = own;
        count++;
    }
    return count;
}

static void print_entry(FILE *out, const entry *entry, int *column) {
    if (!entry->label) {
        fprintf(out, "\n%s%s:", *entry->layer ? "layer=" : "in no layer", entry->layer);
        if (entry->cells) fprintf(out, " %d in cells", entry->cells);
        if (entry->objects) fprintf(out, " %d in objects", entry->objects);
        *column = LINE_WIDTH;
        return;
    }
    char text[LEVEL_MESSAGE_BYTES];
    const char *value = shown_value(entry->label);
    int length = snprintf(text, sizeof text, "  %s=%s%s%s (%d)", entry->label->key, entry->label->text,
                          *value ? ":" : "", value, entry->cells + entry->objects);
    if (*column + length > LINE_WIDTH) *column = fprintf(out, "\n  ");
    *column += fprintf(out, "%s", text);
}

static void list(level_data *level, const void *argument) {
    FILE *out = *(FILE *const *)argument;
    size_t count = 0;
    for (const level_piece *piece = level->pieces; piece; piece = piece->next) count = add_entries(piece, NULL, count);
    entry *entries = level_alloc(level, count, sizeof *entries);
    count = 0;
    for (const level_piece *piece = level->pieces; piece; piece = piece->next)
        count = add_entries(piece, entries, count);
    qsort(entries, count, sizeof *entries, compare_entries);

    fprintf(out, "The level offers these selectors, with the number of shapes that each finds:");
    int column = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + 1 < count && compare_entries(&entries[i], &entries[i + 1]) == 0) {
            entries[i + 1].cells += entries[i].cells;
            entries[i + 1].objects += entries[i].objects;
        } else {
            print_entry(out, &entries[i], &column);
        }
    }
    fprintf(out, "\n");
}

bool labels_list(level_data *level, FILE *out) { return level_try(level, list, &out); }
