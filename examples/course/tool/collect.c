#include "collect.h"
#include "support.h"
#include "unpack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 16, MAX_ARCHIVES = 64, MAX_UNPACKED_BYTES = 128 << 20, MAX_UNPACKED_FILES = 10000 };

typedef struct Walk {
    const char *kit, *scratch;
    Allowance allowance; /* for all of the student's archives together */
    int archives;
    Collection found;
} Walk;

void add_item(Items *items, const char *path, const char *shown, const char *name) {
    items->items = with_room_for_one_more(items->items, items->count, sizeof *items->items);
    items->items[items->count++] = (Item){text_of("%s", path), text_of("%s", shown), text_of("%s", name)};
}

static void note_trouble(Walk *walk, const char *shown, const char *cause) {
    if (!walk->found.trouble) walk->found.trouble = text_of("%s cannot be opened: %s.", shown, cause);
}

/* A whole handout may have been handed in. Its kit/ and build/ hold files with the same names as the work. */
static bool is_part_of_the_kit(const char *folder) {
    return holds_file(folder, "suite.h") || holds_file(folder, "kit.mk") || holds_file(folder, "kit.a");
}

static void visit(Walk *walk, const Item *item, int depth);

static void visit_folder(Walk *walk, const char *folder, const char *shown, int depth) {
    if (depth > MAX_DEPTH) {
        note_trouble(walk, shown, "it lies more than 16 folders deep");
        return;
    }
    Names names = list_folder(folder);
    if (names.count < 0 && depth == 0) die("cannot read %s: %s", folder, strerror(errno));
    if (names.count < 0) note_trouble(walk, shown, strerror(errno));
    for (int i = 0; i < names.count; i++) {
        char *name = names.items[i];
        char *backslash = strrchr(name, '\\'); /* some zips from Windows have these between their folders */
        Item item = {text_of("%s/%s", folder, name), text_of("%s%s%s", shown, *shown ? "/" : "", name),
                     backslash ? backslash + 1 : name};
        visit(walk, &item, depth + 1);
        free(item.path);
        free(item.shown);
    }
    free_names(names);
}

static void visit_archive(Walk *walk, const Item *item, int depth) {
    if (++walk->archives > MAX_ARCHIVES) {
        note_trouble(walk, item->shown, "the submission has more than 64 archives");
        return;
    }
    char *folder = text_of("%s/unpacked-%d", walk->scratch, walk->archives);
    char *cause = unpack(walk->kit, item->path, folder, &walk->allowance);
    if (cause) {
        note_trouble(walk, item->shown, cause);
        remove_tree(folder);
    } else {
        visit_folder(walk, folder, item->shown, depth);
    }
    free(cause);
    free(folder);
}

static void visit(Walk *walk, const Item *item, int depth) {
    FileKind kind = kind_of(item->path, depth == 0);
    if (kind == FILE_FOLDER) {
        if (depth == 0 || !is_part_of_the_kit(item->path)) visit_folder(walk, item->path, item->shown, depth);
    } else if (kind == FILE_REGULAR && archive_suffix_length(item->name) > 0) {
        visit_archive(walk, item, depth);
    } else {
        add_item(&walk->found.files, item->path, item->shown, item->name);
    }
}

Collection collect(const char *kit, Items parts, const char *scratch) {
    Walk walk = {.kit = kit, .scratch = scratch, .allowance = {MAX_UNPACKED_BYTES, MAX_UNPACKED_FILES}};
    for (int i = 0; i < parts.count; i++) visit(&walk, &parts.items[i], 0);
    return walk.found;
}
