/* Catches what the library reports. */
#include "scene.h"

#include <stdio.h>
#include <string.h>

static char message_kept[512];
static int error_count;
static bool expecting;

void note_error(const char *message, void *user) {
    (void)user;
    if (strstr(message, "build plat.h without PLAT_NO_")) skip(); /* the test is of a part that was left out */
    if (!expecting) fail_msg("unexpected error: %s", message);
    snprintf(message_kept, sizeof message_kept, "%s", message);
    error_count++;
}

void expect_errors(void) {
    message_kept[0] = '\0';
    error_count = 0;
    expecting = true;
}

int stop_expecting_errors(void) {
    expecting = false;
    return error_count;
}

const char *last_error(void) { return message_kept; }

static bool holds_every_word(const char *text, const char *words) {
    char word[64];
    for (int length; sscanf(words, "%63s%n", word, &length) == 1; words += length)
        if (!strstr(text, word)) return false;
    return true;
}

void check_one_error(const char *call, const char *words, const char *file, int line) {
    size_t length = strlen(call);
    bool names_call = strncmp(message_kept, call, length) == 0 && message_kept[length] == ':';
    if (stop_expecting_errors() == 1 && names_call && holds_every_word(message_kept + length, words)) return;
    print_error("expected one message from %s with \"%s\", but got %d: %s\n", call, words, error_count, message_kept);
    _fail(file, line);
}
