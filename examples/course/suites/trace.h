/* Records what moves in a check, for `make draw`. Each situation is a scene, which is written as lines of text:
 *
 *     scene SEED CHECK ROUND NUMBER      the same for any solution, so that two can be laid side by side
 *     y-up                               if y grows upward
 *     ground X Y X Y DEPTH               the two ends of a top edge, and how far it reaches toward +y
 *     path WIDTH HEIGHT FRAME X Y ...    a body's size, and where its middle was in some of the frames
 *     failed                             if the check stopped in this scene
 */
#ifndef TRACE_H
#define TRACE_H

#include <stdbool.h>

typedef struct Outline {
    float x, y; /* the middle */
    float w, h;
} Outline;

/* For the rigs. The scenery is described once, before the first step, when trace_wants_scenery says so. */
bool trace_wants_scenery(void);
void trace_y_up(void);
void trace_ground(float left_x, float left_y, float right_x, float right_y, float depth);
void trace_box(float x, float y, float w, float h);
void trace_step(int body, Outline from, Outline to); /* one frame */

/* For suite.c. Nothing is recorded until a file is opened. */
void trace_open(const char *path);
void trace_begin_scene(const char *name);
void trace_end_scene(bool failed);

#endif
