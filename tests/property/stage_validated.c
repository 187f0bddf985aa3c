/* The stage once more, on a private copy of plat.h that checks all of its invariants after every command. */
#define PLAT_IMPLEMENTATION
#define PLAT_STATIC
#ifndef PLAT_VALIDATE
#define PLAT_VALIDATE
#endif
#define STAGEHAND validated
#include "stage.c" /* NOLINT(bugprone-suspicious-include) */
