/* Draws a failed check as text: the student's path, and beside it the one that the course's solution takes. */
#ifndef DRAW_H
#define DRAW_H

#include "build.h"

/* Writes FOLDER/ID.paths for each chosen checkpoint, from the solutions. A handout has these in place of the code. */
void record_paths(Judge judge, const char *folder);

/* `scratch` is where the student's checkpoint was judged, and `recorded` is the folder that record_paths wrote. */
void draw_failure(FILE *file, const Judge *judge, const char *scratch, const char *recorded, int index,
                  const Result *failure);

#endif
