/* plat_level.h: a game's level loader, for C and C++. Compile plat_level.c as C, with the formats that the game uses:
 *
 *     text, CSV              nothing to define    -lm
 *     Tiled's JSON           -DLEVEL_TILED        -lcjson -lz -lm
 *     Tiled's XML and JSON   -DLEVEL_TMX          -lexpat -lcjson -lz -lm
 *     LDtk                   -DLEVEL_LDTK         -lcjson -lm
 *     Tiled's zstd layers    -DLEVEL_ZSTD too     -lzstd too
 *
 * As ever, one file of the game defines PLAT_IMPLEMENTATION before it includes plat.h or this header. */
#ifndef PLAT_LEVEL_H
#define PLAT_LEVEL_H

#include "../level.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Start from all zeros. */
typedef struct plat_level_options {
    const char *settings; /* more lines, as in a .level file; they come after the file's own */
    level_reader *read;   /* NULL reads from the disk */
    void (*adjust)(plat_world_def *def, void *user); /* may raise the pools or set on_error, before the world is made */
    void *user;                                      /* passed to both */
} plat_level_options;

/* It owns all that it points to. */
typedef struct plat_level {
    plat_world *world; /* each surface's tag is its level_role, such as LEVEL_HAZARD */
    plat_id player;    /* a character, as the settings describe it; 0 if no rule makes anything of the level */
    plat_rect start;   /* the player's box as the level begins */
    plat_rect bounds;  /* of its maps */
    int tick;          /* how many have run, which places the movers and animations; roll it back with the world */
    const level_map *maps;
    level_layer *layers; /* from back to front */
    level_object *objects;
    const level_note *notes;         /* what was left out or changed, for the level's author */
    char error[LEVEL_MESSAGE_BYTES]; /* why it could not be opened */
    struct setup *setup;             /* the loader's own */
} plat_level;

/* Opens a .level file, or a map whose rules are in the options. `options` may be NULL. After a failure, only `error` is
 * set, and closing it is harmless. */
bool plat_level_open(plat_level *level, const char *path, const plat_level_options *options);
void plat_level_close(plat_level *level);

void plat_level_step(plat_level *level); /* moves and turns what the rules say, and calls plat_step */

/* What an event, a hit or a status names by its id and cell. Each finds nothing if it is the other, or the game's own.
 */
level_object *plat_level_object(const plat_level *level, plat_id id); /* or NULL */
bool plat_level_tile(const plat_level *level, plat_id id, plat_cell cell, level_sprite *tile);

/* Takes an object or a tile out of the world and the picture: a coin, a door. False if it is not the level's. */
bool plat_level_remove(plat_level *level, plat_id id, plat_cell cell);

/* Returns how many tiles a layer has in a cell, and writes up to `capacity` of them, the lowest first. */
int plat_level_cell(const level_layer *layer, plat_cell cell, level_sprite *tiles, int capacity);

/* Calls `draw` for each sprite of a visible layer that reaches into `view`, in the order of drawing. An object's sprite
 * follows its shape, an animated tile shows its frame, and the opacity includes the layer's. */
typedef void plat_level_painter(const level_sprite *sprite, void *user);
void plat_level_draw(const plat_level *level, const level_layer *layer, plat_rect view, plat_level_painter *draw,
                     void *user);

#ifdef __cplusplus
}
#endif

#endif
