/* Writes anyone's text so that it stays text. Bytes that are not UTF-8, and control codes, become U+FFFD. */
#ifndef ESCAPE_H
#define ESCAPE_H

#include <stdio.h>

void write_lines(FILE *file, const char *text); /* for a terminal or a text file */
void write_line(FILE *file, const char *text);  /* the same, and line breaks are replaced too */
void write_csv(FILE *file, const char *text);   /* one cell, in quotes, that no spreadsheet takes for a formula */
void write_xml(FILE *file, const char *text);   /* for an attribute or an element */
void write_json(FILE *file, const char *text);  /* one string, in quotes */

#endif
