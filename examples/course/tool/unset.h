/* Makes a variable that is never set go wrong in the same way with every compiler.
 *
 * What such a variable holds depends on the compiler, and is often a lucky 0. The compilers' own option to fill it
 * is missing before gcc 12, and gcc and clang fill in different things. So the student's text gets a call after each
 * local variable that has no initial value, and suites/suite.c fills it with other rubbish in each round:
 *
 *     float nx;    becomes    float nx, *nx_unset_ = suite_fill_unset(&nx, sizeof nx, "nx");
 */
#ifndef UNSET_H
#define UNSET_H

/* Returns the text with those calls, each line keeping its number, or NULL if it needs none. The caller frees it. */
char *with_unset_variables_filled(const char *text);

#endif
