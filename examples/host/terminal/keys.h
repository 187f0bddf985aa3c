/* Turns the bytes that a terminal sends into keys and the pointer. Part of terminal.c.
 *
 * With the kitty keyboard protocol, a key is held from its press to its release. Other terminals send presses only, and
 * repeat just the last key. There a direction stays held until the opposite one, Down or S comes, which allows a
 * running jump, and any other key is held for long enough to give a full jump. */
#include <ctype.h>

#define GUESSED_HOLD 0.45 /* seconds that a key counts as held when no release will come */
#define REPEAT_GAP 0.1    /* seconds; the same key sooner than this is the keyboard repeating it */
#define ESCAPE_WAIT 0.1   /* seconds for the rest of a sequence to follow an escape byte */

enum { ESCAPE = 27, LONGEST_SEQUENCE = 32, MOST_FIELDS = 3, MOST_PARTS = 3, LARGEST_NUMBER = 1 << 20 };
enum { KITTY_EVENT_TYPES = 2, KITTY_CONTROL = 4, KITTY_REPEAT = 2, KITTY_RELEASE = 3 };
enum { KITTY_BASE_LAYOUT = 2, KITTY_EVENT = 1 }; /* parts of "code:shifted:base;modifiers:event" */
enum { MOUSE_NOT_A_CLICK = 32 | 64 };            /* motion, or the wheel */

/* The numbers of an escape sequence. Semicolons divide its fields, and colons their parts. One left out is 0. */
typedef struct parameters {
    int numbers[MOST_FIELDS][MOST_PARTS];
} parameters;

static struct {
    bool reports_releases, quit;
    double now;
    double typed_at[BACKEND_KEYS], release_at[BACKEND_KEYS]; /* 0: no release is due */
    bool press_again[BACKEND_KEYS];
    char sequence[LONGEST_SEQUENCE + 1]; /* an escape sequence that is still arriving */
    int length;
    double escape_at;
} keys;

static int host_key(int code) {
    if (code == '\r' || code == '\n') return HOST_ENTER;
    return code >= ' ' && code <= '~' ? tolower(code) : 0;
}

static bool is_direction(int key) { return key == HOST_LEFT || key == HOST_RIGHT || key == 'a' || key == 'd'; }

/* A press whose release will never be reported. */
static void guess_hold(int key) {
    if (is_direction(key) || key == HOST_DOWN || key == 's' ||
        key == 'r') /* R restarts, which should not be at a run */
        for (int other = 0; other < BACKEND_KEYS; other++)
            if (is_direction(other) && other != key) backend_key(other, false);
    /* A second tap during the guessed hold: let go for one frame, so that the game sees two presses. */
    if (keys.release_at[key] > 0 && keys.now - keys.typed_at[key] > REPEAT_GAP) keys.press_again[key] = true;
    backend_key(key, !keys.press_again[key]);
    keys.typed_at[key] = keys.now;
    if (!is_direction(key)) keys.release_at[key] = keys.now + GUESSED_HOLD;
}

static void end_guessed_holds(void) {
    for (int key = 0; key < BACKEND_KEYS; key++) {
        if (keys.press_again[key]) backend_key(key, true);
        keys.press_again[key] = false;
        if (keys.release_at[key] == 0 || keys.now < keys.release_at[key]) continue;
        keys.release_at[key] = 0;
        backend_key(key, false);
    }
}

static void take_key(int key, int event) {
    if (key == 'q') keys.quit = true;
    else if (keys.reports_releases) backend_key(key, event != KITTY_RELEASE);
    else if (event != KITTY_RELEASE) guess_hold(key);
}

static bool is_letter_or_digit(int code) { return code <= '~' && isalnum(code); }

/* The kitty protocol also sends Escape, Ctrl-C and Ctrl-Z as ordinary keys. A key that types no Latin letter or digit,
 * as under a Russian layout, counts as the one at its place on a US keyboard. */
static void take_kitty_key(const parameters *given) {
    int typed = given->numbers[0][0];
    int at_place = given->numbers[0][KITTY_BASE_LAYOUT];
    int modifiers = given->numbers[1][0]; /* 1 more than their bits, or 0 if left out */
    int event = given->numbers[1][KITTY_EVENT];
    int code = !is_letter_or_digit(typed) && is_letter_or_digit(at_place) ? at_place : typed;
    bool pressed = event < KITTY_REPEAT;
    bool control = modifiers > 0 && ((modifiers - 1) & KITTY_CONTROL);
    if (code == ESCAPE) keys.quit |= pressed;
    else if (pressed && control && (code == 'c' || code == 'z')) kill(0, code == 'c' ? SIGINT : SIGTSTP);
    else take_key(host_key(code), event);
}

static void take_mouse(int buttons, int column, int row, bool down) {
    host_point at = point_of_cell(column, row);
    backend_point(at.x, at.y);
    if (!(buttons & MOUSE_NOT_A_CLICK)) backend_key(HOST_CLICK, down);
}

static parameters read_parameters(const char *text) {
    parameters read = {{{0}}};
    int field = 0, part = 0;
    for (; *text; text++) {
        if (*text == ';') {
            field++;
            part = 0;
        } else if (*text == ':') {
            part++;
        } else if (isdigit((unsigned char)*text) && field < MOST_FIELDS && part < MOST_PARTS) {
            int *number = &read.numbers[field][part];
            if (*number < LARGEST_NUMBER) *number = *number * 10 + (*text - '0');
        }
    }
    return read;
}

static void take_sequence(const char *body, char last) {
    static const int arrows[] = {HOST_UP, HOST_DOWN, HOST_RIGHT, HOST_LEFT};
    const parameters given = read_parameters(body);
    if (*body == '?' && last == 'u') keys.reports_releases = given.numbers[0][0] & KITTY_EVENT_TYPES;
    else if (*body == '<') take_mouse(given.numbers[0][0], given.numbers[1][0], given.numbers[2][0], last == 'M');
    else if (last == 'u') take_kitty_key(&given);
    else if (last >= 'A' && last <= 'D') take_key(arrows[last - 'A'], given.numbers[1][KITTY_EVENT]);
    else if (last == 'O') backend_release_keys(); /* the window lost the focus, and the releases with it */
}

static void take_byte(char byte) {
    if (byte == ESCAPE) {
        keys.length = 1;
        keys.escape_at = keys.now;
    } else if (keys.length == 0) {
        take_key(host_key(byte), 0);
    } else if (keys.length == 1) {
        keys.length = byte == '[' || byte == 'O' ? 2 : 0; /* else Alt and a letter */
    } else if (byte >= '@') {
        keys.sequence[keys.length] = '\0';
        keys.length = 0;
        take_sequence(keys.sequence + 2, byte);
    } else if (keys.length < LONGEST_SEQUENCE) {
        keys.sequence[keys.length++] = byte;
    }
}

static void read_keys(double now) {
    keys.now = now;
    if (screen_wiped) backend_release_keys(); /* back from a suspension, during which releases went to the shell */
    end_guessed_holds();
    char bytes[256];
    ssize_t count;
    while ((count = read(STDIN_FILENO, bytes, sizeof bytes)) > 0)
        for (ssize_t i = 0; i < count; i++) take_byte(bytes[i]);
    if (!isatty(STDIN_FILENO)) keys.quit = true;                                  /* the terminal has gone */
    if (keys.length == 1 && now - keys.escape_at > ESCAPE_WAIT) keys.quit = true; /* the Escape key itself */
}
