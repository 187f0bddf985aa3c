/* Text, in a font made of strokes so that it is sharp at any size. */
#include "backend.h"

#define GRID_STEP 1.25f /* units */
#define GRID_LEFT 1.5f
#define GRID_TOP 2.75f
#define STROKE_WIDTH 1.2f

/* From ' ' to '~'. A stroke joins points, and a space lifts the pen. A point is two hexadecimal digits: x from 0 to 4,
 * then y, where 0 is the top of a capital, 2 the top of a small letter and 8 the baseline. */
/* clang-format off */
static const char *const glyphs[] = {
    "", "2025 2828", "1012 3032", "1117 3137 0343 0545", "41110203143445463707 2028", "0741 0001111000 3738484737",
    "4813112031320507182845", "2022", "302113152738", "102133352718", "2226 0345 0543", "2226 0444", "272819", "0444",
    "2728", "0840",
    /* 0 */ "103042463818060210", "022028 0848", "0110304143070848", "01103041433414 344547381807", "38300646",
    "400003334447381807", "30200207183847443303", "00404118", "103041433414030110 1405071838474534",
    "18284641301001041545", "2223 2728", "2223 272819", "410447", "0343 0545", "014407", "01103041422425 2828",
    "46262343 4641301001071848",
    /* A */ "082048 1535", "0434454738080030414334", "4130100107183847", "00204246280800", "40000848 0434",
    "400008 0434", "41301001071838474424", "0008 4048 0444", "1030 2028 1838", "20404738180706", "0008 401448 0414",
    "000848", "0800244048", "08004840", "103041473818070110", "08003041443505", "103041473818070110 2649",
    "08003041433404 2448", "413010010314344547381807", "0040 2028", "000718384740", "002840", "0018243840",
    "0048 4008", "002440 2428", "004041070848", "30101838", "0048", "10303818", "032043", "0949", "1021",
    /* a */ "12324348 44140507183847", "0008 0312324347381807", "4332120307183847", "4048 4332120307183847",
    "054543321203071848", "40201118 0333", "42493a1a 4332120306173746", "0008 0312324348", "2020 122228 1838",
    "3030 2232392a0a", "0008 421548 0515", "1020273848", "0802324348 2227", "0208 0312324348", "123243473818070312",
    "020a 0312324347381807", "424a 4332120307183847", "0208 04223243", "42120304153546473808", "10172848 0242",
    "0207183847 4248", "022842", "0218243842", "0248 4208", "0228 42281a0a", "02420848", "30212314252738", "2029",
    "10212334252718", "04133544",
};
/* clang-format on */

void (*backend_write)(host_point at, int style, host_color color, const char *text);

static float grid_offset(char digit) { return GRID_STEP * (float)(digit <= '9' ? digit - '0' : digit - 'a' + 10); }

static void draw_glyph(char letter, float x, float y, float size, host_color color) {
    host_point pen = {0, 0};
    bool pen_down = false;
    for (const char *at = glyphs[(letter >= ' ' && letter <= '~' ? letter : '?') - ' ']; *at; at += 2) {
        if (*at == ' ') {
            pen_down = false;
            at++;
        }
        host_point to = {x + size * (GRID_LEFT + grid_offset(at[0])), y + size * (GRID_TOP + grid_offset(at[1]))};
        if (pen_down) host_line(pen.x, pen.y, to.x, to.y, size * STROKE_WIDTH, color);
        pen = to;
        pen_down = true;
    }
}

void host_text(float x, float y, int style, host_color color, const char *format, ...) {
    char text[BACKEND_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = backend_format(text, format, arguments);
    va_end(arguments);

    if (backend_write) {
        backend_write((host_point){x - backend_view().x, y - backend_view().y}, style, color, text);
        return;
    }
    float size = style & HOST_BIG ? 2 : 1, advance = size * HOST_LETTER_WIDTH;
    if (style & HOST_ALIGN_CENTER) x -= advance * (float)length / 2;
    else if (style & HOST_ALIGN_RIGHT) x -= advance * (float)length;
    for (int i = 0; i < length; i++) draw_glyph(text[i], x + advance * (float)i, y, size, color);
}
