/* The stage once more, on a private copy of plat.h that does not remember the empty space round a body. */
#define PLAT_IMPLEMENTATION
#define PLAT_STATIC
#define PLAT__NO_SHORTCUTS
#define STAGEHAND without_shortcuts
#include "stage.c" /* NOLINT(bugprone-suspicious-include) */
