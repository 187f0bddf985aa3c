/* plat.h for the browser. */
#define PLAT_IMPLEMENTATION
#include "plat.h"
