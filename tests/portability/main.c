/* Prints the scenes' report, where there is a C library. */
#include "scenes.h"
#include <stdio.h>

int main(void) { return fputs(scenes_report(), stdout) < 0; }
