#include "table.h"
#include "support.h"

#include <string.h>

static bool ends_cell(char letter, char separator) { return !letter || letter == separator || strchr("\r\n", letter); }

/* Returns the place after the closing quote, or NULL. Two quotes stand for one. */
static const char *after_quoted(const char *quote) {
    const char *at = strchr(quote + 1, '"');
    while (at && at[1] == '"') at = strchr(at + 2, '"');
    return at ? at + 1 : NULL;
}

static char *unquoted(const char *quote, const char *end) {
    char *value = text_between(quote + 1, end - 1);
    char *to = value;
    for (const char *from = value; *from; from += *from == '"' ? 2 : 1) *to++ = *from;
    *to = '\0';
    return value;
}

static bool read_cell(const char *start, char separator, Cell *cell) {
    const char *first = start + strspn(start, " ");
    const char *end = first;
    char *value;
    if (*first == '"') {
        end = after_quoted(first);
        if (!end || !ends_cell(end[strspn(end, " ")], separator)) return false;
        value = unquoted(first, end);
        end += strspn(end, " ");
    } else {
        while (!ends_cell(*end, separator)) end++;
        value = text_between(first, end);
    }
    *cell = (Cell){start, end, trimmed(value), NULL};
    return true;
}

/* Returns the start of the next row, or NULL. */
static const char *read_row(const char *at, char separator, Row *row) {
    for (;; at++) {
        row->cells = with_room_for_one_more(row->cells, row->count, sizeof *row->cells);
        if (!read_cell(at, separator, &row->cells[row->count])) return NULL;
        at = row->cells[row->count++].end;
        if (*at != separator) break;
    }
    if (starts_with(at, "\r\n")) return at + 2;
    return *at ? at + 1 : at;
}

static int line_ends_between(const char *from, const char *to) {
    int count = 0;
    for (; from < to; from++)
        if (*from == '\n' || (*from == '\r' && from[1] != '\n')) count++;
    return count;
}

Table read_table(const char *text, char separator) {
    Table table = {.text = text, .separator = separator};
    int line = 1;
    for (const char *at = after_byte_order_mark(text); *at;) {
        Row row = {.line = line};
        const char *next = read_row(at, separator, &row);
        if (!next) {
            table.bad_line = line;
            break;
        }
        table.rows = with_room_for_one_more(table.rows, table.count, sizeof *table.rows);
        table.rows[table.count++] = row;
        line += line_ends_between(at, next);
        at = next;
    }
    return table;
}

const char *value_at(const Row *row, int column) {
    return column >= 0 && column < row->count ? row->cells[column].value : "";
}

void write_table(FILE *file, const Table *table) {
    const char *written = table->text;
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        for (const Cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            if (!cell->replacement) continue;
            const char *quote = strchr(cell->replacement, table->separator) ? "\"" : "";
            fwrite(written, 1, (size_t)(cell->start - written), file);
            fprintf(file, "%s%s%s", quote, cell->replacement, quote);
            written = cell->end;
        }
    }
    fputs(written, file);
}
