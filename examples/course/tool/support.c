#include "support.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("course: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_TROUBLE);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) die("out of memory");
    return memory;
}

char *text_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = allocate(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

bool is_same(const char *a, const char *b) { return strcmp(a, b) == 0; }

FileKind kind_of(const char *path, bool follow_links) {
    struct stat status;
    if ((follow_links ? stat(path, &status) : lstat(path, &status)) != 0) return FILE_OTHER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER;
}

/* __MACOSX is what a zip from a Mac leaves beside the real files. */
static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.' && !is_same(entry->d_name, "__MACOSX");
}

Names list_folder(const char *path) {
    struct dirent **entries;
    Names names = {NULL, scandir(path, &entries, is_visible, alphasort)};
    if (names.count < 0) return names;
    names.items = allocate((size_t)names.count, sizeof *names.items);
    for (int i = 0; i < names.count; i++) {
        names.items[i] = text_of("%s", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

void free_names(Names names) {
    for (int i = 0; i < names.count; i++) free(names.items[i]);
    free(names.items);
}

void make_folder(const char *path) {
    if (mkdir(path, 0777) == 0) return;
    int cause = errno;
    if (kind_of(path, true) != FILE_FOLDER) die("cannot make the folder %s: %s", path, strerror(cause));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void remove_tree(const char *path) {
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

FILE *create_file(const char *folder, const char *name) {
    char *path = text_of("%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    if (!file) die("cannot write %s: %s", path, strerror(errno));
    free(path);
    return file;
}

void finish_file(FILE *file) {
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) die("cannot finish writing a file: %s", strerror(errno));
}
