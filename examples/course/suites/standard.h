/* Stands in for the track's header when grading gives a second try to a file that does not compile. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
