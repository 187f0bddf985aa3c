/* search.h: what reach.c asks of search.c. */
#ifndef SEARCH_H
#define SEARCH_H

#include "attempt.h"

/* Explores from where the attempt stands. The result comes with its targets, in search_compare_targets' order, and an
 * empty area; this fills in all the rest but the message. */
void search_run(attempt *attempt, reach_result *result);

int search_compare_targets(const void *a, const void *b);
double search_clock(void); /* seconds */

#endif
