/* Takes the terminal over, and gives it back however the program ends or is suspended. Part of terminal.c. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* In order: the other screen, no cursor, no wrapping, all mouse events, those in SGR form, focus events; then ask for
 * every key with its release and its place by the kitty keyboard protocol, and ask whether that was understood. */
#define ENTER_MODES "\033[?1049h\033[?25l\033[?7l\033[?1003h\033[?1006h\033[?1004h\033[>15u\033[?u"
#define LEAVE_MODES "\033[<u\033[?1004l\033[?1006l\033[?1003l\033[?7h\033[0m\033[?25h\033[?1049l"

static struct termios original_settings;
static volatile sig_atomic_t taken;        /* the terminal is in our modes */
static volatile sig_atomic_t screen_wiped; /* so the next picture must be sent whole */

static void send_bytes(const char *bytes, size_t size) {
    for (ssize_t sent; size > 0 && (sent = write(STDOUT_FILENO, bytes, size)) > 0; size -= (size_t)sent) bytes += sent;
}

static void take_terminal(void) {
    struct termios raw = original_settings;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0; /* a read never waits */
    taken = screen_wiped = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    send_bytes(ENTER_MODES, sizeof ENTER_MODES - 1);
}

static void restore_terminal(void) {
    if (!taken) return;
    send_bytes(LEAVE_MODES, sizeof LEAVE_MODES - 1);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &original_settings); /* the flush keeps unread keys from the shell */
    taken = false;
}

static void set_handler(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_NODEFER | SA_RESTART | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Lets the signal do what it would have done, with the terminal restored. Only a suspension comes back. */
static void pass_signal_on(int number) {
    restore_terminal();
    set_handler(number, SIG_DFL);
    raise(number);
    set_handler(number, pass_signal_on);
    take_terminal();
}

/* Returns false if input or output is not a terminal. */
static bool open_terminal(void) {
    static const int signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGTSTP, SIGPIPE, SIGALRM, SIGUSR1,
                                  SIGUSR2, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP, SIGXCPU};
    static char spare_stack[1 << 17]; /* for the handler, when the game has overflowed its own */
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &original_settings) != 0) return false;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) set_handler(signals[i], pass_signal_on);
    atexit(restore_terminal);
    take_terminal();
    return true;
}
