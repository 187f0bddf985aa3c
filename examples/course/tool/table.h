/* A CSV file that is read in order to be written again, with some cells changed and every other byte as it was. */
#ifndef TABLE_H
#define TABLE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct Cell {
    const char *start, *end; /* in the file, with its quotes */
    char *value;             /* without quotes and outer blanks */
    char *replacement;       /* or NULL */
} Cell;

typedef struct Row {
    Cell *cells;
    int count;
    int line; /* on which it begins */
} Row;

typedef struct Table {
    const char *text;
    char separator;
    Row *rows;
    int count;
    int bad_line; /* has a quote that is not closed where its cell ends, and reading stopped there; or 0 */
} Table;

Table read_table(const char *text, char separator); /* it points into the text */
const char *value_at(const Row *row, int column);   /* "" if the row has no such cell */
void write_table(FILE *file, const Table *table);

#endif
