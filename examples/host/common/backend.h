/* What the common folder offers a back end. The common code draws, mixes sound and keeps the keys' state, so a back end
 * only passes on events, shows pixels and plays samples. Games include host.h alone. */
#ifndef BACKEND_H
#define BACKEND_H

#include <stdarg.h>

#include "../host.h"

enum { BACKEND_KEYS = 128, BACKEND_TEXT_SIZE = 256, BACKEND_SAMPLE_RATE = 44100 };
enum { BACKEND_SHARP_WIDTH = 2 * HOST_WIDTH, BACKEND_SHARP_HEIGHT = 2 * HOST_HEIGHT }; /* pixels, for a window */

/* Marks what a page may call in a WebAssembly module that is linked with --export-dynamic. */
#define BACKEND_EXPORT __attribute__((visibility("default")))

/* frame.c */
void backend_key(int key, bool down);
void backend_release_keys(void);
void backend_point(float x, float y);
void backend_update(float seconds);
host_outcome backend_outcome(void);
const char *backend_summary(void);

/* canvas.c and text.c. A pixel is 0xAABBGGRR. The picture has the screen's proportions. */
void backend_draw(uint32_t *pixels, int width);
host_point backend_view(void);

/* A back end with letters of its own sets this, and gets the text in screen units instead of having it drawn. */
extern void (*backend_write)(host_point at, int style, host_color color, const char *text);

/* format.c */
int backend_format(char text[BACKEND_TEXT_SIZE], const char *format, va_list arguments); /* returns the length */

/* sound.c: mono samples from -1 to 1 */
void backend_mix(float *samples, int count);

#endif
