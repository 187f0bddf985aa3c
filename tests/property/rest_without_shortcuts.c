/* The player once more, on a private copy of plat.h in which no body sleeps and every move is swept. */
#define PLAT_IMPLEMENTATION
#define PLAT_STATIC
#define PLAT__NO_SHORTCUTS
#define PLAYER thorough_player
#include "rest.c" /* NOLINT(bugprone-suspicious-include) */
