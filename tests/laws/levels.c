/* Random levels that several laws use. */
#include "lab.h"

#include <math.h>
#include <string.h>

enum { LEAD_IN = 96 }; /* px of flat ground before the first hill */

double add_hills(lab *l, terrain shape, const plat_surface *surface) {
    spot points[MOST_POINTS] = {{0, 0}, {LEAD_IN, 0}};
    int count = 2;
    double highest = 0;
    for (spot at = points[1]; at.x < shape.width && count + 3 <= MOST_POINTS;) {
        const bool has_stair = shape.stair > 0 && one_in(l, 3);
        const double run = has_stair ? 48 : 4.0 * roll(l, 3, 16);
        at.x += run;
        if (!has_stair) at.y += run * shape.steepest * roll(l, -4, 4) / 4;
        points[count++] = at;
        if (has_stair) { /* with flat ground on both sides */
            at.y += between(l, -shape.stair, shape.stair);
            points[count++] = at;
            at.x += run;
            points[count++] = at;
        }
        highest = fmin(highest, at.y);
    }
    if (one_in(l, 2)) add_line(l, points, count, surface);
    else
        for (int i = 0; i + 1 < count; i++)
            if (points[i].x != points[i + 1].x || fabs(points[i].y - points[i + 1].y) > 0.01)
                add_line(l, points + i, 2, surface);
    return highest;
}

static void add_room_of_cells(lab *l) {
    enum { columns = 22, rows = 10 };
    static const char furniture[] = "###//\\\\--H";
    char cells[rows][columns];
    memset(cells, '#', sizeof cells);
    for (int row = 1; row < rows - 1; row++) memset(&cells[row][1], '.', columns - 2);
    for (int strokes = roll(l, 3, 12); strokes > 0; strokes--) {
        const char letter = furniture[roll(l, 0, COUNT_OF(furniture) - 2)];
        int column = roll(l, 1, columns - 2);
        int row = one_in(l, 2) ? rows - 2 : roll(l, 3, rows - 2);
        for (int length = roll(l, 1, 4); length > 0 && row > 1 && column < columns - 1; length--) {
            cells[row][column] = letter;
            if (letter == 'H' || letter == '/') row--;
            if (letter != 'H') column++;
        }
    }
    add_cells(l, (spot){-16, -144}, cells[0], columns, rows);
}

void add_cluttered_room(lab *l) {
    add_room_of_cells(l);
    for (int shapes = roll(l, 0, 5); shapes > 0; shapes--) {
        const plat_surface surface = plat_default_surface(one_in(l, 4) ? PLAT_ONE_WAY : PLAT_SOLID);
        spot at = {between(l, 0, 300), 0};
        at.y = between(l, -50, 5);
        spot to = {at.x + between(l, 4, 80), 0};
        to.y = at.y + between(l, -40, 40);
        const spot line[] = {at, to};
        if (one_in(l, 3)) add_circle(l, at, between(l, 4, 24), NULL);
        else if (one_in(l, 3)) add_box(l, (area){at.x, at.y, to.x - at.x, between(l, 1, 12)}, &surface);
        else add_line(l, line, 2, &surface);
    }
}
