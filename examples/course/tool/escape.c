#include "escape.h"

#include <stdint.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"

typedef struct Swap {
    char letter;
    const char *text;
} Swap;

/* The length of the character here, or 0 if it is malformed, a control code or forbidden in XML. */
static int printable_length(const unsigned char *text) {
    static const uint32_t least[] = {0, 0, 0xA0, 0x800, 0x10000}; /* by length; 0x80 to 0x9F are control codes */
    if (*text < 0x80) return (*text >= ' ' && *text != 0x7F) || *text == '\n' || *text == '\t';
    int length = *text >= 0xF8 ? 0 : *text >= 0xF0 ? 4 : *text >= 0xE0 ? 3 : *text >= 0xC0 ? 2 : 0;
    uint32_t code = *text & 0x7FU >> length;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    int surrogate = code >= 0xD800 && code <= 0xDFFF, forbidden = code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
    return code < least[length] || surrogate || forbidden ? 0 : length;
}

static void write_swapped(FILE *file, const char *text, const Swap *swaps) {
    while (*text) {
        const Swap *swap = swaps;
        int length = printable_length((const unsigned char *)text);
        while (swap->letter && swap->letter != *text) swap++;
        if (swap->letter) fputs(swap->text, file);
        else if (length) fwrite(text, 1, (size_t)length, file);
        else fputs(REPLACEMENT, file);
        text += length ? length : 1;
    }
}

void write_lines(FILE *file, const char *text) { write_swapped(file, text, (const Swap[]){{0}}); }

void write_line(FILE *file, const char *text) { write_swapped(file, text, (const Swap[]){{'\n', REPLACEMENT}, {0}}); }

void write_csv(FILE *file, const char *text) {
    char first = text[strspn(text, " \t")];
    fputs(first && strchr("=+-@", first) ? "\"'" : "\"", file);
    write_swapped(file, text, (const Swap[]){{'"', "\"\""}, {'\n', REPLACEMENT}, {'\t', REPLACEMENT}, {0}});
    fputc('"', file);
}

void write_xml(FILE *file, const char *text) {
    write_swapped(file, text, (const Swap[]){{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {0}});
}

void write_json(FILE *file, const char *text) {
    fputc('"', file);
    write_swapped(file, text, (const Swap[]){{'"', "\\\""}, {'\\', "\\\\"}, {'\n', "\\n"}, {'\t', "\\t"}, {0}});
    fputc('"', file);
}
