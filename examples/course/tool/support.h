/* Strings, memory and files for the course tool. Whatever fails here ends the program with a message. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum { EXIT_TROUBLE = 2 }; /* the tool could not do its job, as against a checkpoint that failed */

void die(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));
void *allocate(size_t count, size_t size);                                    /* zeroed */
char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2))); /* the caller frees it */
char *text_between(const char *start, const char *end);                       /* the same */

/* Returns the array, which may have moved. It must have been NULL at a count of 0, and have grown only by this. */
void *with_room_for_one_more(void *items, int count, size_t size);

bool is_same(const char *a, const char *b);
bool starts_with(const char *text, const char *start);
bool has_suffix(const char *name, const char *suffix); /* in capitals or not */
char *trimmed(char *text);                             /* points into it */
const char *after_byte_order_mark(const char *text);

typedef enum FileKind { FILE_OTHER, FILE_REGULAR, FILE_FOLDER } FileKind;
FileKind kind_of(const char *path, bool follow_links);
bool holds_file(const char *folder, const char *name);

/* Reads at most one byte more than `most`, and adds a NUL. Returns NULL and sets errno if it cannot. */
char *read_file(const char *path, size_t most, size_t *size);

typedef struct Names {
    char **items;
    int count;
} Names;

Names list_folder(const char *path);     /* sorted, without hidden names; count is -1 if it cannot be read */
void add_name(Names *names, char *name); /* which free_names will free */
void free_names(Names names);

void make_folder(const char *path); /* and those above it; it may exist already */
void remove_tree(const char *path);
FILE *create_file(const char *folder, const char *name);
void finish_file(FILE *file); /* closes it, and makes sure that everything was written */

#endif
