/* Decides which of a student's files is the work on each checkpoint. It never guesses between two versions. */
#ifndef RECOGNISE_H
#define RECOGNISE_H

#include "collect.h"
#include "result.h"

typedef struct Choice {
    const Item *file; /* or NULL */
    char *text;
    bool is_untouched; /* it is the starter, or is empty */
    Outcome doubt;     /* DUPLICATE or UNREADABLE, if there is a cause */
    char *cause;       /* why a person has to look, or NULL */
} Choice;

/* The checkpoint of a C file called "1-2-gravity.c", "1_2_Gravity (1).c.txt" and so on, or -1. */
int checkpoint_named_by(const Course *course, const char *name);

/* Does a file with the checkpoint's name define none of its functions? A kit without starters cannot tell. */
bool is_something_else(const char *kit, const char *id, const char *text);

/* A file under another name, such as "gravity_final.c", with other work on the checkpoint than `text`, or NULL. */
const Item *other_version_of(const Course *course, const char *kit, Items files, int index, const char *text);

/* A C file, other than `except`, that defines the function, or NULL. */
const Item *file_that_defines(Items files, const char *function, const Item *except);

/* Fills in a choice for each chosen checkpoint. With `exact_wins`, "ID.c" at the top counts whatever else there is. */
void recognise(const Course *course, const char *kit, Items files, bool exact_wins, Choice *choices);

#endif
