#include "unset.h"
#include "source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* `code` is the text with blanks for everything but code. All places point into it. */
typedef struct Rewrite {
    const char *text, *code;
    const char *copied; /* as far as here */
    FILE *file;
} Rewrite;

static const char *after_blanks(const char *at) {
    while (isspace((unsigned char)*at)) at++;
    return at;
}

static const char *after_word(const char *at) {
    while (is_word_letter(*at)) at++;
    return at;
}

static bool is_one_of(const char *word, const char *const *words) {
    size_t length = (size_t)(after_word(word) - word);
    for (; *words; words++)
        if (strlen(*words) == length && strncmp(word, *words, length) == 0) return true;
    return false;
}

/* The first of `stops` outside brackets, or else the bracket that closes round `at`, or the end. */
static const char *find_outside_brackets(const char *at, const char *stops) {
    for (int depth = 0; *at; at++) {
        if (depth == 0 && strchr(stops, *at)) break;
        if (strchr("([{", *at)) depth++;
        if (strchr(")]}", *at) && depth-- == 0) break;
    }
    return at;
}

/* Reads the words and stars of "const float *name". Returns how many words there are, or 0 if one of them shows that
 * this declares no ordinary local variable. */
static int read_words(const char **at, const char **name) {
    static const char *const others[] = {"return", "goto",   "else",    "do",       "case", "sizeof",
                                         "static", "extern", "typedef", "register", NULL};
    int count = 0;
    for (*at = after_blanks(*at); **at == '*' || is_word_letter(**at); *at = after_blanks(*at)) {
        if (**at == '*') {
            ++*at;
            continue;
        }
        if (isdigit((unsigned char)**at) || is_one_of(*at, others)) return 0;
        *name = *at;
        *at = after_word(*at);
        count++;
    }
    return count;
}

static void add_call(Rewrite *rewrite, const char *place, const char *word) {
    char *name = text_between(word, after_word(word));
    fwrite(rewrite->text + (rewrite->copied - rewrite->code), 1, (size_t)(place - rewrite->copied), rewrite->file);
    fprintf(rewrite->file, ", *%s_unset_ = suite_fill_unset((void *)&%s, sizeof %s, \"%s\")", name, name, name, name);
    rewrite->copied = place;
    free(name);
}

/* Two words in a row begin a declaration, and nothing else. "{a * b, c}" looks like one, but has no semicolon. */
static void rewrite_statement(Rewrite *rewrite, const char *at) {
    const char *name = NULL;
    if (at < rewrite->copied || read_words(&at, &name) < 2 || *find_outside_brackets(at, ";") != ';') return;
    do {
        if (!*at || !strchr("[=,;", *at)) return;
        at = find_outside_brackets(at, "=,;");
        if (*at == '=') at = find_outside_brackets(at, ",;");
        else add_call(rewrite, at, name);
    } while (*at++ == ',' && read_words(&at, &name) > 0);
}

/* From "struct Name {" to its closing brace, since members look like variables. Otherwise to the keyword's end. */
static const char *after_members(const char *keyword) {
    const char *brace = after_blanks(after_word(after_blanks(after_word(keyword))));
    const char *close = *brace == '{' ? find_outside_brackets(brace + 1, "") : NULL;
    return close && *close ? close + 1 : after_word(keyword);
}

static void rewrite_functions(Rewrite *rewrite) {
    static const char *const with_members[] = {"struct", "union", NULL};
    static const char *const loops[] = {"for", NULL};
    int depth = 0;
    for (const char *at = rewrite->code; *at;) {
        const char *next = is_word_letter(*at) ? after_word(at) : at + 1;
        if (*at == '{') depth++;
        if (*at == '}') depth--;
        if (depth > 0 && strchr("{};", *at)) rewrite_statement(rewrite, next);
        if (is_one_of(at, loops) && *after_blanks(next) == '(') rewrite_statement(rewrite, after_blanks(next) + 1);
        at = is_one_of(at, with_members) ? after_members(at) : next;
    }
}

char *with_unset_variables_filled(const char *text) {
    char *result = NULL;
    size_t size;
    char *code = code_of(text);
    Rewrite rewrite = {text, code, code, open_memstream(&result, &size)};
    if (!rewrite.file) die("out of memory");
    rewrite_functions(&rewrite);
    fputs(text + (rewrite.copied - code), rewrite.file);
    finish_file(rewrite.file);
    if (rewrite.copied == code) {
        free(result);
        result = NULL;
    }
    free(code);
    return result;
}
