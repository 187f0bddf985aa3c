#include "download.h"
#include "recognise.h"
#include "unpack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define MAX_DOWNLOAD_BYTES (2LL << 30)
enum { MAX_DOWNLOAD_FILES = 200000 };

/* What the name of one file or folder of a download says. */
typedef struct Label {
    System system;
    char *person, *id;
    bool is_late;
    const char *own_name; /* the rest of it */
} Label;

/* ---- reading names ---- */

/* Returns what follows "123_", or NULL. */
static const char *after_number(const char *text) {
    size_t length = strspn(text, DIGITS);
    return length > 0 && text[length] == '_' ? text + length + 1 : NULL;
}

/* After the user's id comes "FILEID_FILE", or the page that holds a text or a link. Returns the file's name, or NULL.
 */
static const char *canvas_file_name(const char *text) {
    return is_same(text, "text.html") || is_same(text, "link.html") ? text : after_number(text);
}

/* With anonymous grading it is "[LATE_]anon_CODE_FILEID_FILE". */
static bool read_anonymous_canvas_name(const char *name, Label *label) {
    bool is_late = starts_with(name, "LATE_");
    const char *person = is_late ? name + strlen("LATE_") : name;
    const char *end = starts_with(person, "anon_") ? strchr(person + strlen("anon_"), '_') : NULL;
    const char *own_name = end ? canvas_file_name(end + 1) : NULL;
    if (own_name) *label = (Label){CANVAS, text_between(person, end), text_of("%s", ""), is_late, own_name};
    return own_name != NULL;
}

/* "PERSON_[LATE_]USERID_FILEID_FILE". Canvas keeps "_123_" out of PERSON, so the first number is the user's. */
static bool read_canvas_name(const char *name, Label *label) {
    if (read_anonymous_canvas_name(name, label)) return true;
    for (const char *end = strchr(name, '_'); end; end = strchr(end + 1, '_')) {
        bool is_late = starts_with(end, "_LATE_");
        const char *id = end + strlen(is_late ? "_LATE_" : "_");
        const char *rest = after_number(id);
        const char *own_name = rest ? canvas_file_name(rest) : NULL;
        if (!own_name) continue;
        *label = (Label){CANVAS, text_between(name, end), text_between(id, rest - 1), is_late, own_name};
        return true;
    }
    return false;
}

/* The folder "PERSON_ID_assignsubmission_PLUGIN", with or without a last "_", or a file with its name after that.
 * For a group's work, PERSON and ID are the group's, and the default group has no ID. */
static bool read_moodle_name(const char *name, Label *label) {
    const char *mark = strstr(name, "_assignsubmission_");
    if (!mark) return false;
    const char *id = mark;
    while (id > name && strchr(DIGITS, id[-1])) id--;
    bool has_id = id > name && id < mark && id[-1] == '_';
    const char *plugin_end = strchr(mark + strlen("_assignsubmission_"), '_');
    *label = (Label){MOODLE, text_between(name, has_id ? id - 1 : mark), text_between(has_id ? id : mark, mark), false,
                     plugin_end ? plugin_end + 1 : ""};
    return true;
}

static FileKind kind_in(const char *folder, const char *name, bool follow_links) {
    char *path = text_of("%s/%s", folder, name);
    FileKind kind = kind_of(path, follow_links);
    free(path);
    return kind;
}

/* Which system's names a folder holds. Canvas makes no folders, so a folder's name alone does not count for it. */
static System system_of(const char *folder, Names names) {
    System system = NO_SYSTEM;
    for (int i = 0; i < names.count && system == NO_SYSTEM; i++) {
        Label label = {0};
        bool is_file = kind_in(folder, names.items[i], true) == FILE_REGULAR;
        if (read_moodle_name(names.items[i], &label) || (is_file && read_canvas_name(names.items[i], &label)))
            system = label.system;
        free(label.person);
        free(label.id);
    }
    return system;
}

/* ---- enrolling ---- */

static Student *student_for(Class *class, const Label *label) {
    char *name = text_of("%s%s%s", label->person, *label->id ? "_" : "", label->id);
    for (Student *student = class->students; student < class->students + class->count; student++) {
        bool has_same_id = *label->id && student->system == label->system && is_same(student->id, label->id);
        if (!has_same_id && !is_same(student->name, name)) continue;
        free(name);
        return student;
    }
    class->students = with_room_for_one_more(class->students, class->count, sizeof *class->students);
    Student *student = &class->students[class->count++];
    *student = (Student){.name = name, .system = label->system, .person = label->person, .id = label->id};
    student->results = allocate((size_t) class->course->count, sizeof *student->results);
    return student;
}

static Label plain_label(const char *name, FileKind kind) {
    size_t length = strlen(name) - (kind == FILE_FOLDER ? 0 : archive_suffix_length(name));
    return (Label){NO_SYSTEM, text_between(name, name + length), text_of("%s", ""), false, name};
}

static void enrol_part(Class *class, const char *path, const char *name, FileKind kind, System system) {
    Label label;
    bool is_labelled = read_moodle_name(name, &label) || (system == CANVAS && read_canvas_name(name, &label));
    bool is_whole = kind == FILE_FOLDER || archive_suffix_length(name) > 0;
    if (kind == FILE_OTHER || (!is_labelled && !is_whole)) {
        const char *cause = kind == FILE_OTHER ? "it is no file or folder" : "its name shows no student";
        add_name(&class->remarks, text_of("%s was left out, because %s.", name, cause));
        return;
    }
    if (!is_labelled) label = plain_label(name, kind);
    Student *student = student_for(class, &label);
    student->is_late |= label.is_late;
    add_item(&student->parts, path, kind == FILE_FOLDER && !is_labelled ? "" : name, label.own_name);
}

void enrol_one(Class *class, const char *path) {
    FileKind kind = kind_of(path, true);
    char *full = realpath(path, NULL);
    if (!full || (kind != FILE_FOLDER && archive_suffix_length(full) == 0))
        die("%s is not a folder or an archive", path);
    const char *name = strrchr(full, '/') + 1;
    Label label = plain_label(name, kind);
    add_item(&student_for(class, &label)->parts, path, kind == FILE_FOLDER ? "" : name, name);
    free(full);
}

/* ---- the download ---- */

static bool holds_work(const Course *course, Names names) {
    for (int i = 0; i < names.count; i++)
        if (checkpoint_named_by(course, names.items[i]) >= 0 || is_same(names.items[i], "work")) return true;
    return false;
}

/* A download may be wrapped in a folder of its own. One student's folder must not be taken for such a wrapper. */
static bool is_wrapper(const Course *course, const char *folder, bool was_unpacked) {
    Names names = list_folder(folder);
    bool is_class = system_of(folder, names) != NO_SYSTEM;
    is_class |= was_unpacked && names.count > 1 && !holds_work(course, names);
    free_names(names);
    return is_class;
}

/* Links are followed only among the instructor's own files, never in what came out of an archive. */
static void enrol_folder(Class *class, const char *folder, bool was_unpacked) {
    Names names = list_folder(folder);
    if (names.count < 0) die("cannot read %s: %s", folder, strerror(errno));
    System system = system_of(folder, names);
    for (int i = 0; i < names.count; i++) {
        char *path = text_of("%s/%s", folder, names.items[i]);
        FileKind kind = kind_of(path, !was_unpacked);
        bool is_alone = names.count == 1 && system == NO_SYSTEM && kind == FILE_FOLDER;
        if (is_alone && is_wrapper(class->course, path, was_unpacked)) enrol_folder(class, path, was_unpacked);
        else enrol_part(class, path, names.items[i], kind, system);
        free(path);
    }
    free_names(names);
}

void enrol_class(Class *class, const char *kit, const char *path, const char *scratch) {
    FileKind kind = kind_of(path, true);
    if (kind == FILE_FOLDER) {
        if (holds_file(path, "kit/course.ini")) die("%s is one student's folder; use SUBMISSION=", path);
        enrol_folder(class, path, false);
    } else if (kind == FILE_REGULAR && archive_suffix_length(path) > 0) {
        char *folder = text_of("%s/download", scratch);
        char *cause = unpack(kit, path, folder, &(Allowance){MAX_DOWNLOAD_BYTES, MAX_DOWNLOAD_FILES});
        if (cause) die("%s cannot be opened: %s", path, cause);
        enrol_folder(class, folder, true);
        free(folder);
    } else {
        die("%s is not a folder or an archive", path);
    }
    if (class->count == 0)
        die("%s holds no folders, archives or files named by Canvas or Moodle; for one student's files, use "
            "SUBMISSION=",
            path);
}
