/* The part of printf that games need, for targets with no C library. Text that does not fit is cut off. */
#include "backend.h"

enum { DEFAULT_DECIMALS = 6 };
#define LARGEST_NUMBER 1e18 /* with its decimals as digits, so that it fits 64 bits */

typedef struct writer {
    char *text;
    int length;
} writer;

static void put_char(writer *out, char c) {
    if (out->length < BACKEND_TEXT_SIZE - 1) out->text[out->length++] = c;
}

static void put_string(writer *out, const char *text) {
    while (*text) put_char(out, *text++);
}

static void put_number(writer *out, double value, int decimals) {
    double scaled = value < 0 ? -value : value;
    for (int i = 0; i < decimals; i++) scaled *= 10;
    if (!(scaled < LARGEST_NUMBER)) { /* or not a number */
        put_char(out, '?');
        return;
    }
    uint64_t rest = (uint64_t)scaled;
    if (scaled - (double)rest >= 0.5) rest++;
    if (value < 0 && rest > 0) put_char(out, '-');

    char digits[20];
    int count = 0;
    for (; rest > 0 || count <= decimals; rest /= 10) digits[count++] = (char)('0' + rest % 10);
    while (count > 0) {
        if (count == decimals) put_char(out, '.');
        put_char(out, digits[--count]);
    }
}

int backend_format(char text[BACKEND_TEXT_SIZE], const char *format, va_list arguments) {
    writer out = {text, 0};
    for (const char *at = format; *at; at++) {
        if (*at != '%') {
            put_char(&out, *at);
            continue;
        }
        const char *start = at++;
        int decimals = DEFAULT_DECIMALS;
        if (at[0] == '.' && at[1] >= '0' && at[1] <= '9') {
            decimals = at[1] - '0';
            at += 2;
        }
        if (*at == 'd') put_number(&out, va_arg(arguments, int), 0);
        else if (*at == 'f') put_number(&out, va_arg(arguments, double), decimals);
        else if (*at == 's') put_string(&out, va_arg(arguments, const char *));
        else if (*at == 'c') put_char(&out, (char)va_arg(arguments, int));
        else if (*at == '%') put_char(&out, '%');
        else { /* its argument's type is unknown, so no later one can be read either: show the rest as it is */
            put_string(&out, start);
            break;
        }
    }
    text[out.length] = '\0';
    return out.length;
}
