/* Small level files that a test writes and opens. They go in a temporary folder, which is removed at exit. */
#ifndef SCRATCH_H
#define SCRATCH_H

#include "examples/import/setup.h"
#include "expect.h"

#include <stdio.h>
#include <string.h>

/* Both return the file's path. In a .json, .tsj, .ldtk or .ldtkl file, each ' is written as ". */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *text);
const char *scratch_read(const char *path); /* good until the next call */

/* The path of a file among the public levels, which the temporary folder links to as "public". Skips the test unless
 * the environment variable PUBLIC_LEVELS names their folder. */
const char *scratch_public(const char *name);

/* Opens the file with `settings`, which are lines of a .level file. The setup lasts until the next call. */
setup *scratch_try(const char *path, const char *settings);
setup *scratch_open(const char *path, const char *settings); /* which must succeed */

const char *scratch_notes(const setup *setup);                  /* all of them, a line each */
const char *scratch_listing(setup *setup);                      /* good until the next scratch_read */
int scratch_tag_at(const setup *setup, float x, float y);       /* the role of what is there, or 0 */
float scratch_floor(const setup *setup, float x, float from_y); /* the y at which a ray down from here lands */

#define assert_refused(path, settings, part) assert_contains(scratch_try(path, settings)->level.error, part)

#endif
