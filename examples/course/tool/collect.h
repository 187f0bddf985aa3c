/* Lists every file that one student handed in, through folders and archives. */
#ifndef COLLECT_H
#define COLLECT_H

typedef struct Item {
    char *path;
    char *shown; /* in reports: the way to it from the submission, with any archive as a folder; "" for the whole */
    char *name;  /* as the student called it, without what Canvas or Moodle put in front */
} Item;

typedef struct Items {
    Item *items;
    int count;
} Items;

void add_item(Items *items, const char *path, const char *shown, const char *name);

typedef struct Collection {
    Items files;
    char *trouble; /* a sentence about the first folder or archive that could not be opened, or NULL */
} Collection;

/* `parts` are files, folders and archives. Archives are unpacked into `scratch`. Links within a part are not followed.
 */
Collection collect(const char *kit, Items parts, const char *scratch);

#endif
