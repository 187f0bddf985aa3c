/* Track 3's game: one screen with a step, a pit, spikes and a goal. */
#include "prototype.h"
#include "play.h"

#ifndef LESSON
#define LESSON 5
#endif

static const Level level = {
    .run_speed = 3,
    .jump_speed = 10,
    .gravity = 0.5f,
    .solids = {{0, 320, 240, 40},
               {304, 320, 336, 40},
               {0, 40, 16, 280},
               {624, 40, 16, 280},
               {176, 272, 64, 48},
               {48, 192, 64, 16},
               {528, 256, 96, 64}},
    .solid_count = 7,
    .hazards = {{416, 304, 48, 16}},
    .hazard_count = 1,
    .start = {48, 288, 16, 32},
    .goal = {584, 208, 24, 48},
    .bottom = HOST_HEIGHT,
};

static Game session;

static void start(void) { session = (Game){.player.box = level.start}; }

static void run_frame(void) {
    Keys keys = {host_held(HOST_LEFT), host_held(HOST_RIGHT), jump_is_held(), host_held('r')};
    if (LESSON < 5 && keys.restart) start();
    if (LESSON < 4) steer(&session.player, keys, &level);
#if LESSON == 5
    update_game(&session, keys, &level);
#elif LESSON == 4
    update_player(&session.player, keys, &level);
#elif LESSON == 3
    move_player(&session.player, &level);
#elif LESSON == 2
    move_x(&session.player, &level);
#else
    session.player.vy = level.run_speed * (float)(host_held(HOST_DOWN) - host_held(HOST_UP));
    move_freely(&session.player);
#endif
}

static bool has_fallen_out(void) { return session.player.box.y > level.bottom; }

static void update(float seconds) {
    for (int i = frames_due(seconds); i > 0; i--) run_frame();
    host_outcome outcome = LESSON < 5 || session.state == WON ? HOST_WON : HOST_PLAYING;
    host_report(has_fallen_out() || session.state == LOST ? HOST_LOST : outcome, "x %.0f, y %.0f", session.player.box.x,
                session.player.box.y);
}

static void fill(Rect r, host_color color) { host_rect(r.x, r.y, r.w, r.h, color); }

static void draw_spikes(Rect r) {
    enum { SPIKE = 16 };
    for (int i = 0; i < (int)r.w / SPIKE; i++) {
        float x = r.x + (float)(i * SPIKE), base = r.y + r.h;
        host_polygon((host_point[]){{x, base}, {x + SPIKE / 2.0f, r.y}, {x + SPIKE, base}}, 3, BAD);
    }
}

static void draw(void) {
    static const char *const help[] = {"Arrows move  ", "Left, right run  ", "Left, right run  Space jump  "};
    const Player *player = &session.player;
    host_clear(SKY);
    for (int i = 0; i < level.solid_count; i++)
        fill(level.solids[i], overlaps(player->box, level.solids[i]) ? BAD : GROUND);
    if (LESSON == 5) draw_spikes(level.hazards[0]), fill(level.goal, GOOD);
    fill(player->box, player->grounded ? PLAYER : AIRBORNE);
    draw_help(help[LESSON / 2]);
    host_text(8, 16, HOST_ALIGN_LEFT, TEXT, "x %.1f  y %.1f  vx %.1f  vy %.1f  grounded %s", player->box.x,
              player->box.y, player->vx, player->vy, player->grounded ? "true" : "false");
    if (session.state == WON) draw_banner(GOOD, "You reached the goal!");
    else if (session.state == LOST) draw_banner(BAD, "You lost. R restarts.");
    else if (has_fallen_out()) draw_banner(BAD, "The player fell out of the level.");
}

const host_game game = {"The prototype", start, update, draw};
