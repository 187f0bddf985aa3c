#include "source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SOURCE_BYTES = 1 << 20 };

#define NO_BREAK_SPACE "\xC2\xA0" /* text that is copied from a page is often indented with these */

static void unify_white_space(char *text) {
    char *to = text;
    for (const char *from = after_byte_order_mark(text); *from; from++) {
        if (starts_with(from, "\r\n")) continue;
        if (starts_with(from, NO_BREAK_SPACE)) {
            *to++ = ' ';
            from++;
        } else {
            *to++ = (char)(*from == '\r' ? '\n' : *from);
        }
    }
    *to = '\0';
}

char *read_source(const char *path, const char **problem) {
    size_t size = 0;
    if (kind_of(path, false) != FILE_REGULAR) {
        *problem = "is a link or a special file, and those are not followed";
        return NULL;
    }
    char *text = read_file(path, MAX_SOURCE_BYTES, &size);
    *problem = NULL;
    if (!text) *problem = "cannot be read";
    else if (size > MAX_SOURCE_BYTES) *problem = "is larger than 1 MB";
    else if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF")) *problem = "is saved as UTF-16, not UTF-8";
    else if (strlen(text) != size) *problem = "holds NUL bytes, as UTF-16 and files that are not text do";
    else if (starts_with(text, "{\\rtf")) *problem = "is saved as rich text (RTF), not as plain text";
    if (*problem) {
        free(text);
        return NULL;
    }
    unify_white_space(text);
    return text;
}

/* ---- telling code from comments and strings ---- */

static void blank_out(char *from, const char *to) {
    for (; from < to; from++)
        if (*from != '\n') *from = ' ';
}

static char *end_of_literal(char *quote) {
    char *at = quote + 1;
    while (*at && *at != *quote && *at != '\n') at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

/* A copy of the same length, with blanks for the comments, and also for strings unless they are kept. */
static char *masked(const char *text, bool keep_strings) {
    char *copy = text_of("%s", text);
    for (char *at = copy; *at;) {
        char *end = at + 1;
        if (starts_with(at, "//")) {
            end = at + strcspn(at, "\n");
            blank_out(at, end);
        } else if (starts_with(at, "/*")) {
            char *close = strstr(at + 2, "*/");
            end = close ? close + 2 : at + strlen(at);
            blank_out(at, end);
        } else if (*at == '"' || *at == '\'') {
            end = end_of_literal(at);
            if (!keep_strings) blank_out(at, end);
        }
        at = end;
    }
    return copy;
}

char *essence_of(const char *text) {
    char *essence = masked(text, true);
    char *to = essence;
    for (const char *from = essence; *from; from++)
        if (!isspace((unsigned char)*from)) *to++ = *from;
    *to = '\0';
    return essence;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

/* ---- what other programs leave in a file ---- */

static const char *damage_on(const char *line) {
    if (starts_with(line, "<<<<<<< ")) return "the two versions of an unfinished merge";
    if (starts_with(line, "```")) return "a Markdown fence";
    for (; *line && *line != '\n'; line++) {
        unsigned char letter = (unsigned char)*line;
        bool is_plain = letter < 0x80 && (isprint(letter) || isspace(letter));
        if (!is_plain) return "a character that is not C, such as a word processor's quote or dash";
    }
    return NULL;
}

Damage damage_in(const char *text) {
    char *code = masked(text, false);
    Damage damage = {NULL, 0};
    for (const char *line = code; *line && !damage.what; line = next_line(line)) {
        damage.what = damage_on(line);
        damage.line++;
    }
    free(code);
    return damage;
}

/* ---- functions ---- */

bool is_word_letter(char letter) { return isalnum((unsigned char)letter) || letter == '_'; }

/* Is `at`, within `text`, the whole word `name` before an opening bracket? */
static bool is_function_name(const char *text, const char *at, const char *name, size_t length) {
    if (strncmp(at, name, length) != 0 || (at > text && is_word_letter(at[-1]))) return false;
    return at[length + strspn(at + length, " \t\n")] == '(';
}

static const char *after_brackets(const char *open) {
    const char *at = open + 1;
    for (int depth = 1; *at && depth > 0; at++) {
        if (*at == '(') depth++;
        if (*at == ')') depth--;
    }
    return at;
}

/* Only in a definition does a brace follow the brackets. */
static bool defines(const char *code, const char *name, size_t length) {
    for (const char *at = code; *at; at++) {
        if (!is_function_name(code, at, name, length)) continue;
        const char *end = after_brackets(strchr(at, '('));
        if (end[strspn(end, " \t\n")] == '{') return true;
        at = end - 1;
    }
    return false;
}

bool defines_function(const char *text, const char *name) {
    char *code = code_of(text);
    bool found = defines(code, name, strlen(name));
    free(code);
    return found;
}

bool defines_function_of(const char *text, const char *starter) {
    char *code = code_of(text);
    bool found = false;
    for (const char *line = starter; *line && !found; line = next_line(line)) {
        const char *bracket = line + strcspn(line, "(\n");
        if (!isalpha((unsigned char)*line) || *bracket != '(' || starts_with(line, "static")) continue;
        const char *name = bracket;
        while (name > line && is_word_letter(name[-1])) name--;
        found = name < bracket && defines(code, name, (size_t)(bracket - name));
    }
    free(code);
    return found;
}

/* Blanks in `text` what `code`, its mask, has between two places. Lines of the preprocessor are blank in the mask. */
static void blank_out_code(char *text, const char *code, const char *from, const char *to) {
    for (; from < to; from++)
        if (!isspace((unsigned char)*from)) text[from - code] = ' ';
}

static void blank_out_directives(char *code) {
    bool continued = false;
    for (char *line = code; *line;) {
        char *end = line + strcspn(line, "\n");
        bool is_directive = continued || line[strspn(line, " \t")] == '#';
        continued = is_directive && end > line && end[-1] == '\\';
        if (is_directive) blank_out(line, end);
        line = *end ? end + 1 : end;
    }
}

char *code_of(const char *text) {
    char *code = masked(text, false);
    blank_out_directives(code);
    return code;
}

/* It is taken out, not renamed, because it may call what is not linked with this checkpoint. Comments and directives
 * stay. The strings in it go too, so they are masked for finding it and kept for blanking it. */
static void remove_main(char *text) {
    char *code = code_of(text);
    char *with_strings = masked(text, true);
    blank_out_directives(with_strings);
    const char *start = code; /* of the declaration that is being read */
    bool is_main = false;
    int depth = 0;
    for (const char *at = code; *at; at++) {
        if (depth == 0 && is_function_name(code, at, "main", strlen("main"))) is_main = true;
        if (*at == '{') depth++;
        if (*at == '}') depth--;
        bool declaration_ends = depth == 0 && (*at == '}' || *at == ';');
        if (!declaration_ends) continue;
        if (is_main) blank_out_code(text, with_strings, with_strings + (start - code), with_strings + (at + 1 - code));
        start = at + 1;
        is_main = false;
    }
    free(with_strings);
    free(code);
}

/* ---- for the compiler ---- */

/* Which of the headers a line includes, by whatever path and in whatever case. *rest is what follows the name. */
static const char *header_included_by(const char *line, Names headers, const char **rest) {
    line += strspn(line, " \t");
    if (*line != '#') return NULL;
    line += 1 + strspn(line + 1, " \t");
    if (!starts_with(line, "include")) return NULL;
    line += strlen("include");
    line += strspn(line, " \t");
    if (*line != '"' && *line != '<') return NULL;
    const char *end = line + 1 + strcspn(line + 1, "\">\n");
    if (*end != '"' && *end != '>') return NULL;
    const char *name = end;
    while (name > line + 1 && name[-1] != '/' && name[-1] != '\\') name--;
    size_t length = (size_t)(end - name);
    *rest = end + 1;
    for (int i = 0; i < headers.count; i++)
        if (strlen(headers.items[i]) == length && strncasecmp(name, headers.items[i], length) == 0)
            return headers.items[i];
    return NULL;
}

static void write_origin(FILE *file, const char *path) {
    fputs("#line 1 \"", file);
    for (; *path; path++) {
        bool is_special = *path == '"' || *path == '\\' || iscntrl((unsigned char)*path);
        if (is_special) fprintf(file, "\\%03o", (unsigned char)*path);
        else fputc(*path, file);
    }
    fputs("\"\n", file);
}

void write_for_compiler(FILE *file, const char *text, const char *path, Names headers) {
    char *copy = text_of("%s", text);
    remove_main(copy);
    write_origin(file, path);
    for (const char *line = copy; *line; line = next_line(line)) {
        const char *rest = line;
        const char *header = header_included_by(line, headers, &rest);
        if (header) fprintf(file, "#include \"%s\"", header);
        else rest = line;
        fprintf(file, "%.*s\n", (int)strcspn(rest, "\n"), rest);
    }
    free(copy);
}
