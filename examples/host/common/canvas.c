/* Draws the game's shapes into pixels, at any size. Rectangles and polygons cover the pixels whose centres they hold,
 * so that neighbours meet without a seam. Lines and circles have soft edges. */
#include "backend.h"

enum { OPAQUE = 256, MAX_CROSSINGS = 256 };

static struct {
    uint32_t *pixels;
    int width, height;
    float scale;     /* pixels in a unit */
    host_point view; /* in units */
} canvas;

static float least(float a, float b) { return a < b ? a : b; }
static float most(float a, float b) { return a > b ? a : b; }
static float clamp(float value, float low, float high) { return least(most(value, low), high); } /* NaN gives low */

/* ---- colours: the top byte is how see-through they are ---- */

host_color host_mix(host_color from, host_color to, float share) {
    host_color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float a = (float)(from >> shift & 0xff), b = (float)(to >> shift & 0xff);
        mixed |= (host_color)(a + (b - a) * clamp(share, 0, 1) + 0.5f) << shift;
    }
    return mixed;
}

host_color host_fade(host_color color, float opacity) { return host_mix(color | 0xff000000u, color, opacity); }

static uint32_t opacity_of(host_color color) { return (0xff - (color >> 24)) * OPAQUE / 0xff; }

static uint32_t pixel_of(host_color color) {
    return 0xff000000u | (color & 0xff) << 16 | (color & 0xff00) | (color >> 16 & 0xff);
}

/* Red and blue are blended in one multiplication, since green's byte keeps them apart. */
static uint32_t blend(uint32_t under, uint32_t over, uint32_t opacity) {
    uint32_t red_blue = (under & 0xff00ff) * (OPAQUE - opacity) + (over & 0xff00ff) * opacity;
    uint32_t green = (under & 0xff00) * (OPAQUE - opacity) + (over & 0xff00) * opacity;
    return 0xff000000u | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/* ---- from units to pixels ---- */

static host_point place(float x, float y) {
    return (host_point){(x - canvas.view.x) * canvas.scale, (y - canvas.view.y) * canvas.scale};
}

static int column_at(float x) { return (int)clamp(x + 0.5f, 0, (float)canvas.width); }
static int row_at(float y) { return (int)clamp(y + 0.5f, 0, (float)canvas.height); }
static uint32_t *row_pixels(int row) { return &canvas.pixels[(long)row * canvas.width]; }

static void fill_span(int row, float left, float right, host_color color) {
    uint32_t *pixels = row_pixels(row), pixel = pixel_of(color), opacity = opacity_of(color);
    int first = column_at(left), end = column_at(right);
    if (opacity == OPAQUE)
        for (int x = first; x < end; x++) pixels[x] = pixel;
    else
        for (int x = first; x < end; x++) pixels[x] = blend(pixels[x], pixel, opacity);
}

/* ---- shapes ---- */

void host_view(float x, float y) { canvas.view = (host_point){x, y}; }

void host_clear(host_color color) { host_rect(canvas.view.x, canvas.view.y, HOST_WIDTH, HOST_HEIGHT, color); }

void host_rect(float x, float y, float w, float h, host_color color) { host_gradient(x, y, w, h, color, color); }

void host_gradient(float x, float y, float w, float h, host_color top, host_color bottom) {
    host_point from = place(x, y), to = place(x + w, y + h);
    if (column_at(from.x) >= column_at(to.x)) return;
    for (int row = row_at(from.y), end = row_at(to.y); row < end; row++) {
        float share = ((float)row + 0.5f - from.y) / (to.y - from.y);
        fill_span(row, from.x, to.x, top == bottom ? top : host_mix(top, bottom, share));
    }
}

/* Everything within `radius` of the segment from a to b. Its edge fades over one pixel; doing that by the distance's
 * square saves a square root. */
static void fill_capsule(host_point a, host_point b, float radius, host_color color) {
    if (radius < 0.5f) { /* thinner than a pixel: draw it fainter instead */
        color = host_fade(color, 2 * radius);
        radius = 0.5f;
    }
    uint32_t pixel = pixel_of(color);
    float opacity = (float)opacity_of(color), reach = radius + 0.5f;
    float dx = b.x - a.x, dy = b.y - a.y, per_length2 = 1 / most(dx * dx + dy * dy, 1e-6f);
    for (int row = row_at(least(a.y, b.y) - reach), end = row_at(most(a.y, b.y) + reach); row < end; row++) {
        float y = (float)row + 0.5f - a.y;
        /* Only the part of the segment within reach of this row can touch it. */
        float x0 = dy == 0 ? 0 : dx * clamp((y - reach) / dy, 0, 1);
        float x1 = dy == 0 ? dx : dx * clamp((y + reach) / dy, 0, 1);
        uint32_t *pixels = row_pixels(row);
        int last = column_at(a.x + most(x0, x1) + reach);
        for (int column = column_at(a.x + least(x0, x1) - reach); column < last; column++) {
            float x = (float)column + 0.5f - a.x, along = clamp((x * dx + y * dy) * per_length2, 0, 1);
            float off_x = x - along * dx, off_y = y - along * dy;
            float cover = (reach * reach - off_x * off_x - off_y * off_y) / (2 * radius);
            if (cover > 0) pixels[column] = blend(pixels[column], pixel, (uint32_t)(least(cover, 1) * opacity));
        }
    }
}

void host_circle(float x, float y, float radius, host_color color) { host_line(x, y, x, y, 2 * radius, color); }

void host_line(float x0, float y0, float x1, float y1, float width, host_color color) {
    fill_capsule(place(x0, y0), place(x1, y1), width * canvas.scale / 2, color);
}

/* Where the polygon's edges cross the line at y, from left to right. */
static int find_crossings(const host_point *points, int count, float y, float crossings[MAX_CROSSINGS]) {
    int found = 0;
    for (int i = 0, previous = count - 1; i < count && found < MAX_CROSSINGS; previous = i++) {
        host_point a = place(points[previous].x, points[previous].y), b = place(points[i].x, points[i].y);
        if ((a.y <= y) == (b.y <= y)) continue;
        float x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        int slot = found++;
        for (; slot > 0 && crossings[slot - 1] > x; slot--) crossings[slot] = crossings[slot - 1];
        crossings[slot] = x;
    }
    return found;
}

void host_polygon(const host_point *points, int count, host_color color) {
    float top = (float)canvas.height, bottom = 0, crossings[MAX_CROSSINGS];
    for (int i = 0; i < count; i++) {
        top = least(top, place(0, points[i].y).y);
        bottom = most(bottom, place(0, points[i].y).y);
    }
    for (int row = row_at(top), end = row_at(bottom); row < end; row++) {
        int found = find_crossings(points, count, (float)row + 0.5f, crossings);
        for (int i = 0; i + 1 < found; i += 2) fill_span(row, crossings[i], crossings[i + 1], color);
    }
}

/* ---- the picture ---- */

host_point backend_view(void) { return canvas.view; }

void backend_draw(uint32_t *pixels, int width) {
    canvas.pixels = pixels;
    canvas.width = width;
    canvas.height = width * HOST_HEIGHT / HOST_WIDTH;
    canvas.scale = (float)width / HOST_WIDTH;
    host_view(0, 0);
    game.draw();
    canvas.width = canvas.height = 0; /* drawing from anywhere else touches nothing */
}
