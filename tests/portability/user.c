/* One file of a user's program, in the C that is also C++. header.sh compiles it with each option in turn. */
#include <stddef.h>

#ifdef OWN_HEAP
void *own_malloc(size_t size);
void own_free(void *pointer);
#define PLAT_MALLOC(size) own_malloc(size)
#define PLAT_FREE(pointer) own_free(pointer)
#endif

#ifdef OWN_MEMORY_CALLS
void own_memmove(void *to, const void *from, size_t size);
void own_memset(void *to, int byte, size_t size);
#define PLAT_MEMMOVE(to, from, size) own_memmove(to, from, size)
#define PLAT_MEMSET(to, byte, size) own_memset(to, byte, size)
#endif

#ifdef OWN_ASSERT
#define PLAT_ASSERT(condition) ((void)0)
#endif

#include "plat.h"
#include "plat.h" /* as happens through a game's own headers */

#ifndef USER
#define USER user
#endif

#ifdef __cplusplus
extern "C" int USER(void);
#endif

/* Returns whether a character that is dropped lands. */
int USER(void) {
    plat_world *world = plat_create(NULL);
    plat_rect ground = {0, 160, 320, 16}, start = {16, 100, 12, 16};
    plat_add_box(world, ground, NULL);
    plat_id player = plat_add_character(world, start, NULL, NULL);
    for (int tick = 0; tick < 60; tick++) plat_step(world);
    int landed = plat_get_status(world, player).grounded;
    plat_destroy(world);
    return landed;
}
