#define _XOPEN_SOURCE 700
#include "scratch.h"

#include "examples/import/labels.h"

#include <stdlib.h>
#include <unistd.h>

enum { MOST_TEXT_BYTES = 1 << 20, RAY_LENGTH = 5000 };

static level_data files; /* owns the paths, and removes what they name */
static setup opened;

static void remove_path(void *path) { remove(path); }

static void clean_up(void) {
    level_free(&opened.level);
    level_free(&files);
}

const char *scratch_path(const char *name) {
    static char *folder;
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        folder = mkdtemp(level_format(&files, "%s/plat-test-XXXXXX", parent ? parent : "/tmp"));
        assert_non_null(folder);
        level_own(&files, folder, remove_path);
        atexit(clean_up);
    }
    char *path = level_format(&files, "%s/%s", folder, name);
    level_own(&files, path, remove_path);
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    const char *path = scratch_path(name);
    bool json = strstr(name, ".json") || strstr(name, ".tsj") || strstr(name, ".ldtk");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (; *text; text++) fputc(json && *text == '\'' ? '"' : *text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_read(const char *path) {
    static char text[MOST_TEXT_BYTES];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

const char *scratch_public(const char *name) {
    static const char *link;
    const char *folder = getenv("PUBLIC_LEVELS");
    if (!folder || !*folder) {
        print_message("skipped: PUBLIC_LEVELS does not name the folder of public levels\n");
        skip();
    }
    if (!link) {
        char *target = realpath(folder, NULL);
        if (!target) fail_msg("PUBLIC_LEVELS is \"%s\", which does not exist", folder);
        level_own(&files, target, free);
        link = scratch_path("public");
        assert_int_equal(symlink(level_format(&files, "%s/", target), link), 0);
    }
    return level_format(&files, "%s/%s", link, name);
}

setup *scratch_try(const char *path, const char *settings) {
    level_free(&opened.level);
    opened = (setup){0};
    const char *rules = scratch_write("rules.level", level_format(&files, "plat-level 1\n%s", settings));
    if (setup_add(&opened, "file", path) && setup_add(&opened, "file", rules)) setup_open(&opened);
    return &opened;
}

setup *scratch_open(const char *path, const char *settings) {
    assert_string_equal(scratch_try(path, settings)->level.error, "");
    return &opened;
}

const char *scratch_notes(const setup *setup) {
    const char *all = "";
    for (const level_note *note = setup->level.notes; note; note = note->next)
        all = level_format(&files, "%s%s\n", all, note->text);
    return all;
}

const char *scratch_listing(setup *setup) {
    const char *path = scratch_path("listing");
    FILE *out = fopen(path, "w");
    assert_non_null(out);
    assert_true(labels_list(&setup->level, out));
    fclose(out);
    return scratch_read(path);
}

int scratch_tag_at(const setup *setup, float x, float y) {
    plat_filter shapes = plat_default_filter();
    shapes.find = PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS | PLAT_FIND_SENSORS | PLAT_FIND_LADDERS;
    plat_hit hit = {0};
    plat_overlap_point(setup->stage.world, (plat_vec){x, y}, &shapes, &hit, 1);
    return hit.tag;
}

float scratch_floor(const setup *setup, float x, float from_y) {
    plat_hit hit = plat_raycast(setup->stage.world, (plat_vec){x, from_y}, (plat_vec){x, from_y + RAY_LENGTH}, NULL);
    return hit.id ? hit.point.y : INFINITY;
}
