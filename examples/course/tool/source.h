/* A student's C file as text: reading it, comparing it, and taking out what stands between it and the suite. */
#ifndef SOURCE_H
#define SOURCE_H

#include "support.h"

/* Returns the text with plain white space and no byte-order mark, or NULL and a phrase such as "is saved as UTF-16". */
char *read_source(const char *path, const char **problem);

/* The code without comments and blanks, so that two savings of one version give the same. The caller frees it. */
char *essence_of(const char *text);

/* A copy of the same length, with blanks for comments, strings and lines of the preprocessor. The caller frees it. */
char *code_of(const char *text);
bool is_word_letter(char letter);

/* The first thing outside comments and strings that another program has left in the text. `what` is NULL for none. */
typedef struct Damage {
    const char *what;
    int line;
} Damage;
Damage damage_in(const char *text);

bool defines_function(const char *text, const char *name);

/* Does the text define one of the functions that the starter defines for others to call? */
bool defines_function_of(const char *text, const char *starter);

/* Writes the text without its main(), and with each #include of one of `headers` reduced to that name.
 * Every line keeps its number, and the compiler's messages name `path`. */
void write_for_compiler(FILE *file, const char *text, const char *path, Names headers);

#endif
