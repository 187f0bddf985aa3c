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
bool is_same(const char *a, const char *b);

typedef enum FileKind { FILE_OTHER, FILE_REGULAR, FILE_FOLDER } FileKind;
FileKind kind_of(const char *path, bool follow_links);

typedef struct Names {
    char **items;
    int count;
} Names;

Names list_folder(const char *path); /* sorted, without hidden names; count is -1 if it cannot be read */
void free_names(Names names);

void make_folder(const char *path); /* it may exist already */
void remove_tree(const char *path);
FILE *create_file(const char *folder, const char *name);
void finish_file(FILE *file); /* closes it, and makes sure that everything was written */

#endif
