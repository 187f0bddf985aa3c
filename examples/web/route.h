/* route.h: input that the solver found, played back one tick at a time. The page fills it through the lab_route_* calls
 * of route.c. */
#ifndef ROUTE_H
#define ROUTE_H

#include "stage.h"

void route_rewind(void);
void route_stop(void);
bool route_is_playing(void);
void route_steer(const stage *on); /* before each tick, while it plays */

#endif
