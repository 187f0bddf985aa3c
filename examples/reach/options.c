#include "options.h"

#include <string.h>

static const char **find_option(options *o, const char *name, bool *is_switch) {
    const struct {
        const char *name, **value;
    } table[] = {{"resolution", &o->resolution},
                 {"patience", &o->patience},
                 {"smallest", &o->smallest},
                 {"seconds", &o->seconds},
                 {"megabytes", &o->megabytes},
                 {"replay", &o->replay},
                 {"svg", &o->svg},
                 {"save", &o->save},
                 {"all", &o->all},
                 {"quiet", &o->quiet},
                 {"list", &o->list},
                 {"check", &o->check},
                 {"fields", &o->fields},
                 {"help", &o->help}};
    *is_switch = false;
    for (size_t i = 0; i < sizeof table / sizeof table[0]; i++) {
        *is_switch |= table[i].value == &o->all; /* the switches come last */
        if (strcmp(name, table[i].name) == 0) return table[i].value;
    }
    *is_switch = false;
    return NULL;
}

/* Takes --name value and --name=value alike. Files are added first, so that options override what they hold. */
static void read_arguments(setup *setup, options *options, char *const *arguments, bool files) {
    level_data *level = &setup->level;
    for (char *const *next = arguments; *next;) {
        const char *word = *next++;
        level->place = NULL;
        if (strcmp(word, "-h") == 0) word = "--help";
        if (word[0] != '-') {
            if (!options->first_file) options->first_file = word;
            if (files && !setup_add(setup, "file", word)) level_fail_again(level);
            continue;
        }
        const char *equals = strchr(word, '='), *name = word + strspn(word, "-");
        if (equals) name = level_format(level, "%.*s", (int)(equals - name), name);
        bool is_switch;
        const char **option = find_option(options, name, &is_switch);
        if (!option && !setup_knows(name)) level_fail(level, "there is no option %s; see --help", word);
        if (is_switch && equals) level_fail(level, "--%s takes no value", name);
        const char *value = is_switch ? name : equals ? equals + 1 : *next++;
        if (!value) level_fail(level, "--%s needs a value; see --help", name);
        if (option) *option = value;
        else if (!files && !setup_add(setup, name, value)) level_fail_again(level);
    }
}

options options_read(setup *setup, char *const *arguments) {
    options options = {0};
    read_arguments(setup, &options, arguments, true);
    read_arguments(setup, &options, arguments, false);
    return options;
}
