#include "support.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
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

char *text_between(const char *start, const char *end) { return text_of("%.*s", (int)(end - start), start); }

/* The room doubles, so it is full just when the count is a power of two. */
void *with_room_for_one_more(void *items, int count, size_t size) {
    bool is_full = (count & (count - 1)) == 0;
    if (!is_full) return items;
    void *moved = realloc(items, (count ? 2 * (size_t)count : 1) * size);
    if (!moved) die("out of memory");
    return moved;
}

bool is_same(const char *a, const char *b) { return strcmp(a, b) == 0; }

bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

bool has_suffix(const char *name, const char *suffix) {
    return strlen(name) >= strlen(suffix) && strcasecmp(name + strlen(name) - strlen(suffix), suffix) == 0;
}

char *trimmed(char *text) {
    while (isspace((unsigned char)*text)) text++;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) text[--length] = '\0';
    return text;
}

const char *after_byte_order_mark(const char *text) {
    static const char mark[] = "\xEF\xBB\xBF";
    return starts_with(text, mark) ? text + strlen(mark) : text;
}

FileKind kind_of(const char *path, bool follow_links) {
    struct stat status;
    if ((follow_links ? stat(path, &status) : lstat(path, &status)) != 0) return FILE_OTHER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER;
}

bool holds_file(const char *folder, const char *name) {
    char *path = text_of("%s/%s", folder, name);
    bool holds = kind_of(path, true) == FILE_REGULAR;
    free(path);
    return holds;
}

char *read_file(const char *path, size_t most, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    char *bytes = malloc(most + 2);
    if (!bytes) die("out of memory");
    *size = fread(bytes, 1, most + 1, file);
    bytes[*size] = '\0';
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (!cause) return bytes;
    free(bytes);
    errno = cause;
    return NULL;
}

/* __MACOSX is what a zip from a Mac leaves beside the real files. */
static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.' && !is_same(entry->d_name, "__MACOSX");
}

void add_name(Names *names, char *name) {
    names->items = with_room_for_one_more(names->items, names->count, sizeof *names->items);
    names->items[names->count++] = name;
}

Names list_folder(const char *path) {
    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, alphasort);
    if (count < 0) return (Names){NULL, -1};
    Names names = {NULL, 0};
    for (int i = 0; i < count; i++) {
        add_name(&names, text_of("%s", entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return names;
}

void free_names(Names names) {
    for (int i = 0; i < names.count; i++) free(names.items[i]);
    free(names.items);
}

static void make_parents(const char *path) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *parent = text_between(path, slash);
        mkdir(parent, 0777); /* if one cannot be made, neither can the folder, and that is reported */
        free(parent);
    }
}

void make_folder(const char *path) {
    make_parents(path);
    if (mkdir(path, 0777) == 0) return;
    int cause = errno;
    if (kind_of(path, true) != FILE_FOLDER) die("cannot make the folder %s: %s", path, strerror(cause));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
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
