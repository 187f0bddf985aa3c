/* plat.h in a POSIX terminal. Copy this file beside plat.h, then: cc terminal.c && ./a.out */
#define _POSIX_C_SOURCE 200809L
#define PLAT_IMPLEMENTATION
#include "plat.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

static const char level_text[] = "#..............................#\n"
                                 "#..............................#\n"
                                 "#......................#####...#\n"
                                 "#..............................#\n"
                                 "#.............------...........#\n"
                                 "#..............................#\n"
                                 "#..............................#\n"
                                 "#......../##\\............##....#\n"
                                 "#..@..../####\\...........##....#\n"
                                 "################################\n";

enum { TILE = 16, FRAME_MILLISECONDS = 16, JUMP_FRAMES = 20 };
static volatile sig_atomic_t running = 1;

static void stop(int signal_number) { running = !signal_number; }

static void draw(const plat_world *world, plat_id level, plat_id player) {
    plat_rect body = plat_get_rect(world, player);
    plat_cell size = plat_get_layer_size(world, level);
    plat_cell at = plat_get_cell_at(world, level, (plat_vec){body.x + body.w / 2, body.y + body.h / 2});
    printf("\033[H");
    for (int row = 0; row < size.row; row++) {
        for (int column = 0; column < size.column; column++) {
            int tile = (int)plat_get_tile(world, level, (plat_cell){column, row});
            if (row == at.row && column == at.column) printf("\033[1;31m@\033[0m");
            else putchar(tile == 0 || tile == '@' ? ' ' : tile);
        }
        putchar('\n');
    }
    puts("A and D run, S stops, Space jumps, Q quits");
}

static void play(void) {
    plat_world *world = plat_create(NULL);
    plat_id level = plat_add_text(world, level_text);
    plat_rect start = plat_find_marker(world, level, '@');
    plat_id player = plat_add_character(world, (plat_rect){start.x, start.y, 12, TILE}, NULL, NULL);

    float move = 0; /* a terminal reports no releases, so a direction stays and a jump is held for a while */
    for (int jump_frames = 0; running; jump_frames -= jump_frames > 0) {
        for (char key; read(STDIN_FILENO, &key, 1) == 1;) {
            if (key == 'a' || key == 'd' || key == 's') move = (float)((key == 'd') - (key == 'a'));
            if (key == ' ') jump_frames = JUMP_FRAMES;
            if (key == 'q') running = 0;
        }
        plat_set_input(world, player, move, jump_frames ? PLAT_BUTTON_JUMP : 0);
        plat_step(world);
        draw(world, level, player);
        poll(NULL, 0, FRAME_MILLISECONDS);
    }
    plat_destroy(world);
}

int main(void) {
    struct termios original;
    if (tcgetattr(STDIN_FILENO, &original) != 0) {
        perror("this game needs a terminal");
        return 1;
    }
    struct termios raw = original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0; /* a read never waits */
    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    printf("\033[2J\033[?25l"); /* clear the screen and hide the cursor */
    play();
    printf("\033[?25h");
    return tcsetattr(STDIN_FILENO, TCSAFLUSH, &original) != 0;
}
