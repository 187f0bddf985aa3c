#include "unpack.h"
#include "process.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { UNPACK_SECONDS = 60 };

size_t archive_suffix_length(const char *name) {
    static const char *const suffixes[] = {".zip", ".7z",  ".rar", ".tar.gz", ".tar.bz2", ".tar.xz",
                                           ".tar", ".tgz", ".gz",  ".bz2",    ".xz"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++)
        if (has_suffix(name, suffixes[i])) return strlen(suffixes[i]);
    return 0;
}

char *unpack(const char *kit, const char *archive, const char *folder, Allowance *allowance) {
    Process process;
    char *script = text_of("%s/tool/unpack.sh", kit);
    char *bytes = text_of("%lld", allowance->bytes);
    char *files = text_of("%lld", allowance->files);
    const char *argv[] = {"sh", script, archive, folder, bytes, files, NULL};
    run_process(&process, argv, NULL, limits_of(UNPACK_SECONDS, (size_t)allowance->bytes + KEPT_OUTPUT));
    free(script);
    free(bytes);
    free(files);

    if (process.ending != ENDED_BY_EXIT) return text_of("unpacking it took too long");
    if (process.code != 0) return text_of("%.*s", (int)strcspn(process.output, "\n"), process.output);
    char *rest;
    allowance->bytes -= strtoll(process.output, &rest, 10);
    allowance->files -= strtoll(rest, NULL, 10);
    return NULL;
}
