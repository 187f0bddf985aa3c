/* plat.h for the browser, which has no malloc. The game has one world at a time, so one block serves. */
#include <stddef.h>

static char heap[16 << 20];
#define PLAT_MALLOC(size) ((size) <= sizeof heap ? (void *)heap : NULL)
#define PLAT_FREE(pointer) ((void)(pointer))
#define PLAT_IMPLEMENTATION
#include "plat.h"
