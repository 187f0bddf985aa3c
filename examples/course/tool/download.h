/* Sorts what Canvas or Moodle gives, or a folder with a folder for each student, into students. */
#ifndef DOWNLOAD_H
#define DOWNLOAD_H

#include "class.h"

/* `path` is a folder or an archive, which is unpacked into `scratch`. */
void enrol_class(Class *class, const char *kit, const char *path, const char *scratch);
void enrol_one(Class *class, const char *path);

#endif
