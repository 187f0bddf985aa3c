/* Unpacks a zip or another archive, within limits. unpack.sh does the work, with bsdtar. */
#ifndef UNPACK_H
#define UNPACK_H

#include <stddef.h>

typedef struct Allowance {
    long long bytes, files;
} Allowance;

size_t archive_suffix_length(const char *name); /* 4 for "work.zip", and 0 if the name is not an archive's */

/* Makes `folder`, and takes what it writes there from the allowance. Returns NULL, or else why it could not; the caller
 * frees that. */
char *unpack(const char *kit, const char *archive, const char *folder, Allowance *allowance);

#endif
