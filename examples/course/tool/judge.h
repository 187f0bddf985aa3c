/* Judges one student's files, so that each fault costs the checkpoint whose file has it, and no other. */
#ifndef JUDGE_H
#define JUDGE_H

#include "build.h"

/* Judges the chosen checkpoints. results has course->count items. `scratch` is made anew, and keeps what was built. */
void judge_submission(const Judge *judge, Items parts, const char *scratch, Result *results);
void judge_folder(const Judge *judge, const char *folder, const char *scratch, Result *results);

/* Judges the course's solutions in `scratch`, and ends the program if one fails. From then on they stand in. */
void prove_solutions(Judge *judge, const char *scratch);

/* For a student's own check: only the solutions of what carries no points stand in, where the kit has them. */
void prepare_stand_ins(Judge *judge, const char *scratch);

#endif
