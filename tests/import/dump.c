/* Prints all that the loader makes of a level, so that two readings can be compared. It takes its locale from the
 * environment, as a game may. Usage: dump FILE */
#include "examples/import/setup.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static setup opened;

static void put_numbers(const float *numbers, int count) {
    for (int i = 0; i < count; i++) printf(" %ld", lround(numbers[i] * 1000.0)); /* whole, so in any locale */
}

static void put_rect(plat_rect rect) { put_numbers((float[]){rect.x, rect.y, rect.w, rect.h}, 4); }

/* Tiled's export writes paths from another folder, and properties in another order. Lines are sorted afterwards. */
static void put_properties(const char *owner, const level_property *property) {
    for (; property; property = property->next) {
        const char *text = property->type == LEVEL_TYPE_FILE ? level_base_name(property->text) : property->text;
        printf("%s has %s %d \"%s\" %lx %s", owner, property->name, (int)property->type, text,
               (unsigned long)property->color, property->object ? property->object->id : "-");
        put_numbers((float[]){(float)property->number}, 1);
        printf("\n");
        put_properties(level_format(&opened.level, "%s.%s", owner, property->name), property->members);
    }
}

static void put_sprite(const char *owner, const level_sprite *sprite, plat_vec at) {
    printf("%s shows %s %lx %lx %d", owner, sprite->picture ? level_base_name(sprite->picture) : "-",
           (unsigned long)sprite->color_key, (unsigned long)sprite->flips, sprite->hidden);
    put_rect(sprite->source);
    put_rect((plat_rect){sprite->target.x + at.x, sprite->target.y + at.y, sprite->target.w, sprite->target.h});
    put_numbers((float[]){sprite->degrees, sprite->opacity}, 2);
    const level_tile *tile = sprite->tile;
    if (tile) printf(" %s %lu %s", tile->tileset, (unsigned long)tile->number, tile->type);
    for (int i = 0; tile && i < tile->frame_count; i++)
        put_numbers((float[]){tile->frames[i].source.x, tile->frames[i].seconds}, 2);
    printf("\n");
    if (tile) put_properties(owner, tile->properties);
}

static void put_pieces(const char *owner, const level_piece *piece, int count) {
    for (int index = 0; index < count; index++, piece = piece->next) {
        printf("%s piece %d: form %d, route of %d,", owner, index, (int)piece->form, piece->route_count);
        for (int i = 0; i < piece->point_count; i++) put_numbers((float[]){piece->points[i].x, piece->points[i].y}, 2);
        printf("\n");
        for (const level_label *label = piece->labels; label; label = label->next)
            printf("%s piece %d: %s=%s\n", owner, index, label->key, label->text);
    }
}

static void put_layer(const level_layer *layer, int index) {
    level_data *level = &opened.level;
    const char *owner = level_format(level, "layer %d %s", index, layer->name);
    printf("%s: %d %lx %d%d", owner, layer->visible, (unsigned long)layer->tint, layer->repeats_x, layer->repeats_y);
    put_numbers((float[]){layer->opacity, layer->parallax.x, layer->parallax.y}, 3);
    printf("\n");
    put_properties(owner, layer->properties);
    for (int i = 0; i < layer->sprite_count; i++)
        put_sprite(level_format(level, "%s sprite %d", owner, i), &layer->sprites[i], (plat_vec){0, 0});
    const level_grid *grid = layer->grid;
    for (int cell = 0; grid && cell < grid->columns * grid->rows; cell++) {
        if (!grid->ids[cell]) continue;
        const level_kind *kind = &grid->kinds[level_kind_index(grid, grid->ids[cell])];
        plat_vec at = level_cell_corner(grid, cell);
        const char *place = level_format(level, "%s at %ld,%ld", owner, lroundf(at.x), lroundf(at.y));
        put_sprite(place, &kind->sprite, at);
        put_pieces(place, kind->pieces, kind->piece_count);
    }
}

static void put_level(level_data *level, const void *path) {
    if (!setup_add(&opened, "file", path) || !setup_open(&opened)) level_fail_again(level);
    for (const level_map *map = level->maps; map; map = map->next) {
        printf("map %lx", (unsigned long)map->background);
        put_rect(map->rect);
        printf("\n");
        put_properties("map", map->properties);
    }
    int index = 0;
    for (const level_layer *layer = level->layers; layer; layer = layer->next) put_layer(layer, index++);
    for (const level_object *object = level->objects; object; object = object->next) {
        const char *owner = level_format(level, "object %s", object->id);
        printf("%s: %s, %s, %s, %d points,", owner, object->name, object->type, object->text ? object->text : "-",
               object->line_count);
        put_rect(object->rect);
        printf("\n");
        put_properties(owner, object->properties);
        put_pieces(owner, object->pieces, object->piece_count);
    }
    for (int i = 0; i < opened.stage.path_count; i++) printf("mover %d: %d ticks\n", i, opened.stage.paths[i].period);
    printf("world %llx\n", (unsigned long long)plat_hash(opened.stage.world));
}

int main(int argc, char **argv) {
    if (argc != 2 || !setlocale(LC_ALL, "")) return 2;
    fprintf(stderr, "The decimal point is \"%s\".\n", localeconv()->decimal_point);
    bool loaded = level_try(&opened.level, put_level, argv[1]);
    if (!loaded) fprintf(stderr, "%s\n", opened.level.error);
    level_free(&opened.level);
    return loaded ? 0 : 1;
}
